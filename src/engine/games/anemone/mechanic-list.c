/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/anemone/mechanic-list.h"

#include "engine/games/anemone/rules/physics.h"

const LwMechanic lw_sea_mechanic_list[] = {
    [LW_SEA_USES_SINK] = {"sink", N_("Sinking"), N_("without sinking")},
    [LW_SEA_USES_CURRENT] = {"current", N_("Currents"), N_("without entering a current")},
    {NULL},
};

LwMechanicSet lw_sea_mechanics_present(gconstpointer fixed) {
  const LwSeaWorld *world = fixed;
  LwMechanicSet present = LW_MECHANIC_BIT(LW_SEA_USES_SINK);
  for (int y = 0; y < world->height; y++)
    for (int x = 0; x < world->width; x++)
      if (lw_sea_current_at(world, x, y))
        return present | LW_MECHANIC_BIT(LW_SEA_USES_CURRENT);
  return present;
}

LwMechanicSet lw_sea_mechanics_used(const LwTick *tick) {
  const LwSeaState *before = tick->before;
  const LwSeaState *after = tick->after;
  LwVector root = after->points[LW_SEA_ROOT].p;
  LwMechanicSet used = 0;

  /* The first press only lets go of the start. */
  if (tick->input == LW_SEA_HOLD && before->woke_at)
    used |= LW_MECHANIC_BIT(LW_SEA_USES_SINK);
  if (lw_sea_current_at(tick->world, lw_sea_cell(root.x), lw_sea_cell(root.y)))
    used |= LW_MECHANIC_BIT(LW_SEA_USES_CURRENT);
  return used;
}

LwThingPart lw_sea_thing_part(gconstpointer fixed, LwPoint cell) {
  static const LwThingKind current = {.name = "current", .title = N_("Current")};
  const LwSeaWorld *world = fixed;
  if (lw_sea_is_solid(world, cell.x, cell.y) ||
      lw_sea_layer_at(world, world->spike_layer, cell.x, cell.y))
    return (LwThingPart){NULL};

  int number = lw_sea_layer_at(world, world->current_layer, cell.x, cell.y);
  return (LwThingPart){number ? &current : &lw_region_kind, .group = number};
}
