/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whole new JSON texts: a new level, one level by itself, and a pack. */
#include "formats/anemone/anemone.h"
#include "formats/model/source.h"
#include "formats/text/json.h"

/* The size of the game's own levels. */
#define NEW_WIDTH 21
#define NEW_HEIGHT 12

/* Takes @json. */
static char *lay_out(cJSON *json) {
  GString *text = g_string_new(NULL);
  lw_json_append(text, json, &(LwJsonStyle){"\n", "", "  ", " "});
  return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

static cJSON *blank_rows(int width, int height) {
  g_autofree char *row = g_strnfill(width, LW_SEA_BLANK);
  cJSON *rows = cJSON_CreateArray();
  for (int y = 0; y < height; y++)
    cJSON_AddItemToArray(rows, cJSON_CreateString(row));
  return rows;
}

char *lw_sea_create(void) {
  cJSON *json = cJSON_CreateObject();
  cJSON_AddStringToObject(json, "name", "untitled");
  cJSON *layers = cJSON_AddObjectToObject(json, "layers");
  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++)
    cJSON_AddItemToObject(layers, lw_sea_grid_name(grid), blank_rows(NEW_WIDTH, NEW_HEIGHT));
  for (int grid = LW_SEA_CURRENTS; grid < LW_SEA_N_GRIDS; grid++)
    cJSON_AddObjectToObject(json, lw_sea_legend_key(grid));

  /* A start at the bottom and a goal to float up to, so that F5 works from the first moment. */
  const cJSON *layout = cJSON_GetArrayItem(layers, LW_SEA_LAYOUT);
  cJSON_GetArrayItem(layout, NEW_HEIGHT - 1)->valuestring[2] = LW_SEA_START;
  cJSON_GetArrayItem(layout, 1)->valuestring[2] = LW_SEA_GOAL;
  return lay_out(json);
}

void lw_sea_add_layer(LwCommand *command, const LwLevel *level, LwSeaGrid grid) {
  gboolean sized = level->width > 0;
  g_autofree char *rows = lw_json_print(
      blank_rows(sized ? level->width : NEW_WIDTH, sized ? level->height : NEW_HEIGHT));
  g_autofree char *path = g_strconcat("layers.", lw_sea_grid_name(grid), NULL);
  lw_command_set(command, path, rows);
}

void lw_sea_add_legend(LwCommand *command, LwSeaGrid grid) {
  lw_command_set(command, lw_sea_legend_key(grid), "{}");
}

char *lw_sea_extract(const LwSource *source, const LwLevel *level) {
  /* A level from a pack is made complete inside one, where it is a level whatever it lacks. */
  g_autoptr(GString) wrapped = g_string_new(level->pack ? "{\"level\":" : "");
  g_string_append_len(wrapped, source->text->str + level->span.offset, (gssize)level->span.length);
  g_string_append(wrapped, level->pack ? "}" : "");

  g_autoptr(LwSource) copy =
      lw_source_new(&lw_anemone_format, wrapped->str, (gssize)wrapped->len, NULL);
  g_autoptr(LwCommand) completion = lw_command_new(NULL);
  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++) {
    const LwValue *legend = lw_sea_legend(level, grid);
    if (!lw_sea_layer(level, grid))
      lw_sea_add_layer(completion, level, grid);
    if (legend && (!legend->span.line || legend->type != LW_VALUE_RECORD))
      lw_sea_add_legend(completion, grid);
  }

  G_GNUC_UNUSED g_autoptr(GPtrArray) undo = lw_source_run(copy, 0, completion, NULL);
  LwSpan span = lw_source_level(copy, 0)->span;
  g_autofree char *completed = g_strndup(copy->text->str + span.offset, span.length);
  return lay_out(cJSON_CreateRaw(completed));
}

char *lw_sea_bundle(const char *const *ids, const char *const *levels) {
  cJSON *pack = cJSON_CreateObject();
  for (int i = 0; ids[i]; i++)
    cJSON_AddRawToObject(pack, ids[i], levels[i]);
  return lay_out(pack);
}
