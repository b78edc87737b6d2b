/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tools. A stroke is one gesture, from press to release, told in cells and not in events. What
 * it draws goes into the document at once, so the preview is the result; it then becomes one undo
 * step, or is taken back whole. */
#pragma once

#include "editor/workspace/workspace.h"

typedef enum {
  LW_STROKE_ERASES = 1 << 0,  /* the second button */
  LW_STROKE_PICKS = 1 << 1,   /* Alt */
  LW_STROKE_SHIFT = 1 << 2,   /* a brush draws a line from where it last was; a selection grows */
  LW_STROKE_CONTROL = 1 << 3, /* a selection is copied; with Shift, it shrinks */
} LwStrokeFlags;

typedef struct LwStroke LwStroke;

struct LwStroke {
  LwWorkspace *workspace;
  gboolean applies_rules; /* those that the designer has switched on for painting */
  gboolean active;
  void (*reach)(LwStroke *stroke, LwPoint cell); /* what the tool does as it comes to a cell */
  LwTool tool;
  LwStrokeFlags flags;
  int grid;            /* that is being drawn on */
  LwObject *brush;     /* NULL if it erases */
  LwValue *properties; /* the level's, when it began */
  LwMask *selection;   /* likewise */
  GPtrArray *rules;    /* the LwRewriteRules to apply when it ends, or NULL */
  LwLevel *before;     /* the level when it began, if there are such rules */
  guint32 seed;
  LwPoint first;
  LwPoint grip; /* where in the selection it is held */
  gboolean has_last;
  LwPoint last;
  GArray *path; /* LwPoint: all its cells, while a brush that turns is being dragged */
};

void lw_stroke_begin(LwStroke *stroke, LwPoint cell, LwStrokeFlags flags);
void lw_stroke_move(LwStroke *stroke, LwPoint cell);
void lw_stroke_end(LwStroke *stroke);
void lw_stroke_cancel(LwStroke *stroke);

/* Typing mode: paints the object with this symbol at the cursor, and steps right. */
void lw_type_symbol(LwWorkspace *workspace, gunichar character);

/* The tools' own parts, in draw-tools.c and select-tools.c. Each `begin` sets `reach`. */
void lw_begin_drawing(LwStroke *stroke);
void lw_end_drawing(LwStroke *stroke);
void lw_begin_selecting(LwStroke *stroke);
void lw_cancel_selecting(LwStroke *stroke);
