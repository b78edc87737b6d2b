/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A file in memory. The text is the truth: the levels are derived from it, every change is a patch
 * to it, and saving only encodes it. Whatever we do not understand therefore survives. */
#pragma once

#include "formats/model/format.h"
#include "formats/text/encoding.h"

#define LW_MAX_FILE_BYTES ((gsize)256 << 20)

struct LwSource {
  GString *text;
  LwEncoding encoding;
  const LwFormat *format;
  GPtrArray *levels; /* LwLevel; never empty */
  /* Why the text does not parse, or NULL. The levels are then the last that it did give, and their
   * places are no longer those of the text. */
  GError *fault;
  gboolean takes_any_character; /* what the encoding cannot hold is refused only on saving */
  int difficulty;               /* that the levels are built for, if one has been chosen */
  gpointer origin; /* what an importer knows of where the text came from: a GAtomicRcBox, or NULL */
  GDestroyNotify clear_origin;
  gpointer designs; /* what the designer keeps beside its levels: a GAtomicRcBox, or NULL */
  GDestroyNotify clear_designs;
};

/* Reads @bytes as @format. @length may be -1. For bytes of an unknown format, see the catalogue. */
LwSource *lw_source_new(const LwFormat *format, const char *bytes, gssize length, GError **error);
/* Makes a source of the @text that lw_decode() has given, and takes it over. If @format is NULL,
 * because none was detected, it fails with the reason. */
LwSource *lw_source_take_text(const LwFormat *format, GString *text, LwEncoding encoding,
                              GError **error);
/* A complete new level. */
LwSource *lw_source_create(const LwFormat *format);
/* Copies @source. The copy shares its levels, which are snapshots. */
LwSource *lw_source_copy(const LwSource *source);
void lw_source_free(LwSource *source);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSource, lw_source_free)

/* The file's bytes, once they have been read back and found to give the same text and levels. They
 * last until the source next changes. */
GBytes *lw_source_encode(const LwSource *source, GError **error);
gboolean lw_source_save(const LwSource *source, const char *path, GError **error);

/* Lasts until the source next changes; take a reference to keep it. */
static inline const LwLevel *lw_source_level(const LwSource *source, guint index) {
  return source->levels->pdata[index];
}

/* Builds the levels again. @difficulty is from 1 to the format's number of them. */
void lw_source_set_difficulty(LwSource *source, int difficulty);

/* The index of the level with the id @name, or else at that position from 1; -1 on error. */
int lw_source_find_level(const LwSource *source, const char *name, GError **error);

/* The second half of that, among @count levels. */
int lw_find_position(const char *name, guint count, GError **error);

/* Runs all of @command on level @index, or none of it. Returns the patches that undo it, to be
 * applied from last to first; there are none if it changed nothing. */
GPtrArray *lw_source_run(LwSource *source, guint index, const LwCommand *command, GError **error);

/* Runs @command on the first level of @source, with no way back. */
gboolean lw_change_level(LwSource *source, const LwCommand *command, GError **error);

/* Like lw_source_run() for a patch to the text, which need not parse afterwards. */
GPtrArray *lw_source_patch(LwSource *source, const LwPatch *patch);

/* Applies @patches from last to first, and leaves in the array those that would undo that. */
void lw_source_revert(LwSource *source, GPtrArray *patches);
