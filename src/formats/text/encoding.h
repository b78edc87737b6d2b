/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Bytes <-> UTF-8 text. Decoding notes all that it took away, so that encoding the same text gives
 * the same bytes. Line ends stay in the text, since one file may mix them. */
#pragma once

#include <glib.h>

typedef enum {
  LW_CHARSET_UTF8,
  LW_CHARSET_WINDOWS_1252, /* a superset of printable Latin-1 */
  LW_CHARSET_UTF16_LE,
  LW_CHARSET_UTF16_BE,
} LwCharset;

typedef struct {
  LwCharset charset;
  gboolean byte_order_mark;
  gsize end_marks; /* the Ctrl-Z characters that DOS editors leave after the text */
} LwEncoding;

/* Takes @bytes, and returns them as text: the same string, where they already were. */
GString *lw_decode(GString *bytes, LwEncoding *encoding, GError **error);

/* The result may borrow @text's memory, and lasts only until that changes. */
GBytes *lw_encode(const GString *text, const LwEncoding *encoding, GError **error);

/* Fails, naming the character, if @encoding cannot store all of @text. */
gboolean lw_encoding_holds(const LwEncoding *encoding, const char *text, gsize length,
                           GError **error);

const char *lw_charset_name(LwCharset charset);
