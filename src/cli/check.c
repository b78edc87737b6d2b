/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/cli.h"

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

cJSON *lw_problem_to_json(const LwProblem *problem, const LwLevel *level) {
  cJSON *json = cJSON_CreateObject();
  cJSON_AddStringToObject(json, "rule", problem->rule);
  cJSON_AddStringToObject(json, "severity", lw_severity_name(problem->severity));
  cJSON_AddStringToObject(json, "message", problem->message);
  cJSON_AddStringToObject(json, "level", level->id);
  cJSON_AddNumberToObject(json, "line", problem->line);
  cJSON_AddNumberToObject(json, "column", problem->column);
  if (problem->cells->len == 0)
    return json;
  cJSON_AddNumberToObject(json, "x", g_array_index(problem->cells, LwPoint, 0).x);
  cJSON_AddNumberToObject(json, "y", g_array_index(problem->cells, LwPoint, 0).y);
  lw_json_add_cells(json, "cells", problem->cells);
  return json;
}

static LwExit check_file(const LwCall *call, const char *path, LwSeverity mildest_fault) {
  g_autoptr(GError) error = NULL;
  g_auto(LwInputFile) file = {0};
  if (!lw_input_file_open(&file, call, path, &error))
    return lw_complain_about(path, error);

  cJSON *json = cJSON_CreateObject();
  lw_json_add_path(json, "file", path);
  cJSON_AddStringToObject(json, "format", file.source->format->name);
  cJSON *list = cJSON_AddArrayToObject(json, "problems");
  LwExit status = LW_EXIT_DONE;
  for (guint index = file.first; index < file.end; index++) {
    const LwLevel *level = lw_source_level(file.source, index);
    g_autoptr(GPtrArray) problems = lw_game_check(file.game, level);
    for (guint i = 0; i < problems->len; i++) {
      const LwProblem *problem = problems->pdata[i];
      if (problem->severity <= mildest_fault)
        status = LW_EXIT_FOUND_FAULT;
      if (call->json)
        cJSON_AddItemToArray(list, lw_problem_to_json(problem, level));
      else
        lw_print_problem(path, problem);
    }
  }
  if (call->json)
    lw_print_json(json);
  else
    cJSON_Delete(json);
  return status;
}

static LwExit run(int argc, char **argv) {
  gboolean strict = FALSE;
  const GOptionEntry entries[] = {
      {"strict", 0, 0, G_OPTION_ARG_NONE, &strict, N_("Let warnings fail the check too"), NULL},
      {NULL},
  };
  g_auto(LwCall) call = {0};
  if (!lw_call_parse(&call, &lw_check_command, entries, G_MAXUINT, argc, argv))
    return LW_EXIT_BAD_CALL;
  LwExit worst = LW_EXIT_DONE;
  for (char **path = call.files; *path; path++) {
    LwExit status = check_file(&call, *path, strict ? LW_SEVERITY_WARNING : LW_SEVERITY_ERROR);
    worst = MAX(worst, status);
  }
  return worst;
}

const LwSubcommand lw_check_command = {"check", "FILE…", N_("List the problems of levels"), run};
