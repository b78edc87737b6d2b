/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/dungen/rules.h"
#include "engine/render/glyph.h"
#include "engine/render/landmarks.h"
#include "engine/render/painter.h"

#define FLOOR_WEIGHT 0.16F
#define WALL_WEIGHT 0.6F
#define OBSTACLE_WEIGHT 0.42F
#define REMEMBERED_OPACITY 0.34
#define LEAST_TILE_WITH_NUMBERS 14

static const LwGlyph exit_glyph = {'s', 0xe5bf00, 1};
static const LwGlyph corpse_glyph = {'%', 0xff0000, 0.4F};
static const LwGlyph nothing = {0};

static LwGlyph glyph_of(LwDgLook look, float weight) {
  return (LwGlyph){look.glyph, lw_dg_colours[look.colour].rgb, weight};
}

/* A creature is a dark letter on a square of its colour, and terrain the other way round. So a grey
 * monster stands out among grey obstacles. */
static LwGlyph creature_glyph(LwDgLook look) {
  return glyph_of(look, LW_GLYPH_FILLED);
}

static void draw_look(LwDrawing *drawing, LwDgLook look, int x, int y) {
  lw_glyph_draw(drawing, creature_glyph(look), x, y, 1);
}

void lw_dg_draw_look(LwPainter *painter, LwDgLook look, int x, int y) {
  draw_look(lw_painter_drawing(painter), look, x, y);
}

void lw_dg_draw_corpse(LwPainter *painter, int x, int y) {
  lw_glyph_draw(lw_painter_drawing(painter), corpse_glyph, x, y, 1);
}

static gboolean is_solid_rock(const LwMap *map, int x, int y) {
  for (int dy = -1; dy <= 1; dy++)
    for (int dx = -1; dx <= 1; dx++)
      if (lw_map_contains(map, x + dx, y + dy) && *lw_map_square(map, x + dx, y + dy) != LW_DG_WALL)
        return FALSE;
  return TRUE;
}

static LwGlyph terrain_at(const LwDgSpec *spec, const LwMap *map, int x, int y) {
  guint8 square = *lw_map_square(map, x, y);
  if (square == LW_DG_FLOOR)
    return glyph_of(spec->floor, FLOOR_WEIGHT);
  if (square == LW_DG_OBSTACLE)
    return glyph_of(spec->obstacle, OBSTACLE_WEIGHT);
  return is_solid_rock(map, x, y) ? nothing : glyph_of(spec->wall, WALL_WEIGHT);
}

static void draw_ground(LwDrawing *drawing) {
  LwRect view = drawing->view;
  lw_draw_shape(drawing, lw_segment_box(view.x, view.y, view.width, view.height),
                (LwPen){.fill = lw_colour_from_rgb(LW_GLYPH_GROUND)});
}

void lw_dg_draw_room(const LwLevel *level, int width, int height, LwPainter *painter) {
  LwDrawing *drawing = lw_painter_drawing(painter);
  const LwDgSpec *spec = lw_dg_spec(level);
  draw_ground(drawing);
  LwRect floor = {1, 1, width - 2, height - 2};
  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++)
      lw_glyph_draw(drawing,
                    lw_rect_contains(floor, (LwPoint){x, y}) ? glyph_of(spec->floor, FLOOR_WEIGHT)
                                                             : glyph_of(spec->wall, WALL_WEIGHT),
                    x, y, 1);
}

typedef struct {
  const LwDgSpec *spec;
  const LwMap *map;
} Shading;

static void shade_row(int y, const int *columns, int count, guint32 *pixels, gpointer data) {
  const Shading *shading = data;
  for (int i = 0; i < count; i++)
    pixels[i] = lw_glyph_block_colour(terrain_at(shading->spec, shading->map, columns[i], y));
}

static void draw_terrain(const LwDgSpec *spec, const LwMap *map, LwPainter *painter) {
  LwDrawing *drawing = lw_painter_drawing(painter);
  if (drawing->tile < 1) {
    lw_painter_shade(painter, map->width, map->height, shade_row, &(Shading){spec, map});
    return;
  }

  draw_ground(drawing);
  LwRect shown = lw_drawing_visible(drawing, map->width, map->height);
  for (int y = shown.y; y < shown.y + shown.height; y++) {
    for (int x = shown.x; x < shown.x + shown.width; x++) {
      LwGlyph glyph = terrain_at(spec, map, x, y);
      if (glyph.character)
        lw_glyph_draw(drawing, glyph, x, y, 1);
    }
  }
}

void lw_dg_draw_map(const LwLevel *level, const LwMap *map, LwPainter *painter) {
  LwDrawing *drawing = lw_painter_drawing(painter);
  const LwDgSpec *spec = lw_dg_spec(level);
  draw_terrain(spec, map, painter);
  for (guint i = 0; i < map->placed[LW_PLACED_MONSTER]->len; i++) {
    const LwPlaced *monster = lw_map_placed(map, LW_PLACED_MONSTER, i);
    draw_look(drawing, lw_dg_type(spec, monster->index)->look, monster->place.x, monster->place.y);
  }

  for (guint i = 0; i < map->placed[LW_PLACED_EXIT]->len; i++) {
    LwPoint exit = lw_map_placed(map, LW_PLACED_EXIT, i)->place;
    lw_glyph_draw(drawing, exit_glyph, exit.x, exit.y, 1);
  }
  draw_look(drawing, spec->player.look, map->start.x, map->start.y);
  lw_draw_landmarks(map, 1, drawing);
}

char *lw_dg_describe_square(const LwLevel *level, const LwMap *map, LwPoint square) {
  const LwDgSpec *spec = lw_dg_spec(level);
  if (!lw_map_contains(map, square.x, square.y))
    return NULL;
  const LwDgCreature *creature = lw_point_equal(square, map->start) ? &spec->player : NULL;
  for (guint i = 0; i < map->placed[LW_PLACED_MONSTER]->len; i++)
    if (lw_point_equal(lw_map_placed(map, LW_PLACED_MONSTER, i)->place, square))
      creature = lw_dg_type(spec, lw_map_placed(map, LW_PLACED_MONSTER, i)->index);

  if (creature)
    return g_strdup_printf(_("%s: hp %d, attack %d, defence %d"), creature->name, creature->hp,
                           creature->attack, creature->defence);
  for (guint i = 0; i < map->placed[LW_PLACED_EXIT]->len; i++)
    if (lw_point_equal(lw_map_placed(map, LW_PLACED_EXIT, i)->place, square))
      return g_strdup(_("Exit"));
  guint8 terrain = *lw_map_square(map, square.x, square.y);
  if (terrain == LW_DG_FLOOR || terrain == LW_DG_OBSTACLE)
    return g_strdup(terrain == LW_DG_FLOOR ? _("Floor") : _("Obstacle"));
  return g_strdup(is_solid_rock(map, square.x, square.y) ? _("Rock") : _("Wall"));
}

static LwMapTile glyph_tile(const char *name, LwGlyph glyph) {
  return (LwMapTile){g_strdup(name), .sprite = lw_glyph_sprite(glyph)};
}

LwMapTile lw_dg_square_tile(const LwLevel *level, guint8 square) {
  const LwDgSpec *spec = lw_dg_spec(level);
  if (square == LW_DG_FLOOR)
    return glyph_tile(_("Floor"), glyph_of(spec->floor, FLOOR_WEIGHT));
  if (square == LW_DG_OBSTACLE)
    return glyph_tile(_("Obstacle"), glyph_of(spec->obstacle, OBSTACLE_WEIGHT));
  return glyph_tile(_("Wall"), glyph_of(spec->wall, WALL_WEIGHT));
}

LwMapTile lw_dg_placed_tile(const LwLevel *level, LwPlacedKind kind, const LwPlaced *placed) {
  const LwDgSpec *spec = lw_dg_spec(level);
  if (placed && kind == LW_PLACED_EXIT)
    return glyph_tile(_("Exit"), exit_glyph);

  const LwDgCreature *creature = placed ? lw_dg_type(spec, placed->index) : &spec->player;
  return glyph_tile(creature->name, creature_glyph(creature->look));
}

static void draw_inhabitants(const LwDgWorld *world, const LwDgState *state, LwDrawing *drawing) {
  const LwMap *map = lw_dg_map(world, state);
  const LwSight *sight = lw_dg_sight(world, state);
  const LwDgMonster *end = state->monsters + state->n_monsters;
  for (const LwDgMonster *monster = state->monsters; monster < end; monster++)
    if (monster->condition == LW_DG_CORPSE && lw_sight_sees(sight, monster->place))
      lw_glyph_draw(drawing, corpse_glyph, monster->place.x, monster->place.y, 1);
  for (guint i = 0; i < map->placed[LW_PLACED_EXIT]->len; i++) {
    LwPoint exit = lw_map_placed(map, LW_PLACED_EXIT, i)->place;
    if (lw_sight_sees(sight, exit))
      lw_glyph_draw(drawing, exit_glyph, exit.x, exit.y, 1);
  }

  for (const LwDgMonster *monster = state->monsters; monster < end; monster++)
    if (monster->condition == LW_DG_ALIVE && lw_sight_sees(sight, monster->place))
      draw_look(drawing, lw_dg_type(world->spec, monster->type)->look, monster->place.x,
                monster->place.y);
  if (state->dead)
    lw_glyph_draw(drawing, corpse_glyph, state->player.x, state->player.y, 1);
  else
    draw_look(drawing, world->spec->player.look, state->player.x, state->player.y);
}

/* The squares that were struck in the last turn, and the ways in which a spell can be aimed. */
static void draw_marks(const LwDgState *state, LwDrawing *drawing) {
  for (guint i = 0; i < state->n_strikes; i++) {
    gboolean is_player = lw_point_equal(state->strikes[i], state->player);
    lw_draw_shape(drawing, lw_segment_box(state->strikes[i].x, state->strikes[i].y, 1, 1),
                  (LwPen){.fill = {1, is_player ? 0.1 : 0.65, 0.15, 0.36}});
  }

  LwVector centre = {state->player.x + 0.5, state->player.y + 0.5};
  for (int i = 0; state->asking && i < LW_DG_N_DIRECTIONS; i++) {
    LwPoint way = lw_point_beside((LwPoint){0, 0}, i);
    LwVector base = {centre.x + 0.56 * way.x, centre.y + 0.56 * way.y};
    LwSegment arrow[] = {lw_segment_move(base.x + 0.24 * way.y, base.y - 0.24 * way.x),
                         lw_segment_line(centre.x + 0.86 * way.x, centre.y + 0.86 * way.y),
                         lw_segment_line(base.x - 0.24 * way.y, base.y + 0.24 * way.x)};
    drawing->path(drawing, arrow, LW_COUNT(arrow), &(LwPen){.fill = {1, 0.84, 0.37, 1}});
  }
}

void lw_dg_draw_state(const LwDgWorld *world, const LwDgState *state, LwDrawing *drawing) {
  const LwMap *map = lw_dg_map(world, state);
  const LwSight *sight = lw_dg_sight(world, state);
  draw_ground(drawing);
  LwRect shown = lw_drawing_visible(drawing, map->width, map->height);
  for (int y = shown.y; y < shown.y + shown.height; y++)
    for (int x = shown.x; x < shown.x + shown.width; x++)
      if (lw_dg_marked(world, state, LW_DG_REMEMBERED, (LwPoint){x, y}))
        lw_glyph_draw(drawing, terrain_at(world->spec, map, x, y), x, y,
                      lw_sight_sees(sight, (LwPoint){x, y}) ? 1 : REMEMBERED_OPACITY);
  draw_inhabitants(world, state, drawing);
  draw_marks(state, drawing);
}

/* The square fills from below with the share of hp that is left, from red to green. */
static void draw_gauge(LwDrawing *drawing, LwPoint square, int hp, int full) {
  double share = CLAMP((double)hp / MAX(full, 1), 0, 1);
  LwColour health = {MIN(1.6 * (1 - share) + 0.1, 0.8), MIN(0.1 + 0.8 * share, 0.52), 0.16, 1};
  lw_draw_shape(drawing, lw_segment_box(square.x, square.y, 1, 1),
                (LwPen){.fill = {0.17, 0.18, 0.24, 1}});
  lw_draw_shape(drawing, lw_segment_box(square.x, square.y + 1 - share, 1, share),
                (LwPen){.fill = health});
  if (drawing->tile < LEAST_TILE_WITH_NUMBERS)
    return;

  g_autofree char *number = g_strdup_printf("%d", hp);
  double size = 1.3 / (double)MAX(strlen(number), 2);
  drawing->text(drawing,
                &(LwLettering){number, {square.x + 0.5, square.y + 0.5}, size, {1, 1, 1, 1}});
}

void lw_dg_draw_health(const LwDgWorld *world, const LwDgState *state, LwDrawing *drawing) {
  const LwSight *sight = lw_dg_sight(world, state);
  for (const LwDgMonster *monster = state->monsters; monster < state->monsters + state->n_monsters;
       monster++)
    if (monster->condition == LW_DG_ALIVE && lw_sight_sees(sight, monster->place))
      draw_gauge(drawing, monster->place, monster->hp, lw_dg_full_hp(world, state, monster->type));
}
