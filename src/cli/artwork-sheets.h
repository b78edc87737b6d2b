/* SPDX-License-Identifier: GPL-3.0-or-later */
/* `artwork export` and `artwork import`. */
#pragma once

#include "cli/cli.h"

/* The options of `artwork import`, as they were typed. Any of the texts may be NULL. */
typedef struct {
  char *tile;
  char *margin;
  char *spacing;
  char *key;
  GStrv takes;
  gboolean stays_unlinked;
} LwSheetOptions;

void lw_sheet_options_clear(LwSheetOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwSheetOptions, lw_sheet_options_clear)

LwExit lw_export_sheet(const LwCall *call, const LwArtworkSet *set, const char *output);

typedef struct {
  const char *sheet;
  const char *folder;
  const LwArtworkSet *base; /* The built-in set that a new set starts from, or NULL for a guess. */
} LwImportPaths;

LwExit lw_import_sheet(const LwCall *call, LwImportPaths paths, const LwSheetOptions *options);
