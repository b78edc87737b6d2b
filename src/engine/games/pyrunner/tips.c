/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/tips.h"

#include <glib/gi18n.h>

#include "engine/games/pyrunner/solver/runner-reach.h"

#define MOST_FALSE_OBJECTS 20
/* In a sparse level fewer are too many: more than FEW, if that is over one object in SHARE. */
#define FEW_FALSE_OBJECTS 8
#define FALSE_OBJECT_SHARE 4

typedef struct {
  const LwLevel *level;
  LwSpan map_start;
  GPtrArray *problems;
  const LwPyWorld *world;
  const LwPyReach *reach; /* NULL if there is no player start */
  LwPyCells false_objects;
  LwPyCells false_floors;
  int n_objects;
} Tips;

typedef enum { FATE_SAFE, FATE_SPIKED, FATE_STUCK, N_FATES } Fate;

/* Nothing is reported without cells. */
static void report(const Tips *tips, LwSeverity severity, const char *rule, const LwPyCells *cells,
                   const char *message) {
  if (!lw_py_cells_any(cells))
    return;
  LwProblem *problem =
      lw_problems_add(tips->problems, severity, rule, tips->map_start, "%s", message);
  LW_PY_FOR_CELLS(cell, cells)
  lw_problem_add_cell(problem, tips->level, 0, lw_py_point(cell));
}

static gboolean is_floor(LwLevThing thing) {
  return lw_py_is_solid(thing.kind);
}

static int under(const Tips *tips, int cell) {
  return tips->world->next[cell][LW_PY_DOWN];
}

/* What is really in the cell when the level begins. */
static int first_tile(const Tips *tips, int cell) {
  if (cell == LW_PY_OUTSIDE)
    return LW_LEV_STONE;
  LwLevThing thing = tips->world->things[cell];
  return thing.variant == LW_LEV_REAL ? thing.kind : LW_LEV_EMPTY;
}

static gboolean column_is_bottomless(const Tips *tips, int x) {
  for (int cell = x; cell < LW_PY_CELLS; cell += LW_LEV_WIDTH) {
    int tile = first_tile(tips, cell);
    if (tile == LW_LEV_POLE || tile == LW_LEV_SPIKES ||
        lw_py_tiles_hold(tile, first_tile(tips, under(tips, cell))))
      return FALSE;
  }
  return TRUE;
}

static void check_pits(const Tips *tips) {
  LwPyCells pits = {0};
  int count = 0;
  for (int x = 0; x < LW_LEV_WIDTH; x++) {
    if (!column_is_bottomless(tips, x))
      continue;
    count++;
    for (int cell = x; cell < LW_PY_CELLS; cell += LW_LEV_WIDTH)
      lw_py_cells_add(&pits, cell);
  }

  g_autofree char *message = g_strdup_printf(
      ngettext("Nothing stops a fall in %d column, so with the vertical wrap it never ends",
               "Nothing stops a fall in %d columns, so with the vertical wrap it never ends",
               count),
      count);
  report(tips, LW_SEVERITY_WARNING, "bottomless-pit", &pits, message);
}

static gboolean can_be_at(const Tips *tips, int stage, int cell) {
  return lw_py_cells_have(&tips->reach->from_start[stage].cells, cell) &&
         !lw_py_cells_have(&tips->reach->terrain[stage].solid, cell);
}

static gboolean falls_on_spikes(const Tips *tips, int stage, int cell) {
  const LwPyTerrain *terrain = &tips->reach->terrain[stage];
  for (int rows = 0; rows < LW_LEV_HEIGHT; rows++, cell = under(tips, cell)) {
    if (lw_py_cells_have(&terrain->spikes, cell))
      return TRUE;
    if (lw_py_cells_have(&terrain->held, cell) || lw_py_cells_have(&terrain->poles, cell) ||
        lw_py_cells_have(&terrain->exits, cell))
      break;
  }
  return FALSE;
}

/* In a level that has no way out at all, only a place that he cannot leave again is to blame. */
static Fate fate_at(const Tips *tips, int stage, int cell) {
  if (falls_on_spikes(tips, stage, cell))
    return FATE_SPIKED;
  if (lw_py_reach_can_exit(tips->reach, stage, cell, LW_PY_FLOOR_INTACT))
    return FATE_SAFE;
  const LwPyReach *reach = tips->reach;
  int last = tips->world->stages;
  if (lw_py_cells_meet(&reach->from_start[last].cells, &reach->terrain[last].exits))
    return FATE_STUCK;
  LwPyCells onward = lw_py_reach_from(reach, stage, cell);
  return lw_py_cells_have(&onward, tips->world->start) ? FATE_SAFE : FATE_STUCK;
}

/* A dig from beside it opens the floor under it, which a real floor would not allow. */
static gboolean can_be_tested(const Tips *tips, int stage, int cell) {
  const LwPyTerrain *terrain = &tips->reach->terrain[stage];
  if (tips->world->dig_limit == 0 || !lw_py_cells_have(&terrain->bricks, under(tips, cell)))
    return FALSE;
  for (int side = LW_PY_LEFT; side <= LW_PY_RIGHT; side++) {
    int beside = tips->world->next[cell][side];
    if (can_be_at(tips, stage, beside) && lw_py_cells_have(&terrain->held, beside) &&
        !lw_py_cells_have(&tips->false_floors, beside))
      return TRUE;
  }
  return FALSE;
}

static Fate fate_under_floor(const Tips *tips, int cell) {
  int above = tips->world->next[cell][LW_PY_UP];
  if (lw_py_cells_have(&tips->false_floors, above))
    return FATE_SAFE;
  Fate fate = FATE_SAFE;
  for (int stage = 0; stage <= tips->world->stages && fate == FATE_SAFE; stage++)
    if (can_be_at(tips, stage, above) && !can_be_tested(tips, stage, cell))
      fate = fate_at(tips, stage, cell);
  return fate;
}

static void check_false_floors(const Tips *tips) {
  LwPyCells floors[N_FATES] = {0};
  LW_PY_FOR_CELLS(cell, &tips->false_floors)
  lw_py_cells_add(&floors[fate_under_floor(tips, cell)], cell);
  report(tips, LW_SEVERITY_WARNING, "deadly-false-floor", &floors[FATE_SPIKED],
         _("A false floor drops the player onto spikes, and nothing gives it away"));
  report(tips, LW_SEVERITY_WARNING, "deadly-false-floor", &floors[FATE_STUCK],
         _("A false floor drops the player where there is no way out, and nothing gives it away"));
}

/* He tries an exit as late as he can, since none works before the last stage is done. */
static Fate fate_at_exit(const Tips *tips, int cell) {
  for (int stage = tips->world->stages; stage >= 0; stage--)
    if (can_be_at(tips, stage, cell))
      return fate_at(tips, stage, cell);
  return FATE_SAFE;
}

static void check_false_exits(const Tips *tips) {
  LwPyCells exits[N_FATES] = {0};
  LW_PY_FOR_CELLS(cell, &tips->false_objects)
  if (tips->world->things[cell].kind == LW_LEV_EXIT)
    lw_py_cells_add(&exits[fate_at_exit(tips, cell)], cell);
  report(tips, LW_SEVERITY_WARNING, "deadly-false-exit", &exits[FATE_SPIKED],
         _("A player who tries this false exit falls onto spikes"));
  report(tips, LW_SEVERITY_WARNING, "deadly-false-exit", &exits[FATE_STUCK],
         _("A player who tries this false exit can no longer get to a real one"));
}

/* Gold on a false floor, and false gold with no way out if the floors are what they seem. */
static LwPyCells find_doubtful_gold(const Tips *tips) {
  g_autofree LwPyWorld *as_seen = g_memdup2(tips->world, sizeof *as_seen);
  LW_PY_FOR_CELLS(cell, &tips->false_floors)
  as_seen->things[cell].variant = LW_LEV_REAL;
  g_autofree LwPyReach *reach = lw_py_reach_new(as_seen);
  LwPyCells doubtful = {0};
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    if (as_seen->things[cell].kind == LW_LEV_GOLD &&
        (lw_py_cells_have(&tips->false_floors, under(tips, cell)) ||
         (lw_py_cells_have(&tips->false_objects, cell) &&
          !lw_py_reach_can_exit(reach, 0, cell, LW_PY_FLOOR_INTACT))))
      lw_py_cells_add(&doubtful, cell);
  return doubtful;
}

static void check_mixed_traps(const Tips *tips) {
  LwPyCells false_gold = {0};
  LW_PY_FOR_CELLS(cell, &tips->false_objects)
  if (tips->world->things[cell].kind == LW_LEV_GOLD)
    lw_py_cells_add(&false_gold, cell);
  if (!lw_py_cells_any(&false_gold) || !lw_py_cells_any(&tips->false_floors))
    return;

  LwPyCells cells = find_doubtful_gold(tips);
  if (!lw_py_cells_any(&cells))
    return;
  lw_py_cells_add_all(&cells, &false_gold);
  lw_py_cells_add_all(&cells, &tips->false_floors);
  report(tips, LW_SEVERITY_WARNING, "false-gold-with-false-floor", &cells,
         _("With both false gold and false floors, the player must guess which gold is bait and "
           "which has a hidden way out"));
}

static void check_false_count(const Tips *tips) {
  int count = lw_py_cells_count(&tips->false_objects);
  if (count <= MOST_FALSE_OBJECTS &&
      (count <= FEW_FALSE_OBJECTS || count * FALSE_OBJECT_SHARE <= tips->n_objects))
    return;
  g_autofree char *message = g_strdup_printf(
      ngettext("%d object is false, so the player cannot trust what he sees",
               "%d objects are false, so the player cannot trust what he sees", count),
      count);
  report(tips, LW_SEVERITY_WARNING, "too-many-false-objects", &tips->false_objects, message);
}

static gboolean needs_clue(const Tips *tips, int cell) {
  if (!lw_py_cells_have(&tips->false_objects, cell))
    return FALSE;
  LwLevKind kind = tips->world->things[cell].kind;
  return kind == LW_LEV_LADDER || kind == LW_LEV_POLE || kind == LW_LEV_SWITCH;
}

/* A tall ladder or pole is judged by its foot. */
static void check_clues(const Tips *tips) {
  LwPyCells feet = {0};
  LW_PY_FOR_CELLS(cell, &tips->false_objects)
  if (needs_clue(tips, cell) && !needs_clue(tips, under(tips, cell)) &&
      first_tile(tips, under(tips, cell)) != LW_LEV_BRICK)
    lw_py_cells_add(&feet, cell);
  report(tips, LW_SEVERITY_NOTE, "false-object-clue", &feet,
         _("With diggable floor under a false ladder, pole or switch, the player could find it out "
           "by digging"));
}

/* Floor that appears in mid-air is a bridge. It is a wall only where the runner could stand. */
static gboolean is_refutation(const Tips *tips, int cell) {
  LwLevThing thing = tips->world->things[cell];
  int before = lw_lev_appears_after(thing) - 1;
  if (before < 0 || before >= tips->world->stages || !can_be_at(tips, before, cell))
    return FALSE;
  return thing.kind == LW_LEV_SPIKES ||
         ((is_floor(thing) || lw_py_is_gate(thing.kind)) &&
          lw_py_cells_have(&tips->reach->terrain[before].held, cell));
}

static void check_refutations(const Tips *tips) {
  LwPyCells refutations = {0};
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    if (is_refutation(tips, cell))
      lw_py_cells_add(&refutations, cell);
  report(tips, LW_SEVERITY_NOTE, "after-stage-obstacle", &refutations,
         _("Finishing a stage puts a wall, a gate or spikes in the player’s way, where he expects "
           "a reward"));
}

static void check_hints(const Tips *tips) {
  if (tips->world->hints.count > 0)
    return;
  LwProblem *problem =
      lw_problems_add(tips->problems, LW_SEVERITY_NOTE, "no-hints", tips->map_start,
                      _("The level has no hints for a player who is stuck"));
  problem->property = g_strdup("hint");
}

void lw_py_check_tips(const LwLevel *level, LwSpan map_start, GPtrArray *problems) {
  g_autoptr(LwPyWorld) world = lw_py_world_new(level, &(LwSetup){.picture_only = TRUE}, NULL);
  g_autofree LwPyReach *reach = world->start != LW_PY_OUTSIDE ? lw_py_reach_new(world) : NULL;
  Tips tips = {level, map_start, problems, world, .reach = reach};
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = world->things[cell];
    tips.n_objects += thing.kind != LW_LEV_EMPTY;
    if (thing.variant == LW_LEV_FALSE)
      lw_py_cells_add(&tips.false_objects, cell);
    if (thing.variant == LW_LEV_FALSE && is_floor(thing))
      lw_py_cells_add(&tips.false_floors, cell);
  }

  check_pits(&tips);
  check_false_count(&tips);
  check_clues(&tips);
  check_hints(&tips);
  if (!reach)
    return;
  check_false_floors(&tips);
  check_false_exits(&tips);
  check_mixed_traps(&tips);
  check_refutations(&tips);
}
