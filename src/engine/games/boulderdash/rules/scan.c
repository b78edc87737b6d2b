/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/rules/scan-grid.h"

#define BLAST_STAGES 5
#define STEEL_BLAST_STAGES 4
#define FALLING 1 /* added to a resting stone */

static bool is_player_to_be(int element) {
  return element >= LW_BD_START && element <= LW_BD_PLAYER;
}

static bool is_tnt(int element) {
  return element == LW_BD_TNT || element == LW_BD_FALLING_TNT;
}

static bool is_soft(int element) {
  return element == LW_BD_EMPTY || element == LW_BD_DIRT;
}

static bool is_rounded(int element) {
  return element == LW_BD_BRICK || element == LW_BD_ROCK || element == LW_BD_DIAMOND ||
         element == LW_BD_TNT;
}

static bool is_indestructible(int element) {
  return element == LW_BD_STEEL || element == LW_BD_LIMBO || element == LW_BD_BLACKNESS ||
         element == LW_BD_MONOLITH || element == LW_BD_FALLING_MONOLITH ||
         element == LW_BD_DYING_VOODOO || element == LW_BD_GRAVESTONE;
}

/* The TNT that explosions have reached. */
typedef struct {
  int count;
  int first; /* no cell before this one is LIT */
} Fuses;

static void draw_blast(Scan *scan, int centre, int blast, LwCaveDeath death, Fuses *fuses) {
  scan->report.work += EXPLOSION_WORK;
  report_event(scan, LW_EVENT_EXPLODED, centre);

  int row = beside(scan, beside(scan, centre, LW_BD_UP), LW_BD_LEFT);
  for (int y = 0; y < 3; y++, row = beside(scan, row, LW_BD_DOWN))
    for (int x = 0, cell = row; x < 3; x++, cell = beside(scan, cell, LW_BD_RIGHT)) {
      int element = scan->cells[cell] % MARK;
      if (is_indestructible(element))
        continue;
      if (is_player_to_be(element))
        scan->state->death = element == LW_BD_PLAYER ? death : LW_BD_NEVER_BORN;
      if (element == LW_BD_VOODOO)
        scan->report.voodoo_is_hurt |= scan->rules->voodoo_hurt_kills;
      if (element == LW_BD_VOODOO && !scan->rules->voodoo_vanishes) {
        create(scan, cell, LW_BD_DYING_VOODOO);
        continue;
      }

      int lit = scan->cells[cell] & LIT;
      if (is_tnt(element) && cell != centre) {
        lit = LIT;
        *fuses = (Fuses){fuses->count + 1, MIN(fuses->first, cell)};
      }
      create(scan, cell, blast);
      scan->cells[cell] |= lit;
    }
}

static void explode(Scan *scan, int victim, LwCaveDeath death) {
  Fuses fuses = {0, scan->world->n_cells};
  int blast = lw_cave_is_butterfly(scan->cells[victim]) ? LW_BD_DIAMOND_BLAST : LW_BD_BLAST;
  draw_blast(scan, victim, blast, death, &fuses);

  while (fuses.count-- > 0) {
    while (scan->cells[fuses.first] < LIT)
      fuses.first++;
    scan->cells[fuses.first] -= LIT;
    draw_blast(scan, fuses.first, LW_BD_BLAST, LW_BD_BLOWN_UP, &fuses);
  }

  wake_if(scan, scan->at, true); /* a monolith outlasts the blast that it sets off */
  scan->has_blast = true;
}

/* Everything round the doll turns to steel, even what no blast could destroy. */
static void crush_voodoo(Scan *scan, int doll) {
  scan->report.work += CRUSHED_VOODOO_WORK;
  scan->report.voodoo_is_hurt |= scan->rules->voodoo_hurt_kills;
  scan->has_blast = true;
  report_event(scan, LW_EVENT_EXPLODED, doll);

  int row = beside(scan, beside(scan, doll, LW_BD_UP), LW_BD_LEFT);
  for (int y = 0; y < 3; y++, row = beside(scan, row, LW_BD_DOWN))
    for (int x = 0, cell = row; x < 3; x++, cell = beside(scan, cell, LW_BD_RIGHT)) {
      if (is_player_to_be(scan->cells[cell] % MARK))
        scan->state->death = LW_BD_WALLED_IN;
      create(scan, cell, LW_BD_STEEL_BLAST);
    }
  create(scan, doll, LW_BD_DYING_VOODOO);
}

static void collect(Scan *scan, int cell) {
  LwCaveState *state = scan->state;
  state->score +=
      state->gate_open ? scan->rules->extra_diamond_points : scan->rules->diamond_points;

  /* A doll may collect before the start signal, when the requirement is not yet counted. */
  if (++state->diamonds == state->required)
    state->gate_open = true;
  report_event(scan, LW_EVENT_TOOK, cell);
}

static void hit_voodoo(Scan *scan, int doll, int stone) {
  if (stone == LW_BD_ROCK && scan->rules->voodoo_is_crushed) {
    crush_voodoo(scan, doll);
  } else if (stone == LW_BD_DIAMOND && scan->rules->voodoo_collects) {
    collect(scan, scan->at);
    empty(scan, scan->at);
  } else {
    create(scan, scan->at, stone);
  }
}

static void hit_magic_wall(Scan *scan, int wall, int stone) {
  LwCaveState *state = scan->state;
  if (state->magic == LW_MAGIC_DORMANT) {
    state->magic = LW_MAGIC_ACTIVE;
    report_event(scan, LW_EVENT_SWITCHED, wall);
  }
  int under = beside(scan, wall, LW_BD_DOWN);
  if (state->magic == LW_MAGIC_ACTIVE && scan->cells[under] == LW_BD_EMPTY)
    arrive(scan, under, stone == LW_BD_ROCK ? LW_BD_FALLING_DIAMOND : LW_BD_FALLING_ROCK,
           LW_BD_DOWN);
  empty(scan, scan->at);
  if (scan->rules->magic_wall_breaks_scan && state->amoeba == LW_AMOEBA_AWAKE)
    scan->amoeba_is_cut_off = true;
}

static inline bool can_roll(const Scan *scan, int below, int direction) {
  return scan->cells[beside(scan, scan->at, direction)] == LW_BD_EMPTY &&
         scan->cells[beside(scan, below, direction)] == LW_BD_EMPTY;
}

static inline void handle_stone(Scan *scan, int element) {
  bool falling = (element - LW_BD_ROCK) % 2;
  int stone = element - falling;
  int below = beside(scan, scan->at, LW_BD_DOWN);
  int ground = scan->cells[below];
  if (ground == LW_BD_EMPTY) {
    move(scan, LW_BD_DOWN, stone + FALLING);
  } else if (falling && ground == LW_BD_MAGIC_WALL && stone <= LW_BD_DIAMOND) {
    hit_magic_wall(scan, below, stone);
  } else if (falling && ground == LW_BD_VOODOO) {
    hit_voodoo(scan, below, stone);
  } else if (falling && ground == LW_BD_PLAYER) {
    explode(scan, below, LW_BD_CRUSHED_BY_ROCK + (stone - LW_BD_ROCK) / 2);
  } else if (falling && (lw_cave_is_fly(ground) || is_tnt(ground))) {
    explode(scan, below, LW_BD_BLOWN_UP);
  } else if (is_rounded(ground) && can_roll(scan, below, LW_BD_LEFT)) {
    move(scan, LW_BD_LEFT, stone + FALLING);
  } else if (is_rounded(ground) && can_roll(scan, below, LW_BD_RIGHT)) {
    move(scan, LW_BD_RIGHT, stone + FALLING);
  } else if (falling) {
    create(scan, scan->at, stone);
  } else {
    wake_if(scan, scan->at, ground >= MARK);
  }
}

static bool push(Scan *scan, int cell, int direction) {
  int behind = beside(scan, cell, direction);
  scan->state->pushing = direction == LW_BD_LEFT || direction == LW_BD_RIGHT;
  if (!scan->state->pushing || scan->cells[behind] != LW_BD_EMPTY ||
      !roll(scan, scan->rules->push_chance))
    return false;
  arrive(scan, behind, scan->cells[cell], direction);
  return true;
}

/* Whether the player gets the better of what is in @cell. */
static bool take(Scan *scan, int cell, int direction) {
  switch (scan->cells[cell]) {
  case LW_BD_EMPTY:
    return true;
  case LW_BD_DIRT:
    report_event(scan, LW_EVENT_DUG, cell);
    return true;
  case LW_BD_DIAMOND:
    collect(scan, cell);
    return true;
  case LW_BD_OPEN_EXIT:
    scan->report.player_left = true;
    return true;
  case LW_BD_ROCK:
  case LW_BD_TNT:
    return push(scan, cell, direction);
  default:
    return false;
  }
}

static void meet_player(Scan *scan, int cell) {
  if (!scan->report.met_player || !scan->rules->first_player_is_active)
    scan->state->player = cell;
  scan->report.met_player = true;
  wake_if(scan, cell, true);
}

static void handle_player(Scan *scan) {
  if (scan->state->is_doomed) {
    explode(scan, scan->at, LW_BD_LOST_VOODOO);
    return;
  }

  int direction = lw_cave_input_direction(scan->input);
  int cell = scan->at;
  int target = direction < 0 ? cell : beside(scan, cell, direction);
  if (take(scan, target, direction)) {
    if (scan->input % LW_BD_SUICIDE >= LW_BD_GRAB) {
      empty(scan, target);
    } else {
      move(scan, direction, LW_BD_PLAYER);
      cell = target;
    }
  }
  meet_player(scan, cell);
}

static void handle_birth(Scan *scan, int element) {
  const LwCaveState *state = scan->state;
  if (element != LW_BD_START || (state->started && state->ticks % 2 == scan->starts_met++ % 2))
    create(scan, scan->at, element + 1);
  meet_player(scan, scan->at);
}

static inline void handle_fly(Scan *scan, int element) {
  const int32_t *around = scan->neighbours[scan->at].to;
  int kind = lw_cave_is_butterfly(element) ? LW_BD_BUTTERFLY : LW_BD_FIREFLY;
  bool touches = false;
  bool touches_voodoo = false;
  for (int direction = 0; direction < LW_BD_N_DIRECTIONS; direction++) {
    int neighbour = scan->cells[around[direction]];
    touches |= (neighbour % MARK == LW_BD_PLAYER) | (neighbour == LW_BD_AMOEBA);
    touches_voodoo |= neighbour == LW_BD_VOODOO;
  }
  scan->report.voodoo_is_hurt |= touches_voodoo;

  unsigned facing = element - kind;
  unsigned liked = (facing + (kind == LW_BD_BUTTERFLY ? 1 : 3)) % LW_BD_N_DIRECTIONS;
  if (touches || touches_voodoo)
    explode(scan, scan->at,
            kind == LW_BD_BUTTERFLY ? LW_BD_CAUGHT_BY_BUTTERFLY : LW_BD_CAUGHT_BY_FIREFLY);
  else if (scan->cells[around[liked]] == LW_BD_EMPTY)
    move(scan, (int)liked, kind + (int)liked);
  else if (scan->cells[around[facing]] == LW_BD_EMPTY)
    move(scan, (int)facing, element);
  else
    create(scan, scan->at, kind + (int)(liked + 2) % LW_BD_N_DIRECTIONS);
}

static void handle_blast(Scan *scan, int element) {
  if (element == LW_BD_BLAST + BLAST_STAGES - 1)
    empty(scan, scan->at);
  else if (element == LW_BD_STEEL_BLAST + STEEL_BLAST_STAGES - 1)
    create(scan, scan->at, LW_BD_STEEL);
  else
    create(scan, scan->at,
           element == LW_BD_DIAMOND_BLAST + BLAST_STAGES - 1 ? LW_BD_DIAMOND : element + 1);
}

static inline void handle_amoeba(Scan *scan) {
  static const int ways[] = {LW_BD_UP, LW_BD_DOWN, LW_BD_LEFT, LW_BD_RIGHT};
  LwCaveState *state = scan->state;
  LwScanReport *report = &scan->report;
  if (scan->amoeba_is_cut_off && !report->amoeba_has_room) {
    create(scan, scan->at, LW_BD_DIAMOND);
    return;
  }
  report->amoeba_cells++;
  if (state->amoeba >= LW_AMOEBA_TOO_BIG) {
    create(scan, scan->at, state->amoeba == LW_AMOEBA_TOO_BIG ? LW_BD_ROCK : LW_BD_DIAMOND);
    return;
  }
  wake_if(scan, scan->at, true);
  for (int direction = 0; direction < LW_BD_N_DIRECTIONS && !report->amoeba_has_room; direction++)
    if (is_soft(scan->cells[beside(scan, scan->at, direction)])) {
      report->amoeba_has_room = true;
      state->amoeba = LW_AMOEBA_AWAKE;
    }
  if (state->amoeba == LW_AMOEBA_AWAKE &&
      roll(scan, state->amoeba_is_fast ? scan->rules->amoeba_fast_chance
                                       : scan->rules->amoeba_slow_chance)) {
    int target = beside(scan, scan->at, ways[draw_below(scan, LW_COUNT(ways))]);
    if (is_soft(scan->cells[target]))
      create(scan, target, LW_BD_AMOEBA);
  }
}

/* Returns whether there was room. */
static bool grow_wall(Scan *scan, int wall, int direction) {
  int target = beside(scan, scan->at, direction);
  if (scan->cells[target] != LW_BD_EMPTY)
    return false;
  create(scan, target, wall);
  wake_if(scan, scan->at, true);
  return true;
}

/* A two-way wall fills all its sides at once, and the others one end at a time. */
static void handle_growing_wall(Scan *scan, int wall) {
  if (wall == LW_BD_TWO_WAY_GROWING_WALL) {
    for (int direction = 0; direction < LW_BD_N_DIRECTIONS; direction++)
      grow_wall(scan, wall, direction);
    return;
  }

  bool sideways = (wall == LW_BD_GROWING_WALL) != scan->rules->growing_walls_swapped;
  if (!grow_wall(scan, wall, sideways ? LW_BD_LEFT : LW_BD_UP))
    grow_wall(scan, wall, sideways ? LW_BD_RIGHT : LW_BD_DOWN);
}

static void handle_slime(Scan *scan) {
  const LwCaveRules *rules = scan->rules;
  bool open = rules->slime_is_random
                  ? roll(scan, rules->slime_chance)
                  : (lw_c64_random_next(&scan->state->slime_random) & rules->slime_mask) == 0;
  int above = beside(scan, scan->at, LW_BD_UP);
  int below = beside(scan, scan->at, LW_BD_DOWN);
  int load = scan->cells[above];
  if (open && (load == LW_BD_ROCK || load == LW_BD_DIAMOND) && scan->cells[below] == LW_BD_EMPTY) {
    empty(scan, above);
    arrive(scan, below, load + FALLING, LW_BD_DOWN);
  }
  wake_if(scan, scan->at, true);
}

/* The cell has been put to sleep, and is woken again if it has more to do. */
static inline void handle(Scan *scan) {
  int element = scan->cells[scan->at];
  if (element >= MARK) {
    scan->cells[scan->at] -= MARK;
    wake_if(scan, scan->at, true);
  } else if (lw_cave_is_stone(element)) {
    handle_stone(scan, element);
  } else if (lw_cave_is_fly(element)) {
    handle_fly(scan, element);
  } else if (element == LW_BD_AMOEBA) {
    handle_amoeba(scan);
  } else if (element == LW_BD_PLAYER) {
    handle_player(scan);
  } else if (element >= LW_BD_BLAST) {
    handle_blast(scan, element);
  } else if (element >= LW_BD_START) {
    handle_birth(scan, element);
  } else if (element == LW_BD_EXIT) {
    create(scan, scan->at, scan->state->gate_open ? LW_BD_OPEN_EXIT : LW_BD_EXIT);
  } else if (element == LW_BD_SLIME) {
    handle_slime(scan);
  } else if (lw_cave_is_growing_wall(element)) {
    handle_growing_wall(scan, element);
  }
}

static void commit_suicide(Scan *scan) {
  int victim = -1;
  for (int cell = 0; cell < scan->world->n_cells; cell++)
    if (scan->cells[cell] >= LW_BD_BIRTH && scan->cells[cell] <= LW_BD_PLAYER &&
        (victim < 0 || !scan->rules->first_player_is_active))
      victim = cell;
  if (victim < 0)
    return;
  create(scan, victim, LW_BD_BLAST);
  scan->has_blast = true;
  scan->state->death = LW_BD_GAVE_UP;
  report_event(scan, LW_EVENT_EXPLODED, victim);
}

static void finish(Scan *scan) {
  uint8_t *cells = scan->cells;
  int count = scan->world->n_cells;
  for (int cell = 0; cell < count; cell++)
    cells[cell] %= MARK;
  if (!scan->has_blast)
    return;

  /* Each of these becomes the element that follows it. */
  bool skips_a_stage = scan->rules->short_explosions;
  int gravestones = 0;
  for (int cell = 0; cell < count; cell++) {
    bool is_new_blast = (cells[cell] == LW_BD_BLAST) | (cells[cell] == LW_BD_DIAMOND_BLAST);
    bool is_dying = cells[cell] == LW_BD_DYING_VOODOO;
    gravestones += is_dying;
    cells[cell] += (is_new_blast & skips_a_stage) | is_dying;
  }
  scan->report.new_gravestones = gravestones;
}

LwScanReport lw_cave_scan(const LwCaveWorld *world, LwCaveState *state, LwCaveDice *dice,
                          LwInput input, const LwCaveWatcher *watcher) {
  Scan scan = {
      .world = world,
      .rules = &world->cave.rules,
      .neighbours = lw_cave_neighbours(world),
      .state = state,
      .cells = state->cells,
      .awake = lw_cave_awake(world, state),
      .dice = dice,
      .watcher = watcher,
      .input = input,
      .at = -1,
      .report.work = state->work,
  };
  if (input >= LW_BD_SUICIDE)
    commit_suicide(&scan);
  for (unsigned cell = world->first_scanned, end = world->end_scanned; cell < end;) {
    uint64_t ahead = scan.awake[cell / 64] >> cell % 64;
    if (!ahead) {
      cell = (cell / 64 + 1) * 64;
      continue;
    }
    cell += __builtin_ctzll(ahead);
    if (cell >= end)
      break;
    scan.awake[cell / 64] &= ~((uint64_t)1 << cell % 64);
    scan.at = (int)cell++;
    handle(&scan);
  }
  finish(&scan);
  return scan.report;
}

void lw_cave_wake_all(const LwCaveWorld *world, LwCaveState *state) {
  Scan scan = {.awake = lw_cave_awake(world, state)};
  state->work = 0;
  for (int cell = world->first_scanned; cell < world->end_scanned; cell++) {
    wake_if(&scan, cell, true);
    state->work += work_of[state->cells[cell]];
  }
}
