/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fares come from Dijkstra's algorithm, run along the steps or against them. With both at hand, the
 * cheapest way through any one step is its fare out, its toll and its fare home. Trying that for
 * every step with a toll gives many different ways for the cost of two searches. */
#include "engine/search/priced-map.h"

#include <string.h>

#include "engine/search/queue.h"

#define NO_STEP G_MAXUINT32
#define SLACK (LW_CELL_PRICE + LW_MOST_ODDNESS)

typedef enum { FROM, TO, N_ENDS } End;

typedef struct {
  guint32 place[N_ENDS];
  guint32 next[N_ENDS]; /* Another step with the same place at that end. */
  LwToll toll;
} Step;

struct LwPricedMap {
  guint n_places;
  guint32 *first[N_ENDS]; /* For each place, a step that has it at that end. */
  Step *steps;
  guint n_steps;
  guint capacity;
};

LwPricedMap *lw_priced_map_new(guint n_places) {
  LwPricedMap *map = g_new0(LwPricedMap, 1);
  map->n_places = n_places;
  for (End end = FROM; end < N_ENDS; end++)
    map->first[end] = memset(g_new(guint32, n_places), 0xff, n_places * sizeof(guint32));
  return map;
}

void lw_priced_map_free(LwPricedMap *map) {
  g_free(map->first[FROM]);
  g_free(map->first[TO]);
  g_free(map->steps);
  g_free(map);
}

void lw_priced_map_add_step(LwPricedMap *map, guint from, guint to, LwToll toll) {
  if (map->n_steps == map->capacity) {
    map->capacity = MAX(2 * map->capacity, 4 * map->n_places);
    map->steps = g_renew(Step, map->steps, map->capacity);
  }

  map->steps[map->n_steps] = (Step){{from, to}, {map->first[FROM][from], map->first[TO][to]}, toll};
  map->first[FROM][from] = map->first[TO][to] = map->n_steps++;
}

/* Follows the steps away from @origin, taking each from its @near end. */
static LwFare *find_fares(const LwPricedMap *map, guint origin, End near) {
  LwFare *fares = memset(g_new(LwFare, map->n_places), 0xff, map->n_places * sizeof(LwFare));
  LwQueue queue = {0};
  fares[origin].price = 0;
  lw_queue_push(&queue, (LwTask){0, .kind = origin});

  while (queue.length > 0) {
    LwTask task = lw_queue_pop(&queue);
    if (task.priority > fares[task.kind].price)
      continue;

    for (guint32 i = map->first[near][task.kind]; i != NO_STEP; i = map->steps[i].next[near]) {
      guint32 far = map->steps[i].place[!near];
      guint32 price = task.priority + map->steps[i].toll.price;
      if (price >= fares[far].price)
        continue;
      fares[far] = (LwFare){price, i};
      lw_queue_push(&queue, (LwTask){price, .kind = far});
    }
  }

  g_free(queue.tasks);
  return fares;
}

LwFare *lw_priced_map_fares_from(const LwPricedMap *map, guint place) {
  return find_fares(map, place, FROM);
}

LwFare *lw_priced_map_fares_to(const LwPricedMap *map, guint place) {
  return find_fares(map, place, TO);
}

static void put_toll(GArray *changes, const LwToll *toll) {
  for (guint i = 0; i < toll->count; i++)
    lw_changes_put(changes, toll->changes[i]);
}

/* Adds the tolls between the @end of @step and the origin of @fares. */
static void put_tolls_beyond(GArray *changes, const LwPricedMap *map, const Step *step,
                             const LwFare *fares, End end) {
  while (fares[step->place[end]].price > 0) {
    step = &map->steps[fares[step->place[end]].step];
    put_toll(changes, &step->toll);
  }
}

GPtrArray *lw_priced_map_list_ways(const LwPricedMap *map, const LwFare *outward,
                                   const LwFare *homeward, guint most) {
  LwQueue queue = {0};
  guint32 least = LW_NO_WAY - SLACK;
  for (const Step *step = map->steps; step < map->steps + map->n_steps; step++) {
    guint64 price = (guint64)outward[step->place[FROM]].price + step->toll.price +
                    homeward[step->place[TO]].price;
    if (step->toll.count == 0 || price >= (guint64)least + SLACK)
      continue;
    least = MIN(least, price);
    lw_queue_push(&queue, (LwTask){price, .node = step});
  }

  GPtrArray *ways = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
  g_autoptr(GHashTable) listed = g_hash_table_new(lw_changes_hash, lw_changes_equal);
  while (ways->len < most && queue.length > 0 && queue.tasks[0].priority < least + SLACK) {
    const Step *step = lw_queue_pop(&queue).node;
    g_autoptr(GArray) changes = lw_changes_new();
    put_tolls_beyond(changes, map, step, outward, FROM);
    put_tolls_beyond(changes, map, step, homeward, TO);
    put_toll(changes, &step->toll);
    if (g_hash_table_contains(listed, changes))
      continue;

    g_hash_table_add(listed, changes);
    g_ptr_array_add(ways, g_steal_pointer(&changes));
  }

  g_free(queue.tasks);
  return ways;
}
