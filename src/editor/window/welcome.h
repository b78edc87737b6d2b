/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the window shows while no file is open. It works through the window's actions. */
#pragma once

#include <adwaita.h>

#include "engine/play/game.h"

#define LW_TYPE_WELCOME (lw_welcome_get_type())
G_DECLARE_FINAL_TYPE(LwWelcome, lw_welcome, LW, WELCOME, AdwBin)

/* What a menu or a button calls a new file of the first kind of @game. */
char *lw_game_name_new_file(const LwGame *game);
