/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/object.h"

LwObject *lw_object_new(void) {
  return g_atomic_rc_box_new0(LwObject);
}

LwObject *lw_object_ref(const LwObject *object) {
  return g_atomic_rc_box_acquire((LwObject *)object);
}

static void clear_object(gpointer data) {
  LwObject *object = data;
  g_free(object->definition);
  g_free(object->name);
  g_free(object->short_name);
  g_free(object->help);
}

void lw_object_unref(LwObject *object) {
  g_atomic_rc_box_release_full(object, clear_object);
}

LwObjects *lw_objects_new(void) {
  LwObjects *objects = g_new0(LwObjects, 1);
  objects->all = g_ptr_array_new_with_free_func((GDestroyNotify)lw_object_unref);
  objects->others = g_hash_table_new(NULL, NULL);
  return objects;
}

void lw_objects_free(LwObjects *objects) {
  g_ptr_array_unref(objects->all);
  g_hash_table_unref(objects->others);
  g_free(objects);
}

static gpointer key_for(int grid, LwSymbol symbol) {
  return GINT_TO_POINTER(symbol * LW_MAX_GRIDS + grid);
}

void lw_objects_add(LwObjects *objects, LwObject *object) {
  g_ptr_array_add(objects->all, object);
  if (object->symbol >= G_N_ELEMENTS(objects->ascii[0]))
    g_hash_table_insert(objects->others, key_for(object->grid, object->symbol), object);
  else if (object->symbol > 0)
    objects->ascii[object->grid][object->symbol] = object;
}

const LwObject *lw_objects_find_like(const LwObjects *objects, const LwObject *like) {
  for (guint i = 0; i < objects->all->len; i++) {
    const LwObject *object = objects->all->pdata[i];
    gboolean by_symbol = !like->definition || like->individual;
    if (object->grid == like->grid && g_strcmp0(object->definition, like->definition) == 0 &&
        (!by_symbol || object->symbol == like->symbol))
      return object;
  }
  return NULL;
}

const LwObject *lw_objects_find_variant(const LwObjects *objects, const LwObject *object,
                                        int variant) {
  for (guint i = 0; i < objects->all->len; i++) {
    const LwObject *other = objects->all->pdata[i];
    if (other->variant == variant && g_str_equal(other->short_name, object->short_name))
      return other;
  }
  return NULL;
}

const LwObject *lw_objects_find(const LwObjects *objects, int grid, LwSymbol symbol) {
  if (symbol < G_N_ELEMENTS(objects->ascii[0]))
    return objects->ascii[grid][symbol];
  return g_hash_table_lookup(objects->others, key_for(grid, symbol));
}
