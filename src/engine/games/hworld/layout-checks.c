/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is wrong with a layout, and the way from its start to an exit. */
#include <glib/gi18n.h>

#include "engine/games/hworld/layout-game.h"
#include "engine/generate/flood-fill.h"
#include "engine/play/rules.h"
#include "formats/model/census.h"

#define MOST_CELLS_MARKED 256
#define MOST_SYMBOLS_TOLD 32

/* Adds the cells that have @symbol to @problem, and returns it. */
static LwProblem *mark(LwProblem *problem, const LwLevel *level, LwSymbol symbol) {
  for (LwPoint at = {-1, 0}; problem->cells->len < MOST_CELLS_MARKED &&
                             lw_grid_find_next(&level->grids[0], symbol, &at.x, &at.y);)
    lw_problem_add_cell(problem, level, 0, at);
  return problem;
}

static void check_size(const LwLevel *level, GPtrArray *problems) {
  const LwGrid *grid = &level->grids[0];
  int rows = (int)grid->rows->len;
  int widest = 1;
  const LwRow *odd = NULL;
  for (int y = rows; y-- > 0;) {
    widest = MAX(widest, lw_grid_row(grid, y)->length);
    odd = lw_grid_row(grid, y)->length != level->width ? lw_grid_row(grid, y) : odd;
  }
  if (!odd && rows == level->height)
    return;

  const LwValue *height = lw_value_get(level->properties, "height");
  LwSpan height_place = height ? height->span : level->span;
  LwProblem *problem = odd ? lw_problems_add(problems, LW_SEVERITY_ERROR, "map-size", odd->span,
                                             _("This row is %d wide, but the layout’s width is %d"),
                                             odd->length, level->width)
                           : lw_problems_add(problems, LW_SEVERITY_ERROR, "map-size", height_place,
                                             _("The map is %d high, but the layout’s height is %d"),
                                             rows, level->height);
  lw_command_resize(lw_problem_offer_fix(problem, _("Fit the Size to the Map")), level, widest,
                    MAX(rows, 1), 0);
}

static void check_symbols(const LwLevel *level, GPtrArray *problems) {
  g_autoptr(LwCensus) census = lw_census_new(&level->grids[0]);
  g_autoptr(GArray) symbols = lw_census_list(census);
  const LwValue *legend = lw_value_get(level->properties, "legend");
  for (guint i = 0, told = 0; i < symbols->len && told < MOST_SYMBOLS_TOLD; i++) {
    LwSymbol symbol = g_array_index(symbols, LwSymbol, i);
    if (lw_layout_is_fixed(symbol) || lw_value_get(legend, lw_symbol_text(symbol).text))
      continue;
    g_autofree char *name = lw_describe_symbol(symbol);
    mark(lw_problems_add(problems, LW_SEVERITY_ERROR, "unknown-symbol", level->span,
                         _("%s is not in the legend, and counts as floor"), name),
         level, symbol);
    told++;
  }

  if (lw_census_count(census, LW_LAYOUT_START) > 1)
    mark(lw_problems_add(problems, LW_SEVERITY_WARNING, "several-starts", level->span,
                         _("There is more than one start, and the first counts")),
         level, LW_LAYOUT_START);
}

static void check_beings(const LwLevel *level, GPtrArray *problems) {
  const LwHwWorld *world = level->links;
  const GArray *chains = lw_hw_layout(level)->chains;
  for (guint i = 0; world && world->beings && i < chains->len; i++) {
    const GArray *entries = g_array_index(chains, LwHwChain, i).entries;
    for (guint j = 0; j < entries->len; j++) {
      const LwHwChainEntry *entry = &g_array_index(entries, LwHwChainEntry, j);
      if (*entry->ident && !lw_hw_find_being(world->beings, entry->ident))
        lw_problems_add(problems, LW_SEVERITY_ERROR, "unknown-being", entry->span,
                        _("No monster or item is called “%s” in beings.sects"), entry->ident);
    }
  }
}

/* The steps to each square from the start, as lw_map_distances() gives them; NULL without one. */
static int *measure_walks(const LwLevel *level) {
  LwPoint start = {-1, 0};
  if (!lw_grid_find_next(&level->grids[0], LW_LAYOUT_START, &start.x, &start.y) ||
      !lw_level_contains(level, start.x, start.y))
    return NULL;
  g_autoptr(LwMap) map = lw_map_new(level->width, level->height, LW_HW_FLOOR, 0);
  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      if (lw_grid_get(&level->grids[0], x, y) == LW_LAYOUT_WALL)
        *lw_map_square(map, x, y) = LW_HW_WALL;
  return lw_map_distances(map, start);
}

static LwSymbol symbol_at(const LwLevel *level, int square) {
  return lw_grid_get(&level->grids[0], square % level->width, square / level->width);
}

static void check_exits(const LwLevel *level, GPtrArray *problems) {
  g_autofree int *steps = measure_walks(level);
  LwProblem *told[LW_LAYOUT_EXITS] = {0};
  for (int square = 0; steps && square < level->width * level->height; square++) {
    if (steps[square] != LW_UNREACHED || !lw_layout_is_exit(symbol_at(level, square)))
      continue;
    int exit = symbol_at(level, square) - '0';
    if (!told[exit])
      told[exit] = lw_problems_add(problems, LW_SEVERITY_ERROR, "unreachable-exit", level->span,
                                   _("Exit %d cannot be reached from the start"), exit);
    if (told[exit]->cells->len < MOST_CELLS_MARKED)
      lw_problem_add_cell(told[exit], level, 0,
                          (LwPoint){square % level->width, square / level->width});
  }
}

void lw_layout_check(const LwLevel *level, GPtrArray *problems) {
  lw_problems_add_faults(problems, lw_hw_layout(level)->faults);
  check_size(level, problems);
  check_symbols(level, problems);
  check_beings(level, problems);
  check_exits(level, problems);
}

/* Walks back from @goal, and notes at each square the move that leads to it. */
static void trace_walk(const LwLevel *level, const int *steps, int goal, GByteArray *inputs) {
  g_byte_array_set_size(inputs, steps[goal]);
  LwPoint at = {goal % level->width, goal / level->width};
  for (int left = steps[goal], way = 0; left > 0; way = (way + 1) % LW_N_DIRECTIONS) {
    LwPoint step = lw_point_beside((LwPoint){0, 0}, way);
    LwPoint from = {at.x - step.x, at.y - step.y};
    if (lw_level_contains(level, from.x, from.y) &&
        steps[from.y * level->width + from.x] == left - 1) {
      inputs->data[--left] = way + 1; /* The first of lw_walking_moves is the wait. */
      at = from;
    }
  }
}

void lw_layout_solve(const LwSearchRequest *request, LwSolution *solution) {
  const LwLevel *level = request->level;
  g_autofree int *steps = measure_walks(level);
  int nearest = -1;
  gboolean has_exit = FALSE;
  for (int square = 0; steps && square < level->width * level->height; square++) {
    if (!lw_layout_is_exit(symbol_at(level, square)))
      continue;
    has_exit = TRUE;
    if (steps[square] != LW_UNREACHED && (nearest < 0 || steps[square] < steps[nearest]))
      nearest = square;
  }

  if (!has_exit) {
    lw_solution_conclude(solution, LW_VERDICT_UNKNOWN, NULL,
                         _("There is nothing to win until the layout has a start and an exit"));
    solution->has_no_goal = TRUE;
  } else if (nearest < 0) {
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, "unreachable-exit",
                         _("Every exit is walled off from the start"));
  } else {
    solution->verdict = LW_VERDICT_WINNABLE;
    trace_walk(level, steps, nearest, solution->inputs);
  }
}
