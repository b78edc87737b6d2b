/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How PyRunner plays; docs/pyrunner.md has it in words. A cell is an index in reading order. One
 * more cell, LW_PY_OUTSIDE, is solid and lies beyond every edge that does not wrap. */
#pragma once

#include "engine/play/mechanics.h"
#include "engine/play/random.h"
#include "engine/play/world.h"
#include "formats/pyrunner/things.h"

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
#define LW_PY_NOTHING ((LwLevThing){LW_LEV_EMPTY, LW_LEV_REAL, true})
#define LW_PY_BACKGROUND "background"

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

typedef struct LwPyChaseCache LwPyChaseCache;

/* The bits of a header's switches. */
enum { LW_PY_WITH_ENEMIES = 1 };

/* It is flat. */
typedef struct {
  LwWorldHeader header;
  int32_t start; /* LW_PY_OUTSIDE if there is none, in a world that is only drawn */
  int32_t stages;
  int32_t dig_limit;
  bool exit_at_top;
  bool flip_gates;
  LwWorldArray title;
  LwWorldArray hints;              /* an LwWorldArray for the text of each */
  LwLevThing written[LW_PY_CELLS]; /* all that the level has but the player's start */
  uint16_t next[LW_PY_CELLS + 1][LW_PY_N_DIRECTIONS];

  /* These follow from the header. */
  int32_t stages_skipped;
  int32_t max_enemies;
  LwLevThing things[LW_PY_CELLS];
} LwPyWorld;

typedef struct {
  uint16_t cell;
  uint16_t came_from; /* his cell before the last tick */
  uint8_t faces_left;
  uint8_t digs;
} LwPyRunner;

typedef struct {
  uint16_t cell;                    /* LW_PY_OUTSIDE while it is dead */
  uint16_t path[LW_PY_ENEMY_CYCLE]; /* for the picture: where this cycle began, and its two steps */
  uint16_t gold_from;               /* LW_PY_OUTSIDE if it carries none */
  uint8_t steps_to_drop;
  uint8_t faces_left;
  int trapped_until;
} LwPyEnemy;

typedef struct {
  int cell;
  int closes_at; /* the end of this tick */
} LwPyHole;

typedef struct {
  LwRandom random;
  uint64_t ways_hash;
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
  LwOutcome outcome;
  LwPyDeath death;
  LwEvents events; /* of the last input */
  LwPyRunner runner;
  uint8_t switch_thrown;
  uint8_t ways_known;
  uint8_t tiles[LW_PY_CELLS + 1];
  uint8_t waiting[LW_PY_CELLS]; /* its object appears as soon as the cell is free */
  uint8_t has_enemy[LW_PY_CELLS + 1];
  uint8_t ways[LW_PY_CELLS];       /* for enemies' plans: a bit for each direction that leads on */
  LwPyHole holes[LW_PY_MAX_HOLES]; /* the oldest first */
  LwPyEnemy enemies[];
} LwPyState;

static inline LwPoint lw_py_point(int cell) {
  return (LwPoint){cell % LW_LEV_WIDTH, cell / LW_LEV_WIDTH};
}

static inline bool lw_py_is_solid(int tile) {
  return tile == LW_LEV_BRICK || tile == LW_LEV_STONE;
}

static inline bool lw_py_is_gate(int tile) {
  return tile == LW_LEV_GATE_LEFT || tile == LW_LEV_GATE_RIGHT;
}

static inline bool lw_py_is_blank(int tile) {
  return tile == LW_LEV_EMPTY || tile == LW_PY_HOLE;
}

/* Whether a figure in a cell with @tile stays up, enemies aside. */
static inline bool lw_py_tiles_hold(int tile, int below) {
  return tile == LW_LEV_LADDER || tile == LW_LEV_BAR || lw_py_is_solid(below) ||
         lw_py_is_gate(below) || below == LW_LEV_LADDER;
}

/* Whether the tiles allow a step from one into the other, for a figure that is able to take it. */
static inline bool lw_py_tiles_allow(int from, int to, LwPyDirection direction) {
  if (lw_py_is_solid(to))
    return false;
  if (direction == LW_PY_LEFT)
    return from != LW_LEV_GATE_RIGHT && to != LW_LEV_GATE_RIGHT;
  if (direction == LW_PY_RIGHT)
    return from != LW_LEV_GATE_LEFT && to != LW_LEV_GATE_LEFT;
  return !lw_py_is_gate(to) && (direction == LW_PY_DOWN || from == LW_LEV_LADDER);
}

static inline bool lw_py_is_held(const LwPyWorld *world, const LwPyState *state, int cell) {
  int below = world->next[cell][LW_PY_DOWN];
  return lw_py_tiles_hold(state->tiles[cell], state->tiles[below]) || state->has_enemy[below];
}

static inline bool lw_py_stage_remains(const LwPyWorld *world, const LwPyState *state) {
  return state->stages_done < world->stages;
}

/* Whether the cell's own object has appeared; a false one never does. */
static inline bool lw_py_has_appeared(const LwPyWorld *world, const LwPyState *state, int cell) {
  LwLevThing thing = world->things[cell];
  return thing.variant != LW_LEV_FALSE && lw_lev_appears_after(thing) <= state->stages_done &&
         !state->waiting[cell];
}

/* Whether a figure at @cell may choose to go this way. Falling is not a choice. */
static inline bool lw_py_can_go(const LwPyWorld *world, const LwPyState *state, int cell,
                                LwPyDirection direction) {
  bool steps_off_pole = state->tiles[cell] == LW_LEV_POLE && direction <= LW_PY_RIGHT;
  return (steps_off_pole || lw_py_is_held(world, state, cell)) &&
         lw_py_tiles_allow(state->tiles[cell], state->tiles[world->next[cell][direction]],
                           direction);
}

static inline void lw_py_add_score(LwPyState *state, int points) {
  state->score = MAX(state->score + points, 0);
  /* A hint can take the score back under a mark; passing it again earns nothing. */
  for (; state->score >= (state->lives_earned + 1) * LW_PY_POINTS_A_LIFE; state->lives_earned++)
    state->lives++;
}

static inline void lw_py_report(LwPyState *state, LwEventKind kind, int cell) {
  lw_events_add(&state->events, kind, lw_py_point(cell));
}

/* mechanics.c */
extern const LwMechanics lw_py_mechanics;

/* rules.c */
void lw_py_prepare(LwPyWorld *world);
size_t lw_py_state_size(const LwPyWorld *world);
void lw_py_start(const LwPyWorld *world, LwPyState *state, const LwPyState *before);
/* Many games of one world are played faster if they share a @cache (see chase.h). It may be NULL.
 */
void lw_py_step_with_cache(const LwPyWorld *world, LwPyState *state, LwInput input,
                           LwPyChaseCache *cache);
bool lw_py_has_effect(const LwPyWorld *world, const LwPyState *state, LwInput input);

static inline void lw_py_step(const LwPyWorld *world, LwPyState *state, LwInput input) {
  lw_py_step_with_cache(world, state, input, NULL);
}

/* picture.c */
const char *lw_py_picture(LwLevKind kind);
void lw_py_draw(const void *world, const void *state, double blend, LwDrawing *drawing);
