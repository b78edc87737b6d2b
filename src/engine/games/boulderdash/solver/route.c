/* SPDX-License-Identifier: GPL-3.0-or-later */
/* No game has to remember how far along a route it is. The dirt and the diamonds that the route
 * clears away show that: what is still there has yet to be done. */
#include "engine/games/boulderdash/solver/route.h"

#define MOVES_LOOKED_AT 12
#define STEPS_FOR_A_MOVE_MISSED 4
#define MAX_PAUSES 4
#define MAX_DRIFT \
  16 /* ticks; a game that is further from the route's time does not try to keep it */

static gboolean is_step(LwInput input) {
  return input >= LW_BD_STEP && input < LW_BD_GRAB;
}

LwCaveRoute *lw_cave_route_new(LwCaveSearch *search, const GByteArray *inputs) {
  LwCaveRoute *route = g_malloc0(sizeof *route + inputs->len * sizeof(LwCaveMove));
  g_autofree LwCaveState *state = lw_cave_search_new_state(search);

  for (guint i = 0; i < inputs->len && state->outcome == LW_OUTCOME_PLAYING; i++) {
    LwCaveMove move = {state->ticks, state->player, state->player, inputs->data[i], LW_BD_EMPTY};
    int direction = lw_cave_input_direction(move.input);
    if (direction >= 0)
      move.target = lw_cave_neighbours(search->world)[move.cell].to[direction];

    gboolean is_born = state->cells[state->player] == LW_BD_PLAYER;
    int met = state->cells[move.target];
    if (!lw_cave_search_tick(search, state, move.input))
      break;

    gboolean stayed = is_step(move.input) && state->player == move.cell;
    if (stayed)
      move.input = LW_BD_WAIT;
    else if (met == LW_BD_DIRT || met == LW_BD_DIAMOND)
      move.took = (guint8)met;
    if (is_born && !(stayed && state->pushing))
      route->moves[route->count++] = move;
  }
  return route;
}

static gboolean is_undone(const LwCaveMove *move, const LwCaveState *state) {
  return (move->took != LW_BD_EMPTY) & (state->cells[move->target] == move->took);
}

int lw_cave_route_count_undone(const LwCaveRoute *route, const LwCaveState *state) {
  int count = 0;
  for (int i = 0; i < route->count; i++)
    count += is_undone(&route->moves[i], state);
  return count;
}

int lw_cave_route_find_undone(const LwCaveRoute *route, const LwWalker *walker,
                              const LwCavePaths *paths, int skip) {
  int best = -1;
  int least = G_MAXINT;
  for (int i = 0, missed = -skip; i < route->count && missed < MOVES_LOOKED_AT; i++) {
    const LwCaveMove *move = &route->moves[i];
    if (!is_undone(move, walker->state) || !lw_cave_paths_reach_freely(paths, move->cell) ||
        missed++ < 0)
      continue;

    int cost = paths->ends[move->cell].steps + STEPS_FOR_A_MOVE_MISSED * missed;
    if (cost < least) {
      least = cost;
      best = i;
    }
  }
  return best;
}

static gboolean make_move(LwWalker *walker, LwInput input) {
  if (!is_step(input))
    return lw_walker_play(walker, input);

  for (int pauses = 0; !lw_walker_step(walker, lw_cave_input_direction(input)); pauses++)
    if (pauses == MAX_PAUSES || !lw_walker_wait(walker, 1))
      return FALSE;
  return TRUE;
}

/* Flies go the same way only if the player comes at the same time, so he waits if he is early, and
 * leaves out pauses if he is late. Returns FALSE if @move is such a pause. */
static gboolean keep_time(LwWalker *walker, const LwCaveMove *move) {
  int early = move->tick - walker->state->ticks;
  if (early > 0 && early <= MAX_DRIFT)
    lw_walker_wait(walker, early);
  return move->input != LW_BD_WAIT || early >= 0 || early < -MAX_DRIFT;
}

void lw_cave_route_follow(const LwCaveRoute *route, LwWalker *walker, int first, int count) {
  gboolean keeps_time = lw_walker_pick(walker, 2);
  for (int i = first; i < route->count; i++) {
    const LwCaveMove *move = &route->moves[i];
    gboolean can_be_rejoined_here = move->took != LW_BD_EMPTY;
    if (i - first >= count && can_be_rejoined_here)
      return;
    if ((!keeps_time || keep_time(walker, move)) && !make_move(walker, move->input))
      return;
  }
}
