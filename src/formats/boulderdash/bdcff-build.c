/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A cave's starting grid, for one difficulty and one seed. */
#include <glib/gi18n.h>

#include "formats/boulderdash/bdcff-private.h"
#include "formats/text/error.h"

#define MAP_SLIME_SEED 30
#define OLD_INTERMISSION_RIGHT 19
#define OLD_INTERMISSION_BOTTOM 11
/* How many cells the objects of a cave, and of all a file's caves, may go over. */
#define CAVE_STEPS 20000000
#define FILE_STEPS 100000000

static void lay_map(LwBdcffCanvas *canvas, const LwBdcffModel *model, LwBdcffElement border) {
  for (int i = 0; i < canvas->width * canvas->height; i++)
    canvas->cells[i] = border;
  const GPtrArray *rows = model->cave->rows;
  for (int y = 0; y < MIN(canvas->height, (int)rows->len); y++) {
    const LwBdcffLine *row = rows->pdata[y];
    const char *at = row->value;
    canvas->place = row->span;
    for (int x = 0; x < canvas->width && *at; x++, at = g_utf8_next_char(at)) {
      gunichar letter = g_utf8_get_char(at);
      const LwBdcffLine *code = g_hash_table_lookup(model->file->letters, GUINT_TO_POINTER(letter));
      canvas->place.column = x + 1;
      lw_bdcff_put(canvas, x, y,
                   code ? lw_bdcff_element(canvas, code->words[0])
                        : lw_bdcff_letter(canvas, letter));
    }
  }
}

static guint8 draw_byte(LwCave *cave) {
  return (guint8)lw_twister_below(&cave->random, G_MAXUINT8 + 1);
}

static void fill_at_random(LwBdcffCanvas *canvas, const LwBdcffParameters *parameters,
                           LwBdcffElement border, LwCave *cave) {
  LwBdcffChoice choice = lw_bdcff_choice(canvas, &parameters->fill);
  gboolean is_seeded = parameters->fill_seed >= 0;
  if (is_seeded) {
    cave->slime_random = lw_c64_random_start(parameters->fill_seed);
  } else {
    cave->slime_random.b = draw_byte(cave);
    cave->slime_random.a = draw_byte(cave);
  }

  for (int y = 0; y < cave->height; y++) {
    for (int x = 0; x < cave->width; x++) {
      LwBdcffElement *cell = &canvas->cells[y * cave->width + x];
      *cell = border;
      if (y == 0 || y == cave->height - 1)
        continue;
      guint8 byte = is_seeded ? lw_c64_random_next(&cave->slime_random) : draw_byte(cave);
      if (x > 0 && x < cave->width - 1)
        *cell = choice.for_byte[byte];
    }
  }
}

static void draw(LwBdcffCanvas *canvas, const LwLevel *level, LwCave *cave, LwBdcffFaults *faults) {
  const LwBdcffModel *model = level->model;
  canvas->place = level->span;
  LwBdcffElement border = lw_bdcff_element(canvas, model->parameters.border);
  if (model->cave->rows->len > 0) {
    lay_map(canvas, model, border);
    cave->slime_random = lw_c64_random_start(MAP_SLIME_SEED);
  } else {
    fill_at_random(canvas, &model->parameters, border, cave);
  }

  for (guint i = 0; i < model->cave->objects->len; i++) {
    const LwBdcffLine *object = model->cave->objects->pdata[i];
    if (object->difficulties >> (level->difficulty - 1) & 1)
      lw_bdcff_draw_object(canvas, object, level->difficulty, &cave->random, faults);
  }
  for (int i = 0; model->is_old_intermission && i < cave->width * cave->height; i++)
    if (i % cave->width >= OLD_INTERMISSION_RIGHT || i / cave->width >= OLD_INTERMISSION_BOTTOM)
      canvas->cells[i] = border;
  if (model->parameters.slime_seed != -1)
    cave->slime_random = lw_c64_random_start(model->parameters.slime_seed);
}

static LwCave *build(const LwLevel *level, guint32 seed, LwBdcffFaults *faults) {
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
  g_autoptr(LwBdcffCanvas) canvas =
      lw_bdcff_canvas_new(parameters, MIN(CAVE_STEPS, FILE_STEPS / model->file->caves->len));
  draw(canvas, level, cave, faults);
  lw_bdcff_canvas_finish(canvas, cave, faults);
  guint64 present = 0;
  for (int i = 0; i < cave->width * cave->height; i++)
    present |= (guint64)1 << cave->cells[i];
  lw_bdcff_check_fixed(parameters, present, faults);
  return cave;
}

LwCave *lw_bdcff_build(const LwLevel *level, guint32 seed, GError **error) {
  LwBdcffFaults faults = {0};
  g_autoptr(LwCave) cave = build(level, seed, &faults);
  if (!faults.causes)
    return g_steal_pointer(&cave);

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
  return NULL;
}
