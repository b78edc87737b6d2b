/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/hworld/module.h"

#define MODULE_MARK "[module]"
#define DATA "data"

static char *with_slashes(const char *written) {
  return g_strdelimit(g_strdup(written), "\\", '/');
}

static gboolean has_module_mark(const char *written) {
  return g_ascii_strncasecmp(written, MODULE_MARK, strlen(MODULE_MARK)) == 0;
}

static gboolean is_data(const char *folder) {
  g_autofree char *name = g_path_get_basename(folder);
  return g_ascii_strcasecmp(name, DATA) == 0;
}

static gboolean goes_through_data(const char *written) {
  g_autofree char *path = with_slashes(written ? written : "");
  g_autofree char *lower = g_ascii_strdown(path, -1);
  return strstr(lower, "/" DATA "/") != NULL;
}

/* A `data` further up may have nothing to do with the game, as in /data/projects/cave.props. */
static gboolean belongs_to(const LwLevel *level, const char *data) {
  g_autofree char *beings = lw_path_find_any_case(NULL, data, LW_HW_BEINGS_FILE);
  if (beings || level->n_grids > 0)
    return beings != NULL;
  const LwHwTemplate *template = lw_hw_template(level);
  for (guint i = 0; i < template->exits->len; i++)
    if (goes_through_data(g_array_index(template->exits, LwHwExit, i).level.text))
      return TRUE;
  return goes_through_data(template->file.text) || goes_through_data(template->chamber.text);
}

char *lw_hw_find_module(const char *path, const LwLevel *level) {
  g_autofree char *own = g_path_get_dirname(path);
  if (is_data(own))
    return g_path_get_dirname(own);
  g_autofree char *folder = g_strdup(own);
  for (char *slash; level && (slash = strrchr(folder, '/')) && slash > folder;) {
    *slash = '\0';
    if (is_data(folder) && belongs_to(level, folder))
      return g_path_get_dirname(folder);
  }
  return g_steal_pointer(&own);
}

GStrv lw_hw_list_meanings(const char *module, const char *folder, const char *written) {
  g_autofree char *path = with_slashes(written);
  g_autofree char *data = module ? g_build_filename(module, DATA, NULL) : NULL;
  gboolean from_module = has_module_mark(path) || g_str_has_prefix(path, "./");
  const char *rest = path;
  if (has_module_mark(path)) {
    rest += strlen(MODULE_MARK);
    rest += strspn(rest, "/");
  }

  g_autoptr(GStrvBuilder) meanings = g_strv_builder_new();
  const char *homes[] = {from_module ? module : folder, from_module ? NULL : module, data, NULL};
  for (const char **home = homes; *home; home++) {
    g_autofree char *meaning = lw_path_join(*home, rest);
    g_strv_builder_add(meanings, meaning);
  }
  return g_strv_builder_end(meanings);
}

char *lw_hw_resolve_path(LwFolderCache *cache, const char *module, const char *folder,
                         const char *written) {
  g_auto(GStrv) meanings = lw_hw_list_meanings(module, folder, written);
  for (char **meaning = meanings; *meaning; meaning++) {
    g_autofree char *found = lw_path_find_any_case(cache, "/", *meaning);
    if (found)
      return g_canonicalize_filename(found, "/");
  }
  return g_canonicalize_filename(meanings[0], "/");
}

char *lw_hw_spell_like(const char *example, const char *module, const char *folder,
                       const char *path) {
  g_autofree char *like = with_slashes(example ? example : "./");
  const char *dot = g_str_has_prefix(like, "./") ? "./" : "";
  const char *start = has_module_mark(like) ? MODULE_MARK "/" : dot;
  gboolean from_module = *start || g_ascii_strncasecmp(like, DATA "/", strlen(DATA "/")) == 0;
  g_autofree char *way = lw_path_relative(from_module ? module : folder, path);
  char *written = g_strconcat(start, way, NULL);
  return example && strchr(example, '\\') ? g_strdelimit(written, "/", '\\') : written;
}

static const char *find_example(const LwHwNode *node) {
  if (!node->template.level)
    return NULL;
  const LwHwTemplate *template = lw_hw_template(node->template.level);
  for (guint i = 0; i < template->exits->len; i++) {
    const char *written = g_array_index(template->exits, LwHwExit, i).level.text;
    if (written && *written)
      return written;
  }
  return template->file.text ? template->file.text : template->chamber.text;
}

/* How the file @from would write @path: like @example, or without one like the rest of @world. */
static char *spell_like(const char *example, const LwHwWorld *world, const char *from,
                        const char *path) {
  for (guint i = 0; !example && i < world->nodes->len; i++)
    example = find_example(lw_hw_node(world, i));
  g_autofree char *folder = g_path_get_dirname(from);
  return lw_hw_spell_like(example, world->module, folder, path);
}

char *lw_hw_spell_path(const LwHwWorld *world, guint node, const char *path) {
  const LwHwNode *from = lw_hw_node(world, node);
  return spell_like(find_example(from), world, from->template.path, path);
}

char *lw_hw_spell_path_in_new(const LwHwWorld *world, const char *from, const char *path) {
  g_autofree char *folder = g_path_get_dirname(from);
  g_autofree char *own = g_path_get_dirname(world->path);
  if (g_str_equal(folder, own))
    return spell_like(NULL, world, from, path);

  /* In another folder, the module may be another too. A path from the folder always works. */
  return lw_path_relative(folder, path);
}
