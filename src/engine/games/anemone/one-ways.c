/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the currents that nobody can swim back against.
 *
 * The player's foot is taken for a particle that is given every benefit. Wherever the water does
 * not push against a direction, he may go that way as fast as anywhere in the level. Against a
 * current he coasts, with the button helping all it can, until that speed is spent. Cells that lie
 * side by side across his way share the best speed of any of them. A cell that he cannot leave with
 * any speed left is a barrier in that direction, and the other moves make a graph. A point of no
 * return is a move from one strongly connected part of that graph to another.
 *
 * This leaves out the jolts that corners give, so it is an estimate and refutes nothing. It errs
 * towards marking too little: still water counts as free to cross, though little steers there. */
#include "engine/games/anemone/one-ways.h"

#include "engine/games/anemone/rules/flow.h"

/* The game could never load a larger level, and the overlay is not worth the memory there. */
#define MOST_CELLS (512 * 512)
/* More than the ambient flow and the pull of the stem together ever add. */
#define SPARE_FORCE 0.6
#define UNNUMBERED (-1)

enum { UP, RIGHT, DOWN, LEFT, N_SIDES, N_NEIGHBOURS = 2 * N_SIDES };

/* The sides, and then the corner that follows each. */
static const LwPoint steps[N_NEIGHBOURS] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                            {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

typedef struct {
  const LwSeaWorld *world;
  const guint8 *open;
  int n_cells;
  guint8 *exits; /* for each cell, a bit for each side that he may head for with speed left */
  int *parts;    /* the number of its strongly connected part */
} Graph;

static LwPoint point_of(const Graph *graph, int cell) {
  return (LwPoint){cell % graph->world->width, cell / graph->world->width};
}

/* The open cell that is @step from @place, or -1. */
static int open_cell(const Graph *graph, LwPoint place, LwPoint step) {
  int x = place.x + step.x;
  int y = place.y + step.y;
  int cell = y * graph->world->width + x;
  return lw_sea_contains(graph->world, x, y) && graph->open[cell] ? cell : -1;
}

/* The most that water, weight and button together push the foot towards @side. */
static double best_force(const Graph *graph, int cell, int side) {
  static const double own[N_SIDES] = {[UP] = -LW_SEA_FLOAT_FORCE - LW_SEA_ROOT_WEIGHT,
                                      [DOWN] = LW_SEA_SINK_FORCE + LW_SEA_ROOT_WEIGHT};
  LwPoint place = point_of(graph, cell);
  LwVector current = {0, 0};
  lw_sea_current_force(graph->world, place.x, place.y, &current);
  return current.x * steps[side].x + current.y * steps[side].y + own[side] + SPARE_FORCE;
}

/* In cells a step. */
static double find_top_speed(const Graph *graph, int side) {
  double force = 0;
  for (int cell = 0; cell < graph->n_cells; cell++)
    if (graph->open[cell])
      force = MAX(force, best_force(graph, cell, side));
  return force * LW_SEA_DT * LW_SEA_DT / (1 - LW_SEA_DAMPING);
}

/* What is left of @speed after a cell whose @force is against it. The step into the cell is free.
 */
static double coast(double speed, double force) {
  double travelled = speed;
  while (travelled < 1 && speed > 0) {
    speed = speed * LW_SEA_DAMPING + force * LW_SEA_DT * LW_SEA_DT;
    travelled += speed;
  }
  return MAX(speed, 0);
}

/* A pass over the level in one direction, a line across that direction at a time. */
typedef struct {
  int side;
  LwPoint across;
  double top_speed;
  float *speeds; /* the most with which he can leave each cell that has been passed */
} Sweep;

/* Does the run of open cells that starts at @first, and returns its length. */
static int sweep_run(Graph *graph, const Sweep *sweep, LwPoint first) {
  LwPoint ahead = steps[sweep->side];
  LwPoint across = sweep->across;
  double force = -INFINITY;
  int length = 0;
  for (int cell;
       (cell = open_cell(graph, first, (LwPoint){length * across.x, length * across.y})) >= 0;
       length++)
    force = MAX(force, best_force(graph, cell, sweep->side));

  /* He can also slip in between two corners, at either end. */
  double entering = 0;
  for (int i = -1; i <= length; i++) {
    int behind = open_cell(graph, first, (LwPoint){i * across.x - ahead.x, i * across.y - ahead.y});
    entering = behind >= 0 ? MAX(entering, sweep->speeds[behind]) : entering;
  }

  double leaving = force >= 0 ? sweep->top_speed : coast(entering, force);
  for (int i = 0; i < length; i++) {
    int cell = open_cell(graph, first, (LwPoint){i * across.x, i * across.y});
    sweep->speeds[cell] = (float)leaving;
    graph->exits[cell] |= (leaving > 0) << sweep->side;
  }
  return length;
}

static void find_exits(Graph *graph, int side) {
  const LwSeaWorld *world = graph->world;
  gboolean is_sideways = side == LEFT || side == RIGHT;
  g_autofree float *speeds = g_new0(float, graph->n_cells);
  Sweep sweep = {side, {!is_sideways, is_sideways}, find_top_speed(graph, side), speeds};

  int n_lines = is_sideways ? world->width : world->height;
  int line_length = is_sideways ? world->height : world->width;
  for (int i = 0; i < n_lines; i++) {
    int line = side == RIGHT || side == DOWN ? i : n_lines - 1 - i;
    for (int along = 0; along < line_length; along++)
      along +=
          sweep_run(graph, &sweep, is_sideways ? (LwPoint){line, along} : (LwPoint){along, line});
  }
}

static gboolean can_head(const Graph *graph, int cell, int way) {
  int sides = way < N_SIDES ? 1 << way : 1 << (way - N_SIDES) | 1 << (way + 1) % N_SIDES;
  return (graph->exits[cell] & sides) == sides;
}

/* The cell that a move from @cell towards neighbour @way leads to, or -1. */
static int follow(const Graph *graph, int cell, int way) {
  return can_head(graph, cell, way) ? open_cell(graph, point_of(graph, cell), steps[way]) : -1;
}

/* The cell from which such a move leads to @cell, or -1. */
static int follow_back(const Graph *graph, int cell, int way) {
  int from = open_cell(graph, point_of(graph, cell), (LwPoint){-steps[way].x, -steps[way].y});
  return from >= 0 && can_head(graph, from, way) ? from : -1;
}

/* The cells that can be reached from the start, in the order that a depth-first search leaves them.
 */
static GArray *list_by_finish(const Graph *graph) {
  GArray *finished = g_array_new(FALSE, FALSE, sizeof(int));
  g_autofree guint8 *tried = g_malloc0(graph->n_cells); /* 1 more than the ways tried, once seen */
  g_autoptr(GArray) stack = g_array_new(FALSE, FALSE, sizeof(int));
  int start = open_cell(graph, graph->world->start, (LwPoint){0, 0});
  g_array_append_val(stack, start);
  tried[start] = 1;

  while (stack->len > 0) {
    int cell = g_array_index(stack, int, stack->len - 1);
    if (tried[cell] > N_NEIGHBOURS) {
      g_array_append_val(finished, cell);
      g_array_set_size(stack, stack->len - 1);
      continue;
    }
    int next = follow(graph, cell, tried[cell]++ - 1);
    if (next >= 0 && !tried[next]) {
      tried[next] = 1;
      g_array_append_val(stack, next);
    }
  }
  return finished;
}

/* Gives @number to @last and to all that lead to it, as far as they are UNNUMBERED. */
static void number_back_from(const Graph *graph, int last, int *numbers, int number) {
  if (last < 0 || numbers[last] != UNNUMBERED)
    return;

  g_autoptr(GArray) queue = g_array_new(FALSE, FALSE, sizeof(int));
  g_array_append_val(queue, last);
  numbers[last] = number;
  for (guint head = 0; head < queue->len; head++) {
    for (int way = 0; way < N_NEIGHBOURS; way++) {
      int from = follow_back(graph, g_array_index(queue, int, head), way);
      if (from >= 0 && numbers[from] == UNNUMBERED) {
        numbers[from] = number;
        g_array_append_val(queue, from);
      }
    }
  }
}

/* A number for each cell: UNNUMBERED for those in @cells, and 0 for the rest. */
static int *new_numbers(const Graph *graph, const GArray *cells) {
  int *numbers = g_new0(int, graph->n_cells);
  for (guint i = 0; i < cells->len; i++)
    numbers[g_array_index(cells, int, i)] = UNNUMBERED;
  return numbers;
}

/* Inside a long current every move is one-way, so only the way into it is marked, and the move with
 * which the goal is lost. */
static void add_marks(const Graph *graph, int cell, const int *wins, GArray *one_ways) {
  for (int side = 0; side < N_SIDES; side++) {
    int next = follow(graph, cell, side);
    if (next < 0 || graph->parts[next] == graph->parts[cell])
      continue;

    gboolean is_way_in = can_head(graph, cell, (side + 2) % N_SIDES);
    gboolean is_lost = graph->world->has_goal && wins[next] == UNNUMBERED;
    LwOneWay move = {point_of(graph, cell), point_of(graph, next), is_lost};
    if (is_way_in || (is_lost && wins[cell] != UNNUMBERED))
      g_array_append_val(one_ways, move);
  }
}

void lw_sea_find_one_ways(const LwSeaWorld *world, LwSurvey *survey) {
  int n_cells = world->width * world->height;
  if (n_cells > MOST_CELLS)
    return;

  g_autofree guint8 *exits = g_malloc0(n_cells);
  Graph graph = {world, survey->reachable, n_cells, .exits = exits};
  for (int side = 0; side < N_SIDES; side++)
    find_exits(&graph, side);

  /* This is Kosaraju's algorithm. */
  g_autoptr(GArray) finished = list_by_finish(&graph);
  g_autofree int *parts = graph.parts = new_numbers(&graph, finished);
  for (int i = (int)finished->len - 1; i >= 0; i--)
    number_back_from(&graph, g_array_index(finished, int, i), parts, i + 1);

  g_autofree int *wins = new_numbers(&graph, finished);
  for (int i = 0; i < 4; i++)
    number_back_from(&graph, open_cell(&graph, world->goal, (LwPoint){-(i % 2), -(i / 2)}), wins,
                     1);

  for (guint i = 0; i < finished->len; i++)
    add_marks(&graph, g_array_index(finished, int, i), wins, survey->one_ways);
}
