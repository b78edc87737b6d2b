/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/convert/kgoldrunner-folder.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/lode-runner/kgoldrunner.h"
#include "formats/text/array.h"
#include "formats/text/error.h"
#include "formats/text/file.h"

#define LONGEST_PREFIX 5 /* that the game's own editor allows */
#define LEVELS_FOLDER "levels"
#define MAX_LEVEL_BYTES ((gsize)64 << 10)
#define MOST_LISTED_LEVELS 10000

char *lw_kgr_find_system_folder(void) {
  return lw_find_system_file("share/kgoldrunner/system");
}

GPtrArray *lw_kgr_list_game_files(const char *folder) {
  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GDir) entries = folder ? g_dir_open(folder, 0, NULL) : NULL;
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    if (g_ascii_strncasecmp(name, "game_", strlen("game_")) == 0 &&
        g_file_test(path, G_FILE_TEST_IS_REGULAR))
      g_ptr_array_add(paths, g_steal_pointer(&path));
  }
  g_ptr_array_sort(paths, lw_compare_strings);
  return paths;
}

LwClassicSet *lw_kgr_load_game(const char *path, GError **error) {
  g_autoptr(GString) text = lw_file_read_text(path, LW_KGR_MAX_BYTES, error);
  return text ? lw_kgr_read_game(text, error) : NULL;
}

static char *level_path(const char *folder, const char *prefix, guint number) {
  g_autofree char *name = g_strdup_printf("%s%03u.grl", prefix, number);
  return g_build_filename(folder, LEVELS_FOLDER, name, NULL);
}

static gboolean load_levels(const char *folder, const LwKgrEntry *entry, GError **error) {
  for (guint number = 1; number <= entry->count; number++) {
    g_autofree char *path = level_path(folder, entry->set->prefix, number);
    g_autoptr(GString) text = lw_file_read_text(path, MAX_LEVEL_BYTES, error);
    if (!text || !lw_kgr_read_level(text, entry->set, error))
      return lw_foreign_name_in_error(path, error);
  }
  return TRUE;
}

GPtrArray *lw_kgr_load_list(const char *path, GError **error) {
  g_autoptr(GString) text = lw_file_read_text(path, LW_KGR_MAX_BYTES, error);
  g_autoptr(GArray) entries = text ? lw_kgr_read_list(text, error) : NULL;
  if (!entries)
    return NULL;

  g_autofree char *folder = g_path_get_dirname(path);
  g_autoptr(GPtrArray) sets = lw_classic_sets_new();
  guint total = 0;
  for (guint i = 0; i < entries->len; i++) {
    LwKgrEntry *entry = &g_array_index(entries, LwKgrEntry, i);
    total += entry->count;
    if (total > MOST_LISTED_LEVELS) {
      lw_fail_at(error, LW_ERROR_TOO_BIG, entry->span.line, 1,
                 _("An adventure may list at most %d levels"), MOST_LISTED_LEVELS);
      return NULL;
    }
    if (!load_levels(folder, entry, error))
      return NULL;
    g_ptr_array_add(sets, entry->set);
    entry->set = lw_classic_set_new();
  }
  return g_steal_pointer(&sets);
}

typedef struct {
  const char *path;
  gboolean has_game_files;
  GPtrArray *games; /* the LwClassicSets of those that can be read */
  char *list_path;
  GString *list_text; /* of `games.dat`; empty if there is none */
  LwEncoding list_encoding;
  GArray *entries;      /* LwKgrEntry */
  GHashTable *prefixes; /* all that are taken, in lower case */
} Folder;

static void clear_folder(Folder *folder) {
  g_clear_pointer(&folder->games, g_ptr_array_unref);
  g_free(folder->list_path);
  if (folder->list_text)
    g_string_free(folder->list_text, TRUE);
  g_clear_pointer(&folder->entries, g_array_unref);
  g_clear_pointer(&folder->prefixes, g_hash_table_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Folder, clear_folder)

static void take_prefix(Folder *folder, const char *prefix) {
  if (prefix)
    g_hash_table_add(folder->prefixes, g_ascii_strdown(prefix, -1));
}

/* Files are named as in `hi_PREFIX.dat` and `PREFIX001.grl`. Those of a set that is no longer
 * listed count too, since a new set must neither replace nor inherit them. */
static void take_prefixes_of_files(Folder *folder, const char *path) {
  g_autoptr(GDir) entries = path ? g_dir_open(path, 0, NULL) : NULL;
  for (const char *name; entries && (name = g_dir_read_name(entries));) {
    const char *start = strchr(name, '_') ? strchr(name, '_') + 1 : name;
    g_autofree char *prefix = g_strndup(start, strcspn(start, ".0123456789"));
    take_prefix(folder, prefix);
  }
}

static gboolean read_list(Folder *folder, GError **error) {
  folder->list_path = g_build_filename(folder->path, LW_KGR_LIST_NAME, NULL);
  if (g_file_test(folder->list_path, G_FILE_TEST_EXISTS)) {
    GString *bytes = lw_file_read(folder->list_path, LW_KGR_MAX_BYTES, error);
    folder->list_text = bytes ? lw_decode(bytes, &folder->list_encoding, error) : NULL;
  } else {
    folder->list_text = g_string_new(NULL);
  }

  folder->entries = folder->list_text ? lw_kgr_read_list(folder->list_text, error) : NULL;
  if (!folder->entries)
    lw_foreign_name_in_error(folder->list_path, error);
  return folder->entries != NULL;
}

static gboolean read_folder(Folder *folder, GError **error) {
  folder->games = lw_classic_sets_new();
  folder->prefixes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  if (!read_list(folder, error))
    return FALSE;
  for (guint i = 0; i < folder->entries->len; i++)
    take_prefix(folder, g_array_index(folder->entries, LwKgrEntry, i).set->prefix);

  g_autoptr(GPtrArray) paths = lw_kgr_list_game_files(folder->path);
  folder->has_game_files = paths->len > 0;
  for (guint i = 0; i < paths->len; i++) {
    LwClassicSet *set = lw_kgr_load_game(paths->pdata[i], NULL);
    if (set) {
      take_prefix(folder, set->prefix);
      g_ptr_array_add(folder->games, set);
    }
  }

  /* The game keeps its scores by prefix, those of its own sets too. */
  g_autofree char *levels = g_build_filename(folder->path, LEVELS_FOLDER, NULL);
  g_autofree char *system = lw_kgr_find_system_folder();
  take_prefixes_of_files(folder, folder->path);
  take_prefixes_of_files(folder, levels);
  take_prefixes_of_files(folder, system);
  take_prefix(folder, "ende");
  take_prefix(folder, "level");
  return TRUE;
}

/* A prefix is only letters, so one that is taken gets other letters at its end. */
static char *choose_prefix(const Folder *folder, const char *name) {
  g_autofree char *plain = g_str_to_ascii(name, "C");
  g_autoptr(GString) stem = g_string_new(NULL);
  for (const char *at = plain; *at && stem->len < LONGEST_PREFIX; at++)
    if (g_ascii_isalpha(*at))
      g_string_append_c(stem, g_ascii_tolower(*at));
  if (stem->len == 0)
    g_string_assign(stem, "set");

  for (guint attempt = 0;; attempt++) {
    g_autoptr(GString) end = g_string_new(NULL);
    for (guint rest = attempt; rest > 0; rest = (rest - 1) / 26)
      g_string_prepend_c(end, (char)('a' + (rest - 1) % 26));
    g_autofree char *prefix =
        g_strdup_printf("%.*s%s", (int)(LONGEST_PREFIX - end->len), stem->str, end->str);
    if (!g_hash_table_contains(folder->prefixes, prefix))
      return g_steal_pointer(&prefix);
  }
}

static const LwKgrEntry *find_entry(const Folder *folder, const char *name) {
  for (guint i = 0; !folder->has_game_files && i < folder->entries->len; i++)
    if (g_str_equal(g_array_index(folder->entries, LwKgrEntry, i).set->name, name))
      return &g_array_index(folder->entries, LwKgrEntry, i);
  return NULL;
}

/* Returns the set that the game shows under @name, or NULL. */
static const LwClassicSet *find_set(const Folder *folder, const char *name) {
  for (guint i = 0; i < folder->games->len; i++) {
    const LwClassicSet *set = folder->games->pdata[i];
    if (set->prefix && g_strcmp0(set->name, name) == 0)
      return set;
  }

  const LwKgrEntry *entry = find_entry(folder, name);
  if (entry && entry->set->levels->len == 0)
    load_levels(folder->path, entry, NULL); /* A set that lacks some is not the same as any. */
  return entry ? entry->set : NULL;
}

static gboolean has_same_levels(const LwClassicSet *first, const LwClassicSet *second) {
  gboolean same = first->levels->len == second->levels->len;
  for (guint i = 0; same && i < first->levels->len; i++) {
    g_autofree char *ours = lw_kgr_write_level(lw_classic_set_get(first, i));
    g_autofree char *theirs = lw_kgr_write_level(lw_classic_set_get(second, i));
    same = g_str_equal(ours, theirs);
  }
  return same;
}

/* Numbers the name of @set until it is free. Returns FALSE if it meets the same levels instead. */
static gboolean choose_free_name(const Folder *folder, LwClassicSet *set) {
  g_autofree char *wanted = g_strdup(set->name);
  const LwClassicSet *namesake = NULL;
  for (int number = 2; (namesake = find_set(folder, set->name)); number++) {
    if (has_same_levels(namesake, set))
      return FALSE;
    g_free(set->name);
    set->name = g_strdup_printf("%s (%d)", wanted, number);
  }
  return TRUE;
}

static void add_text(LwDelivery *delivery, const char *path, char *text) {
  lw_outputs_add(delivery->outputs, path, g_bytes_new_take(text, strlen(text)), LW_OUTPUT_UNNAMED);
}

/* The other sets' lines stay as they are, byte for byte. */
static gboolean add_to_list(LwDelivery *delivery, Folder *folder, const LwClassicSet *set,
                            GError **error) {
  GString *text = folder->list_text;
  const LwKgrEntry *old = find_entry(folder, set->name);
  if (old)
    g_string_erase(text, (gssize)old->span.offset, (gssize)old->span.length);
  else if (text->len > 0 && text->str[text->len - 1] != '\n')
    g_string_append_c(text, '\n');

  g_autofree char *entry = lw_kgr_write_entry(set);
  g_string_insert(text, old ? (gssize)old->span.offset : -1, entry);
  g_autoptr(GBytes) borrowed = lw_encode(text, &folder->list_encoding, error);
  if (!borrowed)
    return lw_foreign_name_in_error(folder->list_path, error);
  lw_outputs_add(delivery->outputs, folder->list_path,
                 g_bytes_new(g_bytes_get_data(borrowed, NULL), g_bytes_get_size(borrowed)),
                 old ? LW_OUTPUT_UNNAMED : LW_OUTPUT_IN_PLACE);

  int forbidding = 0;
  for (guint i = 0; i < set->levels->len; i++) {
    g_autofree char *path = level_path(folder->path, set->prefix, i + 1);
    add_text(delivery, path, lw_kgr_write_level(lw_classic_set_get(set, i)));
    forbidding += !lw_classic_set_get(set, i)->digs_in_fall;
  }
  lw_tally(delivery->job.losses, forbidding, _("The level’s ban on digging during a fall"));
  return TRUE;
}

gboolean lw_kgr_add_to_folder(LwDelivery *delivery, LwClassicSet *set, const char *path,
                              GError **error) {
  g_auto(Folder) folder = {.path = path};
  if (!read_folder(&folder, error))
    return FALSE;
  if (delivery->purpose != LW_DELIVERY_EXPORT && !choose_free_name(&folder, set))
    return TRUE;

  const LwClassicSet *old = find_set(&folder, set->name);
  set->prefix = old ? g_strdup(old->prefix) : choose_prefix(&folder, set->name);

  /* A file of its own would hide the player's list, and a list is hidden by such files. Only a file
   * of its own can forbid digging in a fall, so a folder that is only for playing gets one. */
  if (!folder.has_game_files && delivery->purpose != LW_DELIVERY_PLAY)
    return add_to_list(delivery, &folder, set, error);

  g_autofree char *name = g_strdup_printf("game_%s.txt", set->prefix);
  g_autofree char *file = g_build_filename(path, name, NULL);
  add_text(delivery, file, lw_kgr_write_game(set));
  return TRUE;
}
