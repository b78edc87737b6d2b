/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/boulderdash/shapes.h"

#define N_BYTES 256

static int64_t least(int64_t a, int64_t b) {
  return a < b ? a : b;
}

static int64_t most(int64_t a, int64_t b) {
  return a > b ? a : b;
}

static int64_t wrap(int64_t number, int64_t count) {
  return (number % count + count) % count;
}

static int64_t wrapped_cell(const LwBdcffGrid *grid, int64_t x, int64_t y) {
  if (grid->line_shift)
    return wrap(y * grid->width + x, (int64_t)grid->width * grid->height);
  return wrap(y, grid->height) * grid->width + wrap(x, grid->width);
}

static bool contains(const LwBdcffGrid *grid, int64_t x, int64_t y) {
  return x >= 0 && y >= 0 && x < grid->width && y < grid->height;
}

static LwBdcffElement get(const LwBdcffGrid *grid, int64_t x, int64_t y) {
  return grid->cells[contains(grid, x, y) ? y * grid->width + x : wrapped_cell(grid, x, y)];
}

void lw_bdcff_put(LwBdcffGrid *grid, int64_t x, int64_t y, LwBdcffElement element) {
  int64_t cell = y * grid->width + x;
  if (!contains(grid, x, y) && !grid->writes_wrap)
    return;
  if (!contains(grid, x, y) && !grid->line_shift)
    cell = wrapped_cell(grid, x, y);
  if (element != LW_BDCFF_NONE && cell >= 0 && cell < (int64_t)grid->width * grid->height)
    grid->cells[cell] = element;
}

/* Corners are inclusive. */
typedef struct {
  int64_t left;
  int64_t top;
  int64_t right;
  int64_t bottom;
} Box;

static Box box_between(int64_t x1, int64_t y1, int64_t x2, int64_t y2) {
  return (Box){least(x1, x2), least(y1, y2), most(x1, x2), most(y1, y2)};
}

static Box box_of(const LwBdcffShape *shape) {
  const int32_t *n = shape->numbers;
  return box_between(n[0], n[1], n[2], n[3]);
}

static bool afford(LwBdcffGrid *grid, int64_t columns, int64_t rows) {
  double steps = (double)most(columns, 1) * (double)most(rows, 1);
  if (steps > (double)grid->steps_left)
    return false;
  grid->steps_left -= (int64_t)steps;
  return true;
}

static bool afford_box(LwBdcffGrid *grid, Box box) {
  return afford(grid, box.right - box.left + 1, box.bottom - box.top + 1);
}

static bool draw_point(LwBdcffGrid *grid, const LwBdcffShape *shape) {
  lw_bdcff_put(grid, shape->numbers[0], shape->numbers[1], shape->first);
  return true;
}

/* Bresenham's line. GDash rounds a half towards the end that is further right, or further down if
 * the line is steep, so it is drawn from that end. */
static bool draw_line(LwBdcffGrid *grid, const LwBdcffShape *shape) {
  const int32_t *n = shape->numbers;
  Box box = box_of(shape);
  const int64_t lengths[] = {box.right - box.left, box.bottom - box.top};
  int along = lengths[1] > lengths[0];
  int across = !along;
  if (!afford(grid, lengths[along] + 1, 1))
    return false;

  const int32_t *start = n[along] > n[2 + along] ? n : n + 2;
  const int32_t *end = start == n ? n + 2 : n;
  int64_t at[] = {start[0], start[1]};
  for (int64_t error = lengths[along]; at[along] >= end[along]; at[along]--) {
    lw_bdcff_put(grid, at[0], at[1], shape->first);
    error -= 2 * lengths[across];
    if (error < 0) {
      at[across] += end[across] > start[across] ? 1 : -1;
      error += 2 * lengths[along];
    }
  }
  return true;
}

static bool draw_rectangle(LwBdcffGrid *grid, const LwBdcffShape *shape) {
  LwBdcffElement inside = shape->kind == LW_SHAPE_FILLED_RECTANGLE ? shape->second : LW_BDCFF_NONE;
  const Box box = box_of(shape);
  Box seen = box;
  if (!grid->writes_wrap)
    seen = (Box){most(box.left, 0), most(box.top, 0), least(box.right, grid->width - 1),
                 least(box.bottom, grid->height - 1)};
  if (!afford_box(grid, seen))
    return false;

  for (int64_t y = seen.top; y <= seen.bottom; y++) {
    for (int64_t x = seen.left; x <= seen.right; x++) {
      bool is_edge = x == box.left || x == box.right || y == box.top || y == box.bottom;
      lw_bdcff_put(grid, x, y, is_edge ? shape->first : inside);
    }
  }
  return true;
}

static bool draw_raster(LwBdcffGrid *grid, const LwBdcffShape *shape) {
  const int32_t *n = shape->numbers;
  Box box = box_between(n[0], n[1], n[0] + (n[2] - 1LL) * n[4], n[1] + (n[3] - 1LL) * n[5]);
  int64_t dx = most(n[4], 1);
  int64_t dy = most(n[5], 1);
  if (!afford(grid, (box.right - box.left) / dx + 1, (box.bottom - box.top) / dy + 1))
    return false;
  for (int64_t y = box.top; y <= box.bottom; y += dy)
    for (int64_t x = box.left; x <= box.right; x += dx)
      lw_bdcff_put(grid, x, y, shape->first);
  return true;
}

static bool draw_join(LwBdcffGrid *grid, const LwBdcffShape *shape) {
  int count = grid->width * grid->height;
  if (!afford(grid, count, 1))
    return false;
  for (int i = 0; i < count; i++) {
    int cell = shape->kind == LW_SHAPE_JOIN_BACKWARD ? count - 1 - i : i;
    if (grid->cells[cell] == shape->first)
      lw_bdcff_put(grid, cell % grid->width + (int64_t)shape->numbers[0],
                   cell / grid->width + (int64_t)shape->numbers[1], shape->second);
  }
  return true;
}

/* A flood fill spreads through the second element, and a boundary fill through all others. */
static bool draw_fill(LwBdcffGrid *grid, const LwBdcffShape *shape) {
  const int32_t *n = shape->numbers;
  bool has_boundary = shape->kind == LW_SHAPE_BOUNDARY_FILL;
  int width = grid->width;
  int count = width * grid->height;
  if (n[0] < 0 || n[1] < 0 || n[0] >= width || n[1] >= grid->height ||
      (!has_boundary && shape->first == shape->second))
    return true;
  if (!afford(grid, count, 1))
    return false;

  uint8_t *reached = __builtin_memset(grid->marks, 0, count);
  uint32_t *waiting = grid->spare;
  waiting[0] = n[1] * width + n[0];
  reached[waiting[0]] = true;

  for (int left = 1; left > 0;) {
    int cell = (int)waiting[--left];
    int x = cell % width;
    lw_bdcff_put(grid, x, cell / width, shape->first);
    const int sides[] = {cell - width, cell + width, x > 0 ? cell - 1 : -1,
                         x < width - 1 ? cell + 1 : -1};
    for (int i = 0; i < 4; i++) {
      int side = sides[i];
      if (side < 0 || side >= count || reached[side] ||
          (grid->cells[side] == shape->second) == has_boundary)
        continue;
      reached[side] = true;
      waiting[left++] = side;
    }
  }
  return true;
}

static bool draw_copy(LwBdcffGrid *grid, const LwBdcffShape *shape) {
  Box box = box_of(shape);
  if (!afford_box(grid, box) || !afford(grid, grid->width, grid->height))
    return false;

  /* The whole grid is kept, and not the box, which may wrap round it many times. */
  LwBdcffGrid before = *grid;
  before.cells =
      __builtin_memcpy(grid->spare, grid->cells, sizeof *grid->cells * grid->width * grid->height);
  for (int64_t y = 0; y <= box.bottom - box.top; y++)
    for (int64_t x = 0; x <= box.right - box.left; x++)
      lw_bdcff_put(grid, shape->numbers[4] + x, shape->numbers[5] + y,
                   get(&before, shape->mirrors ? box.right - x : box.left + x,
                       shape->flips ? box.bottom - y : box.top + y));
  return true;
}

static LwBdcffElement choose(const LwBdcffChoice *choice, uint8_t byte) {
  for (int pair = LW_BDCFF_FILL_PAIRS - 1; pair >= 0; pair--)
    if (byte < choice->thresholds[pair])
      return choice->elements[pair];
  return choice->fallback;
}

static uint8_t draw_byte(LwTwister *twister) {
  return (uint8_t)lw_twister_below(twister, N_BYTES);
}

static bool draw_random(LwBdcffGrid *grid, const LwBdcffShape *shape, LwCave *cave) {
  Box box = box_of(shape);
  if (!afford_box(grid, box))
    return false;

  bool is_c64 = shape->kind == LW_SHAPE_RANDOM_FILL_C64;
  LwC64Random c64 = lw_c64_random_start(shape->seed);
  LwTwister twister;
  lw_twister_start(&twister,
                   shape->seed == -1 ? lw_twister_next(&cave->random) : (uint32_t)shape->seed);

  for (int64_t y = box.top; y <= box.bottom; y++) {
    for (int64_t x = box.left; x <= box.right; x++) {
      uint8_t byte = is_c64 ? lw_c64_random_next(&c64) : draw_byte(&twister);
      if (!shape->is_picky || get(grid, x, y) == shape->second)
        lw_bdcff_put(grid, x, y, choose(&shape->choice, byte));
    }
  }
  return true;
}

static void draw_ground(LwBdcffGrid *grid, const LwBdcffShape *shape, LwCave *cave) {
  bool is_seeded = shape->seed >= 0;
  if (is_seeded) {
    cave->slime_random = lw_c64_random_start(shape->seed);
  } else {
    cave->slime_random.b = draw_byte(&cave->random);
    cave->slime_random.a = draw_byte(&cave->random);
  }

  for (int y = 0; y < grid->height; y++) {
    for (int x = 0; x < grid->width; x++) {
      LwBdcffElement *cell = &grid->cells[y * grid->width + x];
      *cell = shape->first;
      if (y == 0 || y == grid->height - 1)
        continue;
      uint8_t byte = is_seeded ? lw_c64_random_next(&cave->slime_random) : draw_byte(&cave->random);
      if (x > 0 && x < grid->width - 1)
        *cell = choose(&shape->choice, byte);
    }
  }
}

static void draw_crop(LwBdcffGrid *grid, const LwBdcffShape *shape) {
  for (int i = 0; i < grid->width * grid->height; i++)
    if (i % grid->width >= shape->numbers[0] || i / grid->width >= shape->numbers[1])
      grid->cells[i] = shape->first;
}

bool lw_bdcff_draw_shape(LwBdcffGrid *grid, const LwBdcffShape *shape, LwCave *cave) {
  switch (shape->kind) {
  case LW_SHAPE_GROUND:
    draw_ground(grid, shape, cave);
    break;
  case LW_SHAPE_CROP:
    draw_crop(grid, shape);
    break;
  case LW_SHAPE_POINT:
    return draw_point(grid, shape);
  case LW_SHAPE_LINE:
    return draw_line(grid, shape);
  case LW_SHAPE_RECTANGLE:
  case LW_SHAPE_FILLED_RECTANGLE:
    return draw_rectangle(grid, shape);
  case LW_SHAPE_RASTER:
    return draw_raster(grid, shape);
  case LW_SHAPE_JOIN:
  case LW_SHAPE_JOIN_BACKWARD:
    return draw_join(grid, shape);
  case LW_SHAPE_FLOOD_FILL:
  case LW_SHAPE_BOUNDARY_FILL:
    return draw_fill(grid, shape);
  case LW_SHAPE_COPY:
    return draw_copy(grid, shape);
  case LW_SHAPE_RANDOM_FILL:
  case LW_SHAPE_RANDOM_FILL_C64:
    return draw_random(grid, shape, cave);
  }
  return true;
}
