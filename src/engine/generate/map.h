/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A generated level: what one seed makes of a specification or a template. It is read-only once its
 * generator has returned it, and any thread may then share it. */
#pragma once

#include <glib.h>

#include "engine/play/geometry.h"

/* A square is a byte: these two flags, and below them a kind of terrain that is the game's own. */
#define LW_SQUARE_BLOCKS 0x80
#define LW_SQUARE_OPAQUE 0x40
#define LW_SQUARE_TERRAIN 0x3f

typedef enum {
  LW_PLACED_EXIT,
  LW_PLACED_MONSTER,
  LW_PLACED_ITEM,
  LW_PLACED_TRAP,
  LW_N_PLACED_KINDS,
} LwPlacedKind;

typedef struct {
  LwPoint place;
  const char *type; /* belongs to the map; for an exit, where it leads, or NULL */
  int index;        /* of its definition, as the game counts them */
  int level;        /* of an item */
  int magic;        /* how many attributes an item has */
} LwPlaced;

typedef struct {
  guint32 seed;
  int width;
  int height;
  guint8 *squares; /* row after row */
  LwPoint start;
  GArray *rooms;                     /* LwRect, with their walls */
  GArray *placed[LW_N_PLACED_KINDS]; /* LwPlaced */
  GStringChunk *names;
} LwMap;

/* Returns a map with @square everywhere, and nothing placed on it. */
LwMap *lw_map_new(int width, int height, guint8 square, guint32 seed);
LwMap *lw_map_ref(const LwMap *map);
void lw_map_unref(LwMap *map);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwMap, lw_map_unref)

/* Copies @type. The result lasts until the next of its @kind is placed. */
LwPlaced *lw_map_place(LwMap *map, LwPlacedKind kind, LwPoint place, const char *type, int index);

static inline const LwPlaced *lw_map_placed(const LwMap *map, LwPlacedKind kind, guint index) {
  return &g_array_index(map->placed[kind], LwPlaced, index);
}

static inline gboolean lw_map_contains(const LwMap *map, int x, int y) {
  return (guint)x < (guint)map->width && (guint)y < (guint)map->height;
}

static inline guint8 *lw_map_square(const LwMap *map, int x, int y) {
  return map->squares + (gsize)y * map->width + x;
}

/* Whether the square cannot be walked on. Everything outside the map blocks. */
static inline gboolean lw_map_blocks(const LwMap *map, int x, int y) {
  return !lw_map_contains(map, x, y) || *lw_map_square(map, x, y) & LW_SQUARE_BLOCKS;
}
