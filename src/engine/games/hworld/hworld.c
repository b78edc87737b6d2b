/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/hworld/play.h"

#include "engine/generate/generator.h"
#include "engine/play/picture-roles.h"

static gpointer world_new(const LwLevel *level, const LwSetup *setup, GError **error) {
  g_autoptr(LwMap) first = lw_hw_generate(level, setup->seed, error);
  return first ? lw_hw_play_new(level, first, setup) : NULL;
}

static const char *find_layout(const LwLevel *level) {
  const LwHwFile *layout = level->links ? lw_hw_node_layout(lw_hw_node(level->links, 0)) : NULL;
  return layout ? layout->path : NULL;
}

static const LwWorldBuilding world_building = {
    .layout_format = &lw_layout_format,
    .layout_title = N_("H-World Layout"),
    .layout_summary = N_("The map on show, to paint by hand"),
    .write_layout = lw_hw_write_layout,
    .use_layout = lw_hw_use_layout,
    .find_layout = find_layout,
    .add_linked_level = lw_hw_add_linked_level,
};

static const LwGenerator generator = {
    .generate = lw_hw_generate,
    .draw_map = lw_hw_draw_map,
    .describe_square = lw_hw_describe_square,
    .square_tile = lw_hw_square_tile,
    .placed_tile = lw_hw_placed_tile,
    .world = &world_building,
};

static const LwRules rules = {
    .world_new = world_new,
    LW_HW_PLAY_HOOKS,
};

const LwFileKind lw_props_file_kind = {
    .game = &lw_hworld_game,
    .format = &lw_props_format,
    .new_title = N_("New H-World Template"),
    .link = lw_hw_link,
    .check = lw_hw_check,
    .summarise = lw_hw_summarise,
    .generator = &generator,
    .rules = &rules,
    .bundling = &lw_hw_template_bundling,
    .references = &lw_hw_template_references,
};

const LwFileKind lw_sects_file_kind = {
    .game = &lw_hworld_game,
    .format = &lw_sects_format,
    .no_level_message =
        N_("This file defines monsters and items, and has no level to generate or play; open a "
           "template (.props) that uses them"),
    .check = lw_hw_check_sections,
    .bundling = &lw_hw_part_bundling,
};

static const LwRoles picture_roles = {
    .groups = {{N_("Terrain"), "*-? *-edge *-corner background boards canopy corridor shore "
                               "road-* unseen-* wall-*"},
               {N_("Objects")},
               {N_("Player"), "player"},
               {N_("Monsters"), "bat dragon ghost goblin knight rat skeleton slime snake "
                                "sorcerer spider toadstool troll wolf"}},
    .background = "background",
    .floors = "background boards canopy corridor road-* unseen-* cave-? earth-? meadow-? "
              "rough-? swamp-? water-?",
    .distinct = "player goblin knight door stairs-* water-0 meadow-0 wall-stone",
    .variants = "*",
};

const LwGame lw_hworld_game = {
    .title = "H-World",
    .summary = N_("Write level templates, and walk the world that they link into"),
    .artwork = "hworld",
    .picture_roles = &picture_roles,
    .kinds = (const LwFileKind *const[]){&lw_props_file_kind, &lw_sects_file_kind,
                                         &lw_layout_file_kind, NULL},
};
