/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/widgets/compat-reply.h"

#include "editor/input/type-ahead.h"

struct LwAsker {
  LwAnswered answered;
  GObject *object;
  char *answer;
};

LwAsker *lw_asker_new(LwAnswered answered, gpointer object) {
  return g_memdup2(&(LwAsker){answered, g_object_ref(object), NULL}, sizeof(LwAsker));
}

void lw_asker_free(LwAsker *asker) {
  g_object_unref(asker->object);
  g_free(asker->answer);
  g_free(asker);
}

static gboolean deliver(gpointer data) {
  g_autoptr(LwAsker) asker = data;
  asker->answered(asker->object, asker->answer);
  return G_SOURCE_REMOVE;
}

void lw_asker_reply_soon(const LwAsker *asker, const char *answer) {
  LwAsker *copy = lw_asker_new(asker->answered, asker->object);
  copy->answer = g_strdup(answer);
  g_idle_add_full(LW_PRIORITY_BEFORE_NEXT_KEY, deliver, copy, NULL);
}
