/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>
#include <locale.h>

#include "config.h"
#include "editor/window/window.h"
#include "formats/text/language.h"

#define FIRST_EXAMPLE "ascent.gam"

/* There is one window, made when something is first to be shown. */
static void make_window(LwApplication *application, LwStartWith start) {
  if (!lw_application_get_window(application))
    lw_window_new(application, start);
}

static void on_activate(LwApplication *application) {
  make_window(application, LW_START_WITH_LAST_TABS);
  gtk_window_present(lw_application_get_window(application));
}

static void on_open(LwApplication *application, GFile **files, int count) {
  make_window(application, LW_START_WITH_DRAFTS);
  for (int i = 0; i < count; i++)
    lw_application_open_file(application, files[i]);
  on_activate(application);
}

static void on_example(GSimpleAction *action, GVariant *unused, gpointer application) {
  make_window(application, LW_START_WITH_DRAFTS);
  lw_application_open_example(application, FIRST_EXAMPLE);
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
  g_autoptr(LwApplication) application = lw_application_new();
  g_application_add_main_option_entries(G_APPLICATION(application), options);
  g_application_set_option_context_parameter_string(G_APPLICATION(application), _("[FILE…]"));
  g_action_map_add_action_entries(G_ACTION_MAP(application), actions, G_N_ELEMENTS(actions),
                                  application);

  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  g_signal_connect(application, "open", G_CALLBACK(on_open), NULL);
  g_signal_connect(application, "handle-local-options", G_CALLBACK(on_local_options), NULL);
  return g_application_run(G_APPLICATION(application), argc, argv);
}
