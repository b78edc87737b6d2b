/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/hworld/world.h"

#include <glib/gi18n.h>

#include "engine/games/hworld/module.h"
#include "formats/text/error.h"

#define MAX_IMAGE_PIXELS ((gsize)64 << 20)

typedef struct {
  LwHwWorld *world;
  LwSnapshot *snapshot;
  LwFolderCache *folders;
  GHashTable *places; /* the index of each node, by its path and by that without links */
  GHashTable *paths;  /* all that have been looked at or for */
  guint followed;     /* the nodes before this one are complete */
  LwExtent extent;    /* of the files read, each counted once */
  gsize pixels;       /* the same for the images */
} Linker;

static void free_node(gpointer data) {
  LwHwNode *node = data;
  lw_hw_file_clear(&node->template);
  lw_hw_file_clear(&node->layout);
  lw_hw_file_clear(&node->chamber);
  g_array_unref(node->targets);
  g_ptr_array_unref(node->images);
  g_free(node);
}

static void clear_world(gpointer data) {
  LwHwWorld *world = data;
  g_ptr_array_unref(world->nodes);
  lw_hw_file_clear(&world->beings_file);
  g_free(world->path);
  g_free(world->module);
  g_clear_error(&world->excess);
  g_clear_pointer(&world->users, g_ptr_array_unref);
}

void lw_hw_world_unref(LwHwWorld *world) {
  g_atomic_rc_box_release_full(world, clear_world);
}

static void add_node(LwHwWorld *world, LwHwFile template) {
  LwHwNode *node = g_new0(LwHwNode, 1);
  node->template = template;
  node->targets = g_array_new(FALSE, FALSE, sizeof(guint));
  node->images = g_ptr_array_new_with_free_func((GDestroyNotify)cairo_surface_destroy);
  g_ptr_array_add(world->nodes, node);
}

/* Returns the path of the file that @node calls @name. Without a module, that is only the name
 * as it is written. */
static char *locate(Linker *linker, const LwHwNode *node, LwHwName name) {
  if (!linker->world->module)
    return g_strdup(name.text);
  g_autofree char *folder = g_path_get_dirname(node->template.path);
  return lw_hw_resolve_path(linker->folders, linker->world->module, folder, name.text);
}

static void note_excess(Linker *linker, const GError *error) {
  if (!linker->world->excess)
    linker->world->excess = g_error_copy(error);
}

static LwHwFile read_file(Linker *linker, const char *path, const LwFormat *format) {
  GError *error = NULL;
  if (!linker->world->module) {
    lw_fail(&error, LW_ERROR_UNREADABLE,
            _("The files that a template names can be found once it has been saved"));
  } else if (lw_extent_check(&linker->extent, &error)) {
    gboolean is_new = g_hash_table_add(linker->paths, g_strdup(path));
    return lw_hw_file_read(path, format, linker->snapshot,
                           is_new ? &linker->extent : &(LwExtent){0});
  } else {
    note_excess(linker, error);
  }
  return (LwHwFile){.path = g_strdup(path), .error = error};
}

static LwHwFile read_layout(Linker *linker, const LwHwNode *node, LwHwName name) {
  g_autofree char *path = name.text ? locate(linker, node, name) : NULL;
  return path ? read_file(linker, path, &lw_layout_format) : (LwHwFile){0};
}

static cairo_surface_t *read_image(Linker *linker, const LwHwNode *node, LwHwName name) {
  if (!name.text || !linker->world->module || linker->pixels > MAX_IMAGE_PIXELS)
    return NULL;
  char *path = locate(linker, node, name);
  lw_file_stamps_add(linker->snapshot->stamps, path);
  cairo_surface_t *image = lw_hw_image_read(path);
  if (g_hash_table_add(linker->paths, path) && image)
    linker->pixels +=
        (gsize)cairo_image_surface_get_width(image) * cairo_image_surface_get_height(image);
  if (linker->pixels > MAX_IMAGE_PIXELS && !linker->world->excess)
    lw_fail(&linker->world->excess, LW_ERROR_TOO_BIG,
            _("The images of a world can have at most %zu pixels in all"), MAX_IMAGE_PIXELS);
  return image;
}

static guint find_or_add_template(Linker *linker, const char *path) {
  gpointer known = NULL;
  if (g_hash_table_lookup_extended(linker->places, path, NULL, &known))
    return GPOINTER_TO_UINT(known);

  char *real = lw_path_resolve(path);
  if (!g_hash_table_lookup_extended(linker->places, real, NULL, &known)) {
    guint index = linker->world->nodes->len;
    LwHwFile file = {0};
    if (index < LW_HW_MAX_TEMPLATES) {
      file = read_file(linker, path, &lw_props_format);
    } else {
      file.path = g_strdup(path);
      lw_fail(&file.error, LW_ERROR_TOO_BIG, _("A world can have at most %d templates"),
              LW_HW_MAX_TEMPLATES);
      note_excess(linker, file.error);
    }
    add_node(linker->world, file);
    known = GUINT_TO_POINTER(index);
  }

  g_hash_table_insert(linker->places, real, known);
  g_hash_table_insert(linker->places, g_strdup(path), known);
  return GPOINTER_TO_UINT(known);
}

static void follow(Linker *linker, LwHwNode *node) {
  const LwHwTemplate *template = lw_hw_template(node->template.level);
  node->layout = read_layout(linker, node, template->file);
  node->chamber = read_layout(linker, node, template->chamber);
  for (guint i = 0; i < template->images->len; i++)
    g_ptr_array_add(node->images,
                    read_image(linker, node, g_array_index(template->images, LwHwName, i)));
  for (guint i = 0; i < template->exits->len; i++) {
    LwHwName name = g_array_index(template->exits, LwHwExit, i).level;
    g_autofree char *path = name.text ? locate(linker, node, name) : NULL;
    guint target = path ? find_or_add_template(linker, path) : G_MAXUINT;
    g_array_append_val(node->targets, target);
  }
}

static void follow_all(Linker *linker) {
  for (GPtrArray *nodes = linker->world->nodes; linker->followed < nodes->len; linker->followed++)
    if (lw_hw_node(linker->world, linker->followed)->template.level)
      follow(linker, nodes->pdata[linker->followed]);
}

static void read_beings(Linker *linker) {
  LwHwWorld *world = linker->world;
  const char *places[] = {"./data/" LW_HW_BEINGS_FILE, "./" LW_HW_BEINGS_FILE};
  for (guint i = 0; i < G_N_ELEMENTS(places) && !world->beings_file.path; i++) {
    char *path = lw_hw_resolve_path(linker->folders, world->module, world->module, places[i]);
    lw_file_stamps_add(linker->snapshot->stamps, path);
    if (g_file_test(path, G_FILE_TEST_EXISTS))
      world->beings_file = read_file(linker, path, &lw_sects_format);
    g_hash_table_add(linker->paths, path);
  }
  world->beings = world->beings_file.level ? lw_hw_sections(world->beings_file.level) : NULL;
}

static void add_unreached(Linker *linker) {
  g_autoptr(GPtrArray) paths = lw_hw_list_templates(linker->world->module, linker->snapshot);
  for (guint i = 0; i < paths->len && linker->world->nodes->len <= LW_HW_MAX_TEMPLATES; i++)
    find_or_add_template(linker, paths->pdata[i]);
  follow_all(linker);
}

typedef enum { WHAT_IT_LEADS_TO, WHOLE_MODULE } Scope;

static LwLevel *link_from(const LwLevel *level, const char *path, Scope scope,
                          LwSnapshot *snapshot) {
  g_autoptr(LwFolderCache) folders = lw_folder_cache_new();
  g_autoptr(GHashTable) places = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) paths = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autofree char *own = path ? g_canonicalize_filename(path, NULL) : NULL;
  gboolean is_template = level->n_grids == 0 && !level->refusal;
  LwHwWorld *world = g_atomic_rc_box_new0(LwHwWorld);
  Linker linker = {world, snapshot, folders, places, .paths = paths};
  world->nodes = g_ptr_array_new_with_free_func(free_node);
  if (own) {
    world->path = g_strdup(own);
    world->module = lw_hw_find_module(own, level->refusal ? NULL : level);
    g_hash_table_insert(places, lw_path_resolve(own), GUINT_TO_POINTER(0));
    read_beings(&linker);
  }

  if (is_template)
    add_node(world, (LwHwFile){g_strdup(own), .level = lw_level_ref(level)});
  else if (own)
    world->users = lw_hw_find_users(world->module, own, snapshot);
  follow_all(&linker);
  if (scope == WHOLE_MODULE && own)
    add_unreached(&linker);
  char **looked_at = (char **)g_hash_table_get_keys_as_array(paths, NULL);
  g_hash_table_steal_all(paths);
  return lw_level_link(level, world, clear_world, looked_at);
}

static guint count_found(const LwHwWorld *world) {
  guint count = world->beings != NULL;
  for (guint i = 0; i < world->nodes->len; i++) {
    const LwHwNode *node = lw_hw_node(world, i);
    count += !!node->template.level + !!node->layout.level + !!node->chamber.level;
    for (guint image = 0; image < node->images->len; image++)
      count += node->images->pdata[image] != NULL;
  }
  return count;
}

/* A file that is reached through a link has two places. This is the one from which more of the
 * files that it names are found. */
static char *choose_place(const LwLevel *level, const char *path, LwSnapshot *snapshot) {
  g_auto(GStrv) places = lw_path_list_places(path);
  if (!places[1])
    return g_strdup(path);
  g_autoptr(LwLevel) likely = link_from(level, places[0], WHAT_IT_LEADS_TO, snapshot);
  g_autoptr(LwLevel) other = link_from(level, places[1], WHAT_IT_LEADS_TO, snapshot);
  return g_strdup(count_found(other->links) > count_found(likely->links) ? places[1] : places[0]);
}

LwLevel *lw_hw_link(const LwLevel *level, const char *path, LwSnapshot *snapshot) {
  g_autofree char *place = path ? choose_place(level, path, snapshot) : NULL;
  return link_from(level, place, WHAT_IT_LEADS_TO, snapshot);
}

LwLevel *lw_hw_link_module(const LwLevel *level, const char *path, LwSnapshot *snapshot) {
  g_autofree char *place = path ? choose_place(level, path, snapshot) : NULL;
  return link_from(level, place, WHOLE_MODULE, snapshot);
}

static LwHwFile copy_file(const LwHwFile *file) {
  return (LwHwFile){g_strdup(file->path), file->level ? lw_level_ref(file->level) : NULL,
                    .error = file->error ? g_error_copy(file->error) : NULL};
}

LwLevel *lw_hw_link_node(const LwHwWorld *world, guint index) {
  const LwHwNode *node = lw_hw_node(world, index);
  LwHwWorld *part = g_atomic_rc_box_new(LwHwWorld);
  *part = (LwHwWorld){g_ptr_array_new_with_free_func(free_node), world->beings,
                      copy_file(&world->beings_file), g_strdup(node->template.path),
                      .module = g_strdup(world->module)};

  add_node(part, copy_file(&node->template));
  LwHwNode *own = part->nodes->pdata[0];
  own->layout = copy_file(&node->layout);
  own->chamber = copy_file(&node->chamber);
  for (guint i = 0; i < node->images->len; i++)
    g_ptr_array_add(own->images, cairo_surface_reference(node->images->pdata[i]));

  for (guint i = 0; i < node->targets->len; i++) {
    guint target = g_array_index(node->targets, guint, i);
    if (target != G_MAXUINT) {
      add_node(part, copy_file(&lw_hw_node(world, target)->template));
      target = part->nodes->len - 1;
    }
    g_array_append_val(own->targets, target);
  }
  return lw_level_link(node->template.level, part, clear_world, g_new0(char *, 1));
}

const LwHwFile *lw_hw_node_layout(const LwHwNode *node) {
  LwHwType type = node->template.level ? lw_hw_template(node->template.level)->type : LW_HW_NO_TYPE;
  if (type == LW_HW_FILE && node->layout.level)
    return &node->layout;
  return type == LW_HW_HOUSE && node->chamber.level ? &node->chamber : NULL;
}

LwLevel *lw_hw_link_layout(const LwHwWorld *world, const LwLevel *layout) {
  return lw_level_link(layout, g_atomic_rc_box_acquire((LwHwWorld *)world), clear_world,
                       g_new0(char *, 1));
}

LwHwWorld *lw_hw_world_of(const LwLevel *level) {
  g_autoptr(LwLevel) linked = level->links ? lw_level_ref(level) : lw_hw_link(level, NULL, NULL);
  return g_atomic_rc_box_acquire(linked->links);
}
