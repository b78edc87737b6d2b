/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/bundle/world-bundle.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/catalogue/catalogue.h"
#include "engine/games/hworld/module.h"
#include "engine/publish/bundle/packer.h"
#include "formats/text/error.h"

typedef struct {
  LwPacker *packer;
  const LwHwWorld *world;
  LwFolderCache *folders;
  GHashTable *files; /* from each absolute path to its unsaved LwSource, or to NULL */
  char *root;        /* the deepest folder that holds the module and all of those */
} Collector;

gboolean lw_leads_into_world(const LwFormat *format) {
  return format == &lw_props_format;
}

gboolean lw_is_part_of_world(const LwFormat *format) {
  return format == &lw_props_format || format == &lw_layout_format || format == &lw_sects_format;
}

static gboolean is_inside(const char *path, const char *folder) {
  g_autofree char *start = g_build_filename(folder, "/", NULL);
  return g_str_has_prefix(path, start);
}

static void collect(Collector *collector, const char *path, const LwSource *unsaved) {
  if (!g_hash_table_contains(collector->files, path))
    g_hash_table_insert(collector->files, g_strdup(path), (gpointer)unsaved);
  while (!is_inside(path, collector->root)) {
    g_autofree char *deeper = collector->root;
    collector->root = g_path_get_dirname(deeper);
  }
}

/* A file that a template names. */
typedef struct {
  LwHwName name;
  gboolean was_read; /* as what it is named for */
  const LwSource *unsaved;
} Named;

static Named named_level(LwHwName name, const LwHwFile *file) {
  return (Named){name, file->level != NULL, file->unsaved};
}

/* Only a file that was read goes in, so a template cannot make a bundle give away anything else. */
static void collect_named(Collector *collector, const LwHwNode *node, Named named) {
  LwHwName name = named.name;
  if (!name.text || !*name.text)
    return;
  LwBundle *bundle = collector->packer->bundle;
  g_autofree char *folder = g_path_get_dirname(node->template.path);
  g_autofree char *path =
      lw_hw_resolve_path(collector->folders, collector->world->module, folder, name.text);
  g_autoptr(GPtrArray) problems = lw_problems_new();

  if (g_path_is_absolute(name.text)) {
    lw_problems_add(problems, LW_SEVERITY_ERROR, "absolute-path", name.span,
                    _("“%s” is an absolute path, which leads nowhere on another computer; write it "
                      "from the module’s folder"),
                    name.text);
  } else if (named.was_read) {
    collect(collector, path, named.unsaved);
  } else {
    g_ptr_array_add(bundle->left_out, g_strdup(name.text));
    g_ptr_array_add(bundle->inputs, g_strdup(path));
  }
  lw_review_add_all(bundle->review, problems, node->template.path, NULL);
}

static void collect_node(Collector *collector, const LwHwNode *node) {
  const LwHwTemplate *template = lw_hw_template(node->template.level);
  collect_named(collector, node, named_level(template->file, &node->layout));
  collect_named(collector, node, named_level(template->chamber, &node->chamber));

  for (guint i = 0; i < template->images->len; i++) {
    LwHwName name = g_array_index(template->images, LwHwName, i);
    collect_named(collector, node, (Named){name, .was_read = node->images->pdata[i] != NULL});
  }

  for (guint i = 0; i < template->exits->len; i++) {
    LwHwName name = g_array_index(template->exits, LwHwExit, i).level;
    guint target = g_array_index(node->targets, guint, i);
    if (target != G_MAXUINT)
      collect_named(collector, node,
                    named_level(name, &lw_hw_node(collector->world, target)->template));
  }
}

/* The first template has been checked as the level itself. */
static void review_node(LwReview *review, const LwHwWorld *world, guint index) {
  g_autoptr(LwLevel) level = lw_hw_link_node(world, index);
  g_autoptr(GPtrArray) problems = lw_kind_check(lw_kind_for_format(&lw_props_format), level);
  lw_review_add_all(review, problems, lw_hw_node(world, index)->template.path, level->id);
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

LwBundle *lw_bundle_new_for_world(LwFiledLevel filed, GError **error) {
  if (!lw_leads_into_world(filed.source->format)) {
    lw_fail(error, LW_ERROR_INVALID,
            _("This file is only a part of a world: pack a template (.props) that uses it"));
    return NULL;
  }
  g_autoptr(LwHwWorld) world = lw_hw_world_of(lw_filed_level(filed));
  if (!world->module) {
    lw_fail(error, LW_ERROR_INVALID,
            _("The files that a template names can be found once it has been saved"));
    return NULL;
  }

  g_auto(LwPacker) packer = lw_packer_start(LW_USUAL_SEARCH);
  g_autoptr(LwFolderCache) folders = lw_folder_cache_new();
  g_autoptr(GHashTable) files = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Collector collector = {&packer, world, folders, files, g_strdup(world->module)};
  lw_review_add_level(packer.bundle->review, filed);
  collect(&collector, world->path, filed.source);
  if (world->beings_file.level)
    collect(&collector, world->beings_file.path, world->beings_file.unsaved);
  else if (world->beings_file.path)
    g_ptr_array_add(packer.bundle->left_out, g_strdup(LW_HW_BEINGS_FILE));

  for (guint i = 0; i < world->nodes->len; i++) {
    if (!lw_hw_node(world, i)->template.level)
      continue;
    if (i > 0)
      review_node(packer.bundle->review, world, i);
    collect_node(&collector, lw_hw_node(world, i));
  }

  gboolean added = put_files(&collector, error);
  g_free(collector.root);
  return added ? g_steal_pointer(&packer.bundle) : NULL;
}
