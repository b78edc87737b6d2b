/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/pyrunner.h"

#include <glib/gi18n.h>

#include "engine/games/converters/lev-json.h"
#include "engine/games/pyrunner/convert/target.h"
#include "engine/games/pyrunner/help/help.h"
#include "engine/games/pyrunner/mend/mend.h"
#include "engine/games/pyrunner/solver/mechanic-list.h"
#include "engine/games/pyrunner/solver/solve.h"
#include "engine/games/pyrunner/survive/survive.h"
#include "engine/games/pyrunner/world/world.h"
#include "engine/play/campaign.h"
#include "engine/play/editing.h"
#include "engine/play/picture-roles.h"
#include "engine/search/solver.h"
#include "formats/anemone/anemone.h"
#include "formats/pyrunner/gam.h"

static const LwVariant variants[] = {
    [LW_LEV_REAL] = {N_("Real"), N_("Objects that are there from the start"), 0},
    [LW_LEV_FALSE] = {N_("False"), N_("Objects that look real, but that the player passes through"),
                      '?'},
    [LW_LEV_AFTER_1] = {N_("After 1"),
                        N_("Objects that appear once the first round of gold is collected"), '1'},
    [LW_LEV_AFTER_2] = {N_("After 2"),
                        N_("Objects that appear once the second round of gold is collected"), '2'},
};

static const LwMove moves[] = {
    [LW_PY_WAIT] = {".", LW_CONTROL_NONE, FALSE},
    [LW_PY_GO_LEFT] = {"l", LW_CONTROL_LEFT, FALSE},
    [LW_PY_GO_RIGHT] = {"r", LW_CONTROL_RIGHT, FALSE},
    [LW_PY_GO_UP] = {"u", LW_CONTROL_UP, FALSE},
    [LW_PY_GO_DOWN] = {"d", LW_CONTROL_DOWN, FALSE},
    [LW_PY_DIG_LEFT] = {"z", LW_CONTROL_ACT_LEFT, FALSE},
    [LW_PY_DIG_RIGHT] = {"x", LW_CONTROL_ACT_RIGHT, FALSE},
    [LW_PY_HINT] = {"hint", LW_CONTROL_HINT, TRUE},
    {NULL},
};

static int count_stages(const LwLevel *level) {
  return lw_py_option(level, "numstages");
}

static gboolean wraps(const LwLevel *level, gboolean vertically) {
  return lw_py_option(level, vertically ? "vertwrap" : "horizwrap");
}

static gpointer world_new(const LwLevel *level, const LwSetup *setup, GError **error) {
  return lw_py_world_new(level, setup, error);
}

static const LwEditing editing = {
    .background = LW_PY_BACKGROUND,
    .layers = {{N_("Terrain"), 0}, {N_("Hazards"), 0}, {N_("Entities"), 0}},
    .n_layers = 3,
    .variants = variants,
    .n_variants = G_N_ELEMENTS(variants),
    .objects = lw_py_objects,
    .transform = lw_py_transform,
    .draw_overlay = lw_py_draw_frame,
    .wraps = wraps,
    .count_stages = count_stages,
    .max_stages = LW_PY_MAX_STAGES,
};

static const LwRules rules = {
    .moves = moves,
    .switches = lw_py_switches,
    .plain_rule = "enemies",
    .keys_help = N_("{move} move · {dig-left} and {dig-right} dig · {hint} hint"),
    .tick_seconds = 1.0 / LW_PY_TICKS_A_SECOND,
    .cell_centre = 0.5,
    .world_new = world_new,
    .world_free = g_free,
    .mechanics = &lw_py_mechanics,
};

static const LwSolver solver = {
    .plain_title = N_("without enemies"),
    .chance_title = N_("With the enemies on"),
    .has_chance = lw_py_has_enemies,
    .survive = lw_py_survive,
    .solve = lw_py_solve,
    .mechanics = lw_py_mechanic_list,
    .mechanics_present = lw_py_mechanics_present,
    .mechanics_used = lw_py_mechanics_used,
    .thing_part = lw_py_thing_part,
    .find_shortest = lw_py_find_shortest,
    .surveys_one_ways = TRUE,
    .survey = lw_py_survey,
    .mending = &lw_py_mending,
};

/* Shorter adventures are well served by the lives that a player starts with. */
#define FEWEST_LEVELS_FOR_LIVES 4
#define LEVELS_AN_EXTRA_LIFE 5

static char *describe_shortage(LwCampaignTotals totals) {
  int wanted = (totals.levels + LEVELS_AN_EXTRA_LIFE - 1) / LEVELS_AN_EXTRA_LIFE;
  if (totals.levels < FEWEST_LEVELS_FOR_LIVES || totals.extra_lives >= wanted)
    return NULL;

  long long lacking = (long long)wanted * LW_PY_POINTS_A_LIFE - totals.points;
  return g_strdup_printf(
      ngettext("All the gold of these %d levels earns %d extra life; %lld more points would give "
               "one for every %d levels",
               "All the gold of these %d levels earns %d extra lives; %lld more points would give "
               "one for every %d levels",
               totals.extra_lives),
      totals.levels, totals.extra_lives, lacking, LEVELS_AN_EXTRA_LIFE);
}

static const LwCampaign campaign = {
    .listing = &lw_gam_format,
    .count_points = lw_py_count_points,
    .points_help = N_("For taking all the gold and finishing every level"),
    .points_a_life = LW_PY_POINTS_A_LIFE,
    .describe_shortage = describe_shortage,
    .default_file = "pyrunner.gam",
    .scores_extension = ".sco",
};

static const LwExchange exchange = {
    .title = N_("PyRunner Level"),
    .summary = N_("Its walls, start, goal and spikes"),
    .converters = (const LwConverter[]){{&lw_anemone_format, lw_convert_lev_to_json}, {NULL}},
    .foreign_games = lw_py_foreign_games,
    .find_target = lw_py_find_foreign_game,
};

const LwFileKind lw_lev_file_kind = {
    .game = &lw_pyrunner_game,
    .format = &lw_lev_format,
    .check = lw_py_check,
    .summarise = lw_py_summarise,
    .editing = &editing,
    .rules = &rules,
    .solver = &solver,
    .help = &lw_py_help_solver,
    .exchange = &exchange,
};

static const LwRoles picture_roles = {
    .groups = {{N_("Terrain"), "background brick* stone ladder bar pole gate-* switch*"},
               {N_("Objects")},
               {N_("Runner"), "runner-*"},
               {N_("Enemy"), "enemy-*"}},
    .background = "background",
    .floors = "background brick stone",
    .distinct = "background brick stone ladder bar pole gate-* switch* spikes gold exit* "
                "*-stand *-run-1",
    .loops = "*-run-1 *-climb-1 *-hang-1",
    .figures = "runner-* enemy-*",
};

const LwGame lw_pyrunner_game = {
    .title = N_("PyRunner"),
    .summary = N_("Collect the gold, dig through the floor and escape"),
    .artwork = "mines",
    .picture_roles = &picture_roles,
    .campaign = &campaign,
    .kinds = (const LwFileKind *const[]){&lw_lev_file_kind, NULL},
};
