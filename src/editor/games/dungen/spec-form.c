/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/dungen/spec-form.h"

#include <glib/gi18n.h>

#include "editor/widgets/parts.h"
#include "formats/dungen/spec.h"

static GStrv list_behaviours(const LwLevel *level) {
  const GArray *behaviours = lw_dg_spec(level)->behaviours;
  GStrv names = g_new0(char *, behaviours->len + 1);
  for (guint i = 0; i < behaviours->len; i++)
    names[i] = g_strdup(g_array_index(behaviours, LwDgBehaviour, i).name);
  return names;
}

static GtkWidget *new_field(LwStudio *studio, const LwProperty *property, const char *prefix) {
  g_autofree char *path = g_strconcat(prefix, property->key, NULL);
  if (lw_dg_is_colour(property))
    return lw_dg_colour_field_new(studio, property, path);
  if (g_str_equal(property->key, "behav"))
    return lw_choice_field_new(studio, property, path, list_behaviours);
  return lw_field_new(studio, property, path);
}

/* A row for @first and the property after it in its table. */
static void add_pair(GtkListBox *group, LwStudio *studio, const char *title,
                     const LwProperty *first, const char *prefix) {
  lw_form_add_row(group, title, new_field(studio, first, prefix),
                  new_field(studio, first + 1, prefix));
}

void lw_dg_form_add_creature(GtkListBox *group, LwStudio *studio, const LwProperty *table,
                             const char *prefix) {
  add_pair(group, studio, _("Look"), lw_property_find(table, "char"), prefix);
  for (const LwProperty *property = lw_property_find(table, "hp"); property->key; property++)
    lw_form_add_row(group, _(property->title), new_field(studio, property, prefix), NULL);
}

static const LwProperty *map_key(const char *key) {
  return lw_property_find(lw_dg_map_properties, key);
}

static void add_keys(GtkListBox *group, LwStudio *studio, const char *const *keys) {
  for (; *keys; keys++)
    lw_form_add_property(group, studio, map_key(*keys), "");
}

static char *describe_map_type(const LwLevel *level, const char *path) {
  return g_strdup(lw_dg_spec(level)->map_type == 1 ? _("Scattered over 80×40")
                                                   : _("On a grid that grows"));
}

GtkWidget *lw_dg_form_new(LwStudio *studio) {
  GtkBox *form = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_widget_add_css_class(GTK_WIDGET(form), "form");

  GtkListBox *group = lw_pane_add_group(form, _("Map"));
  add_keys(group, studio, (const char *[]){"name", NULL});
  lw_form_add_row(group, _(map_key("map_type")->title),
                  lw_figure_new(studio, "map_type", describe_map_type),
                  new_field(studio, map_key("map_type"), ""));
  add_keys(group, studio, (const char *[]){"rooms", "small", "medium", "large", NULL});
  add_pair(group, studio, _("Walls"), map_key("wall_char"), "");
  add_pair(group, studio, _("Floor"), map_key("floor_char"), "");
  add_pair(group, studio, _("Obstacles"), map_key("obstacle_char"), "");

  lw_dg_form_add_monsters(form, studio);

  group = lw_pane_add_group(form, _("Player"));
  add_keys(group, studio, (const char *[]){"player", NULL});
  lw_dg_form_add_creature(group, studio, lw_dg_player_properties, "player.");
  add_keys(group, studio, (const char *[]){"fov", "health_boost", NULL});

  group = lw_pane_add_group(form, _("Shortest and Longest Sides of Rooms"));
  add_pair(group, studio, _("Small"), map_key("small_min"), "");
  add_pair(group, studio, _("Medium"), map_key("medium_min"), "");
  add_pair(group, studio, _("Large"), map_key("large_min"), "");
  return GTK_WIDGET(form);
}
