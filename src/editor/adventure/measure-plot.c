/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/adventure/measure-plot.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

/* These are in pixels. */
#define PLOT_HEIGHT 34
#define LOWEST_BAR 2
#define WIDEST_SLOT 32
#define NARROWEST_SLOT_WITH_GAP 4

#define NAMING_DELAY_MS 200
#define BAR_SHARE 0.8
#define UNSELECTED_OPACITY 0.45

struct _LwMeasurePlot {
  GtkBox parent_instance;
  LwAdventureModel *model;
  GtkSelectionModel *selection;
  LwMeasure measure;
  GtkWidget *bars;
  guint name_soon;
};

G_DEFINE_FINAL_TYPE(LwMeasurePlot, lw_measure_plot, GTK_TYPE_BOX)

static guint chosen_signal;

/* Returns NULL if the level at @place does not have the measure. */
static const double *value_at(LwMeasurePlot *self, guint place) {
  const LwReport *report = self->model->reports->pdata[place];
  return report && report->known.measures.has[self->measure]
             ? &report->known.measures.values[self->measure]
             : NULL;
}

/* Such a level has no timing, but more time to spare than any that has. */
static gboolean is_unhurried(LwMeasurePlot *self, guint place) {
  const LwReport *report = self->model->reports->pdata[place];
  return self->measure == LW_MEASURE_TIGHTEST_TIMING && report && report->known.is_measured &&
         !value_at(self, place);
}

static double slot_width(LwMeasurePlot *self) {
  guint count = MAX(lw_adventure_model_count(self->model), 1);
  return MIN((double)gtk_widget_get_width(self->bars) / count, WIDEST_SLOT);
}

static void draw_bars(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  LwMeasurePlot *self = data;
  guint count = lw_adventure_model_count(self->model);
  double highest = 1;
  for (guint i = 0; i < count; i++)
    highest = value_at(self, i) ? MAX(highest, *value_at(self, i)) : highest;

  GdkRGBA colour;
  gtk_style_context_get_color(gtk_widget_get_style_context(self->bars), &colour);
  double slot = slot_width(self);
  double bar = slot < NARROWEST_SLOT_WITH_GAP ? MAX(slot, 1) : round(slot * BAR_SHARE);
  for (guint i = 0; i < count; i++) {
    const double *value = value_at(self, i);
    gboolean is_selected = gtk_selection_model_is_selected(self->selection, i);
    double opacity = is_selected ? 1 : UNSELECTED_OPACITY;
    double length = is_unhurried(self, i) ? height : 1;
    if (value) {
      length = round(LOWEST_BAR + (height - LOWEST_BAR) * *value / highest);
      cairo_set_source_rgba(cr, colour.red, colour.green, colour.blue, opacity);
    } else {
      cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, opacity / 2);
    }
    cairo_rectangle(cr, floor(i * slot), height - length, bar, length);
    cairo_fill(cr);
  }
}

static char *describe_value(LwMeasurePlot *self, guint place) {
  const double *value = value_at(self, place);
  if (value)
    return lw_measure_format(self->measure, *value);
  return g_strdup(is_unhurried(self, place) ? _("No hurry") : _("Not measured"));
}

static char *describe_bar(LwMeasurePlot *self, guint place) {
  g_autofree char *value = describe_value(self, place);
  return g_strdup_printf(_("Level %u: %s"), place + 1, value);
}

/* A screen reader is told the measure, and then every bar. */
static void name_bars(gpointer data) {
  LwMeasurePlot *self = data;
  self->name_soon = 0;
  g_autoptr(GString) name = g_string_new(lw_measure_title(self->measure));
  for (guint i = 0; i < lw_adventure_model_count(self->model); i++) {
    g_autofree char *bar = describe_bar(self, i);
    g_string_append_printf(name, ". %s", bar);
  }
  lw_set_spoken_name(self->bars, name->str);
}

/* The levels of a long adventure report in quick succession. */
static void on_values_changed(LwMeasurePlot *self) {
  gtk_widget_queue_draw(self->bars);
  if (!self->name_soon)
    self->name_soon = g_timeout_add_once(NAMING_DELAY_MS, name_bars, self);
}

static gboolean on_query_tooltip(LwMeasurePlot *self, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip) {
  guint place = (guint)(MAX(x, 0) / slot_width(self));
  if (place >= lw_adventure_model_count(self->model))
    return FALSE;

  g_autofree char *text = describe_bar(self, place);
  gtk_tooltip_set_text(tooltip, text);
  return TRUE;
}

static void on_pressed(LwMeasurePlot *self, int presses, double x) {
  guint place = (guint)(x / slot_width(self));
  if (place < lw_adventure_model_count(self->model))
    g_signal_emit(self, chosen_signal, 0, place);
}

static void lw_measure_plot_dispose(GObject *object) {
  g_clear_handle_id(&LW_MEASURE_PLOT(object)->name_soon, g_source_remove);
  G_OBJECT_CLASS(lw_measure_plot_parent_class)->dispose(object);
}

static void lw_measure_plot_class_init(LwMeasurePlotClass *class) {
  G_OBJECT_CLASS(class)->dispose = lw_measure_plot_dispose;
  chosen_signal = g_signal_new("chosen", LW_TYPE_MEASURE_PLOT, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                               NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void lw_measure_plot_init(LwMeasurePlot *self) {
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_add_css_class(GTK_WIDGET(self), "measure-plot");
  self->bars = g_object_new(GTK_TYPE_DRAWING_AREA, "content-height", PLOT_HEIGHT, "has-tooltip",
                            TRUE, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, "focusable", TRUE,
                            "css-classes", (const char *[]){"bars", NULL}, NULL);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self->bars), draw_bars, self, NULL);
  g_signal_connect_swapped(self->bars, "query-tooltip", G_CALLBACK(on_query_tooltip), self);

  GtkGesture *click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
  gtk_widget_add_controller(self->bars, GTK_EVENT_CONTROLLER(click));
  gtk_box_append(GTK_BOX(self), self->bars);
}

static GtkWidget *build_heading(LwMeasure measure) {
  GtkWidget *title = lw_label_new(lw_measure_title(measure), "caption");
  gtk_widget_set_hexpand(title, TRUE);

  g_autofree char *name = g_strdup_printf(_("Sort by “%s”"), lw_measure_title(measure));
  GtkWidget *sort = lw_icon_button_new(GTK_TYPE_BUTTON, "view-sort-ascending-symbolic", name);
  gtk_widget_set_tooltip_text(sort, _("Sort the Levels by This; Again to Reverse"));
  gtk_actionable_set_action_target(GTK_ACTIONABLE(sort), "s", lw_measure_name(measure));
  gtk_actionable_set_action_name(GTK_ACTIONABLE(sort), "win.sort-levels");

  GtkWidget *heading = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append(GTK_BOX(heading), title);
  gtk_box_append(GTK_BOX(heading), sort);
  return heading;
}

GtkWidget *lw_measure_plot_new(LwAdventureModel *model, GtkSelectionModel *selection,
                               LwMeasure measure) {
  LwMeasurePlot *self = g_object_new(LW_TYPE_MEASURE_PLOT, NULL);
  self->model = model;
  self->selection = selection;
  self->measure = measure;
  gtk_box_prepend(GTK_BOX(self), build_heading(measure));

  name_bars(self);
  g_signal_connect_object(model, "changed", G_CALLBACK(on_values_changed), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "reported", G_CALLBACK(on_values_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(selection, "notify::selected", G_CALLBACK(gtk_widget_queue_draw),
                          self->bars, G_CONNECT_SWAPPED);
  return GTK_WIDGET(self);
}
