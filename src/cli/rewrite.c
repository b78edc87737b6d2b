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
  gboolean is_text;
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

/* @level is NULL, here and in start_json(), for text outside the levels. */
static void print_place(const char *path, const LwLevel *level) {
  lw_print("%s: ", path);
  if (level && level->pack)
    lw_print("%s: ", level->id);
}

static cJSON *start_json(const char *path, const LwLevel *level, guint count) {
  cJSON *object = cJSON_CreateObject();
  lw_json_add_path(object, "file", path);
  cJSON_AddItemToObject(object, "level",
                        level ? cJSON_CreateString(level->id) : cJSON_CreateNull());
  cJSON_AddNumberToObject(object, "count", count);
  return object;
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
    print_place(rewrite->before->path, level);
    lw_print(ngettext("%u match; %s before, %s after", "%u matches; %s before, %s after",
                      rewritten.count),
             rewritten.count, old_verdict, new_verdict);
    lw_print("\n");
    return;
  }

  cJSON *object = start_json(rewrite->before->path, level, rewritten.count);
  cJSON_AddStringToObject(object, "verdict_before", old_verdict);
  cJSON_AddStringToObject(object, "verdict_after", new_verdict);
  lw_print_json(object);
}

/* Text may lie outside every level, as in an adventure's list, or in a game that has no solver. */
static gboolean has_verdict(const Rewrite *rewrite, LwRewritten rewritten) {
  if (rewritten.level < 0 || rewrite->before->adventure || !rewrite->before->kind->solver)
    return FALSE;

  return !lw_source_level(rewrite->before->source, rewritten.level)->refusal &&
         !lw_source_level(rewrite->after->source, rewritten.level)->refusal;
}

static void report_without_verdict(const Plan *plan, const Rewrite *rewrite,
                                   LwRewritten rewritten) {
  const LwLevelFile *file = rewrite->before;
  gboolean is_in_level = rewritten.level >= 0 && !file->adventure;
  const LwLevel *level = is_in_level ? lw_source_level(file->source, rewritten.level) : NULL;
  if (!plan->call->json) {
    print_place(file->path, level);
    lw_print(ngettext("%u match", "%u matches", rewritten.count), rewritten.count);
    lw_print("\n");
    return;
  }

  cJSON *object = start_json(file->path, level, rewritten.count);
  cJSON_AddNullToObject(object, "verdict_before");
  cJSON_AddNullToObject(object, "verdict_after");
  lw_print_json(object);
}

static void report(const Plan *plan, gboolean is_dry_run) {
  guint count = plan->rewrites->len;
  for (guint i = 0; i < count; i++) {
    const Rewrite *rewrite = &g_array_index(plan->rewrites, Rewrite, i);
    for (guint j = 0; j < rewrite->levels->len; j++) {
      lw_progress_show(_("Solving %u of %u…"), i + 1, count);
      LwRewritten rewritten = g_array_index(rewrite->levels, LwRewritten, j);
      if (!plan->is_text || has_verdict(rewrite, rewritten))
        report_level(plan, rewrite, rewritten);
      else
        report_without_verdict(plan, rewrite, rewritten);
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
  g_autofree char *text = NULL;
  g_autofree char *replacement = NULL;
  g_autofree char *seconds = NULL;
  g_autofree char *nodes = NULL;
  LwQuery query = {.must_fit = TRUE};
  gboolean is_dry_run = FALSE;
  const GOptionEntry entries[] = {
      {"pattern", 0, 0, G_OPTION_ARG_FILENAME, &pattern,
       N_("Rows of cells, in which a space matches any cell"), N_("TEXT")},
      {"text", 0, 0, G_OPTION_ARG_FILENAME, &text, N_("Plain text in the files"), N_("TEXT")},
      {"with", 0, 0, G_OPTION_ARG_FILENAME, &replacement,
       N_("What to put there; in rows of cells, a space leaves the cell"), N_("TEXT")},
      {"mirror", 0, 0, G_OPTION_ARG_NONE, &query.mirrors,
       N_("Also replace the pattern mirrored from left to right"), NULL},
      {"ignore-case", 0, 0, G_OPTION_ARG_NONE, &query.ignores_case,
       N_("Find the text in any letter case"), NULL},
      {"dry-run", 0, 0, G_OPTION_ARG_NONE, &is_dry_run, N_("Report, and change nothing"), NULL},
      {"budget", 0, 0, G_OPTION_ARG_FILENAME, &seconds, N_("Time for each verdict (default 2)"),
       N_("SECONDS")},
      lw_nodes_option(&nodes),
      {NULL},
  };
  g_auto(LwCall) call = {.writes = TRUE};
  if (!lw_call_parse(&call, &lw_rewrite_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;
  if (!replacement)
    return lw_complain(_("Say what to put there with --with"));
  query.replacement = replacement;
  if (!lw_complete_query(&query, pattern, text))
    return LW_EXIT_BAD_CALL;

  g_autoptr(GError) error = NULL;
  LwSearchOptions search = LW_USUAL_SEARCH;
  if (!lw_parse_budget(seconds, nodes, &search.budget, &error))
    return lw_complain("%s", error->message);

  g_autoptr(LwFinder) finder = lw_finder_new(&query);
  g_autoptr(GArray) rewrites = lw_array_new(sizeof(Rewrite), clear_rewrite);
  g_autoptr(LwOutputs) outputs = lw_outputs_new();
  Plan plan = {&call, finder, search, rewrites, outputs, query.is_text};
  LwExit status = lw_search_files((LwFileSearch){&call, finder, query.is_text, plan_file, &plan});
  if (status == LW_EXIT_DONE && !is_dry_run && !write_undisturbed(outputs, &error))
    status = lw_complain("%s", error->message);
  if (status != LW_EXIT_DONE)
    return lw_complain(_("No file was changed"));

  report(&plan, is_dry_run);
  return LW_EXIT_DONE;
}

const LwSubcommand lw_rewrite_command = {
    "rewrite",
    "PATH… (--pattern TEXT | --text TEXT) --with TEXT",
    N_("Replace a pattern of cells or a text, in all the files or none"),
    run,
};
