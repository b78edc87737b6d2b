/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The runs that are saved beside a level, for all who only read them. Their file is parsed once for
 * as long as it stays the same, however many levels share it. Any thread may ask. */
#pragma once

#include "engine/analysis/proof.h"
#include "engine/project/level-file.h"

/* Returns a new list of the level's LwProofs. It is empty if their file cannot be read. */
GPtrArray *lw_load_saved_runs(LwFiledLevel filed);
/* Fails if the level has a file of runs that cannot be read. The error does not name that file. */
gboolean lw_check_saved_runs(LwFiledLevel filed, GError **error);
