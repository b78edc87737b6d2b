/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The changes that join templates and part them. */
#include "engine/games/hworld/hworld.h"
#include "engine/games/hworld/module.h"
#include "engine/games/hworld/tiles.h"
#include "formats/hworld/keys.h"
#include "formats/model/source.h"

void lw_hw_add_exit(LwCommand *command, const LwHwWorld *world, guint from, const char *path) {
  const LwHwList *exits = &lw_hw_lists[LW_HW_EXITS];
  int index = lw_hw_next_entry(lw_hw_node(world, from)->template.level, exits);
  g_autofree char *key = lw_hw_entry_key(exits, index, ".level");
  g_autofree char *written = lw_hw_spell_path(world, from, path);
  lw_command_set(command, key, written);
}

/* It goes from the last to the first, since removing an exit may renumber those after it. */
void lw_hw_remove_exits(LwCommand *command, const LwHwWorld *world, guint from, guint to) {
  const GArray *targets = lw_hw_node(world, from)->targets;
  for (guint i = targets->len; i-- > 0;) {
    if (g_array_index(targets, guint, i) != to)
      continue;
    g_autofree char *key = g_strdup_printf("%s[%u]", lw_hw_lists[LW_HW_EXITS].entry, i);
    lw_command_remove(command, key);
  }
}

/* The new level is an empty cave, since any being that it named might be unknown in this module. */
char *lw_hw_add_linked_level(LwNewFile file, GError **error) {
  g_autoptr(LwHwWorld) world = lw_hw_world_of(file.level);
  lw_hw_add_exit(file.command, world, 0, file.path);

  const LwHwTemplate *origin = lw_hw_template(file.level);
  g_autofree char *text = g_strdup_printf(
      "type = cave\ntitle = Cave\nwidth = 64\nheight = 48\nunseen = %d\nfloor = %d\n\n"
      "ILevel = %d\n\nexits = 0\n\nmonsters = 0\n\nitems = 0\n",
      LW_HW_TILE_DARKNESS, LW_HW_TILE_CAVE_FLOOR, origin->item_level);
  g_autoptr(LwSource) source = lw_source_new(&lw_props_format, text, -1, error);
  if (!source)
    return NULL;

  g_autofree char *name = g_filename_display_basename(file.path);
  g_autofree char *title = lw_path_stem(name);
  g_autofree char *way_back = lw_hw_spell_path_in_new(world, file.path, world->path);
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_command_set(command, "title", title);
  lw_command_set(command, "exit[0].level", way_back);
  return lw_change_level(source, command, error) ? g_strdup(source->text->str) : NULL;
}
