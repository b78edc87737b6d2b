/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whole new JSON texts: a new level, one level by itself, and a pack. */
#include <string.h>

#include "formats/anemone/anemone.h"
#include "formats/model/source.h"
#include "formats/text/json.h"

/* The size of the game's own levels. */
#define NEW_WIDTH 21
#define NEW_HEIGHT 12

static char *lay_out(const char *json, gsize length) {
  GString *text = g_string_new(NULL);
  lw_json_append_reflowed(text, json, length, &(LwJsonStyle){"\n", "", "  ", " "});
  return g_string_free(g_string_append_c(text, '\n'), FALSE);
}

static void append_blank_rows(GString *json, int width, int height) {
  g_autofree char *row = g_strnfill(width, LW_SEA_BLANK);
  g_string_append_c(json, '[');
  for (int y = 0; y < height; y++)
    g_string_append_printf(json, "%s\"%s\"", y ? "," : "", row);
  g_string_append_c(json, ']');
}

char *lw_sea_create(void) {
  g_autoptr(GString) json = g_string_new("{\"name\":\"untitled\",\"layers\":{");
  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++) {
    g_string_append_printf(json, "%s\"%s\":", grid ? "," : "", lw_sea_grid_name(grid));
    append_blank_rows(json, NEW_WIDTH, NEW_HEIGHT);
    if (grid != LW_SEA_LAYOUT)
      continue;
    /* A start at the bottom and a goal to float up to, so that F5 works from the first moment. */
    char *bottom = json->str + json->len - strlen("\"]") - NEW_WIDTH;
    bottom[2] = LW_SEA_START;
    bottom[2 - (NEW_HEIGHT - 2) * (NEW_WIDTH + (int)strlen("\",\""))] = LW_SEA_GOAL;
  }
  g_string_append_c(json, '}');
  for (int grid = LW_SEA_CURRENTS; grid < LW_SEA_N_GRIDS; grid++)
    g_string_append_printf(json, ",\"%s\":{}", lw_sea_legend_key(grid));
  g_string_append_c(json, '}');
  return lay_out(json->str, json->len);
}

void lw_sea_add_layer(LwCommand *command, const LwLevel *level, LwSeaGrid grid) {
  gboolean sized = level->width > 0;
  g_autoptr(GString) rows = g_string_new(NULL);
  append_blank_rows(rows, sized ? level->width : NEW_WIDTH, sized ? level->height : NEW_HEIGHT);
  g_autofree char *path = g_strconcat("layers.", lw_sea_grid_name(grid), NULL);
  lw_command_set(command, path, rows->str);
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
      lw_source_new(wrapped->str, (gssize)wrapped->len, lw_anemone_format.extension, NULL);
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
  return lay_out(copy->text->str + span.offset, span.length);
}

char *lw_sea_bundle(const char *const *ids, const char *const *levels) {
  g_autoptr(GString) json = g_string_new("{");
  for (int i = 0; ids[i]; i++) {
    lw_json_append_string(g_string_append(json, i ? "," : ""), ids[i]);
    g_string_append(g_string_append_c(json, ':'), levels[i]);
  }
  g_string_append_c(json, '}');
  return lay_out(json->str, json->len);
}
