/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The designs of all the levels of a file, and how a source carries them. */
#include <glib/gi18n.h>

#include "engine/project/design.h"
#include "formats/text/array.h"
#include "formats/text/error.h"

static void clear_level_design(gpointer data) {
  LwLevelDesign *entry = data;
  g_free(entry->id);
  lw_design_unref(entry->design);
}

LwDesigns *lw_designs_new(void) {
  LwDesigns *designs = g_atomic_rc_box_new0(LwDesigns);
  designs->levels = lw_array_new(sizeof(LwLevelDesign), clear_level_design);
  designs->strays = lw_array_new(sizeof(LwLevelDesign), clear_level_design);
  return designs;
}

LwDesigns *lw_designs_ref(const LwDesigns *designs) {
  return g_atomic_rc_box_acquire((gpointer)designs);
}

static void clear_designs(gpointer data) {
  LwDesigns *designs = data;
  g_array_unref(designs->levels);
  g_array_unref(designs->strays);
  g_clear_error(&designs->fault);
}

void lw_designs_unref(LwDesigns *designs) {
  g_atomic_rc_box_release_full(designs, clear_designs);
}

void lw_designs_append(GArray *list, const char *id, const LwDesign *design) {
  LwLevelDesign entry = {g_strdup(id), lw_design_ref(design)};
  g_array_append_val(list, entry);
}

static const LwDesign *get_empty_design(void) {
  static gpointer empty;
  if (g_once_init_enter(&empty))
    g_once_init_leave(&empty, lw_design_new());
  return empty;
}

const LwDesign *lw_designs_get(const LwDesigns *designs, guint index) {
  return index < designs->levels->len ? g_array_index(designs->levels, LwLevelDesign, index).design
                                      : get_empty_design();
}

gboolean lw_designs_are_empty(const LwDesigns *designs) {
  for (guint i = 0; i < designs->levels->len; i++)
    if (!lw_design_is_empty(lw_designs_get(designs, i)))
      return FALSE;
  return designs->strays->len == 0;
}

gboolean lw_designs_check_changeable(const LwDesigns *designs, GError **error) {
  return !designs->fault ||
         lw_fail(
             error, LW_ERROR_UNREADABLE,
             /* Translators: %s names a file and says what is wrong with it. */
             _("Notes and marks cannot be changed until their file is corrected or removed. %s"),
             designs->fault->message);
}

/* Appends to the strays of @designs those of @entries whose ids are not among its levels. */
static void add_strays(LwDesigns *designs, const GArray *entries) {
  g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; entries->len > 0 && i < designs->levels->len; i++)
    g_hash_table_add(taken, g_array_index(designs->levels, LwLevelDesign, i).id);

  for (guint i = 0; i < entries->len; i++) {
    const LwLevelDesign *entry = &g_array_index(entries, LwLevelDesign, i);
    if (!lw_design_is_empty(entry->design) && g_hash_table_add(taken, entry->id))
      lw_designs_append(designs->strays, entry->id, entry->design);
  }
}

LwDesigns *lw_designs_rearrange(const LwDesigns *old, const LwSource *source,
                                const GPtrArray *list) {
  LwDesigns *designs = lw_designs_new();
  for (guint i = 0; i < source->levels->len; i++)
    lw_designs_append(designs->levels, lw_source_level(source, i)->id, list->pdata[i]);
  add_strays(designs, old->strays);
  designs->fault = old->fault ? g_error_copy(old->fault) : NULL;
  return designs;
}

static void index_by_id(GHashTable *by_id, const GArray *entries) {
  for (guint i = 0; i < entries->len; i++) {
    const LwLevelDesign *entry = &g_array_index(entries, LwLevelDesign, i);
    if (!lw_design_is_empty(entry->design))
      g_hash_table_insert(by_id, entry->id, entry->design);
  }
}

LwDesigns *lw_designs_assign(const LwDesigns *old, const LwSource *source) {
  g_autoptr(GHashTable) by_id = g_hash_table_new(g_str_hash, g_str_equal);
  index_by_id(by_id, old->strays);
  index_by_id(by_id, old->levels);

  g_autoptr(GPtrArray) list = g_ptr_array_new();
  for (guint i = 0; i < source->levels->len; i++) {
    const LwDesign *design = g_hash_table_lookup(by_id, lw_source_level(source, i)->id);
    g_ptr_array_add(list, (gpointer)(design ? design : get_empty_design()));
  }

  LwDesigns *designs = lw_designs_rearrange(old, source, list);
  add_strays(designs, old->levels);
  return designs;
}

const LwDesigns *lw_source_get_designs(const LwSource *source) {
  static gpointer none;
  if (g_once_init_enter(&none))
    g_once_init_leave(&none, lw_designs_new());
  return source->designs ? source->designs : none;
}

void lw_source_set_designs(LwSource *source, const LwDesigns *designs) {
  G_GNUC_UNUSED g_autoptr(LwDesigns) old = source->designs;
  source->designs = lw_designs_ref(designs);
  source->clear_designs = clear_designs;
  for (guint i = 0; i < source->levels->len; i++)
    lw_level_set_artwork((LwLevel **)&source->levels->pdata[i],
                         lw_designs_get(designs, i)->artwork);
}

const LwDesign *lw_source_find_design(const LwSource *source, const LwLevel *level) {
  const LwDesigns *designs = lw_source_get_designs(source);
  guint index = 0;
  if (designs->levels->len > 0 && !g_ptr_array_find(source->levels, level, &index))
    index = (guint)lw_source_find_level(source, level->id, NULL);
  return lw_designs_get(designs, index);
}

void lw_source_set_design(LwSource *source, guint index, const LwDesign *design) {
  const LwDesigns *old = lw_source_get_designs(source);
  g_autoptr(GPtrArray) list = g_ptr_array_new();
  for (guint i = 0; i < source->levels->len; i++)
    g_ptr_array_add(list, (gpointer)(i == index ? design : lw_designs_get(old, i)));

  g_autoptr(LwDesigns) designs = lw_designs_rearrange(old, source, list);
  lw_source_set_designs(source, designs);
}
