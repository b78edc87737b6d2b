/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The work that a search has yet to do, cheapest first. A zeroed queue is empty.
 *
 * It is a binary heap. GLib has none, and with its GSequence the solver takes half as long again.
 */
#pragma once

#include <glib.h>

typedef struct {
  guint32 priority;
  guint32 kind; /* the search's own */
  gconstpointer node;
} LwTask;

typedef struct {
  LwTask *tasks; /* free with g_free() */
  guint length;
  guint capacity;
} LwQueue;

/* Returns the bytes by which the queue had to grow. */
static inline gsize lw_queue_push(LwQueue *queue, LwTask task) {
  guint growth = queue->length == queue->capacity ? queue->capacity / 2 + 32 : 0;
  if (growth > 0) {
    queue->capacity += growth;
    queue->tasks = g_renew(LwTask, queue->tasks, queue->capacity);
  }

  guint at = queue->length++;
  for (; at > 0 && queue->tasks[(at - 1) / 2].priority > task.priority; at = (at - 1) / 2)
    queue->tasks[at] = queue->tasks[(at - 1) / 2];
  queue->tasks[at] = task;
  return growth * sizeof task;
}

static inline LwTask lw_queue_pop(LwQueue *queue) {
  LwTask *tasks = queue->tasks;
  LwTask first = tasks[0];
  LwTask last = tasks[--queue->length];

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
