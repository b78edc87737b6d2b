/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What Levelwright keeps in a `.lev` file for itself. A note is a comment, such as
 * `; levelwright: target scavenger`, so PyRunner passes over it. */
#pragma once

#include "formats/model/level.h"

#define LW_LEV_NOTE "; levelwright: "
/* The name of the game that the level is designed for, if that is not PyRunner. */
#define LW_LEV_TARGET "target"

/* Adds to @level, which is being read, the note on the comment @line, if it is one. */
void lw_lev_read_note(const GString *text, LwSpan line, LwLevel *level);

/* Returns the notes as LwStatements, or NULL if there are none. */
const GArray *lw_lev_notes(const LwLevel *level);
/* Returns the last note with @key, or NULL. */
const LwStatement *lw_lev_find_note(const LwLevel *level, const char *key);

/* Adds to @patch what leaves @level with that one note for @key, or with none if @value is NULL. */
void lw_lev_set_note(const GString *text, const LwLevel *level, const char *key, const char *value,
                     LwPatch *patch);
