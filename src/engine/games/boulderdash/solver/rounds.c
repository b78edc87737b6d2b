/* SPDX-License-Identifier: GPL-3.0-or-later */
/* No one way of searching suits all caves, and a search that has taken a wrong turn early seldom
 * recovers. So the exploration is run in many short rounds, each a little longer than the last and
 * in another style. An attempt that comes close to the best is repaired in the next round, and
 * again for as long as that gains diamonds; now and then the best itself is. Where a magic wall
 * lasts only a while, every other fresh start just prepares for it, and the next round uses it.
 * After each round the exhaustive search gets a small share, to look for a win or a refutation. */
#include "engine/games/boulderdash/solver/rounds.h"

#include "engine/games/boulderdash/solver/regret.h"

#define FIRST_ROUND_NODES 5000
#define LONGEST_ROUND_NODES 400000
#define ROUND_GROWTH 10    /* each is longer than the last by one part in so many */
#define EXHAUSTION_SHARE 8 /* it gets one part in so many */
#define CLOSE_PERCENT 85   /* of the best attempt's score */
#define ROUNDS_BETWEEN_REPAIRS 2
#define PREPARATION_KEPT_PERCENT 90

static const LwCaveStyle fresh_styles[] = {
    {LW_BY_DIAMONDS, 1, 2, 10, 4, 100, 30, {3, 40, 5}},  /* in a hurry */
    {LW_BY_TIME, 12, 2, 4, 4, 50, 30, {8, 60, 5}},       /* a beam, for work that takes time */
    {LW_BY_DIAMONDS, 1, 3, 20, 4, 10, 30, {30, 150, 1}}, /* loath to bury a diamond */
    {LW_BY_TIME, 12, 3, 10, 10, 20, 8, {30, 150, 2}}, /* a beam that is in no hurry to take diamonds
                                                       */
    {LW_BY_HANDICAP, 12, 3, 10, 4, 100, 20, {8, 100, 3}}, /* climbing */
    {LW_BY_DIAMONDS, 1, 3, 3, 1, 10, 30, {8, 150, 3}},    /* keeping to the best few positions */
    {LW_BY_TIME, 4, 1, 4, 4, 50, 10, {8, 100, 2}},        /* a beam for tight corners */
};

static const LwCaveStyle repair_styles[] = {
    {LW_BY_DIAMONDS, 1, 3, 20, 10, 30, 30, {30, 150, 2}},
    {LW_BY_TIME, 12, 2, 10, 10, 50, 20, {8, 400, 5}},
    {LW_BY_DIAMONDS, 1, 1, 10, 4, 30, 30, {8, 150, 5}},
    {LW_BY_DIAMONDS, 1, 2, 4, 20, 50, 30, {30, 400, 5}},
    {LW_BY_DIAMONDS, 1, 4, 30, 10, 15, 30, {3, 400, 5}},
};

/* For getting a magic wall ready, and for feeding it once it is going. */
static const LwCaveStyle preparing_style = {LW_BY_HANDICAP, 6, 3, 10, 4, 100, 20, {3, 100, 5}};
static const LwCaveStyle milling_style = {LW_BY_TIME, 12, 2, 4, 4, 30, 20, {3, 100, 5}};

/* For repairing an attempt that ran out of time. */
static const LwCaveStyle hurrying_style = {LW_BY_DIAMONDS, 1, 2, 20, 2, 100, 30, {3, 100, 5}};

typedef struct {
  LwCaveSearch *search;
  LwCaveRound round;
  LwCaveAttempt best;   /* its inputs are the search's */
  LwCaveAttempt latest; /* of the last round */
  gboolean latest_is_promising;
  gboolean needs_preparing;
  int n_starts;
  int n_fresh;
  int n_repairs;
  int since_repair;
} Rounds;

/* Whether the cave depends on a magic wall that lasts for only a part of its time. */
static gboolean needs_preparing(const LwCaveSearch *search, const LwCaveState *born) {
  LwCaveCounts counts = lw_cave_count_elements(search->world, born);
  LwMechanicSet sources = lw_cave_find_sources(born, &counts) & ~search->without;
  return sources & LW_MECHANIC_BIT(LW_BD_USES_MAGIC_WALL) && born->magic == LW_MAGIC_DORMANT &&
         counts.diamonds < lw_cave_still_needed(born) && 2 * born->magic_ms < born->clock_ms;
}

static void plan_repair(Rounds *rounds, const LwCaveAttempt *attempt) {
  static const int kept_percents[] = {0, 70, 0, 40};
  LwCaveRound *round = &rounds->round;
  round->to_repair = attempt->inputs;
  round->style = &repair_styles[rounds->n_repairs % G_N_ELEMENTS(repair_styles)];
  round->kept_percent = kept_percents[rounds->n_repairs++ % G_N_ELEMENTS(kept_percents)];
  if (round->prepares) {
    round->style = &milling_style;
    round->kept_percent = PREPARATION_KEPT_PERCENT;
  } else if (attempt->is_late && rounds->n_repairs % 2) {
    round->style = &hurrying_style;
  }
  round->prepares = FALSE;
  rounds->since_repair = 0;
}

static void plan_fresh_start(Rounds *rounds) {
  LwCaveRound *round = &rounds->round;
  round->to_repair = NULL;
  round->kept_percent = 0;
  round->prepares = rounds->needs_preparing && rounds->n_starts++ % 2 == 1;
  round->style = round->prepares ? &preparing_style
                                 : &fresh_styles[rounds->n_fresh++ % G_N_ELEMENTS(fresh_styles)];
  rounds->since_repair++;
}

static void plan_round(Rounds *rounds) {
  LwCaveRound *round = &rounds->round;
  if (rounds->latest_is_promising)
    plan_repair(rounds, &rounds->latest);
  else if (rounds->since_repair >= ROUNDS_BETWEEN_REPAIRS)
    plan_repair(rounds, &rounds->best);
  else
    plan_fresh_start(rounds);

  /* The known win may not suit this seed at all, so some rounds do without it. */
  round->win = round->number % 4 == 3 ? NULL : rounds->search->known_win;
}

/* @score_before is that of the attempt that the round has repaired. */
static void review_round(Rounds *rounds, int score_before) {
  const LwCaveAttempt *latest = &rounds->latest;
  LwCaveAttempt *best = &rounds->best;
  if (rounds->round.to_repair) {
    rounds->latest_is_promising = latest->score > score_before;
  } else if (rounds->round.prepares) {
    rounds->latest_is_promising = TRUE;
  } else {
    rounds->latest_is_promising =
        best->score >= 0 && latest->score > 0 &&
        100 * (gint64)latest->score >= CLOSE_PERCENT * (gint64)best->score;
    lw_cave_learn_regrets(rounds->search, latest->inputs);
  }

  if (lw_cave_attempt_is_behind(best, latest->score, latest->handicap)) {
    g_byte_array_set_size(best->inputs, 0);
    g_byte_array_append(best->inputs, latest->inputs->data, latest->inputs->len);
    *best = (LwCaveAttempt){best->inputs, latest->score, latest->handicap, latest->is_late};
  }
}

LwRoundsEnd lw_cave_play_rounds(LwCaveSearch *search, const LwCaveState *born) {
  g_autoptr(GByteArray) latest = g_byte_array_new();
  Rounds rounds = {
      .search = search,
      .round = {.nodes = FIRST_ROUND_NODES},
      .best = {search->best, .score = -1},
      .latest = {latest, .score = -1},
      .needs_preparing = needs_preparing(search, born),
  };
  LwCaveRound *round = &rounds.round;
  LwExhaustion exhaustion = LW_EXHAUSTION_UNFINISHED;

  for (; !search->budget->exhausted; round->number++) {
    plan_round(&rounds);
    int score_before = rounds.latest_is_promising ? rounds.latest.score : rounds.best.score;
    if (lw_cave_explore(search, born, round, &rounds.latest))
      return LW_ROUNDS_WON;
    review_round(&rounds, score_before);

    if (exhaustion == LW_EXHAUSTION_UNFINISHED)
      exhaustion = lw_cave_exhaust(search, search->budget->spent + round->nodes / EXHAUSTION_SHARE);
    if (exhaustion == LW_EXHAUSTION_WON)
      return LW_ROUNDS_WON;
    if (exhaustion == LW_EXHAUSTION_NO_WIN)
      return LW_ROUNDS_NO_WIN;
    round->nodes = MIN(round->nodes + round->nodes / ROUND_GROWTH, LONGEST_ROUND_NODES);
  }
  return LW_ROUNDS_UNFINISHED;
}
