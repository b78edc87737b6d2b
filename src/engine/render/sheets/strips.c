/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/sheets/strips.h"

#include <string.h>

static void free_strip(gpointer data) {
  LwStrip *strip = data;
  g_free(strip->name);
  g_ptr_array_unref(strip->pictures);
  g_free(strip);
}

/* The number that ends the name of a frame, which may be 0; or NULL for a lone picture. */
static const char *find_number(const char *picture) {
  const char *dash = strrchr(picture, '-');
  return dash && g_ascii_isdigit(dash[1]) ? dash + 1 : NULL;
}

static int compare_frames(gconstpointer a, gconstpointer b) {
  return (int)(g_ascii_strtoll(find_number(*(const char *const *)a), NULL, 10) -
               g_ascii_strtoll(find_number(*(const char *const *)b), NULL, 10));
}

GPtrArray *lw_strips_list(const LwArtworkSet *set) {
  GPtrArray *strips = g_ptr_array_new_with_free_func(free_strip);
  g_autoptr(GHashTable) animations = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < set->n_pictures + set->n_extra_frames; i++) {
    const char *picture = set->pictures[i].name;
    const char *number = find_number(picture);
    g_autofree char *name = number ? g_strndup(picture, number - 1 - picture) : g_strdup(picture);
    LwStrip *strip = number ? g_hash_table_lookup(animations, name) : NULL;
    if (!strip) {
      strip = g_new(LwStrip, 1);
      *strip = (LwStrip){g_steal_pointer(&name), g_ptr_array_new(),
                         lw_picture_is_among(picture, set->roles->loops)};
      g_ptr_array_add(strips, strip);
    }

    g_ptr_array_add(strip->pictures, (gpointer)picture);
    g_ptr_array_sort(strip->pictures, compare_frames);
    if (number)
      g_hash_table_insert(animations, strip->name, strip);
  }
  return strips;
}

const char *lw_strip_get_frame(const LwStrip *strip, int index) {
  if (index < (int)strip->pictures->len)
    return strip->pictures->pdata[index];
  if (strip->is_loop && index < LW_LOOP_MAX_FRAMES)
    return lw_frame_name(strip->pictures->pdata[0], index + 1);
  return NULL;
}
