/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What goes into the bundle of a template: the template and every file that it leads to. */
#include <glib/gi18n.h>

#include "engine/games/hworld/hworld.h"
#include "engine/games/hworld/module.h"
#include "engine/play/bundling.h"
#include "formats/text/error.h"

typedef struct {
  LwCollector *collector;
  const LwHwWorld *world;
  LwFolderCache *folders;
} Walk;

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
static void collect_named(const Walk *walk, const LwHwNode *node, Named named) {
  LwHwName name = named.name;
  if (!name.text || !*name.text)
    return;

  LwCollector *collector = walk->collector;
  g_autofree char *folder = g_path_get_dirname(node->template.path);
  g_autofree char *path = lw_hw_resolve_path(walk->folders, walk->world->module, folder, name.text);
  g_autoptr(GPtrArray) problems = lw_problems_new();

  if (g_path_is_absolute(name.text)) {
    lw_problems_add(problems, LW_SEVERITY_ERROR, "absolute-path", name.span,
                    _("“%s” is an absolute path, which leads nowhere on another computer; write it "
                      "from the module’s folder"),
                    name.text);
  } else if (named.was_read) {
    collector->add_file(collector, path, named.unsaved);
  } else {
    collector->leave_out(collector, name.text, path);
  }
  collector->add_problems(collector, problems, node->template.path, NULL);
}

static void collect_node(const Walk *walk, const LwHwNode *node) {
  const LwHwTemplate *template = lw_hw_template(node->template.level);
  collect_named(walk, node, named_level(template->file, &node->layout));
  collect_named(walk, node, named_level(template->chamber, &node->chamber));

  for (guint i = 0; i < template->images->len; i++) {
    LwHwName name = g_array_index(template->images, LwHwName, i);
    collect_named(walk, node, (Named){name, .was_read = node->images->pdata[i] != NULL});
  }

  for (guint i = 0; i < template->exits->len; i++) {
    LwHwName name = g_array_index(template->exits, LwHwExit, i).level;
    guint target = g_array_index(node->targets, guint, i);
    if (target != G_MAXUINT)
      collect_named(walk, node, named_level(name, &lw_hw_node(walk->world, target)->template));
  }
}

/* The first template has been checked as the level itself. */
static void check_node(LwCollector *collector, const LwHwWorld *world, guint index) {
  g_autoptr(LwLevel) level = lw_hw_link_node(world, index);
  g_autoptr(GPtrArray) problems = lw_kind_check(&lw_props_file_kind, level);
  collector->add_problems(collector, problems, lw_hw_node(world, index)->template.path, level->id);
}

/* Several templates may use one layout, whose problems are told once. */
static void check_layout(LwCollector *collector, const LwHwWorld *world, guint index,
                         GHashTable *told) {
  g_autoptr(GPtrArray) problems = lw_hw_check_layout_of(world, index);
  const char *path = problems->len ? ((LwProblem *)problems->pdata[0])->elsewhere : NULL;
  if (path && g_hash_table_add(told, g_strdup(path)))
    collector->add_problems(collector, problems, path, NULL);
}

static gboolean collect_world(const LwLevel *template, LwCollector *collector, GError **error) {
  g_autoptr(LwHwWorld) world = lw_hw_world_of(template);
  if (!world->module)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("The files that a template names can be found once it has been saved"));

  collector->start(collector, world->module, world->path);
  if (world->beings_file.level)
    collector->add_file(collector, world->beings_file.path, world->beings_file.unsaved);
  else if (world->beings_file.path)
    collector->leave_out(collector, LW_HW_BEINGS_FILE, NULL);

  g_autoptr(LwFolderCache) folders = lw_folder_cache_new();
  g_autoptr(GHashTable) told = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < world->nodes->len; i++) {
    if (!lw_hw_node(world, i)->template.level)
      continue;
    if (i > 0)
      check_node(collector, world, i);
    check_layout(collector, world, i, told);
    collect_node(&(Walk){collector, world, folders}, lw_hw_node(world, i));
  }
  return TRUE;
}

const LwBundling lw_hw_template_bundling = {.collect = collect_world};

const LwBundling lw_hw_part_bundling = {
    .part_message =
        N_("This file is only a part of a world: pack a template (.props) that uses it"),
};
