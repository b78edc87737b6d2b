/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/shorten.h"

#include "engine/analysis/solving.h"
#include "engine/search/detours.h"

/* The last word on every candidate: a session plays it, and then it is put to the caller's test. */
static gboolean passes(const GByteArray *inputs, gpointer data) {
  const LwShortening *request = data;
  g_autoptr(LwStory) story =
      lw_story_new(request->kind, request->level, &request->setup, inputs, NULL);
  return story->outcome == LW_OUTCOME_WON &&
         (!request->accepts || request->accepts(inputs, story, request->data));
}

static int count_moves(const LwRules *rules) {
  int count = 0;
  while (rules->moves[count].token)
    count++;
  return count;
}

GByteArray *lw_shorten_win(const LwShortening *request) {
  const LwRules *rules = request->kind->rules;
  g_autoptr(GByteArray) best =
      g_byte_array_append(g_byte_array_new(), request->win->data, request->win->len);
  if (!lw_inputs_win(request->kind, request->level, &request->setup, best))
    return NULL;

  LwBudget budget = request->budget;
  lw_budget_start(&budget);

  gpointer world = rules->world_new(request->level, &request->setup, NULL);
  LwDetourSearch search = {rules->mechanics, world, &budget, .accepts = passes,
                           .data = (gpointer)request};
  lw_cut_detours(&search, best);
  lw_bypass_detours(&search, best, count_moves(rules));

  rules->world_free(world);
  return g_steal_pointer(&best);
}
