/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/pyrunner.h"

static int cell_at(LwPoint origin, int x, int y) {
  return (origin.y + y) % LW_LEV_HEIGHT * LW_LEV_WIDTH + (origin.x + x) % LW_LEV_WIDTH;
}

static char *write_file(const char *cells, const char *options) {
  GString *text = g_string_new(NULL);
  for (int cell = 0; cell < LW_PY_CELLS; cell += LW_LEV_WIDTH)
    g_string_append_printf(text, "map  %.*s\n", LW_LEV_WIDTH, cells + cell);
  if (*options)
    g_string_append_printf(text, "%s\n", options);
  return g_string_free(text, FALSE);
}

char *lw_test_lev_text(LwPoint origin, const char *options, const char *drawing) {
  g_autofree char *cells = g_strnfill((gsize)LW_PY_CELLS, '.');
  g_auto(GStrv) rows = g_strsplit(drawing, "\n", -1);
  for (int y = 0; rows[y]; y++)
    for (int x = 0; rows[y][x]; x++)
      cells[cell_at(origin, x, y)] = rows[y][x];
  return write_file(cells, options);
}

static char pick(GRand *random, const char *symbols) {
  return symbols[g_rand_int_range(random, 0, (int)strlen(symbols))];
}

LwSource *lw_test_lev_random(GRand *random) {
  /* Floors with room between them, since in plain noise nobody can move. */
  char cells[LW_PY_CELLS];
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    cells[cell] = pick(random, cell / LW_LEV_WIDTH % 3 == 2 ? "######=.%" : "............=-");
  int rarity = g_rand_int_range(random, 4, 40);
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    if (g_rand_int_range(random, 0, rarity) == 0)
      cells[cell] = pick(random, "#%=-|$<>/^!?+*\"':~\\&_FMLBPT[]WSERfmlbpt()wser");
  /* 17 cells apart, the 50 fit without meeting. */
  int cell = g_rand_int_range(random, 0, LW_PY_CELLS);
  for (const char *symbol = LW_TEST_LEV_SYMBOLS; *symbol; symbol++, cell += 17)
    cells[cell % LW_PY_CELLS] = *symbol;

  g_autoptr(GString) options = g_string_new(NULL);
  g_string_append_printf(options, "numstages %c\n", pick(random, "01222"));
  for (const char *const *key =
           (const char *const[]){"exitattop", "flipgates", "horizwrap", "vertwrap", NULL};
       *key; key++)
    g_string_append_printf(options, "%s %c\n", *key, pick(random, "01"));
  g_autofree char *text = write_file(cells, options->str);
  return lw_test_source(text);
}

static LwSource *make_level(LwPoint origin, const char *options, const char *drawing) {
  g_autofree char *all =
      g_strconcat(options, strstr(options, "exitattop") ? "" : "\nexitattop false", NULL);
  g_autofree char *text = lw_test_lev_text(origin, all, drawing);
  return lw_test_source(text);
}

LwSource *lw_test_lev(const char *options, const char *drawing) {
  return make_level((LwPoint){0, 0}, options, drawing);
}

LwTestRun *lw_test_py_start(const char *options, const char *drawing, guint32 seed) {
  g_autoptr(LwSource) source = lw_test_lev(options, drawing);
  return lw_test_run_new(source, (LwSetup){.seed = seed});
}

static char symbol_in_play(const LwPyState *state, int cell) {
  if (cell == state->runner.cell)
    return "@VD"[state->outcome];
  if (state->has_enemy[cell])
    return '!';
  if (state->tiles[cell] == LW_PY_HOLE)
    return 'o';
  return (char)lw_lev_symbol(state->tiles[cell], LW_LEV_REAL);
}

void lw_test_py_shows(LwTestPlace place, const LwTestRun *run, LwPoint origin,
                      const char *drawing) {
  g_auto(GStrv) rows = g_strsplit(drawing, "\n", -1);
  for (int y = 0; rows[y]; y++)
    for (int x = 0; rows[y][x]; x++)
      rows[y][x] = symbol_in_play(run->state, cell_at(origin, x, y));
  g_autofree char *found = g_strjoinv("\n", rows);
  if (!g_str_equal(found, drawing))
    lw_test_fail(place, "after tick %d, expected\n%sbut found\n%s", run->status.ticks, drawing,
                 found);
}

void lw_test_py_example(LwTestPlace place, LwPoint origin, const char *options, const char *moves,
                        const char *drawings) {
  g_autoptr(GString) before = g_string_new(NULL);
  g_autoptr(GString) after = g_string_new(NULL);
  g_auto(GStrv) lines = g_strsplit(drawings, "\n", -1);
  for (char **line = lines; *line && **line; line++) {
    int width = (int)strcspn(*line, " ");
    const char *beside = *line + width + strspn(*line + width, " ");
    if ((int)strlen(beside) != width)
      lw_test_fail(place, "the two drawings differ in width: %s", *line);
    g_string_append_printf(before, "%.*s\n", width, *line);
    g_string_append_printf(after, "%s\n", beside);
  }
  g_autoptr(LwSource) source = make_level(origin, options, before->str);
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = 1});
  lw_test_play(run, moves);
  lw_test_py_shows(place, run, origin, after->str);
}

int lw_test_py_count_living(const LwTestRun *run) {
  const LwPyState *state = run->state;
  int count = 0;
  for (int i = 0; i < state->n_enemies; i++)
    count += state->enemies[i].cell != LW_PY_OUTSIDE;
  return count;
}

int lw_test_py_count_carried(const LwTestRun *run) {
  const LwPyState *state = run->state;
  int count = 0;
  for (int i = 0; i < state->n_enemies; i++)
    count += state->enemies[i].gold_from != LW_PY_OUTSIDE;
  return count;
}
