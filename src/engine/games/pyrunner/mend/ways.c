/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lays a sketch out as a priced map, on which the runner may build as he goes. Each spot is three
 * places, one for each grip that he can have there. A step into a cell gives the weakest grip, and
 * a better one is free if the cell has it already. Else it is bought with a bar, a ladder or a
 * floor.
 *
 * A target that the tour misses is either out of reach, and needs a way from the start; or it lies
 * past a point of no return, and needs a way to or from the targets that it rules out. */
#include "engine/games/pyrunner/mend/ways.h"

#include "engine/games/pyrunner/mend/terrain.h"
#include "engine/search/priced-map.h"

#define MID_AIR_PRICE 1

typedef enum { LOOSE, HELD, ON_LADDER, N_GRIPS } Grip;

/* What can be built in a cell. */
typedef enum { CLEARING, FLOOR, BAR, LADDER, TURNED_GATE, N_WORKS } Work;

typedef struct {
  const LwMendSite *site;
  const LwPySketch *sketch;
  LwPricedMap *map;
  int stage;
  LwToll works[LW_PY_CELLS + 1][N_WORKS]; /* In that stage. One that is ruled out is empty. */
} Builder;

static const LwToll no_toll = {0};

static guint place_of(int spot, Grip grip) {
  return spot * N_GRIPS + grip;
}

static void add_step(const Builder *builder, guint from, int cell, Grip grip, LwToll toll) {
  lw_priced_map_add_step(builder->map, from, place_of(lw_py_spot(builder->stage, cell), grip),
                         toll);
}

static void add_paid_step(const Builder *builder, guint from, int cell, Grip grip, LwToll toll) {
  if (toll.count > 0)
    add_step(builder, from, cell, grip, toll);
}

/* A ladder that only a later stage needs is hidden until then, unless it joins one that is not. */
static LwLevThing ladder_for(const Builder *builder, int cell) {
  const LwPySketch *sketch = builder->sketch;
  int after = sketch->tiles[builder->stage][cell] == LW_LEV_EMPTY ? builder->stage : 0;
  for (LwPyDirection direction = LW_PY_UP; direction <= LW_PY_DOWN; direction++) {
    int next = sketch->world->next[cell][direction];
    if (sketch->tiles[builder->stage][next] == LW_LEV_LADDER) {
      after = MIN(builder->stage, lw_lev_appears_after(sketch->things[next]));
      break;
    }
  }
  return (LwLevThing){LW_LEV_LADDER, after > 0 ? LW_LEV_FALSE + after : LW_LEV_REAL, true};
}

/* New floor in the open is permanent if it continues only permanent floor. */
static LwLevThing floor_for(const Builder *builder, int cell) {
  const guint8 *tiles = builder->sketch->tiles[builder->stage];
  int n_stones = 0;
  int n_bricks = 0;
  for (LwPyDirection side = LW_PY_LEFT; side <= LW_PY_RIGHT; side++) {
    int next = builder->sketch->world->next[cell][side];
    n_stones += next != LW_PY_OUTSIDE && tiles[next] == LW_LEV_STONE;
    n_bricks += tiles[next] == LW_LEV_BRICK;
  }

  gboolean continues_stone = tiles[cell] != LW_LEV_STONE && n_stones > 0 && n_bricks == 0;
  return lw_py_real_thing(continues_stone ? LW_LEV_STONE : LW_LEV_BRICK);
}

static void price_work(Builder *builder, int cell, Work work, LwLevThing thing) {
  LwCellChange change = lw_py_change_to(builder->site, cell, thing);
  if (lw_site_allows(builder->site, change))
    builder->works[cell][work] =
        lw_toll_with(no_toll, change, lw_py_oddness(builder->site, change));
}

static void price_works(Builder *builder, int cell) {
  LwLevThing thing = builder->sketch->things[cell];
  int tile = builder->sketch->tiles[builder->stage][cell];
  for (Work work = CLEARING; work < N_WORKS; work++)
    builder->works[cell][work] = no_toll;
  if (!lw_py_is_terrain(thing) || cell == builder->sketch->world->start)
    return;

  if (tile != LW_LEV_EMPTY)
    price_work(builder, cell, CLEARING, LW_PY_NOTHING);
  if (tile != LW_LEV_BRICK)
    price_work(builder, cell, FLOOR, floor_for(builder, cell));
  if (tile != LW_LEV_BAR && tile != LW_LEV_LADDER)
    price_work(builder, cell, BAR, lw_py_real_thing(LW_LEV_BAR));
  if (tile != LW_LEV_LADDER)
    price_work(builder, cell, LADDER, ladder_for(builder, cell));

  if (lw_py_is_gate(tile)) {
    thing.kind = LW_LEV_GATE_LEFT + LW_LEV_GATE_RIGHT - thing.kind;
    price_work(builder, cell, TURNED_GATE, thing);
  }
}

static void add_moves(const Builder *builder, guint from, int cell, LwPyDirection direction) {
  int next = builder->sketch->world->next[cell][direction];
  if (next == LW_PY_OUTSIDE)
    return;

  /* Coming up, he stands on the ladder that he has left, which may be a new one. */
  Grip grip = direction == LW_PY_UP ? HELD : LOOSE;
  const LwToll *works = builder->works[next];
  if (lw_py_sketch_admits(builder->sketch, builder->stage, next, direction)) {
    add_step(builder, from, next, grip, no_toll);
    return;
  }

  add_paid_step(builder, from, next, grip, works[CLEARING]);
  add_paid_step(builder, from, next, HELD, works[BAR]);
  add_paid_step(builder, from, next, ON_LADDER, works[LADDER]);
  if (direction <= LW_PY_RIGHT)
    add_paid_step(builder, from, next, LOOSE, works[TURNED_GATE]);
}

static void add_dig(const Builder *builder, guint from, int beside) {
  const LwPySketch *sketch = builder->sketch;
  int hole = sketch->world->next[beside][LW_PY_DOWN];
  int floor = sketch->tiles[builder->stage][hole];
  gboolean is_clear = lw_py_sketch_is_clear(sketch, builder->stage, beside);

  if (is_clear && floor == LW_LEV_BRICK)
    add_step(builder, from, hole, LOOSE, no_toll);
  else if (is_clear && floor == LW_LEV_STONE)
    add_paid_step(builder, from, hole, LOOSE, builder->works[hole][FLOOR]);
  else if (floor == LW_LEV_BRICK)
    add_paid_step(builder, from, hole, LOOSE, builder->works[beside][CLEARING]);
}

/* A ladder that starts in the air beside another costs a little more than one that starts on the
 * ground or goes straight on, so a long one is not built as a zigzag. */
static void add_new_ladder(const Builder *builder, int cell) {
  int spot = lw_py_spot(builder->stage, cell);
  LwToll toll = builder->works[cell][LADDER];
  add_paid_step(builder, place_of(spot, HELD), cell, ON_LADDER, toll);

  toll.price += MID_AIR_PRICE;
  add_paid_step(builder, place_of(spot, LOOSE), cell, ON_LADDER, toll);
}

static void add_grips(const Builder *builder, int cell) {
  const LwPySketch *sketch = builder->sketch;
  int spot = lw_py_spot(builder->stage, cell);
  int below = sketch->world->next[cell][LW_PY_DOWN];
  guint loose = place_of(spot, LOOSE);
  add_step(builder, place_of(spot, ON_LADDER), cell, HELD, no_toll);
  add_step(builder, place_of(spot, HELD), cell, LOOSE, no_toll);

  if (sketch->tiles[builder->stage][cell] == LW_LEV_LADDER)
    add_step(builder, loose, cell, ON_LADDER, no_toll);
  else
    add_new_ladder(builder, cell);

  if (lw_py_sketch_holds(sketch, builder->stage, cell)) {
    add_step(builder, loose, cell, HELD, no_toll);
    return;
  }
  add_paid_step(builder, loose, cell, HELD, builder->works[cell][BAR]);
  add_paid_step(builder, loose, cell, HELD, builder->works[below][FLOOR]);
  add_paid_step(builder, loose, cell, HELD, builder->works[below][LADDER]);
}

static void add_steps_from(const Builder *builder, int cell) {
  const LwPySketch *sketch = builder->sketch;
  int stage = builder->stage;
  int spot = lw_py_spot(stage, cell);
  add_grips(builder, cell);

  if (lw_py_sketch_is_exit(sketch, stage, cell))
    lw_priced_map_add_step(builder->map, place_of(spot, LOOSE), place_of(LW_PY_WAY_OUT, LOOSE),
                           no_toll);
  if (lw_py_sketch_needs_gold(sketch, stage, cell)) {
    int later = lw_py_spot(lw_py_sketch_next_stage(sketch, stage), cell);
    lw_priced_map_add_step(builder->map, place_of(spot, LOOSE), place_of(later, LOOSE), no_toll);
  }

  add_moves(builder, place_of(spot, LOOSE), cell, LW_PY_DOWN);
  add_moves(builder, place_of(spot, ON_LADDER), cell, LW_PY_UP);
  Grip to_step_aside = sketch->tiles[stage][cell] == LW_LEV_POLE ? LOOSE : HELD;
  for (LwPyDirection side = LW_PY_LEFT; side <= LW_PY_RIGHT; side++) {
    add_moves(builder, place_of(spot, to_step_aside), cell, side);
    if (lw_py_sketch_digs(sketch))
      add_dig(builder, place_of(spot, HELD), sketch->world->next[cell][side]);
  }
}

static LwPricedMap *lay_out(const LwMendSite *site, const LwPySketch *sketch) {
  g_autofree Builder *builder = g_new0(Builder, 1);
  builder->site = site;
  builder->sketch = sketch;
  builder->map = lw_priced_map_new(LW_PY_N_SPOTS * N_GRIPS);

  for (int stage = lw_py_sketch_next_stage(sketch, -1); stage <= sketch->world->stages;
       stage = lw_py_sketch_next_stage(sketch, stage)) {
    builder->stage = stage;
    for (int cell = 0; cell < LW_PY_CELLS; cell++)
      price_works(builder, cell);
    for (int cell = 0; cell < LW_PY_CELLS; cell++)
      add_steps_from(builder, cell);
  }
  return builder->map;
}

static gboolean is_suspect(const GArray *suspects, int spot) {
  return lw_cells_have(suspects, lw_py_point(spot % LW_PY_CELLS));
}

/* The dearest gold of the earliest stage goes first, since a way to it often passes more. */
static int choose_target(const GArray *targets, const LwPyTour *tour, const GArray *suspects,
                         const LwFare *from_start) {
  int chosen = LW_PY_WAY_OUT;
  gint64 best = G_MININT64;
  for (guint i = 0; i < targets->len; i++) {
    int spot = g_array_index(targets, int, i);
    if (spot == LW_PY_WAY_OUT || lw_py_tour_passes(tour, spot))
      continue;

    gint64 urgency = is_suspect(suspects, spot) * LW_PY_N_STAGES - spot / LW_PY_CELLS;
    gint64 rank = urgency * ((gint64)LW_NO_WAY + 1) + from_start[place_of(spot, LOOSE)].price;
    if (rank > best) {
      best = rank;
      chosen = spot;
    }
  }
  return chosen;
}

/* Of the toured targets that neither lead to a missed one nor follow from it, the first and the
 * last on the tour. */
typedef struct {
  int first;
  int last;
} Rivals;

static Rivals find_rivals(const GArray *targets, const LwPyTour *tour, const LwFare *outward,
                          const LwFare *homeward) {
  Rivals rivals = {-1, -1};
  for (guint i = 0; i < targets->len; i++) {
    int spot = g_array_index(targets, int, i);
    guint place = place_of(spot, LOOSE);
    if (!lw_py_tour_passes(tour, spot) || outward[place].price == 0 || homeward[place].price == 0)
      continue;

    if (rivals.first < 0 || tour->districts[spot] > tour->districts[rivals.first])
      rivals.first = spot;
    if (rivals.last < 0 || tour->districts[spot] < tour->districts[rivals.last])
      rivals.last = spot;
  }
  return rivals;
}

GPtrArray *lw_py_list_ways(const LwMendSite *site, const LwPySketch *sketch, const LwPyTour *tour,
                           const GArray *suspects, guint most) {
  g_autoptr(LwPricedMap) map = lay_out(site, sketch);
  g_autoptr(GArray) targets = lw_py_list_targets(sketch);
  g_autofree LwFare *from_start =
      lw_priced_map_fares_from(map, place_of(lw_py_sketch_start(sketch), LOOSE));

  int target = choose_target(targets, tour, suspects, from_start);
  g_autofree LwFare *to_target = lw_priced_map_fares_to(map, place_of(target, LOOSE));
  if (!tour->districts[target] && target != LW_PY_WAY_OUT)
    return lw_priced_map_list_ways(map, from_start, to_target, most);

  g_autofree LwFare *from_target = lw_priced_map_fares_from(map, place_of(target, LOOSE));
  Rivals rivals = find_rivals(targets, tour, from_target, to_target);
  if (rivals.first < 0)
    return lw_priced_map_list_ways(map, from_start, to_target, most);

  g_autofree LwFare *to_first = lw_priced_map_fares_to(map, place_of(rivals.first, LOOSE));
  g_autofree LwFare *from_last = lw_priced_map_fares_from(map, place_of(rivals.last, LOOSE));
  GPtrArray *ways = lw_priced_map_list_ways(map, from_target, to_first, most / 2);
  g_ptr_array_extend_and_steal(
      ways, lw_priced_map_list_ways(map, from_last, to_target, most - ways->len));
  return ways;
}
