/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/spare-list.h"

#include "editor/artwork/bitmap-drag.h"
#include "editor/widgets/parts.h"

#define TILE 32

static GtkWidget *new_row(const LwArtworkSet *set, const char *file, LwBackdrop backdrop) {
  LwBitmapInfo info = {0};
  g_autoptr(cairo_surface_t) bitmap = lw_artwork_set_decode(set, file, &info, NULL);
  LwBitmapView *view = lw_bitmap_view_new(TILE, 1);
  lw_bitmap_view_reset(view, backdrop);
  if (bitmap)
    lw_bitmap_view_add_frame(view, bitmap);

  g_autofree char *name = g_filename_display_name(file);
  g_autofree char *facts = lw_describe_bitmap(bitmap ? info : (LwBitmapInfo){0});
  GtkWidget *title = lw_label_new(name, NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(title), 1);
  GtkWidget *caption = lw_label_new(facts, "caption");
  gtk_widget_add_css_class(caption, bitmap ? "dim-label" : "error");
  GtkBox *words =
      g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "hexpand", TRUE, NULL);
  gtk_box_append(words, title);
  gtk_box_append(words, caption);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9));
  gtk_box_append(box, GTK_WIDGET(view));
  gtk_box_append(box, GTK_WIDGET(words));

  GtkWidget *row = g_object_new(GTK_TYPE_LIST_BOX_ROW, "child", box, NULL);
  lw_widget_set_name(row, name);
  lw_widget_offer_bitmap(row, file, GTK_WIDGET(view));
  return row;
}

guint lw_spare_list_fill(GtkListBox *list, const LwDisplay *display) {
  const LwArtworkSet *set = lw_artwork_get_set(display->sides[LW_SIDE_OWN]);
  guint count = 0;
  lw_list_box_clear(list);
  for (char **file = set->bitmaps; *file; file++)
    if (!lw_artwork_set_uses(set, *file) && count++ < LW_MOST_LISTED_BITMAPS)
      gtk_list_box_append(list, new_row(set, *file, display->backdrop));
  return count;
}
