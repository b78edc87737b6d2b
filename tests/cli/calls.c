/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What all subcommands share: wrong calls and unreadable files end with status 2 and the cause. */
#include <glib/gstdio.h>
#include <unistd.h>

#include "formats/text/file.h"
#include "support/cli.h"

static void assert_all_refuse(const char *file, const char *cause) {
  static const char *const calls[] = {
      "info --json", "check", "edit --cell map:0,0=# -o out", "play --moves r", "render -o out",
  };
  for (guint i = 0; i < G_N_ELEMENTS(calls); i++) {
    g_autoptr(LwTestOutput) output = lw_test_cli("%s %s", calls[i], file);
    g_assert_cmpint(output->status, ==, 2);
    g_assert_cmpstr(output->out, ==, "");
    lw_assert_contains(output->err, file);
    lw_assert_contains(output->err, cause);
    g_assert_false(g_file_test("out", G_FILE_TEST_EXISTS));
  }
}

LW_TEST(an_empty_file) {
  lw_test_write("a.lev", "");
  assert_all_refuse("a.lev", "empty");
}

LW_TEST(a_png_named_lev) {
  lw_test_write("real.lev", "map @\n");
  lw_assert_cli("render real.lev --tile 1 -o a.lev", 0, "");
  assert_all_refuse("a.lev", "PNG");
}

LW_TEST(a_folder) {
  g_assert_no_errno(g_mkdir("a.lev", 0755));
  assert_all_refuse("a.lev", "folder");
}

LW_TEST(a_missing_file) {
  assert_all_refuse("a.lev", "The file is missing");
}

LW_TEST(a_gigabyte_file) {
  /* Had it been read, the complaint would be about its zero bytes. */
  lw_test_write("a.lev", "map @\n");
  g_assert_no_errno(truncate("a.lev", 1 << 30));
  assert_all_refuse("a.lev", "too large");
}

LW_TEST(a_size_just_over_the_limit_does_not_read_as_the_limit) {
  g_autoptr(GError) error = NULL;
  g_assert_false(lw_file_check_size((4 << 20) + 12, 4 << 20, &error));
  lw_assert_contains(error->message, "by 12 bytes: the limit is 4.0");
}

LW_TEST(a_pipe_is_not_waited_for) {
  g_assert_no_errno(mkfifo("a.lev", 0600));
  assert_all_refuse("a.lev", "pipe");
}

LW_TEST(text_that_is_no_level) {
  lw_test_write("a.txt", "Dear Ann,\n");
  assert_all_refuse("a.txt", "not a level");
}

LW_TEST(wrong_calls) {
  lw_test_write("a.lev", "map @\n");
  lw_assert_cli("", 2, "Usage");
  lw_assert_cli("paint a.lev", 2, "paint");
  lw_assert_cli("info", 2, "No file");
  lw_assert_cli("info a.lev --fast", 2, "--fast");
  lw_assert_cli("edit a.lev b.lev", 2, "b.lev");
  lw_assert_cli("info a.lev --level 2", 2, "no level “2”");
}

LW_TEST(help_and_version) {
  lw_assert_cli("--help", 0, "render");
  lw_assert_cli("play --help", 0, "--moves");
  lw_assert_cli("help play", 0, "--moves");
  lw_assert_cli("--version", 0, "levelwright-cli ");
}

LW_TEST(every_guess_at_exporting_a_web_page_leads_to_one) {
  lw_test_write("a.lev", "exitattop false\nmap @$0\nmap %%%\n");
  lw_assert_cli("--help", 0, "web page");
  lw_assert_cli("export a.lev a.html", 2, "use “convert”");
  lw_assert_cli("render a.lev -o a.html", 2, "levelwright-cli convert");
  lw_assert_cli("pack a.lev -o a.html", 2, "levelwright-cli convert");
  g_assert_false(g_file_test("a.html", G_FILE_TEST_EXISTS));

  lw_assert_cli("convert a.lev -o a.html", 0, "");
  g_assert_true(g_file_test("a.html", G_FILE_TEST_EXISTS));
}
