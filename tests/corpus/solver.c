/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's solver on KGoldrunner's levels. Budgets are in nodes; bench/solve.py has the times. */
#include "engine/analysis/solving.h"
#include "engine/games/pyrunner/pyrunner.h"
#include "support/files.h"
#include "support/levels.h"
#include "support/sample.h"

#define FOLDER "pyrunner/kgoldrunner"
#define NODES 1000000
#define TINY_NODES 200
#define SAMPLE_STEP (6 * THINNING)

static LwSource *load(const char *name) {
  g_autofree char *path =
      g_strdup_printf("%s/" FOLDER "/%s.lev", g_getenv("LEVELWRIGHT_CORPUS"), name);
  return lw_test_load(path);
}

static LwSolution *solve(const LwSource *source, guint64 nodes) {
  return lw_solve(&lw_lev_file_kind, lw_test_level(source), 1, (LwBudget){.nodes = nodes});
}

/* The names in winnable.txt, or NULL if there is no corpus. */
static GStrv list_winnable(void) {
  g_autoptr(GPtrArray) paths = lw_test_corpus(FOLDER, "winnable.txt");
  if (!paths)
    return NULL;
  g_autoptr(GString) text = lw_test_read(paths->pdata[0]);
  return g_strsplit(g_strstrip(text->str), "\n", -1);
}

LW_TEST(no_winnable_level_is_called_unwinnable_however_small_the_budget) {
  g_auto(GStrv) names = list_winnable();
  for (guint i = 0; names && names[i]; i++) {
    g_autoptr(LwSource) source = load(names[i]);
    g_autoptr(LwSolution) solution = solve(source, 1 + i % TINY_NODES);
    g_autofree char *problems = lw_test_list_problems(source);
    if (solution->verdict == LW_VERDICT_UNWINNABLE || strstr(problems, "unreachable-"))
      lw_test_fail(LW_HERE, "%s: %s\n%s", names[i], solution->reason, problems);
  }
}

LW_TEST(a_sample_is_won_and_the_same_way_each_time) {
  g_auto(GStrv) names = list_winnable();
  for (guint i = 0; names && i < g_strv_length(names); i += SAMPLE_STEP) {
    g_autoptr(LwSource) source = load(names[i]);
    g_autoptr(LwSolution) first = solve(source, NODES);
    g_autoptr(LwSolution) second = solve(source, NODES);
    if (first->verdict != LW_VERDICT_WINNABLE)
      lw_test_fail(LW_HERE, "%s: %s", names[i], first->reason);
    g_assert_cmpmem(first->inputs->data, first->inputs->len, second->inputs->data,
                    second->inputs->len);
  }
}

LW_TEST(levels_that_the_quick_bounds_miss_are_proved_unwinnable) {
  g_auto(GStrv) has_corpus = list_winnable();
  static const char *const names[] = {"CM005", "GRII016", "GotD010", "fd011", "sot012"};
  for (gsize i = 0; has_corpus && i < G_N_ELEMENTS(names); i++) {
    g_autoptr(LwSource) source = load(names[i]);
    g_autoptr(LwSolution) solution = solve(source, NODES);
    if (solution->verdict != LW_VERDICT_UNWINNABLE)
      lw_test_fail(LW_HERE, "%s is %s", names[i], lw_verdict_name(solution->verdict));
  }
}

LW_TEST(gold_in_a_pit_is_taken_by_digging_the_way_out_first) {
  g_auto(GStrv) has_corpus = list_winnable();
  if (!has_corpus)
    return;
  g_autoptr(LwSource) source = load("plws081");
  g_autoptr(LwSolution) solution = solve(source, NODES);
  g_assert_cmpint(solution->verdict, ==, LW_VERDICT_WINNABLE);
}
