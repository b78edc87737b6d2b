/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/playtest/run.h"

#include <math.h>

#include "engine/play/moves.h"
#include "engine/play/sounds.h"

#define SLOW_SPEED 0.25
#define REWIND_SPEED 2.0
#define SECONDS_DEAD 1.0
#define SECONDS_BETWEEN_LEVELS 1.5
/* After a stall the game goes on from where it was, and does not race to catch up. */
#define LONGEST_FRAME 0.25

LwRun *lw_run_new(const LwFileKind *kind, const LwLevel *level, const LwSetup *setup,
                  GError **error) {
  LwSession *session = lw_session_new(kind, level, setup, error);
  if (!session)
    return NULL;
  LwRun *run = g_new(LwRun, 1);
  *run = (LwRun){kind, session, .seed = setup->seed,
                 .plain = lw_kind_rules_are_plain(kind, setup->rules),
                 .deaths = g_array_new(FALSE, FALSE, sizeof(LwTrailPoint))};
  run->waits_for_key = !lw_run_is_in_turns(run);
  return run;
}

LwRun *lw_run_new_watched(const LwFileKind *kind, const LwLevel *level, const LwWatching *watching,
                          GError **error) {
  LwRun *run = lw_run_new(kind, level, &watching->setup, error);
  if (!run)
    return NULL;

  run->script = g_byte_array_ref(watching->inputs);
  run->script_source = watching->source;
  run->title = g_strdup(watching->title);
  run->route.story = lw_story_new(kind, level, &watching->setup, watching->inputs, NULL);
  run->route.stray_step = watching->stray_step;
  return run;
}

void lw_run_free(LwRun *run) {
  lw_session_free(run->session);
  g_array_unref(run->deaths);
  g_clear_pointer(&run->script, g_byte_array_unref);
  g_clear_pointer(&run->route.story, lw_story_unref);
  g_free(run->title);
  g_free(run);
}

void lw_run_join_series(LwRun *run, guint place, guint length) {
  run->place = place;
  run->series_length = length;
}

static LwOutcome outcome_of(const LwRun *run) {
  return lw_session_status(run->session)->outcome;
}

static void play(LwRun *run, LwInput input) {
  lw_session_step(run->session, input);
  run->sounds |= lw_status_sounds(lw_session_status(run->session));
  run->seconds_ended = 0;
  if (outcome_of(run) == LW_OUTCOME_DIED) {
    const GArray *trail = lw_session_trail(run->session);
    g_array_append_vals(run->deaths, &g_array_index(trail, LwTrailPoint, trail->len - 1), 1);
  }
}

static void tick(LwRun *run) {
  run->waits_for_key = run->scrubbed = FALSE;
  guint played = lw_session_inputs(run->session)->len;
  play(run, run->script && played < run->script->len
                ? run->script->data[played]
                : lw_controls_take_input(&run->controls, run->kind, run->session));
  /* An attempt that ends short of the win waits there for the player. */
  if (run->script && played + 1 == run->script->len && outcome_of(run) == LW_OUTCOME_PLAYING)
    run->paused = TRUE;
}

void lw_run_take_turn(LwRun *run, LwInput input) {
  if (outcome_of(run) == LW_OUTCOME_PLAYING && lw_session_has_effect(run->session, input))
    play(run, input);
}

void lw_run_take_back_turn(LwRun *run) {
  const LwStatus *status = lw_session_status(run->session);
  int turn = status->ticks;
  for (guint count = lw_session_inputs(run->session)->len;
       count > 0 && (status->ticks == turn || status->aiming); count--)
    lw_session_rewind(run->session, count - 1);
  run->assisted = TRUE;
}

static void go_back(LwRun *run, double ticks) {
  guint count = lw_session_inputs(run->session)->len;
  for (run->blend -= ticks; run->blend < 0 && count > 0; count--)
    run->blend += 1;
  run->blend = MAX(run->blend, 0);
  run->controls.n_taps = 0;
  run->seconds_ended = 0;
  if (count < lw_session_inputs(run->session)->len)
    lw_session_rewind(run->session, count);
}

/* Rewinding leads back to before a restart, so it needs no other key. */
static gboolean is_waiting_for_key(const LwRun *run) {
  return run->waits_for_key && !run->script && !run->rewinding &&
         outcome_of(run) == LW_OUTCOME_PLAYING && !lw_controls_are_in_use(&run->controls);
}

gboolean lw_run_advance(LwRun *run, double seconds) {
  if (is_waiting_for_key(run)) {
    gboolean was_settled = run->blend >= 1;
    run->blend = 1;
    return !was_settled;
  }

  run->waits_for_key = FALSE;
  seconds = MIN(seconds, LONGEST_FRAME);
  double ticks =
      seconds / lw_session_status(run->session)->tick_seconds * (run->slow ? SLOW_SPEED : 1);
  run->assisted |= run->slow || run->rewinding;
  if (run->rewinding) {
    go_back(run, ticks * REWIND_SPEED);
    return TRUE;
  }
  /* A paused picture shows exactly the state. */
  gboolean was_settled = run->blend >= 1;
  run->blend += run->paused ? 1 : ticks;
  while (!run->paused && run->blend >= 1 && outcome_of(run) == LW_OUTCOME_PLAYING) {
    tick(run);
    run->blend -= 1;
    was_settled = FALSE;
  }
  run->blend = MIN(run->blend, 1);

  /* A run that is watched stays at its end, since that is what there is to see. */
  if (run->paused || outcome_of(run) == LW_OUTCOME_PLAYING || run->script)
    return !was_settled;
  run->seconds_ended += seconds;
  gboolean goes_on =
      outcome_of(run) == LW_OUTCOME_WON
          ? run->place < run->series_length && run->seconds_ended >= SECONDS_BETWEEN_LEVELS
          : !lw_session_status(run->session)->game_over && run->seconds_ended >= SECONDS_DEAD;
  if (goes_on)
    lw_run_restart(run);
  return goes_on || !was_settled;
}

void lw_run_press(LwRun *run, guint source, LwControl control) {
  gboolean is_direction = control >= LW_CONTROL_LEFT && control <= LW_CONTROL_DOWN;
  if (is_direction && lw_controls_hold(&run->controls, LW_CONTROL_BUTTON) &&
      lw_input_for_control(run->kind, LW_CONTROL_GRAB_LEFT))
    control += LW_CONTROL_GRAB_LEFT - LW_CONTROL_LEFT;
  LwInput input = lw_input_for_control(run->kind, control);
  if (lw_run_is_in_turns(run)) {
    if (lw_controls_press(&run->controls, source, LW_CONTROL_NONE) && control != LW_CONTROL_NONE &&
        run->kind->rules->moves[input].control == control)
      lw_run_take_turn(run, input);
    return;
  }
  gboolean instant = run->kind->rules->moves[input].instant;
  if (input && run->script) {
    run->paused &= !run->scrubbed && lw_session_inputs(run->session)->len < run->script->len;
    g_clear_pointer(&run->script, g_byte_array_unref);
  }
  /* While paused, only the last press is kept for the next step. */
  if (run->paused && input && !instant)
    run->controls.n_taps = 0;
  if (lw_controls_press(&run->controls, source, instant ? LW_CONTROL_NONE : control) && instant)
    lw_session_step(run->session, input);
}

void lw_run_seek(LwRun *run, guint step) {
  g_return_if_fail(run->script && step <= run->script->len);
  guint played = lw_session_inputs(run->session)->len;
  if (step < played)
    lw_session_rewind(run->session, step);
  else
    lw_session_play(run->session, run->script->data + played, step - played);

  run->scrubbed |= !run->paused;
  run->paused = TRUE;
  run->assisted = TRUE;
  run->blend = 1;
}

void lw_run_skip_to_end(LwRun *run) {
  while (lw_session_inputs(run->session)->len < run->script->len &&
         outcome_of(run) == LW_OUTCOME_PLAYING)
    tick(run);
}

void lw_run_step(LwRun *run) {
  run->paused = TRUE;
  run->assisted = TRUE;
  run->blend = 1;
  if (outcome_of(run) == LW_OUTCOME_PLAYING)
    tick(run);
}

void lw_run_restart(LwRun *run) {
  /* Starting again costs a life, and in a series there is no new game after the last. */
  const LwStatus *status = lw_session_status(run->session);
  run->over =
      run->place > 0 && (status->outcome == LW_OUTCOME_WON || status->game_over ||
                         (status->outcome == LW_OUTCOME_PLAYING && status->carried.lives == 1));
  if (run->over)
    return;
  if (run->script)
    lw_session_rewind(run->session, 0);
  else
    lw_session_step(run->session, LW_INPUT_RESTART);
  run->paused &= !run->scrubbed;
  run->waits_for_key = !lw_run_is_in_turns(run);
  run->controls.n_taps = 0;
  run->seconds_ended = 0;
  run->blend = 0;
}

GByteArray *lw_run_get_own_win(const LwRun *run) {
  if (run->script || outcome_of(run) != LW_OUTCOME_WON)
    return NULL;
  const GByteArray *all = lw_session_inputs(run->session);
  GByteArray *inputs = g_byte_array_new();
  for (guint i = 0; i < all->len; i++) {
    const LwMove *move = lw_move_for_input(run->kind, all->data[i]);
    if (all->data[i] == LW_INPUT_RESTART)
      g_byte_array_set_size(inputs, 0);
    else if (!move || !move->instant)
      g_byte_array_append(inputs, all->data + i, 1);
  }
  return inputs;
}

GArray *lw_run_make_trail(const LwRun *run) {
  GArray *trail = g_array_copy((GArray *)lw_session_trail(run->session));
  for (guint i = 0; i < run->deaths->len; i++) {
    /* A point that is not a number lifts the pen. */
    LwTrailPoint points[] = {{NAN, NAN, LW_OUTCOME_PLAYING},
                             g_array_index(run->deaths, LwTrailPoint, i)};
    g_array_append_vals(trail, points, G_N_ELEMENTS(points));
  }
  return trail;
}
