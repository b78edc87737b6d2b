/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A file of beings has no map. It has a list of them in that place, and a form of each. */
#include <glib/gi18n.h>

#include "editor/games/hworld/forms.h"
#include "editor/games/hworld/image-field.h"
#include "editor/widgets/parts.h"
#include "engine/games/hworld/tiles.h"

#define MOST_ROWS 200
#define MOST_FORMS 50
#define LONGEST_NAME 80
#define PICTURE_SIZE 32
#define IDS_KEY "ids"

static const GArray *beings_of(LwStudio *studio) {
  return lw_hw_sections(lw_studio_level(studio))->beings;
}

static void append_dice(GString *text, LwHwDice dice) {
  if (dice.count > 0)
    g_string_append_printf(text, "%dd%d", dice.count, dice.sides);
  if (dice.bonus != 0 || dice.count == 0)
    g_string_append_printf(text, dice.count > 0 ? "%+d" : "%d", dice.bonus);
}

static char *describe(const LwHwBeing *being) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, _("%s · level %d"), being->id, being->level);
  if (being->alive) {
    append_dice(g_string_append(text, _(" · hit points ")), being->hp);
    g_string_append_printf(text, _(" · hits %d%%"), being->hit_chance);
  }
  for (guint i = 0; i < being->damage->len; i++)
    append_dice(g_string_append(text, i ? ", " : _(" · damage ")),
                g_array_index(being->damage, LwHwDice, i));
  return g_string_free(text, FALSE);
}

static void on_row_activated(LwStudio *studio, GtkWidget *row) {
  lw_studio_go_to_line(studio, lw_widget_get_index(row), 1);
}

static GtkWidget *new_row(LwStudio *studio, const LwHwBeing *being) {
  GtkWidget *picture = lw_swatch_new(PICTURE_SIZE);
  gtk_widget_set_valign(picture, GTK_ALIGN_CENTER);
  lw_swatch_show(
      picture, lw_studio_painter(studio), studio->kind,
      &(LwSprite){.picture = lw_hw_being_tile(being, lw_hw_being_use(being), being->id)->picture});
  g_autofree char *facts = describe(being);
  GtkWidget *row = g_object_new(ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "activatable", TRUE,
                                "subtitle-lines", 2, NULL);
  g_autofree char *name =
      g_utf8_substring(being->name, 0, MIN(g_utf8_strlen(being->name, -1), LONGEST_NAME));
  g_object_set(row, "title", name, "subtitle", facts, NULL);
  adw_action_row_add_prefix(ADW_ACTION_ROW(row), picture);
  lw_widget_set_index(row, being->span.line);
  g_signal_connect_swapped(row, "activated", G_CALLBACK(on_row_activated), studio);
  return row;
}

static GtkBox *empty_out(LwField *field) {
  for (GtkWidget *child; (child = gtk_widget_get_first_child(field->control));)
    gtk_box_remove(GTK_BOX(field->control), child);
  return GTK_BOX(field->control);
}

static void tell_of_the_rest(GtkBox *pane, const GArray *beings, guint most) {
  if (beings->len == 0)
    gtk_box_append(pane, lw_label_new(_("No being is defined yet"), "pane-heading"));
  if (beings->len > most)
    gtk_box_append(pane, lw_label_new(_("The rest are only in the source"), "pane-heading"));
}

static void show_list(LwField *field, const LwValue *value) {
  const GArray *beings = beings_of(field->studio);
  GtkBox *pane = empty_out(field);
  for (int alive = TRUE; alive >= FALSE; alive--) {
    GtkListBox *group = NULL;
    for (guint i = 0; i < MIN(beings->len, MOST_ROWS); i++) {
      const LwHwBeing *being = &g_array_index(beings, LwHwBeing, i);
      if (being->alive != alive)
        continue;
      if (!group) {
        group = lw_pane_add_group(pane, alive ? _("Monsters") : _("Items"));
        gtk_widget_remove_css_class(GTK_WIDGET(group), "inspector");
        g_object_set(group, "margin-start", 12, "margin-end", 12, NULL);
      }
      gtk_list_box_append(group, new_row(field->studio, being));
    }
  }
  tell_of_the_rest(pane, beings, MOST_ROWS);
}

static GtkWidget *new_pane(LwStudio *studio, void (*show)(LwField *, const LwValue *)) {
  GtkWidget *pane = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class(pane, "form");
  lw_field_bind((LwField){studio, .control = pane, .show = show}, "");
  gtk_widget_set_valign(pane, GTK_ALIGN_START);
  return pane;
}

GtkWidget *lw_hw_being_list_new(LwStudio *studio) {
  GtkWidget *clamp =
      g_object_new(ADW_TYPE_CLAMP, "child", new_pane(studio, show_list), "margin-bottom", 12, NULL);
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "child", clamp, "scroll-to-focus", TRUE, NULL);
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy",
                      GTK_POLICY_NEVER, NULL);
}

static void show_alive(LwField *field, const LwValue *value) {
  const GArray *beings = beings_of(field->studio);
  guint index = lw_widget_get_index(field->control);
  gtk_switch_set_active(GTK_SWITCH(field->control),
                        index < beings->len && g_array_index(beings, LwHwBeing, index).alive);
}

static void on_alive_switched(LwField *field) {
  lw_field_store(field, gtk_switch_get_active(GTK_SWITCH(field->control)) ? "1" : "0");
}

static void add_being_form(GtkBox *pane, LwStudio *studio, int index) {
  static const LwProperty name = {"name",
                                  LW_PROPERTY_TEXT,
                                  "",
                                  N_("Name"),
                                  N_("What the player is told"),
                                  .only_when_set = TRUE};
  static const LwProperty image = {"image",     LW_PROPERTY_INTEGER,    NULL,
                                   N_("Image"), N_("Its image number"), .max = G_MAXINT};
  static const char *const rows[][3] = {
      {"ILevel", N_("Level"), N_("Its item level")},
      {"HPmax", N_("Hit points"), N_("A number, or dice")},
      {"hitchance", N_("Chance to hit"), N_("In percent")},
      {"attack[0].damage[0].damage", N_("Damage"), N_("The dice of its first attack")},
  };
  const LwHwBeing *being = &g_array_index(beings_of(studio), LwHwBeing, index);
  GtkListBox *group = lw_pane_add_group(pane, being->id);
  g_autofree char *prefix = g_strconcat(being->id, ".", NULL);
  g_autofree char *image_path = g_strconcat(prefix, image.key, NULL);
  g_autofree char *alive_path = g_strconcat(prefix, "alive", NULL);
  lw_form_add_property(group, studio, &name, prefix);
  lw_form_add_row(group, _(image.title),
                  lw_hw_image_field_new(studio, &image, image_path, lw_hw_being_use(being)), NULL);
  LwField *alive = lw_field_bind(
      (LwField){studio, {.title = N_("Alive")}, .control = gtk_switch_new(), .show = show_alive},
      alive_path);
  lw_widget_set_index(alive->control, index);
  g_signal_connect_swapped(alive->control, "notify::active", G_CALLBACK(on_alive_switched), alive);
  lw_form_add_row(group, _(alive->property.title), alive->control, NULL);
  for (guint i = 0; i < G_N_ELEMENTS(rows); i++)
    lw_form_add_property(group, studio,
                         &(LwProperty){rows[i][0], LW_PROPERTY_TEXT, "", rows[i][1], rows[i][2],
                                       .only_when_set = TRUE},
                         prefix);
}

/* The fields follow the text by themselves, for as long as the sections are the same. */
static void show_forms(LwField *field, const LwValue *value) {
  const GArray *beings = beings_of(field->studio);
  g_autoptr(GString) ids = g_string_new(NULL);
  for (guint i = 0; i < beings->len; i++)
    g_string_append_printf(ids, "%s\n", g_array_index(beings, LwHwBeing, i).id);
  if (g_strcmp0(ids->str, g_object_get_data(G_OBJECT(field->control), IDS_KEY)) == 0)
    return;
  g_object_set_data_full(G_OBJECT(field->control), IDS_KEY, g_strdup(ids->str), g_free);
  GtkBox *pane = empty_out(field);
  for (int i = 0; i < (int)MIN(beings->len, MOST_FORMS); i++)
    add_being_form(pane, field->studio, i);
  tell_of_the_rest(pane, beings, MOST_FORMS);
}

GtkWidget *lw_hw_beings_form_new(LwStudio *studio) {
  return new_pane(studio, show_forms);
}
