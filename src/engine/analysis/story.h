/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The story of a run: where the player was after each input, what happened on the way, and how it
 * ended. It comes from one replay through the real engine, for any game. A story never changes and
 * holds nothing of the level, so it may go to any thread. */
#pragma once

#include "engine/play/rules.h"

typedef struct {
  LwVector place; /* The middle of the player, in cells: that of cell 0,0 is 0.5,0.5. */
  LwPoint cell;
  int tick;
  double seconds;
} LwStoryStep;

/* Something that happened. */
typedef struct {
  guint step; /* The first step in which it can be seen. */
  int tick;
  LwEventKind kind;
  LwPoint cell;
  int number; /* It is the first of its kind in the run, or the second, and so on. */
} LwStoryEvent;

/* A stretch in which the player stood still and did nothing. */
typedef struct {
  guint step; /* The one at which he had arrived. */
  int tick;
  int ticks;
  double seconds;
  LwPoint cell;
} LwStoryWait;

typedef struct {
  /* An LwStoryStep for the start, and one for each input that was played. An input is a tick,
   * unless its move is instant. The inputs after a win or a death are not played. */
  GArray *steps;
  GArray *events; /* LwStoryEvent, the earliest first */
  GArray *waits;  /* LwStoryWait, the earliest first */

  LwOutcome outcome; /* Still "playing" if the inputs ran out. */
  const char *cause; /* Of a death, marked for translation; otherwise NULL. */
} LwStory;

/* Plays @inputs, which are LwInputs. Fails only if the level cannot be started. */
LwStory *lw_story_new(const LwFileKind *kind, const LwLevel *level, const LwSetup *setup,
                      const GByteArray *inputs, GError **error);
LwStory *lw_story_ref(const LwStory *story);
void lw_story_unref(LwStory *story);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwStory, lw_story_unref)

static inline const LwStoryStep *lw_story_step(const LwStory *story, guint index) {
  return &g_array_index(story->steps, LwStoryStep, index);
}

/* Where and when the run ended. */
static inline const LwStoryStep *lw_story_end(const LwStory *story) {
  return lw_story_step(story, story->steps->len - 1);
}

/* A run to show. */
typedef struct {
  LwStory *story;   /* NULL if there is none. */
  guint stray_step; /* At which a run that used to win leaves the way that it went then, or 0. */
} LwRoute;

int lw_story_count_events(const LwStory *story, LwEventKind kind);
gboolean lw_story_enters(const LwStory *story, LwPoint cell);
