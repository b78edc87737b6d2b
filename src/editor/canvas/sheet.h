/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the files that draw marks share: the part of the level in view, and a few ways to mark it.
 */
#pragma once

#include "editor/workspace/workspace.h"

typedef struct {
  cairo_t *cr; /* its unit is a cell */
  LwRect visible;
  double pixel; /* in cells */
} LwSheet;

/* A frame @width pixels wide just inside each LwPoint, or round it where cells are tiny. */
void lw_sheet_outline_cells(const LwSheet *sheet, const GArray *cells, int width);
/* Fills those cells of @block whose byte in @bytes, masked with @bit, is @wanted. */
void lw_sheet_fill_cells(const LwSheet *sheet, LwRect block, const guint8 *bytes, guint8 bit,
                         gboolean wanted);
/* The path as a light line with a dark edge, which shows on any artwork. */
void lw_sheet_stroke_boldly(const LwSheet *sheet, double width, double red, double green,
                            double blue);

/* advice-marks.c: what is idle, where the level breaks, and the cells that a mend would change. */
void lw_draw_idle(const LwSheet *sheet, const LwFindings *findings);
void lw_draw_break(const LwSheet *sheet, const LwFindings *findings);
void lw_draw_ghost(const LwSheet *sheet, const LwMend *mend);

/* design-marks.c: notes, the cells of the solution and the areas to keep. */
void lw_draw_design(const LwSheet *sheet, LwWorkspace *workspace);

/* play-marks.c: trails, previews and what the search has found. */
void lw_draw_findings(const LwSheet *sheet, LwWorkspace *workspace);
void lw_draw_runs(const LwSheet *sheet, LwWorkspace *workspace);
