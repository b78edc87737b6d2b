/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The game's stamps, with their pictures. A click takes one up. */
#include <glib/gi18n.h>

#include "editor/panes/panes.h"
#include "editor/panes/stamp-dialogs.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "engine/rewrite/piece-picture.h"

#define PICTURE_SIZE 48

struct _LwStampShelf {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  LwItemList *list;
};

G_DEFINE_FINAL_TYPE(LwStampShelf, lw_stamp_shelf, ADW_TYPE_BIN)

/* Twice the size is sharp at scale 2. */
static GdkTexture *draw_piece(LwWorkspace *workspace, const LwPiece *piece) {
  return lw_texture_new_take(
      lw_render_piece(workspace->painter, workspace->kind, piece, 2 * PICTURE_SIZE), TRUE);
}

static char *describe(const LwStamp *stamp, const LwPiece *piece) {
  if (!piece)
    return g_strdup(_("Not for this level"));
  if (stamp->number > LW_LAST_STAMP_KEY)
    return g_strdup_printf("%d × %d", piece->width, piece->height);
  return g_strdup_printf(_("%d × %d · key %d"), piece->width, piece->height, stamp->number);
}

static void build_row(gpointer owner, GtkBox *row, gpointer item) {
  LwStampShelf *self = owner;
  const LwStamp *stamp = item;
  g_autoptr(LwPiece) piece = lw_stamp_to_piece(stamp, self->workspace, NULL);
  g_autoptr(GdkTexture) texture = piece ? draw_piece(self->workspace, piece) : NULL;
  g_autofree char *detail = describe(stamp, piece);

  GtkWidget *picture = lw_swatch_new(PICTURE_SIZE);
  gtk_image_set_from_paintable(GTK_IMAGE(picture), GDK_PAINTABLE(texture));
  g_object_set(picture, "margin-top", 4, "margin-bottom", 4, NULL);
  gtk_box_set_spacing(row, 9);
  gtk_box_append(row, picture);
  lw_item_row_add_titles(row, stamp->name, detail);
}

static void fill(LwStampShelf *self) {
  g_autoptr(GPtrArray) stamps = lw_stamps_list(self->workspace);
  lw_item_list_set_items(self->list, stamps);
}

gboolean lw_stamp_shelf_is_empty(LwStampShelf *self) {
  return lw_item_list_get_items(self->list)->len == 0;
}

static void on_workspace_changed(LwStampShelf *self, LwChange changes) {
  if (changes & LW_CHANGE_STAMPS)
    fill(self);
  else if (changes & (LW_CHANGE_OBJECTS | LW_CHANGE_ARTWORK))
    lw_item_list_refresh(self->list);
}

static void take_up(LwStampShelf *self, const LwStamp *stamp) {
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
  lw_stamp_recall(self->workspace, stamp->number);
}

static void on_selected(LwStampShelf *self) {
  gboolean has_choice = lw_item_list_get_selected(self->list) != NULL;
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "shelf.rename", has_choice);
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "shelf.delete", has_choice);
}

static void rename_stamp(GtkWidget *widget, const char *action, GVariant *unused) {
  LwStampShelf *self = LW_STAMP_SHELF(widget);
  const LwStamp *stamp = lw_item_list_get_selected(self->list);
  if (stamp)
    lw_ask_for_stamp_name(widget, self->workspace, stamp);
}

static void delete_stamp(GtkWidget *widget, const char *action, GVariant *unused) {
  LwStampShelf *self = LW_STAMP_SHELF(widget);
  const LwStamp *stamp = lw_item_list_get_selected(self->list);
  if (stamp)
    lw_ask_to_delete_stamp(widget, self->workspace, stamp);
}

static void lw_stamp_shelf_class_init(LwStampShelfClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_install_action(widget_class, "shelf.rename", NULL, rename_stamp);
  gtk_widget_class_install_action(widget_class, "shelf.delete", NULL, delete_stamp);
}

static void add_tool(GtkWidget *tools, const char *icon, const char *name, const char *action) {
  GtkWidget *button = lw_icon_button_new(GTK_TYPE_BUTTON, icon, name);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), action);
  gtk_box_append(GTK_BOX(tools), button);
}

static void lw_stamp_shelf_init(LwStampShelf *self) {
  static const LwListKind kind = {LW_ROWS_CHOICES, "sidebar", .build = build_row};
  self->list = lw_item_list_new(&kind, self, _("Stamps"));
  lw_list_make_one_stop(self->list);
  g_signal_connect_swapped(self->list, "activated", G_CALLBACK(take_up), self);
  g_signal_connect_swapped(self->list, "selected", G_CALLBACK(on_selected), self);

  GtkWidget *tools = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_add_css_class(tools, "list-tools");
  add_tool(tools, "list-add-symbolic", _("Add a Stamp"), "win.add-stamp");
  add_tool(tools, "document-edit-symbolic", _("Rename the Stamp"), "shelf.rename");
  add_tool(tools, "user-trash-symbolic", _("Delete the Stamp"), "shelf.delete");
  gtk_box_append(GTK_BOX(self->list), tools);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->list));
  on_selected(self);
}

GtkWidget *lw_stamp_shelf_new(LwWorkspace *workspace) {
  LwStampShelf *self = g_object_new(LW_TYPE_STAMP_SHELF, NULL);
  self->workspace = workspace;
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
