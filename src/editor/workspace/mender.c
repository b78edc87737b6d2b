/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/mender.h"

#include "engine/analysis/replay.h"
#include "engine/analysis/standing.h"
#include "engine/play/editing.h"

/* A stroke has a verdict for each of its cells, and only the last is worth mending. */
#define PAUSE_MS 200

struct _LwMender {
  GObject parent_instance;
  LwWorkspace *workspace;
  LwProver *prover;
  gboolean active;
  LwJob *job;
  guint start_soon;
  gboolean has_started; /* There has been a search for the level as it is. */
  guint locked_layers;  /* That it kept off. */

  /* The level on show, and what it was before its last edit. Either may be NULL. */
  LwLevel *level;
  LwLevel *before;
};

G_DEFINE_FINAL_TYPE(LwMender, lw_mender, G_TYPE_OBJECT)

typedef struct {
  LwMendRequest *request;
  GPtrArray *mends;
} Task;

static void free_task(gpointer data) {
  Task *task = data;
  lw_mend_request_free(task->request);
  g_clear_pointer(&task->mends, g_ptr_array_unref);
  g_free(task);
}

static void work(gpointer data, GCancellable *cancellable) {
  Task *task = data;
  task->request->budget.cancellable = cancellable;
  task->mends = lw_find_mends(task->request);
}

static void on_done(gpointer owner, gpointer data) {
  LwWorkspace *workspace = LW_MENDER(owner)->workspace;
  workspace->findings.mends = g_steal_pointer(&((Task *)data)->mends);
  workspace->findings.mending = FALSE;
  lw_workspace_publish_findings(workspace);
}

static const LwJobKind mend_job = {work, on_done, free_task, .is_unasked = TRUE};

/* Whether the level still lacks its start, its exit or all its gold. */
static gboolean is_just_begun(LwWorkspace *workspace) {
  const GPtrArray *problems = workspace->checked;
  int empty_stages = 0;
  for (guint i = 0; i < problems->len; i++)
    empty_stages += g_str_equal(((const LwProblem *)problems->pdata[i])->rule, "empty-stage");

  int stages = lw_kind_count_stages(workspace->kind, lw_workspace_level(workspace));
  return lw_problems_have(problems, "player-start") || lw_problems_have(problems, "no-exit") ||
         (stages > 0 && empty_stages == stages);
}

gboolean lw_mends_are_wanted(LwWorkspace *workspace) {
  const LwAnalysis *analysis = workspace->findings.analysis;
  if (workspace->findings.searching || !analysis || lw_job_is_pending(workspace->checking) ||
      lw_document_get_source(workspace->document)->fault || is_just_begun(workspace))
    return FALSE;

  switch (lw_analysis_get_standing(analysis)) {
  case LW_STANDING_WINNABLE:
    return analysis->proof && lw_needs_mending(analysis);
  case LW_STANDING_NEEDS_ENEMIES:
  case LW_STANDING_NO_PLAIN_WIN:
    return !lw_level_silences(lw_workspace_level(workspace), "needs-enemies");
  case LW_STANDING_NO_GOAL:
    return FALSE;
  default:
    return TRUE;
  }
}

/* Finds the first cell that the last edit has changed. */
static gboolean find_last_edit(LwMender *self, LwPoint *cell) {
  const LwLevel *level = self->level;
  for (int grid = 0; self->before && grid < level->n_grids; grid++)
    for (cell->y = 0; cell->y < level->height; cell->y++)
      for (cell->x = 0; cell->x < level->width; cell->x++)
        if (lw_grid_get(&level->grids[grid], cell->x, cell->y) !=
            lw_grid_get(&self->before->grids[grid], cell->x, cell->y))
          return TRUE;
  return FALSE;
}

static void start(gpointer data) {
  LwMender *self = data;
  LwWorkspace *workspace = self->workspace;
  self->start_soon = 0;
  self->has_started = TRUE;
  self->locked_layers = workspace->locked_layers;

  /* A saved win with the enemies' help is the verdict, but it is the plain one that is mended. */
  LwAnalysis plain = *workspace->findings.analysis;
  if (plain.refuted)
    plain.solution = plain.refuted;
  g_autoptr(GPtrArray) runs = lw_prover_list_runs(self->prover, workspace->level_index);
  LwMendRequest *request = lw_mend_request_new(lw_document_get_source(workspace->document),
                                               workspace->level_index, &plain, runs, NULL);
  if (!request)
    return;

  request->locked_layers = workspace->locked_layers;
  request->has_last_edit = find_last_edit(self, &request->last_edit);
  Task *task = g_new0(Task, 1);
  task->request = request;
  lw_job_start(self->job, task);

  workspace->findings.mending = TRUE;
  lw_workspace_publish_findings(workspace);
}

static void drop(LwMender *self) {
  LwFindings *findings = &self->workspace->findings;
  g_clear_handle_id(&self->start_soon, g_source_remove);
  lw_job_cancel(self->job);
  if (!self->has_started)
    return;

  self->has_started = FALSE;
  lw_mender_show_ghost(self, NULL);
  findings->mending = FALSE;
  G_GNUC_UNUSED g_autoptr(GPtrArray) dropped = g_steal_pointer(&findings->mends);
  lw_workspace_publish_findings(self->workspace);
}

static void catch_up(LwMender *self) {
  gboolean is_wanted = lw_mends_are_wanted(self->workspace);
  if (!is_wanted || (self->has_started && self->locked_layers != self->workspace->locked_layers))
    drop(self);
  if (is_wanted && self->active && !self->has_started && !self->start_soon)
    self->start_soon = g_timeout_add_once(PAUSE_MS, start, self);
}

static void follow_level(LwMender *self, LwChange changes) {
  const LwLevel *level = lw_workspace_level(self->workspace);
  if (level == self->level)
    return;

  g_clear_pointer(&self->before, lw_level_unref);
  self->before = g_steal_pointer(&self->level);

  /* Holding a level makes each edit copy it, which is wasted on one that is too large to mend. */
  if ((gint64)level->width * level->height <= LW_MEND_MAX_CELLS)
    self->level = lw_level_ref(level);
  if (changes & LW_CHANGE_LEVEL || !self->level)
    g_clear_pointer(&self->before, lw_level_unref);
}

static void on_workspace_changed(LwMender *self, LwChange changes) {
  if (changes & LW_CHANGE_TEXT)
    follow_level(self, changes);
  if (changes & (LW_CHANGE_FINDINGS | LW_CHANGE_PROBLEMS | LW_CHANGE_VIEW))
    catch_up(self);
}

void lw_mender_set_active(LwMender *self, gboolean active) {
  self->active = active;
  if (active) {
    catch_up(self);
    return;
  }

  /* Mends that have been found are kept, and a search under way is begun again later. */
  g_clear_handle_id(&self->start_soon, g_source_remove);
  lw_job_cancel(self->job);
  if (self->workspace->findings.mending)
    self->has_started = self->workspace->findings.mending = FALSE;
}

void lw_mender_show_ghost(LwMender *self, const LwMend *mend) {
  LwWorkspace *workspace = self->workspace;
  if (mend == workspace->findings.ghost)
    return;

  g_autoptr(LwReplay) replay =
      mend ? lw_replay_new_for_proof(mend->proof, workspace->kind, NULL) : NULL;
  g_autoptr(LwStory) story = NULL;
  if (replay) {
    LwSetup setup = lw_replay_setup(replay);
    story = lw_story_new(workspace->kind, mend->level, &setup, replay->inputs, NULL);
  }

  workspace->findings.ghost = mend;
  lw_workspace_show_route(workspace, (LwRoute){.story = story});
}

void lw_mender_apply(LwMender *self, const LwMend *mend) {
  /* The edit drops the mends, and with them the command that is being run. */
  G_GNUC_UNUSED g_autoptr(GPtrArray) mends = g_ptr_array_ref(self->workspace->findings.mends);
  lw_prover_expect_win(self->prover, mend->proof);
  lw_workspace_clear_notice(self->workspace);
  lw_workspace_run(self->workspace, mend->command, NULL);
}

static void lw_mender_finalize(GObject *object) {
  LwMender *self = LW_MENDER(object);
  g_clear_handle_id(&self->start_soon, g_source_remove);
  lw_job_free(self->job);
  g_clear_pointer(&self->level, lw_level_unref);
  g_clear_pointer(&self->before, lw_level_unref);
  g_object_unref(self->prover);
  g_object_unref(self->workspace);
  G_OBJECT_CLASS(lw_mender_parent_class)->finalize(object);
}

static void lw_mender_class_init(LwMenderClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_mender_finalize;
}

static void lw_mender_init(LwMender *self) {
  self->job = lw_job_new(&mend_job, self);
}

LwMender *lw_mender_new(LwWorkspace *workspace, LwProver *prover) {
  LwMender *self = g_object_new(LW_TYPE_MENDER, NULL);
  self->workspace = g_object_ref(workspace);
  self->prover = g_object_ref(prover);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return self;
}
