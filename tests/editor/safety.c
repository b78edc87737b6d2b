/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Ways in which editors lose work. */
#include "support/editing.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>
#include <unistd.h>

#include "editor/document/draft.h"
#include "engine/publish/exchange/tiled-origin.h"
#include "formats/text/error.h"
#include "formats/tiled/packing.h"
#include "support/files.h"

#define LEVEL "meta A\nmap ....\n"
#define PAINTED "meta A\nmap #...\n"
#define THEIRS "meta B\nmap ...$\n"
#define NOBODY 65534

static LwWorkspace *open_file(const char *path, const char *text) {
  lw_test_write(path, text);
  g_autoptr(LwDocument) document = lw_document_open(path, NULL);
  return lw_test_show(document);
}

static void assert_save_fails(LwWorkspace *workspace, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_assert_false(lw_document_save(workspace->document, NULL, &error));
  lw_assert_refused(error, cause);
  g_assert_true(lw_document_is_modified(workspace->document));
}

LW_TEST(a_save_that_runs_out_of_room_leaves_the_old_file) {
  g_autoptr(LwWorkspace) workspace = open_file("a.lev", LEVEL);
  lw_test_click(workspace, 0, 0, 0);
  struct rlimit old;
  getrlimit(RLIMIT_FSIZE, &old);
  (void)signal(SIGXFSZ, SIG_IGN);
  setrlimit(RLIMIT_FSIZE, &(struct rlimit){5, old.rlim_max});
  g_autoptr(GError) error = NULL;
  lw_document_save(workspace->document, NULL, &error);
  setrlimit(RLIMIT_FSIZE, &old);
  lw_assert_refused(error, g_strerror(EFBIG));
  g_assert_true(lw_document_is_modified(workspace->document));
  lw_assert_file("a.lev", LEVEL);
}

LW_TEST(a_save_to_a_read_only_or_missing_folder_says_why) {
  g_mkdir("levels", 0700);
  g_autoptr(LwWorkspace) workspace = open_file("levels/a.lev", LEVEL);
  lw_test_click(workspace, 0, 0, 0);
  /* Nothing is read-only to root. */
  uid_t user = getuid();
  g_chmod(".", 0755);
  g_chmod("levels", 0555);
  for (int mode = 0444; mode <= 0666; mode += 0222) {
    g_chmod("levels/a.lev", mode);

    g_assert_cmpint(seteuid(user ? user : NOBODY), ==, 0);
    assert_save_fails(workspace, mode == 0444 ? "read-only" : g_strerror(EACCES));
    g_assert_cmpint(seteuid(user), ==, 0);
  }
  lw_assert_file("levels/a.lev", LEVEL);
  g_chmod("levels", 0700);
  g_rename("levels", "moved");
  assert_save_fails(workspace, "folder does not exist");
}

LW_TEST(a_file_replaced_on_disk_reloads_as_one_undo_step) {
  g_autoptr(LwWorkspace) workspace = open_file("a.lev", LEVEL);
  lw_test_write("new", THEIRS);
  g_rename("new", "a.lev");
  while (!g_str_equal(lw_test_text(workspace), THEIRS))
    g_main_context_iteration(NULL, TRUE);
  g_assert_false(lw_document_is_modified(workspace->document));
  lw_document_undo(workspace->document);
  g_assert_cmpstr(lw_test_text(workspace), ==, LEVEL);
  g_assert_true(lw_document_is_modified(workspace->document));
}

LW_TEST(with_changes_on_both_sides_saving_waits_for_a_choice) {
  g_autoptr(LwWorkspace) workspace = open_file("a.lev", LEVEL);
  lw_test_click(workspace, 0, 0, 0);
  lw_test_write("a.lev", THEIRS);
  assert_save_fails(workspace, "changed on disk");
  g_assert_false(lw_document_save(workspace->document, "./a.lev", NULL));
  lw_assert_file("a.lev", THEIRS);
  g_assert_cmpstr(lw_test_text(workspace), ==, PAINTED);

  g_assert_true(lw_document_use_disk(workspace->document, NULL));
  g_assert_cmpstr(lw_test_text(workspace), ==, THEIRS);
  lw_document_undo(workspace->document);
  lw_test_write("a.lev", THEIRS "; again\n");
  assert_save_fails(workspace, "changed on disk");
  lw_document_keep_own(workspace->document);
  lw_assert_file("a.lev", THEIRS "; again\n");
  g_assert_true(lw_document_save(workspace->document, NULL, NULL));
  lw_assert_file("a.lev", PAINTED);
}

LW_TEST(half_written_and_deleted_files_leave_the_level_alone) {
  const char *text = "{\"layers\": {\"layout\": [\"S\"]}}";
  g_autoptr(LwWorkspace) workspace = open_file("a.json", text);
  lw_test_write("a.json", "{\"layers\": {\"lay");
  assert_save_fails(workspace, "changed on disk");
  g_assert_cmpint(lw_document_get_disk_state(workspace->document), ==, LW_DISK_UNREADABLE);
  g_unlink("a.json");
  lw_document_look_at_disk(workspace->document);
  g_assert_cmpint(lw_document_get_disk_state(workspace->document), ==, LW_DISK_GONE);
  g_assert_true(lw_document_is_modified(workspace->document));
  g_assert_true(lw_document_save(workspace->document, NULL, NULL));
  lw_assert_file("a.json", text);
}

LW_TEST(half_a_lev_file_is_not_taken_for_the_whole_unless_asked) {
  g_autoptr(LwWorkspace) workspace = open_file("a.lev", LEVEL);
  lw_test_write("a.lev", "meta B\nmap .");
  lw_document_look_at_disk(workspace->document);
  g_assert_cmpstr(lw_test_text(workspace), ==, LEVEL);
  g_assert_true(lw_document_is_modified(workspace->document));
  g_assert_true(lw_document_use_disk(workspace->document, NULL));
  g_assert_cmpstr(lw_test_text(workspace), ==, "meta B\nmap .");
}

LW_TEST(a_reloaded_pack_shows_the_same_level) {
  g_autoptr(LwWorkspace) workspace = open_file("a.json", "{\"b\": {\"layers\": {}}}");
  lw_test_write("a.json", "{\"a\": {\"layers\": {}}, \"b\": {\"layers\": {}}}");
  lw_document_look_at_disk(workspace->document);
  g_assert_cmpuint(workspace->level_index, ==, 1);
}

LW_TEST(undo_never_unhides_a_layer) {
  g_autoptr(LwWorkspace) workspace = open_file("a.lev", LEVEL);
  lw_test_click(workspace, 0, 0, 0);
  lw_workspace_set_view(workspace, (LwView){.hidden_layers = 1});
  lw_document_undo(workspace->document);
  g_assert_cmpstr(lw_test_text(workspace), ==, LEVEL);
  g_assert_cmpuint(workspace->view.hidden_layers, ==, 1);
}

LW_TEST(missing_artwork_never_affects_the_level) {
  g_autoptr(LwWorkspace) workspace = open_file("a.lev", "artwork nowhere\nmap .=$\n");
  cairo_surface_destroy(lw_render_level(workspace->painter, workspace->kind,
                                        lw_workspace_level(workspace), &workspace->view, 8));
  lw_test_click(workspace, 0, 0, 0);
  g_assert_true(lw_document_save(workspace->document, NULL, NULL));
  lw_assert_file("a.lev", "artwork nowhere\nmap #=$\n");
}

LW_TEST(a_character_that_latin_1_lacks_is_kept_and_the_save_says_so) {
  g_autoptr(LwWorkspace) workspace = open_file("a.lev", "meta Caf\xe9\nmap .\n");
  g_assert_true(lw_workspace_set_property(workspace, "Title", "meta", "Café ♥", NULL));
  assert_save_fails(workspace, "has no “♥”");
  lw_workspace_set_property(workspace, "Title", "meta", "CafÃ©", NULL);
  assert_save_fails(workspace, "would change this text");
  lw_assert_file("a.lev", "meta Caf\xe9\nmap .\n");
  lw_document_undo(workspace->document);
  lw_document_set_encoding(workspace->document, (LwEncoding){.charset = LW_CHARSET_UTF8});
  g_assert_true(lw_document_save(workspace->document, NULL, NULL));
  lw_assert_file("a.lev", "meta Café ♥\nmap .\n");
}

LW_TEST(a_line_break_cannot_get_into_a_title) {
  g_autoptr(LwWorkspace) workspace = open_file("a.lev", LEVEL);
  g_assert_false(lw_workspace_set_property(workspace, "Title", "meta", "A\nnumstages 0", NULL));
  g_assert_cmpstr(lw_test_text(workspace), ==, LEVEL);
}

LW_TEST(while_the_text_does_not_parse_the_map_keeps_its_last_good_state) {
  g_autoptr(LwWorkspace) workspace = open_file("a.json", "{\"layers\": {\"layout\": [\"S.\"]}}");
  lw_document_splice(workspace->document, "type", 0, 1, "", 0, NULL);
  g_assert_cmpstr(((LwProblem *)workspace->problems->pdata[0])->rule, ==, "syntax");
  lw_test_click(workspace, 1, 0, 0);
  lw_assert_map(workspace, "S.\n");
  lw_assert_contains(workspace->notice, "correct the text");
  assert_save_fails(workspace, "has an error");
  lw_document_undo(workspace->document);
  lw_test_click(workspace, 1, 0, 0);
  lw_assert_map(workspace, "S#\n");
}

/* As version 1 wrote them, which every later release must read. */
static void leave_draft(const char *name, int version, const char *about, const char *text) {
  g_autofree char *folder =
      g_build_filename(g_get_user_state_dir(), "levelwright", "recovery", NULL);
  g_autofree char *path = g_build_filename(folder, name, NULL);
  g_autofree char *draft = g_strdup_printf(
      "levelwright-recovery %d\n{\"format\": \"pyrunner\", \"end-marks\": 0, %s}\n%s", version,
      about, text);
  g_mkdir_with_parents(folder, 0700);
  lw_test_write(path, draft);
}

/* A program can choose its private folders only once, so this is part of the next test. */
static void assert_draft_remembers_its_map(void) {
  g_autofree char *packed = lw_tiled_pack(LEVEL, strlen(LEVEL));
  g_autoptr(LwWorkspace) workspace = open_file("c.lev", LEVEL);
  LwSource *source = lw_source_copy(lw_document_get_source(workspace->document));
  lw_map_origin_restore(source, packed, "second");
  g_autoptr(LwDocument) imported = lw_document_new(source, "b.lev");
  lw_document_replace_text(imported, "paint", PAINTED);
  lw_drafts_watch(imported);

  /* The draft is given to an editor that has ended. */
  g_autofree char *folder =
      g_build_filename(g_get_user_state_dir(), "levelwright", "recovery", NULL);
  g_autofree char *draft = NULL;
  while (!draft) {
    g_main_context_iteration(NULL, TRUE);
    lw_drafts_flush();
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    for (const char *name; listing && !draft && (name = g_dir_read_name(listing));)
      draft = g_str_has_suffix(name, ".draft") ? g_build_filename(folder, name, NULL) : NULL;
  }
  g_autofree char *left = g_build_filename(folder, "dead.1.draft", NULL);
  g_assert_no_errno(g_rename(draft, left));

  g_autoptr(GString) complaints = g_string_new(NULL);
  g_autoptr(GPtrArray) documents = lw_drafts_recover(complaints);
  g_assert_cmpuint(documents->len, ==, 1);
  const LwMapOrigin *origin = lw_map_origin(lw_document_get_source(documents->pdata[0]));
  g_assert_nonnull(origin);
  g_assert_cmpstr(origin->original->text->str, ==, LEVEL);
  g_assert_cmpstr(origin->level_id, ==, "second");
  lw_drafts_forget(imported);
  lw_drafts_forget(documents->pdata[0]);
  lw_drafts_flush();
}

LW_TEST(drafts_come_back_even_if_their_file_has_changed_since) {
  lw_test_use_private_folders();
  assert_draft_remembers_its_map();

  lw_test_write("a.lev", THEIRS);
  g_autofree char *path = g_canonicalize_filename("a.lev", NULL);
  g_autofree char *about =
      g_strdup_printf("\"name\": \"a.lev\", \"mark\": false, \"charset\": \"UTF-8\", \"file\": "
                      "\"file://%s\", \"file-md5\": \"0\"",
                      path);
  leave_draft("dead.1.draft", 1, about, PAINTED);
  leave_draft("dead.2.draft", 1,
              "\"name\": \"Untitled 1.lev\", \"mark\": true, \"charset\": \"UTF-16LE\"",
              "half typed");
  leave_draft("dead.3.draft", LW_DRAFT_VERSION + 1, about, PAINTED);
  leave_draft("dead.4.draft", 1, "\"format\": \"hworld\", \"extension\": \".lvl\"",
              "section map\n");
  leave_draft("dead.5.draft", 1, "\"format\": \"unheard-of\"", "[BDCFF]\n");

  g_autoptr(GString) complaints = g_string_new(NULL);
  g_autoptr(GPtrArray) documents = lw_drafts_recover(complaints);
  lw_assert_contains(complaints->str, "dead.3.draft: It is from a newer version");
  lw_assert_contains(complaints->str, "dead.5.draft: It is damaged");
  g_assert_cmpuint(documents->len, ==, 3);
  g_assert_cmpstr(lw_document_get_source(documents->pdata[2])->format->extension, ==, ".lvl");
  g_assert_cmpstr(lw_document_get_source(documents->pdata[0])->text->str, ==, PAINTED);
  g_assert_cmpint(lw_document_get_disk_state(documents->pdata[0]), ==, LW_DISK_CHANGED);
  lw_assert_file("a.lev", THEIRS);
  const LwSource *untitled = lw_document_get_source(documents->pdata[1]);
  g_assert_cmpstr(untitled->text->str, ==, "half typed");
  g_assert_cmpint(untitled->encoding.charset, ==, LW_CHARSET_UTF16_LE);

  /* They are ours now, and a second editor leaves them alone. */
  g_autoptr(GPtrArray) again = lw_drafts_recover(complaints);
  g_assert_cmpuint(again->len, ==, 0);
  lw_drafts_flush();
}
