/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The walk goes through the real folders first and leaves the links for the end, so that a file is
 * listed under its own name rather than under a link to it. */
#include "engine/project/folder.h"

#include <dirent.h>
#include <errno.h>
#include <glib/gi18n.h>
#include <string.h>
#include <sys/stat.h>

#include "engine/catalogue/catalogue.h"
#include "engine/catalogue/own-file.h"
#include "engine/project/adventure.h"
#include "engine/render/bitmap.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

#define DIGITS "0123456789"
#define NANOSECONDS G_GUINT64_CONSTANT(1000000000)

typedef struct {
  LwFolder *folder;
  gsize prefix_length; /* of the folder's path, with the slash after it */
  GHashTable *seen;    /* For each file and folder by its identity, its entry or NULL. */
  GPtrArray *links;    /* The paths of those that are still to be followed. */
  guint n_names;
  int depth; /* below which folders are passed over, or 0 to refuse those that lie too deep */
} Walk;

int lw_compare_names(const char *first, const char *second) {
  const char *left = first;
  const char *right = second;
  while (*left && *right) {
    if (g_ascii_isdigit(*left) && g_ascii_isdigit(*right)) {
      left += strspn(left, "0");
      right += strspn(right, "0");
      gsize length = strspn(left, DIGITS);
      gsize other_length = strspn(right, DIGITS);
      if (length != other_length)
        return length < other_length ? -1 : 1;

      int order = strncmp(left, right, length);
      if (order != 0)
        return order;
      left += length;
      right += length;
    } else if (g_ascii_tolower(*left) == g_ascii_tolower(*right)) {
      left++;
      right++;
    } else {
      break;
    }
  }

  int order = (guchar)g_ascii_tolower(*left) - (guchar)g_ascii_tolower(*right);
  return order != 0 ? order : strcmp(first, second);
}

static int compare_paths(gconstpointer first, gconstpointer second) {
  return lw_compare_names(*(char *const *)first, *(char *const *)second);
}

static int compare_entries(gconstpointer first, gconstpointer second) {
  return lw_compare_names((*(LwFolderEntry *const *)first)->name,
                          (*(LwFolderEntry *const *)second)->name);
}

static int compare_faults(gconstpointer first, gconstpointer second) {
  return lw_compare_names((*(LwFolderFault *const *)first)->path,
                          (*(LwFolderFault *const *)second)->path);
}

static void free_entry(gpointer data) {
  LwFolderEntry *entry = data;
  g_free(entry->path);
  g_free(entry);
}

static void free_fault(gpointer data) {
  LwFolderFault *fault = data;
  g_free(fault->path);
  g_clear_error(&fault->error);
  g_free(fault);
}

/* The caller sets the error. */
static LwFolderFault *add_fault(Walk *walk, const char *path) {
  LwFolderFault *fault = g_new0(LwFolderFault, 1);
  fault->path = g_strdup(path);
  g_ptr_array_add(walk->folder->faults, fault);
  return fault;
}

static char *identify(const struct stat *status) {
  return g_strdup_printf("%llx:%llx", (unsigned long long)status->st_dev,
                         (unsigned long long)status->st_ino);
}

static gboolean was_seen(const Walk *walk, const struct stat *status) {
  g_autofree char *identity = identify(status);
  return g_hash_table_contains(walk->seen, identity);
}

static LwFolderEntry *add_entry(Walk *walk, const char *path, const LwFormat *format,
                                const struct stat *status) {
  LwFolderEntry *entry = g_new0(LwFolderEntry, 1);
  entry->path = g_strdup(path);
  entry->name = entry->path + MIN(walk->prefix_length, strlen(path));
  entry->format = format;
  entry->version = (guint64)status->st_ctim.tv_sec * NANOSECONDS + status->st_ctim.tv_nsec +
                   status->st_size + status->st_ino;

  g_ptr_array_add(walk->folder->entries, entry);
  g_hash_table_insert(walk->seen, identify(status), entry);
  return entry;
}

static void visit_file(Walk *walk, const char *path, const struct stat *status) {
  const LwFormat *format = lw_format_for_name(path);
  if (!format) {
    if (S_ISREG(status->st_mode))
      g_ptr_array_add(walk->folder->others, g_strdup(path));
    return;
  }
  if (!S_ISREG(status->st_mode)) {
    lw_fail(&add_fault(walk, path)->error, LW_ERROR_UNREADABLE,
            _("This is a device or a pipe, not a file"));
    return;
  }

  g_autoptr(GError) error = NULL;
  if (lw_file_is_our_own(path, format, &error)) {
    add_entry(walk, path, format, status);
  } else if (error) {
    LwFolderFault *fault = add_fault(walk, path);
    fault->error = g_steal_pointer(&error);
  } else {
    g_ptr_array_add(walk->folder->others, g_strdup(path));
  }
}

static gboolean is_too_large(const Walk *walk) {
  return walk->n_names > LW_FOLDER_MAX_NAMES || walk->folder->entries->len > LW_FOLDER_MAX_FILES;
}

/* Returns the paths of what is in the folder at @path and is not hidden. */
static GPtrArray *read_folder(Walk *walk, const char *path, GError **error) {
  DIR *stream = opendir(path);
  if (!stream) {
    lw_fail(error, LW_ERROR_UNREADABLE, _("Cannot read the folder: %s"), g_strerror(errno));
    return NULL;
  }

  GPtrArray *paths = g_ptr_array_new_with_free_func(g_free);
  for (const struct dirent *item; !is_too_large(walk) && (item = readdir(stream));) {
    walk->n_names++;
    if (item->d_name[0] != '.')
      g_ptr_array_add(paths, g_build_filename(path, item->d_name, NULL));
  }
  closedir(stream);
  return paths;
}

static int measure_depth(const Walk *walk, const char *path) {
  int depth = 1;
  for (const char *at = path + MIN(walk->prefix_length, strlen(path)); *at; at++)
    depth += *at == G_DIR_SEPARATOR;
  return depth;
}

static gboolean visit_folder(Walk *walk, const char *path, const struct stat *status,
                             GError **error);

static void visit(Walk *walk, const char *path, const struct stat *status) {
  g_autoptr(GError) error = NULL;
  if (!S_ISDIR(status->st_mode))
    visit_file(walk, path, status);
  else if (!was_seen(walk, status) && !visit_folder(walk, path, status, &error))
    add_fault(walk, path)->error = g_error_copy(error);
}

static gboolean visit_folder(Walk *walk, const char *path, const struct stat *status,
                             GError **error) {
  if (walk->depth > 0 && path != walk->folder->path && measure_depth(walk, path) >= walk->depth)
    return TRUE;
  if (measure_depth(walk, path) > LW_FOLDER_MAX_DEPTH)
    return lw_fail(error, LW_ERROR_TOO_BIG, _("This folder lies more than %d folders deep"),
                   LW_FOLDER_MAX_DEPTH);
  g_autoptr(GPtrArray) paths = read_folder(walk, path, error);
  if (!paths)
    return FALSE;
  g_hash_table_insert(walk->seen, identify(status), NULL);
  g_ptr_array_add(walk->folder->folders, g_strdup(path));

  gboolean has_bitmaps = FALSE;
  for (guint i = 0; i < paths->len && !is_too_large(walk); i++) {
    const char *child = paths->pdata[i];
    has_bitmaps |= lw_is_bitmap_name(child);

    struct stat child_status;
    if (lstat(child, &child_status) != 0) {
      if (errno == EACCES)
        return lw_fail(error, LW_ERROR_UNREADABLE, _("Cannot read the folder: %s"),
                       g_strerror(errno));
    } else if (S_ISLNK(child_status.st_mode)) {
      g_ptr_array_add(walk->links, g_strdup(child));
    } else {
      visit(walk, child, &child_status);
    }
  }

  if (has_bitmaps)
    add_entry(walk, path, NULL, status);
  return TRUE;
}

/* Whether the link at @path leads to a folder that holds it, or that holds the walk's folder. */
static gboolean leads_back(const Walk *walk, const char *path) {
  g_autofree char *target = lw_path_resolve(path);
  g_autofree char *parent = g_path_get_dirname(path);
  const char *inner[] = {parent, walk->folder->path};

  for (guint i = 0; i < G_N_ELEMENTS(inner); i++) {
    g_autofree char *real = lw_path_resolve(inner[i]);
    g_autofree char *way = lw_path_relative(target, real);
    if (!lw_path_leaves_folder(way))
      return TRUE;
  }
  return FALSE;
}

static void follow_link(Walk *walk, const char *path) {
  struct stat status;
  if (stat(path, &status) != 0) {
    const char *reason = g_strerror(errno);
    if (lw_format_for_name(path))
      lw_fail(&add_fault(walk, path)->error, LW_ERROR_UNREADABLE,
              _("This link cannot be followed: %s"), reason);
  } else if (S_ISDIR(status.st_mode) && leads_back(walk, path)) {
    LwFolderFault *fault = add_fault(walk, path);
    fault->is_harmless = TRUE;
    lw_fail(&fault->error, LW_ERROR_INVALID,
            _("This link makes a loop, back to a folder that holds it, and was not followed"));
  } else if (!was_seen(walk, &status)) {
    visit(walk, path, &status);
  }
}

/* The links are taken in order, so that the same one wins on every disk. */
static void follow_links(Walk *walk) {
  while (walk->links->len > 0 && !is_too_large(walk)) {
    g_autoptr(GPtrArray) links = walk->links;
    walk->links = g_ptr_array_new_with_free_func(g_free);

    g_ptr_array_sort(links, compare_paths);
    for (guint i = 0; i < links->len; i++)
      follow_link(walk, links->pdata[i]);
  }
}

/* An adventure may also list a file whose name does not tell that it is a level. */
static void note_listed(Walk *walk, const LwFolderEntry *adventure, const char *path) {
  struct stat status;
  if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
    return;

  g_autofree char *identity = identify(&status);
  LwFolderEntry *entry = g_hash_table_lookup(walk->seen, identity);
  if (!entry) {
    g_autofree char *way = lw_path_relative(walk->folder->path, path);
    if (lw_path_leaves_folder(way))
      return;
    g_autofree char *inside = g_build_filename(walk->folder->path, way, NULL);
    entry = add_entry(walk, inside, adventure->format->lists, &status);
  }
  if (!entry->adventure && entry->format == adventure->format->lists)
    entry->adventure = adventure->path;
}

/* An adventure that cannot be read is left to whoever opens it. */
static void follow_adventures(Walk *walk) {
  GPtrArray *entries = walk->folder->entries;
  for (guint i = 0; i < entries->len; i++) {
    const LwFolderEntry *entry = entries->pdata[i];
    if (!entry->format || !entry->format->lists)
      continue;
    g_autoptr(LwSource) listing = lw_catalogue_load(entry->path, NULL);
    if (!listing || listing->format != entry->format)
      continue;

    g_auto(GStrv) paths = lw_adventure_list_paths(listing, entry->path);
    for (char **path = paths; *path; path++)
      note_listed(walk, entry, *path);
  }
}

static gboolean walk_folder(Walk *walk, GError **error) {
  LwFolder *folder = walk->folder;
  struct stat status;
  if (stat(folder->path, &status) != 0)
    return lw_fail(error, LW_ERROR_UNREADABLE, _("Cannot read the folder: %s"), g_strerror(errno));
  if (!visit_folder(walk, folder->path, &status, error))
    return FALSE;

  follow_links(walk);
  if (is_too_large(walk))
    return lw_fail(error, LW_ERROR_TOO_BIG,
                   _("The folder holds too much: the limit is %d level files, among %d files of "
                     "any kind. Choose a folder inside it"),
                   LW_FOLDER_MAX_FILES, LW_FOLDER_MAX_NAMES);

  g_ptr_array_sort(folder->entries, compare_entries);
  guint count = folder->entries->len;
  follow_adventures(walk);
  if (folder->entries->len > count)
    g_ptr_array_sort(folder->entries, compare_entries);
  g_ptr_array_sort(folder->faults, compare_faults);
  return TRUE;
}

LwFolder *lw_folder_list(const char *path, GError **error) {
  return lw_folder_list_to_depth(path, 0, error);
}

LwFolder *lw_folder_list_to_depth(const char *path, int depth, GError **error) {
  g_autoptr(LwFolder) folder = g_new(LwFolder, 1);
  *folder = (LwFolder){.path = g_strdup(path),
                       .entries = g_ptr_array_new_with_free_func(free_entry),
                       .faults = g_ptr_array_new_with_free_func(free_fault),
                       .others = g_ptr_array_new_with_free_func(g_free),
                       .folders = g_ptr_array_new_with_free_func(g_free)};

  g_autofree char *child = g_build_filename(path, "x", NULL);
  Walk walk = {.folder = folder,
               .depth = depth,
               .prefix_length = strlen(child) - 1,
               .seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
               .links = g_ptr_array_new_with_free_func(g_free)};
  gboolean is_whole = walk_folder(&walk, error);

  g_hash_table_unref(walk.seen);
  g_ptr_array_unref(walk.links);
  return is_whole ? g_steal_pointer(&folder) : NULL;
}

void lw_folder_free(LwFolder *folder) {
  g_free(folder->path);
  g_ptr_array_unref(folder->entries);
  g_ptr_array_unref(folder->faults);
  g_ptr_array_unref(folder->others);
  g_ptr_array_unref(folder->folders);
  g_free(folder);
}

gboolean lw_format_holds_levels(const LwFormat *format) {
  return format && !format->lists && !lw_kind_for_format(format)->no_level_message;
}
