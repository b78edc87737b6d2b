/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/search/mending.h"

#include <string.h>

const LwObject *lw_site_new_object(const LwMendSite *site, LwCellChange change) {
  return change.object == LW_NO_OBJECT ? NULL : site->objects->all->pdata[change.object];
}

const LwObject *lw_site_old_object(const LwMendSite *site, LwCellChange change) {
  LwSymbol symbol = lw_grid_get(&site->level->grids[change.grid], change.x, change.y);
  return lw_objects_find(site->objects, change.grid, symbol);
}

static gboolean is_locked(const LwMendSite *site, const LwObject *object) {
  return object && site->locked_layers >> object->layer & 1;
}

gboolean lw_site_allows(const LwMendSite *site, LwCellChange change) {
  if (!lw_rect_contains(site->area, lw_change_cell(change)))
    return FALSE;
  for (guint i = 0; site->kept && i < site->kept->len; i++)
    if (lw_rect_contains(g_array_index(site->kept, LwRect, i), lw_change_cell(change)))
      return FALSE;

  return !site->locked_layers || (!is_locked(site, lw_site_old_object(site, change)) &&
                                  !is_locked(site, lw_site_new_object(site, change)));
}

LwCellChange lw_site_change(const LwMendSite *site, int grid, LwPoint cell, LwSymbol symbol) {
  const LwObject *object = lw_objects_find(site->objects, grid, symbol);
  guint index = 0;
  gboolean is_found = object && g_ptr_array_find(site->objects->all, object, &index);
  return (LwCellChange){cell.x, cell.y, grid, (gint16)(is_found ? (int)index : LW_NO_OBJECT)};
}

GArray *lw_changes_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(LwCellChange));
}

static guint64 place_of(LwCellChange change) {
  return (guint64)change.y << 32 | (guint64)change.x << 16 | change.grid;
}

void lw_changes_put(GArray *changes, LwCellChange change) {
  guint at = 0;
  while (at < changes->len && place_of(lw_changes_get(changes, at)) < place_of(change))
    at++;

  if (at < changes->len && place_of(lw_changes_get(changes, at)) == place_of(change))
    g_array_index(changes, LwCellChange, at) = change;
  else
    g_array_insert_val(changes, at, change);
}

GArray *lw_changes_without(const GArray *changes, LwCellChange change) {
  GArray *rest = lw_changes_new();
  for (guint i = 0; i < changes->len; i++)
    if (place_of(lw_changes_get(changes, i)) != place_of(change))
      g_array_append_vals(rest, &g_array_index(changes, LwCellChange, i), 1);
  return rest;
}

guint lw_changes_hash(gconstpointer changes) {
  const GArray *list = changes;
  guint hash = 0;
  for (guint i = 0; i < list->len; i++) {
    LwCellChange change = lw_changes_get(list, i);
    hash = ((hash * 131 + change.x) * 131 + change.y) * 131 + (guint16)change.object;
  }
  return hash;
}

gboolean lw_changes_equal(gconstpointer a, gconstpointer b) {
  const GArray *first = a;
  const GArray *second = b;
  return first->len == second->len &&
         (first->len == 0 ||
          memcmp(first->data, second->data, first->len * sizeof(LwCellChange)) == 0);
}

void lw_propose(const LwProposalRequest *request, LwProposal proposal) {
  guint size = proposal.changes->len;
  gboolean is_of_use = size > 0 && size + proposal.falls_short <= request->room;
  for (guint i = 0; i < size && is_of_use; i++)
    is_of_use = lw_site_allows(request->site, lw_changes_get(proposal.changes, i));

  if (is_of_use)
    g_array_append_val(request->proposals, proposal);
  else
    g_array_unref(proposal.changes);
}

void lw_propose_one(const LwProposalRequest *request, LwCellChange change, int remaining) {
  GArray *changes = lw_changes_new();
  g_array_append_val(changes, change);
  lw_propose(request, (LwProposal){changes, .remaining = remaining});
}
