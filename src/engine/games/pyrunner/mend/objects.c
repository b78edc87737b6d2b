/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/mend/objects.h"

#include "engine/games/pyrunner/mend/terrain.h"
#include "engine/games/pyrunner/mend/tour.h"

#define MISSED_PRICE (2 * LW_CELL_PRICE)
#define NODES_A_TOUR 40

static gboolean is_free_ground(const LwProposalRequest *request, const LwPySketch *sketch,
                               int stage, int cell) {
  gboolean was_empty = lw_py_thing_at(request->site->level, cell).kind == LW_LEV_EMPTY;
  return was_empty && sketch->things[cell].kind == LW_LEV_EMPTY && cell != sketch->world->start &&
         lw_py_sketch_holds(sketch, stage, cell) &&
         lw_site_allows(request->site, lw_py_change_to(request->site, cell, LW_PY_NOTHING));
}

/* Proposes each place from which the tour misses fewer than @n_missed targets. */
static void propose_starts(const LwProposalRequest *request, LwPyWorld *world, LwPySketch *sketch,
                           int n_missed) {
  const LwMendSite *site = request->site;
  int old_start = world->start;
  for (int cell = 0; cell < LW_PY_CELLS && lw_budget_spend(request->budget, NODES_A_TOUR); cell++) {
    if (!is_free_ground(request, sketch, 0, cell))
      continue;

    LwPyTour tour;
    world->start = cell;
    lw_py_plan_tour(sketch, LW_PY_CAREFUL, &tour);
    world->start = old_start;
    if (tour.n_missed >= n_missed)
      continue;

    GArray *changes = lw_changes_new();
    lw_changes_put(changes, lw_py_change_to(site, cell, lw_py_real_thing(LW_LEV_PLAYER)));
    if (old_start != LW_PY_OUTSIDE)
      lw_changes_put(changes, lw_py_change_to(site, old_start, LW_PY_NOTHING));
    lw_propose(request, (LwProposal){changes, .remaining = tour.n_missed * MISSED_PRICE});
  }
}

/* An exit belongs at the end of a way, so the further from the start the better. */
static void propose_exits(const LwProposalRequest *request, const LwPySketch *sketch,
                          const LwPyTour *tour) {
  int stage = sketch->world->stages;
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    if (!tour->districts[lw_py_spot(stage, cell)] || !is_free_ground(request, sketch, stage, cell))
      continue;

    int distance = lw_point_distance(lw_py_point(cell), lw_py_point(sketch->world->start));
    lw_propose_one(request, lw_py_change_to(request->site, cell, lw_py_real_thing(LW_LEV_EXIT)),
                   (tour->n_missed - 1) * MISSED_PRICE + LW_LEV_WIDTH + LW_LEV_HEIGHT - distance);
  }
}

/* Returns the free cell of the tour that is nearest to the gold at @spot, or LW_PY_OUTSIDE. */
static int find_new_place(const LwProposalRequest *request, const LwPySketch *sketch,
                          const LwPyTour *tour, int spot) {
  int stage = spot / LW_PY_CELLS;
  int nearest = LW_PY_OUTSIDE;
  int least = G_MAXINT;
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    int distance = lw_point_distance(lw_py_point(cell), lw_py_point(spot % LW_PY_CELLS));
    if (distance < least && lw_py_tour_passes(tour, lw_py_spot(stage, cell)) &&
        is_free_ground(request, sketch, stage, cell)) {
      least = distance;
      nearest = cell;
    }
  }
  return nearest;
}

/* Proposes to take away all the gold that @tour misses, or to move it if there is only one. */
static void propose_gold(const LwProposalRequest *request, const LwPySketch *sketch,
                         const LwPyTour *tour) {
  g_autoptr(GArray) targets = lw_py_list_targets(sketch);
  GArray *changes = lw_changes_new();
  int last = -1;
  for (guint i = 0; i + 1 < targets->len; i++) {
    int spot = g_array_index(targets, int, i);
    if (lw_py_tour_passes(tour, spot))
      continue;
    lw_changes_put(changes, lw_py_change_to(request->site, spot % LW_PY_CELLS, LW_PY_NOTHING));
    last = spot;
  }

  int remaining = (tour->n_missed - (int)changes->len) * MISSED_PRICE;
  int place = changes->len == 1 ? find_new_place(request, sketch, tour, last) : LW_PY_OUTSIDE;
  if (place != LW_PY_OUTSIDE) {
    GArray *move = g_array_copy(changes);
    lw_changes_put(move, lw_py_change_to(request->site, place, sketch->things[last % LW_PY_CELLS]));
    lw_propose(request, (LwProposal){move, .remaining = remaining});
  }
  lw_propose(request, (LwProposal){changes, .remaining = remaining});
}

/* Proposes to take away each piece that the solver blames. */
static void propose_blamed_gold(const LwProposalRequest *request, const LwPySketch *sketch) {
  const GArray *cells = request->failure->cells;
  for (guint i = 0; i < cells->len; i++) {
    LwPoint point = g_array_index(cells, LwPoint, i);
    int cell = point.y * LW_LEV_WIDTH + point.x;
    if (sketch->things[cell].kind == LW_LEV_GOLD)
      lw_propose_one(request, lw_py_change_to(request->site, cell, LW_PY_NOTHING),
                     (int)cells->len * MISSED_PRICE);
  }
}

void lw_py_propose_objects(const LwProposalRequest *request, LwPyWorld *world) {
  g_autofree LwPySketch *sketch = lw_py_sketch_new(world);
  if (world->start == LW_PY_OUTSIDE) {
    propose_starts(request, world, sketch, G_MAXINT);
    return;
  }

  LwPyTour tour;
  lw_py_plan_tour(sketch, LW_PY_BOLD, &tour);
  if (tour.n_missed == 0)
    lw_py_plan_tour(sketch, LW_PY_CAREFUL, &tour);

  propose_gold(request, sketch, &tour);
  propose_blamed_gold(request, sketch);
  if (!lw_py_tour_passes(&tour, LW_PY_WAY_OUT))
    propose_exits(request, sketch, &tour);
  propose_starts(request, world, sketch, tour.n_missed);
}
