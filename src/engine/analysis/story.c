/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/story.h"

#include <math.h>

#include "engine/play/session.h"

static void add_step(LwStory *story, const LwRules *rules, const LwStatus *status) {
  LwVector place = {status->x + rules->cell_centre, status->y + rules->cell_centre};
  LwStoryStep step = {
      place, {(int)floor(place.x), (int)floor(place.y)}, status->ticks, status->seconds};
  g_array_append_val(story->steps, step);
}

/* @counts has the number of events of each kind so far. */
static void add_events(LwStory *story, const LwStatus *status, int *counts) {
  for (int i = 0; i < status->events.count; i++) {
    const LwEvent *happened = &status->events.list[i];
    LwStoryEvent event = {.step = story->steps->len - 1,
                          .tick = status->ticks,
                          .kind = happened->kind,
                          .cell = {happened->x, happened->y},
                          .number = ++counts[happened->kind]};
    g_array_append_val(story->events, event);
  }
}

/* Notes the last step as a wait if the player has not moved in it. @wait_end is the step at which
 * the latest wait ended. */
static void add_wait(LwStory *story, guint *wait_end) {
  guint index = story->steps->len - 1;
  const LwStoryStep *before = lw_story_step(story, index - 1);
  const LwStoryStep *now = lw_story_step(story, index);
  if (now->place.x != before->place.x || now->place.y != before->place.y ||
      now->tick <= before->tick)
    return;

  if (story->waits->len == 0 || *wait_end != index - 1) {
    LwStoryWait wait = {.step = index - 1, .tick = before->tick, .cell = before->cell};
    g_array_append_val(story->waits, wait);
  }

  LwStoryWait *wait = &g_array_index(story->waits, LwStoryWait, story->waits->len - 1);
  wait->ticks = now->tick - wait->tick;
  wait->seconds = now->seconds - lw_story_step(story, wait->step)->seconds;
  *wait_end = index;
}

LwStory *lw_story_new(const LwFileKind *kind, const LwLevel *level, const LwSetup *setup,
                      const GByteArray *inputs, GError **error) {
  g_autoptr(LwSession) session = lw_session_new(kind, level, setup, error);
  if (!session)
    return NULL;

  LwStory *story = g_atomic_rc_box_new0(LwStory);
  story->steps = g_array_new(FALSE, FALSE, sizeof(LwStoryStep));
  story->events = g_array_new(FALSE, FALSE, sizeof(LwStoryEvent));
  story->waits = g_array_new(FALSE, FALSE, sizeof(LwStoryWait));
  const LwStatus *status = lw_session_status(session);
  add_step(story, kind->rules, status);

  int counts[LW_N_EVENT_KINDS] = {0};
  guint wait_end = 0;
  for (guint i = 0; i < inputs->len && status->outcome == LW_OUTCOME_PLAYING; i++) {
    gboolean is_idle = inputs->data[i] == 0 || !lw_session_has_effect(session, inputs->data[i]);
    lw_session_step(session, inputs->data[i]);
    add_step(story, kind->rules, status);
    add_events(story, status, counts);
    if (is_idle)
      add_wait(story, &wait_end);
  }

  story->outcome = status->outcome;
  story->cause = status->outcome == LW_OUTCOME_DIED ? g_intern_string(status->cause) : NULL;
  return story;
}

LwStory *lw_story_ref(const LwStory *story) {
  return g_atomic_rc_box_acquire((gpointer)story);
}

static void clear_story(gpointer data) {
  LwStory *story = data;
  g_array_unref(story->steps);
  g_array_unref(story->events);
  g_array_unref(story->waits);
}

void lw_story_unref(LwStory *story) {
  g_atomic_rc_box_release_full(story, clear_story);
}

int lw_story_count_events(const LwStory *story, LwEventKind kind) {
  int count = 0;
  for (guint i = 0; i < story->events->len; i++)
    count += g_array_index(story->events, LwStoryEvent, i).kind == kind;
  return count;
}

gboolean lw_story_enters(const LwStory *story, LwPoint cell) {
  for (guint i = 0; i < story->steps->len; i++)
    if (lw_point_equal(lw_story_step(story, i)->cell, cell))
      return TRUE;
  return FALSE;
}
