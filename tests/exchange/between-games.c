/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Between PyRunner and Anemone, and to pictures. */
#include "support/cli.h"

static cJSON *answer(const char *call) {
  g_autoptr(LwTestOutput) output = lw_test_cli("%s --json", call);
  g_assert_cmpstr(output->err, ==, "");
  return lw_test_json_line(output, 0);
}

static void write_mine(void) {
  lw_test_write("mine.lev", "meta Mine\nhint One\nhint Two\ndiglimit 99\nhorizwrap true\n"
                            "map @.$$=^X\n"
                            "map ##+%=%%\n");
}

LW_TEST(a_lev_keeps_its_floors_start_exit_and_spikes) {
  write_mine();
  g_autoptr(cJSON) report = answer("convert mine.lev mine.json");
  lw_assert_json(report, "lost",
                 "[{'what':'Gold','count':2},{'what':'False diggable floor','count':1},"
                 "{'what':'Ladder','count':2},{'what':'Option “horizwrap”','count':1},"
                 "{'what':'Option “hint”','count':2}]");
  lw_assert_json(report, "added", "[]");
  g_autoptr(cJSON) json = answer("info mine.json");
  lw_assert_json(json, "levels[0].grids.layout[0]", "'S.....E.................................'");
  lw_assert_json(json, "levels[0].grids.layout[1]", "'##.#.##.................................'");
  lw_assert_json(json, "levels[0].grids.hazards[0]", "'.....^..................................'");
  lw_assert_json(json, "levels[0].options.hazardLegend", "{'^':{'type':'spike','direction':'up'}}");
  lw_assert_json(json, "levels[0].options.name", "'Mine'");
}

LW_TEST(a_dry_run_lists_the_losses_and_writes_nothing) {
  write_mine();
  lw_assert_cli("convert mine.lev mine.json --dry-run", 0, "2 × Ladder");
  g_assert_false(g_file_test("mine.json", G_FILE_TEST_EXISTS));
}

LW_TEST(an_exit_at_the_top_becomes_a_goal_on_its_ladder) {
  lw_test_write("a.lev", "map ..L\nmap @.L\n");
  lw_assert_cli("convert a.lev a.json", 0, "1 × Goal");
  lw_assert_cli("info a.json", 0, "    ..E...");
}

LW_TEST(a_json_level_becomes_one_that_a_runner_can_win) {
  lw_test_write("cove.json",
                "{\"layers\":{\"layout\":[\"S..E.\",\"#####\"],\"currents\":[\"aa\"],"
                "\"hazards\":[\"....v\",\"v\"]},\"currentsLegend\":{\"a\":{\"dx\":5,\"dy\":0}},"
                "\"hazardLegend\":{\"v\":{\"type\":\"spike\",\"direction\":\"down\"}}}");
  g_autoptr(cJSON) report = answer("convert cove.json cove.lev");
  lw_assert_json(report, "lost",
                 "[{'what':'Current, right, strength 5','count':2},"
                 "{'what':'Direction of a spike','count':1},{'what':'Spike, down','count':1}]");
  lw_assert_cli("info cove.lev", 0, "    @..0^...");
  lw_assert_cli("play cove.lev --moves r40", 0, "won");
}

LW_TEST(a_level_that_is_too_wide_is_cut_round_its_start) {
  lw_test_write("wide.json",
                "{\"layers\":{\"layout\":[\"###......................................E.S\"]}}");
  g_autoptr(cJSON) report = answer("convert wide.json wide.lev");
  lw_assert_json(report, "lost",
                 "[{'what':'The way to win: the converted level is unwinnable','count':1},"
                 "{'what':'Column that does not fit','count':4},{'what':'Wall','count':3}]");
  lw_assert_cli("info wide.lev", 0, "...0.@\n");
}

LW_TEST(an_adventure_becomes_a_pack_or_a_sheet) {
  write_mine();
  lw_test_write("other.lev", "map @0\n");
  lw_test_write("both.gam", "mine.lev\nother.lev\n");
  lw_assert_cli("convert both.gam both.json --pack", 0, "Ladder");
  lw_assert_cli("info both.json", 0, "Level other, 40 × 22");
  g_autoptr(cJSON) all = answer("render both.gam --sheet --tile 4 -o all.png");
  g_autoptr(cJSON) one = answer("render both.gam --sheet --tile 4 --level 2 -o one.png");
  g_assert_cmpint(cJSON_GetObjectItem(all, "height")->valueint, >,
                  cJSON_GetObjectItem(one, "height")->valueint);
}

LW_TEST(the_input_is_never_written_over) {
  write_mine();
  lw_assert_cli("convert mine.lev mine.lev --to tmx", 2, "being read");
  lw_assert_cli("render mine.lev -o mine.lev", 2, "being read");
  lw_assert_cli("convert mine.lev out --to jpeg", 2, "tmx, tmj");
}

LW_TEST(a_win_that_does_not_survive_is_a_loss) {
  /* The ladder is lost, and a runner cannot swim up to the exit. */
  lw_test_write("high.json", "{\"layers\":{\"layout\":[\"#E#\",\"#.#\",\"#.#\",\"#S#\",\"###\"]}}");
  lw_assert_cli("solve high.json", 0, "winnable");
  lw_assert_cli("convert high.json high.lev", 0, "the converted level is unwinnable");

  /* The runner digs his way down, and the swimmer cannot. */
  lw_test_write("dig.lev",
                "exitattop false\nnumstages 0\nmap @..%\nmap ###%\nmap ..0%\nmap %%%%\n");
  lw_assert_cli("solve dig.lev", 0, "winnable");
  lw_assert_cli("convert dig.lev dig.json", 0, "the converted level is unwinnable");
  lw_assert_cli("convert dig.lev dig.lev both.json", 0, "is unwinnable (level dig-2)");

  lw_test_write("round.bd",
                "[BDCFF]\n[game]\n[cave]\nSize=7 3\nDiamondsRequired=1\nCaveTime=50\n"
                "[map]\nWWWWWWW\n.PdWX..\nWWWWWWW\n[/map]\n[/cave]\n[/game]\n[/BDCFF]\n");
  lw_assert_cli("convert round.bd round.maps", 0, "the converted level is unwinnable");
}

LW_TEST(levels_that_nobody_chose_to_leave_out_are_a_loss) {
  lw_test_write("pack.json", "{\"a\":{\"layers\":{\"layout\":[\"SE\",\"##\"]}},"
                             "\"b\":{\"layers\":{\"layout\":[\"ES\",\"##\"]}}}");
  g_autoptr(cJSON) first = answer("convert pack.json first.json");
  lw_assert_json(first, "lost", "[{'what':'Other level of the file','count':1}]");
  g_autoptr(cJSON) chosen = answer("convert pack.json chosen.json --level b");
  lw_assert_json(chosen, "lost", "[]");
}
