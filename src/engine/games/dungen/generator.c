/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes a DunGen map from a specification and a seed. The plan (generator-plan.h) gives the
 * rooms. A map of type 1 joins each room to the next along a short tour, and a map of type 2
 * spreads them over a grid and joins them as a tree. Then come the obstacles, the start, the
 * exit in the room that is furthest from it, and the monsters.
 *
 * Every map can be walked from end to end: the corridors link all rooms, obstacles leave a ring
 * of floor inside each room's walls, and any pocket that they enclose is filled. Obstacles never
 * take floor that the monsters need. One seed always gives the same map. */
#include "engine/games/dungen/generator-plan.h"
#include "engine/generate/corridors.h"
#include "engine/generate/flood-fill.h"

#define FILLED_PERCENT 15
#define OBSTACLE_SIDE 2
#define OBSTACLE_SQUARES (OBSTACLE_SIDE * OBSTACLE_SIDE)
/* The wall and a ring of floor, which keeps all of a room's doors joined. */
#define OBSTACLE_MARGIN 2

static const struct {
  int least;
  int most;
} obstacle_counts[LW_DG_N_SIZES] = {{3, 5}, {5, 7}, {8, 10}};

static LwRect rect_of(const GArray *rooms, guint index) {
  return g_array_index(rooms, LwRoom, index).rect;
}

/* Orders @rooms as a short tour, and returns the pairs to join: each room with the one before. */
static GArray *link_in_turn(GArray *rooms, LwRandom *random) {
  lw_rooms_make_tour(rooms, random);
  GArray *links = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  for (int i = 1; i < (int)rooms->len; i++)
    g_array_append_vals(links, &(LwPoint){i - 1, i}, 1);
  return links;
}

static LwMap *dig_rooms(const LwDgPlan *plan, GArray *rooms, guint32 seed, LwRandom *random) {
  LwRoomGrid grid = plan->grid;
  g_autoptr(GArray) links =
      plan->on_grid ? lw_rooms_spread(rooms, grid, random) : link_in_turn(rooms, random);
  LwPoint size =
      plan->on_grid ? (LwPoint){grid.columns * grid.side, grid.rows * grid.side} : LW_DG_MAP_SIZE;

  LwMap *map = lw_map_new(size.x, size.y, LW_DG_WALL, seed);
  for (guint i = 0; i < rooms->len; i++) {
    LwRect rect = rect_of(rooms, i);
    g_array_append_val(map->rooms, rect);
    lw_map_fill(map, lw_rect_inset(rect, 1), LW_DG_FLOOR);
  }

  for (guint i = 0; i < links->len; i++) {
    LwPoint link = g_array_index(links, LwPoint, i);
    lw_map_join_rooms(map, rect_of(rooms, link.x), rect_of(rooms, link.y), LW_DG_FLOOR, random);
  }
  return map;
}

/* Puts a block of two by two somewhere in @core, or one of the four Ls that lack a square of it. */
static void add_obstacle(LwMap *map, LwRect core, LwRandom *random) {
  core.width -= OBSTACLE_SIDE - 1;
  core.height -= OBSTACLE_SIDE - 1;
  LwPoint corner = lw_rect_random_point(core, random);
  int lacking = lw_random_between(random, 0, OBSTACLE_SQUARES);
  for (int i = 0; i < OBSTACLE_SQUARES; i++)
    if (i != lacking)
      *lw_map_square(map, corner.x + i % OBSTACLE_SIDE, corner.y + i / OBSTACLE_SIDE) =
          LW_DG_OBSTACLE;
}

/* Adds obstacles to the rooms. A room stays bare if they might take more floor than the monsters
 * can @spare. */
static void add_obstacles(LwMap *map, const GArray *rooms, gint64 spare, LwRandom *random) {
  for (guint i = 0; i < rooms->len; i++) {
    const LwRoom *room = &g_array_index(rooms, LwRoom, i);
    LwRect core = lw_rect_inset(room->rect, OBSTACLE_MARGIN);
    gint64 area = (gint64)core.width * core.height;
    if (core.width < OBSTACLE_SIDE || core.height < OBSTACLE_SIDE || area > spare)
      continue;
    spare -= area;

    if (lw_random_chance(random, FILLED_PERCENT, 100)) {
      lw_map_fill(map, core, LW_DG_OBSTACLE);
      continue;
    }
    int count = lw_random_between(random, obstacle_counts[room->kind].least,
                                  obstacle_counts[room->kind].most);
    while (count-- > 0)
      add_obstacle(map, core, random);
  }

  LwRect first = rect_of(rooms, 0);
  lw_map_fill_pockets(map, (LwPoint){first.x + 1, first.y + 1}, LW_DG_OBSTACLE);
}

/* The inside of the room that takes longest to walk into. */
static LwRect find_farthest_room(const LwMap *map) {
  g_autofree int *distances = lw_map_distances(map, map->start);
  LwRect farthest = {0};
  int longest = -1;
  for (guint i = 0; i < map->rooms->len; i++) {
    LwRect inside = lw_rect_inset(g_array_index(map->rooms, LwRect, i), 1);
    int walk = G_MAXINT;
    for (int y = inside.y; y < inside.y + inside.height; y++)
      for (int x = inside.x; x < inside.x + inside.width; x++)
        if (!lw_map_blocks(map, x, y))
          walk = MIN(walk, distances[y * map->width + x]);
    if (walk > longest) {
      longest = walk;
      farthest = inside;
    }
  }
  return farthest;
}

static void populate(LwMap *map, const LwDgSpec *spec, LwRandom *random) {
  g_autoptr(GArray) floor = lw_map_free_squares(map, lw_map_bounds(map));
  map->start = lw_squares_take(floor, random);

  g_autoptr(GArray) far_floor = lw_map_free_squares(map, find_farthest_room(map));
  lw_map_place(map, LW_PLACED_EXIT, lw_squares_take(far_floor, random), NULL, 0);

  g_autoptr(GArray) rest = lw_map_free_squares(map, lw_map_bounds(map));
  for (guint i = 0; i < spec->monsters->len; i++) {
    const LwDgCreature *type = &g_array_index(spec->monsters, LwDgCreature, i);
    for (int n = 0; n < type->count; n++)
      lw_map_place(map, LW_PLACED_MONSTER, lw_squares_take(rest, random), type->name, (int)i);
  }
}

LwMap *lw_dg_generate(const LwLevel *level, guint32 seed, GError **error) {
  g_auto(LwDgPlan) plan = {0};
  if (!lw_dg_plan_init(&plan, lw_dg_spec(level), error))
    return NULL;

  LwRandom random = lw_mix(seed);
  g_autoptr(GArray) rooms = lw_dg_plan_rooms(&plan, &random);
  LwMap *map = dig_rooms(&plan, rooms, seed, &random);
  add_obstacles(map, rooms, lw_rooms_area(rooms, 1) - plan.floor, &random);
  populate(map, plan.spec, &random);
  return map;
}

/* Returns the key that asks for most of the monsters if they are too many, or else of the rooms. */
static const char *find_culprit(const LwDgPlan *plan) {
  static const char *const size_keys[LW_DG_N_SIZES] = {"small", "medium", "large"};
  const LwDgSpec *spec = plan->spec;
  const char *key = "rooms";
  int most = plan->too_many_monsters ? 0 : spec->rooms;

  for (guint i = 0; plan->too_many_monsters && i < spec->monsters->len; i++) {
    const LwDgCreature *type = &g_array_index(spec->monsters, LwDgCreature, i);
    if (type->count > most) {
      most = type->count;
      key = type->name;
    }
  }

  for (int size = 0; !plan->too_many_monsters && size < LW_DG_N_SIZES; size++) {
    if (spec->sizes[size].count > most) {
      most = spec->sizes[size].count;
      key = size_keys[size];
    }
  }
  return key;
}

void lw_dg_check_fit(const LwLevel *level, GPtrArray *problems) {
  g_auto(LwDgPlan) plan = {0};
  g_autoptr(GError) error = NULL;
  if (lw_dg_plan_init(&plan, lw_dg_spec(level), &error))
    return;

  const char *rule = plan.too_many_monsters ? "too-many-monsters" : "room-count";
  if (lw_problems_have(problems, rule))
    return;

  const char *key = find_culprit(&plan);
  LwSpan place = lw_value_get(level->properties, key)->span;
  lw_problems_add(problems, LW_SEVERITY_ERROR, rule, place, "%s", error->message)->property =
      g_strdup(key);
}
