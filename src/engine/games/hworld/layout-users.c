/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A layout does not say which templates use it, so all those of its module are asked. */
#include "engine/games/hworld/diagram.h"
#include "engine/games/hworld/module.h"

typedef struct {
  const char *module;
  const char *layout;
  LwSnapshot *snapshot;
  LwFolderCache *folders;
  LwExtent extent; /* of all that has been read */
} Search;

static void clear_link(LwHwLink *link) {
  g_free(link->path);
  g_free(link->name);
}

static void free_user(gpointer data) {
  LwHwUser *user = data;
  clear_link(&user->template);
  for (int i = 0; i < LW_LAYOUT_EXITS; i++)
    clear_link(&user->exits[i]);
  g_free(user);
}

static LwHwLink link_to(const LwHwFile *file) {
  return (LwHwLink){g_strdup(file->path), lw_hw_name_node(&(LwHwNode){.template = *file})};
}

static char *locate(const Search *search, const LwHwFile *from, const char *written) {
  g_autofree char *folder = g_path_get_dirname(from->path);
  return lw_hw_resolve_path(search->folders, search->module, folder, written);
}

static gboolean uses_layout(const Search *search, const LwHwFile *file) {
  const LwHwTemplate *template = lw_hw_template(file->level);
  const LwHwName *name = template->type == LW_HW_FILE ? &template->file : &template->chamber;
  if (!name->text || (template->type != LW_HW_FILE && template->type != LW_HW_HOUSE))
    return FALSE;

  g_autofree char *path = locate(search, file, name->text);
  return lw_paths_meet(path, search->layout);
}

static LwHwUser *new_user(Search *search, const LwHwFile *file) {
  LwHwUser *user = g_new0(LwHwUser, 1);
  user->template = link_to(file);

  const GArray *exits = lw_hw_template(file->level)->exits;
  for (guint i = 0; i < MIN(exits->len, LW_LAYOUT_EXITS); i++) {
    const char *written = g_array_index(exits, LwHwExit, i).level.text;
    if (!written)
      continue;
    g_autofree char *path = locate(search, file, written);
    LwHwFile target = lw_hw_file_read(path, &lw_props_format, search->snapshot, &search->extent);
    user->exits[i] = link_to(&target);
    lw_hw_file_clear(&target);
  }
  return user;
}

GPtrArray *lw_hw_find_users(const char *module, const char *path, LwSnapshot *snapshot) {
  g_autoptr(LwFolderCache) folders = lw_folder_cache_new();
  g_autoptr(GPtrArray) templates = lw_hw_list_templates(module, snapshot);
  Search search = {module, path, snapshot, .folders = folders};

  GPtrArray *users = g_ptr_array_new_with_free_func(free_user);
  for (guint i = 0; i < templates->len && lw_extent_check(&search.extent, NULL); i++) {
    LwHwFile file =
        lw_hw_file_read(templates->pdata[i], &lw_props_format, snapshot, &search.extent);
    if (file.level && uses_layout(&search, &file))
      g_ptr_array_add(users, new_user(&search, &file));
    lw_hw_file_clear(&file);
  }
  return users;
}
