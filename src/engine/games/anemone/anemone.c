/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/anemone/anemone.h"

#include <glib/gi18n.h>

#include "engine/games/anemone/mechanic-list.h"
#include "engine/games/anemone/mend.h"
#include "engine/games/anemone/rules/mechanics.h"
#include "engine/games/anemone/rules/picture.h"
#include "engine/games/anemone/search.h"
#include "engine/games/converters/lev-json.h"
#include "engine/play/editing.h"
#include "engine/play/picture-roles.h"
#include "engine/search/solver.h"
#include "formats/pyrunner/lev.h"

static const LwMove moves[] = {
    [LW_SEA_RELEASE] = {".", LW_CONTROL_NONE, FALSE},
    [LW_SEA_HOLD] = {"d", LW_CONTROL_BUTTON, FALSE},
    {NULL},
};

static const LwPreview previews[] = {{N_("floating"), "d .180"}, {N_("sinking"), "d181"}, {NULL}};

static char *summarise(const LwLevel *level) {
  return g_strdup_printf("%d × %d", level->width, level->height);
}

static gpointer world_new(const LwLevel *level, const LwSetup *setup, GError **error) {
  return lw_sea_world_new(level, setup, error);
}

static gboolean has_chance(const LwLevel *level) {
  return TRUE;
}

/* Fixed inputs rarely survive the ambient flow, so each seed gets a search of its own. */
static void survive(const LwLevel *level, gconstpointer world, LwSeededWin calm_win,
                    LwBudget *budget, LwSolution *solution) {
  lw_sea_solve(&(LwSearchRequest){level, world, .budget = budget}, solution);
}

static const LwEditing editing = {
    .background = LW_SEA_BACKGROUND,
    .layers = {{N_("Terrain"), LW_SEA_LAYOUT},
               {N_("Currents"), LW_SEA_CURRENTS},
               {N_("Hazards"), LW_SEA_HAZARDS},
               {N_("Entities"), LW_SEA_ENTITIES}},
    .n_layers = LW_SEA_N_GRIDS,
    .objects = lw_sea_objects,
    .symbol_for = lw_sea_symbol_for,
    .define = lw_sea_define,
    .transform = lw_sea_transform,
    .draw_overlay = lw_sea_draw_routes,
};

static const LwRules rules = {
    .moves = moves,
    .switches = lw_sea_switches,
    .plain_rule = "calm",
    .previews = previews,
    .keys_help = N_("Hold {button} to sink, let go to float"),
    .tick_seconds = LW_SEA_DT,
    .world_new = world_new,
    .world_free = g_free,
    .mechanics = &lw_sea_mechanics,
};

static const LwSolver solver = {
    .solve = lw_sea_solve,
    .mechanics = lw_sea_mechanic_list,
    .mechanics_present = lw_sea_mechanics_present,
    .mechanics_used = lw_sea_mechanics_used,
    .thing_part = lw_sea_thing_part,
    .has_chance = has_chance,
    .survive = survive,
    .plain_title = N_("in calm water"),
    .chance_title = N_("With the water drifting"),
    .survey = lw_sea_survey,
    .surveys_one_ways = TRUE,
    .one_ways_help = N_("Estimates where a current is too strong to swim back against, with no way "
                        "round it. Other places may have no way back either."),
    .mending = &lw_sea_mending,
};

static const LwExchange exchange = {
    .title = N_("Anemone JSON"),
    .summary = N_("A level or a pack for The Anemone Of My Anemone"),
    .converters = (const LwConverter[]){{&lw_lev_format, lw_convert_json_to_lev}, {NULL}},
};

const LwFileKind lw_anemone_file_kind = {
    .game = &lw_anemone_game,
    .format = &lw_anemone_format,
    .check = lw_sea_check,
    .summarise = summarise,
    .editing = &editing,
    .rules = &rules,
    .solver = &solver,
    .exchange = &exchange,
};

static const LwRoles picture_roles = {
    .groups = {{N_("Terrain"), "water rock*"},
               {N_("Objects"), "goal spike grass-*"},
               {N_("Player")},
               {N_("Fish"), "fish-*"}},
    .background = "water",
    .floors = "water rock",
    .distinct = "water rock goal spike grass-1 fish-*-1",
    .loops = "fish-*-1",
    .variants = "grass-*",
};

const LwGame lw_anemone_game = {
    .title = N_("Anemone"),
    .summary = N_("Sink, float and ride the currents to the goal; saved as JSON"),
    .artwork = "reef",
    .picture_roles = &picture_roles,
    .kinds = (const LwFileKind *const[]){&lw_anemone_file_kind, NULL},
};
