/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/rewrite/piece.h"

#include "engine/play/editing.h"

static GArray *new_cells(void) {
  return g_array_new(FALSE, FALSE, sizeof(LwPoint));
}

static void clear_part(gpointer data) {
  LwPiecePart *part = data;
  g_clear_pointer(&part->object, lw_object_unref);
  g_array_unref(part->cells);
}

LwPiece *lw_piece_new(int width, int height) {
  LwPiece *piece = g_rc_box_new(LwPiece);
  *piece = (LwPiece){width, height, new_cells(),
                     .parts = g_array_new(FALSE, FALSE, sizeof(LwPiecePart))};
  g_array_set_clear_func(piece->parts, clear_part);
  return piece;
}

LwPiece *lw_piece_ref(const LwPiece *piece) {
  return g_rc_box_acquire((LwPiece *)piece);
}

static void clear_piece(gpointer data) {
  g_array_unref(((LwPiece *)data)->shape);
  g_array_unref(((LwPiece *)data)->parts);
  g_clear_pointer(&((LwPiece *)data)->pins, lw_design_unref);
}

void lw_piece_unref(LwPiece *piece) {
  g_rc_box_release_full(piece, clear_piece);
}

void lw_piece_add(LwPiece *piece, int grid, const LwObject *object, LwPoint cell) {
  guint index = piece->parts->len;
  while (index > 0 && (g_array_index(piece->parts, LwPiecePart, index - 1).object != object ||
                       g_array_index(piece->parts, LwPiecePart, index - 1).grid != grid))
    index--;
  if (index == 0) {
    g_array_append_vals(
        piece->parts, &(LwPiecePart){object ? lw_object_ref(object) : NULL, grid, new_cells()}, 1);
    index = piece->parts->len;
  }
  g_array_append_val(g_array_index(piece->parts, LwPiecePart, index - 1).cells, cell);
}

LwObject *lw_object_turn(const LwObject *object, const LwFileKind *kind, const LwObjects *objects,
                         LwTurn turn) {
  return kind->editing->transform ? kind->editing->transform(objects, object, turn)
                                  : lw_object_ref(object);
}

/* Where @cell of a piece is after @turn, which makes that piece @width by @height. */
static LwPoint turn_cell(LwPoint cell, LwTurn turn, int width, int height) {
  return (LwPoint){
      (int)(turn.xx * cell.x + turn.xy * cell.y) + (turn.xx + turn.xy < 0 ? width - 1 : 0),
      (int)(turn.yx * cell.x + turn.yy * cell.y) + (turn.yx + turn.yy < 0 ? height - 1 : 0)};
}

static LwDesign *turn_pins(const LwDesign *pins, LwTurn turn, int width, int height) {
  LwDesign *turned = lw_design_new();
  for (guint i = 0; i < pins->cells->len; i++) {
    LwPoint cell = g_array_index(pins->cells, LwPoint, i);
    lw_design_set_cell_marked(turned, turn_cell(cell, turn, width, height), TRUE);
  }
  for (guint i = 0; i < pins->notes->len; i++) {
    const LwNote *note = &g_array_index(pins->notes, LwNote, i);
    lw_design_set_note(turned, turn_cell(note->cell, turn, width, height), note->text);
  }

  g_autoptr(GArray) areas = g_array_copy(pins->kept);
  for (guint i = 0; i < areas->len; i++) {
    LwRect *area = &g_array_index(areas, LwRect, i);
    LwPoint a = turn_cell((LwPoint){area->x, area->y}, turn, width, height);
    LwPoint b = turn_cell((LwPoint){area->x + area->width - 1, area->y + area->height - 1}, turn,
                          width, height);
    *area = (LwRect){MIN(a.x, b.x), MIN(a.y, b.y), ABS(a.x - b.x) + 1, ABS(a.y - b.y) + 1};
  }
  lw_design_set_kept(turned, areas, TRUE);
  return turned;
}

static void add_turned(GArray *to, const GArray *from, const LwPiece *turned, LwTurn turn) {
  for (guint i = 0; i < from->len; i++) {
    LwPoint cell = turn_cell(g_array_index(from, LwPoint, i), turn, turned->width, turned->height);
    g_array_append_val(to, cell);
  }
}

LwPiece *lw_piece_turn(const LwPiece *piece, const LwFileKind *kind, const LwObjects *objects,
                       LwTurn turn) {
  LwPiece *turned = turn.xx != 0 ? lw_piece_new(piece->width, piece->height)
                                 : lw_piece_new(piece->height, piece->width);
  add_turned(turned->shape, piece->shape, turned, turn);
  for (guint i = 0; i < piece->parts->len; i++) {
    const LwPiecePart *part = &g_array_index(piece->parts, LwPiecePart, i);
    LwPiecePart copy = {part->object ? lw_object_turn(part->object, kind, objects, turn) : NULL,
                        part->grid, new_cells()};
    add_turned(copy.cells, part->cells, turned, turn);
    g_array_append_val(turned->parts, copy);
  }
  if (piece->pins)
    turned->pins = turn_pins(piece->pins, turn, turned->width, turned->height);
  return turned;
}
