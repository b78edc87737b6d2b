/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Paints the cells of a cave, which may be drawn by a map, by random fill and by objects.
 *
 * A painted cell holds its element at every difficulty and with every seed, and no other cell
 * changes. It gets the first of these that does that:
 *   1. nothing, if it holds the element already;
 *   2. the removal of the Point or Line that it was painted with before;
 *   3. another element in that Point;
 *   4. another letter in the map, unless an object draws over the cell or looks at the grid;
 *   5. a new Point after all the other objects, or a Line with its neighbours in the row. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/boulderdash/bdcff-edit.h"
#include "formats/text/error.h"

#define UNPAINTED (-1)
/* In a grid: the cell depends on the difficulty or the seed, or on an object that we cannot draw.
 */
#define UNSETTLED G_MAXUINT32
/* In a grid of owners: no object matters to the cell, or one that looks at the grid may. */
#define NO_OWNER 0
#define ANY_OWNER 1
/* The owner that stands for an object. Drawing would pass over the number of NONE. */
#define OWNER_FOR(index) (LW_BDCFF_NONE + 1 + (index))

typedef struct {
  LwBdcffChanges *changes;
  int width;
  int n_cells;
  int *wanted;          /* for each cell an LwElement, or UNPAINTED once it needs nothing more */
  gboolean *is_dropped; /* for each object: the cells that it draws are all being painted */
} Painting;

static gboolean looks_at_grid(const LwBdcffShape *shape) {
  return (shape->kind >= LW_SHAPE_JOIN && shape->kind <= LW_SHAPE_COPY) || shape->is_picky;
}

static gboolean is_random_fill(const LwBdcffShape *shape) {
  return shape->kind == LW_SHAPE_RANDOM_FILL || shape->kind == LW_SHAPE_RANDOM_FILL_C64;
}

static void fill_grid(LwBdcffGrid *grid, LwBdcffElement value) {
  for (int i = 0; i < grid->width * grid->height; i++)
    grid->cells[i] = value;
}

/* Makes @shape, which does not look at the grid, write @value in all the cells that it covers. */
static void make_solid(LwBdcffShape *shape, LwBdcffElement value) {
  if (is_random_fill(shape))
    shape->kind = LW_SHAPE_FILLED_RECTANGLE;
  shape->first = shape->second = value;
}

/* Draws the cave at @difficulty without the dropped objects, and with UNSETTLED for chance. */
static void draw_settled(const Painting *painting, LwBdcffCanvas *canvas, int difficulty) {
  const LwLevel *level = painting->changes->level;
  const LwBdcffCave *written = painting->changes->cave;
  LwBdcffParameters parameters = lw_bdcff_parameters_at(level, difficulty);
  g_autoptr(LwCave) cave = lw_cave_new(level->width, level->height, 1);
  lw_bdcff_draw_base(canvas, level, &parameters, cave);

  gboolean has_unsettled =
      written->rows->len == 0 && parameters.fill_seed < 0 && parameters.fill.elements[0];
  if (has_unsettled)
    fill_grid(&canvas->grid, UNSETTLED);

  for (guint i = 0; i < written->objects->len; i++) {
    const LwBdcffLine *object = written->objects->pdata[i];
    if (painting->is_dropped[i] || !(object->difficulties >> (difficulty - 1) & 1))
      continue;

    LwBdcffShape shape = {0};
    gboolean is_known = lw_bdcff_read_object(canvas, object, difficulty, &shape);
    gboolean is_by_chance = is_random_fill(&shape) && shape.seed == -1;
    has_unsettled |= is_by_chance;
    is_known &= !(has_unsettled && looks_at_grid(&shape));
    if (is_by_chance)
      make_solid(&shape, UNSETTLED);
    if (!is_known || !lw_bdcff_canvas_draw(canvas, &shape, cave)) {
      fill_grid(&canvas->grid, UNSETTLED);
      has_unsettled = TRUE;
    }
  }
}

/* Passes over the cells that hold what is wanted at every difficulty and with every seed. */
static void skip_settled_cells(Painting *painting) {
  g_autofree gboolean *differs = g_new0(gboolean, painting->n_cells);
  for (int difficulty = 1; difficulty <= LW_BDCFF_DIFFICULTIES; difficulty++) {
    g_autoptr(LwBdcffCanvas) canvas = lw_bdcff_canvas_for(painting->changes->level);
    draw_settled(painting, canvas, difficulty);
    for (int cell = 0; cell < painting->n_cells; cell++)
      differs[cell] |= (gint64)canvas->grid.cells[cell] != painting->wanted[cell];
  }

  for (int cell = 0; cell < painting->n_cells; cell++)
    if (!differs[cell])
      painting->wanted[cell] = UNPAINTED;
}

/* Fills the grid of @owners with the last object that draws each cell, at any difficulty. Returns
 * the index of the first object from which none looks at the grid. */
static guint find_owners(const Painting *painting, LwBdcffCanvas *owners) {
  const GPtrArray *objects = painting->changes->cave->objects;
  guint first_plain = 0;
  for (guint i = 0; i < objects->len; i++) {
    LwBdcffShape shape;
    if (!lw_bdcff_read_object(owners, objects->pdata[i], 1, &shape) || looks_at_grid(&shape))
      first_plain = i + 1;
  }

  fill_grid(&owners->grid, first_plain > 0 ? ANY_OWNER : NO_OWNER);
  for (guint i = first_plain; i < objects->len; i++) {
    LwBdcffShape shape;
    lw_bdcff_read_object(owners, objects->pdata[i], 1, &shape);
    make_solid(&shape, OWNER_FOR(i));
    if (!lw_bdcff_canvas_draw(owners, &shape, NULL)) {
      fill_grid(&owners->grid, ANY_OWNER);
      return objects->len;
    }
  }
  return first_plain;
}

/* Cells that are neighbours in one row. */
typedef struct {
  int first;
  int last;
} Run;

/* Whether @object is such as painting adds: a Point or a level Line, at every difficulty. */
static gboolean read_run(LwBdcffCanvas *canvas, const LwBdcffLine *object, Run *run) {
  LwBdcffShape shape;
  if (object->difficulties != LW_BDCFF_EVERY_DIFFICULTY ||
      !lw_bdcff_read_object(canvas, object, 1, &shape))
    return FALSE;

  const int32_t *numbers = shape.numbers;
  gboolean is_level_line = shape.kind == LW_SHAPE_LINE && numbers[1] == numbers[3];
  int right = is_level_line ? numbers[2] : numbers[0];
  if ((!is_level_line && shape.kind != LW_SHAPE_POINT) || numbers[0] < 0 || right < numbers[0] ||
      right >= canvas->grid.width || numbers[1] < 0 || numbers[1] >= canvas->grid.height)
    return FALSE;

  int row = numbers[1] * canvas->grid.width;
  *run = (Run){row + numbers[0], row + right};
  return TRUE;
}

static gboolean is_all_painted(const Painting *painting, Run run) {
  for (int cell = run.first; cell <= run.last; cell++)
    if (painting->wanted[cell] == UNPAINTED)
      return FALSE;
  return TRUE;
}

static char *spell_run(const Painting *painting, Run run) {
  const char *name = lw_bdcff_element_name(painting->wanted[run.first]);
  int x = run.first % painting->width;
  int y = run.first / painting->width;
  if (run.first == run.last)
    return g_strdup_printf("%d %d %s", x, y, name);
  return g_strdup_printf("%d %d %d %d %s", x, y, run.last % painting->width, y, name);
}

/* Changes or removes the objects that the painting covers. A Point that is hidden already stays, so
 * that one cell changes one line. */
static void repaint_objects(Painting *painting, LwBdcffCanvas *owners) {
  const GPtrArray *objects = painting->changes->cave->objects;
  const LwBdcffElement *owner = owners->grid.cells;
  g_autofree Run *runs = g_new0(Run, objects->len);
  gboolean drops_any = FALSE;
  for (guint i = find_owners(painting, owners); i < objects->len; i++) {
    painting->is_dropped[i] =
        read_run(owners, objects->pdata[i], &runs[i]) && is_all_painted(painting, runs[i]) &&
        (runs[i].first < runs[i].last || owner[runs[i].first] == OWNER_FOR(i));
    drops_any |= painting->is_dropped[i];
  }
  if (drops_any)
    skip_settled_cells(painting);

  for (guint i = 0; i < objects->len; i++) {
    const LwBdcffLine *object = objects->pdata[i];
    gboolean is_reused = painting->is_dropped[i] && lw_bdcff_same(object->key, "Point") &&
                         painting->wanted[runs[i].first] != UNPAINTED;
    if (is_reused) {
      g_autofree char *value = spell_run(painting, runs[i]);
      lw_bdcff_write_value(painting->changes, object, value);
      painting->wanted[runs[i].first] = UNPAINTED;
    } else if (painting->is_dropped[i]) {
      lw_bdcff_remove_lines(painting->changes, object->span);
    }
  }
}

/* Returns row @y of the map with the cells that can be painted in it, or NULL if there are none.
 * What the row leaves out before them is written as the border that it stands for. */
static char *paint_row(Painting *painting, int y, const LwBdcffElement *owner) {
  const LwBdcffModel *model = painting->changes->model;
  const GPtrArray *rows = model->cave->rows;
  const char *old = ((const LwBdcffLine *)rows->pdata[y])->value;
  gunichar border =
      lw_bdcff_letter_for(model->file, lw_bdcff_classic_element(model->parameters.border));

  g_autoptr(GString) row = g_string_new(old);
  gboolean is_changed = FALSE;
  for (int x = 0, length = (int)g_utf8_strlen(old, -1); x < painting->width; x++) {
    int cell = y * painting->width + x;
    gunichar letter = lw_bdcff_letter_for(model->file, painting->wanted[cell]);
    if (!letter || owner[cell] != NO_OWNER || (x >= length && !border))
      continue;

    for (; length <= x; length++)
      g_string_append_unichar(row, border);
    const char *at = g_utf8_offset_to_pointer(row->str, x);
    gssize offset = at - row->str;
    g_string_insert_unichar(g_string_erase(row, offset, g_utf8_next_char(at) - at), offset, letter);
    painting->wanted[cell] = UNPAINTED;
    is_changed = TRUE;
  }
  return is_changed ? g_strdup(row->str) : NULL;
}

static void paint_map(Painting *painting, const LwBdcffElement *owner) {
  const GPtrArray *rows = painting->changes->cave->rows;
  for (int y = 0; y < MIN(painting->changes->level->height, (int)rows->len); y++) {
    g_autofree char *row = paint_row(painting, y, owner);
    if (row)
      lw_bdcff_replace(painting->changes, ((const LwBdcffLine *)rows->pdata[y])->span, row);
  }
}

static void add_objects(const Painting *painting) {
  const LwBdcffCave *cave = painting->changes->cave;
  const int *wanted = painting->wanted;
  g_autoptr(GString) lines = g_string_new(NULL);
  for (Run run = {0}; run.first < painting->n_cells; run.first = ++run.last) {
    while ((run.last + 1) % painting->width != 0 && wanted[run.last + 1] == wanted[run.first])
      run.last++;
    if (wanted[run.first] == UNPAINTED)
      continue;
    g_autofree char *value = spell_run(painting, run);
    g_string_append_printf(lines, "%s%s=%s", lines->len ? "\n" : "",
                           run.first == run.last ? "Point" : "Line", value);
  }
  if (lines->len == 0)
    return;

  if (cave->ends_in_level)
    g_string_prepend(lines, "[/Level]\n");
  if (cave->end_of_objects.line) {
    lw_bdcff_insert_after(painting->changes, cave->end_of_objects, lines->str);
    return;
  }
  g_string_append(g_string_prepend(lines, "[objects]\n"), "\n[/objects]");
  lw_bdcff_add_section(painting->changes, lines->str);
}

static gboolean is_cropped(const LwBdcffChanges *changes, const LwCellEdit *cell) {
  return changes->model->is_old_intermission && (cell->x >= LW_BDCFF_OLD_INTERMISSION_RIGHT ||
                                                 cell->y >= LW_BDCFF_OLD_INTERMISSION_BOTTOM);
}

static gboolean read_cell(Painting *painting, const LwCellEdit *cell, gboolean is_alone,
                          GError **error) {
  const LwLevel *level = painting->changes->level;
  if (!lw_level_contains(level, cell->x, cell->y))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("Cell %d,%d is outside the level, which runs from 0,0 to %d,%d"), cell->x,
                   cell->y, level->width - 1, level->height - 1);

  /* A stroke also settles the cells that only happen to look right, or it would have gaps at the
   * other difficulties. A single cell that looks right is no stroke. */
  int *wanted = &painting->wanted[cell->y * level->width + cell->x];
  int element = lw_element_for_symbol(LW_DIALECT_BDCFF, cell->symbol);
  gboolean looks_right = lw_grid_get(&level->grids[0], cell->x, cell->y) == cell->symbol;
  *wanted = UNPAINTED;
  if (looks_right && (is_alone || element < 0 || is_cropped(painting->changes, cell)))
    return TRUE;

  if (element < 0)
    return lw_fail(error, LW_ERROR_INVALID, _("“%s” is not a symbol that this format has"),
                   lw_symbol_text(cell->symbol).text);
  if (is_cropped(painting->changes, cell))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("Cell %d,%d is outside this intermission; turn the cave into a map to paint "
                     "there"),
                   cell->x, cell->y);
  *wanted = element;
  return TRUE;
}

gboolean lw_bdcff_paint(LwBdcffChanges *changes, const GArray *cells, GError **error) {
  const LwLevel *level = changes->level;
  if (!lw_bdcff_check_drawn(level, error))
    return FALSE;

  int n_cells = level->width * level->height;
  g_autofree int *wanted = g_new(int, n_cells);
  g_autofree gboolean *is_dropped = g_new0(gboolean, changes->cave->objects->len + 1);
  Painting painting = {changes, level->width, n_cells, wanted, is_dropped};
  for (int cell = 0; cell < n_cells; cell++)
    wanted[cell] = UNPAINTED;
  for (guint i = 0; i < cells->len; i++)
    if (!read_cell(&painting, &g_array_index(cells, LwCellEdit, i), cells->len == 1, error))
      return FALSE;

  g_autoptr(LwBdcffCanvas) owners = lw_bdcff_canvas_for(level);
  skip_settled_cells(&painting);
  repaint_objects(&painting, owners);
  paint_map(&painting, owners->grid.cells);
  add_objects(&painting);
  return TRUE;
}
