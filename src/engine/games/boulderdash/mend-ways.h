/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes of terrain that might get the player to enough diamonds, and to the exit. */
#pragma once

#include "engine/games/boulderdash/world.h"
#include "engine/search/mending.h"

/* @world is the request's level, and has a start. */
void lw_cave_propose_terrain(const LwProposalRequest *request, const LwCaveWorld *world);

/* Whether a mend may change @cell. The border stays as it is. */
static inline gboolean lw_cave_is_inside(const LwLevel *level, LwPoint cell) {
  return lw_rect_contains((LwRect){1, 1, level->width - 2, level->height - 2}, cell);
}

LwCellChange lw_cave_change_to(const LwMendSite *site, LwPoint cell, LwElement element);

/* This is a member of LwMending. */
int lw_cave_oddness(const LwMendSite *site, LwCellChange change);
