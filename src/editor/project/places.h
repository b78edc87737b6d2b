/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Several places in a list of levels, as a sorted array of guint. */
#pragma once

#include <glib.h>

typedef struct {
  guint from;
  guint to;
} LwPlaceMove;

/* The @count places from @first on. */
GArray *lw_places_new(guint first, guint count);
gboolean lw_places_have(const GArray *places, guint place);
void lw_places_add(GArray *places, guint place);
void lw_places_remove(GArray *places, guint place);

static inline guint lw_places_get(const GArray *places, guint index) {
  return g_array_index(places, guint, index);
}

static inline guint lw_places_get_last(const GArray *places) {
  return lw_places_get(places, places->len - 1);
}

/* Where the levels at @places start once they have been moved together, so that they take the place
 * @to. Moving up, the first of them lands there, and moving down the last. */
guint lw_places_find_start(const GArray *places, guint to);
/* The LwPlaceMoves, of one level each, that bring those levels together from @start on. */
GArray *lw_places_plan_moves(const GArray *places, guint start);
