/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A narrow beam gets through most of a level. Where it fails, the player takes back some moves and
 * tries again: further back and with a wider beam each time that this brings no progress. */
#include "engine/pyrunner/survive/survive.h"

#include <glib/gi18n.h>

#include "engine/pyrunner/chase.h"
#include "engine/pyrunner/survive/beam.h"

#define NARROWEST_BEAM 12
#define WIDEST_BEAM 192
#define FEWEST_TICKS_BACK 30
#define LEAST_PROGRESS 100
#define MOST_TICKS_TO_DIE (2 * LW_PY_HOLE_TICKS)

gboolean lw_py_has_enemies(const LwLevel *level) {
  int stages = lw_py_option(level, "numstages");
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = lw_py_thing_at(level, cell);
    if (thing.kind == LW_LEV_ENEMY && lw_lev_appears_after(thing) <= stages)
      return TRUE;
  }
  return FALSE;
}

static void copy_inputs(GByteArray *to, const GByteArray *from, guint count) {
  g_byte_array_set_size(to, 0);
  g_byte_array_append(to, from->data, count);
}

/* Leaves the win in @best, or else the attempt that got furthest. */
static gboolean search(LwPyBeam *beam, GByteArray *best) {
  g_autoptr(GByteArray) line = g_byte_array_new(); /* the best since the last fresh start */
  g_autoptr(GByteArray) attempt = g_byte_array_new();
  int best_cost = LW_PY_HOPELESS;
  int line_cost = LW_PY_HOPELESS;
  guint back = 0;
  int first_width = beam->width = NARROWEST_BEAM;
  while (best_cost != LW_PY_BEAM_WON && lw_budget_spend(beam->budget, 1)) {
    if (back >= line->len)
      line_cost = LW_PY_HOPELESS;
    gboolean fresh = back >= line->len;
    copy_inputs(attempt, line, line->len - MIN(back, line->len));
    int cost = lw_py_beam_search(beam, attempt);
    if (cost < line_cost - LEAST_PROGRESS) {
      back = FEWEST_TICKS_BACK;
      if (fresh)
        first_width = MIN(first_width * 15 / 10, WIDEST_BEAM);
      beam->width = first_width;
    } else {
      back *= 2;
      beam->width = MIN(beam->width * 15 / 10, WIDEST_BEAM);
    }
    if (cost < line_cost) {
      line_cost = cost;
      copy_inputs(line, attempt, attempt->len);
    }
    if (cost < best_cost) {
      best_cost = cost;
      copy_inputs(best, attempt, attempt->len);
    }
  }
  return best_cost == LW_PY_BEAM_WON;
}

/* The runner stays where he was stuck, so that a replay shows what gets him there. */
static void wait_for_the_end(const LwPyWorld *world, LwSolution *solution) {
  g_autofree LwPyState *state = g_malloc0(lw_py_state_size(world));
  lw_py_start(world, state, NULL);
  for (guint i = 0; i < solution->inputs->len; i++)
    lw_py_step(world, state, solution->inputs->data[i]);
  for (int i = 0; i < MOST_TICKS_TO_DIE && state->outcome == LW_OUTCOME_PLAYING; i++) {
    lw_py_step(world, state, LW_PY_WAIT);
    g_byte_array_append(solution->inputs, &(LwInput){LW_PY_WAIT}, 1);
  }
  if (state->outcome == LW_OUTCOME_WON) {
    solution->verdict = LW_VERDICT_WINNABLE;
    return;
  }
  LwPoint place = lw_py_point(state->runner.cell);
  g_array_append_val(solution->cells, place);
  lw_solution_conclude(solution, LW_VERDICT_UNKNOWN, NULL,
                       _("The search found no way past the enemies"));
}

void lw_py_survive(const LwLevel *level, gconstpointer world, const GByteArray *plain_win,
                   LwBudget *budget, LwSolution *solution) {
  g_autoptr(LwPyChaseMemo) memo = lw_py_chase_memo_new();
  LwPyWorld own = *(const LwPyWorld *)world;
  own.chase_memo = memo;
  g_autoptr(LwPyRoute) route = lw_py_route_new(&own, plain_win);
  g_autoptr(LwPyOutlook) outlook = route ? lw_py_outlook_new(route) : NULL;
  LwPyBeam beam = {&own, outlook, budget, .random = own.seed};
  if (route && search(&beam, solution->inputs))
    solution->verdict = LW_VERDICT_WINNABLE;
  else
    wait_for_the_end(&own, solution);
}
