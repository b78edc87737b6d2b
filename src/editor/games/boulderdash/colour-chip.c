/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "editor/games/boulderdash/cave-panels.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

#define N_CHANNELS 3
#define BRIGHTEST 15
/* The chart has a column of greys and then one for each hue. */
#define CHART_COLUMNS 19
#define CHART_ROWS 9
#define CHART_CELL 13

struct _LwColourChip {
  AdwBin parent_instance;
  char *name;
  guint16 colour;
  gboolean updating;
  GtkWidget *button;
  GtkWidget *patch;
  GtkWidget *chart; /* this and the rest are made when the picker first opens */
  GtkRange *channels[N_CHANNELS];
  GtkEditable *digits;
};

G_DEFINE_FINAL_TYPE(LwColourChip, lw_colour_chip, ADW_TYPE_BIN)

static guint picked_signal, opened_signal, closed_signal;

static int channel_of(guint16 colour, int channel) {
  return colour >> 4 * (N_CHANNELS - 1 - channel) & BRIGHTEST;
}

static void use_colour(cairo_t *cr, guint16 colour) {
  cairo_set_source_rgb(cr, channel_of(colour, 0) / (double)BRIGHTEST,
                       channel_of(colour, 1) / (double)BRIGHTEST,
                       channel_of(colour, 2) / (double)BRIGHTEST);
}

static void draw_patch(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  use_colour(cr, LW_COLOUR_CHIP(data)->colour);
  cairo_paint(cr);
}

static guint16 chart_colour(int column, int row) {
  if (column == 0)
    return 0x111 * (BRIGHTEST - row * BRIGHTEST / (CHART_ROWS - 1));
  float lightness = 2 - 2 * (float)(row + 1) / (CHART_ROWS + 1);
  float channels[N_CHANNELS];
  gtk_hsv_to_rgb((float)(column - 1) / (CHART_COLUMNS - 1), MIN(2 - lightness, 1),
                 MIN(lightness, 1), &channels[0], &channels[1], &channels[2]);
  guint16 colour = 0;
  for (int i = 0; i < N_CHANNELS; i++)
    colour = colour << 4 | (int)lroundf(channels[i] * BRIGHTEST);
  return colour;
}

static void draw_chart(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  cairo_scale(cr, CHART_CELL, CHART_CELL);
  cairo_set_line_width(cr, 0.14);
  for (int row = 0; row < CHART_ROWS; row++)
    for (int column = 0; column < CHART_COLUMNS; column++) {
      guint16 colour = chart_colour(column, row);
      use_colour(cr, colour);
      cairo_rectangle(cr, column, row, 1, 1);
      cairo_fill(cr);
      if (colour != LW_COLOUR_CHIP(data)->colour)
        continue;
      use_colour(cr, row <= CHART_ROWS / 2 ? 0x000 : 0xfff);
      cairo_arc(cr, column + 0.5, row + 0.5, 0.3, 0, 2 * G_PI);
      cairo_stroke(cr);
    }
}

static void show_colour(LwColourChip *self) {
  g_autofree char *digits = g_strdup_printf("%03x", self->colour);
  g_autofree char *name = g_strdup_printf("%s: %s", self->name, digits);
  lw_widget_set_name(self->button, name);
  gtk_widget_queue_draw(self->patch);
  if (!self->chart)
    return;
  self->updating = TRUE;
  for (int i = 0; i < N_CHANNELS; i++)
    gtk_range_set_value(self->channels[i], channel_of(self->colour, i));
  if (g_ascii_strcasecmp(digits, gtk_editable_get_text(self->digits)) != 0)
    gtk_editable_set_text(self->digits, digits);
  gtk_widget_queue_draw(self->chart);
  self->updating = FALSE;
}

static void pick(LwColourChip *self, guint16 colour) {
  if (self->updating || colour == self->colour)
    return;
  lw_colour_chip_set(self, colour);
  g_signal_emit(self, picked_signal, 0);
}

static void on_chart_dragged(LwColourChip *self, double unused_x, double unused_y,
                             GtkGesture *drag) {
  double x = 0;
  double y = 0;
  gtk_gesture_get_bounding_box_center(drag, &x, &y);
  pick(self, chart_colour(CLAMP((int)x / CHART_CELL, 0, CHART_COLUMNS - 1),
                          CLAMP((int)y / CHART_CELL, 0, CHART_ROWS - 1)));
}

static void on_channel_moved(LwColourChip *self) {
  guint16 colour = 0;
  for (int i = 0; i < N_CHANNELS; i++)
    colour = colour << 4 | (int)lround(gtk_range_get_value(self->channels[i]));
  pick(self, colour);
}

static void on_digits_typed(LwColourChip *self) {
  const char *text = gtk_editable_get_text(self->digits);
  size_t count = strspn(text, "0123456789abcdefABCDEF");
  lw_widget_set_style(GTK_WIDGET(self->digits), "error", text[count] != '\0');
  if (count == N_CHANNELS)
    pick(self, (guint16)g_ascii_strtoull(text, NULL, 16));
}

static GtkWidget *new_chart(LwColourChip *self) {
  GtkWidget *chart =
      g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", CHART_COLUMNS * CHART_CELL,
                   "content-height", CHART_ROWS * CHART_CELL, "halign", GTK_ALIGN_CENTER,
                   "margin-bottom", 6, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(chart), draw_chart, self, NULL);
  lw_set_spoken_name(chart, _("Colour chart"));
  gpointer drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_chart_dragged), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_chart_dragged), self);
  gtk_widget_add_controller(chart, drag);
  return chart;
}

static void add_line(GtkGrid *grid, int row, const char *title, gpointer control) {
  gtk_grid_attach(grid, g_object_new(GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL), 0, row,
                  1, 1);
  gtk_grid_attach(grid, control, 1, row, 1, 1);
  lw_set_spoken_name(control, title);
}

static void on_closed(LwColourChip *self) {
  g_signal_emit(self, closed_signal, 0);
}

static GtkWidget *new_picker(LwColourChip *self) {
  static const char *const titles[] = {N_("Red"), N_("Green"), N_("Blue")};
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-spacing", 6, NULL);
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", grid, "has-arrow", FALSE, NULL);
  g_signal_connect_swapped(popover, "closed", G_CALLBACK(on_closed), self);
  self->chart = new_chart(self);
  gtk_grid_attach(grid, self->chart, 0, 0, 2, 1);
  self->digits = g_object_new(GTK_TYPE_ENTRY, "max-length", N_CHANNELS, "width-chars", 4,
                              "max-width-chars", 4, "halign", GTK_ALIGN_START, "margin-start", 12,
                              "tooltip-text", _("A hex digit each for red, green and blue"), NULL);
  g_signal_connect_swapped(self->digits, "changed", G_CALLBACK(on_digits_typed), self);
  g_signal_connect_swapped(self->digits, "activate", G_CALLBACK(gtk_popover_popdown), popover);
  add_line(grid, 1, _("Hex"), self->digits);
  for (int i = 0; i < N_CHANNELS; i++) {
    self->channels[i] =
        GTK_RANGE(gtk_scale_new_with_range(GTK_ORIENTATION_HORIZONTAL, 0, BRIGHTEST, 1));
    g_object_set(self->channels[i], "hexpand", TRUE, "round-digits", 0, NULL);
    g_signal_connect_swapped(self->channels[i], "value-changed", G_CALLBACK(on_channel_moved),
                             self);
    add_line(grid, i + 2, _(titles[i]), self->channels[i]);
  }
  return popover;
}

static void on_opening(GtkMenuButton *button, gpointer data) {
  LwColourChip *self = data;
  if (!self->chart)
    gtk_menu_button_set_popover(button, new_picker(self));
  show_colour(self);
  g_signal_emit(self, opened_signal, 0);
}

guint16 lw_colour_chip_get(LwColourChip *self) {
  return self->colour;
}

void lw_colour_chip_set(LwColourChip *self, guint16 colour) {
  if (colour == self->colour)
    return;
  self->colour = colour;
  show_colour(self);
}

static void lw_colour_chip_finalize(GObject *object) {
  g_free(LW_COLOUR_CHIP(object)->name);
  G_OBJECT_CLASS(lw_colour_chip_parent_class)->finalize(object);
}

static guint new_signal(const char *name) {
  return g_signal_new(name, LW_TYPE_COLOUR_CHIP, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, 0);
}

static void lw_colour_chip_class_init(LwColourChipClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_colour_chip_finalize;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "chip");
  picked_signal = new_signal("picked");
  opened_signal = new_signal("opened");
  closed_signal = new_signal("closed");
}

static void lw_colour_chip_init(LwColourChip *self) {
  self->patch = g_object_new(GTK_TYPE_DRAWING_AREA, "overflow", GTK_OVERFLOW_HIDDEN, NULL);
  gtk_widget_add_css_class(self->patch, "patch");
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->patch), draw_patch, self, NULL);
  self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", self->patch, "has-frame", FALSE, NULL);
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(self->button), on_opening, self, NULL);
  adw_bin_set_child(ADW_BIN(self), self->button);
}

GtkWidget *lw_colour_chip_new(const char *name) {
  LwColourChip *self = g_object_new(LW_TYPE_COLOUR_CHIP, NULL);
  self->name = g_strdup(name);
  show_colour(self);
  return GTK_WIDGET(self);
}
