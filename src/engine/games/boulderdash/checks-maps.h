/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The checks of what only a `maps` file can get wrong: its lines, its size and its border. */
#pragma once

#include "engine/play/problem.h"

void lw_maps_check(const LwLevel *level, GPtrArray *problems);
