/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the window shows while no file is open. It works through the window's actions. */
#pragma once

#include <adwaita.h>

#define LW_TYPE_WELCOME (lw_welcome_get_type())
G_DECLARE_FINAL_TYPE(LwWelcome, lw_welcome, LW, WELCOME, AdwBin)
