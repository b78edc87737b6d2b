/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <SDL.h>

#include "editor/playtest/gamepad.h"
#include "editor/playtest/run-marks.h"
#include "editor/playtest/speaker.h"
#include "engine/catalogue/catalogue.h"
#include "engine/play/moves.h"
#include "support/files.h"
#include "support/pyrunner.h"

#define TICK 0.1001

static LwRun *start(const char *drawing) {
  g_autoptr(LwSource) source = lw_test_lev("hint Look up\n", drawing);
  return lw_run_new(lw_kind_for_format(source->format), lw_test_level(source),
                    &(LwSetup){.seed = 1}, NULL);
}

static void pass(LwRun *run, int ticks) {
  for (int i = 0; i < ticks; i++)
    lw_run_advance(run, TICK);
}

static void assert_log(const LwRun *run, const char *expected) {
  const GByteArray *inputs = lw_session_inputs(run->session);
  g_autofree char *moves = lw_moves_to_text(run->kind, inputs->data, inputs->len);
  g_assert_cmpstr(moves, ==, expected);
}

LW_TEST(a_tap_between_two_ticks_counts_once) {
  g_autoptr(LwRun) run = start("@...$\n#####\n");
  lw_run_press(run, 1, LW_CONTROL_RIGHT);
  lw_run_press(run, 1, LW_CONTROL_RIGHT);
  lw_controls_release(&run->controls, 1);
  pass(run, 3);
  assert_log(run, "r .2");
}

LW_TEST(holding_up_and_right_takes_the_ladder) {
  g_autoptr(LwRun) run = start("..=.$\n@.=..\n#####\n");
  lw_run_press(run, 1, LW_CONTROL_RIGHT);
  lw_run_press(run, 2, LW_CONTROL_UP);
  pass(run, 4);
  assert_log(run, "r2 u r");
}

LW_TEST(pause_step_and_slow_motion) {
  g_autoptr(LwRun) run = start("@...$\n#####\n");
  lw_run_press(run, 1, LW_CONTROL_RIGHT);
  lw_run_step(run);
  pass(run, 10);
  assert_log(run, "r");
  run->paused = FALSE;
  run->slow = TRUE;
  pass(run, 6);
  assert_log(run, "r3");
}

LW_TEST(a_hint_takes_no_tick) {
  g_autoptr(LwRun) run = start("@...$\n#####\n");
  lw_run_press(run, 1, LW_CONTROL_HINT);
  g_assert_cmpstr(lw_session_status(run->session)->message, ==, "Look up");
  g_assert_cmpint(lw_session_status(run->session)->ticks, ==, 0);
}

LW_TEST(a_death_restarts_the_level_after_a_moment) {
  g_autoptr(LwRun) run = start("@^$\n###\n");
  lw_run_press(run, 1, LW_CONTROL_RIGHT);
  lw_controls_release(&run->controls, 1);
  pass(run, 10);
  assert_log(run, "r restart");
}

LW_TEST(nothing_moves_until_the_first_key_nor_again_after_a_restart) {
  g_autoptr(LwRun) run = start("@....!$\n#######\n");
  pass(run, 30);
  assert_log(run, "");

  lw_run_press(run, 1, LW_CONTROL_BUTTON);
  lw_controls_release(&run->controls, 1);
  pass(run, 1);
  lw_run_restart(run);
  pass(run, 30);
  assert_log(run, ".2 restart");
}

LW_TEST(a_watched_run_has_marks_and_can_be_scrubbed_and_taken_over) {
  g_autoptr(LwSource) source = lw_test_lev("", "@$/$.^\n######\n");
  const LwFileKind *kind = lw_kind_for_format(source->format);
  g_autoptr(GByteArray) inputs = lw_moves_parse(kind, "r .5 r2 z r2", NULL);
  g_autoptr(LwRun) run =
      lw_run_new_watched(kind, lw_test_level(source), &(LwWatching){.inputs = inputs}, NULL);

  g_autoptr(GArray) marks = lw_list_run_marks(run->route.story, 0);
  g_autoptr(GString) told = g_string_new(NULL);
  for (guint i = 0; i < marks->len; i++) {
    g_autofree char *line =
        lw_run_mark_describe(&g_array_index(marks, LwRunMark, i), run->route.story);
    g_string_append_printf(told, "%s\n", line);
  }
  lw_assert_contains(told->str, "Tick 1: waits for 5 ticks\nTick 1: collects number 1\nTick 7: a "
                                "switch is thrown\nTick 8: collects number 2\n");
  lw_assert_contains(told->str, "Tick 11: Killed by spikes\n");

  pass(run, 40);
  assert_log(run, "r .5 r2 z r2");
  lw_run_seek(run, 2);
  lw_run_seek(run, 7);
  pass(run, 5);
  assert_log(run, "r .5 r");
  lw_run_press(run, 1, LW_CONTROL_LEFT);
  pass(run, 1);
  assert_log(run, "r .5 r l2");
}

LW_TEST(a_death_that_is_rewound_stays_on_the_trail) {
  g_autoptr(LwRun) run = start("@..^$\n#####\n");
  lw_run_press(run, 1, LW_CONTROL_RIGHT);
  pass(run, 4);
  g_assert_cmpint(lw_session_status(run->session)->outcome, ==, LW_OUTCOME_DIED);
  run->rewinding = TRUE;
  pass(run, 1);
  assert_log(run, "r");
  g_autoptr(GArray) trail = lw_run_make_trail(run);
  const LwTrailPoint *last = &g_array_index(trail, LwTrailPoint, trail->len - 1);
  g_assert_cmpint(last->outcome, ==, LW_OUTCOME_DIED);
  g_assert_cmpfloat(last->x, ==, 3.5);
}

LW_TEST(a_controller_plugged_in_during_a_run_works) {
  g_autoptr(LwRun) run = start("@...$\n#####\n");
  lw_gamepad_poll(NULL);
  int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                        SDL_CONTROLLER_BUTTON_MAX, 0);
  lw_gamepad_poll(run);
  SDL_Joystick *pad = SDL_JoystickOpen(index);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, SDL_JOYSTICK_AXIS_MAX);
  lw_gamepad_poll(run);
  pass(run, 2);
  SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTX, 0);
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_B, 1);
  lw_gamepad_poll(run);
  pass(run, 2);
  assert_log(run, "r2 x .");
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_START, 1);
  lw_gamepad_poll(run);
  g_assert_true(run->paused);
  SDL_JoystickClose(pad);
  SDL_JoystickDetachVirtual(index);
}

static gboolean is_silent(const char *path) {
  g_autoptr(GString) samples = lw_test_read(path);
  for (gsize i = 0; i < samples->len; i++)
    if (samples->str[i] != 0)
      return FALSE;
  return TRUE;
}

LW_TEST(taking_gold_is_heard) {
  g_autoptr(LwRun) run = start("@$$\n###\n");
  lw_run_press(run, 1, LW_CONTROL_RIGHT);
  pass(run, 1);
  g_setenv("SDL_AUDIODRIVER", "disk", TRUE);
  g_setenv("SDL_DISKAUDIOFILE", "heard.raw", TRUE);
  LwSpeaker *speaker = lw_speaker_new();
  lw_speaker_play(speaker, run->sounds);
  for (int wait = 0; wait < 1000 && is_silent("heard.raw"); wait++)
    g_usleep(10000);
  lw_speaker_free(speaker);
  g_assert_false(is_silent("heard.raw"));
}
