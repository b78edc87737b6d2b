/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/lode-runner/classic.h"

static void free_level(gpointer data) {
  LwClassicLevel *level = data;
  g_free(level->name);
  g_free(level->hint);
  g_free(level);
}

LwClassicSet *lw_classic_set_new(void) {
  LwClassicSet *set = g_new0(LwClassicSet, 1);
  set->levels = g_ptr_array_new_with_free_func(free_level);
  return set;
}

void lw_classic_set_free(LwClassicSet *set) {
  g_free(set->name);
  g_free(set->about);
  g_free(set->prefix);
  g_ptr_array_unref(set->levels);
  g_free(set);
}

GPtrArray *lw_classic_sets_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)lw_classic_set_free);
}

LwClassicLevel *lw_classic_set_add(LwClassicSet *set) {
  LwClassicLevel *level = g_new0(LwClassicLevel, 1);
  g_ptr_array_add(set->levels, level);
  level->number = (int)set->levels->len;
  return level;
}
