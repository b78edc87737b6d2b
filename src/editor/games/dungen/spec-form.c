/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/dungen/spec-form.h"

#include <glib/gi18n.h>

#include "formats/dungen/spec.h"

static const LwProperty *map_key(const char *key) {
  return lw_property_find(lw_dg_map_properties, key);
}

static void add_keys(const LwForm *form, const char *const *keys) {
  for (; *keys; keys++)
    lw_form_add_property(form, map_key(*keys));
}

static char *describe_map_type(const LwLevel *level, const char *path) {
  return g_strdup(lw_dg_spec(level)->map_type == 1 ? _("Scattered over 80 × 40")
                                                   : _("On a grid that grows"));
}

GtkWidget *lw_dg_form_new(LwStudio *studio) {
  LwForm form = {studio, lw_form_box_new(), .new_special_control = lw_dg_special_control_new};

  lw_form_add_group(&form, _("Map"));
  add_keys(&form, (const char *[]){"name", NULL});
  lw_form_add_remarked(&form, map_key("map_type"),
                       lw_figure_new(studio, "map_type", describe_map_type));
  add_keys(&form, (const char *[]){"rooms", "small", "medium", "large", NULL});
  lw_form_add_pair(&form, _("Walls"), map_key("wall_char"));
  lw_form_add_pair(&form, _("Floor"), map_key("floor_char"));
  lw_form_add_pair(&form, _("Obstacles"), map_key("obstacle_char"));

  lw_dg_form_add_monsters(form.box, studio);

  lw_form_add_group(&form, _("Player"));
  add_keys(&form, (const char *[]){"player", NULL});
  lw_dg_form_add_creature((LwForm){studio, .group = form.group, .prefix = "player."},
                          lw_dg_player_properties);
  add_keys(&form, (const char *[]){"fov", "health_boost", NULL});

  lw_form_add_group(&form, _("Shortest and Longest Sides of Rooms"));
  lw_form_add_pair(&form, _("Small"), map_key("small_min"));
  lw_form_add_pair(&form, _("Medium"), map_key("medium_min"));
  lw_form_add_pair(&form, _("Large"), map_key("large_min"));
  return GTK_WIDGET(form.box);
}
