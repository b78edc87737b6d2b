/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's `.lev` files: one 40 by 22 level, in lines of the form `keyword value`. */
#pragma once

#include "formats/model/format.h"
#include "formats/pyrunner/things.h"

/* What may come before the words of a comment. */
#define LW_LEV_COMMENT_MARKS "; \t"

extern const LwFormat lw_lev_format;

/* The writing half of the table. */
char *lw_lev_create(void);
gboolean lw_lev_compile(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                        LwPatch *patch, GError **error);
