/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How caves are mended, in either format. Dirt, walls and rocks are their terrain. */
#pragma once

#include "engine/search/mending.h"

extern const LwMending lw_cave_mending;
