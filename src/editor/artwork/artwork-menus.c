/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The artwork page's menus, and what their items do. */
#include <glib/gi18n.h>

#include "editor/artwork/artwork-page-private.h"
#include "editor/artwork/bitmap-drag.h"
#include "editor/widgets/compat.h"
#include "editor/widgets/parts.h"
#include "engine/render/artwork-assignments.h"
#include "engine/render/artwork-built-in.h"
#include "formats/text/error.h"

/* An empty @file takes the picture's assignment away. */
static GVariant *new_assignment(const char *picture, const char *file) {
  return g_variant_new("(s^ay)", picture, file);
}

static void assign(GtkWidget *widget, const char *action, GVariant *assignment) {
  LwArtworkPage *self = LW_ARTWORK_PAGE(widget);
  LwBar *bar = lw_tab_get_bar(LW_TAB(self));
  g_autofree char *picture = NULL;
  g_autofree char *file = NULL;
  g_variant_get(assignment, "(s^ay)", &picture, &file);
  g_autoptr(GError) error = NULL;
  if (!lw_assignments_write(lw_tab_get_path(LW_TAB(self)), picture, *file ? file : NULL, &error)) {
    g_autofree char *detail = lw_error_describe(error, LW_ASSIGNMENTS_FILE);
    lw_bar_show(bar, "error", _("Could not assign the bitmap"), detail, TRUE);
    return;
  }
  lw_bar_hide(bar);
  lw_live_set_reload(self->sets[LW_SIDE_OWN]);
  lw_artwork_page_select_picture(self, picture);
}

/* A menu makes all its widgets at once. Any bitmap can be assigned from its own row or card. */
#define LONGEST_MENU 300

static void append_bitmaps(GMenu *menu, const char *title, const LwArtworkSet *set,
                           const LwSetPicture *picture, gboolean in_use) {
  g_autoptr(GMenu) files = g_menu_new();
  guint count = 0;
  for (char **file = set->bitmaps; *file && count < LONGEST_MENU; file++) {
    if (*file == picture->file || lw_artwork_set_uses(set, *file) != in_use)
      continue;
    g_autofree char *name = g_filename_display_name(*file);
    lw_menu_append_name(files, name, "artwork.assign", new_assignment(picture->name, *file));
    count++;
  }
  if (count > 0)
    g_menu_append_submenu(menu, title, G_MENU_MODEL(files));
}

static void append_for_picture(GMenu *menu, const LwArtworkSet *set, const LwSetPicture *picture) {
  append_bitmaps(menu, _("Use an _Unmatched Bitmap"), set, picture, FALSE);
  append_bitmaps(menu, _("Use _Another Picture’s Bitmap"), set, picture, TRUE);
  if (picture->file || picture->match != LW_MATCH_ASSIGNED)
    lw_menu_append(menu, _("Use the _Built-in Picture"), "artwork.assign",
                   new_assignment(picture->name, LW_ASSIGN_BUILT_IN));
  if (picture->match == LW_MATCH_ASSIGNED)
    lw_menu_append(menu, _("_Forget the Assignment"), "artwork.assign",
                   new_assignment(picture->name, ""));
}

static void append_pictures(GMenu *menu, const char *title, const LwArtworkSet *set,
                            const char *file, gboolean lacking) {
  g_autoptr(GMenu) pictures = g_menu_new();
  for (guint i = 0; i < set->n_pictures; i++) {
    const char *name = set->pictures[i].name;
    if (lw_artwork_set_lacks(set, &set->pictures[i]) == lacking)
      lw_menu_append_name(pictures, name, "artwork.assign", new_assignment(name, file));
  }
  if (g_menu_model_get_n_items(G_MENU_MODEL(pictures)) > 0)
    g_menu_append_submenu(menu, title, G_MENU_MODEL(pictures));
}

void lw_artwork_page_show_menu(LwArtworkPage *self, GtkWidget *item) {
  const LwArtworkSet *set = lw_artwork_page_get_set(self);
  g_autoptr(GMenu) choices = g_menu_new();
  if (LW_IS_PICTURE_CARD(item)) {
    const char *picture = lw_picture_card_get_picture(LW_PICTURE_CARD(item));
    append_for_picture(choices, set, lw_artwork_set_picture(set, picture));
  } else {
    append_pictures(choices, _("Use for a _Missing Picture"), set, lw_widget_get_bitmap(item),
                    TRUE);
    append_pictures(choices, _("Use for _Another Picture"), set, lw_widget_get_bitmap(item), FALSE);
  }
  g_autoptr(GMenu) model = g_menu_new();
  g_menu_append_section(model, NULL, G_MENU_MODEL(choices));
  g_autoptr(GMenu) more = g_menu_new();
  g_menu_append(more, _("_Open in Image Editor"), "win.edit-bitmap");
  g_menu_append_section(model, NULL, G_MENU_MODEL(more));

  graphene_rect_t bounds;
  if (!gtk_widget_compute_bounds(item, self->content, &bounds))
    return;
  /* A popover that is given another model keeps the pages of its old submenus. */
  if (self->menu)
    gtk_box_remove(GTK_BOX(self->content), GTK_WIDGET(self->menu));
  self->menu = GTK_POPOVER(gtk_popover_menu_new_from_model(G_MENU_MODEL(model)));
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

/* The sets beside this one are those that a level beside its folder would find. */
static LwLevelHome home_of(LwArtworkPage *self) {
  return (LwLevelHome){.level_path = lw_tab_get_path(LW_TAB(self))};
}

static void compare_with_named(GtkWidget *widget, const char *action, GVariant *target) {
  LwArtworkPage *self = LW_ARTWORK_PAGE(widget);
  const char *name = g_variant_get_string(target, NULL);
  LwLevelHome home =
      lw_built_in_set_named(self->kind->game->artwork, name) ? (LwLevelHome){0} : home_of(self);
  lw_artwork_page_compare(self, *name ? lw_live_set_new_named(self->project, self->kind, name, home)
                                      : NULL);
}

static void on_folder_chosen(gpointer page, const char *folder) {
  LwArtworkPage *self = page;
  if (folder && gtk_widget_get_root(page))
    lw_artwork_page_compare(self, lw_live_set_new_in_folder(self->project, self->kind, folder));
}

static void compare_with_folder(GtkWidget *page, const char *action, GVariant *unused) {
  lw_choose_folder(page, _("Compare with an Artwork Folder"), lw_tab_get_path(LW_TAB(page)),
                   on_folder_chosen, page);
}

void lw_artwork_page_fill_compare_menu(GtkMenuButton *button, gpointer page) {
  LwArtworkPage *self = page;
  g_autoptr(GMenu) menu = g_menu_new();
  g_auto(GStrv) names = lw_artwork_names_at_home(self->kind, home_of(self));
  for (char **name = names; *name; name++) {
    gboolean built_in = lw_built_in_set_named(self->kind->game->artwork, *name) != NULL;
    g_autofree char *label = g_strdup_printf(built_in ? _("%s (built in)") : "%s", *name);
    if (built_in || !g_str_equal(*name, lw_artwork_page_get_set(self)->name))
      lw_menu_append_name(menu, label, "artwork.compare", g_variant_new_string(*name));
  }
  g_autoptr(GMenu) more = g_menu_new();
  g_menu_append(more, _("Another _Folder…"), "artwork.compare-with-folder");
  if (self->sets[LW_SIDE_OTHER])
    lw_menu_append(more, _("_Stop Comparing"), "artwork.compare", g_variant_new_string(""));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(more));
  gtk_menu_button_set_menu_model(button, G_MENU_MODEL(menu));
}

void lw_artwork_page_install_actions(GtkWidgetClass *class) {
  gtk_widget_class_install_action(class, "artwork.assign", "(say)", assign);
  gtk_widget_class_install_action(class, "artwork.compare", "s", compare_with_named);
  gtk_widget_class_install_action(class, "artwork.compare-with-folder", NULL, compare_with_folder);
}
