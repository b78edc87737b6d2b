/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/mend/terrain.h"

#include <glib/gi18n.h>

LwCellChange lw_py_change_to(const LwMendSite *site, int cell, LwLevThing thing) {
  return lw_site_change(site, 0, lw_py_point(cell), lw_lev_symbol(thing.kind, thing.variant));
}

LwLevThing lw_py_changed_thing(const LwMendSite *site, LwCellChange change) {
  const LwObject *object = lw_site_new_object(site, change);
  return object ? lw_lev_thing(object->symbol) : LW_PY_NOTHING;
}

gboolean lw_py_is_terrain(LwLevThing thing) {
  return thing.kind <= LW_LEV_GATE_RIGHT || thing.kind == LW_LEV_SPIKES;
}

/* How many of the two neighbours of @change, one in @direction and one opposite, are of @kind. */
static int count_beside(const LwMendSite *site, LwCellChange change, LwPyDirection direction,
                        LwLevKind kind) {
  int count = 0;
  for (int side = 0; side < 2; side++) {
    LwPoint cell = lw_point_beside(lw_change_cell(change), (int)direction + side);
    LwLevThing thing = lw_lev_thing(lw_grid_get(&site->level->grids[0], cell.x, cell.y));
    count += thing.kind == kind && thing.variant != LW_LEV_FALSE;
  }
  return count;
}

/* A ladder is continued up and down, and anything else sideways. */
static int count_continued(const LwMendSite *site, LwCellChange change, LwLevKind kind) {
  gboolean is_upright = kind == LW_LEV_LADDER || kind == LW_LEV_POLE;
  return count_beside(site, change, is_upright ? LW_PY_UP : LW_PY_LEFT, kind);
}

static int count_floor_beside(const LwMendSite *site, LwCellChange change) {
  return count_continued(site, change, LW_LEV_BRICK) + count_continued(site, change, LW_LEV_STONE);
}

int lw_py_oddness(const LwMendSite *site, LwCellChange change) {
  /* These go by the number of neighbours that the new thing continues. */
  static const int of_ladder[] = {3, 1, 0};
  static const int of_others[] = {5, 2, 0};

  LwLevThing old = lw_py_thing_at(site->level, lw_py_change_cell(change));
  LwLevThing new = lw_py_changed_thing(site, change);
  if (lw_py_is_gate(old.kind) && lw_py_is_gate(new.kind))
    return 0;
  /* Something false or hidden was put there on purpose. */
  if (new.kind == old.kind)
    return 2;

  /* The more of a row or a column the old thing is part of, the more it is missed. */
  int loss = old.kind == LW_LEV_EMPTY ? 0 : count_continued(site, change, old.kind);
  if (new.kind == LW_LEV_EMPTY)
    return lw_py_is_solid(old.kind) || old.kind == LW_LEV_SPIKES ? 1 + loss : 4 + loss;
  if (new.kind == LW_LEV_LADDER)
    return of_ladder[count_continued(site, change, LW_LEV_LADDER)] + loss;
  if (lw_py_is_solid(new.kind) && !lw_py_is_solid(old.kind))
    return of_others[count_floor_beside(site, change)] + loss +
           (count_continued(site, change, new.kind) < count_floor_beside(site, change));
  return of_others[count_continued(site, change, new.kind)] + loss;
}

static const char *words_for_removal(LwLevKind old) {
  switch (old) {
  case LW_LEV_LADDER:
    return _("Remove the ladder at %s");
  case LW_LEV_BAR:
    return _("Remove the bar at %s");
  case LW_LEV_POLE:
    return _("Remove the pole at %s");
  case LW_LEV_GATE_LEFT:
  case LW_LEV_GATE_RIGHT:
    return _("Remove the gate at %s");
  case LW_LEV_SPIKES:
    return _("Remove the spikes at %s");
  case LW_LEV_GOLD:
    return _("Remove the gold at %s");
  case LW_LEV_PLAYER:
    return _("Take the start away from %s");
  default:
    return _("Make an opening at %s");
  }
}

static const char *words_for_ladder(const LwMendSite *site, LwCellChange change, LwLevThing old) {
  if (old.kind == LW_LEV_LADDER)
    return old.variant == LW_LEV_FALSE ? _("Make the false ladder at %s real")
                                       : _("Let the ladder at %s appear sooner");
  if (count_continued(site, change, LW_LEV_LADDER) > 0)
    return _("Extend the ladder at %s");
  return lw_py_changed_thing(site, change).variant == LW_LEV_REAL
             ? _("Add a ladder at %s")
             : _("Add a ladder that appears after the gold at %s");
}

static const char *words_for_floor(const LwMendSite *site, LwCellChange change, LwLevThing old) {
  gboolean is_diggable = lw_py_changed_thing(site, change).kind == LW_LEV_BRICK;
  if (lw_py_is_solid(old.kind) && old.variant == LW_LEV_FALSE)
    return _("Make the false floor at %s real");
  if (lw_py_is_solid(old.kind))
    return is_diggable ? _("Make the floor at %s diggable") : _("Make the floor at %s permanent");
  if (!is_diggable && count_continued(site, change, LW_LEV_STONE) == 0)
    return _("Add permanent floor at %s");
  return count_floor_beside(site, change) > 0 ? _("Extend the floor at %s") : _("Add floor at %s");
}

static const char *words_for(const LwMendSite *site, LwCellChange change) {
  LwLevThing old = lw_py_thing_at(site->level, lw_py_change_cell(change));
  switch (lw_py_changed_thing(site, change).kind) {
  case LW_LEV_EMPTY:
    return words_for_removal(old.kind);
  case LW_LEV_LADDER:
    return words_for_ladder(site, change, old);
  case LW_LEV_BAR:
    return count_continued(site, change, LW_LEV_BAR) > 0 ? _("Extend the bar at %s")
                                                         : _("Add a bar at %s");
  case LW_LEV_POLE:
    return _("Add a pole at %s");
  case LW_LEV_GATE_LEFT:
  case LW_LEV_GATE_RIGHT:
    return lw_py_is_gate(old.kind) ? _("Turn the gate at %s") : _("Add a gate at %s");
  case LW_LEV_GOLD:
    return _("Put gold at %s");
  case LW_LEV_PLAYER:
    return _("Put the start at %s");
  case LW_LEV_EXIT:
    return _("Add an exit at %s");
  default:
    return words_for_floor(site, change, old);
  }
}

char *lw_py_describe_change(const LwMendSite *site, LwCellChange change, const char *place) {
  return g_strdup_printf(words_for(site, change), place);
}
