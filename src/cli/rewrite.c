/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every file is rewritten in memory first, and then all are written or none. The verdicts come
 * last, since they take long enough for somebody else to change a file. */
#include <signal.h>

#include "cli/plain-analysis.h"
#include "cli/progress.h"
#include "cli/run-report.h"
#include "cli/searched-files.h"
#include "engine/analysis/saved-runs.h"
#include "formats/text/array.h"

typedef struct {
  LwLevelFile *before;
  LwLevelFile *after;
  GArray *levels; /* LwRewritten */
} Rewrite;

typedef struct {
  const LwCall *call;
  LwFinder *finder;
  LwSearchOptions search;
  GArray *rewrites;
  LwOutputs *outputs;
} Plan;

static void clear_rewrite(gpointer data) {
  Rewrite *rewrite = data;
  lw_level_file_free(rewrite->before);
  lw_level_file_free(rewrite->after);
  g_array_unref(rewrite->levels);
}

/* Takes @source, and joins it to the files that a verdict depends on. */
static LwLevelFile *file_source(LwSource *source, LwLevelHome home) {
  g_autoptr(LwSnapshot) disk = lw_snapshot_new();
  LwLevelFile *file = lw_level_file_new(source, home.level_path, disk);
  file->listed_by = g_strdup(home.adventure_path);
  return file;
}

static LwExit plan_file(gpointer data, const LwSearchedFile *file) {
  Plan *plan = data;
  const char *path = file->home.level_path;
  g_autoptr(GError) error = NULL;
  g_autoptr(LwSource) after = lw_source_copy(file->source);
  g_autoptr(GArray) levels = lw_finder_replace(plan->finder, after, file->matches, &error);
  if (levels && levels->len == 0)
    return LW_EXIT_DONE;
  GBytes *bytes = levels ? lw_source_encode(after, &error) : NULL;
  if (!bytes)
    return lw_complain_about(path, error);

  lw_outputs_add(plan->outputs, path, bytes, LW_OUTPUT_IN_PLACE);
  Rewrite rewrite = {file_source(lw_source_copy(file->source), file->home),
                     file_source(g_steal_pointer(&after), file->home), g_steal_pointer(&levels)};
  g_array_append_val(plan->rewrites, rewrite);
  return LW_EXIT_DONE;
}

/* Ctrl+C waits until the files are all one way or all the other. A limit on their size has to be an
 * error like any other, and not the end of the program. */
static gboolean write_undisturbed(const LwOutputs *outputs, GError **error) {
  sigset_t held;
  sigset_t before;
  sigfillset(&held);
  (void)signal(SIGXFSZ, SIG_IGN);
  pthread_sigmask(SIG_BLOCK, &held, &before);
  gboolean is_written = lw_outputs_write_many(outputs, error);
  pthread_sigmask(SIG_SETMASK, &before, NULL);
  return is_written;
}

static void report_level(const Plan *plan, const Rewrite *rewrite, LwRewritten rewritten) {
  LwFiledLevel filed = lw_level_file_get(rewrite->before, rewritten.level);
  const LwLevel *level = lw_filed_level(filed);
  lw_tell_of_unreadable_runs(filed);
  g_autoptr(GPtrArray) runs = lw_load_saved_runs(filed);
  g_autoptr(LwAnalysis) before = lw_analyse_plainly(filed, runs, LW_DEPTH_VERDICT, plan->search);

  /* The old win often still holds, which saves a search. */
  if (before->proof)
    g_ptr_array_add(runs, lw_proof_copy(before->proof));
  filed = lw_level_file_get(rewrite->after, rewritten.level);
  g_autoptr(LwAnalysis) after = lw_analyse_plainly(filed, runs, LW_DEPTH_VERDICT, plan->search);

  const char *old_verdict = lw_verdict_name(before->solution->verdict);
  const char *new_verdict = lw_verdict_name(after->solution->verdict);
  if (!plan->call->json) {
    lw_print("%s: %s%s", rewrite->before->path, level->pack ? level->id : "",
             level->pack ? ": " : "");
    lw_print(ngettext("%u match; %s before, %s after", "%u matches; %s before, %s after",
                      rewritten.count),
             rewritten.count, old_verdict, new_verdict);
    lw_print("\n");
    return;
  }

  cJSON *object = cJSON_CreateObject();
  lw_json_add_path(object, "file", rewrite->before->path);
  cJSON_AddStringToObject(object, "level", level->id);
  cJSON_AddNumberToObject(object, "count", rewritten.count);
  cJSON_AddStringToObject(object, "verdict_before", old_verdict);
  cJSON_AddStringToObject(object, "verdict_after", new_verdict);
  lw_print_json(object);
}

static void report(const Plan *plan, gboolean is_dry_run) {
  guint count = plan->rewrites->len;
  for (guint i = 0; i < count; i++) {
    const Rewrite *rewrite = &g_array_index(plan->rewrites, Rewrite, i);
    for (guint j = 0; j < rewrite->levels->len; j++) {
      lw_progress_show(_("Solving %u of %u…"), i + 1, count);
      report_level(plan, rewrite, g_array_index(rewrite->levels, LwRewritten, j));
      (void)fflush(stdout);
    }
  }

  if (plan->call->json)
    return;
  if (count == 0)
    lw_print("%s", _("Nothing to replace"));
  else if (is_dry_run)
    lw_print(ngettext("%u file would change", "%u files would change", count), count);
  else
    lw_print(ngettext("%u file changed", "%u files changed", count), count);
  lw_print("\n");
}

static LwExit run(int argc, char **argv) {
  g_autofree char *pattern = NULL;
  g_autofree char *replacement = NULL;
  g_autofree char *seconds = NULL;
  g_autofree char *nodes = NULL;
  gboolean mirrors = FALSE;
  gboolean is_dry_run = FALSE;
  const GOptionEntry entries[] = {
      {"pattern", 0, 0, G_OPTION_ARG_FILENAME, &pattern,
       N_("Rows of cells, in which a space matches any cell"), N_("TEXT")},
      {"with", 0, 0, G_OPTION_ARG_FILENAME, &replacement,
       N_("The rows to put there, in which a space leaves the cell"), N_("TEXT")},
      {"mirror", 0, 0, G_OPTION_ARG_NONE, &mirrors,
       N_("Also replace the pattern mirrored from left to right"), NULL},
      {"dry-run", 0, 0, G_OPTION_ARG_NONE, &is_dry_run, N_("Report, and change nothing"), NULL},
      {"budget", 0, 0, G_OPTION_ARG_FILENAME, &seconds, N_("Time for each verdict (default 2)"),
       N_("SECONDS")},
      lw_nodes_option(&nodes),
      {NULL},
  };
  g_auto(LwCall) call = {.writes = TRUE};
  if (!lw_call_parse(&call, &lw_rewrite_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;
  if (!pattern || !replacement)
    return lw_complain(_("Say what to replace with --pattern, and what to put there with --with"));
  if (!lw_check_search_text("pattern", pattern) || !lw_check_search_text("with", replacement))
    return LW_EXIT_BAD_CALL;

  g_autoptr(GError) error = NULL;
  LwSearchOptions search = LW_USUAL_SEARCH;
  if (!lw_parse_budget(seconds, nodes, &search.budget, &error))
    return lw_complain("%s", error->message);

  g_autoptr(LwFinder) finder =
      lw_finder_new(&(LwQuery){pattern, replacement, .mirrors = mirrors, .must_fit = TRUE});
  g_autoptr(GArray) rewrites = lw_array_new(sizeof(Rewrite), clear_rewrite);
  g_autoptr(LwOutputs) outputs = lw_outputs_new();
  Plan plan = {&call, finder, search, rewrites, outputs};
  LwExit status = lw_search_files((LwFileSearch){&call, finder, .visit = plan_file, .data = &plan});
  if (status == LW_EXIT_DONE && !is_dry_run && !write_undisturbed(outputs, &error))
    status = lw_complain("%s", error->message);
  if (status != LW_EXIT_DONE)
    return lw_complain(_("No file was changed"));

  report(&plan, is_dry_run);
  return LW_EXIT_DONE;
}

const LwSubcommand lw_rewrite_command = {
    "rewrite",
    "PATH… --pattern TEXT --with TEXT",
    N_("Replace a pattern of cells, in all the files or none"),
    run,
};
