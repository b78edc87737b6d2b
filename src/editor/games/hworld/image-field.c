/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/hworld/image-field.h"

#include <glib/gi18n.h>

#include "editor/widgets/parts.h"
#include "formats/hworld/template.h"

#define FACE_SIZE 26
#define SWATCH_SIZE 32
#define MAX_GRID_HEIGHT 400

static int number_of(LwField *field) {
  return (int)lw_value_number(lw_field_value(field), LW_HW_NO_IMAGE);
}

static void show_tile(GtkWidget *swatch, LwStudio *studio, const LwHwTile *tile) {
  lw_swatch_show(swatch, lw_studio_painter(studio), studio->kind,
                 &(LwSprite){.picture = tile->picture});
}

/* NULL unless the field is in the form of a file of beings. */
static const LwHwBeing *being_of(LwField *field) {
  if (LW_STUDIO(field->owner)->kind->format != &lw_sects_format)
    return NULL;
  g_autofree char *id = g_strndup(field->path, strrchr(field->path, '.') - field->path);
  return lw_hw_find_being(lw_hw_sections(lw_field_level(field)), id);
}

static const LwHwTile *shown_tile(LwField *field) {
  LwHwTileGroup use = lw_widget_get_index(field->control);
  const LwHwBeing *being = being_of(field);
  if (being)
    return lw_hw_being_tile(being, lw_hw_being_use(being), being->id);
  if (use == LW_HW_TILES_FLOORS)
    return lw_hw_floor_tile(lw_hw_template(lw_field_level(field)));
  return lw_hw_tile_for(use, number_of(field));
}

static void show_image(LwField *field, const LwValue *value) {
  const LwHwTile *tile = shown_tile(field);
  GtkWidget *face = gtk_menu_button_get_child(GTK_MENU_BUTTON(field->control));
  show_tile(face, field->owner, tile);
  g_autofree char *name = !value || tile->number == number_of(field)
                              ? g_strdup(_(tile->name))
                              : g_strdup_printf(_("%s, shown for the unknown picture %d"),
                                                _(tile->name), number_of(field));
  gtk_widget_set_tooltip_text(field->control, name);
}

static void on_swatch_clicked(LwField *field, GtkWidget *swatch) {
  g_autofree char *number = g_strdup_printf("%d", lw_widget_get_index(swatch));
  lw_field_pick(field, number);
  gtk_menu_button_popdown(GTK_MENU_BUTTON(field->control));
}

static GtkWidget *new_choice(LwField *field, const LwHwTile *tile) {
  g_autofree char *number = g_strdup_printf("%d", tile->number);
  g_autofree char *name = g_strdup_printf("%s (%d)", _(tile->name), tile->number);
  GtkWidget *swatch = lw_swatch_new(SWATCH_SIZE);
  show_tile(swatch, field->owner, tile);
  GtkWidget *label = gtk_label_new(number);
  gtk_widget_add_css_class(label, "caption");
  GtkBox *face = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append(face, swatch);
  gtk_box_append(face, label);
  GtkWidget *choice = g_object_new(GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE, NULL);
  lw_widget_set_name(choice, name);
  lw_widget_set_index(choice, tile->number);
  lw_widget_set_style(choice, "current", tile->number == number_of(field));
  g_signal_connect_swapped(choice, "clicked", G_CALLBACK(on_swatch_clicked), field);
  return choice;
}

/* A row holds one run of floors. */
static void add_group(GtkBox *groups, GtkWidget *popover, LwField *field, LwHwTileGroup group) {
  GtkWidget *grid = gtk_grid_new();
  gtk_widget_add_css_class(grid, "swatches");
  gtk_box_append(groups, lw_label_new(lw_hw_tile_group_title(group), "heading"));
  gtk_box_append(groups, grid);
  int place = 0;
  for (const LwHwTile *tile = lw_hw_tiles; tile->name; tile++) {
    if (tile->group != group)
      continue;
    GtkWidget *choice = new_choice(field, tile);
    gtk_grid_attach(GTK_GRID(grid), choice, place % LW_HW_FLOOR_RUN, place / LW_HW_FLOOR_RUN, 1, 1);
    place++;
    if (tile == shown_tile(field))
      g_signal_connect_data(popover, "show", G_CALLBACK(gtk_widget_grab_focus), choice, NULL,
                            G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  }
}

static void make_choices(GtkMenuButton *button, gpointer field) {
  LwHwTileGroup use = being_of(field) ? lw_hw_being_use(being_of(field))
                                      : (LwHwTileGroup)lw_widget_get_index(button);
  GtkBox *groups = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 6));
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "child", groups, "scroll-to-focus", TRUE, NULL);
  GtkWidget *scroller = g_object_new(
      GTK_TYPE_SCROLLED_WINDOW, "child", viewport, "hscrollbar-policy", GTK_POLICY_NEVER,
      "propagate-natural-height", TRUE, "max-content-height", MAX_GRID_HEIGHT, NULL);
  GtkWidget *popover = g_object_new(GTK_TYPE_POPOVER, "child", scroller, NULL);
  add_group(groups, popover, field, use);
  for (const LwHwTile *tile = lw_hw_tiles + 1; tile->name; tile++)
    if (tile->group != tile[-1].group && tile->group != use &&
        lw_hw_tile_for(use, tile->number) == tile)
      add_group(groups, popover, field, tile->group);
  gtk_menu_button_set_popover(button, popover);
}

GtkWidget *lw_hw_image_field_new(LwStudio *studio, const LwProperty *property, const char *path,
                                 LwHwTileGroup use) {
  GtkWidget *button = g_object_new(GTK_TYPE_MENU_BUTTON, "child", lw_swatch_new(FACE_SIZE), NULL);
  gtk_widget_add_css_class(button, "tile-picker");
  lw_widget_set_index(button, use);
  LwField *field =
      lw_field_bind((LwField){studio, *property, .control = button, .show = show_image}, path);
  field->property.help = NULL; /* The button's tooltip names the tile instead. */
  gtk_menu_button_set_create_popup_func(GTK_MENU_BUTTON(button), make_choices, field, NULL);

  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(box), button);
  gtk_box_append(GTK_BOX(box), lw_field_new(studio, property, path));
  return box;
}
