/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/project/move-batch.h"

LwMovePlan *lw_project_plan_move(LwProject *project, LwMovePlanFunc *make_plan,
                                 LwMoveRequest request, GError **error) {
  g_autoptr(GStrvBuilder) places = g_strv_builder_new();
  if (request.also_in)
    g_strv_builder_addv(places, (const char **)request.also_in);

  LwDocument *document = NULL;
  for (guint i = 0; (document = lw_project_get_document(project, i)); i++) {
    lw_document_look_at_disk(document);
    if (lw_document_get_path(document))
      g_strv_builder_add(places, lw_document_get_path(document));
    if (lw_document_get_adventure(document))
      g_strv_builder_add(places, lw_document_get_adventure(document));
  }

  g_auto(GStrv) also_in = g_strv_builder_end(places);
  g_autoptr(LwSnapshot) snapshot = lw_project_snapshot(project);
  request.also_in = (const char *const *)also_in;
  request.snapshot = snapshot;
  return make_plan(&request, error);
}

/* A document without unsaved edits takes the text that its file gets. */
static void edit_document(LwBatch *batch, LwDocument *document, const LwFollower *follower) {
  const char *before = lw_document_get_source(document)->text->str;
  const LwSource *after = lw_document_is_modified(document) ? follower->unsaved : follower->saved;
  lw_batch_edit_saved_too(batch, follower->path, before, after ? after->text->str : before);
}

LwBatch *lw_batch_new_for_move(LwProject *project, const char *name, const LwMovePlan *plan) {
  LwBatch *batch = lw_batch_new(name);
  for (guint i = 0; i < plan->from->len; i++)
    lw_batch_move(batch, plan->from->pdata[i], plan->to->pdata[i]);
  for (guint i = 0; i < plan->removed->len; i++)
    lw_batch_remove(batch, plan->removed->pdata[i]);

  /* The plan's bytes last only as long as it does. */
  for (guint i = 0; i < plan->outputs->files->len; i++) {
    const LwOutputFile *file = lw_outputs_get(plan->outputs, i);
    GBytes *copy = g_bytes_new(g_bytes_get_data(file->bytes, NULL), g_bytes_get_size(file->bytes));
    lw_outputs_add(lw_batch_get_outputs(batch), file->path, copy, file->role);
  }

  for (guint i = 0; i < plan->followers->len; i++) {
    const LwFollower *follower = plan->followers->pdata[i];
    LwDocument *document = lw_project_find(project, follower->path);
    if (document)
      edit_document(batch, document, follower);
  }
  return batch;
}
