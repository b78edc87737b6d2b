/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Mending a level by one of its options, such as the time allowed. */
#pragma once

#include "engine/mend/workbench.h"

/* Returns a named command that moves the option of @range just far enough for a win, and sets
 * *@win. Returns NULL if no value is found to do that. */
LwCommand *lw_search_option(LwWorkbench *bench, const LwOptionRange *range, GByteArray **win);
