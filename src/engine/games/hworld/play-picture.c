/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the player sees, and what he remembers. */
#include <math.h>

#include "engine/games/hworld/play-state.h"
#include "engine/games/hworld/tiles.h"

#define REMEMBERED_SHADE 0.56
#define SHADE_AT_EDGE_OF_SIGHT 0.3
#define BAR_HEIGHT 0.11
#define BURST_CORNERS 18

typedef struct {
  const LwHwPlay *play;
  const LwHwState *state;
  const LwHwNode *node; /* NULL in a layout */
  const LwMap *map;
  const LwSight *sight;
  LwDrawing *drawing;
  LwRect shown;
} Picture;

typedef void (*DrawSquare)(const Picture *picture, LwPoint square);

static void draw_squares(const Picture *picture, DrawSquare draw) {
  LwRect shown = picture->shown;
  for (int y = shown.y; y < shown.y + shown.height; y++)
    for (int x = shown.x; x < shown.x + shown.width; x++)
      draw(picture, (LwPoint){x, y});
}

static gboolean is_open_door(const Picture *picture, LwPoint square) {
  return *lw_map_square(picture->map, square.x, square.y) == LW_HW_DOOR &&
         lw_hw_is_marked(picture->state, LW_HW_SPENT, square);
}

/* An open door leaves its wooden threshold. */
static void draw_terrain(const Picture *picture) {
  LwMap opened = *picture->map;
  g_autofree guint8 *squares = g_memdup2(opened.squares, (gsize)opened.width * opened.height);
  opened.squares = squares;
  LwRect shown = picture->shown;
  for (int y = shown.y; y < shown.y + shown.height; y++)
    for (int x = shown.x; x < shown.x + shown.width; x++)
      if (is_open_door(picture, (LwPoint){x, y}))
        *lw_map_square(&opened, x, y) = LW_HW_BOARDS;
  lw_hw_draw_terrain(picture->node, &opened, shown, picture->drawing);
}

static void draw_placed(const Picture *picture, LwPlacedKind kind, int index, LwPoint square) {
  if (index < 0)
    return;
  LwSprite sprite = lw_hw_placed_sprite(picture->play->world, picture->node, kind,
                                        lw_map_placed(picture->map, kind, index));
  picture->drawing->sprite(picture->drawing, &sprite, square.x, square.y, 1);
}

/* A trap is hidden until it is sprung. */
static void draw_things(const Picture *picture, LwPoint square) {
  if (!lw_hw_is_marked(picture->state, LW_HW_SEEN, square))
    return;
  const LwPlacedKind kinds[] = {LW_PLACED_EXIT, lw_hw_is_marked(picture->state, LW_HW_SPENT, square)
                                                    ? LW_PLACED_TRAP
                                                    : LW_PLACED_ITEM};
  for (guint i = 0; i < G_N_ELEMENTS(kinds); i++)
    draw_placed(picture, kinds[i], lw_hw_placed_at(picture->play, picture->state, kinds[i], square),
                square);
}

static void draw_unseen(const Picture *picture, LwPoint square) {
  if (lw_hw_is_marked(picture->state, LW_HW_SEEN, square))
    return;
  int number =
      picture->node ? lw_hw_template(picture->node->template.level)->unseen : LW_HW_TILE_DARKNESS;
  LwSprite sprite = lw_hw_tile_sprite(LW_HW_TILES_UNSEEN, number);
  picture->drawing->sprite(picture->drawing, &sprite, square.x, square.y, 1);
}

static double shade_at(const Picture *picture, LwPoint square) {
  if (!lw_sight_sees(picture->sight, square))
    return REMEMBERED_SHADE;
  LwPoint eye = picture->state->player;
  double share = hypot(square.x - eye.x, square.y - eye.y) / LW_HW_SIGHT_RADIUS;
  return SHADE_AT_EDGE_OF_SIGHT * share * share;
}

static void draw_shade(const Picture *picture) {
  LwRect shown = picture->shown;
  g_autofree guint8 *depths = g_malloc((gsize)shown.width * shown.height);
  for (int y = 0; y < shown.height; y++)
    for (int x = 0; x < shown.width; x++)
      depths[y * shown.width + x] =
          (guint8)(G_MAXUINT8 * shade_at(picture, (LwPoint){shown.x + x, shown.y + y}));
  picture->drawing->veil(picture->drawing, shown, depths, (LwColour){0.03, 0.03, 0.1, 1});
}

static LwHwMonster monster_in_sight(const Picture *picture, LwPoint square) {
  return lw_sight_sees(picture->sight, square)
             ? lw_hw_monster_at(picture->play, picture->state, square)
             : (LwHwMonster){0};
}

static void draw_bar(LwDrawing *drawing, LwPoint square, double share) {
  LwVector corner = {square.x + 0.1, square.y + 1 - BAR_HEIGHT};
  LwColour health = {MIN(2 * (1 - share), 0.92), MIN(0.15 + 1.3 * share, 0.8), 0.2, 1};
  lw_draw_shape(drawing, lw_segment_box(corner.x, corner.y, 0.8, BAR_HEIGHT),
                (LwPen){.fill = {0.1, 0.08, 0.12, 1}});
  lw_draw_shape(drawing, lw_segment_box(corner.x, corner.y, 0.8 * share, BAR_HEIGHT),
                (LwPen){.fill = health});
}

static void draw_monster(const Picture *picture, LwPoint square) {
  LwHwMonster monster = monster_in_sight(picture, square);
  if (monster.hp == 0)
    return;
  draw_placed(picture, LW_PLACED_MONSTER, monster.index, square);
  int full = lw_hw_full_hp(picture->play, picture->state, monster.index);
  if (monster.hp < full)
    draw_bar(picture->drawing, square, (double)monster.hp / full);
}

static void paint_burst(LwDrawing *drawing, const LwSprite *sprite) {
  LwSegment segments[BURST_CORNERS];
  for (int i = 0; i < BURST_CORNERS; i++) {
    double radius = i % 2 ? 0.3 : 0.5;
    double angle = 2 * G_PI * i / BURST_CORNERS;
    segments[i] = lw_segment_line(0.5 + radius * sin(angle), 0.5 + radius * cos(angle));
  }
  drawing->path(drawing, segments, BURST_CORNERS, &(LwPen){.fill = {1, sprite->amount, 0.2, 0.8}});
}

static void draw_blows(const LwHwState *state, LwDrawing *drawing) {
  if (state->has_struck)
    drawing->sprite(drawing, &(LwSprite){.paint = paint_burst, .amount = 0.8F}, state->struck.x,
                    state->struck.y, 1);
  if (lw_events_have(&state->step_events, LW_EVENT_HURT))
    drawing->sprite(drawing, &(LwSprite){.paint = paint_burst, .amount = 0.2F}, state->player.x,
                    state->player.y, 1);
}

static void draw_player(const LwHwState *state, LwDrawing *drawing) {
  LwSprite sprite = lw_hw_player_sprite();
  sprite.mirrored = state->faces_left;
  sprite.angle = state->outcome == LW_OUTCOME_DIED ? (float)G_PI_2 : 0;
  drawing->sprite(drawing, &sprite, state->player.x, state->player.y, 1);
  if (state->hp < state->max_hp)
    draw_bar(drawing, state->player, (double)state->hp / state->max_hp);
}

static Picture picture_of(const LwHwPlay *play, const LwHwState *state, LwHwSurroundings *around,
                          LwDrawing *drawing) {
  const LwMap *map = lw_hw_current_map(play, state);
  lw_hw_look_around(play, state, around);
  return (Picture){play,
                   state,
                   play->world->nodes->len ? lw_hw_node(play->world, state->node) : NULL,
                   map,
                   &around->sight,
                   drawing,
                   lw_drawing_visible(drawing, map->width, map->height)};
}

void lw_hw_draw_play(gconstpointer any_play, gconstpointer any_state, double blend,
                     LwDrawing *drawing) {
  g_auto(LwHwSurroundings) around = {0};
  Picture picture = picture_of(any_play, any_state, &around, drawing);
  draw_terrain(&picture);
  draw_squares(&picture, draw_things);
  draw_shade(&picture);
  draw_squares(&picture, draw_unseen);
  draw_blows(any_state, drawing);
  draw_squares(&picture, draw_monster);
  draw_player(any_state, drawing);
}

static void draw_hp(const Picture *picture, LwPoint square) {
  LwHwMonster monster = monster_in_sight(picture, square);
  if (monster.hp == 0)
    return;

  LwDrawing *drawing = picture->drawing;
  lw_draw_shape(drawing, lw_segment_box(square.x, square.y + 0.55, 1, 0.45),
                (LwPen){.fill = {0.1, 0.08, 0.12, 0.85}});

  g_autofree char *number = g_strdup_printf("%d", monster.hp);
  double size = 1.3 / (double)MAX(strlen(number), 3);
  drawing->text(drawing,
                &(LwLettering){number, {square.x + 0.5, square.y + 0.775}, size, {1, 1, 1, 1}});
}

void lw_hw_draw_health(gconstpointer any_play, gconstpointer any_state, LwDrawing *drawing) {
  g_auto(LwHwSurroundings) around = {0};
  Picture picture = picture_of(any_play, any_state, &around, drawing);
  draw_squares(&picture, draw_hp);
}
