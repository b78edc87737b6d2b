/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The exploration, which finds nearly all wins. A cave has far too many positions to search move
 * by move, so it keeps only the best position for each "niche": so many diamonds taken, so many
 * waiting, the player about here. Niches that have got equally far make a rank. It goes through
 * the ranks again and again, and in each plays a few tactics (tactics.h) from the niches that look
 * best and have been tried least; where they end is offered to the niches again. So a dead end
 * never holds it up, and early choices are made again while late ones are still being tried.
 *
 * How far a niche has got is measured in diamonds, in time or in handicap, as the round says
 * (rounds.h). The first finds the quickest way to each diamond. The second is a beam search, which
 * does not mind slow work. The third climbs, and lets no time pass without a gain. A round that
 * repairs an earlier attempt starts with its positions, and may rejoin its route after a change.
 *
 * A win is real, since the rules played every tick of it. Most positions are thrown away, so
 * failure proves nothing. */
#include "engine/games/boulderdash/solver/archive.h"
#include "engine/games/boulderdash/solver/rounds.h"
#include "engine/games/boulderdash/solver/tactics.h"

#define TACTICS_A_VISIT 4
#define PREPARING_SHARE 2 /* times the nodes of another round */
#define NODES_TO_BETTER_A_WIN 1000
#define LIKELY_GAIN 30 /* a position that is later than this seldom makes up for it */
#define BEAM_BREADTH 64
#define NODES_FOR_A_VISIT_TO_EACH_RANK 5000
#define PATIENCE 240 /* ticks without progress, after which ranks of time get little attention */
#define MOVES_OF_A_KNOWN_WIN 12
#define UNDONE_MOVE 4 /* ticks, for each thing that a known win does and a position has not */
#define TICKS_A_DIAMOND                                                    \
  2 /* these two are what it takes to finish once a magic wall has expired \
     */
#define TICKS_TO_EXIT 80
#define MOST_HANDICAP_LOST 100 /* these two bound the ranks that go by the handicap */
#define MOST_HANDICAP_GAINED 100000
#define MAKING_SCORE 9 /* for a diamond from a magic wall, where taking one scores 1 */
#define LATE_RATIO 5   /* of the time played to the time left */
#define WORTH_WHILE_MAKING 4

/* A magic wall works only once, and positions that have used more of its time look better than
 * they are. So those that have used none, a little and much are ranked in lanes of their own. */
#define LANES 3

typedef struct {
  LwCaveSearch *search;
  const LwCaveRound *round;
  const LwCaveStyle *style;
  const LwCaveRoute *route; /* to rejoin; or NULL */
  LwCaveArchive archive;
  LwWalker walker;
  LwCaveJudge judge;
  LwCavePaths paths;
  LwCaveState *origin; /* of the tactics that are being run */
  guint64 until;       /* the budget's `spent` at which to stop */
  int worst_to_go;     /* where the ranks begin, if they go by the handicap */
  gboolean relies_on_wall;
  gboolean won;

  /* The position that has come nearest to a win. Its inputs are only read out at the end. */
  LwCaveAttempt furthest;
  int furthest_trail;
  guint furthest_ticks;
} Explorer;

static int count_taken(const LwCaveState *state) {
  return state->gate_open ? MAX(state->required, 0) : state->diamonds;
}

static int count_waiting(const LwCaveState *state, const LwCaveCounts *counts) {
  return MIN(lw_cave_still_needed(state), counts->diamonds);
}

static guint lane_of(const LwCaveWorld *world, const LwCaveState *state) {
  if (state->magic == LW_MAGIC_DORMANT)
    return 0;
  return 2 * state->magic_ms > (gint64)world->cave.rules.magic_wall_time * world->second_ms ? 1 : 2;
}

/* The diamonds that have yet to be taken count against a position too. They count little more
 * for it while a magic wall has yet to make enough, since they will keep and the wall will not. */
static int weigh_diamonds_to_take(const Explorer *explorer, const LwCaveState *state,
                                  const LwCaveCounts *counts) {
  int needed = lw_cave_still_needed(state);
  gboolean is_making = counts->magic_walls > 0 && counts->diamonds < needed;
  int worth = explorer->style->diamond_worth;
  return worth * needed + (is_making ? (worth - WORTH_WHILE_MAKING) * state->diamonds : 0);
}

/* Returns how far @entry has got, by the measure of the round. */
static int measure_progress(const Explorer *explorer, const LwCaveState *state,
                            const LwCaveNiche *entry) {
  if (explorer->style->ranking == LW_BY_TIME)
    return state->ticks;
  /* Making a diamond is a step of progress, and taking it is another. */
  if (explorer->style->ranking == LW_BY_DIAMONDS)
    return 2 * count_taken(state) + count_waiting(state, &entry->counts);

  int to_go = entry->outlook.handicap + weigh_diamonds_to_take(explorer, state, &entry->counts);
  return CLAMP(explorer->worst_to_go - to_go, 0, MOST_HANDICAP_GAINED);
}

/* Sets the rank and the key of @entry. */
static void place_in_niche(const Explorer *explorer, const LwCaveState *state, LwCaveNiche *entry) {
  const LwCaveWorld *world = explorer->search->world;
  guint step = (guint)(measure_progress(explorer, state, entry) / explorer->style->rank_width);
  entry->rank = LANES * step + lane_of(world, state);

  LwPoint player = lw_cave_point(world, state->player);
  const int traits[] = {
      (int)entry->rank,
      count_taken(state),
      player.x / explorer->style->block,
      player.y / explorer->style->block,
      entry->counts.flies,
      entry->counts.amoeba / 16,
      state->magic,
  };
  for (gsize i = 0; i < G_N_ELEMENTS(traits); i++)
    entry->key = (gint64)lw_mix((guint64)entry->key + 1 + traits[i]);
}

static void note_win(Explorer *explorer, int trail) {
  LwCaveSearch *search = explorer->search;
  lw_cave_archive_read_trail(&explorer->archive, trail, explorer->walker.state->ticks,
                             search->best);
  if (!explorer->won)
    explorer->until = search->budget->spent + (search->takes_any_win ? 0 : NODES_TO_BETTER_A_WIN);
  explorer->won = TRUE;
}

static void note_progress(Explorer *explorer, const LwCaveNiche *entry) {
  const LwCaveState *state = explorer->walker.state;
  int score = count_taken(state);
  if (explorer->relies_on_wall)
    score += MAKING_SCORE * (score + count_waiting(state, &entry->counts));
  if (!lw_cave_attempt_is_behind(&explorer->furthest, score, entry->outlook.handicap))
    return;
  explorer->furthest.score = score;
  explorer->furthest.handicap = entry->outlook.handicap;
  explorer->furthest.is_late = state->played_ms > LATE_RATIO * state->clock_ms;
  explorer->furthest_trail = entry->trail;
  explorer->furthest_ticks = state->ticks;
}

static gboolean is_past_preparing(const LwCaveState *state) {
  gint64 ticks_to_finish = TICKS_TO_EXIT + TICKS_A_DIAMOND * (gint64)lw_cave_still_needed(state);
  return state->magic != LW_MAGIC_DORMANT ||
         state->clock_ms < state->magic_ms + ticks_to_finish * state->tick_ms;
}

/* Fills in @entry for @state, and returns whether it is good enough to be kept. */
static gboolean earns_place(Explorer *explorer, const LwCaveState *state, LwCaveNiche *entry) {
  const LwCaveStyle *style = explorer->style;
  gboolean is_ranked_by_handicap = style->ranking == LW_BY_HANDICAP;
  if (is_ranked_by_handicap)
    entry->outlook = lw_cave_judge(&explorer->judge, state, &entry->counts);
  place_in_niche(explorer, state, entry);

  const LwCaveNiche *rival = lw_cave_archive_find(&explorer->archive, entry->key);
  int to_beat = rival ? rival->cost + style->staleness * rival->own_visits
                      : lw_cave_archive_entry_cost(&explorer->archive, entry->rank);
  entry->cost = (int)((gint64)state->ticks * style->time_percent / 100) +
                weigh_diamonds_to_take(explorer, state, &entry->counts);
  if (explorer->round->win)
    entry->cost += UNDONE_MOVE * lw_cave_route_count_undone(explorer->route, state);

  /* The heuristic is dear, so it is only asked about a position that may beat its rival. */
  if (!is_ranked_by_handicap) {
    if (rival && entry->cost + rival->outlook.handicap - LIKELY_GAIN >= to_beat)
      return FALSE;
    entry->outlook = lw_cave_judge(&explorer->judge, state, &entry->counts);
  }

  entry->cost += entry->outlook.handicap;
  return entry->cost < to_beat;
}

/* Keeps the walker's position if its niche has none that is better. He set out at the end of
 * @trail. */
static void offer(Explorer *explorer, int trail) {
  LwCaveArchive *archive = &explorer->archive;
  const LwCaveState *state = explorer->walker.state;
  if (explorer->won && state->ticks >= (int)explorer->search->best->len)
    return;
  if (state->outcome == LW_OUTCOME_WON) {
    note_win(explorer, lw_cave_archive_extend_trail(archive, trail, explorer->walker.inputs));
    return;
  }

  if (explorer->round->prepares && trail >= 0 && is_past_preparing(state))
    return;

  LwCaveNiche entry = {.counts = lw_cave_count_elements(explorer->search->world, state)};
  if (!earns_place(explorer, state, &entry))
    return;

  entry.trail = lw_cave_archive_extend_trail(archive, trail, explorer->walker.inputs);
  lw_cave_archive_keep(archive, &entry, state);
  note_progress(explorer, &entry);
}

/* A rock on its way down may be about to set the magic wall going, so it is no preparation. */
static gboolean let_rocks_settle(LwWalker *walker) {
  const LwCaveWorld *world = walker->search->world;
  for (int ticks = 0; memchr(walker->state->cells, LW_BD_FALLING_ROCK, world->n_cells); ticks++)
    if (ticks == world->cave.height || !lw_walker_wait(walker, 1))
      return walker->state->outcome == LW_OUTCOME_WON;
  return TRUE;
}

/* Plays a few tactics from the best niche of @rank, and offers the positions that they end in. */
static void visit(Explorer *explorer, guint rank) {
  LwCaveSearch *search = explorer->search;
  LwWalker *walker = &explorer->walker;

  /* A tactic may replace the position that it set out from. */
  LwCaveNiche from = *lw_cave_archive_visit(&explorer->archive, rank);
  lw_cave_search_copy(search, explorer->origin, from.state);
  LwCavePathKind kind =
      lw_walker_pick(walker, 5) ? lw_cave_path_kind(&from.counts) : LW_CAVE_PATHS_CAREFUL;
  lw_cave_paths_find(&explorer->paths,
                     (LwCavePathRequest){from.state->cells, from.state->player, kind,
                                         .habit = lw_walker_pick(walker, 8)});
  LwTactic tactic = {search->world, walker,           &explorer->paths,
                     from.counts,   &explorer->judge, explorer->route};

  gboolean is_fresh = from.own_visits == 1;
  for (int i = 0; i < TACTICS_A_VISIT; i++) {
    lw_walker_set_out(walker, explorer->origin);
    if (i == 0 && is_fresh)
      lw_cave_play_greedy_tactic(&tactic);
    else if (i == 1 && is_fresh && explorer->round->win)
      lw_cave_play_route(&tactic, MOVES_OF_A_KNOWN_WIN);
    else if (explorer->style->block == 1 && lw_walker_pick(walker, 2))
      lw_cave_play_twitch(&tactic);
    else
      lw_cave_play_random_tactic(&tactic);

    if (walker->inputs->len > 0 && (!explorer->round->prepares || let_rocks_settle(walker)))
      offer(explorer, from.trail);
  }
}

static gboolean may_go_on(const Explorer *explorer) {
  const LwBudget *budget = explorer->search->budget;
  return !budget->exhausted && budget->spent < explorer->until &&
         !lw_cave_archive_is_full(&explorer->archive);
}

/* Returns the best niche of @rank, or NULL if the rank is to be passed over this time. */
static const LwCaveNiche *consider(Explorer *explorer, guint rank) {
  const LwCaveNiche *best = lw_cave_archive_first(&explorer->archive, rank);
  gboolean is_skipped = best && best->outlook.is_hopeless && lw_walker_pick(&explorer->walker, 8);
  return is_skipped ? NULL : best;
}

static void sweep_by_diamonds(Explorer *explorer) {
  guint front = 0;
  int n_visited = 0;
  for (guint rank = 0; rank < explorer->archive.ranks->len && may_go_on(explorer); rank++) {
    const LwCaveNiche *best = consider(explorer, rank);
    if (!best)
      continue;
    if (!best->outlook.is_hopeless || n_visited == 0)
      front = rank;
    n_visited++;
    visit(explorer, rank);
  }

  /* The front is where the search is stuck, so it gets a share of its own. */
  for (int i = 0; i < n_visited / 4 && may_go_on(explorer); i++)
    visit(explorer, front);
}

static void sweep_by_time(Explorer *explorer) {
  int visits = MAX((int)(explorer->round->nodes / NODES_FOR_A_VISIT_TO_EACH_RANK), 2);
  int least[LANES] = {G_MAXINT, G_MAXINT, G_MAXINT};
  guint least_at[LANES] = {0};
  for (guint rank = 0; rank < explorer->archive.ranks->len && may_go_on(explorer); rank++) {
    const LwCaveNiche *best = consider(explorer, rank);
    if (!best)
      continue;

    guint lane = rank % LANES;
    int to_go =
        best->outlook.handicap + weigh_diamonds_to_take(explorer, best->state, &best->counts);
    if (to_go < least[lane]) {
      least[lane] = to_go;
      least_at[lane] = rank;
    }

    gboolean is_stuck =
        rank - least_at[lane] > LANES * PATIENCE / (guint)explorer->style->rank_width;
    for (int i = is_stuck ? 1 : visits; i > 0 && may_go_on(explorer); i--)
      visit(explorer, rank);
  }
}

/* Visits one rank, which is likelier the nearer it is to the front of its lane. */
static void climb(Explorer *explorer) {
  LwWalker *walker = &explorer->walker;
  int front = (int)explorer->archive.ranks->len - 1 - lw_walker_pick(walker, LANES);
  while (front >= 0 && !lw_cave_archive_first(&explorer->archive, front))
    front -= LANES;
  if (front < 0)
    return;

  int behind = front / LANES;
  for (int i = 0; i < 3; i++)
    behind = lw_walker_pick(walker, behind + 1);
  int rank = front - LANES * behind;
  while (!lw_cave_archive_first(&explorer->archive, rank))
    rank += LANES;
  visit(explorer, rank);
}

/* Offers positions from along the game that @inputs play, but for the part that is kept. */
static void offer_game(Explorer *explorer, const LwCaveState *born, const GByteArray *inputs) {
  const guint ticks_apart = 6;
  LwWalker *walker = &explorer->walker;
  lw_walker_set_out(walker, born);

  guint kept = (guint)((guint64)inputs->len * explorer->round->kept_percent / 100);
  int trail = -1;
  for (guint i = born->ticks; i < inputs->len && lw_walker_play(walker, inputs->data[i]); i++) {
    if (walker->inputs->len < ticks_apart && i + 1 < inputs->len)
      continue;
    if (i + 1 >= kept)
      offer(explorer, trail);
    trail = lw_cave_archive_extend_trail(&explorer->archive, trail, walker->inputs);
    lw_cave_search_copy(explorer->search, explorer->origin, walker->state);
    lw_walker_set_out(walker, explorer->origin);
  }
}

gboolean lw_cave_explore(LwCaveSearch *search, const LwCaveState *born, const LwCaveRound *round,
                         LwCaveAttempt *attempt) {
  const LwCaveStyle *style = round->style;
  g_autofree LwCaveRoute *route =
      round->to_repair && !round->win ? lw_cave_route_new(search, round->to_repair) : NULL;
  g_autofree LwCaveState *origin = g_malloc(search->world->state_size);
  Explorer explorer = {
      .search = search,
      .round = round,
      .style = style,
      .route = round->win ? round->win : route,
      .origin = origin,
      .until = search->budget->spent + round->nodes * (round->prepares ? PREPARING_SHARE : 1),
      .furthest = {attempt->inputs, .score = -1},
  };
  lw_cave_archive_init(&explorer.archive, search, style->visit_cost,
                       style->ranking == LW_BY_DIAMONDS ? G_MAXINT : BEAM_BREADTH);
  lw_walker_init(&explorer.walker, search, round->number);
  lw_cave_paths_init(&explorer.paths, search);
  lw_cave_judge_init(&explorer.judge, search, style->caution);

  LwCaveCounts counts = lw_cave_count_elements(search->world, born);
  explorer.relies_on_wall = counts.magic_walls > 0 && counts.diamonds < lw_cave_still_needed(born);
  explorer.worst_to_go = lw_cave_judge(&explorer.judge, born, &counts).handicap +
                         weigh_diamonds_to_take(&explorer, born, &counts) + MOST_HANDICAP_LOST;

  if (round->to_repair)
    offer_game(&explorer, born, round->to_repair);
  if (round->kept_percent == 0 || explorer.archive.ranks->len == 0) {
    lw_walker_set_out(&explorer.walker, born);
    offer(&explorer, -1);
  }

  while (may_go_on(&explorer))
    if (style->ranking == LW_BY_TIME)
      sweep_by_time(&explorer);
    else if (style->ranking == LW_BY_HANDICAP)
      climb(&explorer);
    else
      sweep_by_diamonds(&explorer);

  *attempt = explorer.furthest;
  lw_cave_archive_read_trail(&explorer.archive, explorer.furthest_trail, explorer.furthest_ticks,
                             attempt->inputs);

  lw_cave_archive_clear(&explorer.archive);
  lw_walker_clear(&explorer.walker);
  lw_cave_paths_clear(&explorer.paths);
  lw_cave_judge_clear(&explorer.judge);
  return explorer.won;
}
