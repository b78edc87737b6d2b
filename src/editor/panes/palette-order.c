/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/palette-order.h"

static GPtrArray *new_list(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)lw_object_unref);
}

void lw_palette_order_reset(LwPaletteOrder *self, const LwObjects *objects) {
  lw_palette_order_clear(self);
  self->objects = new_list();
  for (int layer = 0; layer < LW_MAX_LAYERS; layer++) {
    for (guint i = 0; i < objects->all->len; i++) {
      const LwObject *object = objects->all->pdata[i];
      if (object->layer == layer)
        g_ptr_array_add(self->objects, lw_object_ref(object));
    }
  }
  self->n_by_layer = self->objects->len;
}

/* An object that is edited keeps its symbol. One that gains or loses its symbol, as it is first
 * painted or as that is undone, keeps its definition. */
static const LwObject *find_successor(const LwObjects *objects, const LwObject *old) {
  const LwObject *namesake = old->symbol ? lw_objects_find(objects, old->grid, old->symbol) : NULL;
  return namesake && namesake->layer == old->layer ? namesake : lw_objects_find_like(objects, old);
}

void lw_palette_order_update(LwPaletteOrder *self, const LwObjects *objects) {
  g_autoptr(GPtrArray) before = self->objects;
  g_autoptr(GHashTable) placed = g_hash_table_new(NULL, NULL);
  guint n_by_layer = 0;
  self->objects = new_list();
  for (guint i = 0; i < before->len; i++) {
    const LwObject *successor = find_successor(objects, before->pdata[i]);
    if (!successor || !g_hash_table_add(placed, (gpointer)successor))
      continue;
    g_ptr_array_add(self->objects, lw_object_ref(successor));
    n_by_layer += i < self->n_by_layer;
  }
  self->n_by_layer = n_by_layer;

  for (guint i = 0; i < objects->all->len; i++)
    if (!g_hash_table_contains(placed, objects->all->pdata[i]))
      g_ptr_array_add(self->objects, lw_object_ref(objects->all->pdata[i]));
}

gboolean lw_palette_order_came_later(const LwPaletteOrder *self, const LwObject *object) {
  for (guint i = self->n_by_layer; i < self->objects->len; i++)
    if (self->objects->pdata[i] == object)
      return TRUE;
  return FALSE;
}

void lw_palette_order_clear(LwPaletteOrder *self) {
  g_clear_pointer(&self->objects, g_ptr_array_unref);
}
