/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/use-counts.h"

#include "formats/model/census.h"

#define PAUSE_MS 100

struct _LwUseCounts {
  GObject parent_instance;
  LwWorkspace *workspace;
  void (*counted)(gpointer view);
  gpointer view;
  GPtrArray *censuses; /* one for each grid */
  guint count_soon;
};

G_DEFINE_FINAL_TYPE(LwUseCounts, lw_use_counts, G_TYPE_OBJECT)

static void count(gpointer data) {
  LwUseCounts *self = data;
  const LwLevel *level = lw_workspace_level(self->workspace);
  self->count_soon = 0;

  g_ptr_array_set_size(self->censuses, 0);
  for (int grid = 0; grid < level->n_grids; grid++)
    g_ptr_array_add(self->censuses, lw_census_new(&level->grids[grid]));
  self->counted(self->view);
}

static void on_workspace_changed(LwUseCounts *self, LwChange changes) {
  if (!(changes & LW_CHANGE_TEXT))
    return;
  g_clear_handle_id(&self->count_soon, g_source_remove);
  self->count_soon = g_timeout_add_once(changes & LW_CHANGE_OBJECTS ? 0 : PAUSE_MS, count, self);
}

static void lw_use_counts_finalize(GObject *object) {
  LwUseCounts *self = LW_USE_COUNTS(object);
  g_clear_handle_id(&self->count_soon, g_source_remove);
  g_ptr_array_unref(self->censuses);
  G_OBJECT_CLASS(lw_use_counts_parent_class)->finalize(object);
}

static void lw_use_counts_class_init(LwUseCountsClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_use_counts_finalize;
}

static void lw_use_counts_init(LwUseCounts *self) {
  self->censuses = g_ptr_array_new_with_free_func((GDestroyNotify)lw_census_free);
}

LwUseCounts *lw_use_counts_new(LwWorkspace *workspace, GCallback counted, gpointer view) {
  LwUseCounts *self = g_object_new(LW_TYPE_USE_COUNTS, NULL);
  self->workspace = workspace;
  self->counted = (void (*)(gpointer))counted;
  self->view = view;
  g_object_set_data_full(view, "lw-use-counts", self, g_object_unref);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return self;
}

guint lw_use_counts_get(LwUseCounts *self, const LwObject *object) {
  if ((guint)object->grid >= self->censuses->len)
    return 0;
  return lw_census_count(self->censuses->pdata[object->grid], object->symbol);
}
