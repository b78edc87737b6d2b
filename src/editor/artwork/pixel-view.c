/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Places in the scene are in pixels of the first panel's bitmap, from its top left corner. */
#include "editor/artwork/pixel-view.h"

#include <glib/gi18n.h>
#include <math.h>

#include "engine/play/geometry.h"
#include "engine/render/pixel.h"
#include "formats/text/array.h"

#define MARGIN 24
#define GAP_SHARE 0.125
#define SMALLEST_ZOOM 0.125
#define LARGEST_ZOOM 128
#define SMALLEST_ZOOM_WITH_GRID 8
#define GHOST_OPACITY 0.35

typedef struct {
  LwPixelPanel shown;
  double left;
  double scale; /* from its own pixels to the scene's */
  int columns;  /* of pixels, in all its copies */
  int rows;
} Panel;

struct _LwPixelView {
  GtkDrawingArea parent_instance;
  GArray *panels;
  LwVector size; /* of the scene */
  LwBackdrop backdrop;
  double zoom;  /* 0 to fit */
  LwVector pan; /* from the scene's middle to the view's */
  LwVector pan_before_drag;
  LwVector pointer; /* in the widget */
  gboolean has_pointer;
};

G_DEFINE_FINAL_TYPE(LwPixelView, lw_pixel_view, GTK_TYPE_DRAWING_AREA)

static guint changed_signal;

static void clear_panel(gpointer data) {
  LwPixelPanel *panel = data;
  cairo_surface_destroy(panel->bitmap);
  cairo_surface_destroy(panel->ghost);
  g_free((gpointer)panel->marks);
  g_free((gpointer)panel->caption);
}

static void refresh(LwPixelView *self) {
  gtk_widget_queue_draw(GTK_WIDGET(self));
  g_signal_emit(self, changed_signal, 0);
}

void lw_pixel_view_reset(LwPixelView *self, LwBackdrop backdrop) {
  g_array_set_size(self->panels, 0);
  self->backdrop = backdrop;
  self->size = (LwVector){0};
}

void lw_pixel_view_add(LwPixelView *self, const LwPixelPanel *panel) {
  int width = cairo_image_surface_get_width(panel->bitmap);
  int height = cairo_image_surface_get_height(panel->bitmap);
  int copies = panel->is_tiled ? 2 : 1;
  if (self->panels->len == 0)
    self->size.y = height * copies;
  else
    self->size.x += ceil(self->size.y * GAP_SHARE);

  Panel added = {{cairo_surface_reference(panel->bitmap), cairo_surface_reference(panel->ghost),
                  g_memdup2(panel->marks, (gsize)width * height), panel->is_tiled,
                  g_strdup(panel->caption)},
                 .left = self->size.x,
                 .scale = self->size.y / (height * copies),
                 .columns = width * copies,
                 .rows = height * copies};
  g_array_append_val(self->panels, added);
  self->size.x += added.columns * added.scale;
  refresh(self);
}

static double zoom_of(LwPixelView *self) {
  if (self->zoom > 0 || self->panels->len == 0)
    return MAX(self->zoom, SMALLEST_ZOOM);
  double fit = MIN((gtk_widget_get_width(GTK_WIDGET(self)) - 2 * MARGIN) / self->size.x,
                   (gtk_widget_get_height(GTK_WIDGET(self)) - 2 * MARGIN) / self->size.y);
  return CLAMP(fit >= 1 ? floor(fit) : fit, SMALLEST_ZOOM, LARGEST_ZOOM);
}

/* Where the scene's top left corner is in the widget. */
static LwVector origin_of(LwPixelView *self) {
  double zoom = zoom_of(self);
  double x = self->size.x / 2 + CLAMP(self->pan.x, -self->size.x / 2, self->size.x / 2);
  double y = self->size.y / 2 + CLAMP(self->pan.y, -self->size.y / 2, self->size.y / 2);
  return (LwVector){round(gtk_widget_get_width(GTK_WIDGET(self)) / 2.0 - x * zoom),
                    round(gtk_widget_get_height(GTK_WIDGET(self)) / 2.0 - y * zoom)};
}

void lw_pixel_view_zoom(LwPixelView *self, int steps) {
  double level = log2(zoom_of(self));
  double zoom = exp2((steps > 0 ? floor(level) : ceil(level)) + steps);
  self->zoom = steps ? CLAMP(zoom, SMALLEST_ZOOM, LARGEST_ZOOM) : 0;
  if (!steps)
    self->pan = (LwVector){0};
  refresh(self);
}

static void paint_bitmap(cairo_t *cr, const Panel *panel, cairo_surface_t *bitmap, double opacity) {
  int copies = panel->shown.is_tiled ? 2 : 1;
  cairo_save(cr);
  cairo_scale(cr, (double)panel->columns / copies / cairo_image_surface_get_width(bitmap),
              (double)panel->rows / copies / cairo_image_surface_get_height(bitmap));
  cairo_set_source_surface(cr, bitmap, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint_with_alpha(cr, opacity);
  cairo_restore(cr);
}

static void draw_grid(cairo_t *cr, const Panel *panel, double zoom) {
  for (int x = 1; x < panel->columns; x++)
    cairo_rectangle(cr, x, 0, 1 / zoom, panel->rows);
  for (int y = 1; y < panel->rows; y++)
    cairo_rectangle(cr, 0, y, panel->columns, 1 / zoom);
  cairo_set_source_rgba(cr, 0.5, 0.5, 0.5, 0.25);
  cairo_fill(cr);
}

static gboolean is_marked(const Panel *panel, int x, int y) {
  int width = cairo_image_surface_get_width(panel->shown.bitmap);
  int height = cairo_image_surface_get_height(panel->shown.bitmap);
  return x >= 0 && y >= 0 && x < panel->columns && y < panel->rows &&
         panel->shown.marks[y % height * width + x % width];
}

/* Only the border of what is marked gets a line, so that its pixels can still be seen. */
static void outline_marks(cairo_t *cr, const Panel *panel, double zoom) {
  for (int y = 0; y <= panel->rows; y++)
    for (int x = 0; x <= panel->columns; x++) {
      if (is_marked(panel, x, y) != is_marked(panel, x - 1, y)) {
        cairo_move_to(cr, x, y);
        cairo_rel_line_to(cr, 0, 1);
      }
      if (is_marked(panel, x, y) != is_marked(panel, x, y - 1)) {
        cairo_move_to(cr, x, y);
        cairo_rel_line_to(cr, 1, 0);
      }
    }

  cairo_set_line_cap(cr, CAIRO_LINE_CAP_SQUARE);
  cairo_set_source_rgb(cr, 0, 0, 0);
  cairo_set_line_width(cr, MIN(3 / zoom, 0.5));
  cairo_stroke_preserve(cr);
  cairo_set_source_rgb(cr, 1, 0.9, 0);
  cairo_set_line_width(cr, MIN(1.5 / zoom, 0.25));
  cairo_stroke(cr);
}

static void draw_caption(LwPixelView *self, cairo_t *cr, const char *caption) {
  g_autoptr(PangoLayout) layout = gtk_widget_create_pango_layout(GTK_WIDGET(self), caption);
  GdkRGBA colour;
  gtk_style_context_get_color(gtk_widget_get_style_context(GTK_WIDGET(self)), &colour);
  gdk_cairo_set_source_rgba(cr, &colour);
  cairo_move_to(cr, 0, 2 - MARGIN);
  pango_cairo_show_layout(cr, layout);
}

static void draw_panel(LwPixelView *self, cairo_t *cr, const Panel *panel) {
  double zoom = zoom_of(self) * panel->scale;
  if (panel->shown.caption)
    draw_caption(self, cr, panel->shown.caption);

  cairo_save(cr);
  cairo_rectangle(cr, 0, 0, panel->columns * zoom, panel->rows * zoom);
  cairo_clip(cr);
  lw_backdrop_paint(cr, self->backdrop);
  cairo_scale(cr, zoom, zoom);
  if (panel->shown.ghost)
    paint_bitmap(cr, panel, panel->shown.ghost, GHOST_OPACITY);
  paint_bitmap(cr, panel, panel->shown.bitmap, 1);
  if (zoom >= SMALLEST_ZOOM_WITH_GRID)
    draw_grid(cr, panel, zoom);
  cairo_restore(cr);

  cairo_scale(cr, zoom, zoom);
  if (panel->shown.marks)
    outline_marks(cr, panel, zoom);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused) {
  LwPixelView *self = LW_PIXEL_VIEW(area);
  LwVector origin = origin_of(self);
  for (guint i = 0; i < self->panels->len; i++) {
    const Panel *panel = &g_array_index(self->panels, Panel, i);
    cairo_save(cr);
    cairo_translate(cr, origin.x + round(panel->left * zoom_of(self)), origin.y);
    draw_panel(self, cr, panel);
    cairo_restore(cr);
  }
}

static LwVector pointer_in_scene(LwPixelView *self) {
  LwVector origin = origin_of(self);
  return (LwVector){(self->pointer.x - origin.x) / zoom_of(self),
                    (self->pointer.y - origin.y) / zoom_of(self)};
}

static void describe_pixel(cairo_surface_t *bitmap, int x, int y, GString *words) {
  int width = cairo_image_surface_get_width(bitmap);
  x %= width;
  y %= cairo_image_surface_get_height(bitmap);
  guint32 pixel = ((const guint32 *)cairo_image_surface_get_data(bitmap))[y * width + x];
  if (pixel)
    g_string_append_printf(words, " · %d, %d · #%06x", x, y, lw_unpremultiply(pixel) & 0xffffff);
  else
    g_string_append_printf(words, " · %d, %d · %s", x, y, _("Transparent"));
}

char *lw_pixel_view_describe(LwPixelView *self) {
  GString *words = g_string_new(NULL);
  g_string_printf(words, "%.0f%%", 100 * zoom_of(self));
  LwVector place = pointer_in_scene(self);
  for (guint i = 0; self->has_pointer && i < self->panels->len; i++) {
    const Panel *panel = &g_array_index(self->panels, Panel, i);
    int x = (int)floor((place.x - panel->left) / panel->scale);
    int y = (int)floor(place.y / panel->scale);
    if (x >= 0 && y >= 0 && x < panel->columns && y < panel->rows)
      describe_pixel(panel->shown.bitmap, x, y, words);
  }
  return g_string_free(words, FALSE);
}

static gboolean refresh_once(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  refresh(LW_PIXEL_VIEW(widget));
  return G_SOURCE_REMOVE;
}

/* The zoom that fits is another now, but no label may change in the middle of a layout. */
static void on_resize(GtkWidget *widget) {
  gtk_widget_add_tick_callback(widget, refresh_once, NULL, NULL);
}

static void on_motion(LwPixelView *self, double x, double y) {
  self->pointer = (LwVector){x, y};
  self->has_pointer = TRUE;
  g_signal_emit(self, changed_signal, 0);
}

static void on_leave(LwPixelView *self) {
  self->has_pointer = FALSE;
  g_signal_emit(self, changed_signal, 0);
}

/* The pixel under the pointer stays there. */
static gboolean on_scroll(LwPixelView *self, double dx, double dy) {
  LwVector before = pointer_in_scene(self);
  lw_pixel_view_zoom(self, dy < 0 ? 1 : -1);
  LwVector after = pointer_in_scene(self);
  self->pan = (LwVector){self->pan.x + before.x - after.x, self->pan.y + before.y - after.y};
  refresh(self);
  return GDK_EVENT_STOP;
}

static void on_drag_begin(LwPixelView *self) {
  self->pan_before_drag = (LwVector){CLAMP(self->pan.x, -self->size.x / 2, self->size.x / 2),
                                     CLAMP(self->pan.y, -self->size.y / 2, self->size.y / 2)};
}

static void on_drag(LwPixelView *self, double dx, double dy) {
  self->pan = (LwVector){self->pan_before_drag.x - dx / zoom_of(self),
                         self->pan_before_drag.y - dy / zoom_of(self)};
  refresh(self);
}

static void lw_pixel_view_finalize(GObject *object) {
  g_array_unref(LW_PIXEL_VIEW(object)->panels);
  G_OBJECT_CLASS(lw_pixel_view_parent_class)->finalize(object);
}

static void lw_pixel_view_class_init(LwPixelViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_pixel_view_finalize;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
  changed_signal = g_signal_new("changed", LW_TYPE_PIXEL_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void lw_pixel_view_init(LwPixelView *self) {
  self->panels = lw_array_new(sizeof(Panel), clear_panel);
  gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(self), draw, NULL, NULL);
  g_signal_connect(self, "resize", G_CALLBACK(on_resize), NULL);

  gpointer motion = gtk_event_controller_motion_new();
  g_signal_connect_swapped(motion, "motion", G_CALLBACK(on_motion), self);
  g_signal_connect_swapped(motion, "leave", G_CALLBACK(on_leave), self);
  gtk_widget_add_controller(GTK_WIDGET(self), motion);

  gpointer scroll = gtk_event_controller_scroll_new(GTK_EVENT_CONTROLLER_SCROLL_VERTICAL |
                                                    GTK_EVENT_CONTROLLER_SCROLL_DISCRETE);
  g_signal_connect_swapped(scroll, "scroll", G_CALLBACK(on_scroll), self);
  gtk_widget_add_controller(GTK_WIDGET(self), scroll);

  gpointer drag = gtk_gesture_drag_new();
  g_signal_connect_swapped(drag, "drag-begin", G_CALLBACK(on_drag_begin), self);
  g_signal_connect_swapped(drag, "drag-update", G_CALLBACK(on_drag), self);
  gtk_widget_add_controller(GTK_WIDGET(self), drag);
}
