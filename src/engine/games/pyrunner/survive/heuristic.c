/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Scores a game for the beam search, in about the ticks that it still needs. Stages that are
 * left weigh most, then pieces of gold, then the walk to the next piece along the route, and
 * last small penalties for open holes and free enemies. Gold that an enemy has dropped off the
 * route is a "stray": it is fetched when it is nearer than the route's next piece, or when this
 * is the last leg from which it can be reached.
 *
 * The score only steers the search. A bad guess can cost a win, but never makes a wrong one. */
#include "engine/games/pyrunner/survive/heuristic.h"

#include <string.h>

/* In ticks. A piece of gold outweighs any walk, and a stage all its gold. */
#define GOLD_COST 300
#define STAGE_COST (LW_PY_CELLS * LOST_GOLD_COST * 2)
#define STRAY_COST 20
#define CARRIED_COST 30
#define CARRIED_STEP_COST 1
#define LOST_GOLD_COST (20 * GOLD_COST)
#define CARRIED_OFF_COST 400 /* to where the runner cannot follow */
#define HOLE_COST 1
#define FREE_ENEMY_COST 2
#define IN_THE_WAY_COST 3
#define STEP_IN_TICKS 2 /* step over an open hole, and drop in */

#define NOT_YET_KNOWN (-2)

struct LwPyHeuristic {
  const LwPyRoute *route;
  int last_chance[LW_PY_MAX_STAGES + 1][LW_PY_CELLS];
  int **to_leg; /* for each leg and spot: the ticks plus 1, or 0 if not yet known */
};

/* One state as it is being judged. */
typedef struct {
  LwPyHeuristic *heuristic;
  const LwPyRoute *route;
  const LwPyState *state;
  const LwPyRouteStage *stage;
  int leg;    /* the first whose gold is in its place, or else the first of the next stage */
  int joined; /* where the runner would meet the route, or -1 */
  int to_leg; /* ticks to the end of the leg */
  int n_starts;
  struct {
    int spot;
    int ticks;
  } starts[3]; /* where he is, and the open holes on either side */
} View;

LwPyHeuristic *lw_py_heuristic_new(const LwPyRoute *route) {
  LwPyHeuristic *heuristic = g_new(LwPyHeuristic, 1);
  heuristic->route = route;
  for (int stage = 0; stage <= LW_PY_MAX_STAGES; stage++)
    for (int cell = 0; cell < LW_PY_CELLS; cell++)
      heuristic->last_chance[stage][cell] = NOT_YET_KNOWN;
  heuristic->to_leg = g_new0(int *, route->legs->len);
  return heuristic;
}

void lw_py_heuristic_free(LwPyHeuristic *heuristic) {
  for (guint leg = 0; leg < heuristic->route->legs->len; leg++)
    g_free(heuristic->to_leg[leg]);
  g_free(heuristic->to_leg);
  g_free(heuristic);
}

/* The ticks from @spot to the end of @leg with no hole open, or LW_PY_TOO_FAR. */
static int ticks_to_leg(LwPyHeuristic *heuristic, int spot, int leg) {
  if (!heuristic->to_leg[leg])
    heuristic->to_leg[leg] = g_new0(int, LW_PY_SPOTS);
  int *known = &heuristic->to_leg[leg][spot];
  if (*known == 0)
    *known = 1 + lw_py_route_distance(heuristic->route, NULL, spot, leg, NULL);
  return *known - 1;
}

/* The ticks from @spot to @cell, arriving so that @leg can still be finished afterwards. */
static int detour(const View *view, int spot, int cell, int leg) {
  const guint16 *distances = lw_py_distance_table_from(view->stage->table, spot);
  int least = LW_PY_TOO_FAR;
  for (int to = cell; to < LW_PY_SPOTS; to += LW_PY_CELLS)
    if (distances[to] < least && ticks_to_leg(view->heuristic, to, leg) < LW_PY_TOO_FAR)
      least = distances[to];
  return least;
}

static int find_last_chance(const View *view, int cell) {
  const LwPyRouteStage *stage = view->stage;
  int leg = stage->last_leg + 1;
  for (int now = lw_py_route_leg(view->route, stage->last_leg)->end; now >= stage->first_moment;
       now--) {
    while (leg > stage->first_leg && now < lw_py_route_leg(view->route, leg - 1)->end)
      leg--;
    int spot = lw_py_route_moment(view->route, now)->spot;
    if (spot % LW_PY_CELLS == cell || detour(view, spot, cell, leg) < LW_PY_TOO_FAR)
      return leg;
  }
  return LW_PY_NO_LEG;
}

/* The last leg during which gold at @cell can be fetched, or LW_PY_NO_LEG. */
static int last_chance(const View *view, int cell) {
  int *leg = &view->heuristic->last_chance[view->state->stages_done][cell];
  if (*leg == NOT_YET_KNOWN)
    *leg = find_last_chance(view, cell);
  return *leg;
}

static void add_start(View *view, int cell, int ticks) {
  view->starts[view->n_starts].spot =
      lw_py_distance_table_spot(view->stage->table, cell, view->state->switch_thrown);
  view->starts[view->n_starts++].ticks = ticks;
}

/* Lists the spots from which to measure. The distance table has no open holes, so those next to
 * the runner are allowed for here. */
static void find_starts(View *view) {
  const LwPyWorld *world = view->route->world;
  const LwPyState *state = view->state;
  int cell = state->runner.cell;
  int below = world->next[cell][LW_PY_DOWN];
  if (state->tiles[below] == LW_PY_HOLE && !lw_py_is_held(world, state, cell) &&
      state->tiles[cell] != LW_LEV_POLE) {
    add_start(view, below, 1);
    return;
  }

  add_start(view, cell, 0);
  for (int side = LW_PY_LEFT; side <= LW_PY_RIGHT; side++) {
    int hole = world->next[world->next[cell][side]][LW_PY_DOWN];
    if (state->tiles[hole] == LW_PY_HOLE && !state->has_enemy[hole] &&
        lw_py_can_go(world, state, cell, side))
      add_start(view, hole, STEP_IN_TICKS);
  }
}

static void join_route(View *view) {
  int leg = MIN(view->leg, view->stage->last_leg);
  for (int i = 0; i < view->n_starts; i++) {
    int joined = -1;
    int ticks = view->starts[i].ticks +
                lw_py_route_distance(view->route, view->state, view->starts[i].spot, leg, &joined);
    if (ticks < view->to_leg) {
      view->to_leg = ticks;
      view->joined = joined;
    }
  }
}

/* Returns the ticks to @cell: straight there if the distance table knows a way, or else along
 * the route until it does. */
static int ticks_to_fetch(const View *view, int cell) {
  int least = LW_PY_TOO_FAR;
  for (int i = 0; i < view->n_starts; i++)
    least = MIN(least, view->starts[i].ticks + detour(view, view->starts[i].spot, cell, view->leg));
  if (least < LW_PY_TOO_FAR || view->joined < 0)
    return least;

  int end = lw_py_route_leg(view->route, MIN(view->leg, view->stage->last_leg))->end;
  for (int now = view->joined; now <= end; now++) {
    int spot = lw_py_route_moment(view->route, now)->spot;
    int ticks = spot % LW_PY_CELLS == cell ? 0 : detour(view, spot, cell, view->leg);
    if (ticks < LW_PY_TOO_FAR)
      return view->to_leg - (end - now) + ticks;
  }
  return LW_PY_TOO_FAR;
}

/* Sets the view's leg, lists the cells of stray gold in @strays, and returns how many there are. */
static int find_gold(View *view, guint16 *strays) {
  const guint8 *tiles = view->state->tiles;
  int count = 0;
  view->leg = view->stage->last_leg + 1;
  for (const guint8 *gold = tiles;
       (gold = memchr(gold, LW_LEV_GOLD, tiles + LW_PY_CELLS - gold)) != NULL; gold++) {
    int leg = view->stage->leg_to[gold - tiles];
    if (leg == LW_PY_NO_LEG)
      strays[count++] = gold - tiles;
    else
      view->leg = MIN(view->leg, leg);
  }
  return count;
}

static int cost_of_gold(View *view) {
  const LwPyState *state = view->state;
  guint16 strays[LW_PY_CELLS];
  int n_strays = find_gold(view, strays);
  join_route(view);

  gboolean on_route = view->leg <= view->stage->last_leg;
  if (on_route && view->to_leg == LW_PY_TOO_FAR)
    return LW_PY_HOPELESS;

  int cost = state->gold_left * GOLD_COST + n_strays * STRAY_COST;
  int to_stray = LW_PY_TOO_FAR;
  for (int i = 0; i < n_strays; i++) {
    int ticks = ticks_to_fetch(view, strays[i]);
    to_stray = MIN(to_stray, ticks);

    if (last_chance(view, strays[i]) > view->leg)
      continue;
    if (ticks == LW_PY_TOO_FAR)
      cost += LOST_GOLD_COST;
    else
      on_route = FALSE;
  }

  int to_carrier = LW_PY_TOO_FAR;
  for (int i = 0; i < state->n_enemies; i++) {
    const LwPyEnemy *enemy = &state->enemies[i];
    if (enemy->gold_from == LW_PY_OUTSIDE)
      continue;
    cost += CARRIED_COST + enemy->steps_to_drop * CARRIED_STEP_COST;
    if (on_route && last_chance(view, enemy->cell) > view->leg)
      continue;

    int ticks = ticks_to_fetch(view, enemy->cell);
    to_carrier = MIN(to_carrier, ticks);
    cost += ticks == LW_PY_TOO_FAR ? CARRIED_OFF_COST : 0;
  }

  int ticks = MIN(on_route ? view->to_leg : LW_PY_TOO_FAR, to_stray);
  return cost + MIN(ticks < LW_PY_TOO_FAR ? ticks : to_carrier, GOLD_COST);
}

/* Whether the shortest way to the end of the leg leads through @cell. */
static gboolean is_in_the_way(const View *view, int cell) {
  if (view->leg > view->stage->last_leg)
    return FALSE;
  int spot = lw_py_distance_table_spot(view->stage->table, cell, view->state->switch_thrown);
  int ticks = lw_py_distance_table_from(view->stage->table, view->starts[0].spot)[spot];
  return ticks <= view->to_leg &&
         ticks + ticks_to_leg(view->heuristic, spot, view->leg) <= view->to_leg;
}

static int cost_of_danger(const View *view) {
  const LwPyState *state = view->state;
  int cost = state->n_holes * HOLE_COST;
  for (int i = 0; i < state->n_enemies; i++) {
    int cell = state->enemies[i].cell;
    if (cell == LW_PY_OUTSIDE || state->tiles[cell] == LW_PY_HOLE)
      continue;
    cost += FREE_ENEMY_COST;
    if (is_in_the_way(view, cell))
      cost += IN_THE_WAY_COST;
  }
  return cost;
}

int lw_py_heuristic_cost(LwPyHeuristic *heuristic, const LwPyState *state) {
  const LwPyRoute *route = heuristic->route;
  const LwPyRouteStage *stage = &route->stages[state->stages_done];
  if (!stage->table)
    return LW_PY_HOPELESS;

  View view = {
      heuristic, route, state, stage, stage->last_leg, .joined = -1, .to_leg = LW_PY_TOO_FAR};
  find_starts(&view);

  int cost;
  if (lw_py_stage_remains(route->world, state)) {
    cost = cost_of_gold(&view);
  } else {
    join_route(&view);
    cost = view.to_leg < LW_PY_TOO_FAR ? view.to_leg : LW_PY_HOPELESS;
  }

  if (cost == LW_PY_HOPELESS)
    return cost;
  return cost + (route->world->stages - state->stages_done) * STAGE_COST + cost_of_danger(&view);
}
