/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What must hold on every tick of PyRunner, under random input on random levels. */
#include "support/pyrunner.h"

#define LEVELS 90
#define TICKS 600

/* Counted from the map: all that has been summoned, less what the runner has taken. */
static void assert_no_gold_is_lost(const LwTestRun *run, const LwLevel *level, int first_stage,
                                   int taken) {
  const LwPyState *state = run->state;
  int summoned = 0;
  int present = lw_test_py_count_carried(run);
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwSymbol symbol = lw_grid_get(&level->grids[0], lw_py_point(cell).x, lw_py_point(cell).y);
    int stage = symbol == '$' ? 0 : symbol == 'T' ? 1 : symbol == 't' ? 2 : -1;
    summoned += stage >= first_stage && stage <= state->stages_done;
    present += (state->tiles[cell] == LW_LEV_GOLD) + (stage >= 0 && state->waiting[cell]);
  }
  g_assert_cmpint(present, ==, summoned - taken);
  g_assert_cmpint(state->gold_left, ==, present);
}

static void assert_figures_are_apart_and_in_the_open(const LwTestRun *run) {
  const LwPyState *state = run->state;
  guint8 occupied[LW_PY_CELLS] = {0};
  for (int i = 0; i < state->n_enemies; i++) {
    int cell = state->enemies[i].cell;
    if (cell == LW_PY_OUTSIDE)
      continue;
    g_assert_false(occupied[cell]);
    g_assert_false(lw_py_is_solid(state->tiles[cell]) || state->tiles[cell] == LW_LEV_SPIKES);
    occupied[cell] = TRUE;
  }
  g_assert_cmpmem(occupied, sizeof occupied, state->has_enemy, sizeof occupied);
  if (state->outcome == LW_OUTCOME_DIED)
    return;
  g_assert_false(occupied[state->runner.cell]);
  g_assert_false(lw_py_is_solid(state->tiles[state->runner.cell]));
}

static void assert_every_hole_will_close(const LwTestRun *run) {
  const LwPyState *state = run->state;
  int open = 0;
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    open += state->tiles[cell] == LW_PY_HOLE;
  g_assert_cmpint(open, ==, state->n_holes);
  for (int i = 0; i < state->n_holes && state->outcome == LW_OUTCOME_PLAYING; i++)
    g_assert_cmpint(state->holes[i].closes_at, >, state->tick);
}

/* Leaves the runner one piece of the stage's gold, next to him, so that stages end in play. */
static void bring_stage_end_near(LwSource *source, int stage) {
  g_autoptr(LwCommand) command = lw_command_new("Ease");
  LwSymbol gold = (guchar) "$Tt"[stage];
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwPoint place = lw_py_point(cell);
    if (lw_grid_get(&lw_test_level(source)->grids[0], place.x, place.y) == gold)
      lw_command_set_cell(command, 0, place.x, place.y, '.');
  }
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    if (lw_py_thing_at(lw_test_level(source), cell).kind == LW_LEV_PLAYER)
      lw_command_set_cell(command, 0, (cell + 1) % LW_LEV_WIDTH, cell / LW_LEV_WIDTH, gold);
  lw_test_apply(source, command);
}

LW_TEST(random_play_keeps_the_world_sound) {
  guint heard = 0;
  int carried = 0;
  for (guint32 seed = 1; seed <= LEVELS; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(LwSource) source = lw_test_lev_random(random);
    int stage = (int)seed % (lw_py_option(lw_test_level(source), "numstages") + 1);
    if (g_rand_boolean(random))
      bring_stage_end_near(source, stage);
    g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = seed, .stage = stage});

    LwInput input = 0;
    int taken = 0;
    for (int tick = 0; tick < TICKS; tick++) {
      if (run->status.outcome != LW_OUTCOME_PLAYING) {
        lw_test_step(run, LW_INPUT_RESTART);
        taken = 0;
      }
      input = lw_test_random_input(run->kind, random, input);
      lw_test_step(run, input);
      taken += lw_events_have(&run->status.events, LW_EVENT_TOOK);
      heard |= lw_status_sounds(&run->status) & ((1U << LW_SOUND_WIN) - 1);
      carried += lw_test_py_count_carried(run);
      assert_no_gold_is_lost(run, lw_test_level(source), stage, taken);
      assert_figures_are_apart_and_in_the_open(run);
      assert_every_hole_will_close(run);
    }
  }
  /* The runs must have been eventful enough to mean something. */
  g_assert_cmphex(heard, ==, (1U << LW_SOUND_WIN) - 1);
  g_assert_cmpint(carried, >, 0);
}

LW_TEST(a_map_full_of_enemies_plays) {
  g_autoptr(GString) drawing = g_string_new("@%\n%%\n");
  for (int y = 2; y < LW_LEV_HEIGHT; y++) {
    g_autofree char *row = g_strnfill(LW_LEV_WIDTH, "!?^"[MAX(y - 19, 0)]);
    g_string_append_printf(drawing, "%s\n", row);
  }
  g_autoptr(LwTestRun) run = lw_test_py_start("", drawing->str, 1);
  g_assert_cmpint(lw_test_py_count_living(run), ==, 720);
  for (int tick = 0; tick < 100; tick++) {
    lw_test_play(run, ".");
    assert_figures_are_apart_and_in_the_open(run);
  }
}
