/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a JSON level plays: the button, the boxes, irregular input and the seeded flow. */
#include "engine/games/anemone/rules/flow.h"
#include "engine/games/anemone/world.h"
#include "support/anemone.h"

#define OPEN_WATER \
  "........E\n"    \
  ".........\n"    \
  ".........\n"    \
  ".........\n"    \
  "...S.....\n"    \
  ".........\n"    \
  ".........\n"

static LwOutcome outcome_at_load(const LwSource *source) {
  g_autoptr(LwTestRun) run = lw_test_sea_play(source, "");
  return run->status.outcome;
}

/* The verdict with the player far away but for one @point. */
static LwOutcome verdict(const LwSource *source, int point, double x, double y) {
  g_autoptr(LwTestRun) run = lw_test_sea_play(source, "");
  LwSeaState *state = run->state;
  state->outcome = LW_OUTCOME_PLAYING;
  state->death = LW_SEA_ALIVE;
  for (int i = 0; i < LW_SEA_N_POINTS; i++)
    state->points[i].p = i == point ? (LwVector){x, y} : (LwVector){50, 50};
  lw_sea_judge(run->world, state, state->fish);
  return state->outcome;
}
#define assert_verdict(source, point, x, y, outcome) \
  g_assert_cmpint(verdict(source, point, x, y), ==, LW_OUTCOME_##outcome)

static double push_at(const LwSource *source, int x, int y) {
  g_autoptr(LwTestRun) run = lw_test_sea_play(source, "");
  return lw_sea_water_force(run->world, (LwVector){x + 0.5, y + 0.5}, 1).x;
}
#define assert_push(source, x, y, dx) \
  g_assert_cmpfloat_with_epsilon(push_at(source, x, y), dx, 1e-12)

LW_TEST(the_player_is_pinned_until_the_first_press) {
  g_autoptr(LwSource) source = lw_test_sea(OPEN_WATER);
  g_autoptr(LwTestRun) run = lw_test_sea_play(source, ".30");
  g_assert_cmpfloat(run->status.y, ==, 4.5);
  lw_test_play(run, "d .30");
  g_assert_cmpfloat(run->status.y, <, 4.3);
  lw_test_play(run, "d90");
  g_assert_cmpfloat_with_epsilon(run->status.y, 6.92, 0.05);
}

LW_TEST(the_goal_is_its_cell_and_those_left_and_above) {
  g_autoptr(LwSource) source = lw_test_sea("S...\n"
                                           ".##.\n"
                                           ".#E.\n");
  assert_verdict(source, LW_SEA_ROOT, 1.01, 1.01, WON);
  assert_verdict(source, LW_SEA_ROOT, 2.99, 2.99, WON);
  assert_verdict(source, LW_SEA_ROOT, 1, 2, PLAYING);
  assert_verdict(source, LW_SEA_ROOT, 2, 3, PLAYING);
  assert_verdict(source, LW_SEA_FIRST_FROND, 2, 2, PLAYING);
}

LW_TEST(a_spike_kills_the_root_in_its_cell_edges_included) {
  g_autoptr(LwSource) source = lw_test_sea("S...E\n"
                                           "..... ..... .^...\n");
  assert_verdict(source, LW_SEA_ROOT, 1, 1, DIED);
  assert_verdict(source, LW_SEA_ROOT, 2, 2, DIED);
  assert_verdict(source, LW_SEA_ROOT, 0.99, 1.5, PLAYING);
  assert_verdict(source, LW_SEA_ROOT, 1.5, 2.01, PLAYING);
  assert_verdict(source, LW_SEA_LOWER_STEM, 1.5, 1.5, PLAYING);
}

LW_TEST(a_fish_kills_any_point_above_and_left_of_it) {
  g_autoptr(LwSource) source = lw_test_sea("S....E\n"
                                           "......\n"
                                           "...... ...... ...... ..F...\n");
  for (int point = 0; point < LW_SEA_N_POINTS; point++) {
    assert_verdict(source, point, 2, 2, DIED);
    assert_verdict(source, point, 1.11, 1.11, DIED);
    assert_verdict(source, point, 1.09, 1.5, PLAYING);
    assert_verdict(source, point, 1.5, 2.01, PLAYING);
  }
  static const char *const hazards[] = {"false", "null", "0", "''", "1", "'false'", "[]", "{}"};
  for (guint i = 0; i < G_N_ELEMENTS(hazards); i++) {
    lw_test_set_json(source, "entityLegend.F.hazard", hazards[i]);
    g_assert_cmpint(verdict(source, 0, 2, 2), ==, i < 4 ? LW_OUTCOME_PLAYING : LW_OUTCOME_DIED);
  }
}

LW_TEST(a_pinned_player_can_win_but_death_comes_first) {
  g_autoptr(LwSource) beside = lw_test_sea("SE\n");
  g_assert_cmpint(outcome_at_load(beside), ==, LW_OUTCOME_WON);
  g_autoptr(LwSource) spiked = lw_test_sea("SE .. ^.\n");
  g_assert_cmpint(outcome_at_load(spiked), ==, LW_OUTCOME_DIED);
}

LW_TEST(a_fish_starts_on_its_last_waypoint_and_swims_to_and_fro) {
  g_autoptr(LwSource) source = lw_test_sea("S....E\n"
                                           "...... ...... ...... ....f.\n"
                                           "...... ...... ...... .f.f..\n"
                                           "......\n");
  g_autoptr(LwTestRun) run = lw_test_sea_play(source, "");
  const LwSeaFish *fish = ((const LwSeaState *)run->state)->fish;
  g_assert_true(fish->body.p.x == 3 && fish->body.p.y == 2);
  g_autoptr(GString) targets = g_string_new("0");
  for (int step = 0; step < 3000 && targets->len < 6; step++) {
    lw_test_play(run, ".");
    if (targets->str[targets->len - 1] != '0' + fish->target)
      g_string_append_printf(targets, "%d", fish->target);
  }
  g_assert_cmpstr(targets->str, ==, "012101");
}

LW_TEST(a_current_is_smoothed_with_its_neighbours_even_in_walls) {
  g_autoptr(LwSource) source = lw_test_sea("S#..E ><.>.\n");
  assert_push(source, 0, 0, 3);
  assert_push(source, 2, 0, 0);
  assert_push(source, 3, 0, 5);
}

LW_TEST(undefined_characters_and_misplaced_types_are_ignored) {
  g_autoptr(LwSource) source = lw_test_sea("S..E ^... X... ^...\n");
  lw_test_set_json(source, "hazardLegend.x", "{'type': 'spike'}");
  lw_test_set_json(source, "entityLegend.^", "{'type': 'spike'}");
  g_assert_cmpint(outcome_at_load(source), ==, LW_OUTCOME_PLAYING);
  assert_push(source, 0, 0, 0);
}

LW_TEST(a_legend_can_give_the_dot_a_meaning_but_not_unwritten_cells) {
  g_autoptr(LwSource) source = lw_test_sea("S..E .\n"
                                           ".... -\n");
  lw_test_set_json(source, "currentsLegend.\\.", "{'dx': 2, 'dy': 0}");
  assert_push(source, 0, 0, 2);
  assert_push(source, 1, 0, 0);
  assert_push(source, 0, 1, 0);
}

LW_TEST(a_short_layout_row_ends_in_water) {
  g_autoptr(LwSource) source = lw_test_sea("S.E\n"
                                           "#\n");
  g_autoptr(LwTestRun) run = lw_test_sea_play(source, "");
  g_assert_false(lw_sea_is_solid(run->world, 2, 1));
  g_assert_true(lw_sea_is_solid(run->world, 3, 1));
}

LW_TEST(a_current_right_of_the_width_is_dropped_before_smoothing) {
  g_autoptr(LwSource) source = lw_test_sea("S.E ..><\n");
  assert_push(source, 2, 0, 5);
  assert_push(source, 3, 0, 0);
}

LW_TEST(things_outside_the_grid_or_in_walls_work) {
  g_autoptr(LwSource) source = lw_test_sea("#.       .. ^..^\n"
                                           "...S...E .. ..   .....F\n");
  g_autoptr(LwTestRun) run = lw_test_sea_play(source, "");
  g_assert_cmpfloat(run->status.x, ==, 3.5);
  assert_verdict(source, LW_SEA_ROOT, 0.5, 0.5, DIED);
  assert_verdict(source, LW_SEA_ROOT, 3.5, 0.5, DIED);
  assert_verdict(source, LW_SEA_ROOT, 4.5, 0.5, DIED);
  assert_verdict(source, LW_SEA_ROOT, 7, 1, WON);
}

LW_TEST(the_last_start_and_goal_count) {
  g_autoptr(LwSource) source = lw_test_sea("..S..E\n"
                                           "S..E..\n");
  g_autoptr(LwTestRun) run = lw_test_sea_play(source, "");
  g_assert_true(run->status.x == 0.5 && run->status.y == 1.5);
  assert_verdict(source, LW_SEA_ROOT, 5, 0, PLAYING);
  assert_verdict(source, LW_SEA_ROOT, 3, 1, WON);
}

LW_TEST(x_and_y_in_an_entry_move_its_cells) {
  g_autoptr(LwSource) source = lw_test_sea("S.....E >.<.... .^..... ......F\n");
  lw_test_set(source, "currentsLegend.>.x", "2");
  lw_test_set(source, "hazardLegend.^.y", "3");
  lw_test_set(source, "entityLegend.F.y", "5");
  assert_push(source, 0, 0, 0);
  assert_push(source, 2, 0, 5);
  assert_verdict(source, LW_SEA_ROOT, 1.5, 0.5, PLAYING);
  assert_verdict(source, LW_SEA_ROOT, 1.5, 3.5, DIED);
  assert_verdict(source, LW_SEA_ROOT, 5.5, 4.5, DIED);
}

LW_TEST(a_spike_with_an_unknown_direction_kills) {
  g_autoptr(LwSource) source = lw_test_sea("S.E ... ^..\n");
  lw_test_set(source, "hazardLegend.^.direction", "north");
  g_assert_cmpint(outcome_at_load(source), ==, LW_OUTCOME_DIED);
}

LW_TEST(a_level_that_breaks_the_game_plays_if_it_has_a_start) {
  g_autoptr(LwSource) source =
      lw_test_json("{'layers': {'layout': ['.S.', '...'], 'currents': ['aaa', 'aaa', 'a']},"
                   " 'currentsLegend': {'a': {'dx': 'fast'}}}");
  g_autoptr(LwTestRun) run = lw_test_sea_play(source, "d60");
  g_assert_cmpfloat_with_epsilon(run->status.x, 1.5, 0.01);
  g_assert_cmpfloat(run->status.y, >, 1.5);

  lw_test_set_cell(source, 1, 0, '.');
  g_autoptr(GError) error = NULL;
  g_assert_null(lw_sea_world_new(lw_test_level(source), &(LwSetup){0}, &error));
  lw_assert_refused(error, "no player start");
}

LW_TEST(a_boundless_force_ends_the_run) {
  g_autoptr(LwSource) source = lw_test_sea("S..E >...\n");
  lw_test_set(source, "currentsLegend.>.dx", "1e300");
  g_autoptr(LwTestRun) run = lw_test_sea_play(source, "d");
  lw_assert_contains(run->status.cause, "Flung out");
}

/* Where the player and a fish with one waypoint have drifted to, across. */
static LwVector drift(guint32 seed, gboolean calm) {
  g_autoptr(LwSource) source = lw_test_sea(OPEN_WATER "......... - - ......f\n");
  g_autoptr(LwValue) rules = lw_test_rule("calm", calm);
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = seed, .rules = rules});
  lw_test_play(run, "d .60");
  return (LwVector){run->status.x, ((const LwSeaState *)run->state)->fish[0].body.p.x};
}

LW_TEST(the_seed_decides_the_flow_and_calm_has_none) {
  LwVector first = drift(1, FALSE);
  LwVector again = drift(1, FALSE);
  LwVector other = drift(2, FALSE);
  LwVector calm = drift(2, TRUE);
  g_assert_true(first.x == again.x && first.y == again.y);
  g_assert_true(first.x != other.x && first.y != other.y);
  g_assert_cmpfloat_with_epsilon(calm.x, 3.5, 1e-9);
  g_assert_cmpfloat(calm.y, ==, 6);
}

LW_TEST(ambient_flow_is_gentle_and_leaves_currents_alone) {
  g_autoptr(LwSource) source = lw_test_sea("S...E\n"
                                           "..... ...>.\n"
                                           ".....\n");
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = 7});
  for (int tick = 1; tick < 200; tick++) {
    LwVector force = lw_sea_water_force(run->world, (LwVector){1.5, 1.5}, tick);
    g_assert_cmpfloat_with_epsilon(hypot(force.x, force.y), 0.1, 0.0201);
    g_assert_cmpfloat(lw_sea_water_force(run->world, (LwVector){3.5, 1.5}, tick).x, ==, 5);
  }
}
