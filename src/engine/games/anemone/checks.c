/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What would make the game throw or break, and what it would silently ignore. */
#include <glib/gi18n.h>

#include "engine/games/anemone/anemone.h"
#include "engine/games/anemone/fish-checks.h"
#include "engine/games/anemone/search.h"
#include "formats/model/census.h"

/* The game takes about a second over this much; see check_size(). */
#define MOST_LOADING_WORK 36e6
#define WORK_A_WALL 10
#define UNKNOWN_SYMBOL "unknown-symbol"

typedef struct {
  const LwLevel *level;
  GPtrArray *problems;
  LwSeaExcerpt *excerpt;
  gboolean has_wide_characters; /* which make rows too long, and legend entries unused */
  GHashTable *by_symbol;        /* the problems that wait for their cells in the current grid */
  LwSeaLegend legends[LW_SEA_N_GRIDS];
} Check;

static const LwSeaWorld *world_of(const Check *check) {
  return lw_sea_excerpt_get_world(check->excerpt);
}

/* The entry of the character written in a cell, which may lie outside the level; or NULL. */
static const LwSeaEntry *entry_at(const Check *check, LwSeaGrid grid, int x, int y) {
  const LwRow *row = lw_grid_row(&check->level->grids[grid], y);
  return row && x < row->length ? lw_sea_legend_find(&check->legends[grid], row->cells[x]) : NULL;
}

static LwSpan layer_place(const Check *check, LwSeaGrid grid) {
  const LwValue *layer = lw_sea_layer(check->level, grid);
  const LwValue *layers = lw_value_get(check->level->syntax, "layers");
  const LwValue *nearest = layer ? layer : layers;
  return nearest ? nearest->key_span : check->level->span;
}

/* Gives each waiting problem the cells of its symbol, in one pass however many there are. An
 * unknown symbol's problem moves to its first cell, and its fix erases them all. */
static void hand_out_cells(const Check *check, LwSeaGrid index) {
  const LwGrid *grid = &check->level->grids[index];
  LwSymbolSet wanted = {{0}};
  GHashTableIter waiting;
  g_hash_table_iter_init(&waiting, check->by_symbol);
  for (gpointer symbol = NULL; g_hash_table_iter_next(&waiting, &symbol, NULL);)
    lw_symbol_set_add(&wanted, GPOINTER_TO_UINT(symbol));

  for (LwPoint cell = {-1, 0}; lw_grid_find_next_of(grid, &wanted, &cell.x, &cell.y);) {
    LwProblem *problem =
        g_hash_table_lookup(check->by_symbol, GUINT_TO_POINTER(lw_grid_get(grid, cell.x, cell.y)));
    if (problem && g_str_equal(problem->rule, UNKNOWN_SYMBOL)) {
      lw_problem_add_cell(problem, check->level, index, cell);
      lw_command_set_cell(problem->fix, index, cell.x, cell.y, LW_SEA_BLANK);
    } else if (problem) {
      g_array_append_val(problem->cells, cell);
    }
  }
  g_hash_table_remove_all(check->by_symbol);
}

/* Returns whether the level has any. */
static gboolean check_wide_characters(const LwLevel *level, GPtrArray *problems) {
  LwProblem *problem = NULL;
  for (int index = 0; index < LW_SEA_N_GRIDS; index++) {
    const LwGrid *grid = &level->grids[index];
    for (LwPoint cell = {-1, 0}; lw_grid_find_next(grid, LW_SEA_HALF, &cell.x, &cell.y);) {
      if (lw_row_other_half(lw_grid_row(grid, cell.y), cell.x) < 0)
        continue;
      if (!problem)
        problem = lw_problems_add(problems, LW_SEVERITY_ERROR, "wide-character", level->span,
                                  _("The game reads an emoji, or another such character, as two "
                                    "empty cells; use plain characters"));
      lw_problem_add_cell(problem, level, index, cell);
    }
  }

  if (problem)
    lw_command_add(lw_problem_offer_fix(problem, _("Use Plain Characters")),
                   (LwEdit){.kind = LW_EDIT_NARROW});
  return problem != NULL;
}

static void offer_to_add(const Check *check, LwProblem *problem, LwSymbol symbol) {
  const LwLevel *level = check->level;
  for (int i = 0; i < level->width * level->height; i++) {
    /* The start goes to the bottom left, and the goal to the top right. */
    LwPoint cell = {i % level->width, level->height - 1 - i / level->width};
    if (symbol == LW_SEA_GOAL)
      cell = (LwPoint){level->width - 1 - cell.x, level->height - 1 - cell.y};
    if (lw_grid_get(&level->grids[LW_SEA_LAYOUT], cell.x, cell.y) == LW_SEA_BLANK &&
        !entry_at(check, LW_SEA_HAZARDS, cell.x, cell.y)) {
      lw_command_set_cell(lw_problem_offer_fix(problem, _("Add One")), LW_SEA_LAYOUT, cell.x,
                          cell.y, symbol);
      return;
    }
  }
}

static void check_marker(const Check *check, LwSymbol symbol) {
  gboolean is_start = symbol == LW_SEA_START;
  guint count = 0;
  for (LwPoint cell = {-1, 0};
       lw_grid_find_next(&check->level->grids[LW_SEA_LAYOUT], symbol, &cell.x, &cell.y);)
    count++;

  LwSpan place = layer_place(check, LW_SEA_LAYOUT);
  if (count == 0)
    offer_to_add(check,
                 lw_problems_add(check->problems, LW_SEVERITY_ERROR,
                                 is_start ? "player-start" : "no-exit", place, "%s",
                                 is_start ? _("The level has no start (S)")
                                          : _("The level has no goal (E)")),
                 symbol);
  if (count <= 1)
    return;
  LwProblem *problem = lw_problems_add(
      check->problems, LW_SEVERITY_WARNING, is_start ? "extra-start" : "extra-exit", place,
      is_start ? _("There are %u starts; the game uses only the last")
               : _("There are %u goals; the game uses only the last"),
      count);
  LwCommand *fix = lw_problem_offer_fix(problem, _("Keep the Last"));
  for (LwPoint cell = {-1, 0};
       lw_grid_find_next(&check->level->grids[LW_SEA_LAYOUT], symbol, &cell.x, &cell.y);) {
    lw_problem_add_cell(problem, check->level, LW_SEA_LAYOUT, cell);
    lw_command_set_cell(fix, LW_SEA_LAYOUT, cell.x, cell.y, LW_SEA_BLANK);
  }
  LwPoint last = is_start ? world_of(check)->start : world_of(check)->goal;
  lw_command_set_cell(fix, LW_SEA_LAYOUT, last.x, last.y, symbol);
}

static gboolean is_known(const Check *check, LwSeaGrid grid, LwSymbol symbol) {
  if (grid == LW_SEA_LAYOUT)
    return symbol == LW_SEA_WALL || symbol == LW_SEA_START || symbol == LW_SEA_GOAL;
  return lw_sea_legend_find(&check->legends[grid], symbol) != NULL;
}

/* Whether making every layer the level's size would cut away something that plays. */
static gboolean has_objects_outside(const Check *check) {
  const LwLevel *level = check->level;
  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++) {
    const LwRow *row = NULL;
    for (int y = 0; (row = lw_grid_row(&level->grids[grid], y)); y++)
      for (int x = y < level->height ? level->width : 0; x < row->length; x++)
        if (grid != LW_SEA_CURRENTS && is_known(check, grid, row->cells[x]) &&
            !(grid == LW_SEA_LAYOUT && row->cells[x] == LW_SEA_WALL))
          return TRUE;
  }
  return FALSE;
}

static void check_shape(const Check *check, LwSeaGrid grid) {
  const LwLevel *level = check->level;
  const GPtrArray *rows = level->grids[grid].rows;
  const LwRow *odd = NULL;
  for (guint y = 0; y < rows->len && !odd; y++)
    odd = ((const LwRow *)rows->pdata[y])->length != level->width ? rows->pdata[y] : NULL;
  if (level->width == 0 || check->has_wide_characters || (!odd && (int)rows->len == level->height))
    return;

  const char *name = lw_sea_grid_name(grid);
  LwProblem *problem =
      odd ? lw_problems_add(
                check->problems, LW_SEVERITY_WARNING, "ragged-layer", odd->span,
                ngettext("A row of the layer “%s” has %d cell, but the level is %d wide",
                         "A row of the layer “%s” has %d cells, but the level is %d wide",
                         odd->length),
                name, odd->length, level->width)
          : lw_problems_add(
                check->problems, LW_SEVERITY_WARNING, "ragged-layer", layer_place(check, grid),
                ngettext("The layer “%s” has %u row, but the level is %d high",
                         "The layer “%s” has %u rows, but the level is %d high", rows->len),
                name, rows->len, level->height);
  if (!has_objects_outside(check))
    lw_command_add(lw_problem_offer_fix(problem, _("Even Out")),
                   (LwEdit){LW_EDIT_RESIZE, .width = level->width, .height = level->height});
}

static void check_symbols(const Check *check, LwSeaGrid grid, const LwCensus *census) {
  g_autoptr(GArray) symbols = lw_census_list(census);
  const LwValue *legend = lw_sea_legend(check->level, grid);
  if (legend && symbols->len > 0 && (!legend->span.line || legend->type != LW_VALUE_RECORD)) {
    LwProblem *problem = lw_problems_add(
        check->problems, LW_SEVERITY_ERROR, "missing-legend", layer_place(check, grid),
        _("The layer “%s” has no legend, so the game cannot load the level"),
        lw_sea_grid_name(grid));
    lw_sea_add_legend(lw_problem_offer_fix(problem, _("Add It")), grid);
    return;
  }

  for (guint i = 0; i < symbols->len; i++) {
    LwSymbol symbol = g_array_index(symbols, LwSymbol, i);
    if (symbol == LW_SEA_BLANK || is_known(check, grid, symbol) ||
        (symbol == LW_SEA_HALF && check->has_wide_characters))
      continue;
    g_autofree char *name = lw_describe_symbol(symbol);
    LwProblem *problem = lw_problems_add(
        check->problems, LW_SEVERITY_WARNING, UNKNOWN_SYMBOL, layer_place(check, grid),
        _("%s means nothing in the layer “%s”, so the game ignores it"), name,
        lw_sea_grid_name(grid));
    lw_problem_offer_fix(problem, _("Erase"));
    g_hash_table_insert(check->by_symbol, GUINT_TO_POINTER(symbol), problem);
  }
}

static void check_force(const Check *check, const LwSeaEntry *entry) {
  const char *key = entry->value->key;
  LwProblem *problem = lw_problems_add(check->problems, LW_SEVERITY_ERROR, "current-without-force",
                                       entry->value->key_span,
                                       _("The current “%s” needs a number for its push across and "
                                         "one for its push down, or it breaks the game"),
                                       key);
  g_hash_table_insert(check->by_symbol, GUINT_TO_POINTER(entry->symbol), problem);

  /* A number in quotes is what was meant. */
  LwSeaEntry mended = *entry;
  mended.dx += g_ascii_strtod(lw_value_string(lw_value_get(entry->value, "dx"), "0"), NULL);
  mended.dy += g_ascii_strtod(lw_value_string(lw_value_get(entry->value, "dy"), "0"), NULL);
  g_autofree char *path = lw_sea_entry_path(LW_SEA_CURRENTS, key, NULL);
  g_autofree char *definition = lw_sea_entry_define(&mended);
  g_autofree char *name = g_strdup_printf(_("Set to %g, %g"), mended.dx, mended.dy);
  if (isfinite(mended.dx) && isfinite(mended.dy))
    lw_command_set(lw_problem_offer_fix(problem, name), path, definition);
}

/* The entry plays as if it had no @field, unless that is a number or null. */
static void check_number(const Check *check, LwSeaGrid grid, const LwSeaEntry *entry,
                         const char *field) {
  const LwValue *value = lw_value_get(entry->value, field);
  if (!value || value->type == LW_VALUE_NUMBER || value->type == LW_VALUE_NULL)
    return;
  const char *key = entry->value->key;
  LwProblem *problem = lw_problems_add(
      check->problems, LW_SEVERITY_WARNING, "bad-option", value->span,
      _("The %s of “%s” in the %s legend is not a number"), field, key, lw_sea_grid_name(grid));
  if (!*key)
    return;

  /* A number in quotes is what was meant. */
  const char *text = lw_value_string(value, "");
  g_autofree char *path = lw_sea_entry_path(grid, key, field);
  if (g_regex_match_simple("^-?(0|[1-9][0-9]{0,8})(\\.[0-9]+)?\\z", text, 0, 0))
    lw_command_set(lw_problem_offer_fix(problem, _("Remove the Quotes")), path, text);
  else
    lw_command_remove(lw_problem_offer_fix(problem, _("Remove")), path);
}

static void check_entry(const Check *check, LwSeaGrid grid, const LwSeaEntry *entry, guint uses) {
  const char *key = entry->value->key;
  const char *legend = lw_sea_grid_name(grid);
  LwSpan place = entry->value->key_span;
  gboolean awaits_plain_key = check->has_wide_characters && g_utf8_get_char(key) > G_MAXUINT16;
  if (uses == 0 && !awaits_plain_key) {
    LwProblem *problem =
        lw_problems_add(check->problems, LW_SEVERITY_NOTE, "unused-legend-entry", place,
                        _("“%s” is in the %s legend, but nowhere on the map"), key, legend);
    g_autofree char *path = lw_sea_entry_path(grid, key, NULL);
    if (*key)
      lw_command_remove(lw_problem_offer_fix(problem, _("Remove")), path);
  } else if (uses > 0 && entry->lacks_force) {
    check_force(check, entry);
  }

  const LwValue *type = lw_value_get(entry->value, "type");
  if (entry->kind == LW_SEA_NOTHING && (grid == LW_SEA_CURRENTS || !lw_value_string(type, NULL)))
    lw_problems_add(check->problems, LW_SEVERITY_WARNING, "unknown-type", place,
                    _("“%s” in the %s legend does not say what it is, so the game ignores it"), key,
                    legend);
  else if (entry->kind == LW_SEA_NOTHING)
    lw_problems_add(
        check->problems, LW_SEVERITY_WARNING, "unknown-type", type->span,
        _("“%s” has the type “%s”, which means nothing in the %s legend, so the game ignores it"),
        key, lw_value_string(type, ""), legend);
  else if (entry->odd_direction)
    lw_problems_add(check->problems, LW_SEVERITY_WARNING, "unknown-direction",
                    lw_value_get(entry->value, "direction")->span,
                    _("The direction of “%s” in the %s legend is not up, down, left or right"), key,
                    legend);

  if (entry->kind != LW_SEA_NOTHING) {
    check_number(check, grid, entry, "x");
    check_number(check, grid, entry, "y");
  }
  if (entry->kind == LW_SEA_GRASS)
    check_number(check, grid, entry, "count");
}

static void check_grid(const Check *check, LwSeaGrid grid) {
  const LwValue *layer = lw_sea_layer(check->level, grid);
  if (!layer || (grid == LW_SEA_LAYOUT && lw_value_count(layer) == 0)) {
    LwProblem *problem = lw_problems_add(
        check->problems, LW_SEVERITY_ERROR, "missing-layer", layer_place(check, grid),
        layer ? _("The layer “%s” has no rows, so the game cannot load the level")
              : _("The layer “%s” is missing, so the game cannot load the level"),
        lw_sea_grid_name(grid));
    lw_sea_add_layer(lw_problem_offer_fix(problem, _("Add It")), check->level, grid);
  } else {
    check_shape(check, grid);
  }

  g_autoptr(LwCensus) census = lw_census_new_rough(&check->level->grids[grid]);
  check_symbols(check, grid, census);
  if (grid == LW_SEA_LAYOUT) {
    check_marker(check, LW_SEA_START);
    check_marker(check, LW_SEA_GOAL);
    return;
  }
  const GArray *entries = check->legends[grid].entries;
  for (guint i = 0; i < entries->len; i++) {
    const LwSeaEntry *entry = &g_array_index(entries, LwSeaEntry, i);
    check_entry(check, grid, entry, entry->symbol ? lw_census_count(census, entry->symbol) : 0);
  }
}

static void check_currents_below(const Check *check) {
  const LwLevel *level = check->level;
  LwProblem *problem = NULL;
  /* A legend may make even the blank a current, and then erasing mends nothing. */
  const LwSeaEntry *blank = lw_sea_legend_find(&check->legends[LW_SEA_CURRENTS], LW_SEA_BLANK);
  gboolean has_moved = lw_sea_has_strays(&check->legends[LW_SEA_CURRENTS]);
  LwGrid searched = level->grids[LW_SEA_CURRENTS];
  searched.blank = blank ? 0 : searched.blank;

  for (LwPoint cell = {-1, has_moved ? 0 : level->height};
       level->height > 0 && lw_grid_find_next(&searched, 0, &cell.x, &cell.y);) {
    const LwSeaEntry *entry = entry_at(check, LW_SEA_CURRENTS, cell.x, cell.y);
    if (!entry || entry->kind != LW_SEA_CURRENT ||
        (isnan(entry->y) ? cell.y < level->height : entry->y >= 0 && entry->y < level->height))
      continue;

    if (!problem) {
      problem =
          lw_problems_add(check->problems, LW_SEVERITY_ERROR, "current-outside-level", level->span,
                          _("A current lies above or below the level, so the game cannot load it"));
      if (!blank)
        lw_problem_offer_fix(problem, _("Erase"));
    }
    lw_problem_add_cell(problem, level, LW_SEA_CURRENTS, cell);
    if (problem->fix)
      lw_command_set_cell(problem->fix, LW_SEA_CURRENTS, cell.x, cell.y, LW_SEA_BLANK);
  }
}

static void check_spawn(const Check *check, const LwSeaState *state) {
  if (state->outcome != LW_OUTCOME_DIED)
    return;
  LwPoint start = world_of(check)->start;
  LwProblem *problem = lw_problems_add(
      check->problems, LW_SEVERITY_ERROR, "spawn-on-hazard", check->level->span, "%s",
      state->death == LW_SEA_SPIKED ? _("The start is on a spike, so the player dies at once")
                                    : _("A deadly fish starts on the player, who dies at once"));
  lw_problem_add_cell(problem, check->level, LW_SEA_LAYOUT, start);
  if (state->death == LW_SEA_SPIKED && entry_at(check, LW_SEA_HAZARDS, start.x, start.y))
    lw_command_set_cell(lw_problem_offer_fix(problem, _("Remove the Spike")), LW_SEA_HAZARDS,
                        start.x, start.y, LW_SEA_BLANK);
}

/* For each cell, the game goes through its list of cells about once, and through its list of walls
 * about ten times. */
static void check_size(const LwLevel *level, GPtrArray *problems) {
  double cells = (double)level->width * level->height;
  double work = cells * cells;
  for (LwPoint wall = {-1, 0};
       work < MOST_LOADING_WORK &&
       lw_grid_find_next(&level->grids[LW_SEA_LAYOUT], LW_SEA_WALL, &wall.x, &wall.y);)
    work += WORK_A_WALL * cells;

  if (work >= MOST_LOADING_WORK)
    lw_problems_add(problems, LW_SEVERITY_WARNING, "slow-to-load", level->span,
                    _("At %d × %d cells, the game stalls on loading the level and after every "
                      "death; make it smaller"),
                    level->width, level->height);
}

void lw_sea_check(const LwLevel *level, GPtrArray *problems) {
  g_autoptr(LwSeaExcerpt) excerpt = lw_sea_excerpt_new(level);
  g_autoptr(GHashTable) by_symbol = g_hash_table_new(NULL, NULL);
  Check check = {level, problems, excerpt, check_wide_characters(level, problems),
                 .by_symbol = by_symbol};
  for (int grid = LW_SEA_CURRENTS; grid < LW_SEA_N_GRIDS; grid++)
    lw_sea_legend_init(&check.legends[grid], level, grid);

  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++) {
    check_grid(&check, grid);
    hand_out_cells(&check, grid);
  }
  check_currents_below(&check);
  check_size(level, problems);
  if (lw_sea_waters_are_sealed(&(LwSeaWaters){world_of(&check), .excerpt = excerpt}))
    lw_problem_add_cell(lw_problems_add(problems, LW_SEVERITY_ERROR, "unreachable-exit",
                                        level->span,
                                        _("Walls and spikes seal the goal off from the start")),
                        level, LW_SEA_LAYOUT, world_of(&check)->goal);

  LwPoint start = world_of(&check)->start;
  lw_sea_excerpt_cover(excerpt, (LwRect){start.x, start.y, 1, 1});
  g_autofree LwSeaState *state = g_malloc0(lw_sea_state_size(world_of(&check)));
  lw_sea_start(world_of(&check), state);
  check_spawn(&check, state);
  lw_sea_check_fish(&(LwFishCheck){level, &check.legends[LW_SEA_ENTITIES], excerpt, problems},
                    state);

  for (int grid = LW_SEA_CURRENTS; grid < LW_SEA_N_GRIDS; grid++)
    lw_sea_legend_clear(&check.legends[grid]);
}
