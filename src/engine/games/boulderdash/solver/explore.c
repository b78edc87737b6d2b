/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The exploration, which finds nearly all wins. A cave has far too many positions to search move
 * by move, so it keeps only the best position for each "niche": so many diamonds taken, so many
 * waiting, the player about here. Niches that have got equally far make a rank. It goes round
 * the ranks, and in each plays a few tactics (tactics.h) from the niche that looks best and has
 * been tried least; where they end is offered to the niches again. So a dead end never holds it
 * up, and early choices are made again while late ones are still being tried.
 *
 * A win is real, since the rules played every tick of it. Most positions are thrown away, so
 * failure proves nothing. */
#include "engine/games/boulderdash/solver/tactics.h"

#define TACTICS_A_VISIT 4
#define NODES_TO_BETTER_A_WIN 1000
#define LIKELY_GAIN 30  /* a position that is later than this seldom makes up for it */
#define FLOOD_PASSES 16 /* what finding paths costs, in ticks */

typedef struct {
  int block;        /* the side of the square of cells that count as one place */
  int visit_cost;   /* in ticks, as are the rest */
  int staleness;    /* with each visit, a position gives way to one that is this much worse */
  int time_percent; /* how much a tick counts */
  LwCaution caution;
} Style;

static const Style styles[] = {
    {2, 10, 4, 100, {3, 40}},  {3, 20, 10, 30, {30, 150}}, {1, 10, 4, 100, {8, 150}},
    {2, 4, 20, 50, {30, 400}}, {4, 30, 2, 15, {3, 40}},
};

/* The inputs of one tactic. A chain of segments leads from the player's birth to a position. */
typedef struct {
  int before; /* a segment, or -1 */
  guint first_input;
  guint n_inputs;
} Segment;

typedef struct {
  gint64 key;
  GSequenceIter *place; /* in its rank */
  int handicap;
  int cost; /* the handicap plus the time taken */
  int visits;
  int own_visits; /* since the position was last replaced */
  int segment;
  LwCaveCounts counts;
  LwCaveState *state; /* in the same block of memory */
} Niche;

typedef struct {
  LwCaveSearch *search;
  const Style *style;
  GHashTable *niches;
  GPtrArray *ranks; /* each a GSequence of niches, best first */
  GArray *segments;
  GByteArray *inputs; /* of all segments */
  LwWalker walker;
  LwCavePaths paths;
  LwCavePaths spare_paths;
  LwCaveState *origin; /* of the tactics that are being run */
  guint64 until;       /* the budget's `spent` at which to stop */
  gboolean won;
} Explorer;

static int compare_niches(gconstpointer a, gconstpointer b, gpointer data) {
  const Niche *first = a;
  const Niche *second = b;
  const Explorer *explorer = data;
  int difference =
      first->cost - second->cost + explorer->style->visit_cost * (first->visits - second->visits);
  return difference ? difference : second->segment - first->segment;
}

static int count_taken(const LwCaveState *state) {
  return state->gate_open ? MAX(state->required, 0) : state->diamonds;
}

static int count_waiting(const LwCaveState *state, const LwCaveCounts *counts) {
  return CLAMP(lw_cave_still_needed(state), 0, counts->diamonds);
}

/* Returns how far @niche has got. Making a diamond is one step of progress, and taking it is
 * another. */
static guint rank_of(const Niche *niche) {
  return (guint)(2 * count_taken(niche->state) + count_waiting(niche->state, &niche->counts));
}

static gint64 key_of(const Explorer *explorer, const LwCaveState *state,
                     const LwCaveCounts *counts) {
  LwPoint player = lw_cave_point(explorer->search->world, state->player);
  const int traits[] = {
      count_taken(state),
      player.x / explorer->style->block,
      player.y / explorer->style->block,
      count_waiting(state, counts),
      counts->flies,
      counts->amoeba / 16,
      state->magic,
  };

  guint64 key = 0;
  for (gsize i = 0; i < G_N_ELEMENTS(traits); i++)
    key = lw_mix(key + 1 + traits[i]);
  return (gint64)key;
}

static int add_segment(Explorer *explorer, int before) {
  const GByteArray *walked = explorer->walker.inputs;
  Segment segment = {before, explorer->inputs->len, walked->len};
  g_byte_array_append(explorer->inputs, walked->data, walked->len);
  g_array_append_val(explorer->segments, segment);
  return (int)explorer->segments->len - 1;
}

static void keep_as_best(const Explorer *explorer, int last_segment) {
  GByteArray *best = explorer->search->best;
  guint at = explorer->walker.state->ticks;
  g_byte_array_set_size(best, at);

  for (int index = last_segment; index >= 0;) {
    const Segment *segment = &g_array_index(explorer->segments, Segment, index);
    at -= segment->n_inputs;
    if (segment->n_inputs > 0)
      memcpy(best->data + at, explorer->inputs->data + segment->first_input, segment->n_inputs);
    index = segment->before;
  }

  memset(best->data, LW_BD_WAIT, at);
}

static Niche *add_niche(Explorer *explorer, gint64 key) {
  Niche *niche = g_malloc(sizeof *niche + explorer->search->world->state_size);
  *niche = (Niche){.key = key, .state = (LwCaveState *)(niche + 1)};
  g_hash_table_add(explorer->niches, niche);
  return niche;
}

static void put_in_rank(Explorer *explorer, Niche *niche) {
  guint rank = rank_of(niche);
  while (explorer->ranks->len <= rank)
    g_ptr_array_add(explorer->ranks, g_sequence_new(NULL));
  if (niche->place)
    g_sequence_sort_changed(niche->place, compare_niches, explorer);
  else
    niche->place =
        g_sequence_insert_sorted(explorer->ranks->pdata[rank], niche, compare_niches, explorer);
}

/* Keeps the walker's position if its niche has none that is better. */
static void offer(Explorer *explorer, int segment_before) {
  LwCaveSearch *search = explorer->search;
  const LwCaveState *state = explorer->walker.state;
  if (explorer->won && state->ticks >= (int)search->best->len)
    return;

  if (state->outcome == LW_OUTCOME_WON) {
    keep_as_best(explorer, add_segment(explorer, segment_before));
    search->best_progress = G_MAXINT64;
    if (!explorer->won)
      explorer->until = search->budget->spent + NODES_TO_BETTER_A_WIN;
    explorer->won = TRUE;
    return;
  }

  LwCaveCounts counts = lw_cave_count_elements(search->world, state);
  gint64 key = key_of(explorer, state, &counts);
  Niche *niche = g_hash_table_lookup(explorer->niches, &key);
  int to_beat = niche ? niche->cost + explorer->style->staleness * niche->own_visits : G_MAXINT;
  int lateness = state->ticks * explorer->style->time_percent / 100;
  if (niche && lateness + niche->handicap - LIKELY_GAIN >= to_beat)
    return;

  /* Only now is the position promising enough to pay for the heuristic. */
  int handicap = lw_cave_handicap(state, &counts, explorer->style->caution, &explorer->spare_paths);
  lw_cave_search_charge(search, FLOOD_PASSES);
  int cost = handicap + lateness;
  if (cost >= to_beat)
    return;

  niche = niche ? niche : add_niche(explorer, key);
  if (cost < niche->cost)
    niche->visits /= 2;
  niche->cost = cost;
  niche->handicap = handicap;
  niche->own_visits = 0;
  niche->segment = add_segment(explorer, segment_before);
  niche->counts = counts;
  lw_cave_search_copy(search, niche->state, state);
  put_in_rank(explorer, niche);

  gint64 progress = ((gint64)count_taken(state) + 1) * G_MAXINT32 - handicap;
  if (progress > search->best_progress) {
    search->best_progress = progress;
    keep_as_best(explorer, niche->segment);
  }
}

/* Plays a few tactics from the best niche of @rank, and offers the positions that they end in. */
static void visit(Explorer *explorer, GSequence *rank) {
  Niche *niche = g_sequence_get(g_sequence_get_begin_iter(rank));
  gboolean is_fresh = niche->own_visits++ == 0;
  niche->visits++;
  put_in_rank(explorer, niche);

  /* A tactic may replace the position that it set out from. */
  Niche from = *niche;
  LwWalker *walker = &explorer->walker;
  lw_cave_search_copy(explorer->search, explorer->origin, niche->state);
  lw_cave_paths_find(&explorer->paths, from.state->cells, from.state->player,
                     lw_cave_path_kind(&from.counts), lw_walker_pick(walker, 8));
  lw_cave_search_charge(explorer->search, FLOOD_PASSES);

  for (int i = 0; i < TACTICS_A_VISIT; i++) {
    lw_walker_set_out(walker, explorer->origin);
    if (i == 0 && is_fresh)
      lw_cave_play_greedy_tactic(walker, &explorer->paths);
    else
      lw_cave_play_random_tactic(walker, &explorer->paths, &from.counts);
    if (walker->inputs->len > 0)
      offer(explorer, from.segment);
  }
}

static gboolean may_go_on(const Explorer *explorer) {
  const LwCaveSearch *search = explorer->search;
  gsize bytes = g_hash_table_size(explorer->niches) * (sizeof(Niche) + search->world->state_size) +
                explorer->segments->len * sizeof(Segment) + explorer->inputs->len;
  return !search->budget->exhausted && search->budget->spent < explorer->until &&
         bytes < LW_CAVE_SEARCH_BYTES;
}

gboolean lw_cave_explore(LwCaveSearch *search, const LwCaveState *born, int round, guint64 until) {
  g_autoptr(GHashTable) niches = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL);
  g_autoptr(GPtrArray) ranks = g_ptr_array_new_with_free_func((GDestroyNotify)g_sequence_free);
  g_autoptr(GArray) segments = g_array_new(FALSE, FALSE, sizeof(Segment));
  g_autoptr(GByteArray) inputs = g_byte_array_new();
  g_autofree LwCaveState *origin = g_malloc(search->world->state_size);
  Explorer explorer = {search,           &styles[round % G_N_ELEMENTS(styles)],
                       niches,           ranks,
                       segments,         inputs,
                       .origin = origin, .until = until};
  lw_walker_init(&explorer.walker, search, round);
  lw_cave_paths_init(&explorer.paths, search->world);
  lw_cave_paths_init(&explorer.spare_paths, search->world);

  lw_walker_set_out(&explorer.walker, born);
  offer(&explorer, -1);
  for (guint rank = 0; may_go_on(&explorer); rank = (rank + 1) % ranks->len) {
    if (g_sequence_is_empty(ranks->pdata[rank]))
      continue;
    visit(&explorer, ranks->pdata[rank]);
    /* The front is where the search is stuck, so it gets a share of its own. */
    if (lw_walker_pick(&explorer.walker, 4) == 0)
      visit(&explorer, ranks->pdata[ranks->len - 1]);
  }

  lw_walker_clear(&explorer.walker);
  lw_cave_paths_clear(&explorer.paths);
  lw_cave_paths_clear(&explorer.spare_paths);
  return explorer.won;
}
