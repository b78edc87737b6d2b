/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What there is to mend, as an analysis tells it. */
#include <glib/gi18n.h>

#include "engine/analysis/shortcuts.h"
#include "engine/catalogue/catalogue.h"
#include "engine/mend/mend.h"
#include "engine/search/solver.h"
#include "formats/text/error.h"

static const LwShortcut *first_shortcut(const LwAnalysis *analysis) {
  const LwShortcuts *shortcuts = analysis->shortcuts;
  return shortcuts && shortcuts->found->len > 0 ? &g_array_index(shortcuts->found, LwShortcut, 0)
                                                : NULL;
}

gboolean lw_needs_mending(const LwAnalysis *analysis) {
  return analysis->solution &&
         (analysis->solution->verdict != LW_VERDICT_WINNABLE || first_shortcut(analysis));
}

static gboolean can_mend(const LwFileKind *kind, const LwLevel *level, GError **error) {
  if (!kind->solver || !kind->solver->mending)
    return lw_fail(error, LW_ERROR_UNSUPPORTED, _("Levels of %s cannot be mended"),
                   _(kind->game->title));
  if (level->refusal)
    return lw_fail(error, LW_ERROR_UNSUPPORTED, "%s", level->refusal->message);
  if ((gint64)level->width * level->height > LW_MEND_MAX_CELLS)
    return lw_fail(
        error, LW_ERROR_UNSUPPORTED,
        _("The level is too large to mend: it has %d × %d cells, and the limit is %d cells"),
        level->width, level->height, LW_MEND_MAX_CELLS);
  return TRUE;
}

static gboolean follows_intent(const LwMendRequest *request, const LwProof *run) {
  const LwLevel *level = lw_source_level(request->source, request->index);
  g_autoptr(GByteArray) inputs = lw_proof_replay(run, request->kind, level, LW_UNDER_OWN_RULES);
  if (!inputs)
    return FALSE;

  g_autoptr(LwValue) rules = run->plain ? lw_kind_plain_rules(request->kind) : NULL;
  gpointer world =
      request->kind->rules->world_new(level, &(LwSetup){run->seed, .rules = rules}, NULL);
  g_autoptr(LwUsage) usage = lw_usage_new(request->kind, world, inputs);
  request->kind->rules->world_free(world);
  return lw_usage_follows_intent(usage, request->kind->solver, request->design);
}

/* The newest run that wins as intended, and one that the designer played if there is any. */
static const LwProof *choose_own_run(const LwMendRequest *request, const GPtrArray *runs) {
  const LwProof *chosen = NULL;
  for (guint i = 0; runs && i < runs->len; i++) {
    const LwProof *run = runs->pdata[i];
    if ((run->played || !chosen || !chosen->played) && follows_intent(request, run))
      chosen = run;
  }
  return chosen;
}

LwMendRequest *lw_mend_request_new(const LwSource *source, guint index, const LwAnalysis *analysis,
                                   const GPtrArray *runs, GError **error) {
  const LwFileKind *kind = lw_kind_for_format(source->format);
  const LwLevel *level = lw_source_level(source, index);
  if (!can_mend(kind, level, error))
    return NULL;

  const LwDesign *design = lw_source_find_design(source, level);
  LwMendRequest *request = g_new(LwMendRequest, 1);
  *request = (LwMendRequest){
      .kind = kind,
      .source = lw_source_copy(source),
      .index = index,
      .design = lw_design_ref(design),
      .verdict = lw_solution_copy(analysis->solution),
      .kept = g_array_copy(design->kept),
      .count = LW_USUAL_MEND_COUNT,
      .seed = 1,
      .budget = {.seconds = LW_USUAL_MEND_SECONDS, .own_time = TRUE},
  };

  const LwShortcut *shortcut = first_shortcut(analysis);
  if (shortcut) {
    g_byte_array_set_size(request->verdict->inputs, 0);
    g_byte_array_append(request->verdict->inputs, shortcut->inputs->data, shortcut->inputs->len);
    const LwProof *own_run = choose_own_run(request, runs);
    request->own_run = own_run ? lw_proof_copy(own_run) : NULL;
  }
  return request;
}

void lw_mend_request_free(LwMendRequest *request) {
  lw_source_free(request->source);
  lw_design_unref(request->design);
  lw_solution_free(request->verdict);
  g_clear_pointer(&request->own_run, lw_proof_free);
  g_array_unref(request->kept);
  g_free(request);
}
