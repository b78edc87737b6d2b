/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How a cave looks: the colour of its dirt, the picture of its diamonds, and its two cycles. */
#include <glib/gi18n.h>

#include "editor/games/boulderdash/cave-panels.h"
#include "editor/widgets/parts.h"
#include "engine/games/boulderdash/rules/sprites.h"
#include "formats/boulderdash/maps.h"

#define PICTURE_SIZE 32
#define PICTURES_A_ROW 5

struct _LwLookPanel {
  GtkBox parent_instance;
  LwWorkspace *workspace;
  LwColourChip *dirt;
  GtkToggleButton *pictures[LW_CAVE_DIAMOND_PICTURES];
};

G_DEFINE_FINAL_TYPE(LwLookPanel, lw_look_panel, GTK_TYPE_BOX)

static void show_level(LwLookPanel *self) {
  LwWorkspace *workspace = self->workspace;
  LwCaveLook look = lw_maps_look(lw_workspace_level(workspace));
  int chosen = look.diamond_picture;
  lw_colour_chip_set(self->dirt, look.dirt);
  for (int i = 0; i < LW_CAVE_DIAMOND_PICTURES; i++) {
    look.diamond_picture = i;
    LwSprite sprite = lw_element_sprite(LW_BD_DIAMOND, &look);
    lw_swatch_show(gtk_button_get_child(GTK_BUTTON(self->pictures[i])), workspace->painter,
                   workspace->kind, &sprite);
    gtk_toggle_button_set_active(self->pictures[i], i == chosen);
  }
}

static void on_dirt_picked(LwLookPanel *self) {
  g_autofree char *text = g_strdup_printf("%03x", lw_colour_chip_get(self->dirt));
  if (!lw_workspace_set_property(self->workspace, _("Dirt colour"), "dirtcolor", text, self->dirt))
    show_level(self);
}

static void on_picture_clicked(LwLookPanel *self, GtkWidget *button) {
  g_autofree char *text = g_strdup_printf("%d", lw_widget_get_index(button));
  if (!lw_workspace_set_property(self->workspace, _("Diamond picture"), "diamond", text, NULL))
    show_level(self);
}

static GtkWidget *new_pictures_row(LwLookPanel *self) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(grid), "picture-picker");
  for (int i = 0; i < LW_CAVE_DIAMOND_PICTURES; i++) {
    g_autofree char *name = g_strdup_printf(_("Diamond picture %d"), i);
    GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "child", lw_swatch_new(PICTURE_SIZE),
                                     "has-frame", FALSE, "focus-on-click", FALSE, "halign",
                                     GTK_ALIGN_CENTER, "group", self->pictures[0], NULL);
    lw_widget_set_name(button, name);
    lw_widget_set_index(button, i);
    g_signal_connect_swapped(button, "clicked", G_CALLBACK(on_picture_clicked), self);
    gtk_grid_attach(grid, button, i % PICTURES_A_ROW, i / PICTURES_A_ROW, 1, 1);
    self->pictures[i] = GTK_TOGGLE_BUTTON(button);
  }
  return lw_plain_row_new(GTK_WIDGET(grid));
}

static void on_workspace_changed(LwLookPanel *self, LwChange changes) {
  if (changes & (LW_CHANGE_OBJECTS | LW_CHANGE_ARTWORK))
    show_level(self);
}

static void lw_look_panel_class_init(LwLookPanelClass *class) {
}

static void lw_look_panel_init(LwLookPanel *self) {
  gtk_widget_set_hexpand(GTK_WIDGET(self), FALSE);
}

GtkWidget *lw_look_panel_new(LwWorkspace *workspace) {
  LwLookPanel *self =
      g_object_new(LW_TYPE_LOOK_PANEL, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
  self->workspace = workspace;
  GtkWidget *dirt = lw_colour_chip_new(_("Dirt colour"));
  self->dirt = LW_COLOUR_CHIP(dirt);
  gtk_widget_add_css_class(dirt, "wide");
  g_signal_connect_swapped(dirt, "picked", G_CALLBACK(on_dirt_picked), self);
  g_signal_connect_object(dirt, "closed", G_CALLBACK(lw_document_end_gesture), workspace->document,
                          G_CONNECT_SWAPPED);

  GtkListBox *list = lw_pane_add_group(GTK_BOX(self), _("Look"));
  gtk_list_box_append(list, lw_setting_row_new(_("Dirt colour"), NULL, dirt));
  gtk_list_box_append(list, new_pictures_row(self));
  gtk_box_append(GTK_BOX(self), lw_cycle_editor_new(workspace));
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
