/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/app/application.h"
#include "editor/dialogs/dialogs.h"
#include "editor/moving/move-dialogs.h"
#include "editor/pages/adventure-page.h"
#include "editor/pages/artwork-page.h"
#include "editor/pages/level-page.h"
#include "editor/tab/save.h"
#include "editor/widgets/compat.h"
#include "engine/catalogue/catalogue.h"
#include "engine/catalogue/plain-text.h"

static void new_like_this(LwTab *tab, GVariant *unused) {
  const LwFileKind *kind = lw_tab_get_kind(tab);
  if (!kind || kind == &lw_plain_text_kind)
    kind = lw_games()[0]->kinds[0];
  lw_application_new_level(LW_APPLICATION_DEFAULT, kind->format);
}

/* Of formats that share a name, all but a game's first are asked for by their extension. */
static const LwFormat *find_format(GVariant *target) {
  const char *name = g_variant_get_string(target, NULL);
  for (const LwGame *const *game = lw_games(); *game; game++)
    if (g_str_equal((*game)->kinds[0]->format->name, name))
      return (*game)->kinds[0]->format;
  return *name == '.' ? lw_format_for_name(name) : NULL;
}

static void new_level(LwTab *tab, GVariant *name) {
  const LwFormat *format = find_format(name);
  if (format)
    lw_application_new_level(LW_APPLICATION_DEFAULT, lw_kind_for_format(format)->format);
}

static void new_pack(LwTab *tab, GVariant *name) {
  const LwFormat *format = find_format(name);
  if (format && format->bundle)
    lw_application_new_pack(LW_APPLICATION_DEFAULT, format);
  else
    new_level(tab, name);
}

static void on_file_chosen(gpointer application, const char *path) {
  if (path)
    lw_application_open(application, path);
}

static void choose_files(LwTab *tab, GVariant *unused) {
  LwApplication *application = LW_APPLICATION_DEFAULT;
  g_autofree char *near = lw_tab_find_nearby_path(tab);
  lw_choose_files_to_open(GTK_WIDGET(lw_application_get_window(application)), near, on_file_chosen,
                          application);
}

static void open_path(LwTab *tab, GVariant *path) {
  lw_application_open(LW_APPLICATION_DEFAULT, g_variant_get_bytestring(path));
}

static void open_example(LwTab *tab, GVariant *name) {
  lw_application_open_example(LW_APPLICATION_DEFAULT, g_variant_get_string(name, NULL));
}

static void save(LwTab *tab, GVariant *unused) {
  lw_tab_save(tab, NULL);
}

static void save_as(LwTab *tab, GVariant *unused) {
  lw_tab_save_as(tab, NULL);
}

static void save_as_utf8(LwTab *tab, GVariant *unused) {
  lw_document_set_encoding(lw_tab_get_document(tab), (LwEncoding){.charset = LW_CHARSET_UTF8});
  save(tab, NULL);
}

static gboolean is_not_utf8(LwTab *tab) {
  return lw_document_get_source(lw_tab_get_document(tab))->encoding.charset != LW_CHARSET_UTF8;
}

static gboolean can_rename_file(LwTab *tab) {
  gboolean is_movable = lw_tab_get_document(tab) || LW_IS_ARTWORK_PAGE(lw_tab_get_page(tab));
  return is_movable && lw_tab_get_path(tab) && !lw_tab_get_playtest(tab);
}

static void rename_file(LwTab *tab, GVariant *unused) {
  lw_tab_finish_typing(tab);
  lw_ask_to_rename(GTK_WIDGET(tab), lw_tab_get_path(tab), lw_tab_get_document(tab));
}

/* F2 renames what is selected: a level of a pack or of an adventure, or else the file itself. */
static gboolean has_only_file_to_rename(LwTab *tab) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  if (workspace && lw_workspace_level(workspace)->pack && !workspace->kind->format->numbers_levels)
    return FALSE;

  LwPage *page = lw_tab_get_page(tab);
  gboolean has_card =
      LW_IS_ADVENTURE_PAGE(page) && !lw_tab_shows_source(tab) &&
      lw_adventure_model_count(lw_adventure_page_get_model(LW_ADVENTURE_PAGE(page)));
  return can_rename_file(tab) && !has_card;
}

static AdwTabView *tabs_of(LwTab *tab) {
  return ADW_TAB_VIEW(gtk_widget_get_ancestor(GTK_WIDGET(tab), ADW_TYPE_TAB_VIEW));
}

static LwProver *prover_of(LwTab *tab) {
  return lw_level_page_get_prover(LW_LEVEL_PAGE(lw_tab_get_page(tab)));
}

static void duplicate_tab(LwTab *tab, GVariant *unused) {
  lw_application_duplicate(LW_APPLICATION_DEFAULT, lw_tab_get_document(tab));
  lw_prover_copy_runs(prover_of(lw_tabs_get_front(tabs_of(tab))), prover_of(tab));
}

static gboolean is_in_conflict(LwTab *tab) {
  LwDiskState state = lw_document_get_disk_state(lw_tab_get_document(tab));
  return state == LW_DISK_CHANGED || state == LW_DISK_UNREADABLE;
}

static void use_disk(LwTab *tab, GVariant *unused) {
  LwDocument *document = lw_tab_get_document(tab);
  g_autoptr(GError) error = NULL;
  lw_bar_hide(lw_tab_get_bar(tab));
  if (!lw_document_use_disk(document, &error))
    lw_application_complain(LW_APPLICATION_DEFAULT, _("Could not load the file"),
                            lw_document_get_path(document), error);
}

static void keep_mine(LwTab *tab, GVariant *unused) {
  lw_bar_hide(lw_tab_get_bar(tab));
  lw_document_keep_own(lw_tab_get_document(tab));
}

static gboolean was_recovered(LwTab *tab) {
  return lw_file_notice_is_of_recovery(lw_tab_get_notice(tab));
}

static void close_tab(LwTab *tab, GVariant *unused) {
  adw_tab_view_close_page(tabs_of(tab), adw_tab_view_get_selected_page(tabs_of(tab)));
}

/* Going back to the file can be undone. With no file there is nothing to go back to. */
static void discard_recovered(LwTab *tab, GVariant *unused) {
  LwDocument *document = lw_tab_get_document(tab);
  if (lw_document_get_path(document) && lw_document_get_disk_state(document) != LW_DISK_GONE) {
    use_disk(tab, NULL);
    return;
  }

  lw_application_close_document(LW_APPLICATION_DEFAULT, document);
  close_tab(tab, NULL);
}

static void show_preferences(LwTab *tab, GVariant *unused) {
  lw_show_preferences(lw_application_get_window(LW_APPLICATION_DEFAULT));
}

static void quit(LwTab *tab, GVariant *unused) {
  gtk_window_close(lw_application_get_window(LW_APPLICATION_DEFAULT));
}

static void about(LwTab *tab, GVariant *unused) {
  lw_show_about(GTK_WIDGET(lw_application_get_window(LW_APPLICATION_DEFAULT)));
}

const LwAction lw_file_actions[] = {
    {"new", N_("New File"), "<Control>n", .run = new_like_this, .synonym = N_("New Level")},
    {"new-level", .run = new_level, .parameter_type = "s"},
    {"new-pack", .run = new_pack, .parameter_type = "s"},
    {"open", N_("Open…"), "<Control>o", .run = choose_files},
    {"open-path", .run = open_path, .parameter_type = "ay"},
    {"open-example", .run = open_example, .parameter_type = "s"},
    {"save", N_("Save"), "<Control>s", LW_WHEN_DOCUMENT, .run = save},
    {"save-as", N_("Save As…"), "<Control><Shift>s", LW_WHEN_DOCUMENT, .run = save_as},
    {"save-as-utf8", N_("Save in UTF-8"), NULL, LW_WHEN_DOCUMENT, save_as_utf8,
     .enabled = is_not_utf8},
    {"rename", N_("Rename…"), "F2", LW_WHEN_TAB, rename_file, .enabled = has_only_file_to_rename,
     .unlisted = TRUE},
    {"rename-file", N_("Rename or Move This Tab’s File…"), "<Shift>F2", LW_WHEN_TAB, rename_file,
     .enabled = can_rename_file},
    {"duplicate-tab", N_("Duplicate in a New Tab"), NULL, LW_WHEN_OPEN, .run = duplicate_tab},
    {"use-disk", N_("Load the Disk’s Version"), NULL, LW_WHEN_CHANGING, use_disk,
     .enabled = is_in_conflict},
    {"keep-mine", N_("Keep My Version"), NULL, LW_WHEN_DOCUMENT, keep_mine,
     .enabled = is_in_conflict},
    {"discard-recovered", N_("Discard the Recovered Changes"), NULL, LW_WHEN_CHANGING,
     discard_recovered, .enabled = was_recovered},
    {"commands", N_("Commands"), .keys = "<Control><Shift>p", .unlisted = TRUE},
    {"preferences", N_("Preferences"), "<Control>comma", .run = show_preferences},
    {"shortcuts", N_("Keyboard Shortcuts"), .keys = "<Control>question"},
    {"close-tab", N_("Close Tab"), "<Control>w", LW_WHEN_TAB, .run = close_tab},
    {"about", N_("About Levelwright"), .run = about},
    {"quit", N_("Quit"), "<Control>q", .run = quit},
    {NULL},
};
