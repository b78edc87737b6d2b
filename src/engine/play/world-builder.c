/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/world-builder.h"

/* No field needs more than this, on any platform. */
#define ALIGNMENT 8

LwWorldHeader lw_world_header(gsize size, const LwSetup *setup, const LwProperty *switches) {
  LwWorldHeader header = {
      .size = size, .seed = setup->seed, .stage = setup->stage, .carried = setup->carried};

  for (int i = 0; switches && switches[i].key; i++) {
    gboolean is_usually_on = g_str_equal(switches[i].fallback, "true");
    if (lw_value_number(lw_value_get(setup->rules, switches[i].key), is_usually_on) != 0)
      header.switches |= 1U << i;
  }
  return header;
}

LwWorldArray lw_world_reserve(LwWorldHeader *header, gsize count, gsize item_size) {
  gsize offset = ((gsize)header->size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
  guint64 end = offset + (guint64)count * item_size;
  g_assert(end <= G_MAXUINT32);

  header->size = end;
  return (LwWorldArray){offset, count};
}

LwWorldArray lw_world_reserve_text(LwWorldHeader *header, const char *text) {
  return lw_world_reserve(header, strlen(text) + 1, 1);
}

gpointer lw_world_allocate(gconstpointer start, gsize size) {
  const LwWorldHeader *header = start;
  return memcpy(g_malloc0(header->size), start, size);
}

void lw_world_write(gpointer world, LwWorldArray array, gconstpointer items, gsize item_size) {
  if (array.count > 0)
    memcpy(lw_world_items(world, array), items, array.count * item_size);
}
