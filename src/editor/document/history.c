/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/document/history.h"

static void free_step(gpointer data) {
  LwStep *step = data;
  g_free(step->name);
  g_ptr_array_unref(step->patches);
  lw_designs_unref(step->designs);
  g_free(step);
}

/* Undoes @step if it is done, and redoes it if it is not. */
static void revert(LwStep *step, LwSource *source) {
  g_autoptr(LwDesigns) wanted = step->designs;
  step->designs = lw_designs_ref(lw_source_get_designs(source));
  lw_source_set_designs(source, wanted);
  lw_source_revert(source, step->patches);
}

void lw_history_init(LwHistory *history) {
  *history = (LwHistory){.steps = g_ptr_array_new_with_free_func(free_step)};
}

void lw_history_clear(LwHistory *history) {
  g_clear_pointer(&history->steps, g_ptr_array_unref);
  g_clear_pointer(&history->open, free_step);
}

void lw_history_add(LwHistory *history, const char *name, guint level, GPtrArray *patches,
                    const LwDesigns *designs) {
  if (history->open) {
    g_ptr_array_extend_and_steal(history->open->patches, patches);
    return;
  }
  history->open = g_new(LwStep, 1);
  *history->open = (LwStep){g_strdup(name), level, patches, lw_designs_ref(designs)};
}

void lw_history_seal(LwHistory *history) {
  if (!history->open)
    return;
  if (history->saved_at > (gssize)history->done)
    history->saved_at = -1;
  g_ptr_array_set_size(history->steps, (int)history->done++);
  g_ptr_array_add(history->steps, g_steal_pointer(&history->open));
}

gboolean lw_history_retract(LwHistory *history, LwSource *source) {
  if (!history->open)
    return FALSE;
  revert(history->open, source);
  g_clear_pointer(&history->open, free_step);
  return TRUE;
}

const LwStep *lw_history_peek_undo(const LwHistory *history) {
  if (history->open)
    return history->open;
  return history->done > 0 ? history->steps->pdata[history->done - 1] : NULL;
}

const LwStep *lw_history_peek_redo(const LwHistory *history) {
  return !history->open && history->done < history->steps->len
             ? history->steps->pdata[history->done]
             : NULL;
}

const LwStep *lw_history_go_to(LwHistory *history, LwSource *source, guint done) {
  g_return_val_if_fail(!history->open && done <= history->steps->len, NULL);
  LwStep *step = NULL;
  while (history->done != done) {
    step = history->steps->pdata[history->done < done ? history->done++ : --history->done];
    revert(step, source);
  }
  return step;
}

gboolean lw_history_is_saved(const LwHistory *history) {
  return !history->open && history->saved_at == (gssize)history->done;
}
