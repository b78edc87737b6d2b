/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/artwork-change.h"

#include <glib/gi18n.h>

#include "engine/files/commit.h"
#include "engine/render/artwork-assignments.h"
#include "formats/text/array.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

/* Either content is NULL for a file that is not there. */
typedef struct {
  char *name;
  GBytes *before;
  GBytes *after;
} File;

struct LwSetChange {
  LwArtworkSet *set;
  GArray *files;      /* File */
  GHashTable *moved;  /* The LwSetPictures that have been given another bitmap. */
  GHashTable *spared; /* The set's own strings for the bitmaps that must stay as they are. */
};

static void clear_file(gpointer data) {
  File *file = data;
  g_free(file->name);
  g_bytes_unref(file->before);
  g_bytes_unref(file->after);
}

LwSetChange *lw_set_change_new(const LwArtworkSet *set) {
  g_return_val_if_fail(set->folder, NULL);
  LwSetChange *change = g_new0(LwSetChange, 1);
  change->set = lw_artwork_set_ref(set);
  change->files = lw_array_new(sizeof(File), clear_file);
  change->moved = g_hash_table_new(NULL, NULL);
  change->spared = g_hash_table_new(NULL, NULL);
  return change;
}

void lw_set_change_free(LwSetChange *change) {
  lw_artwork_set_unref(change->set);
  g_array_unref(change->files);
  g_hash_table_unref(change->moved);
  g_hash_table_unref(change->spared);
  g_free(change);
}

static File *file_at(const LwSetChange *change, guint index) {
  return &g_array_index(change->files, File, index);
}

static File *find_file(const LwSetChange *change, const char *name) {
  for (guint i = 0; i < change->files->len; i++)
    if (g_str_equal(file_at(change, i)->name, name))
      return file_at(change, i);
  return NULL;
}

gboolean lw_set_change_is_empty(const LwSetChange *change) {
  return change->files->len == 0;
}

void lw_set_change_put_file(LwSetChange *change, const char *name, GBytes *bytes) {
  File *file = find_file(change, name);
  if (file) {
    g_bytes_unref(file->after);
    file->after = bytes;
  } else {
    File added = {g_strdup(name), .after = bytes};
    g_array_append_val(change->files, added);
  }
}

static gboolean name_in_error(const char *name, GError **error) {
  g_autofree char *shown = g_filename_display_name(name);
  g_prefix_error(error, "%s: ", shown);
  return FALSE;
}

/* Sets *@bytes to NULL if there is no such file. */
static gboolean read_file(const LwSetChange *change, const char *name, GBytes **bytes,
                          GError **error) {
  g_autofree char *path = g_build_filename(change->set->folder, name, NULL);
  *bytes = NULL;
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return TRUE;

  GString *read = lw_file_read(path, LW_BITMAP_MAX_BYTES, error);
  if (!read)
    return name_in_error(name, error);
  *bytes = g_string_free_to_bytes(read);
  return TRUE;
}

gboolean lw_set_change_assign(LwSetChange *change, const char *picture, const char *file,
                              GError **error) {
  const File *changed = find_file(change, LW_ASSIGNMENTS_FILE);
  g_autoptr(GBytes) on_disk = NULL;
  if (!changed && !read_file(change, LW_ASSIGNMENTS_FILE, &on_disk, error))
    return FALSE;

  GBytes *bytes = lw_assignments_change(changed ? changed->after : on_disk, picture, file, error);
  if (!bytes)
    return name_in_error(LW_ASSIGNMENTS_FILE, error);
  lw_set_change_put_file(change, LW_ASSIGNMENTS_FILE, bytes);
  return TRUE;
}

static gboolean has_file_to_itself(const LwSetChange *change, const LwSetPicture *picture) {
  const LwArtworkSet *set = change->set;
  for (const LwSetPicture *other = set->pictures; other < set->pictures + set->n_pictures; other++)
    if (other != picture && other->file == picture->file &&
        !g_hash_table_contains(change->moved, other))
      return FALSE;
  return picture->file != NULL;
}

void lw_set_change_spare(LwSetChange *change, const char *path) {
  for (char **bitmap = change->set->bitmaps; *bitmap; bitmap++) {
    g_autofree char *own_path = g_build_filename(change->set->folder, *bitmap, NULL);
    if (lw_paths_meet(own_path, path))
      g_hash_table_add(change->spared, *bitmap);
  }
}

gboolean lw_set_change_would_replace(const LwSetChange *change, const char *picture) {
  const LwSetPicture *old = lw_artwork_set_picture(change->set, picture);
  return !g_hash_table_contains(change->moved, old) &&
         !g_hash_table_contains(change->spared, old->file) && has_file_to_itself(change, old);
}

static gboolean is_name_taken(const LwArtworkSet *set, const char *name) {
  for (char **bitmap = set->bitmaps; *bitmap; bitmap++)
    if (g_ascii_strcasecmp(*bitmap, name) == 0)
      return TRUE;
  return FALSE;
}

gboolean lw_set_change_put_picture(LwSetChange *change, const char *picture, GBytes *bytes,
                                   GError **error) {
  const LwSetPicture *old = lw_artwork_set_picture(change->set, picture);
  g_return_val_if_fail(old, FALSE);
  if (lw_set_change_would_replace(change, picture)) {
    lw_set_change_put_file(change, old->file, bytes);
    return TRUE;
  }

  g_autofree char *name = g_strconcat(picture, ".bmp", NULL);
  gboolean needs_assignment = is_name_taken(change->set, name);
  for (int number = 2; is_name_taken(change->set, name); number++) {
    g_free(name);
    name = g_strdup_printf("%s (%d).bmp", picture, number);
  }
  lw_set_change_put_file(change, name, bytes);
  g_hash_table_add(change->moved, (gpointer)old);

  if (needs_assignment || old->match == LW_MATCH_ASSIGNED)
    return lw_set_change_assign(change, picture, needs_assignment ? name : NULL, error);
  return TRUE;
}

static gboolean write_files(const LwSetChange *change, GError **error) {
  g_autoptr(LwOutputs) outputs = lw_outputs_new();
  g_autoptr(GPtrArray) removed = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < change->files->len; i++) {
    const File *file = file_at(change, i);
    g_autofree char *path = g_build_filename(change->set->folder, file->name, NULL);
    if (file->after)
      lw_outputs_add(outputs, path, g_bytes_ref(file->after), LW_OUTPUT_IN_PLACE);
    else if (g_file_test(path, G_FILE_TEST_EXISTS))
      g_ptr_array_add(removed, g_steal_pointer(&path));
  }

  g_autoptr(GPtrArray) no_moves = g_ptr_array_new();
  LwCommit commit = {.from = no_moves, .to = no_moves, .removed = removed, .outputs = outputs};
  g_autoptr(GPtrArray) made_folders = lw_commit_make(&commit, error);
  return made_folders != NULL;
}

gboolean lw_set_change_write(LwSetChange *change, GError **error) {
  for (guint i = 0; i < change->files->len; i++) {
    File *file = file_at(change, i);
    g_clear_pointer(&file->before, g_bytes_unref);
    if (!read_file(change, file->name, &file->before, error))
      return FALSE;
  }
  return write_files(change, error);
}

static void swap_contents(LwSetChange *change) {
  for (guint i = 0; i < change->files->len; i++) {
    File *file = file_at(change, i);
    *file = (File){file->name, .before = file->after, .after = file->before};
  }
}

gboolean lw_set_change_reverse(LwSetChange *change, GError **error) {
  for (guint i = 0; i < change->files->len; i++) {
    const File *file = file_at(change, i);
    g_autoptr(GBytes) now = NULL;
    if (!read_file(change, file->name, &now, error))
      return FALSE;
    if (now && !(file->after && g_bytes_equal(now, file->after))) {
      lw_fail(error, LW_ERROR_CONFLICT, _("The file has been changed since, and is left as it is"));
      return name_in_error(file->name, error);
    }
  }

  swap_contents(change);
  if (write_files(change, error))
    return TRUE;
  swap_contents(change);
  return FALSE;
}
