/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Add to My Games: a question that lists what the game cannot take, and then the installing. */
#pragma once

#include "engine/convert/foreign.h"
#include "engine/project/level-file.h"

/* Takes @file, which the user knows as @name. */
void lw_offer_to_add_to_game(const LwForeignGame *game, LwLevelFile *file, const char *name);
