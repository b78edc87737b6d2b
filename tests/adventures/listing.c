/* SPDX-License-Identifier: GPL-3.0-or-later */
/* .gam files, their checks, and the command line on them. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "engine/catalogue/catalogue.h"
#include "engine/project/adventure.h"
#include "formats/text/paths.h"
#include "support/cli.h"
#include "support/levels.h"

static LwSource *listing(const char *text) {
  LwSource *source = lw_catalogue_read(text, -1, "a.gam", NULL);
  g_assert_nonnull(source);
  return source;
}

/* A level that is won by walking right, over @gold pieces of gold. */
static void write_level(const char *path, int gold) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0777);
  g_autoptr(LwSource) source = lw_source_create(lw_format_called("pyrunner"));
  for (int i = 1; i < gold; i++)
    lw_test_set_cell(source, 19 + (i % 2 ? i / 2 + 1 : -i / 2), 20, '$');
  g_assert_true(lw_source_save(source, path, NULL));
}

static void assert_move(const char *before, guint from, guint to, const char *after) {
  g_autoptr(LwSource) source = listing(before);
  g_autoptr(LwCommand) command = lw_command_new("");
  lw_command_move_listed(command, source, from, to);
  lw_test_apply(source, command);
  g_assert_cmpstr(source->text->str, ==, after);
}

LW_TEST(paths_are_read_as_written) {
  g_autoptr(LwSource) source = listing("; Part 1\r\n\r\n  Mine\\a b.LEV \t\r\nb.lev");
  g_assert_cmpuint(lw_listing_count(source), ==, 2);
  g_assert_cmpstr(lw_listing_at(source, 0)->string, ==, "Mine\\a b.LEV");
  g_assert_cmpint(lw_listing_at(source, 0)->span.line, ==, 3);
  g_assert_cmpint(lw_listing_at(source, 0)->span.column, ==, 3);
  g_autofree char *written = lw_listing_spell(source, ";x/y.lev");
  g_assert_cmpstr(written, ==, ".\\;x\\y.lev");
}

LW_TEST(it_is_told_from_a_level_by_its_content) {
  g_autoptr(LwSource) nameless = lw_test_source("a.lev\nb.lev\n");
  g_autoptr(LwSource) odd = listing("map 1.lev\n");
  g_autoptr(LwSource) empty = listing("");
  g_assert_cmpstr(nameless->format->name, ==, "adventure");
  g_assert_cmpstr(odd->format->name, ==, "adventure");
  g_assert_cmpuint(lw_listing_count(empty), ==, 0);
}

LW_TEST(saving_gives_the_same_bytes) {
  lw_test_write_bytes("a.gam", LW_BYTES("; caf\xe9\r\n a\\b.lev \r\n\r\nc.lev\x1a"));
  lw_assert_cli("edit a.gam -o b.gam", 0, "");
  lw_assert_file_bytes("b.gam", LW_BYTES("; caf\xe9\r\n a\\b.lev \r\n\r\nc.lev\x1a"));
}

LW_TEST(a_move_takes_its_line_whole_and_leaves_the_comments) {
  assert_move("; 1\n a \nb\n; 2\nc\n", 0, 1, "; 1\nb\n a \n; 2\nc\n");
  assert_move("; 1\na\nb\n; 2\nc\n", 2, 0, "; 1\nc\na\nb\n; 2\n");
  assert_move("a\r\nb\r\nc", 2, 0, "c\r\na\r\nb");
  assert_move("a\r\nb\r\nc", 0, 2, "b\r\nc\r\na");
}

LW_TEST(the_first_entry_follows_what_is_there) {
  const char *const cases[][2] = {
      {"", "a.lev\n"}, {"; x\r\n", "; x\r\na.lev\r\n"}, {"; x", "; x\na.lev"}};
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LwSource) source = listing(cases[i][0]);
    lw_test_set(source, "level[0]", "a.lev");
    g_assert_cmpstr(source->text->str, ==, cases[i][1]);
  }
}

LW_TEST(paths_are_worked_out) {
  g_autofree char *way = lw_path_relative("/a/b/c", "/a/bb/d.lev");
  g_autofree char *from_root = lw_path_relative("/", "/d.lev");
  g_assert_cmpstr(way, ==, "../../bb/d.lev");
  g_assert_cmpstr(from_root, ==, "d.lev");
  g_assert_false(lw_path_leaves_folder("a/../b.lev"));
  g_assert_true(lw_path_leaves_folder("./a/../../a/b.lev"));
  g_assert_true(lw_path_leaves_folder("C:/b.lev"));
}

LW_TEST(each_fault_of_the_list_is_found_at_its_line) {
  write_level("game/mine/één.lev", 30);
  write_level("far.lev", 30);
  lw_test_write("game/notes.txt", "Not a level\n");
  lw_test_write("game/a.gam", "mine/één.lev\nMINE\\ÉÉN.lev\n../far.lev\n\ngone.lev\nnotes.txt\n");
  g_autoptr(LwTestOutput) output = lw_test_cli("check game/a.gam");
  g_assert_cmpint(output->status, ==, 1);
  lw_assert_contains(output->out, "a.gam:2:1: warning: “MINE\\ÉÉN.lev” is “mine\\één.lev” on disk");
  lw_assert_contains(output->out, "is already level 1, on line 1 [repeated-level]");
  lw_assert_contains(output->out, "a.gam:3:1: warning: “../far.lev” is not a path inside");
  lw_assert_contains(output->out, "a.gam:5:1: error: gone.lev: ");
  lw_assert_contains(output->out, "a.gam:6:1: error: notes.txt: This text is not a level");
  lw_assert_cli("check game/a.gam --level 1 --strict", 0, "");
}

LW_TEST(the_fixes_mend_the_list) {
  write_level("mine/a.lev", 1);
  g_autoptr(LwSource) source = listing("Mine\\A.lev\ngone.lev\nmine/a.lev\n");
  for (int fixes = 0;; fixes++) {
    g_autoptr(LwAdventure) adventure = lw_adventure_new(source, "a.gam", lw_test_disk());
    g_autoptr(GPtrArray) problems = lw_adventure_check(adventure);
    if (problems->len == 0)
      break;
    g_assert_cmpint(fixes, <, 3);
    lw_test_apply(source, ((LwProblem *)problems->pdata[0])->fix);
  }
  g_assert_cmpstr(source->text->str, ==, "mine\\a.lev\n");
}

LW_TEST(extra_lives_are_counted_from_the_gold) {
  lw_test_write("a.gam", "a.lev\nb.lev\nc.lev\nd.lev\n");
  write_level("a.lev", 4);
  write_level("b.lev", 4);
  write_level("c.lev", 4);
  write_level("d.lev", 3);
  lw_assert_cli("check a.gam", 0, "earns 0 extra lives; 250 more points");
  write_level("d.lev", 4);
  lw_assert_cli("check a.gam --strict", 0, "");
  write_level("d.lev", 1);
  lw_test_write("a.gam", "; levelwright: ignore few-extra-lives\na.lev\nb.lev\nc.lev\nd.lev\n");
  lw_assert_cli("check a.gam --strict", 0, "");
}

LW_TEST(an_empty_adventure_is_an_error) {
  lw_test_write("a.gam", "; nothing\n");
  lw_assert_cli("check a.gam", 1, "lists no level [missing-level]");
  lw_assert_cli("solve a.gam", 2, "a.gam: The adventure lists no level");
  lw_assert_cli("play a.gam --moves r", 2, "a.gam: The adventure lists no level");
}

LW_TEST(every_subcommand_reaches_the_levels) {
  write_level("m/a.lev", 1);
  write_level("m/b.lev", 2);
  lw_test_write("a.gam", "m/a.lev\nm\\b.lev\n");
  g_autoptr(LwTestOutput) info = lw_test_cli("info a.gam --json");
  g_autoptr(cJSON) about = lw_test_json_line(info, 0);
  lw_assert_json(about, "format", "'adventure'");
  lw_assert_json(about, "levels[1].id", "'m\\\\b.lev'");
  lw_assert_cli("play a.gam --level m/b.lev --moves r35", 0,
                "won after 35 ticks at 37,20, score 2000");
  lw_assert_cli("solve a.gam --nodes 9999 --save-proof", 0, "a.gam: m\\b.lev: winnable");
  lw_assert_cli("play m/b.lev --replay m/b.proof", 0, "won");

  lw_assert_cli("edit a.gam --cell map:2,20=.", 2, "pick one of its levels with --level");
  lw_assert_cli("edit a.gam --level 2 --cell map:2,20=.", 0, "");
  g_autoptr(LwTestOutput) check = lw_test_cli("check a.gam --json");
  g_autoptr(cJSON) found = lw_test_json_line(check, 0);
  lw_assert_json(found, "problems[1].rule", "'player-start'");
  lw_assert_json(found, "problems[1].level", "'m\\\\b.lev'");
  lw_assert_json(found, "problems[1].file", "'m/b.lev'");
}

LW_TEST(a_missing_level_does_not_stop_the_others_being_solved) {
  write_level("b.lev", 1);
  lw_test_write("a.gam", "gone.lev\nb.lev\n");
  g_autoptr(LwTestOutput) output = lw_test_cli("solve a.gam --nodes 9999");
  g_assert_cmpint(output->status, ==, 2);
  lw_assert_contains(output->err, "gone.lev: ");
  lw_assert_contains(output->out, "b.lev: winnable");
}

LW_TEST(a_level_can_silence_a_warning_of_its_adventure) {
  write_level("a.lev", 1);
  lw_test_write("a.gam", "a.lev\na.lev\na.lev\na.lev\n");
  lw_assert_cli("check a.gam --strict", 1, "[few-extra-lives]");
  g_autoptr(GString) level = lw_test_read("a.lev");
  g_string_prepend(level, "; levelwright: ignore few-extra-lives repeated-level\n");
  lw_test_write("a.lev", level->str);
  lw_assert_cli("check a.gam --strict", 0, "");
}

static void assert_level_at(const char *adventure_path, const char *level_path) {
  g_autoptr(LwSource) source = lw_test_load(adventure_path);
  g_autoptr(LwAdventure) adventure = lw_adventure_new(source, adventure_path, lw_test_disk());
  const LwEntry *entry = lw_adventure_entry(adventure, 0);
  g_assert_no_error(entry->error);
  /* The editor tidies a path before it opens it. */
  g_autofree char *tidy = g_canonicalize_filename(entry->path, NULL);
  g_assert_true(lw_paths_meet(tidy, level_path));
}

LW_TEST(levels_are_found_through_links) {
  write_level("home/game/m/a.lev", 4);
  write_level("m/a.lev", 4);
  lw_test_write("home/game/a.gam", "m/a.lev\n");
  g_assert_no_errno(symlink("home/game/a.gam", "first.gam"));
  g_assert_no_errno(symlink("first.gam", "second.gam"));
  assert_level_at("first.gam", "home/game/m/a.lev");
  assert_level_at("second.gam", "home/game/m/a.lev");

  write_level("home/far.lev", 4);
  lw_test_write("home/game/b.gam", "../far.lev\n");
  g_assert_no_errno(symlink("home/game", "folder"));
  assert_level_at("folder/b.gam", "home/far.lev");
}

LW_TEST(levels_that_are_only_beside_the_link_are_found_there) {
  write_level("a.lev", 4);
  g_assert_no_errno(g_mkdir("store", 0700));
  lw_test_write("store/0f3a", "a.lev\n");
  g_assert_no_errno(symlink("store/0f3a", "a.gam"));
  assert_level_at("a.gam", "a.lev");
}

LW_TEST(artwork_is_found_through_links) {
  write_level("home/m/a.lev", 4);
  lw_assert_cli("artwork new home/neon", 0, "");
  lw_assert_cli("edit home/m/a.lev --option artwork=neon", 0, "");
  g_assert_no_errno(symlink("home/m/a.lev", "a.lev"));
  g_assert_no_errno(symlink("home/m", "folder"));
  lw_assert_cli("check a.lev folder/a.lev --strict", 0, "");
}

LW_TEST(an_adventure_takes_no_comment_to_silence_a_rule) {
  g_autoptr(LwSource) source = listing("a.lev\n");
  g_autoptr(LwCommand) command = lw_command_new("");
  lw_command_add(command, (LwEdit){LW_EDIT_SILENCE, .text = g_strdup("few-extra-lives")});
  g_autoptr(GError) error = NULL;
  g_assert_null(lw_source_run(source, 0, command, &error));
  lw_assert_refused(error, "only lists level files");
  g_assert_cmpstr(source->text->str, ==, "a.lev\n");
}
