/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whether a level can be won, for any game. A game's solver only proposes: whatever it calls a win
 * is played through the real engine here before anyone is told. All of it may run on any thread. */
#pragma once

#include "engine/analysis/proof.h"
#include "engine/play/rules.h"
#include "engine/search/restrictions.h"
#include "engine/search/solver.h"

#define LW_RELIABILITY_SEEDS 8

/* Whether @inputs win; if so, they are cut at the win. */
gboolean lw_inputs_win(const LwFileKind *kind, const LwLevel *level, const LwSetup *setup,
                       GByteArray *inputs);

/* Under the game's plain rules, which leave nothing to chance. @budget only gives the limits. */
LwSolution *lw_solve(const LwFileKind *kind, const LwLevel *level, guint32 seed, LwBudget budget);

typedef struct {
  const LwFileKind *kind;
  const LwLevel *level;
  guint32 seed;
  LwRestrictions restrictions;
} LwSolveRequest;

/* As lw_solve(), but a win obeys the restrictions, and "unwinnable" means that none does. It starts
 * @budget, and notes there what it has spent. */
LwSolution *lw_solve_restricted(const LwSolveRequest *request, LwBudget *budget);

typedef struct {
  int won;
  int undecided; /* The budget ran out, which says nothing about the level. The rest were lost. */
  int tried;
  GArray *deaths;  /* LwPoint: where the tries that were lost came to an end */
  GPtrArray *runs; /* An LwProof for each seed: its win, or else the attempt that got furthest. */
  guint32 wins;    /* A bit for each of those that is a win. */
} LwReliability;

static inline int lw_reliability_count_lost(const LwReliability *reliability) {
  return reliability->tried - reliability->won - reliability->undecided;
}

/* Whether the real rules leave anything in @level to chance. */
gboolean lw_level_has_chance(const LwFileKind *kind, const LwLevel *level);

/* Tries to win under the real rules with @seed, in a level that has chance. @plain_win is a win
 * under the plain rules. It starts @budget, and notes there what it has spent. */
LwSolution *lw_try_seed(const LwFileKind *kind, const LwLevel *level, LwSeededWin plain_win,
                        guint32 seed, LwBudget *budget);

/* Tries to win under the real rules, once for each of LW_RELIABILITY_SEEDS seeds from @first_seed,
 * within @budget in all. @plain_win is a win under the plain rules, with @first_seed. NULL if the
 * level leaves nothing to chance. */
LwReliability *lw_try_seeds(const LwFileKind *kind, const LwLevel *level,
                            const GByteArray *plain_win, guint32 first_seed, LwBudget budget);

typedef struct {
  const LwFileKind *kind;
  const LwLevel *level;
  LwSeededWin plain_win;
  guint32 first_seed;
  const GPtrArray *known; /* LwProofs, or NULL. A seed that one of them wins is not searched. */
} LwSeedRequest;

/* As lw_try_seeds(), but starting from runs that are known. */
LwReliability *lw_retry_seeds(const LwSeedRequest *request, LwBudget budget);
/* Returns a list of copies of those runs of @reliability that win. It may be NULL. */
GPtrArray *lw_reliability_list_wins(const LwReliability *reliability);
LwReliability *lw_reliability_copy(const LwReliability *reliability);
void lw_reliability_free(LwReliability *reliability);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwReliability, lw_reliability_free)
