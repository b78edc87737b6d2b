/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How each element looks in a cave's own colours. */
#pragma once

#include "engine/play/sprite.h"
#include "formats/boulderdash/built-cave.h"

#define LW_CAVE_BACKGROUND "background"

extern const LwEdges lw_dirt_edges;

LwSprite lw_element_sprite(LwElement element, const LwCaveLook *look);
