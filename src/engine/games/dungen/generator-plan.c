/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chooses the number and the sides of a DunGen map's rooms, and on the fixed map of type 1 their
 * places. First, without chance, it goes from the tightest rooms to the roomiest until some both
 * fit the map and have floor for all the monsters. That arrangement is the fallback; if there is
 * none, the specification is refused with the reason. A seed then draws rooms of its own,
 * squeezing them a little more each time that they do not fit, and uses the fallback if all its
 * attempts fail.
 *
 * So whether a specification works never depends on the seed, and `check` can tell in advance. */
#include "engine/games/dungen/generator-plan.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/text/error.h"

#define LEAST_SIDE 3
#define START_AND_EXIT 2
/* A share is so many parts of this. */
#define WHOLE 16
#define ATTEMPTS (WHOLE + 8)
/* Rooms that cover more of the map than this never find places by chance. */
#define MOST_SCATTERED_PERCENT 72

/* Whether the specification leaves the number of rooms of @size to chance. */
static gboolean is_drawn(const LwDgPlan *plan, int size) {
  return plan->spec->sizes[size].count == LW_DG_NOT_GIVEN;
}

static LwRoom room_of_size(const LwDgPlan *plan, int size) {
  const LwDgRooms *sides = &plan->spec->sizes[size];
  int least = CLAMP(sides->min_side, LEAST_SIDE, LW_DG_MAX_SQUARES);
  int most = MIN(sides->max_side, plan->on_grid ? LW_DG_MAX_SQUARES : LW_DG_MAP_SIZE.x);
  return (LwRoom){{0, 0, least, least}, least, MAX(most, least), size};
}

/* Shares out the rooms that are left to chance. Without @random, each draw is the highest. */
static void draw_counts(const LwDgPlan *plan, LwRandom *random, int *counts) {
  int left = plan->drawn;
  int last = plan->tightest;
  for (int size = LW_DG_LARGE; size >= LW_DG_SMALL; size--) {
    int least = size == LW_DG_LARGE ? 2 * left / 11 : left / 5;
    int most = size == LW_DG_LARGE ? left / 2 : 3 * left / 5;
    counts[size] = 0;
    if (is_drawn(plan, size)) {
      counts[size] = random ? lw_random_between(random, least, most) : most;
      left -= counts[size];
      last = size;
    }
  }
  counts[last] += left;
}

/* Returns the rooms at their least sides. Of those left to chance, the share @squeezed get the
 * tightest size. */
static GArray *list_rooms(const LwDgPlan *plan, int squeezed, LwRandom *random) {
  int counts[LW_DG_N_SIZES];
  draw_counts(plan, random, counts);
  GArray *rooms = g_array_new(FALSE, FALSE, sizeof(LwRoom));
  for (int size = 0; size < LW_DG_N_SIZES; size++) {
    int kept = plan->given[size] + counts[size] - counts[size] * squeezed / WHOLE;
    for (int i = 0; i < plan->given[size] + counts[size]; i++) {
      LwRoom room = room_of_size(plan, i < kept ? size : (int)plan->tightest);
      g_array_append_val(rooms, room);
    }
  }
  return rooms;
}

/* Lengthens each side by up to a @share of the way to its maximum; without @random, by all of
 * that. */
static void stretch(const LwDgPlan *plan, GArray *rooms, int share, LwRandom *random) {
  for (guint i = 0; i < rooms->len; i++) {
    LwRoom *room = &g_array_index(rooms, LwRoom, i);
    int wide = room->min_side + ((room->max_side - room->min_side) * share + WHOLE / 2) / WHOLE;
    int high = plan->on_grid ? wide : CLAMP(LW_DG_MAP_SIZE.y, room->min_side, wide);
    room->rect.width = random ? lw_random_between(random, room->min_side, wide) : wide;
    room->rect.height = random ? lw_random_between(random, room->min_side, high) : high;
  }
}

static gboolean count_rooms(LwDgPlan *plan, GError **error) {
  gint64 given = 0;
  int tightest = -1;
  for (int size = 0; size < LW_DG_N_SIZES; size++) {
    plan->given[size] = MAX(plan->spec->sizes[size].count, 0);
    given += plan->given[size];
    if (is_drawn(plan, size) &&
        (tightest < 0 || room_of_size(plan, size).min_side < room_of_size(plan, tightest).min_side))
      tightest = size;
  }

  gint64 total = MAX(plan->spec->rooms, given);
  if (total == 0)
    return lw_fail(
        error, LW_ERROR_INVALID,
        _("There are no rooms: give “rooms”, “small”, “medium” or “large” a number above 0"));
  if (total > LW_DG_MAX_ROOMS)
    return lw_fail(error, LW_ERROR_TOO_BIG, _("A map has at most %d rooms, not %.0f"),
                   LW_DG_MAX_ROOMS, (double)total);

  plan->drawn = (int)(total - given);
  plan->tightest = tightest < 0 ? LW_DG_SMALL : tightest;
  return TRUE;
}

static int count_all_rooms(const LwDgPlan *plan) {
  return plan->given[LW_DG_SMALL] + plan->given[LW_DG_MEDIUM] + plan->given[LW_DG_LARGE] +
         plan->drawn;
}

static gboolean lay_out_grid(LwDgPlan *plan, GError **error) {
  int rooms = count_all_rooms(plan);
  LwRoomGrid *grid = &plan->grid;
  *grid =
      (LwRoomGrid){(int)ceil(sqrt(rooms * 21 / 10.0)), .rows = (int)ceil(sqrt(rooms * 21 / 40.0))};
  for (int size = 0; size < LW_DG_N_SIZES; size++) {
    gboolean may_be_drawn =
        plan->drawn > 0 && (is_drawn(plan, size) || size == (int)plan->tightest);
    if (plan->given[size] > 0 || may_be_drawn)
      grid->side = MAX(grid->side, room_of_size(plan, size).max_side);
  }

  double width = (double)grid->columns * grid->side;
  double height = (double)grid->rows * grid->side;
  return width * height <= LW_DG_MAX_SQUARES ||
         lw_fail(error, LW_ERROR_TOO_BIG,
                 _("With rooms of up to %d squares a side the map would be %.0f × %.0f, and a map "
                   "has at most %d squares"),
                 grid->side, width, height, LW_DG_MAX_SQUARES);
}

/* How many rooms fit, if only those left to chance are given up; 0 if the others do not. */
static int count_most_rooms(const LwDgPlan *plan) {
  LwDgPlan fewer = *plan;
  int given = count_all_rooms(plan) - plan->drawn;
  int fitting = 0;
  for (int least = given ? 0 : 1, most = plan->drawn - 1; least <= most;) {
    fewer.drawn = (least + most) / 2;
    g_autoptr(GArray) rooms = list_rooms(&fewer, WHOLE, NULL);
    if (lw_rooms_pack(rooms, LW_DG_MAP_SIZE)) {
      fitting = (int)rooms->len;
      least = fewer.drawn + 1;
    } else {
      most = fewer.drawn - 1;
    }
  }
  return fitting;
}

static gboolean refuse_rooms(const LwDgPlan *plan, GError **error) {
  LwPoint map = LW_DG_MAP_SIZE;
  g_autoptr(GArray) rooms = list_rooms(plan, WHOLE, NULL);
  for (guint i = 0; i < rooms->len; i++)
    if (g_array_index(rooms, LwRoom, i).min_side > map.y)
      return lw_fail(error, LW_ERROR_INVALID,
                     _("A room of at least %d squares a side cannot fit the %d × %d map. Make it "
                       "smaller, or use a grid that grows (“map_type : 2”)"),
                     g_array_index(rooms, LwRoom, i).min_side, map.x, map.y);

  int most = count_most_rooms(plan);
  g_autofree char *advice =
      most ? g_strdup_printf(_("Ask for at most %d, or use a grid that grows (“map_type : 2”)"),
                             most)
           : g_strdup(_("Ask for fewer, or use a grid that grows (“map_type : 2”)"));
  int area = (int)lw_rooms_area(rooms, 0);
  return lw_fail(error, LW_ERROR_INVALID,
                 area > map.x * map.y
                     ? _("%u rooms cannot fit the %d × %d map: at their smallest they need %d "
                         "squares, and it has %d. %s")
                     : _("%u rooms do not pack into the %d × %d map: at their smallest they cover "
                         "%d of its %d squares, and the gaps are too narrow. %s"),
                 rooms->len, map.x, map.y, area, map.x * map.y, advice);
}

static gboolean refuse_monsters(LwDgPlan *plan, gint64 floor, GError **error) {
  if (floor < START_AND_EXIT)
    return lw_fail(
        error, LW_ERROR_INVALID,
        _("The only room has one square of floor, and the start and the exit need one each"));

  plan->too_many_monsters = TRUE;
  return lw_fail(error, LW_ERROR_INVALID,
                 _("Too many monsters (%.0f): beside the start and the exit, the rooms can be made "
                   "to hold %.0f. Ask for fewer, or for more or larger rooms"),
                 (double)(plan->floor - START_AND_EXIT), (double)(floor - START_AND_EXIT));
}

/* Goes from the tightest rooms to the roomiest, until some fit and have enough floor. */
static gboolean find_fallback(LwDgPlan *plan, GError **error) {
  gint64 most_floor = 0;
  for (int squeezed = WHOLE; squeezed >= 0; squeezed -= WHOLE / 2)
    for (int share = 0; share <= WHOLE; share += 2) {
      g_autoptr(GArray) rooms = list_rooms(plan, squeezed, NULL);
      stretch(plan, rooms, share, NULL);
      gint64 floor = lw_rooms_area(rooms, 1);
      if (floor <= most_floor)
        continue;

      if (!plan->on_grid && !lw_rooms_pack(rooms, LW_DG_MAP_SIZE)) {
        if (most_floor == 0)
          return refuse_rooms(plan, error);
        break;
      }

      most_floor = floor;
      if (floor >= plan->floor) {
        plan->fallback = g_steal_pointer(&rooms);
        return TRUE;
      }
    }
  return refuse_monsters(plan, most_floor, error);
}

gboolean lw_dg_plan_init(LwDgPlan *plan, const LwDgSpec *spec, GError **error) {
  *plan = (LwDgPlan){spec, .on_grid = spec->map_type == 2, .floor = START_AND_EXIT};
  for (guint i = 0; i < spec->monsters->len; i++)
    plan->floor += MAX(g_array_index(spec->monsters, LwDgCreature, i).count, 0);
  return count_rooms(plan, error) && (!plan->on_grid || lay_out_grid(plan, error)) &&
         find_fallback(plan, error);
}

void lw_dg_plan_clear(LwDgPlan *plan) {
  g_clear_pointer(&plan->fallback, g_array_unref);
}

/* Grows @rooms until they have the floor that the plan needs. Returns FALSE if they cannot. */
static gboolean grow_for_monsters(const LwDgPlan *plan, GArray *rooms) {
  gboolean grown = TRUE;
  while (grown && lw_rooms_area(rooms, 1) < plan->floor) {
    grown = FALSE;
    for (guint i = 0; i < rooms->len; i++) {
      LwRoom *room = &g_array_index(rooms, LwRoom, i);
      int *side = room->rect.width > room->rect.height ? &room->rect.height : &room->rect.width;
      if (*side < room->max_side) {
        ++*side;
        grown = TRUE;
      }
    }
  }
  return grown;
}

static gboolean scatter(GArray *rooms, LwRandom *random) {
  LwPoint map = LW_DG_MAP_SIZE;
  return lw_rooms_area(rooms, 0) <= map.x * map.y * MOST_SCATTERED_PERCENT / 100 &&
         lw_rooms_scatter(rooms, map, random) == rooms->len;
}

GArray *lw_dg_plan_rooms(const LwDgPlan *plan, LwRandom *random) {
  int squeezed = 0;
  for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
    g_autoptr(GArray) rooms = list_rooms(plan, squeezed, random);
    stretch(plan, rooms, WHOLE - squeezed, random);
    if (!grow_for_monsters(plan, rooms))
      continue;
    if (!plan->on_grid && !scatter(rooms, random))
      squeezed = MIN(squeezed + 1, WHOLE);
    else if (lw_rooms_area(rooms, 1) >= plan->floor)
      return g_steal_pointer(&rooms);
  }

  GArray *rooms = g_array_copy(plan->fallback);
  if (!plan->on_grid)
    lw_rooms_loosen(rooms, LW_DG_MAP_SIZE, random);
  return rooms;
}
