/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Both ways of shortening are one. The player is walked along a win, and at each step a small
 * breadth-first search lists the cells that he could get to from there. Wherever one of them lies
 * on the win so far, the guide, and nearer to its end than he is, the rest of the guide is played
 * from there. If that wins, it is the new win. To cut, the search lists only the cell that he is
 * in.
 *
 * Most trials fail, so two things keep them cheap. None is made that would leave out gold which the
 * win needs, and each is given up as soon as the player has strayed from the guide's path. */
#include "engine/search/detours.h"

#include <math.h>
#include <string.h>

#define FEWEST_CELLS_LISTED 8
#define MOST_CELLS_LISTED 512
#define WIDENING 4
#define MOST_BYTES_LISTED ((gsize)32 << 20)
#define NO_STEP (-1)

/* The player after some of a win's inputs. */
typedef struct {
  LwVector place;
  int taken;         /* pieces of gold so far */
  int earlier_visit; /* the step at which he was last in the same cell, or NO_STEP */
  int taken_ahead;   /* pieces taken so far from cells that he will enter again */
} Step;

typedef struct {
  GByteArray *inputs;
  GArray *steps;           /* a Step for the start, and one for each input */
  GHashTable *last_visits; /* from the key of a cell to its last step, plus 1 */
  int spare_gold;          /* that it takes after the way out has opened */
} Guide;

/* A cell that the player can get to. */
typedef struct {
  int parent;
  LwInput input; /* that leads here from the parent */
  int depth;
  int taken;
  LwVector place;
} Node;

typedef struct {
  const LwDetourSearch *search;
  gsize state_size;
  int n_inputs;
  int most_nodes;
  Node *nodes;    /* The first is where the player is now. */
  guint8 *states; /* One for each node, and then one for trials. */
  GByteArray *walked;
  guint length_to_beat;
  gboolean was_cramped; /* At some step there were more cells than could be listed. */
} Walk;

static gpointer cell_key(LwVector place) {
  return GUINT_TO_POINTER((guint)(int)floor(place.x) * 65599 + (guint)(int)floor(place.y));
}

static gboolean has_budget(const LwDetourSearch *search) {
  return !search->budget->exhausted && (!search->until || search->budget->spent < search->until);
}

static LwStatus read_status(const LwDetourSearch *search, gconstpointer state) {
  LwStatus status = {0};
  search->mechanics->status(search->world, state, &status);
  return status;
}

static LwStatus play(const LwDetourSearch *search, gpointer state, LwInput input) {
  lw_budget_spend(search->budget, 1);
  search->mechanics->step(search->world, state, input);
  return read_status(search, state);
}

static int count_taken(const LwStatus *status) {
  return lw_events_have(&status->events, LW_EVENT_TOOK);
}

static Step *step_at(const Guide *guide, int index) {
  return &g_array_index(guide->steps, Step, index);
}

static int find_last_visit(const Guide *guide, LwVector place) {
  return GPOINTER_TO_INT(g_hash_table_lookup(guide->last_visits, cell_key(place))) - 1;
}

static void add_step(Guide *guide, const LwStatus *status, int taken) {
  LwVector place = {status->x, status->y};
  Step step = {place, taken, find_last_visit(guide, place), 0};
  g_array_append_val(guide->steps, step);
  g_hash_table_insert(guide->last_visits, cell_key(place), GINT_TO_POINTER(guide->steps->len));
}

static void count_gold_ahead(Guide *guide) {
  for (int i = 1; i < (int)guide->steps->len; i++) {
    if (step_at(guide, i)->taken == step_at(guide, i - 1)->taken)
      continue;
    for (int j = find_last_visit(guide, step_at(guide, i)->place) - 1; j >= i; j--)
      step_at(guide, j)->taken_ahead++;
  }
}

static Guide *guide_new(const LwDetourSearch *search, const GByteArray *win) {
  Guide *guide = g_new(Guide, 1);
  *guide = (Guide){g_byte_array_append(g_byte_array_new(), win->data, win->len),
                   g_array_new(FALSE, FALSE, sizeof(Step)), g_hash_table_new(NULL, NULL), 0};
  g_autofree gpointer state = g_malloc0(search->mechanics->state_size(search->world));
  search->mechanics->start(search->world, state, NULL);
  LwStatus status = read_status(search, state);
  add_step(guide, &status, 0);

  int taken = 0;
  int needed = 0;
  for (guint i = 0; i < win->len; i++) {
    status = play(search, state, win->data[i]);
    taken += count_taken(&status);
    if (lw_events_have(&status.events, LW_EVENT_ADVANCED))
      needed = taken;
    add_step(guide, &status, taken);
  }

  guide->spare_gold = taken - needed;
  count_gold_ahead(guide);
  return guide;
}

static void guide_free(Guide *guide) {
  g_byte_array_unref(guide->inputs);
  g_array_unref(guide->steps);
  g_hash_table_unref(guide->last_visits);
  g_free(guide);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Guide, guide_free)

static gpointer state_of(const Walk *walk, int node) {
  return walk->states + node * walk->state_size;
}

/* Returns the inputs that lead from the start of the level to @node. */
static GByteArray *write_way(const Walk *walk, int node) {
  guint start = walk->walked->len;
  GByteArray *inputs = g_byte_array_append(g_byte_array_new(), walk->walked->data, start);
  g_byte_array_set_size(inputs, start + walk->nodes[node].depth);
  for (const Node *at = &walk->nodes[node]; at->depth > 0; at = &walk->nodes[at->parent])
    inputs->data[start + at->depth - 1] = at->input;
  return inputs;
}

static gboolean has_strayed(const LwStatus *status, const Step *step) {
  return fabs(status->x - step->place.x) >= 1 || fabs(status->y - step->place.y) >= 1;
}

/* Plays the guide from its step @first, starting at @node, and returns the win if that makes one.
 * A body that drifts may arrive a little late, so the last input is held for as long as it pays. */
static GByteArray *try_joining(const Walk *walk, int node, const Guide *guide, guint first) {
  const LwDetourSearch *search = walk->search;
  gpointer state = memcpy(state_of(walk, walk->most_nodes), state_of(walk, node), walk->state_size);
  guint most = walk->length_to_beat - 1 - walk->walked->len - walk->nodes[node].depth;
  guint last = guide->inputs->len - 1;
  LwStatus status = read_status(search, state);

  guint count = 0;
  for (; status.outcome == LW_OUTCOME_PLAYING; count++) {
    guint index = MIN(first + count, last);
    if (count == most || !has_budget(search) || has_strayed(&status, step_at(guide, (int)index)))
      return NULL;
    status = play(search, state, guide->inputs->data[index]);
  }
  if (status.outcome != LW_OUTCOME_WON)
    return NULL;

  g_autoptr(GByteArray) win = write_way(walk, node);
  for (guint i = 0; i < count; i++)
    g_byte_array_append(win, &guide->inputs->data[MIN(first + i, last)], 1);
  return !search->accepts || search->accepts(win, search->data) ? g_steal_pointer(&win) : NULL;
}

/* Tries each of the guide's visits to the cell of @node that would save time, the latest first. */
static GByteArray *try_node(const Walk *walk, int node, const Guide *guide) {
  const Node *at = &walk->nodes[node];
  int length = (int)(walk->walked->len + guide->inputs->len) + at->depth;

  for (int visit = find_last_visit(guide, at->place);
       visit != NO_STEP && length - visit < (int)walk->length_to_beat && has_budget(walk->search);
       visit = step_at(guide, visit)->earlier_visit) {
    const Step *step = step_at(guide, visit);
    gboolean has_gold = at->taken + step->taken_ahead + guide->spare_gold >= step->taken;
    GByteArray *win = has_gold ? try_joining(walk, node, guide, visit) : NULL;
    if (win)
      return win;
  }
  return NULL;
}

/* Makes @child what follows from @input at @parent. Returns whether that is a new cell. */
static gboolean add_node(Walk *walk, int parent, LwInput input, int child, GHashTable *seen) {
  const LwDetourSearch *search = walk->search;
  if (input != 0 && search->mechanics->has_effect &&
      !search->mechanics->has_effect(search->world, state_of(walk, parent), input))
    return FALSE;

  memcpy(state_of(walk, child), state_of(walk, parent), walk->state_size);
  LwStatus status = play(search, state_of(walk, child), input);
  const Node *from = &walk->nodes[parent];
  walk->nodes[child] = (Node){
      parent, input, from->depth + 1, from->taken + count_taken(&status), {status.x, status.y}};
  return status.outcome != LW_OUTCOME_DIED &&
         g_hash_table_add(seen, cell_key(walk->nodes[child].place));
}

/* Returns a shorter win that leaves the walk where the player is now, or NULL. */
static GByteArray *branch_off(Walk *walk, const Guide *guide) {
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  g_hash_table_add(seen, cell_key(walk->nodes[0].place));

  for (int node = 0, count = 1; node < count && has_budget(walk->search); node++) {
    GByteArray *win = try_node(walk, node, guide);
    if (win)
      return win;
    if (read_status(walk->search, state_of(walk, node)).outcome != LW_OUTCOME_PLAYING)
      continue;
    for (int input = 0; input < walk->n_inputs && count < walk->most_nodes; input++)
      count += add_node(walk, node, input, count, seen);
    walk->was_cramped |= count == walk->most_nodes;
  }
  return NULL;
}

/* Takes the player one input further. Returns whether that was more than standing still. */
static gboolean walk_on(Walk *walk, LwInput input) {
  Node *here = &walk->nodes[0];
  LwStatus status = play(walk->search, state_of(walk, 0), input);
  gboolean has_acted = input != 0 || status.x != here->place.x || status.y != here->place.y;

  here->place = (LwVector){status.x, status.y};
  here->taken += count_taken(&status);
  g_byte_array_append(walk->walked, &input, 1);
  return has_acted;
}

typedef struct {
  int n_inputs;  /* To search with. */
  gsize n_cells; /* To list at each step, with the player's own. */
} Plan;

typedef enum { GOT_SHORTER, WAS_CRAMPED, TRIED_ALL } Result;

/* Puts each shorter win that it finds in @win. */
static Result shorten(const LwDetourSearch *search, Plan plan, GByteArray *win) {
  /* A restart is no step of the mechanics. */
  if (win->len == 0 || memchr(win->data, LW_INPUT_RESTART, win->len))
    return TRIED_ALL;

  gsize size = search->mechanics->state_size(search->world);
  gsize stride = (size + sizeof(double) - 1) / sizeof(double) * sizeof(double);
  int most_nodes = (int)CLAMP(MOST_BYTES_LISTED / stride, 1, plan.n_cells);
  g_autofree Node *nodes = g_new0(Node, most_nodes);
  g_autofree guint8 *states = g_malloc0_n(most_nodes + 1, stride);
  g_autoptr(GByteArray) walked = g_byte_array_new();
  Walk walk = {search, stride, plan.n_inputs, most_nodes,
               nodes,  states, walked,        .length_to_beat = win->len};

  search->mechanics->start(search->world, states, NULL);
  LwStatus status = read_status(search, states);
  nodes[0].place = (LwVector){status.x, status.y};
  g_autoptr(Guide) guide = guide_new(search, win);
  guint first_length = win->len;

  /* What could be cut from the middle of a wait has been tried from its beginning. */
  gboolean is_worth_trying = TRUE;
  while (walked->len < win->len && has_budget(search)) {
    g_autoptr(GByteArray) shorter = is_worth_trying ? branch_off(&walk, guide) : NULL;
    if (!shorter) {
      is_worth_trying = walk_on(&walk, win->data[walked->len]);
      continue;
    }

    g_byte_array_append(g_byte_array_set_size(win, 0), shorter->data, shorter->len);
    walk.length_to_beat = win->len;
    guide_free(guide);
    guide = guide_new(search, win);
  }

  if (win->len < first_length)
    return GOT_SHORTER;
  return walk.was_cramped ? WAS_CRAMPED : TRIED_ALL;
}

gboolean lw_cut_detours(const LwDetourSearch *search, GByteArray *win) {
  return shorten(search, (Plan){.n_cells = 1}, win) == GOT_SHORTER;
}

gboolean lw_bypass_detours(const LwDetourSearch *search, GByteArray *win, int n_inputs) {
  guint first_length = win->len;
  /* Near ways come first, so that a small budget still reaches the end of a long win. One change
   * may open the way to another, earlier in the run. */
  Result result = GOT_SHORTER;
  for (gsize n_cells = FEWEST_CELLS_LISTED; n_cells <= MOST_CELLS_LISTED && result != TRIED_ALL;) {
    result = shorten(search, (Plan){n_inputs, n_cells}, win);
    if (result == WAS_CRAMPED)
      n_cells *= WIDENING;
  }
  return win->len < first_length;
}
