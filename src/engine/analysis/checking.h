/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The problems of a level in a file, for a caller that does not go on to ask for its verdict. */
#pragma once

#include "engine/project/level-file.h"

/* Returns the sorted LwProblems of @filed. If the checks find no way without the enemies, its saved
 * runs and a brief search get the chance to show one with them. The answer is the same each time.
 */
GPtrArray *lw_check_filed_level(LwFiledLevel filed);
