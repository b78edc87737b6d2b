/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/artwork.h"

#include <SDL.h>
#include <gio/gio.h>
#include <glib/gi18n.h>

#include "data/engine-resources.h"
#include "formats/error.h"
#include "formats/file.h"

#define MAX_SIDE 1024
#define MAX_BYTES ((gsize)8 << 20)
#define MAGENTA 0xff00ffU
#define SIZES_END 26 /* of the header's fields up to the height */
#define OS2_HEADER_SIZE 12

struct LwArtwork {
  char *resources;
  char *folder;
  GHashTable *pictures;
};

LwArtwork *lw_artwork_new(const char *name, const char *folder) {
  LwArtwork *artwork = g_new(LwArtwork, 1);
  artwork->resources = g_strconcat("/org/levelwright/artwork/", name, NULL);
  artwork->folder = g_strdup(folder);
  artwork->pictures =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)cairo_surface_destroy);
  return artwork;
}

void lw_artwork_free(LwArtwork *artwork) {
  g_free(artwork->resources);
  g_free(artwork->folder);
  g_hash_table_unref(artwork->pictures);
  g_free(artwork);
}

static gint64 read_number(const guchar *at, int size) {
  guint32 bits = 0;
  for (int i = size; i-- > 0;)
    bits = bits << 8 | at[i];
  return (gint32)bits;
}

/* SDL allocates whatever the header asks for, so the header is judged first. */
static gboolean check_header(const guchar *bytes, gsize length, GError **error) {
  if (length < SIZES_END || bytes[0] != 'B' || bytes[1] != 'M')
    return lw_fail(error, LW_ERROR_UNREADABLE, _("This is not a BMP image"));
  int size = read_number(bytes + 14, 4) == OS2_HEADER_SIZE ? 2 : 4;
  gint64 width = read_number(bytes + 18, size);
  gint64 height = read_number(bytes + 18 + size, size);
  if (width < 1 || width > MAX_SIDE || height == 0 || ABS(height) > MAX_SIDE)
    return lw_fail(error, LW_ERROR_TOO_BIG, _("A bitmap must be from 1 to %d pixels a side"),
                   MAX_SIDE);
  return TRUE;
}

static guint32 premultiply(guint32 pixel) {
  guint32 alpha = (pixel & 0xffffffU) == MAGENTA ? 0 : pixel >> 24;
  guint32 result = alpha << 24;
  for (int shift = 0; shift < 24; shift += 8)
    result |= ((pixel >> shift & 0xff) * alpha / 255) << shift;
  return result;
}

static cairo_surface_t *decode(gconstpointer bytes, gsize length, GError **error) {
  if (!check_header(bytes, length, error))
    return NULL;
  SDL_Surface *loaded = SDL_LoadBMP_RW(SDL_RWFromConstMem(bytes, (int)length), SDL_TRUE);
  SDL_Surface *argb = loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
  SDL_FreeSurface(loaded);
  if (!argb) {
    lw_fail(error, LW_ERROR_UNREADABLE, _("This BMP image is damaged or cut short (%s)"),
            SDL_GetError());
    return NULL;
  }

  cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, argb->w, argb->h);
  guint32 *pixels = (guint32 *)cairo_image_surface_get_data(surface);
  for (int i = 0; i < argb->w * argb->h; i++)
    pixels[i] = premultiply(((const guint32 *)argb->pixels)[i]);
  cairo_surface_mark_dirty(surface);
  SDL_FreeSurface(argb);
  return surface;
}

/* NULL without an error if the folder has no such file. */
static cairo_surface_t *load_from_folder(const LwArtwork *artwork, const char *file,
                                         GError **error) {
  g_autofree char *path = artwork->folder ? g_build_filename(artwork->folder, file, NULL) : NULL;
  if (!path || !g_file_test(path, G_FILE_TEST_EXISTS))
    return NULL;
  g_autoptr(GString) bytes = lw_file_read(path, MAX_BYTES, error);
  cairo_surface_t *surface = bytes ? decode(bytes->str, bytes->len, error) : NULL;
  if (!surface)
    g_prefix_error(error, "%s: ", file);
  return surface;
}

static cairo_surface_t *load_built_in(const LwArtwork *artwork, const char *file) {
  g_autofree char *path = g_strconcat(artwork->resources, "/", file, NULL);
  g_autoptr(GBytes) bytes = g_resource_lookup_data(lw_engine_get_resource(), path, 0, NULL);
  if (!bytes)
    g_error("There is no built-in picture %s", path);
  return decode(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), NULL);
}

cairo_surface_t *lw_artwork_get(LwArtwork *artwork, const char *picture) {
  cairo_surface_t *surface = g_hash_table_lookup(artwork->pictures, picture);
  if (surface)
    return surface;
  g_autofree char *file = g_strconcat(picture, ".bmp", NULL);
  surface = load_from_folder(artwork, file, NULL);
  if (!surface)
    surface = load_built_in(artwork, file);
  g_hash_table_insert(artwork->pictures, g_strdup(picture), surface);
  return surface;
}

gboolean lw_artwork_check(LwArtwork *artwork, GError **error) {
  if (!artwork->folder)
    return TRUE;
  if (!g_file_test(artwork->folder, G_FILE_TEST_IS_DIR))
    return lw_fail(error, LW_ERROR_UNREADABLE, _("No such folder"));
  g_auto(GStrv) files =
      g_resource_enumerate_children(lw_engine_get_resource(), artwork->resources, 0, NULL);
  for (char **file = files; *file; file++) {
    GError *failure = NULL;
    cairo_surface_destroy(load_from_folder(artwork, *file, &failure));
    if (failure) {
      g_propagate_error(error, failure);
      return FALSE;
    }
  }
  return TRUE;
}
