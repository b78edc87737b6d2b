/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/panels.h"

#include "editor/games/anemone/anemone-panels.h"
#include "editor/games/boulderdash/bdcff-panels.h"
#include "editor/games/boulderdash/cave-panels.h"
#include "editor/games/dungen/spec-form.h"
#include "editor/games/dungen/suggestions.h"
#include "editor/games/dungen/trial-views.h"
#include "editor/games/hworld/forms.h"
#include "editor/games/hworld/layout-panel.h"
#include "editor/games/hworld/suggestions.h"
#include "editor/games/hworld/world-view.h"
#include "engine/games/dungen/dungen.h"
#include "engine/games/hworld/hworld.h"

const LwPanels *lw_panels_for(const LwFileKind *kind) {
  static const LwPanels table[] = {
      {&lw_anemone_file_kind, lw_brush_panel_new, .under_inspector = lw_legend_panel_new},
      {&lw_maps_file_kind, .under_inspector = lw_look_panel_new},
      {&lw_bdcff_file_kind, .under_inspector = lw_replay_list_new,
       .add_option = lw_bdcff_add_option},
      {&lw_dungen_file_kind, .form = lw_dg_form_new, .complete = lw_dg_complete,
       .views = lw_dg_views},
      {&lw_props_file_kind, .form = lw_hw_form_new, .complete = lw_hw_complete,
       .views = lw_hw_views},
      {&lw_sects_file_kind, .form = lw_hw_beings_form_new,
       .instead_of_preview = lw_hw_being_list_new},
      {&lw_layout_file_kind, .under_inspector = lw_layout_panel_new},
      {NULL},
  };
  const LwPanels *panels = table;
  while (panels->kind && panels->kind != kind)
    panels++;
  return panels;
}
