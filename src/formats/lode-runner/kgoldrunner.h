/* SPDX-License-Identifier: GPL-3.0-or-later */
/* KGoldrunner's three kinds of file. A `game_PREFIX.txt` holds a whole set. A `games.dat` only
 * lists sets, whose levels are each a file `levels/PREFIX001.grl` beside it. */
#pragma once

#include "formats/lode-runner/classic.h"
#include "formats/text/text.h"

#define LW_KGR_WIDTH 28
#define LW_KGR_HEIGHT 20
#define LW_KGR_MOST_LEVELS 999 /* of a set, since its files are numbered with three digits */
#define LW_KGR_MAX_BYTES ((gsize)4 << 20)
#define LW_KGR_LIST_NAME "games.dat"

/* The letter of each LwClassicCell that the game has. */
#define LW_KGR_LETTERS " MXHTFZNER"

LwClassicSet *lw_kgr_read_game(const GString *text, GError **error);
/* Appends the level of a `.grl` file to @set. */
gboolean lw_kgr_read_level(const GString *text, LwClassicSet *set, GError **error);

/* A set as `games.dat` lists it. */
typedef struct {
  LwClassicSet *set; /* without levels */
  guint count;       /* of the levels that it should have */
  LwSpan span;       /* of its line and its description, with the last line end */
} LwKgrEntry;

/* Returns the LwKgrEntries of a `games.dat`, which may be none. */
GArray *lw_kgr_read_list(const GString *text, GError **error);

char *lw_kgr_write_game(const LwClassicSet *set);
char *lw_kgr_write_level(const LwClassicLevel *level);
/* Returns the lines for `games.dat`. */
char *lw_kgr_write_entry(const LwClassicSet *set);
