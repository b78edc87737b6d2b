/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A picture of a sample's map, fitted to the widget until it is zoomed.
 *
 * Signal: "changed", when the zoom or the square that is pointed at has. */
#pragma once

#include <adwaita.h>

#include "editor/studio/studio.h"

#define LW_TYPE_MAP_VIEW (lw_map_view_get_type())
G_DECLARE_FINAL_TYPE(LwMapView, lw_map_view, LW, MAP_VIEW, GtkWidget)

LwMapView *lw_map_view_new(LwStudio *studio, LwSample *sample);
/* Lets the pointer and the keys pan it, zoom it and point at its squares. */
void lw_map_view_take_input(LwMapView *self);

void lw_map_view_zoom_by(LwMapView *self, int steps);
void lw_map_view_fit(LwMapView *self);
/* FALSE if no square of the map is pointed at. */
gboolean lw_map_view_get_square(LwMapView *self, LwPoint *square);
