/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The commands that hand levels to other programs: `add` for good, and `launch` for one game. */
#include <glib-unix.h>
#include <stdio.h>

#include "cli/cli.h"
#include "cli/conversion-report.h"
#include "engine/publish/exchange/launch.h"
#include "formats/text/paths.h"

static GArray *pick_levels(const LwInputFile *file) {
  GArray *picked = g_array_new(FALSE, FALSE, sizeof(LwFiledLevel));
  for (guint i = file->first; i < file->end; i++) {
    LwFiledLevel filed = lw_level_file_get(file->levels, i);
    lw_tell_of_defaults(filed, LW_WITHOUT_ARTWORK);
    g_array_append_val(picked, filed);
  }
  return picked;
}

/* Returns the game with @name, or else the one that the first level is designed for. If there is
 * none, it says so. */
static const LwForeignGame *choose_game(const char *option, const char *name,
                                        const LwInputFile *file) {
  const LwLevel *first =
      file->first < file->end ? lw_filed_level(lw_level_file_get(file->levels, file->first)) : NULL;
  const LwForeignGame *game =
      name ? lw_foreign_game_called(name) : lw_kind_find_target(file->kind, first);
  if (game)
    return game;

  g_autoptr(GString) names = g_string_new(NULL);
  for (const LwForeignGame *const *each = lw_foreign_games(); *each; each++)
    g_string_append_printf(names, "%s%s", names->len ? ", " : "", (*each)->name);
  lw_complain(_("Name the game with %s, which takes one of %s"), option, names->str);
  return NULL;
}

static LwExit report_added(const LwCall *call, const LwForeignGame *game,
                           const LwConversion *conversion, gboolean dry_run) {
  gboolean is_new = conversion->outputs->files->len > 0;
  if (!call->json)
    lw_print_losses(conversion);
  if (is_new && !dry_run && !lw_call_write(call, conversion->outputs))
    return LW_EXIT_BAD_CALL;

  if (call->json) {
    cJSON *json = lw_conversion_to_json(conversion, call->files[0], game->name);
    cJSON_AddBoolToObject(json, "written", is_new && !dry_run);
    cJSON_AddStringToObject(json, "advice", conversion->advice);
    lw_print_json(json);
  } else if (!is_new) {
    lw_print(_("Already there. %s\n"), conversion->advice);
  } else if (!dry_run) {
    lw_print(_("Added. %s\n"), conversion->advice);
  }
  return LW_EXIT_DONE;
}

static LwExit run_add(int argc, char **argv) {
  g_autofree char *name = NULL;
  g_autofree char *title = NULL;
  gboolean dry_run = FALSE;
  const GOptionEntry entries[] = {
      {"to", 0, 0, G_OPTION_ARG_FILENAME, &name,
       N_("The game, unless the level is designed for one"), N_("GAME")},
      {"title", 0, 0, G_OPTION_ARG_FILENAME, &title, N_("The name of the new set"), N_("TEXT")},
      {"dry-run", 0, 0, G_OPTION_ARG_NONE, &dry_run, N_("Only list what would be lost"), NULL},
      {NULL},
  };
  g_auto(LwCall) call = {.most_files = 1, .lists_losses = TRUE};
  if (!lw_call_parse(&call, &lw_add_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;

  g_autoptr(GError) error = NULL;
  g_auto(LwInputFile) file = {0};
  if (!lw_input_file_open(&file, &call, call.files[0], &error))
    return lw_complain_about(call.files[0], error);
  const LwForeignGame *game = choose_game("--to", name, &file);
  if (!game)
    return LW_EXIT_BAD_CALL;

  g_autoptr(GArray) picked = pick_levels(&file);
  LwExchangeRequest request = {.kind = file.kind,
                               .levels = (const LwFiledLevel *)picked->data,
                               .n_levels = picked->len,
                               .title = title,
                               .purpose = LW_DELIVERY_INSTALL};
  g_autoptr(LwConversion) conversion =
      lw_conversion_new(lw_target_for_name(game->name), &request, &error);
  return conversion ? report_added(&call, game, conversion, dry_run)
                    : lw_complain_about(call.files[0], error);
}

static gboolean stop_program(gpointer launch) {
  lw_launch_stop(launch);
  return G_SOURCE_CONTINUE;
}

static void on_ended(LwLaunch *launch, gpointer loop) {
  g_main_loop_quit(loop);
}

static LwExit follow(const LwCall *call, LwLaunch *launch, GMainLoop *loop) {
  if (launch->conversion && !call->json) {
    lw_print_losses(launch->conversion);
    if (launch->conversion->advice)
      lw_print("%s\n", launch->conversion->advice);
  }
  (void)fflush(stdout);

  /* An interruption ends the program first, so that its folder is still cleared away. */
  g_unix_signal_add(SIGINT, stop_program, launch);
  g_unix_signal_add(SIGTERM, stop_program, launch);
  g_main_loop_run(loop);

  gboolean succeeded = g_subprocess_get_successful(launch->process);
  if (call->json) {
    cJSON *json = cJSON_CreateObject();
    lw_json_add_path(json, "file", call->files[0]);
    cJSON_AddBoolToObject(json, "succeeded", succeeded);
    lw_print_json(json);
  }
  return succeeded ? LW_EXIT_DONE : LW_EXIT_FOUND_FAULT;
}

/* Imported levels have no file that a command could be given, so they get a copy under this name.
 */
static char *name_copy(const LwInputFile *file) {
  g_autofree char *stem = lw_path_stem(file->levels->path);
  gboolean is_one = file->end - file->first == 1;
  return g_strconcat(stem, is_one ? file->kind->format->extension : lw_adventure_target.extension,
                     NULL);
}

static LwExit run_launch(int argc, char **argv) {
  g_autofree char *name = NULL;
  g_autofree char *command = NULL;
  const GOptionEntry entries[] = {
      {"in", 0, 0, G_OPTION_ARG_FILENAME, &name,
       N_("The game, unless the level is designed for one"), N_("GAME")},
      {"command", 0, 0, G_OPTION_ARG_FILENAME, &command,
       /* xgettext:no-c-format */
       N_("Another program and its arguments, with %f for the file"), N_("COMMAND")},
      {NULL},
  };
  g_auto(LwCall) call = {.most_files = 1, .lists_losses = TRUE};
  if (!lw_call_parse(&call, &lw_launch_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;
  if (name && command)
    return lw_complain(_("Give either --in or --command"));

  g_autoptr(GError) error = NULL;
  g_auto(LwInputFile) file = {0};
  if (!lw_input_file_open(&file, &call, call.files[0], &error))
    return lw_complain_about(call.files[0], error);
  const LwForeignGame *game = command ? NULL : choose_game("--in", name, &file);
  if (!command && !game)
    return LW_EXIT_BAD_CALL;

  g_autoptr(GArray) picked = pick_levels(&file);
  g_autofree char *copy = name_copy(&file);
  const LwFiledLevel *levels = (const LwFiledLevel *)picked->data;
  const char *path = call.levels ? levels->home.level_path : call.files[0];
  LwLaunchRequest request = {.kind = file.kind,
                             .levels = levels,
                             .n_levels = picked->len,
                             .game = game,
                             .command = command,
                             .name = copy,
                             .saved_path = file.imported ? NULL : path};
  g_autoptr(GMainLoop) loop = g_main_loop_new(NULL, FALSE);
  g_autoptr(LwLaunch) launch = lw_launch_start(&request, on_ended, loop, &error);
  return launch ? follow(&call, launch, loop) : lw_complain_about(call.files[0], error);
}

const LwSubcommand lw_add_command = {
    "add", "FILE", N_("Add levels to your own in a game that is installed"), run_add};
const LwSubcommand lw_launch_command = {"launch", "FILE",
                                        N_("Play levels in another game or program"), run_launch};
