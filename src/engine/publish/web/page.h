/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels as one web page that plays them. The page holds the game's rules as a WebAssembly module,
 * a flat world for each level and the pixels of their artwork, and nothing of the levels' text. */
#pragma once

#include "engine/convert/tally.h"
#include "engine/files/output.h"
#include "engine/project/level-file.h"

/* All of it may be left zero. An empty text counts as none. */
typedef struct {
  const char *title;    /* instead of that of a lone level, or the file's name */
  const char *author;   /* instead of the one that the levels name */
  const LwValue *rules; /* a record of the switches that the page is to set, or NULL */
  gboolean with_wins;   /* it holds the wins that are saved beside the levels' files */
  gboolean as_zip;      /* it is the index.html of a zip, as itch.io takes it */
} LwWebOptions;

/* All of it is borrowed. */
typedef struct {
  const LwFileKind *kind;
  const LwFiledLevel *levels; /* at least one; those that cannot be played are left out */
  guint n_levels;
  const char *artwork; /* a folder of bitmaps, instead of each level's own; or NULL */
  LwWebOptions options;
  LwTally *losses; /* for what is left out */
} LwWebRequest;

/* Whether this build has a module of the rules of @kind. */
gboolean lw_web_can_play(const LwFileKind *kind);

/* Adds the page or its zip to @outputs. The same request always gives the same bytes. */
gboolean lw_web_page_make(const LwWebRequest *request, const char *path, LwOutputs *outputs,
                          GError **error);
