/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game that people have installed, whose levels are close enough to those of one of our kinds of
 * file to be edited as such. Its files are never edited in place: they are imported as levels of
 * that kind, and exported again. Its rules are its own, so no verdict is about it. */
#pragma once

#include "engine/convert/exchange.h"
#include "engine/files/output.h"

/* The path of the property that names the game which a level is designed for. */
#define LW_TARGET_PROPERTY "target"

/* What was read from one of its files. The caller makes all but the title, and frees all. */
typedef struct {
  char *title;      /* or NULL */
  GPtrArray *ids;   /* one for each level, fit to be typed */
  GPtrArray *texts; /* each level as a file of our kind */
  LwTally *losses;  /* of what the file holds besides its levels */
} LwForeignLevels;

/* Why levels are going to the game. */
typedef enum {
  LW_DELIVERY_EXPORT,  /* to the place that the user has named */
  LW_DELIVERY_INSTALL, /* among the player's own levels, of which none may be replaced */
  LW_DELIVERY_PLAY,    /* to an empty folder, which stands in for the player's own */
} LwDeliveryPurpose;

typedef struct {
  LwDeliveryPurpose purpose;
  LwConverterJob job;       /* Installing has no `output`. */
  const char *title;        /* of the levels as a whole */
  gboolean title_is_chosen; /* by the user, so it goes before a name that the levels carry */

  /* These are for the game to fill. */
  LwOutputs *outputs; /* It has no files if the levels are installed already. */
  GPtrArray *changed; /* for each level, NULL or the text of what the game can hold of it */
  char *advice;       /* a sentence on where in the game the levels are, or NULL */
  GStrv environment;  /* to change, for playing */
} LwDelivery;

/* A set of levels that is on this computer. */
typedef struct {
  char *title;
  char *path;
} LwInstalledSet;

struct LwForeignGame {
  const char *name;            /* as the command line spells it */
  const char *title;           /* which is not translated */
  const char *summary;         /* of an export to it; marked for translation */
  const char *extension;       /* of an export, with its dot; empty for a folder */
  const char *const *patterns; /* of its files' names, in lower case; NULL-terminated */
  const char *const *programs; /* the names that it is installed under; the same */
  gboolean detaches; /* Its program ends at once, and leaves the game to a process of its own. */

  /* @sample is the visible ASCII at the start of a file whose name does not tell. */
  gboolean (*recognise)(const char *sample);
  /* Optional: whether the folder at @path stands for a file of levels in it. */
  gboolean (*recognise_folder)(const char *path);
  gboolean (*import)(const char *path, LwForeignLevels *levels, GError **error);
  /* Counts what @level, which has just been imported, plays without, and what it was given. */
  void (*tally_import)(const LwLevel *level, LwTally *losses, LwTally *added);
  gboolean (*deliver)(LwDelivery *delivery, GError **error);

  /* Returns the text of a new level that is designed for it. */
  char *(*create)(void);
  /* Whether it has a counterpart of @symbol. */
  gboolean (*has_symbol)(LwSymbol symbol);
  /* Appends its own sets and the player's, as LwInstalledSets. */
  void (*list_sets)(GArray *sets);
};

/* Returns the games for @kind, NULL-terminated. @kind may be NULL. */
const LwForeignGame *const *lw_kind_foreign_games(const LwFileKind *kind);
/* Returns the game that @level is designed for, or NULL. */
const LwForeignGame *lw_kind_find_target(const LwFileKind *kind, const LwLevel *level);

/* Returns the path of its program, or NULL if it is not installed. */
char *lw_foreign_game_find_program(const LwForeignGame *game);
gboolean lw_foreign_game_is_installed(const LwForeignGame *game);
/* Returns its LwInstalledSets. */
GArray *lw_foreign_game_list_sets(const LwForeignGame *game);
/* Whether the name of @path is one that the game's files have. */
gboolean lw_foreign_game_fits_name(const LwForeignGame *game, const char *path);

/* Returns the first that exists of @relative under each prefix of the system, such as /usr; or
 * NULL. */
char *lw_find_system_file(const char *relative);
/* Appends a set, unless @path is NULL or there is no such file. */
void lw_installed_sets_add(GArray *sets, const char *title, const char *path);
/* Puts @path and the place into the message of *@error, which is about another file than the one
 * that the user has named. Returns FALSE. */
gboolean lw_foreign_name_in_error(const char *path, GError **error);
