/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A change to many files happens whole or not at all, and is undone to the same bytes. */
#include "editor/project/batches.h"

#include <glib/gstdio.h>
#include <unistd.h>

#include "editor/adventure/adventure-edits.h"
#include "editor/project/move-batch.h"
#include "support/editing.h"
#include "support/files.h"

#define OLD "map @.$0\r\nmap %%%%\r\n"
#define NEW "map @.$0\r\nmap %HH%\r\n"
#define MARKED "\xEF\xBB\xBF"

static LwDocument *open_document(const char *path) {
  g_autoptr(LwDocument) document = lw_document_open(path, NULL);
  lw_project_add(lw_test_project(), document);
  return document;
}

static const char *text_of(LwDocument *document) {
  return lw_document_get_source(document)->text->str;
}

static gboolean go_to(LwSide side, LwDocument *document, GError **error) {
  return lw_batches_go_to(lw_batches_of(lw_test_project()), side, document, error);
}

static gboolean apply(LwBatch *batch, GError **error) {
  return lw_batches_apply(lw_batches_of(lw_test_project()), batch, NULL, error);
}

/* Edits a.lev and b.lev, moves b.lev, removes c.lev, and makes new/all.gam. */
static LwBatch *make_batch(void) {
  lw_test_write("a.lev", MARKED OLD);
  lw_test_write("b.lev", OLD);
  lw_test_write("c.lev", OLD);

  LwBatch *batch = lw_batch_new("Tidy");
  lw_batch_edit(batch, "a.lev", OLD, NEW);
  lw_batch_edit(batch, "b.lev", OLD, NEW);
  lw_batch_move(batch, "b.lev", "moved/b.lev");
  lw_batch_remove(batch, "c.lev");
  lw_outputs_add(lw_batch_get_outputs(batch), "new/all.gam", g_bytes_new(LW_BYTES("../a.lev\n")),
                 LW_OUTPUT_NAMED);
  return batch;
}

static void assert_as_before(void) {
  lw_assert_file("a.lev", MARKED OLD);
  lw_assert_file("b.lev", OLD);
  lw_assert_file("c.lev", OLD);
  g_autoptr(GPtrArray) entries = lw_test_list(".", "");
  g_assert_cmpuint(entries->len, ==, 3);
}

static void assert_as_after(void) {
  lw_assert_file("a.lev", MARKED NEW);
  lw_assert_file("moved/b.lev", NEW);
  lw_assert_file("new/all.gam", "../a.lev\n");
  g_autoptr(GPtrArray) entries = lw_test_list(".", "");
  g_assert_cmpuint(entries->len, ==, 3);
}

LW_TEST(files_open_or_not_are_changed_and_undone_in_one_step) {
  LwBatch *batch = make_batch();
  LwDocument *open = open_document("b.lev");
  g_assert_true(apply(batch, NULL));
  assert_as_after();
  g_assert_true(g_str_has_suffix(lw_document_get_path(open), "/moved/b.lev"));
  g_assert_cmpstr(text_of(open), ==, NEW);
  g_assert_false(lw_document_is_modified(open));

  g_assert_true(go_to(LW_BEFORE, open, NULL));
  assert_as_before();
  g_assert_cmpstr(text_of(open), ==, OLD);
  g_assert_false(lw_document_is_modified(open));

  g_assert_true(go_to(LW_AFTER, open, NULL));
  assert_as_after();
  g_assert_cmpuint(lw_document_get_history(open)->steps->len, ==, 1);
}

LW_TEST(unsaved_edits_are_neither_lost_nor_saved) {
  lw_test_write("a.lev", OLD);
  LwDocument *open = open_document("a.lev");
  lw_document_replace_text(open, "Type", OLD "# mine\r\n");
  LwBatch *batch = lw_batch_new("Replace");
  lw_batch_edit(batch, "a.lev", OLD "# mine\r\n", NEW "# mine\r\n");
  g_assert_true(apply(batch, NULL));
  g_assert_cmpstr(text_of(open), ==, NEW "# mine\r\n");
  lw_assert_file("a.lev", OLD);

  g_assert_true(go_to(LW_BEFORE, NULL, NULL));
  g_assert_cmpstr(text_of(open), ==, OLD "# mine\r\n");
  g_assert_true(lw_document_is_modified(open));

  g_autoptr(GError) error = NULL;
  batch = lw_batch_new("Remove");
  lw_batch_remove(batch, "a.lev");
  g_assert_false(apply(batch, &error));
  lw_assert_refused(error, "a.lev has unsaved changes");
}

LW_TEST(a_failure_half_way_leaves_every_file_as_it_was) {
  LwBatch *batch = make_batch();
  LwDocument *open = open_document("b.lev");
  /* The first output is written last, so the others have been by the time that this one fails. */
  LwOutputFile *last = lw_outputs_get(lw_batch_get_outputs(batch), 0);
  g_free(last->path);
  last->path = g_strdup("a.lev/all.gam");

  g_autoptr(GError) error = NULL;
  g_assert_false(apply(batch, &error));
  lw_assert_refused(error, "a.lev/all.gam: Cannot save");
  assert_as_before();
  g_assert_cmpstr(text_of(open), ==, OLD);
  g_assert_null(lw_batches_peek(lw_batches_of(lw_test_project()), LW_BEFORE, NULL));
}

LW_TEST(undo_refuses_while_a_file_has_changed_since) {
  g_assert_true(apply(make_batch(), NULL));
  lw_test_write("moved/b.lev", NEW "# theirs\n");
  g_autoptr(GError) error = NULL;
  g_assert_false(go_to(LW_BEFORE, NULL, &error));
  lw_assert_refused(error, "b.lev has changed since");

  lw_test_write("moved/b.lev", NEW);
  assert_as_after();
  g_assert_true(go_to(LW_BEFORE, NULL, NULL));
  assert_as_before();
}

static void move(const char *from, const char *to) {
  LwMoveRequest request = {(const char *[]){from, NULL}, .to = (const char *[]){to, NULL}};
  g_autoptr(LwMovePlan) plan =
      lw_project_plan_move(lw_test_project(), lw_move_plan_new, request, NULL);
  g_assert_true(apply(lw_batch_new_for_move(lw_test_project(), "Move", plan), NULL));
}

LW_TEST(a_move_reaches_saved_and_unsaved_texts_and_keeps_them_apart) {
  lw_test_write("a.lev", OLD);
  lw_test_write("one.gam", "A.LEV\n");
  lw_test_write("two.gam", "a.lev\n");
  lw_test_write("three.gam", "");
  LwDocument *level = open_document("a.lev");
  LwDocument *longer = open_document("one.gam");
  LwDocument *emptied = open_document("two.gam");
  LwDocument *filled = open_document("three.gam");
  lw_document_replace_text(level, "Paint", NEW);
  lw_document_replace_text(longer, "Add", "A.LEV\nmore.lev\n");
  lw_document_replace_text(emptied, "Remove", "");
  lw_document_replace_text(filled, "Add", "a.lev\n");

  move("a.lev", "new/b.lev");
  lw_assert_file("new/b.lev", OLD);
  lw_assert_file("one.gam", "new/b.lev\n");
  lw_assert_file("two.gam", "new/b.lev\n");
  lw_assert_file("three.gam", "");
  g_assert_cmpstr(text_of(level), ==, NEW);
  g_assert_cmpstr(text_of(longer), ==, "new/b.lev\nmore.lev\n");
  g_assert_cmpstr(text_of(filled), ==, "new/b.lev\n");
  LwDocument *all[] = {level, longer, emptied, filled};
  for (guint i = 0; i < G_N_ELEMENTS(all); i++) {
    g_assert_true(lw_document_is_modified(all[i]));
    g_assert_cmpint(lw_document_get_disk_state(all[i]), ==, LW_DISK_SAME);
  }

  g_assert_true(go_to(LW_BEFORE, level, NULL));
  lw_assert_file("a.lev", OLD);
  lw_assert_file("one.gam", "A.LEV\n");
  g_assert_cmpstr(text_of(longer), ==, "A.LEV\nmore.lev\n");
  g_assert_true(lw_document_is_at(level, "a.lev"));
  g_assert_false(g_file_test("new", G_FILE_TEST_EXISTS));
}

LW_TEST(a_level_is_copied_in_with_its_runs_and_its_artwork) {
  g_assert_no_errno(g_mkdir_with_parents("far/away/neon", 0755));
  g_assert_no_errno(g_mkdir_with_parents("home/game", 0755));
  lw_test_write("far/away/a.lev", "artwork neon\n" OLD);
  lw_test_write("far/away/a.proof", "runs");
  lw_test_write("far/away/neon/brick.bmp", "BM");
  lw_test_write("home/game/trip.gam", "../../far/away/a.lev\n");
  LwDocument *trip = open_document("home/game/trip.gam");
  g_autoptr(LwAdventureModel) model = lw_adventure_model_new(lw_test_project(), trip);

  g_assert_true(lw_adventure_model_copy_in(model, 0, NULL));
  lw_assert_file("home/game/trip.gam", "trip/a.lev\n");
  lw_assert_file("home/game/trip/a.proof", "runs");
  lw_assert_file("home/game/neon/brick.bmp", "BM");

  g_assert_true(go_to(LW_BEFORE, trip, NULL));
  g_autoptr(GPtrArray) entries = lw_test_list("home/game", "");
  g_assert_cmpuint(entries->len, ==, 1);
}

static guint count_trash(void) {
  guint count = 0;
  for (const char *const *part = (const char *[]){"files", "info", NULL}; *part; part++) {
    g_autofree char *path = g_build_filename(g_get_user_data_dir(), "Trash", *part, NULL);
    g_autoptr(GDir) folder = g_dir_open(path, 0, NULL);
    while (g_dir_read_name(folder))
      count++;
  }
  return count;
}

/* The last path is a second name of the first file, and so has gone when its turn comes. */
LW_TEST(files_come_back_if_the_trash_fails_half_way) {
  /* GIO uses the home folder's trash only for files on the same disk. */
  g_autofree char *home = g_get_current_dir();
  g_setenv("HOME", home, TRUE);
  lw_test_use_private_folders();
  lw_test_write("a.lev", OLD);
  lw_test_write("b.lev", NEW);
  g_assert_no_errno(g_chmod("b.lev", 0440));
  g_assert_no_errno(symlink("a.lev", "other.lev"));
  g_assert_no_errno(symlink(".", "here"));

  LwBatch *batch = lw_batch_new("Trash");
  lw_batch_trash(batch, "other.lev");
  lw_batch_trash(batch, "a.lev");
  lw_batch_trash(batch, "b.lev");
  lw_batch_trash(batch, "here/a.lev");
  g_autoptr(GError) error = NULL;
  g_assert_false(apply(batch, &error));
  g_assert_no_errno(g_unlink("here"));

  lw_assert_contains(error->message, "here/a.lev");
  lw_assert_file("a.lev", OLD);
  lw_assert_file("b.lev", NEW);
  g_assert_true(g_file_test("other.lev", G_FILE_TEST_IS_SYMLINK));
  GStatBuf status;
  g_assert_no_errno(g_stat("b.lev", &status));
  g_assert_cmpint(status.st_mode & 0777, ==, 0440);
  g_assert_cmpuint(count_trash(), ==, 0);

  /* Undo takes back the file that it put there, and leaves an earlier one of the same name. */
  for (const char *const *text = (const char *[]){OLD, NEW, NULL}; *text; text++) {
    lw_test_write("c.lev", *text);
    batch = lw_batch_new("Trash");
    lw_batch_trash(batch, "c.lev");
    g_assert_true(apply(batch, NULL));
  }
  g_assert_cmpuint(count_trash(), ==, 4);
  g_assert_true(go_to(LW_BEFORE, NULL, NULL));
  lw_assert_file("c.lev", NEW);
  g_assert_cmpuint(count_trash(), ==, 2);
}
