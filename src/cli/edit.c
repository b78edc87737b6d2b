/* SPDX-License-Identifier: GPL-3.0-or-later */

#include "cli/cli.h"
#include "cli/conversion-report.h"
#include "cli/edit-design.h"
#include "cli/edit-list.h"
#include "cli/save-level.h"
#include "engine/analysis/proof.h"
#include "engine/catalogue/catalogue.h"
#include "engine/generate/generator.h"
#include "engine/play/editing.h"
#include "engine/play/resize.h"
#include "engine/project/design-follow.h"
#include "engine/project/new-file.h"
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

/* The changes that the call asks for, as they were typed. Any of them may be NULL. */
typedef struct {
  const char *size;
  char **cells;
  char **options;
  char **removals;
  gboolean makes_map;
} Changes;

static LwCommand *make_command(const LwLevel *level, Changes changes, GError **error) {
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

  for (char **options = changes.options; options && *options; options++) {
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
static gboolean plan_map(const LwFileKind *kind, const LwLevel *level, Changes *changes,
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

/* @cuts and @map_losses may be NULL. */
static void report(const LwCall *call, const char *target, gboolean changed, const GArray *cuts,
                   char **map_losses) {
  if (map_losses) {
    g_autofree char *name = g_filename_display_name(target);
    g_autofree char *lost = g_strjoinv(" ", map_losses);
    lw_complain(_("%s: The level is now a map, without objects or random fill. %s"), name,
                *lost ? lost : _("It starts as it did at every difficulty."));
  }
  guint n_cuts = cuts ? cuts->len : 0;
  if (n_cuts > 0) {
    g_autofree char *name = g_filename_display_name(target);
    g_autofree char *lost = lw_cut_off_describe(cuts);
    lw_complain(_("%s: The resize cut off: %s"), name, lost);
  }
  if (!call->json)
    return;

  cJSON *json = cJSON_CreateObject();
  lw_json_add_path(json, "file", target);
  cJSON_AddBoolToObject(json, "changed", changed);

  if (map_losses)
    cJSON_AddItemToObject(
        json, "lost",
        cJSON_CreateStringArray((const char *const *)map_losses, (int)g_strv_length(map_losses)));

  cJSON *list = n_cuts > 0 ? cJSON_AddArrayToObject(json, "cut_off") : NULL;
  for (guint i = 0; i < n_cuts; i++) {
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

static LwExit change_list(const LwCall *call, LwFiledLevel filed, const LwListOptions *options,
                          const char *output) {
  const char *path = filed.home.level_path;
  const char *target = output ? output : path;
  g_autoptr(GError) error = NULL;
  g_autoptr(LwSource) old = lw_source_copy(filed.source);
  if (!call->levels && !options->adds && old->levels->len > 1)
    return lw_complain(_("%s: Say which level with --level"), path);

  guint index = call->levels ? filed.index : old->levels->len - 1;
  g_auto(GStrv) old_ids = lw_list_options_apply(options, filed.source, index, &error);
  if (!old_ids)
    return lw_complain_about(path, error);
  if (!lw_save_level(call, filed, output))
    return LW_EXIT_BAD_CALL;

  LwListChange change = {old, filed.source, old_ids, path, target};
  if (!lw_is_stream(target) && !lw_list_change_move_proofs(&change, &error)) {
    g_autofree char *proof_path = lw_proof_path(target);
    lw_complain_about(proof_path, error);
    return lw_complain(_("%s was written, but its saved runs were not updated to match"), target);
  }
  report(call, target, !g_string_equal(old->text, filed.source->text), NULL, NULL);
  return LW_EXIT_DONE;
}

/* The options that make a new file for a level to name, as they were typed. Any may be NULL. */
typedef struct {
  char *linked_level;
  char *layout;
  char *seed;
} WorldOptions;

static void clear_world_options(WorldOptions *options) {
  g_free(options->linked_level);
  g_free(options->layout);
  g_free(options->seed);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(WorldOptions, clear_world_options)

static gboolean asks_for_new_file(const WorldOptions *options) {
  return options->linked_level || options->layout || options->seed;
}

static void report_new_file(const LwCall *call, const LwConversion *result,
                            const LwFileKind *kind) {
  if (!call->json) {
    lw_print_losses(result);
    return;
  }

  cJSON *json = lw_conversion_to_json(result, call->files[0], kind->format->name);
  cJSON_AddTrueToObject(json, "changed");
  lw_print_json(json);
}

/* The new file and the level are both written, or neither is. */
static LwExit make_new_file(const WorldOptions *options, const LwCall *call, LwFiledLevel filed) {
  if (options->seed && !options->layout)
    return lw_complain(_("--seed only says which map --to-layout keeps"));

  const char *path = call->files[0];
  g_autoptr(GError) error = NULL;
  gint64 seed = 1;
  if (!lw_parse_number("seed", options->seed, 0, G_MAXUINT32, &seed, &error))
    return lw_complain_about(path, error);

  g_autoptr(LwSnapshot) snapshot = lw_snapshot_new();
  g_autoptr(LwTally) losses = lw_tally_new();
  g_autoptr(LwTally) added = lw_tally_new();
  g_autoptr(LwOutputs) outputs = lw_outputs_new();
  LwNewFileRequest request = {
      .purpose = options->layout ? LW_NEW_LAYOUT : LW_NEW_LINKED_LEVEL,
      .kind = lw_kind_for_format(filed.source->format),
      .source = filed.source,
      .path = path,
      .snapshot = snapshot,
      .new_path = options->layout ? options->layout : options->linked_level,
      .seed = (guint32)seed,
      .outputs = outputs,
      .losses = losses,
  };
  g_autoptr(LwSource) edited = lw_add_new_file(&request, &error);
  GBytes *bytes = edited ? lw_source_encode(edited, &error) : NULL;
  if (!bytes)
    return lw_complain_about(path, error);

  lw_outputs_add(outputs, path, bytes, LW_OUTPUT_IN_PLACE);
  if (!lw_call_write(call, outputs))
    return LW_EXIT_BAD_CALL;
  report_new_file(call, &(LwConversion){outputs, losses, .added = added}, request.kind);
  return LW_EXIT_DONE;
}

static LwExit run(int argc, char **argv) {
  g_auto(GStrv) cells = NULL;
  g_auto(GStrv) options = NULL;
  g_auto(GStrv) removals = NULL;
  g_autofree char *size = NULL;
  g_autofree char *output = NULL;
  gboolean force = FALSE;
  gboolean makes_map = FALSE;
  g_auto(LwDesignOptions) design = {0};
  g_auto(LwListOptions) list = {0};
  g_auto(WorldOptions) world = {0};
  const GOptionEntry entries[] = {
      {"cell", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &cells, N_("Change a cell"),
       N_("GRID:X,Y=SYMBOL")},
      {"option", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &options, N_("Set an option"), N_("KEY=VALUE")},
      {"unset", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &removals, N_("Remove an option"), N_("KEY")},
      {"resize", 0, 0, G_OPTION_ARG_FILENAME, &size, N_("Change the size, before anything else"),
       N_("WxH[:ANCHOR]")},
      {"to-map", 0, 0, G_OPTION_ARG_NONE, &makes_map,
       N_("Turn a cave’s objects and random fill into a map"), NULL},
      {"add-level", 0, 0, G_OPTION_ARG_NONE, &list.adds,
       N_("Add a new level after this one, or at the end"), NULL},
      {"copy-level", 0, 0, G_OPTION_ARG_NONE, &list.copies, N_("Put a copy after the level"), NULL},
      {"remove-level", 0, 0, G_OPTION_ARG_NONE, &list.removes, N_("Remove the level"), NULL},
      {"move-to", 0, 0, G_OPTION_ARG_FILENAME, &list.position,
       N_("Move the level to this position"), "N"},
      {"add-linked", 0, 0, G_OPTION_ARG_FILENAME, &world.linked_level,
       N_("Make a new template, with an exit to it and one back"), N_("NEW")},
      {"to-layout", 0, 0, G_OPTION_ARG_FILENAME, &world.layout,
       N_("Keep a generated map as a layout, which the template then uses"), N_("NEW")},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &world.seed, N_("Which map to keep (default 1)"), "N"},
      {"mark", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &design.marks,
       N_("Mark a cell or a mechanic as part of the solution"), N_("X,Y|MECHANIC")},
      {"unmark", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &design.unmarks, N_("Remove such a mark"),
       N_("X,Y|MECHANIC")},
      {"keep", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &design.keeps, N_("Protect an area from mending"),
       N_("X,Y,WxH")},
      {"release", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &design.releases,
       N_("Let mending change an area again"), N_("X,Y,WxH")},
      {"note", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &design.notes,
       N_("Pin a note to a cell, or without a text delete it"), N_("X,Y=TEXT")},
      {"force", 0, 0, G_OPTION_ARG_NONE, &force,
       N_("Cut off a start or a goal, or write under another format’s name"), NULL},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write here, not in place"), N_("OUT")},
      {NULL},
  };
  g_auto(LwCall) call = {.most_files = 1, .writes = TRUE};
  if (!lw_call_parse(&call, &lw_edit_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;

  g_autoptr(GError) error = NULL;
  g_auto(LwInputFile) file = {0};
  if (!lw_input_file_open(&file, &call, call.files[0], &error))
    return lw_complain_about(call.files[0], error);
  if (file.imported)
    return lw_complain(
        _("%s: Another program’s file cannot be edited here; convert it to a level first"),
        call.files[0]);

  /* Without --level, it is an adventure's own list that is changed. */
  LwFiledLevel filed =
      call.levels ? lw_level_file_get(file.levels, file.first)
                  : (LwFiledLevel){.home = {call.files[0], NULL}, .source = file.levels->source};
  const char *path = filed.home.level_path;
  if (filed.error)
    return lw_complain_about(path, filed.error);

  if (output && !force && lw_is_misnamed(output, filed))
    return lw_complain(_("%s: That is a name for another kind of file, and edit does not change "
                         "the format. Use convert, end the name in %s, or add --force"),
                       output, filed.source->format->extension);
  if (output && lw_is_stream(output) && lw_design_options_any(&design))
    return lw_complain(_("%s: Notes and marks are kept beside a file, and this is not a file"),
                       output);
  if (filed.source->format->lists && (cells || size))
    return lw_complain(_("%s: An adventure has no cells; pick one of its levels with --level"),
                       path);

  if (lw_kind_keeps_artwork_in_design(lw_kind_for_format(filed.source->format)))
    lw_design_options_take_artwork(&design, &options, &removals);
  gboolean changes_level =
      size || cells || options || removals || makes_map || lw_design_options_any(&design);
  gboolean asks_more = changes_level || output || lw_list_options_count(&list) > 0;
  if (asks_for_new_file(&world) && (asks_more || (world.layout && world.linked_level)))
    return lw_complain(_("--add-linked and --to-layout each need a call of their own, without -o"));
  if (asks_for_new_file(&world))
    return make_new_file(&world, &call, filed);

  if (lw_list_options_count(&list) > 0 && lw_list_options_count(&list) + changes_level > 1)
    return lw_complain(_("--add-level, --copy-level, --remove-level and --move-to each need a call "
                         "of their own"));
  if (lw_list_options_count(&list) > 0)
    return change_list(&call, filed, &list, output);

  Changes changes = {size, cells, options, removals, makes_map};
  g_auto(GStrv) map_losses = NULL;
  if (!plan_map(file.kind, lw_filed_level(filed), &changes, &map_losses, &error))
    return lw_complain_about(path, error);
  g_autoptr(LwCommand) command = make_command(lw_filed_level(filed), changes, &error);
  g_autoptr(LwLevel) before = lw_level_ref(lw_filed_level(filed));
  g_autoptr(GPtrArray) undo =
      command ? lw_source_run(filed.source, filed.index, command, &error) : NULL;
  if (!undo)
    return lw_complain_about(path, error);

  g_autoptr(GArray) cuts = list_cut_off(file.kind, command, before, lw_filed_level(filed));
  if (!force && !check_cut_off(cuts, command, &error))
    return lw_complain_about(path, error);

  g_autoptr(LwDesign) old_design =
      lw_design_ref(lw_source_find_design(filed.source, lw_filed_level(filed)));
  gboolean writes_level = output || undo->len > 0;
  g_autofree char *lost = writes_level ? follow_command(filed, command, before) : NULL;
  if (!lw_design_options_apply(&design, filed.source, filed.index, &error))
    return lw_complain_about(path, error);
  gboolean changed =
      undo->len > 0 ||
      !lw_design_equal(old_design, lw_source_find_design(filed.source, lw_filed_level(filed)));

  const char *target = output ? output : path;
  if (writes_level ? !lw_save_level(&call, filed, output)
                   : changed && !lw_save_designs(&call, filed))
    return LW_EXIT_BAD_CALL;
  if (lost)
    lw_complain(_("%s: The resize cut off: %s"), target, lost);
  if ((options || removals) && !filed.source->format->lists)
    tell_of_new_problems(file.kind, before, lw_filed_level(filed), target);
  report(&call, target, changed, cuts, map_losses);
  return LW_EXIT_DONE;
}

const LwSubcommand lw_edit_command = {"edit", "FILE",
                                      N_("Change cells, options and notes, and nothing else"), run};
