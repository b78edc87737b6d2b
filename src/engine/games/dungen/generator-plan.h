/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which rooms a DunGen map has. Before any seed is used, one arrangement is found that holds all
 * that is asked for. A seed whose own draws do not fit falls back on it, so no seed can fail. */
#pragma once

#include "engine/games/dungen/dungen.h"
#include "engine/generate/rooms.h"

#define LW_DG_MAP_SIZE ((LwPoint){LW_DG_MAP_WIDTH, LW_DG_MAP_HEIGHT}) /* of type 1 */
#define LW_DG_MAX_ROOMS 10000
#define LW_DG_MAX_SQUARES 4000000

typedef struct {
  const LwDgSpec *spec;
  gboolean on_grid;           /* it is of type 2 */
  LwRoomGrid grid;            /* and then this is its grid */
  int given[LW_DG_N_SIZES];   /* rooms of each size that every map has */
  int drawn;                  /* how many more there are, whose sizes are left to chance */
  LwDgSize tightest;          /* the size that takes least space, of those that they may have */
  gint64 floor;               /* squares needed for the monsters, the start and the exit */
  GArray *fallback;           /* LwRoom; for type 1 they have places */
  gboolean too_many_monsters; /* is why it was refused */
} LwDgPlan;

gboolean lw_dg_plan_init(LwDgPlan *plan, const LwDgSpec *spec, GError **error);
void lw_dg_plan_clear(LwDgPlan *plan);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwDgPlan, lw_dg_plan_clear)

/* Returns one seed's LwRooms, which have enough floor. For a map of type 1 they have places too. */
GArray *lw_dg_plan_rooms(const LwDgPlan *plan, LwRandom *random);
