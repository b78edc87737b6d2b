/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules of JSON levels as a table. Its world is an LwSeaWorld. */
#pragma once

#include "engine/play/mechanics.h"

extern const LwMechanics lw_sea_mechanics;
