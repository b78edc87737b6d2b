/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/project/design-file.h"

#include <glib/gstdio.h>
#include <string.h>

#include "engine/project/design-text.h"
#include "formats/text/error.h"
#include "formats/text/file.h"

#define SUFFIX ".design"

/* Where the stem of @level_path ends. A level that is itself called NAME.design is all stem. */
static const char *find_stem_end(const char *level_path) {
  const char *slash = strrchr(level_path, '/');
  const char *name = slash ? slash + 1 : level_path;
  const char *dot = strrchr(name, '.');
  return dot && dot != name && !g_str_equal(dot, SUFFIX) ? dot : name + strlen(name);
}

char *lw_design_path(const char *level_path) {
  return g_strdup_printf("%.*s" SUFFIX, (int)(find_stem_end(level_path) - level_path), level_path);
}

char *lw_design_extension(const char *level_path) {
  const char *dot = find_stem_end(level_path);
  g_autofree char *valid = g_utf8_make_valid(*dot ? dot + 1 : dot, -1);
  return g_ascii_strdown(valid, -1);
}

/* Puts the name of the file at @path, and the place, into the message of @cause. */
static gboolean blame_file(const char *path, const GError *cause, GError **error) {
  g_autofree char *name = g_filename_display_basename(path);
  g_autofree char *message = lw_error_describe(cause, name);
  return lw_fail(error, cause->domain == LW_ERROR ? cause->code : LW_ERROR_UNREADABLE, "%s",
                 message);
}

/* A file that does not exist, or is empty, has no entries. */
static GArray *load_entries(const char *path, GError **error) {
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return lw_design_entries_new();

  g_autoptr(GError) cause = NULL;
  g_autoptr(GString) text = lw_file_read_text(path, LW_DESIGN_MAX_BYTES, &cause);
  GArray *entries = NULL;
  if (text)
    entries = text->len > 0 ? lw_design_entries_parse(text->str, &cause) : lw_design_entries_new();
  if (!entries)
    blame_file(path, cause, error);
  return entries;
}

static void add_strays(LwDesigns *designs, const GArray *entries, const char *extension) {
  for (guint i = 0; i < entries->len; i++) {
    const LwDesignEntry *entry = &g_array_index(entries, LwDesignEntry, i);
    if (g_str_equal(entry->extension, extension))
      lw_designs_append(designs->strays, entry->id, entry->design);
  }
}

LwDesigns *lw_designs_read(const char *level_path) {
  LwDesigns *designs = lw_designs_new();
  g_autofree char *path = lw_design_path(level_path);
  g_autofree char *extension = lw_design_extension(level_path);
  g_autoptr(GArray) entries = load_entries(path, &designs->fault);
  if (entries)
    add_strays(designs, entries, extension);
  return designs;
}

LwDesigns *lw_designs_load(const LwSource *source, const char *level_path) {
  g_autoptr(LwDesigns) read =
      source->format->lists ? lw_designs_new() : lw_designs_read(level_path);
  return lw_designs_are_empty(read) ? g_steal_pointer(&read) : lw_designs_assign(read, source);
}

void lw_source_read_designs(LwSource *source, const char *level_path, LwSnapshot *snapshot) {
  if (!level_path || source->format->lists)
    return;

  g_autofree char *path = lw_design_path(level_path);
  lw_file_stamps_add_exact(snapshot->stamps, path);
  if (source->designs)
    return;
  g_autoptr(LwDesigns) designs = lw_designs_load(source, level_path);
  lw_source_set_designs(source, designs);
}

/* Appends an entry for each level that has something to keep, and for each stray. An id has one
 * entry, so where two levels share it the first design counts. */
static void add_entries(GArray *entries, const LwDesigns *designs, const char *extension) {
  g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < designs->levels->len; i++) {
    const LwLevelDesign *level = &g_array_index(designs->levels, LwLevelDesign, i);
    if (!lw_design_is_empty(level->design) && g_hash_table_add(taken, level->id))
      lw_design_entries_add(entries, extension, level->id, level->design);
  }

  for (guint i = 0; i < designs->levels->len; i++)
    g_hash_table_add(taken, g_array_index(designs->levels, LwLevelDesign, i).id);
  for (guint i = 0; i < designs->strays->len; i++) {
    const LwLevelDesign *stray = &g_array_index(designs->strays, LwLevelDesign, i);
    if (g_hash_table_add(taken, stray->id))
      lw_design_entries_add(entries, extension, stray->id, stray->design);
  }
}

static int compare_ids(gconstpointer a, gconstpointer b) {
  return strcmp(((const LwDesignEntry *)a)->id, ((const LwDesignEntry *)b)->id);
}

char *lw_designs_to_text(const LwDesigns *designs) {
  g_autoptr(GArray) entries = lw_design_entries_new();
  add_entries(entries, designs, "");
  g_array_sort(entries, compare_ids);
  return lw_design_entries_print(entries);
}

LwDesigns *lw_designs_from_text(const char *text, GError **error) {
  g_autoptr(GArray) entries = lw_design_entries_parse(text, error);
  if (!entries)
    return NULL;
  LwDesigns *designs = lw_designs_new();
  add_strays(designs, entries, "");
  return designs;
}

char *lw_designs_sum(const LwDesigns *designs) {
  g_autofree char *text = lw_designs_to_text(designs);
  return g_compute_checksum_for_string(G_CHECKSUM_MD5, text, -1);
}

/* The entries of @designs take the place of the first of those that they replace. */
static GArray *replace_entries(const GArray *old, const LwDesigns *designs, const char *extension) {
  GArray *entries = lw_design_entries_new();
  gboolean is_placed = FALSE;
  for (guint i = 0; i < old->len; i++) {
    const LwDesignEntry *entry = &g_array_index(old, LwDesignEntry, i);
    if (!g_str_equal(entry->extension, extension)) {
      lw_design_entries_add(entries, entry->extension, entry->id, entry->design);
    } else if (!is_placed) {
      add_entries(entries, designs, extension);
      is_placed = TRUE;
    }
  }

  if (!is_placed)
    add_entries(entries, designs, extension);
  return entries;
}

static gboolean check_limits(const GArray *entries, const char *text, GError **error) {
  for (guint i = 0; i < entries->len; i++)
    if (!lw_design_check_limits(g_array_index(entries, LwDesignEntry, i).design, error))
      return FALSE;
  return lw_file_check_size(strlen(text), LW_DESIGN_MAX_BYTES, error);
}

gboolean lw_designs_add_output(LwOutputs *outputs, const LwSource *source, const char *level_path,
                               GError **error) {
  if (source->format->lists)
    return TRUE;

  g_autofree char *path = lw_design_path(level_path);
  const LwDesigns *designs = lw_source_get_designs(source);
  gboolean has_nothing = lw_designs_are_empty(designs);
  g_autoptr(GArray) old = load_entries(path, has_nothing ? NULL : error);
  if (!old)
    return has_nothing;

  g_autofree char *extension = lw_design_extension(level_path);
  g_autoptr(GArray) entries = replace_entries(old, designs, extension);
  g_autofree char *old_text = lw_design_entries_print(old);
  g_autofree char *text = lw_design_entries_print(entries);
  if (g_str_equal(text, old_text))
    return TRUE;

  g_autoptr(GError) cause = NULL;
  if (!check_limits(entries, text, &cause))
    return blame_file(path, cause, error);
  lw_outputs_add(outputs, path, g_bytes_new(text, entries->len > 0 ? strlen(text) : 0),
                 LW_OUTPUT_IN_PLACE);
  return TRUE;
}

void lw_design_file_tidy(const char *level_path) {
  g_autofree char *path = lw_design_path(level_path);
  GStatBuf status;
  if (g_lstat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_size == 0)
    g_unlink(path);
}
