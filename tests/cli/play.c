/* SPDX-License-Identifier: GPL-3.0-or-later */
/* `levelwright-cli play` */
#include "support/cli.h"

#define LEVEL      \
  "exitattop no\n" \
  "map .\n"        \
  "map ^@$$0\n"    \
  "map #####\n"

#define CHASE                     \
  "exitattop no\n"                \
  "map @....................!?\n" \
  "map #######################\n"

static void assert_result(const char *arguments, const char *expected) {
  static const char *const keys[] = {"outcome", "ticks", "x", "y", "score", "gold_left"};
  g_autoptr(LwTestOutput) output = lw_test_cli("play a.lev --json %s", arguments);
  g_assert_cmpint(output->status, ==, 0);
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  g_auto(GStrv) values = g_strsplit(expected, " ", -1);
  for (guint i = 0; i < G_N_ELEMENTS(keys); i++)
    lw_assert_json(json, keys[i], values[i]);
}

LW_TEST(it_plays_until_the_input_ends_a_win_or_the_first_death) {
  lw_test_write("a.lev", LEVEL);
  assert_result("--moves ''", "'playing' 0 1 1 0 2");
  assert_result("--moves 'r .2'", "'playing' 3 2 1 250 1");
  assert_result("--moves r9", "'won' 3 4 1 2000 0");
  assert_result("--moves 'l r9'", "'died' 1 0 1 0 2");
  lw_assert_cli("play a.lev --moves r9", 0, "won after 3 ticks at 4,1, score 2000");
}

LW_TEST(a_replay_is_a_file_of_moves) {
  lw_test_write("a.lev", LEVEL);
  lw_test_write("moves.txt", "\xef\xbb\xbfr2\r\n. r\r\n");
  assert_result("--replay moves.txt", "'won' 4 4 1 2000 0");
}

LW_TEST(enemies_can_be_left_out) {
  lw_test_write("a.lev", CHASE);
  lw_assert_cli("play a.lev --moves .200", 0, "died");
  assert_result("--moves .200 --rule enemies=false", "'playing' 200 0 0 0 0");
}

LW_TEST(the_seed_is_1_by_default_and_matters) {
  lw_test_write("a.lev", CHASE);
  g_autoptr(LwTestOutput) unseeded = lw_test_cli("play a.lev --moves .200");
  lw_assert_cli("play a.lev --moves .200 --seed 1", 0, unseeded->out);
  gboolean differs = FALSE;
  for (int seed = 2; seed < 20 && !differs; seed++) {
    g_autoptr(LwTestOutput) seeded = lw_test_cli("play a.lev --moves .200 --seed %d", seed);
    g_assert_cmpint(seeded->status, ==, 0);
    differs = !g_str_equal(seeded->out, unseeded->out);
  }
  g_assert_true(differs);
}

LW_TEST(errors_block_play_only_if_there_is_no_start) {
  lw_test_write("a.lev", "map @$#!\nmap ####\n");
  lw_assert_cli("play a.lev --moves r", 0, "won");
  lw_test_write("a.lev", "map .$\n");
  lw_assert_cli("play a.lev --moves r", 2, "no player start");
}

LW_TEST(wrong_calls) {
  lw_test_write("a.lev", LEVEL);
  lw_assert_cli("play a.lev", 2, "--moves");
  lw_assert_cli("play a.lev --moves r --replay a.lev", 2, "exactly one");
  lw_assert_cli("play a.lev --moves 'r jump'", 2, "“jump”");
  lw_assert_cli("play a.lev --replay missing.txt", 2, "missing.txt");
  lw_assert_cli("play a.lev --recorded 1", 2, "no recorded");
  lw_assert_cli("play a.lev --moves r --seed x", 2, "--seed");
  lw_assert_cli("play a.lev --moves r --rule calm=true", 2, "calm");
  lw_assert_cli("play a.lev --moves r --rule enemies=few", 2, "few");
}
