/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/export/gif-view.h"

#include "editor/widgets/parts.h"
#include "engine/render/gif-reader.h"

#define MICROSECONDS_A_CENTISECOND 10000
/* After a stall it goes on from where it was, and does not race to catch up. */
#define LONGEST_LAG (G_USEC_PER_SEC / 4)

struct _LwGifView {
  AdwBin parent_instance;
  GBytes *gif;
  LwGifReader *reader;
  gint64 next_frame_at; /* By the frame clock. */
};

G_DEFINE_FINAL_TYPE(LwGifView, lw_gif_view, ADW_TYPE_BIN)

static void show_next_frame(LwGifView *self) {
  int centiseconds = 0;
  cairo_surface_t *frame = self->reader ? lw_gif_reader_next(self->reader, &centiseconds) : NULL;
  if (!frame) {
    g_clear_pointer(&self->reader, lw_gif_reader_free);
    self->reader = lw_gif_reader_new(self->gif);
    frame = lw_gif_reader_next(self->reader, &centiseconds);
  }

  g_autoptr(GdkTexture) texture = lw_texture_new_take(frame, TRUE);
  gtk_picture_set_paintable(GTK_PICTURE(adw_bin_get_child(ADW_BIN(self))), GDK_PAINTABLE(texture));
  self->next_frame_at += (gint64)centiseconds * MICROSECONDS_A_CENTISECOND;
}

static gboolean on_tick(GtkWidget *widget, GdkFrameClock *clock, gpointer unused) {
  LwGifView *self = LW_GIF_VIEW(widget);
  if (!adw_get_enable_animations(widget))
    return G_SOURCE_REMOVE;

  gint64 now = gdk_frame_clock_get_frame_time(clock);
  self->next_frame_at = MAX(self->next_frame_at, now - LONGEST_LAG);
  while (self->next_frame_at <= now)
    show_next_frame(self);
  return G_SOURCE_CONTINUE;
}

static void finalize(GObject *object) {
  LwGifView *self = LW_GIF_VIEW(object);
  g_bytes_unref(self->gif);
  lw_gif_reader_free(self->reader);
  G_OBJECT_CLASS(lw_gif_view_parent_class)->finalize(object);
}

static void lw_gif_view_class_init(LwGifViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
}

static void lw_gif_view_init(LwGifView *self) {
  self->next_frame_at = g_get_monotonic_time();
  gtk_widget_add_tick_callback(GTK_WIDGET(self), on_tick, NULL, NULL);
}

GtkWidget *lw_gif_view_new(GBytes *gif, GtkPicture *picture) {
  LwGifView *self = g_object_new(LW_TYPE_GIF_VIEW, "child", picture, NULL);
  self->gif = g_bytes_ref(gif);
  show_next_frame(self);
  return GTK_WIDGET(self);
}
