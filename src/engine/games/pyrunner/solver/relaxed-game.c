/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Explores the whole of the relaxed game that relaxed-game.h describes. A "place" is the
 * runner's cell, the stage, the setting of the gates and the tracked gold that he has. An
 * "arrival" is a place together with the longest that each hole may stay open. Arrivals are
 * queued and expanded until none changes any more.
 *
 * Since holes close at will in this game, more open holes are never worse. Two arrivals at one
 * place may therefore be merged into one that has the holes of both, and no win is lost. That is
 * what keeps the exploration small. They are kept apart only while they differ in the runner's
 * row or the one below, which is what makes a shaft narrower at each level. */
#include "engine/games/pyrunner/solver/relaxed-game.h"

#include <string.h>

#define MOST_ARRIVALS_A_CELL 12
#define NODES_A_MOVE 1

typedef struct {
  guint8 ticks_left[LW_PY_CELLS + LW_LEV_WIDTH]; /* at most; 0 if closed. With the row outside. */
} Holes;

typedef union {
  struct {
    guint32 cell : 12;
    guint32 stage : 4;
    guint32 turned : 8; /* bit N if the gates that appeared after N stages are reversed */
    guint32 taken : 8;  /* a bit for each tracked piece */
  };
  guint32 key;
} Place;

typedef struct Arrival {
  struct Arrival *next; /* at the same place */
  struct Arrival *next_queued;
  gboolean queued;
  Place place;
  guint64 near[2]; /* the holes in his row, and in the one below */
  Holes holes;
} Arrival;

typedef struct {
  const LwPyReach *reach;
  const LwPyWorld *world;
  const LwPyFinishers *finishers;
  LwPyRelaxedGame *relaxed;
  guint8 bit_of[LW_PY_CELLS];
  guint due[LW_PY_MAX_STAGES + 1]; /* the tracked gold of a stage and those before */
  GHashTable *arrivals;            /* the first at each place */
  GPtrArray *owned;
  Arrival *first_queued;
  Arrival *last_queued;
  guint nodes;
} Explorer;

/* Returns a bit for each open hole in the row of @cell. */
static guint64 open_in_row(const Holes *holes, int cell) {
  const guint8 *row = &holes->ticks_left[cell - cell % LW_LEV_WIDTH];
  guint64 open = 0;
  for (int x = 0; x < LW_LEV_WIDTH; x += (int)sizeof open) {
    /* Sets the top bit of each byte that is not 0, and gathers those bits. */
    guint64 bytes;
    memcpy(&bytes, row + x, sizeof bytes);
    bytes = (bytes + 0x7f7f7f7f7f7f7f7fU) & 0x8080808080808080U;
    open |= (bytes * 0x0002040810204081U) >> 56 << x;
  }
  return open;
}

/* Keeps each hole of @holes open for as long as it is in @more. Returns whether any gained time. */
static gboolean merge(Holes *restrict holes, const Holes *restrict more) {
  guint8 gained = 0;
  for (gsize cell = 0; cell < LW_PY_CELLS; cell++) {
    guint8 longer = MAX(holes->ticks_left[cell], more->ticks_left[cell]);
    gained |= longer ^ holes->ticks_left[cell];
    holes->ticks_left[cell] = longer;
  }
  return gained != 0;
}

/* Whether @near has every hole that @other has. */
static gboolean covers(const guint64 *near, const guint64 *other) {
  return !(other[0] & ~near[0]) && !(other[1] & ~near[1]);
}

/* Returns the arrival to merge with one that has these holes @near it, or NULL to keep it apart. */
static Arrival *find_match(Arrival *first, const guint64 *near) {
  Arrival *covered = NULL;
  Arrival *last = NULL;
  int count = 0;
  for (Arrival *arrival = first; arrival; last = arrival, arrival = arrival->next, count++) {
    if (covers(arrival->near, near))
      return arrival;
    if (covers(near, arrival->near))
      covered = arrival;
  }
  return covered || count < MOST_ARRIVALS_A_CELL ? covered : last;
}

/* Records that the runner can be at @place with @holes, and queues the arrival if that is news. */
static void arrive(Explorer *explorer, Place place, const Holes *holes) {
  guint64 near[2] = {open_in_row(holes, place.cell),
                     open_in_row(holes, explorer->world->next[place.cell][LW_PY_DOWN])};
  Arrival *first = g_hash_table_lookup(explorer->arrivals, GUINT_TO_POINTER(place.key));
  Arrival *arrival = find_match(first, near);
  explorer->nodes += NODES_A_MOVE;
  if (arrival && !merge(&arrival->holes, holes))
    return;

  if (!arrival) {
    arrival = g_new(Arrival, 1);
    *arrival = (Arrival){.next = first, .place = place, .holes = *holes};
    g_ptr_array_add(explorer->owned, arrival);
    g_hash_table_insert(explorer->arrivals, GUINT_TO_POINTER(place.key), arrival);
    if (place.taken == explorer->due[place.stage])
      lw_py_cells_add(&explorer->relaxed->cells[place.stage], place.cell);
  }
  arrival->near[0] |= near[0];
  arrival->near[1] |= near[1];

  if (arrival->queued)
    return;
  arrival->queued = TRUE;
  arrival->next_queued = NULL;
  if (explorer->first_queued)
    explorer->last_queued->next_queued = arrival;
  else
    explorer->first_queued = arrival;
  explorer->last_queued = arrival;
}

/* Returns the bits of Place.turned for the gates that have appeared by @stage. */
static guint gates_up_to(guint stage) {
  return (2U << stage) - 1;
}

static Place end_stage(const Explorer *explorer, Place place) {
  const LwPyWorld *world = explorer->world;
  do
    place.stage++;
  while (place.stage < world->stages &&
         !lw_py_cells_any(&explorer->reach->terrain[place.stage].gold));
  if (world->flip_gates && place.stage == world->stages)
    place.turned ^= gates_up_to(place.stage - 1);
  return place;
}

static gboolean gate_allows(const Explorer *explorer, Place place, int cell,
                            LwPyDirection direction) {
  if (!lw_py_cells_have(&explorer->reach->terrain[place.stage].gates, cell))
    return TRUE;
  LwLevThing gate = explorer->world->things[cell];
  gboolean turned = place.turned >> lw_lev_appears_after(gate) & 1;
  return direction == ((gate.kind == LW_LEV_GATE_LEFT) != turned ? LW_PY_LEFT : LW_PY_RIGHT);
}

/* Moves the runner one cell, if he can. @holes are those before the move, and @aged the same a
 * tick later. */
static void move(Explorer *explorer, Place place, LwPyDirection direction, const Holes *holes,
                 const Holes *aged) {
  const LwPyTerrain *terrain = &explorer->reach->terrain[place.stage];
  int cell = explorer->world->next[place.cell][direction];
  gboolean is_closed = lw_py_cells_have(&terrain->solid, cell) && !holes->ticks_left[cell];
  if (is_closed || lw_py_cells_have(&terrain->spikes, cell) ||
      lw_py_reach_bars_edge(explorer->reach, place.cell, cell))
    return;

  gboolean may_leave =
      direction == LW_PY_DOWN || gate_allows(explorer, place, place.cell, direction);
  if (!may_leave || !gate_allows(explorer, place, cell, direction))
    return;
  place.cell = cell;
  if (lw_py_cells_have(&terrain->switches, cell))
    place.turned ^= gates_up_to(place.stage);

  if (place.stage < explorer->world->stages && lw_py_cells_have(&terrain->gold, cell) &&
      !(place.taken & explorer->bit_of[cell])) {
    place.taken |= explorer->bit_of[cell];
    if (place.taken == explorer->due[place.stage] &&
        lw_py_cells_have(&explorer->finishers->gold[place.stage], cell))
      arrive(explorer, end_stage(explorer, place), aged);
  }
  arrive(explorer, place, aged);
}

static void dig(const Explorer *explorer, Place place, LwPyDirection side, Holes *holes,
                Holes *aged) {
  const LwPyTerrain *terrain = &explorer->reach->terrain[place.stage];
  int beside = explorer->world->next[place.cell][side];
  int hole = explorer->world->next[beside][LW_PY_DOWN];
  gboolean under_hole = holes->ticks_left[beside] > 0;
  int open_already = under_hole + lw_py_cells_have(&terrain->solid, place.cell);
  if (open_already < lw_py_reach_dig_limit(explorer->reach) &&
      lw_py_cells_have(&terrain->bricks, hole) &&
      (under_hole || lw_py_cells_have(&terrain->blank, beside))) {
    holes->ticks_left[hole] = LW_PY_HOLE_TICKS;
    aged->ticks_left[hole] = LW_PY_HOLE_TICKS - 1;
  }
}

/* Makes every move that follows from @arrival. Digging takes no time, so both sides are dug
 * first. */
static void go_on(Explorer *explorer, const Arrival *arrival) {
  Place place = arrival->place;
  const LwPyTerrain *terrain = &explorer->reach->terrain[place.stage];
  Holes holes = arrival->holes;
  Holes aged;
  for (gsize cell = 0; cell < sizeof holes; cell++)
    aged.ticks_left[cell] = holes.ticks_left[cell] - (holes.ticks_left[cell] > 0);

  int below = explorer->world->next[place.cell][LW_PY_DOWN];
  gboolean on_ladder = lw_py_cells_have(&terrain->ladders, place.cell);
  gboolean is_held = lw_py_cells_have(&terrain->held, place.cell);
  gboolean needs_floor =
      holes.ticks_left[below] > 0 && !on_ladder && !lw_py_cells_have(&terrain->bars, place.cell);
  if (!is_held || needs_floor) {
    move(explorer, place, LW_PY_DOWN, &holes, &aged);
    for (int side = LW_PY_LEFT; side <= LW_PY_RIGHT; side++)
      if (lw_py_cells_have(&terrain->poles, place.cell))
        move(explorer, place, side, &holes, &aged);
    holes.ticks_left[below] = aged.ticks_left[below] = 0;
  }

  if (!is_held)
    return;
  dig(explorer, place, LW_PY_LEFT, &holes, &aged);
  dig(explorer, place, LW_PY_RIGHT, &holes, &aged);
  for (int direction = 0; direction < LW_PY_N_DIRECTIONS; direction++)
    if (direction != LW_PY_UP || on_ladder)
      move(explorer, place, direction, &holes, &aged);
}

gboolean lw_py_explore_relaxed_game(LwPySearch *search, LwPyRelaxedGame *relaxed) {
  const LwPyWorld *world = search->reach->world;
  g_autoptr(GHashTable) arrivals = g_hash_table_new(NULL, NULL);
  g_autoptr(GPtrArray) owned = g_ptr_array_new_with_free_func(g_free);
  Explorer explorer = {search->reach,        world,         &search->finishers, relaxed,
                       .arrivals = arrivals, .owned = owned};
  *relaxed = (LwPyRelaxedGame){.tracked = relaxed->tracked};

  guint bit = 1;
  LW_PY_FOR_CELLS(cell, &relaxed->tracked) {
    explorer.bit_of[cell] = bit;
    for (int stage = lw_lev_appears_after(world->things[cell]); stage <= world->stages; stage++)
      explorer.due[stage] |= bit;
    bit <<= 1;
  }

  Place start = {.cell = world->start};
  if (world->stages > 0 && !lw_py_cells_any(&search->reach->terrain[0].gold))
    start = end_stage(&explorer, start);
  arrive(&explorer, start, &(Holes){0});

  while (explorer.first_queued) {
    if (!lw_py_search_spend(search, explorer.nodes) ||
        owned->len * sizeof(Arrival) > LW_PY_SEARCH_BYTES)
      return FALSE;

    Arrival *arrival = explorer.first_queued;
    explorer.first_queued = arrival->next_queued;
    arrival->queued = FALSE;
    explorer.nodes = 0;
    go_on(&explorer, arrival);
  }

  relaxed->wins = lw_py_cells_meet(&relaxed->cells[world->stages],
                                   &search->reach->terrain[world->stages].exits);
  return TRUE;
}
