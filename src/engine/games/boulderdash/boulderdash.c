/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/boulderdash.h"

#include <glib/gi18n.h>

#include "engine/games/boulderdash/convert/convert.h"
#include "engine/games/boulderdash/mend.h"
#include "engine/games/boulderdash/movements.h"
#include "engine/games/boulderdash/replays.h"
#include "engine/games/boulderdash/rules/mechanics.h"
#include "engine/games/boulderdash/rules/sprites.h"
#include "engine/games/boulderdash/solver/mechanic-list.h"
#include "engine/games/boulderdash/solver/solve.h"
#include "engine/play/editing.h"
#include "engine/play/picture-roles.h"
#include "engine/search/solver.h"
#include "formats/boulderdash/bdcff.h"
#include "formats/boulderdash/maps.h"

static const LwProperty bdcff_switches[] = {
    {LW_DIFFICULTY_RULE, LW_PROPERTY_INTEGER, "1", N_("Difficulty"),
     .help = N_("Which of the cave’s five difficulties is played"), .min = 1,
     .max = LW_BDCFF_DIFFICULTIES},
    {NULL},
};

/* A BDCFF cave may be filled by the main generator, and then no refutation holds for other seeds.
 */
static gboolean is_built_by_chance(const LwLevel *level) {
  g_autoptr(LwCave) cave = lw_cave_build(level, 1, NULL);
  return !cave || lw_cave_varies_with_seed(cave);
}

static void solve(const LwSearchRequest *request, LwSolution *solution) {
  const LwCaveWorld *world = request->world;
  gboolean may_refute = !is_built_by_chance(request->level);
  if (!may_refute || !lw_cave_refute(&world->cave, solution))
    lw_cave_solve(request, may_refute, solution);
}

static gboolean has_chance(const LwLevel *level) {
  g_autoptr(LwCave) cave = lw_cave_build(level, 1, NULL);
  return cave && (lw_cave_varies_with_seed(cave) || lw_cave_plays_by_chance(cave));
}

static void survive(const LwLevel *level, gconstpointer world, LwSeededWin win, LwBudget *budget,
                    LwSolution *solution) {
  g_autofree LwCaveWorld *won =
      is_built_by_chance(level)
          ? NULL
          : lw_cave_world_for_level(level, &(LwSetup){.seed = win.seed}, NULL);
  lw_cave_repair(world, (LwCaveKnownWin){won, win.inputs}, budget, solution);
}

#define EDITING_OF_BOTH_FORMATS                                                              \
  .background = LW_CAVE_BACKGROUND,                                                          \
  .layers = {{N_("Terrain"), 0}, {N_("What Falls"), 0}, {N_("Entities"), 0}}, .n_layers = 3, \
  .ground = '.', .objects = lw_cave_objects, .transform = lw_cave_transform

static const LwEditing maps_editing = {EDITING_OF_BOTH_FORMATS};
static const LwEditing bdcff_editing = {EDITING_OF_BOTH_FORMATS,
                                        .list_map_losses = lw_bdcff_list_map_losses};

#define RULES_OF_BOTH_FORMATS                                                                   \
  .moves = lw_cave_moves, .read_move = lw_cave_read_move,                                       \
  .keys_help = N_("{move} move and dig; with Ctrl they grab without moving"),                   \
  .tick_seconds = 0.15, .ticks_vary = TRUE, .seeds_each_play = TRUE, .plays_in_sequence = TRUE, \
  .settle_ticks = 27, .least_play_tile = 28, .cell_centre = 0.5,                                \
  .world_new = lw_cave_world_for_level, .world_free = g_free, .mechanics = &lw_cave_mechanics

static const LwRules maps_rules = {RULES_OF_BOTH_FORMATS};
static const LwRules bdcff_rules = {RULES_OF_BOTH_FORMATS, .switches = bdcff_switches,
                                    .record = lw_cave_record};

static const LwSolver solver = {
    .solve = solve,
    .has_chance = has_chance,
    .survive = survive,
    .chance_title = N_("With different seeds"),
    .mechanics = lw_cave_mechanic_list,
    .mechanics_present = lw_cave_mechanics_present,
    .mechanics_used = lw_cave_mechanics_used,
    .thing_part = lw_cave_thing_part,
    .mending = &lw_cave_mending,
};

static const LwExchange maps_exchange = {
    .title = N_("Boulderdash Maps"),
    .summary = N_("For Jeff Bevis’s Boulderdash"),
    .converters = (const LwConverter[]){{&lw_bdcff_format, lw_convert_maps_to_bdcff}, {NULL}},
};

const LwFileKind lw_maps_file_kind = {
    .game = &lw_boulderdash_game,
    .format = &lw_maps_format,
    .check = lw_cave_check,
    .summarise = lw_cave_summarise,
    .editing = &maps_editing,
    .rules = &maps_rules,
    .solver = &solver,
    .exchange = &maps_exchange,
};

static const LwExchange bdcff_exchange = {
    .title = N_("BDCFF Caves"),
    .summary = N_("For GDash and other Boulder Dash games"),
    .converters = (const LwConverter[]){{&lw_maps_format, lw_convert_bdcff_to_maps}, {NULL}},
};

const LwFileKind lw_bdcff_file_kind = {
    .game = &lw_boulderdash_game,
    .format = &lw_bdcff_format,
    .new_title = N_("New BDCFF Cave Set"),
    .check = lw_cave_check,
    .summarise = lw_cave_summarise,
    .recordings = lw_cave_recordings,
    .editing = &bdcff_editing,
    .rules = &bdcff_rules,
    .solver = &solver,
    .exchange = &bdcff_exchange,
};

static const LwRoles picture_roles = {
    .groups = {{N_("Terrain"), "background dirt* brick steel *-wall* limbo blackness"},
               {N_("Objects")},
               {N_("Player"), "miner-* birth-*"},
               {N_("Enemies"), "*fly-* amoeba-*"}},
    .background = "background",
    .floors = "background dirt brick steel limbo blackness",
    .distinct = "background dirt brick steel rock diamond-0 tnt exit exit-open-1 miner-stand "
                "*fly-1 amoeba-1 slime-1",
    .inked = "dirt diamond-* butterfly-* sparkle-*",
    .loops = "magic-wall-1 slime-1 amoeba-1 exit-open-1 *fly-1 miner-*-1",
    .figures = "miner-*",
    .variants = "diamond-*",
};

const LwGame lw_boulderdash_game = {
    .title = N_("Boulderdash"),
    .summary = N_("Dig for diamonds among falling rocks; many caves to a file"),
    .artwork = "cavern",
    .picture_roles = &picture_roles,
    .kinds = (const LwFileKind *const[]){&lw_maps_file_kind, &lw_bdcff_file_kind, NULL},
};
