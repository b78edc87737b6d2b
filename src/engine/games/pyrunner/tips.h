/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether a PyRunner level is fair to the player, after the editing tips in the game's guide.
 * Nothing here searches. docs/checks.md has an example of each rule. */
#pragma once

#include "engine/play/problem.h"

/* @map_start is the place of a problem that has no cells. */
void lw_py_check_tips(const LwLevel *level, LwSpan map_start, GPtrArray *problems);
