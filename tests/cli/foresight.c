/* SPDX-License-Identifier: GPL-3.0-or-later */
/* `check` tells beforehand what `generate` would refuse in an H-World template. */
#include "support/cli.h"

#define HEAD "unseen = 0\nfloor = 10\nexits = 1\nexit[0].level = a.props\n"
#define WALLED_OFF \
  "section description\nwidth = 9\nheight = 1\nend section\nsection map\n@...#...0\nend section\n"

static void assert_foreseen(const char *template, const char *cause) {
  lw_test_write("a.lvl", WALLED_OFF);
  lw_test_write("a.props", template);
  lw_assert_cli("generate a.props", 2, cause);
  lw_assert_cli("check a.props", 1, cause);
  lw_assert_cli("check a.props", 1, "[cannot-generate]");
}

LW_TEST(a_chamber_larger_than_its_house) {
  assert_foreseen(HEAD "type = house\nwidth = 8\nheight = 8\nchamber = a.lvl\n", "does not fit");
}

LW_TEST(a_layout_that_walls_off_an_exit) {
  assert_foreseen(
      HEAD "type = file\ntitle = A\nrandom_chance = 0\nwidth = 9\nheight = 1\nfile = a.lvl\n",
      "cannot be reached");
}

LW_TEST(more_exits_than_squares) {
  g_autoptr(GString) text =
      g_string_new("type = cave\nunseen = 0\nfloor = 10\nwidth = 8\nheight = 8\nexits = 70\n");
  for (int i = 0; i < 70; i++)
    g_string_append_printf(text, "exit[%d].level = a.props\n", i);
  assert_foreseen(text->str, "no square left");
}

LW_TEST(an_image_that_cannot_be_read) {
  lw_test_write("a.png", "no picture");
  lw_test_write("a.props", HEAD "type = house\nimages = 1\nimage[0] = a.png\n");
  lw_assert_cli("check a.props", 0, "a.props:7:12: warning: “a.png” is missing, or is not");
}
