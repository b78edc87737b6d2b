/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A JSON level's state as the player sees it, and the boxes that decide life and death. */
#include "engine/games/anemone/anemone.h"
#include "engine/games/anemone/physics.h"
#include "engine/play/editing.h"
#include "engine/play/random.h"
#include "engine/render/level-picture.h"

#define STREAKS_A_CELL 2
#define STREAK_SPEED 0.5 /* cells a second, for each unit of force */
#define FASTEST_STREAK 8.0

const LwEdges lw_sea_rock_edges = {"rock-top", "rock-edge"};

typedef struct {
  const LwSeaWorld *world;
  const LwSeaState *state;
  LwPainter *painter;
  double blend;
  LwRect view;
} Scene;

LwSprite lw_sea_sprite(const LwSeaEntry *entry) {
  static const char *const grass[] = {"grass-1", "grass-2", "grass-3"};
  float angle = (float)(entry->direction * G_PI / 2);
  switch (entry->kind) {
  case LW_SEA_CURRENT:
    return lw_sea_arrow(entry->dx, entry->dy);
  case LW_SEA_SPIKE:
    return (LwSprite){"spike", .angle = angle};
  case LW_SEA_FISH:
    return (LwSprite){.picture = entry->harmful ? "fish-deadly-1" : "fish-harmless-1"};
  case LW_SEA_GRASS:
    return (LwSprite){grass[CLAMP(entry->count, 1, 3) - 1], .angle = angle};
  default:
    return lw_unknown_sprite;
  }
}

static void paint_streak(cairo_t *cr, const LwSprite *sprite) {
  double half = 0.08 + 0.03 * sprite->amount;
  cairo_pattern_t *fade = cairo_pattern_create_linear(0.5 - half, 0, 0.5 + half, 0);
  cairo_pattern_add_color_stop_rgba(fade, 0, 0.7, 0.95, 1, 0);
  cairo_pattern_add_color_stop_rgba(fade, 1, 0.8, 0.98, 1, 0.85);
  cairo_set_source(cr, fade);
  cairo_pattern_destroy(fade);
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width(cr, 0.06);
  cairo_move_to(cr, 0.5 - half, 0.5);
  cairo_line_to(cr, 0.5 + half, 0.5);
  cairo_stroke(cr);
}

/* Streaks drift through the cell, fading in and out; where they are comes from the time alone. */
static void draw_current(const Scene *scene, const LwSeaEntry *current, int x, int y) {
  LwSprite streak = lw_sea_arrow(current->dx, current->dy);
  streak.paint = paint_streak;
  double seconds = (scene->state->tick + scene->blend) * LW_SEA_DT;
  for (int i = 0; i < STREAKS_A_CELL; i++) {
    guint64 bits = lw_mix(((guint64)y << 32 | (guint)x) * STREAKS_A_CELL + i + 1);
    double phase = fmod(seconds * STREAK_SPEED * MIN(streak.amount, FASTEST_STREAK) +
                            (double)(bits & 0xff) / 256,
                        1);
    double along = phase - 0.5;
    double across = (i + (double)(bits >> 8 & 0xff) / 256) / STREAKS_A_CELL - 0.5;
    lw_painter_sprite(
        scene->painter, &streak, x + along * cosf(streak.angle) - across * sinf(streak.angle),
        y + along * sinf(streak.angle) + across * cosf(streak.angle), sin(G_PI * phase));
  }
}

static void draw_entry(const Scene *scene, const LwSeaEntry *entry, LwVector place) {
  LwSprite sprite = lw_sea_sprite(entry);
  if (entry->kind == LW_SEA_SPIKE || (entry->kind == LW_SEA_GRASS && !entry->odd_direction))
    lw_painter_sprite(scene->painter, &sprite, place.x, place.y, 1);
}

static void draw_cell(const Scene *scene, LwSeaGrid grid, int x, int y) {
  const LwSeaWorld *world = scene->world;
  if (grid == LW_SEA_LAYOUT) {
    if (!lw_sea_is_solid(world, x, y))
      return;
    lw_painter_picture(scene->painter, "rock", x, y);
    lw_draw_edges(scene->painter, world->level, grid, &lw_sea_rock_edges, (LwPoint){x, y}, 1);
    return;
  }
  const LwSeaEntry *entry =
      grid == LW_SEA_CURRENTS ? lw_sea_current_at(world, x, y) : lw_sea_entry_at(world, grid, x, y);
  if (entry && grid == LW_SEA_CURRENTS)
    draw_current(scene, entry, x, y);
  else if (entry && !lw_sea_is_stray(entry))
    draw_entry(scene, entry, (LwVector){x, y});
}

static LwVector shown_place(const Scene *scene, const LwSeaBody *body) {
  return (LwVector){body->q.x + (body->p.x - body->q.x) * scene->blend,
                    body->q.y + (body->p.y - body->q.y) * scene->blend};
}

static void draw_centred(const Scene *scene, const char *picture, LwVector centre) {
  lw_painter_picture(scene->painter, picture, centre.x - 0.5, centre.y - 0.5);
}

static void draw_beads(const Scene *scene, const char *picture, LwVector from, LwVector to,
                       int count) {
  for (int i = 0; i < count; i++)
    draw_centred(
        scene, picture,
        (LwVector){from.x + (to.x - from.x) * i / count, from.y + (to.y - from.y) * i / count});
}

static void draw_player(const Scene *scene) {
  LwVector points[LW_SEA_N_POINTS];
  for (int i = 0; i < LW_SEA_N_POINTS; i++)
    points[i] = shown_place(scene, &scene->state->points[i]);
  draw_beads(scene, "anemone-stem", points[LW_SEA_LOWER_STEM], points[LW_SEA_ROOT], 6);
  draw_beads(scene, "anemone-stem", points[LW_SEA_UPPER_STEM], points[LW_SEA_LOWER_STEM], 6);
  for (int i = LW_SEA_FIRST_FROND; i < LW_SEA_N_POINTS; i++) {
    draw_beads(scene, "anemone-frond", points[LW_SEA_UPPER_STEM], points[i], 8);
    draw_centred(scene, "anemone-tip", points[i]);
  }
  draw_centred(scene, "anemone-foot", points[LW_SEA_ROOT]);
  draw_centred(scene, scene->state->outcome == LW_OUTCOME_DIED ? "anemone-dead" : "anemone-head",
               points[LW_SEA_UPPER_STEM]);
}

/* A fish is drawn on the box in which it bites, which is up and left of its position. */
static void draw_fish(const Scene *scene, const LwSeaRoute *route, const LwSeaFish *fish) {
  static const char *const frames[2][2] = {{"fish-harmless-1", "fish-harmless-2"},
                                           {"fish-deadly-1", "fish-deadly-2"}};
  LwVector place = shown_place(scene, &fish->body);
  LwSprite sprite = {frames[route->entry->harmful][scene->state->tick / 8 % 2],
                     .mirrored = g_array_index(route->waypoints, LwVector, fish->target).x <
                                 place.x - 0.25};
  lw_painter_sprite(scene->painter, &sprite, place.x - (1 + LW_SEA_FISH_BOX) / 2,
                    place.y - (1 + LW_SEA_FISH_BOX) / 2, 1);
}

void lw_sea_draw(gconstpointer fixed, gconstpointer changing, double blend, LwPainter *painter) {
  const LwSeaWorld *world = fixed;
  const LwLevel *level = world->level;
  Scene scene = {world, changing, painter, blend,
                 lw_painter_visible(painter, level->width, level->height)};
  lw_painter_fill(painter, lw_anemone_file_kind.editing->background, level->width, level->height);
  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++)
    for (int y = scene.view.y; y < scene.view.y + scene.view.height; y++)
      for (int x = scene.view.x; x < scene.view.x + scene.view.width; x++)
        draw_cell(&scene, grid, x, y);
  for (guint i = 0; i < world->strays->len; i++)
    draw_entry(&scene, g_array_index(world->strays, LwSeaStray, i).entry,
               g_array_index(world->strays, LwSeaStray, i).place);
  if (world->has_goal)
    lw_painter_picture(painter, "goal", world->goal.x, world->goal.y);
  for (guint i = 0; i < world->routes->len; i++)
    draw_fish(&scene, lw_sea_route(world, i), &scene.state->fish[i]);
  if (world->has_start)
    draw_player(&scene);
}

static void draw_box(cairo_t *cr, LwVector corner, double side, gboolean deadly) {
  cairo_rectangle(cr, corner.x, corner.y, side, side);
  cairo_set_source_rgba(cr, deadly ? 1 : 0.4, deadly ? 0.25 : 1, 0.35, 0.22);
  cairo_fill_preserve(cr);
  cairo_set_source_rgb(cr, deadly ? 1 : 0.4, deadly ? 0.3 : 1, 0.4);
  cairo_stroke(cr);
}

void lw_sea_draw_hit_boxes(gconstpointer fixed, gconstpointer changing, LwPainter *painter) {
  const LwSeaWorld *world = fixed;
  const LwSeaState *state = changing;
  LwRect view = lw_painter_visible(painter, world->level->width, world->level->height);
  cairo_t *cr = lw_painter_cairo(painter);
  cairo_set_line_width(cr, 0.04);
  for (int y = view.y; y < view.y + view.height; y++)
    for (int x = view.x; x < view.x + view.width; x++)
      if (lw_sea_touches_spike(world, (LwVector){x + 0.5, y + 0.5}))
        draw_box(cr, (LwVector){x, y}, 1, TRUE);
  for (guint i = 0; i < world->routes->len; i++)
    if (lw_sea_route(world, i)->entry->harmful)
      draw_box(cr,
               (LwVector){state->fish[i].body.p.x - LW_SEA_FISH_BOX,
                          state->fish[i].body.p.y - LW_SEA_FISH_BOX},
               LW_SEA_FISH_BOX, TRUE);
  if (world->has_goal)
    draw_box(cr, (LwVector){world->goal.x - 1, world->goal.y - 1}, 2, FALSE);

  /* Spikes and the goal count only the root, which is the larger dot; fish count all six. */
  for (int i = 0; i < LW_SEA_N_POINTS; i++) {
    cairo_arc(cr, state->points[i].p.x, state->points[i].p.y, i == LW_SEA_ROOT ? 0.11 : 0.06, 0,
              2 * G_PI);
    cairo_set_source_rgb(cr, 1, 1, 1);
    cairo_fill_preserve(cr);
    cairo_set_source_rgb(cr, 0, 0, 0);
    cairo_stroke(cr);
  }
}
