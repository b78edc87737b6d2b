/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions.h"
#include "editor/adventure/adventure-page.h"
#include "editor/widgets/compat.h"
#include "editor/window-private.h"
#include "engine/catalogue/catalogue.h"
#include "formats/text/error.h"

static LwAdventurePage *page_of(LwWindow *window) {
  return LW_ADVENTURE_PAGE(lw_window_get_tab(window));
}

static LwRoster *roster_of(LwWindow *window) {
  return lw_adventure_page_get_roster(page_of(window));
}

static guint selected(LwWindow *window) {
  return lw_adventure_page_get_selected(page_of(window));
}

static gboolean shows_levels(LwWindow *window) {
  LwTab *tab = lw_window_get_tab(window);
  return LW_IS_ADVENTURE_PAGE(tab) && !lw_tab_shows_source(tab);
}

static gboolean has_level(LwWindow *window) {
  return shows_levels(window) && selected(window) < lw_roster_count(roster_of(window));
}

static gboolean has_earlier(LwWindow *window) {
  return has_level(window) && selected(window) > 0;
}

static gboolean has_later(LwWindow *window) {
  return has_level(window) && selected(window) + 1 < lw_roster_count(roster_of(window));
}

static void change(LwWindow *window, gboolean (*edit)(LwRoster *, guint, GError **), guint place) {
  g_autoptr(GError) error = NULL;
  edit(roster_of(window), place, &error);
  lw_adventure_page_conclude(page_of(window), place, error);
}

static void create(LwWindow *window, GVariant *unused) {
  change(window, lw_roster_create, lw_adventure_page_get_next_place(page_of(window)));
}

static void duplicate(LwWindow *window, GVariant *unused) {
  change(window, lw_roster_duplicate, selected(window) + 1);
}

static void unlist(LwWindow *window, GVariant *unused) {
  change(window, lw_roster_remove, selected(window));
}

static void move_to(LwWindow *window, guint place) {
  g_autoptr(GError) error = NULL;
  lw_roster_move(roster_of(window), selected(window), place, &error);
  lw_adventure_page_conclude(page_of(window), place, error);
}

static void move_earlier(LwWindow *window, GVariant *unused) {
  move_to(window, selected(window) - 1);
}

static void move_later(LwWindow *window, GVariant *unused) {
  move_to(window, selected(window) + 1);
}

static void edit(LwWindow *window, GVariant *unused) {
  lw_adventure_page_edit(page_of(window), selected(window));
}

static void on_file_to_list(gpointer page, const char *path) {
  if (path)
    lw_adventure_page_add_file(page, path);
}

static void list_levels(LwWindow *window, GVariant *unused) {
  const LwAdventure *adventure = roster_of(window)->adventure;
  lw_choose_files_of(GTK_WIDGET(window), _("Add Levels"), adventure->kind->format,
                     has_level(window) ? lw_adventure_entry(adventure, selected(window))->path
                                       : adventure->path,
                     on_file_to_list, page_of(window));
}

static void on_new_adventure_named(gpointer window, const char *chosen) {
  const LwFormat *format = g_object_get_data(window, "lw-new-listing");
  if (!chosen)
    return;
  /* The chooser has asked about replacing only the name as it was typed. */
  gboolean complete = lw_format_for_name(chosen) == format;
  g_autofree char *path = g_strconcat(chosen, complete ? NULL : format->extension, NULL);
  g_autoptr(GError) error = NULL;
  if (lw_window_find_tab(window, path) || (!complete && g_file_test(path, G_FILE_TEST_EXISTS)))
    lw_fail(&error, LW_ERROR_UNWRITABLE, _("There is an adventure of that name already"));
  if (!error && lw_create_adventure(format, path, &error))
    lw_window_open_path(window, path);
  else
    lw_window_complain(window, _("Could not create the adventure"), path, error);
}

static void new_adventure(LwWindow *window, GVariant *name) {
  const LwFormat *format = lw_format_called(g_variant_get_string(name, NULL));
  if (!format || !format->lists)
    return;
  g_autofree char *file = g_strconcat(_("adventure"), format->extension, NULL);
  g_autofree char *near = lw_window_find_nearby_path(window);
  g_object_set_data(G_OBJECT(window), "lw-new-listing", (gpointer)format);
  lw_choose_file_to_save(GTK_WIDGET(window), _("New Adventure"), near, file, on_new_adventure_named,
                         window);
}

const LwAction lw_adventure_actions[] = {
    {"new-adventure", .run = new_adventure, .parameter_type = "s"},
    {"new-listed-level", N_("Create a Level in the Adventure"), "Insert", LW_WHEN_CHANGING, create,
     .enabled = shows_levels},
    {"list-levels", N_("Add Levels to the Adventure…"), NULL, LW_WHEN_CHANGING, list_levels,
     .enabled = shows_levels},
    {"edit-listed-level", N_("Edit the Level"), NULL, LW_WHEN_CHANGING, edit, .enabled = has_level},
    {"duplicate-listed-level", N_("Duplicate the Level’s File"), "<Control>d", LW_WHEN_CHANGING,
     duplicate, .enabled = has_level},
    {"move-listed-earlier", N_("Move the Level Earlier"), "<Alt>Left", LW_WHEN_CHANGING,
     move_earlier, .enabled = has_earlier},
    {"move-listed-later", N_("Move the Level Later"), "<Alt>Right", LW_WHEN_CHANGING, move_later,
     .enabled = has_later},
    {"unlist-level", N_("Take the Level off the List"), "Delete", LW_WHEN_CHANGING, unlist,
     .enabled = has_level},
    {NULL},
};
