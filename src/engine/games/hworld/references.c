/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The paths in a template, for when it or a file that it names is moved. */
#include "engine/play/references.h"

#include <glib/gi18n.h>

#include "engine/games/hworld/hworld.h"
#include "engine/games/hworld/module.h"

/* Takes @key. */
static void add_name(GHashTable *written, char *key, LwHwName name) {
  if (name.text && *name.text)
    g_hash_table_insert(written, key, g_strdup(name.text));
  else
    g_free(key);
}

static void list(const LwSource *source, GHashTable *written) {
  const LwLevel *level = lw_source_level(source, 0);
  if (level->refusal)
    return;

  const LwHwTemplate *template = lw_hw_template(level);
  add_name(written, g_strdup("file"), template->file);
  add_name(written, g_strdup("chamber"), template->chamber);
  for (guint i = 0; i < template->exits->len; i++)
    add_name(written, g_strdup_printf("exit[%u].level", i),
             g_array_index(template->exits, LwHwExit, i).level);
  for (guint i = 0; i < template->images->len; i++)
    add_name(written, g_strdup_printf("image[%u]", i),
             g_array_index(template->images, LwHwName, i));
}

static char *find_root(const LwSource *source, const char *path) {
  const LwLevel *level = lw_source_level(source, 0);
  return lw_hw_find_module(path, level->refusal ? NULL : level);
}

static char *describe_uprooting(const char *root, const char *name) {
  g_autofree char *beings = lw_hw_resolve_path(NULL, root, root, LW_HW_BEINGS_FILE);
  if (!g_file_test(beings, G_FILE_TEST_EXISTS))
    return NULL;
  return g_strdup_printf(_("%s will be outside its module, so on its own it will not find the "
                           "monsters and items of %s"),
                         name, LW_HW_BEINGS_FILE);
}

static GStrv list_meanings(const LwReferrer *referrer, const char *written) {
  return lw_hw_list_meanings(referrer->root, referrer->folder, written);
}

static GStrv list_spellings(const LwReferrer *referrer, const char *like, const char *target) {
  g_autoptr(GStrvBuilder) spellings = g_strv_builder_new();
  const char *root = referrer->root;
  g_autofree char *from_root = root ? lw_path_relative(root, target) : NULL;
  g_autofree char *alike = from_root && !lw_path_leaves_folder(from_root)
                               ? lw_hw_spell_like(like, root, referrer->folder, target)
                               : NULL;
  g_autofree char *plain = lw_path_relative(referrer->folder, target);
  if (strchr(like, '\\'))
    g_strdelimit(plain, "/", '\\');

  if (g_path_is_absolute(like))
    g_strv_builder_add(spellings, target);
  if (alike)
    g_strv_builder_add(spellings, alike);
  g_strv_builder_add(spellings, plain);
  return g_strv_builder_end(spellings);
}

const LwReferences lw_hw_template_references = {
    .list = list,
    .find_root = find_root,
    .describe_uprooting = describe_uprooting,
    .list_meanings = list_meanings,
    .list_spellings = list_spellings,
};
