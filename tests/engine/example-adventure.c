/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Ascent, the adventure that comes with the editor. */
#include "engine/analysis/solving.h"
#include "engine/catalogue/catalogue.h"
#include "formats/pyrunner/symbols.h"
#include "support/files.h"
#include "support/pyrunner.h"

#define N_LEVELS 8
#define HEAD_START_TICKS 45
#define POINTS_A_LIFE 10000

static const LwBudget BUDGET = {.nodes = 400000};

/* The path on line @number, from 1, of the adventure's file. */
static char *level_path(int number) {
  g_autofree char *folder = lw_test_project_path("data/examples");
  g_autofree char *list = g_build_filename(folder, "ascent.gam", NULL);
  g_autoptr(GString) text = lw_test_read(list);
  g_auto(GStrv) lines = g_strsplit(g_strchomp(text->str), "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), ==, N_LEVELS);
  return g_build_filename(folder, lines[number - 1], NULL);
}

static LwSource *load_level(int number) {
  g_autofree char *path = level_path(number);
  g_test_message("%s", path);
  return lw_test_load(path);
}

static LwSolution *solve(const LwSource *source) {
  return lw_solve(lw_kind_for_format(source->format), lw_test_level(source), 1, BUDGET);
}

/* The inputs of the proof that is kept beside the level, which must still win. */
static GByteArray *replay_proof(int number, const LwSource *source) {
  g_autofree char *level = level_path(number);
  g_autofree char *path = lw_proof_path(level);
  g_autoptr(LwProofs) proofs = lw_proofs_load(path, NULL);
  g_assert_nonnull(proofs);
  const LwFileKind *kind = lw_kind_for_format(source->format);
  const GPtrArray *list = lw_proofs_list(proofs, kind, "1", 1);
  g_assert_cmpuint(list->len, ==, 1);
  GByteArray *win =
      lw_proof_replay(list->pdata[0], kind, lw_test_level(source), LW_UNDER_PLAIN_RULES);
  g_assert_nonnull(win);
  return win;
}

static void assert_unwinnable(const LwSource *source) {
  g_autoptr(LwSolution) solution = solve(source);
  g_assert_cmpstr(lw_verdict_name(solution->verdict), ==, "unwinnable");
}

static void assert_unwinnable_with(int number, const char *option, const char *value) {
  g_autoptr(LwSource) source = load_level(number);
  lw_test_set(source, option, value);
  assert_unwinnable(source);
}

static void assert_unwinnable_without(int number, LwLevKind kind) {
  g_autoptr(LwSource) source = load_level(number);
  for (int y = 0; y < LW_LEV_HEIGHT; y++)
    for (int x = 0; x < LW_LEV_WIDTH; x++)
      if (lw_lev_thing(lw_grid_get(&lw_test_level(source)->grids[0], x, y)).kind == kind)
        lw_test_set_cell(source, x, y, '.');
  assert_unwinnable(source);
}

LW_TEST(no_level_has_a_problem) {
  for (int number = 1; number <= N_LEVELS; number++) {
    g_autoptr(LwSource) source = load_level(number);
    g_autofree char *problems = lw_test_list_problems(source);
    g_assert_cmpstr(problems, ==, "");
  }
}

LW_TEST(each_is_won_with_the_enemies_on_whatever_the_seed) {
  for (int number = 1; number <= N_LEVELS; number++) {
    g_autoptr(LwSource) source = load_level(number);
    g_autoptr(LwSolution) plain = solve(source);
    g_assert_cmpint(plain->verdict, ==, LW_VERDICT_WINNABLE);
    g_autoptr(LwReliability) reliability = lw_try_seeds(
        lw_kind_for_format(source->format), lw_test_level(source), plain->inputs, 1, BUDGET);
    g_assert_nonnull(reliability);
    g_assert_cmpint(reliability->won, ==, LW_RELIABILITY_SEEDS);
  }
}

LW_TEST(there_is_time_to_look_round_at_the_start) {
  for (int number = 1; number <= N_LEVELS; number++) {
    g_autoptr(LwSource) source = load_level(number);
    for (guint32 seed = 1; seed <= LW_RELIABILITY_SEEDS; seed++) {
      g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = seed});
      lw_test_play(run, "." G_STRINGIFY(HEAD_START_TICKS));
      g_assert_cmpint(run->status.outcome, ==, LW_OUTCOME_PLAYING);
    }
  }
}

/* By the kept proofs, so that a solver that finds other routes changes nothing here. */
LW_TEST(each_takes_longer_than_the_one_before) {
  guint ticks_before = 0;
  for (int number = 1; number <= N_LEVELS; number++) {
    g_autoptr(LwSource) source = load_level(number);
    g_autoptr(GByteArray) win = replay_proof(number, source);
    g_assert_cmpuint(win->len, >, ticks_before);
    ticks_before = win->len;
  }
}

LW_TEST(winning_them_all_earns_five_lives) {
  int score = 0;
  for (int number = 1; number <= N_LEVELS; number++) {
    g_autoptr(LwSource) source = load_level(number);
    g_autoptr(GByteArray) win = replay_proof(number, source);
    g_autoptr(LwValue) rules = lw_test_rule("enemies", FALSE);
    g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = 1, .rules = rules});
    for (guint i = 0; i < win->len; i++)
      lw_test_step(run, win->data[i]);
    score += run->status.score;
  }
  g_assert_cmpint(score / POINTS_A_LIFE, ==, 5);
}

LW_TEST(digging_is_needed) {
  const int numbers[] = {1, 2, 4, 5, 6, 7, 8};
  for (guint i = 0; i < G_N_ELEMENTS(numbers); i++)
    assert_unwinnable_with(numbers[i], "diglimit", "0");
}

LW_TEST(poles_are_needed) {
  assert_unwinnable_without(3, LW_LEV_POLE);
  assert_unwinnable_without(6, LW_LEV_POLE);
  assert_unwinnable_without(8, LW_LEV_POLE);
}

LW_TEST(gates_have_to_be_turned) {
  assert_unwinnable_without(4, LW_LEV_SWITCH);
  assert_unwinnable_with(7, "flipgates", "false");
  assert_unwinnable_without(8, LW_LEV_SWITCH);
}

LW_TEST(both_wraps_are_needed) {
  assert_unwinnable_with(5, "horizwrap", "false");
  assert_unwinnable_with(6, "vertwrap", "false");
  assert_unwinnable_with(8, "horizwrap", "false");
}

LW_TEST(the_second_stage_is_needed) {
  assert_unwinnable_with(8, "numstages", "1");
}
