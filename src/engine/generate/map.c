/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/generate/map.h"

#include <string.h>

LwMap *lw_map_new(int width, int height, guint8 square, guint32 seed) {
  LwMap *map = g_atomic_rc_box_new0(LwMap);
  *map = (LwMap){seed,
                 width,
                 height,
                 g_malloc((gsize)width * height),
                 .rooms = g_array_new(FALSE, FALSE, sizeof(LwRect)),
                 .names = g_string_chunk_new(256)};
  memset(map->squares, square, (gsize)width * height);
  for (int kind = 0; kind < LW_N_PLACED_KINDS; kind++)
    map->placed[kind] = g_array_new(FALSE, FALSE, sizeof(LwPlaced));
  return map;
}

LwMap *lw_map_ref(const LwMap *map) {
  return g_atomic_rc_box_acquire((LwMap *)map);
}

static void clear_map(gpointer data) {
  LwMap *map = data;
  g_free(map->squares);
  g_array_unref(map->rooms);
  for (int kind = 0; kind < LW_N_PLACED_KINDS; kind++)
    g_array_unref(map->placed[kind]);
  g_string_chunk_free(map->names);
}

void lw_map_unref(LwMap *map) {
  g_atomic_rc_box_release_full(map, clear_map);
}

LwPlaced *lw_map_place(LwMap *map, LwPlacedKind kind, LwPoint place, const char *type, int index) {
  LwPlaced placed = {place, type ? g_string_chunk_insert_const(map->names, type) : NULL,
                     .index = index};
  g_array_append_val(map->placed[kind], placed);
  return &g_array_index(map->placed[kind], LwPlaced, map->placed[kind]->len - 1);
}
