/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Walking distances, for the heuristic. The stage's map becomes a graph whose nodes are spots (a
 * cell and a setting of the gates) and whose links are steps, falls, and digs through one floor.
 * The distances from a spot are found by a breadth-first search when they are first asked for,
 * and kept. Enemies and chains of digs are left out, so the distances are only estimates. */
#include "engine/games/pyrunner/survive/distance-table.h"

#include <string.h>

#define DIG_TICKS 3 /* dig, step over the hole, drop in */
#define HEAD_TICKS 12
#define THICK_FLOOR_TICKS 12
#define MOST_LINKS (LW_PY_N_DIRECTIONS + 2)

typedef struct {
  guint16 to;
  guint16 ticks;
} Link;

struct LwPyDistanceTable {
  gboolean has_gates;
  guint8 n_links[LW_PY_SPOTS];
  Link links[LW_PY_SPOTS][MOST_LINKS];
  guint16 *distances[LW_PY_SPOTS];
};

int lw_py_distance_table_spot(const LwPyDistanceTable *table, int cell, gboolean switch_thrown) {
  return cell + (switch_thrown && table->has_gates ? LW_PY_CELLS : 0);
}

/* Returns the tile at @cell without gold, enemies or holes, and with the switch @thrown or not. */
static int lasting_tile(const LwPyWorld *world, const LwPyState *state, int cell, gboolean thrown) {
  int tile = state->waiting[cell] ? world->things[cell].kind : state->tiles[cell];
  if (lw_py_is_gate(tile) && thrown != state->switch_thrown)
    return LW_LEV_GATE_LEFT + LW_LEV_GATE_RIGHT - tile;
  if (tile == LW_LEV_GOLD || tile == LW_LEV_ENEMY || tile == LW_LEV_REGEN)
    return LW_LEV_EMPTY;
  return tile == LW_PY_HOLE ? LW_LEV_BRICK : tile;
}

/* Adds the links that lead from @cell. Diggable floor has links too: the ways out of a hole that
 * is dug there. */
static void link_cell(LwPyDistanceTable *table, const LwPyWorld *world, const guint8 *tiles,
                      int cell, gboolean thrown) {
  int spot = lw_py_distance_table_spot(table, cell, thrown);
  int tile = tiles[cell];
  gboolean held = lw_py_tiles_hold(tile, tiles[world->next[cell][LW_PY_DOWN]]);

  for (int direction = 0; direction < LW_PY_N_DIRECTIONS; direction++) {
    int to = world->next[cell][direction];
    gboolean sideways = direction <= LW_PY_RIGHT;
    gboolean able = held || direction == LW_PY_DOWN || (tile == LW_LEV_POLE && sideways);
    if (able && tiles[to] != LW_LEV_SPIKES && lw_py_tiles_allow(tile, tiles[to], direction))
      table->links[spot][table->n_links[spot]++] =
          (Link){lw_py_distance_table_spot(table, to, thrown != (tiles[to] == LW_LEV_SWITCH)), 1};

    int hole = world->next[to][LW_PY_DOWN];
    if (held && sideways && world->dig_limit > 0 && tiles[to] == LW_LEV_EMPTY &&
        tiles[hole] == LW_LEV_BRICK && lw_py_tiles_allow(tile, tiles[to], direction))
      table->links[spot][table->n_links[spot]++] =
          (Link){lw_py_distance_table_spot(table, hole, thrown), DIG_TICKS};
  }
}

/* Adds the links from @cell that take an enemy to stand on, or a shaft through a thick floor. */
static void link_cell_with_help(LwPyDistanceTable *table, const LwPyWorld *world,
                                const guint8 *tiles, int cell, gboolean thrown,
                                const LwPyCells *heads) {
  int spot = lw_py_distance_table_spot(table, cell, thrown);
  int below = world->next[cell][LW_PY_DOWN];
  if (tiles[cell] == LW_LEV_BRICK && tiles[below] == LW_LEV_BRICK)
    table->links[spot][table->n_links[spot]++] =
        (Link){lw_py_distance_table_spot(table, below, thrown), THICK_FLOOR_TICKS};

  if (lw_py_tiles_hold(tiles[cell], tiles[below]) || tiles[cell] == LW_LEV_POLE ||
      !lw_py_cells_have(heads, below))
    return;
  for (int side = LW_PY_LEFT; side <= LW_PY_RIGHT; side++) {
    int to = world->next[cell][side];
    int hole = world->next[to][LW_PY_DOWN];
    if (tiles[to] == LW_LEV_SPIKES || !lw_py_tiles_allow(tiles[cell], tiles[to], side))
      continue;
    table->links[spot][table->n_links[spot]++] = (Link){
        lw_py_distance_table_spot(table, to, thrown != (tiles[to] == LW_LEV_SWITCH)), HEAD_TICKS};
    if (tiles[to] == LW_LEV_EMPTY && tiles[hole] == LW_LEV_BRICK)
      table->links[spot][table->n_links[spot]++] =
          (Link){lw_py_distance_table_spot(table, hole, thrown), HEAD_TICKS + DIG_TICKS};
  }
}

LwPyDistanceTable *lw_py_distance_table_new(const LwPyWorld *world, const LwPyState *state) {
  return lw_py_distance_table_new_with_help(world, state, NULL);
}

LwPyDistanceTable *lw_py_distance_table_new_with_help(const LwPyWorld *world,
                                                      const LwPyState *state,
                                                      const LwPyCells *heads) {
  LwPyDistanceTable *table = g_new0(LwPyDistanceTable, 1);
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    table->has_gates |= lw_py_is_gate(world->things[cell].kind);

  for (int thrown = FALSE; thrown <= table->has_gates; thrown++) {
    guint8 tiles[LW_PY_CELLS + 1] = {[LW_PY_OUTSIDE] = LW_LEV_STONE};
    for (int cell = 0; cell < LW_PY_CELLS; cell++)
      tiles[cell] = lasting_tile(world, state, cell, thrown);
    for (int cell = 0; cell < LW_PY_CELLS; cell++)
      link_cell(table, world, tiles, cell, thrown);
    for (int cell = 0; cell < LW_PY_CELLS && heads; cell++)
      link_cell_with_help(table, world, tiles, cell, thrown, heads);
  }
  return table;
}

void lw_py_distance_table_free(LwPyDistanceTable *table) {
  for (int spot = 0; spot < LW_PY_SPOTS; spot++)
    g_free(table->distances[spot]);
  g_free(table);
}

/* Returns the distances from @start, found breadth first. A spot that a dig reached first is
 * queued again if a walk turns out shorter. */
static guint16 *measure_from(const LwPyDistanceTable *table, int start) {
  guint16 *distances = g_new(guint16, LW_PY_SPOTS);
  memset(distances, G_MAXUINT8, LW_PY_SPOTS * sizeof *distances);
  guint16 queue[LW_PY_SPOTS] = {start};
  guint8 queued[LW_PY_SPOTS] = {0};
  distances[start] = 0;

  for (guint head = 0, tail = 1; head < tail; head++) {
    int spot = queue[head % LW_PY_SPOTS];
    queued[spot] = FALSE;
    for (int i = 0; i < table->n_links[spot]; i++) {
      Link link = table->links[spot][i];
      if (distances[spot] + link.ticks >= distances[link.to])
        continue;

      distances[link.to] = distances[spot] + link.ticks;
      if (!queued[link.to])
        queue[tail++ % LW_PY_SPOTS] = link.to;
      queued[link.to] = TRUE;
    }
  }
  return distances;
}

const guint16 *lw_py_distance_table_from(LwPyDistanceTable *table, int spot) {
  if (!table->distances[spot])
    table->distances[spot] = measure_from(table, spot);
  return table->distances[spot];
}
