/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/bundle/install.h"

#include <glib-unix.h>

#include "cli/cli.h"
#include "engine/publish/bundle/default-adventure.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

static cJSON *names_to_json(const GPtrArray *names) {
  cJSON *list = cJSON_CreateArray();
  for (guint i = 0; i < names->len; i++)
    cJSON_AddItemToArray(list, cJSON_CreateString(names->pdata[i]));
  return list;
}

static void print_json(const LwPackage *package, const LwInstallation *installation) {
  cJSON *json = cJSON_CreateObject();
  lw_json_add_path(json, "file", package->path);
  lw_json_add_path(json, "folder", installation->folder);
  cJSON_AddItemToObject(json, "files", names_to_json(package->names));
  cJSON_AddItemToObject(json, "replaced", names_to_json(installation->conflicts));
  if (package->opens)
    cJSON_AddStringToObject(json, "open", package->opens);
  cJSON_AddBoolToObject(json, "made_adventure", package->made_listing != NULL);
  if (installation->as_default) {
    cJSON_AddStringToObject(json, "default", lw_package_get_campaign(package)->default_file);
    cJSON_AddItemToObject(json, "backups", names_to_json(installation->backups));
  }
  lw_print_json(json);
}

static void print_lines(const LwPackage *package, const LwInstallation *installation) {
  const GPtrArray *replaced = installation->conflicts;
  for (guint i = 0; i < replaced->len; i++)
    lw_print(_("Replaced %s\n"), (const char *)replaced->pdata[i]);
  lw_print(ngettext("Installed %u file in %s\n", "Installed %u files in %s\n", package->names->len),
           package->names->len, installation->folder);
  if (package->made_listing)
    lw_print(_("The archive has no adventure, so %s was made for its levels\n"), package->opens);

  if (installation->as_default)
    lw_print(_("The adventure is now the default, %s\n"),
             lw_package_get_campaign(package)->default_file);
  for (guint i = 0; i < installation->backups->len; i++)
    lw_print(_("Kept the old file as %s\n"), (const char *)installation->backups->pdata[i]);
}

static LwExit refuse_to_replace(const char *folder, const GPtrArray *conflicts) {
  for (guint i = 0; i < conflicts->len; i++) {
    g_autofree char *path = lw_path_join(folder, conflicts->pdata[i]);
    lw_complain(_("%s: The file exists already, with other content"), path);
  }
  return lw_complain(_("Nothing was installed; --overwrite replaces existing files"));
}

static gboolean on_signal(gpointer cancellable) {
  g_cancellable_cancel(cancellable);
  return G_SOURCE_CONTINUE;
}

static gpointer await_signals(gpointer unused) {
  for (;;)
    g_main_context_iteration(NULL, TRUE);
  return NULL;
}

/* From now on Ctrl+C only cancels, so that what has been unpacked is cleared away. */
static GCancellable *cancel_on_interrupt(void) {
  GCancellable *cancellable = g_cancellable_new();
  g_unix_signal_add(SIGINT, on_signal, cancellable);
  g_unix_signal_add(SIGTERM, on_signal, cancellable);
  g_thread_unref(g_thread_new("signals", await_signals, NULL));
  return cancellable;
}

static LwExit run(int argc, char **argv) {
  gboolean as_default = FALSE;
  const GOptionEntry entries[] = {
      {"default", 0, 0, G_OPTION_ARG_NONE, &as_default,
       N_("Make it the game’s default adventure, and back up the old one"), NULL},
      {NULL},
  };
  g_auto(LwCall) call = {.most_files = 2, .writes = TRUE};
  if (!lw_call_parse(&call, &lw_install_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;
  const char *folder = call.files[1];
  if (!folder)
    return lw_complain(_("Name the folder to install in after the archive"));
  if (call.levels)
    return lw_complain(_("An archive is installed whole, so --level does not apply"));

  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) conflicts = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GPtrArray) backups = g_ptr_array_new_with_free_func(g_free);
  LwInstallation installation = {folder, call.overwrite, as_default, conflicts, backups};
  g_autoptr(LwPackage) package = lw_package_open(call.files[0], NULL, &error);
  if (!package || !lw_package_install(package, &installation, cancel_on_interrupt(), &error))
    return g_error_matches(error, LW_ERROR, LW_ERROR_EXISTS)
               ? refuse_to_replace(folder, conflicts)
               : lw_complain_about(call.files[0], error);
  (call.json ? print_json : print_lines)(package, &installation);
  return LW_EXIT_DONE;
}

const LwSubcommand lw_install_command = {
    "install", "ARCHIVE DIR", N_("Unpack a zip or tar archive of levels or bitmaps"), run};
