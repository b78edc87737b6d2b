/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two flood fills that feed each other until neither grows. The runner's opens holes and turns
 * gates for the enemies, and the enemies' gives the runner heads to stand on. An enemy takes a
 * random step now and then, so it is taken to be wherever it could walk, whenever that suits.
 *
 * That covers a trapped enemy, a ride on a falling one and a row of heads alike. Two more kinds of
 * help are allowed for: an enemy carries gold, and it keeps an object from appearing for as long as
 * it stands in the object's cell. */
#include "engine/games/pyrunner/help/joint-reach.h"

typedef enum { RUNNER, ENEMY } Figure;

typedef struct {
  LwPyCells cells;
  guint16 waiting[LW_PY_CELLS + 1];
  int n_waiting;
} Flood;

static LwPyCells only(int cell) {
  LwPyCells cells = {0};
  lw_py_cells_add(&cells, cell);
  return cells;
}

static gboolean may_be_blank(const LwPyJointStage *stage, int cell) {
  return stage->tiles[cell] == LW_LEV_EMPTY || lw_py_cells_have(&stage->delayed, cell) ||
         lw_py_cells_have(&stage->holes, cell);
}

/* Of the tiles that @cell may have, the one that lets a figure through best. */
static int easiest_tile(const LwPyJointStage *stage, int cell, LwPyDirection direction) {
  int tile = stage->tiles[cell];
  if (tile != LW_LEV_LADDER && may_be_blank(stage, cell))
    return LW_LEV_EMPTY;
  if (lw_py_is_gate(tile) && stage->gates_turn)
    return direction == LW_PY_LEFT ? LW_LEV_GATE_LEFT : LW_LEV_GATE_RIGHT;
  return tile;
}

static gboolean may_pass(const LwPyJointStage *stage, int cell, LwPyDirection direction) {
  int to = easiest_tile(stage, stage->world->next[cell][direction], direction);
  return to != LW_LEV_SPIKES &&
         lw_py_tiles_allow(easiest_tile(stage, cell, direction), to, direction);
}

static gboolean may_be_held(const LwPyJointStage *stage, Figure figure, int cell) {
  int below = stage->world->next[cell][LW_PY_DOWN];
  gboolean has_company = figure == RUNNER || stage->n_enemies > 1;
  return lw_py_tiles_hold(stage->tiles[cell], stage->tiles[below]) ||
         (has_company && lw_py_cells_have(&stage->enemies, below));
}

static void enter(Flood *flood, int cell) {
  if (lw_py_cells_have(&flood->cells, cell))
    return;
  lw_py_cells_add(&flood->cells, cell);
  flood->waiting[flood->n_waiting++] = cell;
}

static void climb_out(const LwPyJointStage *stage, int hole, Flood *flood) {
  int above = stage->world->next[hole][LW_PY_UP];
  if (lw_py_is_solid(easiest_tile(stage, above, LW_PY_UP)))
    return;
  for (int side = LW_PY_LEFT; side <= LW_PY_RIGHT; side++)
    if (may_pass(stage, above, side))
      enter(flood, stage->world->next[above][side]);
}

static void move_on(const LwPyJointStage *stage, Figure figure, int cell, Flood *flood) {
  if (figure == ENEMY && lw_py_cells_have(&stage->holes, cell)) {
    climb_out(stage, cell, flood);
    if (!lw_py_cells_have(&stage->delayed, cell))
      return;
  }

  gboolean has_footing = may_be_held(stage, figure, cell) || stage->tiles[cell] == LW_LEV_POLE;
  for (int direction = 0; direction < LW_PY_N_DIRECTIONS; direction++)
    if ((has_footing || direction == LW_PY_DOWN) && may_pass(stage, cell, direction))
      enter(flood, stage->world->next[cell][direction]);
}

static LwPyCells spread(const LwPyJointStage *stage, Figure figure, const LwPyCells *from) {
  Flood flood = {0};
  LW_PY_FOR_CELLS(cell, from) {
    enter(&flood, cell);
  }
  while (flood.n_waiting > 0)
    move_on(stage, figure, flood.waiting[--flood.n_waiting], &flood);
  return flood.cells;
}

LwPyCells lw_py_joint_reach_from(const LwPyJointStage *stage, LwPyCells cells) {
  return spread(stage, RUNNER, &cells);
}

/* Returns whether the runner can open any floor or turn any gate that he could not before. */
static gboolean dig_and_switch(LwPyJointStage *stage) {
  const LwPyWorld *world = stage->world;
  LwPyCells dug = {0};
  gboolean gates_turned = stage->gates_turn;

  LW_PY_FOR_CELLS(cell, &stage->runner) {
    stage->gates_turn |= stage->tiles[cell] == LW_LEV_SWITCH;
    for (int side = LW_PY_LEFT; side <= LW_PY_RIGHT && world->dig_limit > 0; side++) {
      int beside = world->next[cell][side];
      int floor = world->next[beside][LW_PY_DOWN];
      if (stage->tiles[floor] == LW_LEV_BRICK && may_be_blank(stage, beside) &&
          may_be_held(stage, RUNNER, cell))
        lw_py_cells_add(&dug, floor);
    }
  }
  return lw_py_cells_add_all(&stage->holes, &dug) || stage->gates_turn != gates_turned;
}

static gboolean may_die_in(const LwPyJointStage *stage, const LwPyCells *cells) {
  LW_PY_FOR_CELLS(cell, cells) {
    if (stage->tiles[stage->world->next[cell][LW_PY_DOWN]] == LW_LEV_SPIKES)
      return TRUE;
  }
  return lw_py_cells_meet(cells, &stage->holes);
}

/* The cells of the objects of @kind that have appeared once @number stages are finished. */
static LwPyCells find_objects(const LwPyWorld *world, LwLevKind kind, int number) {
  LwPyCells cells = {0};
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = world->things[cell];
    if (thing.kind == kind && thing.variant != LW_LEV_FALSE &&
        lw_lev_appears_after(thing) <= number)
      lw_py_cells_add(&cells, cell);
  }
  return cells;
}

static void spread_together(LwPyJointStage *stage, int number) {
  LwPyCells regeneration = find_objects(stage->world, LW_LEV_REGEN, number);
  for (gboolean grew = TRUE; grew;) {
    stage->runner = spread(stage, RUNNER, &stage->runner);
    grew = dig_and_switch(stage);

    LwPyCells enemies = spread(stage, ENEMY, &stage->enemies);
    if (may_die_in(stage, &enemies))
      lw_py_cells_add_all(&enemies, &regeneration);
    grew |= lw_py_cells_add_all(&stage->enemies, &enemies);
  }
}

/* Where the gold at @piece may come to lie. Once its carrier is trapped or killed, it may turn up
 * above the hole or at any of the level's places for gold, and be carried on from there. */
static LwPyCells follow_gold(const LwPyJointStage *stage, int number, int piece) {
  LwPyCells places = only(piece);
  if (!lw_py_cells_have(&stage->enemies, piece))
    return places;

  places = spread(stage, ENEMY, &places);
  if (!may_die_in(stage, &places))
    return places;

  places = find_objects(stage->world, LW_LEV_GOLD, number);
  lw_py_cells_add_all(&places, &stage->enemies);
  LW_PY_FOR_CELLS(hole, &stage->holes) {
    lw_py_cells_add(&places, stage->world->next[hole][LW_PY_UP]);
  }
  return places;
}

static void follow_all_gold(LwPyJointStage *stage, int number) {
  LW_PY_FOR_CELLS(piece, &stage->gold) {
    LwPyCells places = follow_gold(stage, number, piece);
    places = lw_py_cells_in_both(&places, &stage->runner);
    lw_py_cells_add_all(&stage->gold_places, &places);
    if (!lw_py_cells_any(&places))
      lw_py_cells_add(&stage->lost_gold, piece);
  }
}

/* Turns @stage, which is as the one before it ended, into the beginning of stage @number. */
static void begin_stage(LwPyJointStage *stage, int number) {
  const LwPyWorld *world = stage->world;
  if (lw_py_cells_any(&stage->gold_places))
    stage->runner = stage->gold_places;
  stage->gold = stage->gold_places = stage->lost_gold = (LwPyCells){0};
  LwPyCells occupied = stage->runner;
  lw_py_cells_add_all(&occupied, &stage->enemies);

  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    if (lw_py_is_gate(stage->tiles[cell]) && world->flip_gates && number == world->stages)
      stage->tiles[cell] = LW_LEV_GATE_LEFT + LW_LEV_GATE_RIGHT - stage->tiles[cell];

    LwLevThing thing = world->things[cell];
    if (thing.variant == LW_LEV_FALSE || lw_lev_appears_after(thing) != number)
      continue;

    if (thing.kind == LW_LEV_GOLD) {
      lw_py_cells_add(&stage->gold, cell);
    } else if (thing.kind == LW_LEV_ENEMY) {
      lw_py_cells_add(&stage->enemies, cell);
      stage->n_enemies++;
    } else if (thing.kind != LW_LEV_REGEN && thing.kind != LW_LEV_EMPTY) {
      stage->tiles[cell] = thing.kind;
      if (lw_py_cells_have(&occupied, cell))
        lw_py_cells_add(&stage->delayed, cell);
    }
  }
}

static gboolean enemies_matter_in(const LwPyJointStage *stage) {
  if (lw_py_cells_meet(&stage->enemies, &stage->gold) || lw_py_cells_any(&stage->delayed))
    return TRUE;

  LW_PY_FOR_CELLS(cell, &stage->runner) {
    int below = stage->world->next[cell][LW_PY_DOWN];
    int lasting = lw_py_cells_have(&stage->holes, below) ? LW_LEV_EMPTY : stage->tiles[below];
    if (lw_py_cells_have(&stage->enemies, below) && !lw_py_tiles_hold(stage->tiles[cell], lasting))
      return TRUE;
  }
  return FALSE;
}

/* A stage without gold is over before anyone can move. */
static gboolean is_played(const LwPyJointReach *reach, int number) {
  return number == reach->world->stages || lw_py_cells_any(&reach->stages[number].gold);
}

LwPyJointReach *lw_py_joint_reach_new(const LwPyWorld *world) {
  LwPyJointReach *reach = g_new0(LwPyJointReach, 1);
  reach->world = world;
  reach->stages[0] =
      (LwPyJointStage){world, {[LW_PY_OUTSIDE] = LW_LEV_STONE}, .runner = only(world->start)};

  for (int number = 0; number <= world->stages; number++) {
    LwPyJointStage *stage = &reach->stages[number];
    if (number > 0)
      *stage = reach->stages[number - 1];
    begin_stage(stage, number);
    if (!is_played(reach, number))
      continue;

    spread_together(stage, number);
    if (number < world->stages)
      follow_all_gold(stage, number);
    reach->enemies_matter |= enemies_matter_in(stage);
  }
  return reach;
}

LwPyCells lw_py_find_exits(const LwPyWorld *world) {
  LwPyCells exits = find_objects(world, LW_LEV_EXIT, world->stages);
  if (world->exit_at_top)
    exits.rows[0] = LW_PY_WHOLE_ROW;
  return exits;
}

LwPyRefutation lw_py_joint_reach_find_unreachable(const LwPyJointReach *reach) {
  int last = reach->world->stages;
  LwPyCells exits = lw_py_find_exits(reach->world);
  if (!lw_py_cells_any(&exits))
    return (LwPyRefutation){LW_PY_NO_EXIT, .stage = last};

  for (int number = 0; number < last; number++)
    if (lw_py_cells_any(&reach->stages[number].lost_gold))
      return (LwPyRefutation){LW_PY_UNREACHABLE_GOLD, number,
                              .cells = reach->stages[number].lost_gold};

  if (!lw_py_cells_meet(&reach->stages[last].runner, &exits))
    return (LwPyRefutation){LW_PY_UNREACHABLE_EXIT, last, .cells = exits};
  return (LwPyRefutation){LW_PY_NOT_REFUTED};
}

/* Whether a runner who is confined to @cells for the rest of stage @number might still get out. */
static gboolean may_get_out(const LwPyJointReach *reach, int number, LwPyCells cells) {
  for (; number < reach->world->stages; number++) {
    if (is_played(reach, number))
      cells = lw_py_cells_in_both(&cells, &reach->stages[number].gold_places);
    if (is_played(reach, number + 1))
      cells = spread(&reach->stages[number + 1], RUNNER, &cells);
  }
  LwPyCells exits = lw_py_find_exits(reach->world);
  return lw_py_cells_meet(&cells, &exits);
}

/* The runner has to go himself to each piece that no enemy can come to. */
static LwPyRefutation order_gold(const LwPyJointReach *reach, int number) {
  const LwPyJointStage *stage = &reach->stages[number];
  LwPyCells fixed = lw_py_cells_without(&stage->gold, &stage->enemies);
  g_autofree LwPyCells *onward = g_new(LwPyCells, LW_PY_CELLS);

  LW_PY_FOR_CELLS(piece, &fixed) {
    LwPyCells named = only(piece);
    onward[piece] = spread(stage, RUNNER, &named);
    if (!may_get_out(reach, number, onward[piece]))
      return (LwPyRefutation){LW_PY_DEAD_END_GOLD, number, .cells = named};

    LwPyCells missed = lw_py_cells_without(&fixed, &onward[piece]);
    LW_PY_FOR_CELLS(other, &missed) {
      if (other > piece || lw_py_cells_have(&onward[other], piece))
        continue;
      lw_py_cells_add(&named, other);
      return (LwPyRefutation){LW_PY_EXCLUSIVE_GOLD, number, .cells = named};
    }
  }
  return (LwPyRefutation){LW_PY_NOT_REFUTED};
}

LwPyRefutation lw_py_joint_reach_refute(const LwPyJointReach *reach) {
  LwPyRefutation refutation = lw_py_joint_reach_find_unreachable(reach);
  for (int number = 0; number < reach->world->stages && !refutation.kind; number++)
    refutation = order_gold(reach, number);
  return refutation;
}
