/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What stands beside a game that is played in turns: health, counters, abilities and the log.
 *
 * Signal: "key-chosen" (gunichar), when an ability is clicked. */
#pragma once

#include <gtk/gtk.h>

#include "engine/play/session.h"

#define LW_TYPE_TURN_PANE (lw_turn_pane_get_type())
G_DECLARE_FINAL_TYPE(LwTurnPane, lw_turn_pane, LW, TURN_PANE, GtkBox)

/* Always with the same @session. */
void lw_turn_pane_show(LwTurnPane *self, const LwSession *session);
