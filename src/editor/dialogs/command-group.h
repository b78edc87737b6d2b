/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The group of the preferences in which the user lists other programs to play levels in. */
#pragma once

#include <adwaita.h>

AdwPreferencesGroup *lw_command_group_new(void);
