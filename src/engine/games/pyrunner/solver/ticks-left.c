/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Distances are measured on an easier map, in which all floor that might be dug is both open and
 * firm, and digging takes no time. A win visits all the gold of each stage and then an exit, so it
 * takes at least as long as the best such tour on that map. For a stage with little gold the best
 * tour is worked out exactly, by Held and Karp's table of subsets. For any other, the shortest tree
 * that joins the remaining gold stands in for it, since a tour is one such tree. */
#include "engine/games/pyrunner/solver/ticks-left.h"

#define MOST_PIECES_TOURED 14
#define STEPS_A_NODE 128

typedef guint16 Distances[LW_PY_CELLS];

typedef struct {
  int n_pieces;
  guint16 cells[LW_PY_CELLS];   /* of each piece */
  guint16 numbers[LW_PY_CELLS]; /* of the piece in each cell */
  guint16 after[LW_PY_CELLS];   /* the ticks that remain if a piece is the stage's last */
  Distances *to_piece;
  /* By a set of pieces and one of them: the ticks from that one, through the others, to a win. */
  guint16 *tours;
} Stage;

/* The gold that a board has left. */
typedef struct {
  int count;
  struct {
    guint16 number;
    guint16 ticks; /* from it to a win, if it is the next to be taken */
  } pieces[];
} Remainder;

struct LwPyTicksLeft {
  const LwPySearch *search;
  Stage stages[LW_PY_MAX_STAGES];
  Distances to_exit;
  LwPyTree *tree;        /* is charged for the memory */
  GPtrArray *remainders; /* by the id of the board */
};

static void charge(const LwPyTicksLeft *bound, guint64 steps) {
  lw_budget_spend(bound->search->budget, steps / STEPS_A_NODE);
}

/* Fills @ticks with the fewest ticks from each cell to any of @goals. */
static void measure(const LwPyReach *reach, int stage, const LwPyCells *goals, guint16 *ticks) {
  static const LwPyDirection opposite[] = {LW_PY_RIGHT, LW_PY_LEFT, LW_PY_DOWN, LW_PY_UP};
  guint16 queue[LW_PY_CELLS];
  int length = 0;
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    ticks[cell] = lw_py_cells_have(goals, cell) ? 0 : LW_PY_NEVER;
    if (ticks[cell] == 0)
      queue[length++] = cell;
  }

  for (int done = 0; done < length; done++) {
    for (int direction = 0; direction < LW_PY_N_DIRECTIONS; direction++) {
      int from = reach->world->next[queue[done]][opposite[direction]];
      if (from == LW_PY_OUTSIDE || ticks[from] != LW_PY_NEVER ||
          !lw_py_reach_may_step(reach, stage, from, direction))
        continue;
      ticks[from] = ticks[queue[done]] + 1;
      queue[length++] = from;
    }
  }
}

static guint between(const Stage *stage, int from, int to) {
  return stage->to_piece[to][stage->cells[from]];
}

static void fill_tours(Stage *stage) {
  int count = stage->n_pieces;
  stage->tours = g_new(guint16, (gsize)count << count);

  for (guint set = 1; set < 1U << count; set++) {
    for (guint firsts = set; firsts; firsts &= firsts - 1) {
      int first = __builtin_ctz(firsts);
      guint others = set & ~(1U << first);
      guint least = others ? LW_PY_NEVER : stage->after[first];
      for (guint seconds = others; seconds; seconds &= seconds - 1) {
        int second = __builtin_ctz(seconds);
        least = MIN(least, between(stage, first, second) + stage->tours[others * count + second]);
      }
      stage->tours[set * count + first] = least;
    }
  }
}

/* The length of the shortest tree that joins the pieces of @left, by Prim's method. */
static guint span(const Stage *stage, const Remainder *left) {
  struct {
    int number;
    guint gap;
  } loose[LW_PY_CELLS];
  int count = left->count;
  for (int i = 0; i < count; i++) {
    loose[i].number = left->pieces[i].number;
    loose[i].gap = LW_PY_NEVER;
  }

  guint length = 0;
  for (int nearest = 0; count > 1;) {
    int joined = loose[nearest].number;
    loose[nearest] = loose[--count];
    nearest = 0;
    for (int i = 0; i < count; i++) {
      guint gap =
          MIN(between(stage, joined, loose[i].number), between(stage, loose[i].number, joined));
      loose[i].gap = MIN(loose[i].gap, gap);
      if (loose[i].gap < loose[nearest].gap)
        nearest = i;
    }
    length += loose[nearest].gap;
  }
  return length;
}

static gsize size_of_remainder(const LwPyCells *gold) {
  return sizeof(Remainder) + lw_py_cells_count(gold) * sizeof((Remainder *)NULL)->pieces[0];
}

static void fill_remainder(const LwPyTicksLeft *bound, const Stage *stage, const LwPyCells *gold,
                           Remainder *left) {
  guint set = 0;
  guint least_after = LW_PY_NEVER;
  left->count = 0;
  LW_PY_FOR_CELLS(cell, gold) {
    int number = stage->numbers[cell];
    left->pieces[left->count++].number = number;
    least_after = MIN(least_after, stage->after[number]);
    set |= stage->tours ? 1U << number : 0;
  }

  guint through_tree = 0;
  if (!stage->tours) {
    through_tree = span(stage, left) + least_after;
    charge(bound, (guint64)left->count * left->count);
  }
  for (int i = 0; i < left->count; i++)
    left->pieces[i].ticks = stage->tours
                                ? stage->tours[set * stage->n_pieces + left->pieces[i].number]
                                : MIN(through_tree, LW_PY_NEVER);
}

static guint ticks_from(const Stage *stage, const Remainder *left, int cell) {
  guint least = LW_PY_NEVER;
  guint farthest = 0;
  for (int i = 0; i < left->count; i++) {
    guint way = stage->to_piece[left->pieces[i].number][cell];
    least = MIN(least, way + left->pieces[i].ticks);
    farthest = MAX(farthest, way);
  }
  return MAX(least, farthest);
}

/* Works out what remains after each piece of stage @index, from the stages that follow it. */
static void look_ahead(LwPyTicksLeft *bound, int index) {
  const LwPyReach *reach = bound->search->reach;
  int next = index + 1;
  while (next < reach->world->stages && bound->stages[next].n_pieces == 0)
    next++;

  g_autofree Remainder *all = NULL;
  if (next < reach->world->stages) {
    all = g_malloc(size_of_remainder(&reach->terrain[next].gold));
    fill_remainder(bound, &bound->stages[next], &reach->terrain[next].gold, all);
  }

  Stage *stage = &bound->stages[index];
  for (int number = 0; number < stage->n_pieces; number++) {
    int cell = stage->cells[number];
    if (!lw_py_cells_have(&bound->search->finishers.gold[index], cell))
      stage->after[number] = LW_PY_NEVER;
    else
      stage->after[number] =
          all ? ticks_from(&bound->stages[next], all, cell) : bound->to_exit[cell];
  }
}

static void measure_stage(LwPyTicksLeft *bound, int index) {
  const LwPyReach *reach = bound->search->reach;
  Stage *stage = &bound->stages[index];
  stage->to_piece = g_new(Distances, lw_py_cells_count(&reach->terrain[index].gold));

  LW_PY_FOR_CELLS(cell, &reach->terrain[index].gold) {
    LwPyCells goal = {0};
    lw_py_cells_add(&goal, cell);
    measure(reach, index, &goal, stage->to_piece[stage->n_pieces]);
    charge(bound, (guint64)LW_PY_CELLS * LW_PY_N_DIRECTIONS);
    stage->numbers[cell] = stage->n_pieces;
    stage->cells[stage->n_pieces++] = cell;
  }

  look_ahead(bound, index);
  if (stage->n_pieces <= MOST_PIECES_TOURED) {
    fill_tours(stage);
    charge(bound, (guint64)stage->n_pieces * stage->n_pieces << stage->n_pieces);
  }
}

LwPyTicksLeft *lw_py_ticks_left_new(const LwPySearch *search) {
  const LwPyReach *reach = search->reach;
  int last = reach->world->stages;
  LwPyTicksLeft *bound = g_new0(LwPyTicksLeft, 1);
  bound->search = search;
  bound->remainders = g_ptr_array_new_with_free_func(g_free);

  measure(reach, last, &reach->terrain[last].exits, bound->to_exit);
  for (int index = last - 1; index >= 0; index--)
    measure_stage(bound, index);
  return bound;
}

void lw_py_ticks_left_free(LwPyTicksLeft *bound) {
  for (int index = 0; index < LW_PY_MAX_STAGES; index++) {
    g_free(bound->stages[index].to_piece);
    g_free(bound->stages[index].tours);
  }
  g_ptr_array_unref(bound->remainders);
  g_free(bound);
}

void lw_py_ticks_left_use_tree(LwPyTicksLeft *bound, LwPyTree *tree) {
  bound->tree = tree;
  g_ptr_array_set_size(bound->remainders, 0);
}

guint lw_py_ticks_left(LwPyTicksLeft *bound, const LwPyPosition *position) {
  const LwPyBoard *board = position->board;
  /* The distances are those of a map in which the object under the runner has appeared. */
  if (board->waiting != LW_PY_OUTSIDE)
    return 0;
  if (board->stage == bound->search->reach->world->stages)
    return bound->to_exit[position->cell];

  const Stage *stage = &bound->stages[board->stage];
  if (board->id >= bound->remainders->len)
    g_ptr_array_set_size(bound->remainders, (int)board->id + 1);
  gpointer *left = &bound->remainders->pdata[board->id];
  if (!*left) {
    *left = g_malloc(size_of_remainder(&board->gold));
    bound->tree->bytes += size_of_remainder(&board->gold);
    fill_remainder(bound, stage, &board->gold, *left);
  }
  return ticks_from(stage, *left, position->cell);
}
