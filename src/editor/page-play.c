/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Playing a level in its page, and going on to the next. */
#include "editor/page-private.h"

static guint count_levels(LwPage *self) {
  return lw_document_get_source(self->workspace->document)->levels->len;
}

static LwRun *new_run(LwPage *self, const LwSetup *setup) {
  LwWorkspace *workspace = self->workspace;
  gtk_widget_grab_focus(GTK_WIDGET(self));
  lw_canvas_end_stroke(self->canvas);
  g_autoptr(GError) error = NULL;
  LwRun *run = lw_run_new(workspace->kind, lw_workspace_level(workspace), setup, &error);
  if (!run)
    lw_workspace_notify(workspace, "%s", error->message);
  return run;
}

static void show_run(LwPage *self, LwRun *run) {
  LwWorkspace *workspace = self->workspace;
  lw_workspace_clear_notice(workspace);
  LwPlaytest *playtest = lw_playtest_new(run, lw_workspace_level(workspace), workspace->painter);
  g_signal_connect_object(workspace->artwork, "changed", G_CALLBACK(lw_playtest_redraw), playtest,
                          G_CONNECT_SWAPPED);
  lw_tab_show_playtest(LW_TAB(self), playtest);
}

void lw_page_play(LwPage *self, const LwSetup *setup, GByteArray *script) {
  LwRun *run = new_run(self, setup);
  if (!run)
    return;
  run->script = script ? g_byte_array_ref(script) : NULL;
  if (!script && run->kind->rules->plays_in_sequence && count_levels(self) > 1)
    lw_run_join_series(run, self->workspace->level_index + 1, count_levels(self));
  show_run(self, run);
}

void lw_page_play_recorded(LwPage *self, guint index) {
  LwWorkspace *workspace = self->workspace;
  g_autoptr(GArray) recordings = lw_kind_recordings(workspace->kind, lw_workspace_level(workspace));
  if (index >= recordings->len)
    return;
  const LwRecording *recording = &g_array_index(recordings, LwRecording, index);
  lw_tab_stop(LW_TAB(self));
  lw_document_set_difficulty(workspace->document, recording->difficulty);
  LwRun *run = new_run(self, &(LwSetup){.seed = recording->seed});
  if (!run)
    return;
  run->script = g_byte_array_ref(recording->inputs);
  run->recorded = TRUE;
  show_run(self, run);
}

/* Levels that were refused are passed over; at one that cannot start, the editor says why. */
static void go_on(gpointer data) {
  LwPage *self = data;
  self->go_on_soon = 0;
  const LwRun *run = lw_playtest_get_run(lw_tab_get_playtest(LW_TAB(self)));
  LwSetup setup = {g_random_int(), .carried = lw_session_status(run->session)->carried};
  lw_tab_stop(LW_TAB(self));
  const LwSource *source = lw_document_get_source(self->workspace->document);
  guint next = self->workspace->level_index + 1;
  while (next < source->levels->len && lw_source_level(source, next)->refusal)
    next++;
  if (next == source->levels->len)
    return;
  lw_workspace_show_level(self->workspace, next);
  lw_page_play(self, &setup, NULL);
}

void lw_page_play_changed(LwTab *tab, LwRun *run) {
  LwPage *self = LW_PAGE(tab);
  gboolean won = run && lw_session_status(run->session)->outcome == LW_OUTCOME_WON;
  if (won && !self->win_seen)
    lw_prover_take_win(self->prover, run);
  self->win_seen = won;
  gtk_widget_set_sensitive(self->start_pane, !run);
  gtk_widget_set_sensitive(self->end_pane, !run);
  /* Not at once, since it is the playtest that is calling. */
  if (run && run->over && !self->go_on_soon)
    self->go_on_soon = g_idle_add_once(go_on, self);
}

void lw_page_play_ending(LwTab *tab, LwRun *run) {
  g_clear_handle_id(&LW_PAGE(tab)->go_on_soon, g_source_remove);
  g_autoptr(GArray) trail = lw_run_make_trail(run);
  lw_workspace_set_trail(LW_PAGE(tab)->workspace, trail);
}
