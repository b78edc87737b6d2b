/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Corridors in the shape of an L, one square wide. They change only squares that block. */
#pragma once

#include "engine/generate/rooms.h"

/* Joins the insides of two rooms, by an L that keeps clear of other floor if it can. */
void lw_map_join_rooms(LwMap *map, LwRect first, LwRect second, guint8 floor, LwRandom *random);
