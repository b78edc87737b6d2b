/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/text/error.h"
#include "toy/game/toy.h"

static gboolean recognise(const GString *text) {
  return g_str_has_prefix(text->str, "toy\n");
}

static gboolean read_toy(const GString *text, GPtrArray *levels, GError **error) {
  LwLine line = {0};
  if (!recognise(text) || !lw_text_next_line(text, &line) || !lw_text_next_line(text, &line))
    return lw_fail(error, LW_ERROR_SYNTAX, "A toy level is the line “toy” and then a corridor");

  LwRow *row = lw_row_read(text, line.span);
  LwLevel *level = lw_level_new("1");
  level->title = g_strdup("");
  level->span = (LwSpan){0, text->len, 1, 1};
  level->width = row->length;
  level->height = 1;
  g_ptr_array_add(lw_level_add_grid(level, "corridor", LW_TOY_FLOOR)->rows, row);
  g_ptr_array_add(levels, level);
  return TRUE;
}

static char *create(void) {
  return g_strdup("toy\n@...X\n");
}

/* Edits of cells never come here, since the model splices those for every format. */
static gboolean compile(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                        LwPatch *patch, GError **error) {
  return lw_fail(error, LW_ERROR_INVALID, "Only the cells of a toy level can be changed");
}

static gboolean spell(LwSymbol symbol, GString *text) {
  g_string_append_unichar(text, symbol);
  return TRUE;
}

const LwFormat lw_toy_format = {
    .name = "toy",
    .extension = ".toy",
    .max_bytes = 1024,
    .properties = (const LwProperty[]){{NULL}},
    .recognise = recognise,
    .typical_line = "toy$|[.#@X]+$",
    .read = read_toy,
    .create = create,
    .compile = compile,
    .spell = spell,
};

int lw_toy_find(const LwLevel *level, LwSymbol symbol) {
  for (int x = 0; x < level->width; x++)
    if (lw_grid_get(&level->grids[0], x, 0) == symbol)
      return x;
  return -1;
}
