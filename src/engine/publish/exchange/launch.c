/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/exchange/launch.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#include "engine/catalogue/catalogue.h"
#include "engine/publish/exchange/converter.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

/* The words are split before the path is put in, so nothing in a file's name can mean anything. */
GStrv lw_expand_command(const char *command, const char *path, GError **error) {
  g_auto(GStrv) words = NULL;
  if (!g_shell_parse_argv(command, NULL, &words, NULL)) {
    lw_fail(error, LW_ERROR_INVALID,
            _("The command “%s” is empty, or lacks a closing quotation mark"), command);
    return NULL;
  }

  g_autoptr(GStrvBuilder) arguments = g_strv_builder_new();
  gboolean has_file = FALSE;
  g_strv_builder_add(arguments, words[0]);
  for (char **word = words + 1; *word; word++) {
    g_autoptr(GString) argument = g_string_new(NULL);
    for (const char *at = *word; *at; at++) {
      gboolean is_file = at[0] == '%' && at[1] == 'f';
      if (is_file)
        g_string_append(argument, path);
      else
        g_string_append_c(argument, *at);
      has_file |= is_file;
      at += is_file || (at[0] == '%' && at[1] == '%');
    }
    g_strv_builder_add(arguments, argument->str);
  }

  if (!has_file)
    g_strv_builder_add(arguments, path);
  return g_strv_builder_end(arguments);
}

/* A link is removed, and never followed. */
static void remove_tree(const char *path) {
  g_autoptr(GDir) entries =
      g_file_test(path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open(path, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    g_autofree char *inner = g_build_filename(path, name, NULL);
    remove_tree(inner);
  }
  (void)g_remove(path);
}

void lw_launch_free(LwLaunch *launch) {
  if (launch->folder)
    remove_tree(launch->folder);
  if (launch->lifeline >= 0)
    close(launch->lifeline);
  g_clear_object(&launch->process);
  g_clear_pointer(&launch->conversion, lw_conversion_free);
  g_free(launch->folder);
  g_free(launch);
}

static void enter_own_group(gpointer unused) {
  setpgid(0, 0);
}

/* Every process of the game inherits the other end of a pipe, so that closes with the last of them.
 * Until then the game's folder has to stay. */
static gboolean attach_lifeline(LwLaunch *launch, GSubprocessLauncher *launcher, GError **error) {
  int ends[2];
  if (!g_unix_open_pipe(ends, FD_CLOEXEC, error))
    return FALSE;
  launch->lifeline = ends[0];
  g_subprocess_launcher_take_fd(launcher, ends[1], STDERR_FILENO + 1);
  g_subprocess_launcher_set_child_setup(launcher, enter_own_group, NULL, NULL);
  return TRUE;
}

static gboolean start_game(LwLaunch *launch, const LwLaunchRequest *request, GError **error) {
  g_autofree char *program = lw_foreign_game_find_program(request->game);
  if (!program)
    return lw_fail(error, LW_ERROR_INVALID, _("%s is not installed"), request->game->title);
  launch->folder = g_dir_make_tmp("levelwright-play-XXXXXX", error);
  if (!launch->folder)
    return FALSE;

  LwExchangeRequest exchange = {.kind = request->kind,
                                .levels = request->levels,
                                .n_levels = request->n_levels,
                                .output = launch->folder,
                                .purpose = LW_DELIVERY_PLAY,
                                .skips_search = TRUE};
  launch->conversion = lw_conversion_new(lw_target_for_name(request->game->name), &exchange, error);
  if (!launch->conversion || !lw_outputs_write(launch->conversion->outputs, LW_CONSENT_NONE, error))
    return FALSE;

  g_autoptr(GSubprocessLauncher) launcher =
      g_subprocess_launcher_new(G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_subprocess_launcher_set_environ(launcher, launch->conversion->environment);
  g_subprocess_launcher_set_cwd(launcher, launch->folder);
  if (request->game->detaches && !attach_lifeline(launch, launcher, error))
    return FALSE;
  launch->process = g_subprocess_launcher_spawn(launcher, error, program, NULL);
  const char *id = launch->process ? g_subprocess_get_identifier(launch->process) : NULL;
  if (id && request->game->detaches)
    launch->group = (GPid)g_ascii_strtoll(id, NULL, 10);
  return launch->process != NULL;
}

static gboolean write_copy(const LwLaunchRequest *request, const char *path, GError **error) {
  if (lw_format_for_name(path) && lw_format_for_name(path)->lists) {
    LwExchangeRequest exchange = {.kind = request->kind,
                                  .levels = request->levels,
                                  .n_levels = request->n_levels,
                                  .output = path};
    g_autoptr(LwConversion) conversion = lw_conversion_new(&lw_adventure_target, &exchange, error);
    return conversion && lw_outputs_write(conversion->outputs, LW_CONSENT_ALL, error);
  }

  g_autoptr(LwOutputs) outputs = lw_outputs_new();
  outputs->makes_folders = TRUE;
  GBytes *bytes = lw_source_encode(request->levels[0].source, error);
  if (bytes)
    lw_outputs_add(outputs, path, bytes, LW_OUTPUT_UNNAMED);
  return bytes && lw_outputs_write(outputs, LW_CONSENT_ALL, error);
}

/* A command may hand the file to another program and end at once, so its copy stays in the cache.
 */
static gboolean start_command(LwLaunch *launch, const LwLaunchRequest *request, GError **error) {
  g_autofree char *name = g_path_get_basename(request->name);
  g_autofree char *path = request->saved_path ? g_canonicalize_filename(request->saved_path, NULL)
                                              : g_build_filename(g_get_user_cache_dir(),
                                                                 "levelwright", "play", name, NULL);
  g_auto(GStrv) arguments = lw_expand_command(request->command, path, error);
  if (!arguments || (!request->saved_path && !write_copy(request, path, error)))
    return FALSE;

  launch->process =
      g_subprocess_newv((const char *const *)arguments, G_SUBPROCESS_FLAGS_NONE, error);
  return launch->process != NULL;
}

static gboolean on_lifeline_closed(int descriptor, GIOCondition condition, gpointer data) {
  LwLaunch *launch = data;
  launch->ended(launch, launch->data);
  return G_SOURCE_REMOVE;
}

static void on_process_ended(GObject *process, GAsyncResult *result, gpointer data) {
  LwLaunch *launch = data;
  if (launch->lifeline >= 0)
    g_unix_fd_add(launch->lifeline, G_IO_HUP, on_lifeline_closed, launch);
  else
    launch->ended(launch, launch->data);
}

void lw_launch_stop(const LwLaunch *launch) {
  if (launch->group > 0)
    kill(-launch->group, SIGTERM);
  else
    g_subprocess_send_signal(launch->process, SIGTERM);
}

LwLaunch *lw_launch_start(const LwLaunchRequest *request, LwLaunchEnded *ended, gpointer data,
                          GError **error) {
  g_autoptr(LwLaunch) launch = g_new(LwLaunch, 1);
  *launch = (LwLaunch){.lifeline = -1, .ended = ended, .data = data};

  gboolean started = FALSE;
  if (request->n_levels == 0)
    lw_fail(error, LW_ERROR_INVALID, _("There are no levels in it"));
  else
    started = (request->game ? start_game : start_command)(launch, request, error);
  if (!started)
    return NULL;

  g_subprocess_wait_async(launch->process, NULL, on_process_ended, launch);
  return g_steal_pointer(&launch);
}
