/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/text/error.h"
#include "fuzz/fuzz.h"

static char *folder;

static void remove_tree(const char *path) {
  g_autoptr(GDir) listing = g_dir_open(path, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    g_autofree char *entry = g_build_filename(path, name, NULL);
    remove_tree(entry);
  }
  g_remove(path);
}

static void remove_folder(void) {
  lw_fuzz_fence(NULL);
  remove_tree(folder);
}

void lw_fuzz_start(void) {
  if (folder)
    return;
  g_autofree char *made = g_dir_make_tmp("levelwright-fuzz-XXXXXX", NULL);
  g_assert_nonnull(made);
  folder = g_canonicalize_filename(made, NULL);
  g_assert_cmpint(atexit(remove_folder), ==, 0);
  g_setenv("XDG_STATE_HOME", folder, TRUE);
  g_log_set_always_fatal(G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
}

void lw_fuzz_run(const LwFuzzTarget *target, const char *bytes, gsize length) {
  g_autoptr(GString) input = g_string_new_len(bytes, (gssize)length);
  lw_fuzz_fence(folder);
  target->run(input);
  lw_fuzz_fence(NULL);
}

const char *lw_fuzz_path(const char *name) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  return g_intern_string(path);
}

const char *lw_fuzz_write(const char *name, const GString *bytes) {
  const char *path = lw_fuzz_path(name);
  g_autofree char *parent = g_path_get_dirname(path);
  g_assert_no_errno(g_mkdir_with_parents(parent, 0700));
  g_unlink(path);
  g_assert_true(g_file_set_contents_full(path, bytes->str, (gssize)bytes->len,
                                         G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return path;
}

void lw_fuzz_assert_text(const char *text) {
  g_assert_nonnull(text);
  if (!g_utf8_validate(text, -1, NULL))
    g_error("Not UTF-8: %s", g_strescape(text, NULL));
}

gboolean lw_fuzz_succeeded(gconstpointer result, const GError *error) {
  g_assert_true(!result != !error);
  if (error) {
    g_autofree char *description = lw_error_describe(error, "input");
    lw_fuzz_assert_text(description);
  }
  return result != NULL;
}
