/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A part of a level by itself: what is moved, copied, stamped and sought. It holds objects and not
 * symbols, so it means the same in any level of its game, and can be turned by meaning. */
#pragma once

#include "engine/play/game.h"
#include "engine/play/object.h"
#include "engine/project/design.h"

#define LW_FLIP_X ((LwTurn){-1, 0, 0, 1})
#define LW_FLIP_Y ((LwTurn){1, 0, 0, -1})
#define LW_ROTATE ((LwTurn){0, -1, 1, 0})

/* The cells that one object has, or with a NULL object the cells of a grid that are to be blank. */
typedef struct {
  LwObject *object;
  int grid;
  GArray *cells; /* LwPoint, from the piece's top left */
} LwPiecePart;

typedef struct {
  int width;
  int height;
  GArray *shape; /* LwPoint: every cell that belongs to it, blank or not */
  GArray *parts;
  LwDesign *pins; /* the notes and marks that travel with it, or NULL, from its top left */
} LwPiece;

LwPiece *lw_piece_new(int width, int height);
/* Pieces are shared by reference, and do not change once they are filled in. */
LwPiece *lw_piece_ref(const LwPiece *piece);
void lw_piece_unref(LwPiece *piece);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPiece, lw_piece_unref)

void lw_piece_add(LwPiece *piece, int grid, const LwObject *object, LwPoint cell);

/* @turn is a flip or a quarter turn. */
LwPiece *lw_piece_turn(const LwPiece *piece, const LwFileKind *kind, const LwObjects *objects,
                       LwTurn turn);
/* A new reference to what @object becomes. */
LwObject *lw_object_turn(const LwObject *object, const LwFileKind *kind, const LwObjects *objects,
                         LwTurn turn);

/* Plain rows of map. Where that is not enough, each grid has a `[name]` line before its rows and
 * `symbol = definition` lines after them. A space is a cell that is not part of the piece. */
char *lw_piece_to_text(const LwPiece *piece, const LwLevel *level);
/* Symbols that the text does not define are those of @objects; bare rows go to @grid if they can.
 */
LwPiece *lw_piece_from_text(const char *text, const LwFileKind *kind, const LwLevel *level,
                            const LwObjects *objects, int grid, GError **error);

/* A pattern is such text, in which every space and every empty row keeps its place. Where a blank
 * cell is itself a space, as in a cave, it is written as `_`. */
char *lw_piece_to_pattern(const LwPiece *piece, const LwLevel *level);
LwPiece *lw_piece_from_pattern(const char *text, const LwFileKind *kind, const LwLevel *level,
                               const LwObjects *objects, GError **error);
