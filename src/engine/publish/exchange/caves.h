/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the converters between Boulderdash's two formats share. */
#pragma once

#include "engine/publish/exchange/converter.h"
#include "formats/boulderdash/cave.h"

int lw_cave_count(const LwCave *cave, LwElement first, LwElement last);
/* Returns how many there were. */
int lw_cave_replace(LwCave *cave, LwElement from, LwElement to);

/* @cave as a `maps` file can hold it: at rest, walled in, within the largest size, and with one
 * start and one exit at most. What that takes is added to @conversion's lists. */
LwCave *lw_cave_fit(const LwCave *cave, LwConversion *conversion);
