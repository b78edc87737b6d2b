/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tools. A stroke is one gesture, from press to release, told in cells and not in events. What
 * it draws goes into the document at once, and becomes one undo step or is taken back whole. */
#pragma once

#include "editor/document/workspace.h"

typedef enum {
  LW_STROKE_ERASES = 1 << 0, /* the second button */
  LW_STROKE_PICKS = 1 << 1,  /* Alt */
  LW_STROKE_SHIFT = 1 << 2,  /* a brush starts with a line from where it last was */
} LwStrokeFlags;

typedef struct {
  LwWorkspace *workspace;
  gboolean active;

  gboolean erases;
  int grid;            /* that is being erased */
  LwValue *properties; /* the level's, when it began */
  gboolean has_last;
  LwPoint last;
  GArray *path; /* LwPoint: all its cells, while a brush that turns is being dragged */
} LwStroke;

void lw_stroke_begin(LwStroke *stroke, LwPoint cell, LwStrokeFlags flags);
void lw_stroke_move(LwStroke *stroke, LwPoint cell);
void lw_stroke_end(LwStroke *stroke);
void lw_stroke_cancel(LwStroke *stroke);

/* Typing mode: paints the object with this symbol at the cursor, and steps right. */
void lw_type_symbol(LwWorkspace *workspace, gunichar character);
