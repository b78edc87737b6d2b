/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The mechanics and things that a win in a JSON level may be asked to do without. */
#pragma once

#include "engine/search/solver.h"

enum { LW_SEA_USES_SINK, LW_SEA_USES_CURRENT };

extern const LwMechanic lw_sea_mechanic_list[];

LwMechanicSet lw_sea_mechanics_present(gconstpointer fixed);
LwMechanicSet lw_sea_mechanics_used(const LwTick *tick);
LwThingPart lw_sea_thing_part(gconstpointer fixed, LwPoint cell);
