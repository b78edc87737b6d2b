/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Guesses at which positions are unwise, though the bounds cannot call them lost. It uses the
 * cautious flood fill, in which a hole is only for dropping straight in: gold or an exit that
 * this fill misses would take clever digging, and so counts as a risk. So does being where an
 * earlier round got stuck. Risks change only the order in which the best-first search tries
 * things. */
#include "engine/games/pyrunner/solver/risks.h"

#define PIECE_RISK 4
#define FINISH_RISK 40
#define LESSON_RISK 150

static gboolean finishes_easily(const LwPyReach *reach, int stage, int piece) {
  LwPySpread spread = {.gates_turn = reach->from_start[stage].gates_turn, .cautious = TRUE};
  lw_py_cells_add(&spread.cells, piece);
  lw_py_spread(reach, ++stage, NULL, &spread);
  const LwPyTerrain *terrain = &reach->terrain[stage];
  return stage == reach->world->stages ? lw_py_cells_meet(&spread.cells, &terrain->exits)
                                       : lw_py_cells_have_all(&spread.cells, &terrain->gold);
}

LwPyFinishers lw_py_safe_finishers(const LwPySearch *search) {
  LwPyFinishers safe = {0};
  for (int stage = 0; stage < search->reach->world->stages; stage++) {
    LwPyCells untried = search->finishers.gold[stage];
    for (int i = 0; i < search->n_lessons; i++)
      if (search->lessons[i].stage > stage)
        untried = lw_py_cells_without(&untried, &search->lessons[i].cells);

    LW_PY_FOR_CELLS(piece, &search->finishers.gold[stage]) {
      if (finishes_easily(search->reach, stage, piece))
        lw_py_cells_add(&safe.gold[stage], piece);
    }

    if (!lw_py_cells_any(&safe.gold[stage]))
      safe.gold[stage] = untried;
  }
  return safe;
}

guint lw_py_risk(const LwPySearch *search, const LwPyFinishers *safe,
                 const LwPyPosition *position) {
  const LwPyBoard *board = position->board;
  LwPySpread easy = {.cautious = TRUE};
  lw_py_position_spread(search->reach, position, &easy);

  if (board->stage == search->reach->world->stages)
    return lw_py_cells_meet(&easy.cells, &search->reach->terrain[board->stage].exits) ? 0
                                                                                      : FINISH_RISK;

  LwPyCells hard = lw_py_cells_without(&board->gold, &easy.cells);
  gboolean can_finish_safely = lw_py_cells_meet(&board->gold, &safe->gold[board->stage]);
  return PIECE_RISK * lw_py_cells_count(&hard) + (can_finish_safely ? 0 : FINISH_RISK);
}

guint lw_py_risk_of_repeating(const LwPySearch *search, const LwPyPosition *position) {
  const LwPyBoard *board = position->board;
  gboolean needs_gold = board->stage < search->reach->world->stages;
  guint risk = 0;
  for (int i = 0; i < search->n_lessons; i++) {
    const LwPyLesson *lesson = &search->lessons[i];
    gboolean is_same_place =
        lesson->stage == board->stage && lw_py_cells_have(&lesson->cells, position->cell);
    if (is_same_place && (!needs_gold || lw_py_cells_meet(&lesson->gold, &board->gold)))
      risk += LESSON_RISK;
  }
  return risk;
}
