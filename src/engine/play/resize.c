/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/resize.h"

#include <glib/gi18n.h>

#include "engine/play/editing.h"
#include "formats/text/array.h"

#define MOST_NAMED 6

static void clear_cut_off(gpointer data) {
  lw_object_unref(((LwCutOff *)data)->object);
}

static gboolean is_on_rim(LwPoint cell, int width, int height) {
  return cell.x == 0 || cell.y == 0 || cell.x == width - 1 || cell.y == height - 1;
}

static gboolean is_cut_off(const LwFileKind *kind, const LwLevel *level, const LwEdit *resize,
                           const LwObject *object, LwPoint cell) {
  LwSymbol rim = kind->format->rim;
  gboolean was_rim =
      lw_level_contains(level, cell.x, cell.y) && is_on_rim(cell, level->width, level->height);
  /* The wall round a cave is not lost: it moves to the new edge. */
  if (was_rim && object->symbol == rim)
    return FALSE;

  LwPoint moved = {cell.x + resize->shift_x, cell.y + resize->shift_y};
  if (moved.x < 0 || moved.y < 0 || moved.x >= resize->width || moved.y >= resize->height)
    return TRUE;
  if (rim && !was_rim && is_on_rim(moved, resize->width, resize->height))
    return object->symbol != rim;
  return object->has_place && lw_resize_cuts_place(resize, level, object->x, object->y);
}

/* @positions gives each object's position in @cuts, from 1. */
static void count_cell(GArray *cuts, GHashTable *positions, const LwObject *object, LwPoint cell) {
  guint position = GPOINTER_TO_UINT(g_hash_table_lookup(positions, object));
  if (position == 0) {
    g_array_append_vals(cuts, &(LwCutOff){lw_object_ref(object), 0, cell}, 1);
    position = cuts->len;
    g_hash_table_insert(positions, (gpointer)object, GUINT_TO_POINTER(position));
  }
  g_array_index(cuts, LwCutOff, position - 1).count++;
}

static int essential_first(gconstpointer a, gconstpointer b) {
  return lw_cut_off_is_essential(b) - lw_cut_off_is_essential(a);
}

GArray *lw_resize_list_cut_off(const LwFileKind *kind, const LwLevel *level, const LwEdit *resize) {
  GArray *cuts = lw_array_new(sizeof(LwCutOff), clear_cut_off);
  g_autoptr(LwObjects) objects = lw_kind_objects(kind, level);
  g_autoptr(GHashTable) positions = g_hash_table_new(NULL, NULL);

  for (int index = 0; index < level->n_grids; index++) {
    const LwGrid *grid = &level->grids[index];
    for (int y = 0; y < (int)grid->rows->len; y++) {
      const LwRow *row = lw_grid_row(grid, y);
      for (int x = 0; x < row->length; x++) {
        const LwObject *object =
            row->cells[x] == grid->blank ? NULL : lw_objects_find(objects, index, row->cells[x]);
        if (object && is_cut_off(kind, level, resize, object, (LwPoint){x, y}))
          count_cell(cuts, positions, object, (LwPoint){x, y});
      }
    }
  }
  g_array_sort(cuts, essential_first);
  return cuts;
}

char *lw_cut_off_describe(const GArray *cuts) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < cuts->len; i++) {
    const LwCutOff *cut = &g_array_index(cuts, LwCutOff, i);
    g_string_append(text, i > 0 ? "; " : "");
    if (i >= MOST_NAMED && !lw_cut_off_is_essential(cut)) {
      guint rest = cuts->len - i;
      g_string_append_printf(text, ngettext("%u more kind", "%u more kinds", rest), rest);
      break;
    }

    if (cut->count == 1)
      g_string_append_printf(text, _("%s at %d,%d"), cut->object->name, cut->first.x, cut->first.y);
    else
      g_string_append_printf(text, ngettext("%s (%u cell)", "%s (%u cells)", cut->count),
                             cut->object->name, cut->count);
  }
  return g_string_free(text, FALSE);
}
