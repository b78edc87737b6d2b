/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tables of a layout. It is played as the `file` level of a template made for it. */
#include "engine/games/hworld/layout-game.h"

#include "engine/games/hworld/play.h"
#include "engine/games/hworld/tiles.h"
#include "engine/generate/generator.h"
#include "engine/play/editing.h"
#include "engine/search/solver.h"
#include "formats/model/source.h"

#define CHAINS_RULE "chains"

static const LwProperty switches[] = {
    {CHAINS_RULE, LW_PROPERTY_BOOLEAN, "true", N_("Monsters and Items"),
     .help = N_("Place the monsters and items, each by its chance")},
    {0},
};

static LwSource *make_template(const LwLevel *layout, GError **error) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text,
                  "type = file\nfile = layout.lvl\ntitle = Layout\nunseen = %d\nfloor = %d\n"
                  "random_chance = 0\nwidth = %d\nheight = %d\n",
                  LW_HW_TILE_DARKNESS, LW_HW_TILE_FLAGSTONES, layout->width, layout->height);
  return lw_source_new(&lw_props_format, text->str, -1, error);
}

static void place_exits(const LwLevel *layout, LwMap *map) {
  for (int y = 0; y < layout->height; y++)
    for (int x = 0; x < layout->width; x++) {
      LwSymbol symbol = lw_grid_get(&layout->grids[0], x, y);
      if (lw_layout_is_exit(symbol))
        lw_map_place(map, LW_PLACED_EXIT, (LwPoint){x, y}, NULL, symbol - '0');
    }
}

static LwMap *generate(const LwLevel *layout, guint32 seed, GError **error) {
  g_autoptr(LwSource) template = make_template(layout, error);
  if (!template)
    return NULL;

  g_autoptr(LwHwWorld) module = lw_hw_world_of(layout);
  g_autoptr(GArray) targets = g_array_new(FALSE, FALSE, sizeof(guint));
  g_autoptr(GPtrArray) images = g_ptr_array_new();
  g_autoptr(GPtrArray) nodes = g_ptr_array_new();
  LwHwNode node = {.template.level = template->levels->pdata[0],
                   .layout.level = (LwLevel *)layout,
                   .targets = targets,
                   .images = images};
  g_ptr_array_add(nodes, &node);

  LwMap *map =
      lw_hw_generate_node(&(LwHwWorld){.nodes = nodes, .beings = module->beings}, 0, seed, error);
  if (map)
    place_exits(layout, map);
  return map;
}

static gpointer world_new(const LwLevel *layout, const LwSetup *setup, GError **error) {
  g_autoptr(LwMap) map = generate(layout, setup->seed, error);
  if (map && lw_value_number(lw_value_get(setup->rules, CHAINS_RULE), TRUE) == FALSE) {
    g_array_set_size(map->placed[LW_PLACED_MONSTER], 0);
    g_array_set_size(map->placed[LW_PLACED_ITEM], 0);
  }
  return map ? lw_hw_play_new(layout, map, setup) : NULL;
}

static char *summarise(const LwLevel *layout) {
  return g_strdup_printf("%d × %d", layout->width, layout->height);
}

static const LwEditing editing = {
    .background = "flagstones-0",
    .layers = {{N_("Map"), 0}},
    .n_layers = 1,
    .variants = (const LwVariant[]){{N_("All"), N_("Everything on the map"), 0}},
    .n_variants = 1,
    .objects = lw_layout_objects,
    .symbol_for = lw_layout_symbol_for,
    .define = lw_layout_define,
};

static const LwGenerator generator = {
    .generate = generate,
    .draw_map = lw_hw_draw_map,
    .describe_square = lw_hw_describe_square,
    .square_tile = lw_hw_square_tile,
    .placed_tile = lw_hw_placed_tile,
};

static const LwRules rules = {
    .switches = switches,
    .plain_rule = CHAINS_RULE,
    .world_new = world_new,
    LW_HW_PLAY_HOOKS,
};

static const LwSolver solver = {
    .plain_title = N_("without monsters and items"),
    .solve = lw_layout_solve,
};

const LwFileKind lw_layout_file_kind = {
    .game = &lw_hworld_game,
    .new_title = N_("New H-World Layout"),
    .format = &lw_layout_format,
    .link = lw_hw_link,
    .check = lw_layout_check,
    .summarise = summarise,
    .editing = &editing,
    .generator = &generator,
    .rules = &rules,
    .solver = &solver,
    .bundling = &lw_hw_part_bundling,
};
