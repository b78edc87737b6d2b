/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a resize would cut off a level, so that the user can be told before it is done. */
#pragma once

#include "engine/play/game.h"
#include "engine/play/object.h"

/* All the cells of one object that go. */
typedef struct {
  LwObject *object;
  guint count;
  LwPoint first; /* in the level as it is before */
} LwCutOff;

/* The LwCutOffs of @resize, the essential ones first, in an array that frees them. */
GArray *lw_resize_list_cut_off(const LwFileKind *kind, const LwLevel *level, const LwEdit *resize);

/* Whether what @cut loses is a start, a goal or an exit. */
static inline gboolean lw_cut_off_is_essential(const LwCutOff *cut) {
  return cut->object->unique || cut->object->is_exit;
}

static inline gboolean lw_cut_off_has_essential(const GArray *cuts) {
  return cuts->len > 0 && lw_cut_off_is_essential(&g_array_index(cuts, LwCutOff, 0));
}

/* Describes @cuts, as in “Start at 1,1; Wall (12 cells)”. A long list is cut short after the
 * essential ones. */
char *lw_cut_off_describe(const GArray *cuts);
