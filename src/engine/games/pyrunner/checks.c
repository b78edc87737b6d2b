/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether a PyRunner level is well formed. */
#include <glib/gi18n.h>

#include "engine/games/pyrunner/convert/target.h"
#include "engine/games/pyrunner/pyrunner.h"
#include "engine/games/pyrunner/solver/solve.h"
#include "engine/games/pyrunner/tips.h"
#include "engine/games/pyrunner/world/world.h"

typedef struct {
  const LwLevel *level;
  GPtrArray *problems;
  LwSpan map_start;
  int stages;
  int counts[LW_PY_MAX_STAGES + 1][LW_LEV_N_KINDS]; /* by the stage that brings them; none false */
  LwLevThing things[LW_PY_CELLS];
} Check;

#define ANY_KIND LW_LEV_EMPTY

static void add_cells(const Check *check, LwProblem *problem, LwLevKind kind, int stage) {
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = check->things[cell];
    if ((kind == ANY_KIND || thing.kind == kind) && thing.variant != LW_LEV_FALSE &&
        lw_lev_appears_after(thing) == stage)
      lw_problem_add_cell(problem, check->level, 0, lw_py_point(cell));
  }
}

/* Where an option is written, or the top of the map if it is not. */
static LwSpan option_place(const Check *check, const char *key) {
  LwSpan span = lw_value_get(check->level->properties, key)->span;
  return span.line ? span : check->map_start;
}

/* Offers to put @kind on the first empty cell with ground under it, from the top or the bottom. */
static void offer_to_add(const Check *check, LwProblem *problem, LwLevKind kind,
                         gboolean from_top) {
  for (int i = 0; i < LW_PY_CELLS; i++) {
    LwPoint place = lw_py_point(i);
    place.y = from_top ? place.y : LW_LEV_HEIGHT - 1 - place.y;
    int cell = place.y * LW_LEV_WIDTH + place.x;
    const LwLevThing *below =
        place.y + 1 < LW_LEV_HEIGHT ? &check->things[cell + LW_LEV_WIDTH] : NULL;
    if (check->things[cell].kind == LW_LEV_EMPTY &&
        (!below || (below->variant == LW_LEV_REAL && lw_py_is_solid(below->kind)))) {
      lw_command_set_cell(lw_problem_offer_fix(problem, _("Add One")), 0, place.x, place.y,
                          lw_lev_symbol(kind, LW_LEV_REAL));
      return;
    }
  }
}

static void offer_stages(LwProblem *problem, int stages) {
  g_autofree char *name = g_strdup_printf(_("Set Stages to %d"), stages);
  lw_command_set_number(lw_problem_offer_fix(problem, name), "numstages", stages);
}

static void check_start(const Check *check) {
  int count = check->counts[0][LW_LEV_PLAYER];
  if (count == 0) {
    LwProblem *problem = lw_problems_add(check->problems, LW_SEVERITY_ERROR, "player-start",
                                         check->map_start, _("The level has no player start"));
    offer_to_add(check, problem, LW_LEV_PLAYER, FALSE);
  } else if (count > 1) {
    LwProblem *problem =
        lw_problems_add(check->problems, LW_SEVERITY_ERROR, "player-start", check->map_start,
                        _("There are %d player starts, and a level must have exactly one"), count);
    int first = -1;
    for (int cell = 0; cell < LW_PY_CELLS; cell++) {
      if (check->things[cell].kind == LW_LEV_PLAYER && first >= 0)
        lw_problem_add_cell(problem, check->level, 0, lw_py_point(cell));
      else if (check->things[cell].kind == LW_LEV_PLAYER)
        first = cell;
    }
    lw_problem_add_cell(problem, check->level, 0, lw_py_point(first));
    lw_problem_offer_to_keep_one(problem, _("Keep the First"), check->level->grids[0].blank);
  }
}

static void check_regeneration(const Check *check) {
  for (int stage = 0; stage <= check->stages && check->counts[stage][LW_LEV_REGEN] == 0; stage++) {
    if (check->counts[stage][LW_LEV_ENEMY] == 0)
      continue;
    g_autofree char *message =
        stage == 0
            ? g_strdup(_("Enemies need a regeneration point that is there from the start"))
            : g_strdup_printf(
                  _("Enemies appear after stage %d, and need a regeneration point by then"), stage);
    LwProblem *problem = lw_problems_add(check->problems, LW_SEVERITY_ERROR, "regen-point",
                                         check->map_start, "%s", message);
    add_cells(check, problem, LW_LEV_ENEMY, stage);
    offer_to_add(check, problem, LW_LEV_REGEN, TRUE);
    return;
  }
}

static void check_exit(const Check *check) {
  int exits = 0;
  for (int stage = 0; stage <= check->stages; stage++)
    exits += check->counts[stage][LW_LEV_EXIT];
  if (exits > 0 || lw_py_option(check->level, "exitattop"))
    return;
  LwProblem *problem = lw_problems_add(
      check->problems, LW_SEVERITY_ERROR, "no-exit", option_place(check, "exitattop"),
      _("There is no way out: no exit ever appears, and the top row is not one"));
  problem->property = g_strdup("exitattop");
  lw_command_set(lw_problem_offer_fix(problem, _("Exit at the Top")), "exitattop", "true");
}

static int count_objects_after(const Check *check, int stage) {
  int count = 0;
  for (int kind = 0; kind < LW_LEV_N_KINDS; kind++)
    count += check->counts[stage][kind];
  return count;
}

static void check_stages(const Check *check) {
  for (int stage = 1; stage <= LW_PY_MAX_STAGES; stage++) {
    int objects = count_objects_after(check, stage);
    if (stage > check->stages && objects > 0) {
      LwProblem *problem = lw_problems_add(
          check->problems, LW_SEVERITY_WARNING, "unused-stage-object", check->map_start,
          ngettext("%d object never appears, because the level has no stage %d",
                   "%d objects never appear, because the level has no stage %d", objects),
          objects, stage);
      add_cells(check, problem, ANY_KIND, stage);
      offer_stages(problem, stage);
    } else if (stage <= check->stages && check->counts[stage - 1][LW_LEV_GOLD] == 0) {
      LwProblem *problem = lw_problems_add(
          check->problems, LW_SEVERITY_WARNING, "empty-stage", option_place(check, "numstages"),
          _("Stage %d has no gold, so it ends as soon as it begins"), stage);
      problem->property = g_strdup("numstages");
      if (stage == check->stages && objects == 0)
        offer_stages(problem, stage - 1);
    }
  }
}

static void offer_regular_map(LwProblem *problem, const char *name) {
  lw_command_add(lw_problem_offer_fix(problem, name),
                 (LwEdit){LW_EDIT_RESIZE, .width = LW_LEV_WIDTH, .height = LW_LEV_HEIGHT});
}

static void check_row_lengths(const Check *check, gboolean long_ones) {
  const LwGrid *map = &check->level->grids[0];
  int count = 0;
  const LwRow *first = NULL;
  for (int y = MIN((int)map->rows->len, LW_LEV_HEIGHT); y-- > 0;) {
    const LwRow *row = lw_grid_row(map, y);
    if (long_ones ? row->length > LW_LEV_WIDTH : row->length < LW_LEV_WIDTH) {
      first = row;
      count++;
    }
  }

  if (!first)
    return;
  LwProblem *problem = lw_problems_add(
      check->problems, LW_SEVERITY_WARNING, "map-size", lw_row_cell_span(first, LW_LEV_WIDTH),
      long_ones ? ngettext("%d row is longer than 40 cells; the rest is ignored",
                           "%d rows are longer than 40 cells; the rest is ignored", count)
                : ngettext("%d row is shorter than 40 cells; the rest is empty space",
                           "%d rows are shorter than 40 cells; the rest is empty space", count),
      count);
  offer_regular_map(problem, _("Make It 40 × 22"));
}

static void check_size(const Check *check) {
  check_row_lengths(check, FALSE);
  check_row_lengths(check, TRUE);
  const LwGrid *map = &check->level->grids[0];
  int rows = (int)map->rows->len;
  if (rows == LW_LEV_HEIGHT)
    return;

  LwSpan place = rows ? lw_grid_row(map, MIN(rows - 1, LW_LEV_HEIGHT))->span : check->map_start;
  LwProblem *problem = lw_problems_add(
      check->problems, LW_SEVERITY_WARNING, "map-size", place,
      rows > LW_LEV_HEIGHT ? _("The map has %d rows; only the first 22 count")
                           : ngettext("The map has %d row of 22; the rest is empty space",
                                      "The map has %d rows of 22; the rest is empty space", rows),
      rows);
  offer_regular_map(problem, _("Make It 40 × 22"));
}

void lw_py_check(const LwLevel *level, GPtrArray *problems) {
  const LwRow *top = lw_grid_row(&level->grids[0], 0);
  Check check = {level, problems, top ? top->span : level->span,
                 .stages = lw_py_option(level, "numstages")};
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = check.things[cell] = lw_py_thing_at(level, cell);
    if (thing.variant != LW_LEV_FALSE)
      check.counts[lw_lev_appears_after(thing)][thing.kind]++;
  }

  lw_check_statements(level, lw_lev_format.properties, problems);
  check_start(&check);
  check_regeneration(&check);
  check_exit(&check);
  lw_py_check_reach(level, problems);
  check_stages(&check);
  check_size(&check);
  lw_check_symbols(level, &lw_lev_format, LW_SEVERITY_WARNING, problems);
  lw_py_check_tips(level, check.map_start, problems);
  lw_py_check_target(&lw_lev_file_kind, level, problems);
}
