/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lays out a BDCFF cave's options: the common ones in the open, under the choice of difficulty, and
 * the others in groups that are folded away. */
#include <glib/gi18n.h>

#include "editor/games/boulderdash/bdcff-panels.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "formats/boulderdash/bdcff.h"

#define HEADING_MARGIN 9

/* Each begins at an option of the format's table. */
static const struct {
  const char *first_key;
  const char *title;
} folded_groups[] = {
    {"points", N_("Points")},        {"scheduling", N_("Speed")},
    {"amoebatime", N_("Amoeba")},    {"magictime", N_("Magic Wall")},
    {"randomslime", N_("Slime")},    {"dollcollects", N_("Voodoo Doll")},
    {"fillseed", N_("Random Fill")}, {"pushchance", N_("Other Rules")},
    {"story", N_("Story and Set")},
};

static void add_folded_group(LwForm *form, const char *title) {
  GtkWidget *list = g_object_new(GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  gtk_widget_set_css_classes(list, (const char *[]){"boxed-list", "inspector", NULL});
  lw_set_spoken_name(list, title);

  GtkWidget *heading = lw_label_new(title, "caption-heading dim-label");
  g_object_set(heading, "margin-start", 3, "margin-top", 3, "margin-bottom", 3, NULL);
  GtkWidget *expander = g_object_new(GTK_TYPE_EXPANDER, "label-widget", heading, "child", list,
                                     "focus-on-click", FALSE, "margin-top", 6, NULL);

  /* The arrow lines up with the other headings, and the list with the other lists. */
  gtk_widget_set_margin_start(gtk_widget_get_parent(heading), HEADING_MARGIN);
  lw_set_spoken_name(expander, title);
  gtk_box_append(form->box, expander);
  form->group = GTK_LIST_BOX(list);
}

static GtkWidget *new_difficulty_row(void) {
  GtkWidget *box =
      g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_widget_add_css_class(box, "linked");
  for (int difficulty = 1; difficulty <= LW_BDCFF_DIFFICULTIES; difficulty++) {
    g_autofree char *label = g_strdup_printf("%d", difficulty);
    gtk_box_append(GTK_BOX(box),
                   g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "focus-on-click", FALSE,
                                "action-target", g_variant_new_int32(difficulty), "action-name",
                                "win.difficulty", NULL));
  }
  gtk_widget_set_tooltip_text(box,
                              _("Which of the cave’s five difficulties is shown and played. "
                                "Times and amounts are set for that one; painting is for all"));
  return lw_plain_row_new(box);
}

static void show_map_button(LwField *field, const LwValue *value) {
  gtk_widget_set_visible(gtk_widget_get_first_child(field->control),
                         !lw_bdcff_is_plain_map(lw_field_level(field)));
}

/* The field is the box round the button, since a field that is hidden does not follow the text. */
static GtkWidget *new_map_button(LwWorkspace *workspace) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *button = g_object_new(
      GTK_TYPE_BUTTON, "label", _("Turn into a Map…"), "action-name", "win.make-map",
      "focus-on-click", FALSE, "tooltip-text",
      _("This cave is drawn by objects or random fill, and painting adds objects to it"), NULL);
  gtk_widget_set_css_classes(button, (const char *[]){"small", "pane-part", NULL});
  gtk_box_append(GTK_BOX(box), button);
  lw_field_bind((LwField){workspace, .control = box, .show = show_map_button}, "name");
  return box;
}

static gboolean has_effect(const LwLevel *level, const char *key) {
  gboolean is_steady = g_str_equal(lw_value_get(level->properties, "scheduling")->string,
                                   lw_bdcff_scheduling_name(LW_SCHEDULING_MS));
  gboolean by_chance = lw_value_get(level->properties, "randomslime")->number != 0;
  if (g_str_equal(key, "frametime") || g_str_equal(key, "hatchingticks"))
    return is_steady;
  if (g_str_equal(key, "delay") || g_str_equal(key, "hatchingtime"))
    return !is_steady;
  if (g_str_equal(key, "slimemask") || g_str_equal(key, "slimeseed"))
    return !by_chance;
  return by_chance || !g_str_equal(key, "slimechance");
}

static void show_effect(LwField *field, const LwValue *value) {
  gtk_widget_set_sensitive(field->control, has_effect(lw_field_level(field), field->path));
}

static GtkWidget *add_for_each_difficulty(const LwForm *form, const LwProperty *property) {
  GtkWidget *control = lw_form_new_control(form, property);
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  lw_setting_row_fill(GTK_BOX(box), _(property->title), _(property->help), control);
  gtk_box_set_spacing(GTK_BOX(box), 1);
  g_object_set(gtk_widget_get_first_child(box), "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE,
               NULL);
  gtk_box_insert_child_after(GTK_BOX(box), lw_bdcff_spread_button_new(form->owner, property),
                             gtk_widget_get_first_child(box));

  lw_field_bind((LwField){form->owner, .control = box, .show = show_effect}, property->key);
  gtk_list_box_append(form->group, lw_plain_row_new(box));
  return control;
}

GtkWidget *lw_bdcff_add_option(LwForm *form, const LwProperty *property) {
  form->new_special_control = lw_bdcff_control_new;
  if (g_str_equal(property->key, "time")) {
    gtk_box_append(form->box, new_map_button(form->owner));
    lw_form_add_group(form, _("Difficulty"));
    gtk_list_box_append(form->group, new_difficulty_row());
  }
  for (guint i = 0; i < G_N_ELEMENTS(folded_groups); i++)
    if (g_str_equal(property->key, folded_groups[i].first_key))
      add_folded_group(form, _(folded_groups[i].title));

  if (g_str_equal(property->key, "colors")) {
    GtkWidget *colours = lw_bdcff_colours_new(form->owner, property);
    gtk_list_box_append(form->group, lw_plain_row_new(colours));
    return colours;
  }

  g_auto(GStrv) values = lw_bdcff_list_values(lw_workspace_level(form->owner), property->key);
  return values ? add_for_each_difficulty(form, property) : lw_form_add_property(form, property);
}
