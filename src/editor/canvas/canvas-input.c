/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The canvas's mouse, touch and keys, turned into strokes and moves of the view. */
#include <glib/gi18n.h>
#include <math.h>

#include "editor/canvas/canvas-private.h"
#include "editor/widgets/pointing.h"
#include "editor/workspace/selection.h"
#include "editor/workspace/shapes.h"

#define CELLS_A_PAGE 10

gboolean lw_canvas_has_stroke(LwCanvas *self) {
  return self->stroke.active;
}

void lw_canvas_end_stroke(LwCanvas *self) {
  gboolean shows_hint = self->by_keys;
  self->by_keys = FALSE;
  lw_stroke_end(&self->stroke);
  if (shows_hint)
    lw_workspace_clear_notice(self->workspace);
  g_signal_emit_by_name(self, "stroke-ended");
}

static void update_pointer_shape(LwCanvas *self) {
  LwWorkspace *workspace = self->workspace;
  gboolean can_move =
      lw_tool_selects(workspace->tool) && lw_mask_contains(workspace->selection, workspace->cursor);

  const char *shape = NULL;
  if (self->panning)
    shape = "grabbing";
  else if (self->space_held)
    shape = "grab";
  else if (can_move && self->hovering)
    shape = "move";
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), shape);
}

static void point_at(LwCanvas *self, double x, double y) {
  LwPoint cell = lw_canvas_cell_at(self, x, y);
  gboolean hovering = lw_level_contains(lw_workspace_level(self->workspace), cell.x, cell.y);
  self->pointer[0] = x;
  self->pointer[1] = y;
  if (hovering != self->hovering)
    gtk_widget_queue_draw(GTK_WIDGET(self));
  self->hovering = hovering;
  if (hovering)
    lw_workspace_set_cursor(self->workspace, cell);
  self->selecting = FALSE;
  if (!self->stroke.active)
    update_pointer_shape(self);
}

/* After a dialog GTK gives the wrong place here, so this must not count as a move. */
static void on_enter(LwCanvas *self, double x, double y) {
  self->pointer[0] = x;
  self->pointer[1] = y;
}

static void on_motion(LwCanvas *self, double x, double y, GtkEventController *motion) {
  self->pointer[0] = x;
  self->pointer[1] = y;
  if (lw_pointer_has_moved(motion) && !self->by_keys && !lw_canvas_shows_menu(self))
    point_at(self, x, y);
}

static void on_leave(LwCanvas *self) {
  self->hovering = FALSE;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static LwStrokeFlags flags_for(GdkModifierType state) {
  return (state & GDK_ALT_MASK ? LW_STROKE_PICKS : 0) |
         (state & GDK_SHIFT_MASK ? LW_STROKE_SHIFT : 0) |
         (state & GDK_CONTROL_MASK ? LW_STROKE_CONTROL : 0);
}

/* The second button erases, except with Ctrl and with a tool that paints nothing. */
static gboolean opens_menu(LwCanvas *self, guint button, LwStrokeFlags flags) {
  return button == GDK_BUTTON_SECONDARY &&
         (flags & LW_STROKE_CONTROL || lw_tool_selects(self->workspace->tool));
}

static void on_drag_begin(LwCanvas *self, double x, double y, GtkGestureDrag *drag) {
  guint button = gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag));
  if (button > GDK_BUTTON_SECONDARY)
    return;
  lw_canvas_end_stroke(self);
  gtk_widget_grab_focus(GTK_WIDGET(self));
  gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
  self->panning = button == GDK_BUTTON_MIDDLE || self->space_held;
  update_pointer_shape(self);
  if (self->panning) {
    for (int axis = 0; axis < 2; axis++)
      self->pan_from[axis] = gtk_adjustment_get_value(self->adjustments[axis]);
    return;
  }
  point_at(self, x, y);
  LwStrokeFlags flags =
      flags_for(gtk_event_controller_get_current_event_state(GTK_EVENT_CONTROLLER(drag)));
  if (opens_menu(self, button, flags)) {
    gtk_event_controller_reset(GTK_EVENT_CONTROLLER(drag));
    lw_canvas_show_menu(self);
    return;
  }
  lw_stroke_begin(&self->stroke, lw_canvas_cell_at(self, x, y),
                  flags | (button == GDK_BUTTON_SECONDARY ? LW_STROKE_ERASES : 0));
}

static void on_drag_update(LwCanvas *self, double dx, double dy, GtkGestureDrag *drag) {
  if (self->panning) {
    gtk_adjustment_set_value(self->adjustments[0], self->pan_from[0] - dx);
    gtk_adjustment_set_value(self->adjustments[1], self->pan_from[1] - dy);
    return;
  }
  double x = 0;
  double y = 0;
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  point_at(self, x + dx, y + dy);
  lw_stroke_move(&self->stroke, lw_canvas_cell_at(self, x + dx, y + dy));
}

/* On Wayland, GTK 4.8 mixes up the second and third buttons in motion events, and a gesture that
 * sees one gives up. So a drag with either is followed here, and its gesture sees only the press
 * and the release. */
static gboolean follow_other_buttons(GtkGesture *drag, GdkEvent *event) {
  if (gdk_event_get_event_type(event) != GDK_MOTION_NOTIFY || !gtk_gesture_is_active(drag) ||
      gtk_gesture_single_get_current_button(GTK_GESTURE_SINGLE(drag)) <= GDK_BUTTON_PRIMARY)
    return GDK_EVENT_PROPAGATE;

  double from[2] = {0};
  double to[2] = {0};
  gdk_event_get_position(gtk_gesture_get_last_event(drag, NULL), &from[0], &from[1]);
  gdk_event_get_position(event, &to[0], &to[1]);
  on_drag_update((LwCanvas *)gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(drag)),
                 to[0] - from[0], to[1] - from[1], GTK_GESTURE_DRAG(drag));
  return GDK_EVENT_STOP;
}

static void on_drag_end(LwCanvas *self) {
  self->panning = FALSE;
  update_pointer_shape(self);
  lw_canvas_end_stroke(self);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean on_scroll(LwCanvas *self, double dx, double dy, GtkEventController *controller) {
  if (!(gtk_event_controller_get_current_event_state(controller) & GDK_CONTROL_MASK))
    return FALSE;
  gboolean by_notches = gtk_event_controller_scroll_get_unit(
                            GTK_EVENT_CONTROLLER_SCROLL(controller)) == GDK_SCROLL_UNIT_WHEEL;
  self->wheel -= by_notches ? dy : dy / 40;
  int steps = (int)self->wheel;
  self->wheel -= steps;
  if (steps != 0)
    lw_canvas_zoom_at(self, steps, self->pointer[0], self->pointer[1]);
  return TRUE;
}

static void cancel_stroke(LwCanvas *self) {
  lw_stroke_cancel(&self->stroke);
  lw_canvas_end_stroke(self);
}

static void on_pinch_begin(LwCanvas *self) {
  cancel_stroke(self);
  self->pinch_from = self->tile;
}

static void on_pinch(LwCanvas *self, double scale, GtkGesture *gesture) {
  double x = self->pointer[0];
  double y = self->pointer[1];
  gtk_gesture_get_bounding_box_center(gesture, &x, &y);
  lw_canvas_set_tile(self, self->pinch_from * scale, x, y);
}

/* FALSE if @key is not one that moves. */
static gboolean step_for_key(LwCanvas *self, guint key, LwPoint *step) {
  LwPoint cursor = self->workspace->cursor;
  const struct {
    guint keys[2];
    LwPoint step;
  } steps[] = {
      {{GDK_KEY_Left, GDK_KEY_KP_Left}, {-1, 0}},
      {{GDK_KEY_Right, GDK_KEY_KP_Right}, {1, 0}},
      {{GDK_KEY_Up, GDK_KEY_KP_Up}, {0, -1}},
      {{GDK_KEY_Down, GDK_KEY_KP_Down}, {0, 1}},
      {{GDK_KEY_Page_Up, GDK_KEY_KP_Page_Up}, {0, -CELLS_A_PAGE}},
      {{GDK_KEY_Page_Down, GDK_KEY_KP_Page_Down}, {0, CELLS_A_PAGE}},
      {{GDK_KEY_Home, GDK_KEY_KP_Home}, {-cursor.x, 0}},
      {{GDK_KEY_End, GDK_KEY_KP_End},
       {lw_workspace_bounds(self->workspace).width - 1 - cursor.x, 0}},
  };
  for (guint i = 0; i < G_N_ELEMENTS(steps); i++) {
    *step = steps[i].step;
    if (key == steps[i].keys[0] || key == steps[i].keys[1])
      return TRUE;
  }
  return FALSE;
}

/* Moves the cursor, with Shift selecting as it goes; or nudges the selection if there is one. */
static gboolean move_by_key(LwCanvas *self, guint key, gboolean selects) {
  LwWorkspace *workspace = self->workspace;
  LwPoint step;
  if (!step_for_key(self, key, &step))
    return FALSE;
  if (selects && !(self->selecting && workspace->selection))
    self->anchor = workspace->cursor;
  self->selecting = selects;
  if (!selects && workspace->selection && !workspace->typing && ABS(step.x + step.y) == 1)
    lw_selection_move_by(workspace, step);
  lw_workspace_set_cursor(workspace,
                          (LwPoint){workspace->cursor.x + step.x, workspace->cursor.y + step.y});
  if (selects) {
    g_autoptr(GArray) cells = lw_cells_new();
    lw_shape_rectangle(cells, lw_rect_between(self->anchor, workspace->cursor), TRUE,
                       lw_workspace_bounds(workspace));
    lw_workspace_select(workspace, lw_mask_new(NULL, cells, NULL));
  }
  return TRUE;
}

static void dab(LwCanvas *self, LwStrokeFlags flags) {
  lw_stroke_begin(&self->stroke, self->workspace->cursor, flags);
  lw_canvas_end_stroke(self);
}

static gboolean is_enter(guint key) {
  return key == GDK_KEY_Return || key == GDK_KEY_KP_Enter;
}

static gboolean has_two_ends(LwTool tool) {
  return tool == LW_TOOL_LINE || tool == LW_TOOL_RECTANGLE || tool == LW_TOOL_ELLIPSE ||
         tool == LW_TOOL_SCATTER;
}

/* A shape fills the box that Shift and the arrows have just selected. Without one it begins at the
 * cursor, and stays open for the arrows to drag. */
static void use_tool(LwCanvas *self, LwStrokeFlags flags) {
  LwWorkspace *workspace = self->workspace;
  if (!has_two_ends(workspace->tool) || flags & LW_STROKE_PICKS) {
    dab(self, flags);
  } else if (self->selecting && workspace->selection) {
    lw_workspace_select(workspace, NULL);
    lw_stroke_begin(&self->stroke, self->anchor, flags);
    lw_stroke_move(&self->stroke, workspace->cursor);
    lw_canvas_end_stroke(self);
  } else {
    lw_stroke_begin(&self->stroke, workspace->cursor, flags);
    self->by_keys = TRUE;
    if (!workspace->notice)
      lw_workspace_notify(workspace, _("Arrows drag the shape · Enter finishes · Esc cancels"));
  }
}

/* Any key that does not drag the open shape finishes it. Returns whether the key is used up. */
static gboolean drag_by_key(LwCanvas *self, guint key, GdkModifierType state) {
  LwWorkspace *workspace = self->workspace;
  LwPoint step;
  if (state & gtk_accelerator_get_default_mod_mask() || !step_for_key(self, key, &step)) {
    lw_canvas_end_stroke(self);
    return is_enter(key);
  }

  lw_workspace_set_cursor(workspace,
                          (LwPoint){workspace->cursor.x + step.x, workspace->cursor.y + step.y});
  lw_stroke_move(&self->stroke, workspace->cursor);
  lw_canvas_reveal_cell(self, workspace->cursor);
  return TRUE;
}

/* The keys that act at the cursor. */
static gboolean edit_by_key(LwCanvas *self, guint key, GdkModifierType state) {
  gunichar character = gdk_keyval_to_unicode(key);
  if (is_enter(key)) {
    use_tool(self, flags_for(state));
  } else if (state & GDK_ALT_MASK) {
    return FALSE;
  } else if ((key == GDK_KEY_Delete || key == GDK_KEY_KP_Delete) && !self->workspace->selection) {
    dab(self, LW_STROKE_ERASES);
  } else if (self->workspace->typing && key == GDK_KEY_BackSpace) {
    move_by_key(self, GDK_KEY_Left, FALSE);
    dab(self, LW_STROKE_ERASES);
  } else if (self->workspace->typing && g_unichar_isprint(character)) {
    lw_type_symbol(self->workspace, character);
  } else {
    return move_by_key(self, key, (state & GDK_SHIFT_MASK) != 0);
  }
  return TRUE;
}

/* Each press lets go of one thing. */
static gboolean escape(LwCanvas *self) {
  LwWorkspace *workspace = self->workspace;
  if (self->stroke.active)
    cancel_stroke(self);
  else if (workspace->typing)
    lw_workspace_set_typing(workspace, FALSE);
  else if (workspace->selection)
    lw_workspace_select(workspace, NULL);
  else if (workspace->stamp)
    lw_workspace_set_brush(workspace, workspace->brush);
  else if (workspace->marked->len > 0)
    lw_workspace_mark_cells(workspace, NULL);
  else if (workspace->trail->len > 0)
    lw_workspace_set_trail(workspace, NULL);
  else
    return FALSE;
  return TRUE;
}

/* On some layouts ' " ^ and ~ are dead keys, and here they are symbols. */
static guint revive(guint key) {
  switch (key) {
  case GDK_KEY_dead_circumflex:
    return GDK_KEY_asciicircum;
  case GDK_KEY_dead_tilde:
    return GDK_KEY_asciitilde;
  case GDK_KEY_dead_acute:
    return GDK_KEY_apostrophe;
  case GDK_KEY_dead_diaeresis:
    return GDK_KEY_quotedbl;
  default:
    return key;
  }
}

static gboolean on_key_pressed(LwCanvas *self, guint key, guint code, GdkModifierType state) {
  if (lw_canvas_shows_menu(self))
    return FALSE;
  if (key == GDK_KEY_Escape)
    return escape(self);
  if (self->by_keys && drag_by_key(self, key, state))
    return TRUE;
  if (self->stroke.active)
    return TRUE;
  if (key == GDK_KEY_Menu || (key == GDK_KEY_F10 && state & GDK_SHIFT_MASK)) {
    lw_canvas_reveal_cell(self, self->workspace->cursor);
    lw_canvas_show_menu(self);
    return TRUE;
  }
  if (state & (GDK_CONTROL_MASK | GDK_SUPER_MASK))
    return FALSE;
  if (key == GDK_KEY_space && !self->workspace->typing) {
    self->space_held = TRUE;
    update_pointer_shape(self);
    return TRUE;
  }
  if (!edit_by_key(self, revive(key), state))
    return FALSE;
  lw_canvas_reveal_cell(self, self->workspace->cursor);
  return TRUE;
}

static void release_space(LwCanvas *self) {
  self->space_held = FALSE;
  update_pointer_shape(self);
}

static void on_focus_left(LwCanvas *self) {
  release_space(self);
  if (self->by_keys)
    lw_canvas_end_stroke(self);
}

static void on_key_released(LwCanvas *self, guint key) {
  if (key == GDK_KEY_space)
    release_space(self);
}

void lw_canvas_add_controllers(LwCanvas *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  gpointer motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(motion, "enter", G_CALLBACK(on_enter), self);
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  gtk_widget_add_controller(widget, motion);

  gpointer drag = gtk_gesture_drag_new();
  gtk_gesture_single_set_button(drag, 0);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag_update), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);

  GtkEventController *other_buttons = gtk_event_controller_legacy_new();
  gtk_event_controller_set_propagation_phase(other_buttons, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped(other_buttons, "event", G_CALLBACK(follow_other_buttons), drag);
  gtk_widget_add_controller(GTK_WIDGET(self), other_buttons);
  gtk_widget_add_controller(widget, drag);

  gpointer scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  gtk_widget_add_controller(widget, scroll);

  gpointer pinch = gtk_gesture_zoom_new();
  g_signal_connect_swapped(pinch, "begin", G_CALLBACK(on_pinch_begin), self);
  g_signal_connect_swapped(pinch, "scale-changed", G_CALLBACK(on_pinch), self);
  gtk_widget_add_controller(widget, pinch);

  gpointer keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(keys, "key-released", G_CALLBACK(on_key_released), self);
  gtk_widget_add_controller(widget, keys);

  gpointer focus = gtk_event_controller_focus_new();
  g_signal_connect_swapped(focus, "leave", G_CALLBACK(on_focus_left), self);
  gtk_widget_add_controller(widget, focus);
}
