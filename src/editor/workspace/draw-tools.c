/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tools that draw. Freehand ones add to what they have drawn; shapes start again each time. */
#include <glib/gi18n.h>
#include <math.h>

#include "editor/workspace/paint.h"
#include "editor/workspace/rewrite-rules.h"
#include "editor/workspace/shapes.h"
#include "editor/workspace/stroke.h"
#include "engine/play/editing.h"
#include "engine/play/random.h"

static void paint(LwStroke *stroke, const char *name, const GArray *cells) {
  LwWorkspace *workspace = stroke->workspace;
  const LwObject *brush = stroke->brush;
  g_autoptr(LwCommand) command = name ? lw_command_new(name) : lw_paint_command_new(brush);
  lw_paint_mirrored(workspace, command, stroke->grid, brush, (const LwPoint *)cells->data,
                    cells->len);
  lw_workspace_run(workspace, command, stroke);

  /* The rest of the stroke, and the next, add to a creature that has just been made. */
  gboolean made_one = brush && brush->individual && !brush->symbol && command->edits->len > 0;
  const LwObject *made =
      made_one ? lw_workspace_object_at(workspace, g_array_index(cells, LwPoint, cells->len - 1))
               : NULL;
  if (made && made->individual) {
    lw_object_unref(stroke->brush);
    stroke->brush = lw_object_ref(made);
    lw_workspace_set_brush(workspace, made);
  }
}

static void draw_freehand(LwStroke *stroke, LwPoint cell) {
  /* Dragging the one start about must not wipe out what it passes over. */
  if (stroke->brush && stroke->brush->unique)
    lw_document_cancel_gesture(stroke->workspace->document, stroke);
  /* Pointer events skip cells, so the dots are joined. */
  g_autoptr(GArray) cells = lw_cells_new();
  lw_shape_line(cells, stroke->last, cell);
  paint(stroke, NULL, cells);
}

/* Stamps are laid side by side, from where the stroke began. */
static void draw_stamps(LwStroke *stroke, LwPoint cell) {
  LwWorkspace *workspace = stroke->workspace;
  g_autoptr(LwPiece) stamp = workspace->stamp ? lw_piece_ref(workspace->stamp) : NULL;
  g_autoptr(GArray) cells = lw_cells_new();
  lw_shape_line(cells, stroke->last, cell);
  g_autoptr(LwCommand) command = lw_command_new(_("Stamp"));
  for (guint i = 0; stamp && i < cells->len; i++) {
    LwPoint on = g_array_index(cells, LwPoint, i);
    LwPoint place = {stroke->first.x +
                         (int)floor((double)(on.x - stroke->first.x) / stamp->width) * stamp->width,
                     stroke->first.y +
                         (int)floor((double)(on.y - stroke->first.y) / stamp->height) *
                             stamp->height};
    if (stroke->path->len > 0 &&
        lw_point_equal(place, g_array_index(stroke->path, LwPoint, stroke->path->len - 1)))
      continue;
    g_array_append_val(stroke->path, place);
    lw_paint_piece_mirrored(workspace, command, stamp, place);
  }
  lw_workspace_run(workspace, command, stroke);
}

/* The brush, turned to the nearest of eight directions to the way the path runs through a cell. */
static LwObject *aim_brush(const LwStroke *stroke, guint index) {
  const LwPoint *path = (const LwPoint *)stroke->path->data;
  LwPoint from = path[MAX(index, 1) - 1];
  LwPoint to = path[MIN(index + 1, stroke->path->len - 1)];
  if (lw_point_equal(from, to))
    return lw_object_ref(stroke->brush);
  double angle = round(atan2(to.y - from.y, to.x - from.x) / (G_PI / 4)) * (G_PI / 4) -
                 stroke->brush->sprite.angle;
  return lw_object_turn(stroke->brush, stroke->workspace->kind, stroke->workspace->objects,
                        (LwTurn){cos(angle), -sin(angle), sin(angle), cos(angle)});
}

/* Paints the path from its cell @first on. */
static void paint_path(LwStroke *stroke, guint first) {
  g_autoptr(LwCommand) command = lw_paint_command_new(stroke->brush);
  for (guint i = first; i < stroke->path->len; i++) {
    g_autoptr(LwObject) object = aim_brush(stroke, i);
    lw_paint_mirrored(stroke->workspace, command, stroke->grid, object,
                      &g_array_index(stroke->path, LwPoint, i), 1);
  }
  lw_workspace_run(stroke->workspace, command, stroke);
}

/* A cell's direction is settled by the cell after it, so the last one is painted again. */
static void draw_turning(LwStroke *stroke, LwPoint cell) {
  guint first = MAX(stroke->path->len, 1) - 1;
  g_array_set_size(stroke->path, first);
  lw_shape_line(stroke->path, stroke->last, cell);
  paint_path(stroke, first);
}

typedef struct {
  const LwGrid *grid;
  LwSymbol symbol;
  const LwMask *within; /* or NULL */

} Match;

static gboolean matches(LwPoint cell, gconstpointer data) {
  const Match *match = data;
  return lw_grid_get(match->grid, cell.x, cell.y) == match->symbol &&
         (!match->within || lw_mask_contains(match->within, cell));
}

/* Each cell has its own fixed luck, so the scatter holds still while its box is dragged out. */
static void add_scatter(const LwStroke *stroke, GArray *cells, LwRect box) {
  const LwGrid *grid = &lw_workspace_level(stroke->workspace)->grids[stroke->grid];
  g_autoptr(GArray) all = lw_cells_new();
  lw_shape_rectangle(all, box, TRUE, lw_workspace_bounds(stroke->workspace));
  for (guint i = 0; i < all->len; i++) {
    LwPoint cell = g_array_index(all, LwPoint, i);
    LwRandom luck = lw_mix(stroke->seed) + ((guint64)cell.y << 16) + cell.x;
    LwSymbol symbol = lw_grid_get(grid, cell.x, cell.y);
    gboolean is_free = !stroke->brush || symbol == grid->blank ||
                       symbol == stroke->workspace->kind->editing->ground;
    if (is_free && lw_random_below(&luck, 100) < stroke->workspace->options.scatter_percent)
      g_array_append_val(cells, cell);
  }
}

static void draw_shape(LwStroke *stroke, LwPoint cell) {
  static const char *const names[LW_N_TOOLS] = {
      [LW_TOOL_LINE] = N_("Line"),           [LW_TOOL_RECTANGLE] = N_("Rectangle"),
      [LW_TOOL_ELLIPSE] = N_("Ellipse"),     [LW_TOOL_FILL] = N_("Fill"),
      [LW_TOOL_REPLACE] = N_("Replace All"), [LW_TOOL_SCATTER] = N_("Scatter")};
  LwWorkspace *workspace = stroke->workspace;
  lw_document_cancel_gesture(workspace->document, stroke);
  g_autoptr(GArray) cells = lw_cells_new();
  LwRect box = lw_rect_between(stroke->first, cell);
  LwRect level = lw_workspace_bounds(workspace);
  const LwGrid *grid = &lw_workspace_level(workspace)->grids[stroke->grid];
  Match match = {grid, lw_grid_get(grid, cell.x, cell.y),
                 lw_mask_contains(workspace->selection, cell) ? workspace->selection : NULL};

  if (stroke->tool == LW_TOOL_LINE)
    lw_shape_line(cells, stroke->first, cell);
  else if (stroke->tool == LW_TOOL_RECTANGLE)
    lw_shape_rectangle(cells, box, workspace->options.filled, level);
  else if (stroke->tool == LW_TOOL_ELLIPSE)
    lw_shape_ellipse(cells, box, workspace->options.filled, level);
  else if (stroke->tool == LW_TOOL_SCATTER)
    add_scatter(stroke, cells, box);
  else
    lw_shape_matching(cells, cell, stroke->tool == LW_TOOL_FILL, level, matches, &match);
  g_autofree char *name = g_strdup_printf("%s: %s", _(names[stroke->tool]),
                                          stroke->brush ? stroke->brush->name : _("Erase"));
  paint(stroke, name, cells);
}

void lw_begin_drawing(LwStroke *stroke) {
  LwWorkspace *workspace = stroke->workspace;
  lw_document_end_gesture(workspace->document);
  stroke->seed = g_random_int();
  stroke->reach = draw_freehand;
  if (stroke->tool != LW_TOOL_BRUSH && stroke->tool != LW_TOOL_ERASER)
    stroke->reach = draw_shape;
  else if (stroke->brush && workspace->stamp)
    stroke->reach = draw_stamps;
  else if (stroke->brush && stroke->brush->follows_drag && workspace->options.brush_turns)
    stroke->reach = draw_turning;
  if (stroke->reach == draw_stamps || stroke->reach == draw_turning)
    stroke->path = lw_cells_new();

  if (stroke->applies_rules)
    stroke->rules = lw_rewrite_rules_list_for_painting(workspace->kind);
  if (stroke->rules)
    stroke->before = lw_level_ref(lw_workspace_level(workspace));
}

void lw_end_drawing(LwStroke *stroke) {
  LwWorkspace *workspace = stroke->workspace;
  if (stroke->reach == draw_turning && stroke->path->len > 1) {
    /* Painting it all afresh leaves no legend entry for a direction that was only passed through.
     */
    if (workspace->properties != stroke->properties) {
      lw_document_cancel_gesture(workspace->document, stroke);
      paint_path(stroke, 0);
    }
    g_autoptr(LwObject) last = aim_brush(stroke, stroke->path->len - 1);
    lw_workspace_set_brush(workspace, last);
  }

  if (stroke->rules && lw_document_get_gesture(workspace->document) == stroke)
    lw_rewrite_rules_apply(workspace, stroke->rules, stroke->before, stroke);
  lw_document_end_gesture(workspace->document);
}
