/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/bitmap.h"
#include "support/levels.h"

enum { PLAIN, RLE8, RLE4, BIT_FIELDS, ALPHA_BIT_FIELDS = 6 };
enum { OS2 = 12, V3 = 40, ADOBE = 56, V4 = 108, V5 = 124 };

/* A BMP of 3 × 2 pixels. Its bytes are written in hexadecimal, with spaces anywhere. */
typedef struct {
  int header;
  int depth;
  int compression;
  const char *pixels;
  const char *masks;
  const char *palette;
  gboolean top_down;
} Bmp;

/* Red, green, blue, white, magenta and black. */
#define PALETTE "0000ff00 00ff0000 ff000000 ffffff00 ff00ff00 00000000"
#define PICTURE "ffff0000 ff00ff00 ff0000ff ffffffff 00000000 ff000000"
#define BGRA_MASKS "0000ff00 00ff0000 ff000000 000000ff"
#define ROWS_24 "ffffff ff00ff 000000 000000  0000ff 00ff00 ff0000 000000"

static void append_hex(GByteArray *bytes, const char *hex) {
  for (; hex && *(hex += strspn(hex, " ")); hex += 2) {
    guint8 byte = g_ascii_xdigit_value(hex[0]) << 4 | g_ascii_xdigit_value(hex[1]);
    g_byte_array_append(bytes, &byte, 1);
  }
}

static void put(GByteArray *bytes, int at, gint64 number) {
  guint32 little = GUINT32_TO_LE((guint32)number);
  memcpy(bytes->data + at, &little, sizeof little);
}

static void pad(GByteArray *bytes, guint length) {
  while (bytes->len < length)
    append_hex(bytes, "00");
}

static GBytes *encode(Bmp bmp) {
  GByteArray *bytes = g_byte_array_new();
  append_hex(bytes, "424d");
  pad(bytes, 14 + MIN(bmp.header, V3));
  append_hex(bytes, bmp.masks);
  pad(bytes, 14 + bmp.header);
  guint palette_at = bytes->len;
  append_hex(bytes, bmp.palette);
  put(bytes, 10, bytes->len);
  put(bytes, 14, bmp.header);
  int at = bmp.header == OS2 ? 22 : 26;
  put(bytes, at, 1 | bmp.depth << 16);
  if (bmp.header == OS2) {
    put(bytes, 18, 3 | 2 << 16);
  } else {
    put(bytes, 18, 3);
    put(bytes, 22, bmp.top_down ? -2 : 2);
    put(bytes, 30, bmp.compression);
    put(bytes, 46, (bytes->len - palette_at) / 4);
  }
  append_hex(bytes, bmp.pixels);
  put(bytes, 2, bytes->len);
  return g_byte_array_free_to_bytes(bytes);
}

static void assert_refused(GBytes *taken, const char *part) {
  g_autoptr(GBytes) bytes = taken;
  g_autoptr(GError) error = NULL;
  g_assert_null(lw_bitmap_decode(bytes, NULL, &error));
  lw_assert_refused(error, part);
}

/* @expected is premultiplied ARGB, from the top left. Cut anywhere, the file must be refused. */
static void assert_shows(const char *expected, Bmp bmp) {
  g_autoptr(GBytes) bytes = encode(bmp);
  g_autoptr(GError) error = NULL;
  LwBitmapInfo info;
  g_autoptr(cairo_surface_t) picture = lw_bitmap_decode(bytes, &info, &error);
  g_assert_no_error(error);
  g_assert_cmpint(info.width, ==, 3);
  g_assert_cmpint(info.height, ==, 2);
  g_assert_cmpint(info.depth, ==, bmp.depth);
  const guint32 *pixels = (guint32 *)cairo_image_surface_get_data(picture);
  g_autoptr(GString) found = g_string_new(NULL);
  for (int i = 0; i < 6; i++)
    g_string_append_printf(found, "%s%08x", i ? " " : "", pixels[i]);
  g_assert_cmpstr(found->str, ==, expected);
  /* Many programs leave out the two bytes that close a run-length image. */
  gsize needed =
      g_bytes_get_size(bytes) - (bmp.compression == RLE4 || bmp.compression == RLE8 ? 4 : 0);
  for (gsize length = 1; length < needed; length++)
    assert_refused(g_bytes_new_from_bytes(bytes, 0, length), "truncated");
}

#define assert_bmp(expected, ...) assert_shows(expected, (Bmp){.header = __VA_ARGS__})

LW_TEST(palettes_of_1_4_and_8_bits) {
  assert_bmp("ffff0000 00000000 ffff0000 00000000 00000000 ffff0000", V3, 1, PLAIN,
             "20000000 a0000000", .palette = "ff00ff00 0000ff00");
  assert_bmp(PICTURE, V3, 4, PLAIN, "34500000 01200000", .palette = PALETTE);
  assert_bmp(PICTURE, V3, 8, PLAIN, "03040500 00010200", .palette = PALETTE);
}

LW_TEST(sixteen_bits_with_and_without_masks) {
  assert_bmp(PICTURE, V3, 16, PLAIN, "ff7f 1f7c 0000 0000  007c e003 1f00 0000");
  assert_bmp(PICTURE, V3, 16, BIT_FIELDS, "ffff 1ff8 0000 0000  00f8 e007 1f00 0000",
             "00f80000 e0070000 1f000000");
  assert_bmp(PICTURE, V5, 16, BIT_FIELDS, "ffff 0000 00f0 0000  00ff f0f0 0ff0 0000",
             "000f0000 f0000000 0f000000 00f00000");
}

LW_TEST(colours_are_wherever_the_masks_say) {
  assert_bmp(PICTURE, V3, 32, BIT_FIELDS, "ffff00ff ffff0000 00000000  00ff0000 000000ff ff000000",
             "00ff0000 000000ff ff000000");
  assert_bmp(PICTURE, V4, 32, BIT_FIELDS, "ffffff3f ff03f03f 00000000  ff030000 00fc0f00 0000f03f",
             "ff030000 00fc0f00 0000f03f");
  assert_bmp(PICTURE, V3, 24, BIT_FIELDS,
             "ffffff ff00ff 000000 000000  ff0000 00ff00 0000ff 000000",
             "ff000000 00ff0000 0000ff00");
  assert_bmp(PICTURE, V3, 16, BIT_FIELDS, "ffff f0ff 0000 0000  00ff 0f00 f000 0000",
             "00ff0000 0f000000 f0000000");
  assert_bmp(PICTURE, V5, 24, BIT_FIELDS, ROWS_24);
}

LW_TEST(alpha_is_wherever_its_mask_says) {
  const char *rows = "ff00ffff ffffff00 00ff0000  0080ff00 00ff00ff ff400000";
  const char *masks = "0000ff00 000000ff ff000000 00ff0000";
  const char *picture = "80800000 ff00ff00 40000040 00000000 00000000 ff000000";
  assert_bmp(picture, ADOBE, 32, BIT_FIELDS, rows, masks);
  assert_bmp(picture, V3, 32, ALPHA_BIT_FIELDS, rows, masks);
}

LW_TEST(a_palette_that_is_marked_as_bit_fields) {
  const char *rows = "03040500 00010200";
  assert_bmp(PICTURE, V3, 8, BIT_FIELDS, rows, .palette = PALETTE);
  assert_bmp(PICTURE, V3, 8, BIT_FIELDS, rows, "0000ff00 00ff0000 ff000000", .palette = PALETTE);
  assert_bmp(PICTURE, ADOBE, 8, BIT_FIELDS, rows, BGRA_MASKS, .palette = PALETTE);
  assert_bmp(PICTURE, V5, 4, BIT_FIELDS, "34500000 01200000", .palette = PALETTE);
}

LW_TEST(scaling_mixes_no_colours) {
  g_autoptr(GBytes) bytes = encode((Bmp){V3, 24, PLAIN, .pixels = ROWS_24});
  g_autoptr(GBytes) scaled = lw_bitmap_scale(bytes, 6);
  g_autoptr(cairo_surface_t) picture = lw_bitmap_decode(scaled, NULL, NULL);
  const guint32 *pixels = (guint32 *)cairo_image_surface_get_data(picture);
  const guint32 old[2][3] = {{0xffff0000, 0xff00ff00, 0xff0000ff}, {0xffffffff, 0, 0xff000000}};
  for (int i = 0; i < 6 * 6; i++)
    g_assert_cmphex(pixels[i], ==, old[i / 6 / 3][i % 6 / 2]);
}

LW_TEST(every_header_and_either_way_up) {
  assert_bmp(PICTURE, OS2, 24, PLAIN, ROWS_24);
  assert_bmp(PICTURE, V3, 24, PLAIN, ROWS_24);
  assert_bmp(PICTURE, V4, 24, PLAIN, ROWS_24);
  assert_bmp(PICTURE, V5, 24, PLAIN, ROWS_24);
  assert_bmp(PICTURE, V5, 8, PLAIN, "00010200 03040500", .palette = PALETTE, .top_down = TRUE);
  assert_bmp("ffffffff 00000000 ff000000 ffff0000 ff00ff00 ff0000ff", V3, 24, PLAIN, ROWS_24,
             .top_down = TRUE);
}

LW_TEST(run_lengths) {
  assert_bmp(PICTURE, V3, 8, RLE8, "0103 0104 0105 0000  0003 000102 00 0000 0001",
             .palette = PALETTE);
  assert_bmp(PICTURE, V3, 4, RLE4, "0234 0150 0000  0003 0120 0000 0001", .palette = PALETTE);
  assert_bmp(PICTURE, V5, 8, RLE8, "0003 000102 00 0000  0003 030405 00 0000 0001",
             .palette = PALETTE, .top_down = TRUE);
}

LW_TEST(a_jump_leaves_the_first_colour_and_the_end_mark_is_optional) {
  assert_bmp("ffff0000 ffff0000 ff0000ff ff00ff00 ffff0000 ffff0000", V3, 8, RLE8,
             "0101 00020101 0102 0000 0001", .palette = PALETTE);
  g_autoptr(GBytes) bytes = encode((Bmp){V3, 8, RLE8, "0301 0000 0302", .palette = PALETTE});
  g_autoptr(cairo_surface_t) picture = lw_bitmap_decode(bytes, NULL, NULL);
  g_assert_nonnull(picture);
  g_assert_cmphex(lw_test_pixel(picture, 2, 0) & 0xffffff, ==, 0x0000ff);
}

LW_TEST(a_fourth_byte_that_is_always_zero_is_no_alpha) {
  const char *rows = "ffffff00 ff00ff00 00000000  0000ff00 00ff0000 ff000000";
  assert_bmp(PICTURE, V3, 32, PLAIN, rows);
  assert_bmp(PICTURE, V3, 32, BIT_FIELDS, rows, "0000ff00 00ff0000 ff000000");
  assert_bmp(PICTURE, V5, 32, BIT_FIELDS, rows, BGRA_MASKS);
}

LW_TEST(real_alpha_is_kept) {
  const char *rows = "ffffff00 ff00ffff 000000ff  0000ff80 00ff00ff ff000040";
  const char *picture = "80800000 ff00ff00 40000040 00000000 00000000 ff000000";
  assert_bmp(picture, V3, 32, PLAIN, rows);
  assert_bmp(picture, V4, 32, BIT_FIELDS, rows, BGRA_MASKS);
  assert_bmp(picture, V5, 32, BIT_FIELDS, "00ffffff ffff00ff ff000000  800000ff ff00ff00 40ff0000",
             "000000ff 0000ff00 00ff0000 ff000000");
}

LW_TEST(an_erased_picture_is_clear) {
  const char *nothing = "00000000 00000000 00000000 00000000 00000000 00000000";
  assert_bmp(nothing, V5, 32, BIT_FIELDS, nothing, BGRA_MASKS);
  assert_bmp("ff000000 ff000000 ff000000 ff000000 ff000000 ff000000", V3, 32, PLAIN, nothing);
}

LW_TEST(what_is_no_bitmap_is_named) {
  assert_refused(g_bytes_new_static("\x89PNG\r\n\x1a\n", 8), "This is a PNG image");
  assert_refused(g_bytes_new_static("\xff\xd8\xff\xe0", 4), "This is a JPEG image");
  assert_refused(g_bytes_new_static("BMX bikes, and how to ride them", 31), "not a BMP");
  assert_refused(g_bytes_new_static("", 0), "empty");
  assert_refused(encode((Bmp){V3, 24, RLE8, .pixels = ROWS_24}), "depth 24, compression 1");
}
