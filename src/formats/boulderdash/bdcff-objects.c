/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The drawing commands of a cave's [objects]. */
#include <glib/gi18n.h>
#include <libtcod/bresenham.h>

#include "formats/boulderdash/bdcff-private.h"

#define MAX_NUMBERS (4 + LW_BDCFF_DIFFICULTIES)

typedef enum { DRAWN, UNREADABLE, TOO_MUCH_WORK, UNSEEDED } Result;

/* An object's values: first its numbers, then its words, of which the first two are looked up. */
typedef struct {
  LwBdcffCanvas *canvas;
  gint64 numbers[MAX_NUMBERS];
  char **words;
  LwBdcffElement first;
  LwBdcffElement second; /* the first again if there is none */
  gboolean is_variant;   /* of the two objects that share a function, the second */
  int difficulty;
  LwTwister *random;
} Object;

/* Corners are inclusive. */
typedef struct {
  gint64 left;
  gint64 top;
  gint64 right;
  gint64 bottom;
} Box;

static Box box_between(gint64 x1, gint64 y1, gint64 x2, gint64 y2) {
  return (Box){MIN(x1, x2), MIN(y1, y2), MAX(x1, x2), MAX(y1, y2)};
}

static Box box_of(const Object *object) {
  const gint64 *n = object->numbers;
  return box_between(n[0], n[1], n[2], n[3]);
}

static gboolean afford(LwBdcffCanvas *canvas, gint64 columns, gint64 rows) {
  double steps = (double)MAX(columns, 1) * (double)MAX(rows, 1);
  if (steps > (double)canvas->steps_left)
    return FALSE;
  canvas->steps_left -= (gint64)steps;
  return TRUE;
}

static gboolean afford_box(LwBdcffCanvas *canvas, Box box) {
  return afford(canvas, box.right - box.left + 1, box.bottom - box.top + 1);
}

static Result draw_point(const Object *object) {
  lw_bdcff_put(object->canvas, object->numbers[0], object->numbers[1], object->first);
  return DRAWN;
}

/* GDash rounds a half towards the end that is further right, or further down if the line is steep.
 * libtcod rounds it towards the end that it starts from. */
static Result draw_line(const Object *object) {
  const gint64 *n = object->numbers;
  int along = ABS(n[3] - n[1]) > ABS(n[2] - n[0]);
  const gint64 *start = n[along] > n[2 + along] ? n : n + 2;
  const gint64 *end = start == n ? n + 2 : n;
  if (!afford(object->canvas, start[along] - end[along] + 1, 1))
    return TOO_MUCH_WORK;

  int x = (int)start[0];
  int y = (int)start[1];
  TCOD_bresenham_data_t line;
  TCOD_line_init_mt(x, y, (int)end[0], (int)end[1], &line);
  do
    lw_bdcff_put(object->canvas, x, y, object->first);
  while (!TCOD_line_step_mt(&x, &y, &line));
  return DRAWN;
}

/* Rectangle, or FillRect. */
static Result draw_rectangle(const Object *object) {
  LwBdcffCanvas *canvas = object->canvas;
  LwBdcffElement inside = object->is_variant ? object->second : LW_BDCFF_NONE;
  const Box box = box_of(object);
  Box seen = box;
  if (!canvas->writes_wrap)
    seen = (Box){MAX(box.left, 0), MAX(box.top, 0), MIN(box.right, canvas->width - 1),
                 MIN(box.bottom, canvas->height - 1)};
  if (!afford_box(canvas, seen))
    return TOO_MUCH_WORK;

  for (gint64 y = seen.top; y <= seen.bottom; y++) {
    for (gint64 x = seen.left; x <= seen.right; x++) {
      gboolean is_edge = x == box.left || x == box.right || y == box.top || y == box.bottom;
      lw_bdcff_put(canvas, x, y, is_edge ? object->first : inside);
    }
  }
  return DRAWN;
}

static Result draw_raster(const Object *object) {
  const gint64 *n = object->numbers;
  Box box = box_between(n[0], n[1], n[0] + (n[2] - 1) * n[4], n[1] + (n[3] - 1) * n[5]);
  gint64 dx = MAX(n[4], 1);
  gint64 dy = MAX(n[5], 1);
  if (!afford(object->canvas, (box.right - box.left) / dx + 1, (box.bottom - box.top) / dy + 1))
    return TOO_MUCH_WORK;
  for (gint64 y = box.top; y <= box.bottom; y += dy)
    for (gint64 x = box.left; x <= box.right; x += dx)
      lw_bdcff_put(object->canvas, x, y, object->first);
  return DRAWN;
}

/* Add, or AddBackward. */
static Result draw_join(const Object *object) {
  LwBdcffCanvas *canvas = object->canvas;
  int count = canvas->width * canvas->height;
  if (!afford(canvas, count, 1))
    return TOO_MUCH_WORK;
  for (int i = 0; i < count; i++) {
    int cell = object->is_variant ? count - 1 - i : i;
    if (canvas->cells[cell] == object->first)
      lw_bdcff_put(canvas, cell % canvas->width + object->numbers[0],
                   cell / canvas->width + object->numbers[1], object->second);
  }
  return DRAWN;
}

/* FloodFill spreads through the second element, and BoundaryFill through all others. */
static Result draw_fill(const Object *object) {
  LwBdcffCanvas *canvas = object->canvas;
  const gint64 *n = object->numbers;
  int width = canvas->width;
  int count = width * canvas->height;
  if (n[0] < 0 || n[1] < 0 || n[0] >= width || n[1] >= canvas->height ||
      (!object->is_variant && object->first == object->second))
    return DRAWN;
  if (!afford(canvas, count, 1))
    return TOO_MUCH_WORK;

  g_autofree guint8 *reached = g_new0(guint8, count);
  g_autofree int *waiting = g_new(int, count);
  waiting[0] = (int)(n[1] * width + n[0]);
  reached[waiting[0]] = TRUE;

  for (int left = 1; left > 0;) {
    int cell = waiting[--left];
    int x = cell % width;
    lw_bdcff_put(canvas, x, cell / width, object->first);
    const int sides[] = {cell - width, cell + width, x > 0 ? cell - 1 : -1,
                         x < width - 1 ? cell + 1 : -1};
    for (guint i = 0; i < G_N_ELEMENTS(sides); i++) {
      int side = sides[i];
      if (side < 0 || side >= count || reached[side] ||
          (canvas->cells[side] == object->second) == object->is_variant)
        continue;
      reached[side] = TRUE;
      waiting[left++] = side;
    }
  }
  return DRAWN;
}

static Result draw_copy(const Object *object) {
  gboolean mirrors = FALSE;
  gboolean flips = FALSE;
  for (char **word = object->words; *word; word++) {
    if (lw_bdcff_same(*word, "mirror"))
      mirrors = TRUE;
    else if (lw_bdcff_same(*word, "flip"))
      flips = TRUE;
    else if (!lw_bdcff_same(*word, "nomirror") && !lw_bdcff_same(*word, "noflip"))
      return UNREADABLE;
  }

  Box box = box_of(object);
  if (!afford_box(object->canvas, box))
    return TOO_MUCH_WORK;

  /* The whole grid is kept, and not the box, which may wrap round it many times. */
  LwBdcffCanvas before = *object->canvas;
  if (!afford(object->canvas, before.width, before.height))
    return TOO_MUCH_WORK;

  g_autofree LwBdcffElement *kept =
      g_memdup2(before.cells, sizeof *kept * before.width * before.height);
  before.cells = kept;
  for (gint64 y = 0; y <= box.bottom - box.top; y++)
    for (gint64 x = 0; x <= box.right - box.left; x++)
      lw_bdcff_put(object->canvas, object->numbers[4] + x, object->numbers[5] + y,
                   lw_bdcff_get(&before, mirrors ? box.right - x : box.left + x,
                                flips ? box.bottom - y : box.top + y));
  return DRAWN;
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

/* RandomFill, or RandomFillC64. */
static Result draw_random(const Object *object) {
  LwBdcffCanvas *canvas = object->canvas;
  LwBdcffFill fill = {0};
  const char *only = NULL;
  int seed = (int)object->numbers[3 + object->difficulty];
  Box box = box_of(object);
  if (!read_fill(object->words, &fill, &only))
    return UNREADABLE;
  if (object->is_variant && seed == -1)
    return UNSEEDED;
  if (!afford_box(canvas, box))
    return TOO_MUCH_WORK;

  LwBdcffChoice choice = lw_bdcff_choice(canvas, &fill);
  LwBdcffElement replaced = only ? lw_bdcff_element(canvas, only) : LW_BDCFF_NONE;
  LwC64Random c64 = lw_c64_random_start(seed);
  LwTwister twister;
  lw_twister_start(&twister, seed == -1 ? lw_twister_next(object->random) : (guint32)seed);

  for (gint64 y = box.top; y <= box.bottom; y++) {
    for (gint64 x = box.left; x <= box.right; x++) {
      guint byte = object->is_variant ? lw_c64_random_next(&c64)
                                      : lw_twister_below(&twister, G_MAXUINT8 + 1);
      if (!only || lw_bdcff_get(canvas, x, y) == replaced)
        lw_bdcff_put(canvas, x, y, choice.for_byte[byte]);
    }
  }
  return DRAWN;
}

typedef struct {
  const char *name;
  Result (*draw)(const Object *object);
  int numbers;
  int elements; /* at least */
  gboolean is_variant;
} Kind;

static const Kind kinds[] = {
    {"Point", draw_point, 2, 1, FALSE},
    {"Line", draw_line, 4, 1, FALSE},
    {"Rectangle", draw_rectangle, 4, 1, FALSE},
    {"FillRect", draw_rectangle, 4, 1, TRUE},
    {"Raster", draw_raster, 6, 1, FALSE},
    {"Add", draw_join, 2, 2, FALSE},
    {"Join", draw_join, 2, 2, FALSE},
    {"AddBackward", draw_join, 2, 2, TRUE},
    {"FloodFill", draw_fill, 2, 2, FALSE},
    {"BoundaryFill", draw_fill, 2, 2, TRUE},
    {"CopyPaste", draw_copy, 6, 0, FALSE},
    {"RandomFill", draw_random, MAX_NUMBERS, 1, FALSE},
    {"RandomFillC64", draw_random, MAX_NUMBERS, 1, TRUE},
};

static Result read_and_draw(const Kind *kind, char **values, Object *object) {
  /* A raster multiplies two of its numbers, and a write multiplies that by the width. */
  int limit = kind->draw == draw_raster ? 1 << 24 : G_MAXINT;
  if ((int)g_strv_length(values) < kind->numbers + kind->elements)
    return UNREADABLE;
  for (int i = 0; i < kind->numbers; i++)
    if (!g_ascii_string_to_signed(values[i], 10, -(gint64)limit - 1, limit, &object->numbers[i],
                                  NULL))
      return UNREADABLE;

  object->words = values + kind->numbers;
  object->is_variant = kind->is_variant;
  if (kind->elements > 0) {
    object->first = lw_bdcff_element(object->canvas, object->words[0]);
    object->second = lw_bdcff_element(object->canvas, object->words[object->words[1] != NULL]);
  }
  return kind->draw(object);
}

void lw_bdcff_draw_object(LwBdcffCanvas *canvas, const LwBdcffLine *object, int difficulty,
                          LwTwister *random, LwBdcffFaults *faults) {
  guint kind = 0;
  while (kind < G_N_ELEMENTS(kinds) && !lw_bdcff_same(object->key, kinds[kind].name))
    kind++;
  if (kind == G_N_ELEMENTS(kinds)) {
    lw_bdcff_fault(faults, object->span, _("the object %s"), object->key);
    return;
  }

  canvas->place = object->span;
  Object read = {.canvas = canvas, .difficulty = difficulty, .random = random};
  Result result = read_and_draw(&kinds[kind], object->words, &read);
  if (result == UNREADABLE)
    lw_bdcff_fault(faults, object->span, _("the object %s with values that cannot be read"),
                   object->key);
  else if (result == TOO_MUCH_WORK)
    lw_bdcff_fault(faults, object->span, _("the object %s over too many cells"), object->key);
  else if (result == UNSEEDED)
    lw_bdcff_fault(faults, object->span, _("the object %s with a seed of -1"), object->key);
}
