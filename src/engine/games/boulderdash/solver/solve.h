/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Looking for a win in a cave, or for a refutation that there is none. */
#pragma once

#include "engine/games/boulderdash/rules/automaton.h"
#include "engine/search/solver.h"

/* The verdict is unwinnable only if @may_refute, which says that every seed builds the same
 * cave. */
void lw_cave_solve(const LwSearchRequest *request, gboolean may_refute, LwSolution *solution);

/* Whether anything in @cave may draw a random number in play. */
gboolean lw_cave_plays_by_chance(const LwCave *cave);

/* A win with another seed. */
typedef struct {
  const LwCaveWorld *world; /* or NULL, if that seed builds another cave */
  const GByteArray *inputs;
} LwCaveKnownWin;

/* Looks for a win in @world that goes much as @known does. It ends before @budget does only with a
 * win, or if there is none with this seed. */
void lw_cave_repair(const LwCaveWorld *world, LwCaveKnownWin known, LwBudget *budget,
                    LwSolution *solution);
