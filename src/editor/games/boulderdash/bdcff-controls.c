/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The controls that only a BDCFF cave's options need. */
#include <glib/gi18n.h>

#include "editor/games/boulderdash/bdcff-panels.h"
#include "editor/games/boulderdash/cave-panels.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "formats/boulderdash/bdcff.h"

#define PERCENT_CHARS 7
/* It stands for a colour of a palette that Levelwright does not have. */
#define UNKNOWN_COLOUR 0x888

static void show_chance(LwField *field, const LwValue *value) {
  g_autofree char *percent = g_strdup_printf("%g%%", 100 * value->number);
  if (!g_str_equal(percent, gtk_editable_get_text(GTK_EDITABLE(field->control))))
    gtk_editable_set_text(GTK_EDITABLE(field->control), percent);
}

/* The sign may be left out, and the decimal point may be a comma. */
static void on_chance_typed(LwField *field) {
  g_autofree char *number = g_strdup(gtk_editable_get_text(GTK_EDITABLE(field->control)));
  g_strstrip(g_strdelimit(g_strdelimit(number, "%", ' '), ",", '.'));
  g_autofree char *percent = g_strconcat(number, "%", NULL);
  if (*number)
    lw_field_store(field, percent);
}

static GtkWidget *new_chance(gpointer workspace, const LwProperty *property, const char *path) {
  GtkWidget *entry = g_object_new(GTK_TYPE_ENTRY, "width-chars", PERCENT_CHARS, "max-width-chars",
                                  PERCENT_CHARS, "xalign", 1.0, "enable-undo", FALSE, NULL);
  LwField *field =
      lw_field_bind((LwField){workspace, *property, .control = entry, .show = show_chance}, path);
  g_signal_connect_swapped(entry, "changed", G_CALLBACK(on_chance_typed), field);
  return entry;
}

static void show_timing(LwField *field, const LwValue *value) {
  LwScheduling scheduling = LW_SCHEDULING_MS;
  while (!g_str_equal(lw_bdcff_scheduling_name(scheduling), value->string))
    scheduling++;
  gtk_drop_down_set_selected(GTK_DROP_DOWN(field->control), scheduling);
}

static void on_timing_chosen(LwField *field) {
  lw_field_pick(
      field, lw_bdcff_scheduling_name(gtk_drop_down_get_selected(GTK_DROP_DOWN(field->control))));
}

static GtkWidget *new_timing(gpointer workspace, const LwProperty *property, const char *path) {
  const char *const titles[] = {
      [LW_SCHEDULING_MS] = _("Steady"),
      [LW_SCHEDULING_BD1] = _("C64, game 1"),
      [LW_SCHEDULING_BD2] = _("C64, game 2"),
      [LW_SCHEDULING_PLCK] = _("C64, kit"),
      [LW_SCHEDULING_BD2_ATARI] = _("Atari, game 2"),
      [LW_SCHEDULING_CRDR7] = _("Crazy Dream"),
      [LW_SCHEDULING_BD1_ATARI] = _("Atari, game 1"),
      NULL,
  };
  GtkWidget *drop_down = gtk_drop_down_new_from_strings(titles);
  lw_drop_down_share_name(drop_down);
  LwField *field = lw_field_bind(
      (LwField){workspace, *property, .control = drop_down, .show = show_timing}, path);
  g_signal_connect_swapped(drop_down, "notify::selected", G_CALLBACK(on_timing_chosen), field);
  return drop_down;
}

/* These are what a cave is plausibly filled or ringed with. The field lists any other too. */
static GStrv list_grounds(const LwLevel *level) {
  static const LwElement grounds[] = {LW_BD_EMPTY, LW_BD_DIRT, LW_BD_BRICK,
                                      LW_BD_STEEL, LW_BD_ROCK, LW_BD_DIAMOND};
  GStrv names = g_new0(char *, G_N_ELEMENTS(grounds) + 1);
  for (guint i = 0; i < G_N_ELEMENTS(grounds); i++)
    names[i] = g_strdup(lw_bdcff_element_name(grounds[i]));
  return names;
}

GtkWidget *lw_bdcff_control_new(gpointer workspace, const LwProperty *property, const char *path) {
  if (g_str_has_suffix(property->key, "chance"))
    return new_chance(workspace, property, path);
  if (g_str_equal(property->key, "scheduling"))
    return new_timing(workspace, property, path);
  if (g_str_equal(property->key, "fill") || g_str_equal(property->key, "border"))
    return lw_choice_field_new(workspace, property, path, list_grounds);
  return NULL;
}

static void show_colours(LwField *field, const LwValue *value) {
  g_auto(GStrv) words = lw_bdcff_list_colours(value->string);
  for (GtkWidget *chip = gtk_widget_get_first_child(field->control); chip;
       chip = gtk_widget_get_next_sibling(chip)) {
    int colour = lw_bdcff_read_colour(words[lw_widget_get_index(chip)]);
    lw_colour_chip_set(LW_COLOUR_CHIP(chip), colour < 0 ? UNKNOWN_COLOUR : colour);
  }
}

static void on_colour_picked(LwField *field, LwColourChip *chip) {
  g_auto(GStrv) words = lw_bdcff_list_colours(lw_field_value(field)->string);
  guint colour = lw_colour_chip_get(chip);
  char **word = &words[lw_widget_get_index(chip)];
  g_free(*word);
  *word = g_strdup_printf("#%02x%02x%02x", (colour >> 8) * 0x11, (colour >> 4 & 0xf) * 0x11,
                          (colour & 0xf) * 0x11);

  g_autofree char *colours = g_strjoinv(" ", words);
  lw_workspace_set_property(field->owner, _("Colours"), field->path, colours, chip);
}

GtkWidget *lw_bdcff_colours_new(LwWorkspace *workspace, const LwProperty *property) {
  const char *const names[LW_BDCFF_N_COLOURS] = {
      _("Frame, in GDash"),   _("Background, in GDash"), _("Dirt"),           _("Steel, in GDash"),
      _("Diamonds’ sparkle"), _("Amoeba, in GDash"),     _("Slime, in GDash")};
  GtkWidget *box =
      g_object_new(GTK_TYPE_BOX, "homogeneous", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  LwField *field =
      lw_field_bind((LwField){workspace, .control = box, .show = show_colours}, property->key);

  for (int i = 0; i < LW_BDCFF_N_COLOURS; i++) {
    GtkWidget *chip = lw_colour_chip_new(names[i]);
    lw_widget_set_index(chip, i);
    g_signal_connect_swapped(chip, "picked", G_CALLBACK(on_colour_picked), field);
    g_signal_connect_object(chip, "closed", G_CALLBACK(lw_document_end_gesture),
                            workspace->document, G_CONNECT_SWAPPED);
    gtk_box_append(GTK_BOX(box), chip);
  }
  return box;
}

static void show_spread(LwField *field, const LwValue *value) {
  g_auto(GStrv) values = lw_bdcff_list_values(lw_field_level(field), field->path);
  gboolean differ = FALSE;
  for (int i = 1; i < LW_BDCFF_DIFFICULTIES; i++)
    differ |= !g_str_equal(values[i], values[0]);

  GtkWidget *button = gtk_widget_get_first_child(field->control);
  g_autofree char *list = g_strjoinv(", ", values);
  g_autofree char *name = g_strdup_printf(_("Use This at Every Difficulty (now %s)"), list);
  lw_widget_set_name(button, name);
  gtk_widget_set_visible(button, differ);
}

static void on_spread_clicked(LwField *field) {
  const LwLevel *level = lw_field_level(field);
  g_auto(GStrv) values = lw_bdcff_list_values(level, field->path);
  g_autoptr(GString) five = g_string_new(NULL);
  for (int i = 0; i < LW_BDCFF_DIFFICULTIES; i++)
    g_string_append_printf(five, "%s ", values[level->difficulty - 1]);

  const LwProperty *property = lw_property_find(lw_bdcff_format.properties, field->path);
  lw_workspace_set_property(field->owner, _(property->title), field->path, five->str, NULL);
}

/* The field is the box round the button, since a field that is hidden does not follow the text. */
GtkWidget *lw_bdcff_spread_button_new(LwWorkspace *workspace, const LwProperty *property) {
  GtkWidget *box = g_object_new(GTK_TYPE_BOX, "valign", GTK_ALIGN_CENTER, NULL);
  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "label", "=", "has-frame", FALSE,
                                   "focus-on-click", FALSE, NULL);
  gtk_widget_add_css_class(button, "small");
  gtk_box_append(GTK_BOX(box), button);

  LwField *field =
      lw_field_bind((LwField){workspace, .control = box, .show = show_spread}, property->key);
  g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_spread_clicked), field);
  return box;
}
