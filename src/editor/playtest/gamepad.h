/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Game controllers, through SDL. Any that is plugged in works, also in the middle of a run. */
#pragma once

#include "editor/playtest/run.h"

/* Passes on to @run what has happened since the last call, and returns whether anything has. With
 * NULL it is thrown away. */
gboolean lw_gamepad_poll(LwRun *run);
gboolean lw_gamepad_is_plugged_in(void);
