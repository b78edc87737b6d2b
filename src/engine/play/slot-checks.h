/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether a pack that is meant for its game has the ids that the game asks for. */
#pragma once

#include "engine/play/problem.h"

/* @path is that of the level's file, or NULL. Empty slots are reported with the first level. */
void lw_check_slots(const LwFormat *format, const LwLevel *level, const char *path,
                    GPtrArray *problems);
