/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a click or a drop does with a card or an unmatched bitmap: its menu, and the actions in it.
 */
#include <glib/gi18n.h>

#include "editor/artwork/artwork-menus.h"
#include "editor/pages/artwork-page-private.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/parts.h"

static void look(GtkWidget *page, const char *action, GVariant *picture) {
  lw_artwork_page_look_closely((LwArtworkPage *)page, g_variant_get_string(picture, NULL), NULL);
}

static void assign(GtkWidget *widget, const char *action, GVariant *assignment) {
  LwArtworkPage *self = (LwArtworkPage *)widget;
  g_autofree char *picture = NULL;
  g_autofree char *file = NULL;
  g_variant_get(assignment, "(s^ay)", &picture, &file);

  g_autoptr(LwSetChange) change = lw_set_change_new(lw_artwork_page_own_set(self));
  g_autoptr(GError) error = NULL;
  if (!lw_set_change_assign(change, picture, *file ? file : NULL, &error))
    lw_set_history_complain(self->history, error);
  else if (lw_set_history_apply(self->history, _("Assign Bitmap"), g_steal_pointer(&change)))
    lw_artwork_page_select_picture(self, picture);
}

static void pop_up(LwArtworkPage *self, GMenuModel *model, GtkWidget *item) {
  graphene_rect_t bounds;
  if (!gtk_widget_compute_bounds(item, self->content, &bounds))
    return;
  /* A popover that is given another model keeps the pages of its old submenus. */
  if (self->menu)
    gtk_box_remove(GTK_BOX(self->content), GTK_WIDGET(self->menu));
  self->menu = GTK_POPOVER(gtk_popover_menu_new_from_model(model));
  gtk_popover_set_has_arrow(self->menu, FALSE);
  /* At the side it slides to make room for a long submenu; below, it would be squeezed. */
  gtk_popover_set_position(self->menu, GTK_POS_RIGHT);
  gtk_box_append(GTK_BOX(self->content), GTK_WIDGET(self->menu));
  g_signal_connect_swapped(self->menu, "closed", G_CALLBACK(gtk_widget_grab_focus), self);
  gtk_popover_set_pointing_to(self->menu,
                              &(GdkRectangle){(int)bounds.origin.x, (int)bounds.origin.y,
                                              (int)bounds.size.width, (int)bounds.size.height});
  gtk_popover_popup(self->menu);
}

static void show_menu(LwArtworkPage *self, GtkWidget *item) {
  g_autoptr(GMenuModel) model = lw_artwork_item_menu_new(lw_artwork_page_own_set(self), item);
  pop_up(self, model, item);
}

static void choose_frame(GtkWidget *widget, const char *action, GVariant *dropped) {
  LwArtworkPage *self = (LwArtworkPage *)widget;
  g_autofree char *animation = NULL;
  g_autofree char *file = NULL;
  g_variant_get(dropped, "(s^ay)", &animation, &file);
  g_autoptr(GMenuModel) model =
      lw_artwork_frame_menu_new(lw_artwork_page_own_set(self), animation, file);
  pop_up(self, model, lw_artwork_page_find_card(self, animation));
}

void lw_artwork_page_on_card_activated(LwArtworkPage *self, LwPictureCard *card) {
  if (lw_picture_card_is_animation(card))
    lw_artwork_page_look_closely(self, lw_picture_card_get_picture(card), NULL);
  else
    show_menu(self, GTK_WIDGET(card));
}

void lw_artwork_page_on_spare_activated(LwArtworkPage *self, const char *file, GtkWidget *row) {
  show_menu(self, row);
}

static void show_menu_round(LwArtworkPage *self, GtkWidget *picked) {
  GtkWidget *card = picked ? gtk_widget_get_ancestor(picked, LW_TYPE_PICTURE_CARD) : NULL;
  if (card) {
    lw_picture_card_select(card);
    show_menu(self, card);
  } else if (picked && gtk_widget_is_ancestor(picked, GTK_WIDGET(self->spares)) &&
             lw_item_of(picked)) {
    lw_spare_list_choose(self->spares, lw_item_of(picked));
    show_menu(self, GTK_WIDGET(lw_item_row_of(picked)));
  }
}

void lw_artwork_page_on_right_click(LwArtworkPage *self, int presses, double x, double y) {
  show_menu_round(self, gtk_widget_pick(self->content, x, y, GTK_PICK_DEFAULT));
}

static gboolean on_menu_key(GtkWidget *page, GVariant *unused, gpointer data) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(page));
  show_menu_round((LwArtworkPage *)page, gtk_widget_get_first_child(focus));
  return TRUE;
}

void lw_artwork_page_install_card_actions(GtkWidgetClass *widget_class) {
  g_autoptr(GtkShortcut) menu_keys =
      gtk_shortcut_new(gtk_shortcut_trigger_parse_string(LW_MENU_KEYS),
                       gtk_callback_action_new(on_menu_key, NULL, NULL));
  gtk_widget_class_add_shortcut(widget_class, menu_keys);

  gtk_widget_class_install_action(widget_class, "artwork.assign", "(say)", assign);
  gtk_widget_class_install_action(widget_class, "artwork.choose-frame", "(say)", choose_frame);
  gtk_widget_class_install_action(widget_class, "artwork.look", "s", look);
}
