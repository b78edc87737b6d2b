/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes that might carry the player from where he can drift to the goal. */
#pragma once

#include "engine/games/anemone/world.h"
#include "engine/search/mending.h"

/* @world is the request's level, with a start and a goal. */
void lw_sea_propose_terrain(const LwProposalRequest *request, const LwSeaWorld *world);

/* This is a member of LwMending. */
int lw_sea_oddness(const LwMendSite *site, LwCellChange change);
