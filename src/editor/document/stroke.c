/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/document/stroke.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/document/paint.h"
#include "editor/document/shapes.h"

static LwCommand *new_paint_command(const LwObject *object) {
  g_autofree char *name =
      object ? g_strdup_printf(_("Paint “%s”"), object->name) : g_strdup(_("Erase"));
  return lw_command_new(name);
}

static void pick(LwWorkspace *workspace, LwPoint cell) {
  const LwObject *object = lw_workspace_object_at(workspace, cell);
  if (object)
    lw_workspace_set_brush(workspace, object);
  else
    lw_workspace_notify(workspace, _("There is nothing here to pick"));
}

/* The brush, turned to the nearest of eight directions to the way the path runs through a cell. */
static LwObject *aim_brush(const LwStroke *stroke, guint index) {
  LwWorkspace *workspace = stroke->workspace;
  const LwPoint *path = (const LwPoint *)stroke->path->data;
  LwPoint from = path[MAX(index, 1) - 1];
  LwPoint to = path[MIN(index + 1, stroke->path->len - 1)];
  if (lw_point_equal(from, to))
    return lw_object_ref(workspace->brush);
  double angle = round(atan2(to.y - from.y, to.x - from.x) / (G_PI / 4)) * (G_PI / 4) -
                 workspace->brush->sprite.angle;
  return workspace->game->transform(workspace->objects, workspace->brush,
                                    (LwTurn){cos(angle), -sin(angle), sin(angle), cos(angle)});
}

/* Paints the path from its cell @first on. */
static void paint_path(LwStroke *stroke, guint first) {
  g_autoptr(LwCommand) command = new_paint_command(stroke->workspace->brush);
  for (guint i = first; i < stroke->path->len; i++) {
    g_autoptr(LwObject) object = aim_brush(stroke, i);
    lw_paint_cells(stroke->workspace, command, object, &g_array_index(stroke->path, LwPoint, i), 1);
  }
  lw_workspace_run(stroke->workspace, command, stroke);
}

/* A cell's direction is settled by the cell after it, so the last one is painted again. */
static void extend_path(LwStroke *stroke, LwPoint cell) {
  guint first = MAX(stroke->path->len, 1) - 1;
  g_array_set_size(stroke->path, first);
  lw_shape_line(stroke->path, stroke->last, cell);
  stroke->last = cell;
  paint_path(stroke, first);
}

static void draw_to(LwStroke *stroke, LwPoint cell) {
  if (stroke->path) {
    extend_path(stroke, cell);
    return;
  }
  LwWorkspace *workspace = stroke->workspace;
  const LwObject *brush = stroke->erases ? NULL : workspace->brush;
  /* Dragging the one start about must not wipe out what it passes over. */
  if (brush && brush->unique)
    lw_document_cancel_gesture(workspace->document, stroke);

  /* Pointer events skip cells, so the dots are joined. */
  g_autoptr(GArray) cells = lw_cells_new();
  lw_shape_line(cells, stroke->last, cell);
  stroke->last = cell;
  g_autoptr(LwCommand) command = new_paint_command(brush);
  if (brush)
    lw_paint_cells(workspace, command, brush, (const LwPoint *)cells->data, cells->len);
  else
    lw_erase_cells(workspace, command, stroke->grid, (const LwPoint *)cells->data, cells->len);
  gboolean makes_one = brush && brush->individual && !brush->symbol && command->edits->len > 0;
  lw_workspace_run(workspace, command, stroke);
  /* The rest of the stroke, and the next, add to the creature that was just made. */
  const LwObject *made = makes_one ? lw_workspace_object_at(workspace, cell) : NULL;
  if (made && made->individual)
    lw_workspace_set_brush(workspace, made);
}

void lw_stroke_begin(LwStroke *stroke, LwPoint cell, LwStrokeFlags flags) {
  LwWorkspace *workspace = stroke->workspace;
  lw_stroke_end(stroke);
  lw_workspace_clear_notice(workspace);
  stroke->erases = flags & LW_STROKE_ERASES || workspace->tool == LW_TOOL_ERASER;
  if (flags & LW_STROKE_PICKS || (workspace->tool == LW_TOOL_PICK && !stroke->erases)) {
    pick(workspace, cell);
    return;
  }
  stroke->active = TRUE;
  stroke->properties = lw_value_ref(workspace->properties);
  stroke->grid = lw_grid_to_erase(workspace, cell);
  if (!(flags & LW_STROKE_SHIFT && stroke->has_last))
    stroke->last = cell;
  stroke->has_last = TRUE;
  if (!stroke->erases && workspace->brush->follows_drag && workspace->brush_turns)
    stroke->path = lw_cells_new();
  draw_to(stroke, cell);
}

void lw_stroke_move(LwStroke *stroke, LwPoint cell) {
  if (stroke->active && !lw_point_equal(cell, stroke->last))
    draw_to(stroke, cell);
}

void lw_stroke_end(LwStroke *stroke) {
  /* Painting it all afresh leaves no legend entry for a direction that was only passed through. */
  if (stroke->path && stroke->path->len > 1 &&
      stroke->workspace->properties != stroke->properties) {
    lw_document_cancel_gesture(stroke->workspace->document, stroke);
    paint_path(stroke, 0);
  }
  if (stroke->path && stroke->path->len > 1) {
    g_autoptr(LwObject) last = aim_brush(stroke, stroke->path->len - 1);
    lw_workspace_set_brush(stroke->workspace, last);
  }
  g_clear_pointer(&stroke->path, g_array_unref);
  g_clear_pointer(&stroke->properties, lw_value_unref);
  stroke->active = FALSE;
  lw_document_end_gesture(stroke->workspace->document);
}

void lw_stroke_cancel(LwStroke *stroke) {
  g_clear_pointer(&stroke->path, g_array_unref);
  if (stroke->active)
    lw_document_cancel_gesture(stroke->workspace->document, stroke);
  lw_stroke_end(stroke);
}

void lw_type_symbol(LwWorkspace *workspace, gunichar character) {
  LwPoint cell = workspace->cursor;
  int grid = workspace->game->layers[workspace->layer].grid;
  LwSymbol symbol = lw_symbol_from_character(character);
  const LwObject *object = lw_objects_find(workspace->objects, grid, symbol);
  if (!object && symbol != ' ' && symbol != lw_workspace_level(workspace)->grids[grid].blank) {
    lw_workspace_notify(workspace, _("“%s” is not the symbol of any object"),
                        lw_symbol_text(symbol).text);
    return;
  }

  lw_workspace_clear_notice(workspace);
  g_autoptr(LwCommand) command = new_paint_command(object);
  if (object)
    lw_paint_cells(workspace, command, object, &cell, 1);
  else
    lw_erase_cells(workspace, command, grid, &cell, 1);
  lw_workspace_run(workspace, command, NULL);
  lw_workspace_set_cursor(workspace, (LwPoint){cell.x + 1, cell.y});
}
