/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The canvas's pixels. All that changes only with the level goes into one texture the size of the
 * view, composed on the CPU; the cursor is drawn above that, so moving it costs nothing. */
#include <math.h>

#include "editor/canvas/canvas-private.h"
#include "editor/canvas/marks.h"
#include "editor/settings.h"
#include "editor/widgets/parts.h"

#define GHOST_OPACITY 0.6

static LwRect level_place(LwCanvas *self) {
  const LwLevel *level = lw_workspace_level(self->workspace);
  LwPoint origin = lw_canvas_origin(self);
  return (LwRect){origin.x, origin.y, (int)ceil(level->width * self->tile),
                  (int)ceil(level->height * self->tile)};
}

static void compose(LwCanvas *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  LwWorkspace *workspace = self->workspace;
  int scale = gtk_widget_get_scale_factor(widget);
  LwRect whole = level_place(self);
  LwRect *place = &self->picture_place;
  place->x = MAX(whole.x, 0);
  place->y = MAX(whole.y, 0);
  place->width = MIN(whole.x + whole.width, gtk_widget_get_width(widget) * scale) - place->x;
  place->height = MIN(whole.y + whole.height, gtk_widget_get_height(widget) * scale) - place->y;
  if (place->width <= 0 || place->height <= 0)
    return;

  lw_painter_begin(workspace->painter, place->width, place->height, self->tile,
                   (LwPoint){whole.x - place->x, whole.y - place->y});
  lw_draw_level(workspace->painter, workspace->game, lw_workspace_level(workspace),
                workspace->objects, &workspace->view);
  if (!workspace->view.as_player)
    lw_draw_marks(workspace, g_settings_get_boolean(lw_settings(), "grid"));
  self->picture = lw_texture_new_take(lw_painter_finish(workspace->painter), TRUE);
}

/* Just outside @bounds, from @gap away. */
static void append_outline(GtkSnapshot *snapshot, graphene_rect_t bounds, float gap, float width,
                           GdkRGBA colour) {
  GskRoundedRect outline;
  graphene_rect_inset(&bounds, -gap - width, -gap - width);
  gsk_rounded_rect_init_from_rect(&outline, &bounds, 0);
  gtk_snapshot_append_border(snapshot, &outline, (float[]){width, width, width, width},
                             (GdkRGBA[]){colour, colour, colour, colour});
}

static void append_cursor(LwCanvas *self, GtkSnapshot *snapshot) {
  LwWorkspace *workspace = self->workspace;
  LwPoint origin = lw_canvas_origin(self);
  int side = (int)MAX(self->tile, 1);
  graphene_rect_t bounds = lw_logical_bounds(
      GTK_WIDGET(self), (LwRect){origin.x + (int)(workspace->cursor.x * self->tile),
                                 origin.y + (int)(workspace->cursor.y * self->tile), side, side});

  if (self->hovering && workspace->tool == LW_TOOL_BRUSH && !workspace->typing &&
      !workspace->view.as_player && !self->stroke.active) {
    if (!self->ghost)
      self->ghost = lw_texture_new_take(
          lw_painter_swatch(workspace->painter, &workspace->brush->sprite, NULL, side), FALSE);
    gtk_snapshot_push_opacity(snapshot, GHOST_OPACITY);
    gtk_snapshot_append_texture(snapshot, self->ghost, &bounds);
    gtk_snapshot_pop(snapshot);
  }
  float alpha = self->hovering || gtk_widget_is_focus(GTK_WIDGET(self)) ? 1 : 0.4F;
  append_outline(snapshot, bounds, -1, 2,
                 workspace->typing ? (GdkRGBA){0.97F, 0.89F, 0.36F, alpha}
                                   : (GdkRGBA){1, 1, 1, alpha});
  append_outline(snapshot, bounds, 1, 1, (GdkRGBA){0, 0, 0, 0.7F * alpha});
}

void lw_canvas_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  LwCanvas *self = LW_CANVAS(widget);
  if (!self->picture)
    compose(self);
  if (!self->picture)
    return;
  graphene_rect_t bounds = lw_logical_bounds(widget, self->picture_place);
  gtk_snapshot_append_texture(snapshot, self->picture, &bounds);
  append_outline(snapshot, bounds, 0, 1, (GdkRGBA){0.5F, 0.5F, 0.55F, 0.5F});
  append_cursor(self, snapshot);
}
