/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/hworld/play.h"
#include "formats/text/error.h"

static gpointer world_new(const LwLevel *level, const LwSetup *setup, GError **error) {
  g_autoptr(LwMap) first = lw_hw_generate(level, setup->seed, error);
  return first ? lw_hw_play_new(level, first, setup) : NULL;
}

const LwGame lw_hworld_game = {
    .title = "H-World",
    .summary = N_("Write level templates, and walk the world that they link into"),
    .format = &lw_props_format,
    .sibling = &lw_sections_game,
    .artwork = "hworld",
    .link = lw_hw_link,
    .check = lw_hw_check,
    .summarise = lw_hw_summarise,
    .generate = lw_hw_generate,
    .draw_map = lw_hw_draw_map,
    .describe_square = lw_hw_describe_square,
    .world_new = world_new,
    LW_HW_PLAY_HOOKS,
};

static LwMap *refuse_to_generate(const LwLevel *level, guint32 seed, GError **error) {
  lw_fail(error, LW_ERROR_INVALID,
          _("This file defines monsters and items, and has no level to generate or play; open a "
            "template (.props) that uses them"));
  return NULL;
}

static gpointer refuse_to_play(const LwLevel *level, const LwSetup *setup, GError **error) {
  return refuse_to_generate(level, setup->seed, error);
}

const LwGame lw_sections_game = {
    .title = "H-World",
    .summary = N_("Define the monsters and items of a world"),
    .format = &lw_sects_format,
    .sibling = &lw_layout_game,
    .artwork = "hworld",
    .check = lw_hw_check_sections,
    .generate = refuse_to_generate,
    .moves = lw_hw_moves,
    .rules = (const LwProperty[]){{0}},
    .world_new = refuse_to_play,
};
