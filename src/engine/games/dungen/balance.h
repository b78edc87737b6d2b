/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How many blows a fight between the player and one monster takes, both starting at full hp. */
#pragma once

#include "engine/games/dungen/dungen.h"

#define LW_DG_NEVER 0

/* Misses count too. Each is LW_DG_NEVER if no number of blows would do. */
typedef struct {
  gint64 usual; /* at the mean damage */
  gint64 fewest;
  gint64 most;
} LwDgHits;

/* Damage before luck adds -1, 0 or 1. */
typedef struct {
  guint type;   /* into the specification's monsters */
  gint64 dealt; /* by the player */
  gint64 taken;
  gboolean is_scripted; /* the behaviour works out the harm, so `taken` is only an example */
} LwDgDuel;

/* May run the behaviour for a turn. */
LwDgDuel lw_dg_duel(const LwLevel *level, guint type);
/* @depth counts from 1. */
LwDgHits lw_dg_hits_to_kill(const LwLevel *level, LwDgDuel duel, int depth);
LwDgHits lw_dg_hits_to_die(const LwLevel *level, LwDgDuel duel, int depth);
