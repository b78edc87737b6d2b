/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels are mended one after another. A file is written once, after all of its levels. */
#include "engine/mend/mend.h"

#include "cli/cli.h"
#include "cli/input-folder.h"
#include "cli/plain-analysis.h"
#include "cli/progress.h"
#include "cli/run-report.h"
#include "cli/save-level.h"
#include "engine/analysis/saved-runs.h"
#include "engine/catalogue/catalogue.h"
#include "formats/text/error.h"

#define MOST_MENDS 16

typedef struct {
  const LwCall *call;
  LwBudget budget;
  guint32 seed;
  guint count;
  guint apply; /* The number of the mend to make, from 1; or 0. */
  const char *output;
  GArray *kept;
} Plan;

typedef struct {
  const char *named; /* The file that was asked for, which may be an adventure. */
  LwFiledLevel filed;
  gboolean one_of_many;
  LwAnalysis *analysis;
  const LwInputFile *file;
  LwAnalysis *with_help; /* Set if there is no plain win, and the enemies might help. */
  GPtrArray *mends;      /* NULL if the level needs none. */
  double seconds;
} Outcome;

static cJSON *mend_to_json(const LwMend *mend) {
  cJSON *json = cJSON_CreateObject();
  cJSON_AddStringToObject(json, "kind", lw_mend_kind_name(mend->kind));
  cJSON_AddStringToObject(json, "words", mend->words);

  cJSON *cells = cJSON_AddArrayToObject(json, "cells");
  for (guint i = 0; i < mend->cells->len; i++) {
    const LwCellEdit *edit = &g_array_index(mend->cells, LwCellEdit, i);
    cJSON *cell = cJSON_CreateObject();
    cJSON_AddStringToObject(cell, "grid", mend->level->grids[edit->grid].name);
    cJSON_AddNumberToObject(cell, "x", edit->x);
    cJSON_AddNumberToObject(cell, "y", edit->y);
    cJSON_AddStringToObject(cell, "symbol", lw_symbol_text(edit->symbol).text);
    cJSON_AddItemToArray(cells, cell);
  }

  cJSON *options = cJSON_AddObjectToObject(json, "options");
  for (guint i = 0; i < mend->command->edits->len; i++) {
    const LwEdit *edit = &g_array_index(mend->command->edits, LwEdit, i);
    if (edit->kind == LW_EDIT_SET)
      cJSON_AddStringToObject(options, edit->path, edit->text);
  }

  cJSON_AddStringToObject(json, "moves", mend->proof->moves);
  cJSON_AddNumberToObject(json, "seed", mend->proof->seed);
  cJSON_AddStringToObject(json, "rules", mend->proof->plain ? "plain" : "real");
  return json;
}

static gboolean closes_shortcut(const Outcome *outcome) {
  return outcome->mends && outcome->analysis->solution->verdict == LW_VERDICT_WINNABLE;
}

static void report_as_json(const Outcome *outcome) {
  cJSON *json = cJSON_CreateObject();
  lw_json_add_path(json, "file", outcome->named);
  cJSON_AddStringToObject(json, "level", outcome->filed.id);
  cJSON_AddStringToObject(json, "verdict", lw_verdict_name(outcome->analysis->solution->verdict));
  cJSON_AddItemToObject(json, "seconds", lw_json_number(outcome->seconds));
  if (closes_shortcut(outcome))
    cJSON_AddTrueToObject(json, "shortcut");

  cJSON *list = cJSON_AddArrayToObject(json, "mends");
  for (guint i = 0; outcome->mends && i < outcome->mends->len; i++)
    cJSON_AddItemToArray(list, mend_to_json(outcome->mends->pdata[i]));
  lw_print_json(json);
}

static void report_as_text(const Outcome *outcome) {
  const LwSolution *solution = outcome->analysis->solution;
  const char *remark = closes_shortcut(outcome)
                           ? _("A shortcut avoids something that is marked as part of the solution")
                       : outcome->mends ? solution->reason
                                        : _("There is nothing to mend");
  lw_print("%s%s%s: ", outcome->named, outcome->one_of_many ? ": " : "",
           outcome->one_of_many ? outcome->filed.id : "");
  if (outcome->with_help)
    lw_print_standing(outcome->with_help);
  else
    lw_print("%s: %s", lw_verdict_name(solution->verdict), remark);
  lw_print("\n");

  if (outcome->mends && outcome->mends->len == 0)
    lw_print("  %s\n", _("No mend was found. A larger --budget might find one."));
  for (guint i = 0; outcome->mends && i < outcome->mends->len; i++) {
    const LwMend *mend = outcome->mends->pdata[i];
    if (mend->kind == LW_MEND_OBJECT)
      lw_print(_("  %u. As a last resort: %s\n"), i + 1, mend->words);
    else
      lw_print("  %u. %s\n", i + 1, mend->words);
  }
}

/* Fills in the analyses, the mends and the time. */
static gboolean find_mends(const Plan *plan, Outcome *outcome, GError **error) {
  LwFiledLevel filed = outcome->filed;
  gint64 started = g_get_monotonic_time();
  LwBudget whole = plan->budget;
  lw_budget_start(&whole);

  lw_tell_of_unreadable_runs(filed);
  g_autoptr(GPtrArray) runs = lw_load_saved_runs(filed);
  LwSearchOptions search = {lw_budget_share(&whole, LW_MEND_VERDICT_SHARE), .seed = plan->seed};
  outcome->analysis = lw_analyse_plainly(filed, runs, LW_DEPTH_HELP, search);
  g_autoptr(LwMendRequest) request = NULL;
  gboolean has_solver = lw_kind_for_format(filed.source->format)->solver != NULL;
  if (has_solver && lw_needs_mending(outcome->analysis)) {
    request = lw_mend_request_new(filed.source, filed.index, outcome->analysis, runs, error);
    if (!request)
      return FALSE;

    g_array_append_vals(request->kept, plan->kept->data, plan->kept->len);
    request->count = plan->count;
    request->seed = plan->seed;
    request->budget = lw_budget_share(&whole, 1);
    outcome->mends = lw_find_mends(request);
  }

  outcome->seconds = (double)(g_get_monotonic_time() - started) / G_USEC_PER_SEC;
  if (!plan->call->json)
    outcome->with_help = lw_analyse_with_help(outcome->file, filed, outcome->analysis, search);
  return TRUE;
}

static LwExit apply_mend(const Plan *plan, const Outcome *outcome, gboolean *changed) {
  const char *path = outcome->filed.home.level_path;
  if (plan->apply > outcome->mends->len) {
    lw_complain(_("%s: There is no mend %u, so level %s was not changed"), path, plan->apply,
                outcome->filed.id);
    return LW_EXIT_FOUND_FAULT;
  }

  const LwMend *mend = outcome->mends->pdata[plan->apply - 1];
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) undo =
      lw_source_run(outcome->filed.source, outcome->filed.index, mend->command, &error);
  if (!undo)
    return lw_complain_about(path, error);

  *changed = TRUE;
  if (!plan->call->json)
    lw_print(_("  Made mend %u.\n"), plan->apply);
  return LW_EXIT_DONE;
}

static LwExit mend_level(const Plan *plan, Outcome outcome, gboolean *changed) {
  const char *path = outcome.filed.home.level_path;
  lw_tell_of_defaults(outcome.filed, LW_WITHOUT_ARTWORK);
  if (!outcome.filed.source)
    return lw_complain_about(path, outcome.filed.error);

  g_autoptr(GError) error = NULL;
  gboolean has_answer = find_mends(plan, &outcome, &error);
  g_autoptr(LwAnalysis) analysis = outcome.analysis;
  g_autoptr(LwAnalysis) with_help = outcome.with_help;
  g_autoptr(GPtrArray) mends = outcome.mends;
  if (!has_answer)
    return lw_complain_about(path, error);

  if (plan->call->json)
    report_as_json(&outcome);
  else
    report_as_text(&outcome);
  (void)fflush(stdout);

  if (mends && mends->len == 0)
    return LW_EXIT_FOUND_FAULT;
  return mends && plan->apply > 0 ? apply_mend(plan, &outcome, changed) : LW_EXIT_DONE;
}

static LwExit mend_file(const Plan *plan, const char *path) {
  g_autoptr(GError) error = NULL;
  g_auto(LwInputFile) file = {0};
  if (!lw_input_file_open(&file, plan->call, path, &error))
    return lw_complain_about(path, error);
  if (file.first == file.end)
    return lw_complain(_("%s: The adventure lists no level"), path);
  if (file.imported && plan->apply > 0)
    return lw_complain(
        _("%s: Another program’s file cannot be edited here; convert it to a level first"), path);
  if (plan->output && file.levels->adventure && file.end - file.first > 1)
    return lw_complain(_("%s: -o writes one file; pick one level of the adventure with --level"),
                       path);

  LwFiledLevel first = lw_level_file_get(file.levels, file.first);
  if (plan->output && first.source && lw_is_misnamed(plan->output, first))
    return lw_complain(_("%s: That is a name for another kind of file. End the name in %s"),
                       plan->output, first.source->format->extension);

  LwExit worst = LW_EXIT_DONE;
  gboolean changed = FALSE;
  for (guint i = file.first; i < file.end; i++) {
    LwFiledLevel filed = lw_level_file_get(file.levels, i);
    const LwLevel *level = lw_filed_level(filed);
    gboolean one_of_many = file.levels->adventure || (level && level->pack);
    lw_progress_show(_("Mending %u of %u…"), i - file.first + 1, file.end - file.first);
    LwExit status = mend_level(plan, (Outcome){path, filed, one_of_many, .file = &file}, &changed);
    worst = MAX(worst, status);

    gboolean ends_file = file.levels->adventure || i + 1 == file.end;
    gboolean is_written = changed || (plan->output && worst == LW_EXIT_DONE);
    if (ends_file && is_written && !lw_save_level(plan->call, filed, plan->output))
      worst = LW_EXIT_BAD_CALL;
    changed &= !ends_file;
  }
  return worst;
}

static gboolean parse_areas(char **texts, GArray *areas, GError **error) {
  for (char **text = texts; text && *text; text++) {
    LwRect area;
    if (!lw_design_parse_area(*text, &area))
      return lw_fail(error, LW_ERROR_INVALID, _("--keep takes X,Y,WxH, such as 12,5,8x3, not “%s”"),
                     *text);
    g_array_append_val(areas, area);
  }
  return TRUE;
}

static LwExit run(int argc, char **argv) {
  g_autofree char *seconds_text = NULL;
  g_autofree char *nodes_text = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *count_text = NULL;
  g_autofree char *apply_text = NULL;
  g_autofree char *output = NULL;
  g_auto(GStrv) keeps = NULL;
  const GOptionEntry entries[] = {
      {"budget", 0, 0, G_OPTION_ARG_FILENAME, &seconds_text, N_("Time for each level (default 5)"),
       N_("SECONDS")},
      lw_nodes_option(&nodes_text),
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_("The seed (default 1)"), "N"},
      {"count", 0, 0, G_OPTION_ARG_FILENAME, &count_text, N_("The most mends to list (default 4)"),
       "N"},
      {"keep", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &keeps, N_("Protect an area from mending"),
       N_("X,Y,WxH")},
      {"apply", 0, 0, G_OPTION_ARG_FILENAME, &apply_text, N_("Make the mend with this number"),
       "N"},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write here, not in place"), N_("OUT")},
      {NULL},
  };
  g_auto(LwCall) call = {.writes = TRUE};
  if (!lw_call_parse(&call, &lw_mend_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;

  g_autoptr(GArray) kept = g_array_new(FALSE, FALSE, sizeof(LwRect));
  LwBudget budget = {.seconds = LW_USUAL_MEND_SECONDS};
  gint64 seed = 1;
  gint64 count = LW_USUAL_MEND_COUNT;
  gint64 apply = 0;
  g_autoptr(GError) error = NULL;
  if (!lw_parse_budget(seconds_text, nodes_text, &budget, &error) ||
      !lw_parse_number("seed", seed_text, 0, G_MAXUINT32, &seed, &error) ||
      !lw_parse_number("count", count_text, 1, MOST_MENDS, &count, &error) ||
      !lw_parse_number("apply", apply_text, 1, count, &apply, &error) ||
      !parse_areas(keeps, kept, &error))
    return lw_complain("%s", error->message);
  if (output && (apply == 0 || call.files[1] || g_file_test(call.files[0], G_FILE_TEST_IS_DIR)))
    return lw_complain(_("-o needs --apply, and takes only one file to mend"));

  Plan plan = {&call, budget, seed, count, apply, output, kept};
  LwExit worst = lw_call_expand_folders(&call, LW_FOLDER_LEVELS);
  for (char **path = call.files; *path; path++) {
    LwExit status = mend_file(&plan, *path);
    worst = MAX(worst, status);
  }
  return worst;
}

const LwSubcommand lw_mend_command = {
    "mend", "FILE…", N_("List the smallest edits that make a level winnable"), run};
