/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How PyRunner plays; docs/pyrunner.md has it in words. A cell is an index in reading order. One
 * more cell, LW_PY_OUTSIDE, is solid and lies beyond every edge that does not wrap. */
#pragma once

#include "engine/play/game.h"
#include "engine/play/random.h"
#include "engine/play/rules.h"
#include "formats/pyrunner/lev.h"
#include "formats/pyrunner/symbols.h"

#define LW_PY_CELLS (LW_LEV_WIDTH * LW_LEV_HEIGHT)
#define LW_PY_OUTSIDE LW_PY_CELLS
#define LW_PY_GOLD_POINTS 250
#define LW_PY_BONUS_GOLD_POINTS 500
#define LW_PY_FINISH_POINTS 1500
#define LW_PY_POINTS_A_LIFE 10000
#define LW_PY_MAX_STAGES 2
#define LW_PY_TICKS_A_SECOND 10
#define LW_PY_HOLE_TICKS 80
#define LW_PY_MAX_HOLES (LW_PY_HOLE_TICKS + 1)
#define LW_PY_ENEMY_CYCLE 3 /* enemies rest on the last tick of each */

/* A state's tiles are LwLevKinds, without the markers, and this. */
#define LW_PY_HOLE LW_LEV_N_KINDS

typedef enum { LW_PY_LEFT, LW_PY_RIGHT, LW_PY_UP, LW_PY_DOWN, LW_PY_N_DIRECTIONS } LwPyDirection;

enum {
  LW_PY_WAIT,
  LW_PY_GO_LEFT,
  LW_PY_GO_RIGHT,
  LW_PY_GO_UP,
  LW_PY_GO_DOWN,
  LW_PY_DIG_LEFT,
  LW_PY_DIG_RIGHT,
  LW_PY_HINT
};

typedef enum { LW_PY_ALIVE, LW_PY_SPIKED, LW_PY_CAUGHT, LW_PY_BURIED } LwPyDeath;

typedef struct LwPyChaseMemo LwPyChaseMemo;

typedef struct {
  LwLevThing things[LW_PY_CELLS];
  guint16 next[LW_PY_CELLS + 1][LW_PY_N_DIRECTIONS];
  int start; /* LW_PY_OUTSIDE if there is none, in a world that is only drawn */
  int stages;
  int stages_skipped;
  int dig_limit;
  int max_enemies;
  gboolean exit_at_top;
  gboolean flip_gates;
  guint32 seed;
  LwValue *title;
  LwValue *hints;
  LwPyChaseMemo *chase_memo; /* NULL, except in a search's own copy of the world */
  LwCarried carried;
} LwPyWorld;

typedef struct {
  guint16 cell;
  guint16 came_from; /* his cell before the last tick */
  guint8 faces_left;
  guint8 digs;
} LwPyRunner;

typedef struct {
  guint16 cell;                    /* LW_PY_OUTSIDE while it is dead */
  guint16 path[LW_PY_ENEMY_CYCLE]; /* for the picture: where this cycle began, and its two steps */
  guint16 gold_from;               /* LW_PY_OUTSIDE if it carries none */
  guint8 steps_to_drop;
  guint8 faces_left;
  int trapped_until;
} LwPyEnemy;

typedef struct {
  int cell;
  int closes_at; /* the end of this tick */
} LwPyHole;

typedef struct {
  LwRandom random;
  guint64 ways_hash;
  int tick;
  int score;
  int lives;
  int lives_earned;
  int hint; /* the one on show, from 1 */
  int hints_bought;
  int stages_done;
  int gold_left; /* on the map, carried, or waiting to appear */
  int n_waiting;
  int n_holes;
  int n_enemies;
  int regenerate_at;
  guint sounds;
  LwOutcome outcome;
  LwPyDeath death;
  LwPyRunner runner;
  guint8 switch_thrown;
  guint8 ways_known;
  guint8 tiles[LW_PY_CELLS + 1];
  guint8 waiting[LW_PY_CELLS]; /* its object appears as soon as the cell is free */
  guint8 has_enemy[LW_PY_CELLS + 1];
  guint8 ways[LW_PY_CELLS];        /* for enemies' plans: a bit for each direction that leads on */
  LwPyHole holes[LW_PY_MAX_HOLES]; /* the oldest first */
  LwPyEnemy enemies[];
} LwPyState;

static inline LwPoint lw_py_point(int cell) {
  return (LwPoint){cell % LW_LEV_WIDTH, cell / LW_LEV_WIDTH};
}

static inline LwLevThing lw_py_thing_at(const LwLevel *level, int cell) {
  return lw_lev_thing(lw_grid_get(&level->grids[0], cell % LW_LEV_WIDTH, cell / LW_LEV_WIDTH));
}

static inline int lw_py_option(const LwLevel *level, const char *key) {
  return (int)lw_value_get(level->properties, key)->number;
}

static inline gboolean lw_py_is_solid(int tile) {
  return tile == LW_LEV_BRICK || tile == LW_LEV_STONE;
}

static inline gboolean lw_py_is_gate(int tile) {
  return tile == LW_LEV_GATE_LEFT || tile == LW_LEV_GATE_RIGHT;
}

static inline gboolean lw_py_is_blank(int tile) {
  return tile == LW_LEV_EMPTY || tile == LW_PY_HOLE;
}

/* Whether a figure in a cell with @tile stays up, enemies aside. */
static inline gboolean lw_py_tiles_hold(int tile, int below) {
  return tile == LW_LEV_LADDER || tile == LW_LEV_BAR || lw_py_is_solid(below) ||
         lw_py_is_gate(below) || below == LW_LEV_LADDER;
}

/* Whether the tiles allow a step from one into the other, for a figure that is able to take it. */
static inline gboolean lw_py_tiles_allow(int from, int to, LwPyDirection direction) {
  if (lw_py_is_solid(to))
    return FALSE;
  if (direction == LW_PY_LEFT)
    return from != LW_LEV_GATE_RIGHT && to != LW_LEV_GATE_RIGHT;
  if (direction == LW_PY_RIGHT)
    return from != LW_LEV_GATE_LEFT && to != LW_LEV_GATE_LEFT;
  return !lw_py_is_gate(to) && (direction == LW_PY_DOWN || from == LW_LEV_LADDER);
}

static inline gboolean lw_py_is_held(const LwPyWorld *world, const LwPyState *state, int cell) {
  int below = world->next[cell][LW_PY_DOWN];
  return lw_py_tiles_hold(state->tiles[cell], state->tiles[below]) || state->has_enemy[below];
}

static inline gboolean lw_py_stage_remains(const LwPyWorld *world, const LwPyState *state) {
  return state->stages_done < world->stages;
}

/* Whether the cell's own object has appeared; a false one never does. */
static inline gboolean lw_py_has_appeared(const LwPyWorld *world, const LwPyState *state,
                                          int cell) {
  LwLevThing thing = world->things[cell];
  return thing.variant != LW_LEV_FALSE && lw_lev_appears_after(thing) <= state->stages_done &&
         !state->waiting[cell];
}

LwPyWorld *lw_py_world_new(const LwLevel *level, const LwSetup *setup, GError **error);
void lw_py_world_free(LwPyWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPyWorld, lw_py_world_free)

gsize lw_py_state_size(const LwPyWorld *world);
void lw_py_start(const LwPyWorld *world, LwPyState *state, const LwPyState *before);
void lw_py_step(const LwPyWorld *world, LwPyState *state, LwInput input);
gboolean lw_py_has_effect(const LwPyWorld *world, const LwPyState *state, LwInput input);

/* Whether a figure at @cell may choose to go this way. Falling is not a choice. */
gboolean lw_py_can_go(const LwPyWorld *world, const LwPyState *state, int cell,
                      LwPyDirection direction);
void lw_py_add_score(LwPyState *state, int points);
const char *lw_py_picture(LwLevKind kind);

/* enemies.c */
void lw_py_add_enemy(LwPyState *state, int cell);
void lw_py_move_enemies(const LwPyWorld *world, LwPyState *state);
void lw_py_kill_enemy_at(const LwPyWorld *world, LwPyState *state, int cell);
