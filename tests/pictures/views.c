/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a picture gives away, and its title. */
#include "support/cli.h"
#include "support/levels.h"

#define LEVEL(row) "numstages 2\nexitattop false\nmap @.$.0." row "\nmap %%%%%%%%%%\n"

/* Every false object and every one that comes after a stage; and what the player takes them for. */
#define SECRETS LEVEL("+*\"':\\&~_\nmap FfMmLlBbPp[(])WwSsTtEeRrXx")
#define NO_SECRETS LEVEL("#%=-|/^$0\nmap .")

static cairo_surface_t *render(const char *level, const char *arguments) {
  lw_test_write("a.lev", level);
  g_autofree char *call = g_strconcat("render a.lev -o a.png ", arguments, NULL);
  lw_assert_cli(call, 0, "");
  return cairo_image_surface_create_from_png("a.png");
}

static guint64 hash_render(const char *level, const char *arguments) {
  g_autoptr(cairo_surface_t) picture = render(level, arguments);
  return lw_test_hash_pixels(picture, (LwRect){0, 0, cairo_image_surface_get_width(picture),
                                               cairo_image_surface_get_height(picture)});
}

LW_TEST(to_the_player_false_objects_are_real_and_later_ones_absent) {
  static const char *const calls[] = {"--player", "--player --tile 1", "--player --tile 5",
                                      "--player --sheet", "--player --sheet --tile 1"};
  for (guint i = 0; i < G_N_ELEMENTS(calls); i++)
    g_assert_cmphex(hash_render(SECRETS, calls[i]), ==, hash_render(NO_SECRETS, calls[i]));
}

LW_TEST(the_usual_view_is_the_designers) {
  g_assert_cmphex(hash_render(SECRETS, ""), !=, hash_render(NO_SECRETS, ""));
}

LW_TEST(a_title_goes_above_the_level_and_hides_none_of_it) {
  g_autoptr(cairo_surface_t) plain = render(LEVEL(""), "--tile 8");
  g_autoptr(cairo_surface_t) titled = render(LEVEL(""), "--tile 8 --title '<b>Mine & more'");
  int band = cairo_image_surface_get_height(titled) - 176;
  g_assert_cmpint(band, >, 0);
  g_assert_cmphex(lw_test_hash_pixels(titled, (LwRect){0, band, 320, 176}), ==,
                  lw_test_hash_pixels(plain, (LwRect){0, 0, 320, 176}));
}

LW_TEST(a_sheets_title_replaces_the_name_of_its_file) {
  guint64 usual = hash_render(LEVEL(""), "--sheet");
  g_assert_cmphex(hash_render(LEVEL(""), "--sheet --title a"), ==, usual);
  g_assert_cmphex(hash_render(LEVEL(""), "--sheet --title b"), !=, usual);
}
