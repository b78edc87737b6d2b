/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The editor's own files, when they cannot be written or read. */
#include "support/editing.h"

#include <glib/gstdio.h>

#include "editor/document/draft.h"
#include "editor/document/store.h"
#include "editor/workspace/stamps.h"
#include "support/files.h"

static void await_protection(LwDocument *document, gboolean protected) {
  while ((lw_document_get_recovery_failure(document) == NULL) != protected)
    g_main_context_iteration(NULL, TRUE);
}

static void check_recovery(LwWorkspace *workspace) {
  LwDocument *document = workspace->document;
  g_autofree char *state = g_build_filename(g_get_user_state_dir(), "levelwright", NULL);
  g_autofree char *recovery = g_build_filename(state, "recovery", NULL);
  g_mkdir_with_parents(state, 0700);
  lw_test_write(recovery, "a file in the place of the folder");
  lw_drafts_watch(document);

  lw_test_click(workspace, 0, 0, 0);
  await_protection(document, FALSE);
  lw_assert_contains(lw_document_get_recovery_failure(document), recovery);
  g_assert_true(lw_document_save(document, NULL, NULL));
  g_assert_null(lw_document_get_recovery_failure(document));

  /* It is tried again without a further edit, and a second editor leaves the draft alone. */
  lw_test_click(workspace, 1, 0, 0);
  await_protection(document, FALSE);
  g_unlink(recovery);
  await_protection(document, TRUE);
  g_autoptr(GPtrArray) drafts = lw_test_list(recovery, ".draft");
  g_assert_cmpuint(drafts->len, ==, 1);
  g_autoptr(GString) draft = lw_test_read(drafts->pdata[0]);
  lw_assert_contains(draft->str, "map ##..");
  g_autoptr(GString) complaints = g_string_new(NULL);
  g_autoptr(GPtrArray) recovered = lw_drafts_recover(complaints);
  g_assert_cmpuint(recovered->len, ==, 0);

  lw_drafts_forget(document);
  lw_drafts_flush();
}

static void check_stamps(LwWorkspace *workspace) {
  g_autofree char *path = lw_store_get_path(LW_STORE_STAMPS);
  g_assert_true(lw_stamp_store(workspace, 1));
  g_autoptr(GString) damaged = g_string_prepend(lw_test_read(path), "a stray line\n");
  lw_test_write(path, damaged->str);

  g_assert_false(lw_stamp_store(workspace, 2));
  lw_assert_contains(workspace->notice, "stamps.ini: The file cannot be read");
  lw_assert_file(path, damaged->str);
}

/* It is one case, since a program can choose its folders only once. */
LW_TEST(a_failure_to_store_is_told_and_loses_nothing) {
  lw_test_use_private_folders();
  lw_test_write("a.lev", "map ....\n");
  g_autoptr(LwDocument) document = lw_document_open("a.lev", NULL);
  g_autoptr(LwWorkspace) workspace = lw_test_show(document);
  check_recovery(workspace);
  check_stamps(workspace);
}
