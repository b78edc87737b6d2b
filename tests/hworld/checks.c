/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The problems that a template or a file of beings shows by itself, and their quick fixes. */
#include "formats/hworld/template.h"
#include "support/levels.h"

#define START "type = cave\nunseen = 0\nfloor = 10\n"
#define EXIT "exits = 1\nexit[0].level = a.props\n"
#define CAVE START EXIT

static char *list_problems(const char *text) {
  g_autoptr(LwSource) source = lw_test_source(text);
  return g_strchomp(lw_test_list_problems(source));
}

static void finds(const char *text, const char *expected) {
  g_autofree char *problems = list_problems(text);
  g_assert_cmpstr(problems, ==, expected);
}

static void mends(const char *text, const char *problem, const char *mended) {
  finds(text, problem);
  g_autoptr(LwSource) source = lw_test_source(text);
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  lw_test_apply(source, ((const LwProblem *)problems->pdata[0])->fix);
  g_assert_cmpstr(source->text->str, ==, mended);
  finds(mended, "");
}

LW_TEST(a_new_template_has_no_problems) {
  g_autofree char *text = lw_props_format.create();
  finds(text, "");
}

LW_TEST(problems_have_places_and_fixes) {
  mends("type = cave\nunseen = 0\n" EXIT, "error missing-property 1:1", CAVE);
  mends("type = caev\nunseen = 0\nfloor = 10\n" EXIT, "error unknown-type 1:8", CAVE);
  mends(CAVE "magic.chance = 150\n", "error bad-option 6:16", CAVE "magic.chance = 100\n");
  mends(CAVE "width = 2\n", "error map-size 6:9", CAVE "width = 8\n");
  mends(CAVE "densty = 5\n", "warning unknown-option 6:1", CAVE "density = 5\n");
  mends("floor = 1\n" CAVE, "warning repeated-option 4:1", CAVE);
  finds(START, "warning dead-end-level 1:1");
  finds(CAVE "hello\n", "error syntax 6:1");
}

LW_TEST(counts_must_agree_with_entries) {
  mends(START "exits = 2000000000\nexit[0].level = a.props\n", "error list-count 4:9", CAVE);
  mends(CAVE "images = 1\nimage[99999999999999999999] = a\n", "error list-count 7:1",
        CAVE "images = 1\nimage[0] = a\n");
  mends(CAVE "image[0] = a\n", "error list-count 6:1", CAVE "image[0] = a\nimages = 1\n");
  finds(CAVE "traps = 1\ntrap[0].chance = 5\n", "error missing-property 7:1");
}

LW_TEST(a_fixed_level_requires_more) {
  finds("type = file\nunseen = 0\nfile = a.lvl\nwidth = 5\nheight = 5\nrandom_chance = 0\n" EXIT,
        "error missing-property 1:1");
}

LW_TEST(sections_must_be_closed) {
  finds("begin section rat\nodd = %1d2*level\nbegin section bat\nend section\n",
        "error syntax 1:15");
}
