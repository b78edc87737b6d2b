/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/convert/foreign.h"

#include "formats/text/array.h"
#include "formats/text/error.h"

const LwForeignGame *const *lw_kind_foreign_games(const LwFileKind *kind) {
  static const LwForeignGame *const none[] = {NULL};
  gboolean has_any = kind && kind->exchange && kind->exchange->foreign_games;
  return has_any ? kind->exchange->foreign_games : none;
}

const LwForeignGame *lw_kind_find_target(const LwFileKind *kind, const LwLevel *level) {
  return level && *lw_kind_foreign_games(kind) ? kind->exchange->find_target(level) : NULL;
}

char *lw_find_system_file(const char *relative) {
  for (const char *const *data = g_get_system_data_dirs(); *data; data++) {
    g_autofree char *prefix = g_canonicalize_filename("..", *data);
    g_autofree char *path = g_build_filename(prefix, relative, NULL);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
      return g_steal_pointer(&path);
  }
  return NULL;
}

/* Debian keeps games in a folder of their own, which is not on everybody's PATH. */
char *lw_foreign_game_find_program(const LwForeignGame *game) {
  char *path = NULL;
  for (const char *const *name = game->programs; !path && *name; name++) {
    g_autofree char *among_games = g_build_filename("games", *name, NULL);
    path = g_find_program_in_path(*name);
    if (!path)
      path = lw_find_system_file(among_games);
  }
  return path;
}

gboolean lw_foreign_game_is_installed(const LwForeignGame *game) {
  g_autofree char *program = lw_foreign_game_find_program(game);
  return program != NULL;
}

static void clear_set(gpointer data) {
  LwInstalledSet *set = data;
  g_free(set->title);
  g_free(set->path);
}

GArray *lw_foreign_game_list_sets(const LwForeignGame *game) {
  GArray *sets = lw_array_new(sizeof(LwInstalledSet), clear_set);
  game->list_sets(sets);
  return sets;
}

gboolean lw_foreign_game_fits_name(const LwForeignGame *game, const char *path) {
  g_autofree char *base = g_filename_display_basename(path);
  g_autofree char *name = g_ascii_strdown(base, -1);
  for (const char *const *pattern = game->patterns; *pattern; pattern++)
    if (g_pattern_match_simple(*pattern, name))
      return TRUE;
  return FALSE;
}

void lw_installed_sets_add(GArray *sets, const char *title, const char *path) {
  if (!path || !g_file_test(path, G_FILE_TEST_IS_REGULAR))
    return;
  LwInstalledSet set = {g_strdup(title), g_strdup(path)};
  g_array_append_val(sets, set);
}

gboolean lw_foreign_name_in_error(const char *path, GError **error) {
  if (!error)
    return FALSE;
  g_autoptr(GError) cause = g_steal_pointer(error);
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *message = lw_error_describe(cause, name);
  return lw_fail(error, cause->code, "%s", message);
}
