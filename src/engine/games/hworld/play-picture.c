/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the player sees, and what he remembers. */
#include <math.h>

#include "engine/games/hworld/play-state.h"
#include "engine/games/hworld/tiles.h"

#define REMEMBERED_SHADE 0.56
#define SHADE_AT_EDGE_OF_SIGHT 0.3
#define BAR_HEIGHT 0.11

typedef struct {
  const LwHwPlay *play;
  const LwHwState *state;
  const LwHwNode *node; /* NULL in a layout */
  const LwMap *map;
  const LwSight *sight;
  LwPainter *painter;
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
  lw_hw_draw_terrain(picture->node, &opened, shown, picture->painter);
}

static void draw_placed(const Picture *picture, LwPlacedKind kind, int index, LwPoint square) {
  if (index < 0)
    return;
  LwSprite sprite = lw_hw_placed_sprite(picture->play->world, picture->node, kind,
                                        lw_map_placed(picture->map, kind, index));
  lw_painter_sprite(picture->painter, &sprite, square.x, square.y, 1);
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
  lw_painter_sprite(picture->painter, &sprite, square.x, square.y, 1);
}

static double shade_at(const Picture *picture, LwPoint square) {
  if (!lw_sight_sees(picture->sight, square))
    return REMEMBERED_SHADE;
  LwPoint eye = picture->state->player;
  double share = hypot(square.x - eye.x, square.y - eye.y) / LW_HW_SIGHT_RADIUS;
  return SHADE_AT_EDGE_OF_SIGHT * share * share;
}

/* It is a pixel for each square, which softens as it is stretched. */
static void draw_shade(const Picture *picture) {
  LwRect shown = picture->shown;
  if (shown.width <= 0 || shown.height <= 0)
    return;
  g_autoptr(cairo_surface_t) mask =
      cairo_image_surface_create(CAIRO_FORMAT_A8, shown.width, shown.height);
  guint8 *row = cairo_image_surface_get_data(mask);
  for (int y = 0; y < shown.height; y++, row += cairo_image_surface_get_stride(mask))
    for (int x = 0; x < shown.width; x++)
      row[x] = (guint8)(G_MAXUINT8 * shade_at(picture, (LwPoint){shown.x + x, shown.y + y}));
  cairo_surface_mark_dirty(mask);
  cairo_pattern_t *pattern = cairo_pattern_create_for_surface(mask);
  cairo_pattern_set_extend(pattern, CAIRO_EXTEND_PAD);
  cairo_pattern_set_filter(pattern, CAIRO_FILTER_BILINEAR);
  cairo_t *cr = lw_painter_cairo(picture->painter);
  cairo_save(cr);
  cairo_translate(cr, shown.x, shown.y);
  cairo_set_source_rgb(cr, 0.03, 0.03, 0.1);
  cairo_mask(cr, pattern);
  cairo_restore(cr);
  cairo_pattern_destroy(pattern);
}

static LwHwMonster monster_in_sight(const Picture *picture, LwPoint square) {
  return lw_sight_sees(picture->sight, square)
             ? lw_hw_monster_at(picture->play, picture->state, square)
             : (LwHwMonster){0};
}

static void draw_bar(LwPainter *painter, LwPoint square, double share) {
  cairo_t *cr = lw_painter_cairo(painter);
  cairo_save(cr);
  cairo_rectangle(cr, square.x + 0.1, square.y + 1 - BAR_HEIGHT, 0.8, BAR_HEIGHT);
  cairo_set_source_rgb(cr, 0.1, 0.08, 0.12);
  cairo_fill(cr);
  cairo_rectangle(cr, square.x + 0.1, square.y + 1 - BAR_HEIGHT, 0.8 * share, BAR_HEIGHT);
  cairo_set_source_rgb(cr, MIN(2 * (1 - share), 0.92), MIN(0.15 + 1.3 * share, 0.8), 0.2);
  cairo_fill(cr);
  cairo_restore(cr);
}

static void draw_monster(const Picture *picture, LwPoint square) {
  LwHwMonster monster = monster_in_sight(picture, square);
  if (monster.hp == 0)
    return;
  draw_placed(picture, LW_PLACED_MONSTER, monster.index, square);
  int full = lw_hw_full_hp(picture->play, picture->state, monster.index);
  if (monster.hp < full)
    draw_bar(picture->painter, square, (double)monster.hp / full);
}

static void paint_burst(cairo_t *cr, const LwSprite *sprite) {
  const int points = 18;
  for (int i = 0; i < points; i++) {
    double radius = i % 2 ? 0.3 : 0.5;
    cairo_line_to(cr, 0.5 + radius * sin(2 * G_PI * i / points),
                  0.5 + radius * cos(2 * G_PI * i / points));
  }
  cairo_set_source_rgba(cr, 1, sprite->amount, 0.2, 0.8);
  cairo_fill(cr);
}

static void draw_blows(const LwHwState *state, LwPainter *painter) {
  if (state->has_struck)
    lw_painter_sprite(painter, &(LwSprite){.paint = paint_burst, .amount = 0.8F}, state->struck.x,
                      state->struck.y, 1);
  if (state->was_hurt)
    lw_painter_sprite(painter, &(LwSprite){.paint = paint_burst, .amount = 0.2F}, state->player.x,
                      state->player.y, 1);
}

static void draw_player(const LwHwState *state, LwPainter *painter) {
  LwSprite sprite = lw_hw_player_sprite();
  sprite.mirrored = state->faces_left;
  sprite.angle = state->outcome == LW_OUTCOME_DIED ? (float)G_PI_2 : 0;
  lw_painter_sprite(painter, &sprite, state->player.x, state->player.y, 1);
  if (state->hp < state->max_hp)
    draw_bar(painter, state->player, (double)state->hp / state->max_hp);
}

static Picture picture_of(const LwHwPlay *play, const LwHwState *state, LwHwSurroundings *around,
                          LwPainter *painter) {
  const LwMap *map = lw_hw_current_map(play, state);
  lw_hw_look_around(play, state, around);
  return (Picture){play,
                   state,
                   play->world->nodes->len ? lw_hw_node(play->world, state->node) : NULL,
                   map,
                   &around->sight,
                   painter,
                   lw_painter_visible(painter, map->width, map->height)};
}

void lw_hw_draw_play(gconstpointer any_play, gconstpointer any_state, double blend,
                     LwPainter *painter) {
  g_auto(LwHwSurroundings) around = {0};
  Picture picture = picture_of(any_play, any_state, &around, painter);
  draw_terrain(&picture);
  draw_squares(&picture, draw_things);
  draw_shade(&picture);
  draw_squares(&picture, draw_unseen);
  draw_blows(any_state, painter);
  draw_squares(&picture, draw_monster);
  draw_player(any_state, painter);
}

static void draw_hp(const Picture *picture, LwPoint square) {
  LwHwMonster monster = monster_in_sight(picture, square);
  if (monster.hp == 0)
    return;
  g_autofree char *number = g_strdup_printf("%d", monster.hp);
  cairo_t *cr = lw_painter_cairo(picture->painter);
  cairo_save(cr);
  cairo_set_source_rgba(cr, 0.1, 0.08, 0.12, 0.85);
  cairo_rectangle(cr, square.x, square.y + 0.55, 1, 0.45);
  cairo_fill(cr);
  cairo_set_source_rgb(cr, 1, 1, 1);
  lw_draw_text(cr, number, square.x + 0.5, square.y + 0.775, 1.3 / (double)MAX(strlen(number), 3));
  cairo_restore(cr);
}

void lw_hw_draw_health(gconstpointer any_play, gconstpointer any_state, LwPainter *painter) {
  g_auto(LwHwSurroundings) around = {0};
  Picture picture = picture_of(any_play, any_state, &around, painter);
  draw_squares(&picture, draw_hp);
}
