/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/project/adventure.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/catalogue/catalogue.h"
#include "engine/project/design-file.h"
#include "formats/text/error.h"
#include "formats/text/extent.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

static void free_entry(gpointer data) {
  LwEntry *entry = data;
  g_free(entry->id);
  g_free(entry->path);
  g_free(entry->respelled);
  g_clear_pointer(&entry->source, lw_source_free);
  g_clear_error(&entry->error);
  g_free(entry);
}

/* @found has the parts of @written, with other letters. */
static char *respell(const char *written, const char *found) {
  char *respelled = g_strdup(found);
  char *separator = respelled;
  for (const char *old = written; (old = strpbrk(old, "/\\")); old++, separator++) {
    separator = strchr(separator, '/');
    *separator = *old;
  }
  return respelled;
}

static void locate(LwEntry *entry, const char *folder, LwFolderCache *folders) {
  g_autofree char *wanted = g_strdelimit(g_strdup(entry->id), "\\", '/');
  g_autofree char *found = lw_path_find_any_case(folders, folder, wanted);
  if (found && !g_str_equal(found, wanted))
    entry->respelled = respell(entry->id, found);
  entry->path = lw_path_join(folder, found ? found : wanted);
  entry->outside = lw_path_leaves_folder(wanted);

  /* After a link to a folder, ".." does not lead where it seems to, and tidying would go astray. */
  if (!found || !strstr(entry->path, ".."))
    return;
  g_autofree char *real = lw_path_resolve(entry->path);
  g_autofree char *tidy = g_canonicalize_filename(entry->path, NULL);
  if (!lw_paths_meet(tidy, real)) {
    g_free(entry->path);
    entry->path = g_steal_pointer(&real);
  }
}

static guint count_found(const LwSource *listing, const char *folder, LwFolderCache *folders) {
  guint count = 0;
  for (guint i = 0; i < lw_listing_count(listing); i++) {
    g_autofree char *wanted = g_strdelimit(g_strdup(lw_listing_at(listing, i)->string), "\\", '/');
    g_autofree char *found = lw_path_find_any_case(folders, folder, wanted);
    count += found != NULL;
  }
  return count;
}

static char *choose_folder(const LwSource *listing, const char *path, LwFolderCache *folders) {
  g_auto(GStrv) places = lw_path_list_places(path);
  g_autofree char *likely = g_path_get_dirname(places[0]);
  g_autofree char *other = places[1] ? g_path_get_dirname(places[1]) : NULL;
  if (other && count_found(listing, other, folders) > count_found(listing, likely, folders))
    return g_steal_pointer(&other);
  return g_steal_pointer(&likely);
}

/* A file that is refused once it has been read has taken its time too, so it counts in @extent. */
static LwSource *read_level(const char *path, const LwFormat *format, LwExtent *extent,
                            GError **error) {
  g_autoptr(GString) bytes = lw_file_read(path, format->max_bytes, error);
  if (!bytes)
    return NULL;
  LwSource *source = lw_catalogue_read(bytes->str, (gssize)bytes->len, path, error);
  if (!source)
    extent->bytes += bytes->len;
  return source;
}

static void load(LwEntry *entry, const LwFormat *format, LwSnapshot *snapshot, LwExtent *extent) {
  if (!lw_extent_check(extent, &entry->error) ||
      !lw_snapshot_find_unsaved(snapshot, entry->path, &entry->source, &entry->error))
    return;

  if (!entry->source)
    entry->source = read_level(entry->path, format, extent, &entry->error);
  if (entry->source)
    lw_extent_add_text(extent, entry->source->text);
  if (entry->source && entry->source->format != format) {
    lw_fail(&entry->error, LW_ERROR_UNREADABLE,
            _("It is in the format “%s”, and an adventure lists only %s files"),
            entry->source->format->name, format->extension);
    g_clear_pointer(&entry->source, lw_source_free);
  }
  if (entry->source)
    lw_source_read_designs(entry->source, entry->path, snapshot);
}

LwAdventure *lw_adventure_new(const LwSource *listing, const char *path, LwSnapshot *snapshot) {
  g_autoptr(LwFolderCache) folders = lw_folder_cache_new();
  LwAdventure *adventure = g_new(LwAdventure, 1);
  *adventure = (LwAdventure){
      lw_kind_for_format(listing->format), g_strdup(path), choose_folder(listing, path, folders),
      lw_level_ref(lw_source_level(listing, 0)), g_ptr_array_new_with_free_func(free_entry)};

  g_autoptr(GHashTable) firsts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  LwExtent extent = {0};
  for (guint i = 0; i < lw_listing_count(listing); i++) {
    LwEntry *entry = g_new0(LwEntry, 1);
    entry->id = g_strdup(lw_listing_at(listing, i)->string);
    entry->span = lw_listing_at(listing, i)->span;
    locate(entry, adventure->folder, folders);
    load(entry, listing->format->lists, snapshot, &extent);
    entry->is_missing = entry->error && !g_file_test(entry->path, G_FILE_TEST_EXISTS);
    g_autofree char *real = lw_path_resolve(entry->path);
    entry->repeats = GPOINTER_TO_INT(g_hash_table_lookup(firsts, real)) - 1;
    if (entry->repeats < 0)
      g_hash_table_insert(firsts, g_steal_pointer(&real), GUINT_TO_POINTER(i + 1));
    g_ptr_array_add(adventure->entries, entry);
  }
  return adventure;
}

GStrv lw_adventure_list_paths(const LwSource *listing, const char *path) {
  g_autoptr(LwFolderCache) folders = lw_folder_cache_new();
  g_autofree char *folder = choose_folder(listing, path, folders);

  GStrv paths = g_new0(char *, lw_listing_count(listing) + 1);
  for (guint i = 0; i < lw_listing_count(listing); i++) {
    LwEntry entry = {.id = lw_listing_at(listing, i)->string};
    locate(&entry, folder, folders);
    paths[i] = entry.path;
    g_free(entry.respelled);
  }
  return paths;
}

void lw_adventure_free(LwAdventure *adventure) {
  g_free(adventure->path);
  g_free(adventure->folder);
  lw_level_unref(adventure->listing);
  g_ptr_array_unref(adventure->entries);
  g_free(adventure);
}

int lw_adventure_find(const LwAdventure *adventure, const char *name, GError **error) {
  guint count = adventure->entries->len;
  g_autofree char *wanted = g_strdelimit(g_strdup(name), "\\", '/');
  for (guint i = 0; i < count; i++) {
    g_autofree char *id = g_strdelimit(g_strdup(lw_adventure_entry(adventure, i)->id), "\\", '/');
    if (g_str_equal(id, wanted))
      return (int)i;
  }
  return lw_find_position(name, count, error);
}
