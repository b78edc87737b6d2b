/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The work that a search has yet to do, cheapest first. A zeroed queue is empty. */
#pragma once

#include "engine/games/pyrunner/solver/tree.h"

typedef struct {
  guint32 priority;
  guint32 kind; /* the search's own */
  const LwPyPosition *position;
} LwPyTask;

typedef struct {
  LwPyTask *tasks; /* a binary heap; free with g_free() */
  guint length;
  guint capacity;
} LwPyQueue;

/* Returns the bytes by which the queue had to grow. */
static inline gsize lw_py_queue_push(LwPyQueue *queue, LwPyTask task) {
  guint growth = queue->length == queue->capacity ? queue->capacity / 2 + 32 : 0;
  if (growth > 0) {
    queue->capacity += growth;
    queue->tasks = g_renew(LwPyTask, queue->tasks, queue->capacity);
  }
  guint at = queue->length++;
  for (; at > 0 && queue->tasks[(at - 1) / 2].priority > task.priority; at = (at - 1) / 2)
    queue->tasks[at] = queue->tasks[(at - 1) / 2];
  queue->tasks[at] = task;
  return growth * sizeof task;
}

static inline LwPyTask lw_py_queue_pop(LwPyQueue *queue) {
  LwPyTask *tasks = queue->tasks;
  LwPyTask first = tasks[0];
  LwPyTask last = tasks[--queue->length];
  guint at = 0;
  for (guint child = 1; child < queue->length; at = child, child = 2 * at + 1) {
    child += child + 1 < queue->length && tasks[child + 1].priority < tasks[child].priority;
    if (tasks[child].priority >= last.priority)
      break;
    tasks[at] = tasks[child];
  }
  tasks[at] = last;
  return first;
}
