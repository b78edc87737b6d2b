/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a win may not do: use certain mechanics, or be in certain cells. Restrictions never change
 * the level. A ladder that may not be entered can still be stood on, so a refutation must treat a
 * forbidden move as a loss, and must not take the ladder out of the map. */
#pragma once

#include <glib.h>

#include "engine/play/geometry.h"

/* Something that a player can make use of, such as digging. A solver lists those of its game. */
typedef struct {
  const char *name;    /* on the command line and in files: "dig" */
  const char *title;   /* for a list, and marked for translation as the next is: "Digging" */
  const char *without; /* ends a sentence: "without digging" */
} LwMechanic;

/* Bit N stands for mechanic N of a solver's list. */
typedef guint32 LwMechanicSet;
#define LW_MECHANIC_BIT(index) ((LwMechanicSet)1 << (index))

/* All zero forbids nothing. It owns nothing. */
typedef struct {
  LwMechanicSet without;
  const LwPoint *avoid; /* the player may never be in these cells, not even at the start */
  guint n_avoid;
} LwRestrictions;

static inline gboolean lw_restrictions_any(const LwRestrictions *restrictions) {
  return restrictions->without != 0 || restrictions->n_avoid > 0;
}

static inline gboolean lw_restrictions_forbid(const LwRestrictions *restrictions, int mechanic) {
  return (restrictions->without & LW_MECHANIC_BIT(mechanic)) != 0;
}

gboolean lw_restrictions_avoid(const LwRestrictions *restrictions, LwPoint cell);

/* Returns a byte for each cell of a map in reading order, which is 1 if the cell is to be avoided.
 * Returns NULL if none is. Free it with g_free(). */
guint8 *lw_restrictions_mask(const LwRestrictions *restrictions, int width, int height);
