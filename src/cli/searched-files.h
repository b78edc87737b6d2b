/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files that `find` and `rewrite` go through: those named, those under a folder and those that
 * an adventure lists, each of them once. */
#pragma once

#include "cli/cli.h"
#include "engine/rewrite/finder.h"

typedef struct {
  const LwSource *source;
  LwLevelHome home;
  const GArray *matches; /* LwOccurrence; at least one */
} LwSearchedFile;

typedef LwExit (*LwSearchVisitor)(gpointer data, const LwSearchedFile *file);

typedef struct {
  LwCall *call;
  LwFinder *finder;
  gboolean is_for_text;
  LwSearchVisitor visit;
  gpointer data;
} LwFileSearch;

/* Visits each file that has matches. It reports the files that cannot be read and a pattern that
 * fits no level, and returns the worst status. */
LwExit lw_search_files(LwFileSearch search);

/* Makes @query look for what was given as --pattern or as --text. If the options do not go
 * together or a text cannot be used, it says so and returns FALSE. */
gboolean lw_complete_query(LwQuery *query, const char *pattern, const char *text);
