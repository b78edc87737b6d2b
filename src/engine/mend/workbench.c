/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/mend/workbench.h"

#include "engine/play/editing.h"

#define TRIALS_IN_A_BUILD 1000 /* So that even the quickest answer costs something. */
#define CELLS_A_POINT 4
#define MOST_FOR_DISTANCE 4
#define ZIGZAG_PRICE 6

LwWorkbench *lw_workbench_new(const LwMendRequest *request) {
  const LwLevel *level = lw_source_level(request->source, request->index);
  LwWorkbench *bench = g_new0(LwWorkbench, 1);
  bench->request = request;
  bench->mending = request->kind->solver->mending;
  bench->source = lw_source_copy(request->source);
  bench->objects = lw_kind_objects(request->kind, level);
  LwRect area = bench->mending->find_area ? bench->mending->find_area(level)
                                          : (LwRect){0, 0, level->width, level->height};
  bench->site = (LwMendSite){level, bench->objects, area, request->kept, request->locked_layers};
  bench->wins = g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
  bench->trial_nodes = bench->mending->trial_nodes;
  return bench;
}

void lw_workbench_free(LwWorkbench *bench) {
  lw_source_free(bench->source);
  lw_objects_free(bench->objects);
  g_ptr_array_unref(bench->wins);
  g_free(bench);
}

static LwSymbol symbol_for(const LwWorkbench *bench, LwCellChange change, LwCommand *command) {
  const LwEditing *editing = bench->request->kind->editing;
  const LwObject *object = lw_site_new_object(&bench->site, change);
  if (!object)
    return bench->site.level->grids[change.grid].blank;
  return editing->symbol_for ? editing->symbol_for(bench->site.level, object, command)
                             : object->symbol;
}

LwCommand *lw_workbench_compile(const LwWorkbench *bench, const GArray *changes) {
  g_autoptr(LwCommand) command = lw_command_new("");
  for (guint i = 0; i < changes->len; i++) {
    LwCellChange change = lw_changes_get(changes, i);
    LwSymbol symbol = symbol_for(bench, change, command);
    if (!symbol)
      return NULL;
    lw_command_set_cell(command, change.grid, change.x, change.y, symbol);
  }
  return g_steal_pointer(&command);
}

LwLevel *lw_workbench_run(LwWorkbench *bench, const LwCommand *command) {
  guint index = bench->request->index;
  lw_budget_spend(&bench->budget, bench->mending->trial_nodes / TRIALS_IN_A_BUILD + 1);
  g_autoptr(GPtrArray) undo = lw_source_run(bench->source, index, command, NULL);
  if (!undo)
    return NULL;

  LwLevel *level = lw_level_ref(lw_source_level(bench->source, index));
  lw_source_revert(bench->source, undo);
  return level;
}

LwLevel *lw_workbench_build(LwWorkbench *bench, const GArray *changes) {
  g_autoptr(LwCommand) command = lw_workbench_compile(bench, changes);
  return command ? lw_workbench_run(bench, command) : NULL;
}

int lw_workbench_price(const LwWorkbench *bench, LwCellChange change) {
  const LwMendRequest *request = bench->request;
  int distance =
      request->has_last_edit ? lw_point_distance(request->last_edit, lw_change_cell(change)) : 0;
  int remoteness = MIN((distance + CELLS_A_POINT - 1) / CELLS_A_POINT, MOST_FOR_DISTANCE);
  return LW_CELL_PRICE + bench->mending->oddness(&bench->site, change) + remoteness;
}

/* Whether the change at @index touches a like one in the row above only at a corner. */
static gboolean is_zigzag(const GArray *changes, guint index) {
  LwCellChange change = lw_changes_get(changes, index);
  gboolean touches_corner = FALSE;
  for (guint i = 0; i < index; i++) {
    LwCellChange other = lw_changes_get(changes, i);
    if (other.object != change.object || other.grid != change.grid)
      continue;

    int across = ABS(other.x - change.x);
    int up = change.y - other.y;
    if (across + up == 1)
      return FALSE;
    touches_corner |= across == 1 && up == 1;
  }
  return touches_corner;
}

int lw_workbench_price_all(const LwWorkbench *bench, const GArray *changes) {
  int price = 0;
  for (guint i = 0; i < changes->len; i++) {
    price += lw_workbench_price(bench, lw_changes_get(changes, i));
    if (is_zigzag(changes, i))
      price += ZIGZAG_PRICE;
  }
  return price;
}
