/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The errors that a user can cause. Each carries a sentence for that user and, where it has one,
 * the place in the text. The file's name is added last, by whoever knows it. */
#pragma once

#include "formats/text/text.h"

#define LW_ERROR (lw_error_quark())

typedef enum {
  LW_ERROR_UNREADABLE, /* not a file, or not text that we know */
  LW_ERROR_SYNTAX,     /* text in a known format that does not parse */
  LW_ERROR_TOO_BIG,    /* past one of the manual's limits */
  LW_ERROR_INVALID,    /* a request that cannot be met */
  LW_ERROR_UNWRITABLE,
  LW_ERROR_ENCODING,    /* text that the file's encoding cannot hold */
  LW_ERROR_CONFLICT,    /* someone else has changed the file */
  LW_ERROR_EXISTS,      /* a file stands in the way, and the user has not agreed to replace it */
  LW_ERROR_UNSUPPORTED, /* a sound file that uses something that Levelwright does not have */
} LwErrorCode;

GQuark lw_error_quark(void);

/* lw_fail() and lw_fail_at() set @error and return FALSE. Lines and columns count from 1. */
gboolean lw_fail(GError **error, LwErrorCode code, const char *format, ...) G_GNUC_PRINTF(3, 4);
gboolean lw_fail_at(GError **error, LwErrorCode code, int line, int column, const char *format, ...)
    G_GNUC_PRINTF(5, 6);

/* Returns the line and column of @error, which are 0 if it has no place. The rest of the span is
 * not set. */
LwSpan lw_error_place(const GError *error);

/* "file:line:column: cause", or "file: cause" when the error has no place. */
char *lw_error_describe(const GError *error, const char *file);
