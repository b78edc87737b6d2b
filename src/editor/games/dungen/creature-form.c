/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rows that the player and each monster have alike. */
#include <glib/gi18n.h>

#include "editor/games/dungen/spec-form.h"
#include "formats/dungen/spec.h"

static GStrv list_behaviours(const LwLevel *level) {
  const GArray *behaviours = lw_dg_spec(level)->behaviours;
  GStrv names = g_new0(char *, behaviours->len + 1);
  for (guint i = 0; i < behaviours->len; i++)
    names[i] = g_strdup(g_array_index(behaviours, LwDgBehaviour, i).name);
  return names;
}

GtkWidget *lw_dg_special_control_new(gpointer studio, const LwProperty *property,
                                     const char *path) {
  if (lw_dg_is_colour(property))
    return lw_dg_colour_field_new(studio, property, path);
  if (g_str_equal(property->key, "behav"))
    return lw_choice_field_new(studio, property, path, list_behaviours);
  return NULL;
}

void lw_dg_form_add_creature(LwForm form, const LwProperty *table) {
  form.new_special_control = lw_dg_special_control_new;
  lw_form_add_pair(&form, _("Look"), lw_property_find(table, "char"));
  for (const LwProperty *property = lw_property_find(table, "hp"); property->key; property++)
    lw_form_add_property(&form, property);
}
