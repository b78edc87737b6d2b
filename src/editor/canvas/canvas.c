/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The canvas as an object, and its geometry: scrolling and zooming. */
#include <glib/gi18n.h>
#include <math.h>

#include "editor/app/settings.h"
#include "editor/canvas/canvas-private.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/pulse.h"
#include "engine/play/editing.h"

#define NATURAL_TILE 32
#define LARGEST_FITTED_TILE 64
#define MARGIN 8

static const double zoom_tiles[] = {0.125, 0.25, 0.5, 1,  2,  3,  4,  6,  8,  12,
                                    16,    20,   24,  32, 40, 48, 64, 96, 128};

G_DEFINE_FINAL_TYPE_WITH_CODE(LwCanvas, lw_canvas, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum { PROP_HADJUSTMENT = 1, PROP_VADJUSTMENT, PROP_HSCROLL_POLICY, PROP_VSCROLL_POLICY };
static guint zoomed_signal;

static int scale_of(LwCanvas *self) {
  return gtk_widget_get_scale_factor(GTK_WIDGET(self));
}

static void redraw(LwCanvas *self) {
  g_clear_object(&self->picture);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

/* A stroke shows the beat as it draws, and is never made to wait for one. */
static gboolean on_beat(GtkWidget *widget, guint beat) {
  LwCanvas *self = LW_CANVAS(widget);
  self->beat = beat;
  if (self->picture_moves && !self->stroke.active)
    redraw(self);
  return self->picture_moves;
}

int lw_canvas_wrapped_cells(LwCanvas *self, GtkOrientation axis) {
  const LwFileKind *kind = self->workspace->kind;
  return kind->editing->wraps && kind->editing->wraps(lw_workspace_level(self->workspace),
                                                      axis == GTK_ORIENTATION_VERTICAL);
}

/* This and the next two are logical, like the adjustments. */
static double margin(LwCanvas *self, GtkOrientation axis) {
  return MARGIN + lw_canvas_wrapped_cells(self, axis) * self->tile / scale_of(self);
}

static double level_length(LwCanvas *self, GtkOrientation axis) {
  const LwLevel *level = lw_workspace_level(self->workspace);
  return (axis == GTK_ORIENTATION_HORIZONTAL ? level->width : level->height) * self->tile /
         scale_of(self);
}

static double level_start(LwCanvas *self, GtkOrientation axis) {
  double spare = gtk_widget_get_size(GTK_WIDGET(self), axis) - level_length(self, axis);
  return spare >= 2 * margin(self, axis)
             ? spare / 2
             : margin(self, axis) - gtk_adjustment_get_value(self->adjustments[axis]);
}

LwPoint lw_canvas_origin(LwCanvas *self) {
  return (LwPoint){(int)floor(level_start(self, GTK_ORIENTATION_HORIZONTAL) * scale_of(self)),
                   (int)floor(level_start(self, GTK_ORIENTATION_VERTICAL) * scale_of(self))};
}

LwPoint lw_canvas_cell_at(LwCanvas *self, double x, double y) {
  LwPoint origin = lw_canvas_origin(self);
  return (LwPoint){(int)floor((x * scale_of(self) - origin.x) / self->tile),
                   (int)floor((y * scale_of(self) - origin.y) / self->tile)};
}

static void configure(LwCanvas *self, GtkOrientation axis, double value) {
  double page = gtk_widget_get_size(GTK_WIDGET(self), axis);
  gtk_adjustment_configure(self->adjustments[axis], value, 0,
                           MAX(floor(level_length(self, axis) + 2 * margin(self, axis)), page),
                           page / 10, page * 0.9, page);
}

static void use_tile(LwCanvas *self, double tile) {
  redraw(self);
  if (tile == self->tile)
    return;
  self->tile = tile;
  g_clear_object(&self->ghost);
  g_signal_emit(self, zoomed_signal, 0);
}

static double fitting_tile(LwCanvas *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  int scale = scale_of(self);
  LwRect cells = lw_workspace_bounds(self->workspace);
  double room[2];
  for (int axis = 0; axis < 2; axis++) {
    double count = MAX(axis ? cells.height : cells.width, 1);
    room[axis] = (gtk_widget_get_size(widget, axis) - 2 * MARGIN) * scale * count /
                 (count + 2 * lw_canvas_wrapped_cells(self, axis));
  }
  double tile = lw_tile_to_fit(lw_workspace_level(self->workspace), room[0], room[1]);
  return MIN(tile, LARGEST_FITTED_TILE * scale);
}

static void lw_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  LwCanvas *self = LW_CANVAS(widget);
  use_tile(self, self->fits ? fitting_tile(self) : self->tile);
  for (int axis = 0; axis < 2; axis++)
    configure(self, axis, gtk_adjustment_get_value(self->adjustments[axis]));
}

void lw_canvas_set_tile(LwCanvas *self, double tile, double x, double y) {
  tile = CLAMP(tile, MIN(fitting_tile(self), 8),
               zoom_tiles[G_N_ELEMENTS(zoom_tiles) - 1] * scale_of(self));
  tile = tile >= 1 ? round(tile) : tile;
  double point[2] = {x, y};
  double into[2];
  for (int axis = 0; axis < 2; axis++)
    into[axis] = (point[axis] - level_start(self, axis)) * tile / self->tile;
  self->fits = FALSE;
  use_tile(self, tile);
  for (int axis = 0; axis < 2; axis++)
    configure(self, axis, margin(self, axis) + into[axis] - point[axis]);
}

void lw_canvas_zoom_at(LwCanvas *self, int steps, double x, double y) {
  double tile = self->tile / scale_of(self);
  int last = G_N_ELEMENTS(zoom_tiles) - 1;
  int index = 0;
  while (index < last && zoom_tiles[index] < tile)
    index++;
  /* From between two sizes, the first step up is to the larger of them. */
  index += steps - (steps > 0 && zoom_tiles[index] > tile);
  lw_canvas_set_tile(self, zoom_tiles[CLAMP(index, 0, last)] * scale_of(self), x, y);
}

void lw_canvas_zoom_by(LwCanvas *self, int steps) {
  lw_canvas_zoom_at(self, steps, gtk_widget_get_width(GTK_WIDGET(self)) / 2.0,
                    gtk_widget_get_height(GTK_WIDGET(self)) / 2.0);
}

double lw_canvas_get_zoom(LwCanvas *self) {
  return self->tile / scale_of(self) / NATURAL_TILE;
}

void lw_canvas_set_zoom(LwCanvas *self, double zoom) {
  lw_canvas_set_tile(self, zoom * NATURAL_TILE * scale_of(self),
                     gtk_widget_get_width(GTK_WIDGET(self)) / 2.0,
                     gtk_widget_get_height(GTK_WIDGET(self)) / 2.0);
}

/* The scroll bars may come or go, so the scrolled window must be laid out along with the canvas. */
void lw_canvas_fit(LwCanvas *self) {
  self->fits = TRUE;
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

void lw_canvas_reveal_cell(LwCanvas *self, LwPoint cell) {
  double side = self->tile / scale_of(self);
  for (int axis = 0; axis < 2; axis++) {
    double start =
        margin(self, axis) + (axis == GTK_ORIENTATION_HORIZONTAL ? cell.x : cell.y) * side;
    gtk_adjustment_clamp_page(self->adjustments[axis], start - 2 * side - MARGIN,
                              start + 3 * side + MARGIN);
  }
}

void lw_canvas_end_stroke(LwCanvas *self) {
  gboolean shows_hint = self->by_keys;
  self->by_keys = FALSE;
  lw_stroke_end(&self->stroke);
  if (shows_hint)
    lw_workspace_clear_notice(self->workspace);
}

/* Tells a screen reader what is under the cursor. */
static void describe_cursor(LwCanvas *self) {
  LwPoint cell = self->workspace->cursor;
  const LwObject *object = lw_workspace_object_at(self->workspace, cell);
  g_autofree char *text = g_strdup_printf(_("Map: %s at %d, %d"),
                                          object ? object->name : _("Empty space"), cell.x, cell.y);
  gtk_accessible_update_property(GTK_ACCESSIBLE(self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

static void on_workspace_changed(LwCanvas *self, LwChange changes) {
  if (self->by_keys && (changes & LW_CHANGE_LEVEL || self->stroke.tool != self->workspace->tool))
    lw_canvas_end_stroke(self);
  if (changes & LW_CHANGE_LEVEL)
    self->fits = TRUE;
  if ((changes & LW_CHANGE_CURSOR && (self->workspace->shows_previews || self->workspace->stamp)) ||
      (changes & LW_CHANGE_FINDINGS && !self->workspace->findings.searching))
    redraw(self);
  if (changes & LW_CHANGE_PROPERTIES)
    gtk_widget_queue_resize(GTK_WIDGET(self));
  if (changes & (LW_CHANGE_TEXT | LW_CHANGE_PROPERTIES | LW_CHANGE_VIEW | LW_CHANGE_PROBLEMS |
                 LW_CHANGE_ARTWORK | LW_CHANGE_MARKS))
    redraw(self);
  if (changes & (LW_CHANGE_TOOL | LW_CHANGE_ARTWORK))
    g_clear_object(&self->ghost);
  if (changes & (LW_CHANGE_TEXT | LW_CHANGE_CURSOR))
    describe_cursor(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void set_adjustment(LwCanvas *self, GtkOrientation axis, GtkAdjustment *adjustment) {
  if (self->adjustments[axis])
    g_signal_handlers_disconnect_by_data(self->adjustments[axis], self);
  g_clear_object(&self->adjustments[axis]);
  self->adjustments[axis] =
      g_object_ref_sink(adjustment ? adjustment : gtk_adjustment_new(0, 0, 0, 0, 0, 0));
  g_signal_connect_object(self->adjustments[axis], "value-changed", G_CALLBACK(redraw), self,
                          G_CONNECT_SWAPPED);
}

static void lw_canvas_set_property(GObject *object, guint id, const GValue *value,
                                   GParamSpec *spec) {
  if (id <= PROP_VADJUSTMENT)
    set_adjustment(LW_CANVAS(object), id - PROP_HADJUSTMENT, g_value_get_object(value));
}

static void lw_canvas_get_property(GObject *object, guint id, GValue *value, GParamSpec *spec) {
  if (id <= PROP_VADJUSTMENT)
    g_value_set_object(value, LW_CANVAS(object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum(value, GTK_SCROLL_MINIMUM);
}

static void lw_canvas_finalize(GObject *object) {
  LwCanvas *self = LW_CANVAS(object);
  g_clear_object(&self->adjustments[0]);
  g_clear_object(&self->adjustments[1]);
  g_clear_object(&self->picture);
  g_clear_object(&self->ghost);
  for (guint i = 0; i < G_N_ELEMENTS(self->wraps); i++)
    g_clear_object(&self->wraps[i]);
  lw_stroke_end(&self->stroke);
  g_clear_object(&self->workspace);
  G_OBJECT_CLASS(lw_canvas_parent_class)->finalize(object);
}

static void lw_canvas_class_init(LwCanvasClass *class) {
  GObjectClass *object_class = G_OBJECT_CLASS(class);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  object_class->set_property = lw_canvas_set_property;
  object_class->get_property = lw_canvas_get_property;
  object_class->finalize = lw_canvas_finalize;
  widget_class->size_allocate = lw_canvas_size_allocate;
  widget_class->snapshot = lw_canvas_snapshot;
  g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name(widget_class, "canvas");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  zoomed_signal = g_signal_new("zoomed", LW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 0);
}

static void lw_canvas_init(LwCanvas *self) {
  self->tile = NATURAL_TILE;
  self->fits = TRUE;
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect(self, "notify::scale-factor", G_CALLBACK(lw_canvas_fit), NULL);
  g_signal_connect_object(lw_settings(), "changed::grid", G_CALLBACK(redraw), self,
                          G_CONNECT_SWAPPED);
  lw_canvas_add_controllers(self);
  lw_pulse_attach(GTK_WIDGET(self), on_beat);
}

LwCanvas *lw_canvas_new(LwWorkspace *workspace) {
  LwCanvas *self = g_object_new(LW_TYPE_CANVAS, NULL);
  self->workspace = self->stroke.workspace = g_object_ref(workspace);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return self;
}
