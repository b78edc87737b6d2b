/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/panels.h"

#include "editor/games/anemone/anemone-panels.h"
#include "editor/games/boulderdash/cave-panels.h"

const LwPanels *lw_panels_for(const LwGame *game) {
  static const LwPanels table[] = {
      {&lw_anemone_game, lw_brush_panel_new, lw_legend_panel_new},
      {&lw_boulderdash_game, NULL, lw_look_panel_new},
      {NULL},
  };
  const LwPanels *panels = table;
  while (panels->game && panels->game != game)
    panels++;
  return panels;
}
