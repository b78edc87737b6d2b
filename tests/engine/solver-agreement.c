/* SPDX-License-Identifier: GPL-3.0-or-later */
/* On small random levels, the solver, the lints, the survey and the study must agree with a search
 * that knows nothing but the real engine. LEVELWRIGHT_CASES and LEVELWRIGHT_SEED choose more, or
 * others. */
#include <stdlib.h>

#include "engine/analysis/standing.h"
#include "engine/games/pyrunner/help/joint-reach.h"
#include "engine/games/pyrunner/pyrunner.h"
#include "engine/games/pyrunner/solver/search.h"
#include "engine/games/pyrunner/survive/exhaust-seed.h"
#include "engine/search/solver.h"
#include "engine/study/study.h"
#include "support/pyrunner.h"
#include "support/sample.h"

#define CASES (1000 / THINNING)
#define STUDIES (200 / THINNING)
#define STUDY_NODES 2000000
#define FIRST_LOOK_NODES 2000
#define LEAST_TICKS_STUDIED 6
#define MOST_STATES 6000
#define SOLVER_NODES 3000000
#define DOUBTFUL_NODES 100000
#define HELP_NODES 20000
#define MOST_GAMES 40
#define WALKS 10
#define WALK_TICKS 200
#define MOST_WIDTH 7
#define MOST_HEIGHT 6

static char pick(GRand *random, const char *symbols) {
  return symbols[g_rand_int_range(random, 0, (int)strlen(symbols))];
}

/* A room in solid rock. It is at the top, or across the edges where they wrap. */
static LwSource *random_level(GRand *random, int n_enemies) {
  static const char *const terrains[] = {"......==%%#-", ".....=###", "...=#####%", ".....=%%<>/|",
                                         "......==%%%-|^"};
  static const char oddities[] = "#%=-|$<>/^!?0+*\"':~\\&_FMLBPT[]WSERXfmlbpt()wserx";
  const char *terrain = terrains[g_rand_int_range(random, 0, G_N_ELEMENTS(terrains))];
  int width = g_rand_int_range(random, 3, MOST_WIDTH + 1);
  int height = g_rand_int_range(random, 2, MOST_HEIGHT + 1);
  int size = width * height;
  char room[MOST_WIDTH * MOST_HEIGHT];
  int rarity = g_rand_int_range(random, 3, 20);
  for (int i = 0; i < size; i++)
    room[i] = pick(random, g_rand_int_range(random, 0, rarity) ? terrain : oddities);
  for (int pieces = g_rand_int_range(random, 0, 4); pieces > 0; pieces--)
    room[g_rand_int_range(random, 0, size)] = pick(random, "$$$T");
  for (int i = 0; i < n_enemies; i++)
    room[g_rand_int_range(random, 0, size)] = pick(random, "!!!!!!E?");
  room[g_rand_int_range(random, 0, size)] = pick(random, "0000Xx");
  room[g_rand_int_range(random, 0, g_rand_boolean(random) ? width : size)] = '@';

  char wraps_sideways = pick(random, "001");
  char wraps_vertically = pick(random, "001");
  g_autoptr(GString) drawing = g_string_new(NULL);
  for (int y = 0; y < LW_LEV_HEIGHT; y++) {
    for (int x = 0; x < LW_LEV_WIDTH; x++)
      g_string_append_c(drawing, x < width && y < height ? room[y * width + x] : '%');
    g_string_append_c(drawing, '\n');
  }
  g_autoptr(GString) options = g_string_new(NULL);
  g_string_append_printf(options, "horizwrap %c\nvertwrap %c\n", wraps_sideways, wraps_vertically);
  g_string_append_printf(options, "numstages %c\n", pick(random, "01122"));
  g_string_append_printf(options, "diglimit %c\n", pick(random, "0112239"));
  g_string_append_printf(options, "exitattop %c\n", pick(random, "001"));
  g_string_append_printf(options, "flipgates %c", pick(random, "01"));
  LwPoint origin = {wraps_sideways == '1' ? LW_LEV_WIDTH - 2 : 0,
                    wraps_vertically == '1' ? LW_LEV_HEIGHT - 2 : 0};
  g_autofree char *text = lw_test_lev_text(origin, options->str, drawing->str);
  return lw_test_source(text);
}

static GBytes *key_of(const LwPyWorld *world, const LwPyState *state) {
  GByteArray *key = g_byte_array_sized_new(LW_PY_CELLS);
  int numbers[] = {state->runner.cell, state->stages_done, state->n_waiting};
  g_byte_array_append(key, (const guint8 *)numbers, sizeof numbers);
  for (int i = 0; i < state->n_holes; i++) {
    LwPyHole hole = {state->holes[i].cell, state->holes[i].closes_at - state->tick};
    g_byte_array_append(key, (const guint8 *)&hole, sizeof hole);
  }
  guint8 tiles[LW_PY_CELLS];
  guint count = 0;
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    if (world->things[cell].kind != LW_LEV_STONE)
      tiles[count++] = state->tiles[cell];
  return g_byte_array_free_to_bytes(g_byte_array_append(key, tiles, count));
}

/* What the plain search may not do. It has its own reading of each mechanic's name. */
typedef struct {
  const char *mechanic; /* or NULL */
  const GArray *cells;  /* or NULL */
} Ban;

static gboolean breaks(Ban ban, const LwPyState *before, const LwPyState *after) {
  static const char *const names[LW_PY_HOLE + 1] = {
      [LW_LEV_LADDER] = "ladder",  [LW_LEV_BAR] = "bar",         [LW_LEV_POLE] = "pole",
      [LW_LEV_GATE_LEFT] = "gate", [LW_LEV_GATE_RIGHT] = "gate", [LW_LEV_SWITCH] = "switch"};
  LwPoint from = lw_py_point(before->runner.cell);
  LwPoint to = lw_py_point(after->runner.cell);
  for (guint i = 0; ban.cells && i < ban.cells->len; i++) {
    LwPoint cell = g_array_index(ban.cells, LwPoint, i);
    if (lw_point_equal(cell, from) || lw_point_equal(cell, to))
      return TRUE;
  }

  if (g_strcmp0(ban.mechanic, "dig") == 0)
    return lw_events_have(&after->events, LW_EVENT_DUG);
  if (g_strcmp0(ban.mechanic, "wrap") == 0)
    return lw_point_distance(from, to) > 1;
  return ban.mechanic && !lw_point_equal(from, to) &&
         g_strcmp0(ban.mechanic, names[before->tiles[after->runner.cell]]) == 0;
}

typedef struct {
  LwVerdict verdict;
  int ticks; /* of the shortest win */
} Truth;

/* Breadth first, and unknown if there are too many states. Each must be in @survey, if there is
 * one.
 */
static Truth try_everything(const LwSource *source, const LwSurvey *survey, Ban ban) {
  g_autoptr(LwValue) rules = lw_test_rule("enemies", FALSE);
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.rules = rules});
  g_autoptr(GHashTable) seen =
      g_hash_table_new_full(g_bytes_hash, g_bytes_equal, (GDestroyNotify)g_bytes_unref, NULL);
  g_autoptr(GPtrArray) states = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(states, g_memdup2(run->state, sizeof(LwPyState)));
  for (guint i = 0; i < states->len; i++) {
    if (states->len > MOST_STATES)
      return (Truth){LW_VERDICT_UNKNOWN, 0};
    const LwPyState *state = states->pdata[i];
    if (survey && !(survey->reachable[state->runner.cell] >> state->stages_done & 1))
      lw_test_fail(LW_HERE, "the survey misses cell %d of\n%s", state->runner.cell,
                   source->text->str);
    for (int input = LW_PY_WAIT; input <= LW_PY_DIG_RIGHT; input++) {
      if (input != LW_PY_WAIT && !lw_py_has_effect(run->world, state, input))
        continue;
      LwPyState next = *state;
      lw_py_step(run->world, &next, input);
      if (breaks(ban, state, &next))
        continue;
      if (next.outcome == LW_OUTCOME_WON)
        return (Truth){LW_VERDICT_WINNABLE, next.tick};
      if (next.outcome == LW_OUTCOME_PLAYING && g_hash_table_add(seen, key_of(run->world, &next)))
        g_ptr_array_add(states, g_memdup2(&next, sizeof next));
    }
  }
  return (Truth){LW_VERDICT_UNWINNABLE, 0};
}

static gboolean has_unreachable_error(const LwSource *source) {
  g_autofree char *problems = lw_test_list_problems(source);
  return strstr(problems, "unreachable-") != NULL;
}

/* The solver stops at the first win, so its proofs are also tried alone, with no win to hide them.
 */
static gboolean is_refuted(const LwSource *source) {
  g_autoptr(LwValue) rules = lw_test_rule("enemies", FALSE);
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.rules = rules});
  g_autofree LwPyReach *reach = lw_py_reach_new(run->world);
  g_autoptr(GByteArray) inputs = g_byte_array_new();
  LwBudget budget = {.nodes = DOUBTFUL_NODES};
  lw_budget_start(&budget);
  LwPySearch search = {reach, .budget = &budget, .turn_ends = G_MAXUINT64, .inputs = inputs};
  search.refutation = lw_py_find_refutation(reach, &search.finishers);
  lw_py_refute(&search);
  g_free(search.onward);
  if (!search.refutation.kind)
    lw_py_exhaust(&search);
  return search.refutation.kind != LW_PY_NOT_REFUTED;
}

static int number_from(const char *variable, int otherwise) {
  return g_getenv(variable) ? (int)strtol(g_getenv(variable), NULL, 10) : otherwise;
}

LW_TEST(random_levels_agree_with_a_plain_search) {
  g_autoptr(GRand) random = g_rand_new_with_seed(number_from("LEVELWRIGHT_SEED", 1));
  int cases = number_from("LEVELWRIGHT_CASES", CASES);
  int counts[LW_VERDICT_UNWINNABLE + 1] = {0};
  int unsolved = 0;
  for (int i = 0; i < cases; i++) {
    g_autoptr(LwSource) source = random_level(random, 0);
    const LwLevel *level = lw_test_level(source);
    g_autoptr(LwSurvey) survey = lw_survey_new(LW_LEV_WIDTH, LW_LEV_HEIGHT);
    lw_lev_file_kind.solver->survey(level, survey);
    LwVerdict truth = try_everything(source, survey, (Ban){0}).verdict;
    LwBudget budget = {.nodes = truth == LW_VERDICT_UNKNOWN ? DOUBTFUL_NODES : SOLVER_NODES};
    g_autoptr(LwSolution) solution = lw_solve(&lw_lev_file_kind, level, 1, budget);
    if (truth != LW_VERDICT_UNKNOWN && solution->verdict != truth)
      lw_test_fail(LW_HERE, "%s, but called %s (%s):\n%s", lw_verdict_name(truth),
                   lw_verdict_name(solution->verdict), solution->reason, source->text->str);
    if (solution->verdict != LW_VERDICT_UNWINNABLE && has_unreachable_error(source))
      lw_test_fail(LW_HERE, "an error, but no proof:\n%s", source->text->str);
    if (solution->verdict == LW_VERDICT_WINNABLE && is_refuted(source))
      lw_test_fail(LW_HERE, "won, but also proved unwinnable:\n%s", source->text->str);
    counts[truth]++;
    unsolved += solution->verdict == LW_VERDICT_UNKNOWN;
  }
  g_test_message("%d winnable, %d unwinnable, %d too big for the plain search, %d for the solver",
                 counts[LW_VERDICT_WINNABLE], counts[LW_VERDICT_UNWINNABLE],
                 counts[LW_VERDICT_UNKNOWN], unsolved);
  g_assert_cmpint(counts[LW_VERDICT_WINNABLE], >, cases / 5);
  g_assert_cmpint(counts[LW_VERDICT_UNWINNABLE], >, cases / 5);
}

static void check_needs(const LwSource *source, const LwStudy *study, int *counts) {
  for (guint i = 0; i < study->mechanics->len; i++) {
    const LwMechanicNeed *need = &g_array_index(study->mechanics, LwMechanicNeed, i);
    LwVerdict truth = try_everything(source, NULL, (Ban){.mechanic = need->mechanic->name}).verdict;
    LwNeed expected = truth == LW_VERDICT_WINNABLE ? LW_NEED_AVOIDABLE : LW_NEED_NEEDED;
    if (truth != LW_VERDICT_UNKNOWN && need->need != expected)
      lw_test_fail(LW_HERE, "%s is %s, but called %s:\n%s", need->mechanic->name,
                   lw_need_name(expected), lw_need_name(need->need), source->text->str);
    counts[need->need]++;
  }

  for (guint i = 0; i < study->idle.things->len; i++) {
    const LwIdleThing *thing = &g_array_index(study->idle.things, LwIdleThing, i);
    if (try_everything(source, NULL, (Ban){.cells = thing->cells}).verdict == LW_VERDICT_UNWINNABLE)
      lw_test_fail(LW_HERE, "a %s is needed, but called idle:\n%s", thing->kind->name,
                   source->text->str);
  }
}

/* Forbids a cell of @win, which is where a refutation is likeliest to go wrong. */
static void check_detour(const LwSource *source, const GByteArray *win, GRand *random) {
  g_autoptr(LwValue) rules = lw_test_rule("enemies", FALSE);
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.rules = rules});
  g_autoptr(LwUsage) usage = lw_usage_new(&lw_lev_file_kind, run->world, win);
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  g_array_append_val(cells, g_array_index(usage->cells, LwPoint,
                                          g_rand_int_range(random, 0, (int)usage->cells->len)));

  LwVerdict truth = try_everything(source, NULL, (Ban){.cells = cells}).verdict;
  if (truth == LW_VERDICT_UNKNOWN)
    return;
  LwRestrictions restrictions = {.avoid = (const LwPoint *)cells->data, .n_avoid = 1};
  g_autoptr(LwSolution) solution = lw_solve_restricted(
      &(LwSolveRequest){&lw_lev_file_kind, lw_test_level(source), 1, restrictions},
      &(LwBudget){.nodes = SOLVER_NODES});
  if (solution->verdict != truth)
    lw_test_fail(LW_HERE, "%s without %d,%d, but called %s:\n%s", lw_verdict_name(truth),
                 restrictions.avoid->x, restrictions.avoid->y, lw_verdict_name(solution->verdict),
                 source->text->str);
}

LW_TEST(studies_of_random_levels_agree_with_a_plain_search) {
  g_autoptr(GRand) random = g_rand_new_with_seed(number_from("LEVELWRIGHT_SEED", 2));
  int cases = number_from("LEVELWRIGHT_CASES", STUDIES);
  int counts[LW_NEED_AVOIDABLE + 1] = {0};
  for (int studied = 0; studied < cases;) {
    g_autoptr(LwSource) source = random_level(random, 0);
    g_autoptr(LwSolution) first = lw_solve(&lw_lev_file_kind, lw_test_level(source), 1,
                                           (LwBudget){.nodes = FIRST_LOOK_NODES});
    if (first->verdict != LW_VERDICT_WINNABLE || first->inputs->len < LEAST_TICKS_STUDIED)
      continue;
    Truth truth = try_everything(source, NULL, (Ban){0});
    if (truth.verdict == LW_VERDICT_UNKNOWN)
      continue;

    g_autoptr(LwStudyRequest) request = lw_study_request_new(
        &lw_lev_file_kind, lw_test_level(source), 1, (LwBudget){.nodes = STUDY_NODES});
    g_autoptr(LwStudy) study = lw_study(request, LW_STUDY_COMPLETE);
    const GByteArray *win = study->solution->inputs;
    if ((int)win->len != truth.ticks || !study->is_shortest)
      lw_test_fail(LW_HERE, "the shortest win has %d ticks, and the study's %u, %s:\n%s",
                   truth.ticks, win->len, study->is_shortest ? "proved" : "unproved",
                   source->text->str);
    check_needs(source, study, counts);
    check_detour(source, win, random);
    studied++;
  }

  g_test_message("%d needed, %d avoidable, %d unknown", counts[LW_NEED_NEEDED],
                 counts[LW_NEED_AVOIDABLE], counts[LW_NEED_UNKNOWN]);
  g_assert_cmpint(counts[LW_NEED_NEEDED], >, cases / 5);
  g_assert_cmpint(counts[LW_NEED_AVOIDABLE], >, cases / 5);
}

static gboolean is_within_bound(const LwPyJointReach *reach, const LwPyState *state) {
  const LwPyJointStage *stage = &reach->stages[state->stages_done];
  for (int i = 0; i < state->n_enemies; i++)
    if (state->enemies[i].cell != LW_PY_OUTSIDE &&
        !lw_py_cells_have(&stage->enemies, state->enemies[i].cell))
      return FALSE;
  return lw_py_cells_have(&stage->runner, state->runner.cell);
}

/* Plays at random, with every figure always where the bound allows. Returns whether that won. */
static gboolean stumble_on_win(const LwSource *source, GRand *random) {
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = 1});
  g_autofree LwPyJointReach *reach = lw_py_joint_reach_new(run->world);
  gboolean won = FALSE;

  for (int walk = 0; walk < WALKS; walk++) {
    g_autofree LwPyState *state = g_memdup2(run->state, lw_py_state_size(run->world));
    state->random = g_rand_int(random);
    for (int i = 0; i < WALK_TICKS && state->outcome == LW_OUTCOME_PLAYING; i++) {
      if (!is_within_bound(reach, state))
        lw_test_fail(LW_HERE, "a figure is outside the bound in\n%s", source->text->str);
      lw_py_step(run->world, state, g_rand_int_range(random, LW_PY_WAIT, LW_PY_HINT));
    }
    won |= state->outcome == LW_OUTCOME_WON;
  }
  return won;
}

static gboolean exhaustion_wins(const LwSource *source) {
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = 1});
  LwBudget budget = {.nodes = HELP_NODES / 4};
  lw_budget_start(&budget);
  return lw_py_exhaust_seed(run->world, MOST_GAMES, &budget) == LW_VERDICT_WINNABLE;
}

LW_TEST(no_random_level_that_the_enemies_help_to_win_is_unwinnable) {
  g_autoptr(GRand) random = g_rand_new_with_seed(number_from("LEVELWRIGHT_SEED", 1));
  int cases = number_from("LEVELWRIGHT_CASES", CASES / 4);
  int counts[LW_STANDING_UNWINNABLE + 1] = {0};

  for (int i = 0; i < cases; i++) {
    g_autoptr(LwSource) source = random_level(random, g_rand_int_range(random, 1, 5));
    g_autoptr(LwAnalysisRequest) request =
        lw_analysis_request_new(source, lw_test_level(source), (LwLevelHome){0});
    lw_analysis_request_search(request, source, LW_DEPTH_HELP,
                               (LwSearchOptions){.budget.nodes = HELP_NODES, .seed = 1});
    g_autoptr(LwAnalysis) analysis = lw_analyse(request);
    LwStanding standing = lw_analysis_get_standing(analysis);
    counts[standing]++;

    gboolean is_won = stumble_on_win(source, random) ||
                      (standing != LW_STANDING_WINNABLE && exhaustion_wins(source));
    if (is_won && standing == LW_STANDING_UNWINNABLE)
      lw_test_fail(LW_HERE, "won, but called unwinnable:\n%s", source->text->str);
  }

  g_test_message("%d need the enemies, %d have no win without them, %d are unwinnable",
                 counts[LW_STANDING_NEEDS_ENEMIES], counts[LW_STANDING_NO_PLAIN_WIN],
                 counts[LW_STANDING_UNWINNABLE]);
  g_assert_cmpint(counts[LW_STANDING_NEEDS_ENEMIES], >=, cases / 100);
  g_assert_cmpint(counts[LW_STANDING_UNWINNABLE], >, cases / 5);
}
