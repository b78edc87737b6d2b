/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A file of beings has no map. It has a list of them in that place, and a form of each. */
#include <glib/gi18n.h>

#include "editor/games/hworld/forms.h"
#include "editor/games/hworld/image-field.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "engine/games/hworld/tiles.h"

#define LONGEST_NAME 80
#define PICTURE_SIZE 32
#define LEVEL_KEY "lw-level"

/* The rows of one being's form. */
static const LwProperty properties[] = {
    {"name", LW_PROPERTY_TEXT, "", N_("Name"), N_("What the player is told"),
     .only_when_set = TRUE},
    {"image", LW_PROPERTY_INTEGER, NULL, N_("Image"), N_("Its image number"), .max = G_MAXINT},
    {"alive", LW_PROPERTY_BOOLEAN, .title = N_("Alive")},
    {"ILevel", LW_PROPERTY_TEXT, "", N_("Level"), N_("Its item level"), .only_when_set = TRUE},
    {"HPmax", LW_PROPERTY_TEXT, "", N_("Hit points"), N_("A number, or dice"),
     .only_when_set = TRUE},
    {"hitchance", LW_PROPERTY_TEXT, "", N_("Chance to hit"), N_("In percent"),
     .only_when_set = TRUE},
    {"attack[0].damage[0].damage", LW_PROPERTY_TEXT, "", N_("Damage"),
     N_("The dice of its first attack"), .only_when_set = TRUE},
};

typedef struct {
  char *id; /* a GRefString, which the rows of one being share */
  const LwProperty *property;
} FormRow;

static const GArray *beings_of(LwField *field) {
  return lw_hw_sections(lw_field_level(field))->beings;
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

static void on_being_activated(LwStudio *studio, const LwHwBeing *being) {
  lw_studio_go_to_line(studio, being->span.line, 1);
}

static void build_being(gpointer owner, GtkBox *row, gpointer item) {
  LwStudio *studio = owner;
  const LwHwBeing *being = item;
  const LwHwTile *tile = lw_hw_being_tile(being, lw_hw_being_use(being), being->id);
  GtkWidget *picture = lw_swatch_new(PICTURE_SIZE);
  lw_swatch_show(picture, lw_studio_painter(studio), studio->kind,
                 &(LwSprite){.picture = tile->picture});
  gtk_box_append(row, picture);

  g_autofree char *facts = describe(being);
  g_autofree char *name =
      g_utf8_substring(being->name, 0, MIN(g_utf8_strlen(being->name, -1), LONGEST_NAME));
  g_object_set(lw_item_row_add_titles(row, name, facts), "wrap", TRUE, "lines", 2, NULL);
}

static const char *kind_of_being(gpointer studio, gpointer being) {
  return ((const LwHwBeing *)being)->alive ? _("Monsters") : _("Items");
}

static void list_beings(LwField *field, const LwValue *value) {
  const GArray *beings = beings_of(field);
  g_autoptr(GPtrArray) items = g_ptr_array_new();
  for (int alive = TRUE; alive >= FALSE; alive--)
    for (guint i = 0; i < beings->len; i++)
      if (g_array_index(beings, LwHwBeing, i).alive == alive)
        g_ptr_array_add(items, &g_array_index(beings, LwHwBeing, i));
  lw_item_list_set_items(LW_ITEM_LIST(field->control), items);

  /* The items belong to the level. */
  g_object_set_data_full(G_OBJECT(field->control), LEVEL_KEY, lw_level_ref(lw_field_level(field)),
                         (GDestroyNotify)lw_level_unref);
}

static GtkWidget *new_list(LwStudio *studio, const LwListKind *kind,
                           void (*show)(LwField *, const LwValue *)) {
  LwItemList *list = lw_item_list_new(kind, studio, _("Monsters and Items"));
  lw_item_list_set_placeholder(
      list, lw_label_new(_("No monster or item is defined yet"), "pane-heading"));
  lw_field_bind((LwField){studio, .control = GTK_WIDGET(list), .show = show}, "");
  return GTK_WIDGET(list);
}

GtkWidget *lw_hw_being_list_new(LwStudio *studio) {
  static const LwListKind kind = {LW_ROWS_BUTTONS, "sections titled", .build = build_being,
                                  .heading_of = kind_of_being};
  GtkWidget *list = new_list(studio, &kind, list_beings);
  g_signal_connect_swapped(list, "activated", G_CALLBACK(on_being_activated), studio);
  return g_object_new(ADW_TYPE_CLAMP, "child", list, NULL);
}

/* NULL if the text has changed, and the row is about to follow. */
static const LwHwBeing *being_at(LwStudio *studio, const char *path) {
  g_autofree char *id = g_strndup(path, strrchr(path, '.') - path);
  return lw_hw_find_being(lw_hw_sections(lw_studio_level(studio)), id);
}

static void show_alive(LwField *field, const LwValue *value) {
  const LwHwBeing *being = being_at(field->owner, field->path);
  gtk_switch_set_active(GTK_SWITCH(field->control), being && being->alive);
}

static void on_alive_switched(LwField *field) {
  lw_field_store(field, gtk_switch_get_active(GTK_SWITCH(field->control)) ? "1" : "0");
}

static GtkWidget *new_special_control(gpointer studio, const LwProperty *property,
                                      const char *path) {
  if (g_str_equal(property->key, "image")) {
    const LwHwBeing *being = being_at(studio, path);
    return being ? lw_hw_image_field_new(studio, property, path, lw_hw_being_use(being)) : NULL;
  }
  if (!g_str_equal(property->key, "alive"))
    return NULL;

  LwField *alive = lw_field_bind(
      (LwField){studio, *property, .control = gtk_switch_new(), .show = show_alive}, path);
  g_signal_connect_swapped(alive->control, "notify::active", G_CALLBACK(on_alive_switched), alive);
  return alive->control;
}

static void build_form_row(gpointer studio, GtkBox *row, gpointer item) {
  const LwProperty *property = ((FormRow *)item)->property;
  g_autofree char *prefix = g_strconcat(((FormRow *)item)->id, ".", NULL);
  LwForm form = {studio, .prefix = prefix, .new_special_control = new_special_control};
  lw_setting_row_fill(row, _(property->title), property->help ? _(property->help) : NULL,
                      lw_form_new_control(&form, property));
}

static const char *id_of_form_row(gpointer studio, gpointer item) {
  return ((FormRow *)item)->id;
}

static gboolean form_rows_equal(gconstpointer a, gconstpointer b) {
  const FormRow *first = a;
  const FormRow *second = b;
  return first->property == second->property && g_str_equal(first->id, second->id);
}

static void free_form_row(gpointer item) {
  g_ref_string_release(((FormRow *)item)->id);
  g_free(item);
}

static void list_form_rows(LwField *field, const LwValue *value) {
  const GArray *beings = beings_of(field);
  g_autoptr(GPtrArray) rows = g_ptr_array_new_with_free_func(free_form_row);
  for (guint i = 0; i < beings->len; i++) {
    g_autoptr(GRefString) id = g_ref_string_new(g_array_index(beings, LwHwBeing, i).id);
    for (guint j = 0; j < G_N_ELEMENTS(properties); j++) {
      FormRow row = {g_ref_string_acquire(id), &properties[j]};
      g_ptr_array_add(rows, g_memdup2(&row, sizeof row));
    }
  }
  lw_item_list_set_items(LW_ITEM_LIST(field->control), rows);
}

GtkWidget *lw_hw_beings_form_new(LwStudio *studio) {
  static const LwListKind kind = {LW_ROWS_FORM, "form sections inspector", .build = build_form_row,
                                  .equal = form_rows_equal, .heading_of = id_of_form_row};
  return new_list(studio, &kind, list_form_rows);
}
