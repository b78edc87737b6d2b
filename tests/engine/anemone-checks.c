/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every rule for JSON levels: when it applies, where it points, and that its fix mends it. */
#include "engine/games/anemone/world.h"
#include "engine/search/solver.h"
#include "support/anemone.h"

/* The one problem is @expected: severity, rule, and its cell if it has one. Its line and column
 * are where the text goes on with @text. If it is @fixable, the fix leaves no error or warning. */
static void finds(LwTestPlace place, LwSource *source, const char *expected, const char *text,
                  gboolean fixable) {
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  g_autofree char *listed = lw_test_list_problems(source);
  if (problems->len != 1)
    lw_test_fail(place, "found %u problems:\n%s", problems->len, listed);
  const LwProblem *problem = problems->pdata[0];
  g_autoptr(GString) found = g_string_new(listed);
  g_autofree char *position = g_strdup_printf(" %d:%d", problem->line, problem->column);
  g_string_replace(found, position, "", 1);
  lw_test_text_is(place, found->str, expected);
  g_auto(GStrv) lines = g_strsplit(source->text->str, "\n", -1);
  g_autofree char *there = g_strndup(lines[problem->line - 1] + problem->column - 1, strlen(text));
  lw_test_text_is(place, there, text);

  if (fixable != (problem->fix != NULL))
    lw_test_fail(place, "there is %s fix", fixable ? "no" : "a");
  if (!fixable)
    return;
  lw_test_apply(source, problem->fix);
  g_autofree char *left = lw_test_list_problems(source);
  if (strstr(left, "error") || strstr(left, "warning") || strstr(left, problem->rule))
    lw_test_fail(place, "the fix leaves\n%s", left);
}
#define assert_mends(source, expected, text) finds(LW_HERE, source, expected, text, TRUE)
#define assert_finds(source, expected, text) finds(LW_HERE, source, expected, text, FALSE)

static void assert_sound(const LwSource *source) {
  g_autofree char *problems = lw_test_list_problems(source);
  g_assert_cmpstr(problems, ==, "");
}

static void assert_no_error(const LwSource *source) {
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  g_assert_cmpuint(lw_problems_count(problems, LW_SEVERITY_ERROR), ==, 0);
}

LW_TEST(no_start) {
  g_autoptr(LwSource) source = lw_test_sea("#...E ..... .^...\n");
  assert_mends(source, "error player-start", "'layout'");
  lw_assert_rows(source, LW_SEA_LAYOUT, "#.S.E");
}

LW_TEST(no_goal) {
  g_autoptr(LwSource) source = lw_test_sea("S...\n");
  assert_mends(source, "error no-exit", "'layout'");
}

LW_TEST(several_starts_or_goals) {
  g_autoptr(LwSource) source = lw_test_sea(".S.E\n"
                                           "S...\n");
  assert_mends(source, "warning extra-start at 1,0", "S.E");
  lw_test_set_cell(source, 2, 1, 'E');
  assert_mends(source, "warning extra-exit at 3,0", "E'");
  lw_assert_rows(source, LW_SEA_LAYOUT, ".... S.E.");
}

LW_TEST(a_missing_layer) {
  static const char *const paths[] = {"layers.currents", "layers.hazards", "layers.entities"};
  for (guint i = 0; i < 2 * G_N_ELEMENTS(paths); i++) {
    g_autoptr(LwSource) source = lw_test_sea("S.E\n");
    lw_test_set(source, paths[i / 2], i % 2 ? "null" : NULL);
    assert_mends(source, "error missing-layer", "'layers'");
  }
}

LW_TEST(a_layout_without_rows) {
  g_autoptr(LwSource) source = lw_test_sea("- - - -\n");
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  const LwProblem *problem = problems->pdata[0];
  g_assert_cmpstr(problem->rule, ==, "missing-layer");
  lw_test_apply(source, problem->fix);
  g_assert_cmpint(lw_test_level(source)->height, >, 0);
}

LW_TEST(a_missing_legend_matters_unless_its_layer_has_no_characters) {
  g_autoptr(LwSource) source = lw_test_sea("S.E\n");
  lw_test_set(source, "hazardLegend", NULL);
  assert_mends(source, "error missing-legend", "'hazards'");
  lw_test_set(source, "hazardLegend", NULL);
  lw_test_set(source, "layers.hazards", "[]");
  assert_no_error(source);
}

LW_TEST(a_current_without_force) {
  g_autoptr(LwSource) source = lw_test_sea("S.E .>.\n");
  lw_test_set(source, "currentsLegend.>.dy", NULL);
  assert_mends(source, "error current-without-force at 1,0", "'>'");
  lw_test_set_json(source, "currentsLegend.>.dx", "'-3'");
  assert_mends(source, "error current-without-force at 1,0", "'>'");
  g_assert_cmpfloat(lw_test_value(source, "currentsLegend.>.dx")->number, ==, -3);
}

static const LwProblem *find(const GPtrArray *problems, const char *rule) {
  for (guint i = 0; i < problems->len; i++)
    if (g_str_equal(((const LwProblem *)problems->pdata[i])->rule, rule))
      return problems->pdata[i];
  return NULL;
}

LW_TEST(a_current_below_the_layout) {
  g_autoptr(LwSource) source = lw_test_sea("S.E >..\n"
                                           "-   .>. - -\n");
  g_autofree char *listed = lw_test_list_problems(source);
  lw_assert_contains(listed, "error current-outside-level 3:23 at 1,1");
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  lw_test_apply(source, find(problems, "current-outside-level")->fix);
  assert_no_error(source);

  lw_test_set_json(source, "currentsLegend.\\.", "{'dx': 1, 'dy': 0}");
  g_autoptr(GPtrArray) with_blank = lw_test_check(source);
  g_assert_nonnull(find(with_blank, "current-outside-level"));
}

LW_TEST(a_current_moved_below_the_layout) {
  g_autoptr(LwSource) source = lw_test_sea("S.E .>.\n");
  lw_test_set(source, "currentsLegend.>.y", "1");
  assert_mends(source, "error current-outside-level at 1,0", ">.'");
}

LW_TEST(a_start_on_a_hazard) {
  g_autoptr(LwSource) spiked = lw_test_sea(".S.E .... .^..\n");
  assert_mends(spiked, "error spawn-on-hazard at 1,0", "S.E");
  g_autoptr(LwSource) bitten = lw_test_sea("S..E\n"
                                           ".... .... .... .F..\n");
  assert_finds(bitten, "error spawn-on-hazard at 0,0", "S..E");
}

LW_TEST(ragged_layers) {
  g_autoptr(LwSource) short_row = lw_test_sea("S.E >\n");
  assert_mends(short_row, "warning ragged-layer", ">'");
  lw_assert_rows(short_row, LW_SEA_CURRENTS, ">..");
  g_autoptr(LwSource) no_rows = lw_test_sea("S.E ... -\n");
  assert_mends(no_rows, "warning ragged-layer", "'hazards'");
}

LW_TEST(evening_out_is_not_offered_if_it_would_cut_something_off) {
  g_autoptr(LwSource) source = lw_test_sea("S.E ... ...^\n");
  assert_finds(source, "warning ragged-layer", "...^");
}

LW_TEST(an_unknown_symbol) {
  g_autoptr(LwSource) source = lw_test_sea("S.E ... .#.\n");
  assert_mends(source, "warning unknown-symbol at 1,0", "#.'");
  lw_test_set_cell(source, 1, 0, 's');
  assert_mends(source, "warning unknown-symbol at 1,0", "sE");
}

LW_TEST(a_field_that_is_not_a_number) {
  g_autoptr(LwSource) source = lw_test_sea("SE. ... ..^\n");
  lw_test_set(source, "hazardLegend.^.x", "abc");
  assert_mends(source, "warning bad-option", "'abc'");
  lw_test_set(source, "hazardLegend.^.x", "\"2\"");
  assert_mends(source, "warning bad-option", "'2'");
  lw_assert_contains(source->text->str, "\"x\": 2");
}

LW_TEST(an_unknown_type_or_direction) {
  g_autoptr(LwSource) source = lw_test_sea("SE. ... ..^\n");
  lw_test_set(source, "hazardLegend.^.direction", "north");
  assert_finds(source, "warning unknown-direction", "'north'");
  lw_test_set(source, "hazardLegend.^.type", "grass");
  assert_finds(source, "warning unknown-type", "'grass'");
  lw_test_set(source, "hazardLegend.^.type", NULL);
  assert_finds(source, "warning unknown-type", "'^'");
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  lw_assert_contains(find(problems, "unknown-type")->message, "does not say what it is");
}

LW_TEST(a_fish_behind_a_wall) {
  g_autoptr(LwSource) source = lw_test_sea("S..#...\n"
                                           "...#... ....... ....... .f...f.\n"
                                           "..E#...\n");
  assert_finds(source, "warning fish-blocked at 1,1", "f...f");
  for (int y = 0; y < 3; y++)
    lw_test_set_cell(source, 3, y, '.');
  assert_sound(source);
}

LW_TEST(an_unused_entry_even_if_repeated_or_oddly_named) {
  g_autoptr(LwSource) source = lw_test_sea("S.E\n");
  lw_test_set_json(source, "currentsLegend", "{'[': {'dx': 1}, '[': {'dx': 2}}");
  assert_mends(source, "note unused-legend-entry", "'['");
  assert_sound(source);
}

/* The level is far larger than the part that the checks look at, at any one time. */
LW_TEST(things_far_apart_in_a_large_level_are_checked) {
  g_autoptr(LwSource) source = lw_test_sea("S.E ... ..^ .FF\n");
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_command_resize(command, lw_test_level(source), 300, 200, 0);
  lw_command_set_cell(command, LW_SEA_ENTITIES, 1, 0, '.');
  lw_command_set_cell(command, LW_SEA_ENTITIES, 2, 0, '.');
  lw_command_set_cell(command, LW_SEA_ENTITIES, 120, 150, 'F');
  lw_command_set_cell(command, LW_SEA_ENTITIES, 220, 150, 'F');
  lw_command_set_cell(command, LW_SEA_LAYOUT, 299, 199, 'E');
  lw_command_set_cell(command, LW_SEA_LAYOUT, 2, 0, '.');
  lw_test_apply(source, command);
  g_autoptr(GPtrArray) open = lw_test_check(source);
  g_assert_false(lw_problems_have(open, "fish-blocked") ||
                 lw_problems_have(open, "unreachable-exit"));

  g_autoptr(LwCommand) barrier = lw_command_new(NULL);
  for (int y = 0; y < 200; y++)
    lw_command_set_cell(barrier, y < 100 ? LW_SEA_HAZARDS : LW_SEA_LAYOUT, 170, y,
                        y < 100 ? '^' : '#');
  lw_test_apply(source, barrier);
  g_autoptr(GPtrArray) shut = lw_test_check(source);
  g_assert_true(lw_problems_have(shut, "fish-blocked") &&
                lw_problems_have(shut, "unreachable-exit"));
}

LW_TEST(a_silenced_rule_is_kept_under_a_key_that_the_game_skips) {
  g_autoptr(LwSource) source = lw_test_sea("SS?E\n");
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_command_add(command, (LwEdit){LW_EDIT_SILENCE, .text = g_strdup("extra-start")});
  lw_command_add(command, (LwEdit){LW_EDIT_SILENCE, .text = g_strdup("unknown-symbol")});
  lw_test_apply(source, command);
  assert_sound(source);
  g_assert_cmpuint(lw_value_count(lw_sea_silenced(lw_test_level(source))), ==, 2);
}

static LwSurvey *survey_of(const LwSource *source) {
  const LwLevel *level = lw_test_level(source);
  LwSurvey *survey = lw_survey_new(level->width, level->height);
  lw_anemone_file_kind.solver->survey(level, survey);
  return survey;
}

static void assert_one_ways(const char *drawing, const char *expected) {
  g_autoptr(LwSource) source = lw_test_sea(drawing);
  g_autoptr(LwSurvey) survey = survey_of(source);
  g_autoptr(GString) found = g_string_new(NULL);
  for (guint i = 0; i < survey->one_ways->len; i++) {
    const LwOneWay *way = &g_array_index(survey->one_ways, LwOneWay, i);
    g_string_append_printf(found, "%d>%d%s ", way->from.x, way->to.x, way->fatal ? "!" : "");
  }
  g_assert_cmpstr(g_strchomp(found->str), ==, expected);
}

LW_TEST(a_current_with_no_way_round_it_is_a_point_of_no_return) {
  assert_one_ways("S......E ..>>>...\n", "1>2");
  assert_one_ways("E..S.... ....>>>.\n", "3>4!");
  assert_one_ways("S......E ..>>>...\n"
                  "........ ........\n",
                  "");
}

/* A level of rocks and of currents of any strength that the overlay allows, in patches. */
static LwSource *make_rapids(GRand *random) {
  g_autoptr(GString) drawing = g_string_new(NULL);
  char currents[] = "............";
  for (int y = 0; y < 6; y++) {
    for (int x = 0; x < 12; x++) {
      char water = g_rand_int_range(random, 0, 3) ? '.' : '#';
      g_string_append_c(drawing, x == 5 && y == 3 ? 'S' : x == 11 && y == 1 ? 'E' : water);
      if (g_rand_int_range(random, 0, 3) == 0)
        currents[x] = "<>ab."[g_rand_int_range(random, 0, 5)];
    }
    g_string_append_printf(drawing, " %s\n", currents);
  }

  LwSource *source = lw_test_sea(drawing->str);
  for (int i = 0; i < 2; i++) {
    g_autofree char *force = g_strdup_printf(
        "{'dx': %d, 'dy': %d}", g_rand_int_range(random, -6, 7), g_rand_int_range(random, -10, 11));
    lw_test_set_json(source, i ? "currentsLegend.a" : "currentsLegend.b", force);
  }
  return source;
}

/* On the line itself, the corner of a wall can still turn the foot back. */
static gboolean is_well_past(const LwOneWay *way, LwVector foot) {
  LwVector behind = {foot.x - 0.25 * (way->to.x - way->from.x),
                     foot.y - 0.25 * (way->to.y - way->from.y)};
  return lw_point_equal(way->to, (LwPoint){lw_sea_cell(foot.x), lw_sea_cell(foot.y)}) &&
         lw_point_equal(way->to, (LwPoint){lw_sea_cell(behind.x), lw_sea_cell(behind.y)});
}

/* Plays at random, and returns how many points of no return were passed. */
static int swim_at_random(const LwSource *source, const LwSurvey *survey, GRand *random) {
  LwSetup setup = {.seed = g_rand_int(random)};
  g_autoptr(LwSeaWorld) world = lw_sea_world_new(lw_test_level(source), &setup, NULL);
  g_autofree LwSeaState *state = g_malloc0(lw_sea_state_size(world));
  g_autofree gboolean *passed = g_new0(gboolean, survey->one_ways->len);
  lw_sea_start(world, state);

  int count = 0;
  for (gboolean held = TRUE; state->tick < 600 && state->outcome == LW_OUTCOME_PLAYING;) {
    lw_sea_step(world, state, held);
    held ^= g_rand_int_range(random, 0, held ? 10 : 30) == 0;
    LwVector foot = state->points[LW_SEA_ROOT].p;
    LwPoint cell = {lw_sea_cell(foot.x), lw_sea_cell(foot.y)};
    for (guint i = 0; i < survey->one_ways->len; i++) {
      const LwOneWay *way = &g_array_index(survey->one_ways, LwOneWay, i);
      gboolean passes = !passed[i] && is_well_past(way, foot);
      count += passes;
      passed[i] |= passes;
      if (passed[i] &&
          (lw_point_equal(cell, way->from) || (way->fatal && state->outcome == LW_OUTCOME_WON)))
        lw_test_fail(LW_HERE, "%d,%d is no point of no return in\n%s", way->from.x, way->from.y,
                     source->text->str);
    }
  }
  return count;
}

LW_TEST(no_run_comes_back_from_a_point_of_no_return) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  int passed = 0;
  for (int i = 0; i < 150; i++) {
    g_autoptr(LwSource) source = make_rapids(random);
    g_autoptr(LwSurvey) survey = survey_of(source);
    for (int run = 0; run < 6 && survey->one_ways->len > 0; run++)
      passed += swim_at_random(source, survey, random);
  }
  g_assert_cmpint(passed, >, 100);
}
