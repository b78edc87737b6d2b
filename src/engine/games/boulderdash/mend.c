/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/mend.h"

#include <glib/gi18n.h>

#include "engine/games/boulderdash/mend-ways.h"
#include "engine/games/boulderdash/solver/cave-reach.h"

#define TRIAL_NODES 150000
#define LONGEST_TIME 999
#define MOST_PLACES 12

/* Whether something put at @cell would stay there, and disturb nothing. */
static gboolean is_firm_ground(const LwProposalRequest *request, const LwCave *cave, int cell) {
  LwPoint point = {cell % cave->width, cell / cave->width};
  return lw_cave_is_inside(request->level, point) && cave->cells[cell] <= LW_BD_DIRT &&
         cave->cells[cell + cave->width] != LW_BD_EMPTY &&
         lw_site_allows(request->site, lw_cave_change_to(request->site, point, LW_BD_EMPTY));
}

static int compare_distances(gconstpointer a, gconstpointer b, gpointer origin) {
  return lw_point_distance(*(const LwPoint *)a, *(const LwPoint *)origin) -
         lw_point_distance(*(const LwPoint *)b, *(const LwPoint *)origin);
}

/* Returns the firm ground that the player might get to, the nearest to @origin first. */
static GArray *list_places(const LwProposalRequest *request, const LwCaveReach *reach,
                           LwPoint origin) {
  const LwCave *cave = reach->cave;
  GArray *places = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  for (int cell = 0; cell < cave->width * cave->height; cell++)
    if (is_firm_ground(request, cave, cell) &&
        (reach->starts == 0 || lw_cave_reach_frees(reach, cell)))
      g_array_append_vals(places, &(LwPoint){cell % cave->width, cell / cave->width}, 1);
  g_array_sort_with_data(places, compare_distances, &origin);
  return places;
}

/* Returns the first cell with @element, or else @otherwise. */
static LwPoint find_element(const LwCave *cave, LwElement element, LwPoint otherwise) {
  const guint8 *found = memchr(cave->cells, element, (gsize)cave->width * cave->height);
  int cell = found ? (int)(found - cave->cells) : 0;
  return found ? (LwPoint){cell % cave->width, cell / cave->width} : otherwise;
}

/* Proposes to move the first @element to places near it, or if there is none to add one. */
static void propose_places(const LwProposalRequest *request, const LwCaveReach *reach,
                           LwElement element) {
  const LwCave *cave = reach->cave;
  LwPoint corner = element == LW_BD_START ? (LwPoint){0, 0} : (LwPoint){cave->width, cave->height};
  LwPoint old = find_element(cave, element, corner);
  g_autoptr(GArray) places = list_places(request, reach, old);

  for (guint i = 0; i < MIN(places->len, MOST_PLACES); i++) {
    GArray *changes = lw_changes_new();
    lw_changes_put(changes,
                   lw_cave_change_to(request->site, g_array_index(places, LwPoint, i), element));
    LwElement filling = lw_cave_is_inside(request->level, old) ? LW_BD_DIRT : LW_BD_STEEL;
    if (!lw_point_equal(old, corner))
      lw_changes_put(changes, lw_cave_change_to(request->site, old, filling));
    lw_propose(request, (LwProposal){changes, .remaining = (int)i});
  }
}

static void propose_objects(const LwProposalRequest *request, const LwCave *cave) {
  g_autoptr(LwCaveReach) reach = lw_cave_reach_new(cave);
  int lacking = cave->rules.diamonds_required - lw_cave_reach_diamonds(reach);
  if (reach->starts == 0 || g_strcmp0(request->failure->refutation, "dies-at-start") == 0) {
    propose_places(request, reach, LW_BD_START);
    return;
  }
  if (lacking <= 0) {
    propose_places(request, reach, LW_BD_EXIT);
    return;
  }

  LwPoint start = find_element(cave, LW_BD_START, (LwPoint){0, 0});
  g_autoptr(GArray) places = list_places(request, reach, start);
  GArray *changes = lw_changes_new();
  for (guint i = 0; i < MIN(places->len, (guint)lacking); i++)
    lw_changes_put(changes, lw_cave_change_to(request->site, g_array_index(places, LwPoint, i),
                                              LW_BD_DIAMOND));
  lw_propose(request, (LwProposal){changes, .remaining = 0});
}

static void propose(const LwProposalRequest *request) {
  LwSetup setup = {.seed = request->seed, .picture_only = request->scope == LW_PROPOSE_OBJECTS};
  g_autoptr(LwCaveWorld) world = lw_cave_world_for_level(request->level, &setup, NULL);
  if (!world)
    return;

  if (request->scope == LW_PROPOSE_OBJECTS)
    propose_objects(request, &world->cave);
  else if (g_strcmp0(request->failure->refutation, "no-exit") != 0)
    lw_cave_propose_terrain(request, world);
}

static int element_of(const LwMendSite *site, const LwObject *object) {
  return object ? lw_element_for_symbol(lw_cave_dialect(site->level), object->symbol) : LW_BD_EMPTY;
}

static void obstruct(const LwProposalRequest *request, LwPoint cell) {
  if (!lw_cave_is_inside(request->level, cell))
    return;
  LwCellChange change = lw_cave_change_to(request->site, cell, LW_BD_BRICK);
  if (element_of(request->site, lw_site_old_object(request->site, change)) <= LW_BD_DIRT)
    lw_propose_one(request, change, 0);
}

static const char *words_for_dirt(int old) {
  if (old == LW_BD_EMPTY)
    return _("Fill the gap at %s with dirt");
  if (old == LW_BD_START)
    return _("Take the start away from %s");
  if (old == LW_BD_EXIT)
    return _("Take the exit away from %s");
  return lw_cave_is_stone(old) ? _("Turn the rock at %s into dirt") : _("Open the wall at %s");
}

static const char *words_for(const LwMendSite *site, LwCellChange change) {
  int old = element_of(site, lw_site_old_object(site, change));
  switch (element_of(site, lw_site_new_object(site, change))) {
  case LW_BD_BRICK:
    return _("Add a wall at %s");
  case LW_BD_DIAMOND:
    return _("Add a diamond at %s");
  case LW_BD_START:
    return _("Put the start at %s");
  case LW_BD_EXIT:
    return _("Put the exit at %s");
  default:
    return words_for_dirt(old);
  }
}

static char *describe(const LwMendSite *site, LwCellChange change, const char *place) {
  return g_strdup_printf(words_for(site, change), place);
}

static void list_options(const LwLevel *level, GArray *options) {
  int time = (int)lw_value_get(level->properties, "time")->number;
  int required = (int)lw_value_get(level->properties, "require")->number;
  LwOptionRange longer = {"time", FALSE, time, LONGEST_TIME, _("Raise the time to %d s")};
  LwOptionRange fewer = {"require", FALSE, required, 1, _("Lower the diamonds needed to %d")};
  if (time < LONGEST_TIME)
    g_array_append_val(options, longer);
  if (required > 1)
    g_array_append_val(options, fewer);
}

const LwMending lw_cave_mending = {
    .trial_nodes = TRIAL_NODES,
    .propose = propose,
    .oddness = lw_cave_oddness,
    .describe = describe,
    .list_options = list_options,
    .obstruct = obstruct,
};
