/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The part of a level that an animation shows along one axis, in pixels.
 *
 * A frame in which the view moves costs as much as a whole picture. So the view does not stick to
 * the player: it rests until he nears its edge, and then moves quickly until he is in its middle.
 */
#pragma once

#include <glib.h>

typedef struct {
  int shown;    /* The length of the view. */
  int start;    /* The first pixel of the level that it shows. */
  int goal;     /* Where that is moving to. */
  gboolean set; /* It has seen the player before. */
} LwCamera;

/* Moves on by one frame. The level is @whole pixels long, and the player is at @player. */
void lw_camera_follow(LwCamera *camera, double player, int whole);
