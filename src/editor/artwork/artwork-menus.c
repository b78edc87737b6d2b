/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/artwork-menus.h"

#include <glib/gi18n.h>

#include "editor/artwork/bitmap-drag.h"
#include "editor/artwork/picture-card.h"
#include "editor/widgets/parts.h"
#include "engine/render/artwork-assignments.h"
#include "engine/render/artwork-built-in.h"

/* An empty @file takes the picture's assignment away. */
static GVariant *new_assignment(const char *picture, const char *file) {
  return g_variant_new("(s^ay)", picture, file);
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

GMenuModel *lw_artwork_item_menu_new(const LwArtworkSet *set, GtkWidget *item) {
  g_autoptr(GMenu) choices = g_menu_new();
  g_autoptr(GMenu) more = g_menu_new();
  if (LW_IS_PICTURE_CARD(item)) {
    const LwSetPicture *picture =
        lw_artwork_set_picture(set, lw_picture_card_get_picture(LW_PICTURE_CARD(item)));
    if (!lw_picture_card_is_animation(LW_PICTURE_CARD(item)) &&
        !lw_artwork_set_is_extra(set, picture))
      append_for_picture(choices, set, picture);
    lw_menu_append(more, _("Look _Closely"), "artwork.look", g_variant_new_string(picture->name));
  } else {
    append_pictures(choices, _("Use for a _Missing Picture"), set, lw_widget_get_bitmap(item),
                    TRUE);
    append_pictures(choices, _("Use for _Another Picture"), set, lw_widget_get_bitmap(item), FALSE);
  }

  GMenu *model = g_menu_new();
  g_menu_append_section(model, NULL, G_MENU_MODEL(choices));
  g_menu_append(more, _("_Open in Image Editor"), "win.edit-bitmap");
  g_menu_append_section(model, NULL, G_MENU_MODEL(more));
  return G_MENU_MODEL(model);
}

GMenuModel *lw_artwork_frame_menu_new(const LwArtworkSet *set, const char *animation,
                                      const char *file) {
  GMenu *menu = g_menu_new();
  for (int number = 1; number <= lw_artwork_set_count_frames(set, animation); number++) {
    const LwSetPicture *frame = lw_artwork_set_picture(set, lw_frame_name(animation, number));
    g_autofree char *label = g_strdup_printf(_("Use for Frame %d"), number);
    if (!lw_artwork_set_is_extra(set, frame))
      lw_menu_append(menu, label, "artwork.assign", new_assignment(frame->name, file));
  }
  return G_MENU_MODEL(menu);
}

GMenuModel *lw_artwork_compare_menu_new(const LwFileKind *kind, LwLevelHome home,
                                        const LwArtworkSet *set, const LwLiveSet *other) {
  GMenu *menu = g_menu_new();
  g_auto(GStrv) names = lw_artwork_names_at_home(kind, home);
  for (char **name = names; *name; name++) {
    gboolean built_in = lw_built_in_set_named(kind->game->artwork, *name) != NULL;
    g_autofree char *label = g_strdup_printf(built_in ? _("%s (built in)") : "%s", *name);
    if (built_in || !g_str_equal(*name, set->name))
      lw_menu_append_name(menu, label, "artwork.compare", g_variant_new_string(*name));
  }
  g_autoptr(GMenu) more = g_menu_new();
  g_menu_append(more, _("Another _Folder…"), "artwork.compare-with-folder");
  if (other)
    lw_menu_append(more, _("_Stop Comparing"), "artwork.compare", g_variant_new_string(""));
  g_menu_append_section(menu, NULL, G_MENU_MODEL(more));
  return G_MENU_MODEL(menu);
}
