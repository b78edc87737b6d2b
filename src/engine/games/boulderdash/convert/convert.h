/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The converters between Boulderdash's two formats, and what they share. */
#pragma once

#include "engine/convert/exchange.h"
#include "formats/boulderdash/cave.h"

LwConvertLevels lw_convert_bdcff_to_maps, lw_convert_maps_to_bdcff;

/* Returns how many there were. */
int lw_cave_replace(LwCave *cave, LwElement from, LwElement to);

/* @cave as a `maps` file can hold it: at rest, walled in, within the largest size, and with one
 * start and one exit at most. What that takes is added to @job's lists. */
LwCave *lw_cave_fit(const LwCave *cave, const LwConverterJob *job);
