/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/painter.h"

#include <SDL.h>
#include <math.h>
#include <string.h>

#include "engine/render/artwork-set.h"
#include "engine/render/pixel.h"
#include "engine/render/sprite-render.h"

#define MAX_CACHED_TILES 2048
#define MAX_CACHED_PIXELS (16 << 20)
#define MEAN_SAMPLE_SIZE 8

struct LwPainter {
  LwCairoDrawing
      canvas; /* it comes first, so that a pointer to its drawing is one to the painter */
  LwArtwork *artwork;
  GHashTable *tiles; /* LwSprite -> SDL_Surface, all at the size `tile` */
  double tile;
  LwPoint origin;
  cairo_surface_t *picture;
  SDL_Surface *target; /* the same pixels */
  guint beat;
  gboolean moves;
};

static guint hash_sprite(gconstpointer key) {
  return lw_sprite_hash(key);
}

static gboolean sprites_equal(gconstpointer first, gconstpointer second) {
  return lw_sprite_equal(first, second);
}

/* A cached sprite holds its image, so that no other can come to have the same address. */
static LwSprite *copy_sprite(const LwSprite *sprite) {
  cairo_surface_reference(sprite->image);
  return g_memdup2(sprite, sizeof *sprite);
}

static void free_sprite(gpointer sprite) {
  cairo_surface_destroy(((LwSprite *)sprite)->image);
  g_free(sprite);
}

LwPainter *lw_painter_new(LwArtwork *artwork) {
  LwPainter *painter = g_new0(LwPainter, 1);
  painter->artwork = artwork;
  painter->tiles = g_hash_table_new_full(hash_sprite, sprites_equal, free_sprite,
                                         (GDestroyNotify)SDL_FreeSurface);
  return painter;
}

void lw_painter_free(LwPainter *painter) {
  g_hash_table_unref(painter->tiles);
  g_clear_pointer(&painter->artwork, lw_artwork_free);
  g_free(painter);
}

void lw_painter_use_set(LwPainter *painter, const LwArtworkSet *set) {
  G_GNUC_UNUSED g_autoptr(LwArtwork) old = painter->artwork;
  painter->artwork = lw_artwork_new_for_set(set);
  g_hash_table_remove_all(painter->tiles);
}

void lw_painter_set_beat(LwPainter *painter, guint beat) {
  painter->beat = beat;
}

gboolean lw_painter_moves(const LwPainter *painter) {
  return painter->moves;
}

/* The tile's `userdata` is set if it has no transparent pixel, and so can be copied. */
static SDL_Surface *make_tile(LwPainter *painter, const LwSprite *sprite) {
  int size = (int)MAX(painter->tile, 1);
  g_autoptr(cairo_surface_t) drawn = lw_sprite_render(sprite, painter->artwork, size);
  const guint32 *from = (const guint32 *)cairo_image_surface_get_data(drawn);
  SDL_Surface *tile = SDL_CreateRGBSurfaceWithFormat(0, size, size, 32, SDL_PIXELFORMAT_ARGB8888);
  guint32 common = G_MAXUINT32;
  for (int i = 0; i < size * size; i++) {
    ((guint32 *)tile->pixels)[i] = lw_unpremultiply(from[i]);
    common &= from[i];
  }
  SDL_SetSurfaceBlendMode(tile, SDL_BLENDMODE_BLEND);
  tile->userdata = common >> 24 == 255 ? tile : NULL;
  return tile;
}

static SDL_Surface *get_tile(LwPainter *painter, const LwSprite *sprite) {
  LwSprite still;
  if (lw_sprite_moves(sprite)) {
    still = lw_sprite_at(sprite, painter->beat);
    sprite = &still;
    painter->moves = TRUE;
  }
  if (sprite->turn) {
    still = *sprite;
    if (lw_artwork_get_set(painter->artwork)->n_extra_frames > 0)
      still.picture = lw_artwork_choose_frame(painter->artwork, still.picture, still.turn);
    still.turn = 0;
    sprite = &still;
  }

  SDL_Surface *tile = g_hash_table_lookup(painter->tiles, sprite);
  if (!tile) {
    tile = make_tile(painter, sprite);
    g_hash_table_insert(painter->tiles, copy_sprite(sprite), tile);
  }
  return tile;
}

static void fade_row(guint32 *to, const guint32 *from, int width, guint32 opacity) {
  for (int x = 0; x < width; x++) {
    guint32 share = (from[x] >> 24) * opacity / 255;
    if (share == 0)
      continue;
    guint32 rest = 256 - share;
    to[x] = 0xff000000U |
            (((from[x] & 0xff00ffU) * share + (to[x] & 0xff00ffU) * rest) >> 8 & 0xff00ffU) |
            (((from[x] & 0xff00U) * share + (to[x] & 0xff00U) * rest) >> 8 & 0xff00U);
  }
}

/* Copies an opaque tile, or fades any tile in by @opacity out of 256. SDL is slow at both: its copy
 * writes past the processor's cache, and its fade works on every transparent pixel. */
static void copy_tile(SDL_Surface *target, const SDL_Surface *tile, SDL_Rect place,
                      guint32 opacity) {
  int left = MAX(place.x, 0);
  int width = MIN(place.x + tile->w, target->w) - left;
  int bottom = MIN(place.y + tile->h, target->h);
  for (int y = MAX(place.y, 0); width > 0 && y < bottom; y++) {
    guint32 *to = (guint32 *)target->pixels + (gsize)y * target->w + left;
    const guint32 *from =
        (const guint32 *)tile->pixels + (gsize)(y - place.y) * tile->w + (left - place.x);
    if (opacity < 256)
      fade_row(to, from, width, opacity);
    else
      memcpy(to, from, width * sizeof *to);
  }
}

static void blit(LwPainter *painter, SDL_Surface *tile, double x, double y, double opacity) {
  SDL_Rect place = {painter->origin.x + (int)floor(x * painter->tile + 0.5),
                    painter->origin.y + (int)floor(y * painter->tile + 0.5), 0, 0};
  if (tile->userdata || opacity < 1)
    copy_tile(painter->target, tile, place, (guint32)(CLAMP(opacity, 0, 1) * 256));
  else
    SDL_BlitSurface(tile, NULL, painter->target, &place);
}

static void draw_sprite(LwDrawing *drawing, const LwSprite *sprite, double x, double y,
                        double opacity) {
  LwPainter *painter = (LwPainter *)drawing;
  blit(painter, get_tile(painter, sprite), x, y, opacity);
}

static void fill_cells(LwDrawing *drawing, const char *picture, LwRect cells) {
  LwPainter *painter = (LwPainter *)drawing;
  SDL_Surface *tile = get_tile(painter, &(LwSprite){.picture = picture});
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++)
      blit(painter, tile, x, y, 1);
}

static LwRect find_view(const LwPainter *painter) {
  int left = (int)floor(-painter->origin.x / painter->tile);
  int top = (int)floor(-painter->origin.y / painter->tile);
  int right = (int)ceil((painter->target->w - painter->origin.x) / painter->tile);
  int bottom = (int)ceil((painter->target->h - painter->origin.y) / painter->tile);
  return (LwRect){left, top, right - left, bottom - top};
}

void lw_painter_begin(LwPainter *painter, int width, int height, double tile, LwPoint origin) {
  g_return_if_fail(!painter->picture && width > 0 && height > 0);
  guint cached = g_hash_table_size(painter->tiles);
  if (tile != painter->tile || cached > MAX_CACHED_TILES ||
      cached * tile * tile > MAX_CACHED_PIXELS)
    g_hash_table_remove_all(painter->tiles);

  painter->beat = 0;
  painter->moves = FALSE;
  painter->tile = tile;
  painter->origin = origin;
  painter->picture = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  painter->target = SDL_CreateRGBSurfaceWithFormatFrom(
      cairo_image_surface_get_data(painter->picture), width, height, 32,
      cairo_image_surface_get_stride(painter->picture), SDL_PIXELFORMAT_ARGB8888);

  cairo_t *cr = cairo_create(painter->picture);
  cairo_translate(cr, origin.x, origin.y);
  cairo_scale(cr, tile, tile);
  painter->canvas = lw_cairo_drawing(cr, tile);
  painter->canvas.drawing.view = find_view(painter);
  painter->canvas.drawing.sprite = draw_sprite;
  painter->canvas.drawing.fill = fill_cells;
}

cairo_surface_t *lw_painter_finish(LwPainter *painter) {
  g_clear_pointer(&painter->canvas.cr, cairo_destroy);
  cairo_surface_flush(painter->picture);
  /* SDL's fast blends round the alpha of an opaque pixel down. */
  guint32 *pixels = painter->target->pixels;
  for (gsize i = 0, count = (gsize)painter->target->w * painter->target->h; i < count; i++)
    pixels[i] |= 0xff000000U;
  g_clear_pointer(&painter->target, SDL_FreeSurface);
  cairo_surface_mark_dirty(painter->picture);
  return g_steal_pointer(&painter->picture);
}

LwDrawing *lw_painter_drawing(LwPainter *painter) {
  return &painter->canvas.drawing;
}

cairo_t *lw_painter_cairo(LwPainter *painter) {
  cairo_surface_mark_dirty(painter->picture);
  return painter->canvas.cr;
}

static int cell_at_pixel(int pixel, int origin, double tile, int count) {
  int cell = (int)((pixel + 0.5 - origin) / tile);
  return CLAMP(cell, 0, count - 1);
}

void lw_painter_shade(LwPainter *painter, int width, int height, LwShadeRow shade, gpointer data) {
  SDL_Surface *target = painter->target;
  g_autofree int *columns = g_new(int, target->w);
  g_autofree int *slots = g_new(int, target->w); /* for each pixel, which of the columns it shows */
  g_autofree guint32 *colours = g_new(guint32, target->w);
  int count = 0;
  for (int i = 0; i < target->w; i++) {
    int column = cell_at_pixel(i, painter->origin.x, painter->tile, width);
    if (count == 0 || columns[count - 1] != column)
      columns[count++] = column;
    slots[i] = count - 1;
  }

  int shaded = -1;
  for (int line = 0, pixels_a_line = target->w; line < target->h; line++) {
    guint32 *pixels = (guint32 *)target->pixels + (gsize)line * pixels_a_line;
    int y = cell_at_pixel(line, painter->origin.y, painter->tile, height);
    if (y == shaded) {
      memcpy(pixels, pixels - pixels_a_line, target->pitch);
      continue;
    }
    shade(y, columns, count, colours, data);
    for (int i = 0; i < pixels_a_line; i++)
      pixels[i] = colours[slots[i]];
    shaded = y;
  }
}

guint32 lw_painter_mean_colour(LwPainter *painter, const LwSprite *sprite) {
  g_autoptr(cairo_surface_t) drawn = lw_sprite_render(sprite, painter->artwork, MEAN_SAMPLE_SIZE);
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(drawn);
  guint32 mean = 0;
  for (int shift = 0; shift < 32; shift += 8) {
    guint32 sum = 0;
    for (int i = 0; i < MEAN_SAMPLE_SIZE * MEAN_SAMPLE_SIZE; i++)
      sum += pixels[i] >> shift & 0xff;
    mean |= sum / (MEAN_SAMPLE_SIZE * MEAN_SAMPLE_SIZE) << shift;
  }
  return mean;
}

cairo_surface_t *lw_painter_swatch(LwPainter *painter, const LwSprite *sprite,
                                   const char *background, int size) {
  cairo_surface_t *swatch =
      lw_sprite_render(&(LwSprite){.picture = background}, painter->artwork, size);
  g_autoptr(cairo_surface_t) front = lw_sprite_render(sprite, painter->artwork, size);
  g_autoptr(cairo_t) cr = cairo_create(swatch);
  cairo_set_source_surface(cr, front, 0, 0);
  cairo_paint(cr);
  cairo_surface_flush(swatch);
  return swatch;
}
