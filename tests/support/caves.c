/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/caves.h"

#include "formats/boulderdash/maps.h"

char lw_test_element_letter(LwElement element) {
  static const char letters[] = " .wWMxvesFfG-/rRdDiItToOqQbBcCaHXYP(|)@12345jklm67890";
  G_STATIC_ASSERT(sizeof letters - 1 == LW_BD_N_ELEMENTS);
  return letters[element];
}

static int element_for_letter(char letter) {
  for (int element = 0; element < LW_BD_N_ELEMENTS; element++)
    if (lw_test_element_letter(element) == (letter == '_' ? ' ' : letter))
      return element;
  g_assert_not_reached();
}

LwCave *lw_test_cave(const char *drawing) {
  g_auto(GStrv) rows = g_strsplit(drawing, "\n", -1);
  LwCave *cave = lw_cave_new((int)strlen(rows[0]) + 2, (int)g_strv_length(rows) + 1, 1);
  cave->rules = lw_maps_rules;
  cave->rules.time = 150;
  memset(cave->cells, LW_BD_STEEL, (gsize)cave->width * cave->height);
  for (int y = 0; rows[y]; y++)
    for (int x = 0; rows[y][x]; x++)
      cave->cells[(y + 1) * cave->width + x + 1] = (guint8)element_for_letter(rows[y][x]);
  return cave;
}

LwSource *lw_test_maps(const char *commands, const char *drawing) {
  g_autoptr(LwCave) cave = lw_test_cave(drawing);
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text, "LEVEL\nNAME Drawn\n%s\nMAPSTART\n", commands);
  for (int cell = 0; cell < cave->width * cave->height; cell++)
    g_string_append_printf(text, "%c%s", lw_element_symbol(LW_DIALECT_MAPS, cave->cells[cell]),
                           (cell + 1) % cave->width ? "" : "\n");
  g_string_append(text, "MAPEND\nEND\n");
  return lw_test_source(text->str);
}

char *lw_test_cave_letters(const LwCaveWorld *world, const LwCaveState *state) {
  char *letters = g_malloc0(world->n_cells + 1);
  for (int cell = 0; cell < world->n_cells; cell++)
    letters[cell] = lw_test_element_letter(state->cells[cell]);
  return letters;
}
