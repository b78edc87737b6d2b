/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The runner follows one short plan after another, each drawn at random: fetch some gold, go to
 * some cell, wait, run, or dig a row of holes and drop in. On the way he digs at an enemy who comes
 * at him, and does not walk into one. Now and then he digs several holes before an enemy and waits
 * for the last to bury it, since an enemy that comes back elsewhere may be of more use.
 *
 * His ways are measured as if an enemy stood wherever one could be of use (distance-table.h). Where
 * the way leads over a head that is not there, he waits for a while at the edge. */
#include "engine/games/pyrunner/help/tactics.h"

#include "engine/games/pyrunner/rules/chase.h"
#include "engine/games/pyrunner/survive/distance-table.h"

#define LONGEST_TRIP 60
#define LONGEST_WAIT 30
#define LONGEST_RUN 8
#define WIDEST_SHAFT 4
#define FEWEST_GRAVES 3
#define MOST_GRAVES 4
#define TRAPS_A_BURIAL 12
#define TRAP_RANGE 4
#define LONGEST_AMBUSH 9
#define GOLD_NOISE 20
#define STROLL_CANDIDATES 3

typedef enum { FETCH, STROLL, WAIT, RUN, DIG, SHAFT, BURY } Plan;

struct LwPyTactics {
  const LwPyWorld *world;
  const LwPyJointReach *joint;
  LwRandom *random;
  LwPyDistanceTable *tables[LW_PY_MAX_STAGES + 1];
  GArray *places[LW_PY_MAX_STAGES + 1]; /* int: the cells that he may stroll to */
  GArray *exits;

  Plan plan;
  int ticks_left;
  int target;
  LwPyDirection side;
  int ambush_ticks; /* how much longer to wait for an enemy to fall into the hole beside him */
  int ambush_hole;
  gboolean is_patient;
};

static GArray *list_cells(const LwPyCells *cells) {
  GArray *list = g_array_new(FALSE, FALSE, sizeof(int));
  LW_PY_FOR_CELLS(cell, cells) {
    g_array_append_val(list, cell);
  }
  return list;
}

LwPyTactics *lw_py_tactics_new(const LwPyJointReach *joint, LwRandom *random) {
  LwPyTactics *tactics = g_new(LwPyTactics, 1);
  LwPyCells exits = lw_py_find_exits(joint->world);
  *tactics = (LwPyTactics){joint->world, joint, random, .exits = list_cells(&exits)};
  for (int stage = 0; stage <= joint->world->stages; stage++)
    tactics->places[stage] = list_cells(&joint->stages[stage].runner);
  return tactics;
}

void lw_py_tactics_free(LwPyTactics *tactics) {
  for (int stage = 0; stage <= tactics->world->stages; stage++) {
    g_clear_pointer(&tactics->tables[stage], lw_py_distance_table_free);
    g_array_unref(tactics->places[stage]);
  }
  g_array_unref(tactics->exits);
  g_free(tactics);
}

void lw_py_tactics_reset(LwPyTactics *tactics) {
  tactics->ticks_left = tactics->ambush_ticks = 0;
}

gboolean lw_py_tactics_is_busy(const LwPyTactics *tactics) {
  return tactics->plan == BURY && tactics->ticks_left > 0;
}

static int draw(const LwPyTactics *tactics, int count) {
  return lw_random_below(tactics->random, count);
}

/* The ticks from @from to @to, whichever way the gates point by then. */
static int measure(LwPyTactics *tactics, const LwPyState *state, int from, int to) {
  int stage = state->stages_done;
  if (!tactics->tables[stage])
    tactics->tables[stage] = lw_py_distance_table_new_with_help(
        tactics->world, state, &tactics->joint->stages[stage].enemies);

  LwPyDistanceTable *table = tactics->tables[stage];
  gboolean throws = from != state->runner.cell && state->tiles[from] == LW_LEV_SWITCH;
  const guint16 *distances = lw_py_distance_table_from(
      table, lw_py_distance_table_spot(table, from, state->switch_thrown != throws));
  return MIN(distances[to], distances[lw_py_distance_table_spot(table, to, TRUE)]);
}

typedef struct {
  int cell;
  int score;
} Choice;

static void consider(LwPyTactics *tactics, const LwPyState *state, int cell, int noise,
                     Choice *best) {
  int score = measure(tactics, state, state->runner.cell, cell) + draw(tactics, noise);
  if (score < best->score && cell != state->runner.cell)
    *best = (Choice){cell, score};
}

/* Returns LW_PY_OUTSIDE if there is no way to any. */
static int choose_goal(LwPyTactics *tactics, const LwPyState *state, const LwPyGoldList *gold) {
  Choice best = {LW_PY_OUTSIDE, LW_PY_TOO_FAR};
  int noise = draw(tactics, 3) ? GOLD_NOISE : 10 * GOLD_NOISE;
  if (!lw_py_stage_remains(tactics->world, state)) {
    for (guint i = 0; i < tactics->exits->len; i++)
      consider(tactics, state, g_array_index(tactics->exits, int, i), noise, &best);
    return best.cell;
  }

  for (int i = 0; i < gold->count; i++)
    consider(tactics, state, gold->cells[i], noise, &best);
  for (int i = 0; i < state->n_enemies; i++)
    if (state->enemies[i].gold_from != LW_PY_OUTSIDE)
      consider(tactics, state, state->enemies[i].cell, noise, &best);
  return best.cell;
}

static int choose_place(LwPyTactics *tactics, const LwPyState *state) {
  const GArray *places = tactics->places[state->stages_done];
  Choice best = {LW_PY_OUTSIDE, LW_PY_TOO_FAR};
  for (int i = 0; i < STROLL_CANDIDATES; i++)
    consider(tactics, state, g_array_index(places, int, draw(tactics, (int)places->len)), 1, &best);
  return best.cell;
}

static Plan draw_plan(const LwPyTactics *tactics) {
  static const int odds[] = {
      [FETCH] = 8, [STROLL] = 3, [WAIT] = 3, [RUN] = 4, [DIG] = 3, [SHAFT] = 2};
  int total = 0;
  for (guint plan = 0; plan < G_N_ELEMENTS(odds); plan++)
    total += odds[plan];

  Plan plan = FETCH;
  for (int lot = draw(tactics, total); lot >= odds[plan]; plan++)
    lot -= odds[plan];
  return plan;
}

static void make_plan(LwPyTactics *tactics, const LwPyState *state, const LwPyGoldList *gold) {
  tactics->plan = draw_plan(tactics);
  tactics->side = draw(tactics, 2);
  tactics->is_patient = draw(tactics, 4) > 0;
  if (tactics->plan == FETCH || tactics->plan == STROLL) {
    tactics->target =
        tactics->plan == FETCH ? choose_goal(tactics, state, gold) : choose_place(tactics, state);
    tactics->ticks_left = 1 + draw(tactics, LONGEST_TRIP);
    if (tactics->target != LW_PY_OUTSIDE)
      return;
    tactics->plan = RUN;
  }

  switch (tactics->plan) {
  case WAIT:
    tactics->ticks_left = 1 + draw(tactics, 1 + draw(tactics, LONGEST_WAIT));
    break;
  case RUN:
    tactics->side = draw(tactics, LW_PY_N_DIRECTIONS);
    for (int i = 0;
         i < 3 && !lw_py_can_go(tactics->world, state, state->runner.cell, tactics->side); i++)
      tactics->side = draw(tactics, LW_PY_N_DIRECTIONS);
    tactics->ticks_left = 1 + draw(tactics, 1 + draw(tactics, LONGEST_RUN));
    break;
  case SHAFT:
    tactics->ticks_left = 2 * (1 + draw(tactics, WIDEST_SHAFT));
    break;
  default:
    tactics->ticks_left = 1;
  }
}

static gboolean has_footing(const LwPyWorld *world, const LwPyState *state, int cell) {
  return lw_py_is_held(world, state, cell) || state->tiles[cell] == LW_LEV_POLE;
}

/* The best way on from the runner's cell, by the floor as it is now. */
static LwInput travel(LwPyTactics *tactics, const LwPyState *state) {
  const LwPyWorld *world = tactics->world;
  int here = state->runner.cell;
  LwInput best = LW_PY_WAIT;
  int least = LW_PY_TOO_FAR;

  for (int i = 0; i < LW_PY_N_DIRECTIONS; i++) {
    LwPyDirection direction = i ^ tactics->side;
    int to = world->next[here][direction];
    int below = world->next[to][LW_PY_DOWN];
    gboolean sideways = direction <= LW_PY_RIGHT;

    if (lw_py_can_go(world, state, here, direction) && !state->has_enemy[to]) {
      int ticks = measure(tactics, state, to, tactics->target);
      LwInput input = LW_PY_GO_LEFT + direction;
      if (to != tactics->target && !has_footing(world, state, to)) {
        int after_fall = measure(tactics, state, below, tactics->target) + 1;
        if (after_fall > ticks && tactics->is_patient && state->tiles[below] != LW_PY_HOLE)
          input = LW_PY_WAIT;
        else if (state->tiles[below] == LW_PY_HOLE)
          ticks = after_fall;
      }
      if (ticks < least) {
        least = ticks;
        best = input;
      }
    }

    if (sideways && lw_py_has_effect(world, state, LW_PY_DIG_LEFT + direction)) {
      int ticks = measure(tactics, state, below, tactics->target) + 2;
      if (ticks < least) {
        least = ticks;
        best = LW_PY_DIG_LEFT + direction;
      }
    }
  }

  /* He may be the better for riding an enemy down. */
  int under = world->next[here][LW_PY_DOWN];
  if (state->has_enemy[under] && state->tiles[under] != LW_PY_HOLE &&
      measure(tactics, state, under, tactics->target) < least)
    return LW_PY_WAIT;
  return best;
}

static LwInput follow_plan(LwPyTactics *tactics, const LwPyState *state) {
  int ticks_left = --tactics->ticks_left;
  switch (tactics->plan) {
  case FETCH:
  case STROLL:
    return travel(tactics, state);
  case RUN:
    return LW_PY_GO_LEFT + tactics->side;
  case DIG:
    return LW_PY_DIG_LEFT + tactics->side;
  case SHAFT:
    /* He digs and steps back by turns, and at the end steps forward into the last hole. */
    if (ticks_left % 2)
      return LW_PY_DIG_LEFT + tactics->side;
    return LW_PY_GO_LEFT + (ticks_left > 0 ? tactics->side ^ 1 : tactics->side);
  case BURY:
    if (ticks_left < LW_PY_HOLE_TICKS)
      return LW_PY_WAIT;
    return ticks_left % 2 ? LW_PY_GO_LEFT + (tactics->side ^ 1) : LW_PY_DIG_LEFT + tactics->side;
  default:
    return LW_PY_WAIT;
  }
}

static gboolean enemy_comes_from(const LwPyWorld *world, const LwPyState *state,
                                 LwPyDirection side) {
  int cell = state->runner.cell;
  for (int i = 0; i < TRAP_RANGE && !lw_py_is_solid(state->tiles[cell]); i++) {
    cell = world->next[cell][side];
    if (state->has_enemy[cell])
      return state->tiles[cell] != LW_PY_HOLE;
  }
  return FALSE;
}

/* Whether an enemy is in @cell, or could step into it at the end of this tick. */
static gboolean is_threatened(const LwPyWorld *world, const LwPyState *state, int cell) {
  if (state->has_enemy[cell] || state->tiles[cell] == LW_LEV_SPIKES)
    return TRUE;
  if ((state->tick + 1) % LW_PY_ENEMY_CYCLE == 0)
    return FALSE;

  for (int direction = 0; direction < LW_PY_N_DIRECTIONS; direction++) {
    int from = world->next[cell][direction];
    if (state->has_enemy[from] && state->tiles[from] != LW_PY_HOLE &&
        (direction == LW_PY_UP || lw_py_can_go(world, state, from, direction ^ 1)))
      return TRUE;
  }
  return FALSE;
}

static gboolean is_safe(const LwPyWorld *world, const LwPyState *state, LwInput input) {
  int cell = state->runner.cell;
  if (input >= LW_PY_GO_LEFT && input <= LW_PY_GO_DOWN && lw_py_has_effect(world, state, input))
    cell = world->next[cell][input - LW_PY_GO_LEFT];
  return !is_threatened(world, state, cell);
}

static LwInput dodge(const LwPyTactics *tactics, const LwPyState *state, LwInput wanted) {
  if (is_safe(tactics->world, state, wanted))
    return wanted;

  int first = draw(tactics, LW_PY_DIG_LEFT);
  for (int i = 0; i < LW_PY_DIG_LEFT; i++) {
    LwInput input = (first + i) % LW_PY_DIG_LEFT;
    if (is_safe(tactics->world, state, input))
      return input;
  }
  return wanted;
}

/* Returns a dig that traps an enemy, or LW_PY_WAIT if he is not going to make one. */
static LwInput set_trap(LwPyTactics *tactics, const LwPyState *state) {
  const LwPyWorld *world = tactics->world;
  for (int side = LW_PY_LEFT; side <= LW_PY_RIGHT; side++) {
    if (enemy_comes_from(world, state, side) &&
        lw_py_has_effect(world, state, LW_PY_DIG_LEFT + side) && draw(tactics, 2)) {
      if (draw(tactics, TRAPS_A_BURIAL) == 0) {
        int graves = FEWEST_GRAVES + draw(tactics, MOST_GRAVES - FEWEST_GRAVES + 1);
        tactics->plan = BURY;
        tactics->side = side;
        tactics->ticks_left = LW_PY_HOLE_TICKS + 2 * (graves - 1);
        tactics->ambush_ticks = 0;
        return LW_PY_DIG_LEFT + side;
      }

      tactics->ambush_hole = world->next[world->next[state->runner.cell][side]][LW_PY_DOWN];
      tactics->ambush_ticks = draw(tactics, 4) ? LONGEST_AMBUSH : 0;
      return LW_PY_DIG_LEFT + side;
    }
  }
  return LW_PY_WAIT;
}

LwInput lw_py_tactics_choose(LwPyTactics *tactics, const LwPyState *state,
                             const LwPyGoldList *gold) {
  if (!has_footing(tactics->world, state, state->runner.cell))
    return LW_PY_WAIT;

  if (lw_py_tactics_is_busy(tactics))
    return dodge(tactics, state, follow_plan(tactics, state));

  LwInput trap = set_trap(tactics, state);
  if (trap != LW_PY_WAIT)
    return trap;
  if (tactics->ambush_ticks > 0 && !state->has_enemy[tactics->ambush_hole]) {
    tactics->ambush_ticks--;
    return dodge(tactics, state, LW_PY_WAIT);
  }
  tactics->ambush_ticks = 0;

  gboolean has_arrived = tactics->plan <= STROLL && state->runner.cell == tactics->target;
  if (tactics->ticks_left <= 0 || has_arrived)
    make_plan(tactics, state, gold);
  return dodge(tactics, state, follow_plan(tactics, state));
}
