/* SPDX-License-Identifier: GPL-3.0-or-later */
/* XScavenger's `levels.scl`. It is a table of places in the file: for each level its cells, and
 * then the player's best run, with its score. */
#pragma once

#include "formats/lode-runner/classic.h"

#define LW_SCL_WIDTH 24
#define LW_SCL_HEIGHT 15
#define LW_SCL_MOST_LEVELS 400 /* With more, the game overruns its table when it saves a run. */
#define LW_SCL_MAX_BYTES ((gsize)64 << 20)
#define LW_SCL_SIGNATURE "SCAV"

/* The set has no name, and may have no levels. Their numbers may have gaps. *@n_runs, unless that
 * is NULL, is set to how many of them have a recorded run. */
LwClassicSet *lw_scl_read(const GString *bytes, guint *n_runs, GError **error);

/* Returns all that is in @old, with the levels of @set after its last level or run, and sets
 * *@first to the number of the first of them. @old has been read without error, or is NULL. */
GBytes *lw_scl_append(const GString *old, const LwClassicSet *set, int *first, GError **error);
