/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/app/application.h"
#include "editor/pages/level-page.h"
#include "engine/analysis/standing.h"
#include "engine/play/editing.h"
#include "engine/publish/exchange/recorded-runs.h"
#include "engine/search/solver.h"

static LwProver *prover_of(LwTab *tab) {
  return lw_level_page_get_prover(LW_LEVEL_PAGE(lw_tab_get_page(tab)));
}

/* NULL unless there is a verdict on the level as it is now. */
static const LwAnalysis *analysis_of(LwTab *tab) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  return workspace && workspace->findings.analysis && !workspace->findings.searching
             ? workspace->findings.analysis
             : NULL;
}

static gboolean has_moves(LwTab *tab) {
  return analysis_of(tab) && lw_analysis_get_best(analysis_of(tab))->inputs->len > 0;
}

static gboolean has_win(LwTab *tab) {
  return analysis_of(tab) && lw_analysis_get_win(analysis_of(tab));
}

static void watch(LwTab *tab, GVariant *unused) {
  const LwAnalysis *analysis = analysis_of(tab);
  const LwProof *proof = lw_analysis_get_win(analysis);
  g_autoptr(LwValue) rules =
      !proof || proof->plain ? lw_kind_plain_rules(lw_tab_get_workspace(tab)->kind) : NULL;
  g_autoptr(GByteArray) script = g_byte_array_ref(lw_analysis_get_best(analysis)->inputs);
  lw_tab_watch(tab,
               &(LwWatching){script, .setup = {.seed = proof ? proof->seed : 1, .rules = rules}});
}

static gboolean has_shortcut(LwTab *tab) {
  const LwAnalysis *analysis = analysis_of(tab);
  return analysis && analysis->shortcuts && analysis->shortcuts->found->len > 0;
}

/* @warning is the line, the column and the message of a problem. */
static void watch_shortcut(LwTab *tab, GVariant *warning) {
  const LwAnalysis *analysis = analysis_of(tab);
  int line = 0;
  int column = 0;
  const char *message = NULL;
  g_variant_get(warning, "(ii&s)", &line, &column, &message);

  for (guint i = 0; i < analysis->found->len; i++) {
    const LwProblem *problem = analysis->found->pdata[i];
    const LwShortcut *shortcut = lw_analysis_get_shortcut(analysis, problem);
    if (!shortcut || problem->line != line || problem->column != column ||
        !g_str_equal(problem->message, message))
      continue;

    g_autoptr(LwValue) rules = lw_kind_plain_rules(lw_tab_get_workspace(tab)->kind);
    g_autoptr(GByteArray) script = g_byte_array_ref(shortcut->inputs);
    lw_tab_watch(tab, &(LwWatching){script,
                                    {.seed = analysis->shortcuts->seed, .rules = rules},
                                    .title = _("Shortcut")});
    return;
  }
}

static gboolean has_runs(LwTab *tab) {
  const GPtrArray *runs = lw_tab_get_workspace(tab)->findings.runs;
  return runs && runs->len > 0;
}

static void list_runs(LwTab *tab, GVariant *unused) {
  lw_run_list_open(lw_level_page_get_run_list(LW_LEVEL_PAGE(lw_tab_get_page(tab))));
}

static gboolean has_mends(LwTab *tab) {
  const GPtrArray *mends = lw_tab_get_workspace(tab)->findings.mends;
  return mends && mends->len > 0;
}

static void go_to_mends(LwTab *tab, GVariant *unused) {
  lw_level_page_go_to_mends(LW_LEVEL_PAGE(lw_tab_get_page(tab)));
}

static gboolean has_solver(LwTab *tab) {
  return lw_tab_get_workspace(tab)->kind->solver != NULL;
}

static void toggle_study(LwTab *tab, GVariant *unused) {
  lw_level_page_toggle_study(LW_LEVEL_PAGE(lw_tab_get_page(tab)));
}

static void prove_by_playing(LwTab *tab, GVariant *unused) {
  g_autoptr(LwValue) rules = lw_kind_plain_rules(lw_tab_get_workspace(tab)->kind);
  /* What is proved to be lost without them can only be won with the enemies' help. */
  gboolean needs_help = analysis_of(tab) && analysis_of(tab)->refuted;
  lw_tab_play(tab, &(LwSetup){.seed = 1, .rules = needs_help ? NULL : rules});
}

static void search_longer(LwTab *tab, GVariant *unused) {
  lw_prover_search_longer(prover_of(tab));
}

/* Puts the level's kept runs in its text too, if its format holds recorded games. Returns whether
 * that has changed the text. */
static gboolean record_runs(LwTab *tab) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  if (!lw_kind_records_runs(workspace->kind))
    return FALSE;

  g_autoptr(GPtrArray) runs = lw_prover_list_runs(prover_of(tab), workspace->level_index);
  g_autoptr(LwCommand) command = lw_command_new(_("Record the Win"));
  for (guint i = 0; i < runs->len; i++)
    lw_record_run(workspace->kind, lw_workspace_level(workspace), runs->pdata[i], command);
  return command->edits->len > 0 && lw_workspace_run(workspace, command, NULL);
}

/* If the run could not be written, the workspace's notice has said so. */
static void finish_keeping(LwTab *tab) {
  if (record_runs(tab)) {
    lw_application_toast(LW_APPLICATION_DEFAULT,
                         _("The win is now one of the level’s recorded games"));
    return;
  }

  LwDocument *document = lw_tab_get_workspace(tab)->document;
  gboolean written = lw_document_get_path(document) && !lw_document_is_modified(document);
  if (!lw_tab_get_workspace(tab)->notice)
    lw_application_toast(LW_APPLICATION_DEFAULT,
                         written ? _("The run is saved beside the level")
                                 : _("The run will be saved when the level is"));
}

static void keep_proof(LwTab *tab, GVariant *unused) {
  lw_workspace_clear_notice(lw_tab_get_workspace(tab));
  lw_prover_keep_proof(prover_of(tab));
  finish_keeping(tab);
}

static gboolean shows_pasted_win(LwTab *tab) {
  const LwRun *run = lw_playtest_get_run(lw_tab_get_playtest(tab));
  return lw_run_is_pasted(run) && lw_session_status(run->session)->outcome == LW_OUTCOME_WON;
}

/* Without its script, the run counts as one that was played here. */
static void keep_pasted_win(LwTab *tab, GVariant *unused) {
  LwRun *run = lw_playtest_get_run(lw_tab_get_playtest(tab));
  g_clear_pointer(&run->script, g_byte_array_unref);
  if (lw_prover_take_win(prover_of(tab), run))
    finish_keeping(tab);
  else
    lw_application_toast(LW_APPLICATION_DEFAULT, _("Not kept: it wins only with changed rules"));
  lw_playtest_refresh(lw_tab_get_playtest(tab));
}

static LwOverlays overlays_of(LwTab *tab) {
  return lw_tab_get_workspace(tab) ? lw_tab_get_workspace(tab)->overlays : (LwOverlays){0};
}

static void toggle_route(LwTab *tab, GVariant *unused) {
  LwOverlays overlays = overlays_of(tab);
  overlays.route = !overlays.route;
  lw_workspace_set_overlays(lw_tab_get_workspace(tab), overlays);
}

static void toggle_one_ways(LwTab *tab, GVariant *unused) {
  LwOverlays overlays = overlays_of(tab);
  overlays.one_ways = !overlays.one_ways;
  lw_workspace_set_overlays(lw_tab_get_workspace(tab), overlays);
}

static void set_reachable(LwTab *tab, GVariant *choice) {
  LwOverlays overlays = overlays_of(tab);
  overlays.reachable = CLAMP(g_variant_get_int32(choice), 0,
                             lw_tab_get_workspace(tab)->kind->editing->max_stages + 1);
  lw_workspace_set_overlays(lw_tab_get_workspace(tab), overlays);
}

static GVariant *shows_route(LwTab *tab) {
  return g_variant_new_boolean(overlays_of(tab).route);
}

static GVariant *shows_one_ways(LwTab *tab) {
  return g_variant_new_boolean(overlays_of(tab).one_ways);
}

static gboolean has_one_ways(LwTab *tab) {
  const LwSolver *solver = lw_tab_get_workspace(tab)->kind->solver;
  return solver && solver->surveys_one_ways;
}

static GVariant *get_reachable(LwTab *tab) {
  return g_variant_new_int32(overlays_of(tab).reachable);
}

/* For scripts to read: "winnable", "unwinnable" or "unknown", and "" while it is searching. */
static GVariant *get_verdict(LwTab *tab) {
  return g_variant_new_string(
      analysis_of(tab) ? lw_verdict_name(analysis_of(tab)->solution->verdict) : "");
}

/* For scripts to read: the moves of the best win, or "" while there is none. */
static GVariant *get_best_moves(LwTab *tab) {
  return g_variant_new_string(has_win(tab) ? lw_analysis_get_win(analysis_of(tab))->moves : "");
}

const LwAction lw_proof_actions[] = {
    {"watch", N_("Watch the Best Run"), "<Control>F5", LW_WHEN_OPEN, watch, .enabled = has_moves},
    {"watch-shortcut", NULL, NULL, LW_WHEN_OPEN, watch_shortcut, "(iis)", .enabled = has_shortcut},
    {"list-runs", N_("List the Runs"), "<Control><Shift>F5", LW_WHEN_OPEN, list_runs,
     .enabled = has_runs},
    {"go-to-mends", N_("Go to the Mends"), "<Control>period", LW_WHEN_DRAWING, go_to_mends,
     .enabled = has_mends},
    {"study", N_("Show the Study or the Problems"), "F3", LW_WHEN_EDITING, toggle_study,
     .enabled = has_solver},
    {"search-longer", N_("Search Longer"), NULL, LW_WHEN_OPEN, .run = search_longer},
    {"prove-by-playing", N_("Prove It by Playing"), NULL, LW_WHEN_OPEN, .run = prove_by_playing},
    {"keep-proof", N_("Keep This Win"), NULL, LW_WHEN_OPEN, keep_proof, .enabled = has_win},
    {"keep-pasted-win", N_("Keep the Pasted Win"), NULL, LW_WHEN_PLAYING, keep_pasted_win,
     .enabled = shows_pasted_win},
    {"show-route", N_("Show the Route"), NULL, LW_WHEN_OPEN, toggle_route, .state = shows_route},
    {"show-one-ways", N_("Show the Points of No Return"), NULL, LW_WHEN_OPEN, toggle_one_ways,
     .state = shows_one_ways, .enabled = has_one_ways},
    {"show-reachable", NULL, NULL, LW_WHEN_OPEN, set_reachable, "i", .state = get_reachable},
    {"show-reachable(1)", .title = N_("Show the Reachable Cells")},
    {"show-reachable(0)", .title = N_("Hide the Reachable Cells")},
    {"best-moves", .state = get_best_moves},
    {"verdict", .state = get_verdict},
    {NULL},
};
