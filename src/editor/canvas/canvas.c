/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The canvas as an object, which puts its geometry, its drawing and its input together. */
#include <glib/gi18n.h>

#include "editor/app/settings.h"
#include "editor/canvas/canvas-private.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/pulse.h"

G_DEFINE_FINAL_TYPE_WITH_CODE(LwCanvas, lw_canvas, GTK_TYPE_WIDGET,
                              G_IMPLEMENT_INTERFACE(GTK_TYPE_SCROLLABLE, NULL))

enum { PROP_HADJUSTMENT = 1, PROP_VADJUSTMENT, PROP_HSCROLL_POLICY, PROP_VSCROLL_POLICY };

/* A stroke shows the beat as it draws, and is never made to wait for one. */
static gboolean on_beat(GtkWidget *widget, guint beat) {
  LwCanvas *self = LW_CANVAS(widget);
  self->beat = beat;
  if (self->picture_moves && !self->stroke.active)
    lw_canvas_redraw(self);
  return self->picture_moves;
}

static void lw_canvas_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  LwCanvas *self = LW_CANVAS(widget);
  lw_canvas_lay_out(self);
  if (lw_canvas_shows_menu(self))
    gtk_popover_present(GTK_POPOVER(self->menu));
}

static void lw_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  lw_canvas_draw(LW_CANVAS(widget), snapshot);
}

static gboolean lw_canvas_query_tooltip(GtkWidget *widget, int x, int y, gboolean by_keys,
                                        GtkTooltip *tooltip) {
  LwCanvas *self = LW_CANVAS(widget);
  return lw_canvas_fill_tooltip(self, lw_canvas_cell_at(self, x, y), tooltip);
}

/* Tells a screen reader what is under the cursor. */
static void describe_cursor(LwCanvas *self) {
  LwPoint cell = self->workspace->cursor;
  const LwObject *object = lw_workspace_object_at(self->workspace, cell);
  g_autofree char *text = g_strdup_printf(_("Map: %s at %d, %d"),
                                          object ? object->name : _("Empty space"), cell.x, cell.y);
  g_autofree char *design = lw_canvas_describe_design(self, cell);
  g_autofree char *spoken = g_strjoin("\n", text, design, NULL);
  lw_set_spoken_name(self, spoken);
}

static void on_workspace_changed(LwCanvas *self, LwChange changes) {
  if (self->by_keys && (changes & LW_CHANGE_LEVEL || self->stroke.tool != self->workspace->tool))
    lw_canvas_end_stroke(self);
  if (changes & LW_CHANGE_LEVEL)
    self->fits = TRUE;
  if ((changes & LW_CHANGE_CURSOR && (self->workspace->shows_previews || self->workspace->stamp)) ||
      (changes & LW_CHANGE_FINDINGS && !self->workspace->findings.searching))
    lw_canvas_redraw(self);
  if (changes & LW_CHANGE_PROPERTIES)
    gtk_widget_queue_resize(GTK_WIDGET(self));
  if (changes & (LW_CHANGE_TEXT | LW_CHANGE_PROPERTIES | LW_CHANGE_VIEW | LW_CHANGE_PROBLEMS |
                 LW_CHANGE_ARTWORK | LW_CHANGE_MARKS))
    lw_canvas_redraw(self);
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
  g_signal_connect_object(self->adjustments[axis], "value-changed", G_CALLBACK(lw_canvas_redraw),
                          self, G_CONNECT_SWAPPED);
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

static void lw_canvas_dispose(GObject *object) {
  g_clear_pointer(&LW_CANVAS(object)->menu, gtk_widget_unparent);
  G_OBJECT_CLASS(lw_canvas_parent_class)->dispose(object);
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
  object_class->dispose = lw_canvas_dispose;
  object_class->finalize = lw_canvas_finalize;
  widget_class->size_allocate = lw_canvas_size_allocate;
  widget_class->query_tooltip = lw_canvas_query_tooltip;
  widget_class->snapshot = lw_canvas_snapshot;
  g_object_class_override_property(object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property(object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property(object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property(object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
  gtk_widget_class_set_css_name(widget_class, "canvas");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GRID);
  g_signal_new("stroke-ended", LW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
               0);
  g_signal_new("zoomed", LW_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void lw_canvas_init(LwCanvas *self) {
  self->tile = LW_NATURAL_TILE;
  self->fits = TRUE;
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
  gtk_widget_set_has_tooltip(GTK_WIDGET(self), TRUE);
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
  g_signal_connect(self, "notify::scale-factor", G_CALLBACK(lw_canvas_fit), NULL);
  g_signal_connect_object(lw_settings(), "changed::grid", G_CALLBACK(lw_canvas_redraw), self,
                          G_CONNECT_SWAPPED);
  lw_canvas_add_controllers(self);
  lw_pulse_attach(GTK_WIDGET(self), on_beat);
}

LwCanvas *lw_canvas_new(LwWorkspace *workspace) {
  LwCanvas *self = g_object_new(LW_TYPE_CANVAS, NULL);
  self->workspace = self->stroke.workspace = g_object_ref(workspace);
  self->stroke.applies_rules = TRUE;
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return self;
}
