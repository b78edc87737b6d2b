/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The artwork of a page. It goes as plain pixels, since inks depend on exact colours, and browsers
 * that resist fingerprinting alter what a script reads back from a decoded image. */
#include <glib/gi18n.h>

#include "engine/publish/web/page-data.h"
#include "engine/render/pixel.h"

#define MAX_PICTURE_SIDE 256

/* A larger picture is sampled, not averaged, so that its key colours keep their meaning. */
static cJSON *add_picture(LwPageDraft *draft, cairo_surface_t *picture) {
  int full_width = cairo_image_surface_get_width(picture);
  int full_height = cairo_image_surface_get_height(picture);
  int width = MIN(full_width, MAX_PICTURE_SIDE);
  int height = MIN(full_height, MAX_PICTURE_SIDE);
  lw_tally(draft->request->losses, width < full_width || height < full_height,
           _("Detail of a bitmap that has more than %d pixels a side"), MAX_PICTURE_SIDE);

  const guchar *rows = cairo_image_surface_get_data(picture);
  gsize stride = cairo_image_surface_get_stride(picture);
  g_autofree guint32 *rgba = g_new(guint32, (gsize)width * height);
  for (int y = 0; y < height; y++) {
    const guint32 *row = (const guint32 *)(rows + y * full_height / height * stride);
    for (int x = 0; x < width; x++) {
      guint32 argb = lw_unpremultiply(row[x * full_width / width]);
      rgba[y * width + x] = GUINT32_TO_BE(argb << 8 | argb >> 24);
    }
  }

  cJSON *json = cJSON_CreateObject();
  cJSON_AddNumberToObject(json, "width", width);
  cJSON_AddItemToObject(json, "pixels",
                        lw_payload_add(draft->payload, rgba, sizeof *rgba * width * height));
  return json;
}

static cJSON *add_set(LwPageDraft *draft, const LwArtworkSet *set) {
  g_autoptr(LwArtwork) artwork = lw_artwork_new_for_set(set);
  cJSON *json = cJSON_CreateObject();

  for (guint i = 0; i < set->n_pictures + set->n_extra_frames; i++) {
    const LwSetPicture *picture = &set->pictures[i];
    if (picture->error) {
      g_autofree char *file = g_filename_display_name(picture->file);
      lw_tally(draft->request->losses, 1, _("Bitmap “%s”, which cannot be read"), file);
    }
    cJSON_AddItemToObject(json, picture->name,
                          add_picture(draft, lw_artwork_get(artwork, picture->name)));
  }
  return json;
}

static LwArtworkSet *find_set(const LwWebRequest *request, LwFiledLevel filed) {
  if (request->artwork)
    return lw_artwork_set_open(request->kind->game, NULL, request->artwork);

  const char *name = lw_artwork_name(lw_filed_level(filed));
  LwArtworkSet *set = lw_artwork_set_find(request->kind, name, filed.home);
  if (set)
    return set;

  lw_tally(request->losses, 1, _("Artwork “%s”, which cannot be found"), name);
  return lw_artwork_set_find(request->kind, NULL, filed.home);
}

static gboolean is_same_set(gconstpointer first, gconstpointer second) {
  const LwArtworkSet *a = first;
  const LwArtworkSet *b = second;
  return a->base == b->base && g_strcmp0(a->folder, b->folder) == 0;
}

guint lw_page_add_artwork(LwPageDraft *draft, LwFiledLevel filed) {
  g_autoptr(LwArtworkSet) set = find_set(draft->request, filed);
  guint index = 0;
  if (g_ptr_array_find_with_equal_func(draft->sets, set, is_same_set, &index))
    return index;

  cJSON_AddItemToArray(draft->artworks, add_set(draft, set));
  g_ptr_array_add(draft->sets, g_steal_pointer(&set));
  return draft->sets->len - 1;
}
