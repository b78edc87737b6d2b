/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions.h"
#include "editor/dialogs/dialogs.h"
#include "editor/workspace/pack.h"

static guint count_levels(LwWindow *window) {
  return lw_document_get_source(lw_window_get_workspace(window)->document)->levels->len;
}

static const LwFormat *format_of(LwWindow *window) {
  return lw_window_get_workspace(window)->kind->format;
}

static gboolean in_pack(LwWindow *window) {
  return lw_workspace_level(lw_window_get_workspace(window))->pack != NULL;
}

static gboolean can_add(LwWindow *window) {
  return in_pack(window) && !lw_format_is_read_only(format_of(window));
}

static gboolean can_rename(LwWindow *window) {
  return can_add(window) && !format_of(window)->numbers_levels;
}

static gboolean has_others(LwWindow *window) {
  return can_add(window) && count_levels(window) > 1;
}

static gboolean has_previous(LwWindow *window) {
  return lw_window_get_workspace(window)->level_index > 0;
}

static gboolean has_next(LwWindow *window) {
  return lw_window_get_workspace(window)->level_index + 1 < count_levels(window);
}

static gboolean can_move_up(LwWindow *window) {
  return can_add(window) && has_previous(window);
}

static gboolean can_move_down(LwWindow *window) {
  return can_add(window) && has_next(window);
}

static gboolean can_resize(LwWindow *window) {
  return format_of(window)->max_side > 0 && !lw_format_is_read_only(format_of(window));
}

static gboolean can_export(LwWindow *window) {
  const LwSource *source = lw_document_get_source(lw_window_get_workspace(window)->document);
  return source->format->extract && !source->fault;
}

static void resize(LwWindow *window, GVariant *unused) {
  lw_ask_for_size(GTK_WIDGET(window), lw_window_get_workspace(window));
}

static void copy_level(LwWindow *window, GVariant *unused) {
  LwWorkspace *workspace = lw_window_get_workspace(window);
  g_autofree char *text = workspace->kind->format->extract(
      lw_document_get_source(workspace->document), lw_workspace_level(workspace));
  gdk_clipboard_set_text(gtk_widget_get_clipboard(GTK_WIDGET(window)), text);
  lw_window_toast(window, _("The level is on the clipboard"));
}

static void show_previous(LwWindow *window, GVariant *unused) {
  lw_workspace_show_level(lw_window_get_workspace(window),
                          lw_window_get_workspace(window)->level_index - 1);
}

static void show_next(LwWindow *window, GVariant *unused) {
  lw_workspace_show_level(lw_window_get_workspace(window),
                          lw_window_get_workspace(window)->level_index + 1);
}

static void add(LwWindow *window, GVariant *unused) {
  lw_pack_add_level(lw_window_get_workspace(window));
}

static void duplicate(LwWindow *window, GVariant *unused) {
  lw_pack_duplicate_level(lw_window_get_workspace(window));
}

static void rename_level(LwWindow *window, GVariant *unused) {
  lw_ask_for_level_id(GTK_WIDGET(window), lw_window_get_workspace(window));
}

static void delete_level(LwWindow *window, GVariant *unused) {
  lw_pack_remove_level(lw_window_get_workspace(window));
}

static void move_up(LwWindow *window, GVariant *unused) {
  lw_pack_move_level(lw_window_get_workspace(window),
                     lw_window_get_workspace(window)->level_index - 1);
}

static void move_down(LwWindow *window, GVariant *unused) {
  lw_pack_move_level(lw_window_get_workspace(window),
                     lw_window_get_workspace(window)->level_index + 1);
}

static gboolean has_difficulties(LwWindow *window) {
  return format_of(window)->difficulties > 0;
}

static void set_difficulty(LwWindow *window, GVariant *difficulty) {
  lw_document_set_difficulty(
      lw_window_get_document(window),
      CLAMP(g_variant_get_int32(difficulty), 1, format_of(window)->difficulties));
  /* It was walked on another grid. */
  lw_workspace_set_trail(lw_window_get_workspace(window), NULL);
}

static GVariant *get_difficulty(LwWindow *window) {
  LwWorkspace *workspace = lw_window_get_workspace(window);
  return g_variant_new_int32(workspace ? lw_workspace_level(workspace)->difficulty : 0);
}

const LwAction lw_level_actions[] = {
    {"difficulty", NULL, NULL, LW_WHEN_EDITING, set_difficulty, "i", get_difficulty,
     .enabled = has_difficulties},
    {"resize", N_("Resize the Level…"), "<Control>r", LW_WHEN_EDITING, resize,
     .enabled = can_resize},
    {"copy-level", N_("Copy as JSON"), "<Control><Shift>c", LW_WHEN_OPEN, copy_level,
     .enabled = can_export},
    {"previous-level", N_("Previous Level"), "<Alt>Page_Up", LW_WHEN_EDITING, show_previous,
     .enabled = has_previous},
    {"next-level", N_("Next Level"), "<Alt>Page_Down", LW_WHEN_EDITING, show_next,
     .enabled = has_next},
    {"add-level", N_("Add a Level"), NULL, LW_WHEN_EDITING, add, .enabled = can_add},
    {"duplicate-level", N_("Duplicate the Level"), "<Control>d", LW_WHEN_EDITING, duplicate,
     .enabled = can_add},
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
