/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/anemone.h"

static const struct {
  LwSeaGrid grid;
  char symbol;
  const char *meaning;
} entries[] = {
    {LW_SEA_CURRENTS, '>', "{'dx': 5, 'dy': 0}"},
    {LW_SEA_CURRENTS, '<', "{'dx': -5, 'dy': 0}"},
    {LW_SEA_HAZARDS, '^', "{'type': 'spike'}"},
    {LW_SEA_ENTITIES, 'F', "{'type': 'pathFollower', 'hazard': true}"},
    {LW_SEA_ENTITIES, 'f', "{'type': 'pathFollower', 'hazard': false}"},
    {LW_SEA_ENTITIES, 'g', "{'type': 'grass'}"},
};

char *lw_test_quotes(const char *json) {
  return g_strdelimit(g_strdup(json), "'", '"');
}

LwSource *lw_test_json(const char *json) {
  g_autofree char *text = lw_test_quotes(json);
  return lw_test_source(text);
}

static GString *list_rows(const char *drawing, guint grid) {
  GString *rows = g_string_new(NULL);
  g_auto(GStrv) lines = g_strsplit(drawing, "\n", -1);
  g_autofree char *blank = g_strnfill(strcspn(drawing, " \n"), '.');
  for (char **line = lines; **line; line++) {
    g_auto(GStrv) columns = g_regex_split_simple(" +", *line, 0, 0);
    const char *row = grid < g_strv_length(columns) ? columns[grid] : blank;
    if (!g_str_equal(row, "-"))
      g_string_append_printf(rows, "%s'%s'", rows->len ? ", " : "", row);
  }
  return rows;
}

LwSource *lw_test_sea(const char *drawing) {
  g_autoptr(GString) text = g_string_new("{'layers': {");
  g_autoptr(GString) legends = g_string_new(NULL);
  for (guint grid = 0; grid < LW_SEA_N_GRIDS; grid++) {
    g_autoptr(GString) rows = list_rows(drawing, grid);
    g_string_append_printf(text, "%s\n'%s': [%s]", grid ? "," : "", lw_sea_grid_name(grid),
                           rows->str);
    g_autoptr(GString) legend = g_string_new(NULL);
    for (guint i = 0; i < G_N_ELEMENTS(entries); i++)
      if (entries[i].grid == grid && strchr(rows->str, entries[i].symbol))
        g_string_append_printf(legend, "%s'%c': %s", legend->len ? ", " : "", entries[i].symbol,
                               entries[i].meaning);
    if (grid != LW_SEA_LAYOUT)
      g_string_append_printf(legends, ",\n'%s': {%s}", lw_sea_legend_key(grid), legend->str);
  }
  g_string_append_printf(text, "}%s}\n", legends->str);
  return lw_test_json(text->str);
}

void lw_test_set_json(LwSource *source, const char *path, const char *json) {
  g_autofree char *text = json ? lw_test_quotes(json) : NULL;
  lw_test_set(source, path, text);
}

void lw_test_text_is(LwTestPlace place, const char *text, const char *json) {
  g_autofree char *expected = lw_test_quotes(json);
  if (!g_str_equal(text, expected))
    lw_test_fail(place, "found\n%s\nand not\n%s", text, expected);
}

void lw_test_rows_are(LwTestPlace place, const LwSource *source, int grid, const char *rows) {
  const LwGrid *written = &lw_test_level(source)->grids[grid];
  g_autoptr(GString) found = g_string_new(NULL);
  for (int y = 0; y < (int)written->rows->len; y++) {
    g_autofree char *row = lw_grid_row_text(written, y, lw_grid_row(written, y)->length);
    g_string_append_printf(found, "%s%s", y ? " " : "", row);
  }
  lw_test_text_is(place, found->str, rows);
}

void lw_test_command_fails(LwTestPlace place, LwSource *source, const LwCommand *command,
                           const char *part) {
  g_autofree char *before = g_strdup(source->text->str);
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) undo = lw_source_run(source, 0, command, &error);
  if (undo || !g_str_equal(before, source->text->str))
    lw_test_fail(place, "the command was not refused, and left\n%s", source->text->str);
  lw_test_contains(place, error->message, part);
}

LwTestRun *lw_test_sea_play(const LwSource *source, const char *moves) {
  g_autoptr(LwValue) rules = lw_test_rule("calm", TRUE);
  LwTestRun *run = lw_test_run_new(source, (LwSetup){.seed = 1, .rules = rules});
  lw_test_play(run, moves);
  return run;
}
