/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The canvas's pixels. All that changes only with the level goes into one texture the size of the
 * view, composed on the CPU; the cursor is drawn above that, so moving it costs nothing. */
#include <math.h>

#include "editor/app/settings.h"
#include "editor/canvas/canvas-private.h"
#include "editor/canvas/marks.h"
#include "editor/widgets/parts.h"
#include "engine/play/editing.h"

#define GHOST_OPACITY 0.6

static LwRect level_place(LwCanvas *self) {
  const LwLevel *level = lw_workspace_level(self->workspace);
  LwPoint origin = lw_canvas_origin(self);
  return (LwRect){origin.x, origin.y, (int)ceil(level->width * self->tile),
                  (int)ceil(level->height * self->tile)};
}

/* A mend that is pointed at is drawn as if it had been made. It may add to the level's legend. */
static void draw_level(LwWorkspace *workspace) {
  const LwMend *ghost = workspace->findings.ghost;
  g_autoptr(LwObjects) objects = ghost ? lw_kind_objects(workspace->kind, ghost->level) : NULL;
  lw_draw_level(workspace->painter, workspace->kind,
                ghost ? ghost->level : lw_workspace_level(workspace),
                ghost ? objects : workspace->objects, &workspace->view);
}

/* Draws what is in view of *@place, cutting that to fit, with the level's corner at @origin. */
static GdkTexture *compose_part(LwCanvas *self, LwRect *place, LwPoint origin,
                                gboolean with_marks) {
  LwWorkspace *workspace = self->workspace;
  int scale = gtk_widget_get_scale_factor(GTK_WIDGET(self));
  GdkRectangle part = {place->x, place->y, place->width, place->height};
  if (!gdk_rectangle_intersect(&part,
                               &(GdkRectangle){0, 0, gtk_widget_get_width(GTK_WIDGET(self)) * scale,
                                               gtk_widget_get_height(GTK_WIDGET(self)) * scale},
                               &part))
    return NULL;
  *place = (LwRect){part.x, part.y, part.width, part.height};
  lw_painter_begin(workspace->painter, part.width, part.height, self->tile,
                   (LwPoint){origin.x - part.x, origin.y - part.y});
  lw_painter_set_beat(workspace->painter, self->beat);
  draw_level(workspace);
  if (with_marks)
    lw_draw_marks(workspace, g_settings_get_boolean(lw_settings(), "grid"));
  return lw_texture_new_take(lw_painter_finish(workspace->painter), TRUE);
}

static void compose(LwCanvas *self) {
  static const LwPoint sides[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
  LwRect whole = self->picture_place = level_place(self);
  self->picture = compose_part(self, &self->picture_place, (LwPoint){whole.x, whole.y},
                               !self->workspace->view.as_player);
  self->picture_moves = self->picture && lw_painter_moves(self->workspace->painter);
  for (int i = 0; i < (int)G_N_ELEMENTS(sides); i++) {
    /* Beyond an edge that wraps, the level starts again. */
    int depth = (int)(lw_canvas_wrapped_cells(self, sides[i].y != 0) * self->tile);
    LwPoint origin = {whole.x + sides[i].x * whole.width, whole.y + sides[i].y * whole.height};
    self->wrap_places[i] = (LwRect){
        sides[i].x < 0 ? whole.x - depth : origin.x, sides[i].y < 0 ? whole.y - depth : origin.y,
        sides[i].x ? depth : whole.width, sides[i].y ? depth : whole.height};
    g_clear_object(&self->wraps[i]);
    self->wraps[i] = compose_part(self, &self->wrap_places[i], origin, FALSE);
  }
}

static void append_faded(GtkSnapshot *snapshot, GdkTexture *texture, graphene_rect_t bounds) {
  gtk_snapshot_push_opacity(snapshot, GHOST_OPACITY);
  gtk_snapshot_append_texture(snapshot, texture, &bounds);
  gtk_snapshot_pop(snapshot);
}

static void append_cursor(LwCanvas *self, GtkSnapshot *snapshot) {
  LwWorkspace *workspace = self->workspace;
  LwPoint origin = lw_canvas_origin(self);
  int side = (int)MAX(self->tile, 1);
  graphene_rect_t bounds = lw_logical_bounds(
      GTK_WIDGET(self), (LwRect){origin.x + (int)(workspace->cursor.x * self->tile),
                                 origin.y + (int)(workspace->cursor.y * self->tile), side, side});

  if (self->hovering && workspace->tool < LW_TOOL_ERASER &&
      !(workspace->stamp && workspace->tool == LW_TOOL_BRUSH) && !workspace->typing &&
      !workspace->view.as_player && !self->stroke.active) {
    if (!self->ghost)
      self->ghost = lw_texture_new_take(
          lw_painter_swatch(workspace->painter, &workspace->brush->sprite, NULL, side), FALSE);
    append_faded(snapshot, self->ghost, bounds);
  }
  float alpha = self->hovering || gtk_widget_is_focus(GTK_WIDGET(self)) ? 1 : 0.4F;
  lw_snapshot_outline(snapshot, bounds, -1, 2,
                      workspace->typing ? (GdkRGBA){0.97F, 0.89F, 0.36F, alpha}
                                        : (GdkRGBA){1, 1, 1, alpha});
  lw_snapshot_outline(snapshot, bounds, 1, 1, (GdkRGBA){0, 0, 0, 0.7F * alpha});
}

void lw_canvas_draw(LwCanvas *self, GtkSnapshot *snapshot) {
  GtkWidget *widget = GTK_WIDGET(self);
  if (!self->picture)
    compose(self);
  if (!self->picture)
    return;
  graphene_rect_t bounds = lw_logical_bounds(widget, self->picture_place);
  gtk_snapshot_append_texture(snapshot, self->picture, &bounds);
  for (guint i = 0; i < G_N_ELEMENTS(self->wraps); i++)
    if (self->wraps[i])
      append_faded(snapshot, self->wraps[i], lw_logical_bounds(widget, self->wrap_places[i]));
  lw_snapshot_outline(snapshot, bounds, 0, 1, (GdkRGBA){0.5F, 0.5F, 0.55F, 0.5F});
  append_cursor(self, snapshot);
}
