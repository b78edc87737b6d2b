/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The `maps` files of Jeff Bevis's Boulderdash: many levels, each a few commands and a map.
 *
 * A level's properties have the commands' names in lower case. `bfcolor`, `dicolor`, `bfmode`,
 * `dimode` and `dirtcolor` are strings in one spelling, such as "f80 e70 …" and "4 up", and are set
 * in that spelling. */
#pragma once

#include "formats/boulderdash/cave.h"
#include "formats/model/format.h"

extern const LwFormat lw_maps_format;

/* The rules of every level, but for its time and its diamonds. */
extern const LwCaveRules lw_maps_rules;
/* For a level that names no colours. */
extern const LwCaveLook lw_usual_look;

LwCaveLook lw_maps_look(const LwLevel *level);
/* A symbol that means nothing is an empty cell. */
LwCave *lw_maps_build(const LwLevel *level, guint32 seed);
