/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the levels that a conversion has made unwinnable.
 *
 * No list of lost objects tells that, since games move differently and a cave may lose a way round
 * its edge. So the result is read back and given to the solver, and if that finds no win, so is the
 * original. All the levels share one short time. A level that gets next to none of it is still
 * judged by the solver's bounds, which need no search. */
#include <glib/gi18n.h>

#include "engine/analysis/solving.h"
#include "engine/catalogue/catalogue.h"
#include "engine/publish/exchange/converter.h"

#define SECONDS_IN_ALL 2.0
#define SECONDS_A_SEARCH 0.5
#define SEED 1

static LwSolution *solve(const LwSource *source, guint index, double seconds) {
  return lw_solve(lw_kind_for_format(source->format), lw_source_level(source, index), SEED,
                  (LwBudget){.seconds = seconds, .own_time = TRUE});
}

/* Within one game the old win may still work, though the search did not come upon it again. */
static gboolean still_wins(const LwSolution *before, LwFiledLevel original, const LwSource *result,
                           guint index) {
  const LwFileKind *kind = lw_kind_for_format(result->format);
  return kind->rules->moves == lw_kind_for_format(original.source->format)->rules->moves &&
         lw_inputs_win(kind, lw_source_level(result, index), &(LwSetup){.seed = SEED},
                       before->inputs);
}

/* What has become of the level's win, or NULL if it had none or still has one. */
static const char *describe_loss(LwFiledLevel original, const LwSource *result, guint index,
                                 double seconds) {
  g_autoptr(LwSolution) after = solve(result, index, seconds);
  if (after->verdict == LW_VERDICT_WINNABLE)
    return NULL;

  g_autoptr(LwSolution) before = solve(original.source, original.index, seconds);
  if (before->verdict != LW_VERDICT_UNWINNABLE && after->verdict == LW_VERDICT_UNWINNABLE)
    return _("The way to win: the converted level is unwinnable");
  if (before->verdict == LW_VERDICT_WINNABLE && !still_wins(before, original, result, index))
    return _("The way to win: the level is winnable, but no win was found for the converted one");
  return NULL;
}

static double share_time(guint n_levels) {
  return MIN(SECONDS_A_SEARCH, SECONDS_IN_ALL / (2.0 * n_levels));
}

/* @loss may be NULL. */
static void tally_loss(LwConversion *conversion, const LwExchangeRequest *request, const char *loss,
                       const char *id) {
  if (!loss)
    return;

  g_autofree char *with_level = g_strdup_printf(_("%s (level %s)"), loss, id);
  lw_tally_grave(conversion->losses, request->n_levels == 1 ? loss : with_level);
}

void lw_conversion_tally_lost_win(LwConversion *conversion, const LwExchangeRequest *request,
                                  guint index, const LwSource *result, guint n_searched) {
  LwFiledLevel original = request->levels[index];
  tally_loss(conversion, request, describe_loss(original, result, 0, share_time(n_searched)),
             original.id);
}

void lw_conversion_tally_lost_wins(LwConversion *conversion, const LwExchangeRequest *request,
                                   const LwSource *result) {
  double seconds = share_time(result->levels->len);
  /* A refused level has no counterpart, and the others keep their order. */
  for (guint i = 0, index = 0; i < request->n_levels && index < result->levels->len; i++) {
    if (lw_filed_level(request->levels[i])->refusal)
      continue;
    const char *loss = describe_loss(request->levels[i], result, index, seconds);
    tally_loss(conversion, request, loss, lw_source_level(result, index)->id);
    index++;
  }
}
