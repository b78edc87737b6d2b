/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/app/application.h"
#include "editor/moving/move-dialogs.h"
#include "editor/pages/adventure-page.h"
#include "editor/pages/chosen-levels.h"
#include "editor/widgets/compat.h"
#include "engine/catalogue/catalogue.h"
#include "formats/text/paths.h"

static LwAdventurePage *page_of(LwTab *tab) {
  return LW_ADVENTURE_PAGE(lw_tab_get_page(tab));
}

static LwAdventureModel *model_of(LwTab *tab) {
  return lw_adventure_page_get_model(page_of(tab));
}

static guint selected(LwTab *tab) {
  return lw_adventure_page_get_selected(page_of(tab));
}

static guint last_selected(LwTab *tab) {
  g_autoptr(GArray) places = lw_adventure_page_list_selected(page_of(tab));
  return lw_places_get_last(places);
}

static gboolean shows_levels(LwTab *tab) {
  return LW_IS_ADVENTURE_PAGE(lw_tab_get_page(tab)) && !lw_tab_shows_source(tab);
}

static gboolean has_level(LwTab *tab) {
  return shows_levels(tab) && selected(tab) < lw_adventure_model_count(model_of(tab));
}

static gboolean has_earlier(LwTab *tab) {
  return has_level(tab) && selected(tab) > 0;
}

static gboolean has_later(LwTab *tab) {
  return has_level(tab) && last_selected(tab) + 1 < lw_adventure_model_count(model_of(tab));
}

static void change(LwTab *tab, gboolean (*edit)(LwAdventureModel *, guint, GError **),
                   guint place) {
  g_autoptr(GError) error = NULL;
  edit(model_of(tab), place, &error);
  lw_adventure_page_conclude(page_of(tab), place, error);
}

static void create(LwTab *tab, GVariant *unused) {
  change(tab, lw_adventure_model_create, lw_adventure_page_get_next_place(page_of(tab)));
}

static void duplicate(LwTab *tab, GVariant *unused) {
  change(tab, lw_adventure_model_duplicate, selected(tab) + 1);
}

static void unlist(LwTab *tab, GVariant *unused) {
  g_autoptr(GArray) places = lw_adventure_page_list_selected(page_of(tab));
  g_autoptr(GError) error = NULL;
  lw_adventure_model_remove(model_of(tab), places, &error);
  lw_adventure_page_conclude(page_of(tab), lw_places_get(places, 0), error);
}

static void move_earlier(LwTab *tab, GVariant *unused) {
  lw_adventure_page_move_selected(page_of(tab), selected(tab) - 1);
}

static void move_later(LwTab *tab, GVariant *unused) {
  lw_adventure_page_move_selected(page_of(tab), last_selected(tab) + 1);
}

static gboolean can_sort(LwTab *tab) {
  return shows_levels(tab) && lw_adventure_model_count(model_of(tab)) > 1 &&
         lw_adventure_model_is_measured(model_of(tab));
}

static void sort(LwTab *tab, GVariant *name) {
  for (LwMeasure measure = 0; measure < LW_N_MEASURES; measure++) {
    if (!g_str_equal(lw_measure_name(measure), g_variant_get_string(name, NULL)))
      continue;
    g_autoptr(GError) error = NULL;
    lw_adventure_model_sort(model_of(tab), measure, &error);
    lw_adventure_page_conclude(page_of(tab), 0, error);
  }
}

static void edit(LwTab *tab, GVariant *unused) {
  lw_adventure_page_edit(page_of(tab), selected(tab));
}

static const LwEntry *selected_entry(LwTab *tab) {
  return lw_adventure_entry(model_of(tab)->adventure, selected(tab));
}

static gboolean has_file(LwTab *tab) {
  return has_level(tab) && !selected_entry(tab)->is_missing;
}

static void rename_file(LwTab *tab, GVariant *unused) {
  lw_ask_to_rename(GTK_WIDGET(tab), selected_entry(tab)->path, lw_tab_get_document(tab));
}

static gboolean is_missing(LwTab *tab) {
  return has_level(tab) && selected_entry(tab)->is_missing;
}

static void on_located(gpointer tab, const char *path) {
  if (!path || !is_missing(tab))
    return;
  g_autoptr(GError) error = NULL;
  guint place = selected(tab);
  lw_adventure_model_relist(model_of(tab), place, path, &error);
  lw_adventure_page_conclude(page_of(tab), place, error);
}

static void choose_missing_file(LwTab *tab) {
  const LwAdventure *adventure = model_of(tab)->adventure;
  g_autofree char *name = g_filename_display_basename(selected_entry(tab)->path);
  g_autofree char *title = g_strdup_printf(_("Locate %s"), name);
  lw_choose_files_of(GTK_WIDGET(tab), title, adventure->kind->format, adventure->path, on_located,
                     tab);
}

static char *find_likely_file(LwTab *tab) {
  g_autoptr(GPtrArray) likely = lw_adventure_find_likely_files(model_of(tab)->adventure);
  return g_strdup(likely->pdata[selected(tab)]);
}

static void on_likely_file_answered(gpointer tab, const char *answer) {
  if (g_str_equal(answer, "cancel") || !is_missing(tab))
    return;
  g_autofree char *likely = g_str_equal(answer, "use") ? find_likely_file(tab) : NULL;
  if (likely)
    on_located(tab, likely);
  else
    choose_missing_file(tab);
}

static void locate(LwTab *tab, GVariant *unused) {
  g_autofree char *likely = find_likely_file(tab);
  if (!likely) {
    choose_missing_file(tab);
    return;
  }

  g_autofree char *way = lw_path_relative(model_of(tab)->adventure->folder, likely);
  g_autofree char *body =
      g_strdup_printf(_("“%s” is missing. It may be “%s” now."), selected_entry(tab)->id, way);
  const LwAnswer answers[] = {{"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
                              {"choose", _("Choose _Another…"), ADW_RESPONSE_DEFAULT},
                              {"use", _("_Use This File"), ADW_RESPONSE_SUGGESTED},
                              {NULL}};
  lw_ask(GTK_WIDGET(tab), _("Locate the Level"), body, NULL, answers, on_likely_file_answered, tab);
}

static gboolean is_outside(LwTab *tab) {
  return has_level(tab) && selected_entry(tab)->outside && selected_entry(tab)->source;
}

static void copy_in(LwTab *tab, GVariant *unused) {
  change(tab, lw_adventure_model_copy_in, selected(tab));
}

static void on_file_to_list(gpointer tab, const char *path) {
  if (path)
    lw_adventure_page_add_file(page_of(tab), path);
}

static void list_levels(LwTab *tab, GVariant *unused) {
  const LwAdventure *adventure = model_of(tab)->adventure;
  lw_choose_files_of(GTK_WIDGET(tab), _("Add Levels"), adventure->kind->format,
                     has_level(tab) ? lw_adventure_entry(adventure, selected(tab))->path
                                    : adventure->path,
                     on_file_to_list, tab);
}

static void new_adventure(LwTab *tab, GVariant *name) {
  const LwFormat *format = lw_format_called(g_variant_get_string(name, NULL));
  if (format && format->lists)
    lw_ask_for_new_adventure(tab, format, (const char *[]){NULL});
}

const LwAction lw_adventure_actions[] = {
    {"new-adventure", .run = new_adventure, .parameter_type = "s"},
    {"new-listed-level", N_("Create a Level in the Adventure"), "Insert", LW_WHEN_CHANGING, create,
     .enabled = shows_levels},
    {"list-levels", N_("Add Levels to the Adventure…"), NULL, LW_WHEN_CHANGING, list_levels,
     .enabled = shows_levels},
    {"edit-listed-level", N_("Edit the Level"), NULL, LW_WHEN_CHANGING, edit, .enabled = has_level},
    {"rename-listed-level", N_("Rename or Move the Level’s File…"), "F2", LW_WHEN_CHANGING,
     rename_file, .enabled = has_file},
    {"locate-listed-level", N_("Locate the Missing Level…"), NULL, LW_WHEN_CHANGING, locate,
     .enabled = is_missing},
    {"copy-in-listed-level", N_("Copy the Level into the Adventure’s Folder"), NULL,
     LW_WHEN_CHANGING, copy_in, .enabled = is_outside},
    {"duplicate-listed-level", N_("Duplicate the Level’s File"), "<Control>d", LW_WHEN_CHANGING,
     duplicate, .enabled = has_level},
    {"move-listed-earlier", N_("Move the Level Earlier"), "<Alt>Left", LW_WHEN_CHANGING,
     move_earlier, .enabled = has_earlier},
    {"move-listed-later", N_("Move the Level Later"), "<Alt>Right", LW_WHEN_CHANGING, move_later,
     .enabled = has_later},
    {"sort-levels", NULL, NULL, LW_WHEN_CHANGING, sort, "s", .enabled = can_sort},
    {"sort-levels::seconds", .title = N_("Sort the Levels by Their Best Runs")},
    {"sort-levels::digs", .title = N_("Sort the Levels by Their Digs")},
    {"sort-levels::tightest_timing", .title = N_("Sort the Levels by Their Tightest Timing")},
    {"sort-levels::ways_to_get_stuck", .title = N_("Sort the Levels by Their Ways to Get Stuck")},
    {"unlist-level", N_("Take the Level off the List"), "Delete", LW_WHEN_CHANGING, unlist,
     .enabled = has_level},
    {NULL},
};
