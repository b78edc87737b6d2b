/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Numbers by which winnable levels can be compared. They are of the best run that was found. */
#pragma once

#include "engine/analysis/subject.h"

typedef enum {
  LW_MEASURE_TICKS,
  LW_MEASURE_SECONDS,
  LW_MEASURE_DIGS,
  LW_MEASURE_TIGHTEST_TIMING, /* The ticks by which its most urgent press may come late. */
  LW_MEASURE_WAYS_TO_GET_STUCK,
  LW_N_MEASURES,
} LwMeasure;

/* A level lacks those that its game does not have, and a timing if its run is never in a hurry. */
typedef struct {
  gboolean has[LW_N_MEASURES];
  double values[LW_N_MEASURES];
} LwMeasures;

/* For the command line's JSON. */
const char *lw_measure_name(LwMeasure measure);
/* Translated. */
const char *lw_measure_title(LwMeasure measure);
/* Returns @value as a person is shown it. */
char *lw_measure_format(LwMeasure measure, double value);

/* @win must win. If the limits of @budget are reached, the timing is the tightest found by then. */
LwMeasures lw_measure_win(const LwSubject *subject, const GByteArray *win, LwBudget budget);
