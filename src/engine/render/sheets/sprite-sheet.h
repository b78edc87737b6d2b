/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A sprite sheet: a PNG, BMP or GIF that holds one picture or many. It is read-only once read. */
#pragma once

#include <cairo.h>
#include <glib.h>

#include "engine/play/geometry.h"

#define LW_SHEET_MAX_SIDE 8192
#define LW_SHEET_MAX_PIXELS (4096 * 4096)
#define LW_SHEET_MAX_BYTES ((gsize)80 << 20)
#define LW_SHEET_MAX_FRAMES 4096

/* The keywords under which a PNG that we have exported says how it is laid out. */
#define LW_SHEET_KEYWORD "levelwright-sheet"
#define LW_GUIDE_KEYWORD "levelwright-guide"

typedef struct {
  LwRect area; /* Where it is on the sheet. */
  LwRect cell; /* The frame before it was trimmed, which may reach beyond the area. */
} LwSheetFrame;

/* A named run of frames. It plays backwards if the first comes after the last. */
typedef struct {
  char *name;
  int first;
  int last;
} LwSheetTag;

typedef struct {
  char *path; /* absolute */
  int width;
  int height;
  cairo_surface_t *image; /* Each pixel is either 0 or opaque. */
  GArray *frames;         /* LwSheetFrame, from Aseprite's JSON or of an animated GIF; or none. */
  GArray *tags;           /* LwSheetTag */
  char *layout;           /* What it, or the guide beside it, says of its export; or NULL. */
} LwSpriteSheet;

/* Takes @image, which must be flat (see lw_picture_flatten()). */
LwSpriteSheet *lw_sprite_sheet_new(const char *path, cairo_surface_t *image);
LwSpriteSheet *lw_sprite_sheet_read(const char *path, GError **error);
void lw_sprite_sheet_free(LwSpriteSheet *sheet);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSpriteSheet, lw_sprite_sheet_free)

static inline const guint32 *lw_sprite_sheet_row(const LwSpriteSheet *sheet, int y) {
  return (const guint32 *)cairo_image_surface_get_data(sheet->image) + (gsize)y * sheet->width;
}

gboolean lw_sheet_check_size(gint64 width, gint64 height, GError **error);
gboolean lw_is_sheet_name(const char *name);
gboolean lw_is_guide_name(const char *name);
/* These files go with the sheet at @path, if they are there. */
char *lw_sheet_guide_path(const char *path);
char *lw_sheet_frames_path(const char *path);
