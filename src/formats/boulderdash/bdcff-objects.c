/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the drawing commands of a cave's [objects] as shapes. */
#include <glib/gi18n.h>

#include "formats/boulderdash/bdcff-private.h"

#define CORNER_NUMBERS 4
#define MAX_NUMBERS (CORNER_NUMBERS + LW_BDCFF_DIFFICULTIES)

/* An object's values are first its numbers, and then its words. */
typedef struct {
  const char *name;
  LwBdcffShapeKind shape;
  int numbers;
  int elements; /* at least */
} Kind;

static const Kind kinds[] = {
    {"Point", LW_SHAPE_POINT, 2, 1},
    {"Line", LW_SHAPE_LINE, 4, 1},
    {"Rectangle", LW_SHAPE_RECTANGLE, 4, 1},
    {"FillRect", LW_SHAPE_FILLED_RECTANGLE, 4, 1},
    {"Raster", LW_SHAPE_RASTER, 6, 1},
    {"Add", LW_SHAPE_JOIN, 2, 2},
    {"Join", LW_SHAPE_JOIN, 2, 2},
    {"AddBackward", LW_SHAPE_JOIN_BACKWARD, 2, 2},
    {"FloodFill", LW_SHAPE_FLOOD_FILL, 2, 2},
    {"BoundaryFill", LW_SHAPE_BOUNDARY_FILL, 2, 2},
    {"CopyPaste", LW_SHAPE_COPY, 6, 0},
    {"RandomFill", LW_SHAPE_RANDOM_FILL, MAX_NUMBERS, 1},
    {"RandomFillC64", LW_SHAPE_RANDOM_FILL_C64, MAX_NUMBERS, 1},
};

static gboolean read_copy(char **words, LwBdcffShape *shape) {
  for (char **word = words; *word; word++) {
    if (lw_bdcff_same(*word, "mirror"))
      shape->mirrors = TRUE;
    else if (lw_bdcff_same(*word, "flip"))
      shape->flips = TRUE;
    else if (!lw_bdcff_same(*word, "nomirror") && !lw_bdcff_same(*word, "noflip"))
      return FALSE;
  }
  return TRUE;
}

/* Sets *@only if an odd word is left after the pairs. */
static gboolean read_fill(char **words, LwBdcffFill *fill, const char **only) {
  fill->fallback = *words++;
  for (int pair = 0; words[0] && words[1]; pair++, words += 2) {
    if (pair == LW_BDCFF_FILL_PAIRS ||
        !lw_bdcff_read_integer(words[1], G_MININT, G_MAXINT, &fill->thresholds[pair]))
      return FALSE;
    fill->elements[pair] = words[0];
  }
  *only = words[0];
  return TRUE;
}

static gboolean read_random_fill(LwBdcffCanvas *canvas, char **words, LwBdcffShape *shape) {
  LwBdcffFill fill = {0};
  const char *only = NULL;
  if (!read_fill(words, &fill, &only))
    return FALSE;

  shape->choice = lw_bdcff_choice(canvas, &fill);
  shape->is_picky = only != NULL;
  if (only)
    shape->second = lw_bdcff_element(canvas, only);
  return TRUE;
}

static gboolean read_shape(LwBdcffCanvas *canvas, const Kind *kind, char **values, int difficulty,
                           LwBdcffShape *shape) {
  if ((int)g_strv_length(values) < kind->numbers + kind->elements)
    return FALSE;

  /* A raster multiplies two of its numbers, and a write multiplies that by the width. */
  int limit = kind->shape == LW_SHAPE_RASTER ? 1 << 24 : G_MAXINT;
  gint64 numbers[MAX_NUMBERS] = {0};
  for (int i = 0; i < kind->numbers; i++)
    if (!g_ascii_string_to_signed(values[i], 10, -(gint64)limit - 1, limit, &numbers[i], NULL))
      return FALSE;

  *shape = (LwBdcffShape){.kind = kind->shape};
  for (int i = 0; i < LW_BDCFF_SHAPE_NUMBERS; i++)
    shape->numbers[i] = (gint32)numbers[i];

  char **words = values + kind->numbers;
  if (kind->shape == LW_SHAPE_COPY)
    return read_copy(words, shape);

  shape->first = lw_bdcff_element(canvas, words[0]);
  shape->second = lw_bdcff_element(canvas, words[words[1] != NULL]);
  if (kind->shape != LW_SHAPE_RANDOM_FILL && kind->shape != LW_SHAPE_RANDOM_FILL_C64)
    return TRUE;

  shape->seed = (gint32)numbers[CORNER_NUMBERS + difficulty - 1];
  return read_random_fill(canvas, words, shape);
}

static const Kind *find_kind(const LwBdcffLine *object) {
  for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++)
    if (lw_bdcff_same(object->key, kind->name))
      return kind;
  return NULL;
}

gboolean lw_bdcff_read_object(LwBdcffCanvas *canvas, const LwBdcffLine *object, int difficulty,
                              LwBdcffShape *shape) {
  const Kind *kind = find_kind(object);
  return kind && read_shape(canvas, kind, object->words, difficulty, shape);
}

void lw_bdcff_draw_object(LwBdcffCanvas *canvas, const LwBdcffLine *object, int difficulty,
                          LwCave *cave, LwBdcffFaults *faults) {
  const Kind *kind = find_kind(object);
  if (!kind) {
    lw_bdcff_fault(faults, object->span, _("the object %s"), object->key);
    return;
  }

  canvas->place = object->span;
  LwBdcffShape shape;
  if (!read_shape(canvas, kind, object->words, difficulty, &shape))
    lw_bdcff_fault(faults, object->span, _("the object %s with values that cannot be read"),
                   object->key);
  else if (shape.kind == LW_SHAPE_RANDOM_FILL_C64 && shape.seed == -1)
    lw_bdcff_fault(faults, object->span, _("the object %s with a seed of -1"), object->key);
  else if (!lw_bdcff_canvas_draw(canvas, &shape, cave))
    lw_bdcff_fault(faults, object->span, _("the object %s over too many cells"), object->key);
}
