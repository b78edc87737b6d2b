/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A set of a PyRunner map's cells, with one word for each row so that a row is handled at once. */
#pragma once

#include "engine/games/pyrunner/world/world.h"

#define LW_PY_WHOLE_ROW ((G_GUINT64_CONSTANT(1) << LW_LEV_WIDTH) - 1)

typedef struct {
  guint64 rows[LW_LEV_HEIGHT + 1]; /* bit x of row y; the extra row is that of LW_PY_OUTSIDE */
} LwPyCells;

static inline guint64 lw_py_cell_bit(unsigned cell) {
  return G_GUINT64_CONSTANT(1) << cell % LW_LEV_WIDTH;
}

static inline gboolean lw_py_cells_have(const LwPyCells *cells, unsigned cell) {
  return (cells->rows[cell / LW_LEV_WIDTH] & lw_py_cell_bit(cell)) != 0;
}

static inline void lw_py_cells_add(LwPyCells *cells, unsigned cell) {
  cells->rows[cell / LW_LEV_WIDTH] |= lw_py_cell_bit(cell);
}

/* Adds @more to @cells, and returns whether any of them was new. */
static inline gboolean lw_py_cells_add_all(LwPyCells *cells, const LwPyCells *more) {
  guint64 added = 0;
  for (int y = 0; y < LW_LEV_HEIGHT; y++) {
    added |= more->rows[y] & ~cells->rows[y];
    cells->rows[y] |= more->rows[y];
  }
  return added != 0;
}

static inline LwPyCells lw_py_cells_in_both(const LwPyCells *cells, const LwPyCells *others) {
  LwPyCells both;
  for (int y = 0; y <= LW_LEV_HEIGHT; y++)
    both.rows[y] = cells->rows[y] & others->rows[y];
  return both;
}

static inline LwPyCells lw_py_cells_without(const LwPyCells *cells, const LwPyCells *others) {
  LwPyCells rest;
  for (int y = 0; y <= LW_LEV_HEIGHT; y++)
    rest.rows[y] = cells->rows[y] & ~others->rows[y];
  return rest;
}

static inline gboolean lw_py_cells_meet(const LwPyCells *cells, const LwPyCells *others) {
  guint64 shared = 0;
  for (int y = 0; y < LW_LEV_HEIGHT; y++)
    shared |= cells->rows[y] & others->rows[y];
  return shared != 0;
}

static inline gboolean lw_py_cells_have_all(const LwPyCells *cells, const LwPyCells *others) {
  guint64 lacking = 0;
  for (int y = 0; y < LW_LEV_HEIGHT; y++)
    lacking |= others->rows[y] & ~cells->rows[y];
  return lacking == 0;
}

static inline gboolean lw_py_cells_any(const LwPyCells *cells) {
  return lw_py_cells_meet(cells, cells);
}

static inline int lw_py_cells_count(const LwPyCells *cells) {
  int count = 0;
  for (int y = 0; y < LW_LEV_HEIGHT; y++)
    count += __builtin_popcountll(cells->rows[y]);
  return count;
}

/* The first of @cells from @cell on, in reading order, or else LW_PY_OUTSIDE. */
static inline int lw_py_cells_next(const LwPyCells *cells, int cell) {
  guint64 wanted = ~(lw_py_cell_bit(cell) - 1);
  for (int y = cell / LW_LEV_WIDTH; y < LW_LEV_HEIGHT; y++, wanted = LW_PY_WHOLE_ROW)
    if (cells->rows[y] & wanted)
      return y * LW_LEV_WIDTH + __builtin_ctzll(cells->rows[y] & wanted);
  return LW_PY_OUTSIDE;
}

#define LW_PY_FOR_CELLS(cell, cells)                                    \
  for (int(cell) = lw_py_cells_next(cells, 0); (cell) != LW_PY_OUTSIDE; \
       (cell) = lw_py_cells_next(cells, (cell) + 1))
