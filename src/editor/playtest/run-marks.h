/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The moments of a run that are worth showing, and the symbol of each. A route on the canvas and
 * the timeline of a run that is watched both use these, and so look alike. */
#pragma once

#include <cairo.h>

#include "engine/analysis/story.h"

/* Where there is no room for all, the later kinds come first. */
typedef enum {
  LW_MARK_WAIT,
  LW_MARK_DIG,
  LW_MARK_BLAST,
  LW_MARK_GOLD,
  LW_MARK_SWITCH,
  LW_MARK_STAGE,
  LW_MARK_STRAY, /* A run that used to win leaves the way that it went then. */
  LW_MARK_DEATH,
  LW_MARK_WIN,
  LW_N_MARK_KINDS,
} LwMarkKind;

typedef struct {
  LwMarkKind kind;
  guint step;
  LwVector place; /* In cells. */
  int number;     /* Of a piece of gold, in the order of their taking. */
  int ticks;      /* That a wait lasts. */
} LwRunMark;

/* Returns LwRunMarks, the earliest first. @stray_step is 0 unless the run has strayed. */
GArray *lw_list_run_marks(const LwStory *story, guint stray_step);

/* Such as "Tick 41: takes gold 3". */
char *lw_run_mark_describe(const LwRunMark *mark, const LwStory *story);

/* Draws the symbol on a dark disc, so that it shows on any artwork. */
void lw_run_mark_draw(const LwRunMark *mark, cairo_t *cr, LwVector centre, double radius);
void lw_run_mark_set_colour(const LwRunMark *mark, cairo_t *cr);
