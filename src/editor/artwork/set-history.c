/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/set-history.h"

#include <glib/gi18n.h>

#include "formats/text/array.h"

typedef struct {
  char *name;
  LwSetChange *change;
} Step;

struct _LwSetHistory {
  GObject parent_instance;
  LwLiveSet *set;
  LwBar *bar;
  GArray *steps; /* Step */
  guint n_done;  /* The steps after these have been undone. */
};

G_DEFINE_FINAL_TYPE(LwSetHistory, lw_set_history, G_TYPE_OBJECT)

static guint changed_signal;

static void clear_step(gpointer data) {
  Step *step = data;
  g_free(step->name);
  lw_set_change_free(step->change);
}

static Step *step_at(LwSetHistory *self, guint index) {
  return &g_array_index(self->steps, Step, index);
}

const LwArtworkSet *lw_set_history_get_set(LwSetHistory *self) {
  return lw_live_set_get(self->set);
}

void lw_set_history_complain(LwSetHistory *self, const GError *error) {
  lw_bar_show(self->bar, "error", _("Could not change the artwork set"), error->message, TRUE);
}

static void announce(LwSetHistory *self) {
  lw_bar_hide(self->bar);
  lw_live_set_reload(self->set);
  g_signal_emit(self, changed_signal, 0);
}

gboolean lw_set_history_apply(LwSetHistory *self, const char *name, LwSetChange *change) {
  g_autoptr(LwSetChange) taken = change;
  g_autoptr(GError) error = NULL;
  if (lw_set_change_is_empty(change))
    return TRUE;
  if (!lw_set_change_write(change, &error)) {
    lw_set_history_complain(self, error);
    return FALSE;
  }

  Step step = {g_strdup(name), g_steal_pointer(&taken)};
  g_array_set_size(self->steps, self->n_done++);
  g_array_append_val(self->steps, step);
  announce(self);
  return TRUE;
}

const char *lw_set_history_peek_undo(LwSetHistory *self) {
  return self->n_done > 0 ? step_at(self, self->n_done - 1)->name : NULL;
}

const char *lw_set_history_peek_redo(LwSetHistory *self) {
  return self->n_done < self->steps->len ? step_at(self, self->n_done)->name : NULL;
}

/* Crosses the one step that lies between here and @n_done. */
static void move_to(LwSetHistory *self, guint n_done) {
  g_autoptr(GError) error = NULL;
  if (!lw_set_change_reverse(step_at(self, MIN(n_done, self->n_done))->change, &error)) {
    lw_set_history_complain(self, error);
    return;
  }
  self->n_done = n_done;
  announce(self);
}

void lw_set_history_undo(LwSetHistory *self) {
  if (lw_set_history_peek_undo(self))
    move_to(self, self->n_done - 1);
}

void lw_set_history_redo(LwSetHistory *self) {
  if (lw_set_history_peek_redo(self))
    move_to(self, self->n_done + 1);
}

static void lw_set_history_finalize(GObject *object) {
  LwSetHistory *self = LW_SET_HISTORY(object);
  g_object_unref(self->set);
  g_object_unref(self->bar);
  g_array_unref(self->steps);
  G_OBJECT_CLASS(lw_set_history_parent_class)->finalize(object);
}

static void lw_set_history_class_init(LwSetHistoryClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_set_history_finalize;
  changed_signal = g_signal_new("changed", LW_TYPE_SET_HISTORY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 0);
}

static void lw_set_history_init(LwSetHistory *self) {
  self->steps = lw_array_new(sizeof(Step), clear_step);
}

LwSetHistory *lw_set_history_new(LwLiveSet *set, LwBar *bar) {
  LwSetHistory *self = g_object_new(LW_TYPE_SET_HISTORY, NULL);
  self->set = g_object_ref(set);
  self->bar = g_object_ref(bar);
  return self;
}
