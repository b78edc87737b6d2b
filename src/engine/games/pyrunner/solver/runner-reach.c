/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A flood fill of the cells that the runner might get to. The map of each stage is held as bit
 * sets, one word a row, so that a whole row is walked, dug and climbed from in a few operations.
 * A row that gains cells or holes is marked to be looked at again, and the fill ends when no row
 * is marked.
 *
 * The fill ignores time and order, and only ever adds: floor that could be dug stays open and
 * can still be stood on, and a switch in reach opens every gate both ways. So it includes every
 * cell that a real game without enemies can visit, and usually more. */
#include "engine/games/pyrunner/solver/runner-reach.h"

#include "engine/games/pyrunner/solver/mechanic-list.h"

#define OUTSIDE_ROW LW_LEV_HEIGHT
#define ALL_ROWS ((1U << LW_LEV_HEIGHT) - 1)

static int next_row(const LwPyWorld *world, int y, LwPyDirection direction) {
  return world->next[y * LW_LEV_WIDTH][direction] / LW_LEV_WIDTH;
}

static void lay_terrain(const LwPyWorld *world, int stage, LwPyTerrain *terrain) {
  LwPyCells kinds[LW_LEV_N_KINDS] = {0};
  gboolean is_last = stage == world->stages;

  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = world->things[cell];
    int after = lw_lev_appears_after(thing);
    int kind = thing.kind;
    gboolean is_present = kind == LW_LEV_GOLD ? after == stage : after <= stage;
    if (thing.variant == LW_LEV_FALSE || !is_present)
      kind = LW_LEV_EMPTY;
    if (lw_py_is_gate(kind) && world->flip_gates && is_last && after < stage)
      kind = LW_LEV_GATE_LEFT + LW_LEV_GATE_RIGHT - kind;
    lw_py_cells_add(&kinds[kind], cell);
  }

  *terrain = (LwPyTerrain){.bricks = kinds[LW_LEV_BRICK],
                           .ladders = kinds[LW_LEV_LADDER],
                           .bars = kinds[LW_LEV_BAR],
                           .poles = kinds[LW_LEV_POLE],
                           .spikes = kinds[LW_LEV_SPIKES],
                           .switches = kinds[LW_LEV_SWITCH],
                           .left_gates = kinds[LW_LEV_GATE_LEFT],
                           .gold = kinds[LW_LEV_GOLD]};

  terrain->solid.rows[OUTSIDE_ROW] = LW_PY_WHOLE_ROW;
  for (int y = 0; y < LW_LEV_HEIGHT; y++) {
    terrain->solid.rows[y] = kinds[LW_LEV_BRICK].rows[y] | kinds[LW_LEV_STONE].rows[y];
    terrain->gates.rows[y] = kinds[LW_LEV_GATE_LEFT].rows[y] | kinds[LW_LEV_GATE_RIGHT].rows[y];
    terrain->blank.rows[y] = kinds[LW_LEV_EMPTY].rows[y] | kinds[LW_LEV_GOLD].rows[y] |
                             kinds[LW_LEV_ENEMY].rows[y] | kinds[LW_LEV_REGEN].rows[y];
  }

  for (int y = 0; y < LW_LEV_HEIGHT; y++) {
    int below = next_row(world, y, LW_PY_DOWN);
    terrain->held.rows[y] = terrain->ladders.rows[y] | terrain->bars.rows[y] |
                            terrain->solid.rows[below] | terrain->gates.rows[below] |
                            terrain->ladders.rows[below];
  }

  if (is_last)
    terrain->exits = kinds[LW_LEV_EXIT];
  if (is_last && world->exit_at_top)
    terrain->exits.rows[0] = LW_PY_WHOLE_ROW;
}

/* Makes the cells that the runner may not enter as deadly as spikes. */
static void forbid_cells(const LwPyReach *reach, LwPyTerrain *terrain) {
  const LwPyCells *const cells_of[] = {
      [LW_PY_USES_LADDER] = &terrain->ladders,  [LW_PY_USES_BAR] = &terrain->bars,
      [LW_PY_USES_POLE] = &terrain->poles,      [LW_PY_USES_GATE] = &terrain->gates,
      [LW_PY_USES_SWITCH] = &terrain->switches,
  };
  for (gsize mechanic = 0; mechanic < G_N_ELEMENTS(cells_of); mechanic++)
    if (cells_of[mechanic] && (reach->without & LW_MECHANIC_BIT(mechanic)))
      lw_py_cells_add_all(&terrain->spikes, cells_of[mechanic]);
  lw_py_cells_add_all(&terrain->spikes, &reach->avoided);
}

int lw_py_reach_dig_limit(const LwPyReach *reach) {
  return reach->without & LW_MECHANIC_BIT(LW_PY_USES_DIG) ? 0 : reach->world->dig_limit;
}

static gboolean may_cross_edges(const LwPyReach *reach) {
  return !(reach->without & LW_MECHANIC_BIT(LW_PY_USES_WRAP));
}

gboolean lw_py_reach_bars_edge(const LwPyReach *reach, int from, int to) {
  return !may_cross_edges(reach) && lw_point_distance(lw_py_point(from), lw_py_point(to)) > 1;
}

/* Moves each cell of @row one column left. @wrap is 1 if the sides are joined, and else 0. */
static guint64 to_the_left(guint64 row, guint64 wrap) {
  return row >> 1 | (row & wrap) << (LW_LEV_WIDTH - 1);
}

static guint64 to_the_right(guint64 row, guint64 wrap) {
  return (row << 1 & LW_PY_WHOLE_ROW) | (row >> (LW_LEV_WIDTH - 1) & wrap);
}

static guint64 enterable(const LwPyTerrain *terrain, const LwPySpread *spread, int y) {
  return (~terrain->solid.rows[y] | spread->holes.rows[y]) & ~terrain->spikes.rows[y];
}

/* Adds those of @cells in row @y that can be entered from above or below. Returns a mask of rows
 * to look at again, which has bit @y if any cell was new. */
static guint enter_row(const LwPyTerrain *terrain, LwPySpread *spread, int y, guint64 cells) {
  cells &= enterable(terrain, spread, y) & ~terrain->gates.rows[y] & ~spread->cells.rows[y];
  spread->cells.rows[y] |= cells;
  return (guint)(cells != 0) << y;
}

/* Walks, digs and climbs from row @y. The result has a bit for each row to look at again. */
static guint spread_row(const LwPyReach *reach, const LwPyTerrain *terrain,
                        const LwPyCells *left_gates, LwPySpread *spread, int y) {
  const LwPyWorld *world = reach->world;
  gboolean crosses = may_cross_edges(reach);
  guint64 wrap = world->next[0][LW_PY_LEFT] != LW_PY_OUTSIDE;
  guint64 one_way = spread->gates_turn ? 0 : terrain->gates.rows[y];
  guint64 leftward = ~(one_way & ~left_gates->rows[y]);
  guint64 rightward = ~(one_way & left_gates->rows[y]);

  /* The runner walks both ways along the row until no cell is added. */
  guint64 footing = terrain->held.rows[y] | terrain->poles.rows[y];
  guint64 open = enterable(terrain, spread, y);
  guint64 here = spread->cells.rows[y];
  for (guint64 before = 0; here != before;) {
    before = here;
    here |= open & ((to_the_left(here & footing & leftward, wrap & crosses) & leftward) |
                    (to_the_right(here & footing & rightward, wrap & crosses) & rightward));
  }
  spread->cells.rows[y] = here;

  /* He digs wherever he can stand beside a brick. */
  guint stale = 0;
  int below = next_row(world, y, LW_PY_DOWN);
  guint64 standing = lw_py_reach_dig_limit(reach) > 0 ? here & terrain->held.rows[y] : 0;

  /* Digging under a hole takes two that are open at once. */
  guint64 clear = terrain->blank.rows[y] | (world->dig_limit > 1 ? spread->holes.rows[y] : 0);
  guint64 dug = (to_the_left(standing, wrap) | to_the_right(standing, wrap)) & clear &
                terrain->bricks.rows[below] & ~spread->holes.rows[below];
  if (spread->cautious) {
    dug &= ~reach->avoided.rows[below];
    stale = (guint)((dug & ~spread->cells.rows[below]) != 0) << below;
    spread->cells.rows[below] |= dug;
  } else if (dug) {
    spread->holes.rows[below] |= dug;
    stale = 1U << below | 1U << next_row(world, below, LW_PY_DOWN);
  }

  if (!spread->gates_turn && (here & terrain->switches.rows[y])) {
    spread->gates_turn = TRUE;
    stale = ALL_ROWS;
  }

  int above = next_row(world, y, LW_PY_UP);
  if (crosses || below > y)
    stale |= enter_row(terrain, spread, below, here);
  if (crosses || above < y)
    stale |= enter_row(terrain, spread, above, here & terrain->ladders.rows[y]);
  return stale;
}

void lw_py_spread(const LwPyReach *reach, int stage, const LwPyCells *left_gates,
                  LwPySpread *spread) {
  const LwPyTerrain *terrain = &reach->terrain[stage];
  for (guint stale = ALL_ROWS; stale; stale &= ALL_ROWS) {
    int y = __builtin_ctz(stale);
    stale &= stale - 1;
    if (spread->cells.rows[y])
      stale |=
          spread_row(reach, terrain, left_gates ? left_gates : &terrain->left_gates, spread, y);
  }
}

static void spread_from_start(LwPyReach *reach) {
  const LwPyWorld *world = reach->world;
  LwPySpread spread = {0};
  lw_py_cells_add(&spread.cells, world->start);
  for (int stage = world->stages_skipped; stage <= world->stages; stage++) {
    const LwPyCells *gold = &reach->terrain[stage].gold;
    /* A stage without gold is over before he can move. */
    if (stage == world->stages || lw_py_cells_any(gold))
      lw_py_spread(reach, stage, NULL, &spread);

    reach->from_start[stage] = spread;
    if (lw_py_cells_meet(&spread.cells, gold))
      spread.cells = lw_py_cells_in_both(&spread.cells, gold);
  }
}

LwPyReach *lw_py_reach_new(const LwPyWorld *world) {
  return lw_py_reach_new_restricted(world, &(LwRestrictions){0});
}

LwPyReach *lw_py_reach_new_restricted(const LwPyWorld *world, const LwRestrictions *restrictions) {
  LwPyReach *reach = g_new0(LwPyReach, 1);
  reach->world = world;
  reach->without = restrictions->without;
  for (guint i = 0; i < restrictions->n_avoid; i++) {
    LwPoint cell = restrictions->avoid[i];
    if (lw_rect_contains((LwRect){0, 0, LW_LEV_WIDTH, LW_LEV_HEIGHT}, cell))
      lw_py_cells_add(&reach->avoided, cell.y * LW_LEV_WIDTH + cell.x);
  }

  for (int stage = 0; stage <= world->stages; stage++) {
    lay_terrain(world, stage, &reach->terrain[stage]);
    forbid_cells(reach, &reach->terrain[stage]);
  }
  spread_from_start(reach);
  return reach;
}

void lw_py_reach_narrow(LwPyReach *reach, const LwPyCells *cells) {
  for (int stage = 0; stage <= reach->world->stages; stage++)
    for (int y = 0; y < LW_LEV_HEIGHT; y++)
      reach->terrain[stage].spikes.rows[y] |= ~cells[stage].rows[y] & LW_PY_WHOLE_ROW;
  spread_from_start(reach);
}

LwPySpread lw_py_spread_at(const LwPyReach *reach, int stage, int cell) {
  LwPySpread spread = {.holes = reach->from_start[stage].holes,
                       .gates_turn = reach->from_start[stage].gates_turn};
  lw_py_cells_add(&spread.cells, cell);
  return spread;
}

LwPyCells lw_py_reach_from(const LwPyReach *reach, int stage, int cell) {
  LwPySpread spread = lw_py_spread_at(reach, stage, cell);
  lw_py_spread(reach, stage, NULL, &spread);
  return spread.cells;
}

static gboolean gate_allows(const LwPyReach *reach, int stage, int cell, LwPyDirection direction) {
  const LwPyTerrain *terrain = &reach->terrain[stage];
  if (!lw_py_cells_have(&terrain->gates, cell))
    return TRUE;
  gboolean points_left = lw_py_cells_have(&terrain->left_gates, cell);
  return direction <= LW_PY_RIGHT &&
         (reach->from_start[stage].gates_turn || points_left == (direction == LW_PY_LEFT));
}

gboolean lw_py_reach_may_step(const LwPyReach *reach, int stage, int cell,
                              LwPyDirection direction) {
  const LwPyTerrain *terrain = &reach->terrain[stage];
  const LwPyCells *cells = &reach->from_start[stage].cells;
  int to = reach->world->next[cell][direction];
  if (!lw_py_cells_have(cells, cell) || !lw_py_cells_have(cells, to) ||
      !gate_allows(reach, stage, to, direction))
    return FALSE;

  if (direction == LW_PY_DOWN)
    return TRUE;
  if (direction == LW_PY_UP)
    return lw_py_cells_have(&terrain->ladders, cell);
  return gate_allows(reach, stage, cell, direction) &&
         (lw_py_cells_have(&terrain->held, cell) || lw_py_cells_have(&terrain->poles, cell));
}

gboolean lw_py_reach_can_exit(const LwPyReach *reach, int stage, int cell, LwPyFloor floor) {
  LwPySpread spread = lw_py_spread_at(reach, stage, cell);
  if (floor == LW_PY_FLOOR_INTACT)
    spread.holes = (LwPyCells){0};
  return lw_py_spread_gets_out(reach, stage, &spread);
}

gboolean lw_py_spread_gets_out(const LwPyReach *reach, int stage, LwPySpread *spread) {
  for (; stage < reach->world->stages; stage++) {
    const LwPyCells *gold = &reach->terrain[stage].gold;
    if (!lw_py_cells_any(gold))
      continue;
    lw_py_spread(reach, stage, NULL, spread);
    spread->cells = lw_py_cells_in_both(&spread->cells, gold);
  }

  lw_py_spread(reach, stage, NULL, spread);
  return lw_py_cells_meet(&spread->cells, &reach->terrain[stage].exits);
}
