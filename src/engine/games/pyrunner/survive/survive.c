/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Looks for a win with the enemies on, given a win without them. That win becomes a route to
 * follow (route.h), and a beam search (beam.h) plays along it by the real rules. A narrow beam
 * gets through most of a level. Where it fails, the player takes back some moves and tries
 * again, also after luring the enemies elsewhere. Each time that this brings no progress it goes
 * further back and widens the beam.
 *
 * A win is real for the world's seed. Failure proves nothing, so the player goes on until the
 * budget ends, unless every game with that seed can be shown to be lost (exhaust-seed.h). */
#include "engine/games/pyrunner/survive/survive.h"

#include <glib/gi18n.h>

#include "engine/games/pyrunner/rules/chase.h"
#include "engine/games/pyrunner/survive/beam.h"
#include "engine/games/pyrunner/survive/exhaust-seed.h"

#define NARROWEST_BEAM 6
#define WIDEST_BEAM 192
#define MOST_GAMES_EXHAUSTED 2000
#define FEWEST_NODES_EXHAUSTED 20000
#define EXHAUST_SHARE 8
#define FEWEST_TICKS_BACK 45
#define LEAST_PROGRESS 100
#define LURE_BEAM 4
#define MOST_LURES 20
#define MOST_TICKS_TO_DIE (2 * LW_PY_HOLE_TICKS)

typedef struct {
  GByteArray *inputs;
  int cost;
} Line;

typedef struct {
  LwPyBeam beam;
  Line current; /* the best since the last fresh start */
  Line best;
} Player;

gboolean lw_py_has_enemies(const LwLevel *level) {
  return lw_py_has_enemies_after(level, lw_py_option(level, "numstages"));
}

static int widen(int width) {
  return MIN(width + width / 2, WIDEST_BEAM);
}

static void keep_if_better(Line *line, const GByteArray *inputs, int cost) {
  if (cost >= line->cost)
    return;
  line->cost = cost;
  g_byte_array_set_size(line->inputs, 0);
  g_byte_array_append(line->inputs, inputs->data, inputs->len);
}

/* Takes @back ticks off the current line and plays on. Returns whether that made progress. */
static gboolean retry(Player *player, guint back, int width, LwPyBeamOpening opening) {
  Line *line = &player->current;
  g_autoptr(GByteArray) inputs = g_byte_array_new();
  g_byte_array_append(inputs, line->inputs->data, line->inputs->len - MIN(back, line->inputs->len));

  player->beam.width = width;
  player->beam.opening = opening;
  int cost = lw_py_beam_search(&player->beam, inputs);

  gboolean progress = cost < line->cost - LEAST_PROGRESS;
  keep_if_better(line, inputs, cost);
  keep_if_better(&player->best, inputs, cost);
  return progress;
}

static gboolean goes_on(const Player *player) {
  return player->best.cost != LW_PY_BEAM_WON && lw_budget_spend(player->beam.budget, 1);
}

/* Lures are cheap and most come to nothing, so several are tried for each wider beam. */
static gboolean try_lures(Player *player, guint back, int width) {
  for (int i = 0; i < MIN(width / 2, MOST_LURES) && goes_on(player); i++)
    if (retry(player, lw_random_below(&player->beam.random, (int)back + 1), LURE_BEAM,
              LW_PY_LURE_FIRST))
      return TRUE;
  return FALSE;
}

/* Plays from the start, and gives up once even taking back the whole game has not helped. */
static void play_afresh(Player *player, int first_width) {
  g_byte_array_set_size(player->current.inputs, 0);
  player->current.cost = LW_PY_HOPELESS;

  int width = first_width;
  guint back = 0;
  do {
    if (retry(player, back, width, LW_PY_GO_STRAIGHT_ON) || try_lures(player, back, width)) {
      back = FEWEST_TICKS_BACK;
      width = first_width;
    } else {
      back = MAX(back * 2, FEWEST_TICKS_BACK);
      width = widen(width);
    }
  } while (back < 2 * player->current.inputs->len && goes_on(player));
}

/* Spends a small share of what the beams have spent so far. */
static gboolean is_certain_death(const LwPyBeam *beam) {
  LwBudget share = {.nodes = MAX(beam->budget->spent / EXHAUST_SHARE, FEWEST_NODES_EXHAUSTED),
                    .cancellable = beam->budget->cancellable};
  lw_budget_start(&share);
  LwVerdict verdict = lw_py_exhaust_seed(beam->world, MOST_GAMES_EXHAUSTED, &share);
  lw_budget_spend(beam->budget, (guint)share.spent);
  return verdict == LW_VERDICT_UNWINNABLE;
}

/* Leaves the win in @solution, or else the attempt that got furthest. */
static gboolean search(LwPyBeam beam, LwSolution *solution) {
  g_autoptr(GByteArray) current = g_byte_array_new();
  Player player = {beam, {current, LW_PY_HOPELESS}, {solution->inputs, LW_PY_HOPELESS}};
  guint64 exhaust_at = 0;
  for (int width = NARROWEST_BEAM; goes_on(&player); width = widen(width)) {
    play_afresh(&player, width);
    if (!goes_on(&player) || beam.budget->spent < exhaust_at)
      continue;

    if (is_certain_death(&player.beam)) {
      solution->verdict = LW_VERDICT_UNWINNABLE;
      break;
    }
    exhaust_at = 2 * beam.budget->spent + (guint64)FEWEST_NODES_EXHAUSTED * EXHAUST_SHARE;
  }
  return player.best.cost == LW_PY_BEAM_WON;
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
  if (solution->verdict == LW_VERDICT_UNWINNABLE)
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, "exhausted-search",
                         _("There is no way past the enemies"));
  else
    lw_solution_conclude(solution, LW_VERDICT_UNKNOWN, NULL,
                         _("The search found no way past the enemies"));
}

void lw_py_survive(const LwLevel *level, gconstpointer fixed, LwSeededWin plain_win,
                   LwBudget *budget, LwSolution *solution) {
  const LwPyWorld *world = fixed;
  g_autofree LwPyChaseCache *chases = g_new(LwPyChaseCache, 1);
  lw_py_chase_cache_init(chases);

  g_autoptr(LwPyRoute) route = lw_py_route_new(world, plain_win.inputs);
  g_autoptr(LwPyHeuristic) heuristic = route ? lw_py_heuristic_new(route) : NULL;
  LwPyBeam beam = {world, route, heuristic, budget, .chases = chases, .random = world->header.seed};
  if (route && search(beam, solution))
    solution->verdict = LW_VERDICT_WINNABLE;
  else
    wait_for_the_end(world, solution);
}
