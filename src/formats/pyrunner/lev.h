/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's `.lev` files: one 40 by 22 level, in lines of the form `keyword value`. */
#pragma once

#include "formats/model/format.h"
#include "formats/pyrunner/things.h"

/* A comment that starts so silences the rules named after it. */
#define LW_LEV_SILENCE "levelwright: ignore"

extern const LwFormat lw_lev_format;

/* The writing half of the table. */
/* Adds to @rules those that the comment on @line silences. */
void lw_lev_read_silence(const GString *text, LwSpan line, GStrvBuilder *rules);

char *lw_lev_create(void);
gboolean lw_lev_compile(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                        LwPatch *patch, GError **error);
