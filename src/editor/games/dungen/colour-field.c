/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/dungen/spec-form.h"
#include "editor/widgets/parts.h"
#include "formats/dungen/keys.h"

#define SHADES 3 /* of a colour, which make a column */
#define SWATCH_SIZE 22
#define CHIP_SIZE 16
#define NAME_CHARS 12

static void draw_patch(GtkDrawingArea *patch, cairo_t *cr, int width, int height, gpointer unused) {
  guint32 rgb = lw_dg_colours[lw_widget_get_index(patch)].rgb;
  cairo_set_source_rgb(cr, (rgb >> 16) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0);
  cairo_paint(cr);
}

static GtkWidget *new_patch(int colour, int size) {
  GtkWidget *patch =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", size, "content-height", size, "valign",
                   GTK_ALIGN_CENTER, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_add_css_class(patch, "patch");
  lw_widget_set_index(patch, colour);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(patch), draw_patch, NULL, NULL);
  return patch;
}

static GtkWidget *chip_of(LwField *field) {
  return gtk_widget_get_first_child(gtk_menu_button_get_child(GTK_MENU_BUTTON(field->control)));
}

static void show_colour(LwField *field, const LwValue *value) {
  int colour = MAX(lw_dg_find_colour(lw_value_string(value, "")), 0);
  lw_widget_set_index(chip_of(field), colour);
  gtk_widget_queue_draw(chip_of(field));
  gtk_label_set_text(GTK_LABEL(gtk_widget_get_next_sibling(chip_of(field))),
                     lw_dg_colours[colour].name);
}

static void on_swatch_clicked(LwField *field, GtkWidget *swatch) {
  lw_field_pick(field, lw_dg_colours[lw_widget_get_index(swatch)].name);
  gtk_menu_button_popdown(GTK_MENU_BUTTON(field->control));
}

static void make_swatches(GtkMenuButton *button, gpointer data) {
  /* The table has the plain shade, the light and the dark; the light one goes on top. */
  static const int rows[SHADES] = {1, 0, 2};
  GtkWidget *grid = gtk_grid_new();
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", grid, NULL);
  gtk_widget_add_css_class(grid, "swatches");
  for (int colour = 0; colour < LW_DG_N_COLOURS; colour++) {
    GtkWidget *swatch = g_object_new(GTK_TYPE_BUTTON, "child", new_patch(colour, SWATCH_SIZE),
                                     "has-frame", FALSE, NULL);
    lw_widget_set_name(swatch, lw_dg_colours[colour].name);
    lw_widget_set_index(swatch, colour);
    g_signal_connect_swapped(swatch, "clicked", G_CALLBACK(on_swatch_clicked), data);
    gtk_grid_attach(GTK_GRID(grid), swatch, colour / SHADES, rows[colour % SHADES], 1, 1);
    if (colour == lw_widget_get_index(chip_of(data))) {
      gtk_widget_add_css_class(swatch, "current");
      g_signal_connect_data(popover, "show", G_CALLBACK(gtk_widget_grab_focus), swatch, NULL,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    }
  }
  gtk_menu_button_set_popover(button, popover);
}

GtkWidget *lw_dg_colour_field_new(LwStudio *studio, const LwProperty *property, const char *path) {
  GtkBox *face = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6));
  gtk_box_append(face, new_patch(0, CHIP_SIZE));
  gtk_box_append(face,
                 g_object_new(GTK_TYPE_LABEL, "width-chars", NAME_CHARS, "xalign", 0.0, NULL));
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", face, NULL);
  LwField *field =
      lw_field_bind((LwField){studio, *property, .control = button, .show = show_colour}, path);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), make_swatches, field, NULL);
  return button;
}
