/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/pins.h"

#include "editor/workspace/shapes.h"

gboolean lw_design_has_pins(const LwDesign *design) {
  return design->cells->len > 0 || design->notes->len > 0 || design->kept->len > 0;
}

static LwDesign *copy_shifted(const LwDesign *pins, LwPoint shift, int width, int height) {
  LwDesign *copy = lw_design_copy(pins);
  lw_design_shift(copy, shift, width, height);
  return copy;
}

LwDesign *lw_pins_pick_up(const LwDesign *design, const LwMask *mask, LwPoint origin) {
  g_autoptr(LwDesign) pins = lw_design_new();
  for (guint i = 0; i < design->cells->len; i++) {
    LwPoint cell = g_array_index(design->cells, LwPoint, i);
    lw_design_set_cell_marked(pins, cell, lw_mask_contains(mask, cell));
  }
  for (guint i = 0; i < design->notes->len; i++) {
    const LwNote *note = &g_array_index(design->notes, LwNote, i);
    if (lw_mask_contains(mask, note->cell))
      lw_design_set_note(pins, note->cell, note->text);
  }

  g_autoptr(GArray) areas = lw_mask_areas(mask);
  g_autoptr(LwDesign) outside = lw_design_copy(design);
  lw_design_set_kept(outside, areas, FALSE);
  lw_design_set_kept(pins, design->kept, TRUE);
  lw_design_set_kept(pins, outside->kept, FALSE);

  lw_design_shift(pins, (LwPoint){-origin.x, -origin.y}, LW_DESIGN_MAX_PLACE, LW_DESIGN_MAX_PLACE);
  return lw_design_has_pins(pins) ? g_steal_pointer(&pins) : NULL;
}

void lw_pins_take_away(LwDesign *design, const LwDesign *pins, LwPoint origin) {
  g_autoptr(LwDesign) placed = copy_shifted(pins, origin, LW_DESIGN_MAX_PLACE, LW_DESIGN_MAX_PLACE);
  for (guint i = 0; i < placed->cells->len; i++)
    lw_design_set_cell_marked(design, g_array_index(placed->cells, LwPoint, i), FALSE);
  for (guint i = 0; i < placed->notes->len; i++)
    lw_design_set_note(design, g_array_index(placed->notes, LwNote, i).cell, NULL);
  lw_design_set_kept(design, placed->kept, FALSE);
}

static void join_note(LwDesign *design, const LwNote *note) {
  const char *there = lw_design_get_note(design, note->cell);
  g_autofree char *joined =
      there && !g_str_equal(there, note->text) ? g_strconcat(there, "\n", note->text, NULL) : NULL;
  lw_design_set_note(design, note->cell, joined ? joined : note->text);
}

gboolean lw_pins_put_down(LwDesign *design, const LwDesign *pins, LwPoint place,
                          const LwLevel *level) {
  g_autoptr(LwDesign) placed = copy_shifted(pins, place, level->width, level->height);
  for (guint i = 0; i < placed->cells->len; i++)
    lw_design_set_cell_marked(design, g_array_index(placed->cells, LwPoint, i), TRUE);
  for (guint i = 0; i < placed->notes->len; i++)
    join_note(design, &g_array_index(placed->notes, LwNote, i));
  lw_design_set_kept(design, placed->kept, TRUE);
  return placed->cells->len == pins->cells->len && placed->notes->len == pins->notes->len;
}
