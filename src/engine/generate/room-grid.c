/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Spreads rooms over a grid and says which to join. Each room gets a random cell of its own and
 * a random place within it, so rooms never overlap. Empty cells are given to a neighbouring
 * room. The borders between cells are then taken in random order, and the rooms on either side
 * are linked unless they are connected already (Kruskal's algorithm). The links therefore form
 * one tree that takes in every room. */
#include "engine/generate/rooms.h"

#define NOBODY (-1)

static int *shuffle_numbers(int count, LwRandom *random) {
  int *numbers = g_new0(int, count);
  for (int i = 0; i < count; i++)
    numbers[i] = i;
  lw_random_shuffle(random, numbers, count);
  return numbers;
}

static int find_group(int *groups, int cell) {
  while (groups[cell] != cell)
    cell = groups[cell] = groups[groups[cell]];
  return cell;
}

/* An empty cell counts as part of a room beside it, so that the tree can pass through it. */
static void share_out_empty_cells(int *owners, LwRoomGrid grid) {
  for (gboolean any_left = TRUE; any_left;) {
    any_left = FALSE;
    for (int cell = 0; cell < grid.columns * grid.rows; cell++) {
      int x = cell % grid.columns;
      int y = cell / grid.columns;
      const int beside[] = {x > 0 ? cell - 1 : cell, y > 0 ? cell - grid.columns : cell,
                            x + 1 < grid.columns ? cell + 1 : cell,
                            y + 1 < grid.rows ? cell + grid.columns : cell};
      for (guint i = 0; owners[cell] == NOBODY && i < G_N_ELEMENTS(beside); i++)
        owners[cell] = owners[beside[i]];
      any_left |= owners[cell] == NOBODY;
    }
  }
}

static void link_neighbours(const int *owners, LwRoomGrid grid, LwRandom *random, GArray *links) {
  int cells = grid.columns * grid.rows;
  g_autofree int *groups = g_new0(int, cells);
  for (int i = 0; i < cells; i++)
    groups[i] = i;

  /* Each cell has two borders: the one on its right, and the one below it. */
  g_autofree int *borders = shuffle_numbers(2 * cells, random);
  for (int i = 0; i < 2 * cells; i++) {
    int cell = borders[i] / 2;
    gboolean below = borders[i] % 2;
    int other = cell + (below ? grid.columns : 1);
    if (other >= cells || (!below && other % grid.columns == 0))
      continue;

    LwPoint link = {owners[cell], owners[other]};
    int group = find_group(groups, link.x);
    if (group != find_group(groups, link.y)) {
      groups[group] = find_group(groups, link.y);
      g_array_append_val(links, link);
    }
  }
}

GArray *lw_rooms_spread(GArray *rooms, LwRoomGrid grid, LwRandom *random) {
  int cells = grid.columns * grid.rows;
  g_assert(rooms->len > 0 && cells >= (int)rooms->len);
  g_autofree int *order = shuffle_numbers(cells, random);
  g_autofree int *owners = g_new0(int, cells);
  for (int i = 0; i < cells; i++)
    owners[order[i]] = i < (int)rooms->len ? i : NOBODY;

  for (guint i = 0; i < rooms->len; i++) {
    LwRect *rect = &g_array_index(rooms, LwRoom, i).rect;
    rect->x =
        order[i] % grid.columns * grid.side + lw_random_between(random, 0, grid.side - rect->width);
    rect->y = order[i] / grid.columns * grid.side +
              lw_random_between(random, 0, grid.side - rect->height);
  }

  share_out_empty_cells(owners, grid);
  GArray *links = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  link_neighbours(owners, grid, random, links);
  return links;
}
