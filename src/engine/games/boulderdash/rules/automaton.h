/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules of a cave, a tick at a time.
 *
 * A scan visits only the cells that are awake. A stone that cannot move falls asleep, and whatever
 * could set it moving wakes it, so a tick costs as much as is happening and not as the cave is big.
 */
#pragma once

#include "engine/play/mechanics.h"
#include "engine/play/world.h"
#include "formats/boulderdash/built-cave.h"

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
  LW_BD_WALLED_IN,
  LW_BD_LOST_VOODOO,
  LW_BD_NEVER_BORN,
  LW_BD_GAVE_UP,
  LW_BD_OUT_OF_TIME,
} LwCaveDeath;

typedef struct {
  int32_t to[LW_BD_N_DIRECTIONS];
} LwCaveNeighbours;

/* It is flat. A cell is a number: y * width + x. */
typedef struct {
  LwWorldHeader header;
  LwWorldArray title;
  LwWorldArray neighbours; /* LwCaveNeighbours, for each cell */
  LwWorldArray recipe;     /* the bytes of an LwCaveRecipe, if the seed decides the cells */
  int32_t number;
  bool needs_player; /* or else it is only watched */
  bool says_firefly; /* as BDCFF does, where a maps file says box */
  int32_t n_cells;
  int32_t first_scanned;
  int32_t end_scanned;
  int32_t second_ms;
  int32_t animation_work;
  uint32_t awake_offset; /* in a state */
  uint32_t state_size;
  LwCave cave; /* its cells follow */
} LwCaveWorld;

/* The time that animating the starting grid would have taken a C64 in each tick. */
int lw_cave_count_animation_work(const LwCaveWorld *world);

/* Its cells are followed by a bit for each, which is set if it is awake. */
typedef struct {
  int64_t played_ms;
  int64_t clock_ms; /* this and the next three count down */
  int64_t hatching_ms;
  int64_t magic_ms;
  int64_t amoeba_ms;
  int64_t score;
  int ticks;
  int tick_ms;
  int diamonds;
  int required;
  int player; /* where he is, will be born, or was last */
  int work;   /* of a scan of the cells as they are */
  uint32_t draws;
  LwC64Random slime_random;
  uint8_t outcome; /* LwOutcome */
  uint8_t death;   /* LwCaveDeath: the latest, though other players may live */
  uint8_t amoeba;  /* LwAmoeba */
  uint8_t magic;   /* LwMagic */
  uint8_t scans_without_player;
  uint8_t started;
  uint8_t gate_open;
  uint8_t amoeba_is_fast;
  uint8_t pushing;
  uint8_t is_doomed; /* a voodoo doll has been hurt, and the next scan kills every player */
  uint8_t cells[];   /* LwElement */
} LwCaveState;

/* The main generator, which is far bigger than the rest of a state. A single game needs only the
 * twister. Games that branch from one start share a tape of its outputs instead. */
typedef struct {
  LwTwister *twister;
  uint32_t *tape; /* or NULL */
  uint32_t n_taped;
  uint32_t tape_size; /* a game that draws more than this has left the others */
} LwCaveDice;

/* What a tick tells somebody who watches it. A search does without. */
typedef struct {
  uint8_t *came; /* gets 1 + its direction for each cell into which something moves */
  LwEvents *events;
} LwCaveWatcher;

/* @state is zeroed, and has the world's `state_size`. */
void lw_cave_start(const LwCaveWorld *world, LwCaveState *state);
/* @watcher may be NULL. */
void lw_cave_tick(const LwCaveWorld *world, LwCaveState *state, LwCaveDice *dice, LwInput input,
                  const LwCaveWatcher *watcher);
/* Rounded up. */
int lw_cave_seconds_left(const LwCaveWorld *world, const LwCaveState *state);

static inline LwPoint lw_cave_point(const LwCaveWorld *world, int cell) {
  return (LwPoint){cell % world->cave.width, cell / world->cave.width};
}

static inline const LwCaveNeighbours *lw_cave_neighbours(const LwCaveWorld *world) {
  return lw_world_items(world, world->neighbours);
}

static inline uint64_t *lw_cave_awake(const LwCaveWorld *world, const LwCaveState *state) {
  return (uint64_t *)((const char *)state + world->awake_offset);
}

/* -1 if it has none. */
static inline int lw_cave_input_direction(LwInput input) {
  int move = input % LW_BD_SUICIDE;
  return move == LW_BD_WAIT ? -1 : (move - LW_BD_STEP) % LW_BD_N_DIRECTIONS;
}

static inline bool lw_cave_is_fly(int element) {
  return element >= LW_BD_FIREFLY && element < LW_BD_AMOEBA;
}

static inline bool lw_cave_is_butterfly(int element) {
  return element >= LW_BD_BUTTERFLY && element < LW_BD_AMOEBA;
}

static inline bool lw_cave_is_diamond(int element) {
  return element == LW_BD_DIAMOND || element == LW_BD_FALLING_DIAMOND;
}

static inline bool lw_cave_is_growing_wall(int element) {
  return element >= LW_BD_GROWING_WALL && element <= LW_BD_TWO_WAY_GROWING_WALL;
}

/* Whatever falls, whether or not it is falling. */
static inline bool lw_cave_is_stone(int element) {
  return element >= LW_BD_ROCK && element <= LW_BD_FALLING_TNT;
}
