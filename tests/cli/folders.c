/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A folder on the command line stands for the levels under it. */
#include <glib/gstdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/cli.h"

#define LEVEL "map @..$\nmap ####\n"
#define JSON_LEVEL "{\"layers\": {\"layout\": [\".E.\", \"...\", \"...\", \"...\", \".S.\"]}}"

static void make_folder(const char *path) {
  g_assert_no_errno(g_mkdir_with_parents(path, 0755));
}

/* Returns the `file` of each line, with spaces between them. */
static char *list_files(const LwTestOutput *output) {
  GString *files = g_string_new(NULL);
  guint line = 0;
  for (const char *at = output->out; (at = strchr(at, '\n')); at++) {
    g_autoptr(cJSON) json = lw_test_json_line(output, line++);
    g_string_append_printf(files, "%s%s", files->len ? " " : "",
                           cJSON_GetObjectItem(json, "file")->valuestring);
  }
  return g_string_free(files, FALSE);
}

LW_TEST(each_level_is_done_once_and_other_files_are_passed_over) {
  make_folder("set/sub");
  make_folder("set/.git");
  lw_test_write("set/Map10.lev", LEVEL);
  lw_test_write("set/map2.lev", LEVEL);
  lw_test_write("set/odd.dat", LEVEL);
  lw_test_write("set/sub/cove.json", JSON_LEVEL);
  lw_test_write("set/one.gam", "map2.lev\nodd.dat\n");
  lw_test_write("set/two.gam", "map2.lev\nmap2.lev\n");
  lw_test_write("set/.git/old.lev", LEVEL);
  lw_test_write("set/package.json", "{\"name\": \"site\", \"layout\": \"wide\"}");
  lw_test_write("set/README.txt", "My levels\nname: none yet\nHave fun with them.\n");
  g_assert_no_errno(symlink("map2.lev", "set/again.lev"));

  const char *commands[] = {"info", "solve --nodes 100", "mend --nodes 100", "study --nodes 100"};
  for (guint i = 0; i < G_N_ELEMENTS(commands); i++) {
    g_autoptr(LwTestOutput) output = lw_test_cli("%s set/ set/sub --json", commands[i]);
    g_autofree char *files = list_files(output);
    g_assert_cmpstr(files, ==, "set/map2.lev set/Map10.lev set/odd.dat set/sub/cove.json");
    g_assert_cmpstr(output->err, ==, "");
  }
}

LW_TEST(check_also_reads_the_lists_and_broken_levels) {
  make_folder("set");
  lw_test_write("set/a.lev", LEVEL);
  lw_test_write("set/all.gam", "a.lev\ngone.lev\n");
  lw_test_write("set/torn.json", "{\"layers\": {\"layout\": [\"...");
  lw_test_write("set/noted.json", "// Mine\n" JSON_LEVEL);

  g_autoptr(LwTestOutput) output = lw_test_cli("check set");
  g_assert_cmpint(output->status, ==, 2);
  lw_assert_contains(output->out, "set/all.gam:2:1: error");
  lw_assert_contains(output->err, "set/torn.json:1:");
  lw_assert_contains(output->err, "set/noted.json");
}

LW_TEST(loops_and_pipes_are_reported_and_the_rest_is_done) {
  make_folder("set/sub");
  lw_test_write("set/a.lev", LEVEL);
  lw_test_write("outside.lev", LEVEL);
  g_assert_no_errno(symlink("..", "set/sub/loop"));
  g_assert_no_errno(symlink("..", "set/up"));

  g_autoptr(LwTestOutput) looped = lw_test_cli("info set --json");
  g_assert_cmpint(looped->status, ==, 0);
  lw_assert_contains(looped->err, "set/sub/loop: This link makes a loop");

  g_assert_no_errno(mkfifo("set/pipe.txt", 0644));
  g_assert_no_errno(symlink("self.lev", "set/self.lev"));
  g_autoptr(LwTestOutput) output = lw_test_cli("info set --json");
  g_autofree char *files = list_files(output);
  g_assert_cmpint(output->status, ==, 2);
  g_assert_cmpstr(files, ==, "set/a.lev");
  lw_assert_contains(output->err, "set/pipe.txt: This is a device or a pipe");
  lw_assert_contains(output->err, "set/self.lev: This link cannot be followed");
}

LW_TEST(a_folder_that_cannot_stand_for_levels_is_refused) {
  make_folder("deep/1/2/3/4/5/6/7/8/9/0/1/2/3/4/5/6/7/8/9/0/1/2/3/4/5/6/7/8/9/0/1/2/3");
  lw_assert_cli("check deep", 2, "more than 32 folders deep");

  make_folder("art");
  lw_assert_cli("check art", 2, "no levels in this folder");
  lw_test_write("art/brick.bmp", "");
  lw_assert_cli("check art", 2, "artwork check");

  lw_test_write("art/a.lev", LEVEL);
  lw_assert_cli("info art --level 1", 2, "--level");
  lw_assert_cli("mend art --apply 1 -o out.lev", 2, "only one file");
}
