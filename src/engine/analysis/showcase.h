/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The win to show to other people. Unlike the one behind a verdict, it should be played as they
 * will play: with the enemies, and all else that the plain rules take out. */
#pragma once

#include "engine/analysis/analysis.h"
#include "engine/analysis/replay.h"

/* The best of @runs, which are the level's saved LwProofs or NULL, or else a win that a search
 * finds. It has the plain rules only if no other is found, or if @search asks for that. */
LwReplay *lw_find_win_to_show(LwFiledLevel filed, GPtrArray *runs, LwSearchOptions search,
                              GError **error);
