/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The start and the exits of a generated map, which would not be found on a small picture of it. */
#pragma once

#include "engine/generate/map.h"
#include "engine/play/drawing.h"

#define LW_START_RGB 0xffffff
#define LW_EXIT_RGB 0xffd83d

/* Draws a ring round each, unless the squares are large on a screen of that @scale. */
void lw_draw_landmarks(const LwMap *map, int scale, LwDrawing *drawing);
