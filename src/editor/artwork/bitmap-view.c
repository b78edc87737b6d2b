/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/bitmap-view.h"

#include "engine/render/painter.h"

#define FRAME_MILLISECONDS 150
#define CHECK_SIDE 8

struct _LwBitmapView {
  GtkWidget parent_instance;
  int tile;
  int copies;
  LwBackdrop backdrop;
  GPtrArray *frames;
  guint next_frame_soon;
};

G_DEFINE_FINAL_TYPE(LwBitmapView, lw_bitmap_view, GTK_TYPE_WIDGET)

void lw_backdrop_paint(cairo_t *cr, LwBackdrop backdrop) {
  static const double greys[] = {
      [LW_BACKDROP_CHECKED] = 0.62, [LW_BACKDROP_LIGHT] = 0.96, [LW_BACKDROP_DARK] = 0.08};
  cairo_set_source_rgb(cr, greys[backdrop], greys[backdrop], greys[backdrop]);
  cairo_paint(cr);
  if (backdrop != LW_BACKDROP_CHECKED)
    return;

  double left, top, right, bottom;
  cairo_clip_extents(cr, &left, &top, &right, &bottom);
  for (int row = (int)top / CHECK_SIDE; row * CHECK_SIDE < bottom; row++)
    for (int column = (int)left / CHECK_SIDE; column * CHECK_SIDE < right; column++)
      if ((row + column) % 2 == 0)
        cairo_rectangle(cr, column * CHECK_SIDE, row * CHECK_SIDE, CHECK_SIDE, CHECK_SIDE);
  cairo_set_source_rgba(cr, 0, 0, 0, 0.18);
  cairo_fill(cr);
}

/* As on the canvas, a bitmap that is not square is stretched over its tile. */
static void draw_frame(LwBitmapView *self, cairo_t *cr, cairo_surface_t *frame) {
  int width = cairo_image_surface_get_width(frame);
  int height = cairo_image_surface_get_height(frame);
  gboolean shrinks =
      MAX(width, height) > self->tile * gtk_widget_get_scale_factor(GTK_WIDGET(self));
  cairo_scale(cr, (double)self->tile / width, (double)self->tile / height);
  cairo_set_source_surface(cr, frame, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter(cairo_get_source(cr),
                           shrinks ? CAIRO_FILTER_GOOD : CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
}

static void on_frame_over(gpointer data) {
  LW_BITMAP_VIEW(data)->next_frame_soon = 0;
  gtk_widget_queue_draw(data);
}

static void lw_bitmap_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  LwBitmapView *self = LW_BITMAP_VIEW(widget);
  int side = self->tile * self->copies;
  g_autoptr(cairo_t) cr =
      gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, side, side));
  lw_backdrop_paint(cr, self->backdrop);
  /* One clock for all, so that the animations of two sets keep in step. */
  gint64 now = g_get_monotonic_time() / G_TIME_SPAN_MILLISECOND;
  if (self->frames->len > 0)
    draw_frame(self, cr, self->frames->pdata[now / FRAME_MILLISECONDS % self->frames->len]);
  if (self->frames->len > 1 && !self->next_frame_soon)
    self->next_frame_soon =
        g_timeout_add_once(FRAME_MILLISECONDS - now % FRAME_MILLISECONDS, on_frame_over, self);
}

void lw_bitmap_view_reset(LwBitmapView *self, LwBackdrop backdrop) {
  self->backdrop = backdrop;
  g_ptr_array_set_size(self->frames, 0);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

void lw_bitmap_view_add_frame(LwBitmapView *self, cairo_surface_t *frame) {
  g_ptr_array_add(self->frames, cairo_surface_reference(frame));
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static void lw_bitmap_view_finalize(GObject *object) {
  LwBitmapView *self = LW_BITMAP_VIEW(object);
  g_clear_handle_id(&self->next_frame_soon, g_source_remove);
  g_ptr_array_unref(self->frames);
  G_OBJECT_CLASS(lw_bitmap_view_parent_class)->finalize(object);
}

static void lw_bitmap_view_class_init(LwBitmapViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_bitmap_view_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = lw_bitmap_view_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void lw_bitmap_view_init(LwBitmapView *self) {
  self->frames = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
}

LwBitmapView *lw_bitmap_view_new(int tile, int copies) {
  LwBitmapView *self =
      g_object_new(LW_TYPE_BITMAP_VIEW, "width-request", tile * copies, "height-request",
                   tile * copies, "halign", GTK_ALIGN_CENTER, "valign", GTK_ALIGN_CENTER, NULL);
  self->tile = tile;
  self->copies = copies;
  return self;
}
