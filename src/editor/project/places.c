/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/project/places.h"

GArray *lw_places_new(guint first, guint count) {
  GArray *places = g_array_sized_new(FALSE, FALSE, sizeof(guint), count);
  for (guint place = first; place < first + count; place++)
    g_array_append_val(places, place);
  return places;
}

static guint count_before(const GArray *places, guint place) {
  guint count = 0;
  while (count < places->len && lw_places_get(places, count) < place)
    count++;
  return count;
}

gboolean lw_places_have(const GArray *places, guint place) {
  guint index = count_before(places, place);
  return index < places->len && lw_places_get(places, index) == place;
}

void lw_places_add(GArray *places, guint place) {
  if (!lw_places_have(places, place))
    g_array_insert_val(places, count_before(places, place), place);
}

void lw_places_remove(GArray *places, guint place) {
  if (lw_places_have(places, place))
    g_array_remove_index(places, count_before(places, place));
}

guint lw_places_find_start(const GArray *places, guint to) {
  guint before = count_before(places, to);
  gboolean passes_all = before == places->len;
  return to - before + passes_all;
}

/* Those that move up go first to last, and those that move down last to first, so that no move
 * shifts a level that is still to be moved. */
GArray *lw_places_plan_moves(const GArray *places, guint start) {
  GArray *moves = g_array_new(FALSE, FALSE, sizeof(LwPlaceMove));
  for (guint i = 0; i < places->len; i++) {
    LwPlaceMove move = {lw_places_get(places, i), start + i};
    if (move.from > move.to)
      g_array_append_val(moves, move);
    else if (move.from < move.to)
      g_array_prepend_val(moves, move);
  }
  return moves;
}
