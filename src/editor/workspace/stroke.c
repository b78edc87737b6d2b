/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/stroke.h"

#include <glib/gi18n.h>

#include "editor/workspace/paint.h"
#include "engine/play/editing.h"

static void pick(LwWorkspace *workspace, LwPoint cell) {
  const LwObject *object = lw_workspace_object_at(workspace, cell);
  if (object)
    lw_workspace_set_brush(workspace, object);
  else
    lw_workspace_notify(workspace, _("There is nothing here to pick"));
}

void lw_stroke_begin(LwStroke *stroke, LwPoint cell, LwStrokeFlags flags) {
  LwWorkspace *workspace = stroke->workspace;
  lw_stroke_end(stroke);
  lw_workspace_clear_notice(workspace);
  gboolean erases = flags & LW_STROKE_ERASES || workspace->tool == LW_TOOL_ERASER;
  if (flags & LW_STROKE_PICKS || (workspace->tool == LW_TOOL_PICK && !erases)) {
    pick(workspace, cell);
    return;
  }

  /* The second button erases in the tool's shape, or as the eraser if the tool draws none. */
  stroke->tool = erases && workspace->tool >= LW_TOOL_ERASER ? LW_TOOL_ERASER : workspace->tool;
  stroke->active = TRUE;
  stroke->flags = flags;
  stroke->brush = erases ? NULL : lw_object_ref(workspace->brush);
  stroke->grid = erases ? lw_grid_to_erase(workspace, cell) : workspace->brush->grid;
  stroke->properties = lw_value_ref(workspace->properties);
  stroke->first = cell;
  if (!(flags & LW_STROKE_SHIFT && stroke->has_last) || lw_tool_selects(stroke->tool))
    stroke->last = cell;
  if (lw_tool_selects(stroke->tool))
    lw_begin_selecting(stroke);
  else
    lw_begin_drawing(stroke);
  stroke->reach(stroke, cell);
  stroke->last = cell;
  stroke->has_last = TRUE;
}

void lw_stroke_move(LwStroke *stroke, LwPoint cell) {
  if (!stroke->active || lw_point_equal(cell, stroke->last))
    return;
  stroke->reach(stroke, cell);
  stroke->last = cell;
}

static void let_go(LwStroke *stroke) {
  g_clear_pointer(&stroke->path, g_array_unref);
  g_clear_pointer(&stroke->properties, lw_value_unref);
  g_clear_pointer(&stroke->brush, lw_object_unref);
  g_clear_pointer(&stroke->selection, g_free);
  g_clear_pointer(&stroke->rules, g_ptr_array_unref);
  g_clear_pointer(&stroke->before, lw_level_unref);
  stroke->active = FALSE;
}

void lw_stroke_end(LwStroke *stroke) {
  if (stroke->active && !lw_tool_selects(stroke->tool))
    lw_end_drawing(stroke);
  let_go(stroke);
}

void lw_stroke_cancel(LwStroke *stroke) {
  if (stroke->active && lw_tool_selects(stroke->tool))
    lw_cancel_selecting(stroke);
  else if (stroke->active)
    lw_document_cancel_gesture(stroke->workspace->document, stroke);
  let_go(stroke);
}

void lw_type_symbol(LwWorkspace *workspace, gunichar character) {
  LwPoint cell = workspace->cursor;
  int grid = workspace->kind->editing->layers[workspace->layer].grid;
  LwSymbol symbol = lw_symbol_from_character(character);
  const LwObject *object = lw_objects_find(workspace->objects, grid, symbol);
  if (!object && symbol != ' ' && symbol != lw_workspace_level(workspace)->grids[grid].blank) {
    lw_workspace_notify(workspace, _("“%s” is not the symbol of any object"),
                        lw_symbol_text(symbol).text);
    return;
  }

  lw_workspace_clear_notice(workspace);
  g_autoptr(LwCommand) command = lw_paint_command_new(object);
  lw_paint_mirrored(workspace, command, grid, object, &cell, 1);
  lw_workspace_run(workspace, command, NULL);
  lw_workspace_set_cursor(workspace, (LwPoint){cell.x + 1, cell.y});
}
