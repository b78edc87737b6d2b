/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A JSON level's state as the player sees it, and the boxes that decide life and death. */
#pragma once

#include "engine/play/drawing.h"

#define LW_SEA_BACKGROUND "water"

extern const LwEdges lw_sea_rock_edges;

LwSprite lw_sea_fixture_sprite(int fixture);
void lw_sea_draw(const void *fixed, const void *changing, double blend, LwDrawing *drawing);
void lw_sea_draw_hit_boxes(const void *fixed, const void *changing, LwDrawing *drawing);
