/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels as the games that descend from Lode Runner keep them: one screen of a dozen kinds of cell,
 * in numbered sets. They are read whole and written anew, and never edited as text. */
#pragma once

#include <glib.h>

#define LW_CLASSIC_MOST_CELLS 560

/* These have the numbers that XScavenger gives them. KGoldrunner lacks the last two. */
typedef enum {
  LW_CLASSIC_EMPTY,
  LW_CLASSIC_BRICK,
  LW_CLASSIC_STONE,
  LW_CLASSIC_LADDER,
  LW_CLASSIC_BAR,
  LW_CLASSIC_FALSE_BRICK,
  LW_CLASSIC_LATE_LADDER, /* It appears after the last gold. */
  LW_CLASSIC_GOLD,
  LW_CLASSIC_ENEMY,
  LW_CLASSIC_START,
  LW_CLASSIC_HIDDEN_MONSTER, /* A brick that may hold one. */
  LW_CLASSIC_FLASHING_GOLD,
  LW_CLASSIC_N_CELLS,
} LwClassicCell;

typedef struct {
  guint8 cells[LW_CLASSIC_MOST_CELLS]; /* LwClassicCell, in reading order and as wide as its game */
  int number;                          /* in its set, from 1 */
  char *name;                          /* NULL if it has none, as is the next */
  char *hint;
  gboolean digs_in_fall;
} LwClassicLevel;

typedef struct {
  char *name;
  char *about;               /* or NULL */
  char *prefix;              /* that KGoldrunner names the set's files with, or NULL */
  gboolean restarts_enemies; /* The dead return to where they began, and not to the top. */
  GPtrArray *levels;         /* LwClassicLevel */
} LwClassicSet;

LwClassicSet *lw_classic_set_new(void);
void lw_classic_set_free(LwClassicSet *set);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwClassicSet, lw_classic_set_free)

/* Returns an empty array that frees its LwClassicSets. */
GPtrArray *lw_classic_sets_new(void);

/* Appends an empty level, and returns it. */
LwClassicLevel *lw_classic_set_add(LwClassicSet *set);

static inline LwClassicLevel *lw_classic_set_get(const LwClassicSet *set, guint index) {
  return set->levels->pdata[index];
}
