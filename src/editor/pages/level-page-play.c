/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a level's page starts a playtest or a replay, and what it keeps of one. */
#include "editor/pages/level-page-private.h"

static guint count_levels(LwLevelPage *self) {
  return lw_document_get_source(self->workspace->document)->levels->len;
}

static void prepare_to_play(LwLevelPage *self) {
  gtk_widget_grab_focus(GTK_WIDGET(self->tab));
  lw_canvas_end_stroke(self->canvas);
}

/* Takes @run. If that is NULL, the notice tells of @error instead. */
static void show_run(LwLevelPage *self, LwRun *run, const LwLevel *level, const GError *error) {
  LwWorkspace *workspace = self->workspace;
  if (!run) {
    lw_workspace_notify(workspace, "%s", error->message);
    return;
  }

  lw_workspace_clear_notice(workspace);
  lw_tab_show_run(self->tab, run, level, workspace->painter, workspace->artwork);
}

static void play(LwPage *page, const LwSetup *setup) {
  LwLevelPage *self = (LwLevelPage *)page;
  prepare_to_play(self);
  const LwLevel *level = lw_workspace_level(self->workspace);
  g_autoptr(GError) error = NULL;
  LwRun *run = lw_run_new(self->workspace->kind, level, setup, &error);
  if (run && run->kind->rules->plays_in_sequence && count_levels(self) > 1)
    lw_run_join_series(run, self->workspace->level_index + 1, count_levels(self));
  show_run(self, run, level, error);
}

static void watch(LwPage *page, const LwWatching *watching) {
  LwLevelPage *self = (LwLevelPage *)page;
  prepare_to_play(self);
  const LwLevel *level = watching->level ? watching->level : lw_workspace_level(self->workspace);
  g_autoptr(GError) error = NULL;
  LwRun *run = lw_run_new_watched(self->workspace->kind, level, watching, &error);
  show_run(self, run, level, error);
}

/* The inputs and the setup of @watching are taken from @proof. */
static void watch_proof(LwLevelPage *self, const LwProof *proof, LwWatching watching) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwReplay) replay = lw_replay_new_for_proof(proof, self->workspace->kind, &error);
  if (!replay) {
    lw_workspace_notify(self->workspace, "%s", error->message);
    return;
  }

  watching.inputs = replay->inputs;
  watching.setup = lw_replay_setup(replay);
  watch(LW_PAGE(self), &watching);
}

void lw_level_page_watch_named_run(LwLevelPage *self, const LwNamedRun *run) {
  watch_proof(self, run->proof,
              (LwWatching){.title = run->name, .stray_step = run->route.stray_step});
}

void lw_level_page_watch_mend(LwLevelPage *self, const LwMend *mend) {
  watch_proof(self, mend->proof, (LwWatching){.level = mend->level, .title = mend->words});
}

void lw_level_page_play_recorded(LwLevelPage *self, guint index) {
  LwWorkspace *workspace = self->workspace;
  g_autoptr(GArray) recordings = lw_kind_recordings(workspace->kind, lw_workspace_level(workspace));
  if (index >= recordings->len)
    return;
  const LwRecording *recording = &g_array_index(recordings, LwRecording, index);
  lw_tab_stop(self->tab);
  lw_document_set_difficulty(workspace->document, recording->difficulty);
  watch(LW_PAGE(self), &(LwWatching){recording->inputs,
                                     {.seed = recording->seed},
                                     .title = recording->title,
                                     .source = LW_SCRIPT_RECORDED});
}

void lw_level_page_play_pasted(LwLevelPage *self, guint index, const LwReplay *replay) {
  LwWorkspace *workspace = self->workspace;
  lw_tab_stop(self->tab);
  lw_workspace_show_level(workspace, index);
  if (workspace->kind->format->difficulties > 0)
    lw_document_set_difficulty(
        workspace->document,
        (int)lw_value_number(lw_value_get(replay->rules, LW_DIFFICULTY_RULE), 1));

  watch(LW_PAGE(self),
        &(LwWatching){replay->inputs, lw_replay_setup(replay), .source = LW_SCRIPT_PASTED});
}

/* Levels that were refused are passed over; at one that cannot start, the editor says why. */
static void go_on(LwPage *page, LwRun *run) {
  LwLevelPage *self = (LwLevelPage *)page;
  LwSetup setup = {g_random_int(), .carried = lw_session_status(run->session)->carried};
  lw_tab_stop(self->tab);
  const LwSource *source = lw_document_get_source(self->workspace->document);
  guint next = self->workspace->level_index + 1;
  while (next < source->levels->len && lw_source_level(source, next)->refusal)
    next++;
  if (next == source->levels->len)
    return;
  lw_workspace_show_level(self->workspace, next);
  play(page, &setup);
}

static void run_changed(LwPage *page, LwRun *run) {
  LwLevelPage *self = (LwLevelPage *)page;
  gboolean won = run && lw_session_status(run->session)->outcome == LW_OUTCOME_WON;
  if (won && !self->win_seen)
    lw_prover_take_win(self->prover, run);
  self->win_seen = won;
  gtk_widget_set_sensitive(self->start_pane, !run);
  gtk_widget_set_sensitive(self->end_pane, !run);
}

static void keep_trail(LwPage *page, LwRun *run) {
  /* The runs that the level keeps have their routes, which a trail would only cover. */
  if (run->script && run->script_source == LW_SCRIPT_OF_SEARCH)
    return;

  /* A pasted run leaves all of its trail, however little of it was watched. */
  if (lw_run_is_pasted(run))
    lw_run_skip_to_end(run);

  g_autoptr(GArray) trail = lw_run_make_trail(run);
  lw_workspace_set_trail(((LwLevelPage *)page)->workspace, trail);
}

void lw_level_page_add_play_methods(LwPageInterface *page) {
  page->play = play;
  page->watch = watch;
  page->run_changed = run_changed;
  page->run_over = go_on;
  page->run_leaving = keep_trail;
}
