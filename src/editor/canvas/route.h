/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The route of any run, drawn over a level: which way it goes, the order of the gold, and where it
 * digs, waits and throws switches. */
#pragma once

#include "editor/canvas/sheet.h"

/* @colour is the red, green and blue of its line, which should be light. */
void lw_draw_route(const LwSheet *sheet, LwRoute route, const double colour[3]);
