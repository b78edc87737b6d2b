/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/document/stroke.h"

#include <glib/gi18n.h>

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

static void draw_to(LwStroke *stroke, LwPoint cell) {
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
  lw_workspace_run(workspace, command, stroke);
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
  stroke->grid = lw_grid_to_erase(workspace, cell);
  if (!(flags & LW_STROKE_SHIFT && stroke->has_last))
    stroke->last = cell;
  stroke->has_last = TRUE;
  draw_to(stroke, cell);
}

void lw_stroke_move(LwStroke *stroke, LwPoint cell) {
  if (stroke->active && !lw_point_equal(cell, stroke->last))
    draw_to(stroke, cell);
}

void lw_stroke_end(LwStroke *stroke) {
  stroke->active = FALSE;
  lw_document_end_gesture(stroke->workspace->document);
}

void lw_stroke_cancel(LwStroke *stroke) {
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
