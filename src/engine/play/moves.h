/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Inputs as text: tokens separated by spaces, each with an optional count, as in `r12 z . l3`. */
#pragma once

#include "engine/play/game.h"
#include "engine/play/rules.h"

#define LW_MAX_MOVES 1000000

/* An array of LwInput. */
GByteArray *lw_moves_parse(const LwFileKind *kind, const char *text, GError **error);
/* Returns the move for @input. That is NULL for a restart, and for an input that only the game's
 * `read_move` can make, such as a spell. */
const LwMove *lw_move_for_input(const LwFileKind *kind, LwInput input);
/* Writes @inputs as text. Returns NULL if one of them can be made only by the game's
 * `read_move`. */
char *lw_moves_to_text(const LwFileKind *kind, const LwInput *inputs, guint count);
