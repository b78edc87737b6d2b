/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/playtest/screen.h"

#include <math.h>

#include "editor/widgets/parts.h"

#define SMALLEST_FITTED_TILE 12
#define FOLLOWING_TILE 32
#define LARGEST_TILE 96
#define LARGEST_GENERATED_TILE 64
#define GENERATED_CELLS_IN_VIEW 22 /* along the shorter side */

struct _LwScreen {
  GtkWidget parent_instance;
  const LwRun *run;
  const LwLevel *level;
  LwPainter *painter;
};

G_DEFINE_FINAL_TYPE(LwScreen, lw_screen, GTK_TYPE_WIDGET)

static gboolean is_generated(const LwScreen *self) {
  return lw_session_status(self->run->session)->width > 0;
}

/* Where along one axis the level starts in a picture of @shown pixels, to centre @player. The view
 * stops at the edge of a drawn level. A generated one is dark until it is explored, so its edge
 * cannot be seen, and the player stays in the middle. */
static int follow(const LwScreen *self, double player, int shown, int whole) {
  int start = (int)round(shown / 2.0 - player);
  return is_generated(self) && whole > shown ? start : CLAMP(start, shown - whole, 0);
}

static int choose_tile(const LwScreen *self, int room_x, int room_y, int scale) {
  const LwStatus *status = lw_session_status(self->run->session);
  int least = self->run->kind->rules->least_play_tile * scale;
  if (is_generated(self)) {
    int fitted = MIN(room_x / status->width, room_y / status->height);
    int close = MIN(room_x, room_y) / GENERATED_CELLS_IN_VIEW;
    return CLAMP(MAX(fitted, close), MAX(least, SMALLEST_FITTED_TILE * scale),
                 LARGEST_GENERATED_TILE * scale);
  }
  int tile = (int)MIN(lw_tile_to_fit(self->level, room_x, room_y), LARGEST_TILE * scale);
  if (tile < SMALLEST_FITTED_TILE * scale)
    tile = FOLLOWING_TILE * scale;
  return MAX(tile, least);
}

/* Takes @picture. The cairo renderer would convert a texture pixel by pixel, for half of a frame.
 */
static void show_picture(GtkWidget *widget, GtkSnapshot *snapshot, cairo_surface_t *picture,
                         const graphene_rect_t *bounds) {
  if (!GSK_IS_CAIRO_RENDERER(gtk_native_get_renderer(gtk_widget_get_native(widget)))) {
    g_autoptr(GdkTexture) texture = lw_texture_new_take(picture, TRUE);
    gtk_snapshot_append_texture(snapshot, texture, bounds);
    return;
  }
  g_autoptr(cairo_t) cr = gtk_snapshot_append_cairo(snapshot, bounds);
  int scale = gtk_widget_get_scale_factor(widget);
  cairo_surface_set_device_scale(picture, scale, scale);
  cairo_set_source_surface(cr, picture, bounds->origin.x, bounds->origin.y);
  cairo_paint(cr);
  cairo_surface_destroy(picture);
}

static void lw_screen_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  LwScreen *self = LW_SCREEN(widget);
  int scale = gtk_widget_get_scale_factor(widget);
  int room_x = gtk_widget_get_width(widget) * scale;
  int room_y = gtk_widget_get_height(widget) * scale;
  if (!self->run || room_x < 1 || room_y < 1)
    return;

  const LwStatus *status = lw_session_status(self->run->session);
  int columns = status->width > 0 ? status->width : self->level->width;
  int rows = status->height > 0 ? status->height : self->level->height;
  int tile = choose_tile(self, room_x, room_y, scale);
  int width = CLAMP(columns * tile, 1, room_x);
  int height = CLAMP(rows * tile, 1, room_y);

  const GArray *trail = lw_session_trail(self->run->session);
  const LwTrailPoint *now = &g_array_index(trail, LwTrailPoint, trail->len - 1);
  const LwTrailPoint *before = trail->len > 1 ? now - 1 : now;
  double blend = lw_run_is_in_turns(self->run) ? 1 : self->run->blend;
  LwPoint origin = {
      follow(self, (before->x + (now->x - before->x) * blend) * tile, width, columns * tile),
      follow(self, (before->y + (now->y - before->y) * blend) * tile, height, rows * tile)};

  lw_painter_begin(self->painter, width, height, tile, origin);
  lw_session_draw(self->run->session, blend, lw_painter_drawing(self->painter));
  if (self->run->shows_hit_boxes)
    lw_session_draw_hit_boxes(self->run->session, lw_painter_drawing(self->painter));

  graphene_rect_t bounds = lw_logical_bounds(
      widget, (LwRect){(room_x - width) / 2, (room_y - height) / 2, width, height});
  show_picture(widget, snapshot, lw_painter_finish(self->painter), &bounds);
}

static void lw_screen_class_init(LwScreenClass *class) {
  GTK_WIDGET_CLASS(class)->snapshot = lw_screen_snapshot;
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), "screen");
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
}

static void lw_screen_init(LwScreen *self) {
  gtk_widget_set_focusable(GTK_WIDGET(self), TRUE);
}

void lw_screen_show(LwScreen *self, const LwRun *run, const LwLevel *level, LwPainter *painter) {
  self->run = run;
  self->level = level;
  self->painter = painter;
  gtk_widget_queue_draw(GTK_WIDGET(self));
}
