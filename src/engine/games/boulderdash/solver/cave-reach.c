/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Works out what could ever happen in a cave, without playing it. Each cell has the set of
 * things that it may ever hold, which starts as what it holds now. The rules of play (walking,
 * pushing, falling, flying, growing, exploding) are applied to the sets, regardless of time and
 * order, until no set grows. From the sets follow where the player may go, and the most diamonds
 * that he could have.
 *
 * Nothing is ever taken out of a set, so whatever a real game does is allowed for. A cell that
 * never gains the player is out of his reach in every game. */
#include "engine/games/boulderdash/solver/cave-reach.h"

#include "engine/games/boulderdash/rules/automaton.h"
#include "engine/games/boulderdash/solver/mechanic-list.h"
#include "formats/text/array.h"

#define DIAMONDS_FROM_A_BUTTERFLY 9

enum {
  EMPTY = 1 << 0,
  DIRT = 1 << 1,
  BRICK = 1 << 2,
  ROCK = 1 << 3,
  DIAMOND = 1 << 4,
  MONOLITH = 1 << 5,
  TNT = 1 << 6,
  FALLING = 1 << 7,
  FIREFLY = 1 << 8,
  BUTTERFLY = 1 << 9,
  AMOEBA = 1 << 10,
  PLAYER = 1 << 11,
  BLAST = 1 << 12,
  JOINED = 1 << 13,     /* no lasting wall parts it from whoever collects diamonds */
  SOFT_STEEL = 1 << 14, /* round a crushed doll, a blast can destroy it before it hardens */
  LOOSE = ROCK | DIAMOND | MONOLITH | TNT,
  ROUNDED = BRICK | ROCK | DIAMOND | TNT,
  FLY = FIREFLY | BUTTERFLY,
};

typedef struct {
  LwCaveReach *reach;
  gboolean grew;
} Pass;

#define N_SIDES 4

/* The sides of a cell, and then its corners. */
static const LwPoint neighbours[] = {{0, -1},  {1, 0},  {0, 1}, {-1, 0},
                                     {-1, -1}, {1, -1}, {1, 1}, {-1, 1}};

static int n_cells(const LwCave *cave) {
  return cave->width * cave->height;
}

static int beside(const LwCave *cave, int cell, int dx, int dy) {
  int x = cell % cave->width + dx;
  int other = cell + dy * cave->width + dx;
  if (!cave->rules.line_shift && (x < 0 || x >= cave->width))
    other -= dx * cave->width;
  while (other < 0)
    other += n_cells(cave);
  while (other >= n_cells(cave))
    other -= n_cells(cave);
  return other;
}

static guint16 first_contents(LwElement element) {
  static const guint16 contents[LW_BD_N_ELEMENTS] = {
      [LW_BD_EMPTY] = EMPTY,
      [LW_BD_DIRT] = DIRT,
      [LW_BD_BRICK] = BRICK,
      [LW_BD_ROCK] = ROCK,
      [LW_BD_FALLING_ROCK] = ROCK | FALLING,
      [LW_BD_DIAMOND] = DIAMOND,
      [LW_BD_FALLING_DIAMOND] = DIAMOND | FALLING,
      [LW_BD_MONOLITH] = MONOLITH,
      [LW_BD_TNT] = TNT,
      [LW_BD_AMOEBA] = AMOEBA,
      [LW_BD_START] = PLAYER | EMPTY,
  };

  if (element >= LW_BD_FIREFLY && element < LW_BD_AMOEBA)
    return element < LW_BD_BUTTERFLY ? FIREFLY : BUTTERFLY;
  return contents[element];
}

static gboolean is_indestructible(const LwCaveReach *reach, int cell) {
  LwElement element = reach->cave->cells[cell];
  gboolean is_hard = element == LW_BD_STEEL || element == LW_BD_LIMBO ||
                     element == LW_BD_BLACKNESS || element == LW_BD_GRAVESTONE;
  return is_hard && !(reach->may[cell] & SOFT_STEEL);
}

static gboolean is_start(const LwCave *cave, int cell) {
  return cave->cells[cell] == LW_BD_START;
}

static gboolean is_exit(const LwCave *cave, int cell) {
  return cave->cells[cell] == LW_BD_EXIT || cave->cells[cell] == LW_BD_HIDDEN_EXIT;
}

static gboolean is_collector(const LwCave *cave, int cell) {
  return is_start(cave, cell) || (cave->cells[cell] == LW_BD_VOODOO && cave->rules.voodoo_collects);
}

static void add(Pass *pass, int cell, guint things) {
  pass->grew |= (things & ~pass->reach->may[cell]) != 0;
  pass->reach->may[cell] |= things;
}

/* Lets @things move from one cell to another, if the other may ever be empty. */
static void move(Pass *pass, int from, int to, guint things) {
  if (things && pass->reach->may[to] & EMPTY) {
    add(pass, to, things);
    add(pass, from, EMPTY);
  }
}

static void explode(Pass *pass, int centre, guint leaving) {
  const LwCave *cave = pass->reach->cave;
  for (int i = 0; i < 9; i++) {
    int cell = beside(cave, centre, i % 3 - 1, i / 3 - 1);
    if (!is_indestructible(pass->reach, cell) && pass->reach->may[cell] != MONOLITH)
      add(pass, cell, BLAST | EMPTY | leaving);
  }
}

static gboolean allows(const LwCaveReach *reach, int mechanic) {
  return !(reach->without & LW_MECHANIC_BIT(mechanic));
}

static gboolean is_avoided(const LwCaveReach *reach, int cell) {
  return reach->avoided && reach->avoided[cell];
}

static void walk(Pass *pass, int cell) {
  const LwCave *cave = pass->reach->cave;
  const guint16 *may = pass->reach->may;
  for (guint i = 0; i < N_SIDES; i++) {
    int next = beside(cave, cell, neighbours[i].x, neighbours[i].y);
    if (neighbours[i].x && may[next] & (ROCK | TNT) && allows(pass->reach, LW_BD_USES_PUSH))
      move(pass, next, beside(cave, next, neighbours[i].x, 0), may[next] & (ROCK | TNT));
    if (!(may[next] & (EMPTY | DIRT | DIAMOND)))
      continue;

    if (!is_avoided(pass->reach, next))
      add(pass, next, PLAYER | EMPTY);
    else if (allows(pass->reach, LW_BD_USES_GRAB))
      add(pass, next, EMPTY);
  }
}

/* Lets what may be falling at @cell land on the voodoo doll beneath it. */
static void hit_voodoo(Pass *pass, int cell) {
  const LwCave *cave = pass->reach->cave;
  guint things = pass->reach->may[cell];
  if (things & DIAMOND && cave->rules.voodoo_collects)
    add(pass, cell, EMPTY);

  int doll = beside(cave, cell, 0, 1);
  for (int i = 0; things & ROCK && cave->rules.voodoo_is_crushed && i < 9; i++)
    add(pass, beside(cave, doll, i % 3 - 1, i / 3 - 1), SOFT_STEEL);
}

static void fall(Pass *pass, int cell) {
  const LwCave *cave = pass->reach->cave;
  const guint16 *may = pass->reach->may;
  guint things = (may[cell] & LOOSE) | FALLING;
  int below = beside(cave, cell, 0, 1);
  move(pass, cell, below, things);
  for (int dx = -1; dx <= 1 && may[below] & ROUNDED; dx += 2)
    if (may[beside(cave, below, dx, 0)] & EMPTY)
      move(pass, cell, beside(cave, cell, dx, 0), things);

  if (cave->cells[below] == LW_BD_SLIME && things & (ROCK | DIAMOND))
    move(pass, cell, beside(cave, below, 0, 1), things & (ROCK | DIAMOND | FALLING));
  if (!(may[cell] & FALLING))
    return;
  if (cave->cells[below] == LW_BD_VOODOO)
    hit_voodoo(pass, cell);
  if (cave->cells[below] == LW_BD_MAGIC_WALL && things & (ROCK | DIAMOND)) {
    add(pass, cell, EMPTY);
    move(pass, cell, beside(cave, below, 0, 1), ROCK | DIAMOND | FALLING);
  }

  /* What the only player's death blows open is of use to nobody. */
  if (may[below] & (FLY | TNT) || (may[below] & PLAYER && pass->reach->starts > 1))
    explode(pass, below, may[below] & BUTTERFLY ? DIAMOND : 0);
}

/* Lets the flies and the amoeba that may be at @cell move, grow and explode. A fly that
 * touches a voodoo doll ends the game before its blast has opened anything. */
static void spread(Pass *pass, int cell) {
  const guint16 *may = pass->reach->may;
  guint around = 0;
  for (guint i = 0; i < N_SIDES; i++) {
    int next = beside(pass->reach->cave, cell, neighbours[i].x, neighbours[i].y);
    around |= may[next];
    move(pass, cell, next, may[cell] & FLY);
    if (may[cell] & AMOEBA && may[next] & (EMPTY | DIRT))
      add(pass, next, AMOEBA);
  }

  if (may[cell] & AMOEBA)
    add(pass, cell, ROCK | DIAMOND);
  if (may[cell] & FLY && around & (PLAYER | AMOEBA))
    explode(pass, cell, may[cell] & BUTTERFLY ? DIAMOND : 0);
}

static void fill_sets(LwCaveReach *reach) {
  int count = n_cells(reach->cave);
  Pass pass = {reach, TRUE};
  for (gboolean backwards = FALSE; pass.grew; backwards = !backwards) {
    pass.grew = FALSE;
    for (int i = 0; i < count; i++) {
      int cell = backwards ? count - 1 - i : i;
      if (reach->may[cell] & PLAYER)
        walk(&pass, cell);
      if (reach->may[cell] & LOOSE)
        fall(&pass, cell);
      if (reach->may[cell] & (FLY | AMOEBA))
        spread(&pass, cell);
      if (reach->may[cell] & TNT && reach->may[cell] & BLAST)
        explode(&pass, cell, 0);
    }
  }
}

static gboolean is_lasting_wall(const LwCaveReach *reach, int cell) {
  LwElement element = reach->cave->cells[cell];
  gboolean is_wall =
      element == LW_BD_BRICK || element == LW_BD_STEEL || lw_cave_is_growing_wall(element);
  return is_indestructible(reach, cell) || (is_wall && !(reach->may[cell] & EMPTY));
}

typedef enum {
  ON_FOOT,    /* across sides, over the cells where the player may be */
  AS_A_BLAST, /* across corners too, over all but lasting walls */
} Going;

typedef gboolean (*CellTest)(const LwCave *cave, int cell);

/* For each cell, the steps from the nearest one that @is_origin. */
static int *measure_from(const LwCaveReach *reach, CellTest is_origin, Going going) {
  const LwCave *cave = reach->cave;
  int *steps = g_new(int, n_cells(cave));
  g_autofree int *queue = g_new(int, n_cells(cave));
  int length = 0;
  for (int cell = 0; cell < n_cells(cave); cell++) {
    steps[cell] = is_origin(cave, cell) ? 0 : LW_CAVE_UNREACHED;
    if (steps[cell] == 0 && (going != ON_FOOT || !is_avoided(reach, cell)))
      queue[length++] = cell;
  }

  guint n_neighbours = going == ON_FOOT ? N_SIDES : G_N_ELEMENTS(neighbours);
  for (int head = 0; head < length; head++) {
    for (guint i = 0; i < n_neighbours; i++) {
      int next = beside(cave, queue[head], neighbours[i].x, neighbours[i].y);
      gboolean is_shut =
          going == ON_FOOT ? !(reach->may[next] & PLAYER) : is_lasting_wall(reach, next);
      if (steps[next] != LW_CAVE_UNREACHED || is_shut)
        continue;
      steps[next] = steps[queue[head]] + 1;
      queue[length++] = next;
    }
  }
  return steps;
}

/* Marks the cells that no lasting wall parts from a start, or from a doll that collects. */
static void mark_joined(LwCaveReach *reach) {
  g_autofree int *steps = measure_from(reach, is_collector, AS_A_BLAST);
  for (int cell = 0; cell < n_cells(reach->cave); cell++)
    if (steps[cell] != LW_CAVE_UNREACHED)
      reach->may[cell] |= JOINED;
}

gboolean lw_cave_reach_frees(const LwCaveReach *reach, int cell) {
  return reach->may[cell] & JOINED && reach->may[cell] & EMPTY;
}

gboolean lw_cave_reach_empties(const LwCaveReach *reach, int cell) {
  return (reach->may[cell] & EMPTY) != 0;
}

static LwCaveYield count_yield(const LwCaveReach *reach) {
  const LwCave *cave = reach->cave;
  LwCaveYield yield = {0};
  int rocks = 0;
  gboolean has_magic_wall = FALSE;
  gboolean has_any_magic_wall = FALSE;
  for (int cell = 0; cell < n_cells(cave); cell++) {
    has_any_magic_wall |= cave->cells[cell] == LW_BD_MAGIC_WALL;
    if (!(reach->may[cell] & JOINED))
      continue;

    guint first = first_contents(cave->cells[cell]);
    yield.lying += first & DIAMOND && lw_cave_reach_frees(reach, cell);
    yield.butterflies += first & BUTTERFLY ? DIAMONDS_FROM_A_BUTTERFLY : 0;
    yield.amoeba += (reach->may[cell] & AMOEBA) != 0;
    rocks += (first & ROCK) != 0;
    has_magic_wall |= cave->cells[cell] == LW_BD_MAGIC_WALL;
  }

  if (!allows(reach, LW_BD_USES_BUTTERFLY))
    yield.butterflies = 0;
  if (!allows(reach, LW_BD_USES_MAGIC_WALL))
    has_magic_wall = has_any_magic_wall = FALSE;
  /* An amoeba that may not turn into diamonds may still turn into rocks for a magic wall. */
  if (!allows(reach, LW_BD_USES_AMOEBA) && !has_magic_wall)
    yield.amoeba = 0;

  yield.magic_wall = has_magic_wall ? rocks : 0;
  /* Such a wall turns part of the amoeba at a time, and the rest grows again. */
  yield.endless = yield.amoeba > 0 && has_any_magic_wall && cave->rules.magic_wall_breaks_scan;
  return yield;
}

LwCaveReach *lw_cave_reach_new(const LwCave *cave) {
  return lw_cave_reach_new_restricted(cave, &(LwRestrictions){0});
}

LwCaveReach *lw_cave_reach_new_restricted(const LwCave *cave, const LwRestrictions *restrictions) {
  LwCaveReach *reach = g_new(LwCaveReach, 1);
  *reach = (LwCaveReach){
      cave,
      .steps_to_exit = LW_CAVE_UNREACHED,
      .without = restrictions->without,
      .avoided = lw_restrictions_mask(restrictions, cave->width, cave->height),
      .may = g_new(guint16, n_cells(cave)),
  };
  for (int cell = 0; cell < n_cells(cave); cell++) {
    reach->may[cell] = first_contents(cave->cells[cell]);
    reach->starts += cave->cells[cell] == LW_BD_START;
    reach->exits += is_exit(cave, cell);
  }

  fill_sets(reach);
  mark_joined(reach);
  reach->yield = count_yield(reach);

  g_autofree int *steps = measure_from(reach, is_exit, ON_FOOT);
  for (int cell = 0; cell < n_cells(cave); cell++)
    if (cave->cells[cell] == LW_BD_START)
      reach->steps_to_exit = MIN(reach->steps_to_exit, steps[cell]);
  return reach;
}

void lw_cave_reach_free(LwCaveReach *reach) {
  g_free(reach->avoided);
  g_free(reach->may);
  g_free(reach);
}

int lw_cave_reach_diamonds(const LwCaveReach *reach) {
  const LwCaveYield *yield = &reach->yield;
  return yield->endless ? G_MAXINT
                        : yield->lying + yield->butterflies + yield->amoeba + yield->magic_wall;
}

int lw_cave_reach_estimate_steps(const LwCaveReach *reach) {
  const LwCave *cave = reach->cave;
  int required = cave->rules.diamonds_required;
  gboolean has_help = reach->starts > 1 || (cave->rules.voodoo_collects &&
                                            lw_cave_count(cave, LW_BD_VOODOO, LW_BD_VOODOO) > 0);
  if (required <= 0 || has_help)
    return reach->steps_to_exit;

  int least = MAX(reach->steps_to_exit, required + 1);
  if (lw_cave_reach_diamonds(reach) != reach->yield.lying)
    return least;

  /* The way must pass the last of the diamonds that are least out of it, or at any rate beside it.
   */
  g_autofree int *from_start = measure_from(reach, is_start, ON_FOOT);
  g_autofree int *from_exit = measure_from(reach, is_exit, ON_FOOT);
  g_autoptr(GArray) detours = g_array_new(FALSE, FALSE, sizeof(int));
  for (int cell = 0; cell < n_cells(cave); cell++) {
    if (!(first_contents(cave->cells[cell]) & DIAMOND) || !lw_cave_reach_frees(reach, cell))
      continue;
    gboolean on_foot = MAX(from_start[cell], from_exit[cell]) != LW_CAVE_UNREACHED;
    int detour = on_foot ? from_start[cell] + from_exit[cell] - 1 : 0;
    g_array_append_val(detours, detour);
  }

  g_array_sort(detours, lw_compare_ints);
  return (int)detours->len < required ? least
                                      : MAX(least, g_array_index(detours, int, required - 1));
}
