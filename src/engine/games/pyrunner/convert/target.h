/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The other Lode Runner games that a `.lev` file can be designed for. Such a level keeps the game's
 * screen, its frame, in the top left corner, with permanent floor all round for the edges. What has
 * no symbol is kept in notes (formats/pyrunner/lev-notes.h). */
#pragma once

#include "engine/convert/foreign.h"
#include "engine/play/drawing.h"
#include "engine/play/view.h"
#include "formats/lode-runner/classic.h"

/* The keys of the notes. The first two list cells, as in "3,4 10,2". */
#define LW_PY_NOTE_FLASHING_GOLD "flashing-gold"
#define LW_PY_NOTE_HIDDEN_MONSTERS "hidden-monsters"
#define LW_PY_NOTE_ENEMIES_RESTART "enemies-restart"
#define LW_PY_NOTE_NO_DIGGING_IN_FALL "no-digging-in-fall"
/* The first level of a set has its name, and a line of its description in each of the other. */
#define LW_PY_NOTE_SET "set"
#define LW_PY_NOTE_ABOUT "about"

/* A hint of PyRunner's is one line of at most this many characters. */
#define LW_PY_HINT_LENGTH 80

typedef struct {
  const LwForeignGame *game;
  int width;
  int height;
  int most_enemies;     /* or 0 for any number */
  gboolean has_texts;   /* names and hints */
  gboolean has_secrets; /* flashing gold and hidden monsters */
  int return_row;       /* where it starts looking for room for an enemy that has died */
  gboolean returns_only_there;
} LwPyTarget;

extern const LwPyTarget lw_py_kgoldrunner_target, lw_py_scavenger_target;
extern const LwForeignGame lw_py_kgoldrunner, lw_py_scavenger;
extern const LwForeignGame *const lw_py_foreign_games[];

/* These return NULL unless @level is designed for one of them. */
const LwPyTarget *lw_py_find_target(const LwLevel *level);
const LwForeignGame *lw_py_find_foreign_game(const LwLevel *level);

/* Returns the symbol that @cell plays as. */
LwSymbol lw_py_classic_symbol(LwClassicCell cell);
gboolean lw_py_is_classic_symbol(LwSymbol symbol);
/* Returns the LwPoints that the notes of @level give for @secret, which is flashing gold or a
 * hidden monster, and that still hold the symbol that it plays as. */
GArray *lw_py_list_secrets(const LwLevel *level, LwClassicCell secret);

void lw_py_draw_frame(const LwLevel *level, const LwView *view, LwDrawing *drawing);
/* Call this after the other checks. */
void lw_py_check_target(const LwFileKind *kind, const LwLevel *level, GPtrArray *problems);

/* import.c. Returns the text of the `.lev` file for level @index of @set. */
char *lw_py_import_level(const LwPyTarget *target, const LwClassicSet *set, guint index);
/* Adds all the levels of @set. Their ids start with @id_prefix. */
void lw_py_import_set(const LwPyTarget *target, const LwClassicSet *set, const char *id_prefix,
                      LwForeignLevels *levels);
void lw_py_tally_import(const LwLevel *level, LwTally *losses, LwTally *added);
char *lw_py_create_for(const LwPyTarget *target);

/* fit.c. Returns what the games have that is most like @symbol in @level. */
LwClassicCell lw_py_nearest_cell(const LwLevel *level, LwSymbol symbol);

/* Whether @symbol, outside the frame, leaves the level playing as it would in the game. */
gboolean lw_py_may_be_outside(LwSymbol symbol);

/* An option that the games always have the same value of. */
typedef struct {
  const char *key;
  const char *value;
  const char *what; /* what they lack, to start a sentence; marked for translation */
} LwPyFixedOption;

/* Returns the LwPyFixedOptions that make @level play otherwise. */
GPtrArray *lw_py_list_unfit_options(const LwLevel *level);
/* Whether the game would find no room for a dead enemy of @level. */
gboolean lw_py_lacks_room_to_return(const LwPyTarget *target, const LwClassicLevel *level);
/* Returns the levels of @delivery as @target can hold them, and fills in its losses. */
LwClassicSet *lw_py_fit_levels(const LwPyTarget *target, LwDelivery *delivery, GError **error);
