/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Most questions are answered by a known win, or at once by a bound, and a few take long. So the
 * open ones are searched in rounds, each with more nodes than the last, and a hard question cannot
 * keep the easy ones waiting. A win that is found for one is tried on all the others. */
#include "engine/analysis/questions.h"

#include "engine/search/solver.h"

#define FIRST_ROUND_NODES 20000
#define GROWTH 8
#define MOST_ROUNDS 8
#define CELLS_A_NODE 16 /* in setting a search up */

typedef struct {
  const LwQuestioning *request;
  GArray *questions;
  gpointer world;
  LwBudget budget;
  gboolean *is_given_up; /* for each question */
  gboolean has_win;
} Inquiry;

GPtrArray *lw_wins_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
}

static LwQuestion *question_at(const Inquiry *inquiry, guint index) {
  return &g_array_index(inquiry->questions, LwQuestion, index);
}

static void try_win(Inquiry *inquiry, const GByteArray *win) {
  g_autoptr(LwUsage) usage = lw_usage_new(inquiry->request->kind, inquiry->world, win);
  for (guint i = 0; i < inquiry->questions->len && usage->wins; i++) {
    LwQuestion *question = question_at(inquiry, i);
    if (question->verdict != LW_VERDICT_UNKNOWN || !lw_usage_obeys(usage, &question->restrictions))
      continue;
    question->verdict = LW_VERDICT_WINNABLE;
    question->win = win;
    inquiry->has_win = TRUE;
  }
}

static gboolean is_open(const Inquiry *inquiry, guint index) {
  return question_at(inquiry, index)->verdict == LW_VERDICT_UNKNOWN && !inquiry->is_given_up[index];
}

static guint count_open(const Inquiry *inquiry, guint first) {
  guint count = 0;
  for (guint i = first; i < inquiry->questions->len; i++)
    count += is_open(inquiry, i);
  return count;
}

/* Searches with @nodes, or with the question's share of the budget if that is less. */
static void search(Inquiry *inquiry, guint index, guint64 nodes) {
  const LwQuestioning *request = inquiry->request;
  const LwLevel *level = request->level;
  LwQuestion *question = question_at(inquiry, index);
  LwBudget share = lw_budget_share(&inquiry->budget, 1.0 / count_open(inquiry, index));
  share.nodes = share.nodes ? MIN(share.nodes, nodes) : nodes;

  g_autoptr(LwSolution) solution = lw_solve_restricted(
      &(LwSolveRequest){request->kind, level, request->seed, question->restrictions}, &share);
  inquiry->budget.spent += share.spent + (guint64)level->width * level->height / CELLS_A_NODE;
  inquiry->is_given_up[index] = share.spent < nodes;

  if (solution->verdict == LW_VERDICT_WINNABLE) {
    g_ptr_array_add(request->wins, g_byte_array_ref(solution->inputs));
    try_win(inquiry, solution->inputs);
  } else {
    question->verdict = solution->verdict;
  }
}

static gboolean is_over(Inquiry *inquiry) {
  return (inquiry->has_win && inquiry->request->stops_at_first_win) ||
         !lw_budget_look(&inquiry->budget);
}

void lw_answer_questions(const LwQuestioning *request, GArray *questions) {
  const LwRules *rules = request->kind->rules;
  if (questions->len == 0 || !rules || request->level->refusal)
    return;

  g_autoptr(LwValue) plain = lw_kind_plain_rules(request->kind);
  gpointer world =
      rules->world_new(request->level, &(LwSetup){.seed = request->seed, .rules = plain}, NULL);
  if (!world)
    return;

  g_autofree gboolean *is_given_up = g_new0(gboolean, questions->len);
  Inquiry inquiry = {request, questions, world, request->budget, .is_given_up = is_given_up};
  lw_budget_start(&inquiry.budget);
  for (guint i = 0; i < request->wins->len; i++)
    try_win(&inquiry, request->wins->pdata[i]);

  guint64 nodes = FIRST_ROUND_NODES;
  for (int round = 0; round < MOST_ROUNDS; round++, nodes *= GROWTH)
    for (guint i = 0; i < questions->len; i++)
      if (is_open(&inquiry, i) && !is_over(&inquiry))
        search(&inquiry, i, nodes);
  rules->world_free(world);
}
