/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/text/encoding.h"

#include <gio/gio.h>
#include <glib/gi18n.h>
#include <string.h>
#include <unicode/ucnv.h>

#include "formats/text/error.h"

#define UTF8_MARK "\xef\xbb\xbf"
#define END_MARK '\x1a'
#define SAMPLE_BYTES 512
#define LONGEST_WINDOWS_CHARACTER 3 /* in bytes of UTF-8 */

const char *lw_charset_name(LwCharset charset) {
  static const char *const names[] = {"UTF-8", "Windows-1252", "UTF-16LE", "UTF-16BE"};
  return names[charset];
}

static gboolean is_utf16(LwCharset charset) {
  return charset == LW_CHARSET_UTF16_LE || charset == LW_CHARSET_UTF16_BE;
}

/* Converts between Windows-1252 and UTF-8. ICU maps the five bytes that Windows leaves undefined to
 * themselves, which iconv refuses to do; so any bytes decode, and encode back. A character that
 * Windows-1252 lacks is replaced or left out. */
static GString *convert_code_page(const char *text, gsize length, LwCharset from, LwCharset to) {
  GString *converted = g_string_sized_new(length * LONGEST_WINDOWS_CHARACTER);
  UErrorCode status = U_ZERO_ERROR;
  int size = ucnv_convert(lw_charset_name(to), lw_charset_name(from), converted->str,
                          (int)converted->allocated_len, text, (int)length, &status);
  return g_string_set_size(converted, size);
}

/* Levels are mostly ASCII, so UTF-16 without a mark shows as a zero in every second byte. The
 * detectors of ICU and uchardet do not know that, and misread such files. */
static LwCharset tell_utf16_from_utf8(const GString *bytes, const char *marked_as) {
  gsize units = MIN(bytes->len, SAMPLE_BYTES) / 2;
  gsize little = 0;
  gsize big = 0;
  for (gsize i = 0; i < units; i++) {
    const char *unit = bytes->str + 2 * i;
    little += unit[0] && !unit[1];
    big += !unit[0] && unit[1];
  }

  for (LwCharset charset = LW_CHARSET_UTF16_LE; charset <= LW_CHARSET_UTF16_BE; charset++)
    if (g_strcmp0(marked_as, lw_charset_name(charset)) == 0)
      return charset;
  if (2 * little > units)
    return LW_CHARSET_UTF16_LE;
  return 2 * big > units ? LW_CHARSET_UTF16_BE : LW_CHARSET_UTF8;
}

static gboolean decode_utf16(GString *bytes, LwCharset charset, GError **error) {
  gsize read = 0;
  gsize length = 0;
  g_autofree char *text = g_convert(bytes->str, (gssize)bytes->len, "UTF-8",
                                    lw_charset_name(charset), &read, &length, NULL);
  if (!text || read != bytes->len)
    return lw_fail(error, LW_ERROR_UNREADABLE,
                   _("This UTF-16 text is damaged or cut short at byte %lu"), (gulong)read);

  g_string_append_len(g_string_truncate(bytes, 0), text, (gssize)length);
  return TRUE;
}

/* A level may well start as some other kind of file does, such as an adventure with “BMX.lev”. So
 * most types count only for a file that has zero bytes in it. */
static gboolean refuse_other_kinds(const char *type, const GString *text, GError **error) {
  static const char *const never_text[] = {"image/png", "image/jpeg", "application/zip",
                                           "application/gzip", NULL};
  if (g_content_type_equals(type, "application/rtf"))
    return lw_fail(error, LW_ERROR_UNREADABLE,
                   _("This is a rich text (RTF) document; save it as plain text"));
  if (!memchr(text->str, 0, text->len) && !g_strv_contains(never_text, type))
    return TRUE;
  if (g_content_type_is_unknown(type) || g_content_type_is_a(type, "text/plain"))
    return lw_fail(error, LW_ERROR_UNREADABLE,
                   _("This is binary data, not a level: it holds zero bytes"));

  g_autofree char *kind = g_content_type_get_description(type);
  return lw_fail(error, LW_ERROR_UNREADABLE, _("This is not a level, but another kind of file: %s"),
                 kind);
}

/* Guessing a type costs ten times as much as reading a level, so it is left out for a file that has
 * no zero bytes and starts as none of the refused kinds does. Returns NULL then. */
static char *guess_doubtful_type(const GString *bytes, gsize sample) {
  static const char *const doubtful_starts[] = {"\x89", "\xff", "\x1f", "PK", "{\\"};
  gboolean is_doubtful = memchr(bytes->str, 0, bytes->len) != NULL;
  for (guint i = 0; i < G_N_ELEMENTS(doubtful_starts); i++)
    is_doubtful |= g_str_has_prefix(bytes->str, doubtful_starts[i]);
  return is_doubtful ? g_content_type_guess(NULL, (const guchar *)bytes->str, sample, NULL) : NULL;
}

GString *lw_decode(GString *bytes, LwEncoding *encoding, GError **error) {
  g_autoptr(GString) text = bytes;
  gsize sample = MIN(text->len, SAMPLE_BYTES);
  g_autofree char *type = guess_doubtful_type(text, sample);
  UErrorCode status = U_ZERO_ERROR;
  const char *marked_as = ucnv_detectUnicodeSignature(text->str, (int)sample, NULL, &status);
  if (marked_as && g_str_has_prefix(marked_as, "UTF-32")) {
    lw_fail(error, LW_ERROR_UNREADABLE, _("This text is in UTF-32; save it as UTF-8"));
    return NULL;
  }

  *encoding = (LwEncoding){.charset = tell_utf16_from_utf8(text, marked_as)};
  if (is_utf16(encoding->charset) && !decode_utf16(text, encoding->charset, error))
    return NULL;
  if (type && !refuse_other_kinds(type, text, error))
    return NULL;

  encoding->byte_order_mark = g_str_has_prefix(text->str, UTF8_MARK);
  if (encoding->byte_order_mark)
    g_string_erase(text, 0, strlen(UTF8_MARK));
  for (; text->len > 0 && text->str[text->len - 1] == END_MARK; encoding->end_marks++)
    g_string_truncate(text, text->len - 1);

  if (g_utf8_validate_len(text->str, text->len, NULL))
    return g_steal_pointer(&text);
  encoding->charset = LW_CHARSET_WINDOWS_1252;
  return convert_code_page(text->str, text->len, encoding->charset, LW_CHARSET_UTF8);
}

gboolean lw_encoding_holds(const LwEncoding *encoding, const char *text, gsize length,
                           GError **error) {
  if (!g_utf8_validate_len(text, length, NULL))
    return lw_fail(error, LW_ERROR_INVALID, _("The new text is not valid UTF-8"));
  if (encoding->charset != LW_CHARSET_WINDOWS_1252)
    return TRUE;

  /* The encoding holds what comes back from it unchanged. */
  g_autoptr(GString) bytes = convert_code_page(text, length, LW_CHARSET_UTF8, encoding->charset);
  g_autoptr(GString) back =
      convert_code_page(bytes->str, bytes->len, encoding->charset, LW_CHARSET_UTF8);
  for (const char *at = text; at < text + length; at = g_utf8_next_char(at))
    if (g_utf8_get_char(at) != g_utf8_get_char(back->str + (at - text)))
      return lw_fail(error, LW_ERROR_ENCODING,
                     _("This file is in Latin-1 (Windows-1252), which has no “%.*s”"),
                     (int)(g_utf8_next_char(at) - at), at);
  return TRUE;
}

GBytes *lw_encode(const GString *text, const LwEncoding *encoding, GError **error) {
  if (encoding->charset == LW_CHARSET_UTF8 && !encoding->byte_order_mark && !encoding->end_marks)
    return g_bytes_new_static(text->str, text->len);
  if (!lw_encoding_holds(encoding, text->str, text->len, error))
    return NULL;

  g_autoptr(GString) bytes =
      encoding->charset == LW_CHARSET_WINDOWS_1252
          ? convert_code_page(text->str, text->len, LW_CHARSET_UTF8, encoding->charset)
          : g_string_new_len(text->str, (gssize)text->len);
  if (encoding->byte_order_mark)
    g_string_prepend(bytes, UTF8_MARK);
  for (gsize i = 0; i < encoding->end_marks; i++)
    g_string_append_c(bytes, END_MARK);
  if (!is_utf16(encoding->charset))
    return g_string_free_to_bytes(g_steal_pointer(&bytes));

  gsize length = 0;
  char *wide = g_convert(bytes->str, (gssize)bytes->len, lw_charset_name(encoding->charset),
                         "UTF-8", NULL, &length, error);
  return wide ? g_bytes_new_take(wide, length) : NULL;
}
