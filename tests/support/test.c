/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/test.h"

#include <gio/gio.h>
#include <glib/gstdio.h>

#include "support/files.h"

typedef struct {
  const char *name;
  GTestFunc function;
} Case;

static GArray *cases;

void lw_test_register(const char *name, GTestFunc function) {
  if (!cases)
    cases = g_array_new(FALSE, FALSE, sizeof(Case));
  Case added = {name, function};
  g_array_append_val(cases, added);
}

static void remove_tree(const char *path) {
  if (g_file_test(path, G_FILE_TEST_IS_DIR) && !g_file_test(path, G_FILE_TEST_IS_SYMLINK)) {
    g_autoptr(GPtrArray) entries = lw_test_list(path, "");
    for (guint i = 0; i < entries->len; i++)
      remove_tree(entries->pdata[i]);
  }
  g_assert_no_errno(g_remove(path));
}

/* G_TEST_OPTION_ISOLATE_DIRS would do this, but it leaks, and LeakSanitizer fails the program. */
static void run_in_empty_folder(gconstpointer data) {
  const Case *test = data;
  g_autofree char *before = g_get_current_dir();
  g_autofree char *folder = g_dir_make_tmp("levelwright-test-XXXXXX", NULL);
  g_assert_nonnull(folder);
  g_assert_no_errno(g_chdir(folder));
  test->function();
  g_assert_no_errno(g_chdir(before));
  remove_tree(folder);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);

  /* GIO leaks its tables of file types if it lists their folders after it has first read them.
   * Its own list would settle the user's data folder, which some tests choose later. */
  g_autoptr(GPtrArray) folders = g_ptr_array_new_null_terminated(0, g_free, TRUE);
  for (const char *const *data = g_get_system_data_dirs(); *data; data++)
    g_ptr_array_add(folders, g_build_filename(*data, "mime", NULL));
  g_content_type_set_mime_dirs((const char *const *)folders->pdata);

  g_autofree char *program = g_path_get_basename(argv[0]);
  for (guint i = 0; i < cases->len; i++) {
    const Case *test = &g_array_index(cases, Case, i);
    g_autofree char *path = g_strdup_printf("/%s/%s", program, test->name);
    g_test_add_data_func(path, test, run_in_empty_folder);
  }
  return g_test_run();
}
