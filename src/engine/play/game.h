/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game and its kinds of file. Both are constant data and a few pure functions; the editor and the
 * command line are built from them and name no game. What can be done with a kind of file is told
 * by its optional tables, each of which has a header of its own: a table that is NULL means that
 * it cannot be done. All texts are marked for translation. */
#pragma once

#include "engine/files/snapshot.h"
#include "engine/play/problem.h"
#include "formats/model/format.h"

typedef struct LwBundling LwBundling;     /* engine/play/bundling.h */
typedef struct LwCampaign LwCampaign;     /* engine/play/campaign.h */
typedef struct LwEditing LwEditing;       /* engine/play/editing.h */
typedef struct LwRoles LwRoles;           /* engine/play/picture-roles.h */
typedef struct LwRules LwRules;           /* engine/play/rules.h */
typedef struct LwExchange LwExchange;     /* engine/convert/exchange.h */
typedef struct LwGenerator LwGenerator;   /* engine/generate/generator.h */
typedef struct LwSolver LwSolver;         /* engine/search/solver.h */
typedef struct LwHelpSolver LwHelpSolver; /* engine/search/help-solver.h */
typedef struct LwReferences LwReferences; /* engine/play/references.h */
typedef struct LwFileKind LwFileKind;

typedef struct {
  const char *title;
  const char *summary;
  const char *artwork;            /* the built-in set, or NULL if it draws without bitmaps */
  const LwRoles *picture_roles;   /* optional */
  const LwFileKind *const *kinds; /* NULL-terminated; the first is the game's own format */
  const LwCampaign *campaign;     /* optional */
} LwGame;

struct LwFileKind {
  const LwGame *game;
  const LwFormat *format;
  /* What the menu calls making a new one. A game's first kind has a usual title if this is NULL. */
  const char *new_title;
  /* For a kind that holds no level at all: what to tell whoever tries to generate or play one. */
  const char *no_level_message;

  /* Optional, if its levels name other files: lw_level_link() of @level with what those hold. The
   * other functions take linked levels, and make do with those that are not. If @path is NULL, so
   * may @snapshot be. */
  LwLevel *(*link)(const LwLevel *level, const char *path, LwSnapshot *snapshot);
  void (*check)(const LwLevel *level, GPtrArray *problems);
  /* Optional: the level in a few words, for the status bar. */
  char *(*summarise)(const LwLevel *level);
  /* Optional: the LwRecordings of @level, in an array from lw_recordings_new(). */
  GArray *(*recordings)(const LwLevel *level);

  const LwEditing *editing;       /* its levels are painted on a grid */
  const LwGenerator *generator;   /* a seed makes a map of a level */
  const LwRules *rules;           /* its levels can be played */
  const LwSolver *solver;         /* and proved; this needs rules */
  const LwHelpSolver *help;       /* also with the enemies' help; this needs a solver */
  const LwExchange *exchange;     /* it is converted to or from other formats */
  const LwBundling *bundling;     /* it is shared together with the files that it names */
  const LwReferences *references; /* its paths follow the files that move */
};

/* A new reference: @level linked, if its kind does that. */
LwLevel *lw_kind_link(const LwFileKind *kind, const LwLevel *level, const char *path,
                      LwSnapshot *snapshot);
/* The level's problems, sorted, without those that it silences. */
GPtrArray *lw_kind_check(const LwFileKind *kind, const LwLevel *level);
