/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"
#include "editor/document/draft.h"
#include "editor/input/stray-input.h"
#include "editor/settings.h"
#include "editor/window.h"
#include "formats/text/language.h"

#define FIRST_EXAMPLE "ascent.gam"

/* The last run's tabs come back only if nothing else is asked for. */
static LwWindow *get_window(GApplication *application, gboolean with_tabs) {
  GList *windows = gtk_application_get_windows(GTK_APPLICATION(application));
  if (windows)
    return windows->data;

  LwProject *project = lw_project_new();
  g_object_set_data_full(G_OBJECT(application), "lw-project", project, g_object_unref);
  g_settings_bind(lw_settings(), "solver-seconds", project, "solver-seconds", G_SETTINGS_BIND_GET);
  LwWindow *window = lw_window_new(GTK_APPLICATION(application), project);
  lw_window_resume(window, with_tabs);
  return window;
}

static void on_startup(GApplication *application) {
  gtk_window_set_default_icon_name(LW_APP_ID);
  lw_settings_apply();
  lw_guard_against_stray_input();
}

static void on_activate(GApplication *application) {
  gtk_window_present(GTK_WINDOW(get_window(application, TRUE)));
}

static void on_open(GApplication *application, GFile **files, int count) {
  for (int i = 0; i < count; i++)
    lw_window_open_file(get_window(application, FALSE), files[i]);
  on_activate(application);
}

static void on_example(GSimpleAction *action, GVariant *unused, gpointer application) {
  lw_window_open_example(get_window(application, FALSE), FIRST_EXAMPLE);
}

static int on_local_options(GApplication *application, GVariantDict *options) {
  if (g_variant_dict_contains(options, "version")) {
    g_print("levelwright %s\n", LW_VERSION);
    return EXIT_SUCCESS;
  }
  if (g_variant_dict_contains(options, "example") &&
      g_application_register(application, NULL, NULL))
    g_action_group_activate_action(G_ACTION_GROUP(application), "example", NULL);
  return -1;
}

int main(int argc, char **argv) {
  (void)setlocale(LC_ALL, "");
  lw_language_init();
  g_set_application_name("Levelwright");

  static const GOptionEntry options[] = {
      {"example", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Open the example adventure"), NULL},
      {"version", 0, 0, G_OPTION_ARG_NONE, NULL, N_("Print the version"), NULL},
      {NULL},
  };
  static const GActionEntry actions[] = {{"example", .activate = on_example}};
  g_autoptr(AdwApplication) application =
      adw_application_new(LW_APP_ID, G_APPLICATION_HANDLES_OPEN);
  g_application_add_main_option_entries(G_APPLICATION(application), options);
  g_application_set_option_context_parameter_string(G_APPLICATION(application), _("[FILE…]"));
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);
  g_signal_connect(application, "startup", G_CALLBACK(on_startup), NULL);
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
  g_signal_connect(application, "handle-local-options", G_CALLBACK(on_local_options), NULL);
  int status = g_application_run(G_APPLICATION(application), argc, argv);
  lw_drafts_flush();
  g_settings_sync();
  return status;
}
