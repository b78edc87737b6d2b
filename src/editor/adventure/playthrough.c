/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/adventure/playthrough.h"

#include "formats/text/error.h"

LwPlaythrough *lw_playthrough_new(LwAdventure *adventure, guint first, const LwSetup *setup) {
  LwPlaythrough *playthrough = g_new(LwPlaythrough, 1);
  *playthrough = (LwPlaythrough){
      adventure, setup->rules ? lw_value_ref(setup->rules) : NULL, setup->seed,
      first,     .score = {.first_level = (int)first + 1},         .skipped = g_string_new(NULL)};
  return playthrough;
}

void lw_playthrough_free(LwPlaythrough *playthrough) {
  lw_adventure_free(playthrough->adventure);
  g_clear_pointer(&playthrough->rules, lw_value_unref);
  g_string_free(playthrough->skipped, TRUE);
  g_free(playthrough);
}

LwRun *lw_playthrough_go_on(LwPlaythrough *playthrough) {
  const LwAdventure *adventure = playthrough->adventure;
  LwSetup setup = {
      .seed = playthrough->seed, .rules = playthrough->rules, .carried = playthrough->carried};
  while (playthrough->next < adventure->entries->len) {
    const LwEntry *entry = lw_adventure_entry(adventure, playthrough->next++);
    g_autoptr(GError) error = entry->error ? g_error_copy(entry->error) : NULL;
    LwRun *run = error ? NULL : lw_run_new(adventure->kind, lw_entry_level(entry), &setup, &error);
    if (run) {
      lw_run_join_series(run, playthrough->next, adventure->entries->len);
      playthrough->score.last_level = (int)playthrough->next;
      return run;
    }
    g_autofree char *line = lw_error_describe(error, entry->id);
    g_string_append_printf(playthrough->skipped, "%s%s", playthrough->skipped->len ? "\n" : "",
                           line);
  }
  playthrough->score.finished = playthrough->score.last_level > 0;
  return NULL;
}

gboolean lw_playthrough_note(LwPlaythrough *playthrough, const LwRun *run) {
  const LwStatus *status = lw_session_status(run->session);
  gboolean won = status->outcome == LW_OUTCOME_WON;
  playthrough->carried = status->carried;
  playthrough->score.score = status->score;
  playthrough->score.assisted |= run->assisted || run->plain;
  playthrough->score.finished = won && playthrough->next == playthrough->adventure->entries->len;
  playthrough->score.time = g_get_real_time() / G_USEC_PER_SEC;
  return won;
}
