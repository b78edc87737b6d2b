/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/studio/sample.h"

#include "engine/generate/generator.h"

G_DEFINE_FINAL_TYPE(LwSample, lw_sample, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  const LwFileKind *kind;
  LwLevel *level;
  guint32 seed;
  LwMap *map;
  GError *error;
} Task;

static void free_task(gpointer data) {
  Task *task = data;
  lw_level_unref(task->level);
  g_clear_pointer(&task->map, lw_map_unref);
  g_clear_error(&task->error);
  g_free(task);
}

static void generate(gpointer data, GCancellable *cancellable) {
  Task *task = data;
  task->map = lw_kind_generate(task->kind, task->level, task->seed, &task->error);
}

static void on_generated(gpointer owner, gpointer data) {
  LwSample *self = owner;
  Task *task = data;
  g_free(self->failure);
  self->failure = task->map ? NULL : g_strdup(task->error->message);
  if (task->map) {
    g_clear_pointer(&self->map, lw_map_unref);
    g_clear_pointer(&self->level, lw_level_unref);
    self->map = g_steal_pointer(&task->map);
    self->level = lw_level_ref(task->level);
  }
  g_signal_emit(self, changed_signal, 0);
}

static const LwJobKind generation_job = {generate, on_generated, .free = free_task};

void lw_sample_request(LwSample *self, const LwLevel *level, guint32 seed) {
  if (level == self->wanted_level && seed == self->wanted_seed)
    return;
  G_GNUC_UNUSED g_autoptr(LwLevel) old = self->wanted_level;
  self->wanted_level = lw_level_ref(level);
  self->wanted_seed = seed;

  Task task = {self->kind, lw_level_ref(level), .seed = seed};
  lw_job_start(self->job, g_memdup2(&task, sizeof task));
}

static void lw_sample_finalize(GObject *object) {
  LwSample *self = LW_SAMPLE(object);
  g_clear_pointer(&self->map, lw_map_unref);
  g_clear_pointer(&self->level, lw_level_unref);
  g_clear_pointer(&self->wanted_level, lw_level_unref);
  g_free(self->failure);
  lw_job_free(self->job);
  G_OBJECT_CLASS(lw_sample_parent_class)->finalize(object);
}

static void lw_sample_class_init(LwSampleClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_sample_finalize;
  changed_signal = g_signal_new("changed", LW_TYPE_SAMPLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void lw_sample_init(LwSample *self) {
  self->job = lw_job_new(&generation_job, self);
}

LwSample *lw_sample_new(const LwFileKind *kind) {
  LwSample *self = g_object_new(LW_TYPE_SAMPLE, NULL);
  self->kind = kind;
  return self;
}
