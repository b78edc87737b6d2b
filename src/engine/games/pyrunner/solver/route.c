/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search that finds nearly all wins. Positions are sorted into layers by the gold taken, and
 * most of the effort goes to the furthest layer, so it heads for the nearest gold and backs up only
 * when it is stuck. Within a layer the cheapest comes first, but a cell costs more each time that
 * it is reached again: that keeps the endless ways to dig up an open floor from crowding out the
 * few ways down a shaft. */
#include <string.h>

#include "engine/games/pyrunner/solver/deadlines.h"
#include "engine/games/pyrunner/solver/manoeuvres.h"
#include "engine/games/pyrunner/solver/novelty.h"
#include "engine/games/pyrunner/solver/risks.h"
#include "engine/search/queue.h"

/* Costs and delays are in ticks, and priorities in parts of one. */
#define PARTS_A_TICK 8
#define HOLE_COST 2
#define SPARE_HOLE_COST 3
#define RISK_COST 60
#define REVISIT_COST 6
#define FARTHEST 15
#define LEAD_BONUS 300
#define FIRST_COST (1U << 28) /* leaves room for bonuses */
#define SPARE_REVISIT_WEIGHT 10

/* Efforts are in tasks. */
#define FIRST_EFFORT 300
#define NEARBY_EFFORT 1000
#define TASKS_A_TURN 32
#define LEAD_TASKS 500

#define BOUND_NODES 4
#define PROMOTION LW_PY_N_MANOEUVRES /* the one kind of task that is no manoeuvre */

static const guint delays[LW_PY_N_MANOEUVRES] = {
    [LW_PY_ONE_HOLE] = 4,      [LW_PY_SHORT_ROWS] = 15,  [LW_PY_REFILLS] = 40,
    [LW_PY_LONG_ROWS] = 50,    [LW_PY_SPARE_HOLES] = 60, [LW_PY_LINGERING] = 80,
    [LW_PY_LATE_STARTS] = 200,
};

/* No one way suits every level, so the rounds take these in turn. */
typedef struct {
  gboolean resumes; /* starts along the best attempt so far */
  gboolean heeds_lessons;
  gboolean minds_time;
  int noise; /* in the cost of a manoeuvre, so that it does not do the same again */
} Style;

static const Style styles[] = {
    {FALSE, FALSE, FALSE, 0}, {TRUE, FALSE, FALSE, 0}, {FALSE, TRUE, FALSE, 3},
    {TRUE, FALSE, FALSE, 2},  {FALSE, TRUE, FALSE, 2}, {TRUE, FALSE, TRUE, 2},
};

typedef struct {
  LwQueue queue;
  guint64 effort;
} Layer;

typedef struct {
  LwPyCells visited;
  LwPyCells judged;
  LwPyCells needs_holes;       /* of those judged: with every hole closed, he has lost there */
  guint8 to_gold[LW_PY_CELLS]; /* as the crow flies; 0 until it is needed */
} BoardNotes;

typedef struct {
  LwPySearch *search;
  LwPyTree *tree;
  LwPyNovelty novelty;
  LwPyDeadlines *deadlines;
  LwRandom random;
  Style style;

  LwPyFinishers safe_finishers;

  Layer *layers; /* by the gold taken */
  int furthest;
  int n_layers;
  const LwPyPosition *stuck; /* the first in the furthest layer */
  Layer *layer;              /* being worked on */
  gboolean got_further;
  /* A line of play that takes gold which the furthest has missed is followed up at once. */
  int lead;       /* the layer that it has got to */
  int lead_tasks; /* that it has left to get further */
  LwPyCells followed_up;
  guint nodes; /* not yet paid for */

  GPtrArray *notes; /* by the id of the board */
} Route;

static BoardNotes *notes_on(Route *route, const LwPyBoard *board) {
  if (board->id >= route->notes->len)
    g_ptr_array_set_size(route->notes, (int)board->id + 1);
  gpointer *notes = &route->notes->pdata[board->id];
  if (!*notes)
    *notes = memset(lw_py_tree_allocate(route->tree, sizeof(BoardNotes)), 0, sizeof(BoardNotes));
  return *notes;
}

/* From 1 to FARTHEST. A clever dig is most likely to pay near gold that is still there. */
static guint remoteness(Route *route, const LwPyBoard *board, int cell) {
  guint8 *known = &notes_on(route, board)->to_gold[cell];
  if (board->stage == route->tree->world->stages)
    return FARTHEST / 3;
  if (*known)
    return *known;
  LwPoint place = lw_py_point(cell);
  int least = FARTHEST;
  for (int y = 0; y < LW_LEV_HEIGHT; y++) {
    guint64 right = board->gold.rows[y] >> place.x;
    guint64 left = board->gold.rows[y] << (63 - place.x);
    int columns =
        MIN(right ? __builtin_ctzll(right) : FARTHEST, left ? __builtin_clzll(left) : FARTHEST);
    least = MIN(least, columns + ABS(y - place.y));
  }
  return *known = MAX(least, 1);
}

/* Once the gold nearby has proved hard to get, distance hardly counts: a long walk is likelier to
 * help than all the digging that could be tried in that time. */
static guint cost_of_moves(Route *route, const LwPyPosition *position) {
  guint ticks = position->n_moves;
  for (int i = position->n_holes - 1;
       i >= 0 && position->holes[i].ticks_left > LW_PY_HOLE_TICKS - position->n_moves; i--)
    ticks += HOLE_COST;
  if (route->style.noise > 0)
    ticks += lw_random_below(&route->random, route->style.noise);
  return route->layer->effort < NEARBY_EFFORT ? ticks * PARTS_A_TICK : ticks;
}

static void push(Route *route, Layer *layer, LwTask task) {
  route->tree->bytes += lw_queue_push(&layer->queue, task);
}

static void enqueue(Route *route, Layer *layer, const LwPyPosition *position) {
  const LwPyBoard *board = position->board;
  lw_py_cells_add(&notes_on(route, board)->visited, position->cell);
  guint delay = 0;
  guint spares = 0;
  for (int i = 0; i < position->n_holes; i++) {
    if (position->holes[i].used)
      continue;
    delay += SPARE_HOLE_COST * remoteness(route, board, position->holes[i].cell);
    spares++;
  }
  if (spares > 0)
    delay += delays[LW_PY_SPARE_HOLES];
  guint visits = lw_py_novelty_visit(&route->novelty, position);
  if (visits > 0)
    delay += visits * (spares > 0 ? SPARE_REVISIT_WEIGHT : 1) *
             (REVISIT_COST + remoteness(route, board, position->cell)) / 2;
  push(route, layer, (LwTask){position->cost + delay * PARTS_A_TICK, LW_PY_STEPS, position});
}

static gboolean is_new_lead(Route *route, const LwPyPosition *position) {
  const LwPyBoard *furthest = route->stuck->board;
  if (furthest->stage != position->board->stage ||
      route->layers[route->furthest].effort < FIRST_EFFORT)
    return FALSE;
  LwPyCells gained = lw_py_cells_without(&furthest->gold, &position->board->gold);
  return lw_py_cells_add_all(&route->followed_up, &gained);
}

/* Puts a position whose board has just changed into the layer where it belongs. */
static void promote(Route *route, LwPyPosition *position) {
  int taken = lw_py_search_count_taken(route->search, position->board);
  if (!route->stuck || taken > route->furthest) {
    route->furthest = taken;
    route->stuck = position;
    route->got_further = TRUE;
    lw_py_search_note(route->search, position, FALSE);
    route->lead_tasks = 0;
    route->followed_up = (LwPyCells){0};
  } else {
    gboolean is_new = is_new_lead(route, position);
    if (is_new)
      position->cost -= MIN(position->cost, LEAD_BONUS * PARTS_A_TICK);
    if (is_new || (route->lead_tasks > 0 && taken > route->lead)) {
      route->lead = taken;
      route->lead_tasks = LEAD_TASKS;
      route->got_further = TRUE;
    }
  }
  enqueue(route, &route->layers[taken], position);
}

static guint risk_of(const Route *route, const LwPyPosition *position) {
  return lw_py_risk(route->search, &route->safe_finishers, position) +
         (route->style.heeds_lessons ? lw_py_risk_of_repeating(route->search, position) : 0);
}

static void arrive(gpointer data, LwPyPosition *position, gboolean wins) {
  Route *route = data;
  LwPySearch *search = route->search;
  const LwPyPosition *parent = position->parent;
  route->nodes++;
  if (wins)
    lw_py_search_note(search, position, TRUE);
  if (wins || !lw_py_novelty_add(&route->novelty, position))
    return;
  gboolean changes_board = position->board != parent->board;
  if (changes_board) {
    route->nodes += BOUND_NODES;
    if (lw_py_is_too_late(route->deadlines, position))
      return;
  }
  lw_py_tree_keep(route->tree, position);
  position->cost = parent->cost + cost_of_moves(route, position);
  position->risk = parent->risk;
  if (!changes_board) {
    enqueue(route, route->layer, position);
    return;
  }
  route->nodes += BOUND_NODES;
  position->risk = risk_of(route, position);
  if (position->risk <= parent->risk) {
    promote(route, position);
    return;
  }
  /* It waits in the layer that it came from, while safer gold is looked for. */
  position->cost += (RISK_COST + position->risk - parent->risk) * PARTS_A_TICK;
  push(route, route->layer, (LwTask){position->cost, PROMOTION, position});
}

/* The layer that is furthest behind its share of the effort, or NULL if all have run dry. */
static Layer *choose_layer(Route *route) {
  if (route->lead_tasks > 0 && route->layers[route->lead].queue.length > 0) {
    route->lead_tasks -= TASKS_A_TURN;
    return &route->layers[route->lead];
  }
  route->lead_tasks = 0;
  Layer *chosen = NULL;
  double least = G_MAXDOUBLE;
  guint64 rank = 0;
  for (int taken = route->furthest; taken >= 0; taken--) {
    Layer *layer = &route->layers[taken];
    if (layer->queue.length == 0)
      continue;
    rank++;
    /* A round that resumes is there for the last layers above all. */
    guint64 weight = rank * rank * (route->style.resumes ? rank * rank : rank + 3);
    double share = (double)(layer->effort + FIRST_EFFORT) * (double)weight;
    if (share < least) {
      least = share;
      chosen = layer;
    }
  }
  return chosen;
}

/* The same answer as lw_py_is_too_late(), which most cells need only once. */
static gboolean is_lost(Route *route, const LwPyPosition *position) {
  BoardNotes *notes = notes_on(route, position->board);
  if (!lw_py_cells_have(&notes->judged, position->cell)) {
    const LwPyPosition bare = {.board = position->board, .cell = position->cell};
    lw_py_cells_add(&notes->judged, position->cell);
    route->nodes += BOUND_NODES;
    if (lw_py_is_too_late(route->deadlines, &bare))
      lw_py_cells_add(&notes->needs_holes, position->cell);
  }
  if (!lw_py_cells_have(&notes->needs_holes, position->cell))
    return FALSE;
  route->nodes++;
  return lw_py_is_too_late(route->deadlines, position);
}

/* A position's more far-fetched manoeuvres go back into the queue, to wait their turn. */
static void do_task(Route *route) {
  LwQueue *queue = &route->layer->queue;
  LwTask task = lw_queue_pop(queue);
  if (task.kind == PROMOTION) {
    promote(route, (LwPyPosition *)task.node);
    return;
  }
  if (task.kind == LW_PY_STEPS && route->layer->effort > FIRST_EFFORT && is_lost(route, task.node))
    return;
  guint next = task.kind + 1;
  if (next < (route->style.minds_time ? LW_PY_N_MANOEUVRES : LW_PY_LATE_STARTS))
    lw_queue_push(queue, (LwTask){task.priority + (delays[next] - delays[task.kind]) * PARTS_A_TICK,
                                  next, task.node});
  lw_py_try_manoeuvres(route->tree, task.node, task.kind, arrive, route);
  route->layer->effort++;
  route->nodes++;
}

/* Starts each layer off where the best attempt so far entered it. */
static void resume(Route *route) {
  LwPyTree *tree = route->tree;
  g_autoptr(GByteArray) best = g_byte_array_new();
  g_byte_array_append(best, route->search->inputs->data, route->search->inputs->len);
  const LwPyPosition *last = tree->root;
  for (guint i = 0; i < best->len; i++) {
    lw_py_tree_visit(tree, last);
    lw_py_tree_play(tree, best->data[i]);
    LwPyPosition *position = lw_py_tree_draft(tree);
    lw_py_tree_keep(tree, position);
    for (int hole = 0; hole < position->n_holes; hole++)
      position->holes[hole].used = TRUE;
    position->cost = last->cost + PARTS_A_TICK;
    if (position->board != last->board) {
      position->risk = risk_of(route, position);
      promote(route, position);
    }
    last = position;
  }
}

static void learn(Route *route) {
  LwPySearch *search = route->search;
  const LwPyPosition *stuck = route->stuck;
  const LwPyBoard *board = stuck->board;
  LwPyLesson lesson = {.stage = board->stage};
  if (board->stage < route->tree->world->stages)
    lesson.gold = board->gold;
  lesson.cells = notes_on(route, board)->visited;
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
  g_autoptr(GPtrArray) notes = g_ptr_array_new();
  guint64 allowance = search->turn_ends - search->budget->spent;
  Style style = styles[round % G_N_ELEMENTS(styles)];
  LwPyDeadlines deadlines = {.search = search};
  Route route = {search,
                 tree,
                 lw_py_novelty_new(tree, allowance, style.minds_time),
                 .deadlines = &deadlines,
                 .random = round,
                 .style = style,
                 .safe_finishers = lw_py_safe_finishers(search),

                 .n_layers = 1,
                 .notes = notes};
  for (int stage = 0; stage < tree->world->stages; stage++)
    route.n_layers += lw_py_cells_count(&search->reach->terrain[stage].gold);
  g_autofree Layer *layers = route.layers = g_new0(Layer, route.n_layers);
  tree->root->cost = FIRST_COST;
  tree->root->risk = risk_of(&route, tree->root);
  promote(&route, tree->root);
  if (style.resumes)
    resume(&route);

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
  for (int i = 0; i < route.n_layers; i++)
    g_free(layers[i].queue.tasks);
  lw_py_deadlines_clear(&deadlines);
  lw_py_novelty_clear(&route.novelty);
}
