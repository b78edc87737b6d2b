/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/document/paint.h"

#include <glib/gi18n.h>

#include "formats/census.h"

typedef enum { FREE, IN_PLAYER_VIEW, LAYER_HIDDEN, LAYER_LOCKED, VARIANT_HIDDEN } Obstacle;

static Obstacle obstacle_for(LwWorkspace *workspace, int layer, int variant) {
  if (workspace->view.as_player)
    return IN_PLAYER_VIEW;
  if (lw_view_hides_layer(&workspace->view, layer))
    return LAYER_HIDDEN;
  if (workspace->locked_layers & 1U << layer)
    return LAYER_LOCKED;
  return workspace->view.hidden_variants & 1U << variant ? VARIANT_HIDDEN : FREE;
}

static void explain(LwWorkspace *workspace, Obstacle obstacle, int layer, int variant) {
  const LwGame *game = workspace->game;
  if (obstacle == IN_PLAYER_VIEW)
    lw_workspace_notify(workspace, _("Not changed: leave the player’s view to draw"));
  else if (obstacle == LAYER_HIDDEN)
    lw_workspace_notify(workspace, _("Not changed: the %s layer is hidden"),
                        _(game->layers[layer].title));
  else if (obstacle == LAYER_LOCKED)
    lw_workspace_notify(workspace, _("Not changed: the %s layer is locked"),
                        _(game->layers[layer].title));
  else if (obstacle == VARIANT_HIDDEN)
    lw_workspace_notify(workspace, _("Not changed: “%s” objects are hidden"),
                        _(game->variants[variant].title));
}

static gboolean may_overwrite(LwWorkspace *workspace, int grid, LwSymbol symbol,
                              gboolean *explained) {
  if (symbol == lw_workspace_level(workspace)->grids[grid].blank)
    return TRUE;
  const LwObject *object = lw_objects_find(workspace->objects, grid, symbol);
  int layer = object ? object->layer : lw_game_first_layer(workspace->game, grid);
  int variant = object ? object->variant : 0;
  Obstacle obstacle = obstacle_for(workspace, layer, variant);
  if (obstacle != FREE && !*explained)
    explain(workspace, obstacle, layer, variant);
  *explained |= obstacle != FREE;
  return obstacle == FREE;
}

/* Returns how many cells are to change. */
static guint put_symbol(LwWorkspace *workspace, LwCommand *command, int grid, LwSymbol symbol,
                        const LwPoint *cells, guint count) {
  const LwLevel *level = lw_workspace_level(workspace);
  gboolean explained = FALSE;
  guint changed = 0;
  for (const LwPoint *cell = cells; cell < cells + count; cell++) {
    LwSymbol old = lw_grid_get(&level->grids[grid], cell->x, cell->y);
    if (old != symbol && lw_level_contains(level, cell->x, cell->y) &&
        may_overwrite(workspace, grid, old, &explained)) {
      lw_command_set_cell(command, grid, cell->x, cell->y, symbol);
      changed++;
    }
  }
  return changed;
}

static void erase_everywhere(const LwLevel *level, LwCommand *command, int index, LwSymbol symbol) {
  const LwGrid *grid = &level->grids[index];
  for (LwPoint cell = {-1, 0}; lw_grid_find_next(grid, symbol, &cell.x, &cell.y);)
    lw_command_set_cell(command, index, cell.x, cell.y, grid->blank);
}

static gboolean touches_level(const LwLevel *level, const LwPoint *cells, guint count) {
  for (guint i = 0; i < count; i++)
    if (lw_level_contains(level, cells[i].x, cells[i].y))
      return TRUE;
  return FALSE;
}

void lw_paint_cells(LwWorkspace *workspace, LwCommand *command, const LwObject *object,
                    const LwPoint *cells, guint count) {
  Obstacle obstacle = obstacle_for(workspace, object->layer, object->variant);
  explain(workspace, obstacle, object->layer, object->variant);
  const LwLevel *level = lw_workspace_level(workspace);
  if (obstacle != FREE || !touches_level(level, cells, count))
    return;
  LwSymbol symbol = workspace->game->symbol_for
                        ? workspace->game->symbol_for(level, object, command)
                        : object->symbol;
  if (!symbol)
    lw_workspace_notify(workspace, _("Not changed: the legend has no character left"));
  else if (!object->unique)
    put_symbol(workspace, command, object->grid, symbol, cells, count);
  else if (put_symbol(workspace, command, object->grid, symbol, cells + count - 1, 1))
    erase_everywhere(level, command, object->grid, symbol);
}

void lw_erase_cells(LwWorkspace *workspace, LwCommand *command, int grid, const LwPoint *cells,
                    guint count) {
  put_symbol(workspace, command, grid, lw_workspace_level(workspace)->grids[grid].blank, cells,
             count);
}

int lw_grid_to_erase(LwWorkspace *workspace, LwPoint cell) {
  int current = workspace->game->layers[workspace->layer].grid;
  const LwGrid *grid = &lw_workspace_level(workspace)->grids[current];
  const LwObject *front = lw_workspace_object_at(workspace, cell);
  return front && lw_grid_get(grid, cell.x, cell.y) == grid->blank ? front->grid : current;
}
