/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A cave's starting grid, for one difficulty and one seed. */
#include <glib/gi18n.h>

#include "formats/boulderdash/bdcff-private.h"
#include "formats/boulderdash/recipe.h"
#include "formats/text/error.h"

#define MAP_SLIME_SEED 30
/* How many cells the objects of a cave, and of all a file's caves, may go over. */
#define CAVE_STEPS 20000000
#define FILE_STEPS 100000000

static void lay_map(LwBdcffCanvas *canvas, const LwBdcffModel *model, LwBdcffElement border) {
  for (int i = 0; i < canvas->grid.width * canvas->grid.height; i++)
    canvas->grid.cells[i] = border;
  const GPtrArray *rows = model->cave->rows;
  for (int y = 0; y < MIN(canvas->grid.height, (int)rows->len); y++) {
    const LwBdcffLine *row = rows->pdata[y];
    const char *at = row->value;
    canvas->place = row->span;
    for (int x = 0; x < canvas->grid.width && *at; x++, at = g_utf8_next_char(at)) {
      gunichar letter = g_utf8_get_char(at);
      const LwBdcffLine *code = g_hash_table_lookup(model->file->letters, GUINT_TO_POINTER(letter));
      canvas->place.column = x + 1;
      lw_bdcff_put(&canvas->grid, x, y,
                   code ? lw_bdcff_element(canvas, code->words[0])
                        : lw_bdcff_letter(canvas, letter));
    }
  }
}

LwBdcffCanvas *lw_bdcff_canvas_for(const LwLevel *level) {
  const LwBdcffModel *model = level->model;
  return lw_bdcff_canvas_new(&model->parameters,
                             MIN(CAVE_STEPS, FILE_STEPS / model->file->caves->len));
}

LwBdcffElement lw_bdcff_draw_base(LwBdcffCanvas *canvas, const LwLevel *level,
                                  const LwBdcffParameters *parameters, LwCave *cave) {
  const LwBdcffModel *model = level->model;
  canvas->place = level->span;
  LwBdcffElement border = lw_bdcff_element(canvas, parameters->border);

  if (model->cave->rows->len > 0) {
    lay_map(canvas, model, border);
    cave->slime_random = lw_c64_random_start(MAP_SLIME_SEED);
  } else {
    LwBdcffShape ground = {LW_SHAPE_GROUND, .first = border,
                           .choice = lw_bdcff_choice(canvas, &parameters->fill),
                           .seed = parameters->fill_seed};
    lw_bdcff_canvas_draw(canvas, &ground, cave);
  }
  return border;
}

static void draw_objects(LwBdcffCanvas *canvas, const LwLevel *level, LwBdcffElement border,
                         LwCave *cave, LwBdcffFaults *faults) {
  const LwBdcffModel *model = level->model;
  for (guint i = 0; i < model->cave->objects->len; i++) {
    const LwBdcffLine *object = model->cave->objects->pdata[i];
    if (object->difficulties >> (level->difficulty - 1) & 1)
      lw_bdcff_draw_object(canvas, object, level->difficulty, cave, faults);
  }

  LwBdcffShape crop = {LW_SHAPE_CROP,
                       {LW_BDCFF_OLD_INTERMISSION_RIGHT, LW_BDCFF_OLD_INTERMISSION_BOTTOM},
                       .first = border};
  if (model->is_old_intermission)
    lw_bdcff_canvas_draw(canvas, &crop, cave);
  if (model->parameters.slime_seed != -1)
    cave->slime_random = lw_c64_random_start(model->parameters.slime_seed);
}

static char *spell_cells(const LwBdcffGrid *grid) {
  int n_cells = grid->width * grid->height;
  char *symbols = g_malloc0(n_cells + 1);
  for (int i = 0; i < n_cells; i++)
    symbols[i] =
        (char)(grid->cells[i] < LW_BDCFF_NONE ? lw_element_symbol(LW_DIALECT_BDCFF, grid->cells[i])
                                              : LW_BDCFF_STRANGER);
  return symbols;
}

/* @symbols may be NULL. */
static LwCave *build(const LwLevel *level, guint32 seed, char **symbols, LwBdcffFaults *faults) {
  const LwBdcffModel *model = level->model;
  const LwBdcffParameters *parameters = &model->parameters;
  if (MAX(parameters->width, parameters->height) > LW_BDCFF_MAX_SIDE) {
    const LwBdcffLine *size = lw_bdcff_find(model->cave->keys, "Size");
    lw_bdcff_fault(faults, size ? size->span : level->span,
                   _("a Size of %d × %d, where the limit is %d a side"), parameters->width,
                   parameters->height, LW_BDCFF_MAX_SIDE);
    return NULL;
  }

  LwCave *cave = lw_cave_new(parameters->width, parameters->height, seed);
  cave->rules = parameters->rules;
  cave->look = model->look;
  g_autoptr(LwBdcffCanvas) canvas = lw_bdcff_canvas_for(level);
  draw_objects(canvas, level, lw_bdcff_draw_base(canvas, level, parameters, cave), cave, faults);
  lw_bdcff_canvas_finish(canvas, cave, faults);
  if (symbols)
    *symbols = spell_cells(&canvas->grid);

  guint64 present = 0;
  for (int i = 0; i < cave->width * cave->height; i++)
    present |= (guint64)1 << cave->cells[i];
  lw_bdcff_check_fixed(parameters, present, faults);
  return cave;
}

/* Takes the causes of @faults. */
static void refuse(const LwLevel *level, LwBdcffFaults faults, GError **error) {
  g_autoptr(GPtrArray) causes = faults.causes;
  g_autofree char *list = g_strjoinv(", ", (char **)causes->pdata);
  LwSpan place = faults.place.line > 0 ? faults.place : level->span;
  if (*level->title)
    lw_fail_at(error, LW_ERROR_UNSUPPORTED, place.line, place.column,
               _("Cave %s, “%s”, is skipped, since it uses what Levelwright does not have: %s"),
               level->id, level->title, list);
  else
    lw_fail_at(error, LW_ERROR_UNSUPPORTED, place.line, place.column,
               _("Cave %s is skipped, since it uses what Levelwright does not have: %s"), level->id,
               list);
}

LwCave *lw_bdcff_build(const LwLevel *level, guint32 seed, GError **error) {
  LwBdcffFaults faults = {0};
  g_autoptr(LwCave) cave = build(level, seed, NULL, &faults);
  if (!faults.causes)
    return g_steal_pointer(&cave);
  refuse(level, faults, error);
  return NULL;
}

char *lw_bdcff_draw_symbols(const LwLevel *level, GError **refusal) {
  LwBdcffFaults faults = {0};
  char *symbols = NULL;
  g_free(build(level, 1, &symbols, &faults));
  if (faults.causes)
    refuse(level, faults, refusal);
  return symbols;
}

GBytes *lw_bdcff_write_recipe(const LwLevel *level) {
  const LwBdcffModel *model = level->model;
  const LwBdcffParameters *parameters = &model->parameters;
  gsize n_cells = (gsize)parameters->width * parameters->height;
  g_autoptr(LwCave) cave = lw_cave_new(parameters->width, parameters->height, 1);
  g_autoptr(GArray) shapes = g_array_new(FALSE, FALSE, sizeof(LwBdcffShape));
  g_autoptr(LwBdcffCanvas) canvas = lw_bdcff_canvas_new(parameters, CAVE_STEPS);
  canvas->log = shapes;

  LwBdcffElement border = lw_bdcff_draw_base(canvas, level, parameters, cave);
  g_autofree LwBdcffElement *base = g_memdup2(canvas->grid.cells, n_cells * sizeof *base);
  LwBdcffFaults faults = {0};
  draw_objects(canvas, level, border, cave, &faults);
  g_assert(!faults.causes);

  gsize size = lw_cave_recipe_size(shapes->len, n_cells);
  LwCaveRecipe *recipe = g_malloc0(size);
  *recipe = (LwCaveRecipe){.forbidden = lw_bdcff_find_forbidden(parameters),
                           .writes_wrap = parameters->objects_wrap,
                           .first_slime_seed = MAP_SLIME_SEED,
                           .last_slime_seed = parameters->slime_seed,
                           .n_shapes = shapes->len};
  for (guint i = 0; i < shapes->len; i++)
    recipe->shapes[i] = g_array_index(shapes, LwBdcffShape, i);

  /* Without a map, the first shape covers every cell. */
  if (model->cave->rows->len > 0)
    memcpy(lw_cave_recipe_first_grid(recipe), base, n_cells * sizeof *base);
  return g_bytes_new_take(recipe, size);
}
