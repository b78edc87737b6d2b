/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The cells of shapes. Each function appends LwPoints to @cells. */
#pragma once

#include "engine/geometry.h"

GArray *lw_cells_new(void);
/* From @from to @to in that order, both included. */
void lw_shape_line(GArray *cells, LwPoint from, LwPoint to);
