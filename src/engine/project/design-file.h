/* SPDX-License-Identifier: GPL-3.0-or-later */
/* NAME.design, which holds the designs of the levels of NAME.lev, NAME.json and any other file of
 * that stem. Each entry says which extension and which level it is about. A file that cannot be
 * read is never replaced, and there is no file while there is nothing to keep. */
#pragma once

#include "engine/files/output.h"
#include "engine/files/snapshot.h"
#include "engine/project/design.h"

char *lw_design_path(const char *level_path);
/* The `extension` of the entries that are about the file at @level_path. */
char *lw_design_extension(const char *level_path);

/* The designs that the disk has for the levels of @source, which is the text of the file at
 * @level_path. If they cannot be read they are empty, and have a `fault`. */
LwDesigns *lw_designs_load(const LwSource *source, const char *level_path);

/* The same without a source, and so with all of them as strays. */
LwDesigns *lw_designs_read(const char *level_path);

/* Designs by their ids and apart from any file, as a recovery draft holds them. What is read back
 * is all strays, for lw_designs_assign(). */
char *lw_designs_to_text(const LwDesigns *designs);
LwDesigns *lw_designs_from_text(const char *text, GError **error);
/* A short text that is the same for designs that would be stored alike. */
char *lw_designs_sum(const LwDesigns *designs);

/* Gives @source those designs, unless it is an unsaved text that has brought its own, and records
 * in @snapshot that they were read. @level_path may be NULL. */
void lw_source_read_designs(LwSource *source, const char *level_path, LwSnapshot *snapshot);

/* Adds to @outputs the NAME.design that the file at @level_path needs once it holds @source, if
 * that differs from the one on disk. The entries of other files stay. It fails if there is
 * something to keep and the file cannot be read; the message then names that file. */
gboolean lw_designs_add_output(LwOutputs *outputs, const LwSource *source, const char *level_path,
                               GError **error);
/* To be called once those outputs are written. It removes a NAME.design that they left empty. */
void lw_design_file_tidy(const char *level_path);
