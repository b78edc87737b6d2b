/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Flood fills over the open water of a JSON level: whether the goal is sealed off from the
 * start, which cells the overlay shows as reachable, and how far each cell is from the goal,
 * which steers the search.
 *
 * Only the first is a refutation, so it errs on the player's side. Diagonal neighbours count as
 * joined, since a player can slip between two corners, and nothing is claimed of a level with a
 * current that might throw him through a wall, or a spike that lies off the grid. A player who
 * may not sink only rises and drifts, until a current gets hold of him. */
#include <string.h>

#include "engine/games/anemone/one-ways.h"
#include "engine/games/anemone/search.h"

/* A current of 18 with the button held can carry the root past the middle of a wall in one step,
 * and so through it. Nothing is claimed of a level whose currents come near that. */
#define STRONGEST_HARMLESS_CURRENT 12

static const LwPoint neighbours[] = {{1, 0}, {-1, 0},  {0, 1},  {0, -1},
                                     {1, 1}, {-1, -1}, {1, -1}, {-1, 1}};

static gboolean is_open(const LwSeaWaters *waters, LwPoint cell) {
  const LwSeaWorld *world = waters->world;
  if (waters->excerpt && lw_sea_excerpt_is_blocked(waters->excerpt, cell))
    return FALSE;
  return !lw_sea_is_solid(world, cell.x, cell.y) &&
         !lw_sea_touches_spike(world, (LwVector){cell.x + 0.5, cell.y + 0.5});
}

gboolean lw_sea_waters_forbid(const LwSeaWaters *waters, LwPoint cell) {
  const LwSeaWorld *world = waters->world;
  if (!lw_sea_contains(world, cell.x, cell.y))
    return FALSE;
  return (waters->avoided && waters->avoided[(gsize)cell.y * world->width + cell.x]) ||
         (waters->avoids_currents && lw_sea_current_at(world, cell.x, cell.y));
}

static gboolean may_enter(const LwSeaWaters *waters, LwPoint cell) {
  return is_open(waters, cell) && !lw_sea_waters_forbid(waters, cell);
}

static gboolean is_at_goal(const LwSeaWorld *world, LwPoint cell) {
  return lw_rect_contains((LwRect){world->goal.x - 1, world->goal.y - 1, 2, 2}, cell);
}

static gsize index_of(const LwSeaWorld *world, LwPoint cell) {
  return (gsize)cell.y * world->width + cell.x;
}

typedef enum { EVERYWHERE, UNTIL_GOAL, UPWARDS_UNTIL_GOAL_OR_CURRENT } Extent;

/* A current in the next cell may catch his fronds. */
static gboolean is_near_current(const LwSeaWorld *world, LwPoint cell) {
  for (guint i = 0; i < G_N_ELEMENTS(neighbours); i++)
    if (lw_sea_current_at(world, cell.x + neighbours[i].x, cell.y + neighbours[i].y))
      return TRUE;
  return lw_sea_current_at(world, cell.x, cell.y) != NULL;
}

/* Marks the cells that are joined to the start, and returns whether it stopped early. It
 * heads for the goal, which in open water costs the length of the way and not the level's area. */
static gboolean flood(const LwSeaWaters *waters, guint8 *seen, Extent extent) {
  const LwSeaWorld *world = waters->world;
  gboolean only_rises = extent == UPWARDS_UNTIL_GOAL_OR_CURRENT;
  g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  g_array_append_vals(stack, &world->start, 1);
  seen[index_of(world, world->start)] = 1;

  while (stack->len > 0) {
    LwPoint cell = g_array_index(stack, LwPoint, --stack->len);
    if ((extent != EVERYWHERE && is_at_goal(world, cell)) ||
        (only_rises && is_near_current(world, cell)))
      return TRUE;

    guint first = stack->len;
    for (guint i = 0; i < G_N_ELEMENTS(neighbours); i++) {
      LwPoint next = {cell.x + neighbours[i].x, cell.y + neighbours[i].y};
      if (!lw_sea_contains(world, next.x, next.y) || seen[index_of(world, next)] ||
          !may_enter(waters, next) || (only_rises && next.y > cell.y))
        continue;
      seen[index_of(world, next)] = 1;

      /* The neighbour that is nearest to the goal stays on top of the stack. */
      gboolean nearest =
          stack->len == first ||
          lw_point_distance(world->goal, next) <
              lw_point_distance(world->goal, g_array_index(stack, LwPoint, stack->len - 1));
      g_array_insert_val(stack, stack->len - !nearest, next);
    }
  }
  return FALSE;
}

static gboolean obeys_walls(const LwSeaWaters *waters) {
  const LwSeaWorld *world = waters->world;
  if (world->strongest_current > STRONGEST_HARMLESS_CURRENT)
    return FALSE;

  /* A spike that lies across cells leaves parts of them open. */
  for (guint i = 0; i < world->strays.count; i++) {
    LwVector place = lw_sea_stray(world, i)->place;
    if (place.x != floor(place.x) || place.y != floor(place.y))
      return FALSE;
  }
  return world->has_start && is_open(waters, world->start);
}

static gboolean gets_through(const LwSeaWaters *waters, Extent extent) {
  g_autofree guint8 *seen = g_malloc0((gsize)waters->world->width * waters->world->height);
  return flood(waters, seen, extent);
}

gboolean lw_sea_waters_are_sealed(const LwSeaWaters *waters) {
  if (!waters->world->has_goal || !obeys_walls(waters))
    return FALSE;
  return !gets_through(waters, UNTIL_GOAL) ||
         (waters->only_floats && !gets_through(waters, UPWARDS_UNTIL_GOAL_OR_CURRENT));
}

gboolean lw_sea_goal_is_sealed(const LwSeaWorld *world) {
  return lw_sea_waters_are_sealed(&(LwSeaWaters){.world = world});
}

void lw_sea_survey(const LwLevel *level, LwSurvey *survey) {
  g_autoptr(LwSeaWorld) world = lw_sea_world_new(level, &(LwSetup){.picture_only = TRUE}, NULL);
  LwSeaWaters waters = {.world = world};
  if (world->has_start && is_open(&waters, world->start))
    flood(&waters, survey->reachable, EVERYWHERE);
  if (obeys_walls(&waters))
    lw_sea_find_one_ways(world, survey);
}

guint16 *lw_sea_distances(const LwSeaWaters *waters, LwBudget *budget) {
  const LwSeaWorld *world = waters->world;
  gsize area = (gsize)world->width * world->height;
  guint16 *distances = g_new(guint16, area + 1);
  memset(distances, G_MAXUINT8, area * sizeof *distances);

  g_autoptr(GArray) ring = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  for (int i = 0; i < 4; i++)
    g_array_append_vals(ring, &(LwPoint){world->goal.x - i % 2, world->goal.y - i / 2}, 1);

  for (int distance = 0; ring->len > 0 && lw_budget_spend(budget, ring->len / 256); distance++) {
    guint inner = ring->len;
    for (guint i = 0; i < inner; i++) {
      LwPoint cell = g_array_index(ring, LwPoint, i);
      if (!may_enter(waters, cell) || distances[index_of(world, cell)] != LW_SEA_NO_WAY)
        continue;
      distances[index_of(world, cell)] = MIN(distance, LW_SEA_NO_WAY - 1);
      for (int side = 0; side < 4; side++)
        g_array_append_vals(
            ring, &(LwPoint){cell.x + neighbours[side].x, cell.y + neighbours[side].y}, 1);
    }
    g_array_remove_range(ring, 0, inner);
  }
  return distances;
}
