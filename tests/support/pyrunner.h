/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Small PyRunner levels, drawn in a test.
 *
 * A drawing is rows of map symbols, each ending in "\n". It goes in the top left corner of an empty
 * map, so these levels have `exitattop false` unless their options mention it.
 *
 * A drawing of play has `@` for the runner, `V` once he has won and `D` once he is dead, `!` for an
 * enemy and `o` for an open hole. Objects have their real symbols, and whatever is blank is `.`. */
#pragma once

#include "engine/games/pyrunner/world/world.h"
#include "support/run.h"

/* The guide's 50, typed from it and not taken from the code. */
#define LW_TEST_LEV_SYMBOLS ".#%=-|$<>/^@!?0+*\"':~\\&_FMLBPT[]WSERXfmlbpt()wserx"

/* A complete file: the 22 map lines first, so row y is on line y + 1 and cell x in column x + 6,
 * then the lines of @options just as they are. The drawing starts at @origin and wraps round. */
char *lw_test_lev_text(LwPoint origin, const char *options, const char *drawing);
/* Every symbol at least once, one player start, and random options. */
LwSource *lw_test_lev_random(GRand *random);

LwSource *lw_test_lev(const char *options, const char *drawing);
LwTestRun *lw_test_py_start(const char *options, const char *drawing, guint32 seed);

void lw_test_py_shows(LwTestPlace place, const LwTestRun *run, LwPoint origin, const char *drawing);
#define lw_assert_shows(run, drawing) lw_test_py_shows(LW_HERE, run, (LwPoint){0, 0}, drawing)

/* @drawings is a level and, beside it after spaces, how it must look after @moves. */
void lw_test_py_example(LwTestPlace place, LwPoint origin, const char *options, const char *moves,
                        const char *drawings);
#define lw_assert_plays(options, moves, drawings) \
  lw_test_py_example(LW_HERE, (LwPoint){0, 0}, options, moves, drawings)
#define lw_assert_plays_at(x, y, options, moves, drawings) \
  lw_test_py_example(LW_HERE, (LwPoint){x, y}, options, moves, drawings)

static inline const LwPyState *lw_test_py_state(const LwTestRun *run) {
  return run->state;
}

static inline int lw_test_py_tile(const LwTestRun *run, int x, int y) {
  return lw_test_py_state(run)->tiles[y * LW_LEV_WIDTH + x];
}

/* Enemies count in the order in which they appeared. A dead one is below the last row. */
static inline LwPoint lw_test_py_enemy(const LwTestRun *run, int index) {
  return lw_py_point(lw_test_py_state(run)->enemies[index].cell);
}

int lw_test_py_count_living(const LwTestRun *run);
int lw_test_py_count_carried(const LwTestRun *run);
