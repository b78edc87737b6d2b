/* SPDX-License-Identifier: GPL-3.0-or-later */
/* XScavenger as a game to import from, export to and play in. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/games/pyrunner/convert/target.h"
#include "formats/lode-runner/scavenger.h"
#include "formats/text/error.h"
#include "formats/text/file.h"

#define FOLDER ".scavenger"
#define LEVELS_NAME "levels.scl"
#define SETTINGS_NAME "scavrc"
#define MAX_SETTINGS_BYTES ((gsize)1 << 20)

const LwPyTarget lw_py_scavenger_target = {
    .game = &lw_py_scavenger,
    .width = LW_SCL_WIDTH,
    .height = LW_SCL_HEIGHT,
    .most_enemies = 5,
    .has_secrets = TRUE,
    .returns_only_there = TRUE,
};

static gboolean recognise(const char *sample) {
  return g_str_has_prefix(sample, LW_SCL_SIGNATURE) && !g_str_has_prefix(sample, "SCAVENG");
}

static gboolean import(const char *path, LwForeignLevels *levels, GError **error) {
  g_autoptr(GString) bytes = lw_file_read(path, LW_SCL_MAX_BYTES, error);
  guint runs = 0;
  g_autoptr(LwClassicSet) set = bytes ? lw_scl_read(bytes, &runs, error) : NULL;
  if (!set)
    return FALSE;

  lw_py_import_set(&lw_py_scavenger_target, set, "", levels);
  lw_tally(levels->losses, (int)runs, _("Recorded run, which only XScavenger can play"));
  return TRUE;
}

static char *find_own_levels(void) {
  static const char *const folders[] = {"lib/games/xscavenger", "share/games/xscavenger",
                                        "share/xscavenger", "lib/X11/scavenger"};
  char *path = NULL;
  for (guint i = 0; !path && i < G_N_ELEMENTS(folders); i++) {
    g_autofree char *relative = g_build_filename(folders[i], LEVELS_NAME, NULL);
    path = lw_find_system_file(relative);
  }
  return path;
}

static char *players_file(const char *name) {
  return g_build_filename(g_get_home_dir(), FOLDER, name, NULL);
}

/* Returns the number of the level of @old from which on it has all those of @set, or 0. */
static int find_levels(const LwClassicSet *old, const LwClassicSet *set) {
  for (guint first = 0; first + set->levels->len <= old->levels->len; first++) {
    guint same = 0;
    while (same < set->levels->len &&
           memcmp(lw_classic_set_get(old, first + same)->cells,
                  lw_classic_set_get(set, same)->cells, LW_CLASSIC_MOST_CELLS) == 0)
      same++;
    if (same == set->levels->len)
      return lw_classic_set_get(old, first)->number;
  }
  return 0;
}

static char *describe_place(int first, guint count) {
  if (count == 1)
    return g_strdup_printf(_("It is level %d in XScavenger"), first);
  return g_strdup_printf(_("They are levels %d to %d in XScavenger"), first,
                         first + (int)count - 1);
}

/* The game copies its own levels to the player's file only if there is none. So a new file has to
 * start with them, or the player would never get them. */
static gboolean install(LwDelivery *delivery, const LwClassicSet *set, GError **error) {
  g_autofree char *path = players_file(LEVELS_NAME);
  g_autofree char *old_path =
      g_file_test(path, G_FILE_TEST_EXISTS) ? g_strdup(path) : find_own_levels();
  if (!old_path)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("XScavenger’s own levels were not found; install the game and start it once"));

  g_autoptr(GString) old_bytes = lw_file_read(old_path, LW_SCL_MAX_BYTES, error);
  g_autoptr(LwClassicSet) old = old_bytes ? lw_scl_read(old_bytes, NULL, error) : NULL;
  if (!old)
    return lw_foreign_name_in_error(old_path, error);

  int first = find_levels(old, set);
  if (first == 0) {
    GBytes *bytes = lw_scl_append(old_bytes, set, &first, error);
    if (!bytes)
      return FALSE;
    lw_outputs_add(delivery->outputs, path, bytes, LW_OUTPUT_IN_PLACE);
  }
  delivery->advice = describe_place(first, set->levels->len);
  return TRUE;
}

static gboolean export(LwDelivery *delivery, const LwClassicSet *set, const char *path,
                       GError **error) {
  int first = 0;
  GBytes *bytes = lw_scl_append(NULL, set, &first, error);
  if (bytes)
    lw_outputs_add(delivery->outputs, path, bytes, LW_OUTPUT_NAMED);
  return bytes != NULL;
}

/* The player keeps their keys and speed. The settings may name artwork that lies beside them. */
static void copy_settings(LwDelivery *delivery) {
  g_autofree char *folder = players_file(NULL);
  g_autoptr(GDir) entries = g_dir_open(folder, 0, NULL);
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    if (!g_str_equal(name, SETTINGS_NAME) && !g_str_has_suffix(name, ".lbm"))
      continue;

    g_autofree char *own = players_file(name);
    g_autofree char *copy = g_build_filename(delivery->job.output, FOLDER, name, NULL);
    GString *bytes = lw_file_read(own, MAX_SETTINGS_BYTES, NULL);
    if (bytes)
      lw_outputs_add(delivery->outputs, copy, g_string_free_to_bytes(bytes), LW_OUTPUT_UNNAMED);
  }
}

static gboolean prepare_to_play(LwDelivery *delivery, const LwClassicSet *set, GError **error) {
  const char *home = delivery->job.output;
  g_autofree char *path = g_build_filename(home, FOLDER, LEVELS_NAME, NULL);
  if (!export(delivery, set, path, error))
    return FALSE;
  copy_settings(delivery);

  /* Unless it is told otherwise, a program looks for its key to the display in the home folder. */
  g_autofree char *key = g_build_filename(g_get_home_dir(), ".Xauthority", NULL);
  delivery->environment = g_environ_setenv(delivery->environment, "XAUTHORITY", key, FALSE);
  delivery->environment = g_environ_setenv(delivery->environment, "HOME", home, TRUE);
  delivery->advice = g_strdup(_("Press F4 in XScavenger to start"));
  return TRUE;
}

static gboolean deliver(LwDelivery *delivery, GError **error) {
  g_autoptr(LwClassicSet) set = lw_py_fit_levels(&lw_py_scavenger_target, delivery, error);
  if (!set)
    return FALSE;
  if (delivery->purpose == LW_DELIVERY_INSTALL)
    return install(delivery, set, error);
  if (delivery->purpose == LW_DELIVERY_PLAY)
    return prepare_to_play(delivery, set, error);
  return export(delivery, set, delivery->job.output, error);
}

static char *create(void) {
  return lw_py_create_for(&lw_py_scavenger_target);
}

static void list_sets(GArray *sets) {
  g_autofree char *own = find_own_levels();
  g_autofree char *players = players_file(LEVELS_NAME);
  lw_installed_sets_add(sets, _("The Game’s Levels"), own);
  lw_installed_sets_add(sets, _("My Levels"), players);
}

const LwForeignGame lw_py_scavenger = {
    .name = "scavenger",
    .title = "XScavenger",
    .summary = N_("A file of levels of 24 × 15 cells"),
    .extension = ".scl",
    .patterns = (const char *const[]){"*.scl", NULL},
    .programs = (const char *const[]){"xscavenger", "scavenger", NULL},
    .detaches = TRUE,
    .recognise = recognise,
    .import = import,
    .tally_import = lw_py_tally_import,
    .deliver = deliver,
    .create = create,
    .has_symbol = lw_py_is_classic_symbol,
    .list_sets = list_sets,
};
