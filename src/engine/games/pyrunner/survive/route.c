/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns a win without enemies into a route. The win is replayed once, noting for each tick (a
 * "moment") where the runner is, which holes the rest of the win needs open, and which it needs
 * closed again. The distance to the end of a leg is then the least, over all moments, of the
 * walk to that moment's spot plus the ticks that the win took from there. A moment counts only
 * if the holes suit it, which lets the route lead through chains of digs that the distance table
 * cannot see. */
#include "engine/games/pyrunner/survive/route.h"

#define LONGEST_WIN 50000 /* ticks; it bounds the memory, and the time for one distance */

/* A hole from its digging on. */
typedef struct {
  LwPyRouteHole hole;
  int dug_at;
} Dig;

typedef struct {
  LwPyRoute *route;
  const LwPyWorld *world;
  LwPyState *state;
  GArray *digs;                /* Dig, the oldest first */
  int dig_at[LW_PY_CELLS + 1]; /* the cell's latest dig, from 1 */
} Recorder;

static LwPyRouteHole *latest_hole(const Recorder *recorder, int cell) {
  int dig = recorder->dig_at[cell];
  return dig ? &g_array_index(recorder->digs, Dig, dig - 1).hole : NULL;
}

static void note_use(const Recorder *recorder, int cell) {
  if (recorder->state->tiles[cell] == LW_PY_HOLE)
    latest_hole(recorder, cell)->open_until = recorder->state->tick;
}

static void note_holes(Recorder *recorder) {
  const LwPyState *state = recorder->state;
  const guint16 *around = recorder->world->next[state->runner.cell];
  if (state->runner.digs) {
    int beside = around[state->runner.faces_left ? LW_PY_LEFT : LW_PY_RIGHT];
    Dig dig = {{recorder->world->next[beside][LW_PY_DOWN], 0, G_MAXINT}, state->tick};
    g_array_append_val(recorder->digs, dig);
    recorder->dig_at[dig.hole.cell] = (int)recorder->digs->len;
    note_use(recorder, beside);
  }

  note_use(recorder, state->runner.cell);
  LwPyRouteHole *floor = latest_hole(recorder, around[LW_PY_DOWN]);
  if (floor && state->tiles[floor->cell] == LW_LEV_BRICK)
    floor->closed_by = MIN(floor->closed_by, state->tick);
}

static void add_moment(const Recorder *recorder, int stage) {
  const LwPyState *state = recorder->state;
  LwPyMoment moment = {.spot = lw_py_distance_table_spot(recorder->route->stages[stage].table,
                                                         state->runner.cell, state->switch_thrown)};
  g_array_append_val(recorder->route->moments, moment);
}

static void begin_stage(const Recorder *recorder) {
  LwPyRoute *route = recorder->route;
  LwPyRouteStage *stage = &route->stages[recorder->state->stages_done];
  stage->table = lw_py_distance_table_new(recorder->world, recorder->state);
  stage->first_moment = recorder->state->tick;
  stage->first_leg = (int)route->legs->len;
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    stage->leg_to[cell] = LW_PY_NO_LEG;
}

static void end_leg(const Recorder *recorder, int stages_done) {
  LwPyRoute *route = recorder->route;
  LwPyRouteStage *stage = &route->stages[stages_done];
  stage->last_leg = stage->leg_to[recorder->state->runner.cell] = (int)route->legs->len;
  LwPyLeg leg = {stages_done, recorder->state->tick};
  g_array_append_val(route->legs, leg);
}

static void record_tick(Recorder *recorder, LwInput input) {
  LwPyState *state = recorder->state;
  int stage = state->stages_done;
  gboolean gold_counts = lw_py_stage_remains(recorder->world, state);
  lw_py_step(recorder->world, state, input);
  note_holes(recorder);
  add_moment(recorder, stage);

  if (gold_counts && lw_events_have(&state->events, LW_EVENT_TOOK))
    end_leg(recorder, stage);
  if (state->stages_done != stage)
    begin_stage(recorder);
  if (state->outcome == LW_OUTCOME_WON)
    end_leg(recorder, state->stages_done);
}

/* Gives each moment the list of its open holes that matter to the rest of the route. */
static void list_holes(LwPyRoute *route, const GArray *digs) {
  guint oldest = 0;
  for (int now = 0; now < (int)route->moments->len; now++) {
    LwPyMoment *moment = &g_array_index(route->moments, LwPyMoment, now);
    moment->first_hole = route->holes->len;
    for (guint i = oldest; i < digs->len && g_array_index(digs, Dig, i).dug_at <= now; i++) {
      const Dig *dig = &g_array_index(digs, Dig, i);
      if (dig->dug_at + LW_PY_HOLE_TICKS <= now) {
        oldest = i + 1;
      } else if (dig->hole.open_until >= now || dig->hole.closed_by != G_MAXINT) {
        g_array_append_val(route->holes, dig->hole);
        moment->n_holes++;
        moment->needs_open_hole |= dig->hole.open_until >= now;
      }
    }
  }
}

LwPyRoute *lw_py_route_new(const LwPyWorld *world, const GByteArray *plain_win) {
  g_autoptr(LwPyRoute) route = g_new0(LwPyRoute, 1);
  route->world = world;
  route->moments = g_array_new(FALSE, FALSE, sizeof(LwPyMoment));
  route->holes = g_array_new(FALSE, FALSE, sizeof(LwPyRouteHole));
  route->legs = g_array_new(FALSE, FALSE, sizeof(LwPyLeg));
  route->exits = g_array_new(FALSE, FALSE, sizeof(int));

  g_autoptr(LwPyWorld) plain = g_memdup2(world, world->header.size);
  plain->header.switches &= ~LW_PY_WITH_ENEMIES;
  lw_py_prepare(plain);

  g_autofree LwPyState *state = g_malloc0(lw_py_state_size(plain));
  g_autoptr(GArray) digs = g_array_new(FALSE, FALSE, sizeof(Dig));
  Recorder recorder = {route, plain, state, .digs = digs};
  lw_py_start(plain, state, NULL);
  begin_stage(&recorder);
  add_moment(&recorder, state->stages_done);

  for (guint i = 0; i < MIN(plain_win->len, LONGEST_WIN) && state->outcome == LW_OUTCOME_PLAYING;
       i++)
    if (plain_win->data[i] < LW_PY_HINT)
      record_tick(&recorder, plain_win->data[i]);
  if (state->outcome != LW_OUTCOME_WON)
    return NULL;

  list_holes(route, digs);
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    if (state->tiles[cell] == LW_LEV_EXIT || (world->exit_at_top && cell < LW_LEV_WIDTH))
      g_array_append_val(route->exits, cell);
  return g_steal_pointer(&route);
}

void lw_py_route_free(LwPyRoute *route) {
  for (int stage = 0; stage <= LW_PY_MAX_STAGES; stage++)
    g_clear_pointer(&route->stages[stage].table, lw_py_distance_table_free);
  g_array_unref(route->moments);
  g_array_unref(route->holes);
  g_array_unref(route->legs);
  g_array_unref(route->exits);
  g_free(route);
}

/* Returns the ticks until the hole at @cell closes, or 0 if there is no open hole. */
static int ticks_to_close(const LwPyState *state, int cell) {
  if (state->tiles[cell] != LW_PY_HOLE)
    return 0;
  const LwPyHole *hole = state->holes;
  while (hole->cell != cell)
    hole++;
  return hole->closes_at - state->tick;
}

/* Whether the route can be followed from the moment @now by a runner who gets there in @delay. */
static gboolean holes_suit(const LwPyRoute *route, const LwPyState *state, int now, int delay) {
  const LwPyMoment *moment = lw_py_route_moment(route, now);
  if (!state)
    return !moment->needs_open_hole;
  for (guint i = 0; i < moment->n_holes; i++) {
    const LwPyRouteHole *hole = &g_array_index(route->holes, LwPyRouteHole, moment->first_hole + i);
    int left = ticks_to_close(state, hole->cell) - delay;
    gboolean closes_too_soon = hole->open_until >= now && left <= hole->open_until - now;
    gboolean closes_too_late = left > hole->closed_by - now;
    if (closes_too_soon || closes_too_late)
      return FALSE;
  }
  return TRUE;
}

static int nearest_exit(const LwPyRoute *route, const guint16 *distances) {
  int least = LW_PY_TOO_FAR;
  for (guint i = 0; i < route->exits->len; i++) {
    int cell = g_array_index(route->exits, int, i);
    least = MIN(least, MIN(distances[cell], distances[cell + LW_PY_CELLS]));
  }
  return least;
}

int lw_py_route_distance(const LwPyRoute *route, const LwPyState *state, int spot, int leg,
                         int *joined) {
  const LwPyRouteStage *stage = &route->stages[lw_py_route_leg(route, leg)->stage];
  const guint16 *distances = lw_py_distance_table_from(stage->table, spot);
  int end = lw_py_route_leg(route, leg)->end;
  int least = leg + 1 == (int)route->legs->len ? nearest_exit(route, distances) : LW_PY_TOO_FAR;

  /* With the gold in another order a stage may end early, where only the route of the stage before
   * knows the way on. That is a last resort, since what has appeared may block it. */
  for (int now = end; now >= 0 && end - now < least; now--) {
    if (now == stage->first_moment - 1 && least < LW_PY_TOO_FAR)
      break;
    int delay = distances[lw_py_route_moment(route, now)->spot];
    if (delay + end - now < least && holes_suit(route, state, now, delay)) {
      least = delay + end - now;
      if (joined)
        *joined = now;
    }
  }
  return least;
}
