/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Holds and releases the button in the real physics, breadth first. States count as one if the foot
 * is in the same quarter of a cell and goes at roughly the same speed, so it soon runs out of them.
 */
#include "engine/games/anemone/drift.h"

#define PARTS_A_SIDE 2
#define SPEEDS 5         /* Along each axis. */
#define SPEED_GRAIN 0.05 /* In cells a step. */
#define STEPS_A_LOOK 4
#define LONGEST_MOVE 60

static int speed_class(double speed) {
  return (int)CLAMP(round(speed / SPEED_GRAIN) + (SPEEDS - 1) / 2.0, 0, SPEEDS - 1);
}

/* Returns the number of the state's class, or -1 if the player is lost. */
static gssize classify(const LwSeaWorld *world, const LwSeaState *state) {
  const LwSeaBody *foot = &state->points[LW_SEA_ROOT];
  gboolean is_inside =
      foot->p.x >= 0 && foot->p.y >= 0 && foot->p.x < world->width && foot->p.y < world->height;
  if (!is_inside || lw_sea_touches_spike(world, foot->p))
    return -1;

  gssize part = (gssize)(foot->p.y * PARTS_A_SIDE) * world->width * PARTS_A_SIDE +
                (gssize)(foot->p.x * PARTS_A_SIDE);
  return (part * SPEEDS + speed_class(foot->p.x - foot->q.x)) * SPEEDS +
         speed_class(foot->p.y - foot->q.y);
}

/* Plays until the class of @state changes, and returns the one that it ends with. */
static gssize move(const LwSeaWorld *world, LwSeaState *state, gboolean held) {
  gssize first = classify(world, state);
  gssize now = first;
  for (int step = 1; step <= LONGEST_MOVE && now >= 0; step++) {
    lw_sea_step_player(world, state, held);
    now = classify(world, state);
    if (now != first && step % STEPS_A_LOOK == 0)
      break;
  }
  return now;
}

guint8 *lw_sea_drift(const LwSeaWorld *world, LwBudget *budget) {
  gsize n_cells = (gsize)world->width * world->height;
  guint8 *reached = g_malloc0(n_cells);
  g_autofree guint8 *seen = g_malloc0(n_cells * PARTS_A_SIDE * PARTS_A_SIDE * SPEEDS * SPEEDS);
  g_autofree LwSeaState *start = g_malloc0(lw_sea_state_size(world));
  lw_sea_start(world, start);
  if (lw_sea_contains(world, world->start.x, world->start.y))
    reached[world->start.y * world->width + world->start.x] = TRUE;

  GQueue queue = G_QUEUE_INIT;
  g_queue_push_tail(&queue, g_memdup2(start, sizeof *start));
  while (queue.length > 0 && lw_budget_spend(budget, 1)) {
    g_autofree LwSeaState *from = g_queue_pop_head(&queue);
    for (int held = FALSE; held <= TRUE; held++) {
      LwSeaState state = *from;
      gssize class = move(world, &state, held);
      if (class < 0 || seen[class])
        continue;

      LwVector foot = state.points[LW_SEA_ROOT].p;
      seen[class] = reached[(int)foot.y * world->width + (int)foot.x] = TRUE;
      g_queue_push_tail(&queue, g_memdup2(&state, sizeof state));
    }
  }

  g_queue_clear_full(&queue, g_free);
  return reached;
}
