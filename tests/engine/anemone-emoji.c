/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Characters beyond U+FFFF, each of which the game takes for two cells that mean nothing. */
#include "engine/games/anemone/world.h"
#include "support/anemone.h"

#define LEVEL(layout, currents, legend)                                                     \
  "{'layers':{'layout':[" layout "],'currents':[" currents "],'hazards':[],'entities':[]}," \
  "'currentsLegend':{" legend "},'hazardLegend':{},'entityLegend':{}}"
#define RIGHT "{'dx':5,'dy':0}"
#define LEFT "{'dx':-5,'dy':0}"

static void mends(const char *json, const char *expected) {
  g_autoptr(LwSource) source = lw_test_json(json);
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  const LwProblem *problem = problems->pdata[0];
  g_assert_cmpstr(problem->rule, ==, "wide-character");
  g_assert_cmpint(problem->severity, ==, LW_SEVERITY_ERROR);
  lw_test_apply(source, problem->fix);
  lw_assert_text(source, expected);
}

LW_TEST(an_emoji_is_two_cells_and_no_current) {
  g_autoptr(LwSource) source = lw_test_json(LEVEL("'🐟S..E'", "'🌊🌊🌊'", "'🌊':" RIGHT));
  g_autoptr(LwSeaWorld) world = lw_sea_world_new(lw_test_level(source), &(LwSetup){0}, NULL);
  g_assert_cmpint(lw_test_level(source)->width, ==, 6);
  g_assert_cmpint(world->start.x, ==, 2);
  g_assert_null(lw_sea_current_at(world, 2, 0));
}

LW_TEST(the_fix_gives_each_a_free_plain_character) {
  mends(LEVEL("'S...E'", "'a🌊🌀🌊.'", "'🌀':" LEFT ",'🌊':" RIGHT ",'a':" LEFT),
        LEVEL("'S...E'", "'abcb.'", "'c':" LEFT ",'b':" RIGHT ",'a':" LEFT));
  mends(LEVEL("'S.E'", "'\\ud83c\\udf0a🌪️.'", "'🌊':" RIGHT ",'🌪️':" LEFT),
        LEVEL("'S.E'", "'ab.'", "'a':" RIGHT ",'b':" LEFT));
}

LW_TEST(the_fix_keeps_the_width_that_was_meant) {
  mends(LEVEL("'🐟🐟E','S..'", "", ""), LEVEL("'..E','S..'", "", ""));
  mends(LEVEL("'🐟E','S..'", "", ""), LEVEL("'..E','S..'", "", ""));
}

LW_TEST(painting_or_cutting_one_half_moves_no_other_cell) {
  g_autoptr(LwSource) source = lw_test_json("{'layers':{'layout':['🐟S🐟🐟E🐟']}}");
  lw_test_set_cell(source, 0, 0, LW_SEA_HALF);
  lw_test_set_cell(source, 4, 0, '#');
  lw_test_set_cell(source, 5, 0, '#');
  lw_assert_text(source, "{'layers':{'layout':['🐟S.##.E🐟']}}");

  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_command_resize(command, lw_test_level(source), 8, 1, 1);
  lw_test_apply(source, command);
  lw_assert_text(source, "{'layers':{'layout':['.S.##.E.']}}");
}
