/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A grid while it is drawn, and the names of the elements in it. */
#include <glib/gi18n.h>

#include "formats/boulderdash/bdcff-private.h"

typedef struct {
  const char *name;
  char letter;
} Named;

static const Named classics[] = {
    {"SPACE", ' '},
    {"DIRT", '.'},
    {"WALL", 'w'},
    {"STEELWALL", 'W'},
    {"MAGICWALL", 'M'},
    {"BOULDER", 'r'},
    {"BOULDERf", 'R'},
    {"FALLING_BOULDER", 'R'},
    {"DIAMOND", 'd'},
    {"DIAMONDf", 'D'},
    {"FALLING_DIAMOND", 'D'},
    {"INBOX", 'P'},
    {"OUTBOX", 'X'},
    {"HIDDENOUTBOX", 'H'},
    {"DUMMY", 'F'},
    {"GRAVESTONE", 'G'},
    {"AMOEBA", 'a'},
    {"SLIME", 's'},
    {"HEXPANDINGWALL", 'x'},
    {"HEXPANDING_WALL", 'x'},
    {"VEXPANDINGWALL", 'v'},
    {"EXPANDINGWALL", 'e'},
    {"FIREFLYu", 'o'},
    {"FIREFLYr", 'O'},
    {"FIREFLYd", 'q'},
    {"FIREFLYl", 'Q'},
    {"BUTTERFLYu", 'b'},
    {"BUTTERFLYr", 'B'},
    {"BUTTERFLYd", 'c'},
    {"BUTTERFLYl", 'C'},
};

static const Named standard_strangers[] = {
    {"STEELWALLDESTRUCTABLE", 'E'},
    {"GHOST", 'g'},
};

/* A non-classic element. */
typedef struct {
  char *name;
  LwSpan place; /* where it is first used */
  gboolean is_left;
} Stranger;

static void clear_stranger(gpointer data) {
  g_free(((Stranger *)data)->name);
}

LwBdcffCanvas *lw_bdcff_canvas_new(const LwBdcffParameters *parameters, gint64 steps) {
  gsize n_cells = (gsize)parameters->width * parameters->height;
  LwBdcffCanvas *canvas = g_new(LwBdcffCanvas, 1);
  *canvas = (LwBdcffCanvas){
      .grid = {.width = parameters->width,
               .height = parameters->height,
               .writes_wrap = parameters->objects_wrap,
               .line_shift = parameters->rules.line_shift,
               .cells = g_new0(LwBdcffElement, n_cells),
               .spare = g_new(guint32, n_cells),
               .marks = g_new(guint8, n_cells),
               .steps_left = steps},
      .numbers = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
      .strangers = g_array_new(FALSE, FALSE, sizeof(Stranger)),
  };
  g_array_set_clear_func(canvas->strangers, clear_stranger);

  /* Only a fill or border of NONE can leave it in a cell. */
  lw_bdcff_element(canvas, "NONE");
  return canvas;
}

void lw_bdcff_canvas_free(LwBdcffCanvas *canvas) {
  g_free(canvas->grid.cells);
  g_free(canvas->grid.spare);
  g_free(canvas->grid.marks);
  g_hash_table_unref(canvas->numbers);
  g_array_unref(canvas->strangers);
  g_free(canvas);
}

int lw_bdcff_classic_element(const char *name) {
  for (guint i = 0; i < G_N_ELEMENTS(classics); i++)
    if (lw_bdcff_same(name, classics[i].name))
      return lw_element_for_symbol(LW_DIALECT_BDCFF, classics[i].letter);
  return -1;
}

const char *lw_bdcff_element_name(LwElement element) {
  for (guint i = 0; i < G_N_ELEMENTS(classics); i++)
    if (classics[i].letter == lw_element_symbol(LW_DIALECT_BDCFF, element))
      return classics[i].name;
  return NULL;
}

static LwBdcffElement number_stranger(LwBdcffCanvas *canvas, const char *key, const char *name) {
  LwBdcffElement number = GPOINTER_TO_UINT(g_hash_table_lookup(canvas->numbers, key));
  if (number)
    return number;
  number = LW_BDCFF_NONE + canvas->strangers->len;
  Stranger stranger = {.name = g_strdup(name), .place = canvas->place};
  g_array_append_val(canvas->strangers, stranger);
  g_hash_table_insert(canvas->numbers, g_strdup(key), GUINT_TO_POINTER(number));
  return number;
}

LwBdcffElement lw_bdcff_element(LwBdcffCanvas *canvas, const char *name) {
  int classic = lw_bdcff_classic_element(name);
  if (classic >= 0)
    return classic;
  g_autofree char *capitals = g_ascii_strup(name, -1);
  return number_stranger(canvas, capitals, name);
}

LwBdcffElement lw_bdcff_letter(LwBdcffCanvas *canvas, gunichar letter) {
  LwSymbol symbol = lw_symbol_from_character(letter);
  int classic = lw_element_for_symbol(LW_DIALECT_BDCFF, symbol);
  if (classic >= 0)
    return classic;
  for (guint i = 0; i < G_N_ELEMENTS(standard_strangers); i++)
    if (letter == (gunichar)standard_strangers[i].letter)
      return lw_bdcff_element(canvas, standard_strangers[i].name);
  g_autofree char *quoted = g_strdup_printf("“%s”", lw_symbol_text(symbol).text);
  return number_stranger(canvas, quoted, quoted);
}

LwBdcffChoice lw_bdcff_choice(LwBdcffCanvas *canvas, const LwBdcffFill *fill) {
  LwBdcffChoice choice = {.fallback = lw_bdcff_element(canvas, fill->fallback)};
  for (int pair = 0; pair < LW_BDCFF_FILL_PAIRS && fill->elements[pair]; pair++) {
    choice.elements[pair] = lw_bdcff_element(canvas, fill->elements[pair]);
    choice.thresholds[pair] = fill->thresholds[pair];
  }
  return choice;
}

gboolean lw_bdcff_canvas_draw(LwBdcffCanvas *canvas, const LwBdcffShape *shape, LwCave *cave) {
  if (canvas->log)
    g_array_append_vals(canvas->log, shape, 1);
  return lw_bdcff_draw_shape(&canvas->grid, shape, cave);
}

void lw_bdcff_canvas_finish(LwBdcffCanvas *canvas, LwCave *cave, LwBdcffFaults *faults) {
  for (int i = 0; i < canvas->grid.width * canvas->grid.height; i++) {
    if (canvas->grid.cells[i] < LW_BDCFF_NONE)
      cave->cells[i] = (guint8)canvas->grid.cells[i];
    else
      g_array_index(canvas->strangers, Stranger, canvas->grid.cells[i] - LW_BDCFF_NONE).is_left =
          TRUE;
  }
  for (guint i = 0; i < canvas->strangers->len; i++) {
    const Stranger *stranger = &g_array_index(canvas->strangers, Stranger, i);
    if (stranger->is_left)
      lw_bdcff_fault(faults, stranger->place, _("the element %s"), stranger->name);
  }
}
