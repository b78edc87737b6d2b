/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The checks for a fair level: their cells, and the cases that docs/checks.md leaves out. */
#include "support/pyrunner.h"

/* @cells are those of every problem under @rule, as `x,y x,y`. */
static void marks(LwTestPlace place, const char *rule, const char *cells, const char *options,
                  const char *drawing) {
  g_autoptr(LwSource) source = lw_test_lev(options, drawing);
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  g_autoptr(GString) found = g_string_new(NULL);
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    for (guint j = 0; g_str_equal(problem->rule, rule) && j < problem->cells->len; j++) {
      LwPoint cell = g_array_index(problem->cells, LwPoint, j);
      g_string_append_printf(found, "%s%d,%d", found->len ? " " : "", cell.x, cell.y);
    }
  }
  if (!g_str_equal(found->str, cells))
    lw_test_fail(place, "%s marks “%s” and not “%s”", rule, found->str, cells);
}
#define assert_marks(...) marks(LW_HERE, __VA_ARGS__)

LW_TEST(a_pit_is_marked_from_top_to_bottom_and_only_under_the_vertical_wrap) {
  const char *drawing = "@$0\n###|^-=<+###############################\n";
  g_autoptr(GString) column = g_string_new("8,0");
  for (int y = 1; y < LW_LEV_HEIGHT; y++)
    g_string_append_printf(column, " 8,%d", y);
  assert_marks("bottomless-pit", column->str, "vertwrap true", drawing);
  assert_marks("bottomless-pit", "", "", drawing);
}

LW_TEST(a_false_floor_over_a_dead_end_is_deadly) {
  assert_marks("deadly-false-floor", "4,1", "",
               "0$@..%\n"
               "%%%%+%\n"
               "...%+%\n"
               "...%%%\n");
}

LW_TEST(a_false_floor_is_safe_if_the_last_gold_brings_a_way_out) {
  assert_marks("deadly-false-floor", "", "",
               "0.@..%\n"
               "%%L%+%\n"
               ".%L.$%\n"
               ".%%%%%\n");
}

LW_TEST(a_false_floor_is_deadly_if_a_stage_puts_spikes_under_it) {
  assert_marks("deadly-false-floor", "4,1", "",
               "0$@..%\n"
               "%%=%+%\n"
               ".%=.S%\n"
               ".%%%%%\n");
}

LW_TEST(a_pole_saves_from_the_spikes) {
  assert_marks("deadly-false-floor", "", "",
               "0$@..%\n"
               "%%=%+%\n"
               ".%=.|%\n"
               ".%%%^%\n");
}

LW_TEST(a_false_floor_that_nobody_can_step_on_is_harmless) {
  assert_marks("deadly-false-floor", "", "",
               "0$@%..\n"
               "%%%%+%\n"
               "....^.\n");
}

LW_TEST(a_false_floor_that_a_dig_gives_away_has_its_clue) {
  assert_marks("deadly-false-floor", "", "",
               "0$@..%\n"
               "%%%.*%\n"
               "..%##%\n"
               "..%%%%\n");
}

LW_TEST(a_false_exit_over_spikes_is_deadly) {
  assert_marks("deadly-false-exit", "3,0", "",
               "0$@_%\n"
               "%%%^%\n");
}

LW_TEST(a_false_exit_is_judged_once_the_exits_work) {
  assert_marks("deadly-false-exit", "", "",
               "0$@..%\n"
               "%%%L_%\n"
               "..%%%%\n");
}

LW_TEST(false_gold_in_a_trap_does_not_go_with_a_false_floor) {
  assert_marks("false-gold-with-false-floor", "1,1 5,1", "",
               "..=$0.%\n"
               "%+=%%~%\n"
               "%@=%%%%\n"
               "%%%....\n");
  assert_marks("false-gold-with-false-floor", "", "",
               "..=$0~%\n"
               "%+=%%%%\n"
               "%@=....\n"
               "%%%....\n");
}

LW_TEST(a_tall_false_ladder_needs_its_clue_at_the_foot) {
  assert_marks("false-object-clue", "3,1 5,1", "",
               "...\":.\n"
               "@$0\":\\\n"
               "%%%%#%\n");
}

LW_TEST(spikes_and_gates_are_obstacles_but_ladders_and_enemies_are_not) {
  assert_marks("after-stage-obstacle", "5,0 6,0", "",
               "@$0LE]SR%M\n"
               "%%%%%%%%%%\n");
}

LW_TEST(a_comment_silences_the_rules_that_it_names) {
  const char *drawing = "0$@\\.%\n"
                        "%%%%+%\n"
                        "....^.\n";
  g_autoptr(LwSource) loud = lw_test_lev("", drawing);
  g_autofree char *all = lw_test_list_problems(loud);
  g_assert_cmpstr(all, ==,
                  "warning deadly-false-floor 2:10 at 4,1\n"
                  "note no-hints 1:6\n"
                  "note false-object-clue 1:9 at 3,0");
  g_autoptr(LwSource) quiet =
      lw_test_lev("; levelwright: ignore deadly-false-floor no-hints", drawing);
  g_autofree char *rest = lw_test_list_problems(quiet);
  g_assert_cmpstr(rest, ==, "note false-object-clue 1:9 at 3,0");
}

LW_TEST(any_level_can_be_checked) {
  for (guint32 seed = 1; seed <= 200; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(LwSource) source = lw_test_lev_random(random);
    g_autofree char *problems = lw_test_list_problems(source);
    lw_assert_contains(problems, "no-hints");
  }
}
