/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/anemone/fish-checks.h"

#include <glib/gi18n.h>

/* A fish gets this long for a leg before it counts as stuck; it swims about four cells a second. */
#define STEPS_A_LEG 240
#define STEPS_A_CELL 60
#define MOST_FISH_STEPS 10000
/* A step looks at no cell that is further than this from where it begins or ends. */
#define CELLS_IN_SIGHT 8

static const LwSeaWorld *world_of(const LwFishCheck *check) {
  return lw_sea_excerpt_get_world(check->excerpt);
}

static LwRect cells_round(LwVector first, LwVector second) {
  int left = lw_sea_cell(MIN(first.x, second.x)) - CELLS_IN_SIGHT;
  int top = lw_sea_cell(MIN(first.y, second.y)) - CELLS_IN_SIGHT;
  return (LwRect){left, top, lw_sea_cell(MAX(first.x, second.x)) + CELLS_IN_SIGHT + 1 - left,
                  lw_sea_cell(MAX(first.y, second.y)) + CELLS_IN_SIGHT + 1 - top};
}

/* Where a step ends is known only afterwards, so one that leaves the excerpt is taken again. */
static void step_fish(const LwFishCheck *check, guint index, LwSeaFish *fish) {
  LwSeaFish before = *fish;
  lw_sea_excerpt_cover(check->excerpt, cells_round(before.body.p, before.body.p));
  do {
    *fish = before;
    lw_sea_step_fish(world_of(check), lw_sea_patrol(world_of(check), index), fish, 0);
  } while (lw_sea_excerpt_cover(check->excerpt, cells_round(before.body.p, fish->body.p)));
}

/* Swims fish @index to its last waypoint and back in calm water, for at most *@budget steps. */
static void check_fish(const LwFishCheck *check, guint index, LwSeaFish fish, int *budget) {
  const LwSeaPatrol patrol = *lw_sea_patrol(world_of(check), index);
  const LwValue *written = lw_sea_legend_find(check->entities, patrol.symbol)->value;
  guint count = patrol.waypoints.count;
  for (guint leg = 0; count > 1 && leg < 2 * count - 1; leg++) {
    int target = fish.target;
    LwVector goal = lw_sea_waypoint(world_of(check), lw_sea_patrol(world_of(check), index), target);
    double allowed =
        STEPS_A_LEG + STEPS_A_CELL * hypot(goal.x - fish.body.p.x, goal.y - fish.body.p.y);
    gboolean walled = FALSE;
    for (int step = 0; step < allowed && fish.target == target; step++) {
      if ((*budget)-- <= 0)
        return;
      step_fish(check, index, &fish);
      walled |= step > allowed / 2 && (fish.body.touches_x || fish.body.touches_y);
    }

    if (fish.target == target) {
      LwProblem *problem =
          lw_problems_add(check->problems, LW_SEVERITY_WARNING, "fish-blocked", written->key_span,
                          walled ? _("A wall stops the fish “%s” on its way to waypoint %d")
                                 : _("A current keeps the fish “%s” from waypoint %d"),
                          written->key, target + 1);
      lw_problem_add_cell(problem, check->level, LW_SEA_ENTITIES,
                          (LwPoint){lw_sea_cell(goal.x), lw_sea_cell(goal.y)});
      return;
    }
  }
}

void lw_sea_check_fish(const LwFishCheck *check, const LwSeaState *start) {
  int budget = MOST_FISH_STEPS;
  for (guint i = 0; i < world_of(check)->patrols.count; i++)
    check_fish(check, i, start->fish[i], &budget);
}
