/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/cli.h"
#include "cli/input-folder.h"
#include "cli/progress.h"
#include "engine/analysis/checking.h"

void lw_json_add_cells(cJSON *object, const char *key, const GArray *cells) {
  cJSON *list = cJSON_AddArrayToObject(object, key);
  for (guint i = 0; i < cells->len; i++) {
    LwPoint cell = g_array_index(cells, LwPoint, i);
    cJSON_AddItemToArray(list, cJSON_CreateIntArray((int[]){cell.x, cell.y}, 2));
  }
}

void lw_print_problem(const char *path, const LwProblem *problem) {
  lw_print("%s:%d:%d: %s: %s [%s]\n", path, problem->line, problem->column,
           lw_severity_name(problem->severity), problem->message, problem->rule);
}

cJSON *lw_problem_to_json(const LwProblem *problem, const char *level) {
  cJSON *json = cJSON_CreateObject();
  cJSON_AddStringToObject(json, "rule", problem->rule);
  cJSON_AddStringToObject(json, "severity", lw_severity_name(problem->severity));
  cJSON_AddStringToObject(json, "message", problem->message);
  if (level)
    cJSON_AddStringToObject(json, "level", level);
  cJSON_AddNumberToObject(json, "line", problem->line);
  cJSON_AddNumberToObject(json, "column", problem->column);
  if (problem->cells->len == 0)
    return json;

  cJSON_AddNumberToObject(json, "x", g_array_index(problem->cells, LwPoint, 0).x);
  cJSON_AddNumberToObject(json, "y", g_array_index(problem->cells, LwPoint, 0).y);
  lw_json_add_cells(json, "cells", problem->cells);
  return json;
}

typedef struct {
  LwSeverity mildest_fault;
  cJSON *list; /* NULL if the problems are printed as lines */
  LwExit status;
} Report;

/* @path is the file that the problem's line is in. */
static void add_problem(Report *report, const LwProblem *problem, const char *path,
                        const char *level) {
  if (problem->severity <= report->mildest_fault)
    report->status = LW_EXIT_FOUND_FAULT;
  if (!report->list) {
    lw_print_problem(path, problem);
    return;
  }
  cJSON *json = lw_problem_to_json(problem, level);
  lw_json_add_path(json, "file", path);
  /* As text it takes a fifth of the memory, which tells in a file with a problem on every line. */
  g_autofree char *text = lw_json_print(json);
  cJSON_AddItemToArray(report->list, cJSON_CreateRaw(text));
}

static void check_listing(Report *report, const LwInputFile *file, gboolean whole) {
  const LwAdventure *adventure = file->levels->adventure;
  g_autoptr(GPtrArray) problems = lw_adventure_check(adventure);
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    int index = lw_adventure_find_problem(adventure, problem);
    if (whole || index == (int)file->first)
      add_problem(report, problem, adventure->path,
                  index >= 0 ? lw_adventure_entry(adventure, index)->id : NULL);
  }
}

/* A map has no line for a problem, so its message names the cell. */
static void place_in_map(LwProblem *problem) {
  problem->line = problem->column = 1;
  if (problem->cells->len == 0)
    return;
  LwPoint cell = g_array_index(problem->cells, LwPoint, 0);
  g_autofree char *message = problem->message;
  problem->message = g_strdup_printf(_("Cell %d,%d: %s"), cell.x, cell.y, message);
}

/* The levels of an imported set all have the path of that. */
static void place_in_set(LwProblem *problem, const char *id) {
  g_autofree char *message = problem->message;
  problem->message = g_strdup_printf(_("Level %s: %s"), id, message);
}

static void check_levels(Report *report, const LwInputFile *file) {
  const LwAdventure *adventure = file->levels->adventure;
  for (guint index = file->first; index < file->end; index++) {
    LwFiledLevel filed = lw_level_file_get(file->levels, index);
    if (file->end - file->first > 1)
      lw_progress_show(_("Checking level %u of %u…"), index + 1, file->end);
    if (!filed.source ||
        (adventure && lw_adventure_entry(adventure, index)->repeats >= (int)file->first))
      continue;
    g_autoptr(GPtrArray) problems = lw_check_filed_level(filed);
    for (guint i = 0; file->imported && i < problems->len; i++)
      place_in_map(problems->pdata[i]);
    for (guint i = 0; file->imported && adventure && i < problems->len; i++)
      place_in_set(problems->pdata[i], filed.id);
    for (guint i = 0; i < problems->len; i++)
      add_problem(report, problems->pdata[i], filed.home.level_path, filed.id);
  }
}

static LwExit check_file(const LwCall *call, const char *path, LwSeverity mildest_fault) {
  g_autoptr(GError) error = NULL;
  g_auto(LwInputFile) file = {0};
  if (!lw_input_file_open(&file, call, path, &error))
    return lw_complain_about(path, error);

  Report report = {mildest_fault, call->json ? cJSON_CreateArray() : NULL, LW_EXIT_DONE};
  if (file.levels->adventure)
    check_listing(&report, &file, !call->levels);
  check_levels(&report, &file);
  if (call->json) {
    cJSON *json = cJSON_CreateObject();
    lw_json_add_path(json, "file", path);
    cJSON_AddStringToObject(json, "format", file.format);
    cJSON_AddItemToObject(json, "problems", report.list);
    lw_print_json(json);
  }
  return report.status;
}

static LwExit run(int argc, char **argv) {
  gboolean strict = FALSE;
  const GOptionEntry entries[] = {
      {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_("Let warnings fail the check too"), NULL},
      {NULL},
  };
  g_auto(LwCall) call = {0};
  if (!lw_call_parse(&call, &lw_check_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;

  LwExit worst = lw_call_expand_folders(&call, LW_FOLDER_EVERYTHING);
  guint count = g_strv_length(call.files);
  for (char **path = call.files; *path; path++) {
    lw_progress_show(_("Checking file %u of %u…"), (guint)(path - call.files) + 1, count);
    LwExit status = check_file(&call, *path, strict ? LW_SEVERITY_WARNING : LW_SEVERITY_ERROR);
    worst = MAX(worst, status);
  }
  return worst;
}

const LwSubcommand lw_check_command = {"check", "FILE…", N_("List the problems of levels"), run};
