/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A cave as somebody plays it: the automaton, with what is needed to show it and to tell of it.
 * Its world is an LwCaveWorld. */
#pragma once

#include "engine/play/mechanics.h"

extern const LwMechanics lw_cave_mechanics;
