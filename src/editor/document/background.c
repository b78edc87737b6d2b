/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/document/background.h"

#include <sys/resource.h>

#define NICENESS 10

typedef struct {
  GTask *task;
  GTaskThreadFunc work;
} Errand;

static gpointer run(gpointer data) {
  g_autofree Errand *errand = data;
  g_autoptr(GTask) task = errand->task;
#ifdef __linux__
  /* Here that is this thread alone, which is why it is not one from a pool. */
  setpriority(PRIO_PROCESS, 0, NICENESS);
#endif
  errand->work(task, NULL, g_task_get_task_data(task), g_task_get_cancellable(task));
  return NULL;
}

void lw_task_run_in_background(GTask *task, GTaskThreadFunc work) {
  Errand errand = {g_object_ref(task), work};
  g_thread_unref(g_thread_new("background", run, g_memdup2(&errand, sizeof errand)));
}
