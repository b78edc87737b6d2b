/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives each target its seeds, and the inputs with which a fuzzer once broke it. */
#include "formats/text/file.h"
#include "fuzz/fuzz.h"
#include "support/files.h"

static guint replay(const char *kind, const LwFuzzTarget *target) {
  g_autofree char *relative = g_build_filename("tests", "fuzz", kind, target->name, NULL);
  g_autofree char *folder = lw_test_project_path(relative);
  if (!g_file_test(folder, G_FILE_TEST_IS_DIR))
    return 0;
  g_autoptr(GPtrArray) paths = lw_test_list(folder, "");
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GString) input = lw_test_read(paths->pdata[i]);
    g_test_message("%s", (char *)paths->pdata[i]);
    lw_fuzz_run(target, input->str, input->len);
  }
  return paths->len;
}

LW_TEST(every_target_takes_its_seeds) {
  lw_fuzz_start();
  for (const LwFuzzTarget *target = lw_fuzz_targets; target->name; target++)
    g_assert_cmpuint(replay("seeds", target), >, 0);
}

LW_TEST(findings_stay_fixed) {
  lw_fuzz_start();
  guint count = 0;
  for (const LwFuzzTarget *target = lw_fuzz_targets; target->name; target++)
    count += replay("findings", target);
  g_assert_cmpuint(count, >, 0);
}

LW_TEST(targets_see_only_their_own_folder) {
  g_autofree char *inside = g_canonicalize_filename("inside", NULL);
  g_assert_no_errno(g_mkdir_with_parents(inside, 0700));
  lw_test_write("inside/near.lev", "near");
  lw_test_write("inside.lev", "far");
  lw_fuzz_fence(inside);
  g_autoptr(GString) near = lw_file_read("inside/near.lev", 100, NULL);
  g_autoptr(GString) far = lw_file_read("inside/../inside.lev", 100, NULL);
  g_autoptr(GDir) above = g_dir_open(".", 0, NULL);
  lw_fuzz_fence(NULL);
  g_assert_nonnull(near);
  g_assert_null(far);
  g_assert_null(above);
}
