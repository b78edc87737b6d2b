/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cells of shapes. Each function appends LwPoints to @cells. */
#pragma once

#include <glib.h>

#include "engine/play/geometry.h"

GArray *lw_cells_new(void);
void lw_cells_add(GArray *cells, int x, int y);

/* The block with these two corners in it. */
LwRect lw_rect_between(LwPoint a, LwPoint b);

/* From @from to @to in that order, both included. */
void lw_shape_line(GArray *cells, LwPoint from, LwPoint to);
/* Of these two, only the part inside @clip. */
void lw_shape_rectangle(GArray *cells, LwRect box, gboolean filled, LwRect clip);
void lw_shape_ellipse(GArray *cells, LwRect box, gboolean filled, LwRect clip);

typedef gboolean (*LwCellTest)(LwPoint cell, gconstpointer data);
/* The cells of @clip that pass @test: with @joined only those that touch @start side by side. */
void lw_shape_matching(GArray *cells, LwPoint start, gboolean joined, LwRect clip, LwCellTest test,
                       gconstpointer data);
