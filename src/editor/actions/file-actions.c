/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "config.h"
#include "editor/actions.h"
#include "editor/window-private.h"

static void new_like_this(LwWindow *window, GVariant *unused) {
  LwWorkspace *workspace = lw_window_get_workspace(window);
  lw_window_new_level(window, workspace ? workspace->game : lw_games()[0], FALSE);
}

static void create(LwWindow *window, GVariant *format, gboolean as_pack) {
  for (const LwGame *const *game = lw_games(); *game; game++)
    if (g_str_equal((*game)->format->name, g_variant_get_string(format, NULL)))
      lw_window_new_level(window, *game, as_pack && (*game)->format->bundle);
}

static void new_level(LwWindow *window, GVariant *format) {
  create(window, format, FALSE);
}

static void new_pack(LwWindow *window, GVariant *format) {
  create(window, format, TRUE);
}

static void choose_files(LwWindow *window, GVariant *unused) {
  lw_window_choose_files(window);
}

static void open_path(LwWindow *window, GVariant *path) {
  lw_window_open_path(window, g_variant_get_bytestring(path));
}

static void open_example(LwWindow *window, GVariant *name) {
  lw_window_open_example(window, g_variant_get_string(name, NULL));
}

static void save(LwWindow *window, GVariant *unused) {
  lw_window_save(window, lw_window_get_page(window), FALSE);
}

static void save_as(LwWindow *window, GVariant *unused) {
  lw_window_save(window, lw_window_get_page(window), TRUE);
}

static void close_tab(LwWindow *window, GVariant *unused) {
  adw_tab_view_close_page(window->tabs, adw_tab_view_get_selected_page(window->tabs));
}

static void quit(LwWindow *window, GVariant *unused) {
  gtk_window_close(GTK_WINDOW(window));
}

static void about(LwWindow *window, GVariant *unused) {
  adw_show_about_window(GTK_WINDOW(window), "application-name", "Levelwright", "application-icon",
                        LW_APP_ID, "version", LW_VERSION, "comments",
                        _("Draw, check and playtest game levels"), "developer-name",
                        _("The Levelwright developers"), "license-type", GTK_LICENSE_GPL_3_0, NULL);
}

const LwAction lw_file_actions[] = {
    {"new", N_("New Level"), "<Control>n", .run = new_like_this},
    {"new-level", .run = new_level, .parameter_type = "s"},
    {"new-pack", .run = new_pack, .parameter_type = "s"},
    {"open", N_("Open…"), "<Control>o", .run = choose_files},
    {"open-path", .run = open_path, .parameter_type = "ay"},
    {"open-example", .run = open_example, .parameter_type = "s"},
    {"save", N_("Save"), "<Control>s", LW_WHEN_OPEN, .run = save},
    {"save-as", N_("Save As…"), "<Control><Shift>s", LW_WHEN_OPEN, .run = save_as},
    {"close-tab", N_("Close Tab"), "<Control>w", LW_WHEN_OPEN, .run = close_tab},
    {"about", N_("About Levelwright"), .run = about},
    {"quit", N_("Quit"), "<Control>q", .run = quit},
    {NULL},
};
