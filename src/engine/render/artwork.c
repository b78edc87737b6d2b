/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/artwork.h"

#include <glib/gi18n.h>

#include "engine/render/artwork-built-in.h"
#include "engine/render/artwork-set.h"
#include "formats/text/error.h"

struct LwArtwork {
  LwArtworkSet *set;
  GHashTable *pictures;
};

LwArtwork *lw_artwork_new_for_set(const LwArtworkSet *set) {
  LwArtwork *artwork = g_new(LwArtwork, 1);
  artwork->set = lw_artwork_set_ref(set);
  artwork->pictures =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)cairo_surface_destroy);
  return artwork;
}

LwArtwork *lw_artwork_new(const LwGame *game, const char *folder) {
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open(game, NULL, folder);
  return lw_artwork_new_for_set(set);
}

void lw_artwork_free(LwArtwork *artwork) {
  lw_artwork_set_unref(artwork->set);
  g_hash_table_unref(artwork->pictures);
  g_free(artwork);
}

const LwArtworkSet *lw_artwork_get_set(const LwArtwork *artwork) {
  return artwork->set;
}

cairo_surface_t *lw_artwork_get(LwArtwork *artwork, const char *picture) {
  cairo_surface_t *surface = g_hash_table_lookup(artwork->pictures, picture);
  if (surface)
    return surface;
  const LwSetPicture *found = lw_artwork_set_picture(artwork->set, picture);
  if (found && found->file)
    surface = lw_artwork_set_decode(artwork->set, found->file, NULL, NULL);
  if (!surface) {
    gboolean is_extra = found && lw_artwork_set_is_extra(artwork->set, found);
    g_autoptr(GBytes) bytes =
        lw_built_in_bitmap(artwork->set->base, is_extra ? lw_frame_name(picture, 1) : picture);
    surface = lw_bitmap_decode(bytes, NULL, NULL);
  }
  g_hash_table_insert(artwork->pictures, g_strdup(picture), surface);
  return surface;
}

const char *lw_artwork_choose_frame(LwArtwork *artwork, const char *frame, unsigned turn) {
  unsigned count = lw_artwork_set_count_frames(artwork->set, frame);
  return count > 0 ? lw_frame_name(frame, (int)((turn - 1) % count + 1)) : frame;
}

const char *lw_artwork_find_frame(LwArtwork *artwork, const char *picture) {
  if (lw_artwork_set_picture(artwork->set, picture))
    return picture;
  return lw_artwork_choose_frame(artwork, picture, lw_roles_frame_of(artwork->set->roles, picture));
}

gboolean lw_artwork_check(LwArtwork *artwork, GError **error) {
  const LwArtworkSet *set = artwork->set;
  if (set->folder && !g_file_test(set->folder, G_FILE_TEST_IS_DIR))
    return lw_fail(error, LW_ERROR_UNREADABLE, _("The folder is missing"));
  for (guint i = 0; i < set->n_pictures; i++)
    if (set->pictures[i].error) {
      g_autofree char *file = g_filename_display_name(set->pictures[i].file);
      return lw_fail(error, LW_ERROR_UNREADABLE, "%s: %s", file, set->pictures[i].error->message);
    }
  return TRUE;
}
