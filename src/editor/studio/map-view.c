/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/studio/map-view.h"

#include <math.h>

#include "editor/widgets/parts.h"
#include "editor/widgets/pointing.h"
#include "engine/generate/generator.h"
#include "engine/render/landmarks.h"

#define LARGEST_TILE 64
#define LARGEST_FITTED_TILE 32
#define ZOOM_STEP 1.3
#define WHEEL_PIXELS 48
#define LONG_STRIDE 10

struct _LwMapView {
  GtkWidget parent_instance;
  LwStudio *studio;
  LwSample *sample;
  GdkTexture *picture;     /* NULL when it has to be drawn again */
  double tile;             /* in device pixels; 0 while the map is fitted */
  graphene_point_t centre; /* of the view, in squares */
  graphene_point_t centre_before_drag;
  graphene_point_t pointer;
  gboolean pointing;
  LwPoint square;
};

G_DEFINE_FINAL_TYPE(LwMapView, lw_map_view, GTK_TYPE_WIDGET)

static guint changed_signal;

/* Where the map is, in device pixels. */
typedef struct {
  int scale;
  int width;
  int height;
  double tile;
  double fitted_tile;
  LwPoint origin;
} Frame;

/* A map that is smaller than the view is centred, and a larger one leaves no gap at an edge. */
static int place_edge(int pixels, int squares, double tile, double centre) {
  double spare = pixels - squares * tile;
  return (int)round(spare >= 0 ? spare / 2 : CLAMP(pixels / 2.0 - centre * tile, spare, 0));
}

static Frame frame_of(LwMapView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  const LwMap *map = self->sample->map;
  Frame frame = {.scale = gtk_widget_get_scale_factor(widget)};
  frame.width = MAX(gtk_widget_get_width(widget), 1) * frame.scale;
  frame.height = MAX(gtk_widget_get_height(widget), 1) * frame.scale;
  double fit = MIN((double)frame.width / map->width, (double)frame.height / map->height);
  frame.fitted_tile = fit < 1 ? fit : MIN(floor(fit), LARGEST_FITTED_TILE * frame.scale);
  frame.tile = self->tile > 0 ? self->tile : frame.fitted_tile;
  frame.origin = (LwPoint){place_edge(frame.width, map->width, frame.tile, self->centre.x),
                           place_edge(frame.height, map->height, frame.tile, self->centre.y)};
  return frame;
}

static graphene_point_t middle_of(LwMapView *self) {
  return (graphene_point_t){(float)gtk_widget_get_width(GTK_WIDGET(self)) / 2,
                            (float)gtk_widget_get_height(GTK_WIDGET(self)) / 2};
}

static graphene_point_t to_squares(LwMapView *self, graphene_point_t place) {
  Frame frame = frame_of(self);
  return (graphene_point_t){(float)(((double)place.x * frame.scale - frame.origin.x) / frame.tile),
                            (float)(((double)place.y * frame.scale - frame.origin.y) / frame.tile)};
}

static void redraw(LwMapView *self) {
  g_clear_object(&self->picture);
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit(self, changed_signal, 0);
}

static void outline_square(LwMapView *self, GtkSnapshot *snapshot, Frame frame) {
  int side = (int)ceil(frame.tile);
  LwRect place = {frame.origin.x + (int)(self->square.x * frame.tile),
                  frame.origin.y + (int)(self->square.y * frame.tile), side, side};
  lw_snapshot_outline(snapshot, lw_logical_bounds(GTK_WIDGET(self), place), 1, 1,
                      (GdkRGBA){1, 1, 1, 1});
}

static void lw_map_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  LwMapView *self = LW_MAP_VIEW(widget);
  if (!self->sample->map)
    return;
  Frame frame = frame_of(self);
  if (!self->picture || gdk_texture_get_width(self->picture) != frame.width ||
      gdk_texture_get_height(self->picture) != frame.height) {
    LwPainter *painter = lw_studio_painter(self->studio);
    lw_painter_begin(painter, frame.width, frame.height, frame.tile, frame.origin);
    self->studio->kind->generator->draw_map(self->sample->level, self->sample->map, painter);
    if (frame.scale > 1) /* The game knows only of pixels. */
      lw_draw_landmarks(self->sample->map, frame.scale, lw_painter_drawing(painter));
    g_clear_object(&self->picture);
    self->picture = lw_texture_new_take(lw_painter_finish(painter), TRUE);
  }
  graphene_rect_t bounds = lw_logical_bounds(widget, (LwRect){0, 0, frame.width, frame.height});
  gtk_snapshot_append_texture(snapshot, self->picture, &bounds);
  if (lw_map_view_get_square(self, &self->square))
    outline_square(self, snapshot, frame);
}

gboolean lw_map_view_get_square(LwMapView *self, LwPoint *square) {
  *square = self->square;
  return self->pointing && self->sample->map &&
         lw_map_contains(self->sample->map, square->x, square->y);
}

static gboolean is_fitted(LwMapView *self) {
  return self->tile == 0;
}

void lw_map_view_fit(LwMapView *self) {
  self->tile = 0;
  redraw(self);
}

/* What is at @anchor stays there. */
static void zoom_at(LwMapView *self, int steps, graphene_point_t anchor) {
  if (!self->sample->map)
    return;
  Frame frame = frame_of(self);
  graphene_point_t held = to_squares(self, anchor);
  double tile = frame.tile * pow(ZOOM_STEP, steps);
  if (tile > 1)
    tile = MIN(steps > 0 ? ceil(tile) : floor(tile), LARGEST_TILE * frame.scale);
  self->tile = tile > frame.fitted_tile ? tile : 0;
  self->centre.x = held.x + (middle_of(self).x - anchor.x) * (float)(frame.scale / tile);
  self->centre.y = held.y + (middle_of(self).y - anchor.y) * (float)(frame.scale / tile);
  redraw(self);
}

void lw_map_view_zoom_by(LwMapView *self, int steps) {
  zoom_at(self, steps, middle_of(self));
}

static void pan(LwMapView *self, graphene_point_t from, double right, double down) {
  Frame frame = frame_of(self);
  self->centre.x = from.x + (float)(right * frame.scale / frame.tile);
  self->centre.y = from.y + (float)(down * frame.scale / frame.tile);
  redraw(self);
}

static void point_at(LwMapView *self, gboolean pointing, LwPoint square) {
  if (pointing == self->pointing && square.x == self->square.x && square.y == self->square.y)
    return;
  self->pointing = pointing;
  self->square = square;
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit(self, changed_signal, 0);
}

static void on_motion(LwMapView *self, double x, double y, GtkEventController *motion) {
  self->pointer = (graphene_point_t){(float)x, (float)y};
  if (!self->sample->map || !lw_pointer_has_moved(motion))
    return;

  graphene_point_t place = to_squares(self, self->pointer);
  point_at(self, TRUE, (LwPoint){(int)floorf(place.x), (int)floorf(place.y)});
}

static void on_leave(LwMapView *self) {
  point_at(self, FALSE, self->square);
}

static gboolean on_scroll(LwMapView *self, double right, double down, GtkEventController *wheel) {
  GdkModifierType held = gtk_event_controller_get_current_event_state(wheel);
  if (!self->sample->map)
    return FALSE;
  if (held & GDK_CONTROL_MASK)
    zoom_at(self, (int)-down, self->pointer);
  else if (held & GDK_SHIFT_MASK)
    pan(self, to_squares(self, middle_of(self)), down * WHEEL_PIXELS, 0);
  else
    pan(self, to_squares(self, middle_of(self)), right * WHEEL_PIXELS, down * WHEEL_PIXELS);
  return TRUE;
}

static void on_drag_begin(LwMapView *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self));
  if (self->sample->map)
    self->centre_before_drag = to_squares(self, middle_of(self));
}

static void on_drag(LwMapView *self, double right, double down) {
  if (self->sample->map)
    pan(self, self->centre_before_drag, -right, -down);
}

/* The arrows point from square to square, beginning at the start, and the view follows. */
static gboolean on_key_pressed(LwMapView *self, guint key, guint code, GdkModifierType held) {
  const LwMap *map = self->sample->map;
  int right = (key == GDK_KEY_Right) - (key == GDK_KEY_Left);
  int down = (key == GDK_KEY_Down) - (key == GDK_KEY_Up);
  if (!map || (!right && !down) || held & (GDK_ALT_MASK | GDK_CONTROL_MASK))
    return FALSE;
  int stride = held & GDK_SHIFT_MASK ? LONG_STRIDE : 1;
  LwPoint square = map->start;
  if (self->pointing)
    square = (LwPoint){CLAMP(self->square.x + right * stride, 0, map->width - 1),
                       CLAMP(self->square.y + down * stride, 0, map->height - 1)};
  point_at(self, TRUE, square);
  if (!is_fitted(self))
    pan(self, (graphene_point_t){(float)square.x, (float)square.y}, 0, 0);
  return TRUE;
}

void lw_map_view_take_input(LwMapView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  GtkEventController *motion = gtk_event_controller_motion_new();
  GtkEventController *wheel = gtk_event_controller_scroll_new(
      GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES | GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
  GtkEventController *drag = g_object_new(GTK_TYPE_GESTURE_DRAG, "button", 0, NULL);
  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  g_signal_connect_swapped(wheel, "scroll", G_CALLBACK(on_scroll), self);
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  gtk_widget_add_controller(widget, motion);
  gtk_widget_add_controller(widget, wheel);
  gtk_widget_add_controller(widget, drag);
  gtk_widget_add_controller(widget, keys);
  gtk_widget_set_focusable(widget, TRUE);
}

static void lw_map_view_finalize(GObject *object) {
  g_clear_object(&LW_MAP_VIEW(object)->picture);
  g_object_unref(LW_MAP_VIEW(object)->sample);
  G_OBJECT_CLASS(lw_map_view_parent_class)->finalize(object);
}

static void lw_map_view_class_init(LwMapViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_map_view_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = lw_map_view_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "mapview");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
  changed_signal = g_signal_new("changed", LW_TYPE_MAP_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void lw_map_view_init(LwMapView *self) {
  gtk_widget_set_overflow(GTK_WIDGET(self), GTK_OVERFLOW_HIDDEN);
}

LwMapView *lw_map_view_new(LwStudio *studio, LwSample *sample) {
  LwMapView *self = g_object_new(LW_TYPE_MAP_VIEW, "vexpand", TRUE, NULL);
  self->studio = studio;
  self->sample = g_object_ref(sample);
  g_signal_connect_object(sample, "changed", G_CALLBACK(redraw), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(studio->painters, "changed", G_CALLBACK(redraw), self, G_CONNECT_SWAPPED);
  return self;
}
