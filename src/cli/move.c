/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/move/move.h"

#include "cli/cli.h"
#include "formats/text/paths.h"

/* Paths are shown from the working folder, as they were most likely given. */
static char *shorten(const char *path) {
  g_autofree char *here = lw_path_resolve(".");
  g_autofree char *way = lw_path_relative(here, path);
  return *way && !lw_path_leaves_folder(way) ? g_steal_pointer(&way) : g_strdup(path);
}

static GPtrArray *list_changed(const LwMovePlan *plan) {
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < plan->outputs->files->len; i++) {
    g_autofree char *path = lw_move_plan_locate(plan, lw_outputs_get(plan->outputs, i)->path);
    g_ptr_array_add(paths, shorten(path));
  }
  for (guint i = 0; i < plan->removed->len; i++)
    g_ptr_array_add(paths, shorten(plan->removed->pdata[i]));
  return paths;
}

static void print_json(const LwMovePlan *plan, gboolean is_done) {
  cJSON *json = cJSON_CreateObject();
  cJSON *moved = cJSON_AddArrayToObject(json, "moved");
  for (guint i = 0; i < plan->from->len; i++) {
    g_autofree char *from = shorten(plan->from->pdata[i]);
    g_autofree char *to = shorten(plan->to->pdata[i]);
    cJSON *move = cJSON_CreateObject();
    lw_json_add_path(move, "from", from);
    lw_json_add_path(move, "to", to);
    cJSON_AddItemToArray(moved, move);
  }

  g_autoptr(GPtrArray) paths = list_changed(plan);
  cJSON *changed = cJSON_AddArrayToObject(json, "changed");
  for (guint i = 0; i < paths->len; i++) {
    g_autofree char *name = g_filename_display_name(paths->pdata[i]);
    cJSON_AddItemToArray(changed, cJSON_CreateString(name));
  }

  cJSON *breaks = cJSON_AddArrayToObject(json, "breaks");
  for (guint i = 0; i < plan->breaks->len; i++)
    cJSON_AddItemToArray(breaks, cJSON_CreateString(plan->breaks->pdata[i]));
  cJSON_AddBoolToObject(json, "written", is_done);
  lw_print_json(json);
}

static void print_lines(const LwMovePlan *plan, gboolean is_done) {
  for (guint i = 0; i < plan->from->len; i++) {
    g_autofree char *from = shorten(plan->from->pdata[i]);
    g_autofree char *to = shorten(plan->to->pdata[i]);
    lw_print(is_done ? _("Moved %s to %s\n") : _("Would move %s to %s\n"), from, to);
  }

  g_autoptr(GPtrArray) paths = list_changed(plan);
  for (guint i = 0; i < paths->len; i++)
    lw_print(is_done ? _("Updated %s\n") : _("Would update %s\n"), (const char *)paths->pdata[i]);
  for (guint i = 0; i < plan->breaks->len; i++)
    lw_print("%s\n", (const char *)plan->breaks->pdata[i]);
}

/* As with mv, files go into the last argument if that is a folder. */
static GStrv list_destinations(char **from, const char *last) {
  gboolean is_folder =
      from[1] || g_str_has_suffix(last, "/") || g_file_test(last, G_FILE_TEST_IS_DIR);
  GStrv to = g_new0(char *, g_strv_length(from) + 1);
  for (guint i = 0; from[i]; i++) {
    g_autofree char *absolute = g_canonicalize_filename(from[i], NULL);
    g_autofree char *name = g_path_get_basename(absolute);
    to[i] = is_folder ? g_build_filename(last, name, NULL) : g_strdup(last);
  }
  return to;
}

static LwExit run(int argc, char **argv) {
  gboolean is_dry_run = FALSE;
  gboolean force = FALSE;
  g_auto(GStrv) also_in = NULL;
  const GOptionEntry entries[] = {
      {"dry-run", 0, 0, G_OPTION_ARG_NONE, &is_dry_run, N_("Only list what would change"), NULL},
      {"search", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &also_in,
       N_("Look here too for files that need updating"), N_("PATH")},
      {"force", 0, 0, G_OPTION_ARG_NONE, &force, N_("Move even if some files cannot be updated"),
       NULL},
      {NULL},
  };
  g_auto(LwCall) call = {0};
  if (!lw_call_parse(&call, &lw_move_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;
  if (!call.files[1])
    return lw_complain(_("Give the new name, or a folder, after the file to move"));
  if (call.levels)
    return lw_complain(_("A file is moved whole, so --level does not apply"));
  for (char **path = also_in; path && *path; path++)
    if (!g_file_test(*path, G_FILE_TEST_EXISTS))
      return lw_complain(_("%s: There is no such file or folder to search"), *path);

  g_autofree char *last = g_steal_pointer(&call.files[g_strv_length(call.files) - 1]);
  g_auto(GStrv) to = list_destinations(call.files, last);
  LwMoveRequest request = {(const char *const *)call.files, (const char *const *)to,
                           .also_in = (const char *const *)also_in};
  g_autoptr(GError) error = NULL;
  g_autoptr(LwMovePlan) plan = lw_move_plan_new(&request, &error);
  if (!plan)
    return lw_complain("%s", error->message);

  gboolean is_refused = plan->breaks->len > 0 && !force;
  gboolean is_wanted = !is_dry_run && !is_refused;
  if (is_wanted && !lw_move_plan_carry_out(plan, &error))
    return lw_complain(_("%s. Nothing was moved"), error->message);

  (call.json ? print_json : print_lines)(plan, is_wanted);
  if (is_refused && !is_dry_run && !call.json)
    lw_print(_("Nothing was moved; --force moves it anyway\n"));
  return is_refused ? LW_EXIT_FOUND_FAULT : LW_EXIT_DONE;
}

const LwSubcommand lw_move_command = {
    "move", "FROM… TO", N_("Rename or move files, and update the files that name them"), run};
