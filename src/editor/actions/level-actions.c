/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/app/application.h"
#include "editor/dialogs/dialogs.h"
#include "editor/widgets/compat.h"
#include "editor/workspace/pack.h"
#include "engine/play/editing.h"

static guint count_levels(LwTab *tab) {
  return lw_document_get_source(lw_tab_get_workspace(tab)->document)->levels->len;
}

static const LwFormat *format_of(LwTab *tab) {
  return lw_tab_get_workspace(tab)->kind->format;
}

static gboolean in_pack(LwTab *tab) {
  return lw_workspace_level(lw_tab_get_workspace(tab))->pack != NULL;
}

static gboolean can_rename(LwTab *tab) {
  return in_pack(tab) && !format_of(tab)->numbers_levels;
}

static gboolean has_others(LwTab *tab) {
  g_autoptr(GArray) selected = lw_pack_list_selected(lw_tab_get_workspace(tab));
  return in_pack(tab) && count_levels(tab) > selected->len;
}

static guint position_of(LwTab *tab) {
  return lw_pack_get_position(lw_tab_get_workspace(tab));
}

static gboolean has_previous(LwTab *tab) {
  return position_of(tab) > 0;
}

static gboolean has_next(LwTab *tab) {
  return position_of(tab) + 1 < count_levels(tab);
}

/* Above the first level, this wraps round to a position that no level has. */
static guint above_selection(LwTab *tab) {
  g_autoptr(GArray) selected = lw_pack_list_selected(lw_tab_get_workspace(tab));
  return lw_places_get(selected, 0) - 1;
}

static guint below_selection(LwTab *tab) {
  g_autoptr(GArray) selected = lw_pack_list_selected(lw_tab_get_workspace(tab));
  return lw_places_get_last(selected) + 1;
}

static gboolean can_move_up(LwTab *tab) {
  return in_pack(tab) && lw_pack_can_move_level(lw_tab_get_workspace(tab), above_selection(tab));
}

static gboolean can_move_down(LwTab *tab) {
  return in_pack(tab) && lw_pack_can_move_level(lw_tab_get_workspace(tab), below_selection(tab));
}

static gboolean can_resize(LwTab *tab) {
  return format_of(tab)->max_side > 0;
}

static gboolean can_export(LwTab *tab) {
  const LwSource *source = lw_document_get_source(lw_tab_get_workspace(tab)->document);
  return source->format->extract && !source->fault;
}

static gboolean can_make_map(LwTab *tab) {
  return lw_tab_get_workspace(tab)->kind->editing->list_map_losses != NULL;
}

static GStrv list_map_losses(LwTab *tab) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  return can_make_map(tab)
             ? workspace->kind->editing->list_map_losses(lw_workspace_level(workspace))
             : NULL;
}

static void on_map_answered(gpointer tab, const char *answer) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  if (!workspace || g_str_equal(answer, "cancel"))
    return;

  g_autoptr(LwCommand) command = lw_command_new(_("Turn into a Map"));
  lw_command_add(command, (LwEdit){.kind = LW_EDIT_MAKE_MAP});
  if (lw_workspace_run(workspace, command, NULL) && g_str_equal(answer, "resize"))
    lw_ask_for_size(tab, workspace);
}

/* @answer is "map", or "resize" to go on to that. */
static void ask_to_make_map(LwTab *tab, const char *heading, char **losses, const char *answer) {
  g_autofree char *lost = g_strjoinv(" ", losses);
  g_autofree char *body =
      g_strconcat(_("The cells on show take the place of the level’s objects and random fill."),
                  *lost ? "\n\n" : NULL, lost, NULL);
  const LwAnswer answers[] = {
      {"cancel", _("_Cancel"), ADW_RESPONSE_DEFAULT},
      {answer, _("_Turn into a Map"), *lost ? ADW_RESPONSE_DESTRUCTIVE : ADW_RESPONSE_SUGGESTED},
      {NULL}};
  lw_ask(GTK_WIDGET(tab), heading, body, NULL, answers, on_map_answered, tab);
}

static void make_map(LwTab *tab, GVariant *unused) {
  g_auto(GStrv) losses = list_map_losses(tab);
  if (losses)
    ask_to_make_map(tab, _("Turn into a Map?"), losses, "map");
  else
    lw_application_toast(LW_APPLICATION_DEFAULT, _("This level is a map already"));
}

static void resize(LwTab *tab, GVariant *unused) {
  g_auto(GStrv) losses = list_map_losses(tab);
  if (losses)
    ask_to_make_map(tab, _("Only a Map Can Be Resized"), losses, "resize");
  else
    lw_ask_for_size(GTK_WIDGET(tab), lw_tab_get_workspace(tab));
}

static void copy_level(LwTab *tab, GVariant *unused) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  g_autofree char *text = workspace->kind->format->extract(
      lw_document_get_source(workspace->document), lw_workspace_level(workspace));
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(tab)), text);
  lw_application_toast(LW_APPLICATION_DEFAULT, _("The level is on the clipboard"));
}

static void show_previous(LwTab *tab, GVariant *unused) {
  lw_pack_show_position(lw_tab_get_workspace(tab), position_of(tab) - 1);
}

static void show_next(LwTab *tab, GVariant *unused) {
  lw_pack_show_position(lw_tab_get_workspace(tab), position_of(tab) + 1);
}

static void select_previous(LwTab *tab, GVariant *unused) {
  lw_pack_extend_selection(lw_tab_get_workspace(tab), position_of(tab) - 1);
}

static void select_next(LwTab *tab, GVariant *unused) {
  lw_pack_extend_selection(lw_tab_get_workspace(tab), position_of(tab) + 1);
}

static void add(LwTab *tab, GVariant *unused) {
  lw_pack_add_level(lw_tab_get_workspace(tab));
}

static void duplicate(LwTab *tab, GVariant *unused) {
  lw_pack_duplicate_level(lw_tab_get_workspace(tab));
}

static void rename_level(LwTab *tab, GVariant *unused) {
  lw_ask_for_level_id(GTK_WIDGET(tab), lw_tab_get_workspace(tab));
}

static void delete_level(LwTab *tab, GVariant *unused) {
  lw_pack_remove_level(lw_tab_get_workspace(tab));
}

static void move_up(LwTab *tab, GVariant *unused) {
  lw_pack_move_level(lw_tab_get_workspace(tab), above_selection(tab));
}

static void move_down(LwTab *tab, GVariant *unused) {
  lw_pack_move_level(lw_tab_get_workspace(tab), below_selection(tab));
}

static gboolean has_difficulties(LwTab *tab) {
  return format_of(tab)->difficulties > 0;
}

static void set_difficulty(LwTab *tab, GVariant *difficulty) {
  lw_document_set_difficulty(lw_tab_get_document(tab), CLAMP(g_variant_get_int32(difficulty), 1,
                                                             format_of(tab)->difficulties));
  /* It was walked on another grid. */
  lw_workspace_set_trail(lw_tab_get_workspace(tab), NULL);
}

static GVariant *get_difficulty(LwTab *tab) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  return g_variant_new_int32(workspace ? lw_workspace_level(workspace)->difficulty : 0);
}

const LwAction lw_level_actions[] = {
    {"difficulty", NULL, NULL, LW_WHEN_EDITING, set_difficulty, "i", get_difficulty,
     .enabled = has_difficulties},
    {"resize", N_("Resize the Level…"), "<Control>r", LW_WHEN_EDITING, resize,
     .enabled = can_resize},
    {"make-map", N_("Turn into a Map…"), NULL, LW_WHEN_EDITING, make_map, .enabled = can_make_map},
    {"copy-level", N_("Copy as JSON"), "<Control><Shift>c", LW_WHEN_OPEN, copy_level,
     .enabled = can_export},
    {"previous-level", N_("Previous Level"), "<Alt>Page_Up", LW_WHEN_EDITING, show_previous,
     .enabled = has_previous},
    {"next-level", N_("Next Level"), "<Alt>Page_Down", LW_WHEN_EDITING, show_next,
     .enabled = has_next},
    {"select-previous-level", N_("Select the Previous Level Too"), "<Alt><Shift>Page_Up",
     LW_WHEN_EDITING, select_previous, .enabled = has_previous},
    {"select-next-level", N_("Select the Next Level Too"), "<Alt><Shift>Page_Down", LW_WHEN_EDITING,
     select_next, .enabled = has_next},
    {"add-level", N_("Add a Level"), NULL, LW_WHEN_EDITING, add, .enabled = in_pack},
    {"duplicate-level", N_("Duplicate the Level"), "<Control>d", LW_WHEN_EDITING, duplicate,
     .enabled = in_pack},
    {"rename-level", N_("Rename the Level…"), "F2", LW_WHEN_EDITING, rename_level,
     .enabled = can_rename},
    {"delete-level", N_("Delete the Level"), NULL, LW_WHEN_EDITING, delete_level,
     .enabled = has_others},
    {"move-level-up", N_("Move the Level Up"), NULL, LW_WHEN_EDITING, move_up,
     .enabled = can_move_up},
    {"move-level-down", N_("Move the Level Down"), NULL, LW_WHEN_EDITING, move_down,
     .enabled = can_move_down},
    {NULL},
};
