/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/bundle/linked-bundle.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/catalogue/catalogue.h"
#include "engine/play/bundling.h"
#include "engine/project/design-file.h"
#include "engine/project/design-text.h"
#include "engine/publish/bundle/packer.h"
#include "engine/render/artwork-check.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

typedef struct {
  LwCollector parent;
  LwPacker *packer;
  const LwSource *source; /* of the level itself */
  GHashTable *files;      /* from each absolute path to its unsaved LwSource, or to NULL */
  char *design_path;      /* of the level's own file */
  char *design_text;      /* what the bundle has of that, or NULL for nothing */
  char *root;             /* the deepest folder that holds the level's folder and all of those */
} Collector;

static gboolean is_inside(const char *path, const char *folder) {
  g_autofree char *start = g_build_filename(folder, "/", NULL);
  return g_str_has_prefix(path, start);
}

static void add_file(LwCollector *any, const char *path, const LwSource *unsaved) {
  Collector *collector = (Collector *)any;
  if (!g_hash_table_contains(collector->files, path))
    g_hash_table_insert(collector->files, g_strdup(path), (gpointer)unsaved);

  while (!is_inside(path, collector->root)) {
    g_autofree char *deeper = collector->root;
    collector->root = g_path_get_dirname(deeper);
  }
}

static void start(LwCollector *any, const char *folder, const char *path) {
  Collector *collector = (Collector *)any;
  collector->root = g_strdup(folder);
  collector->design_path = lw_design_path(path);
  add_file(any, path, collector->source);
}

static void leave_out(LwCollector *any, const char *name, const char *path) {
  LwBundle *bundle = ((Collector *)any)->packer->bundle;
  g_ptr_array_add(bundle->left_out, g_strdup(name));
  if (path)
    g_ptr_array_add(bundle->inputs, g_strdup(path));
}

static void add_problems(LwCollector *any, const GPtrArray *problems, const char *path,
                         const char *level) {
  lw_review_add_all(((Collector *)any)->packer->bundle->review, problems, path, level);
}

static int compare_paths(gconstpointer a, gconstpointer b) {
  return strcmp(a, b);
}

static GBytes *read_file(const Collector *collector, const char *path, GError **error) {
  if (collector->design_text && g_str_equal(path, collector->design_path))
    return g_bytes_new(collector->design_text, strlen(collector->design_text));

  const LwSource *unsaved = g_hash_table_lookup(collector->files, path);
  if (!unsaved)
    return lw_packer_read(collector->packer, path, error);
  g_ptr_array_add(collector->packer->bundle->inputs, g_strdup(path));
  return lw_packer_encode(unsaved, error);
}

static gboolean put_file(const Collector *collector, const char *top, const char *path,
                         GError **error) {
  g_autofree char *way = lw_path_relative(collector->root, path);
  if (!g_utf8_validate(way, -1, NULL)) {
    g_autofree char *shown = g_filename_display_name(way);
    return lw_fail(error, LW_ERROR_INVALID, _("The name “%s” is not valid text; rename it first"),
                   shown);
  }

  GBytes *bytes = read_file(collector, path, error);
  g_autofree char *name = g_strconcat(top, "/", way, NULL);
  return bytes && lw_packer_put_exactly(collector->packer, name, bytes, error);
}

static gboolean put_files(const Collector *collector, GError **error) {
  g_autofree char *root_name = g_path_get_basename(collector->root);
  g_autofree char *top = lw_portable_name(root_name);
  g_autoptr(GList) paths = g_list_sort(g_hash_table_get_keys(collector->files), compare_paths);
  for (const GList *path = paths; path; path = path->next)
    if (!put_file(collector, top, path->data, error))
      return FALSE;
  return TRUE;
}

static gboolean add_set(Collector *collector, const LwArtworkSet *set, GError **error) {
  g_autoptr(GPtrArray) files = lw_artwork_set_read_files(set, error);
  for (guint i = 0; files && i < files->len; i++) {
    g_autofree char *path =
        g_build_filename(set->folder, ((const LwSetFile *)files->pdata[i])->name, NULL);
    add_file(&collector->parent, path, NULL);
  }

  g_autoptr(GPtrArray) problems = lw_artwork_set_check_files(set);
  add_problems(&collector->parent, problems, set->folder, NULL);
  return files != NULL;
}

/* Adds the sets that the file's levels choose, and a design that holds just those choices: notes
 * and marks are the designer's own, and would give the solution away. */
static gboolean add_artwork(Collector *collector, LwLevelHome home, GError **error) {
  const LwSource *source = collector->source;
  g_autoptr(GHashTable) names = g_hash_table_new(NULL, NULL);
  g_autoptr(GArray) entries = lw_design_entries_new();
  for (guint i = 0; home.level_path && i < source->levels->len; i++) {
    const LwLevel *level = lw_source_level(source, i);
    if (!level->artwork)
      continue;
    g_autofree char *extension = lw_design_extension(home.level_path);
    g_autoptr(LwDesign) design = lw_design_new();
    lw_design_set_artwork(design, level->artwork);
    lw_design_entries_add(entries, extension, level->id, design);
    if (!g_hash_table_add(names, (gpointer)level->artwork))
      continue;

    g_autoptr(LwArtworkSet) set =
        lw_artwork_set_find(lw_kind_for_format(source->format), level->artwork, home);
    if (!set)
      leave_out(&collector->parent, level->artwork, NULL);
    else if (set->folder && !add_set(collector, set, error))
      return FALSE;
  }

  if (entries->len > 0) {
    collector->design_text = lw_design_entries_print(entries);
    add_file(&collector->parent, collector->design_path, NULL);
  }
  return TRUE;
}

/* A file that names no others is bundled only for the sake of its artwork. */
static gboolean collect(Collector *collector, LwFiledLevel filed, GError **error) {
  const LwBundling *bundling = lw_kind_for_format(filed.source->format)->bundling;
  if (bundling)
    return bundling->collect(lw_filed_level(filed), &collector->parent, error);
  if (!filed.home.level_path)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("Save the file first, so that its artwork can be found"));

  g_autofree char *path = g_canonicalize_filename(filed.home.level_path, NULL);
  g_autofree char *folder = g_path_get_dirname(path);
  start(&collector->parent, folder, path);
  return TRUE;
}

LwBundle *lw_bundle_new_for_linked(LwFiledLevel filed, GError **error) {
  const LwBundling *bundling = lw_kind_for_format(filed.source->format)->bundling;
  if (bundling && bundling->part_message) {
    lw_fail(error, LW_ERROR_INVALID, "%s", _(bundling->part_message));
    return NULL;
  }

  g_auto(LwPacker) packer = lw_packer_start(LW_USUAL_SEARCH);
  g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Collector collector = {
      {start, add_file, leave_out, add_problems}, &packer, filed.source, .files = files};
  lw_review_add_level(packer.bundle->review, filed);

  gboolean added = collect(&collector, filed, error) &&
                   add_artwork(&collector, filed.home, error) && put_files(&collector, error);
  g_free(collector.root);
  g_free(collector.design_path);
  g_free(collector.design_text);
  return added ? g_steal_pointer(&packer.bundle) : NULL;
}
