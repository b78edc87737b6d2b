/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "config.h"
#include "editor/actions.h"
#include "editor/dialogs/dialogs.h"
#include "engine/catalogue/catalogue.h"

static void new_like_this(LwWindow *window, GVariant *unused) {
  const LwFileKind *kind =
      lw_window_get_tab(window) ? lw_tab_get_kind(lw_window_get_tab(window)) : NULL;
  lw_window_new_level(window, kind ? kind : lw_games()[0]->kinds[0], FALSE);
}

static void create(LwWindow *window, GVariant *format, gboolean as_pack) {
  for (const LwGame *const *game = lw_games(); *game; game++)
    if (g_str_equal((*game)->kinds[0]->format->name, g_variant_get_string(format, NULL)))
      lw_window_new_level(window, (*game)->kinds[0], as_pack && (*game)->kinds[0]->format->bundle);
}

/* Of formats that share a name, all but the first are asked for by their extension. */
static void new_level(LwWindow *window, GVariant *format) {
  const char *name = g_variant_get_string(format, NULL);
  if (*name == '.' && lw_format_for_name(name))
    lw_window_new_level(window, lw_kind_for_format(lw_format_for_name(name)), FALSE);
  else
    create(window, format, FALSE);
}

static void new_pack(LwWindow *window, GVariant *format) {
  create(window, format, TRUE);
}

static void choose_files(LwWindow *window, GVariant *unused) {
  lw_window_choose_files(window);
}

static void open_path(LwWindow *window, GVariant *path) {
  lw_window_open_path(window, g_variant_get_bytestring(path));
}

static void open_example(LwWindow *window, GVariant *name) {
  lw_window_open_example(window, g_variant_get_string(name, NULL));
}

static void save(LwWindow *window, GVariant *unused) {
  lw_window_save(window, lw_window_get_tab(window), FALSE);
}

static void save_as(LwWindow *window, GVariant *unused) {
  lw_window_save(window, lw_window_get_tab(window), TRUE);
}

static void save_as_utf8(LwWindow *window, GVariant *unused) {
  lw_document_set_encoding(lw_window_get_document(window),
                           (LwEncoding){.charset = LW_CHARSET_UTF8});
  save(window, NULL);
}

static gboolean is_not_utf8(LwWindow *window) {
  return lw_document_get_source(lw_window_get_document(window))->encoding.charset !=
         LW_CHARSET_UTF8;
}

static void duplicate_tab(LwWindow *window, GVariant *unused) {
  lw_window_duplicate(window, lw_window_get_document(window));
}

static gboolean is_in_conflict(LwWindow *window) {
  LwDiskState state = lw_document_get_disk_state(lw_window_get_document(window));
  return state == LW_DISK_CHANGED || state == LW_DISK_UNREADABLE;
}

static void use_disk(LwWindow *window, GVariant *unused) {
  LwDocument *document = lw_window_get_document(window);
  g_autoptr(GError) error = NULL;
  lw_bar_hide(lw_tab_get_bar(lw_window_get_tab(window)));
  if (!lw_document_use_disk(document, &error))
    lw_window_complain(window, _("Could not load the file"), lw_document_get_path(document), error);
}

static void keep_mine(LwWindow *window, GVariant *unused) {
  lw_bar_hide(lw_tab_get_bar(lw_window_get_tab(window)));
  lw_document_keep_own(lw_window_get_document(window));
}

static gboolean was_recovered(LwWindow *window) {
  return lw_file_notice_is_of_recovery(lw_tab_get_notice(lw_window_get_tab(window)));
}

static void close_tab(LwWindow *window, GVariant *unused);

/* Going back to the file can be undone. With no file there is nothing to go back to. */
static void discard_recovered(LwWindow *window, GVariant *unused) {
  LwDocument *document = lw_window_get_document(window);
  if (lw_document_get_path(document) && lw_document_get_disk_state(document) != LW_DISK_GONE) {
    use_disk(window, NULL);
    return;
  }
  window->discarding = TRUE;
  close_tab(window, NULL);
  window->discarding = FALSE;
}

static void show_commands(LwWindow *window, GVariant *unused) {
  lw_show_command_palette(window);
}

static void show_preferences(LwWindow *window, GVariant *unused) {
  lw_show_preferences(window);
}

static void show_shortcuts(LwWindow *window, GVariant *unused) {
  lw_show_shortcuts(window);
}

static void close_tab(LwWindow *window, GVariant *unused) {
  adw_tab_view_close_page(window->tabs, adw_tab_view_get_selected_page(window->tabs));
}

static void quit(LwWindow *window, GVariant *unused) {
  gtk_window_close(GTK_WINDOW(window));
}

static void about(LwWindow *window, GVariant *unused) {
  adw_show_about_window(GTK_WINDOW(window), "application-name", "Levelwright", "application-icon",
                        LW_APP_ID, "version", LW_VERSION, "comments",
                        _("Draw, check and playtest game levels"), "developer-name",
                        _("The Levelwright developers"), "license-type", GTK_LICENSE_GPL_3_0, NULL);
}

const LwAction lw_file_actions[] = {
    {"new", N_("New Level"), "<Control>n", .run = new_like_this},
    {"new-level", .run = new_level, .parameter_type = "s"},
    {"new-pack", .run = new_pack, .parameter_type = "s"},
    {"open", N_("Open…"), "<Control>o", .run = choose_files},
    {"open-path", .run = open_path, .parameter_type = "ay"},
    {"open-example", .run = open_example, .parameter_type = "s"},
    {"save", N_("Save"), "<Control>s", LW_WHEN_DOCUMENT, .run = save},
    {"save-as", N_("Save As…"), "<Control><Shift>s", LW_WHEN_DOCUMENT, .run = save_as},
    {"save-as-utf8", N_("Save in UTF-8"), NULL, LW_WHEN_DOCUMENT, save_as_utf8,
     .enabled = is_not_utf8},
    {"duplicate-tab", N_("Duplicate in a New Tab"), NULL, LW_WHEN_OPEN, .run = duplicate_tab},
    {"use-disk", N_("Load the Disk’s Version"), NULL, LW_WHEN_CHANGING, use_disk,
     .enabled = is_in_conflict},
    {"keep-mine", N_("Keep My Version"), NULL, LW_WHEN_DOCUMENT, keep_mine,
     .enabled = is_in_conflict},
    {"discard-recovered", N_("Discard the Recovered Changes"), NULL, LW_WHEN_CHANGING,
     discard_recovered, .enabled = was_recovered},
    {"commands", N_("Commands"), "<Control><Shift>p", .run = show_commands},
    {"preferences", N_("Preferences"), "<Control>comma", .run = show_preferences},
    {"shortcuts", N_("Keyboard Shortcuts"), "<Control>question", .run = show_shortcuts},
    {"close-tab", N_("Close Tab"), "<Control>w", LW_WHEN_TAB, .run = close_tab},
    {"about", N_("About Levelwright"), .run = about},
    {"quit", N_("Quit"), "<Control>q", .run = quit},
    {NULL},
};
