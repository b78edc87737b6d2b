/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/cli.h"
#include "cli/input-run.h"
#include "engine/play/editing.h"
#include "engine/play/session.h"

static void print_line(const LwStatus *status) {
  lw_print(ngettext("%s after %d tick at %g,%g, score %d", "%s after %d ticks at %g,%g, score %d",
                    status->ticks),
           lw_outcome_name(status->outcome), status->ticks, status->x, status->y, status->score);
  for (int i = 0; i < LW_MAX_COUNTERS; i++)
    if (status->counters[i].key)
      lw_print(", %s %d", status->counters[i].key, status->counters[i].value);
  if (status->place)
    lw_print(", %s %s", status->place_key, status->place);
  lw_print("%s%s\n", status->cause ? ": " : "", status->cause ? _(status->cause) : "");
  if (status->error)
    lw_print(_("A script was stopped. %s\n"), status->error);
}

static void print_json(const LwStatus *status) {
  cJSON *json = cJSON_CreateObject();
  cJSON_AddStringToObject(json, "outcome", lw_outcome_name(status->outcome));
  cJSON_AddNumberToObject(json, "ticks", status->ticks);
  cJSON_AddItemToObject(json, "x", lw_json_number(status->x));
  cJSON_AddItemToObject(json, "y", lw_json_number(status->y));
  cJSON_AddNumberToObject(json, "score", status->score);
  for (int i = 0; i < LW_MAX_COUNTERS; i++)
    if (status->counters[i].key)
      cJSON_AddNumberToObject(json, status->counters[i].key, status->counters[i].value);

  if (status->place)
    cJSON_AddStringToObject(json, status->place_key, status->place);
  if (status->cause)
    cJSON_AddStringToObject(json, "cause", _(status->cause));
  if (status->error) {
    cJSON_AddStringToObject(json, "error", status->error);
    cJSON_AddNumberToObject(json, "error_line", status->error_line);
  }
  lw_print_json(json);
}

static LwExit play(const LwCall *call, const LwFileKind *kind, LwFiledLevel filed,
                   const LwSetup *setup, const GByteArray *inputs) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwSession) session = lw_session_new(kind, lw_filed_level(filed), setup, &error);
  if (!session)
    return lw_complain_about(filed.home.level_path, error);
  lw_session_play(session, inputs->data, inputs->len);
  (call->json ? print_json : print_line)(lw_session_status(session));
  return LW_EXIT_DONE;
}

/* A recorded game has its own seed and difficulty, at which even a refused level may play. */
static LwExit play_recorded(const LwCall *call, const char *number_text) {
  g_autoptr(GError) error = NULL;
  g_auto(LwInputFile) file = {0};
  if (!lw_input_file_open(&file, call, call->files[0], &error))
    return lw_complain_about(call->files[0], error);
  const LwLevel *level =
      file.first < file.end ? lw_filed_level(lw_level_file_get(file.levels, file.first)) : NULL;
  g_autoptr(GArray) recordings = level ? lw_kind_recordings(file.kind, level) : lw_recordings_new();
  if (recordings->len == 0)
    return level && level->refusal
               ? lw_complain_about(call->files[0], level->refusal)
               : lw_complain(_("%s: This level holds no recorded games"), call->files[0]);

  gint64 number = 0;
  if (!lw_parse_number("recorded", number_text, 1, recordings->len, &number, &error))
    return lw_complain_about(call->files[0], error);
  const LwRecording *recording = &g_array_index(recordings, LwRecording, number - 1);
  lw_source_set_difficulty(file.levels->source, recording->difficulty);
  return play(call, file.kind, lw_level_file_get(file.levels, file.first),
              &(LwSetup){.seed = recording->seed}, recording->inputs);
}

static LwExit run(int argc, char **argv) {
  g_autofree char *moves = NULL;
  g_autofree char *replay = NULL;
  g_autofree char *run_name = NULL;
  g_autofree char *recorded = NULL;
  g_autofree char *seed_text = NULL;
  g_autofree char *stage_text = NULL;

  const GOptionEntry entries[] = {
      {"moves", 0, 0, G_OPTION_ARG_FILENAME, &moves, N_("Play these moves, such as “r12 z . l3”"),
       N_("TEXT")},
      {"replay", 0, 0, G_OPTION_ARG_FILENAME, &replay,
       N_("Play a saved run, or the moves in a file"), N_("FILE")},
      {"run", 0, 0, G_OPTION_ARG_FILENAME, &run_name,
       N_("Which of a .proof file’s runs, by name or number"), N_("NAME")},
      {"recorded", 0, 0, G_OPTION_ARG_FILENAME, &recorded,
       N_("Play a recorded game that the level itself holds"), "N"},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &seed_text, N_("Seed the random numbers (default 1)"),
       "N"},
      {"stage", 0, 0, G_OPTION_ARG_FILENAME, &stage_text,
       N_("Start with this many stages finished"), "N"},

      {NULL},
  };
  g_auto(LwCall) call = {.most_files = 1};
  if (!lw_call_parse(&call, &lw_play_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;
  if (!!moves + !!replay + !!recorded != 1)
    return lw_complain(_("Give exactly one of --moves, --replay and --recorded"));
  if (run_name && !replay)
    return lw_complain(LW_RUN_NEEDS_PROOFS);
  if (recorded)
    return play_recorded(&call, recorded);

  g_auto(LwInputFile) file = {0};
  LwFiledLevel filed;
  g_autoptr(LwReplay) given =
      lw_input_run_open(&file, &filed, &call, (LwRunOptions){moves, replay, seed_text, run_name});
  if (!given)
    return LW_EXIT_BAD_CALL;
  lw_tell_of_defaults(filed, LW_WITHOUT_ARTWORK);

  g_autoptr(GError) error = NULL;
  gint64 stage = 0;
  int stages = lw_kind_count_stages(file.kind, lw_filed_level(filed));
  if (!lw_parse_number("stage", stage_text, 0, stages, &stage, &error))
    return lw_complain_about(filed.home.level_path, error);

  LwSetup setup = lw_replay_setup(given);
  setup.stage = (int)stage;
  return play(&call, file.kind, filed, &setup, given->inputs);
}

const LwSubcommand lw_play_command = {
    "play", "FILE", N_("Play moves until they end, a win or the first death"), run};
