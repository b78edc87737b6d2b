/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The timeline of a run that is being watched: a slider over its steps, with its marks above.
 *
 * Signal: "sought", with the step that the designer wants to see. */
#pragma once

#include <gtk/gtk.h>

#include "engine/analysis/story.h"

#define LW_TYPE_TIMELINE (lw_timeline_get_type())
G_DECLARE_FINAL_TYPE(LwTimeline, lw_timeline, LW, TIMELINE, GtkBox)

void lw_timeline_set_route(LwTimeline *self, LwRoute route);
/* Moves the slider, without emitting "sought". */
void lw_timeline_show_step(LwTimeline *self, guint step);
/* Seeks if @key is one of the timeline's, and returns whether it is. */
gboolean lw_timeline_press(LwTimeline *self, guint key);
