/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/bundle/named-set.h"

#include <glib/gi18n.h>

#include "formats/text/error.h"
#include "formats/text/paths.h"

#define MOST_NAMES_SHOWN 8

void lw_named_set_free(LwNamedSet *named) {
  lw_outputs_free(named->outputs);
  g_ptr_array_unref(named->kept);
  g_ptr_array_unref(named->left_out);
  g_free(named);
}

/* A lone "guard.bmp" serves for every pose, and then stands best for the one at rest. */
static const LwSetPicture *find_picture(const LwArtworkSet *game, const char *file) {
  const LwSetPicture *found = NULL;
  for (guint i = 0; i < game->n_pictures + game->n_extra_frames; i++) {
    const LwSetPicture *picture = &game->pictures[i];
    if (g_strcmp0(picture->file, file) == 0 &&
        (!found || g_str_has_suffix(picture->name, "-stand")))
      found = picture;
  }
  return found;
}

/* Where the game has more frames than the set, the set's own repeat. */
static GBytes *draw_as(LwArtwork *artwork, const LwSetPicture *picture) {
  const char *name = lw_artwork_find_frame(artwork, picture->name);
  g_autoptr(GBytes) bytes = lw_bitmap_encode(lw_artwork_get(artwork, name));
  return lw_bitmap_scale(bytes, picture->info.width);
}

static void add_output(LwNamedSet *named, const char *folder, const char *name, GBytes *bytes) {
  g_autofree char *path = g_build_filename(folder, name, NULL);
  lw_outputs_add(named->outputs, path, bytes, LW_OUTPUT_UNNAMED);
}

/* A bitmap that is not square is a strip of frames or a title, and no tile can take its place. */
static void add_files(LwNamedSet *named, LwArtwork *artwork, const LwArtworkSet *game,
                      const GPtrArray *files, const char *folder) {
  for (guint i = 0; i < files->len; i++) {
    const LwSetFile *file = files->pdata[i];
    const LwSetPicture *picture = find_picture(game, file->name);
    if (picture && !picture->error && picture->info.width == picture->info.height) {
      add_output(named, folder, file->name, draw_as(artwork, picture));
      named->renamed++;
      continue;
    }

    add_output(named, folder, file->name, g_bytes_ref(file->bytes));
    if (lw_is_bitmap_name(file->name))
      g_ptr_array_add(named->kept, g_filename_display_name(file->name));
  }
}

LwNamedSet *lw_named_set_new(const LwArtworkSet *set, const char *game_folder, const char *folder,
                             GError **error) {
  g_autoptr(LwArtworkSet) game = lw_artwork_set_open(set->game, set->base, game_folder);
  g_autoptr(GPtrArray) files = lw_artwork_set_read_files(game, error);
  if (!files)
    return NULL;
  if (lw_paths_meet(folder, game_folder) || (set->folder && lw_paths_meet(folder, set->folder))) {
    lw_fail(error, LW_ERROR_INVALID,
            _("The export would replace the bitmaps that it is made from: choose a new folder"));
    return NULL;
  }

  g_autoptr(LwNamedSet) named = g_new(LwNamedSet, 1);
  *named =
      (LwNamedSet){lw_outputs_new(), 0, g_ptr_array_new_with_free_func(g_free), g_ptr_array_new()};
  named->outputs->makes_folders = TRUE;
  g_autoptr(LwArtwork) artwork = lw_artwork_new_for_set(set);
  add_files(named, artwork, game, files, folder);
  if (named->renamed == 0) {
    lw_fail(error, LW_ERROR_INVALID,
            _("No bitmap in this folder is matched to a picture. Open it as an artwork folder, and "
              "drag each bitmap onto the picture that it shows"));
    return NULL;
  }

  for (guint i = 0; i < game->n_pictures; i++)
    if (!game->pictures[i].file)
      g_ptr_array_add(named->left_out, (gpointer)game->pictures[i].name);
  return g_steal_pointer(&named);
}

static char *list_some(const GPtrArray *names) {
  GString *list = g_string_new(NULL);
  for (guint i = 0; i < MIN(names->len, MOST_NAMES_SHOWN); i++)
    g_string_append_printf(list, "%s%s", i ? ", " : "", (const char *)names->pdata[i]);
  g_string_append(list, names->len > MOST_NAMES_SHOWN ? "…" : "");
  return g_string_free(list, FALSE);
}

char *lw_named_set_describe_rest(const LwNamedSet *named) {
  g_autofree char *kept = list_some(named->kept);
  g_autofree char *left_out = list_some(named->left_out);
  GString *text = g_string_new(NULL);
  if (*kept)
    g_string_append_printf(
        text,
        ngettext("%u of the game’s bitmaps matches no picture, and is copied as it is: %s\n",
                 "%u of the game’s bitmaps match no picture, and are copied as they are: %s\n",
                 named->kept->len),
        named->kept->len, kept);
  if (*left_out)
    g_string_append_printf(text,
                           ngettext("The game has no bitmap for %u picture: %s\n",
                                    "The game has no bitmap for %u pictures: %s\n",
                                    named->left_out->len),
                           named->left_out->len, left_out);
  if (*kept && *left_out)
    g_string_append(text, _("To match more, open the game’s bitmaps as an artwork folder, and drag "
                            "each onto the picture that it shows.\n"));
  return g_string_free(text, FALSE);
}
