/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Libadwaita has no switch for this. A bar's tabs are in a box, whose drag gesture first reorders
 * them and then, at some distance from the box, detaches one. So the box is only ever told of
 * places inside itself. */
#include "editor/window/tab-drags.h"

#include "editor/input/type-ahead.h"
#include "editor/tab/sides.h"
#include "editor/widgets/parts.h"

#define DRAG_KEY "lw-drag"
#define DROP_STYLE "drop-here"

/* It hangs on the gesture. */
typedef struct {
  AdwTabView *view;
  GtkWidget *other_side;
  GtkWidget *box;
  gulong box_handler; /* of "drag-update", blocked but for the places that we pass on */
  gulong own_handler;
  gboolean may_be_sliding; /* A tab has changed places, and the box animates that. */
} Drag;

static gboolean is_a(GtkWidget *widget, const char *private_type) {
  return g_str_equal(G_OBJECT_TYPE_NAME(widget), private_type);
}

/* A closed tab shrinks away without its page, and the box miscounts while that lasts. */
static gboolean holds_closed_tab(GtkWidget *widget) {
  if (is_a(widget, "AdwTab")) {
    g_autoptr(AdwTabPage) page = NULL;
    g_object_get(widget, "page", &page, NULL);
    return page == NULL;
  }

  for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
       child = gtk_widget_get_next_sibling(child))
    if (holds_closed_tab(child))
      return TRUE;
  return FALSE;
}

static gboolean is_over_other_side(Drag *self, double x, double y) {
  graphene_rect_t bounds;
  return lw_sides_are_split(self->view) &&
         gtk_widget_compute_bounds(self->other_side, self->box, &bounds) &&
         graphene_rect_contains_point(&bounds, &GRAPHENE_POINT_INIT((float)x, (float)y));
}

static void pass_on(GtkGesture *gesture, Drag *self, double offset_x, double offset_y) {
  g_signal_handler_block(gesture, self->own_handler);
  g_signal_handler_unblock(gesture, self->box_handler);
  g_signal_emit_by_name(gesture, "drag-update", offset_x, offset_y);
  g_signal_handler_block(gesture, self->box_handler);
  g_signal_handler_unblock(gesture, self->own_handler);
}

static void on_update(GtkGesture *gesture, double offset_x, double offset_y, Drag *self) {
  if (holds_closed_tab(self->box)) {
    gtk_gesture_set_state(gesture, GTK_EVENT_SEQUENCE_DENIED);
    return;
  }

  double start_x, start_y;
  gtk_gesture_drag_get_start_point(GTK_GESTURE_DRAG(gesture), &start_x, &start_y);
  double x = start_x + offset_x;
  double y = start_y + offset_y;
  pass_on(gesture, self, CLAMP(x, 0, gtk_widget_get_width(self->box)) - start_x,
          CLAMP(y, 0, gtk_widget_get_height(self->box)) - start_y);

  /* The box claims the gesture once it is dragging a tab. */
  GdkEventSequence *sequence = gtk_gesture_single_get_current_sequence(GTK_GESTURE_SINGLE(gesture));
  if (gtk_gesture_get_sequence_state(gesture, sequence) != GTK_EVENT_SEQUENCE_CLAIMED)
    return;

  self->may_be_sliding = TRUE;
  if (self->other_side)
    lw_widget_set_style(self->other_side, DROP_STYLE, is_over_other_side(self, x, y));
}

static gboolean move_across(gpointer view) {
  if (lw_sides_are_split(view))
    lw_sides_move_across(view);
  return G_SOURCE_REMOVE;
}

static void forget_drop(Drag *self) {
  gtk_widget_remove_css_class(self->other_side, DROP_STYLE);
}

/* The move waits, since it may hide the bar whose gesture is still ending. */
static void on_end(Drag *self) {
  if (gtk_widget_has_css_class(self->other_side, DROP_STYLE))
    g_idle_add_full(LW_PRIORITY_BEFORE_NEXT_KEY, move_across, g_object_ref(self->view),
                    g_object_unref);
  forget_drop(self);
}

static gboolean cancel(GtkEventController *gesture) {
  gtk_event_controller_reset(gesture);
  return GDK_EVENT_PROPAGATE;
}

static void on_reordered(GObject *gesture) {
  Drag *self = g_object_get_data(gesture, DRAG_KEY);
  self->may_be_sliding = TRUE;
}

/* The box uses freed memory if it loses a tab while the next one is sliding into place. It finishes
 * the slide when it is unmapped, and the number of pages changes just before it hears of a loss. */
static void finish_sliding(GtkGesture *gesture) {
  Drag *self = g_object_get_data(G_OBJECT(gesture), DRAG_KEY);
  if (!self->may_be_sliding || !gtk_widget_get_mapped(self->box))
    return;

  self->may_be_sliding = gtk_gesture_is_active(gesture);
  gtk_widget_unmap(self->box);
  gtk_widget_map(self->box);
}

static void confine_gesture(GtkEventController *gesture, const Drag *settings) {
  Drag *self = g_memdup2(settings, sizeof *settings);
  g_object_set_data_full(G_OBJECT(gesture), DRAG_KEY, self, g_free);
  self->box = gtk_event_controller_get_widget(gesture);
  self->box_handler = g_signal_handler_find(gesture, G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
                                            g_signal_lookup("drag-update", GTK_TYPE_GESTURE_DRAG),
                                            0, NULL, NULL, self->box);
  g_signal_handler_block(gesture, self->box_handler);
  self->own_handler = g_signal_connect(gesture, "drag-update", G_CALLBACK(on_update), self);

  if (self->other_side) {
    g_signal_connect_swapped(gesture, "cancel", G_CALLBACK(forget_drop), self);
    g_signal_connect_swapped(gesture, "drag-end", G_CALLBACK(on_end), self);
  }

  /* One of these comes before any page leaves the view. */
  g_object_connect(self->view, "swapped-object-signal::close-page", cancel, gesture,
                   "swapped-object-signal::notify::is-transferring-page", cancel, gesture, NULL);
  g_object_connect(self->view, "swapped-object-signal::page-reordered", on_reordered, gesture,
                   "swapped-object-signal::notify::n-pages", finish_sliding, gesture, NULL);
}

static void confine_boxes(GtkWidget *widget, const Drag *settings) {
  if (!is_a(widget, "AdwTabBox")) {
    for (GtkWidget *child = gtk_widget_get_first_child(widget); child;
         child = gtk_widget_get_next_sibling(child))
      confine_boxes(child, settings);
    return;
  }

  g_autoptr(GListModel) controllers = gtk_widget_observe_controllers(widget);
  for (guint i = 0; i < g_list_model_get_n_items(controllers); i++) {
    g_autoptr(GtkEventController) controller = g_list_model_get_item(controllers, i);
    if (GTK_IS_GESTURE_DRAG(controller))
      confine_gesture(controller, settings);
  }
}

void lw_tab_bar_confine_drags(AdwTabBar *bar, GtkWidget *other_side) {
  confine_boxes(GTK_WIDGET(bar), &(Drag){adw_tab_bar_get_view(bar), .other_side = other_side});
}
