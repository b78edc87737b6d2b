/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The best-first search, which finds nearly all wins. It plays macro moves (macro-moves.h) by
 * the real rules, and sorts the positions into layers by how much gold has been taken. Most of
 * the effort goes to the furthest layer, so it heads for the nearest gold and backs up only when
 * it is stuck. Within a layer the cheapest position comes first, but a cell costs more each time
 * that it is reached again: that keeps the endless ways to dig up an open floor from crowding
 * out the few ways down a shaft. A round that fails leaves a lesson, which tells later rounds
 * where it was stuck.
 *
 * A win is real, since the rules played every tick of it. The search skips moves and merges
 * similar positions, so its failure proves nothing. */
#include "engine/games/pyrunner/solver/deadlines.h"
#include "engine/games/pyrunner/solver/macro-moves.h"
#include "engine/games/pyrunner/solver/novelty.h"
#include "engine/games/pyrunner/solver/pits.h"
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

#define TICKS_A_CHANCE 16
#define OPEN_PIT_CHANCE 0x80

#define BOUND_NODES 4
#define PROMOTION LW_PY_N_MACRO_MOVES /* the one kind of task that is no macro move */

static const guint delays[LW_PY_N_MACRO_MOVES] = {
    [LW_PY_ONE_HOLE] = 4,      [LW_PY_SHORT_ROWS] = 15,  [LW_PY_REFILLS] = 40,
    [LW_PY_LONG_ROWS] = 50,    [LW_PY_SPARE_HOLES] = 60, [LW_PY_LINGERING] = 80,
    [LW_PY_LATE_STARTS] = 200,
};

/* No one way suits every level, so the rounds take these in turn. */
typedef struct {
  gboolean resumes; /* starts along the best attempt so far */
  gboolean heeds_lessons;
  gboolean minds_time;
  gboolean minds_chances;
  int noise; /* in the cost of a macro move, so that it does not do the same again */
} Style;

static const Style styles[] = {
    {.noise = 0},
    {.resumes = TRUE, .minds_chances = TRUE},
    {.heeds_lessons = TRUE, .noise = 3},
    {.resumes = TRUE, .minds_chances = TRUE, .noise = 2},
    {.heeds_lessons = TRUE, .noise = 2},
    {.resumes = TRUE, .minds_time = TRUE, .noise = 2},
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
  LwPyPits pits;

  Layer *layers; /* by the gold taken */
  int furthest;
  const LwPyPosition *stuck; /* the first in the furthest layer */
  Layer *layer;              /* being worked on */
  gboolean got_further;
  /* A line of play that takes gold which the furthest has missed is followed up at once. */
  int lead;       /* the layer that it has got to */
  int lead_tasks; /* that it has left to get further */
  LwPyCells followed_up;
  guint nodes; /* not yet paid for */

  GPtrArray *notes; /* by the id of the board */
} BestFirst;

static BoardNotes *notes_on(BestFirst *run, const LwPyBoard *board) {
  if (board->id >= run->notes->len)
    g_ptr_array_set_size(run->notes, (int)board->id + 1);
  gpointer *notes = &run->notes->pdata[board->id];
  if (!*notes) {
    *notes = g_new0(BoardNotes, 1);
    run->tree->bytes += sizeof(BoardNotes);
  }
  return *notes;
}

/* Returns how far @cell is from the nearest gold, from 1 to FARTHEST. A clever dig is most
 * likely to pay near gold that is still there. */
static guint remoteness(BestFirst *run, const LwPyBoard *board, int cell) {
  guint8 *known = &notes_on(run, board)->to_gold[cell];
  if (board->stage == run->tree->world->stages)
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
static guint cost_of_moves(BestFirst *run, const LwPyPosition *position) {
  guint ticks = position->n_moves;
  for (int i = position->n_holes - 1;
       i >= 0 && position->holes[i].ticks_left > LW_PY_HOLE_TICKS - position->n_moves; i--)
    ticks += HOLE_COST;

  if (run->style.noise > 0)
    ticks += lw_random_below(&run->random, run->style.noise);
  return run->layer->effort < NEARBY_EFFORT ? ticks * PARTS_A_TICK : ticks;
}

static void push(BestFirst *run, Layer *layer, LwTask task) {
  run->tree->bytes += lw_queue_push(&layer->queue, task);
}

/* Queues @position, later for each spare hole that it has and each earlier visit to its cell. */
static void enqueue(BestFirst *run, Layer *layer, const LwPyPosition *position) {
  const LwPyBoard *board = position->board;
  lw_py_cells_add(&notes_on(run, board)->visited, position->cell);

  guint delay = 0;
  guint spares = 0;
  for (int i = 0; i < position->n_holes; i++) {
    if (position->holes[i].used)
      continue;
    delay += SPARE_HOLE_COST * remoteness(run, board, position->holes[i].cell);
    spares++;
  }
  if (spares > 0)
    delay += delays[LW_PY_SPARE_HOLES];

  guint visits = lw_py_novelty_visit(&run->novelty, position);
  if (visits > 0)
    delay += visits * (spares > 0 ? SPARE_REVISIT_WEIGHT : 1) *
             (REVISIT_COST + remoteness(run, board, position->cell)) / 2;

  push(run, layer, (LwTask){position->cost + delay * PARTS_A_TICK, LW_PY_STEPS, position});
}

/* Whether @position has taken gold that the furthest layer is stuck without, and is the first to
 * do so. */
static gboolean is_new_lead(BestFirst *run, const LwPyPosition *position) {
  const LwPyBoard *furthest = run->stuck->board;
  if (furthest->stage != position->board->stage || run->layers[run->furthest].effort < FIRST_EFFORT)
    return FALSE;

  LwPyCells gained = lw_py_cells_without(&furthest->gold, &position->board->gold);
  return lw_py_cells_add_all(&run->followed_up, &gained);
}

/* Puts a position whose board has just changed into the layer where it belongs. */
static void promote(BestFirst *run, LwPyPosition *position) {
  int taken = lw_py_search_count_taken(run->search, position->board);
  if (!run->stuck || taken > run->furthest) {
    run->furthest = taken;
    run->stuck = position;
    run->got_further = TRUE;
    lw_py_search_keep_attempt(run->search, position);
    run->lead_tasks = 0;
    run->followed_up = (LwPyCells){0};
  } else {
    gboolean is_new = is_new_lead(run, position);
    if (is_new)
      position->cost -= MIN(position->cost, LEAD_BONUS * PARTS_A_TICK);
    if (is_new || (run->lead_tasks > 0 && taken > run->lead)) {
      run->lead = taken;
      run->lead_tasks = LEAD_TASKS;
      run->got_further = TRUE;
    }
  }

  enqueue(run, &run->layers[taken], position);
}

static guint risk_of(const BestFirst *run, const LwPyPosition *position) {
  return lw_py_risk(run->search, &run->safe_finishers, position) +
         (run->style.heeds_lessons ? lw_py_risk_of_repeating(run->search, position) : 0);
}

/* Whether the runner has lost at @position if its holes are left out of account. */
static gboolean needs_holes(BestFirst *run, const LwPyPosition *position) {
  BoardNotes *notes = notes_on(run, position->board);
  if (!lw_py_cells_have(&notes->judged, position->cell)) {
    const LwPyPosition bare = {.board = position->board, .cell = position->cell};
    lw_py_cells_add(&notes->judged, position->cell);
    run->nodes += BOUND_NODES;
    if (lw_py_is_too_late(run->deadlines, &bare))
      lw_py_cells_add(&notes->needs_holes, position->cell);
  }
  return lw_py_cells_have(&notes->needs_holes, position->cell);
}

/* Holes that the runner has left behind seldom matter. They do if they are his way back, and then
 * so does their age; and they do if they open a pit. */
static guint8 chance_of(BestFirst *run, const LwPyPosition *position) {
  if (!run->style.minds_chances || position->n_holes == 0)
    return 0;

  guint8 chance = 0;
  if (position->holes[0].used && needs_holes(run, position))
    chance = 1 + position->holes[0].ticks_left / TICKS_A_CHANCE;
  if (lw_py_opens_a_pit(run->search->reach, &run->pits, position)) {
    run->nodes += BOUND_NODES;
    chance |= OPEN_PIT_CHANCE;
  }
  return chance;
}

/* Receives the position after a macro move, and drops it, queues it or promotes it. */
static void arrive(gpointer data, LwPyPosition *position, gboolean wins) {
  BestFirst *run = data;
  LwPySearch *search = run->search;
  const LwPyPosition *parent = position->parent;
  run->nodes++;

  if (wins)
    lw_py_search_keep_win(search, position);
  else
    position->chance = chance_of(run, position);
  if (wins || !lw_py_novelty_add(&run->novelty, position))
    return;

  gboolean changes_board = position->board != parent->board;
  if (changes_board) {
    run->nodes += BOUND_NODES;
    if (lw_py_is_too_late(run->deadlines, position))
      return;
  }

  lw_py_tree_keep(run->tree, position);
  position->cost = parent->cost + cost_of_moves(run, position);
  position->risk = parent->risk;
  if (!changes_board) {
    enqueue(run, run->layer, position);
    return;
  }

  run->nodes += BOUND_NODES;
  position->risk = risk_of(run, position);
  if (position->risk <= parent->risk) {
    promote(run, position);
    return;
  }

  /* It waits in the layer that it came from, while safer gold is looked for. */
  position->cost += (RISK_COST + position->risk - parent->risk) * PARTS_A_TICK;
  push(run, run->layer, (LwTask){position->cost, PROMOTION, position});
}

/* Returns the layer that is furthest behind its share of the effort, or NULL if all are empty. */
static Layer *choose_layer(BestFirst *run) {
  if (run->lead_tasks > 0 && run->layers[run->lead].queue.length > 0) {
    run->lead_tasks -= TASKS_A_TURN;
    return &run->layers[run->lead];
  }
  run->lead_tasks = 0;

  Layer *chosen = NULL;
  double least = G_MAXDOUBLE;
  guint64 rank = 0;
  for (int taken = run->furthest; taken >= 0; taken--) {
    Layer *layer = &run->layers[taken];
    if (layer->queue.length == 0)
      continue;
    rank++;
    /* A round that resumes is there for the last layers above all. */
    guint64 weight = rank * rank * (run->style.resumes ? rank * rank : rank + 3);
    double share = (double)(layer->effort + FIRST_EFFORT) * (double)weight;
    if (share < least) {
      least = share;
      chosen = layer;
    }
  }
  return chosen;
}

/* Gives the answer of lw_py_is_too_late(), but asks only once for a cell where holes make no
 * difference. */
static gboolean is_lost(BestFirst *run, const LwPyPosition *position) {
  if (!needs_holes(run, position))
    return FALSE;
  run->nodes++;
  return lw_py_is_too_late(run->deadlines, position);
}

/* Tries one kind of macro move from the layer's best position. The position then goes back into
 * the queue, to wait for its turn at the next, more far-fetched kind. */
static void do_task(BestFirst *run) {
  LwQueue *queue = &run->layer->queue;
  LwTask task = lw_queue_pop(queue);
  if (task.kind == PROMOTION) {
    promote(run, (LwPyPosition *)task.node);
    return;
  }
  if (task.kind == LW_PY_STEPS && run->layer->effort > FIRST_EFFORT && is_lost(run, task.node))
    return;

  guint next = task.kind + 1;
  if (next < (run->style.minds_time ? LW_PY_N_MACRO_MOVES : LW_PY_LATE_STARTS))
    lw_queue_push(queue, (LwTask){task.priority + (delays[next] - delays[task.kind]) * PARTS_A_TICK,
                                  next, task.node});

  lw_py_try_macro_moves(run->tree, task.node, task.kind, arrive, run);
  run->layer->effort++;
  run->nodes++;
}

/* Does a few tasks of the chosen layer. Returns FALSE once the level is won or the turn is over. */
static gboolean work_on_layer(BestFirst *run) {
  run->got_further = FALSE;
  for (int i = 0; i < TASKS_A_TURN && !run->got_further && run->layer->queue.length > 0; i++) {
    run->nodes = 0;
    do_task(run);
    if (!lw_py_search_spend(run->search, run->nodes) || run->search->won)
      return FALSE;
  }
  return TRUE;
}

/* Starts each layer off where the best attempt so far entered it. */
static void resume(BestFirst *run) {
  LwPyTree *tree = run->tree;
  g_autoptr(GByteArray) best = g_byte_array_new();
  g_byte_array_append(best, run->search->inputs->data, run->search->inputs->len);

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
      position->risk = risk_of(run, position);
      promote(run, position);
    }
    last = position;
  }
}

/* Notes where this round was stuck, for later rounds and for lw_py_refute(). */
static void learn(BestFirst *run) {
  LwPySearch *search = run->search;
  const LwPyPosition *stuck = run->stuck;
  const LwPyBoard *board = stuck->board;

  LwPyLesson lesson = {.stage = board->stage};
  if (board->stage < run->tree->world->stages)
    lesson.gold = board->gold;
  lesson.cells = notes_on(run, board)->visited;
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

void lw_py_search_best_first(LwPySearch *search, int round) {
  g_autoptr(LwPyTree) tree = lw_py_tree_new(search->reach);
  g_autoptr(GPtrArray) notes = g_ptr_array_new_with_free_func(g_free);
  guint64 turn_nodes = search->turn_ends - search->budget->spent;
  Style style = styles[round % G_N_ELEMENTS(styles)];
  LwPyDeadlines deadlines = {search, .looks_ahead = round > 0};
  BestFirst run = {search,
                   tree,
                   lw_py_novelty_new(tree, turn_nodes, style.minds_time),
                   .deadlines = &deadlines,
                   .random = round,
                   .style = style,
                   .safe_finishers = lw_py_safe_finishers(search),
                   .notes = notes};
  g_autofree Layer *layers = run.layers = g_new0(Layer, search->total_gold + 1);

  if (style.minds_chances)
    lw_py_find_pits(search->reach, &run.pits);

  tree->root->cost = FIRST_COST;
  tree->root->risk = risk_of(&run, tree->root);
  promote(&run, tree->root);
  if (style.resumes)
    resume(&run);

  gboolean goes_on = TRUE;
  while (goes_on && tree->bytes < LW_PY_SEARCH_BYTES && (run.layer = choose_layer(&run)))
    goes_on = work_on_layer(&run);

  learn(&run);
  for (int i = 0; i <= search->total_gold; i++)
    g_free(layers[i].queue.tasks);
  lw_py_deadlines_clear(&deadlines);
  lw_py_novelty_clear(&run.novelty);
}
