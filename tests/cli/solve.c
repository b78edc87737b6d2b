/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/cli.h"

#define OPEN "{\"layers\": {\"layout\": [\".E.\", \"...\", \"...\", \"...\", \".S.\"]}}"
#define SEALED "{\"layers\": {\"layout\": [\".E.\", \"...\", \"###\", \"...\", \".S.\"]}}"
/* Nothing moves the player sideways, but no search of continuous states can be sure of that. */
#define BECALMED "{\"layers\": {\"layout\": [\".......E\", \"S.......\"]}}"

LW_TEST(three_verdicts_in_the_order_of_the_file) {
  lw_test_write("pack.json", "{\"a\": " BECALMED ", \"b\": " SEALED ", \"c\": " OPEN "}");
  g_autoptr(LwTestOutput) output = lw_test_cli("solve pack.json --nodes 20000 --json");
  g_assert_cmpint(output->status, ==, 1);
  g_autoptr(cJSON) unknown = lw_test_json_line(output, 0);
  lw_assert_json(unknown, "verdict", "'unknown'");
  lw_assert_json(unknown, "moves", NULL);
  lw_assert_contains(cJSON_GetObjectItem(unknown, "reason")->valuestring, "within 6 cells");
  g_autoptr(cJSON) lost = lw_test_json_line(output, 1);
  lw_assert_json(lost, "verdict", "'unwinnable'");
  lw_assert_json(lost, "proof", "'unreachable-exit'");
  lw_assert_json(lost, "cells", "[[1,0]]");
  g_autoptr(cJSON) won = lw_test_json_line(output, 2);
  lw_assert_json(won, "level", "'c'");
  lw_assert_json(won, "seed", "1");
  lw_assert_json(won, "reliability.tried", "8");

  g_autofree char *replay =
      g_strdup_printf("play pack.json --level c --rule calm=true --moves '%s'",
                      cJSON_GetObjectItem(won, "moves")->valuestring);
  lw_assert_cli(replay, 0, "won after");
}

LW_TEST(the_plain_rule_leaves_out_reliability) {
  lw_test_write("open.json", OPEN);
  g_autoptr(LwTestOutput) output =
      lw_test_cli("solve open.json --nodes 20000 --rule calm=true --json");
  g_assert_cmpint(output->status, ==, 0);
  g_autoptr(cJSON) won = lw_test_json_line(output, 0);
  lw_assert_json(won, "reliability", NULL);
}

LW_TEST(a_saved_proof_is_replayed_and_not_trusted) {
  lw_test_write("pool.json", OPEN);
  lw_assert_cli("solve pool.json --nodes 20000 --save-proof", 0, "winnable");
  lw_assert_cli("play pool.json --replay pool.proof", 0, "won after");
  lw_assert_cli("solve pool.json --nodes 1 --rule calm=true --json", 0,
                "\"stored_proof\":\"valid\"");
  lw_test_write("pool.json", SEALED);
  lw_assert_cli("solve pool.json --nodes 20000", 1, "no longer wins");
  lw_assert_cli("play pool.json --replay pool.proof", 0, "playing after");
}

LW_TEST(version_1_of_the_proof_file_stays_readable_and_other_entries_stay) {
  const char *other = "{\"level\": \"1\", \"format\": \"pyrunner\", \"by\": \"player\", \"rules\": "
                      "\"real\", \"seed\": 7, \"moves\": \"r2\"}";
  g_autofree char *file = g_strdup_printf("{\"levelwright-proof\": 1, \"proofs\": [%s]}", other);
  lw_test_write("pool.proof", file);
  lw_test_write("pool.json", OPEN);
  lw_test_write("pool.lev", "exitattop no\nmap @$0\nmap ###\n");
  lw_assert_cli("solve pool.json --nodes 20000 --save-proof", 0, "winnable");
  g_autoptr(GString) written = lw_test_read("pool.proof");
  lw_assert_contains(written->str, other);
  lw_assert_cli("play pool.lev --replay pool.proof", 0, "won after 2 ticks");
}

LW_TEST(proofs_from_a_newer_version_are_not_overwritten) {
  lw_test_write("pool.json", OPEN);
  lw_test_write("pool.proof", "{\"levelwright-proof\": 4}");
  g_autoptr(LwTestOutput) output = lw_test_cli("solve pool.json --nodes 20000 --save-proof");
  g_assert_cmpint(output->status, ==, 2);
  lw_assert_contains(output->err, "pool.proof: These saved runs are from a newer version");
  lw_assert_file("pool.proof", "{\"levelwright-proof\": 4}");
}

#define CORRIDOR "exitattop no\nmap @.$.0\nmap %%%%%\n"
#define OPEN_RUN(by, moves)                                                                 \
  "{\"level\": \"1\", \"format\": \"pyrunner\", \"by\": \"" by "\", \"rules\": \"plain\", " \
  "\"seed\": 1, \"moves\": \"" moves "\""
#define RUN(by, moves) OPEN_RUN(by, moves) "}"
#define SOLVED(moves) OPEN_RUN("solver", moves) ", \"path\": \"0,0 " moves "\"}"
#define PROOFS(version, runs) \
  "{\n  \"levelwright-proof\": " version ",\n  \"proofs\": [\n    " runs "\n  ]\n}\n"
#define AND ",\n    "

LW_TEST(a_new_win_replaces_the_solvers_stale_runs_and_never_the_designers) {
  lw_test_write("a.lev", CORRIDOR);
  lw_test_write("a.proof", PROOFS("1", RUN("player", "r3") AND RUN("solver", "r2")));
  lw_assert_cli("solve a.lev --nodes 1000 --save-proof", 0, "no longer wins");
  lw_assert_file("a.proof", PROOFS("3", RUN("player", "r3") AND SOLVED("r4")));
  lw_assert_cli("solve a.lev --nodes 1000 --json", 0, "\"stored_proof\":\"valid\"");
  lw_assert_cli("play a.lev --replay a.proof", 0, "won after 4 ticks");
}

LW_TEST(a_run_that_wins_is_left_as_it_is_and_the_designers_is_replayed) {
  const char *proofs = PROOFS("1", RUN("player", ".2 r4 .9") AND RUN("solver", "r4"));
  lw_test_write("a.lev", CORRIDOR);
  lw_test_write("a.proof", proofs);
  lw_assert_cli("solve a.lev --nodes 1000 --save-proof", 0, "winnable");
  lw_assert_file("a.proof", proofs);
  lw_assert_cli("play a.lev --replay a.proof", 0, "won after 6 ticks");
}

LW_TEST(version_2_opens_whole_and_each_run_can_be_played_by_its_name) {
  lw_test_write("a.lev", CORRIDOR);
  lw_test_write("a.proof", PROOFS("3", RUN("player", ".2 r4") AND RUN("player", ".3 r4")
                                           AND RUN("solver", ". r4")));
  lw_assert_cli("play a.lev --replay a.proof --run 'Your run'", 0, "won after 6 ticks");
  lw_assert_cli("play a.lev --replay a.proof --run 2", 0, "won after 7 ticks");
  lw_assert_cli("play a.lev --replay a.proof --run Solver", 0, "won after 5 ticks");
  lw_assert_cli("play a.lev --replay a.proof --run 4", 2, "“Your run”, “Your run (2)”, “Solver”");
  lw_assert_cli("play a.lev --moves r --run 1", 2, "--replay");

  lw_assert_cli("solve a.lev --nodes 1000 --shorten --save-proof", 0, "best run 0:01");
  lw_assert_file("a.proof", PROOFS("3", RUN("player", ".2 r4") AND RUN("player", ".3 r4")
                                            AND RUN("solver", ". r4") AND SOLVED("r4")));
}

LW_TEST(several_levels_get_their_best_runs_only_when_asked) {
  lw_test_write("a.lev", "exitattop no\nmap @.$.0\nmap %%%%%\n");
  lw_test_write("b.lev", "exitattop no\nmap @$.0\nmap %%%%\n");
  lw_assert_cli("solve a.lev --nodes 20000", 0, "a.lev: winnable, best run 0:01");
  lw_assert_cli("solve a.lev b.lev --nodes 20000", 0, "a.lev: winnable\n");
  lw_assert_cli("solve a.lev b.lev --nodes 20000 --shorten", 0, "a.lev: winnable, best run 0:01");
}

LW_TEST(the_runs_of_the_seeds_are_saved_once_and_a_broken_one_is_told_with_its_tick) {
  lw_test_write("a.lev", "exitattop no\nmap @.$.0%!\nmap %%%%%%%\n");
  lw_assert_cli("solve a.lev --nodes 20000 --save-proof", 0, "8 of 8");
  g_autoptr(GString) first = lw_test_read("a.proof");
  lw_assert_cli("solve a.lev --nodes 1 --save-proof", 0, "8 of 8");
  lw_assert_file("a.proof", first->str);

  lw_test_write("a.lev", "exitattop no\nmap @.$%0%!\nmap %%%%%%%\n");
  lw_assert_cli("solve a.lev --nodes 20000", 1,
                "“Seed 8” no longer wins. Leaves its winning route at tick 3, at 2,0");
  g_autoptr(LwTestOutput) output = lw_test_cli("solve a.lev --nodes 20000 --json");
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  lw_assert_json(json, "runs[0].name", "'Solver'");
  lw_assert_json(json, "runs[8].breaks", "{'tick':3,'x':2,'y':0}");
  lw_assert_json(json, "runs[9]", NULL);
}

LW_TEST(a_backup_with_the_same_stem_keeps_its_run) {
  lw_test_write("a.lev", CORRIDOR);
  lw_test_write("a.bak", "exitattop no\nmap @$0\nmap %%%\n");
  lw_assert_cli("solve a.bak a.lev --nodes 1000 --save-proof", 0, "winnable");
  lw_assert_file("a.proof", PROOFS("3", SOLVED("r2") AND SOLVED("r4")));
}

LW_TEST(damaged_proofs_are_never_replaced) {
  const char *damaged = "{\"levelwright-proof\": 1, \"proofs\": " RUN("player", "r4") "}";
  lw_test_write("a.lev", CORRIDOR);
  lw_test_write("a.proof", damaged);
  g_autoptr(LwTestOutput) output = lw_test_cli("solve a.lev --nodes 1000 --save-proof --overwrite");
  g_assert_cmpint(output->status, ==, 2);
  lw_assert_contains(output->err, "left as it is");
  lw_assert_file("a.proof", damaged);
}

LW_TEST(a_file_of_another_kind_is_replaced_only_on_request) {
  lw_test_write("a.lev", CORRIDOR);
  lw_test_write("a.proof", "Notes on why this level can be won");
  g_autoptr(LwTestOutput) output = lw_test_cli("solve a.lev --nodes 1000 --save-proof");
  g_assert_cmpint(output->status, ==, 2);
  lw_assert_contains(output->err, "--overwrite");
  lw_assert_file("a.proof", "Notes on why this level can be won");
  lw_assert_cli("solve a.lev --nodes 1000 --save-proof --overwrite", 0, "winnable");
  lw_assert_file("a.proof", PROOFS("3", SOLVED("r4")));
}

LW_TEST(an_edited_copy_gets_the_runs_of_its_original) {
  lw_test_write("a.lev", CORRIDOR);
  lw_test_write("a.proof", PROOFS("1", RUN("player", ".2 r4")));
  lw_assert_cli("edit a.lev --option meta=Copy -o b.lev", 0, "");
  lw_assert_file("b.proof", PROOFS("3", RUN("player", ".2 r4")));
  lw_assert_file("a.proof", PROOFS("1", RUN("player", ".2 r4")));
}

LW_TEST(wrong_calls) {
  lw_test_write("pool.json", OPEN);
  lw_assert_cli("solve pool.json --budget 0,5", 2, "--budget");
  lw_assert_cli("solve pool.json --jobs 0", 2, "--jobs");
  lw_assert_cli("solve pool.json --rule enemies=false", 2, "calm");
  g_autoptr(LwTestOutput) output = lw_test_cli("solve missing.json pool.json --nodes 20000");
  g_assert_cmpint(output->status, ==, 2);
  lw_assert_contains(output->out, "pool.json: winnable");
}

LW_TEST(a_current_that_could_throw_the_player_through_a_wall_voids_the_bound) {
  lw_test_write("sealed.json", SEALED);
  lw_assert_cli("check sealed.json", 1, "[unreachable-exit]");
  lw_assert_cli("edit sealed.json --option currentsLegend.a.dx=0 --option currentsLegend.a.dy=-900 "
                "--cell currents:1,3=a --cell currents:1,4=a",
                0, "");
  lw_assert_cli("solve sealed.json --nodes 20000 --rule calm=true", 0, ": winnable");
}

LW_TEST(every_shipped_level_with_a_known_win_is_won) {
  g_autoptr(GPtrArray) packs = lw_test_corpus("anemone", "levels.json");
  if (!packs)
    return;
  g_autoptr(LwTestOutput) output =
      lw_test_cli("solve '%s' --nodes 100000 --rule calm=true --json", (char *)packs->pdata[0]);
  for (guint i = 0; i < 14; i++) {
    g_autoptr(cJSON) line = lw_test_json_line(output, i);
    if (!g_str_equal(cJSON_GetObjectItem(line, "level")->valuestring, "menu"))
      lw_assert_json(line, "verdict", "'winnable'");
  }
}

LW_TEST(runs_that_cannot_be_read_are_told_of_once_for_a_pack) {
  const char *level = "{\"layers\": {\"layout\": [\".S.\", \"...\", \".E.\"]}}";
  g_autofree char *pack = g_strdup_printf("{\"a\": %s, \"b\": %s}", level, level);
  lw_test_write("pack.json", pack);
  lw_test_write("pack.proof", "{");

  for (const char *const *command = (const char *[]){"solve", "study", "mend", NULL}; *command;
       command++) {
    g_autoptr(LwTestOutput) output = lw_test_cli("%s pack.json --nodes 2000", *command);
    lw_assert_contains(output->out, "pack.json: b: winnable");
    lw_assert_contains(output->err, "pack.proof");
    g_assert_true(strstr(output->err, "pack.proof") == g_strrstr(output->err, "pack.proof"));
  }
}
