/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs as the web page writes them. */
#include "engine/analysis/replay.h"
#include "engine/catalogue/catalogue.h"
#include "engine/play/moves.h"
#include "support/cli.h"
#include "support/levels.h"

#define LEVEL(row) "numstages 1\nexitattop false\nmap " row "\nmap %%%%%%%%%%\n"

static const LwFileKind *pyrunner(void) {
  return lw_kind_for_format(lw_format_called("pyrunner"));
}

static void assert_reads(const char *text, const char *moves) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwReplay) replay = lw_replay_parse(pyrunner(), text, &error);
  g_assert_no_error(error);
  g_assert_true(lw_text_holds_replay(text));
  g_assert_cmpuint(replay->level, ==, 2);
  g_assert_cmpuint(replay->seed, ==, 7);
  g_autofree char *found = lw_moves_to_text(pyrunner(), replay->inputs->data, replay->inputs->len);
  g_assert_cmpstr(found, ==, moves);
}

static void assert_refused(const char *text, const char *part) {
  g_autoptr(GError) error = NULL;
  g_assert_true(lw_text_holds_replay(text));
  g_assert_null(lw_replay_parse(pyrunner(), text, &error));
  g_assert_nonnull(strstr(error->message, part));
}

LW_TEST(a_run_is_found_in_whatever_is_round_it) {
  assert_reads("level=2&seed=7&moves=r12+z+l3", "r12 z l3");
  assert_reads("file:///a%20b/level=9.html?level=5#level=2&seed=7&moves=r12%20z", "r12 z");
  assert_reads("Stuck at level=2!\r\n<https://example.org/#level=2&seed=7&moves=r+.3>\nAnn",
               "r .3");
  assert_reads("[my run](x.html#level=2&amp;seed=7&amp;moves=r2&utm=mail)", "r2");
  assert_reads("“level=2&seed=7&moves=”", "");
}

LW_TEST(a_full_stop_ends_the_sentence_unless_it_is_a_move) {
  assert_reads("See level=2&seed=7&moves=r2.", "r2");
  assert_reads("See level=2&seed=7&moves=r2+.", "r2 .");
  assert_reads("See level=2&seed=7&moves=r2+..", "r2 .");
}

LW_TEST(damage_is_named) {
  assert_refused("level=2&seed=7", "“moves” is missing");
  assert_refused("level=2&moves=r", "“seed” is missing");
  assert_refused("el=2&seed=7&moves=r", "no whole run");
  assert_refused("level=0&seed=7&moves=r", "“level” must be");
  assert_refused("level=2&seed=4294967296&moves=r", "“seed” must be");
  assert_refused("level=2&seed=7&moves=r+q", "“q” is not a move");
  assert_refused("level=2&seed=7&moves=r%0", "escape");
  assert_refused("level=2&seed=7&moves=r&moves=l", "twice");
  assert_refused("level=2&seed=7&moves=r99999999999", "more than");
  assert_refused("level=2&seed=7&moves=r&rules=gravity:2", "gravity:2");
}

LW_TEST(cells_are_not_taken_for_a_run) {
  g_assert_false(lw_text_holds_replay("map #=$ level=3\n"));
}

LW_TEST(it_plays_on_the_level_that_it_names_among_those_on_the_page) {
  lw_test_write("a.lev", LEVEL("@%$0"));
  lw_test_write("startless.lev", LEVEL("$0"));
  lw_test_write("b.lev", LEVEL("@$0"));
  lw_test_write("all.gam", "a.lev\nstartless.lev\nb.lev\n");
  lw_test_write("run.txt", "Look: game.html#level=2&seed=1&moves=r2\n");
  lw_assert_cli("play all.gam --replay run.txt", 0, "won");
  lw_assert_cli("play b.lev --replay run.txt", 0, "won");
  lw_assert_cli("play all.gam --replay run.txt --level 1", 0, "playing");
  lw_assert_cli("render all.gam --replay run.txt -o a.gif --json", 0, "won");
  lw_assert_cli("play all.gam --moves 'level=3&seed=1&moves=r'", 2, "only 2 levels");
}

LW_TEST(its_id_counts_for_more_than_its_position) {
  lw_test_write("a.lev", LEVEL("@%$0"));
  lw_test_write("b & c.lev", LEVEL("@$0"));
  lw_test_write("all.gam", "a.lev\nb & c.lev\n");
  lw_test_write("run.txt", "level=1&id=b+%26+c.lev&seed=1&moves=r2");
  lw_assert_cli("play all.gam --replay run.txt", 0, "won");
  lw_assert_cli("play 'b & c.lev' --replay run.txt", 0, "won");
  lw_assert_cli("play a.lev --replay run.txt", 2, "“b & c.lev”, which is not in this file");
  lw_assert_cli("play a.lev --replay run.txt --level 1", 0, "playing");
  lw_assert_cli("play all.gam --moves 'level=1&id=d.lev&seed=1&moves=r'", 2, "not in this file");
}

#define CAVE(name, row) \
  "[cave]\nName=" name "\nDiamondsRequired=0\n[map]\nWWWW\n" row "\nWWWW\n[/map]\n[/cave]\n"

LW_TEST(a_numbered_level_is_found_by_its_title) {
  lw_test_write("set.bd", "[BDCFF]\n[game]\n" CAVE("Twin", "WPWW") CAVE("Twin", "WPXW")
                              CAVE("Moved", "WPXW") "[/game]\n[/BDCFF]\n");
  lw_assert_cli("play set.bd --moves 'level=1&id=1&title=Moved&seed=1&moves=r99'", 0, "won");
  lw_assert_cli("play set.bd --moves 'level=1&id=2&title=Twin&seed=1&moves=r99'", 0, "won");
  lw_assert_cli("play set.bd --moves 'level=1&id=2&seed=1&moves=r99'", 0, "won");
  lw_assert_cli("play set.bd --moves 'level=1&id=1&title=Gone&seed=1&moves=r'", 2, "“Gone”");
}

LW_TEST(it_brings_its_rules_unless_the_call_sets_them) {
  lw_test_write("a.lev", LEVEL("@.$.!.0"));
  lw_test_write("run.txt", "level=1&seed=1&moves=r6&rules=enemies:false");
  lw_assert_cli("play a.lev --replay run.txt", 0, "won");
  lw_assert_cli("play a.lev --replay run.txt --rule enemies=true", 0, "died");
}
