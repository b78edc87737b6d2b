/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/anemone/anemone.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/model/source.h"
#include "formats/text/error.h"
#include "formats/text/json.h"

#define MAX_PACK_LEVELS 20000
#define MAX_PACK_CELLS (4 * LW_SEA_MAX_SIDE * LW_SEA_MAX_SIDE)

static const LwProperty options[] = {
    {"name", LW_PROPERTY_TEXT, "", N_("Name"), .help = N_("For people only: the game ignores it")},
    {NULL},
};

const char *lw_sea_grid_name(LwSeaGrid grid) {
  static const char *const names[] = {"layout", "currents", "hazards", "entities"};
  return names[grid];
}

const char *lw_sea_legend_key(LwSeaGrid grid) {
  static const char *const keys[] = {NULL, "currentsLegend", "hazardLegend", "entityLegend"};
  return keys[grid];
}

const LwValue *lw_sea_layer(const LwLevel *level, LwSeaGrid grid) {
  const LwValue *layer =
      lw_value_get(lw_value_get(level->syntax, "layers"), lw_sea_grid_name(grid));
  return layer && layer->type == LW_VALUE_LIST ? layer : NULL;
}

const LwValue *lw_sea_legend(const LwLevel *level, LwSeaGrid grid) {
  return grid == LW_SEA_LAYOUT ? NULL : lw_value_get(level->properties, lw_sea_legend_key(grid));
}

const LwValue *lw_sea_silenced(const LwLevel *level) {
  const LwValue *list =
      lw_value_get(lw_value_get(level->syntax, LW_SEA_OWN_KEY), LW_SEA_SILENCED_KEY);
  return list && list->type == LW_VALUE_LIST ? list : NULL;
}

static int compare_parts(gconstpointer first, gconstpointer second) {
  const LwSeaPart *a = first;
  const LwSeaPart *b = second;
  return a->value->span.offset < b->value->span.offset ? -1 : 1;
}

GArray *lw_sea_list_parts(const LwLevel *level) {
  GArray *parts = g_array_new(FALSE, FALSE, sizeof(LwSeaPart));
  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++) {
    LwSeaPart layer = {lw_sea_layer(level, grid), grid, .is_legend = FALSE};
    LwSeaPart legend = {lw_sea_legend(level, grid), grid, .is_legend = TRUE};
    if (layer.value)
      g_array_append_val(parts, layer);
    if (legend.value && legend.value->span.line && legend.value->type == LW_VALUE_RECORD)
      g_array_append_val(parts, legend);
  }
  g_array_sort(parts, compare_parts);
  return parts;
}

static gboolean recognise(const GString *text) {
  return text->str[strspn(text->str, " \t\r\n")] == '{';
}

/* The length of valid UTF-8 in UTF-16 units, as the game counts it. */
static int count_units(const char *string) {
  int units = 0;
  for (const char *at = string; *at; at = g_utf8_next_char(at))
    units += g_utf8_get_char(at) > G_MAXUINT16 ? 2 : 1;
  return units;
}

static LwRow *read_row(const GString *text, const LwValue *string) {
  LwSpan span = {string->span.offset + 1, string->span.length - 2, string->span.line,
                 string->span.column + 1};
  const char *start = text->str + span.offset;
  /* An escape, or the first byte of any character beyond U+FFFF. */
  if (strcspn(start, "\"\\\xf0\xf1\xf2\xf3\xf4") == span.length)
    return lw_row_read(text, span);

  LwRow *row = lw_row_new(count_units(string->string), span);
  row->places = g_new(LwCellPlace, row->length + 1);
  const char *at = start;
  guint32 columns = 0;
  for (int x = 0; x < row->length; x++) {
    const char *cell = at;
    gunichar character = lw_json_next_character(&at);
    row->places[x] = (LwCellPlace){cell - start, columns};
    row->cells[x] = lw_symbol_from_character(character);
    columns += *cell == '\\' ? at - cell : 1;
    if (character > G_MAXUINT16) {
      row->cells[++x] = LW_SEA_HALF;
      row->places[x] = (LwCellPlace){at - start, columns};
    }
  }

  row->places[row->length] = (LwCellPlace){span.length, columns};
  lw_row_note_symbols(row);
  return row;
}

static gboolean read_grid(const GString *text, LwLevel *level, LwSeaGrid index, GError **error) {
  const char *name = lw_sea_grid_name(index);
  LwGrid *grid = lw_level_add_grid(level, name, LW_SEA_BLANK);
  const LwValue *layer = lw_value_get(lw_value_get(level->syntax, "layers"), name);
  if (layer && layer->type != LW_VALUE_LIST && layer->type != LW_VALUE_NULL)
    return lw_fail_at(error, LW_ERROR_SYNTAX, layer->span.line, layer->span.column,
                      _("The layer “%s” must be a list of rows"), name);

  for (guint y = 0; layer && y < lw_value_count(layer); y++) {
    LwValue *row = layer->children->pdata[y];
    if (row->type != LW_VALUE_STRING)
      return lw_fail_at(error, LW_ERROR_SYNTAX, row->span.line, row->span.column,
                        _("Each row of the layer “%s” must be a string"), name);
    g_ptr_array_add(grid->rows, read_row(text, row));
    /* From here on the grid has the cells, and the tree only their place. */
    g_clear_pointer(&row->string, g_free);
  }
  return TRUE;
}

static void read_properties(LwLevel *level) {
  for (guint i = 0; i < lw_value_count(level->syntax); i++) {
    const LwValue *member = lw_value_at(level->syntax, i);
    if (!g_str_equal(member->key, "layers"))
      lw_value_add(level->properties, NULL, lw_value_ref(member));
  }
  if (!lw_value_get(level->properties, "name"))
    lw_value_add(level->properties, "name", lw_property_parse(&options[0], "", NULL));
  for (int grid = LW_SEA_CURRENTS; grid < LW_SEA_N_GRIDS; grid++)
    if (!lw_sea_legend(level, grid))
      lw_value_add(level->properties, lw_sea_legend_key(grid), lw_value_new(LW_VALUE_RECORD));
}

static GStrv read_silenced(const LwLevel *level) {
  const LwValue *list = lw_sea_silenced(level);
  g_autoptr(GStrvBuilder) rules = g_strv_builder_new();
  for (guint i = 0; i < lw_value_count(list); i++)
    g_strv_builder_add(rules, lw_value_string(lw_value_at(list, i), ""));
  return g_strv_builder_end(rules);
}

static gboolean read_level(const GString *text, const LwValue *pack, const LwValue *syntax,
                           GPtrArray *levels, GError **error) {
  g_autoptr(LwLevel) level = lw_level_new(pack ? syntax->key : "1");
  level->syntax = lw_value_ref(syntax);
  level->pack = pack ? lw_value_ref(pack) : NULL;
  level->span = syntax->span;
  const LwValue *layers = lw_value_get(syntax, "layers");
  if (layers && layers->type != LW_VALUE_RECORD)
    return lw_fail_at(error, LW_ERROR_SYNTAX, layers->span.line, layers->span.column,
                      _("This JSON is not a level: “layers” must be an object with layout, "
                        "currents, hazards and entities"));
  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++)
    if (!read_grid(text, level, grid, error))
      return FALSE;

  const LwRow *top = lw_grid_row(&level->grids[LW_SEA_LAYOUT], 0);
  level->width = top ? top->length : 0;
  level->height = (int)level->grids[LW_SEA_LAYOUT].rows->len;
  if (top && (level->width > LW_SEA_MAX_SIDE || level->height > LW_SEA_MAX_SIDE))
    return lw_fail_at(error, LW_ERROR_TOO_BIG, top->span.line, top->span.column,
                      _("The level is too large: %d × %d cells, and the limit is %d a side"),
                      level->width, level->height, LW_SEA_MAX_SIDE);
  read_properties(level);
  level->silenced = read_silenced(level);
  level->title = g_strdup(lw_value_string(lw_value_get(syntax, "name"), ""));
  g_ptr_array_add(levels, g_steal_pointer(&level));
  return TRUE;
}

static gboolean looks_like_level(const LwValue *value) {
  for (int grid = LW_SEA_CURRENTS; grid < LW_SEA_N_GRIDS; grid++)
    if (lw_value_get(value, lw_sea_legend_key(grid)))
      return TRUE;
  return lw_value_get(value, "layers") != NULL;
}

gboolean lw_sea_leads_pack(const LwLevel *level) {
  guint first = 0;
  while (!looks_like_level(lw_value_at(level->pack, first)))
    first++;
  return lw_value_at(level->pack, first) == level->syntax;
}

static gboolean read_pack(const GString *text, const LwValue *pack, GPtrArray *levels,
                          GError **error) {
  gint64 cells = 0;
  for (guint i = 0; i < lw_value_count(pack); i++) {
    const LwValue *syntax = lw_value_at(pack, i);
    if (!looks_like_level(syntax))
      continue;
    if (!read_level(text, pack, syntax, levels, error))
      return FALSE;
    const LwLevel *level = levels->pdata[levels->len - 1];
    cells += (gint64)level->width * level->height;
    if (levels->len > MAX_PACK_LEVELS || cells > MAX_PACK_CELLS)
      return lw_fail_at(error, LW_ERROR_TOO_BIG, syntax->span.line, syntax->span.column,
                        _("The pack is too large: the limit is %d levels, and %d cells in all"),
                        MAX_PACK_LEVELS, MAX_PACK_CELLS);
  }
  return TRUE;
}

static gboolean read_json(const GString *text, GPtrArray *levels, GError **error) {
  g_autoptr(LwValue) root = lw_json_parse(text->str, error);
  if (!root)
    return FALSE;
  /* A pack may have a level whose id is "layers", and a level a layer of that name. */
  const LwValue *layers = lw_value_get(root, "layers");
  const LwValue *inner = lw_value_get(layers, "layers");
  if (layers && (inner ? inner->type != LW_VALUE_RECORD : !looks_like_level(layers)))
    return read_level(text, NULL, root, levels, error);

  if (root->type == LW_VALUE_RECORD && !read_pack(text, root, levels, error))
    return FALSE;
  return levels->len > 0 ||
         lw_fail_at(error, LW_ERROR_SYNTAX, root->span.line, root->span.column,
                    _("This JSON is not a level: “layers”, with its “layout”, is missing, and it "
                      "is not a pack of levels that have them"));
}

static gboolean spell(LwSymbol symbol, GString *text) {
  lw_json_append_character(text, symbol);
  return TRUE;
}

const LwFormat lw_anemone_format = {
    .name = "anemone",
    .extension = ".json",
    .max_bytes = LW_MAX_FILE_BYTES,
    .max_side = LW_SEA_MAX_SIDE,
    .silence_key = LW_SEA_OWN_KEY "." LW_SEA_SILENCED_KEY,
    .slots = &lw_sea_slots,
    .properties = options,
    .recognise = recognise,
    .typical_line = "[{},\\s]*(\"|$)",
    .read = read_json,
    .create = lw_sea_create,
    .extract = lw_sea_extract,
    .bundle = lw_sea_bundle,
    .compile = lw_sea_compile,
    .spell = spell,
};
