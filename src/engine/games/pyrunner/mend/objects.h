/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The last resort of a mend: moving or removing gold, and adding or moving the start or an exit. */
#pragma once

#include "engine/games/pyrunner/world/world.h"
#include "engine/search/mending.h"

/* @world is the request's level, and need not have a start. */
void lw_py_propose_objects(const LwProposalRequest *request, LwPyWorld *world);
