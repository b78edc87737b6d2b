/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/solver/mechanic-list.h"

const LwMechanic lw_py_mechanic_list[] = {
    [LW_PY_USES_DIG] = {"dig", N_("Digging"), N_("without digging")},
    [LW_PY_USES_LADDER] = {"ladder", N_("Ladders"), N_("without using a ladder")},
    [LW_PY_USES_BAR] = {"bar", N_("Bars"), N_("without using a bar")},
    [LW_PY_USES_POLE] = {"pole", N_("Poles"), N_("without using a pole")},
    [LW_PY_USES_GATE] = {"gate", N_("Gates"), N_("without passing a gate")},
    [LW_PY_USES_SWITCH] = {"switch", N_("Switches"), N_("without throwing a switch")},
    [LW_PY_USES_WRAP] = {"wrap", N_("Wrapping edges"), N_("without crossing an edge")},
    {NULL},
};

/* The mechanic, if any, that the runner uses by entering a cell with @tile. */
static LwMechanicSet mechanic_of_tile(int tile) {
  switch (tile) {
  case LW_LEV_LADDER:
    return LW_MECHANIC_BIT(LW_PY_USES_LADDER);
  case LW_LEV_BAR:
    return LW_MECHANIC_BIT(LW_PY_USES_BAR);
  case LW_LEV_POLE:
    return LW_MECHANIC_BIT(LW_PY_USES_POLE);
  case LW_LEV_GATE_LEFT:
  case LW_LEV_GATE_RIGHT:
    return LW_MECHANIC_BIT(LW_PY_USES_GATE);
  case LW_LEV_SWITCH:
    return LW_MECHANIC_BIT(LW_PY_USES_SWITCH);
  default:
    return 0;
  }
}

LwMechanicSet lw_py_mechanics_present(gconstpointer fixed) {
  const LwPyWorld *world = fixed;
  LwMechanicSet present = 0;
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = world->things[cell];
    if (thing.variant == LW_LEV_FALSE || lw_lev_appears_after(thing) > world->stages)
      continue;
    present |= mechanic_of_tile(thing.kind);
    if (thing.kind == LW_LEV_BRICK && world->dig_limit > 0)
      present |= LW_MECHANIC_BIT(LW_PY_USES_DIG);
  }

  if (world->next[0][LW_PY_LEFT] != LW_PY_OUTSIDE || world->next[0][LW_PY_UP] != LW_PY_OUTSIDE)
    present |= LW_MECHANIC_BIT(LW_PY_USES_WRAP);
  return present;
}

LwMechanicSet lw_py_mechanics_of_last_tick(const LwPyState *state) {
  const LwPyRunner *runner = &state->runner;
  int distance = lw_point_distance(lw_py_point(runner->came_from), lw_py_point(runner->cell));
  if (distance == 0)
    return runner->digs ? LW_MECHANIC_BIT(LW_PY_USES_DIG) : 0;

  LwMechanicSet used = mechanic_of_tile(state->tiles[runner->cell]);
  return distance > 1 ? used | LW_MECHANIC_BIT(LW_PY_USES_WRAP) : used;
}

LwMechanicSet lw_py_mechanics_used(const LwTick *tick) {
  return tick->input == LW_PY_HINT ? 0 : lw_py_mechanics_of_last_tick(tick->after);
}

/* What @cell holds once every stage is over. */
static int last_kind(const LwPyWorld *world, int cell) {
  if (cell == LW_PY_OUTSIDE)
    return LW_LEV_STONE;
  LwLevThing thing = world->things[cell];
  gboolean appears = thing.variant != LW_LEV_FALSE && lw_lev_appears_after(thing) <= world->stages;
  return appears ? thing.kind : LW_LEV_EMPTY;
}

LwThingPart lw_py_thing_part(gconstpointer fixed, LwPoint place) {
  static const LwThingKind ladder = {.name = "ladder", .title = N_("Ladder")};
  static const LwThingKind bar = {.name = "bar", .title = N_("Bar")};
  static const LwThingKind pole = {.name = "pole", .title = N_("Pole")};
  static const LwThingKind gate = {.name = "gate", .title = N_("Gate")};
  static const LwThingKind lever = {.name = "switch", .title = N_("Switch")};

  if (place.x >= LW_LEV_WIDTH || place.y >= LW_LEV_HEIGHT)
    return (LwThingPart){NULL};
  const LwPyWorld *world = fixed;
  int cell = place.y * LW_LEV_WIDTH + place.x;
  gboolean is_on_floor = lw_py_is_solid(last_kind(world, world->next[cell][LW_PY_DOWN]));
  gboolean is_foot =
      is_on_floor && last_kind(world, world->next[cell][LW_PY_UP]) == last_kind(world, cell);

  switch (last_kind(world, cell)) {
  case LW_LEV_LADDER:
    return (LwThingPart){&ladder, place.x, .is_on_the_way = is_foot};
  case LW_LEV_POLE:
    return (LwThingPart){&pole, place.x, .is_on_the_way = is_foot};
  case LW_LEV_BAR:
    return (LwThingPart){&bar, .group = place.y};
  case LW_LEV_GATE_LEFT:
  case LW_LEV_GATE_RIGHT:
    return (LwThingPart){&gate, .group = cell};
  case LW_LEV_SWITCH:
    return (LwThingPart){&lever, .group = cell};
  case LW_LEV_BRICK:
  case LW_LEV_STONE:
  case LW_LEV_SPIKES:
    return (LwThingPart){NULL};
  default:
    return (LwThingPart){is_on_floor ? &lw_region_kind : NULL, .group = place.y};
  }
}
