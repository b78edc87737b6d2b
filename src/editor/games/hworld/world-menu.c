/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/hworld/world-menu.h"

#include <glib/gi18n.h>

#include "editor/widgets/parts.h"
#include "engine/games/hworld/diagram.h"

static void add_section(GMenu *menu, GMenu *section) {
  g_menu_append_section(menu, NULL, G_MENU_MODEL(section));
  g_object_unref(section);
}

static GMenu *list_openings(const LwHwWorld *world, guint node, const GPtrArray *problems) {
  GMenu *section = g_menu_new();
  lw_menu_append(section, _("_Open"), "view.open", g_variant_new_uint32(node));
  if (lw_hw_node_layout(lw_hw_node(world, node)))
    lw_menu_append(section, _("Open the _Layout"), "view.open-layout", g_variant_new_uint32(node));
  if (problems && problems->len > 0)
    lw_menu_append(section, _("Go to the First _Problem"), "view.show-problem",
                   g_variant_new_uint32(node));
  return section;
}

static GMenu *list_additions(const LwHwWorld *world, guint node) {
  GMenu *section = g_menu_new();
  if (world->nodes->len > 1)
    lw_menu_append(section, _("Add an _Exit"), "view.add-exit", g_variant_new_uint32(node));
  lw_menu_append(section, _("_New Linked Level…"), "view.new-level", g_variant_new_uint32(node));
  return section;
}

/* A box that stands for no template has no exits of its own, so it offers those that lead to it. */
static GMenu *list_removals(const LwHwWorld *world, guint node) {
  GMenu *section = g_menu_new();
  gboolean is_broken = !lw_hw_node(world, node)->template.level;
  for (guint other = 0; other < world->nodes->len; other++) {
    guint from = is_broken ? other : node;
    guint to = is_broken ? node : other;
    if (lw_hw_find_exit(world, from, to) < 0)
      continue;

    g_autofree char *name = lw_hw_name_node(lw_hw_node(world, other));
    g_autofree char *label = g_strdup_printf(
        is_broken ? _("Remove the Exit from “%s”") : _("Remove the Exit to “%s”"), name);
    lw_menu_append_name(section, label, "view.remove-exit", g_variant_new("(uu)", from, to));
  }
  return section;
}

GMenuModel *lw_world_menu_new(const LwHwWorld *world, guint node, const GPtrArray *problems) {
  GMenu *menu = g_menu_new();
  add_section(menu, list_openings(world, node, problems));
  if (lw_hw_node(world, node)->template.level)
    add_section(menu, list_additions(world, node));
  add_section(menu, list_removals(world, node));
  return G_MENU_MODEL(menu);
}
