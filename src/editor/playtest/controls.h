/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the player is pressing, on any device, boiled down to one input a tick. */
#pragma once

#include "engine/play/session.h"

#define LW_MAX_PRESSES 16

typedef struct {
  guint source; /* a key's code or a pad's button: what a key means can change while it is held */
  LwControl control;
} LwPress;

typedef struct {
  LwPress held[LW_MAX_PRESSES]; /* the newest last */
  int n_held;
  LwControl taps[LW_MAX_PRESSES]; /* presses that no tick has seen yet, the oldest first */
  int n_taps;
} LwControls;

/* FALSE if @source is down already, as it is when a key repeats. */
gboolean lw_controls_press(LwControls *controls, guint source, LwControl control);
void lw_controls_release(LwControls *controls, guint source);
gboolean lw_controls_hold(const LwControls *controls, LwControl control);
/* Whether any control is held, or has been pressed since the last tick. */
gboolean lw_controls_are_in_use(const LwControls *controls);

/* A press counts even if it was over before the tick. Of several controls that are held, the newest
 * that would do something counts, so that holding up and right takes the next ladder. */
LwInput lw_controls_take_input(LwControls *controls, const LwFileKind *kind,
                               const LwSession *session);

/* The game's move for @control; 0, which is no move, if it has none. */
LwInput lw_input_for_control(const LwFileKind *kind, LwControl control);
