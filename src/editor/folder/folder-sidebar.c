/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/folder/folder-sidebar.h"

#include <glib/gi18n.h>

#include "editor/folder/folder-card.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"

#define WIDTH 244

struct _LwFolderSidebar {
  GtkBox parent_instance;
  LwFolderModel *model;
  LwPainters *painters;
  LwItemList *list;
  char *selected_path;
};

G_DEFINE_FINAL_TYPE(LwFolderSidebar, lw_folder_sidebar, GTK_TYPE_BOX)

static void build_row(gpointer owner, GtkBox *row, gpointer item) {
  LwFolderSidebar *self = owner;
  gtk_box_append(row, GTK_WIDGET(lw_folder_card_new(LW_CARD_ROW, self->model, self->painters)));
}

static void show_row(gpointer owner, GtkBox *row, gpointer item) {
  lw_folder_card_set_item(LW_FOLDER_CARD(gtk_widget_get_first_child(GTK_WIDGET(row))), item);
}

/* The items of a folder inside stand under its path. */
static const char *heading_of(gpointer owner, gpointer item) {
  const char *name = ((const LwFolderItem *)item)->name;
  g_autofree char *folder = g_path_get_dirname(name);
  return strchr(name, '/') ? g_intern_string(folder) : NULL;
}

static void on_activated(LwFolderSidebar *self, LwFolderItem *item) {
  lw_open_folder_item(item);
}

static void show_selection(LwFolderSidebar *self) {
  LwFolderItem *item = lw_folder_model_find(self->model, self->selected_path);
  GPtrArray *rows = lw_item_list_get_items(self->list);
  guint position = rows->len;
  g_ptr_array_find(rows, item, &position);
  if (item != lw_item_list_get_selected(self->list))
    lw_item_list_select(self->list, position);
}

/* The folder's own items come first, so that none seems to stand under a heading. */
static void on_listed(LwFolderSidebar *self) {
  const GPtrArray *items = self->model->items;
  g_autoptr(GPtrArray) rows = g_ptr_array_new_full(items->len, lw_folder_item_unref);
  for (int is_inside = FALSE; is_inside <= TRUE; is_inside++) {
    for (guint i = 0; i < items->len; i++) {
      LwFolderItem *item = items->pdata[i];
      if ((strchr(item->name, '/') != NULL) == is_inside)
        g_ptr_array_add(rows, lw_folder_item_ref(item));
    }
  }

  lw_item_list_set_items(self->list, rows);
  show_selection(self);
}

void lw_folder_sidebar_select(LwFolderSidebar *self, const char *path) {
  g_free(self->selected_path);
  self->selected_path = g_strdup(path);
  show_selection(self);
}

static void lw_folder_sidebar_finalize(GObject *object) {
  LwFolderSidebar *self = LW_FOLDER_SIDEBAR(object);
  g_object_unref(self->model);
  g_object_unref(self->painters);
  g_free(self->selected_path);
  G_OBJECT_CLASS(lw_folder_sidebar_parent_class)->finalize(object);
}

static void lw_folder_sidebar_class_init(LwFolderSidebarClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_folder_sidebar_finalize;
}

static void lw_folder_sidebar_init(LwFolderSidebar *self) {
}

static GtkWidget *new_folder_button(const char *path) {
  g_autofree char *name = g_filename_display_basename(path);
  GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9));
  GtkWidget *label = lw_label_new(name, NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
  gtk_widget_set_hexpand(label, TRUE);
  gtk_box_append(content, gtk_image_new_from_icon_name("folder-symbolic"));
  gtk_box_append(content, label);

  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", content, "action-name",
                                   "win.show-folder", "has-frame", FALSE, "focus-on-click", FALSE,
                                   "margin-top", 6, "margin-start", 6, "margin-end", 6, NULL);
  lw_widget_set_name(button, _("Show the Folder’s Cards"));
  return button;
}

LwFolderSidebar *lw_folder_sidebar_new(LwFolderModel *model) {
  static const LwListKind kind = {LW_ROWS_CHOICES, "sidebar levels", .build = build_row,
                                  .show = show_row, .heading_of = heading_of};
  LwFolderSidebar *self = g_object_new(LW_TYPE_FOLDER_SIDEBAR, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "width-request", WIDTH, NULL);
  self->model = g_object_ref(model);
  self->painters = lw_painters_new(model->project);
  self->list = lw_item_list_new(&kind, self, _("Files in the Folder"));
  gtk_box_append(GTK_BOX(self), new_folder_button(model->path));
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->list));

  g_signal_connect_swapped(self->list, "activated", G_CALLBACK(on_activated), self);
  g_signal_connect_object(model, "listed", G_CALLBACK(on_listed), self, G_CONNECT_SWAPPED);
  on_listed(self);
  return self;
}
