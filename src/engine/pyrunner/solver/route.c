/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search that finds nearly all wins. Positions are sorted into layers by the gold taken, and
 * most of the effort goes to the furthest layer, so it heads for the nearest gold and backs up only
 * when it is stuck. Within a layer the cheapest comes first, but a cell costs more each time that
 * it is reached again: that keeps the endless ways to dig up an open floor from crowding out the
 * few ways down a shaft. */
#include <string.h>

#include "engine/pyrunner/solver/manoeuvres.h"
#include "engine/pyrunner/solver/queue.h"
#include "engine/pyrunner/solver/search.h"

/* Costs and delays are in ticks. */
#define HOLE_COST 2
#define SPARE_HOLE_COST 10
#define REVISIT_COST 6
#define NEAR_COLUMNS 10
#define SPARE_CLASSES 3
#define FIRST_EFFORT 300
#define TASKS_A_TURN 32
#define DOUBT_WEIGHT 4
#define BOUND_NODES 4
#define FIRST_SLOTS 4096

static const guint delays[LW_PY_N_MANOEUVRES] = {
    [LW_PY_ONE_HOLE] = 4,   [LW_PY_SHORT_ROWS] = 15,  [LW_PY_REFILLS] = 40,
    [LW_PY_LONG_ROWS] = 50, [LW_PY_SPARE_HOLES] = 60, [LW_PY_LATE_STARTS] = 300,
};

typedef struct {
  LwPyQueue queue;
  guint64 effort;
  const LwPyPosition *first;
} Layer;

/* How often each cell of a board was reached with no spare holes, with one row of them, or more. */
typedef guint16 Visits[SPARE_CLASSES][LW_PY_CELLS];

typedef struct {
  LwPySearch *search;
  LwPyTree *tree;
  gboolean minds_time; /* tells positions apart by how soon their holes close */
  LwRandom random;
  guint noise;

  /* Positions that repeat the mistake of a lesson have layers of their own, with less effort. */
  Layer *layers[2];
  int furthest[2];
  int n_layers;
  Layer *layer; /* being worked on */
  gboolean got_further;
  guint nodes; /* not yet paid for */

  GPtrArray *visits; /* by the id of the board */
  guint64 *keys;     /* of the positions seen: open addressing, with 0 for a free slot */
  gsize n_slots;
  gsize n_keys;
} Route;

static gboolean is_near(const LwPyWorld *world, int cell, int hole) {
  int row = hole / LW_LEV_WIDTH;
  int columns = ABS(hole % LW_LEV_WIDTH - cell % LW_LEV_WIDTH);
  return (row == cell / LW_LEV_WIDTH || row == world->next[cell][LW_PY_DOWN] / LW_LEV_WIDTH) &&
         MIN(columns, LW_LEV_WIDTH - columns) <= NEAR_COLUMNS;
}

/* Positions that differ only in holes that he has used and left behind count as one. */
static guint64 key_of(const Route *route, const LwPyPosition *position) {
  const LwPyWorld *world = route->tree->world;
  guint64 key = lw_mix((guint64)(position->board->id + 1) << 32 | position->cell);
  for (int i = 0; i < position->n_holes; i++) {
    LwPyOpenHole hole = position->holes[i];
    if (hole.used && !is_near(world, position->cell, hole.cell))
      continue;
    guint urgency = route->minds_time ? g_bit_storage(hole.ticks_left) : 0;
    key += lw_mix((guint64)(hole.cell + 1) << 16 | urgency << 12);
  }
  /* A runner who may dig no more has something to wait for. */
  if (position->n_holes + SPARE_CLASSES > world->dig_limit)
    key += lw_mix(position->n_holes);
  return key | 1;
}

static guint64 *find_slot(guint64 *keys, gsize n_slots, guint64 key) {
  gsize at = (gsize)(key >> 1) & (n_slots - 1);
  while (keys[at] && keys[at] != key)
    at = (at + 1) & (n_slots - 1);
  return &keys[at];
}

/* FALSE if @key has been seen before. */
static gboolean remember(Route *route, guint64 key) {
  guint64 *slot = find_slot(route->keys, route->n_slots, key);
  if (*slot)
    return FALSE;
  *slot = key;
  if (++route->n_keys * 2 < route->n_slots)
    return TRUE;
  g_autofree guint64 *old = route->keys;
  route->keys = g_new0(guint64, route->n_slots * 2);
  for (gsize i = 0; i < route->n_slots; i++)
    if (old[i])
      *find_slot(route->keys, route->n_slots * 2, old[i]) = old[i];
  route->tree->bytes += route->n_slots * sizeof key;
  route->n_slots *= 2;
  return TRUE;
}

static Visits *visits_of(Route *route, const LwPyBoard *board) {
  if (board->id >= route->visits->len)
    g_ptr_array_set_size(route->visits, (int)board->id + 1);
  gpointer *visits = &route->visits->pdata[board->id];
  if (!*visits)
    *visits = memset(lw_py_tree_allocate(route->tree, sizeof(Visits)), 0, sizeof(Visits));
  return *visits;
}

/* Holes that were dug one after the other and touch count as one. */
static int count_spare_holes(const LwPyPosition *position) {
  int count = 0;
  for (int i = 0, previous = -LW_PY_CELLS; i < position->n_holes; i++) {
    if (position->holes[i].used)
      continue;
    int apart = ABS(position->holes[i].cell - previous);
    count += apart != 1 && apart != LW_LEV_WIDTH;
    previous = position->holes[i].cell;
  }
  return count;
}

static gboolean repeats_mistake(const LwPySearch *search, const LwPyPosition *position) {
  const LwPyBoard *board = position->board;
  for (int i = 0; i < search->n_lessons; i++) {
    const LwPyLesson *lesson = &search->lessons[i];
    if (lesson->stage == board->stage && lw_py_cells_have(&lesson->cells, position->cell) &&
        (!lw_py_cells_any(&lesson->gold) || lw_py_cells_meet(&lesson->gold, &board->gold)))
      return TRUE;
  }
  return FALSE;
}

static Layer *layer_for(Route *route, const LwPyPosition *position) {
  int taken = lw_py_search_count_taken(route->search, position->board);
  int doubted = position->parent && repeats_mistake(route->search, position);
  Layer *layer = &route->layers[doubted][taken];
  if (!layer->first)
    layer->first = position;
  if (taken > route->furthest[doubted]) {
    route->furthest[doubted] = taken;
    route->got_further = TRUE;
    lw_py_search_note(route->search, position, FALSE);
  }
  return layer;
}

static guint cost_of_moves(const LwPyPosition *position) {
  guint cost = position->n_moves;
  for (int i = position->n_holes - 1;
       i >= 0 && position->holes[i].ticks_left > LW_PY_HOLE_TICKS - position->n_moves; i--)
    cost += position->holes[i].used ? HOLE_COST : SPARE_HOLE_COST;
  return cost;
}

static void arrive(gpointer data, LwPyPosition *position, gboolean wins) {
  Route *route = data;
  LwPySearch *search = route->search;
  const LwPyPosition *parent = position->parent;
  route->nodes++;
  if (wins)
    lw_py_search_note(search, position, TRUE);
  if (wins || !remember(route, key_of(route, position)))
    return;
  gboolean changes_board = position->board != parent->board;
  if (changes_board) {
    route->nodes += BOUND_NODES;
    if (lw_py_position_is_lost(search->reach, &search->finishers, position))
      return;
  }
  lw_py_tree_keep(route->tree, position);
  position->cost = parent->cost + cost_of_moves(position);
  if (route->noise > 0)
    position->cost += lw_random_below(&route->random, route->noise);

  int spares = MIN(count_spare_holes(position), SPARE_CLASSES - 1);
  guint16 *visits = &(*visits_of(route, position->board))[spares][position->cell];
  guint priority = position->cost + REVISIT_COST * *visits * (spares + 1);
  *visits += *visits < G_MAXUINT16;
  Layer *layer = changes_board ? layer_for(route, position) : route->layer;
  route->tree->bytes +=
      lw_py_queue_push(&layer->queue, (LwPyTask){priority, LW_PY_STEPS, position});
}

/* The layer that is furthest behind its share of the effort, or NULL if all have run dry. */
static Layer *choose_layer(Route *route) {
  Layer *chosen = NULL;
  guint64 least = G_MAXUINT64;
  for (int doubted = 0; doubted < 2; doubted++) {
    guint64 rank = 0;
    for (int taken = route->furthest[doubted]; taken >= 0; taken--) {
      Layer *layer = &route->layers[doubted][taken];
      if (layer->queue.length == 0)
        continue;
      rank++;
      guint64 weight = rank * (rank + 3) * (doubted ? DOUBT_WEIGHT : 1);
      if (FIRST_EFFORT * weight >= least)
        break;
      if ((layer->effort + FIRST_EFFORT) * weight < least) {
        least = (layer->effort + FIRST_EFFORT) * weight;
        chosen = layer;
      }
    }
  }
  return chosen;
}

/* A position's more far-fetched manoeuvres go back into the queue, to wait their turn. */
static void do_task(Route *route) {
  LwPyQueue *queue = &route->layer->queue;
  LwPyTask task = lw_py_queue_pop(queue);
  guint next = task.kind + 1;
  if (next < (route->minds_time ? LW_PY_N_MANOEUVRES : LW_PY_LATE_STARTS))
    lw_py_queue_push(
        queue, (LwPyTask){task.priority + delays[next] - delays[task.kind], next, task.position});
  lw_py_try_manoeuvres(route->tree, task.position, task.kind, arrive, route);
  route->layer->effort++;
  route->nodes++;
}

static void learn(Route *route) {
  LwPySearch *search = route->search;
  const LwPyPosition *stuck = route->layers[FALSE][route->furthest[FALSE]].first;
  const LwPyBoard *board = stuck->board;
  LwPyLesson lesson = {.stage = board->stage};
  if (board->stage < route->tree->world->stages)
    lesson.gold = board->gold;
  Visits *visits = visits_of(route, board);
  for (int cell = 0; cell < LW_PY_CELLS; cell++)
    if ((*visits)[0][cell] > 0)
      lw_py_cells_add(&lesson.cells, cell);
  lesson.last_taken = LW_PY_OUTSIDE;
  if (stuck->parent) {
    const LwPyBoard *before = stuck->parent->board;
    LwPyCells taken = lw_py_cells_without(&before->gold, &board->gold);
    lesson.last_taken = lw_py_cells_next(&taken, 0);
  }
  if (search->n_lessons == LW_PY_MAX_LESSONS)
    search->n_lessons = 0;
  search->lessons[search->n_lessons++] = lesson;
}

void lw_py_find_route(LwPySearch *search, int round) {
  g_autoptr(LwPyTree) tree = lw_py_tree_new(search->reach);
  g_autoptr(GPtrArray) visits = g_ptr_array_new();
  Route route = {search,
                 tree,
                 .minds_time = round % 3 == 2,
                 .random = round,
                 .noise = round % 2 * 3,
                 .furthest = {-1, -1},
                 .n_layers = 1,
                 .visits = visits,
                 .keys = g_new0(guint64, FIRST_SLOTS),
                 .n_slots = FIRST_SLOTS};
  for (int stage = 0; stage < tree->world->stages; stage++)
    route.n_layers += lw_py_cells_count(&search->reach->terrain[stage].gold);
  g_autofree Layer *layers = g_new0(Layer, 2 * route.n_layers);
  route.layers[FALSE] = layers;
  route.layers[TRUE] = layers + route.n_layers;
  lw_py_queue_push(&layer_for(&route, tree->root)->queue, (LwPyTask){.position = tree->root});

  gboolean goes_on = TRUE;
  while (goes_on && tree->bytes < LW_PY_SEARCH_BYTES && (route.layer = choose_layer(&route))) {
    route.got_further = FALSE;
    for (int i = 0; i < TASKS_A_TURN && goes_on && !route.got_further && route.layer->queue.length;
         i++) {
      route.nodes = 0;
      do_task(&route);
      goes_on = lw_py_search_spend(search, route.nodes) && !search->won;
    }
  }
  learn(&route);
  for (int i = 0; i < 2 * route.n_layers; i++)
    g_free(layers[i].queue.tasks);
  g_free(route.keys);
}
