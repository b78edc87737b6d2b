/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which picture or bitmap is selected on the artwork page, in whichever of its views. */
#include "editor/artwork/bitmap-drag.h"
#include "editor/pages/artwork-page-private.h"

/* A card or NULL. Only one thing on the page is selected at a time. */
static GtkWidget *find_selected(LwArtworkPage *self) {
  for (guint i = 0; i < self->shelves->len; i++) {
    g_autoptr(GList) cards = gtk_flow_box_get_selected_children(self->shelves->pdata[i]);
    if (cards)
      return cards->data;
  }
  return NULL;
}

static void keep_selection_of(LwArtworkPage *self, gpointer holder) {
  for (guint i = 0; i < self->shelves->len; i++)
    if (self->shelves->pdata[i] != holder)
      gtk_flow_box_unselect_all(self->shelves->pdata[i]);
  if (self->spares != holder)
    lw_item_list_select(self->spares, GTK_INVALID_LIST_POSITION);
  lw_tab_update(self->tab);
}

void lw_artwork_page_on_card_selected(LwArtworkPage *self, GtkFlowBox *shelf) {
  g_autoptr(GList) cards = gtk_flow_box_get_selected_children(shelf);
  if (cards)
    keep_selection_of(self, shelf);
}

void lw_artwork_page_on_spare_selected(LwArtworkPage *self) {
  if (lw_item_list_get_selected(self->spares))
    keep_selection_of(self, self->spares);
}

const char *lw_artwork_page_get_bitmap(LwArtworkPage *self) {
  GtkWidget *selected = find_selected(self);
  return selected ? lw_widget_get_bitmap(selected) : lw_item_list_get_selected(self->spares);
}

GtkWidget *lw_artwork_page_find_card(LwArtworkPage *self, const char *picture) {
  if (lw_roles_frame_of(lw_artwork_page_own_set(self)->roles, picture))
    picture = lw_frame_name(picture, 1);
  for (guint i = 0; i < self->shelves->len; i++)
    for (gpointer card = gtk_widget_get_first_child(self->shelves->pdata[i]); card;
         card = gtk_widget_get_next_sibling(card))
      if (g_str_equal(lw_picture_card_get_picture(card), picture))
        return card;
  g_return_val_if_reached(NULL);
}

void lw_artwork_page_look_closely(LwArtworkPage *self, const char *picture, const char *rule) {
  gtk_toggle_button_set_active(self->close_up_button, TRUE);
  lw_picture_card_select(lw_close_up_choose(self->close_up, picture, rule));
}

void lw_artwork_page_select_picture(LwArtworkPage *self, const char *name) {
  if (gtk_toggle_button_get_active(self->close_up_button)) {
    lw_artwork_page_look_closely(self, name, NULL);
    return;
  }
  gtk_toggle_button_set_active(self->bitmaps_button, TRUE);
  lw_picture_card_select(lw_artwork_page_find_card(self, name));
}

/* Only the close-up has a card for each frame. */
void lw_artwork_page_select_exactly(LwArtworkPage *self, const char *name) {
  if (lw_roles_frame_of(lw_artwork_page_own_set(self)->roles, name))
    lw_artwork_page_look_closely(self, name, NULL);
  else
    lw_artwork_page_select_picture(self, name);
}

void lw_artwork_page_select_bitmap(LwArtworkPage *self, const char *file) {
  const LwArtworkSet *set = lw_artwork_page_own_set(self);
  for (guint i = 0; i < set->n_pictures + set->n_extra_frames; i++)
    if (g_strcmp0(set->pictures[i].file, file) == 0) {
      lw_artwork_page_select_exactly(self, set->pictures[i].name);
      return;
    }
  lw_spare_list_choose(self->spares, file);
}

/* The close-up shows what was selected, and on the way back its card is selected again. */
void lw_artwork_page_on_view_toggled(LwArtworkPage *self, GtkToggleButton *button) {
  if (!gtk_toggle_button_get_active(button))
    return;
  gpointer card = find_selected(self);
  gtk_stack_set_visible_child_name(self->views, gtk_widget_get_name(GTK_WIDGET(button)));

  const char *picture =
      card ? lw_picture_card_get_picture(card) : lw_close_up_get_picture(self->close_up);
  if (button == self->close_up_button)
    lw_artwork_page_look_closely(
        self, picture ? picture : lw_artwork_page_own_set(self)->pictures[0].name, NULL);
  else if (button == self->bitmaps_button && card)
    lw_artwork_page_select_picture(self, picture);
}

gboolean lw_artwork_page_focus_selection(LwArtworkPage *self) {
  GtkWidget *selected = find_selected(self);
  GtkWidget *view = gtk_stack_get_visible_child(self->views);
  if (lw_item_list_get_selected(self->spares))
    return gtk_widget_grab_focus(GTK_WIDGET(self->spares));
  if (selected && gtk_widget_is_ancestor(selected, view))
    return gtk_widget_grab_focus(selected);
  if (gtk_toggle_button_get_active(self->bitmaps_button)) {
    lw_picture_card_select(gtk_widget_get_first_child(self->shelves->pdata[0]));
    return TRUE;
  }
  if (gtk_toggle_button_get_active(self->close_up_button)) {
    lw_artwork_page_look_closely(self, lw_close_up_get_picture(self->close_up), NULL);
    return TRUE;
  }
  return gtk_widget_get_focus_child(view) || gtk_widget_child_focus(view, GTK_DIR_TAB_FORWARD);
}
