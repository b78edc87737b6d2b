/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/spare-list.h"

#include <glib/gi18n.h>

#include "editor/artwork/bitmap-drag.h"
#include "editor/widgets/parts.h"

#define TILE 32

static void build_row(gpointer owner, GtkBox *row, gpointer file) {
  const LwDisplay *display = owner;
  const LwArtworkSet *set = lw_artwork_get_set(display->sides[LW_SIDE_OWN]);
  LwBitmapInfo info = {0};
  g_autoptr(cairo_surface_t) bitmap = lw_artwork_set_decode(set, file, &info, NULL);
  LwBitmapView *view = lw_bitmap_view_new(TILE, 1);
  lw_bitmap_view_reset(view, display->backdrop);
  if (bitmap)
    lw_bitmap_view_add_frame(view, bitmap);

  g_autofree char *name = g_filename_display_name(file);
  g_autofree char *facts = lw_describe_bitmap(bitmap ? info : (LwBitmapInfo){0});
  GtkWidget *title = lw_label_new(name, NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(title), 1);
  GtkWidget *caption = lw_label_new(facts, bitmap ? "caption dim-label" : "caption error");
  GtkBox *words =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  gtk_box_append(words, title);
  gtk_box_append(words, caption);

  g_object_set(row, "spacing", 9, "tooltip-text", name, NULL);
  gtk_box_append(row, GTK_WIDGET(view));
  gtk_box_append(row, GTK_WIDGET(words));
  lw_item_row_set_spoken_name(row, name);
  lw_widget_offer_bitmap(GTK_WIDGET(row), file, GTK_WIDGET(view));
}

LwItemList *lw_spare_list_new(LwDisplay *display) {
  static const LwListKind kind = {LW_ROWS_FILES, "sidebar spares", .build = build_row};
  return lw_item_list_new(&kind, display, _("Unmatched Bitmaps"));
}

static guint find_file(LwItemList *list, const char *file) {
  guint position = GTK_INVALID_LIST_POSITION;
  g_ptr_array_find_with_equal_func(lw_item_list_get_items(list), file, g_str_equal, &position);
  return position;
}

void lw_spare_list_fill(LwItemList *list, const LwDisplay *display) {
  const LwArtworkSet *set = lw_artwork_get_set(display->sides[LW_SIDE_OWN]);
  g_autoptr(GPtrArray) files = g_ptr_array_new_with_free_func(g_free);
  for (char **file = set->bitmaps; *file; file++)
    if (!lw_artwork_set_uses(set, *file))
      g_ptr_array_add(files, g_strdup(*file));

  g_autofree char *selected = g_strdup(lw_item_list_get_selected(list));
  lw_item_list_set_items(list, files);
  if (selected && g_strcmp0(selected, lw_item_list_get_selected(list)) != 0)
    lw_item_list_select(list, find_file(list, selected));
}

void lw_spare_list_choose(LwItemList *list, const char *file) {
  guint position = find_file(list, file);
  if (lw_item_list_focus(list, position))
    lw_item_list_select(list, position);
}
