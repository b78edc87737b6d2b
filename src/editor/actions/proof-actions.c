/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions.h"
#include "editor/window-private.h"
#include "engine/play/editing.h"
#include "engine/search/solver.h"

static LwProver *prover_of(LwWindow *window) {
  return lw_page_get_prover(lw_window_get_page(window));
}

/* NULL unless there is a verdict on the level as it is now. */
static const LwAnalysis *analysis_of(LwWindow *window) {
  LwWorkspace *workspace = lw_window_get_workspace(window);
  return workspace && workspace->findings.analysis && !workspace->findings.searching
             ? workspace->findings.analysis
             : NULL;
}

static gboolean has_moves(LwWindow *window) {
  return analysis_of(window) && analysis_of(window)->solution->inputs->len > 0;
}

static gboolean has_win(LwWindow *window) {
  return analysis_of(window) && analysis_of(window)->proof;
}

static void watch(LwWindow *window, GVariant *unused) {
  const LwAnalysis *analysis = analysis_of(window);
  const LwProof *proof = analysis->proof;
  g_autoptr(LwValue) rules =
      !proof || proof->plain ? lw_kind_plain_rules(lw_window_get_workspace(window)->kind) : NULL;
  g_autoptr(GByteArray) script = g_byte_array_ref(analysis->solution->inputs);
  lw_page_play(lw_window_get_page(window),
               &(LwSetup){.seed = proof ? proof->seed : 1, .rules = rules}, script);
}

static void prove_by_playing(LwWindow *window, GVariant *unused) {
  g_autoptr(LwValue) rules = lw_kind_plain_rules(lw_window_get_workspace(window)->kind);
  /* What is proved to be lost without them can only be won with the enemies' help. */
  gboolean needs_help =
      analysis_of(window) && analysis_of(window)->solution->verdict == LW_VERDICT_UNWINNABLE;
  lw_page_play(lw_window_get_page(window),
               &(LwSetup){.seed = 1, .rules = needs_help ? NULL : rules}, NULL);
}

static void search_longer(LwWindow *window, GVariant *unused) {
  lw_prover_search_longer(prover_of(window));
}

static void keep_proof(LwWindow *window, GVariant *unused) {
  LwDocument *document = lw_window_get_workspace(window)->document;
  lw_workspace_clear_notice(lw_window_get_workspace(window));
  lw_prover_keep_proof(prover_of(window));
  gboolean written = lw_document_get_path(document) && !lw_document_is_modified(document);
  if (!lw_window_get_workspace(window)->notice)
    lw_window_toast(window, written ? _("The proof is kept beside the level")
                                    : _("The proof will be written when the level is saved"));
}

static LwOverlays overlays_of(LwWindow *window) {
  return lw_window_get_workspace(window) ? lw_window_get_workspace(window)->overlays
                                         : (LwOverlays){0};
}

static void toggle_route(LwWindow *window, GVariant *unused) {
  LwOverlays overlays = overlays_of(window);
  overlays.route = !overlays.route;
  lw_workspace_set_overlays(lw_window_get_workspace(window), overlays);
}

static void toggle_one_ways(LwWindow *window, GVariant *unused) {
  LwOverlays overlays = overlays_of(window);
  overlays.one_ways = !overlays.one_ways;
  lw_workspace_set_overlays(lw_window_get_workspace(window), overlays);
}

static void set_reachable(LwWindow *window, GVariant *choice) {
  LwOverlays overlays = overlays_of(window);
  overlays.reachable = CLAMP(g_variant_get_int32(choice), 0,
                             lw_window_get_workspace(window)->kind->editing->max_stages + 1);
  lw_workspace_set_overlays(lw_window_get_workspace(window), overlays);
}

static GVariant *shows_route(LwWindow *window) {
  return g_variant_new_boolean(overlays_of(window).route);
}

static GVariant *shows_one_ways(LwWindow *window) {
  return g_variant_new_boolean(overlays_of(window).one_ways);
}

static gboolean has_one_ways(LwWindow *window) {
  return lw_window_get_workspace(window)->kind->solver->surveys_one_ways;
}

static GVariant *get_reachable(LwWindow *window) {
  return g_variant_new_int32(overlays_of(window).reachable);
}

/* For scripts to read: "winnable", "unwinnable" or "unknown", and "" while it is searching. */
static GVariant *get_verdict(LwWindow *window) {
  return g_variant_new_string(
      analysis_of(window) ? lw_verdict_name(analysis_of(window)->solution->verdict) : "");
}

const LwAction lw_proof_actions[] = {
    {"watch", N_("Watch the Proof"), "<Control>F5", LW_WHEN_OPEN, watch, .enabled = has_moves},
    {"search-longer", N_("Search Longer"), NULL, LW_WHEN_OPEN, .run = search_longer},
    {"prove-by-playing", N_("Prove It by Playing"), NULL, LW_WHEN_OPEN, .run = prove_by_playing},
    {"keep-proof", N_("Keep the Proof"), NULL, LW_WHEN_OPEN, keep_proof, .enabled = has_win},
    {"show-route", N_("Show the Route"), NULL, LW_WHEN_OPEN, toggle_route, .state = shows_route},
    {"show-one-ways", N_("Show the Points of No Return"), NULL, LW_WHEN_OPEN, toggle_one_ways,
     .state = shows_one_ways, .enabled = has_one_ways},
    {"show-reachable", NULL, NULL, LW_WHEN_OPEN, set_reachable, "i", .state = get_reachable},
    {"show-reachable(1)", .title = N_("Show the Reachable Cells")},
    {"show-reachable(0)", .title = N_("Hide the Reachable Cells")},
    {"verdict", .state = get_verdict},
    {NULL},
};
