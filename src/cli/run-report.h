/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the commands tell of a level's standing and its runs. */
#pragma once

#include <cJSON.h>

#include "engine/analysis/analysis.h"
#include "engine/analysis/named-runs.h"

/* Returns the reason of @solution, followed by the name of its refutation if it has one. */
char *lw_cite_reason(const LwSolution *solution);
/* Prints the standing with its reason or the time of its win, and does not end the line. */
void lw_print_standing(const LwAnalysis *analysis);

/* Adds the LwNamedRuns in @runs to @json, as its member `runs`. */
void lw_json_add_runs(cJSON *json, const GPtrArray *runs);
/* Prints a line for each of @runs that no longer wins. */
void lw_print_broken_runs(const GPtrArray *runs);

/* Says on standard error if the level's saved runs cannot be read, but only once for a pack. */
void lw_tell_of_unreadable_runs(LwFiledLevel filed);
