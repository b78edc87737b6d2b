/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/hworld/world-chart.h"

#include <math.h>

#include "editor/games/hworld/world-arrows.h"
#include "editor/input/latin-keys.h"
#include "editor/widgets/parts.h"

#define COLUMN_GAP 44
#define ROW_GAP 42
#define BORDER 14
#define SCROLLING_EDGE 32 /* A drag that comes this near to an edge scrolls the map. */
/* Until it is asked to fit, it scrolls rather than go below this. */
#define LEAST_READABLE_ZOOM 0.58F
#define LEAST_ZOOM 0.05F
#define MOST_ZOOM 2.0F
#define ZOOM_STEP 1.25F

struct _LwWorldChart {
  GtkWidget parent_instance;
  LwStudio *studio;
  LwHwDiagram *diagram;
  GHashTable *known; /* the cards, by path */
  GPtrArray *cards;  /* and by node */
  float zoom;        /* 0 while it is fitted */
  float least_fit;
  float scale; /* this and the next are as it was last allocated */
  graphene_point_t corner;
  gboolean seeks_own; /* the tab's own box is yet to be scrolled to */
  GtkWidget *origin;  /* of the exit that is being drawn, or NULL */
  GtkWidget *target;
  GtkWidget *pressed;
  gboolean dragging;
  graphene_point_t pointer;
};

G_DEFINE_FINAL_TYPE(LwWorldChart, lw_world_chart, GTK_TYPE_WIDGET)

static guint chosen_signal, joined_signal, joining_signal, menu_signal;

static graphene_rect_t box_of(LwWorldChart *self, guint node) {
  const LwHwPlace *place = lw_hw_place(self->diagram, node);
  return (graphene_rect_t){{(float)(BORDER + place->column * (LW_WORLD_CARD_WIDTH + COLUMN_GAP)),
                            (float)(BORDER + place->row * (LW_WORLD_CARD_HEIGHT + ROW_GAP))},
                           {LW_WORLD_CARD_WIDTH, LW_WORLD_CARD_HEIGHT}};
}

static graphene_size_t size_of(LwWorldChart *self) {
  int columns = self->diagram ? self->diagram->columns : 1;
  int rows = self->diagram ? self->diagram->rows : 1;
  return (graphene_size_t){
      (float)(2 * BORDER + columns * (LW_WORLD_CARD_WIDTH + COLUMN_GAP) - COLUMN_GAP),
      (float)(2 * BORDER + rows * (LW_WORLD_CARD_HEIGHT + ROW_GAP) - ROW_GAP)};
}

static GtkAdjustment *scrolling(LwWorldChart *self, gboolean down) {
  GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self)));
  return down ? gtk_scrollable_get_vadjustment(viewport) : gtk_scrollable_get_hadjustment(viewport);
}

static void scroll_by(GtkAdjustment *adjustment, double pixels) {
  gtk_adjustment_set_value(adjustment, gtk_adjustment_get_value(adjustment) + pixels);
}

static gboolean centre_on_focus(GtkWidget *widget, GdkFrameClock *clock, gpointer data) {
  LwWorldChart *self = LW_WORLD_CHART(widget);
  GtkWidget *focus = gtk_widget_get_focus_child(widget);
  graphene_rect_t box = box_of(self, focus ? lw_widget_get_index(focus) : 0);
  graphene_point_t middle;
  graphene_rect_get_center(&box, &middle);
  for (int down = 0; down < 2; down++) {
    float place =
        down ? self->corner.y + middle.y * self->scale : self->corner.x + middle.x * self->scale;
    gtk_adjustment_set_value(scrolling(self, down),
                             place - gtk_adjustment_get_page_size(scrolling(self, down)) / 2);
  }
  return G_SOURCE_REMOVE;
}

static void lw_world_chart_measure(GtkWidget *widget, GtkOrientation orientation, int for_size,
                                   int *least, int *natural, int *least_line, int *natural_line) {
  LwWorldChart *self = LW_WORLD_CHART(widget);
  float side =
      orientation == GTK_ORIENTATION_HORIZONTAL ? size_of(self).width : size_of(self).height;
  *least = *natural = (int)ceilf(side * (self->zoom > 0 ? self->zoom : self->least_fit));
}

static void lw_world_chart_size_allocate(GtkWidget *widget, int width, int height, int baseline) {
  LwWorldChart *self = LW_WORLD_CHART(widget);
  graphene_size_t size = size_of(self);
  float fit = MIN((float)width / size.width, (float)height / size.height);
  self->scale = self->zoom > 0 ? self->zoom : MIN(fit, 1);
  self->corner = (graphene_point_t){roundf(((float)width - size.width * self->scale) / 2),
                                    roundf(((float)height - size.height * self->scale) / 2)};
  for (guint i = 0; i < self->cards->len; i++) {
    graphene_rect_t box = box_of(self, i);
    graphene_point_t place = {roundf(self->corner.x + box.origin.x * self->scale),
                              roundf(self->corner.y + box.origin.y * self->scale)};
    GtkRequisition least;
    gtk_widget_get_preferred_size(self->cards->pdata[i], &least, NULL);
    gtk_widget_allocate(
        self->cards->pdata[i], MAX(least.width, LW_WORLD_CARD_WIDTH),
        MAX(least.height, LW_WORLD_CARD_HEIGHT), -1,
        gsk_transform_scale(gsk_transform_translate(NULL, &place), self->scale, self->scale));
  }
  if (self->seeks_own && self->diagram) {
    self->seeks_own = FALSE;
    gtk_widget_add_tick_callback(widget, centre_on_focus, NULL, NULL);
  }
}

static void draw_new_exit(LwWorldChart *self, GtkSnapshot *snapshot) {
  graphene_rect_t from = box_of(self, lw_widget_get_index(self->origin));
  graphene_point_t start;
  graphene_rect_get_center(&from, &start);
  graphene_point_t end = {(self->pointer.x - self->corner.x) / self->scale,
                          (self->pointer.y - self->corner.y) / self->scale};
  if (!self->dragging && !self->target)
    return;
  if (!self->dragging) {
    graphene_rect_t to = box_of(self, lw_widget_get_index(self->target));
    graphene_rect_get_center(&to, &end);
  }
  lw_snapshot_arrow(snapshot, GTK_WIDGET(self), lw_arrow_straight(start, end), LW_HW_ONE_WAY,
                    self->scale);
}

static void lw_world_chart_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  LwWorldChart *self = LW_WORLD_CHART(widget);
  GTK_WIDGET_CLASS(lw_world_chart_parent_class)->snapshot(widget, snapshot);
  if (!self->diagram)
    return;
  gtk_snapshot_save(snapshot);
  gtk_snapshot_translate(snapshot, &self->corner);
  gtk_snapshot_scale(snapshot, self->scale, self->scale);
  for (guint i = 0; i < self->diagram->ways->len; i++) {
    const LwHwWay *way = &g_array_index(self->diagram->ways, LwHwWay, i);
    lw_snapshot_arrow(snapshot, widget,
                      lw_arrow_between(box_of(self, way->from), box_of(self, way->to)), way->kind,
                      self->scale);
  }
  if (self->origin)
    draw_new_exit(self, snapshot);
  gtk_snapshot_restore(snapshot);
}

static gboolean is_sound(GtkWidget *card) {
  return card && !gtk_widget_has_css_class(card, "broken");
}

static void mark(LwWorldChart *self, GtkWidget **slot, GtkWidget *card) {
  if (*slot)
    gtk_widget_remove_css_class(*slot, "joined");
  *slot = card;
  if (card)
    gtk_widget_add_css_class(card, "joined");
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void aim_at(LwWorldChart *self, GtkWidget *card) {
  mark(self, &self->target, self->origin && card != self->origin && is_sound(card) ? card : NULL);
}

static void set_origin(LwWorldChart *self, GtkWidget *card) {
  aim_at(self, NULL);
  mark(self, &self->origin, is_sound(card) ? card : NULL);
  g_signal_emit(self, joining_signal, 0);
}

static void finish_exit(LwWorldChart *self) {
  int from = lw_world_chart_get_origin(self);
  int to = self->target ? lw_widget_get_index(self->target) : -1;
  set_origin(self, NULL);
  if (to >= 0)
    g_signal_emit(self, joined_signal, 0, from, to);
}

int lw_world_chart_get_origin(LwWorldChart *self) {
  return self->origin ? lw_widget_get_index(self->origin) : -1;
}

void lw_world_chart_focus(LwWorldChart *self, guint node) {
  if (node < self->cards->len)
    gtk_widget_grab_focus(self->cards->pdata[node]);
}

LwWorldCard *lw_world_chart_get_card(LwWorldChart *self, guint node) {
  return node < self->cards->len ? self->cards->pdata[node] : NULL;
}

guint lw_world_chart_get_focus(LwWorldChart *self) {
  GtkWidget *focus = gtk_widget_get_focus_child(GTK_WIDGET(self));
  return focus ? lw_widget_get_index(focus) : 0;
}

void lw_world_chart_begin_exit(LwWorldChart *self) {
  lw_world_chart_focus(self, lw_world_chart_get_focus(self));
  set_origin(self, gtk_widget_get_focus_child(GTK_WIDGET(self)));
}

static void on_card_clicked(LwWorldChart *self, GtkWidget *card) {
  aim_at(self, card);
  if (self->origin)
    finish_exit(self);
  else
    g_signal_emit(self, chosen_signal, 0, lw_widget_get_index(card));
}

static void lw_world_chart_set_focus_child(GtkWidget *widget, GtkWidget *child) {
  GTK_WIDGET_CLASS(lw_world_chart_parent_class)->set_focus_child(widget, child);
  aim_at(LW_WORLD_CHART(widget), child);
}

/* All the boxes are one stop for Tab, which comes to the tab's own. */
static gboolean lw_world_chart_take_focus(GtkWidget *widget, GtkDirectionType direction) {
  const GPtrArray *cards = LW_WORLD_CHART(widget)->cards;
  return !gtk_widget_get_focus_child(widget) && cards->len > 0 &&
         gtk_widget_grab_focus(cards->pdata[0]);
}

static GtkWidget *card_at(LwWorldChart *self, graphene_point_t place) {
  GtkWidget *picked = gtk_widget_pick(GTK_WIDGET(self), place.x, place.y, GTK_PICK_DEFAULT);
  return picked ? gtk_widget_get_ancestor(picked, LW_TYPE_WORLD_CARD) : NULL;
}

static void on_right_click(LwWorldChart *self, int presses, double x, double y) {
  GtkWidget *card = card_at(self, (graphene_point_t){(float)x, (float)y});
  if (card && gtk_widget_grab_focus(card))
    g_signal_emit(self, menu_signal, 0);
}

static void on_drag_begin(LwWorldChart *self, double x, double y) {
  self->pressed = card_at(self, (graphene_point_t){(float)x, (float)y});
}

/* From a box it draws an exit, and from anywhere else it moves the map. */
static void on_drag(LwWorldChart *self, double right, double down, GtkGestureDrag *drag) {
  if (!self->dragging) {
    if (!gtk_drag_check_threshold(GTK_WIDGET(self), 0, 0, (int)right, (int)down))
      return;
    self->dragging = TRUE;
    gtk_gesture_set_state(GTK_GESTURE(drag), GTK_EVENT_SEQUENCE_CLAIMED);
    set_origin(self, self->pressed);
    if (self->origin)
      gtk_widget_grab_focus(self->origin);
  }
  if (!self->pressed) {
    scroll_by(scrolling(self, FALSE), -right);
    scroll_by(scrolling(self, TRUE), -down);
    return;
  }
  double x = 0;
  double y = 0;
  gtk_gesture_drag_get_start_point(drag, &x, &y);
  self->pointer = (graphene_point_t){(float)(x + right), (float)(y + down)};
  gtk_adjustment_clamp_page(scrolling(self, FALSE), x + right - SCROLLING_EDGE,
                            x + right + SCROLLING_EDGE);
  gtk_adjustment_clamp_page(scrolling(self, TRUE), y + down - SCROLLING_EDGE,
                            y + down + SCROLLING_EDGE);
  aim_at(self, card_at(self, self->pointer));
}

static void on_drag_end(LwWorldChart *self) {
  gboolean dragged = self->dragging;
  self->dragging = FALSE;
  self->pressed = NULL;
  if (dragged)
    finish_exit(self);
}

/* The nearest box in a direction, with a step aside counting for more than a step on. */
static void step_focus(LwWorldChart *self, int right, int down) {
  GtkWidget *focus = gtk_widget_get_focus_child(GTK_WIDGET(self));
  const LwHwPlace *from = lw_hw_place(self->diagram, lw_widget_get_index(focus));
  double least = G_MAXDOUBLE;
  guint best = G_MAXUINT;
  for (guint i = 0; i < self->cards->len; i++) {
    double across = lw_hw_place(self->diagram, i)->column - from->column;
    int rows = lw_hw_place(self->diagram, i)->row - from->row;
    double cost = (double)abs(rows) * self->diagram->columns + fabs(across);
    if (across * right + rows * down > 0 && cost < least) {
      least = cost;
      best = i;
    }
  }
  lw_world_chart_focus(self, best);
}

static gboolean on_key_pressed(LwWorldChart *self, guint key, guint code, GdkModifierType held,
                               GtkEventController *keys) {
  int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  if (held & (GDK_ALT_MASK | GDK_CONTROL_MASK) || !gtk_widget_get_focus_child(GTK_WIDGET(self)))
    return FALSE;
  if (right || down)
    step_focus(self, right, down);
  else if (key == GDK_KEY_Escape && self->origin)
    set_origin(self, NULL);
  else if (key == GDK_KEY_Menu || key == GDK_KEY_Delete ||
           (key == GDK_KEY_F10 && held & GDK_SHIFT_MASK))
    g_signal_emit(self, menu_signal, 0);
  else if (gdk_keyval_to_lower(lw_latin_key(keys)) == GDK_KEY_e || key == GDK_KEY_Insert)
    lw_world_chart_begin_exit(self);
  else
    return FALSE;
  return TRUE;
}

static gboolean on_scroll(LwWorldChart *self, double right, double down,
                          GtkEventController *wheel) {
  if (!(gtk_event_controller_get_current_event_state(wheel) & GDK_CONTROL_MASK) || down == 0)
    return FALSE;
  lw_world_chart_zoom(self, down < 0 ? 1 : -1);
  return TRUE;
}

void lw_world_chart_zoom(LwWorldChart *self, int steps) {
  float zoom = self->scale * powf(ZOOM_STEP, (float)steps);
  self->zoom = steps ? CLAMP(zoom, LEAST_ZOOM, MOST_ZOOM) : 0;
  self->least_fit = LEAST_ZOOM;
  self->scale = steps ? self->zoom : self->scale;
  self->seeks_own = TRUE;
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static GHashTable *new_card_table(void) {
  return g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                               (GDestroyNotify)gtk_widget_unparent);
}

/* A box that stays keeps its widget, and with it its thumbnail and the focus. */
void lw_world_chart_show(LwWorldChart *self, LwHwWorld *world) {
  set_origin(self, NULL);
  self->pressed = NULL;
  g_autoptr(GHashTable) before = self->known;
  self->known = new_card_table();
  g_clear_pointer(&self->diagram, lw_hw_diagram_free);
  self->diagram = lw_hw_diagram_new(world);
  g_ptr_array_set_size(self->cards, 0);
  for (guint i = 0; i < self->diagram->places->len; i++) {
    const char *path = lw_hw_node(world, i)->template.path;
    g_autofree gpointer old_key = NULL;
    gpointer card = NULL;
    if (!g_hash_table_steal_extended(before, path ? path : "", &old_key, &card)) {
      card = lw_world_card_new(self->studio);
      gtk_widget_set_parent(card, GTK_WIDGET(self));
      g_signal_connect_swapped(card, "clicked", G_CALLBACK(on_card_clicked), self);
    }
    g_hash_table_insert(self->known, g_strdup(path ? path : ""), card);
    g_ptr_array_add(self->cards, card);
    lw_world_card_show(card, world, self->diagram, i);
  }
  gtk_widget_queue_resize(GTK_WIDGET(self));
}

static void lw_world_chart_dispose(GObject *object) {
  LwWorldChart *self = LW_WORLD_CHART(object);
  self->origin = self->target = NULL;
  g_clear_pointer(&self->known, g_hash_table_unref);
  g_clear_pointer(&self->cards, g_ptr_array_unref);
  g_clear_pointer(&self->diagram, lw_hw_diagram_free);
  G_OBJECT_CLASS(lw_world_chart_parent_class)->dispose(object);
}

static guint new_signal(const char *name, guint n_nodes) {
  return g_signal_new(name, LW_TYPE_WORLD_CHART, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                      G_TYPE_NONE, n_nodes, G_TYPE_UINT, G_TYPE_UINT);
}

static void lw_world_chart_class_init(LwWorldChartClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lw_world_chart_dispose;
  widget_class->measure = lw_world_chart_measure;
  widget_class->size_allocate = lw_world_chart_size_allocate;
  widget_class->snapshot = lw_world_chart_snapshot;
  widget_class->focus = lw_world_chart_take_focus;
  widget_class->set_focus_child = lw_world_chart_set_focus_child;
  gtk_widget_class_set_css_name(widget_class, "worldchart");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  joining_signal = new_signal("joining", 0);
  menu_signal = new_signal("menu-wanted", 0);
  chosen_signal = new_signal("chosen", 1);
  joined_signal = new_signal("joined", 2);
}

static void lw_world_chart_init(LwWorldChart *self) {
  self->known = new_card_table();
  self->cards = g_ptr_array_new();
  self->scale = 1;
  self->least_fit = LEAST_READABLE_ZOOM;
  self->seeks_own = TRUE;
  GtkEventController *drag =
      g_object_new(GTK_TYPE_GESTURE_DRAG, "propagation-phase", GTK_PHASE_CAPTURE, NULL);
  GtkEventController *keys = gtk_event_controller_key_new();
  GtkEventController *wheel = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
  g_signal_connect_swapped(drag, "drag-end", G_CALLBACK(on_drag_end), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_scroll), self);
  gtk_widget_add_controller(GTK_WIDGET(self), drag);
  gtk_widget_add_controller(GTK_WIDGET(self), keys);
  gtk_widget_add_controller(GTK_WIDGET(self), wheel);

  GtkEventController *click =
      g_object_new(GTK_TYPE_GESTURE_CLICK, "button", GDK_BUTTON_SECONDARY, NULL);
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_right_click), self);
  gtk_widget_add_controller(GTK_WIDGET(self), click);
}

LwWorldChart *lw_world_chart_new(LwStudio *studio) {
  LwWorldChart *self = g_object_new(LW_TYPE_WORLD_CHART, NULL);
  self->studio = studio;
  return self;
}
