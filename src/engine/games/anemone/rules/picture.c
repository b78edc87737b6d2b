/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/anemone/rules/picture.h"

#include "engine/games/anemone/rules/physics.h"
#include "engine/play/random.h"

#define STREAKS_A_CELL 2
#define STREAK_SPEED 0.5 /* cells a second, for each unit of force */
#define FASTEST_STREAK 8.0

const LwEdges lw_sea_rock_edges = {"rock-top", "rock-edge"};

typedef struct {
  const LwSeaWorld *world;
  const LwSeaState *state;
  LwDrawing *drawing;
  double blend;
  LwRect view;
} Scene;

LwSprite lw_sea_fixture_sprite(int fixture) {
  static const char *const pictures[] = {
      [LW_SEA_LOOK_SPIKE] = "spike", [LW_SEA_LOOK_GRASS] = "grass-1", "grass-2", "grass-3"};
  int direction = fixture % LW_SEA_FIXTURES_A_LOOK;
  return (LwSprite){pictures[fixture / LW_SEA_FIXTURES_A_LOOK],
                    .angle = (float)(direction * LW_PI / 2)};
}

static void paint_streak(LwDrawing *drawing, const LwSprite *sprite) {
  static const LwPen pen = {.line = {0.8, 0.98, 1, 0.85},
                            .line_width = 0.06,
                            .has_round_ends = true,
                            .fades = true,
                            .tail = {0.7, 0.95, 1, 0}};
  double half = 0.08 + 0.03 * sprite->amount;
  LwSegment line[] = {lw_segment_move(0.5 - half, 0.5), lw_segment_line(0.5 + half, 0.5)};
  drawing->path(drawing, line, LW_COUNT(line), &pen);
}

/* Streaks drift through the cell, fading in and out; where they are comes from the time alone. */
static void draw_current(const Scene *scene, int x, int y) {
  const LwSeaCurrent *current = lw_sea_current_at(scene->world, x, y);
  if (!current)
    return;

  LwSprite streak = {.paint = paint_streak, .amount = current->strength, .angle = current->angle};
  float right = (float)lw_cos(streak.angle);
  float down = (float)lw_sin(streak.angle);
  double seconds = (scene->state->tick + scene->blend) * LW_SEA_DT;
  for (int i = 0; i < STREAKS_A_CELL; i++) {
    uint64_t bits = lw_mix(((uint64_t)y << 32 | (unsigned)x) * STREAKS_A_CELL + i + 1);
    double passes =
        seconds * STREAK_SPEED * MIN(streak.amount, FASTEST_STREAK) + (double)(bits & 0xff) / 256;
    double phase = passes - (double)lw_floor(passes);
    double along = phase - 0.5;
    double across = (i + (double)(bits >> 8 & 0xff) / 256) / STREAKS_A_CELL - 0.5;
    scene->drawing->sprite(scene->drawing, &streak, x + along * right - across * down,
                           y + along * down + across * right, lw_sin(LW_PI * phase));
  }
}

static void draw_fixture(const Scene *scene, int fixture, LwVector place) {
  if (!fixture)
    return;
  LwSprite sprite = lw_sea_fixture_sprite(fixture);
  scene->drawing->sprite(scene->drawing, &sprite, place.x, place.y, 1);
}

static void draw_spike(const Scene *scene, int x, int y) {
  draw_fixture(scene, lw_sea_layer_at(scene->world, scene->world->spike_layer, x, y),
               (LwVector){x, y});
}

static void draw_grass(const Scene *scene, int x, int y) {
  draw_fixture(scene, lw_sea_layer_at(scene->world, scene->world->grass_layer, x, y),
               (LwVector){x, y});
}

static void draw_rock(const Scene *scene, int x, int y) {
  static const LwPoint sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  if (!lw_sea_is_solid(scene->world, x, y))
    return;

  lw_draw_picture(scene->drawing, "rock", x, y);
  /* The top comes last, so that it lies over the others. */
  for (int i = 1; i <= LW_COUNT(sides); i++) {
    int side = i % LW_COUNT(sides);
    if (!lw_sea_is_solid(scene->world, x + sides[side].x, y + sides[side].y))
      lw_draw_edge(scene->drawing, &lw_sea_rock_edges, side, (LwPoint){x, y}, 1);
  }
}

static void draw_layer(const Scene *scene, void (*draw_cell)(const Scene *scene, int x, int y)) {
  for (int y = scene->view.y; y < scene->view.y + scene->view.height; y++)
    for (int x = scene->view.x; x < scene->view.x + scene->view.width; x++)
      draw_cell(scene, x, y);
}

static LwVector shown_place(const Scene *scene, const LwSeaBody *body) {
  return (LwVector){body->q.x + (body->p.x - body->q.x) * scene->blend,
                    body->q.y + (body->p.y - body->q.y) * scene->blend};
}

static void draw_centred(const Scene *scene, const char *picture, LwVector centre) {
  lw_draw_picture(scene->drawing, picture, centre.x - 0.5, centre.y - 0.5);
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
static void draw_fish(const Scene *scene, const LwSeaPatrol *patrol, const LwSeaFish *fish) {
  static const char *const frames[2][2] = {{"fish-harmless-1", "fish-harmless-2"},
                                           {"fish-deadly-1", "fish-deadly-2"}};
  LwVector place = shown_place(scene, &fish->body);
  LwSprite sprite = {frames[patrol->harmful][scene->state->tick / 8 % 2],
                     .turn = (unsigned)scene->state->tick / 8 + 1,
                     .mirrored =
                         lw_sea_waypoint(scene->world, patrol, fish->target).x < place.x - 0.25};
  scene->drawing->sprite(scene->drawing, &sprite, place.x - (1 + LW_SEA_FISH_BOX) / 2,
                         place.y - (1 + LW_SEA_FISH_BOX) / 2, 1);
}

void lw_sea_draw(const void *fixed, const void *changing, double blend, LwDrawing *drawing) {
  const LwSeaWorld *world = fixed;
  Scene scene = {world, changing, drawing, blend,
                 lw_drawing_visible(drawing, world->width, world->height)};
  lw_draw_background(drawing, LW_SEA_BACKGROUND, world->width, world->height);

  draw_layer(&scene, draw_rock);
  draw_layer(&scene, draw_current);
  draw_layer(&scene, draw_spike);
  draw_layer(&scene, draw_grass);
  for (unsigned i = 0; i < world->strays.count; i++)
    draw_fixture(&scene, lw_sea_stray(world, i)->fixture, lw_sea_stray(world, i)->place);

  if (world->has_goal)
    lw_draw_picture(drawing, "goal", world->goal.x, world->goal.y);
  for (unsigned i = 0; i < world->patrols.count; i++)
    draw_fish(&scene, lw_sea_patrol(world, i), &scene.state->fish[i]);
  if (world->has_start)
    draw_player(&scene);
}

static void draw_box(LwDrawing *drawing, LwVector corner, double side, const LwPen *pen) {
  lw_draw_shape(drawing, lw_segment_box(corner.x, corner.y, side, side), *pen);
}

void lw_sea_draw_hit_boxes(const void *fixed, const void *changing, LwDrawing *drawing) {
  static const LwPen deadly = {{1, 0.25, 0.35, 0.22}, {1, 0.3, 0.4, 1}, .line_width = 0.04};
  static const LwPen winning = {{0.4, 1, 0.35, 0.22}, {0.4, 1, 0.4, 1}, .line_width = 0.04};
  static const LwPen dot = {{1, 1, 1, 1}, {0, 0, 0, 1}, .line_width = 0.04};
  const LwSeaWorld *world = fixed;
  const LwSeaState *state = changing;
  LwRect view = lw_drawing_visible(drawing, world->width, world->height);

  for (int y = view.y; y < view.y + view.height; y++)
    for (int x = view.x; x < view.x + view.width; x++)
      if (lw_sea_touches_spike(world, (LwVector){x + 0.5, y + 0.5}))
        draw_box(drawing, (LwVector){x, y}, 1, &deadly);
  for (unsigned i = 0; i < world->patrols.count; i++)
    if (lw_sea_patrol(world, i)->harmful)
      draw_box(drawing,
               (LwVector){state->fish[i].body.p.x - LW_SEA_FISH_BOX,
                          state->fish[i].body.p.y - LW_SEA_FISH_BOX},
               LW_SEA_FISH_BOX, &deadly);
  if (world->has_goal)
    draw_box(drawing, (LwVector){world->goal.x - 1, world->goal.y - 1}, 2, &winning);

  /* Spikes and the goal count only the root, which is the larger dot; fish count all six. */
  for (int i = 0; i < LW_SEA_N_POINTS; i++) {
    LwVector point = state->points[i].p;
    lw_draw_shape(drawing, lw_segment_circle(point.x, point.y, i == LW_SEA_ROOT ? 0.11 : 0.06),
                  dot);
  }
}
