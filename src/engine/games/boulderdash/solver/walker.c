/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Carries out tactics in the real engine. Each input is played on a copy of the state, and is
 * refused if it loses the cave. The last few states are kept in a ring, so on meeting a danger
 * the walker can go back a little, pause or sidestep, and try again. Its state is thus always
 * alive, and always what its inputs really lead to. */
#include "engine/games/boulderdash/solver/walker.h"

#define MAX_PUSHES 24
#define MAX_SETBACKS 6
#define MAX_PAUSE 6

void lw_walker_init(LwWalker *walker, LwCaveSearch *search, LwRandom random) {
  *walker = (LwWalker){
      .search = search, .random = random, .inputs = g_byte_array_new(), .way = g_byte_array_new()};
  for (int i = 0; i < LW_WALKER_MEMORY; i++)
    walker->states[i] = g_malloc(search->world->state_size);
}

void lw_walker_clear(LwWalker *walker) {
  for (int i = 0; i < LW_WALKER_MEMORY; i++)
    g_free(walker->states[i]);
  g_byte_array_unref(walker->inputs);
  g_byte_array_unref(walker->way);
}

static void go_back_to(LwWalker *walker, guint count) {
  g_byte_array_set_size(walker->inputs, count);
  walker->state = walker->states[count % LW_WALKER_MEMORY];
}

void lw_walker_set_out(LwWalker *walker, const LwCaveState *from) {
  go_back_to(walker, walker->oldest = 0);
  lw_cave_search_copy(walker->search, walker->state, from);
}

static gboolean must_stop(const LwWalker *walker) {
  return walker->state->outcome == LW_OUTCOME_WON || walker->search->budget->exhausted;
}

void lw_walker_take_back(LwWalker *walker, guint count) {
  go_back_to(walker, walker->inputs->len - MIN(count, walker->inputs->len - walker->oldest));
}

gboolean lw_walker_play(LwWalker *walker, LwInput input) {
  if (must_stop(walker))
    return FALSE;

  guint count = walker->inputs->len + 1;
  if (count - walker->oldest >= LW_WALKER_MEMORY)
    walker->oldest++;
  LwCaveState *next = walker->states[count % LW_WALKER_MEMORY];
  lw_cave_search_copy(walker->search, next, walker->state);
  if (!lw_cave_search_tick(walker->search, next, input) ||
      (next->is_doomed && next->outcome != LW_OUTCOME_WON))
    return FALSE;

  g_byte_array_append(walker->inputs, &input, 1);
  walker->state = next;
  return next->outcome != LW_OUTCOME_WON;
}

gboolean lw_walker_wait(LwWalker *walker, int ticks) {
  while (ticks > 0 && lw_walker_play(walker, LW_BD_WAIT))
    ticks--;
  return ticks <= 0;
}

gboolean lw_walker_step(LwWalker *walker, int direction) {
  int from = walker->state->player;
  for (int i = 0; i < MAX_PUSHES && lw_walker_play(walker, LW_BD_STEP + direction); i++) {
    const LwCaveState *state = walker->state;
    if (state->player != from)
      return TRUE;

    int behind = lw_walker_beside(walker, lw_walker_beside(walker, from, direction), direction);
    if (!state->pushing || state->cells[behind] != LW_BD_EMPTY) {
      lw_walker_take_back(walker, 1);
      break;
    }
  }
  return FALSE;
}

/* Goes back a little and pauses there. Returns how many steps that has undone. */
static int hesitate(LwWalker *walker, int steps_made) {
  int undone = 0;
  for (int back = lw_walker_pick(walker, 4); back > 0 && undone < steps_made; back--) {
    int cell = walker->state->player;
    lw_walker_take_back(walker, 1);
    undone += walker->state->player != cell;
  }
  lw_walker_wait(walker, 1 + lw_walker_pick(walker, MAX_PAUSE));
  return undone;
}

static gboolean stays_in_the_way(const LwWalker *walker, int direction) {
  int element = walker->state->cells[lw_walker_beside(walker, walker->state->player, direction)];
  return lw_cave_is_wall(element) || element == LW_BD_ROCK || element == LW_BD_AMOEBA;
}

gboolean lw_walker_go(LwWalker *walker, const LwCavePaths *paths, int cell, int short_by) {
  lw_cave_paths_trace(paths, cell, walker->way);
  for (int made = 0, setbacks = 0; made < (int)walker->way->len - short_by;) {
    int direction = walker->way->data[made];
    if (lw_walker_step(walker, direction)) {
      made++;
      continue;
    }

    setbacks += stays_in_the_way(walker, direction) ? 3 : 1;
    if (must_stop(walker) || setbacks > MAX_SETBACKS)
      return FALSE;
    made -= hesitate(walker, made);
  }
  return TRUE;
}

gboolean lw_walker_linger(LwWalker *walker, int ticks) {
  int end = walker->state->ticks + ticks;
  for (int setbacks = 0; !lw_walker_wait(walker, end - walker->state->ticks); setbacks++) {
    if (must_stop(walker) || setbacks == MAX_SETBACKS)
      return FALSE;

    lw_walker_take_back(walker, lw_walker_pick(walker, 4));
    int direction = lw_walker_pick(walker, LW_BD_N_DIRECTIONS);
    for (int steps = 1 + lw_walker_pick(walker, 3 + 2 * setbacks); steps > 0; steps--)
      if (!lw_walker_step(walker, direction))
        direction = (direction + 1) % LW_BD_N_DIRECTIONS;
  }
  return TRUE;
}
