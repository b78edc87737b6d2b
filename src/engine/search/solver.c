/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/search/solver.h"

#include <glib/gi18n.h>
#include <math.h>

const LwThingKind lw_region_kind = {"region", N_("Area"), .least_cells = 3};

int lw_solver_count_mechanics(const LwSolver *solver) {
  int count = 0;
  while (solver && solver->mechanics && solver->mechanics[count].name)
    count++;
  return count;
}

int lw_solver_find_mechanic(const LwSolver *solver, const char *name) {
  for (int i = 0; i < lw_solver_count_mechanics(solver); i++)
    if (g_str_equal(solver->mechanics[i].name, name))
      return i;
  return -1;
}

char *lw_solver_name_mechanics(const LwSolver *solver) {
  GString *names = g_string_new(NULL);
  for (int i = 0; i < lw_solver_count_mechanics(solver); i++)
    g_string_append_printf(names, "%s%s", i > 0 ? ", " : "", solver->mechanics[i].name);
  if (names->len == 0)
    g_string_append(names, _("it has none"));
  return g_string_free(names, FALSE);
}

static void note_cell(LwUsage *usage, const LwRules *rules, const LwStatus *status) {
  LwPoint cell = {(int)floor(status->x + rules->cell_centre),
                  (int)floor(status->y + rules->cell_centre)};
  GArray *cells = usage->cells;
  if (cells->len == 0 || !lw_point_equal(g_array_index(cells, LwPoint, cells->len - 1), cell))
    g_array_append_val(cells, cell);
}

LwUsage *lw_usage_new(const LwFileKind *kind, gconstpointer world, const GByteArray *inputs) {
  const LwMechanics *play = kind->rules->mechanics;
  gboolean has_mechanics = lw_solver_count_mechanics(kind->solver) > 0;
  gsize size = play->state_size(world);
  g_autofree gpointer state = g_malloc0(size);
  g_autofree gpointer before = g_malloc(size);
  LwUsage *usage = g_new0(LwUsage, 1);
  usage->cells = g_array_new(FALSE, FALSE, sizeof(LwPoint));

  LwStatus status = {0};
  play->start(world, state, NULL);
  play->status(world, state, &status);
  note_cell(usage, kind->rules, &status);

  while (usage->n_inputs < inputs->len && status.outcome == LW_OUTCOME_PLAYING) {
    LwInput input = inputs->data[usage->n_inputs++];
    if (input == LW_INPUT_RESTART)
      return usage;

    memcpy(before, state, size);
    play->step(world, state, input);
    play->status(world, state, &status);
    note_cell(usage, kind->rules, &status);
    if (has_mechanics)
      usage->mechanics |= kind->solver->mechanics_used(&(LwTick){world, before, state, input});
  }
  usage->wins = status.outcome == LW_OUTCOME_WON;
  return usage;
}

void lw_usage_free(LwUsage *usage) {
  g_array_unref(usage->cells);
  g_free(usage);
}

gboolean lw_usage_obeys(const LwUsage *usage, const LwRestrictions *restrictions) {
  for (guint i = 0; i < usage->cells->len; i++)
    if (lw_restrictions_avoid(restrictions, g_array_index(usage->cells, LwPoint, i)))
      return FALSE;
  return (usage->mechanics & restrictions->without) == 0;
}
