/* SPDX-License-Identifier: GPL-3.0-or-later */
/* `levelwright-cli check` */
#include "support/cli.h"
#include "support/pyrunner.h"

static void write_levels(void) {
  static const char *const levels[][3] = {
      {"sound.lev", "", "@$\n##\n"},
      {"note.lev", "vertwrap perhaps", "@$\n##\n"},
      {"warning.lev", "colour red", "@$\n##\n"},
      {"error.lev", "colour red", "@$\n##!\n"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(levels); i++) {
    g_autofree char *options = g_strconcat(levels[i][1], "\nhint Run", NULL);
    g_autofree char *text = lw_test_lev_text((LwPoint){0, 0}, options, levels[i][2]);
    lw_test_write(levels[i][0], text);
  }
}

LW_TEST(errors_fail_and_warnings_only_when_strict) {
  write_levels();
  lw_assert_cli("check --strict sound.lev note.lev", 0, "note.lev");
  lw_assert_cli("check warning.lev", 0, "[unknown-option]");
  lw_assert_cli("check --strict warning.lev", 1, "[unknown-option]");
  lw_assert_cli("check error.lev sound.lev", 1, "[regen-point]");
}

LW_TEST(each_problem_is_a_line_as_a_compiler_writes_it) {
  write_levels();
  g_autoptr(LwTestOutput) output = lw_test_cli("check sound.lev error.lev");
  g_assert_true(g_regex_match_simple("^error.lev:2:8: error: .+ \\[regen-point\\]\n"
                                     "error.lev:23:1: warning: .+ \\[unknown-option\\]\n$",
                                     output->out, 0, 0));
}

LW_TEST(json_is_a_line_for_each_file) {
  write_levels();
  g_autoptr(LwTestOutput) output = lw_test_cli("check --json sound.lev error.lev");
  g_assert_cmpint(output->status, ==, 1);
  g_autoptr(cJSON) sound = lw_test_json_line(output, 0);
  lw_assert_json(sound, "file", "'sound.lev'");
  lw_assert_json(sound, "format", "'pyrunner'");
  lw_assert_json(sound, "problems", "[]");

  g_autoptr(cJSON) faulty = lw_test_json_line(output, 1);
  lw_assert_json(faulty, "problems[0].rule", "'regen-point'");
  lw_assert_json(faulty, "problems[0].severity", "'error'");
  lw_assert_json(faulty, "problems[0].level", "'1'");
  lw_assert_json(faulty, "problems[0].line", "2");
  lw_assert_json(faulty, "problems[0].column", "8");
  lw_assert_json(faulty, "problems[0].x", "2");
  lw_assert_json(faulty, "problems[0].y", "1");
  lw_assert_json(faulty, "problems[1].severity", "'warning'");
  lw_assert_json(faulty, "problems[1].x", NULL);
  lw_assert_contains(output->out, "\"message\":\"“colour” is not an option");
}

LW_TEST(one_bad_file_does_not_stop_the_rest) {
  write_levels();
  g_autoptr(LwTestOutput) output = lw_test_cli("check missing.lev error.lev");
  g_assert_cmpint(output->status, ==, 2);
  lw_assert_contains(output->err, "missing.lev");
  lw_assert_contains(output->out, "[regen-point]");
}

#define BRIDGE "exitattop no\nhint x\nmap @.....$0..?\nmap %%!%%%%%%%%\nmap %%%%%%%%%%%\n"

LW_TEST(study_and_mend_name_the_standing_as_solve_does) {
  lw_test_write("a.lev", BRIDGE);
  const char *standing = "a.lev: needs the enemies: won with their help, best run 0:0";
  lw_assert_cli("solve a.lev --nodes 20000", 1, standing);
  lw_assert_cli("study a.lev --nodes 20000", 1, standing);
  lw_assert_cli("mend a.lev --nodes 50000", 0, standing);
  lw_assert_cli("study a.lev --nodes 20000 --json", 1, "\"verdict\":\"unwinnable\"");
}

LW_TEST(solve_and_study_give_a_win_the_time_that_the_clock_shows) {
  /* The walk takes 17 ticks of a tenth of a second. */
  lw_test_write("a.lev",
                "exitattop no\nnumstages 0\nmap @................0\nmap %%%%%%%%%%%%%%%%%%\n");
  lw_assert_cli("solve a.lev --nodes 20000", 0, "winnable, best run 0:01\n");
  lw_assert_cli("study a.lev --nodes 20000", 0, "in ticks: 17\n  Best run: 0:01\n");
}

LW_TEST(a_win_with_the_enemies_turns_the_errors_into_a_warning_that_can_be_silenced) {
  lw_test_write("a.lev", BRIDGE);
  lw_assert_cli("check a.lev", 0, "[needs-enemies]");
  lw_assert_cli("solve a.lev --nodes 20000", 1, "needs the enemies");
  lw_assert_cli("pack a.lev -o a.zip", 0, "[needs-enemies]");

  g_autoptr(LwTestOutput) output = lw_test_cli("solve a.lev --nodes 20000 --save-proof --json");
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  lw_assert_json(json, "verdict", "'unwinnable'");
  lw_assert_json(json, "with_enemies.verdict", "'winnable'");
  lw_assert_cli("play a.lev --replay a.proof", 0, "won after");
  lw_assert_cli("solve a.lev --nodes 1", 0, "needs the enemies");

  lw_test_write("a.lev", BRIDGE "; levelwright: ignore needs-enemies, map-size\n");
  lw_assert_cli("check a.lev --strict", 0, "");
}
