/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/canvas/minimap.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

#define MOST_WIDTH 168
#define MOST_HEIGHT 120
#define MARGIN 18

struct _LwMinimap {
  GtkWidget parent_instance;
  LwWorkspace *workspace;
  LwPainter *painter;
  GtkAdjustment *adjustments[2];
  GdkTexture *picture;
};

G_DEFINE_FINAL_TYPE(LwMinimap, lw_minimap, GTK_TYPE_WIDGET)

static gboolean is_needed(LwMinimap *self) {
  for (int axis = 0; axis < 2; axis++)
    if (gtk_adjustment_get_upper(self->adjustments[axis]) >
        gtk_adjustment_get_page_size(self->adjustments[axis]) + 2 * MARGIN)
      return TRUE;
  return FALSE;
}

/* It is always there, since it finds out in the middle of a layout whether it is needed. */
static gboolean lw_minimap_contains(GtkWidget *widget, double x, double y) {
  return is_needed(LW_MINIMAP(widget)) &&
         GTK_WIDGET_CLASS(lw_minimap_parent_class)->contains(widget, x, y);
}

static void lw_minimap_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  LwMinimap *self = LW_MINIMAP(widget);
  LwWorkspace *workspace = self->workspace;
  if (!is_needed(self))
    return;
  const LwLevel *level = lw_workspace_level(workspace);
  int scale = gtk_widget_get_scale_factor(widget);
  LwView view = workspace->view;
  view.as_player = view.settled = FALSE;
  if (!self->picture)
    self->picture = lw_texture_new_take(
        lw_render_level(self->painter, workspace->kind, level, &view,
                        lw_tile_to_fit(level, MOST_WIDTH * scale, MOST_HEIGHT * scale)),
        TRUE);

  graphene_rect_t whole =
      GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget), gtk_widget_get_height(widget));
  gtk_snapshot_append_texture(snapshot, self->picture, &whole);
  lw_snapshot_outline(snapshot, whole, 0, 1, (GdkRGBA){1, 1, 1, 0.6F});
  lw_snapshot_outline(snapshot, whole, 1, 2, (GdkRGBA){0, 0, 0, 0.6F});
  double start[2];
  double length[2];
  for (int axis = 0; axis < 2; axis++) {
    double share =
        gtk_widget_get_size(widget, axis) / gtk_adjustment_get_upper(self->adjustments[axis]);
    start[axis] = round(gtk_adjustment_get_value(self->adjustments[axis]) * share);
    length[axis] = round(gtk_adjustment_get_page_size(self->adjustments[axis]) * share);
  }
  lw_snapshot_outline(snapshot, GRAPHENE_RECT_INIT(start[0], start[1], length[0], length[1]), -1, 2,
                      (GdkRGBA){1, 0.85F, 0.3F, 1});
}

static void on_dragged(LwMinimap *self, double unused_x, double unused_y, GtkGesture *drag) {
  double point[2] = {0, 0};
  gtk_gesture_get_bounding_box_center(drag, &point[0], &point[1]);
  gtk_gesture_set_state(drag, GTK_EVENT_SEQUENCE_CLAIMED);
  for (int axis = 0; axis < 2; axis++) {
    GtkAdjustment *adjustment = self->adjustments[axis];
    gtk_adjustment_set_value(adjustment, point[axis] / gtk_widget_get_size(GTK_WIDGET(self), axis) *
                                                 gtk_adjustment_get_upper(adjustment) -
                                             gtk_adjustment_get_page_size(adjustment) / 2);
  }
}

static void on_workspace_changed(LwMinimap *self, LwChange changes) {
  if (changes & LW_CHANGE_ARTWORK)
    lw_painter_use_set(self->painter, lw_live_set_get(self->workspace->artwork));
  if (!(changes & (LW_CHANGE_TEXT | LW_CHANGE_VIEW | LW_CHANGE_ARTWORK)))
    return;
  const LwLevel *level = lw_workspace_level(self->workspace);
  double tile = lw_tile_to_fit(level, MOST_WIDTH, MOST_HEIGHT);
  gtk_widget_set_size_request(GTK_WIDGET(self), (int)ceil(level->width * tile),
                              (int)ceil(level->height * tile));
  g_clear_object(&self->picture);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void lw_minimap_finalize(GObject *object) {
  g_clear_object(&LW_MINIMAP(object)->picture);
  lw_painter_free(LW_MINIMAP(object)->painter);
  G_OBJECT_CLASS(lw_minimap_parent_class)->finalize(object);
}

static void lw_minimap_class_init(LwMinimapClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_minimap_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = lw_minimap_snapshot;
  GTK_WIDGET_CLASS(class)->contains = lw_minimap_contains;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void lw_minimap_init(LwMinimap *self) {
  gpointer drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_dragged), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_dragged), self);
  gtk_widget_add_controller(GTK_WIDGET(self), drag);
  lw_set_spoken_name(self, _("Minimap"));
}

GtkWidget *lw_minimap_new(LwWorkspace *workspace, LwCanvas *canvas) {
  LwMinimap *self = g_object_new(LW_TYPE_MINIMAP, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END,
                                 "margin-end", MARGIN, "margin-bottom", MARGIN, NULL);
  self->workspace = workspace;
  self->painter = lw_painter_new(lw_artwork_new(workspace->kind->game, NULL));
  self->adjustments[0] = gtk_scrollable_get_hadjustment(GTK_SCROLLABLE(canvas));
  self->adjustments[1] = gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(canvas));
  for (int axis = 0; axis < 2; axis++) {
    g_signal_connect_object(self->adjustments[axis], "changed", G_CALLBACK(gtk_widget_queue_draw),
                            self, G_CONNECT_SWAPPED);
    g_signal_connect_object(self->adjustments[axis], "value-changed",
                            G_CALLBACK(gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
  }
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
