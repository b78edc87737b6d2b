/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/background.h"

/* These are shares of the tile. */
#define LEAST_GAP 0.015
#define LEAST_OPENWORK 0.1

/* Lists in @region the pixels of @unseen that are joined to @start, and takes them out of it. */
static void flood(const LwPixels *sprite, int start, guint8 *unseen, GArray *region) {
  g_array_set_size(region, 0);
  g_array_append_val(region, start);
  unseen[start] = FALSE;
  for (guint next = 0; next < region->len; next++) {
    int beside[4];
    for (int i = lw_pixels_beside(sprite, g_array_index(region, int, next), beside); i-- > 0;)
      if (unseen[beside[i]]) {
        unseen[beside[i]] = FALSE;
        g_array_append_val(region, beside[i]);
      }
  }
}

static gboolean touches_edge(const LwPixels *sprite, const GArray *region) {
  int beside[4];
  for (guint i = 0; i < region->len; i++)
    if (lw_pixels_beside(sprite, g_array_index(region, int, i), beside) < 4)
      return TRUE;
  return FALSE;
}

/* Whether @model encloses much that is transparent, as a ladder does. */
static gboolean is_openwork(const LwPixels *model) {
  g_autofree guint8 *unseen = g_malloc0(model->count);
  for (int i = 0; i < model->count; i++)
    unseen[i] = model->at[i] == 0;

  g_autoptr(GArray) region = g_array_new(FALSE, FALSE, sizeof(int));
  guint enclosed = 0;
  for (int start = 0; start < model->count; start++) {
    if (!unseen[start])
      continue;
    flood(model, start, unseen, region);
    enclosed += touches_edge(model, region) ? 0 : region->len;
  }
  return enclosed >= LEAST_OPENWORK * model->count;
}

static gboolean lies_over_gap(const LwPixels *sprite, const GArray *region, const LwPixels *model) {
  guint over_gaps = 0;
  for (guint i = 0; i < region->len; i++) {
    int x = g_array_index(region, int, i) % sprite->width;
    int y = g_array_index(region, int, i) / sprite->width;
    over_gaps += !model->at[y * model->height / sprite->height * model->width +
                            x * model->width / sprite->width];
  }
  return 2 * over_gaps > region->len;
}

/* What the sprite encloses may be an eye, or the gap between two rungs. It is a gap if it is not
 * tiny, and the built-in picture has many gaps or is mostly transparent there. */
void lw_mask_keep_background(guint8 *mask, const LwPixels *sprite, const LwPixels *model) {
  gboolean has_many_gaps = is_openwork(model);
  g_autofree guint8 *unseen = g_memdup2(mask, sprite->count);
  g_autoptr(GArray) region = g_array_new(FALSE, FALSE, sizeof(int));
  for (int start = 0; start < sprite->count; start++) {
    if (!unseen[start])
      continue;
    flood(sprite, start, unseen, region);
    gboolean is_gap = region->len >= LEAST_GAP * sprite->count &&
                      (has_many_gaps || lies_over_gap(sprite, region, model));
    if (is_gap || touches_edge(sprite, region))
      continue;
    for (guint i = 0; i < region->len; i++)
      mask[g_array_index(region, int, i)] = FALSE;
  }
}
