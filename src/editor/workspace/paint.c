/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/paint.h"

#include <glib/gi18n.h>

#include "editor/workspace/shapes.h"
#include "engine/play/editing.h"
#include "formats/model/census.h"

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
  const LwFileKind *kind = workspace->kind;
  if (obstacle == IN_PLAYER_VIEW)
    lw_workspace_notify(workspace, _("Not changed: to draw, turn off “As the Player Sees It”"));
  else if (obstacle == LAYER_HIDDEN)
    lw_workspace_notify(workspace, _("Not changed: the %s layer is hidden"),
                        _(kind->editing->layers[layer].title));
  else if (obstacle == LAYER_LOCKED)
    lw_workspace_notify(workspace, _("Not changed: the %s layer is locked"),
                        _(kind->editing->layers[layer].title));
  else if (obstacle == VARIANT_HIDDEN)
    lw_workspace_notify(workspace, _("Not changed: “%s” objects are hidden"),
                        _(kind->editing->variants[variant].title));
}

LwCommand *lw_paint_command_new(const LwObject *object) {
  g_autofree char *name =
      object ? g_strdup_printf(_("Paint “%s”"), object->name) : g_strdup(_("Erase"));
  return lw_command_new(name);
}

void lw_explain_unchanged(LwWorkspace *workspace, const LwObject *object) {
  explain(workspace, obstacle_for(workspace, object->layer, object->variant), object->layer,
          object->variant);
}

gboolean lw_may_change(LwWorkspace *workspace, const LwObject *object) {
  return obstacle_for(workspace, object->layer, object->variant) == FREE;
}

static gboolean may_overwrite(LwWorkspace *workspace, int grid, LwSymbol symbol,
                              gboolean *explained) {
  if (symbol == lw_workspace_level(workspace)->grids[grid].blank)
    return TRUE;
  const LwObject *object = lw_objects_find(workspace->objects, grid, symbol);
  int layer = object ? object->layer : lw_kind_first_layer(workspace->kind, grid);
  int variant = object ? object->variant : 0;
  Obstacle obstacle = obstacle_for(workspace, layer, variant);
  if (obstacle != FREE && !*explained)
    explain(workspace, obstacle, layer, variant);
  *explained |= obstacle != FREE;
  return obstacle == FREE;
}

/* Returns how many cells it could have. One that has the symbol already is set all the same, since
 * the command may erase it first. */
static guint put_symbol(LwWorkspace *workspace, LwCommand *command, int grid, LwSymbol symbol,
                        const LwPoint *cells, guint count) {
  const LwLevel *level = lw_workspace_level(workspace);
  gboolean explained = FALSE;
  guint changed = 0;
  for (const LwPoint *cell = cells; cell < cells + count; cell++) {
    LwSymbol old = lw_grid_get(&level->grids[grid], cell->x, cell->y);
    if (lw_level_contains(level, cell->x, cell->y) &&
        may_overwrite(workspace, grid, old, &explained)) {
      lw_command_set_cell(command, grid, cell->x, cell->y, symbol);
      changed++;
    }
  }
  return changed;
}

static void erase_elsewhere(const LwLevel *level, LwCommand *command, int index, LwSymbol symbol,
                            LwPoint kept) {
  const LwGrid *grid = &level->grids[index];
  for (LwPoint cell = {-1, 0}; lw_grid_find_next(grid, symbol, &cell.x, &cell.y);)
    if (!lw_point_equal(cell, kept) && !lw_command_sets_cell(command, index, cell.x, cell.y))
      lw_command_set_cell(command, index, cell.x, cell.y, grid->blank);
}

static gboolean touches_level(const LwLevel *level, const LwPoint *cells, guint count) {
  for (guint i = 0; i < count; i++)
    if (lw_level_contains(level, cells[i].x, cells[i].y))
      return TRUE;
  return FALSE;
}

static void paint_cells(LwWorkspace *workspace, LwCommand *command, const LwObject *object,
                        const LwPoint *cells, guint count) {
  Obstacle obstacle = obstacle_for(workspace, object->layer, object->variant);
  explain(workspace, obstacle, object->layer, object->variant);
  const LwLevel *level = lw_workspace_level(workspace);
  if (obstacle != FREE || !touches_level(level, cells, count))
    return;
  LwSymbol symbol = workspace->kind->editing->symbol_for
                        ? workspace->kind->editing->symbol_for(level, object, command)
                        : object->symbol;
  if (!symbol)
    lw_workspace_notify(workspace, _("Not changed: the legend is full; remove its unused entries"));
  else if (!object->unique)
    put_symbol(workspace, command, object->grid, symbol, cells, count);
  else if (put_symbol(workspace, command, object->grid, symbol, cells + count - 1, 1))
    erase_elsewhere(level, command, object->grid, symbol, cells[count - 1]);
}

void lw_erase_cells(LwWorkspace *workspace, LwCommand *command, int grid, const LwPoint *cells,
                    guint count) {
  put_symbol(workspace, command, grid, lw_workspace_level(workspace)->grids[grid].blank, cells,
             count);
}

static GArray *place_cells(LwWorkspace *workspace, const LwPiecePart *part, LwPoint place,
                           gboolean wraps) {
  LwRect level = lw_workspace_bounds(workspace);
  GArray *cells = g_array_copy(part->cells);
  for (LwPoint *cell = (LwPoint *)cells->data; cell < (LwPoint *)cells->data + cells->len; cell++) {
    *cell = (LwPoint){cell->x + place.x, cell->y + place.y};
    if (wraps)
      *cell = (LwPoint){cell->x % level.width, cell->y % level.height};
  }
  return cells;
}

gboolean lw_piece_has_room(LwWorkspace *workspace, const LwPiece *piece, LwPoint place,
                           gboolean wraps) {
  const LwLevel *level = lw_workspace_level(workspace);
  gboolean explained = FALSE;
  for (guint i = 0; i < piece->parts->len; i++) {
    const LwPiecePart *part = &g_array_index(piece->parts, LwPiecePart, i);
    g_autoptr(GArray) cells = place_cells(workspace, part, place, wraps);
    for (const LwPoint *cell = (const LwPoint *)cells->data;
         cell < (const LwPoint *)cells->data + cells->len; cell++) {
      if (!lw_level_contains(level, cell->x, cell->y)) {
        lw_workspace_notify(
            workspace, _("Not changed: once turned, the selection would not fit in the level"));
        return FALSE;
      }
      if (!may_overwrite(workspace, part->grid,
                         lw_grid_get(&level->grids[part->grid], cell->x, cell->y), &explained))
        return FALSE;
    }
  }
  return TRUE;
}

static void put_part(LwWorkspace *workspace, LwCommand *command, const LwPiecePart *part,
                     const LwObject *object, LwPoint place, gboolean wraps) {
  g_autoptr(GArray) cells = place_cells(workspace, part, place, wraps);
  if (object)
    paint_cells(workspace, command, object, (const LwPoint *)cells->data, cells->len);
  else
    lw_erase_cells(workspace, command, part->grid, (const LwPoint *)cells->data, cells->len);
}

/* Without @unique, what a level has only one of is left out. */
static void put_piece(LwWorkspace *workspace, LwCommand *command, const LwPiece *piece,
                      LwPoint place, gboolean wraps, gboolean unique) {
  for (guint i = 0; i < piece->parts->len; i++) {
    const LwPiecePart *part = &g_array_index(piece->parts, LwPiecePart, i);
    if (unique || !part->object || !part->object->unique)
      put_part(workspace, command, part, part->object, place, wraps);
  }
}

void lw_paint_piece(LwWorkspace *workspace, LwCommand *command, const LwPiece *piece, LwPoint place,
                    gboolean wraps) {
  put_piece(workspace, command, piece, place, wraps, TRUE);
}

void lw_erase_piece(LwWorkspace *workspace, LwCommand *command, const LwPiece *piece,
                    LwPoint place) {
  for (guint i = 0; i < piece->parts->len; i++)
    put_part(workspace, command, &g_array_index(piece->parts, LwPiecePart, i), NULL, place, FALSE);
}

/* The images come first, so that on an axis it is the original that counts. */
void lw_paint_piece_mirrored(LwWorkspace *workspace, LwCommand *command, const LwPiece *piece,
                             LwPoint place) {
  LwRect level = lw_workspace_bounds(workspace);
  for (int down = workspace->options.mirror_y; down >= 0; down--) {
    for (int across = workspace->options.mirror_x; across >= 0; across--) {
      g_autoptr(LwPiece) image = across || down
                                     ? lw_piece_turn(piece, workspace->kind, workspace->objects,
                                                     (LwTurn){1 - 2 * across, 0, 0, 1 - 2 * down})
                                     : lw_piece_ref(piece);
      LwPoint corner = {across ? level.width - place.x - piece->width : place.x,
                        down ? level.height - place.y - piece->height : place.y};
      put_piece(workspace, command, image, corner, FALSE, !across && !down);
    }
  }
}

void lw_paint_mirrored(LwWorkspace *workspace, LwCommand *command, int grid, const LwObject *object,
                       const LwPoint *cells, guint count) {
  LwRect level = lw_workspace_bounds(workspace);
  g_autoptr(LwPiece) piece = lw_piece_new(level.width, level.height);
  for (guint i = 0; i < count; i++)
    lw_piece_add(piece, grid, object, cells[i]);
  lw_paint_piece_mirrored(workspace, command, piece, (LwPoint){0, 0});
}

int lw_grid_to_erase(LwWorkspace *workspace, LwPoint cell) {
  int current = workspace->kind->editing->layers[workspace->layer].grid;
  const LwGrid *grid = &lw_workspace_level(workspace)->grids[current];
  const LwObject *front = lw_workspace_object_at(workspace, cell);
  return front && lw_grid_get(grid, cell.x, cell.y) == grid->blank ? front->grid : current;
}
