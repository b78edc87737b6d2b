/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A moment of play in a cave, as far as it can be seen. */
#pragma once

#include "engine/play/drawing.h"
#include "formats/boulderdash/built-cave.h"

typedef struct {
  const LwCave *cave;    /* as it started */
  const uint8_t *cells;  /* LwElement */
  const uint8_t *before; /* the same before the last tick */
  const uint8_t *came;   /* for each cell: 0, or 1 + the direction in which its thing last moved */
  double seconds;        /* since the first tick, for what is animated */
  double gate_seconds;   /* since the gate opened; below 0 while it is shut */
  bool magic_wall_active;
  int heading; /* of the player's last input: a direction, or -1 */
  bool pushing;
} LwCaveScene;

void lw_cave_draw_scene(const LwCaveScene *scene, double blend, LwDrawing *drawing);
