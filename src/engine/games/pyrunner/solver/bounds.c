/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Refutations that need no search. A win takes all the gold of each stage, in some order, and
 * then gets to an exit. So there is none if a piece or the exit is out of reach, if two pieces
 * are each out of reach from the other, or if every piece that could be taken last leaves the
 * runner unable to go on. Stages are examined from the last to the first, since which pieces may
 * end a stage (its "finishers") depends on the stages after it.
 *
 * Every question about reach goes to runner-reach.h, which errs only on the player's side. What
 * is refuted here is therefore unwinnable in the real game without enemies. */
#include "engine/games/pyrunner/solver/bounds.h"

/* Returns where the runner could get to in @stage if every gate let him through. */
static LwPyCells reach_through_gates(const LwPyReach *reach, int stage) {
  LwPySpread spread = reach->from_start[stage];
  spread.gates_turn = TRUE;
  lw_py_spread(reach, stage, NULL, &spread);
  return spread.cells;
}

LwPyRefutation lw_py_find_unreachable_gold(const LwPyReach *reach, int stage) {
  LwPyCells gold =
      lw_py_cells_without(&reach->terrain[stage].gold, &reach->from_start[stage].cells);
  if (!lw_py_cells_any(&gold))
    return (LwPyRefutation){LW_PY_NOT_REFUTED};

  LwPyCells through_gates = reach_through_gates(reach, stage);
  return (LwPyRefutation){LW_PY_UNREACHABLE_GOLD, stage,
                          lw_py_cells_have_all(&through_gates, &gold), gold};
}

LwPyRefutation lw_py_find_unreachable_exit(const LwPyReach *reach) {
  int stage = reach->world->stages;
  const LwPyTerrain *terrain = &reach->terrain[stage];
  if (!lw_py_cells_any(&terrain->exits))
    return (LwPyRefutation){LW_PY_NO_EXIT, .stage = stage};
  if (lw_py_cells_meet(&reach->from_start[stage].cells, &terrain->exits))
    return (LwPyRefutation){LW_PY_NOT_REFUTED};

  LwPyCells through_gates = reach_through_gates(reach, stage);
  LwPyCells open = lw_py_cells_without(&terrain->exits, &terrain->solid);
  return (LwPyRefutation){LW_PY_UNREACHABLE_EXIT, stage,
                          lw_py_cells_meet(&through_gates, &terrain->exits),
                          lw_py_cells_any(&open) ? open : terrain->exits};
}

gboolean lw_py_is_lost(const LwPyReach *reach, const LwPyFinishers *finishers, int stage,
                       const LwPyCells *gold, const LwPySpread *spread) {
  if (stage == reach->world->stages)
    return !lw_py_cells_meet(&spread->cells, &reach->terrain[stage].exits);
  return !lw_py_cells_have_all(&spread->cells, gold) ||
         !lw_py_cells_meet(gold, &finishers->gold[stage]);
}

/* Whether there is hope for a runner who ends @stage at @cell. */
static gboolean can_go_on(const LwPyReach *reach, const LwPyFinishers *finishers, int stage,
                          int cell) {
  LwPySpread spread = lw_py_spread_at(reach, stage, cell);
  do
    stage++;
  while (stage < reach->world->stages && !lw_py_cells_any(&reach->terrain[stage].gold));

  lw_py_spread(reach, stage, NULL, &spread);
  return !lw_py_is_lost(reach, finishers, stage, &reach->terrain[stage].gold, &spread);
}

/* The gold must be taken in some order, so of any two pieces one must be in reach of the other,
 * and the last must be in reach of all. The finishers of later stages are known already. */
static LwPyRefutation order_gold(const LwPyReach *reach, int stage, LwPyFinishers *finishers) {
  const LwPyCells *gold = &reach->terrain[stage].gold;
  g_autofree LwPyCells *onward = g_new(LwPyCells, LW_PY_CELLS);
  LwPyCells last = *gold;

  LW_PY_FOR_CELLS(piece, gold) {
    onward[piece] = lw_py_reach_from(reach, stage, piece);
    last = lw_py_cells_in_both(&last, &onward[piece]);

    LwPyCells missed = lw_py_cells_without(gold, &onward[piece]);
    LW_PY_FOR_CELLS(other, &missed) {
      if (other > piece || lw_py_cells_have(&onward[other], piece))
        continue;
      LwPyRefutation refutation = {LW_PY_EXCLUSIVE_GOLD, .stage = stage};
      lw_py_cells_add(&refutation.cells, piece);
      lw_py_cells_add(&refutation.cells, other);
      return refutation;
    }
  }

  LW_PY_FOR_CELLS(piece, &last) {
    if (can_go_on(reach, finishers, stage, piece))
      lw_py_cells_add(&finishers->gold[stage], piece);
  }

  if (lw_py_cells_any(gold) && !lw_py_cells_any(&finishers->gold[stage]))
    return (LwPyRefutation){LW_PY_DEAD_END_GOLD, stage, .cells = last};
  return (LwPyRefutation){LW_PY_NOT_REFUTED};
}

LwPyRefutation lw_py_find_refutation(const LwPyReach *reach, LwPyFinishers *finishers) {
  const LwPyWorld *world = reach->world;
  *finishers = (LwPyFinishers){0};
  LwPyRefutation at_exit = lw_py_find_unreachable_exit(reach);
  if (at_exit.kind == LW_PY_NO_EXIT)
    return at_exit;

  for (int stage = world->stages_skipped; stage < world->stages; stage++) {
    LwPyRefutation at_gold = lw_py_find_unreachable_gold(reach, stage);
    if (at_gold.kind)
      return at_gold;
  }

  LwPyRefutation refutation = at_exit;
  for (int stage = world->stages - 1; stage >= world->stages_skipped && !refutation.kind; stage--)
    refutation = order_gold(reach, stage, finishers);
  return refutation;
}
