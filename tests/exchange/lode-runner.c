/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels from and to KGoldrunner and XScavenger. The games' own levels are read from their
 * installed packages, and compared by a reading that shares no code with the product's. */
#include <glib/gstdio.h>

#include "engine/catalogue/catalogue.h"
#include "engine/publish/exchange/launch.h"
#include "support/cli.h"

#define KGR_CELLS 560
#define SCL_LEVEL_BYTES 180

static char *find_installed(const char *relative) {
  char *path = lw_find_system_file(relative);
  if (!path)
    g_test_skip_printf("%s is not installed", relative);
  return path;
}

/* Copies a sample of the fuzzer's into the test's folder. */
static void fetch(const char *game, const char *name) {
  g_autofree char *relative = g_build_filename("tests/fuzz/seeds", game, name, NULL);
  g_autofree char *path = lw_test_project_path(relative);
  g_autoptr(GString) bytes = lw_test_read(path);
  lw_test_write_bytes(name, bytes->str, bytes->len);
}

/* The commands that the test runs take its folder for the player's. */
static void live_here(void) {
  g_autofree char *here = g_get_current_dir();
  g_setenv("HOME", here, TRUE);
  g_setenv("XDG_DATA_HOME", here, TRUE);
  g_setenv("XDG_CACHE_HOME", here, TRUE);
}

static void replace_in_file(const char *path, const char *old, const char *new) {
  g_autoptr(GString) text = lw_test_read(path);
  g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
  lw_test_write(path, text->str);
}

static void assert_file_has(const char *path, const char *part) {
  g_autoptr(GString) text = lw_test_read(path);
  lw_assert_contains(text->str, part);
}

/* Imports @path, checks that the game can hold each level, and exports them again in memory. */
static LwConversion *send_back(const char *path, const char *game, const char *output) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwLevelFile) file = lw_exchange_open(path, &error);
  g_assert_no_error(error);

  g_autoptr(GArray) levels = g_array_new(FALSE, FALSE, sizeof(LwFiledLevel));
  for (guint i = 0; i < lw_level_file_count(file); i++) {
    LwFiledLevel filed = lw_level_file_get(file, i);
    g_array_append_val(levels, filed);
    g_assert_cmpstr(lw_kind_find_target(file->kind, lw_filed_level(filed))->name, ==, game);

    g_autoptr(GPtrArray) problems = lw_kind_check(file->kind, lw_filed_level(filed));
    for (guint j = 0; j < problems->len; j++) {
      const LwProblem *problem = problems->pdata[j];
      if (g_regex_match_simple("^(target|regen|text)-", problem->rule, 0, 0))
        lw_test_fail(LW_HERE, "%s, level %s: %s", path, filed.id, problem->message);
    }
  }

  LwExchangeRequest request = {.kind = file->kind,
                               .levels = (const LwFiledLevel *)levels->data,
                               .n_levels = levels->len,
                               .output = output};
  LwConversion *conversion = lw_conversion_new(lw_target_for_name(game), &request, &error);
  g_assert_no_error(error);
  return conversion;
}

LW_TEST(all_of_kgoldrunners_levels_go_back_with_the_same_cells) {
  g_autofree char *folder = find_installed("share/kgoldrunner/system");
  if (!folder)
    return;

  guint total = 0;
  g_autoptr(GPtrArray) paths = lw_test_list(folder, ".txt");
  for (guint i = 0; i < paths->len; i++) {
    const char *path = paths->pdata[i];
    if (!strstr(path, "/game_") || g_str_has_suffix(path, "game_ende.txt"))
      continue;

    g_autoptr(LwConversion) conversion = send_back(path, "kgoldrunner", "out");
    g_autoptr(GString) text = lw_test_read(path);
    guint count = 0;
    for (const char *at = text->str; (at = strstr(at, "\n//  ")); at++) {
      GBytes *level = lw_outputs_get(conversion->outputs, ++count)->bytes;
      g_assert_cmpmem(g_bytes_get_data(level, NULL), KGR_CELLS + 1, at + strlen("\n//  "),
                      KGR_CELLS + 1);
    }
    g_assert_cmpuint(conversion->outputs->files->len, ==, count + 1);
    total += count;
  }
  g_assert_cmpuint(total, ==, 492);
}

LW_TEST(all_of_xscavengers_levels_go_back_through_files_byte_for_byte) {
  g_autofree char *path = find_installed("lib/games/xscavenger/levels.scl");
  if (!path)
    return;

  g_autoptr(LwTestOutput) imported = lw_test_cli("convert %s all.gam", path);
  lw_assert_contains(imported->out, "324 × Flashing gold");
  lw_assert_contains(imported->out, "389 × Hidden monster");
  g_autoptr(GPtrArray) levels = lw_test_list("all", ".lev");
  g_assert_cmpuint(levels->len, ==, 180);

  g_autoptr(LwTestOutput) exported = lw_test_cli("convert all.gam back.scl");
  g_assert_cmpstr(exported->out, ==, "");
  g_autoptr(GString) original = lw_test_read(path);
  lw_assert_file_bytes("back.scl", original->str, original->len);
}

LW_TEST(a_set_becomes_an_adventure_with_names_and_hints_and_goes_back) {
  fetch("kgoldrunner", "game_pit.txt");
  lw_assert_cli("info game_pit.txt", 0, "game_pit.txt: kgoldrunner");
  lw_assert_cli("convert game_pit.txt pits.gam", 0, "1 × Digging during a fall");
  lw_assert_file("pits.gam", "pits/001.lev\npits/002.lev\n");
  assert_file_has("pits/001.lev", "meta First\n");
  assert_file_has("pits/001.lev", "hint Go right.\n");
  assert_file_has("pits/001.lev", "map  ..@..$.!..--+..............=%%%%%%%%%%%%\n");
  lw_assert_cli("solve pits.gam --rule enemies=false", 0, "winnable");

  lw_assert_cli("convert game_pit.txt second.lev --level 2", 0, "Regeneration point");
  assert_file_has("second.lev", "meta Pits 2\n");

  lw_assert_cli("convert pits.gam out --to kgoldrunner", 0, "1 × The level’s ban on digging");
  lw_assert_file("out/games.dat", "2 K pits Pits\nTwo of them.\nMind the gap.\n");
  assert_file_has("out/levels/pits001.grl", "XX\nFirst\nGo right.\n");
  lw_assert_cli("convert out/games.dat again.gam", 0, "Exit at the top");
  lw_assert_cli("convert out/levels/pits001.grl first.lev", 0, "Exit at the top");

  /* The same set, changed, takes its own place only with consent. */
  replace_in_file("pits/001.lev", "Go right.", "Run.");
  g_autoptr(LwTestOutput) refused = lw_test_cli("convert pits.gam out --to kgoldrunner");
  lw_assert_contains(refused->err, "pits001.grl: The file exists already");
  lw_assert_cli("convert pits.gam out --to kgoldrunner --overwrite", 0, "");
  assert_file_has("out/levels/pits001.grl", "Run.");
}

LW_TEST(a_dungeon_may_still_be_named_like_a_set) {
  g_autofree char *dungeon = lw_test_project_path("data/examples/drowned-chapel.txt");
  g_autoptr(LwTestOutput) output = lw_test_cli("convert '%s' game_one.txt", dungeon);
  g_assert_cmpint(output->status, ==, 0);
  lw_assert_cli("info game_one.txt", 0, "game_one.txt: dungen");
}

LW_TEST(a_secret_lasts_until_its_cell_is_painted) {
  fetch("scavenger", "pit.scl");
  lw_assert_cli("convert pit.scl pit.lev", 0, "1 × Recorded run");
  replace_in_file("pit.lev", "..@..$$", "..@..$=");
  lw_assert_cli("convert pit.lev back.scl", 0, "");

  g_autoptr(GString) bytes = lw_test_read("back.scl");
  const char *cells = bytes->str + bytes->len - SCL_LEVEL_BYTES;
  g_assert_cmpmem(cells + (gsize)12 * 12, 4, "\x00\x90\x07\x30", 4);
  g_assert_cmpmem(cells + (gsize)13 * 12, 2, "\x1a\x51", 2);
}

LW_TEST(what_a_game_cannot_hold_is_listed) {
  lw_test_write("odd.lev", "exitattop false\nmap ..............................@!!!!!!|$0\n");
  g_autoptr(LwTestOutput) output = lw_test_cli("convert odd.lev odd.scl");
  g_assert_cmpint(output->status, ==, 0);
  lw_assert_contains(output->out, "1 × Pole, replaced with “Ladder”");
  lw_assert_contains(output->out, "1 × Exit\n");
  lw_assert_contains(output->out, "1 × A top row that is no exit");
  lw_assert_contains(output->out, "1 × Enemy after the first 5");

  lw_test_write("empty.lev", "map $\n");
  lw_assert_cli("convert empty.lev empty.scl", 2, "XScavenger needs a player start");
}

LW_TEST(a_new_level_fits_its_game_and_each_misfit_has_a_fix) {
  const LwForeignGame *game = lw_foreign_game_called("scavenger");
  const LwFileKind *kind = lw_foreign_game_kind(game);
  g_autofree char *text = game->create();
  lw_test_write("new.lev", text);
  lw_assert_cli("solve new.lev", 0, "winnable");

  g_autoptr(LwSource) source = lw_source_new(kind->format, text, -1, NULL);
  g_autoptr(LwCommand) misfits = lw_command_new("");
  lw_command_set(misfits, "horizwrap", "true");
  lw_command_set_cell(misfits, 0, 30, 3, '$');
  lw_command_set_cell(misfits, 0, 5, 13, '|');
  for (int x = 0; x < 24; x++)
    lw_command_set_cell(misfits, 0, x, 0, '=');
  for (int x = 6; x < 12; x++)
    lw_command_set_cell(misfits, 0, x, 13, '!');
  g_assert_true(lw_change_level(source, misfits, NULL));

  static const char *const rules[] = {"target-frame", "target-object", "target-option",
                                      "target-enemies", "target-top-row"};
  for (guint i = 0; i < G_N_ELEMENTS(rules); i++) {
    g_autoptr(GPtrArray) before = lw_kind_check(kind, lw_source_level(source, 0));
    g_assert_true(lw_problems_have(before, rules[i]));
    for (guint j = 0; j < before->len; j++) {
      const LwProblem *problem = before->pdata[j];
      if (g_str_equal(problem->rule, rules[i]))
        g_assert_true(lw_change_level(source, problem->fix, NULL));
    }
    g_autoptr(GPtrArray) after = lw_kind_check(kind, lw_source_level(source, 0));
    g_assert_false(lw_problems_have(after, rules[i]));
  }
}

LW_TEST(adding_to_kgoldrunner_keeps_all_that_the_player_has) {
  live_here();
  fetch("kgoldrunner", "pit001.grl");
  g_mkdir_with_parents("kgoldrunner/levels", 0700);
  lw_test_write("kgoldrunner/games.dat", "1 T first Caf\xe9\r\nNo last line end");
  lw_test_write("kgoldrunner/levels/first001.grl", "mine");
  lw_test_write("kgoldrunner/hi_firsa.dat", "scores of a set that is gone");

  lw_assert_cli("add pit001.grl", 0, "Added. Choose “First”");
  lw_assert_cli("add pit001.grl", 0, "Already there");
  replace_in_file("pit001.grl", "R  N", "RN  ");
  lw_assert_cli("add pit001.grl", 0, "Added. Choose “First (2)”");
  lw_assert_file("kgoldrunner/games.dat",
                 "1 T first Caf\xe9\r\nNo last line end\n1 T firsb First\n1 T firsc First (2)\n");
  lw_assert_file("kgoldrunner/levels/first001.grl", "mine");

  /* The game would not look at the list any more. */
  lw_test_write("kgoldrunner/game_other.txt", "");
  lw_assert_cli("add pit001.grl --title Other", 0, "Added");
  assert_file_has("kgoldrunner/game_othea.txt",
                  "// G001 T othea N\n NOTi18n(\"Other\");\n// L001\n");
}

LW_TEST(adding_to_xscavenger_keeps_levels_and_recorded_runs) {
  live_here();
  fetch("scavenger", "pit.scl");
  fetch("kgoldrunner", "pit001.grl");
  g_autoptr(GString) old = lw_test_read("pit.scl");
  g_mkdir(".scavenger", 0700);
  g_rename("pit.scl", ".scavenger/levels.scl");

  lw_assert_cli("add pit001.grl --to scavenger", 0, "Added. It is level 2");
  lw_assert_cli("add pit001.grl --to scavenger", 0, "Already there. It is level 2");
  g_autoptr(GString) new = lw_test_read(".scavenger/levels.scl");
  g_assert_cmpmem(new->str, 24, "SCAV\0\0\0\4\0\0\0\x28\0\0\0\xb4\0\0\0\xdc\0\0\0\4", 24);
  g_assert_cmpmem(new->str + 0x28, old->len - 24, old->str + 24, old->len - 24);

  lw_test_write_bytes(".scavenger/levels.scl", old->str, 100);
  lw_assert_cli("add pit001.grl --to scavenger", 2, "levels.scl: The file is cut short");
  lw_assert_file_bytes(".scavenger/levels.scl", old->str, 100);
}

LW_TEST(a_files_name_is_one_argument_and_never_meets_a_shell) {
  g_auto(GStrv) words = lw_expand_command("'my game' --level=%f 100%% ; %f", "/a b/$(x)'%f", NULL);
  const char *expected[] = {"my game", "--level=/a b/$(x)'%f", "100%", ";", "/a b/$(x)'%f", NULL};
  g_assert_cmpstrv(words, expected);

  lw_test_write("a; b.lev", "meta Mine\nmap @\n");
  lw_assert_cli("launch 'a; b.lev' --command cat", 0, "meta Mine");
  lw_assert_cli("launch 'a; b.lev' --command \"'cat\"", 2, "quotation mark");
}

/* Like the real game, the stand-in ends at once and leaves the rest to a process of its own. */
LW_TEST(a_game_has_its_private_folder_until_its_last_process_ends) {
  live_here();
  fetch("scavenger", "pit.scl");
  lw_test_write("xscavenger", "#!/bin/sh\n"
                              "(tail -s 0.01 --pid=$$ -f /dev/null\n"
                              " cp \"$HOME/.scavenger/levels.scl\" \"$XDG_DATA_HOME/seen.scl\"\n"
                              " printf %s \"$HOME\" >\"$XDG_DATA_HOME/home\") &\n");
  g_chmod("xscavenger", 0700);
  g_autofree char *old_path = g_strdup(g_getenv("PATH"));
  g_autofree char *path = g_strconcat(g_getenv("HOME"), ":", old_path, NULL);
  g_setenv("PATH", path, TRUE);
  lw_assert_cli("launch pit.scl", 0, "Press F4");
  g_setenv("PATH", old_path, TRUE);

  lw_assert_cli("info seen.scl", 0, "..@..$$");
  g_autoptr(GString) home = lw_test_read("home");
  g_assert_false(g_file_test(home->str, G_FILE_TEST_EXISTS));
  g_assert_false(g_file_test(".scavenger", G_FILE_TEST_EXISTS));
}

LW_TEST(a_truncated_or_foreign_file_is_named_with_its_fault) {
  fetch("kgoldrunner", "game_pit.txt");
  fetch("kgoldrunner", "games.dat");
  g_autoptr(GString) game = lw_test_read("game_pit.txt");
  lw_test_write_bytes("game_a.txt", game->str, 300);
  lw_assert_cli("info game_a.txt", 2, "game_a.txt:7:");
  lw_test_write_bytes("game_b.txt", game->str, strstr(game->str, "// L002") - game->str);
  lw_assert_cli("info game_b.txt", 2, "cut short: it has 1 of its 2 levels");
  lw_test_write_bytes("game_c.txt", game->str, strstr(game->str, "right") - game->str);
  lw_assert_cli("info game_c.txt", 2, "game_c.txt:9:1: This text is cut short");
  lw_assert_cli("info games.dat", 2, "pit001.grl");

  lw_test_write("a.grl", "Hello\n");
  lw_assert_cli("info a.grl", 2, "a.grl:1:2: “e” is not a cell");
  lw_test_write("a.scl", "! A musical scale\n");
  lw_assert_cli("info a.scl", 2, "a.scl: This is not a file of XScavenger levels");
  lw_test_write_bytes("b.scl", LW_BYTES("SCAV\xff\xff\xff\xff"));
  lw_assert_cli("info b.scl", 2, "b.scl: The file is cut short");
}

LW_TEST(cells_whose_last_spaces_were_stripped_are_read_as_empty) {
  g_autofree char *whole = g_strdup_printf("%-*s\nPit\n", KGR_CELLS, " R NXX");
  lw_test_write("a.grl", " R NXX\r\nPit\r\n");
  lw_assert_cli("convert a.grl a-whole.grl", 0, "");
  lw_assert_file("a-whole.grl", whole);
  lw_test_write("game_b.txt", "// G1 T b\n// L001\n//   R NXX\n i18n(\"Pit\");\n");
  lw_assert_cli("convert game_b.txt b-whole.grl", 0, "");
  lw_assert_file("b-whole.grl", whole);

  const char *unclear[] = {" R NXX", " R NXX \nPit\n", " R N\n\n  XX\nPit\n", "THE\n"};
  for (gsize i = 0; i < G_N_ELEMENTS(unclear); i++) {
    lw_test_write("c.grl", unclear[i]);
    lw_assert_cli("info c.grl", 2, "has 560 cells on one line");
  }
}

LW_TEST(an_imported_set_is_added_under_the_title_that_is_asked_for) {
  live_here();
  fetch("kgoldrunner", "game_pit.txt");
  lw_assert_cli("add game_pit.txt --title Mine", 0, "Added. Choose “Mine”");
  assert_file_has("kgoldrunner/games.dat", " Mine\nTwo of them.");
}

LW_TEST(quotation_marks_and_backslashes_go_to_a_game_file_and_back) {
  g_autofree char *level =
      g_strdup_printf("%-560s\nThe \"Pit\");\nSay \"go\"\nLean \\ or \\n or \\\" or \\\n", "R N");
  lw_test_write("a.grl", level);
  lw_assert_cli("convert a.grl game_a.txt", 0, "");
  assert_file_has("game_a.txt", " NOTi18n(\"The \"Pit\");\");\n NOTi18n(\"Say \"go\"");
  assert_file_has("game_a.txt", "Lean \\ or");

  lw_assert_cli("convert a.grl direct.grl", 0, "");
  lw_assert_cli("convert game_a.txt back.grl", 0, "");
  g_autoptr(GString) direct = lw_test_read("direct.grl");
  lw_assert_file("back.grl", direct->str);
}

LW_TEST(a_search_of_a_folder_names_the_files_that_it_cannot_search) {
  g_assert_no_errno(g_mkdir("set", 0700));
  g_assert_no_errno(g_chdir("set"));
  fetch("kgoldrunner", "game_pit.txt");
  lw_test_write("game_notes.txt", "Pits");
  lw_test_write("a.lev", "meta Pits\nmap @$0\n");
  g_autoptr(LwTestOutput) found = lw_test_cli("find . --text Pits");
  g_assert_cmpint(found->status, ==, 0);
  lw_assert_contains(found->err, "game_pit.txt: Not searched");

  lw_assert_cli("convert a.lev other.scl", 0, "");
  g_autoptr(LwTestOutput) rewritten = lw_test_cli("rewrite . --pattern @ --with @");
  lw_assert_contains(rewritten->err, "game_pit.txt and 1 more file: Not searched");
  g_assert_no_errno(g_chdir(".."));
}
