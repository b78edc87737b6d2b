/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/adventure/tour.h"

#include <glib/gi18n.h>

#include "formats/text/error.h"

LwTour *lw_tour_new(LwAdventure *adventure, guint first, const LwSetup *setup) {
  LwTour *tour = g_new(LwTour, 1);
  *tour = (LwTour){
      adventure, setup->rules ? lw_value_ref(setup->rules) : NULL, setup->seed,
      first,     .score = {.first_level = (int)first + 1},         .skipped = g_string_new(NULL)};
  return tour;
}

void lw_tour_free(LwTour *tour) {
  lw_adventure_free(tour->adventure);
  g_clear_pointer(&tour->rules, lw_value_unref);
  g_string_free(tour->skipped, TRUE);
  g_free(tour);
}

LwRun *lw_tour_go_on(LwTour *tour) {
  const LwAdventure *adventure = tour->adventure;
  LwSetup setup = {.seed = tour->seed, .rules = tour->rules, .carried = tour->carried};
  while (tour->next < adventure->entries->len) {
    const LwEntry *entry = lw_adventure_entry(adventure, tour->next++);
    g_autoptr(GError) error = entry->error ? g_error_copy(entry->error) : NULL;
    LwRun *run = error ? NULL : lw_run_new(adventure->kind, lw_entry_level(entry), &setup, &error);
    if (run) {
      lw_run_join_series(run, tour->next, adventure->entries->len);
      tour->score.last_level = (int)tour->next;
      return run;
    }
    g_autofree char *line = lw_error_describe(error, entry->id);
    g_string_append_printf(tour->skipped, "%s%s", tour->skipped->len ? "\n" : "", line);
  }
  tour->score.finished = tour->score.last_level > 0;
  return NULL;
}

gboolean lw_tour_note(LwTour *tour, const LwRun *run) {
  const LwStatus *status = lw_session_status(run->session);
  gboolean won = status->outcome == LW_OUTCOME_WON;
  tour->carried = status->carried;
  tour->score.score = status->score;
  tour->score.assisted |= run->assisted || run->plain;
  tour->score.finished = won && tour->next == tour->adventure->entries->len;
  tour->score.time = g_get_real_time() / G_USEC_PER_SEC;
  return won;
}
