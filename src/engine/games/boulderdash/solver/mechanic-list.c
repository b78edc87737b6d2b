/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/solver/mechanic-list.h"

#include "engine/games/boulderdash/rules/automaton.h"

const LwMechanic lw_cave_mechanic_list[] = {
    [LW_BD_USES_PUSH] = {"push", N_("Pushing"), N_("without pushing anything")},
    [LW_BD_USES_GRAB] = {"grab", N_("Grabbing"), N_("without grabbing")},
    [LW_BD_USES_BUTTERFLY] = {"butterfly", N_("Butterflies"), N_("without bursting a butterfly")},
    [LW_BD_USES_MAGIC_WALL] = {"magic-wall", N_("Magic wall"), N_("without the magic wall")},
    [LW_BD_USES_AMOEBA] = {"amoeba", N_("Amoeba"), N_("without the amoeba’s diamonds")},
    {NULL},
};

LwMechanicSet lw_cave_mechanics_present(gconstpointer fixed) {
  const LwCaveWorld *world = fixed;
  LwMechanicSet present = LW_MECHANIC_BIT(LW_BD_USES_GRAB);
  for (int cell = 0; cell < world->n_cells; cell++) {
    int element = world->cave.cells[cell];
    if (element == LW_BD_ROCK || element == LW_BD_FALLING_ROCK || element == LW_BD_TNT ||
        element == LW_BD_FALLING_TNT)
      present |= LW_MECHANIC_BIT(LW_BD_USES_PUSH);
    else if (lw_cave_is_butterfly(element))
      present |= LW_MECHANIC_BIT(LW_BD_USES_BUTTERFLY);
    else if (element == LW_BD_MAGIC_WALL)
      present |= LW_MECHANIC_BIT(LW_BD_USES_MAGIC_WALL);
    else if (element == LW_BD_AMOEBA)
      present |= LW_MECHANIC_BIT(LW_BD_USES_AMOEBA);
  }
  return present;
}

/* Leaning on a stone that does not give way is not a push. */
static gboolean has_pushed(const LwTick *tick) {
  const LwCaveState *before = tick->before;
  const LwCaveState *after = tick->after;
  int direction = lw_cave_input_direction(tick->input);
  if (!after->pushing || direction < 0)
    return FALSE;

  int target = lw_cave_neighbours(tick->world)[before->player].to[direction];
  return after->player != before->player || after->cells[target] != before->cells[target];
}

static gboolean is_diamond_blast(int element) {
  /* With short explosions, a blast skips its first stage. */
  return element == LW_BD_DIAMOND_BLAST || element == LW_BD_DIAMOND_BLAST + 1;
}

LwMechanicSet lw_cave_mechanics_used(const LwTick *tick) {
  const LwCaveWorld *world = tick->world;
  const LwCaveState *before = tick->before;
  const LwCaveState *after = tick->after;
  LwMechanicSet used = 0;

  if (has_pushed(tick))
    used |= LW_MECHANIC_BIT(LW_BD_USES_PUSH);
  if (tick->input % LW_BD_SUICIDE >= LW_BD_GRAB)
    used |= LW_MECHANIC_BIT(LW_BD_USES_GRAB);
  if (before->magic == LW_MAGIC_DORMANT && after->magic != LW_MAGIC_DORMANT)
    used |= LW_MECHANIC_BIT(LW_BD_USES_MAGIC_WALL);

  for (int cell = 0; cell < world->n_cells; cell++) {
    int was = before->cells[cell];
    int now = after->cells[cell];
    if (is_diamond_blast(now) && !is_diamond_blast(was))
      used |= LW_MECHANIC_BIT(LW_BD_USES_BUTTERFLY);
    if (was == LW_BD_AMOEBA && now == LW_BD_DIAMOND)
      used |= LW_MECHANIC_BIT(LW_BD_USES_AMOEBA);
  }
  return used;
}

LwThingPart lw_cave_thing_part(gconstpointer fixed, LwPoint cell) {
  const LwCave *cave = &((const LwCaveWorld *)fixed)->cave;
  if (cell.x >= cave->width || cell.y >= cave->height)
    return (LwThingPart){NULL};

  int element = cave->cells[cell.y * cave->width + cell.x];
  gboolean is_wall = element >= LW_BD_BRICK && element < LW_BD_ROCK;
  return (LwThingPart){.kind = is_wall ? NULL : &lw_region_kind};
}
