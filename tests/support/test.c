/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/test.h"

#include <glib/gstdio.h>
#include <unistd.h>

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

static void run_in_empty_folder(gconstpointer data) {
  const Case *test = data;
  g_autofree char *before = g_get_current_dir();
  g_autofree char *folder = g_build_filename(g_get_user_cache_dir(), "scratch", NULL);
  g_assert_no_errno(g_mkdir_with_parents(folder, 0755));
  g_assert_no_errno(g_chdir(folder));
  test->function();
  g_assert_no_errno(g_chdir(before));
}

static void ignore_message(const char *domain, GLogLevelFlags level, const char *message,
                           gpointer data) {
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  /* GLib would list each case's private folders, and bury a failure's message. */
  g_log_set_handler("GLib", G_LOG_LEVEL_DEBUG, ignore_message, NULL);
  g_autofree char *program = g_path_get_basename(argv[0]);
  for (guint i = 0; i < cases->len; i++) {
    const Case *test = &g_array_index(cases, Case, i);
    g_autofree char *path = g_strdup_printf("/%s/%s", program, test->name);
    g_test_add_data_func(path, test, run_in_empty_folder);
  }
  return g_test_run();
}
