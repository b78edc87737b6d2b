/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The world map's arrows. The kinds differ in their dashes and their heads as well as in colour. */
#pragma once

#include <gtk/gtk.h>

#include "engine/games/hworld/diagram.h"

/* A Bézier curve. */
typedef struct {
  graphene_point_t points[4];
} LwArrow;

LwArrow lw_arrow_straight(graphene_point_t from, graphene_point_t to);
/* Through the gaps between rows of boxes. */
LwArrow lw_arrow_between(graphene_rect_t from, graphene_rect_t to);
/* In the colours of @widget's theme. However small @scale is, its line is a pixel wide. */
void lw_snapshot_arrow(GtkSnapshot *snapshot, GtkWidget *widget, LwArrow arrow, LwHwWayKind kind,
                       float scale);

/* What the arrows and the marks mean. */
GtkWidget *lw_world_legend_new(void);
