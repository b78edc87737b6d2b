/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules of a cave, a tick at a time.
 *
 * A scan visits only the cells that are awake. A stone that cannot move falls asleep, and whatever
 * could set it moving wakes it, so a tick costs as much as is happening and not as the cave is big.
 */
#pragma once

#include "engine/play/game.h"
#include "engine/play/rules.h"
#include "formats/boulderdash/cave.h"

typedef enum { LW_BD_UP, LW_BD_RIGHT, LW_BD_DOWN, LW_BD_LEFT, LW_BD_N_DIRECTIONS } LwCaveDirection;

/* An input is one of the first three, with a direction added to a step or a grab, and perhaps
 * LW_BD_SUICIDE added to that. */
enum {
  LW_BD_WAIT,
  LW_BD_STEP,
  LW_BD_GRAB = LW_BD_STEP + LW_BD_N_DIRECTIONS,
  LW_BD_SUICIDE = LW_BD_GRAB + LW_BD_N_DIRECTIONS,
};

typedef enum { LW_AMOEBA_ASLEEP, LW_AMOEBA_AWAKE, LW_AMOEBA_TOO_BIG, LW_AMOEBA_ENCLOSED } LwAmoeba;
typedef enum { LW_MAGIC_DORMANT, LW_MAGIC_ACTIVE, LW_MAGIC_EXPIRED } LwMagic;

typedef enum {
  LW_BD_UNHARMED,
  LW_BD_CRUSHED_BY_ROCK, /* these four in the order of the elements */
  LW_BD_CRUSHED_BY_DIAMOND,
  LW_BD_CRUSHED_BY_MONOLITH,
  LW_BD_CRUSHED_BY_TNT,
  LW_BD_CAUGHT_BY_FIREFLY,
  LW_BD_CAUGHT_BY_BUTTERFLY,
  LW_BD_BLOWN_UP,
  LW_BD_NEVER_BORN,
  LW_BD_GAVE_UP,
  LW_BD_OUT_OF_TIME,
} LwCaveDeath;

typedef struct {
  int to[LW_BD_N_DIRECTIONS];
} LwCaveNeighbours;

/* A cell is a number: y * width + x. */
typedef struct {
  LwCave *cave;
  char *title;
  int number;
  int carried_score;
  gboolean needs_player; /* or else it is only watched */
  int n_cells;
  int first_scanned;
  int end_scanned;
  int second_ms;
  int animation_work;
  LwCaveNeighbours *neighbours;
  gsize awake_offset; /* in a state */
  gsize state_size;
} LwCaveWorld;

/* Its cells are followed by a bit for each, which is set if it is awake. */
typedef struct {
  gint64 played_ms;
  gint64 clock_ms; /* this and the next three count down */
  gint64 hatching_ms;
  gint64 magic_ms;
  gint64 amoeba_ms;
  gint64 score;
  int ticks;
  int tick_ms;
  int diamonds;
  int required;
  int player; /* where he is, will be born, or was last */
  int work;   /* of a scan of the cells as they are */
  guint32 draws;
  LwC64Random slime_random;
  guint8 outcome; /* LwOutcome */
  guint8 death;   /* LwCaveDeath: the latest, though other players may live */
  guint8 amoeba;  /* LwAmoeba */
  guint8 magic;   /* LwMagic */
  guint8 sounds;
  guint8 scans_without_player;
  guint8 started;
  guint8 gate_open;
  guint8 amoeba_is_fast;
  guint8 pushing;
  guint8 cells[]; /* LwElement */
} LwCaveState;

/* The main generator, which is far bigger than the rest of a state. A single game needs only the
 * twister. Games that branch from one start share a tape of its outputs instead. */
typedef struct {
  LwTwister *twister;
  GArray *tape; /* guint32, or NULL */
} LwCaveDice;

/* Takes @cave. */
LwCaveWorld *lw_cave_world_new(LwCave *cave);
void lw_cave_world_free(LwCaveWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCaveWorld, lw_cave_world_free)

/* @state is zeroed, and has the world's `state_size`. */
void lw_cave_start(const LwCaveWorld *world, LwCaveState *state);
/* @came is NULL, or gets 1 + its direction for each cell into which something moves. */
void lw_cave_tick(const LwCaveWorld *world, LwCaveState *state, LwCaveDice *dice, LwInput input,
                  guint8 *came);
/* Rounded up. */
int lw_cave_seconds_left(const LwCaveWorld *world, const LwCaveState *state);

static inline LwPoint lw_cave_point(const LwCaveWorld *world, int cell) {
  return (LwPoint){cell % world->cave->width, cell / world->cave->width};
}

static inline guint64 *lw_cave_awake(const LwCaveWorld *world, const LwCaveState *state) {
  return (guint64 *)((const char *)state + world->awake_offset);
}

/* -1 if it has none. */
static inline int lw_cave_input_direction(LwInput input) {
  int move = input % LW_BD_SUICIDE;
  return move == LW_BD_WAIT ? -1 : (move - LW_BD_STEP) % LW_BD_N_DIRECTIONS;
}

static inline gboolean lw_cave_is_fly(int element) {
  return element >= LW_BD_FIREFLY && element < LW_BD_AMOEBA;
}

static inline gboolean lw_cave_is_butterfly(int element) {
  return element >= LW_BD_BUTTERFLY && element < LW_BD_AMOEBA;
}

static inline gboolean lw_cave_is_diamond(int element) {
  return element == LW_BD_DIAMOND || element == LW_BD_FALLING_DIAMOND;
}

/* Whatever falls, whether or not it is falling. */
static inline gboolean lw_cave_is_stone(int element) {
  return element >= LW_BD_ROCK && element <= LW_BD_FALLING_TNT;
}
