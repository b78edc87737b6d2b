/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The user's settings. */
#pragma once

#include <gio/gio.h>

/* The other programs that levels can be played in, each as its name and its command. */
#define LW_COMMANDS_SETTING "play-commands"

/* The one instance, which the caller does not own. */
GSettings *lw_settings(void);
void lw_settings_toggle(const char *key);
/* From now on the theme follows the settings. */
void lw_settings_apply(void);
