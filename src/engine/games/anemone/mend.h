/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How JSON levels are mended. Walls, spikes and currents are their terrain. */
#pragma once

#include "engine/search/mending.h"

extern const LwMending lw_sea_mending;
