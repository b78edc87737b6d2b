/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The mechanics and things that a win in a cave may be asked to do without. */
#pragma once

#include "engine/search/solver.h"

enum {
  LW_BD_USES_PUSH,       /* the player moves a stone */
  LW_BD_USES_GRAB,       /* an input is a grab */
  LW_BD_USES_BUTTERFLY,  /* a butterfly bursts into diamonds */
  LW_BD_USES_MAGIC_WALL, /* a stone sets the magic wall going */
  LW_BD_USES_AMOEBA,     /* the amoeba turns into diamonds */
};

extern const LwMechanic lw_cave_mechanic_list[];

LwMechanicSet lw_cave_mechanics_present(gconstpointer fixed);
/* The states of @tick need only be LwCaveStates. */
LwMechanicSet lw_cave_mechanics_used(const LwTick *tick);
LwThingPart lw_cave_thing_part(gconstpointer fixed, LwPoint cell);
