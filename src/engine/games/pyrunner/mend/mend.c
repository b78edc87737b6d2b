/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's proposals. A tour of the sketch shows what is missed, and the priced map gives the
 * cheapest ways to take that in. If the solver fails although a bold runner misses nothing, the
 * trouble lies in digging or in gates, and the ways are found for a runner who dares less. Each
 * proposal is then judged by what a tour still misses with it. */
#include "engine/games/pyrunner/mend/mend.h"

#include <glib/gi18n.h>

#include "engine/games/pyrunner/convert/target.h"
#include "engine/games/pyrunner/mend/objects.h"
#include "engine/games/pyrunner/mend/terrain.h"
#include "engine/games/pyrunner/mend/ways.h"

#define TRIAL_NODES 100000
#define MOST_WAYS 96
#define HIGHEST_DIG_LIMIT 99

/* What the work costs, in the solver's nodes. */
#define NODES_A_TOUR 40
#define NODES_A_MAP 4000

/* These make up the guess at what remains. */
#define MISSED_PRICE 8
#define UNREACHED_PRICE 4
#define DOUBT_PRICE 3

static void apply(const LwMendSite *site, LwPySketch *sketch, const GArray *changes) {
  for (guint i = 0; i < changes->len; i++) {
    LwCellChange change = lw_changes_get(changes, i);
    lw_py_sketch_set(sketch, lw_py_change_cell(change), lw_py_changed_thing(site, change));
  }
}

static void take_back(LwPySketch *sketch, const GArray *changes) {
  for (guint i = 0; i < changes->len; i++) {
    int cell = lw_py_change_cell(lw_changes_get(changes, i));
    lw_py_sketch_set(sketch, cell, sketch->world->written[cell]);
  }
}

/* Proposes @changes, which it takes. They are also judged for a runner of @doubter's daring. */
static void judge(const LwProposalRequest *request, LwPySketch *sketch, GArray *changes,
                  LwPyDaring doubter) {
  LwProposal proposal = {changes, .remaining = 0};
  LwPyTour tour;
  apply(request->site, sketch, changes);
  lw_py_plan_tour(sketch, LW_PY_BOLD, &tour);
  lw_budget_spend(request->budget, NODES_A_TOUR);

  proposal.falls_short = tour.n_missed > 0;
  if (proposal.falls_short)
    proposal.remaining =
        LW_CELL_PRICE + tour.n_missed * MISSED_PRICE + tour.n_unreached * UNREACHED_PRICE;

  if (changes->len + proposal.falls_short <= request->room) {
    lw_py_plan_tour(sketch, doubter, &tour);
    lw_budget_spend(request->budget, NODES_A_TOUR);
    proposal.remaining += (tour.n_missed + tour.n_unreached) * DOUBT_PRICE;
  }

  take_back(sketch, changes);
  lw_propose(request, proposal);
}

static gboolean misses_any(const LwPySketch *sketch, const LwPyTour *tour, const GArray *cells) {
  for (guint i = 0; i < cells->len; i++) {
    LwPoint point = g_array_index(cells, LwPoint, i);
    int cell = point.y * LW_LEV_WIDTH + point.x;
    int spot = sketch->things[cell].kind == LW_LEV_GOLD
                   ? lw_py_spot(lw_lev_appears_after(sketch->things[cell]), cell)
                   : LW_PY_WAY_OUT;
    if (!lw_py_tour_passes(tour, spot))
      return TRUE;
  }
  return FALSE;
}

static void propose_ways(const LwProposalRequest *request, LwPySketch *sketch) {
  const GArray *suspects = request->failure->cells;
  for (LwPyDaring daring = LW_PY_BOLD; daring < LW_PY_N_DARINGS; daring++) {
    LwPyTour tour;
    lw_py_plan_tour(sketch, daring, &tour);
    if (tour.n_missed == 0)
      continue;

    gboolean explains_failure = daring == LW_PY_BOLD || misses_any(sketch, &tour, suspects);
    g_autoptr(GPtrArray) ways = lw_py_list_ways(request->site, sketch, &tour, suspects, MOST_WAYS);
    lw_budget_spend(request->budget, NODES_A_MAP);
    for (guint i = 0; i < ways->len; i++)
      if (((const GArray *)ways->pdata[i])->len <= request->room)
        judge(request, sketch, g_array_ref(ways->pdata[i]), MAX(daring, LW_PY_CAREFUL));

    if (explains_failure)
      return;
  }
}

/* Whether a runner who keeps to @tour's districts could notice a change in @cell. */
static gboolean is_near_reach(const LwPySketch *sketch, const LwPyTour *tour, int cell) {
  const LwPyWorld *world = sketch->world;
  const guint16 *next = world->next[cell];
  const guint16 *beside_above = world->next[next[LW_PY_UP]];
  int around[] = {cell,
                  next[LW_PY_LEFT],
                  next[LW_PY_RIGHT],
                  next[LW_PY_UP],
                  next[LW_PY_DOWN],
                  beside_above[LW_PY_LEFT],
                  beside_above[LW_PY_RIGHT]};

  for (int stage = 0; stage <= world->stages; stage++)
    for (gsize i = 0; i < G_N_ELEMENTS(around); i++)
      if (around[i] != LW_PY_OUTSIDE && tour->districts[lw_py_spot(stage, around[i])])
        return TRUE;
  return FALSE;
}

static void judge_one(const LwProposalRequest *request, LwPySketch *sketch, int cell,
                      LwLevThing thing) {
  LwLevThing old = sketch->things[cell];
  LwCellChange change = lw_py_change_to(request->site, cell, thing);
  if ((thing.kind == old.kind && thing.variant == old.variant) ||
      !lw_site_allows(request->site, change))
    return;

  GArray *changes = lw_changes_new();
  lw_changes_put(changes, change);
  judge(request, sketch, changes, LW_PY_CAREFUL);
}

static void propose_every_cell(const LwProposalRequest *request, LwPySketch *sketch) {
  static const LwLevKind kinds[] = {LW_LEV_EMPTY, LW_LEV_BRICK, LW_LEV_LADDER, LW_LEV_BAR};
  LwPyTour tour;
  lw_py_plan_tour(sketch, LW_PY_BOLD, &tour);

  for (int cell = 0; cell < LW_PY_CELLS && !request->budget->exhausted; cell++) {
    LwLevThing old = sketch->things[cell];
    if (!lw_py_is_terrain(old) || cell == sketch->world->start ||
        !is_near_reach(sketch, &tour, cell))
      continue;

    for (gsize i = 0; i < G_N_ELEMENTS(kinds); i++)
      judge_one(request, sketch, cell, lw_py_real_thing(kinds[i]));
    if (lw_py_is_gate(old.kind))
      judge_one(request, sketch, cell,
                (LwLevThing){LW_LEV_GATE_LEFT + LW_LEV_GATE_RIGHT - old.kind, old.variant, true});
  }
}

static void propose(const LwProposalRequest *request) {
  g_autoptr(LwPyWorld) world =
      lw_py_world_new(request->level, &(LwSetup){.picture_only = TRUE}, NULL);
  if (request->scope == LW_PROPOSE_OBJECTS) {
    lw_py_propose_objects(request, world);
    return;
  }

  /* No terrain makes up for a missing start or exit. */
  if (world->start == LW_PY_OUTSIDE || g_strcmp0(request->failure->refutation, "no-exit") == 0)
    return;

  g_autofree LwPySketch *sketch = lw_py_sketch_new(world);
  if (request->scope == LW_PROPOSE_LIKELY)
    propose_ways(request, sketch);
  else
    propose_every_cell(request, sketch);
}

static void obstruct(const LwProposalRequest *request, LwPoint point) {
  if (!lw_level_contains(request->level, point.x, point.y))
    return;
  const LwMendSite *site = request->site;
  int cell = point.y * LW_LEV_WIDTH + point.x;
  int below = cell + LW_LEV_WIDTH;
  if (below < LW_PY_CELLS && lw_py_is_solid(lw_py_thing_at(request->level, below).kind))
    lw_propose_one(request, lw_py_change_to(site, below, LW_PY_NOTHING), 0);

  LwLevThing old = lw_py_thing_at(request->level, cell);
  if (!lw_py_is_terrain(old))
    return;

  gboolean is_climbed = old.kind == LW_LEV_LADDER || old.kind == LW_LEV_BAR;
  if (is_climbed || old.kind == LW_LEV_POLE)
    lw_propose_one(request, lw_py_change_to(site, cell, LW_PY_NOTHING), 0);
  if (old.kind != LW_LEV_BRICK || old.variant != LW_LEV_REAL)
    lw_propose_one(request, lw_py_change_to(site, cell, lw_py_real_thing(LW_LEV_BRICK)), 0);
  lw_propose_one(request, lw_py_change_to(site, cell, lw_py_real_thing(LW_LEV_STONE)), 0);
}

/* A level that is designed for another game must stay within that game's frame. */
static LwRect find_area(const LwLevel *level) {
  const LwPyTarget *target = lw_py_find_target(level);
  return target ? (LwRect){0, 0, target->width, target->height}
                : (LwRect){0, 0, LW_LEV_WIDTH, LW_LEV_HEIGHT};
}

static void add_switch(GArray *options, const LwLevel *level, const char *key, gboolean wanted,
                       const char *words) {
  LwOptionRange range = {key, TRUE, lw_py_option(level, key), wanted, words};
  if (range.now != wanted)
    g_array_append_val(options, range);
}

static void list_options(const LwLevel *level, GArray *options) {
  /* The other games have none of these. */
  if (lw_py_find_target(level))
    return;

  LwOptionRange holes = {"diglimit", FALSE, lw_py_option(level, "diglimit"), HIGHEST_DIG_LIMIT,
                         _("Raise the dig limit to %d")};
  if (holes.now < holes.furthest)
    g_array_append_val(options, holes);

  add_switch(options, level, "exitattop", TRUE, _("Make the top row an exit"));
  add_switch(options, level, "flipgates", TRUE, _("Let the gates turn after the last gold"));
  add_switch(options, level, "flipgates", FALSE, _("Keep the gates still after the last gold"));
  add_switch(options, level, "horizwrap", TRUE, _("Join the left and right edges"));
  add_switch(options, level, "vertwrap", TRUE, _("Join the top and bottom edges"));
}

const LwMending lw_py_mending = {
    .trial_nodes = TRIAL_NODES,
    .propose = propose,
    .oddness = lw_py_oddness,
    .describe = lw_py_describe_change,
    .find_area = find_area,
    .list_options = list_options,
    .obstruct = obstruct,
};
