/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Scores a position for the exploration, as a handicap in ticks. Every diamond that the cave could
 * still supply gets a price. One that lies about costs as much as stands in the way to it. One
 * that has yet to be made costs the work of making it: killing a butterfly, bringing a rock to a
 * magic wall while that lasts, or stopping the gaps round an amoeba. The handicap is the price of
 * the cheapest that would open the exit, plus what stands in the way to the exit. So preparing
 * counts as progress long before it yields anything, and wasting a source counts as a loss.
 *
 * The score only steers the search. A bad guess can cost a win, but never makes a wrong one. */
#include "engine/games/boulderdash/solver/heuristic.h"

#include "formats/boulderdash/cave.h"

/* The prices of one diamond, in ticks. */
#define FROM_MAGIC_WALL 15
#define FROM_AMOEBA 25
#define FROM_BUTTERFLY 30
#define DOUBTFUL 100
#define MISSING 140

/* Other handicaps, in ticks. */
#define TOO_FEW_DIAMONDS 300
#define GAP_IN_FENCE 40
#define DIRT_BEFORE_BUTTERFLY 25
#define FAR 40 /* steps, when there is nothing to go to */

#define BUTTERFLY_SURE_YIELD 6
#define BUTTERFLY_LUCKY_YIELD 3
#define SPARE_SHARE 8 /* a spare diamond counts for one part in so many of its price */
#define LONGEST_HAUL 127

LwCaveCounts lw_cave_count_elements(const LwCaveWorld *world, const LwCaveState *state) {
  LwCaveCounts counts = {0};
  /* Sums of one byte are what the compiler can do many at a time. */
  for (int first = 0; first < world->n_cells; first += G_MAXUINT8 - 15) {
    guint8 diamonds = 0;
    guint8 flies = 0;
    guint8 butterflies = 0;
    guint8 amoeba = 0;
    guint8 tnt = 0;
    guint8 magic_walls = 0;
    for (int cell = first, end = MIN(first + G_MAXUINT8 - 15, world->n_cells); cell < end; cell++) {
      guint8 element = state->cells[cell];
      diamonds += lw_cave_is_treasure(element);
      flies += lw_cave_is_fly(element);
      butterflies += lw_cave_is_butterfly(element);
      amoeba += element == LW_BD_AMOEBA;
      tnt += element == LW_BD_TNT;
      magic_walls += element == LW_BD_MAGIC_WALL;
    }

    counts.diamonds += diamonds;
    counts.flies += flies;
    counts.butterflies += butterflies;
    counts.amoeba += amoeba;
    counts.tnt += tnt;
    counts.magic_walls += magic_walls;
  }
  return counts;
}

LwMechanicSet lw_cave_find_sources(const LwCaveState *state, const LwCaveCounts *counts) {
  LwMechanicSet sources = 0;
  if (counts->butterflies > 0)
    sources |= LW_MECHANIC_BIT(LW_BD_USES_BUTTERFLY);
  if (counts->magic_walls > 0 && state->magic != LW_MAGIC_EXPIRED)
    sources |= LW_MECHANIC_BIT(LW_BD_USES_MAGIC_WALL);
  if (counts->amoeba > 0 && state->amoeba != LW_AMOEBA_TOO_BIG)
    sources |= LW_MECHANIC_BIT(LW_BD_USES_AMOEBA);
  return sources;
}

void lw_cave_judge_init(LwCaveJudge *judge, LwCaveSearch *search, LwCaution caution) {
  *judge = (LwCaveJudge){search, caution, .shunned = search->without,
                         .scratch = g_new(guint8, search->world->n_cells)};
  const LwCave *cave = &search->world->cave;
  judge->can_lure = lw_cave_count(cave, LW_BD_AMOEBA, LW_BD_AMOEBA) > 0 &&
                    lw_cave_count(cave, LW_BD_BUTTERFLY, LW_BD_AMOEBA - 1) > 0 &&
                    !(search->without & LW_MECHANIC_BIT(LW_BD_USES_BUTTERFLY));

  lw_cave_paths_init(&judge->paths, search);
  lw_cave_haulage_init(&judge->haulage, search);
  lw_cave_enclosure_init(&judge->enclosure, search);
}

void lw_cave_judge_clear(LwCaveJudge *judge) {
  g_free(judge->scratch);
  lw_cave_paths_clear(&judge->paths);
  lw_cave_haulage_clear(&judge->haulage);
  lw_cave_enclosure_clear(&judge->enclosure);
}

/* How many diamonds are to be had at each price. */
typedef struct {
  int at[MISSING];
  int total;
  int likely; /* those that cost less than DOUBTFUL */
} Supply;

static void add_supply(Supply *supply, int price, int count) {
  supply->at[MIN(price, MISSING - 1)] += count;
  supply->total += count;
  supply->likely += price < DOUBTFUL ? count : 0;
}

static int price_cheapest(const Supply *supply, int count) {
  int sum = 0;
  for (int price = 0; price < MISSING && count > 0; price++) {
    int taken = MIN(count, supply->at[price]);
    sum += price * taken;
    count -= taken;
  }
  return sum + MISSING * count;
}

/* Rises from @least towards DOUBTFUL, and is halfway there when @trouble is @half. So less trouble
 * is always cheaper, and yet no trouble is as bad as having nothing. */
static int price_trouble(int least, int trouble, int half) {
  return least + (DOUBTFUL - least) * trouble / (trouble + half);
}

/* What the player's paths lead to. */
typedef struct {
  Supply supply; /* of the diamonds that lie about */
  int n_free;    /* those with no obstacle on their way */
  int regret;
  LwCavePathEnd diamond;
  LwCavePathEnd exit;
} Sights;

static void look_around(const LwCaveJudge *judge, const LwCaveState *state,
                        const LwCaveCounts *counts, Sights *sights) {
  const LwCavePaths *paths = &judge->paths;
  sights->diamond = (LwCavePathEnd){.steps = FAR};
  sights->exit = (LwCavePathEnd){FAR, LW_CAVE_PATH_MAX_OBSTACLES * 2, 0};

  for (int i = 0; i < paths->count; i++) {
    int cell = paths->order[i];
    int element = state->cells[cell];
    const LwCavePathEnd *end = &paths->ends[cell];
    if (lw_cave_is_way_out(element) && end->obstacles < sights->exit.obstacles)
      sights->exit = *end;
    if (!lw_cave_is_treasure(element))
      continue;

    if (sights->supply.total == 0)
      sights->diamond = *end;
    sights->n_free += end->obstacles == 0;
    sights->regret += judge->search->regrets[cell];
    add_supply(&sights->supply, price_trouble(0, end->obstacles, judge->caution.burial), 1);
  }
  add_supply(&sights->supply, DOUBTFUL, counts->diamonds - sights->supply.total);
}

/* Returns the steps to the nearest butterfly, or FAR if that is less. */
static int add_butterflies(const LwCaveJudge *judge, const LwCaveState *state,
                           const LwCaveCounts *counts, Supply *supply) {
  const LwCavePaths *paths = &judge->paths;
  int steps = FAR;
  int left = counts->butterflies;
  for (int i = 0; i < paths->count && left > 0; i++) {
    if (!lw_cave_is_butterfly(state->cells[paths->order[i]]))
      continue;
    const LwCavePathEnd *end = &paths->ends[paths->order[i]];
    add_supply(supply, price_trouble(FROM_BUTTERFLY, end->obstacles, 10), BUTTERFLY_SURE_YIELD);
    steps = MIN(steps, (int)end->steps);
    left--;
  }

  add_supply(supply, DOUBTFUL,
             left * BUTTERFLY_SURE_YIELD + counts->butterflies * BUTTERFLY_LUCKY_YIELD);
  return steps;
}

/* An amoeba kills the butterflies that get to it, so it is worth digging a way for them. */
static int weigh_lure(LwCaveJudge *judge, const guint8 *cells, const LwCaveCounts *counts) {
  const int no_way = DIRT_BEFORE_BUTTERFLY * LW_CAVE_PATH_MAX_OBSTACLES + FAR;
  if (counts->amoeba == 0 || counts->butterflies == 0)
    return no_way;

  LwCavePaths *paths = &judge->paths;
  const guint8 *amoeba = memchr(cells, LW_BD_AMOEBA, judge->search->world->n_cells);
  lw_cave_paths_find(
      paths, (LwCavePathRequest){cells, (int)(amoeba - cells), .kind = LW_CAVE_PATHS_FLYING});
  for (int i = 0; i < paths->count; i++) {
    LwCavePathEnd end = paths->ends[paths->order[i]];
    if (lw_cave_is_butterfly(cells[paths->order[i]]))
      return DIRT_BEFORE_BUTTERFLY * end.obstacles + MIN(end.steps, FAR);
  }
  return no_way;
}

/* Counts the empty cells into which diamonds can fall and roll from the magic walls. */
static int count_outlet_room(LwCaveJudge *judge, const guint8 *cells) {
  const LwCaveWorld *world = judge->search->world;
  int width = world->cave.width;
  int first = (int)((const guint8 *)memchr(cells, LW_BD_MAGIC_WALL, world->n_cells) - cells);
  guint8 *is_fed = judge->scratch;
  memset(is_fed, 0, world->n_cells);

  int room = 0;
  for (int cell = first + width + (first == 0); cell < world->n_cells; cell++) {
    int above = cell - width;
    gboolean is_open = (cells[cell] == LW_BD_EMPTY) | (cells[cell] == LW_BD_PLAYER) |
                       (cells[cell] == LW_BD_FALLING_DIAMOND);
    gboolean rolls_in = (is_fed[above - 1] | is_fed[above + 1]) & (cells[above] == LW_BD_EMPTY);
    is_fed[cell] = is_open & ((cells[above] == LW_BD_MAGIC_WALL) | is_fed[above] | rolls_in);
    room += is_fed[cell];
  }
  return room;
}

/* Prices the rocks that could be brought to a magic wall, nearest first. Those for which the wall
 * will not last are doubtful. Returns what the nearest costs. */
static int add_magic_wall(LwCaveJudge *judge, const LwCaveState *state, Supply *supply) {
  const LwCaveHaulage *haulage = &judge->haulage;
  lw_cave_haulage_to_magic_walls(&judge->haulage, state->cells, &judge->paths);

  int rocks[LONGEST_HAUL + 1] = {0};
  for (int cell = 0; cell < haulage->n_cells; cell++) {
    int element = state->cells[cell];
    gboolean can_come = (element == LW_BD_ROCK || element == LW_BD_FALLING_ROCK) &
                        (haulage->costs[cell] < LW_CAVE_HAUL_NEVER);
    rocks[MIN(haulage->costs[cell], LONGEST_HAUL)] += can_come;
  }

  int room = count_outlet_room(judge, state->cells);
  gint64 ticks_left = state->magic_ms / MAX(state->tick_ms, 1);
  int nearest = LONGEST_HAUL;
  for (int cost = 0; cost <= LONGEST_HAUL; cost++)
    for (int i = 0; i < rocks[cost]; i++) {
      nearest = MIN(nearest, cost);
      ticks_left -= 1 + cost / 3;
      int price = price_trouble(FROM_MAGIC_WALL, cost + (room-- > 0 ? 0 : 8), 40);
      if (ticks_left < 0)
        price += state->magic == LW_MAGIC_DORMANT ? 10 : DOUBTFUL / 2;
      add_supply(supply, price, 1);
    }
  return nearest;
}

/* Counts on the amoeba for @wanted diamonds, and returns the handicap of shutting it in. */
static int add_amoeba(LwCaveJudge *judge, const LwCaveState *state, int wanted, Supply *supply) {
  const LwCaveEnclosure *enclosure = &judge->enclosure;
  int with_spares = wanted + judge->caution.spare_diamonds;
  lw_cave_enclosure_find(&judge->enclosure, state->cells, with_spares);
  add_supply(supply, FROM_AMOEBA, enclosure->yield);
  return GAP_IN_FENCE * enclosure->n_gaps +
         MISSING / SPARE_SHARE * (with_spares - enclosure->yield);
}

/* Adds the diamonds that can be made to @supply, and returns the handicap that comes with them. */
static int add_sources(LwCaveJudge *judge, const LwCaveState *state, const LwCaveCounts *counts,
                       Supply *supply) {
  LwMechanicSet sources = lw_cave_find_sources(state, counts) & ~judge->shunned;
  int needed = lw_cave_still_needed(state);
  int handicap = 0;

  gboolean is_short = supply->likely < needed;
  if (sources & LW_MECHANIC_BIT(LW_BD_USES_BUTTERFLY)) {
    int steps = add_butterflies(judge, state, counts, supply);
    if (is_short && !judge->can_lure)
      handicap += steps / 2;
  }

  gboolean has_amoeba = (sources & LW_MECHANIC_BIT(LW_BD_USES_AMOEBA)) != 0;
  if (sources & LW_MECHANIC_BIT(LW_BD_USES_MAGIC_WALL)) {
    int nearest = add_magic_wall(judge, state, supply);
    if (has_amoeba && judge->search->world->cave.rules.magic_wall_converts_amoeba)
      add_supply(supply, price_trouble(FROM_AMOEBA, nearest, 100), counts->amoeba);
  }

  if (has_amoeba && supply->likely < needed)
    handicap += add_amoeba(judge, state, needed - supply->likely, supply);

  /* This comes last, since it overwrites the player's paths. */
  if (is_short && judge->can_lure)
    handicap += weigh_lure(judge, state->cells, counts);
  return handicap;
}

LwCaveOutlook lw_cave_judge(LwCaveJudge *judge, const LwCaveState *state,
                            const LwCaveCounts *counts) {
  lw_cave_paths_find(&judge->paths, (LwCavePathRequest){state->cells, state->player,
                                                        .kind = lw_cave_path_kind(counts)});
  lw_cave_search_charge(judge->search, 3);
  Sights sights = {0};
  look_around(judge, state, counts, &sights);

  int needed = lw_cave_still_needed(state);
  int handicap = judge->caution.obstacle_to_exit * sights.exit.obstacles;
  if (needed == 0)
    return (LwCaveOutlook){.handicap = handicap + sights.exit.steps};

  Supply *supply = &sights.supply;
  handicap += sights.regret;
  int with_spares = price_cheapest(supply, needed + judge->caution.spare_diamonds);
  handicap += (with_spares - price_cheapest(supply, needed)) / SPARE_SHARE;
  if (supply->likely >= needed)
    handicap += sights.diamond.steps;
  else
    handicap += sights.n_free > 0 ? MIN(sights.diamond.steps, FAR) : FAR;

  if (sights.n_free < needed)
    handicap += add_sources(judge, state, counts, supply);
  gboolean is_hopeless = supply->total < needed;
  handicap += price_cheapest(supply, needed) + (is_hopeless ? TOO_FEW_DIAMONDS : 0);
  return (LwCaveOutlook){handicap, is_hopeless};
}
