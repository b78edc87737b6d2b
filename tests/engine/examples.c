/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The levels that come with the editor. */
#include "engine/analysis/solving.h"
#include "engine/catalogue/catalogue.h"
#include "engine/generate/generator.h"
#include "engine/play/moves.h"
#include "support/files.h"
#include "support/pyrunner.h"

#define NODES 400000

static GPtrArray *list_examples(const char *suffix) {
  g_autofree char *folder = lw_test_project_path("data/examples");
  GPtrArray *paths = lw_test_list(folder, suffix);
  /* The adventure has a test of its own. */
  for (guint i = paths->len; i-- > 0;)
    if (g_str_has_suffix(paths->pdata[i], ".gam") ||
        g_file_test(paths->pdata[i], G_FILE_TEST_IS_DIR))
      g_ptr_array_remove_index(paths, i);
  g_assert_cmpuint(paths->len, >=, 2);
  return paths;
}

/* The moves on the line `FILENAME MOVES` of tests/example-wins.txt. */
static char *find_win(const char *path) {
  g_autofree char *list = lw_test_project_path("tests/example-wins.txt");
  g_autoptr(GString) text = lw_test_read(list);
  g_auto(GStrv) lines = g_strsplit(text->str, "\n", -1);
  g_autofree char *start = g_strconcat(strrchr(path, '/') + 1, " ", NULL);
  for (char **line = lines; *line; line++)
    if (g_str_has_prefix(*line, start))
      return g_strdup(*line + strlen(start));
  lw_test_fail(LW_HERE, "%s has no line for %s", list, path);
}

LW_TEST(none_has_a_problem) {
  g_autoptr(GPtrArray) paths = list_examples("");
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(LwSource) source = lw_test_load(paths->pdata[i]);
    g_autofree char *problems = lw_test_list_problems(source);
    if (*problems)
      lw_test_fail(LW_HERE, "%s:\n%s", (char *)paths->pdata[i], problems);
  }
}

LW_TEST(together_they_use_every_pyrunner_symbol) {
  g_autoptr(GPtrArray) paths = list_examples(".lev");
  g_autoptr(GString) unused = g_string_new(LW_TEST_LEV_SYMBOLS);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(LwSource) source = lw_test_load(paths->pdata[i]);
    const LwGrid *map = &lw_test_level(source)->grids[0];
    for (int y = 0; y < LW_LEV_HEIGHT; y++)
      for (int x = 0; x < LW_LEV_WIDTH; x++)
        g_string_replace(unused, lw_symbol_text(lw_grid_get(map, x, y)).text, "", 1);
  }
  g_assert_cmpstr(unused->str, ==, "");
}

LW_TEST(each_can_be_won_with_nothing_left_to_chance) {
  g_autoptr(GPtrArray) paths = list_examples("");
  for (guint i = 0; i < paths->len; i++) {
    g_test_message("%s", (char *)paths->pdata[i]);
    g_autoptr(LwSource) source = lw_test_load(paths->pdata[i]);
    if (lw_kind_is_generated(lw_kind_for_format(source->format)))
      continue; /* its dungeons go on for ever */
    g_autoptr(LwValue) rules = lw_kind_plain_rules(lw_kind_for_format(source->format));
    g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = 1, .rules = rules});
    g_autofree char *moves = find_win(paths->pdata[i]);
    g_autoptr(GByteArray) inputs = lw_moves_parse(run->kind, moves, NULL);
    g_assert_nonnull(inputs);
    for (guint j = 0; j < inputs->len && run->status.outcome == LW_OUTCOME_PLAYING; j++)
      lw_test_step(run, inputs->data[j]);
    g_assert_cmpint(run->status.outcome, ==, LW_OUTCOME_WON);
  }
}

LW_TEST(no_pyrunner_level_needs_luck) {
  g_autoptr(GPtrArray) paths = list_examples(".lev");
  for (guint i = 0; i < paths->len; i++) {
    g_test_message("%s", (char *)paths->pdata[i]);
    g_autoptr(LwSource) source = lw_test_load(paths->pdata[i]);
    const LwFileKind *kind = lw_kind_for_format(source->format);
    const LwLevel *level = lw_test_level(source);
    g_autoptr(LwSolution) plain = lw_solve(kind, level, 1, (LwBudget){.nodes = NODES});
    g_assert_cmpint(plain->verdict, ==, LW_VERDICT_WINNABLE);
    g_autoptr(LwReliability) reliability =
        lw_try_seeds(kind, level, plain->inputs, 1, (LwBudget){.nodes = NODES});
    g_assert_cmpint(reliability->won, ==, LW_RELIABILITY_SEEDS);
  }
}

LW_TEST(every_cave_is_free_of_problems_and_can_be_won) {
  g_autofree char *path = lw_test_project_path("data/examples/three-caves.maps");
  g_autoptr(LwSource) source = lw_test_load(path);
  const LwFileKind *kind = lw_kind_for_format(source->format);
  g_assert_cmpuint(source->levels->len, ==, 3);
  for (guint i = 0; i < source->levels->len; i++) {
    const LwLevel *level = lw_source_level(source, i);
    g_autoptr(GPtrArray) problems = lw_kind_check(kind, level);
    g_assert_cmpuint(problems->len, ==, 0);
    g_autoptr(LwSolution) solution = lw_solve(kind, level, 1, (LwBudget){.nodes = NODES});
    g_assert_cmpint(solution->verdict, ==, LW_VERDICT_WINNABLE);
  }
}
