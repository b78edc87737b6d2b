/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/mend/options.h"

#include "engine/mend/trial.h"

/* An option has one chance to show that it helps at all, so that gets a longer look. */
#define FIRST_PATIENCE 3

static LwCommand *make_command(const LwOptionRange *range, int value) {
  g_autofree char *words = g_strdup_printf(range->words, value);
  LwCommand *command = lw_command_new(words);
  if (range->is_switch)
    lw_command_set(command, range->key, value ? "true" : "false");
  else
    lw_command_set_number(command, range->key, value);
  return command;
}

/* If the level is won with @value, puts that win in the place of *@win. */
static gboolean try_value(LwWorkbench *bench, const LwOptionRange *range, int value, guint patience,
                          GByteArray **win) {
  g_autoptr(LwCommand) command = make_command(range, value);
  g_autoptr(LwLevel) level = lw_workbench_run(bench, command);
  g_autoptr(LwSolution) solution = level ? lw_try_level(bench, level, patience) : NULL;
  if (!solution || solution->verdict != LW_VERDICT_WINNABLE)
    return FALSE;

  g_clear_pointer(win, g_byte_array_unref);
  *win = g_byte_array_ref(solution->inputs);
  return TRUE;
}

LwCommand *lw_search_option(LwWorkbench *bench, const LwOptionRange *range, GByteArray **win) {
  int fails = range->now;
  int wins = range->furthest;
  if (!try_value(bench, range, wins, FIRST_PATIENCE, win))
    return NULL;

  /* A win comes quickly and a failure slowly, so the steps from the winning side start small. Then
   * the value is a fair one even if the budget runs out. */
  for (int step = 1; ABS(wins - fails) > 1; step = MIN(2 * step, ABS(wins - fails))) {
    if (g_cancellable_is_cancelled(bench->budget.cancellable))
      break;

    int next = wins + CLAMP((fails - wins) / 2, -step, step);
    if (try_value(bench, range, next, 1, win))
      wins = next;
    else
      fails = next;
  }
  return make_command(range, wins);
}
