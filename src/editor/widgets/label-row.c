/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/widgets/label-row.h"

#define GAP 12 /* pixels */

static gboolean can_be_cut(GtkWidget *label) {
  return gtk_label_get_ellipsize(GTK_LABEL(label)) != PANGO_ELLIPSIZE_NONE;
}

static int measure_label(GtkWidget *label, GtkOrientation orientation) {
  int natural = 0;
  gtk_widget_measure(label, orientation, -1, NULL, &natural, NULL, NULL);
  return natural;
}

/* This includes the gap after the label. */
static int room_for(GtkWidget *label) {
  int width = measure_label(label, GTK_ORIENTATION_HORIZONTAL);
  return *gtk_label_get_label(GTK_LABEL(label)) ? width + GAP : 0;
}

static void measure(GtkWidget *box, GtkOrientation orientation, int for_size, int *minimum,
                    int *natural, int *minimum_baseline, int *natural_baseline) {
  int width = 0;
  int height = 0;
  for (GtkWidget *label = gtk_widget_get_first_child(box); label;
       label = gtk_widget_get_next_sibling(label)) {
    width += room_for(label);
    height = MAX(height, measure_label(label, GTK_ORIENTATION_VERTICAL));
  }

  gboolean is_width = orientation == GTK_ORIENTATION_HORIZONTAL;
  *minimum = is_width ? 0 : height;
  *natural = is_width ? MAX(width - GAP, 0) : height;
}

/* Hides the labels that do not fit in @room, and returns how much of it the whole ones leave. */
static int drop_labels(GtkWidget *box, int room) {
  int reserved = 0;
  for (GtkWidget *label = gtk_widget_get_first_child(box); label;
       label = gtk_widget_get_next_sibling(label))
    reserved += can_be_cut(label) ? room_for(label) : 0;

  for (GtkWidget *label = gtk_widget_get_first_child(box); label;
       label = gtk_widget_get_next_sibling(label)) {
    if (can_be_cut(label))
      continue;
    gboolean fits = room_for(label) <= room - reserved;
    gtk_widget_set_child_visible(label, fits);
    room -= fits ? room_for(label) : 0;
  }
  return room;
}

static void allocate(GtkWidget *box, int width, int height, int baseline) {
  gboolean is_mirrored = gtk_widget_get_direction(box) == GTK_TEXT_DIR_RTL;
  int left_over = drop_labels(box, width + GAP);

  int start = 0;
  for (GtkWidget *label = gtk_widget_get_first_child(box); label;
       label = gtk_widget_get_next_sibling(label)) {
    if (!gtk_widget_get_child_visible(label))
      continue;

    int least = 0;
    gtk_widget_measure(label, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
    int room = can_be_cut(label) ? left_over : room_for(label);
    int own = MAX(room - GAP, least);
    GtkAllocation place = {is_mirrored ? width - start - own : start, 0, own, height};
    gtk_widget_size_allocate(label, &place, -1);
    start += room;
  }
}

void lw_lay_out_as_label_row(GtkWidget *box) {
  gtk_widget_set_layout_manager(box, gtk_custom_layout_new(NULL, measure, allocate));
}
