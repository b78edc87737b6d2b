/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Looks for a refutation by putting questions to the relaxed game (relaxed-game.h), the
 * likeliest to succeed first. It asks where the runner can go at all; then, for each piece of
 * gold at which the best-first search got stuck, what can follow once it is taken; then whether
 * those pieces can all be taken in one game; and last it studies every other piece.
 *
 * The relaxed game allows all that the real one does, so a "no" from it holds for the real game.
 * The answers are kept from turn to turn. They also narrow the bounds, which helps the other
 * searches. */
#include "engine/games/pyrunner/solver/firm-floor.h"
#include "engine/games/pyrunner/solver/relaxed-game.h"
#include "engine/search/queue.h"

#define FEW_PIECES 6

/* Confines the bounds to the cells that the relaxed game visits, and tries them again. Returns
 * FALSE if the turn ran out first. */
static gboolean narrow_reach(LwPySearch *search) {
  lw_py_find_firm_floor(search->reach);
  LwPyRelaxedGame relaxed = {0};
  if (!lw_py_explore_relaxed_game(search, &relaxed))
    return FALSE;

  lw_py_reach_narrow(search->reach, relaxed.cells);
  search->refutation = lw_py_find_refutation(search->reach, &search->finishers);
  search->narrowed = TRUE;
  return TRUE;
}

/* Finds out what can follow the taking of @piece. Returns FALSE if there is no point in going
 * on, because the turn ran out or the level is refuted. */
static gboolean study(LwPySearch *search, int piece) {
  if (piece == LW_PY_OUTSIDE || lw_py_cells_have(&search->studied, piece))
    return TRUE;
  LwPyRelaxedGame relaxed = {0};
  lw_py_cells_add(&relaxed.tracked, piece);
  if (!lw_py_explore_relaxed_game(search, &relaxed))
    return FALSE;

  int stage = lw_lev_appears_after(search->reach->world->things[piece]);
  LwPyCells *onward = &search->onward[piece];
  *onward = relaxed.cells[stage];
  lw_py_cells_add(&search->studied, piece);
  search->finishers.gold[stage] = lw_py_cells_in_both(&search->finishers.gold[stage], onward);

  LwPyCells rivals = lw_py_cells_in_both(&search->studied, &search->reach->terrain[stage].gold);
  LW_PY_FOR_CELLS(rival, &rivals) {
    gboolean can_take_both =
        lw_py_cells_have(onward, rival) || lw_py_cells_have(&search->onward[rival], piece);
    if (rival == piece || can_take_both)
      continue;

    lw_py_cells_add(&relaxed.tracked, rival);
    search->refutation = (LwPyRefutation){LW_PY_EXCLUSIVE_GOLD, stage, .cells = relaxed.tracked};
    return FALSE;
  }

  if (!relaxed.wins)
    search->refutation = (LwPyRefutation){LW_PY_DEAD_END_GOLD, stage, .cells = relaxed.tracked};
  return relaxed.wins;
}

/* How many cells the runner gets to from @piece without clever digging. */
static guint count_room(const LwPyReach *reach, int piece) {
  LwPySpread spread = {.cautious = TRUE};
  lw_py_cells_add(&spread.cells, piece);
  lw_py_spread(reach, lw_lev_appears_after(reach->world->things[piece]), NULL, &spread);
  return lw_py_cells_count(&spread.cells);
}

/* The pieces with least room come first, as the likeliest to be dead ends. */
static gboolean study_all(LwPySearch *search, const LwPyCells *gold) {
  LwQueue queue = {0};
  LW_PY_FOR_CELLS(piece, gold) {
    lw_queue_push(&queue, (LwTask){.priority = count_room(search->reach, piece), .kind = piece});
  }

  gboolean goes_on = TRUE;
  while (goes_on && queue.length > 0)
    goes_on = study(search, (int)lw_queue_pop(&queue).kind);
  g_free(queue.tasks);
  return goes_on;
}

/* Returns the gold at which attempts got stuck: the last piece that each took, and one that it
 * left. */
static LwPyCells find_suspects(const LwPySearch *search) {
  LwPyCells suspects = {0};
  for (int i = 0; i < search->n_lessons; i++) {
    const LwPyLesson *lesson = &search->lessons[i];
    LwPyCells others = lw_py_cells_without(&lesson->gold, &suspects);
    int pieces[] = {lesson->last_taken, lw_py_cells_next(&others, 0)};
    for (gsize j = 0; j < G_N_ELEMENTS(pieces); j++)
      if (pieces[j] != LW_PY_OUTSIDE && lw_py_cells_count(&suspects) < FEW_PIECES)
        lw_py_cells_add(&suspects, pieces[j]);
  }
  return suspects;
}

/* Asks whether one game can take all of @gold and win. Returns FALSE as study() does. */
static gboolean track_together(LwPySearch *search, const LwPyCells *gold) {
  LwPyRelaxedGame relaxed = {.tracked = *gold};
  if (lw_py_cells_count(gold) < 2 || lw_py_cells_have_all(&search->tracked_together, gold))
    return TRUE;
  if (!lw_py_explore_relaxed_game(search, &relaxed))
    return FALSE;

  search->tracked_together = *gold;
  if (!relaxed.wins)
    search->refutation = (LwPyRefutation){LW_PY_EXCLUSIVE_GOLD, search->stage, .cells = *gold};
  return relaxed.wins;
}

void lw_py_refute(LwPySearch *search) {
  const LwPyWorld *world = search->reach->world;
  /* The relaxed game begins at a level's own start, not wherever a designer has set the runner
   * down. */
  if (world->stages_skipped > 0 || world->things[world->start].kind != LW_LEV_EMPTY)
    return;

  if ((!search->narrowed && !narrow_reach(search)) || search->refutation.kind)
    return;
  if (!search->onward)
    search->onward = g_new(LwPyCells, LW_PY_CELLS);

  LwPyCells gold = {0};
  for (int stage = 0; stage < world->stages; stage++)
    lw_py_cells_add_all(&gold, &search->reach->terrain[stage].gold);
  LwPyCells suspects = lw_py_cells_count(&gold) <= LW_PY_MAX_TRACKED ? gold : find_suspects(search);
  if (study_all(search, &suspects) && track_together(search, &suspects))
    study_all(search, &gold);
}
