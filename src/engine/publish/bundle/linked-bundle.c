/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/bundle/linked-bundle.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/catalogue/catalogue.h"
#include "engine/play/bundling.h"
#include "engine/publish/bundle/packer.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

typedef struct {
  LwCollector parent;
  LwPacker *packer;
  const LwSource *source; /* of the level itself */
  GHashTable *files;      /* from each absolute path to its unsaved LwSource, or to NULL */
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

static gboolean put_file(const Collector *collector, const char *top, const char *path,
                         GError **error) {
  g_autofree char *way = lw_path_relative(collector->root, path);
  if (!g_utf8_validate(way, -1, NULL)) {
    g_autofree char *shown = g_filename_display_name(way);
    return lw_fail(error, LW_ERROR_INVALID, _("The name “%s” is not valid text; rename it first"),
                   shown);
  }

  const LwSource *unsaved = g_hash_table_lookup(collector->files, path);
  if (unsaved)
    g_ptr_array_add(collector->packer->bundle->inputs, g_strdup(path));
  GBytes *bytes =
      unsaved ? lw_packer_encode(unsaved, error) : lw_packer_read(collector->packer, path, error);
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

LwBundle *lw_bundle_new_for_linked(LwFiledLevel filed, GError **error) {
  const LwBundling *bundling = lw_kind_for_format(filed.source->format)->bundling;
  if (bundling->part_message) {
    lw_fail(error, LW_ERROR_INVALID, "%s", _(bundling->part_message));
    return NULL;
  }

  g_auto(LwPacker) packer = lw_packer_start(LW_USUAL_SEARCH);
  g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Collector collector = {
      {start, add_file, leave_out, add_problems}, &packer, filed.source, files, NULL};
  lw_review_add_level(packer.bundle->review, filed);

  gboolean added = bundling->collect(lw_filed_level(filed), &collector.parent, error) &&
                   put_files(&collector, error);
  g_free(collector.root);
  return added ? g_steal_pointer(&packer.bundle) : NULL;
}
