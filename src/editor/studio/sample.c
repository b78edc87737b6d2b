/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/studio/sample.h"

#include "engine/generate/generator.h"

G_DEFINE_FINAL_TYPE(LwSample, lw_sample, G_TYPE_OBJECT)

static guint changed_signal;

typedef struct {
  const LwFileKind *kind;
  LwLevel *level;
  guint32 seed;
} Order;

static void free_order(gpointer data) {
  lw_level_unref(((Order *)data)->level);
  g_free(data);
}

static void generate(GTask *task, gpointer source, gpointer data, GCancellable *cancellable) {
  const Order *order = data;
  GError *error = NULL;
  LwMap *map = lw_kind_generate(order->kind, order->level, order->seed, &error);
  if (map)
    g_task_return_pointer(task, map, (GDestroyNotify)lw_map_unref);
  else
    g_task_return_error(task, error);
}

static void start(LwSample *self);

static void on_generated(GObject *source, GAsyncResult *result, gpointer data) {
  g_autoptr(LwSample) self = data;
  const Order *order = g_task_get_task_data(G_TASK(result));
  g_autoptr(GError) error = NULL;
  g_autoptr(LwMap) map = g_task_propagate_pointer(G_TASK(result), &error);
  self->busy = FALSE;
  if (order->level != self->wanted_level || order->seed != self->wanted_seed) {
    start(self);
    return;
  }
  g_free(self->failure);
  self->failure = map ? NULL : g_strdup(error->message);
  if (map) {
    g_clear_pointer(&self->map, lw_map_unref);
    g_clear_pointer(&self->level, lw_level_unref);
    self->map = g_steal_pointer(&map);
    self->level = lw_level_ref(order->level);
  }
  g_signal_emit(self, changed_signal, 0);
}

static void start(LwSample *self) {
  g_autoptr(GTask) task = g_task_new(NULL, NULL, on_generated, g_object_ref(self));
  Order order = {self->kind, lw_level_ref(self->wanted_level), self->wanted_seed};
  g_task_set_task_data(task, g_memdup2(&order, sizeof order), free_order);
  self->busy = TRUE;
  g_task_run_in_thread(task, generate);
}

void lw_sample_request(LwSample *self, const LwLevel *level, guint32 seed) {
  if (level == self->wanted_level && seed == self->wanted_seed)
    return;
  G_GNUC_UNUSED g_autoptr(LwLevel) old = self->wanted_level;
  self->wanted_level = lw_level_ref(level);
  self->wanted_seed = seed;
  if (!self->busy)
    start(self);
}

static void lw_sample_finalize(GObject *object) {
  LwSample *self = LW_SAMPLE(object);
  g_clear_pointer(&self->map, lw_map_unref);
  g_clear_pointer(&self->level, lw_level_unref);
  g_clear_pointer(&self->wanted_level, lw_level_unref);
  g_free(self->failure);
  G_OBJECT_CLASS(lw_sample_parent_class)->finalize(object);
}

static void lw_sample_class_init(LwSampleClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_sample_finalize;
  changed_signal = g_signal_new("changed", LW_TYPE_SAMPLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
}

static void lw_sample_init(LwSample *self) {
}

LwSample *lw_sample_new(const LwFileKind *kind) {
  LwSample *self = g_object_new(LW_TYPE_SAMPLE, NULL);
  self->kind = kind;
  return self;
}
