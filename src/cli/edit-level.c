/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/edit-level.h"

#include "cli/save-level.h"
#include "engine/catalogue/catalogue.h"
#include "engine/generate/generator.h"
#include "engine/play/editing.h"
#include "engine/play/resize.h"
#include "engine/project/design-follow.h"
#include "formats/text/error.h"

static gboolean add_cell(LwCommand *command, const LwLevel *level, const char *text,
                         GError **error) {
  g_autoptr(GRegex) pattern =
      g_regex_new("^([^:]+):(-?\\d{1,9}),(-?\\d{1,9})=(.)\\z", G_REGEX_DOTALL, 0, NULL);
  g_autoptr(GMatchInfo) match = NULL;
  if (!g_utf8_validate(text, -1, NULL) || !g_regex_match(pattern, text, 0, &match))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("--cell takes GRID:X,Y=SYMBOL, such as %s:3,4=#, not “%s”"),
                   level->grids[0].name, text);

  g_auto(GStrv) parts = g_match_info_fetch_all(match);
  int grid = lw_level_find_grid(level, parts[1]);
  if (grid < 0) {
    g_autoptr(GString) names = g_string_new(level->grids[0].name);
    for (int i = 1; i < level->n_grids; i++)
      g_string_append_printf(names, ", %s", level->grids[i].name);
    return lw_fail(error, LW_ERROR_INVALID, _("There is no grid “%s”; this level has %s"), parts[1],
                   names->str);
  }

  int x = (int)g_ascii_strtoll(parts[2], NULL, 10);
  int y = (int)g_ascii_strtoll(parts[3], NULL, 10);
  gunichar symbol = g_utf8_get_char(parts[4]);
  if (symbol != lw_symbol_from_character(symbol))
    return lw_fail(error, LW_ERROR_INVALID, _("“%s” is not a symbol that this format has"),
                   parts[4]);
  lw_command_set_cell(command, grid, x, y, symbol);
  return TRUE;
}

static gboolean add_resize(LwCommand *command, const LwLevel *level, const char *text,
                           GError **error) {
  static const char *const anchors[] = {"top-left",     "top",   "top-right",   "left",
                                        "centre",       "right", "bottom-left", "bottom",
                                        "bottom-right", NULL};

  g_auto(GStrv) parts = g_strsplit_set(text, "x:", 3);
  gint64 width = 0;
  gint64 height = 0;
  if (parts[0] && parts[1] && g_ascii_string_to_signed(parts[0], 10, 0, G_MAXINT16, &width, NULL) &&
      g_ascii_string_to_signed(parts[1], 10, 0, G_MAXINT16, &height, NULL)) {
    for (int anchor = 0; anchors[anchor]; anchor++) {
      if (!parts[2] || g_str_equal(parts[2], anchors[anchor])) {
        lw_command_resize(command, level, (int)width, (int)height, anchor);
        return TRUE;
      }
    }
  }

  g_autofree char *names = g_strjoinv(", ", (char **)anchors);
  return lw_fail(error, LW_ERROR_INVALID,
                 _("--resize takes WIDTHxHEIGHT[:ANCHOR], with one of %s; not “%s”"), names, text);
}

void lw_level_options_clear(LwLevelOptions *options) {
  g_free(options->size);
  g_strfreev(options->cells);
  g_strfreev(options->settings);
  g_strfreev(options->removals);
}

gboolean lw_level_options_any(const LwLevelOptions *options) {
  return options->size || options->cells || options->settings || options->removals ||
         options->makes_map;
}

static LwCommand *make_command(const LwLevel *level, LwLevelOptions changes, GError **error) {
  if (level->n_grids == 0 && (changes.size || changes.cells)) {
    lw_fail(error, LW_ERROR_INVALID,
            _("This file has no grid, so --cell and --resize do not apply; use --option"));
    return NULL;
  }
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  if (changes.makes_map)
    lw_command_add(command, (LwEdit){.kind = LW_EDIT_MAKE_MAP});
  if (changes.size && !add_resize(command, level, changes.size, error))
    return NULL;

  for (char **options = changes.settings; options && *options; options++) {
    g_auto(GStrv) parts = g_strsplit(*options, "=", 2);
    if (!parts[0] || !parts[1] || !g_utf8_validate(*options, -1, NULL)) {
      lw_fail(error, LW_ERROR_INVALID, _("--option takes KEY=VALUE in UTF-8, not “%s”"), *options);
      return NULL;
    }
    lw_command_set(command, parts[0], parts[1]);
  }

  for (char **removals = changes.removals; removals && *removals; removals++)
    lw_command_remove(command, *removals);
  for (char **cells = changes.cells; cells && *cells; cells++)
    if (!add_cell(command, level, *cells, error))
      return NULL;
  return g_steal_pointer(&command);
}

static gboolean same_shape(const LwGrid *a, const LwGrid *b) {
  return a->rows->len == b->rows->len &&
         (a->rows->len == 0 || lw_grid_row(a, 0)->length == lw_grid_row(b, 0)->length);
}

/* The LwCutOffs of @command, which made @after of @before. An option can resize a level too. */
static GArray *list_cut_off(const LwFileKind *kind, const LwCommand *command, const LwLevel *before,
                            const LwLevel *after) {
  LwEdit resize = lw_resize_edit(before, after->width, after->height, 0);
  const LwEdit *first = command->edits->len ? &g_array_index(command->edits, LwEdit, 0) : NULL;
  if (first && first->kind == LW_EDIT_MAKE_MAP && command->edits->len > 1)
    first++;
  if (first && first->kind == LW_EDIT_RESIZE) {
    resize.shift_x = first->shift_x;
    resize.shift_y = first->shift_y;
  } else if (!kind->format->rim || same_shape(&before->grids[0], &after->grids[0])) {
    return g_array_new(FALSE, FALSE, sizeof(LwCutOff));
  }
  return lw_resize_list_cut_off(kind, before, &resize);
}

static gboolean places(const LwCommand *command, const LwObject *object) {
  for (guint i = 0; i < command->edits->len; i++) {
    const GArray *cells = g_array_index(command->edits, LwEdit, i).cells;
    for (guint j = 0; cells && j < cells->len; j++) {
      const LwCellEdit *cell = &g_array_index(cells, LwCellEdit, j);
      if (cell->grid == object->grid && cell->symbol == object->symbol)
        return TRUE;
    }
  }
  return FALSE;
}

/* Fails if @command cuts off a start, a goal or an exit, and does not place it again. */
static gboolean check_cut_off(const GArray *cuts, const LwCommand *command, GError **error) {
  for (guint i = 0; i < cuts->len; i++) {
    const LwCutOff *cut = &g_array_index(cuts, LwCutOff, i);
    if (!lw_cut_off_is_essential(cut) || places(command, cut->object))
      continue;
    g_autofree char *lost = lw_cut_off_describe(cuts);
    return lw_fail(error, LW_ERROR_INVALID,
                   _("Not resized, since that would cut off: %s. Choose another size or anchor, "
                     "give “%s” a new cell with --cell, or add --force"),
                   lost, cut->object->name);
  }
  return TRUE;
}

/* Sets *@losses to what turning @level into a map loses, if the call does that. A resize does it
 * unasked only if every game still starts as it did. */
static gboolean plan_map(const LwFileKind *kind, const LwLevel *level, LwLevelOptions *changes,
                         GStrv *losses, GError **error) {
  if (!kind->editing || !kind->editing->list_map_losses)
    return !changes->makes_map ||
           lw_fail(error, LW_ERROR_INVALID,
                   _("--to-map is only for a cave that is drawn by objects or random fill"));

  *losses = changes->makes_map || changes->size ? kind->editing->list_map_losses(level) : NULL;
  if (*losses && **losses && !changes->makes_map) {
    g_autofree char *lost = g_strjoinv(" ", *losses);
    return lw_fail(error, LW_ERROR_INVALID,
                   _("Not resized: only a map can be, and this level is drawn by objects or random "
                     "fill. Add --to-map to turn it into one. %s"),
                   lost);
  }
  changes->makes_map = *losses != NULL;
  return TRUE;
}

/* @map_losses may be NULL. */
static void report(const LwCall *call, const char *target, gboolean changed, const GArray *cuts,
                   char **map_losses) {
  if (map_losses) {
    g_autofree char *name = g_filename_display_name(target);
    g_autofree char *lost = g_strjoinv(" ", map_losses);
    lw_complain(_("%s: The level is now a map, without objects or random fill. %s"), name,
                *lost ? lost : _("It starts as it did at every difficulty."));
  }

  if (cuts->len > 0) {
    g_autofree char *name = g_filename_display_name(target);
    g_autofree char *lost = lw_cut_off_describe(cuts);
    lw_complain(_("%s: The resize cut off: %s"), name, lost);
  }
  if (!call->json)
    return;

  cJSON *json = lw_edited_file_to_json(target, changed);
  if (map_losses)
    cJSON_AddItemToObject(
        json, "lost",
        cJSON_CreateStringArray((const char *const *)map_losses, (int)g_strv_length(map_losses)));

  cJSON *list = cuts->len > 0 ? cJSON_AddArrayToObject(json, "cut_off") : NULL;
  for (guint i = 0; i < cuts->len; i++) {
    const LwCutOff *cut = &g_array_index(cuts, LwCutOff, i);
    cJSON *item = cJSON_CreateObject();
    cJSON_AddStringToObject(item, "name", cut->object->name);
    cJSON_AddStringToObject(item, "symbol", lw_symbol_text(cut->object->symbol).text);
    cJSON_AddNumberToObject(item, "cells", cut->count);
    cJSON_AddItemToArray(list, item);
  }
  lw_print_json(json);
}

/* Names the errors and warnings that a change of options has brought in. Only a generated level is
 * nothing but options; of any other, only bad values are named. */
static void tell_of_new_problems(const LwFileKind *kind, const LwLevel *before,
                                 const LwLevel *after, const char *target) {
  g_autoptr(GPtrArray) old = lw_kind_check(kind, before);
  g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < old->len; i++)
    g_hash_table_add(known, ((LwProblem *)old->pdata[i])->message);

  g_autoptr(GPtrArray) problems = lw_kind_check(kind, after);
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    gboolean counts = lw_problem_is_bad_value(problem) ||
                      (lw_kind_is_generated(kind) && problem->severity != LW_SEVERITY_NOTE);
    if (counts && !g_hash_table_contains(known, problem->message))
      lw_complain("%s:%d:%d: %s: %s [%s]", target, problem->line, problem->column,
                  lw_severity_name(problem->severity), problem->message, problem->rule);
  }
}

/* Moves the marks and notes with the cells that @command has moved, and returns words for those
 * that it has cut off, or NULL. */
static char *follow_command(LwFiledLevel filed, const LwCommand *command, const LwLevel *before) {
  g_autoptr(LwDesigns) old = lw_designs_ref(lw_source_get_designs(filed.source));
  if (old->fault)
    lw_complain(_("The notes and marks cannot be read, and are left as they are. %s"),
                old->fault->message);

  lw_designs_follow_command(filed.source, filed.index, command, before);
  return lw_design_describe_loss(lw_designs_get(old, filed.index),
                                 lw_designs_get(lw_source_get_designs(filed.source), filed.index));
}

LwExit lw_edit_level(const LwCall *call, LwFiledLevel filed, const LwLevelOptions *options,
                     const LwDesignOptions *design, const char *output) {
  const char *path = filed.home.level_path;
  const LwFileKind *kind = lw_kind_for_format(filed.source->format);
  LwLevelOptions changes = *options;
  g_autoptr(GError) error = NULL;
  g_auto(GStrv) map_losses = NULL;
  if (!plan_map(kind, lw_filed_level(filed), &changes, &map_losses, &error))
    return lw_complain_about(path, error);

  g_autoptr(LwCommand) command = make_command(lw_filed_level(filed), changes, &error);
  g_autoptr(LwLevel) before = lw_level_ref(lw_filed_level(filed));
  g_autoptr(GPtrArray) undo =
      command ? lw_source_run(filed.source, filed.index, command, &error) : NULL;
  if (!undo)
    return lw_complain_about(path, error);

  g_autoptr(GArray) cuts = list_cut_off(kind, command, before, lw_filed_level(filed));
  if (!options->forces && !check_cut_off(cuts, command, &error))
    return lw_complain_about(path, error);

  g_autoptr(LwDesign) old_design =
      lw_design_ref(lw_source_find_design(filed.source, lw_filed_level(filed)));
  gboolean writes_level = output || undo->len > 0;
  g_autofree char *lost = writes_level ? follow_command(filed, command, before) : NULL;
  if (!lw_design_options_apply(design, filed.source, filed.index, &error))
    return lw_complain_about(path, error);
  gboolean changed =
      undo->len > 0 ||
      !lw_design_equal(old_design, lw_source_find_design(filed.source, lw_filed_level(filed)));

  const char *target = output ? output : path;
  if (writes_level ? !lw_save_level(call, filed, output) : changed && !lw_save_designs(call, filed))
    return LW_EXIT_BAD_CALL;
  if (lost)
    lw_complain(_("%s: The resize cut off: %s"), target, lost);
  if ((options->settings || options->removals) && !filed.source->format->lists)
    tell_of_new_problems(kind, before, lw_filed_level(filed), target);
  report(call, target, changed, cuts, map_losses);
  return LW_EXIT_DONE;
}
