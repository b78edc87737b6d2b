/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One run through an adventure: level after level, with lives and score carried on. */
#pragma once

#include "editor/adventure/scores.h"
#include "editor/playtest/run.h"
#include "engine/project/adventure.h"

typedef struct {
  LwAdventure *adventure;
  LwValue *rules;
  guint32 seed;
  guint next; /* the entry after the one being played */
  LwCarried carried;
  LwScore score;    /* so far */
  GString *skipped; /* a line for each level that could not be played */
} LwPlaythrough;

/* Takes @adventure. Of @setup, only the seed and the rules count. */
LwPlaythrough *lw_playthrough_new(LwAdventure *adventure, guint first, const LwSetup *setup);
void lw_playthrough_free(LwPlaythrough *playthrough);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPlaythrough, lw_playthrough_free)

/* A run of the next level that can be played, whose entry is then the one before `next`. NULL at
 * the end. */
LwRun *lw_playthrough_go_on(LwPlaythrough *playthrough);
/* Takes in how @run stands. Returns whether it is won, so that the playthrough may go on. */
gboolean lw_playthrough_note(LwPlaythrough *playthrough, const LwRun *run);
