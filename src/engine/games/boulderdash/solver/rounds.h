/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How each round of the exploration goes about it, given how the earlier ones did. */
#pragma once

#include "engine/games/boulderdash/solver/heuristic.h"

/* What the ranks of the exploration go by. */
typedef enum { LW_BY_DIAMONDS, LW_BY_TIME, LW_BY_HANDICAP } LwCaveRanking;

typedef struct {
  LwCaveRanking ranking;
  int rank_width;    /* in diamonds or in ticks */
  int block;         /* the side of the square of cells that count as one place */
  int visit_cost;    /* in ticks, as are the rest */
  int staleness;     /* with each visit, a position gives way to one that is this much worse */
  int time_percent;  /* how much a tick counts */
  int diamond_worth; /* of taking one */
  LwCaution caution;
} LwCaveStyle;

typedef struct {
  int number;
  const LwCaveStyle *style;
  const GByteArray *to_repair; /* the inputs of an earlier attempt; or NULL to start afresh */
  int kept_percent;            /* of those inputs, from their start, that stay as they are */
  gboolean prepares;           /* it leaves the magic wall unused, and time for using it */
  const LwCaveRoute *win;      /* with another seed, to keep close to; or NULL */
  guint64 nodes;
} LwCaveRound;

/* The game of a round that came nearest to a win. */
typedef struct {
  GByteArray *inputs;
  int score; /* for the diamonds that it took, and that it made with a magic wall */
  int handicap;
  gboolean is_late; /* the cave's time is nearly up */
} LwCaveAttempt;

static inline gboolean lw_cave_attempt_is_behind(const LwCaveAttempt *attempt, int score,
                                                 int handicap) {
  return attempt->score < score || (attempt->score == score && attempt->handicap > handicap);
}

/* Plays @round from @born, before which the player has only waited. Returns TRUE if the search's
 * `best` is now a win, and otherwise sets @attempt. */
gboolean lw_cave_explore(LwCaveSearch *search, const LwCaveState *born, const LwCaveRound *round,
                         LwCaveAttempt *attempt);

typedef enum {
  LW_ROUNDS_WON,        /* The search's `best` is a win. */
  LW_ROUNDS_NO_WIN,     /* Every input was tried. */
  LW_ROUNDS_UNFINISHED, /* The budget ran out. */
} LwRoundsEnd;

/* Plays rounds until there is an answer. Without a win, the search's `best` is the attempt that got
 * furthest. */
LwRoundsEnd lw_cave_play_rounds(LwCaveSearch *search, const LwCaveState *born);
