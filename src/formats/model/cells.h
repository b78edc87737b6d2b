/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Between cells and splices, in both directions, for every format. Private to the source. */
#pragma once

#include "formats/model/source.h"

/* How many rows of @grid must be written before @cells can be compiled. */
int lw_cells_rows_needed(const LwLevel *level, const GArray *cells, int grid);

gboolean lw_cells_compile(const LwFormat *format, const LwLevel *level, const GArray *cells,
                          LwPatch *patch, GError **error);

/* Call before @patch is applied to the text. If all it does is swap single-byte cells, this makes
 * the same swaps in the levels and returns TRUE: there is then no need to read the text again. */
gboolean lw_cells_follow(LwSource *source, const LwPatch *patch);
