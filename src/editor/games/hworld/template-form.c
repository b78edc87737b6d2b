/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/games/hworld/forms.h"
#include "editor/games/hworld/image-field.h"
#include "editor/games/hworld/suggestions.h"
#include "editor/widgets/parts.h"

static GStrv list_types(const LwLevel *level) {
  return lw_hw_list_values(level, "type");
}

static GtkWidget *new_layout_field(LwStudio *studio, const LwProperty *property, const char *key) {
  GtkWidget *open = g_object_new(GTK_TYPE_BUTTON, "icon-name", "document-edit-symbolic",
                                 "action-name", "win.open-layout", NULL);
  lw_widget_set_name(open, _("Open the Layout"));

  GtkWidget *field = lw_hw_name_field_new(studio, property, key);
  gtk_box_append(GTK_BOX(field), open);
  return field;
}

static GtkWidget *new_special_control(gpointer studio, const LwProperty *property,
                                      const char *key) {
  if (g_str_equal(key, "type"))
    return lw_choice_field_new(studio, property, key, list_types);
  if (g_str_equal(key, "floor"))
    return lw_hw_image_field_new(studio, property, key, LW_HW_TILES_FLOORS);
  if (g_str_equal(key, "unseen"))
    return lw_hw_image_field_new(studio, property, key, LW_HW_TILES_UNSEEN);
  if (g_str_equal(key, "town_road"))
    return lw_hw_image_field_new(studio, property, key, LW_HW_TILES_ROADS);
  if (g_str_equal(key, "file") || g_str_equal(key, "chamber"))
    return new_layout_field(studio, property, key);
  return NULL;
}

static void add_row(const LwForm *form, const char *key) {
  lw_form_add_property(form, lw_hw_parse_key(key).property);
}

static char *describe_levels(const LwLevel *level, const char *path) {
  const LwHwTemplate *template = lw_hw_template(level);
  if (template->item_range < 2)
    return g_strdup_printf(_("always %d"), template->item_level);
  return g_strdup_printf(_("%d to %d"), template->item_level,
                         template->item_level + template->item_range - 1);
}

static char *describe_magic(const LwLevel *level, const char *path) {
  const LwHwTemplate *template = lw_hw_template(level);
  return g_strdup_printf(_("%d%% of items"), template->magic_max > 0 ? template->magic_chance : 0);
}

static void add_explained_row(const LwForm *form, const char *key, LwFigure figure) {
  lw_form_add_remarked(form, lw_hw_parse_key(key).property,
                       lw_figure_new(form->owner, key, figure));
}

static GtkWidget *new_type_part(LwStudio *studio, LwHwType type) {
  static const char *const titles[] = {N_("Forest"), N_("House"), N_("Cave"),
                                       N_("Rooms and Corridors"), N_("Fixed Layout")};
  GtkBox *part = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  LwForm form = {studio, part, .new_special_control = new_special_control};

  lw_form_add_group(&form, _(titles[type]));
  for (const LwProperty *property = lw_hw_type_properties(type); property->key; property++) {
    if (g_str_equal(property->key, "random_chance"))
      lw_form_add_remarked(&form, property, lw_hw_expectation_new(studio, property->key));
    else
      lw_form_add_property(&form, property);
  }
  if (type == LW_HW_FOREST || type == LW_HW_HOUSE)
    lw_hw_form_add_list(part, studio, LW_HW_IMAGES);
  lw_widget_set_index(part, (int)type);
  return GTK_WIDGET(part);
}

static void show_type_part(LwField *field, const LwValue *value) {
  LwHwType type = lw_hw_template(lw_field_level(field))->type;
  for (GtkWidget *part = gtk_widget_get_first_child(field->control); part;
       part = gtk_widget_get_next_sibling(part))
    gtk_widget_set_visible(part, lw_widget_get_index(part) == (int)type);
}

GtkWidget *lw_hw_form_new(LwStudio *studio) {
  LwForm form = {studio, lw_form_box_new(), .new_special_control = new_special_control};

  lw_form_add_group(&form, _("Level"));
  add_row(&form, "title");
  add_row(&form, "type");
  lw_form_add_pair(&form, _("Size"), lw_hw_parse_key("width").property);
  add_row(&form, "floor");
  add_row(&form, "unseen");

  GtkWidget *parts = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  for (LwHwType type = 0; type < LW_HW_NO_TYPE; type++)
    gtk_box_append(GTK_BOX(parts), new_type_part(studio, type));
  lw_field_bind((LwField){studio, .control = parts, .show = show_type_part}, "type");
  gtk_box_append(form.box, parts);

  lw_hw_form_add_list(form.box, studio, LW_HW_EXITS);
  lw_hw_form_add_list(form.box, studio, LW_HW_MONSTERS);
  lw_hw_form_add_list(form.box, studio, LW_HW_ITEMS);
  lw_form_add_group(&form, _("Levels and Magic of Items"));
  add_row(&form, "ILevel");
  add_explained_row(&form, "IRange", describe_levels);
  add_explained_row(&form, "magic.chance", describe_magic);
  add_row(&form, "magic.max");
  lw_hw_form_add_list(form.box, studio, LW_HW_TRAPS);
  return GTK_WIDGET(form.box);
}
