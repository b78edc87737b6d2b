/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Pins are the parts of a design that belong to cells: marks, notes and areas to keep. They are
 * held in an LwDesign of their own while they travel with a piece, from the piece's top left. */
#pragma once

#include "editor/workspace/mask.h"
#include "engine/project/design.h"

gboolean lw_design_has_pins(const LwDesign *design);

/* The pins that @design has in @mask, from @origin. Returns NULL if there are none. */
LwDesign *lw_pins_pick_up(const LwDesign *design, const LwMask *mask, LwPoint origin);
/* Removes from @design the @pins that were picked up from @origin. */
void lw_pins_take_away(LwDesign *design, const LwDesign *pins, LwPoint origin);
/* Adds @pins to @design at @place, as far as they lie within @level. A note that lands on another
 * is joined to it. Returns whether every note and mark had room. */
gboolean lw_pins_put_down(LwDesign *design, const LwDesign *pins, LwPoint place,
                          const LwLevel *level);
