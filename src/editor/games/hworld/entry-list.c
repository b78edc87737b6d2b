/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rows of one of a template's lists. A row is bound to an index, so they only ever come and go
 * at the end. */
#include <glib/gi18n.h>

#include "editor/games/hworld/forms.h"
#include "editor/games/hworld/image-field.h"
#include "editor/games/hworld/suggestions.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "engine/games/hworld/hworld.h"

static const struct {
  const char *add;
  const char *remove;
  const char *chance; /* of a new one */
} wording[] = {
    {N_("Add an Exit"), N_("Remove the Exit"), NULL},
    {N_("Add a Monster"), N_("Remove the Monster"), "300"},
    {N_("Add an Item"), N_("Remove the Item"), "200"},
    {N_("Add a Trap"), N_("Remove the Trap"), "20"},
    {N_("Add an Image"), N_("Remove the Image"), NULL},
};

G_DECLARE_FINAL_TYPE(LwEntryList, lw_entry_list, LW, ENTRY_LIST, GtkButton)

struct _LwEntryList {
  GtkButton parent_instance; /* in the last row; it adds an entry */
  LwStudio *studio;
  LwHwListKind kind;
  LwItemList *rows; /* whose items are the entries' indexes plus 1 */
};

G_DEFINE_FINAL_TYPE(LwEntryList, lw_entry_list, GTK_TYPE_BUTTON)

static char *describe_expectation(double expected) {
  if (expected <= 0)
    return g_strdup(_("none on this level"));
  if (expected > 2.0 / 3)
    return g_strdup_printf(_("about %.0f on this level"), expected);
  return g_strdup_printf(_("about one in %.0f levels like this"), 1 / expected);
}

static void show_expectation(LwField *field, const LwValue *chance) {
  const LwMap *map = LW_STUDIO(field->owner)->sample->map;
  double share = lw_value_number(chance, 0) / lw_hw_parse_key(field->path).property->max;
  g_autofree char *text =
      map ? describe_expectation(share * lw_hw_count_rolled_squares(map)) : g_strdup("");
  gtk_label_set_text(GTK_LABEL(field->control), text);
}

static void follow_map(GtkWidget *label, LwStudioChange changes) {
  if (changes & LW_STUDIO_MAP && gtk_widget_get_mapped(label))
    lw_field_refresh(lw_field_of(label));
}

GtkWidget *lw_hw_expectation_new(LwStudio *studio, const char *path) {
  GtkWidget *label = lw_label_new("", "caption dim-label");
  lw_field_bind((LwField){studio, .control = label, .show = show_expectation}, path);
  lw_studio_watch(studio, G_CALLBACK(follow_map), label);
  return label;
}

static void on_remove_clicked(LwEntryList *self, GtkWidget *button) {
  g_autofree char *path =
      lw_hw_entry_key(&lw_hw_lists[self->kind], lw_widget_get_index(button), "");
  gtk_widget_grab_focus(GTK_WIDGET(self));
  lw_studio_set_property(self->studio, path, path, NULL, NULL, NULL);
}

/* A vacant exit has nothing left to remove, and goes when those after it do. */
static void show_vacancy(LwField *field, const LwValue *value) {
  gboolean is_vacant = lw_hw_exit_is_vacant(lw_hw_template(lw_field_level(field)),
                                            lw_widget_get_index(field->control));
  gtk_widget_set_sensitive(field->control, !is_vacant);
  gtk_widget_set_tooltip_text(
      field->control,
      is_vacant ? _("This number is unused. It stays so that the layout’s other exits keep theirs.")
                : _(wording[LW_HW_EXITS].remove));
}

static void add_second_field(LwEntryList *self, GtkGrid *grid, int index) {
  const LwProperty *field = &lw_hw_lists[self->kind].fields[1];
  g_autofree char *path = lw_hw_entry_key(&lw_hw_lists[self->kind], index, field->key);
  if (self->kind == LW_HW_EXITS) {
    GtkWidget *image = lw_hw_image_field_new(self->studio, field, path, LW_HW_TILES_EXITS);
    gtk_widget_set_halign(image, GTK_ALIGN_END);
    gtk_grid_attach(grid, image, 1, 1, 1, 1);
    gtk_grid_attach(grid, lw_label_new(_(field->title), "dim-label"), 0, 1, 1, 1);
    return;
  }
  gtk_grid_attach(grid, lw_field_new(self->studio, field, path), 1, 0, 1, 1);
  GtkWidget *expectation = lw_hw_expectation_new(self->studio, path);
  gtk_label_set_xalign(GTK_LABEL(expectation), 1);
  gtk_grid_attach(grid, expectation, 0, 1, 2, 1);
}

static void build_row(gpointer owner, GtkBox *row, gpointer number) {
  LwEntryList *self = owner;
  int index = GPOINTER_TO_INT(number) - 1;
  const LwHwList *list = &lw_hw_lists[self->kind];
  GtkGrid *grid =
      g_object_new(GTK_TYPE_GRID, "column-spacing", 6, "row-spacing", 3, "hexpand", TRUE, NULL);
  gtk_box_append(row, GTK_WIDGET(grid));

  g_autofree char *path = lw_hw_entry_key(list, index, list->fields->key);
  GtkWidget *name = self->kind == LW_HW_TRAPS
                        ? lw_field_new(self->studio, list->fields, path)
                        : lw_hw_name_field_new(self->studio, list->fields, path);
  if (self->kind == LW_HW_TRAPS)
    g_object_set(name, "width-chars", 1, "hexpand", TRUE, NULL);
  gtk_grid_attach(grid, name, 0, 0, self->kind == LW_HW_EXITS ? 2 : 1, 1);
  if (list->fields[1].key)
    add_second_field(self, grid, index);

  GtkWidget *remove =
      lw_icon_button_new(GTK_TYPE_BUTTON, "user-trash-symbolic", _(wording[self->kind].remove));
  lw_widget_set_index(remove, index);
  g_signal_connect_swapped(remove, "clicked", G_CALLBACK(on_remove_clicked), self);
  if (self->kind == LW_HW_EXITS)
    lw_field_bind((LwField){self->studio, .control = remove, .show = show_vacancy}, path);
  gtk_grid_attach(grid, remove, 2, 0, 1, 1);
}

static void list_entries(LwField *field, const LwValue *value) {
  LwEntryList *self = LW_ENTRY_LIST(field->control);
  int count = lw_hw_next_entry(lw_field_level(field), &lw_hw_lists[self->kind]);
  lw_item_list_set_numbers(self->rows, count);
  gtk_widget_set_sensitive(field->control, count < LW_HW_MAX_ENTRIES);
}

static void add_entry(GtkButton *button) {
  LwEntryList *self = LW_ENTRY_LIST(button);
  const LwHwList *list = &lw_hw_lists[self->kind];
  int index = (int)lw_item_list_get_items(self->rows)->len;
  g_autofree char *path = lw_hw_entry_key(list, index, list->fields->key);
  g_autofree char *chance = lw_hw_entry_key(list, index, ".chance");
  g_auto(GStrv) values = lw_hw_list_values(lw_studio_level(self->studio), path);
  g_autofree char *number = g_strdup_printf("%d", index);
  const char *name = self->kind == LW_HW_TRAPS ? number : "";
  if (values[0] && wording[self->kind].chance)
    name = values[index % g_strv_length(values)];
  g_autoptr(LwCommand) command = lw_command_new(_(wording[self->kind].add));
  lw_command_set(command, path, name);
  if (wording[self->kind].chance)
    lw_command_set(command, chance, wording[self->kind].chance);
  if (lw_document_run(self->studio->document, 0, command, NULL, NULL))
    lw_item_list_focus(self->rows, index);
}

static void lw_entry_list_class_init(LwEntryListClass *class) {
  GTK_BUTTON_CLASS(class)->clicked = add_entry;
}

static void lw_entry_list_init(LwEntryList *self) {
  gtk_button_set_has_frame(GTK_BUTTON(self), FALSE);
}

void lw_hw_form_add_list(GtkBox *form, LwStudio *studio, LwHwListKind kind) {
  LwEntryList *self = g_object_new(lw_entry_list_get_type(), "label", _(wording[kind].add), NULL);
  self->studio = studio;
  self->kind = kind;
  lw_field_bind((LwField){studio, .control = GTK_WIDGET(self), .show = list_entries}, "");

  static const LwListKind rows = {LW_ROWS_FORM, "card inspector", .build = build_row,
                                  .equal = g_direct_equal, .is_embedded = TRUE};
  const char *title = _(lw_hw_lists[kind].count.title);
  GtkWidget *footer = g_object_new(ADW_TYPE_BIN, "child", self, NULL);
  gtk_widget_add_css_class(footer, "footer");
  self->rows = lw_item_list_new(&rows, self, title);
  gtk_box_append(GTK_BOX(self->rows), footer);
  lw_pane_add_titled(form, title, GTK_WIDGET(self->rows));
}
