/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What `solve` tells of a level's runs. */
#pragma once

#include <cJSON.h>

#include "engine/analysis/named-runs.h"

/* Adds the LwNamedRuns in @runs to @json, as its member `runs`. */
void lw_json_add_runs(cJSON *json, const GPtrArray *runs);
/* Prints a line for each of @runs that no longer wins. */
void lw_print_broken_runs(const GPtrArray *runs);
