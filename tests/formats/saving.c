/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Saving replaces a file whole, or leaves it alone. */
#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/xattr.h>
#include <unistd.h>

#include "support/files.h"
#include "support/levels.h"

#define OLD "map @\n"
#define NEW "map @$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$$\n"
#define NOBODY 65534

static gboolean save(const char *path, GError **error) {
  g_autoptr(LwSource) source = lw_test_source(NEW);
  return lw_source_save(source, path, error);
}

static guint count_files(void) {
  g_autoptr(GPtrArray) files = lw_test_list(".", "");
  return files->len;
}

static guint mode_of(const char *path) {
  GStatBuf status;
  g_assert_no_errno(g_stat(path, &status));
  return status.st_mode & 07777;
}

LW_TEST(the_old_file_is_replaced_and_never_written_to) {
  lw_test_write("a.lev", OLD);
  g_assert_no_errno(link("a.lev", "witness"));
  g_assert_true(save("a.lev", NULL));
  lw_assert_file("a.lev", NEW);
  lw_assert_file("witness", OLD);
  g_assert_cmpuint(count_files(), ==, 2);
}

LW_TEST(permissions_are_kept_whatever_the_umask) {
  lw_test_write("a.lev", OLD);
  g_assert_no_errno(g_chmod("a.lev", 0764));
  mode_t usual = umask(077);
  g_assert_true(save("a.lev", NULL));
  umask(usual);
  g_assert_cmphex(mode_of("a.lev"), ==, 0764);
}

LW_TEST(a_new_file_follows_the_umask) {
  mode_t usual = umask(027);
  g_assert_true(save("a.lev", NULL));
  umask(usual);
  g_assert_cmphex(mode_of("a.lev"), ==, 0640);
}

LW_TEST(a_chain_of_symbolic_links_is_kept) {
  g_assert_no_errno(g_mkdir("pack", 0755));
  lw_test_write("pack/real.lev", OLD);
  g_assert_no_errno(symlink("real.lev", "pack/inner.lev"));
  g_assert_no_errno(symlink("pack/inner.lev", "outer.lev"));
  g_assert_true(save("outer.lev", NULL));
  lw_assert_file("pack/real.lev", NEW);
  g_assert_true(g_file_test("outer.lev", G_FILE_TEST_IS_SYMLINK));
  g_assert_true(g_file_test("pack/inner.lev", G_FILE_TEST_IS_SYMLINK));
}

LW_TEST(a_dangling_link_gets_its_file) {
  g_assert_no_errno(symlink("real.lev", "link.lev"));
  g_assert_true(save("link.lev", NULL));
  lw_assert_file("real.lev", NEW);
}

LW_TEST(a_loop_of_links_is_refused) {
  g_assert_no_errno(symlink("loop.lev", "loop.lev"));
  g_autoptr(GError) error = NULL;
  g_assert_false(save("loop.lev", &error));
  lw_assert_refused(error, "symbolic links");
}

LW_TEST(the_longest_possible_name_can_be_saved) {
  g_autofree char *name = g_strnfill(pathconf(".", _PC_NAME_MAX), 'a');
  g_assert_true(save(name, NULL));
  lw_assert_file(name, NEW);
}

static void assert_save_runs_out_of_room(const char *path) {
  guint files = count_files();
  struct rlimit usual;
  g_assert_no_errno(getrlimit(RLIMIT_FSIZE, &usual));
  g_assert_true(signal(SIGXFSZ, SIG_IGN) != SIG_ERR);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &(struct rlimit){strlen(NEW) / 2, usual.rlim_max}));
  g_autoptr(GError) error = NULL;
  gboolean saved = save(path, &error);
  g_assert_no_errno(setrlimit(RLIMIT_FSIZE, &usual));

  g_assert_false(saved);
  lw_assert_refused(error, "Cannot save: File too large");
  g_assert_cmpuint(count_files(), ==, files);
}

LW_TEST(a_write_that_fails_halfway_leaves_the_old_file_and_no_other) {
  lw_test_write("a.lev", OLD);
  assert_save_runs_out_of_room("a.lev");
  assert_save_runs_out_of_room("new.lev");
  lw_assert_file("a.lev", OLD);
}

LW_TEST(a_write_that_fails_halfway_leaves_a_linked_file_whole) {
  lw_test_write("a.lev", OLD);
  g_assert_no_errno(symlink("a.lev", "soft.lev"));
  assert_save_runs_out_of_room("soft.lev");
  g_assert_no_errno(link("a.lev", "hard.lev"));
  assert_save_runs_out_of_room("hard.lev");
  lw_assert_file("soft.lev", OLD);
  lw_assert_file("hard.lev", OLD);
}

LW_TEST(extended_attributes_are_kept) {
  lw_test_write("a.lev", OLD);
  if (setxattr("a.lev", "user.xdg.tags", "done", strlen("done"), 0) != 0) {
    g_test_skip("This file system has no extended attributes");
    return;
  }
  g_assert_true(save("a.lev", NULL));
  char tags[8] = "";
  g_assert_no_errno(getxattr("a.lev", "user.xdg.tags", tags, sizeof tags - 1));
  g_assert_cmpstr(tags, ==, "done");
}

LW_TEST(a_read_only_file_is_left_alone) {
  lw_test_write("a.lev", OLD);
  g_assert_no_errno(g_chmod("a.lev", 0444));
  g_assert_no_errno(g_chmod(".", 0755));
  uid_t user = getuid();
  if (user == 0 && seteuid(NOBODY) != 0) {
    g_test_skip("Nothing is read-only to root, and there is no other user");
    return;
  }
  g_autoptr(GError) error = NULL;
  gboolean saved = save("a.lev", &error);
  g_assert_no_errno(seteuid(user));

  g_assert_false(saved);
  lw_assert_refused(error, "read-only");
  lw_assert_file("a.lev", OLD);
}

LW_TEST(a_missing_folder_is_named_as_the_cause) {
  g_autoptr(GError) error = NULL;
  g_assert_false(save("nowhere/a.lev", &error));
  lw_assert_refused(error, "folder does not exist");
}

LW_TEST(a_folder_is_not_replaced) {
  g_assert_no_errno(g_mkdir("a.lev", 0755));
  g_autoptr(GError) error = NULL;
  g_assert_false(save("a.lev", &error));
  lw_assert_refused(error, "directory");
  g_assert_cmpuint(count_files(), ==, 1);
}
