/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A PyRunner state as the player sees it. The rules know whole cells; this glides between them. */
#include "engine/games/pyrunner/rules/rules.h"

#define CRUMBLE_TICKS 1.5
#define REFILL_TICKS 9.0

typedef struct {
  const char *stand;
  const char *fall;
  const char *slide;
  const char *run[4];
  const char *climb[2];
  const char *hang[2];
} Frames;

#define FRAMES(who)                                               \
  {                                                               \
    who "-stand", who "-fall", who "-slide",                      \
        {who "-run-1", who "-run-2", who "-run-3", who "-run-4"}, \
        {who "-climb-1", who "-climb-2"}, {                       \
      who "-hang-1", who "-hang-2"                                \
    }                                                             \
  }

static const Frames runner_frames = FRAMES("runner");
static const Frames enemy_frames = FRAMES("enemy");

typedef struct {
  const LwPyWorld *world;
  const LwPyState *state;
  LwDrawing *drawing;
  double blend;
} Scene;

/* A figure on its way from one cell to the next. */
typedef struct {
  int from;
  int to;
  double progress;
} Stride;

const char *lw_py_picture(LwLevKind kind) {
  static const char *const pictures[LW_LEV_N_KINDS] = {
      [LW_LEV_BRICK] = "brick",
      [LW_LEV_STONE] = "stone",
      [LW_LEV_LADDER] = "ladder",
      [LW_LEV_BAR] = "bar",
      [LW_LEV_POLE] = "pole",
      [LW_LEV_GATE_LEFT] = "gate-left",
      [LW_LEV_GATE_RIGHT] = "gate-right",
      [LW_LEV_SWITCH] = "switch",
      [LW_LEV_SPIKES] = "spikes",
      [LW_LEV_GOLD] = "gold",
      [LW_LEV_PLAYER] = "runner-stand",
      [LW_LEV_ENEMY] = "enemy-stand",
      [LW_LEV_REGEN] = "regen",
      [LW_LEV_EXIT] = "exit",
  };
  return pictures[kind];
}

static const char *picture_of(const Scene *scene, LwLevKind kind) {
  if (kind == LW_LEV_SWITCH && scene->state->switch_thrown)
    return "switch-thrown";
  if (kind == LW_LEV_EXIT && !lw_py_stage_remains(scene->world, scene->state))
    return "exit-open";
  return lw_py_picture(kind);
}

static void draw_tiles(const Scene *scene) {
  const LwPyState *state = scene->state;
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwPoint place = lw_py_point(cell);
    LwLevThing thing = scene->world->things[cell];
    if (thing.variant == LW_LEV_FALSE)
      lw_draw_picture(scene->drawing, picture_of(scene, thing.kind), place.x, place.y);
    if (!lw_py_is_blank(state->tiles[cell]))
      lw_draw_picture(scene->drawing, picture_of(scene, state->tiles[cell]), place.x, place.y);
  }
  /* Gold that the rules have taken stays until the picture of the runner gets there. */
  LwPoint runner = lw_py_point(state->runner.cell);
  if (lw_events_have(&state->events, LW_EVENT_TOOK) && scene->blend < 0.6)
    lw_draw_picture(scene->drawing, "gold", runner.x, runner.y);
}

static void draw_holes(const Scene *scene) {
  static const char *const crumbling[] = {"brick-dug-1", "brick-dug-2", "brick-dug-3"};
  for (int i = 0; i < scene->state->n_holes; i++) {
    const LwPyHole *hole = &scene->state->holes[i];
    double left = hole->closes_at - (scene->state->tick - 1 + scene->blend);
    double open = MIN((LW_PY_HOLE_TICKS + 1 - left) / CRUMBLE_TICKS, left / REFILL_TICKS);
    LwPoint place = lw_py_point(hole->cell);
    if (open < 1)
      lw_draw_picture(scene->drawing, crumbling[(int)(MAX(open, 0) * 3)], place.x, place.y);
  }
}

/* @count is how many @frames the loop has. */
static LwSprite loop_at(const char *const *frames, int count, int beat) {
  return (LwSprite){frames[beat % count], .turn = (unsigned)beat + 1};
}

static LwSprite choose_frame(const Scene *scene, const Frames *frames, Stride stride) {
  const uint16_t *next = scene->world->next[stride.from];
  const uint8_t *tiles = scene->state->tiles;
  int tile = tiles[stride.progress < 0.5 ? stride.from : stride.to];
  LwPoint place = lw_py_point(stride.from);
  int beat = (place.x + place.y) * 2 + (stride.progress >= 0.5);

  if (stride.to == stride.from) {
    if (tile == LW_LEV_BAR || tile == LW_LEV_LADDER)
      return (LwSprite){.picture = tile == LW_LEV_BAR ? frames->hang[0] : frames->climb[0]};
    if (lw_py_is_held(scene->world, scene->state, stride.from))
      return (LwSprite){.picture = frames->stand};
    return (LwSprite){.picture = tile == LW_LEV_POLE ? frames->slide : frames->fall};
  }
  if (stride.to == next[LW_PY_LEFT] || stride.to == next[LW_PY_RIGHT])
    return tile == LW_LEV_BAR ? loop_at(frames->hang, 2, beat) : loop_at(frames->run, 4, beat);
  if (stride.to != next[LW_PY_DOWN] || tiles[stride.from] == LW_LEV_LADDER ||
      tiles[stride.to] == LW_LEV_LADDER)
    return loop_at(frames->climb, 2, beat / 2);
  return (LwSprite){.picture = tile == LW_LEV_POLE ? frames->slide : frames->fall};
}

/* A step of more than one cell is a step across a wrapping edge. */
static int short_way(int step, int size) {
  return ABS(step) > 1 ? step - (step > 0 ? size : -size) : step;
}

static void draw_figure(const Scene *scene, const LwSprite *sprite, Stride stride) {
  LwPoint from = lw_py_point(stride.from);
  LwPoint to = lw_py_point(stride.to);
  int dx = short_way(to.x - from.x, LW_LEV_WIDTH);
  int dy = short_way(to.y - from.y, LW_LEV_HEIGHT);
  /* Out of a hole it is up first, and then across. */
  bool climbs_out = dx && dy;
  double x = dx * (climbs_out ? MAX(2 * stride.progress - 1, 0) : stride.progress);
  double y = dy * (climbs_out ? MIN(2 * stride.progress, 1) : stride.progress);
  scene->drawing->sprite(scene->drawing, sprite, from.x + x, from.y + y, 1);
  if (from.x + dx != to.x || from.y + dy != to.y)
    scene->drawing->sprite(scene->drawing, sprite, to.x - dx + x, to.y - dy + y, 1);
}

/* An enemy's two steps are spread evenly over the three ticks of its cycle. */
static Stride enemy_stride(const Scene *scene, const LwPyEnemy *enemy) {
  if (scene->blend >= 1 || scene->state->tick == 0 || scene->state->outcome != LW_OUTCOME_PLAYING)
    return (Stride){enemy->cell, enemy->cell, 1};
  double steps =
      ((scene->state->tick - 1) % LW_PY_ENEMY_CYCLE + scene->blend) * 2 / LW_PY_ENEMY_CYCLE;
  int step = steps >= 1;
  return (Stride){enemy->path[step], enemy->path[step + 1], steps - step};
}

static void draw_enemies(const Scene *scene) {
  for (int i = 0; i < scene->state->n_enemies; i++) {
    const LwPyEnemy *enemy = &scene->state->enemies[i];
    if (enemy->cell == LW_PY_OUTSIDE)
      continue;
    Stride stride = enemy_stride(scene, enemy);
    LwSprite sprite = choose_frame(scene, &enemy_frames, stride);
    sprite.mirrored = enemy->faces_left;
    if (stride.from == stride.to && scene->state->tiles[stride.to] == LW_PY_HOLE)
      sprite = (LwSprite){"enemy-trapped", .mirrored = scene->state->tick / 3 % 2};
    draw_figure(scene, &sprite, stride);
  }
}

static void draw_runner(const Scene *scene) {
  const LwPyRunner *runner = &scene->state->runner;
  if (runner->cell == LW_PY_OUTSIDE)
    return;
  Stride stride = {scene->blend >= 1 ? runner->cell : runner->came_from, runner->cell,
                   scene->blend};
  LwSprite sprite = choose_frame(scene, &runner_frames, stride);
  if (scene->state->outcome == LW_OUTCOME_DIED && scene->blend >= 1)
    sprite = (LwSprite){.picture = "runner-dead"};
  else if (runner->digs)
    sprite = (LwSprite){.picture = "runner-dig"};
  sprite.mirrored = runner->faces_left;
  draw_figure(scene, &sprite, stride);
}

void lw_py_draw(const void *world, const void *state, double blend, LwDrawing *drawing) {
  Scene scene = {world, state, drawing, blend};
  lw_draw_background(drawing, LW_PY_BACKGROUND, LW_LEV_WIDTH, LW_LEV_HEIGHT);
  draw_tiles(&scene);
  draw_holes(&scene);
  draw_enemies(&scene);
  draw_runner(&scene);
}
