/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/selection.h"

#include <glib/gi18n.h>

#include "editor/workspace/paint.h"
#include "editor/workspace/shapes.h"
#include "engine/play/editing.h"

static LwMask *whole_level(LwWorkspace *workspace) {
  g_autoptr(GArray) cells = lw_cells_new();
  lw_shape_rectangle(cells, lw_workspace_bounds(workspace), TRUE, lw_workspace_bounds(workspace));
  return lw_mask_new(NULL, cells, NULL);
}

void lw_select_all(LwWorkspace *workspace) {
  lw_workspace_select(workspace, whole_level(workspace));
}

/* With @to_change, only what may be changed; otherwise all that can be seen. */
static LwPiece *take(LwWorkspace *workspace, const LwMask *mask, gboolean to_change) {
  const LwLevel *level = lw_workspace_level(workspace);
  LwPiece *piece = lw_piece_new(mask->bounds.width, mask->bounds.height);
  const LwObject *left = NULL;
  g_autoptr(GArray) cells = lw_mask_cells(mask);
  for (guint i = 0; i < cells->len; i++) {
    LwPoint cell = g_array_index(cells, LwPoint, i);
    LwPoint within = {cell.x - mask->bounds.x, cell.y - mask->bounds.y};
    g_array_append_val(piece->shape, within);
    for (int grid = 0; grid < level->n_grids && lw_level_contains(level, cell.x, cell.y); grid++) {
      const LwObject *object = lw_objects_find(workspace->objects, grid,
                                               lw_grid_get(&level->grids[grid], cell.x, cell.y));
      if (object &&
          (to_change ? lw_may_change(workspace, object) : lw_view_shows(&workspace->view, object)))
        lw_piece_add(piece, grid, object, within);
      else if (object)
        left = object;
    }
  }
  if (to_change && left && piece->parts->len == 0)
    lw_explain_unchanged(workspace, left);
  return piece;
}

LwPiece *lw_selection_copy(LwWorkspace *workspace) {
  return workspace->selection ? take(workspace, workspace->selection, FALSE) : NULL;
}

void lw_selection_erase(LwWorkspace *workspace) {
  g_autoptr(GArray) cells = lw_mask_cells(workspace->selection);
  g_autoptr(LwCommand) command = lw_command_new(_("Erase the Selection"));
  lw_workspace_clear_notice(workspace);
  /* What floats goes, and what it was covering comes back. */
  gboolean floats = lw_selection_floats(workspace);
  if (floats)
    lw_document_cancel_gesture(workspace->document, &workspace->floating);
  if (floats && workspace->floating.lifted)
    lw_erase_piece(workspace, command, workspace->floating.lifted, workspace->floating.origin);
  lw_floating_clear(&workspace->floating);
  for (int grid = 0; !floats && grid < lw_workspace_level(workspace)->n_grids; grid++)
    lw_erase_cells(workspace, command, grid, (const LwPoint *)cells->data, cells->len);
  lw_workspace_run(workspace, command, NULL);
}

gboolean lw_selection_floats(LwWorkspace *workspace) {
  return workspace->floating.piece &&
         lw_document_get_gesture(workspace->document) == &workspace->floating;
}

/* Takes both pieces; @lifted, which may be NULL, is what to erase at @origin. */
static void start_floating(LwWorkspace *workspace, LwPiece *piece, LwPiece *lifted, LwPoint origin,
                           const char *name) {
  lw_floating_clear(&workspace->floating);
  lw_document_begin_gesture(workspace->document, &workspace->floating);
  workspace->floating = (LwFloating){piece, lifted, origin, .place = origin, .name = name};
}

void lw_selection_lift(LwWorkspace *workspace, gboolean copy) {
  const LwMask *selection = workspace->selection;
  g_return_if_fail(selection);
  lw_workspace_clear_notice(workspace);
  LwPiece *piece = take(workspace, selection, TRUE);
  /* A copy of the one start would take the original away. */
  for (guint i = piece->parts->len; copy && i-- > 0;)
    if (g_array_index(piece->parts, LwPiecePart, i).object->unique)
      g_array_remove_index(piece->parts, i);
  start_floating(workspace, piece, copy ? NULL : lw_piece_ref(piece),
                 (LwPoint){selection->bounds.x, selection->bounds.y},
                 copy ? _("Copy the Selection") : _("Move the Selection"));
}

static void set_down(LwWorkspace *workspace) {
  LwFloating *floating = &workspace->floating;
  lw_document_cancel_gesture(workspace->document, floating);
  g_autoptr(LwCommand) command = lw_command_new(floating->name);
  if (floating->lifted)
    lw_erase_piece(workspace, command, floating->lifted, floating->origin);
  lw_paint_piece(workspace, command, floating->piece, floating->place, FALSE);
  if (!floating->lifted || lw_piece_has_room(workspace, floating->piece, floating->place, FALSE))
    lw_workspace_run(workspace, command, floating);

  g_autoptr(GArray) cells = lw_cells_new();
  for (guint i = 0; i < floating->piece->shape->len; i++)
    lw_cells_add(cells, floating->place.x + g_array_index(floating->piece->shape, LwPoint, i).x,
                 floating->place.y + g_array_index(floating->piece->shape, LwPoint, i).y);
  lw_workspace_follow_floating(workspace, lw_mask_new(NULL, cells, NULL));
}

static LwPoint keep_inside(LwWorkspace *workspace, const LwPiece *piece, LwPoint place) {
  LwRect level = lw_workspace_bounds(workspace);
  return (LwPoint){MAX(MIN(place.x, level.width - piece->width), 0),
                   MAX(MIN(place.y, level.height - piece->height), 0)};
}

void lw_selection_paste(LwWorkspace *workspace, const LwPiece *piece) {
  lw_workspace_clear_notice(workspace);
  start_floating(workspace, lw_piece_ref(piece), NULL,
                 keep_inside(workspace, piece, workspace->cursor), _("Paste"));
  workspace->floating.pasted = TRUE;
  set_down(workspace);
  if (piece->width > lw_workspace_bounds(workspace).width ||
      piece->height > lw_workspace_bounds(workspace).height)
    lw_workspace_notify(workspace, _("What was pasted is %d × %d, and only a part of it fits"),
                        piece->width, piece->height);
}

void lw_selection_move_by(LwWorkspace *workspace, LwPoint step) {
  if (!lw_selection_floats(workspace))
    lw_selection_lift(workspace, FALSE);
  else
    lw_workspace_clear_notice(workspace);
  LwFloating *floating = &workspace->floating;
  floating->place = keep_inside(workspace, floating->piece,
                                (LwPoint){floating->place.x + step.x, floating->place.y + step.y});
  set_down(workspace);
}

void lw_selection_turn(LwWorkspace *workspace, LwTurn turn) {
  LwFloating *floating = &workspace->floating;
  if (!lw_selection_floats(workspace)) {
    lw_selection_lift(workspace, FALSE);
    floating->name = turn.xx != 0 ? _("Flip the Selection") : _("Rotate the Selection");
  }
  g_autoptr(LwPiece) old = floating->piece;
  floating->piece = lw_piece_turn(old, workspace->kind, workspace->objects, turn);
  if (turn.xx == 0)
    floating->place = keep_inside(workspace, floating->piece,
                                  (LwPoint){floating->place.x + (old->width - old->height) / 2,
                                            floating->place.y + (old->height - old->width) / 2});
  set_down(workspace);
}

void lw_selection_set_variant(LwWorkspace *workspace, int variant) {
  const LwMask *selection = workspace->selection;
  g_return_if_fail(selection && variant >= 0 && variant < workspace->kind->editing->n_variants);
  lw_workspace_clear_notice(workspace);
  g_autoptr(LwPiece) piece = take(workspace, selection, TRUE);
  for (guint i = piece->parts->len; i-- > 0;) {
    LwPiecePart *part = &g_array_index(piece->parts, LwPiecePart, i);
    const LwObject *counterpart =
        lw_objects_find_variant(workspace->objects, part->object, variant);
    if (counterpart) {
      lw_object_unref(part->object);
      part->object = lw_object_ref(counterpart);
    } else {
      lw_workspace_notify(workspace, _("“%s” has no such variant, and stays as it is"),
                          part->object->short_name);
    }
  }
  g_autofree char *name = g_strdup_printf(_("Turn into “%s” Objects"),
                                          _(workspace->kind->editing->variants[variant].title));
  g_autoptr(LwCommand) command = lw_command_new(name);
  lw_paint_piece(workspace, command, piece, (LwPoint){selection->bounds.x, selection->bounds.y},
                 FALSE);
  lw_workspace_run(workspace, command, NULL);
}

void lw_shift_level(LwWorkspace *workspace, LwPoint step) {
  g_autoptr(LwMask) all = whole_level(workspace);
  if (!all)
    return;
  /* A run of shifts starts afresh each time, so that it can go on past a locked cell in its way. */
  gconstpointer gesture = &workspace->shifted;
  LwPoint before = lw_document_get_gesture(workspace->document) == gesture ? workspace->shifted
                                                                           : (LwPoint){0, 0};
  lw_document_cancel_gesture(workspace->document, gesture);
  lw_document_begin_gesture(workspace->document, gesture);
  workspace->shifted = (LwPoint){(before.x + step.x + all->bounds.width) % all->bounds.width,
                                 (before.y + step.y + all->bounds.height) % all->bounds.height};
  lw_workspace_clear_notice(workspace);
  g_autoptr(LwPiece) piece = take(workspace, all, TRUE);
  g_autoptr(LwCommand) command = lw_command_new(_("Shift the Level"));
  lw_erase_piece(workspace, command, piece, (LwPoint){0, 0});
  lw_paint_piece(workspace, command, piece, workspace->shifted, TRUE);
  if (lw_piece_has_room(workspace, piece, workspace->shifted, TRUE))
    lw_workspace_run(workspace, command, gesture);
}
