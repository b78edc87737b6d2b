/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The forms of `artwork` that make a set fit for its game. */
#pragma once

#include "cli/cli.h"

/* Fixes the flaws of the rules in @only, or if that is NULL all that are warnings. */
LwExit lw_artwork_fix(const char *folder, char **only, const LwCall *call);
/* Writes the set in @folder to @output, under the names of the bitmaps in @game_folder. */
LwExit lw_artwork_export_named(const char *folder, const char *game_folder, const char *output,
                               const LwCall *call);
