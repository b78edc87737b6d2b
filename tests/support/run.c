/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/run.h"

#include "engine/catalogue/catalogue.h"
#include "engine/play/moves.h"

static void start(LwTestRun *run) {
  g_autofree gpointer before = run->state;
  run->state = g_malloc0(run->kind->rules->mechanics->state_size(run->world));
  run->kind->rules->mechanics->start(run->world, run->state, before);
}

static void read_status(LwTestRun *run) {
  run->status = (LwStatus){0};
  run->kind->rules->mechanics->status(run->world, run->state, &run->status);
}

LwTestRun *lw_test_run_new(const LwSource *source, LwSetup setup) {
  g_autoptr(GError) error = NULL;
  LwTestRun *run = g_new0(LwTestRun, 1);
  run->kind = lw_kind_for_format(source->format);
  run->world = run->kind->rules->world_new(lw_test_level(source), &setup, &error);
  g_assert_no_error(error);
  start(run);
  read_status(run);
  return run;
}

void lw_test_run_free(LwTestRun *run) {
  run->kind->rules->world_free(run->world);
  g_free(run->state);
  g_free(run);
}

void lw_test_step(LwTestRun *run, LwInput input) {
  if (input == LW_INPUT_RESTART)
    start(run);
  else if (run->status.outcome == LW_OUTCOME_PLAYING)
    run->kind->rules->mechanics->step(run->world, run->state, input);
  else
    lw_test_fail(LW_HERE, "the player %s on tick %d, with moves left",
                 lw_outcome_name(run->status.outcome), run->status.ticks);
  read_status(run);
}

void lw_test_play(LwTestRun *run, const char *moves) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GByteArray) inputs = lw_moves_parse(run->kind, moves, &error);
  g_assert_no_error(error);
  for (guint i = 0; i < inputs->len; i++)
    lw_test_step(run, inputs->data[i]);
}

int lw_test_counter(const LwTestRun *run, const char *key) {
  for (int i = 0; i < LW_MAX_COUNTERS; i++)
    if (g_strcmp0(run->status.counters[i].key, key) == 0)
      return run->status.counters[i].value;
  lw_test_fail(LW_HERE, "there is no counter %s", key);
}

LwInput lw_test_random_input(const LwFileKind *kind, GRand *random, LwInput previous) {
  if (g_rand_int_range(random, 0, 3) > 0)
    return previous;
  int count = 0;
  while (kind->rules->moves[count].token)
    count++;
  LwInput input;
  do
    input = g_rand_int_range(random, 0, count);
  while (kind->rules->moves[input].instant);
  return input;
}

LwValue *lw_test_rule(const char *key, gboolean on) {
  LwValue *rules = lw_value_new(LW_VALUE_RECORD);
  lw_value_add(rules, key, lw_value_new(LW_VALUE_BOOLEAN))->number = on;
  return rules;
}
