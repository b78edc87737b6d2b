/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/selection.h"

#include <glib/gi18n.h>

#include "editor/workspace/design-edits.h"
#include "editor/workspace/paint.h"
#include "editor/workspace/pins.h"
#include "editor/workspace/shapes.h"
#include "engine/play/editing.h"

#define CUT_KEY "lw-cut"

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

/* Whether @cell has objects, and all of them are hidden or locked. */
static gboolean stays_put(LwWorkspace *workspace, LwPoint cell) {
  const LwLevel *level = lw_workspace_level(workspace);
  gboolean has_object = FALSE;
  for (int grid = 0; grid < level->n_grids; grid++) {
    const LwObject *object =
        lw_objects_find(workspace->objects, grid, lw_grid_get(&level->grids[grid], cell.x, cell.y));
    if (object && lw_may_change(workspace, object))
      return FALSE;
    has_object |= object != NULL;
  }
  return has_object;
}

/* The pins that leave with what may be changed in @mask, or NULL. */
static LwDesign *pick_up_pins(LwWorkspace *workspace, const LwMask *mask) {
  const LwDesign *design = lw_workspace_design(workspace);
  if (!lw_design_has_pins(design))
    return NULL;

  g_autoptr(GArray) cells = lw_mask_cells(mask);
  g_autoptr(GArray) staying = lw_cells_new();
  for (guint i = 0; i < cells->len; i++)
    if (stays_put(workspace, g_array_index(cells, LwPoint, i)))
      g_array_append_val(staying, g_array_index(cells, LwPoint, i));
  g_autoptr(LwMask) leaving = lw_mask_new(NULL, cells, staying);
  return lw_pins_pick_up(design, leaving, (LwPoint){mask->bounds.x, mask->bounds.y});
}

/* Runs @command and sets @design as one step of @gesture, or does neither. */
static void run_with_design(LwWorkspace *workspace, const LwCommand *command,
                            const LwDesign *design, gconstpointer gesture) {
  if (lw_workspace_run(workspace, command, gesture) &&
      !lw_workspace_set_design(workspace, command->name, design, gesture))
    lw_document_cancel_gesture(workspace->document, gesture);
}

LwPiece *lw_selection_copy(LwWorkspace *workspace) {
  return workspace->selection ? take(workspace, workspace->selection, FALSE) : NULL;
}

/* @pins, which may be NULL, are taken away from @origin in the same step. */
static void erase(LwWorkspace *workspace, const LwDesign *pins, LwPoint origin) {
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

  g_autoptr(LwDesign) design = lw_design_copy(lw_workspace_design(workspace));
  if (pins)
    lw_pins_take_away(design, pins, origin);
  run_with_design(workspace, command, design, command);
  lw_document_end_gesture(workspace->document);
}

void lw_selection_erase(LwWorkspace *workspace) {
  erase(workspace, NULL, (LwPoint){0, 0});
}

/* The pins of the text that was last cut. They hang on the project, for all its tabs. */
typedef struct {
  char *text;
  LwDesign *pins;
} Cut;

static void free_cut(gpointer data) {
  Cut *cut = data;
  g_free(cut->text);
  lw_design_unref(cut->pins);
  g_free(cut);
}

char *lw_selection_copy_text(LwWorkspace *workspace) {
  g_autoptr(LwPiece) piece = lw_selection_copy(workspace);
  g_object_set_data(G_OBJECT(workspace->project), CUT_KEY, NULL);
  return lw_piece_to_text(piece, lw_workspace_level(workspace));
}

char *lw_selection_cut(LwWorkspace *workspace) {
  char *text = lw_selection_copy_text(workspace);
  const LwFloating *floating = &workspace->floating;
  g_autoptr(LwDesign) pins = NULL;

  /* Erasing what floats takes back its move, so its pins are then where it was lifted. */
  if (lw_selection_floats(workspace)) {
    g_autoptr(LwPiece) lifted = floating->lifted ? lw_piece_ref(floating->lifted) : NULL;
    pins = floating->piece->pins ? lw_design_ref(floating->piece->pins) : NULL;
    erase(workspace, lifted ? lifted->pins : NULL, floating->origin);
  } else {
    LwRect bounds = workspace->selection->bounds;
    pins = pick_up_pins(workspace, workspace->selection);
    erase(workspace, pins, (LwPoint){bounds.x, bounds.y});
  }

  if (pins) {
    Cut cut = {g_strdup(text), g_steal_pointer(&pins)};
    g_object_set_data_full(G_OBJECT(workspace->project), CUT_KEY, g_memdup2(&cut, sizeof cut),
                           free_cut);
  }
  return text;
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
  piece->pins = copy ? NULL : pick_up_pins(workspace, selection);
  start_floating(workspace, piece, copy ? NULL : lw_piece_ref(piece),
                 (LwPoint){selection->bounds.x, selection->bounds.y},
                 copy ? _("Copy the Selection") : _("Move the Selection"));
}

/* The design once what floats is set down, or NULL if a move would lose a note or a mark. */
static LwDesign *move_pins(LwWorkspace *workspace) {
  const LwFloating *floating = &workspace->floating;
  const LwDesign *pins = floating->piece->pins;
  if (!pins)
    return lw_design_ref(lw_workspace_design(workspace));

  g_autoptr(LwDesign) design = lw_design_copy(lw_workspace_design(workspace));
  if (floating->lifted)
    lw_pins_take_away(design, floating->lifted->pins, floating->origin);
  if (lw_pins_put_down(design, pins, floating->place, lw_workspace_level(workspace)) ||
      !floating->lifted)
    return g_steal_pointer(&design);

  lw_workspace_notify(workspace, _("Not moved: a note or a mark would go over the edge"));
  return NULL;
}

static void set_down(LwWorkspace *workspace) {
  LwFloating *floating = &workspace->floating;
  lw_document_cancel_gesture(workspace->document, floating);
  g_autoptr(LwCommand) command = lw_command_new(floating->name);
  if (floating->lifted)
    lw_erase_piece(workspace, command, floating->lifted, floating->origin);
  lw_paint_piece(workspace, command, floating->piece, floating->place, FALSE);
  gboolean has_room =
      !floating->lifted || lw_piece_has_room(workspace, floating->piece, floating->place, FALSE);
  g_autoptr(LwDesign) design = has_room ? move_pins(workspace) : NULL;
  if (design)
    run_with_design(workspace, command, design, floating);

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

gboolean lw_selection_paste_text(LwWorkspace *workspace, const char *text) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwPiece) piece =
      lw_piece_from_text(text, workspace->kind, lw_workspace_level(workspace), workspace->objects,
                         workspace->kind->editing->layers[workspace->layer].grid, &error);
  if (!piece) {
    lw_workspace_notify(workspace, _("Not pasted: %s"), error->message);
    return FALSE;
  }

  const Cut *cut = g_object_get_data(G_OBJECT(workspace->project), CUT_KEY);
  if (cut && g_str_equal(cut->text, text))
    piece->pins = lw_design_ref(cut->pins);
  lw_selection_paste(workspace, piece);
  return TRUE;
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
      lw_workspace_notify(workspace, _("“%s” cannot be turned into that, and stays as it is"),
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

/* The design once @all of the level is shifted. Its pins are put down four times, a whole level
 * apart, and each lands inside just once. */
static LwDesign *shift_pins(LwWorkspace *workspace, const LwMask *all) {
  LwDesign *design = lw_design_copy(lw_workspace_design(workspace));
  g_autoptr(LwDesign) pins = pick_up_pins(workspace, all);
  if (!pins)
    return design;

  lw_pins_take_away(design, pins, (LwPoint){0, 0});
  for (int i = 0; i < 4; i++) {
    LwPoint place = {workspace->shifted.x - i % 2 * all->bounds.width,
                     workspace->shifted.y - i / 2 * all->bounds.height};
    lw_pins_put_down(design, pins, place, lw_workspace_level(workspace));
  }
  return design;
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
  g_autoptr(LwDesign) design = shift_pins(workspace, all);
  if (lw_piece_has_room(workspace, piece, workspace->shifted, TRUE))
    run_with_design(workspace, command, design, gesture);
}
