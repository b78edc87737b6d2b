/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels are studied one after another, and each is reported as soon as it is done. */
#include "engine/study/study.h"

#include "cli/cli.h"
#include "cli/input-folder.h"
#include "cli/plain-analysis.h"
#include "cli/progress.h"
#include "cli/run-report.h"
#include "engine/analysis/saved-runs.h"
#include "engine/catalogue/catalogue.h"
#include "engine/play/moves.h"

typedef struct {
  LwBudget budget;
  guint32 seed;
  LwStudyStage last_stage;
  gboolean json;
} Plan;

typedef struct {
  const char *named; /* The file that was asked for, which may be an adventure. */
  const char *id;
  gboolean one_of_many;
  const LwStudyRequest *request;
  const LwStudy *study;
  const LwAnalysis *with_help; /* Set if there is no plain win, and the enemies might help. */
} Report;

static char *spell(const Report *report, const GByteArray *inputs) {
  return lw_moves_to_text(report->request->kind, inputs->data, inputs->len);
}

static void add_moves(const Report *report, cJSON *json, const GByteArray *win) {
  if (!win)
    return;
  g_autofree char *moves = spell(report, win);
  cJSON_AddStringToObject(json, "moves", moves);
}

static void add_mechanics(const Report *report, cJSON *list) {
  const GArray *needs = report->study->mechanics;
  for (guint i = 0; i < needs->len; i++) {
    const LwMechanicNeed *need = &g_array_index(needs, LwMechanicNeed, i);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddStringToObject(json, "name", need->mechanic->name);
    cJSON_AddStringToObject(json, "need", lw_need_name(need->need));
    add_moves(report, json, need->win);
    cJSON_AddItemToArray(list, json);
  }
}

static void add_idle(const Report *report, cJSON *list) {
  const GArray *things = report->study->idle.things;
  for (guint i = 0; i < things->len; i++) {
    const LwIdleThing *thing = &g_array_index(things, LwIdleThing, i);
    LwPoint first = g_array_index(thing->cells, LwPoint, 0);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddNumberToObject(json, "x", first.x);
    cJSON_AddNumberToObject(json, "y", first.y);
    cJSON_AddStringToObject(json, "what", thing->kind->name);
    cJSON_AddStringToObject(json, "why", thing->win ? "avoidable" : "unreachable");
    lw_json_add_cells(json, "cells", thing->cells);
    add_moves(report, json, thing->win);
    cJSON_AddItemToArray(list, json);
  }
}

static void report_as_json(const Report *report) {
  const LwStudy *study = report->study;
  const LwSolution *solution = study->solution;
  cJSON *json = cJSON_CreateObject();
  lw_json_add_path(json, "file", report->named);
  cJSON_AddStringToObject(json, "level", report->id);
  cJSON_AddStringToObject(json, "verdict", lw_verdict_name(solution->verdict));
  if (solution->verdict == LW_VERDICT_WINNABLE) {
    const GByteArray *shortest = study->shorter ? study->shorter : solution->inputs;
    add_moves(report, json, shortest);
    cJSON_AddNumberToObject(json, "seed", report->request->seed);
    cJSON_AddNumberToObject(json, "ticks", shortest->len);
  } else {
    cJSON_AddStringToObject(json, "reason", solution->reason);
  }
  cJSON_AddBoolToObject(json, "shortest", study->is_shortest);

  if (study->stage == LW_STUDY_COMPLETE) {
    add_mechanics(report, cJSON_AddArrayToObject(json, "mechanics"));
    add_idle(report, cJSON_AddArrayToObject(json, "idle"));
    cJSON_AddNumberToObject(json, "undecided", study->idle.undecided);
  }

  cJSON *measures = cJSON_AddObjectToObject(json, "measures");
  for (LwMeasure measure = 0; measure < LW_N_MEASURES; measure++)
    if (study->measures.has[measure])
      cJSON_AddItemToObject(measures, lw_measure_name(measure),
                            lw_json_number(study->measures.values[measure]));
  lw_print_json(json);
}

static void print_win(const Report *report) {
  const LwStudy *study = report->study;
  g_autofree char *moves = spell(report, study->solution->inputs);
  lw_print("  %s: %s\n",
           study->is_shortest ? _("Moves of the best run (proved shortest)")
                              : _("Moves of the best run"),
           moves);
  for (LwMeasure measure = 0; measure < LW_N_MEASURES; measure++) {
    g_autofree char *value = lw_measure_format(measure, study->measures.values[measure]);
    if (study->measures.has[measure])
      lw_print("  %s: %s\n", lw_measure_title(measure), value);
  }

  if (study->shorter) {
    g_autofree char *shorter = spell(report, study->shorter);
    lw_print("  %s: %s\n", _("The study came upon a shorter win"), shorter);
  }

  for (guint i = 0; i < study->mechanics->len; i++) {
    const LwMechanicNeed *need = &g_array_index(study->mechanics, LwMechanicNeed, i);
    g_autofree char *run = need->win ? spell(report, need->win) : NULL;
    lw_print("  %s: %s%s%s\n", _(need->mechanic->title), lw_need_name(need->need), run ? ": " : "",
             run ? run : "");
  }
}

static void print_idle(const LwIdle *idle) {
  for (guint i = 0; i < idle->things->len; i++) {
    const LwIdleThing *thing = &g_array_index(idle->things, LwIdleThing, i);
    LwPoint first = g_array_index(thing->cells, LwPoint, 0);
    /* Translators: %s is a thing such as “Ladder”. */
    g_autofree char *line =
        g_strdup_printf(thing->win ? _("%s at %d,%d: the level can be won without it")
                                   : _("%s at %d,%d: out of reach"),
                        _(thing->kind->title), first.x, first.y);
    lw_print("  %s\n", line);
  }

  if (idle->undecided == 0)
    return;
  g_autofree char *line = g_strdup_printf(
      ngettext("%u more thing may not be needed; a larger --budget might tell",
               "%u more things may not be needed; a larger --budget might tell", idle->undecided),
      idle->undecided);
  lw_print("  %s\n", line);
}

static void report_as_text(const Report *report) {
  const LwSolution *solution = report->study->solution;
  const char *verdict = lw_verdict_name(solution->verdict);
  lw_print("%s%s%s: ", report->named, report->one_of_many ? ": " : "",
           report->one_of_many ? report->id : "");
  if (solution->verdict == LW_VERDICT_WINNABLE) {
    const LwSolver *solver = report->request->kind->solver;
    const char *plain_title = solver ? solver->plain_title : NULL;
    lw_print("%s%s%s\n", verdict, plain_title ? " " : "", plain_title ? _(plain_title) : "");
    print_win(report);
  } else if (report->with_help) {
    lw_print_standing(report->with_help);
    lw_print("\n");
  } else {
    lw_print("%s: %s\n", verdict, solution->reason);
  }
  print_idle(&report->study->idle);
}

static LwStudyRequest *make_request(const Plan *plan, LwFiledLevel filed,
                                    const LwAnalysis *analysis) {
  guint32 seed = analysis->proof ? analysis->proof->seed : plan->seed;
  LwStudyRequest *request = lw_study_request_new(lw_kind_for_format(filed.source->format),
                                                 lw_filed_level(filed), seed, plan->budget);
  request->solution = lw_solution_copy(analysis->solution);
  return request;
}

static LwExit study_level(const Plan *plan, const char *path, const LwInputFile *file,
                          guint index) {
  LwFiledLevel filed = lw_level_file_get(file->levels, index);
  lw_tell_of_defaults(filed, LW_WITHOUT_ARTWORK);
  const LwLevel *level = lw_filed_level(filed);
  if (!level)
    return lw_complain_about(filed.home.level_path, filed.error);

  lw_progress_show(_("Studying %u of %u…"), index - file->first + 1, file->end - file->first);
  lw_tell_of_unreadable_runs(filed);
  g_autoptr(GPtrArray) runs = lw_load_saved_runs(filed);
  LwSearchOptions search = {plan->budget, .seed = plan->seed};
  g_autoptr(LwAnalysis) plain = lw_analyse_plainly(filed, runs, LW_DEPTH_VERDICT, search);
  g_autoptr(LwStudyRequest) request = make_request(plan, filed, plain);
  g_autoptr(LwStudy) study = lw_study(request, plan->last_stage);

  g_autoptr(LwAnalysis) with_help =
      plan->json ? NULL : lw_analyse_with_help(file, filed, plain, search);

  Report report = {path,    filed.id, level->pack || file->levels->adventure,
                   request, study,    with_help};
  if (plan->json)
    report_as_json(&report);
  else
    report_as_text(&report);
  (void)fflush(stdout);
  return study->solution->verdict == LW_VERDICT_WINNABLE ? LW_EXIT_DONE : LW_EXIT_FOUND_FAULT;
}

static LwExit study_file(const Plan *plan, const LwCall *call, const char *path) {
  g_autoptr(GError) error = NULL;
  g_auto(LwInputFile) file = {0};
  if (!lw_input_file_open(&file, call, path, &error))
    return lw_complain_about(path, error);
  if (file.first == file.end)
    return lw_complain(_("%s: The adventure lists no level"), path);

  LwExit worst = LW_EXIT_DONE;
  for (guint i = file.first; i < file.end; i++) {
    LwExit status = study_level(plan, path, &file, i);
    worst = MAX(worst, status);
  }
  return worst;
}

static LwExit run(int argc, char **argv) {
  g_autofree char *seconds_text = NULL;
  g_autofree char *nodes_text = NULL;
  g_autofree char *seed_text = NULL;
  gboolean only_measures = FALSE;
  const GOptionEntry entries[] = {
      {"budget", 0, 0, G_OPTION_ARG_FILENAME, &seconds_text, N_("Time for each level (default 4)"),
       N_("SECONDS")},
      lw_nodes_option(&nodes_text),
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_("The seed (default 1)"), "N"},
      {"measures", 0, 0, G_OPTION_ARG_NONE, &only_measures,
       N_("Find only the shortest win and the measures"), NULL},
      {NULL},
  };
  g_auto(LwCall) call = {0};
  if (!lw_call_parse(&call, &lw_study_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;

  Plan plan = {.budget = {.seconds = LW_USUAL_STUDY_SECONDS},
               .last_stage = only_measures ? LW_STUDY_MEASURES : LW_STUDY_COMPLETE,
               .json = call.json};
  gint64 seed = 1;
  g_autoptr(GError) error = NULL;
  if (!lw_parse_budget(seconds_text, nodes_text, &plan.budget, &error) ||
      !lw_parse_number("seed", seed_text, 0, G_MAXUINT32, &seed, &error))
    return lw_complain("%s", error->message);
  plan.seed = seed;

  LwExit worst = lw_call_expand_folders(&call, LW_FOLDER_LEVELS);
  for (char **path = call.files; *path; path++) {
    LwExit status = study_file(&plan, &call, *path);
    worst = MAX(worst, status);
  }
  return worst;
}

const LwSubcommand lw_study_command = {
    "study", "FILE…", N_("Find the shortest win, what every win needs, and what none needs"), run};
