/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/shorten.h"

#include "engine/analysis/solving.h"
#include "engine/search/detours.h"

#define SEARCH_SHARE 0.5 /* Of the budget, for the fresh search. */

/* The last word on every candidate: a session plays it, and then it is put to the caller's test. */
static gboolean passes(const GByteArray *inputs, gpointer data) {
  const LwShortening *request = data;
  g_autoptr(LwStory) story =
      lw_story_new(request->kind, request->level, &request->setup, inputs, NULL);
  return story->outcome == LW_OUTCOME_WON &&
         (!request->accepts || request->accepts(inputs, story, request->data));
}

static gboolean can_search(const LwShortening *request) {
  const LwFileKind *kind = request->kind;
  return !request->skips_search && kind->solver &&
         lw_kind_rules_are_plain(kind, request->setup.rules);
}

/* Returns the solver's win, or NULL. What it spends is charged to @budget. */
static GByteArray *search_afresh(const LwShortening *request, LwBudget *budget) {
  LwBudget share = lw_budget_share(budget, SEARCH_SHARE);
  g_autoptr(LwSolution) solution = lw_solve_restricted(
      &(LwSolveRequest){request->kind, request->level, .seed = request->setup.seed}, &share);
  budget->spent += share.spent;
  lw_budget_look(budget);

  gboolean is_win =
      solution->verdict == LW_VERDICT_WINNABLE && passes(solution->inputs, (gpointer)request);
  return is_win ? g_byte_array_ref(solution->inputs) : NULL;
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
  g_autoptr(GByteArray) other = can_search(request) ? search_afresh(request, &budget) : NULL;
  if (other && other->len < best->len) {
    GByteArray *longer = best;
    best = other;
    other = longer;
  }

  gpointer world = rules->world_new(request->level, &request->setup, NULL);
  LwDetourSearch search = {rules->mechanics, world, &budget, .accepts = passes,
                           .data = (gpointer)request};
  lw_cut_detours(&search, best);
  if (other) {
    lw_cut_detours(&search, other);
    lw_splice_wins(&search, best, other);
  }
  lw_bypass_detours(&search, best, count_moves(rules));

  rules->world_free(world);
  return g_steal_pointer(&best);
}
