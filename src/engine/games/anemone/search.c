/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The solver for JSON levels: a best-first search of the real physics. A move is to hold or to
 * release the button until that has made a difference. States are ordered by their distance
 * through open water to the goal, and a cell that has been searched a lot loses its turn, so
 * that currents cannot hold the search in a dead end. States whose place, speed and nearby fish
 * round to the same values count as one, and each round that finds nothing rounds more finely
 * than the last.
 *
 * A win is real, since the physics played every step of it. States are continuous, so finding
 * nothing proves nothing: only a death at the start, a missing goal or a sealed one
 * (waterways.c) makes a level unwinnable. */
#include "engine/games/anemone/search.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/games/anemone/mechanic-list.h"
#include "engine/play/random.h"
#include "engine/search/queue.h"

#define FIRST_CAPACITY (1 << 17)
#define MOST_NODES (1 << 19)
#define LONGEST_MOVE 90
#define FISH_SIGHT 4.0
#define LONGEST_WAIT 900 /* steps pinned at the start, for the fish to be somewhere else */
#define MOST_FISH_POSITIONS (1 << 20)
#define CROWD_TABLE_SIZE (1 << 16)

typedef struct {
  int steps;    /* that one press or release lasts at least */
  double grain; /* of positions that count as one, in cells */
  double crowd; /* how many cells of distance each search of a cell costs it */
} Round;

static const Round rounds[] = {
    {6, 0.4, 0.5}, {4, 0.25, 0.1}, {3, 0.12, 0.3}, {2, 0.06, 0.05}, {1, 0.03, 0.2}};

typedef struct {
  guint64 key;
  int parent;
  LwInput input; /* that led here from the parent */
  int tick;
  int woke_at;
  LwSeaBody points[LW_SEA_N_POINTS];
} Node;

typedef struct {
  const LwSeaWorld *world;
  const LwSeaWaters *waters;
  const Round *round;
  guint16 *distances;
  GArray *fish; /* LwSeaFish: all of them at step 0, then at step 1, and so on */
  Node *nodes;
  int n_nodes;
  int capacity;
  LwQueue queue; /* of nodes */
  guint64 *seen;
  guint32 *crowds;
  int best;
  int best_distance;
} Search;

/* Floats that are not negative are in the same order as their bits. */
static guint32 priority_of(float cost) {
  guint32 bits = 0;
  memcpy(&bits, &cost, sizeof bits);
  return bits;
}

/* Returns the fish at @tick, or NULL if that is too late to remember. Fish take no notice of the
 * player, so every branch shares one run of them. */
static const LwSeaFish *fish_at(Search *search, int tick) {
  guint count = MAX(search->world->patrols.count, 1);
  if ((guint64)(tick + 1) * count > MOST_FISH_POSITIONS)
    return NULL;

  for (guint known = search->fish->len / count; known <= (guint)tick; known++) {
    g_array_set_size(search->fish, (known + 1) * count);
    LwSeaFish *fish = &g_array_index(search->fish, LwSeaFish, (gsize)known * count);
    memcpy(fish, fish - count, count * sizeof *fish);
    for (guint i = 0; i < search->world->patrols.count; i++)
      if (lw_sea_patrol(search->world, i)->harmful)
        lw_sea_step_fish(search->world, lw_sea_patrol(search->world, i), &fish[i], (int)known);
  }
  return &g_array_index(search->fish, LwSeaFish, (gsize)tick * count);
}

static guint64 add_to_key(guint64 key, double value, double grain) {
  return lw_mix(key + (guint64)(gint64)floor(value / grain) + 0x9e3779b97f4a7c15U);
}

/* Returns a hash that is the same for states that count as one in this round. It is never 0. */
static guint64 key_of(const Search *search, const LwSeaState *state, const LwSeaFish *fish) {
  const LwSeaBody *root = &state->points[LW_SEA_ROOT];
  double grain = search->round->grain;
  guint64 key = add_to_key(add_to_key(0, root->p.x, grain), root->p.y, grain);
  key = add_to_key(add_to_key(key, root->p.x - root->q.x, grain / 10), root->p.y - root->q.y,
                   grain / 10);

  gboolean any_harmful = FALSE;
  for (guint i = 0; i < search->world->patrols.count; i++) {
    const LwSeaBody *body = &fish[i].body;
    if (!lw_sea_patrol(search->world, i)->harmful)
      continue;
    any_harmful = TRUE;
    if (fabs(body->p.x - root->p.x) < FISH_SIGHT && fabs(body->p.y - root->p.y) < FISH_SIGHT)
      key =
          add_to_key(add_to_key(key + fish[i].heading, body->p.x, 2 * grain), body->p.y, 2 * grain);
  }

  if (!state->woke_at)
    key = add_to_key(key + 1, any_harmful ? MIN(state->tick, LONGEST_WAIT) : 0,
                     4 * search->round->steps);
  return key | 1;
}

/* Adds @key to the set of those seen, and returns whether it was missing. */
static gboolean is_new(Search *search, guint64 key) {
  for (gsize slot = key >> 8;; slot++) {
    guint64 *known = &search->seen[slot % (2 * (gsize)search->capacity)];
    if (*known == key)
      return FALSE;
    if (*known == 0) {
      *known = key;
      return TRUE;
    }
  }
}

static int add_node(Search *search, int parent, LwInput input, const LwSeaState *state,
                    guint64 key) {
  Node *node = &search->nodes[search->n_nodes];
  *node = (Node){key, parent, input, state->tick, .woke_at = state->woke_at};
  memcpy(node->points, state->points, sizeof node->points);
  return search->n_nodes++;
}

static void queue_node(Search *search, int node) {
  const LwSeaWorld *world = search->world;
  LwVector root = search->nodes[node].points[LW_SEA_ROOT].p;
  LwPoint cell = {lw_sea_cell(root.x), lw_sea_cell(root.y)};
  gsize index = lw_sea_contains(world, cell.x, cell.y) ? (gsize)cell.y * world->width + cell.x : 0;
  int distance = search->distances[index];
  if (distance == LW_SEA_NO_WAY)
    distance = 2 * lw_point_distance(cell, world->goal);

  if (distance < search->best_distance) {
    search->best = node;
    search->best_distance = distance;
  }

  guint32 crowd = search->crowds[lw_mix(index) % CROWD_TABLE_SIZE]++;
  double cost = distance + search->round->crowd * crowd + search->nodes[node].tick * LW_SEA_DT / 2;
  lw_queue_push(&search->queue,
                (LwTask){.priority = priority_of((float)cost), .node = &search->nodes[node]});
}

/* Plays @input from the node @parent, and queues the result if it is new. Returns whether it
 * wins; the winning node is then `best`. */
static gboolean try_move(Search *search, int parent, LwInput input) {
  const Node *from = &search->nodes[parent];
  LwSeaState state = {from->tick, .woke_at = from->woke_at};
  memcpy(state.points, from->points, sizeof state.points);

  /* A player who may not sink presses only once, for one step, to let go of the start. */
  gboolean only_taps = input == LW_SEA_HOLD && search->waters->only_floats;
  if (only_taps && from->woke_at)
    return FALSE;
  int longest = only_taps ? 1 : LONGEST_MOVE;

  /* A body gathers speed slowly, so a move goes on until it has made a difference. */
  guint64 key = from->key;
  for (int step = 1; step <= longest && key == from->key && state.outcome == LW_OUTCOME_PLAYING;
       step++) {
    lw_sea_step_player(search->world, &state, input == LW_SEA_HOLD);
    const LwSeaFish *fish = fish_at(search, state.tick);
    LwVector root = state.points[LW_SEA_ROOT].p;
    if (!fish ||
        lw_sea_waters_forbid(search->waters, (LwPoint){lw_sea_cell(root.x), lw_sea_cell(root.y)}))
      return FALSE;
    lw_sea_judge(search->world, &state, fish);
    if (step % search->round->steps == 0 || only_taps)
      key = key_of(search, &state, fish);
  }

  if (state.outcome == LW_OUTCOME_WON)
    search->best = add_node(search, parent, input, &state, key);
  else if (state.outcome == LW_OUTCOME_PLAYING && is_new(search, key))
    queue_node(search, add_node(search, parent, input, &state, key));
  return state.outcome == LW_OUTCOME_WON;
}

static void write_inputs(const Search *search, GByteArray *inputs) {
  g_byte_array_set_size(inputs, search->nodes[search->best].tick);
  for (const Node *node = &search->nodes[search->best]; node->parent >= 0;
       node = &search->nodes[node->parent]) {
    int start = search->nodes[node->parent].tick;
    memset(inputs->data + start, node->input, node->tick - start);
  }
}

static gboolean run_round(Search *search, const LwSeaState *start, LwBudget *budget,
                          GByteArray *inputs) {
  search->nodes = g_new(Node, search->capacity + 2);
  search->queue = (LwQueue){0};
  search->seen = g_new0(guint64, 2 * (gsize)search->capacity);
  search->crowds = g_new0(guint32, CROWD_TABLE_SIZE);
  search->n_nodes = 0;
  search->best = -1;

  queue_node(search, add_node(search, -1, LW_SEA_RELEASE, start, 0));
  gboolean won = FALSE;
  while (!won && search->queue.length > 0 && search->n_nodes < search->capacity &&
         lw_budget_spend(budget, 1)) {
    const Node *next = lw_queue_pop(&search->queue).node;
    int node = (int)(next - search->nodes);
    won = try_move(search, node, LW_SEA_HOLD) || try_move(search, node, LW_SEA_RELEASE);
  }

  if (search->best >= 0)
    write_inputs(search, inputs);
  g_free(search->nodes);
  g_free(search->queue.tasks);
  g_free(search->seen);
  g_free(search->crowds);
  return won;
}

static void search_rounds(const LwSeaWaters *waters, const LwSeaState *start, LwBudget *budget,
                          LwSolution *solution) {
  const LwSeaWorld *world = waters->world;
  g_autoptr(GArray) fish = g_array_new(FALSE, TRUE, sizeof(LwSeaFish));
  g_array_append_vals(fish, start->fish, world->patrols.count);
  g_array_set_size(fish, MAX(fish->len, 1));
  g_autofree guint16 *distances = lw_sea_distances(waters, budget);
  Search search = {world, waters, .distances = distances, .fish = fish, .best_distance = G_MAXINT};

  for (guint i = 0; i < G_N_ELEMENTS(rounds) && !budget->exhausted; i++) {
    search.round = &rounds[i];
    search.capacity = MIN(FIRST_CAPACITY << i, MOST_NODES);
    if (run_round(&search, start, budget, solution->inputs)) {
      solution->verdict = LW_VERDICT_WINNABLE;
      return;
    }
  }

  int cells = MAX(search.best_distance, 1);
  if (search.best_distance < G_MAXINT)
    lw_solution_conclude(
        solution, LW_VERDICT_UNKNOWN, NULL,
        ngettext("No win was found; the best attempt came within %d cell of the goal",
                 "No win was found; the best attempt came within %d cells of the goal", cells),
        cells);
}

void lw_sea_solve(const LwSearchRequest *request, LwSolution *solution) {
  const LwSeaWorld *world = request->world;
  g_autofree LwSeaState *start = g_malloc0(lw_sea_state_size(world));
  lw_sea_start(world, start);

  const LwRestrictions *restrictions = &request->restrictions;
  g_autofree guint8 *avoided = lw_restrictions_mask(restrictions, world->width, world->height);
  LwSeaWaters waters = {
      world, avoided, .avoids_currents = lw_restrictions_forbid(restrictions, LW_SEA_USES_CURRENT),
      .only_floats = lw_restrictions_forbid(restrictions, LW_SEA_USES_SINK)};

  if (start->outcome == LW_OUTCOME_WON) {
    solution->verdict = LW_VERDICT_WINNABLE;
  } else if (start->outcome == LW_OUTCOME_DIED) {
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, "dies-at-start",
                         _("The player is dead before the first step"));
    g_array_append_vals(solution->cells, &world->start, 1);
  } else if (!world->has_goal) {
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, "no-exit", _("The level has no goal"));
  } else if (lw_sea_goal_is_sealed(world)) {
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, "unreachable-exit",
                         _("Walls and spikes seal the goal off from the start"));
    g_array_append_vals(solution->cells, &world->goal, 1);
  } else if (lw_restrictions_any(restrictions) && lw_sea_waters_are_sealed(&waters)) {
    lw_solution_conclude(solution, LW_VERDICT_UNWINNABLE, "unreachable-exit",
                         _("No way is left from the start to the goal"));
    g_array_append_vals(solution->cells, &world->goal, 1);
  } else {
    search_rounds(&waters, start, request->budget, solution);
  }
}
