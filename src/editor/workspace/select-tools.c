/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tools that select, and the dragging of what they have selected. */
#include "editor/workspace/selection.h"
#include "editor/workspace/shapes.h"
#include "editor/workspace/stroke.h"

static void drag_selection(LwStroke *stroke, LwPoint cell) {
  const LwMask *selection = stroke->workspace->selection;
  if (selection && !lw_point_equal(cell, stroke->last))
    lw_selection_move_by(stroke->workspace,
                         (LwPoint){cell.x - stroke->grip.x - selection->bounds.x,
                                   cell.y - stroke->grip.y - selection->bounds.y});
}

typedef struct {
  LwWorkspace *workspace;
  const LwObject *object;
} Match;

/* An object is matched in its own layer, whatever lies in front of it; blank only by blank. */
static gboolean matches(LwPoint cell, gconstpointer data) {
  const Match *match = data;
  if (!match->object)
    return !lw_workspace_object_at(match->workspace, cell);
  return lw_grid_get(&lw_workspace_level(match->workspace)->grids[match->object->grid], cell.x,
                     cell.y) == match->object->symbol;
}

static void select_cells(LwStroke *stroke, LwPoint cell) {
  LwWorkspace *workspace = stroke->workspace;
  gboolean adds = (stroke->flags & LW_STROKE_SHIFT) != 0;
  gboolean subtracts = adds && stroke->flags & LW_STROKE_CONTROL;
  g_autoptr(GArray) cells = lw_cells_new();
  Match match = {workspace, lw_workspace_object_at(workspace, cell)};
  /* A plain click beside a selection only lets go of it. */
  gboolean lets_go = stroke->selection && !adds && lw_point_equal(cell, stroke->first) &&
                     lw_point_equal(cell, stroke->last);
  if (stroke->tool != LW_TOOL_SELECT)
    lw_shape_matching(cells, cell, stroke->tool == LW_TOOL_WAND, lw_workspace_bounds(workspace),
                      matches, &match);
  else if (!lets_go)
    lw_shape_rectangle(cells, lw_rect_between(stroke->first, cell), TRUE,
                       lw_workspace_bounds(workspace));
  lw_workspace_select(workspace, lw_mask_new(adds ? stroke->selection : NULL,
                                             subtracts ? NULL : cells, subtracts ? cells : NULL));
}

void lw_begin_selecting(LwStroke *stroke) {
  LwWorkspace *workspace = stroke->workspace;
  gboolean drags =
      lw_mask_contains(workspace->selection, stroke->first) && !(stroke->flags & LW_STROKE_SHIFT);
  stroke->selection = lw_mask_new(workspace->selection, NULL, NULL);
  stroke->reach = drags ? drag_selection : select_cells;
  gboolean copies = (stroke->flags & LW_STROKE_CONTROL) != 0;
  if (!drags)
    return;
  stroke->grip = (LwPoint){stroke->first.x - workspace->selection->bounds.x,
                           stroke->first.y - workspace->selection->bounds.y};
  /* Each drag is an undo step of its own, but for those that put a paste in its place. */
  if (copies || !lw_selection_floats(workspace) || !workspace->floating.pasted)
    lw_selection_lift(workspace, copies);
}

void lw_cancel_selecting(LwStroke *stroke) {
  LwWorkspace *workspace = stroke->workspace;
  if (stroke->reach == drag_selection)
    drag_selection(stroke, stroke->first);
  else
    lw_workspace_select(workspace, g_steal_pointer(&stroke->selection));
}
