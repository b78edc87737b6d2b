/* SPDX-License-Identifier: GPL-3.0-or-later */
/* `find` and `rewrite`. */
#include <glib/gstdio.h>
#include <sys/resource.h>

#include "support/anemone.h"
#include "support/cli.h"

#define OPTIONS "meta Caf\xE9\r\nexitattop false\r\n"
#define OPEN OPTIONS "map @.$.0\r\nMAP  %%%%%\r\n"
#define WALLED OPTIONS "map @.$%0\r\nMAP  %%%%%\r\n"

static void assert_prints(const char *arguments, const char *expected) {
  g_autoptr(LwTestOutput) output = lw_test_cli("%s", arguments);
  g_assert_cmpstr(output->err, ==, "");
  g_assert_cmpstr(output->out, ==, expected);
  g_assert_cmpint(output->status, ==, *expected ? 0 : 1);
}

LW_TEST(matches_are_in_reading_order_and_do_not_overlap) {
  lw_test_write("a.lev", "map .=====\nmap =$====\nmap ...==.\n");
  assert_prints("find a.lev --pattern '==\n=='", "a.lev:1:7: Cell 2,0\na.lev:1:9: Cell 4,0\n");
  assert_prints("find a.lev --pattern ' =\n $'", "a.lev:1:5: Cell 0,0\n");
  assert_prints("find a.lev --pattern '\n$'", "a.lev:1:6: Cell 1,0\n");
  assert_prints("find a.lev --pattern '$$'", "");
  assert_prints("find . --pattern 'map $' --json",
                "{\"file\":\"./a.lev\",\"level\":\"1\",\"line\":2,\"column\":6,\"x\":1,\"y\":1,"
                "\"mirrored\":false}\n");
}

LW_TEST(wrong_calls_say_what_is_wrong) {
  lw_test_write("a.lev", OPEN);
  lw_assert_cli("find a.lev", 2, "either --pattern or --text");
  lw_assert_cli("find a.lev --text ''", 2, "--text is empty");
  lw_assert_cli("find a.lev --pattern '  '", 2, "nothing but spaces");
  lw_assert_cli("find a.lev --pattern '$é'", 2, "“é”, in row 1, is not a symbol");
  lw_assert_cli("find a.lev --pattern '\xE9'", 2, "not UTF-8");
  lw_assert_cli("rewrite a.lev --pattern '$' --with é", 2, "The replacement cannot be used");
  lw_assert_cli("rewrite a.lev --pattern '$' --with '$$'", 2, "pad the pattern");
  lw_assert_file("a.lev", OPEN);
}

LW_TEST(text_is_found_in_files_and_in_notes) {
  lw_test_write("a.lev", OPEN "hint A café\r\n");
  lw_test_write("b.lev", "meta Café, café\nmap @\n");
  lw_assert_cli("edit b.lev --note '0,0=The \"café\"'", 0, "");
  assert_prints("find b.lev --text Café", "b.lev:1:6: meta Café, café\n");

  g_autoptr(LwTestOutput) output = lw_test_cli("find b.lev --text CAFÉ --ignore-case --json");
  g_autoptr(cJSON) second = lw_test_json_line(output, 1);
  g_autoptr(cJSON) note = lw_test_json_line(output, 2);
  lw_assert_json(second, "column", "12");
  lw_assert_json(note, "file", "'b.design'");

  g_autoptr(GString) designs = lw_test_read("b.design");
  g_auto(GStrv) lines = g_strsplit(designs->str, "\n", 0);
  const char *line = lines[cJSON_GetObjectItem(note, "line")->valueint - 1];
  g_assert_true(g_str_has_prefix(line + cJSON_GetObjectItem(note, "column")->valueint - 1, "café"));
}

LW_TEST(only_the_bytes_of_the_cells_change_and_each_file_once) {
  lw_test_write("a.lev", OPEN);
  lw_test_write("all.gam", "a.lev\na.lev\n");
  const char *line = "{\"file\":\"a.lev\",\"level\":\"1\",\"count\":1,\"verdict_before\":"
                     "\"winnable\",\"verdict_after\":\"unwinnable\"}\n";
  assert_prints("rewrite all.gam --pattern '$.' --with ' %' --json --dry-run", line);
  lw_assert_file("a.lev", OPEN);
  assert_prints("rewrite all.gam . --pattern '$.' --with ' %' --json", line);
  lw_assert_file("a.lev", WALLED);
  lw_assert_cli("rewrite . --pattern '$.' --with ' %'", 0, "Nothing to replace");
}

LW_TEST(mirrored_matches_get_the_mirrored_replacement) {
  lw_test_write("a.lev", "map $<..>$..<$\n");
  lw_assert_cli("rewrite a.lev --pattern '$<' --with '>' --mirror --nodes 1", 0, "2 matches");
  lw_assert_file("a.lev", "map ><..><..<$\n");
}

LW_TEST(currents_match_by_meaning_and_turn) {
  g_autofree char *level = lw_test_quotes(
      "{'layers': {'layout': ['S#...#E'], 'currents': ['..p.q.r']}, 'currentsLegend': {"
      "'p': {'dx': 2, 'dy': -1}, 'q': {'dx': -2, 'dy': -1}, 'r': {'dy': -1.0, 'dx': 2}}}");
  lw_test_write("a.json", level);
  lw_test_write("other-game.lev", OPEN);
  lw_assert_cli("find . --pattern '[currents]\nz\nz = {\"dx\": 2, \"dy\": -1}'", 0, "Cell 6,0");

  lw_assert_cli("rewrite . --mirror --nodes 1 --pattern '[layout]\n#\n[currents]\n p' "
                "--with '[currents]\n z\nz = {\"dx\": 7, \"dy\": 0}'",
                0, "2 matches");
  lw_assert_cli("find a.json --pattern '[currents]\nz\nz = {\"dx\": -7, \"dy\": 0}'", 0,
                "Cell 4,0");
  lw_assert_cli("find a.json --pattern '[currents]\nz\nz = {\"dx\": 7, \"dy\": 0}'", 0, "Cell 2,0");
}

#define CAVE(row, point)                                   \
  "[BDCFF]\n[game]\n[cave]\nSize=6 3\n[map]\nWWWWWW\n" row \
  "\nWWWWWW\n[/map]\n[objects]\nPoint=" point "\n[/objects]\n[/cave]\n[/game]\n[/BDCFF]\n"

LW_TEST(a_cave_is_searched_as_its_map_and_objects_draw_it) {
  lw_test_write("a.bd", CAVE("Pr .. ", "3 1 BOULDER"));
  assert_prints("find a.bd --pattern r_ --json --mirror --level 1",
                "{\"file\":\"a.bd\",\"level\":\"1\",\"line\":7,\"column\":2,\"x\":1,\"y\":1,"
                "\"mirrored\":false}\n");
  lw_assert_cli("rewrite a.bd --pattern r --with d --nodes 1", 0, "2 matches");
  lw_assert_file("a.bd", CAVE("Pd .. ", "3 1 DIAMOND"));
}

LW_TEST(a_failure_half_way_leaves_every_file_as_it_was) {
  g_autofree char *padding = g_strnfill(4000, ';');
  g_autofree char *large = g_strconcat(OPEN, padding, NULL);
  const char *const names[] = {"a.lev", "b.lev", "c.lev", "d.lev"};
  for (guint i = 0; i < G_N_ELEMENTS(names); i++)
    lw_test_write(names[i], i == 2 ? large : OPEN);

  /* Unlike a read-only file, a limit on the size stops root too. */
  struct rlimit usual;
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){2000, usual.rlim_max}));
  g_autoptr(LwTestOutput) output = lw_test_cli("rewrite . --pattern '$.' --with ' %%'");
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));
  g_assert_cmpint(output->status, ==, 2);
  lw_assert_contains(output->err, "c.lev: Cannot save");

  lw_test_write("e.lev", "not a level");
  lw_assert_cli("rewrite . --pattern '$.' --with ' %'", 2, "No file was changed");
  for (guint i = 0; i < G_N_ELEMENTS(names); i++)
    lw_assert_file(names[i], i == 2 ? large : OPEN);
  g_autoptr(GPtrArray) entries = lw_test_list(".", "");
  g_assert_cmpuint(entries->len, ==, 5);
}

LW_TEST(text_is_replaced_in_levels_lists_and_specifications) {
  lw_test_write("a.lev", "meta Goblin goblin\n" OPEN);
  lw_test_write("all.gam", "a.lev\n");
  lw_test_write("d.txt", "name : Goblin\nrooms : 10\n\ndefine player\nhp : 30\n");

  lw_assert_cli("rewrite a.lev d.txt --text Goblin --with Orc", 0, "d.txt: 1 match\n");
  lw_assert_file("a.lev", "meta Orc goblin\n" OPEN);
  lw_assert_cli("rewrite . --text ' GOBLIN' --ignore-case --with ''", 0, "before");
  lw_assert_file("a.lev", "meta Orc\n" OPEN);

  assert_prints("rewrite all.gam --text a.lev --with b.lev --json --dry-run",
                "{\"file\":\"all.gam\",\"level\":null,\"count\":1,\"verdict_before\":null,"
                "\"verdict_after\":null}\n");
  lw_assert_cli("rewrite a.lev --text Orc --with x --mirror", 2, "--mirror goes with");
  lw_assert_cli("rewrite a.lev --pattern '$' --with ''", 2, "--with is empty");
}
