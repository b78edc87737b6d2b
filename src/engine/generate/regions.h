/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making one region of a map's open squares, in linear time and with little digging. */
#pragma once

#include "engine/generate/rooms.h"

/* What a square that blocks becomes when it is dug through. One that still blocks is left. */
typedef guint8 (*LwDigFunc)(guint8 square);

/* Joins the regions across the thinnest places between them. It never digs the map's edge. */
void lw_map_join_regions(LwMap *map, LwDigFunc dig, LwRandom *random);
