/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sessions: play is a function of the level, the seed and the inputs, and can be wound back. */
#include "engine/play/session.h"
#include "engine/games/pyrunner/pyrunner.h"
#include "engine/play/moves.h"
#include "support/pyrunner.h"

#define INPUTS 400

static LwSession *open_session(const LwSource *source, LwSetup setup) {
  g_autoptr(GError) error = NULL;
  LwSession *session = lw_session_new(&lw_lev_file_kind, lw_test_level(source), &setup, &error);
  g_assert_no_error(error);
  return session;
}

static void play(LwSession *session, const char *moves) {
  g_autoptr(GByteArray) inputs = lw_moves_parse(&lw_lev_file_kind, moves, NULL);
  for (guint i = 0; i < inputs->len; i++)
    lw_session_step(session, inputs->data[i]);
}

/* Notes the hash before each input, and after the last. */
static void play_at_random(LwSession *session, GRand *random, guint64 hashes[INPUTS + 1]) {
  LwInput input = 0;
  for (guint i = lw_session_inputs(session)->len; i < INPUTS; i++) {
    hashes[i] = lw_session_hash(session);
    input = lw_test_random_input(&lw_lev_file_kind, random, input);
    gboolean over = lw_session_status(session)->outcome != LW_OUTCOME_PLAYING;
    lw_session_step(session, over ? LW_INPUT_RESTART : input);
  }
  hashes[INPUTS] = lw_session_hash(session);
}

LW_TEST(the_log_as_text_replays_to_the_same_state) {
  for (guint32 seed = 1; seed <= 5; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(LwSource) source = lw_test_lev_random(random);
    g_autoptr(LwSession) live = open_session(source, (LwSetup){.seed = seed});
    guint64 hashes[INPUTS + 1] = {0};
    play_at_random(live, random, hashes);

    g_autofree char *log =
        lw_moves_to_text(&lw_lev_file_kind, lw_session_inputs(live)->data, INPUTS);
    g_autoptr(LwSession) replay = open_session(source, (LwSetup){.seed = seed});
    play(replay, log);
    g_assert_cmphex(lw_session_hash(replay), ==, hashes[INPUTS]);
  }
}

LW_TEST(the_seed_changes_what_enemies_do) {
  guint places = 0;
  for (guint32 seed = 1; seed <= 20; seed++) {
    g_autoptr(LwTestRun) run = lw_test_py_start("",
                                                "!....................@\n"
                                                "######################\n",
                                                seed);
    lw_test_play(run, ".24");
    places |= 1U << lw_test_py_enemy(run, 0).x;
  }
  g_assert_cmpint(g_bit_nth_lsf(places, -1), !=, g_bit_nth_msf(places, -1));
}

LW_TEST(rewinding_gives_every_earlier_state_also_after_playing_on) {
  g_autoptr(GRand) random = g_rand_new_with_seed(7);
  g_autoptr(LwSource) source = lw_test_lev_random(random);
  g_autoptr(LwSession) session = open_session(source, (LwSetup){.seed = 7});
  guint64 hashes[INPUTS + 1] = {0};
  play_at_random(session, random, hashes);
  lw_session_rewind(session, 200);
  g_assert_cmphex(lw_session_hash(session), ==, hashes[200]);
  play_at_random(session, random, hashes);

  for (guint count = INPUTS + 1; count-- > 0;) {
    lw_session_rewind(session, count);
    g_assert_cmphex(lw_session_hash(session), ==, hashes[count]);
    g_assert_cmpuint(lw_session_inputs(session)->len, ==, count);
    g_assert_cmpuint(lw_session_trail(session)->len, ==, count + 1);
  }
}

LW_TEST(after_a_death_only_a_restart_or_a_rewind_does_anything) {
  g_autoptr(LwSource) source = lw_test_lev("", "@.^\n###\n");
  g_autoptr(LwSession) session = open_session(source, (LwSetup){0});
  play(session, "r2 l5");
  g_assert_cmpuint(lw_session_inputs(session)->len, ==, 2);
  play(session, "restart");
  g_assert_cmpint(lw_session_status(session)->outcome, ==, LW_OUTCOME_PLAYING);
  g_assert_cmpfloat(lw_session_status(session)->x, ==, 0);
  lw_session_rewind(session, 2);
  g_assert_cmpint(lw_session_status(session)->outcome, ==, LW_OUTCOME_DIED);
  lw_session_rewind(session, 1);
  g_assert_cmpint(lw_session_status(session)->outcome, ==, LW_OUTCOME_PLAYING);
  g_assert_cmpfloat(lw_session_status(session)->x, ==, 1);
}

LW_TEST(the_trail_goes_through_the_middles_of_cells_and_marks_deaths) {
  g_autoptr(LwSource) source = lw_test_lev("", "@.\n#^\n");
  g_autoptr(LwSession) session = open_session(source, (LwSetup){0});
  play(session, "r .");
  const LwTrailPoint expected[] = {{0.5F, 0.5F, LW_OUTCOME_PLAYING},
                                   {1.5F, 0.5F, LW_OUTCOME_PLAYING},
                                   {1.5F, 1.5F, LW_OUTCOME_DIED}};
  const GArray *trail = lw_session_trail(session);
  g_assert_cmpmem(trail->data, trail->len * sizeof(LwTrailPoint), expected, sizeof expected);
}

LW_TEST(a_session_and_its_level_leave_each_other_alone) {
  LwSource *source = lw_test_lev("meta Mine", "@$.0\n####\n");
  g_autofree char *before = lw_test_describe(lw_test_level(source));
  g_autoptr(LwSession) session = open_session(source, (LwSetup){0});
  play(session, "r z");
  g_autofree char *after = lw_test_describe(lw_test_level(source));
  g_assert_cmpstr(after, ==, before);

  lw_test_set_cell(source, 2, 0, '^');
  lw_source_free(source);
  play(session, "restart r3");
  g_assert_cmpint(lw_session_status(session)->outcome, ==, LW_OUTCOME_WON);
  g_assert_cmpstr(lw_session_status(session)->message, ==, "Mine");
}

LW_TEST(play_can_start_from_any_open_cell_even_without_a_player_start) {
  g_autoptr(LwSource) source = lw_test_lev("", ".$0\n###\n");
  g_autoptr(LwSession) session = open_session(source, (LwSetup){.from_cell = TRUE, .cell = {1, 0}});
  play(session, "r");
  g_assert_cmpint(lw_session_status(session)->outcome, ==, LW_OUTCOME_WON);
}

static void assert_cannot_start(LwSetup setup, const char *cause) {
  g_autoptr(LwSource) source = lw_test_lev("", ".^\n##\n");
  g_autoptr(GError) error = NULL;
  g_assert_null(lw_session_new(&lw_lev_file_kind, lw_test_level(source), &setup, &error));
  lw_assert_refused(error, cause);
}

LW_TEST(play_needs_somewhere_to_start) {
  assert_cannot_start((LwSetup){0}, "no player start");
  assert_cannot_start((LwSetup){.from_cell = TRUE, .cell = {0, 1}}, "floor");
  assert_cannot_start((LwSetup){.from_cell = TRUE, .cell = {1, 0}}, "spikes");
  assert_cannot_start((LwSetup){.from_cell = TRUE, .cell = {40, 0}}, "outside");
}

LW_TEST(of_several_starts_the_first_is_used) {
  lw_assert_plays("", "", ".@@  .@.\n");
}

LW_TEST(a_session_tells_which_inputs_would_do_something) {
  g_autoptr(LwSource) source = lw_test_lev("", "@.\n##\n");
  g_autoptr(LwSession) session = open_session(source, (LwSetup){0});
  for (int input = LW_PY_GO_LEFT; input <= LW_PY_HINT; input++)
    g_assert_cmpint(lw_session_has_effect(session, input), ==,
                    input == LW_PY_GO_RIGHT || input == LW_PY_DIG_RIGHT);
}

LW_TEST(moves_are_tokens_with_counts) {
  g_autoptr(GByteArray) inputs = lw_moves_parse(&lw_lev_file_kind, " r12 r\tz\r\n. . u0 l3 ", NULL);
  g_autofree char *text = lw_moves_to_text(&lw_lev_file_kind, inputs->data, inputs->len);
  g_assert_cmpstr(text, ==, "r13 z .2 l3");
}

LW_TEST(bad_moves_are_refused) {
  static const char *const bad[][2] = {
      {"r q", "“q”"},
      {"rr", "“rr”"},
      {"3", "“3”"},
      {"r-1", "“r-1”"},
      {"r1000000 l", "more than"},
      {"r99999999999999999999999", "more than"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(bad); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(lw_moves_parse(&lw_lev_file_kind, bad[i][0], &error));
    lw_assert_refused(error, bad[i][1]);
  }
}
