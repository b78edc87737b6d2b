/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The splices that change a JSON level's properties and shape, and the levels of a pack. */
#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "formats/anemone/legend.h"
#include "formats/model/source.h"
#include "formats/text/error.h"
#include "formats/text/json.h"

/* A shifted place is rounded to this many parts of a cell, so that 2.1 less 2 is written 0.1. */
#define CELL_PARTS 1e9

/* @text as it is if it is JSON, and otherwise as a string, unless that would change a value's kind.
 */
static char *spell_value(const LwEdit *edit, const LwValue *old, GError **error) {
  g_autoptr(LwValue) parsed = lw_property_find(lw_anemone_format.properties, edit->path)
                                  ? NULL
                                  : lw_json_parse(edit->text, NULL);
  if (parsed)
    return g_strdup(edit->text);

  if (old && old->type != LW_VALUE_STRING && old->type != LW_VALUE_NULL &&
      !g_str_equal(edit->path, "name")) {
    const char *kind = old->type == LW_VALUE_NUMBER ? _("a number") : "JSON";
    if (old->type == LW_VALUE_BOOLEAN)
      kind = _("true or false");
    lw_fail(error, LW_ERROR_INVALID, _("%s must be %s, not “%s”"), edit->path, kind, edit->text);
    return NULL;
  }
  return lw_json_print(cJSON_CreateString(edit->text));
}

/* A level is known by its layers or, in a pack, failing those by a legend. */
static gboolean makes_it_a_level(const LwLevel *level, const char *key) {
  gboolean has_another = lw_value_get(level->syntax, "layers") != NULL;
  for (int grid = LW_SEA_CURRENTS; grid < LW_SEA_N_GRIDS; grid++)
    has_another |= !g_str_equal(key, lw_sea_legend_key(grid)) &&
                   lw_value_get(level->syntax, lw_sea_legend_key(grid));
  return !has_another || g_str_equal(key, "layers");
}

static gboolean change_property(const GString *text, const LwLevel *level, const LwEdit *edit,
                                LwPatch *patch, GError **error) {
  g_autoptr(GArray) path = lw_path_parse(edit->path, error);
  if (!path)
    return FALSE;
  const LwPathStep *steps = (const LwPathStep *)path->data;
  const LwValue *parent = level->syntax;
  guint depth = 0;
  while (depth + 1 < path->len && lw_value_step(parent, &steps[depth]))
    parent = lw_value_step(parent, &steps[depth++]);

  const LwValue *old = lw_value_step(parent, &steps[depth]);
  if (edit->kind == LW_EDIT_REMOVE) {
    if (old && parent == level->syntax && makes_it_a_level(level, old->key))
      return lw_fail(error, LW_ERROR_INVALID,
                     _("%s cannot be removed: without it this would not be a level"), edit->path);
    if (old)
      lw_json_remove_with_repeats(patch, parent, old);
    return old || lw_fail(error, LW_ERROR_INVALID, _("There is no %s to remove"), edit->path);
  }

  g_autofree char *value = spell_value(edit, old, error);
  if (!value)
    return FALSE;
  if (old) {
    lw_json_replace(patch, text, old, value);
    return TRUE;
  }

  /* What the path still lacks is made as objects, one inside the other. */
  gboolean fits = steps[depth].key ? parent->type == LW_VALUE_RECORD
                                   : parent->type == LW_VALUE_LIST &&
                                         steps[depth].index == lw_value_count(parent);
  cJSON *nest = cJSON_CreateRaw(value);
  for (guint i = path->len - 1; i > depth; i--) {
    fits &= steps[i].key != NULL;
    cJSON *outer = cJSON_CreateObject();
    cJSON_AddItemToObject(outer, steps[i].key ? steps[i].key : "", nest);
    nest = outer;
  }

  g_autofree char *json = lw_json_print(nest);
  if (!fits)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("%s cannot be set: there is no such place in this level"), edit->path);
  lw_json_insert(patch, text, parent, NULL, steps[depth].key, json);
  return TRUE;
}

static gboolean silence(const LwSource *source, const LwLevel *level, const char *rule,
                        LwPatch *patch, GError **error) {
  if (lw_level_silences(level, rule))
    return TRUE;

  g_autofree char *name = lw_json_print(cJSON_CreateString(rule));
  const LwValue *list = lw_sea_silenced(level);
  if (list) {
    lw_json_insert(patch, source->text, list, NULL, NULL, name);
    return TRUE;
  }

  g_autofree char *new_list = g_strdup_printf("[%s]", name);
  LwEdit edit = {LW_EDIT_SET, .path = (char *)source->format->silence_key, .text = new_list};
  return change_property(source->text, level, &edit, patch, error);
}

/* The rows of one grid, as a resize leaves them. */
typedef struct {
  const GString *text;
  const LwGrid *grid;
  const LwEdit *edit;
  GHashTable *cut_symbols; /* those whose entry's own place is cut off */
} Rows;

static GHashTable *find_cut_symbols(const LwLevel *level, LwSeaGrid grid, const LwEdit *edit) {
  GHashTable *symbols = g_hash_table_new(NULL, NULL);
  g_auto(LwSeaLegend) legend = {0};
  lw_sea_legend_init(&legend, level, grid);
  for (guint i = 0; edit->kind == LW_EDIT_RESIZE && i < legend.entries->len; i++) {
    const LwSeaEntry *entry = &g_array_index(legend.entries, LwSeaEntry, i);
    if (lw_resize_cuts_place(edit, level, entry->x, entry->y))
      g_hash_table_add(symbols, GUINT_TO_POINTER(entry->symbol));
  }
  return symbols;
}

/* Appends the cells of @row from @first up to @end, as they are spelled. */
static void append_cells(GString *json, const Rows *rows, const LwRow *row, int first, int end) {
  if (!row->places && g_hash_table_size(rows->cut_symbols) == 0) {
    g_string_append_len(json, rows->text->str + row->span.offset + first, end - first);
    return;
  }

  for (int x = first; x < end; x++) {
    LwSpan cell = lw_row_cell_span(row, x);
    int other_half = lw_row_other_half(row, x);
    gboolean is_split = other_half >= 0 && (other_half < first || other_half >= end);
    if (is_split || g_hash_table_contains(rows->cut_symbols, GUINT_TO_POINTER(row->cells[x])))
      g_string_append_c(json, LW_SEA_BLANK);
    else
      g_string_append_len(json, rows->text->str + cell.offset, (gssize)cell.length);
  }
}

/* Appends row @y, in quotes. */
static void append_row(GString *json, const Rows *rows, int y) {
  const LwEdit *edit = rows->edit;
  const LwRow *row = lw_grid_row(rows->grid, y - edit->shift_y);
  int first = CLAMP(edit->shift_x, 0, edit->width);
  int end = row ? CLAMP(edit->shift_x + row->length, first, edit->width) : first;
  g_string_append_c(json, '"');
  for (int x = 0; x < first; x++)
    g_string_append_c(json, LW_SEA_BLANK);
  if (end > first)
    append_cells(json, rows, row, first - edit->shift_x, end - edit->shift_x);
  for (int x = end; x < edit->width; x++)
    g_string_append_c(json, LW_SEA_BLANK);
  g_string_append_c(json, '"');
}

/* Writes the rows of @grid from @first on anew. */
static void write_rows(const GString *text, const LwLevel *level, LwSeaGrid grid,
                       const LwEdit *edit, int first, LwPatch *patch) {
  const LwValue *layer = lw_sea_layer(level, grid);
  guint count = lw_value_count(layer);
  g_autofree char *separator = count ? lw_json_separator(text, layer) : g_strdup(",");
  g_autoptr(GString) json = g_string_new(count ? "" : "[");
  g_autoptr(GHashTable) cut_symbols = find_cut_symbols(level, grid, edit);
  Rows rows = {text, &level->grids[grid], edit, cut_symbols};
  for (int y = first; y < edit->height; y++)
    append_row(g_string_append(json, y ? separator : ""), &rows, y);

  if (count == 0) {
    lw_json_replace(patch, text, layer, g_string_append_c(json, ']')->str);
    return;
  }
  gsize end = lw_span_end(lw_value_at(layer, count - 1)->span);
  gsize start = first ? end : lw_value_at(layer, 0)->span.offset;
  lw_patch_add(patch, start, end - start, json->str, (gssize)json->len);
}

static gboolean add_rows(const GString *text, const LwLevel *level, const LwEdit *edit,
                         LwPatch *patch, GError **error) {
  if (lw_sea_layer(level, edit->grid)) {
    LwEdit sized = {.width = level->width, .height = edit->height};
    write_rows(text, level, edit->grid, &sized, (int)level->grids[edit->grid].rows->len, patch);
    return TRUE;
  }
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_sea_add_layer(command, level, edit->grid);
  return change_property(text, level, (const LwEdit *)command->edits->data, patch, error);
}

static void shift_number(const LwValue *value, int shift, LwPatch *patch) {
  double shifted = round((value->number + shift) * CELL_PARTS) / CELL_PARTS;
  if (value->type != LW_VALUE_NUMBER || shift == 0 || !isfinite(shifted))
    return;
  g_autofree char *json = lw_json_print(lw_json_number(shifted));
  lw_patch_add(patch, value->span.offset, value->span.length, json, -1);
}

/* An entry's own x and y move as the cells do. */
static void shift_entries(const LwValue *legend, const LwEdit *edit, LwPatch *patch) {
  for (guint i = 0; i < lw_value_count(legend); i++) {
    const LwValue *entry = lw_value_at(legend, i);
    for (guint j = 0; j < lw_value_count(entry); j++) {
      const LwValue *member = lw_value_at(entry, j);
      if (g_strcmp0(member->key, "x") == 0)
        shift_number(member, edit->shift_x, patch);
      else if (g_strcmp0(member->key, "y") == 0)
        shift_number(member, edit->shift_y, patch);
    }
  }
}

static gboolean resize(const GString *text, const LwLevel *level, const LwEdit *edit,
                       LwPatch *patch, GError **error) {
  if (MIN(edit->width, edit->height) < 1 || MAX(edit->width, edit->height) > LW_SEA_MAX_SIDE)
    return lw_fail(error, LW_ERROR_INVALID, _("A level must be from 1 to %d cells a side"),
                   LW_SEA_MAX_SIDE);
  if (!lw_sea_layer(level, LW_SEA_LAYOUT))
    return lw_fail(error, LW_ERROR_INVALID, _("The level has no layout to resize"));

  g_autoptr(GArray) parts = lw_sea_list_parts(level);
  for (guint i = 0; i < parts->len; i++) {
    const LwSeaPart *part = &g_array_index(parts, LwSeaPart, i);
    if (part->is_legend)
      shift_entries(part->value, edit, patch);
    else
      write_rows(text, level, part->grid, edit, 0, patch);
  }
  return TRUE;
}

static gboolean check_new_id(const LwLevel *level, const char *id, GError **error) {
  if (!*id)
    return lw_fail(error, LW_ERROR_INVALID, _("A level’s id cannot be empty"));
  return !lw_value_get(level->pack, id) ||
         lw_fail(error, LW_ERROR_INVALID, _("The pack has a level “%s” already"), id);
}

static void swap_with_next(const LwSource *source, const LwLevel *level, LwPatch *patch) {
  guint index = 0;
  if (!g_ptr_array_find(source->levels, level, &index) || index + 1 == source->levels->len)
    return;
  LwSpan first = lw_json_member_span(level->syntax);
  LwSpan second = lw_json_member_span(lw_source_level(source, index + 1)->syntax);
  lw_patch_add(patch, first.offset, first.length, source->text->str + second.offset,
               (gssize)second.length);
  lw_patch_add(patch, second.offset, second.length, source->text->str + first.offset,
               (gssize)first.length);
}

static gboolean change_pack(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                            LwPatch *patch, GError **error) {
  if (!level->pack)
    return lw_fail(error, LW_ERROR_INVALID, _("This file is one level, not a pack"));
  if (edit->kind == LW_EDIT_SWAP_LEVELS) {
    swap_with_next(source, level, patch);
    return TRUE;
  }
  if (edit->kind == LW_EDIT_REMOVE_LEVEL) {
    lw_json_remove(patch, level->pack, level->syntax);
    return source->levels->len > 1 ||
           lw_fail(error, LW_ERROR_INVALID, _("A pack must keep at least one level"));
  }

  if (edit->kind == LW_EDIT_RENAME_LEVEL && g_str_equal(edit->path, level->id))
    return TRUE;
  if (!check_new_id(level, edit->path, error))
    return FALSE;
  if (edit->kind == LW_EDIT_ADD_LEVEL) {
    g_autoptr(LwValue) parsed = lw_json_parse(edit->text, error);
    if (!parsed)
      return FALSE;
    if (!lw_value_get(parsed, "layers"))
      return lw_fail(error, LW_ERROR_INVALID, _("Only a level can be added to a pack"));
    lw_json_insert(patch, source->text, level->pack, level->syntax, edit->path, edit->text);
    return TRUE;
  }

  g_autofree char *new_key = lw_json_print(cJSON_CreateString(edit->path));
  LwSpan key = level->syntax->key_span;
  if (edit->kind == LW_EDIT_RENAME_LEVEL) {
    lw_patch_add(patch, key.offset, key.length, new_key, -1);
    return TRUE;
  }
  g_autofree char *separator = lw_json_separator(source->text, level->pack);
  g_autoptr(GString) added = g_string_append(g_string_new(separator), new_key);
  g_string_append_len(added, source->text->str + lw_span_end(key),
                      (gssize)(lw_span_end(level->span) - lw_span_end(key)));
  lw_patch_add(patch, lw_span_end(level->span), 0, added->str, -1);
  return TRUE;
}

gboolean lw_sea_compile(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                        LwPatch *patch, GError **error) {
  switch (edit->kind) {
  case LW_EDIT_SET:
  case LW_EDIT_REMOVE:
    return change_property(source->text, level, edit, patch, error);
  case LW_EDIT_SILENCE:
    return silence(source, level, edit->text, patch, error);
  case LW_EDIT_ADD_ROWS:
    return add_rows(source->text, level, edit, patch, error);
  case LW_EDIT_RESIZE:
    return resize(source->text, level, edit, patch, error);
  case LW_EDIT_NARROW:
    return lw_sea_narrow(source->text, level, patch, error);
  default:
    return change_pack(source, level, edit, patch, error);
  }
}
