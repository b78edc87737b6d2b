/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/text/language.h"

#include <glib/gi18n.h>

#include "config.h"

/* Where the translations are, seen from the program's folder: installed, and in a build folder. */
static const char *const places[] = {"../share/locale", "../../po"};

static gboolean has_catalogue(const char *folder) {
  for (const char *const *language = g_get_language_names(); *language; language++) {
    g_autofree char *path =
        g_build_filename(folder, *language, "LC_MESSAGES", GETTEXT_PACKAGE ".mo", NULL);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR))
      return TRUE;
  }
  return FALSE;
}

static char *find_catalogues(void) {
  g_autofree char *program = g_file_read_link("/proc/self/exe", NULL);
  g_autofree char *home = program ? g_path_get_dirname(program) : NULL;
  for (guint i = 0; home && i < G_N_ELEMENTS(places); i++) {
    g_autofree char *folder = g_build_filename(home, places[i], NULL);
    if (has_catalogue(folder))
      return g_steal_pointer(&folder);
  }
  return g_strdup(LW_LOCALE_DIR);
}

void lw_language_init(void) {
  g_autofree char *folder = find_catalogues();
  bindtextdomain(GETTEXT_PACKAGE, folder);
  bind_textdomain_codeset(GETTEXT_PACKAGE, "UTF-8");
  textdomain(GETTEXT_PACKAGE);
}
