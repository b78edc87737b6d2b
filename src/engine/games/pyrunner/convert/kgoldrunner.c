/* SPDX-License-Identifier: GPL-3.0-or-later */
/* KGoldrunner as a game to import from, export to and play in. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/games/pyrunner/convert/kgoldrunner-folder.h"
#include "formats/lode-runner/kgoldrunner.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

#define FOLDER "kgoldrunner"
#define SETTINGS_NAME "kgoldrunnerrc"
#define SETTINGS_GROUP "KDEGame"

const LwPyTarget lw_py_kgoldrunner_target = {
    .game = &lw_py_kgoldrunner,
    .width = LW_KGR_WIDTH,
    .height = LW_KGR_HEIGHT,
    .has_texts = TRUE,
    .return_row = 1,
};

static gboolean is_named(const char *path, const char *pattern) {
  g_autofree char *base = g_filename_display_basename(path);
  g_autofree char *name = g_ascii_strdown(base, -1);
  return g_pattern_match_simple(pattern, name);
}

static gboolean recognise(const char *sample) {
  return g_regex_match_simple("^//G\\d{1,3}[A-Z]|//L\\d{3}//", sample, 0, 0);
}

static gboolean recognise_folder(const char *path) {
  g_autofree char *list = g_build_filename(path, LW_KGR_LIST_NAME, NULL);
  return g_file_test(list, G_FILE_TEST_IS_REGULAR);
}

static LwClassicSet *load_level(const char *path, GError **error) {
  g_autoptr(GString) text = lw_file_read_text(path, LW_KGR_MAX_BYTES, error);
  g_autoptr(LwClassicSet) set = lw_classic_set_new();
  if (!text || !lw_kgr_read_level(text, set, error))
    return NULL;

  LwClassicLevel *level = lw_classic_set_get(set, 0);
  g_autofree char *name = g_filename_display_basename(path);
  if (!level->name)
    level->name = lw_path_stem(name);
  return g_steal_pointer(&set);
}

static GPtrArray *load_sets(const char *path, GError **error) {
  if (recognise_folder(path)) {
    g_autofree char *list = g_build_filename(path, LW_KGR_LIST_NAME, NULL);
    GPtrArray *sets = lw_kgr_load_list(list, error);
    if (!sets)
      lw_foreign_name_in_error(list, error);
    return sets;
  }
  if (is_named(path, LW_KGR_LIST_NAME))
    return lw_kgr_load_list(path, error);

  LwClassicSet *set =
      is_named(path, "*.grl") ? load_level(path, error) : lw_kgr_load_game(path, error);
  if (!set)
    return NULL;
  GPtrArray *sets = lw_classic_sets_new();
  g_ptr_array_add(sets, set);
  return sets;
}

static gboolean import(const char *path, LwForeignLevels *levels, GError **error) {
  g_autoptr(GPtrArray) sets = load_sets(path, error);
  for (guint i = 0; sets && i < sets->len; i++) {
    const LwClassicSet *set = sets->pdata[i];
    g_autofree char *id_prefix = sets->len > 1 ? g_strconcat(set->prefix, "-", NULL) : g_strdup("");
    lw_py_import_set(&lw_py_kgoldrunner_target, set, id_prefix, levels);
    if (sets->len == 1)
      levels->title = g_strdup(set->name);
  }
  return sets != NULL;
}

static gboolean export_file(LwDelivery *delivery, LwClassicSet *set, GError **error) {
  const char *path = delivery->job.output;
  char *text = NULL;
  if (is_named(path, "*.grl")) {
    if (set->levels->len > 1)
      return lw_fail(error, LW_ERROR_INVALID, _("A %s file holds only one level"), ".grl");
    text = lw_kgr_write_level(lw_classic_set_get(set, 0));
  } else {
    /* The game finds a set's levels by the prefix, so that has to be the one in the file's name. */
    g_autofree char *name = g_filename_display_basename(path);
    g_autofree char *stem = lw_path_stem(name);
    set->prefix = g_strdup(stem + strlen("game_"));
    if (!g_regex_match_simple("^\\S+\\z", set->prefix, 0, 0))
      return lw_fail(error, LW_ERROR_INVALID,
                     _("KGoldrunner needs a name without spaces, such as game_mine.txt"));
    text = lw_kgr_write_game(set);
  }
  lw_outputs_add(delivery->outputs, path, g_bytes_new_take(text, strlen(text)), LW_OUTPUT_NAMED);
  return TRUE;
}

static gboolean export(LwDelivery *delivery, LwClassicSet *set, GError **error) {
  const char *path = delivery->job.output;
  if (is_named(path, "*.grl") || is_named(path, "game_*.txt"))
    return export_file(delivery, set, error);

  g_autofree char *folder =
      is_named(path, LW_KGR_LIST_NAME) ? g_path_get_dirname(path) : g_strdup(path);
  if (g_file_test(folder, G_FILE_TEST_IS_REGULAR))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("KGoldrunner’s levels go into a folder, and the name given is a file’s"));
  return lw_kgr_add_to_folder(delivery, set, folder, error);
}

static char *players_folder(void) {
  return g_build_filename(g_get_user_data_dir(), FOLDER, NULL);
}

static gboolean install(LwDelivery *delivery, LwClassicSet *set, GError **error) {
  g_autofree char *folder = players_folder();
  if (!lw_kgr_add_to_folder(delivery, set, folder, error))
    return FALSE;
  delivery->advice = g_strdup_printf(_("Choose “%s” among KGoldrunner’s games"), set->name);
  return TRUE;
}

/* The game has no option for a level, but starts where its settings say that it left off. They are
 * a copy of the player's, who so keeps their keys and theme. */
static GBytes *make_settings(const char *prefix) {
  g_autofree char *own = g_build_filename(g_get_user_config_dir(), SETTINGS_NAME, NULL);
  g_autoptr(GKeyFile) settings = g_key_file_new();
  g_key_file_load_from_file(settings, own, G_KEY_FILE_NONE, NULL);

  g_autofree char *level_key = g_strconcat("Level_", prefix, NULL);
  g_key_file_set_string(settings, SETTINGS_GROUP, "GamePrefix", prefix);
  g_key_file_set_integer(settings, SETTINGS_GROUP, level_key, 1);
  g_key_file_set_boolean(settings, SETTINGS_GROUP, "StartingDemo", FALSE);
  gsize length = 0;
  char *text = g_key_file_to_data(settings, &length, NULL);
  return g_bytes_new_take(text, length);
}

static gboolean prepare_to_play(LwDelivery *delivery, LwClassicSet *set, GError **error) {
  const char *home = delivery->job.output;
  g_autofree char *folder = g_build_filename(home, FOLDER, NULL);
  if (!lw_kgr_add_to_folder(delivery, set, folder, error))
    return FALSE;

  g_autofree char *settings = g_build_filename(home, SETTINGS_NAME, NULL);
  lw_outputs_add(delivery->outputs, settings, make_settings(set->prefix), LW_OUTPUT_UNNAMED);
  static const char *const variables[] = {"XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_STATE_HOME"};
  for (guint i = 0; i < G_N_ELEMENTS(variables); i++)
    delivery->environment = g_environ_setenv(delivery->environment, variables[i], home, TRUE);
  delivery->advice = g_strdup(_("Choose Play in KGoldrunner to start"));
  return TRUE;
}

static gboolean deliver(LwDelivery *delivery, GError **error) {
  if (delivery->job.n_levels > LW_KGR_MOST_LEVELS)
    return lw_fail(error, LW_ERROR_TOO_BIG, _("A KGoldrunner game may have at most %d levels"),
                   LW_KGR_MOST_LEVELS);
  g_autoptr(LwClassicSet) set = lw_py_fit_levels(&lw_py_kgoldrunner_target, delivery, error);
  if (!set)
    return FALSE;

  if (delivery->purpose == LW_DELIVERY_INSTALL)
    return install(delivery, set, error);
  if (delivery->purpose == LW_DELIVERY_PLAY)
    return prepare_to_play(delivery, set, error);
  return export(delivery, set, error);
}

static char *create(void) {
  return lw_py_create_for(&lw_py_kgoldrunner_target);
}

static int compare_titles(gconstpointer a, gconstpointer b) {
  return g_utf8_collate(((const LwInstalledSet *)a)->title, ((const LwInstalledSet *)b)->title);
}

/* The closing screen is a game's file too, but has no name. */
static void list_game_files(GArray *sets, const char *folder) {
  g_autoptr(GPtrArray) paths = lw_kgr_list_game_files(folder);
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(LwClassicSet) set = lw_kgr_load_game(paths->pdata[i], NULL);
    if (set && set->name)
      lw_installed_sets_add(sets, set->name, paths->pdata[i]);
  }
}

static void list_sets(GArray *sets) {
  g_autofree char *system = lw_kgr_find_system_folder();
  list_game_files(sets, system);
  g_array_sort(sets, compare_titles);

  g_autofree char *folder = players_folder();
  g_autofree char *list = g_build_filename(folder, LW_KGR_LIST_NAME, NULL);
  list_game_files(sets, folder);
  lw_installed_sets_add(sets, _("My Games"), list);
}

const LwForeignGame lw_py_kgoldrunner = {
    .name = "kgoldrunner",
    .title = "KGoldrunner",
    .summary = N_("A folder of levels of 28 × 20 cells"),
    .extension = "",
    .patterns = (const char *const[]){"game_*.txt", LW_KGR_LIST_NAME, "*.grl", NULL},
    .programs = (const char *const[]){"kgoldrunner", NULL},
    .recognise = recognise,
    .recognise_folder = recognise_folder,
    .import = import,
    .tally_import = lw_py_tally_import,
    .deliver = deliver,
    .create = create,
    .has_symbol = lw_py_is_classic_symbol,
    .list_sets = list_sets,
};
