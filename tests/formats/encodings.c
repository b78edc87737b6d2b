/* SPDX-License-Identifier: GPL-3.0-or-later */
/* However a file was saved, it is saved again the same, and a one-cell edit changes one byte. */
#include "engine/catalogue/catalogue.h"
#include "support/files.h"
#include "support/levels.h"

/* All that an editor could be tempted to tidy. The one `$` is cell 2,1. */
static const char *const untidy[] = {
    "; Café, by Zoë",
    "",
    "\tMETA   Señor Müller  ",
    "colour blue",
    "map  ########################################%%%%",
    ";map ====",
    "  Map\t@.$ é  ",
    "diglimit 3",
    "diglimit lots",
    "map",
    NULL,
};

typedef struct {
  const char *line_ends; /* used in turn: n is LF, r is CR, b is both */
  const char *charset;
  const char *first;
  const char *last;
} Style;

static GString *save_as(Style style, char cell) {
  g_autoptr(GString) text = g_string_new(style.first);
  for (guint i = 0; untidy[i]; i++) {
    char end = style.line_ends[i % strlen(style.line_ends)];
    g_string_append(text, untidy[i]);
    if (untidy[i + 1])
      g_string_append(text, end == 'b' ? "\r\n" : end == 'r' ? "\r" : "\n");
  }
  g_string_append(text, style.last ? style.last : "");
  g_strdelimit(text->str, "$", cell);
  gsize length = 0;
  g_autofree char *bytes = g_convert(text->str, -1, style.charset, "UTF-8", NULL, &length, NULL);
  return g_string_new_len(bytes, (gssize)length);
}

static void assert_survives(Style style) {
  g_autoptr(GString) original = save_as(style, '$');
  lw_test_write_bytes("in.lev", original->str, original->len);
  g_autoptr(LwSource) source = lw_test_load("in.lev");
  const LwGrid *map = &lw_test_level(source)->grids[0];
  g_assert_cmpstr(lw_test_level(source)->title, ==, "Señor Müller");
  g_assert_cmpuint(map->rows->len, ==, 3);
  g_assert_cmpint(lw_grid_get(map, 2, 1), ==, '$');
  g_assert_cmpint(lw_grid_row(map, 1)->span.line, ==, 7);
  g_assert_cmpint(lw_grid_row(map, 2)->length, ==, 0);
  g_assert_true(lw_source_save(source, "out.lev", NULL));
  lw_assert_file_bytes("out.lev", original->str, original->len);

  lw_test_set_cell(source, 2, 1, '^');
  g_autoptr(GString) edited = save_as(style, '^');
  g_assert_true(lw_source_save(source, "out.lev", NULL));
  lw_assert_file_bytes("out.lev", edited->str, edited->len);
}

#define BOM "\xef\xbb\xbf"

LW_TEST(utf8) {
  assert_survives((Style){"n", "UTF-8", .last = "\n"});
}

LW_TEST(no_last_line_end) {
  assert_survives((Style){"n", .charset = "UTF-8"});
}

LW_TEST(byte_order_mark) {
  assert_survives((Style){"n", "UTF-8", .first = BOM});
}

LW_TEST(crlf) {
  assert_survives((Style){"b", "UTF-8", .last = "\r\n"});
}

LW_TEST(cr) {
  assert_survives((Style){"r", "UTF-8", .last = "\r"});
}

LW_TEST(mixed_line_ends) {
  assert_survives((Style){"bnr", "UTF-8", .last = "\n\r\r\n"});
}

LW_TEST(latin1) {
  assert_survives((Style){"b", .charset = "ISO-8859-1"});
}

LW_TEST(utf16_with_a_mark) {
  assert_survives((Style){"b", "UTF-16LE", .first = BOM});
  assert_survives((Style){"b", "UTF-16BE", .first = BOM, .last = "\n; 𝄞"});
}

LW_TEST(utf16_without_a_mark) {
  assert_survives((Style){"n", .charset = "UTF-16LE"});
  assert_survives((Style){"n", .charset = "UTF-16BE"});
}

LW_TEST(ctrl_z_at_the_end) {
  assert_survives((Style){"b", "ISO-8859-1", .last = "\r\n\x1a"});
  assert_survives((Style){"b", "UTF-8", .last = "\x1a\x1a"});
  assert_survives((Style){"b", "UTF-16LE", BOM, "\x1a"});
}

LW_TEST(every_high_byte_survives) {
  g_autoptr(GString) bytes = g_string_new("map @\nmeta ");
  for (int byte = 0x80; byte <= 0xff; byte++)
    g_string_append_c(bytes, (char)byte);
  g_autoptr(LwSource) source = lw_test_source(bytes->str);
  g_assert_true(g_str_has_prefix(lw_test_level(source)->title, "€"));
  g_assert_true(lw_source_save(source, "out.lev", NULL));
  lw_assert_file("out.lev", bytes->str);
}

static void assert_decodes(const char *text, LwCharset charset) {
  gsize length = 0;
  g_autofree char *bytes =
      g_convert(text, -1, lw_charset_name(charset), "UTF-8", NULL, &length, NULL);
  LwEncoding encoding;
  g_autoptr(GString) decoded = lw_decode(g_string_new_len(bytes, (gssize)length), &encoding, NULL);
  g_assert_nonnull(decoded);
  g_assert_cmpstr(decoded->str, ==, text);
  g_assert_cmpint(encoding.charset, ==, charset);
}

/* Detectors that go by statistics take these for ISO-8859-2, -10 and -15. */
LW_TEST(a_short_file_in_windows_1252_is_not_taken_for_another_code_page) {
  assert_decodes("meta Señor\nmap @\n", LW_CHARSET_WINDOWS_1252);
  assert_decodes("meta Søren Å\nmap @\n", LW_CHARSET_WINDOWS_1252);
  assert_decodes("meta ½ ¤\nmap @\n", LW_CHARSET_WINDOWS_1252);
}

LW_TEST(utf16_without_a_mark_may_start_in_another_script) {
  const char *text = ";　第一章　最初の鉱山と洞窟\nmeta a\nmap @.$=\nmap ########\n";
  assert_decodes(text, LW_CHARSET_UTF16_LE);
  assert_decodes(text, LW_CHARSET_UTF16_BE);
}

LW_TEST(text_may_start_like_another_kind_of_file) {
  assert_decodes("BMX.lev\n", LW_CHARSET_UTF8);
  assert_decodes("MZ café.lev\n", LW_CHARSET_WINDOWS_1252);
  assert_decodes("GIF89a.lev\n", LW_CHARSET_UTF8);
}

LW_TEST(every_control_character_survives_in_windows_1252) {
  g_autoptr(GString) bytes = g_string_new(NULL);
  for (int byte = 1; byte <= 0xff; byte++)
    g_string_append_c(bytes, (char)byte);
  LwEncoding encoding;
  g_autoptr(GString) text = lw_decode(g_string_new(bytes->str), &encoding, NULL);
  g_assert_cmpmem(text->str, 0x7f, bytes->str, 0x7f);
  g_assert_nonnull(strstr(text->str, "€\xc2\x81‚"));

  g_autoptr(GBytes) saved = lw_encode(text, &encoding, NULL);
  g_assert_cmpmem(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved), bytes->str, bytes->len);
}

LW_TEST(windows_1252_drops_and_replaces_nothing) {
  static const char *const lacking[] = {"a\u200b", "\ufeffa", "aＡ", "Ā", "\xc2\x80", "𝄞"};
  for (guint i = 0; i < G_N_ELEMENTS(lacking); i++)
    g_assert_false(lw_encoding_holds(&(LwEncoding){.charset = LW_CHARSET_WINDOWS_1252}, lacking[i],
                                     strlen(lacking[i]), NULL));
}

LW_TEST(new_text_is_saved_in_the_encoding_and_line_ends_of_the_file) {
  g_autoptr(LwSource) source = lw_test_source("meta \xe9\r\nmap @\r\n\x1a");
  lw_test_set(source, "hint", "Grüß");
  lw_test_set_cell(source, 0, 1, '#');
  g_assert_true(lw_source_save(source, "out.lev", NULL));
  lw_assert_file("out.lev", "meta \xe9\r\nhint Gr\xfc\xdf\r\nmap @\r\n"
                            "map  #.......................................\r\n\x1a");
}

LW_TEST(text_that_latin1_cannot_hold_is_refused) {
  g_autoptr(LwSource) source = lw_test_source("meta \xe9\nmap @\n");
  g_autoptr(LwCommand) command = lw_command_new("Set");
  lw_command_set(command, "meta", "鉱山");
  g_autoptr(GError) error = NULL;
  g_assert_null(lw_source_run(source, 0, command, &error));
  lw_assert_refused(error, "鉱");
  g_assert_cmpstr(lw_test_level(source)->title, ==, "é");
}

static void assert_unreadable(const char *bytes, gsize length, const char *cause) {
  g_autoptr(GError) error = NULL;
  g_assert_null(lw_catalogue_read(bytes, (gssize)length, "a.lev", &error));
  lw_assert_refused(error, cause);
}

LW_TEST(what_is_not_text_is_refused_with_its_cause) {
  assert_unreadable(LW_BYTES(""), "empty");
  assert_unreadable(LW_BYTES(BOM " \r\n"), "empty");
  assert_unreadable(LW_BYTES("\x89PNG\r\n\x1a\n"), "PNG");
  assert_unreadable(LW_BYTES("PK\x03\x04"), "Zip");
  assert_unreadable(LW_BYTES("GIF89a\1\0\1\0\0\0\0"), "GIF");
  assert_unreadable(LW_BYTES("{\\rtf1 map @}"), "RTF");
  assert_unreadable(LW_BYTES("map @.......\n\0"), "binary");
  assert_unreadable(LW_BYTES("\xff\xfem\0a\0p"), "cut short");
  assert_unreadable(LW_BYTES("\xff\xfe\0\0m\0\0\0"), "UTF-32");
}
