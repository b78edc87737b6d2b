/* SPDX-License-Identifier: GPL-3.0-or-later */
/* `levelwright-cli render` */
#include <glib/gstdio.h>

#include "support/cli.h"
#include "support/levels.h"

#define LEVEL "numstages 2\nmap #$TL\n"

/* A 24-bit BMP of one pixel, given as blue, green, red. */
#define BITMAP(pixel)                                                  \
  "BM\x3a\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\1\0\0\0\1\0\0\0\1\0\x18\0" \
  "\0\0\0\0\4\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0\0" pixel "\0"

static cairo_surface_t *render(const char *arguments) {
  lw_test_write("a.lev", LEVEL);
  g_autofree char *call = g_strconcat("render a.lev -o a.png ", arguments, NULL);
  lw_assert_cli(call, 0, "");
  cairo_surface_t *picture = cairo_image_surface_create_from_png("a.png");
  g_assert_cmpint(cairo_surface_status(picture), ==, CAIRO_STATUS_SUCCESS);
  return picture;
}

static void assert_draws(const char *arguments, LwView view, int tile) {
  g_autoptr(cairo_surface_t) found = render(arguments);
  g_assert_cmpint(cairo_image_surface_get_width(found), ==, 40 * tile);
  g_assert_cmpint(cairo_image_surface_get_height(found), ==, 22 * tile);
  g_autoptr(LwSource) source = lw_test_source(LEVEL);
  g_autoptr(cairo_surface_t) expected = lw_test_render(source, view, tile);
  LwRect corner = {0, 0, 5 * tile, 2 * tile};
  g_assert_cmphex(lw_test_hash_pixels(found, corner), ==, lw_test_hash_pixels(expected, corner));
}

LW_TEST(it_draws_what_the_canvas_does_even_for_a_level_with_errors) {
  assert_draws("", (LwView){0}, 32);
  assert_draws("--tile 7", (LwView){0}, 7);
}

LW_TEST(a_stage_is_drawn_as_the_player_sees_it) {
  assert_draws("--tile 8 --stage 0", (LwView){.as_player = TRUE}, 8);
  assert_draws("--tile 8 --stage 1", (LwView){.as_player = TRUE, .stage = 1}, 8);
}

LW_TEST(an_artwork_folder_replaces_pictures_and_magenta_is_transparent) {
  g_assert_no_errno(g_mkdir("art", 0755));
  lw_test_write_bytes("art/brick.bmp", LW_BYTES(BITMAP("\x56\x34\x12")));
  lw_test_write_bytes("art/gold.bmp", LW_BYTES(BITMAP("\xff\0\xff")));
  g_autoptr(cairo_surface_t) picture = render("--tile 8 --artwork art");
  g_assert_cmphex(lw_test_pixel(picture, 4, 4) & 0xffffffU, ==, 0x123456);
  g_assert_cmphex(lw_test_hash_pixels(picture, (LwRect){8, 0, 8, 8}), ==,
                  lw_test_hash_pixels(picture, (LwRect){8, 8, 8, 8}));
}

LW_TEST(bad_artwork_is_named) {
  lw_test_write("a.lev", LEVEL);
  lw_assert_cli("render a.lev -o a.png --artwork art", 2, "art: The folder is missing");
  g_assert_no_errno(g_mkdir("art", 0755));
  lw_test_write("art/gold.bmp", "gold");
  lw_assert_cli("render a.lev -o a.png --artwork art", 2, "gold.bmp: This is not a BMP");
  lw_test_write_bytes("art/gold.bmp", BITMAP("abc"), 54);
  lw_assert_cli("render a.lev -o a.png --artwork art", 2, "cut short");
}

LW_TEST(wrong_calls) {
  lw_test_write("a.lev", LEVEL);
  lw_assert_cli("render a.lev", 2, "-o");
  lw_assert_cli("render a.lev -o a.png --tile 0", 2, "--tile");
  lw_assert_cli("render a.lev -o a.png --tile 100000", 2, "--tile");
  lw_assert_cli("render a.lev -o a.png --stage 3", 2, "--stage");
  lw_assert_cli("render a.lev --tile 1 -o nowhere/a.png", 2, "nowhere/a.png");
}
