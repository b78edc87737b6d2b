/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/text/encoding.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/text/error.h"

#define UTF8_MARK "\xef\xbb\xbf"
#define END_MARK '\x1a'
#define ASCII_BLOCK 256

/* Bytes 0x80 to 0x9f. The five that Windows leaves undefined map to themselves, which iconv
 * refuses to do; with them every byte string decodes, and encodes back. */
static const gunichar2 windows_1252[32] = {
    0x20ac, 0x0081, 0x201a, 0x0192, 0x201e, 0x2026, 0x2020, 0x2021, 0x02c6, 0x2030, 0x0160,
    0x2039, 0x0152, 0x008d, 0x017d, 0x008f, 0x0090, 0x2018, 0x2019, 0x201c, 0x201d, 0x2022,
    0x2013, 0x2014, 0x02dc, 0x2122, 0x0161, 0x203a, 0x0153, 0x009d, 0x017e, 0x0178};

const char *lw_charset_name(LwCharset charset) {
  static const char *const names[] = {"UTF-8", "Windows-1252", "UTF-16LE", "UTF-16BE"};
  return names[charset];
}

static gboolean starts_with(const GString *bytes, const char *start, gsize length) {
  return bytes->len >= length && memcmp(bytes->str, start, length) == 0;
}

/* What the file is, if it is one that people mistake for a level. */
static const char *name_foreign_file(const GString *bytes) {
  if (starts_with(bytes, "\x89PNG", 4))
    return _("This is a PNG image, not a level");
  if (starts_with(bytes, "\xff\xd8\xff", 3))
    return _("This is a JPEG image, not a level");
  if (starts_with(bytes, "BM", 2) && memchr(bytes->str, 0, MIN(bytes->len, 18)))
    return _("This is a BMP image, not a level");
  if (starts_with(bytes, "PK\x03\x04", 4))
    return _("This is a zip archive or an office document, not a level");
  if (starts_with(bytes, "\x1f\x8b", 2))
    return _("This is a gzip archive, not a level");
  if (starts_with(bytes, "{\\rtf", 5))
    return _("This is a rich text (RTF) document; save it as plain text");
  if (starts_with(bytes, "\xff\xfe\0\0", 4) || starts_with(bytes, "\0\0\xfe\xff", 4))
    return _("This text is in UTF-32; save it as UTF-8");
  return NULL;
}

/* Levels are mostly ASCII, so UTF-16 without a mark shows as a zero in every second byte. */
static LwCharset guess_wide_charset(const GString *bytes) {
  if (starts_with(bytes, "\xff\xfe", 2))
    return LW_CHARSET_UTF16_LE;
  if (starts_with(bytes, "\xfe\xff", 2))
    return LW_CHARSET_UTF16_BE;
  gsize units = MIN(bytes->len, 512) / 2;
  gsize little = 0;
  gsize big = 0;
  for (gsize i = 0; i < units; i++) {
    const char *unit = bytes->str + 2 * i;
    little += unit[0] && !unit[1];
    big += !unit[0] && unit[1];
  }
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

static void decode_windows_1252(GString *bytes) {
  gsize length = bytes->len;
  g_autofree guchar *raw = g_memdup2(bytes->str, length);
  g_string_truncate(bytes, 0);
  for (gsize i = 0; i < length; i++)
    g_string_append_unichar(bytes,
                            raw[i] >= 0x80 && raw[i] < 0xa0 ? windows_1252[raw[i] - 0x80] : raw[i]);
}

/* Levels are mostly ASCII, which is passed a block at a time: GLib looks at each byte. */
static gboolean is_utf8(const GString *text) {
  gsize plain = 0;
  for (; plain + ASCII_BLOCK <= text->len; plain += ASCII_BLOCK) {
    guchar bits = 0;
    for (gsize i = 0; i < ASCII_BLOCK; i++)
      bits |= (guchar)text->str[plain + i];
    if (bits >= 0x80)
      break;
  }
  return g_utf8_validate_len(text->str + plain, text->len - plain, NULL);
}

GString *lw_decode(GString *bytes, LwEncoding *encoding, GError **error) {
  g_autoptr(GString) text = bytes;
  const char *foreign = name_foreign_file(text);
  if (foreign) {
    lw_fail(error, LW_ERROR_UNREADABLE, "%s", foreign);
    return NULL;
  }

  *encoding = (LwEncoding){.charset = guess_wide_charset(text)};
  if (encoding->charset != LW_CHARSET_UTF8 && !decode_utf16(text, encoding->charset, error))
    return NULL;
  if (memchr(text->str, 0, text->len)) {
    lw_fail(error, LW_ERROR_UNREADABLE, _("This is binary data, not a level: it holds zero bytes"));
    return NULL;
  }

  encoding->byte_order_mark = starts_with(text, UTF8_MARK, strlen(UTF8_MARK));
  if (encoding->byte_order_mark)
    g_string_erase(text, 0, strlen(UTF8_MARK));
  for (; text->len > 0 && text->str[text->len - 1] == END_MARK; encoding->end_marks++)
    g_string_truncate(text, text->len - 1);

  if (!is_utf8(text)) {
    encoding->charset = LW_CHARSET_WINDOWS_1252;
    decode_windows_1252(text);
  }
  return g_steal_pointer(&text);
}

/* The byte for @character, or -1. */
static int windows_1252_byte(gunichar character) {
  if (character < 0x80 || (character >= 0xa0 && character <= 0xff))
    return (int)character;
  for (int i = 0; i < (int)G_N_ELEMENTS(windows_1252); i++)
    if (windows_1252[i] == character)
      return 0x80 + i;
  return -1;
}

gboolean lw_encoding_holds(const LwEncoding *encoding, const char *text, gsize length,
                           GError **error) {
  if (!g_utf8_validate_len(text, length, NULL))
    return lw_fail(error, LW_ERROR_INVALID, _("The new text is not valid UTF-8"));
  if (encoding->charset != LW_CHARSET_WINDOWS_1252)
    return TRUE;
  for (const char *at = text; at < text + length; at = g_utf8_next_char(at))
    if (windows_1252_byte(g_utf8_get_char(at)) < 0)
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

  g_autoptr(GString) bytes = g_string_new(encoding->byte_order_mark ? UTF8_MARK : "");
  if (encoding->charset == LW_CHARSET_WINDOWS_1252) {
    for (const char *at = text->str; *at; at = g_utf8_next_char(at))
      g_string_append_c(bytes, (char)windows_1252_byte(g_utf8_get_char(at)));
  } else {
    g_string_append_len(bytes, text->str, (gssize)text->len);
  }
  for (gsize i = 0; i < encoding->end_marks; i++)
    g_string_append_c(bytes, END_MARK);
  if (encoding->charset == LW_CHARSET_UTF8 || encoding->charset == LW_CHARSET_WINDOWS_1252)
    return g_string_free_to_bytes(g_steal_pointer(&bytes));

  gsize length = 0;
  char *wide = g_convert(bytes->str, (gssize)bytes->len, lw_charset_name(encoding->charset),
                         "UTF-8", NULL, &length, error);
  return wide ? g_bytes_new_take(wide, length) : NULL;
}
