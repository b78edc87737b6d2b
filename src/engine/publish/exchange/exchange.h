/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels on their way to and from other formats. A conversion is made in memory, so that what it
 * would write and what it would lose can be shown first; it reaches the disk in a second step. */
#pragma once

#include "engine/analysis/analysis.h"
#include "engine/analysis/replay.h"
#include "engine/convert/foreign.h"
#include "engine/convert/tally.h"
#include "engine/files/output.h"
#include "engine/play/view.h"
#include "engine/project/level-file.h"
#include "engine/publish/exchange/targets.h"
#include "engine/publish/web/page.h"

/* All of it is borrowed, and only while the conversion is being made. */
typedef struct {
  const LwFileKind *kind;
  const LwFiledLevel *levels; /* only a sheet and a web page take those that cannot be read */
  guint n_levels;
  const char *output; /* the main file's path, which the other files are named after */

  /* The rest may be left zero. */
  gboolean as_pack;    /* even if there is only one level */
  guint left_behind;   /* how many of their files' levels nobody chose to leave out */
  const char *heading; /* of a contact sheet */
  const char *title;   /* the author's, for any picture; on a sheet it replaces the heading */
  int tile;            /* the size of a cell in a picture */
  LwView view;
  const char *artwork; /* a folder of bitmaps, instead of each level's own */
  LwWebOptions web;
  LwDeliveryPurpose purpose; /* if the target is another game */
  gboolean skips_search;     /* for a win that is lost on the way to it */
  const char *slot;          /* of the game's pack at `output`, to put the one level into */
  /* For each level its saved LwProofs, or NULL for those beside its file. */
  GPtrArray *const *runs_of_levels;

  /* These are for an animation. */
  const LwReplay *replay; /* the run to show, instead of a win */
  GPtrArray *runs; /* the LwProofs to find a win among, instead of those in the level's file */
  const LwSearchOptions *search; /* for a win; its cancellable also stops the drawing */
  double speed;                  /* 1 is the game's own */
} LwExchangeRequest;

typedef struct {
  LwOutputs *outputs;
  LwTally *losses; /* what has no counterpart in the target */
  LwTally *added;  /* what the target needs and the level did not have */
  int width;       /* of a picture, in pixels */
  int height;
  double seconds;           /* of an animation */
  LwOutcome outcome;        /* of the run in it */
  gboolean misses_original; /* a map would replace a pack, instead of going back into it */
  char *advice;             /* a sentence on where the levels are in another game, or NULL */
  GStrv environment;        /* for that game, if it is to play them */
} LwConversion;

/* Whether @kind is another program's format for the levels of a game that has its own. */
gboolean lw_kind_is_alternative(const LwFileKind *kind);

/* Writes nothing; lw_outputs_write() does that. */
LwConversion *lw_conversion_new(const LwTarget *target, const LwExchangeRequest *request,
                                GError **error);
void lw_conversion_free(LwConversion *conversion);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwConversion, lw_conversion_free)

/* Whether the file is a map of Tiled's, going by its content and then by its name. */
gboolean lw_exchange_can_import(const char *path);
/* Which kind of map, as the command line spells it; NULL for any other file. */
const char *lw_exchange_import_format(const char *path);
/* The map as a new level in its game's own format, which belongs to no file yet. */
LwSource *lw_exchange_import(const char *path, GError **error);
/* Any file of levels, another game's too, or a map. An import's source must not be saved to its
 * path. */
LwLevelFile *lw_exchange_open(const char *path, GError **error);
