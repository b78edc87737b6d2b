/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Clearing a win of its pauses and detours, by any game's mechanics. A solver that wants its wins
 * tidied calls this; engine/analysis/shorten.h checks each result with a session.
 *
 * Each function changes @win in place, and only into a shorter one that it has played to a win.
 * Each returns whether it did so. A step of play costs one node. */
#pragma once

#include "engine/play/mechanics.h"
#include "engine/search/solution.h"

typedef struct {
  const LwMechanics *mechanics;
  gconstpointer world;
  LwBudget *budget; /* It has been started. */
  guint64 until;    /* The `spent` of the budget at which to stop, or 0 to use all of it. */
  /* Optional: whether @win may take the place of a longer one. */
  gboolean (*accepts)(const GByteArray *win, gpointer data);
  gpointer data;
} LwDetourSearch;

/* Leaves out what the player does between two visits to one cell, wherever it is not needed. */
gboolean lw_cut_detours(const LwDetourSearch *search, GByteArray *win);

/* Also looks for quicker ways between the cells of @win, with the inputs below @n_inputs. */
gboolean lw_bypass_detours(const LwDetourSearch *search, GByteArray *win, int n_inputs);
