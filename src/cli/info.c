/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/cli.h"
#include "cli/input-folder.h"
#include "engine/project/design-text.h"

static int count_grids(const LwLevel *level) {
  return level->refusal ? 0 : level->n_grids;
}

static cJSON *level_to_json(LwFiledLevel filed) {
  const LwLevel *level = lw_filed_level(filed);
  cJSON *json = cJSON_CreateObject();
  cJSON_AddStringToObject(json, "id", filed.id);
  cJSON_AddNumberToObject(json, "width", level->width);
  cJSON_AddNumberToObject(json, "height", level->height);
  cJSON *grids = cJSON_AddObjectToObject(json, "grids");
  for (int i = 0; i < count_grids(level); i++) {
    cJSON *rows = cJSON_AddArrayToObject(grids, level->grids[i].name);
    for (int y = 0; y < level->height; y++) {
      g_autofree char *row = lw_grid_row_text(&level->grids[i], y, level->width);
      cJSON_AddItemToArray(rows, cJSON_CreateString(row));
    }
  }

  cJSON_AddItemToObject(json, "options", lw_json_from_value(level->properties));
  if (level->refusal)
    cJSON_AddStringToObject(json, "note", level->refusal->message);

  const LwDesign *design = lw_source_find_design(filed.source, level);
  if (!lw_design_is_empty(design))
    lw_design_add_to_json(design, cJSON_AddObjectToObject(json, "design"));
  return json;
}

static void print_design(const LwDesign *design) {
  for (guint i = 0; i < design->cells->len; i++) {
    LwPoint cell = g_array_index(design->cells, LwPoint, i);
    lw_print(_("  Part of the solution: %d,%d\n"), cell.x, cell.y);
  }
  for (guint i = 0; i < design->mechanics->len; i++)
    lw_print(_("  Part of the solution: %s\n"), (const char *)design->mechanics->pdata[i]);
  for (guint i = 0; i < design->kept->len; i++) {
    LwRect area = g_array_index(design->kept, LwRect, i);
    lw_print(_("  Protected from mending: %d,%d,%dx%d\n"), area.x, area.y, area.width, area.height);
  }

  for (guint i = 0; i < design->notes->len; i++) {
    const LwNote *note = &g_array_index(design->notes, LwNote, i);
    lw_print(_("  Note at %d,%d: "), note->cell.x, note->cell.y);
    lw_print_json(cJSON_CreateString(note->text));
  }
  if (design->artwork)
    lw_print(_("  Artwork: %s\n"), design->artwork);
}

static void print_level(LwFiledLevel filed) {
  const LwLevel *level = lw_filed_level(filed);
  lw_print(_("\nLevel %s, %d × %d\n"), filed.id, level->width, level->height);
  for (guint i = 0; i < lw_value_count(level->properties); i++) {
    const LwValue *value = lw_value_at(level->properties, i);
    lw_print("  %s = ", value->key);
    lw_print_json(lw_json_from_value(value));
  }

  print_design(lw_source_find_design(filed.source, level));
  if (level->refusal)
    lw_print("  %s\n", level->refusal->message);
  for (int i = 0; i < count_grids(level); i++) {
    lw_print("  %s:\n", level->grids[i].name);
    for (int y = 0; y < level->height; y++) {
      g_autofree char *row = lw_grid_row_text(&level->grids[i], y, level->width);
      lw_print("    %s\n", row);
    }
  }
}

static cJSON *refusal_to_json(const LwLevel *level) {
  cJSON *json = cJSON_CreateObject();
  cJSON_AddStringToObject(json, "id", level->id);
  cJSON_AddStringToObject(json, "reason", level->refusal->message);
  return json;
}

static LwExit describe(const LwCall *call, const char *path) {
  g_autoptr(GError) error = NULL;
  g_auto(LwInputFile) file = {0};
  if (!lw_input_file_open(&file, call, path, &error))
    return lw_complain_about(path, error);

  const LwSource *source = file.levels->source;
  cJSON *levels = call->json ? cJSON_CreateArray() : NULL;
  if (!call->json)
    lw_print("%s: %s, %s\n", path, file.format, lw_charset_name(source->encoding.charset));

  cJSON *skipped = cJSON_CreateArray();
  LwExit status = LW_EXIT_DONE;
  for (guint i = file.first; i < file.end; i++) {
    LwFiledLevel filed = lw_level_file_get(file.levels, i);
    lw_tell_of_defaults(filed, LW_WITHOUT_ARTWORK);
    const GError *design_fault = filed.source ? lw_source_get_designs(filed.source)->fault : NULL;
    if (design_fault && (i == file.first || file.levels->adventure))
      lw_complain(_("The notes and marks cannot be read. %s"), design_fault->message);

    if (filed.error)
      status = lw_complain_about(filed.home.level_path, filed.error);
    else if (lw_filed_level(filed)->refusal && !source->format->refuses_only_grids) {
      lw_complain_about(path, lw_filed_level(filed)->refusal);
      cJSON_AddItemToArray(skipped, refusal_to_json(lw_filed_level(filed)));
    } else if (call->json)
      cJSON_AddItemToArray(levels, level_to_json(filed));
    else
      print_level(filed);
  }

  if (file.first < file.end && (guint)cJSON_GetArraySize(skipped) == file.end - file.first)
    status = LW_EXIT_BAD_CALL;
  if (call->json) {
    cJSON *json = cJSON_CreateObject();
    lw_json_add_path(json, "file", path);
    cJSON_AddStringToObject(json, "format", file.format);
    cJSON_AddItemToObject(json, "levels", levels);
    if (skipped->child)
      cJSON_AddItemReferenceToObject(json, "skipped", skipped);
    lw_print_json(json);
  }
  cJSON_Delete(skipped);
  return status;
}

static LwExit run(int argc, char **argv) {
  g_auto(LwCall) call = {0};
  if (!lw_call_parse(&call, &lw_info_command, NULL, argc, argv))
    return LW_EXIT_BAD_CALL;
  LwExit worst = lw_call_expand_folders(&call, LW_FOLDER_LEVELS);
  for (char **path = call.files; *path; path++) {
    LwExit status = describe(&call, *path);
    worst = MAX(worst, status);
  }
  return worst;
}

const LwSubcommand lw_info_command = {"info", "FILE…", N_("Show what was read from a file"), run};
