/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/converters/lev-json.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/play/editing.h"
#include "formats/anemone/legend.h"
#include "formats/model/census.h"
#include "formats/pyrunner/lev.h"
#include "formats/pyrunner/symbols.h"
#include "formats/text/json.h"

typedef enum { OPEN, WALL, SPIKES, START, EXIT, N_SHARED } Shared;

/* What is carried over. It has the size of a PyRunner map. */
typedef struct {
  Shared cells[LW_LEV_HEIGHT][LW_LEV_WIDTH];
  gboolean has[N_SHARED];
  const LwConverterJob *job;
} CommonGrid;

static gboolean fits(LwPoint cell) {
  return cell.x >= 0 && cell.y >= 0 && cell.x < LW_LEV_WIDTH && cell.y < LW_LEV_HEIGHT;
}

/* Fails if the cell is taken or outside, and for a second start or exit. */
static gboolean put(CommonGrid *common, LwPoint cell, Shared thing) {
  if (thing == OPEN || !fits(cell) || common->cells[cell.y][cell.x] != OPEN ||
      (thing >= START && common->has[thing]))
    return FALSE;
  common->cells[cell.y][cell.x] = thing;
  common->has[thing] = TRUE;
  return TRUE;
}

/* Neither game plays a level without a start and an exit. A missing one takes the first open cell,
 * from the bottom or from the top; failing that, the place of a wall or of spikes. */
static void supply(CommonGrid *common, Shared thing, const char *name) {
  int area = LW_LEV_WIDTH * LW_LEV_HEIGHT;
  for (int i = 0; i < N_SHARED * area && !common->has[thing]; i++) {
    int row = i % area / LW_LEV_WIDTH;
    LwPoint cell = {i % LW_LEV_WIDTH, thing == START ? LW_LEV_HEIGHT - 1 - row : row};
    if (common->cells[cell.y][cell.x] != (Shared)(i / area))
      continue;
    common->cells[cell.y][cell.x] = OPEN;
    put(common, cell, thing);
    lw_tally(common->job->added, 1, "%s", name);
  }
}

/* Whether @object has found a place in the common grid. */
typedef gboolean Carry(CommonGrid *common, const LwObject *object, LwPoint cell);

static void carry_grid(CommonGrid *common, const LwLevel *level, const LwObjects *objects, int grid,
                       LwPoint origin, Carry *carry) {
  g_autofree int *lost = g_new0(int, G_MAXUINT16 + 1); /* by symbol */
  const LwGrid *cells = &level->grids[grid];
  for (int y = 0; y < (int)cells->rows->len; y++) {
    for (int x = 0; x < lw_grid_row(cells, y)->length; x++) {
      LwSymbol symbol = lw_grid_get(cells, x, y);
      const LwObject *object = lw_objects_find(objects, grid, symbol);
      LwPoint cell = {x - origin.x, y - origin.y};
      if (symbol != cells->blank && !(object && fits(cell) && carry(common, object, cell)))
        lost[symbol]++;
    }
  }

  for (int symbol = 0; symbol <= G_MAXUINT16; symbol++) {
    if (lost[symbol] == 0)
      continue;
    const LwObject *object = lw_objects_find(objects, grid, symbol);
    lw_tally(common->job->losses, lost[symbol], "%s", object ? object->name : _("Unknown symbol"));
  }
}

/* Counts the options that are not @carried and that say something: those that are neither empty
 * nor at their default. */
static void count_lost_options(LwTally *losses, const LwFormat *format, const LwLevel *level,
                               const char *const *carried) {
  for (guint i = 0; i < lw_value_count(level->properties); i++) {
    const LwValue *value = lw_value_at(level->properties, i);
    const LwProperty *option = lw_property_find(format->properties, value->key);
    g_autoptr(LwValue) usual = option ? lw_property_parse(option, option->fallback, NULL) : NULL;
    int count =
        !usual || usual->number != value->number || g_strcmp0(usual->string, value->string) != 0;
    if (option && option->type == LW_PROPERTY_TEXT_LIST)
      count = (int)lw_value_count(value);
    if (!g_strv_contains(carried, value->key))
      lw_tally(losses, count, _("Option “%s”"), value->key);
  }

  for (guint i = 0; i < level->statements->len; i++) {
    const char *keyword = g_array_index(level->statements, LwStatement, i).keyword;
    lw_tally(losses, !lw_property_find(format->properties, keyword), _("Option “%s”"), keyword);
  }
}

static gboolean carry_from_lev(CommonGrid *common, const LwObject *object, LwPoint cell) {
  static const Shared shared[LW_LEV_N_KINDS] = {[LW_LEV_BRICK] = WALL,
                                                [LW_LEV_STONE] = WALL,
                                                [LW_LEV_SPIKES] = SPIKES,
                                                [LW_LEV_PLAYER] = START,
                                                [LW_LEV_EXIT] = EXIT};
  LwLevThing thing = lw_lev_thing(object->symbol);
  /* An exit only works at the end, so it makes no difference when it appears. */
  gboolean counts =
      thing.variant == LW_LEV_REAL || (thing.kind == LW_LEV_EXIT && thing.variant != LW_LEV_FALSE);
  return counts && put(common, cell, shared[thing.kind]);
}

static void common_lev(CommonGrid *common, guint index) {
  const LwFileKind *kind = common->job->kind;
  const LwLevel *level = lw_converter_level(common->job, index);
  LwTally *losses = common->job->losses;
  g_autoptr(LwObjects) objects = lw_kind_objects(kind, level);
  carry_grid(common, level, objects, 0, (LwPoint){0, 0}, carry_from_lev);
  /* Where the way out is the top row, the goal goes where a ladder reaches it. */
  for (int x = 0; x < LW_LEV_WIDTH; x++)
    if (lw_lev_thing(lw_grid_get(&level->grids[0], x, 0)).kind == LW_LEV_LADDER &&
        put(common, (LwPoint){x, 0}, EXIT))
      lw_tally(common->job->added, 1, "%s", _("Goal"));
  supply(common, START, _("Start"));
  supply(common, EXIT, _("Goal"));

  count_lost_options(losses, kind->format, level, (const char *const[]){"meta", NULL});
  const GString *text = common->job->levels[index].source->text;
  for (LwLine line = {0}; lw_text_next_line(text, &line);)
    lw_tally(losses, text->str[lw_text_trim(text, line.span).offset] == ';', "%s", _("Comment"));
}

static LwSource *make_json(const CommonGrid *common, const char *title, GError **error) {
  static const LwSymbol layout[N_SHARED] = {LW_SEA_BLANK, LW_SEA_WALL, LW_SEA_BLANK, LW_SEA_START,
                                            LW_SEA_GOAL};
  g_autoptr(LwSource) source = lw_source_create(&lw_anemone_format);
  const LwLevel *level = lw_source_level(source, 0);
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_command_set(command, "name", title);
  lw_command_resize(command, level, LW_LEV_WIDTH, LW_LEV_HEIGHT, 0);

  g_autofree char *definition = lw_sea_entry_define(&(LwSeaEntry){.kind = LW_SEA_SPIKE});
  LwSymbol spike = common->has[SPIKES]
                       ? lw_sea_find_symbol(level, LW_SEA_HAZARDS, definition, '^', FALSE, command)
                       : 0;
  for (int y = 0; y < LW_LEV_HEIGHT; y++) {
    for (int x = 0; x < LW_LEV_WIDTH; x++) {
      lw_command_set_cell(command, LW_SEA_LAYOUT, x, y, layout[common->cells[y][x]]);
      if (common->cells[y][x] == SPIKES)
        lw_command_set_cell(command, LW_SEA_HAZARDS, x, y, spike);
    }
  }
  return lw_change_level(source, command, error) ? g_steal_pointer(&source) : NULL;
}

char *lw_convert_lev_to_json(const LwConverterJob *job, GError **error) {
  g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func((GDestroyNotify)lw_source_free);
  g_autofree LwPickedLevel *made = g_new(LwPickedLevel, job->n_levels);
  for (guint i = 0; i < job->n_levels; i++) {
    CommonGrid common = {.job = job};
    common_lev(&common, i);
    LwSource *source = make_json(&common, lw_converter_level(job, i)->title, error);
    if (!source)
      return NULL;

    g_ptr_array_add(sources, source);
    made[i] = (LwPickedLevel){source, 0, job->levels[i].file_name};
  }
  return lw_export_levels(made, job->n_levels, job->as_pack, error);
}

static gboolean carry_from_json(CommonGrid *common, const LwObject *object, LwPoint cell) {
  if (object->grid == LW_SEA_LAYOUT && object->symbol == LW_SEA_WALL)
    return put(common, cell, WALL);
  /* The start and the goal that count are there already. */
  if (object->grid == LW_SEA_LAYOUT)
    return common->cells[cell.y][cell.x] != OPEN;
  g_autoptr(LwValue) definition = lw_json_parse(object->definition, NULL);
  LwSeaEntry entry = lw_sea_entry_read(object->grid, definition);
  if (entry.kind != LW_SEA_SPIKE || !put(common, cell, SPIKES))
    return FALSE;
  lw_tally(common->job->losses, entry.direction != LW_SEA_UP, "%s", _("Direction of a spike"));
  return TRUE;
}

/* Returns the last cell with @symbol, which is the one that the game takes, or -1,-1 if there is
 * none. */
static LwPoint find_last(const LwGrid *grid, LwSymbol symbol) {
  LwPoint last = {-1, -1};
  for (LwPoint cell = {-1, 0}; lw_grid_find_next(grid, symbol, &cell.x, &cell.y);)
    last = cell;
  return last;
}

/* Where a stretch of @size begins that holds @start, and @goal too if it can. */
static int choose_origin(int start, int goal, int size) {
  int origin = MAX(MAX(start, goal) - size + 1, 0);
  return start >= 0 ? MIN(origin, start) : origin;
}

static void common_json(CommonGrid *common, const LwFileKind *kind, const LwLevel *level) {
  LwPoint start = find_last(&level->grids[LW_SEA_LAYOUT], LW_SEA_START);
  LwPoint goal = find_last(&level->grids[LW_SEA_LAYOUT], LW_SEA_GOAL);
  LwPoint origin = {choose_origin(start.x, goal.x, LW_LEV_WIDTH),
                    choose_origin(start.y, goal.y, LW_LEV_HEIGHT)};
  put(common, (LwPoint){start.x - origin.x, start.y - origin.y}, START);
  put(common, (LwPoint){goal.x - origin.x, goal.y - origin.y}, EXIT);
  LwTally *losses = common->job->losses;
  lw_tally(losses, level->width - LW_LEV_WIDTH, "%s", _("Column that does not fit"));
  lw_tally(losses, level->height - LW_LEV_HEIGHT, "%s", _("Row that does not fit"));
  g_autoptr(LwObjects) objects = lw_kind_objects(kind, level);
  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++)
    carry_grid(common, level, objects, grid, origin, carry_from_json);

  supply(common, START, _(lw_lev_kind_name(LW_LEV_PLAYER)));
  supply(common, EXIT, _(lw_lev_kind_name(LW_LEV_EXIT)));
  count_lost_options(losses, kind->format, level,
                     (const char *const[]){"name", lw_sea_legend_key(LW_SEA_CURRENTS),
                                           lw_sea_legend_key(LW_SEA_HAZARDS),
                                           lw_sea_legend_key(LW_SEA_ENTITIES), NULL});
}

char *lw_convert_json_to_lev(const LwConverterJob *job, GError **error) {
  static const LwLevKind kinds[N_SHARED] = {LW_LEV_EMPTY, LW_LEV_STONE, LW_LEV_SPIKES,
                                            LW_LEV_PLAYER, LW_LEV_EXIT};
  const LwLevel *level = lw_converter_level(job, 0);
  CommonGrid common = {.job = job};
  common_json(&common, job->kind, level);

  g_autoptr(LwSource) source = lw_source_create(&lw_lev_format);
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  g_autofree char *title = g_strdelimit(g_strdup(level->title), "\r\n", ' ');
  lw_command_set(command, "meta", title);
  /* There is no gold, and the goal is the only way out. */
  lw_command_set(command, "numstages", "0");
  lw_command_set(command, "exitattop", "false");
  for (int y = 0; y < LW_LEV_HEIGHT; y++)
    for (int x = 0; x < LW_LEV_WIDTH; x++)
      lw_command_set_cell(command, 0, x, y, lw_lev_symbol(kinds[common.cells[y][x]], LW_LEV_REAL));
  return lw_change_level(source, command, error) ? g_strdup(source->text->str) : NULL;
}
