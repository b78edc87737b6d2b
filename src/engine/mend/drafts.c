/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A draft is a set of changes that might be a mend. The search has the solver try a draft, and if
 * it fails asks the game what more would help. It plunges on with the most promising answer, so a
 * first mend comes quickly however many cells it needs, and queues the others. A draft that wins
 * loses every cell that it can do without.
 *
 * From then on only drafts that could be as small are tried, the most promising first. A game's
 * likely proposals can overlook a clever one. So a failed draft is also widened, by every change of
 * one cell, as long as that could beat the best mend. On a small level this tries everything, and
 * the mend is the smallest that there is. On a large one the search ends when it has gone a while
 * without finding a smaller mend.
 *
 * The solver gets only a short look at each draft. Those that it leaves undecided are tried again
 * for longer, with about as many nodes in all as were spent on undecided first looks. */
#include "engine/mend/drafts.h"

#include "engine/mend/shortcuts.h"
#include "engine/mend/trial.h"
#include "engine/search/queue.h"

#define MOST_CELLS 200
#define MOST_DRAFTS 400000

/* These put a task later in the queue. They are in the units of a price. */
#define WIDENING_DELAY (2 * LW_CELL_PRICE)
#define RETRY_DELAY 2 /* For each unit of patience. */
#define SIBLING_DELAY 2

#define RETRY_FACTOR 4
#define MOST_PATIENCE 1024

/* How many trials' worth of nodes the search goes on for after its last smaller mend. */
#define FIRST_GRACE 2
#define GRACE_A_CELL 4

typedef enum { TRY, WIDEN } TaskKind;

typedef struct {
  GArray *changes;
  int price;
  int remaining;
  gboolean falls_short;
  guint patience; /* See lw_try_level(). */
} Draft;

typedef struct {
  LwWorkbench *bench;
  LwProposalScope scope;
  GHashTable *drafts; /* All that there have been, by their changes. It owns them. */
  LwQueue queue;
  LwQueue retries;
  guint retry_credit; /* In first looks. */
  GArray *findings;
  guint64 improved_at; /* What the budget had spent when the smallest mend was found. */
} Search;

static void free_draft(gpointer data) {
  Draft *draft = data;
  g_array_unref(draft->changes);
  g_free(draft);
}

static guint smallest_size(const Search *search) {
  return search->findings->len > 0 ? lw_findings_get(search->findings, 0)->changes->len
                                   : MOST_CELLS;
}

/* A draft may be a little larger than the best mend while more mends are wanted. A large one also
 * has a fair chance of losing some cells. */
static guint most_cells(const Search *search) {
  guint wanted = search->bench->request->count;
  guint smallest = smallest_size(search);
  guint most = smallest + 1;
  if (search->findings->len >= wanted)
    most = MIN(most, lw_findings_get(search->findings, wanted - 1)->changes->len - 1);
  return most + smallest / 4;
}

static gboolean is_worth_trying(const Search *search, const Draft *draft) {
  LwFinding hoped_for = {draft->changes, .price = draft->price};
  return draft->changes->len + draft->falls_short <= most_cells(search) &&
         !lw_findings_cover(search->findings, &hoped_for);
}

static gboolean is_over(const Search *search) {
  const LwWorkbench *bench = search->bench;
  if (bench->budget.exhausted || g_hash_table_size(search->drafts) > MOST_DRAFTS)
    return TRUE;

  guint64 grace = FIRST_GRACE + GRACE_A_CELL * (smallest_size(search) - 1);
  return search->findings->len > 0 &&
         bench->budget.spent - search->improved_at > grace * bench->trial_nodes;
}

static void queue_task(Search *search, TaskKind kind, const Draft *draft, int delay) {
  lw_queue_push(&search->queue, (LwTask){draft->price + draft->remaining + delay, kind, draft});
}

/* Returns a new draft of @parent with @proposal, or NULL if there has been such a one. */
static Draft *add_draft(Search *search, const Draft *parent, const LwProposal *proposal) {
  const LwMendSite *site = &search->bench->site;
  g_autoptr(GArray) changes = g_array_copy(parent->changes);
  for (guint i = 0; i < proposal->changes->len; i++)
    lw_changes_put(changes, lw_changes_get(proposal->changes, i));

  for (guint i = changes->len; i-- > 0;) {
    LwCellChange change = lw_changes_get(changes, i);
    if (lw_site_new_object(site, change) == lw_site_old_object(site, change))
      g_array_remove_index(changes, i);
  }
  if (g_hash_table_contains(search->drafts, changes))
    return NULL;

  Draft *draft = g_new(Draft, 1);
  *draft = (Draft){g_array_ref(changes), lw_workbench_price_all(search->bench, changes),
                   proposal->remaining, proposal->falls_short, .patience = 1};
  g_hash_table_insert(search->drafts, draft->changes, draft);
  return draft;
}

static int compare_promise(gconstpointer a, gconstpointer b) {
  const Draft *first = *(const Draft *const *)a;
  const Draft *second = *(const Draft *const *)b;
  return first->price + first->remaining - second->price - second->remaining;
}

/* Drafts that leave as much to do are mostly the same idea in another cell. Each waits longer than
 * the one before, so that other ideas get their turn. */
static void queue_siblings(Search *search, const GPtrArray *siblings) {
  g_autoptr(GHashTable) counts = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < siblings->len; i++) {
    const Draft *draft = siblings->pdata[i];
    gpointer key = GINT_TO_POINTER(draft->remaining);
    int earlier = GPOINTER_TO_INT(g_hash_table_lookup(counts, key));
    g_hash_table_insert(counts, key, GINT_TO_POINTER(earlier + 1));
    queue_task(search, TRY, draft, draft->falls_short ? earlier * SIBLING_DELAY : 0);
  }
}

/* Returns the new drafts that the game makes of @parent, the most promising first. @request has its
 * level, failure, scope and room. */
static GPtrArray *extend(Search *search, const Draft *parent, LwProposalRequest request) {
  LwWorkbench *bench = search->bench;
  g_autoptr(GArray) proposals = g_array_new(FALSE, FALSE, sizeof(LwProposal));
  request.site = &bench->site;
  request.seed = bench->request->seed;
  request.budget = &bench->budget;
  request.proposals = proposals;
  if (lw_mend_request_closes_shortcut(bench->request))
    lw_propose_obstructions(bench, &request);
  else
    bench->mending->propose(&request);

  GPtrArray *children = g_ptr_array_new();
  for (guint i = 0; i < proposals->len; i++) {
    const LwProposal *proposal = &g_array_index(proposals, LwProposal, i);
    Draft *child = add_draft(search, parent, proposal);
    if (child)
      g_ptr_array_add(children, child);
    g_array_unref(proposal->changes);
  }
  g_ptr_array_sort(children, compare_promise);
  return children;
}

static void widen(Search *search, const Draft *draft) {
  guint size = draft->changes->len;
  if (size + 1 >= smallest_size(search))
    return;

  g_autoptr(LwLevel) level = lw_workbench_build(search->bench, draft->changes);
  g_autoptr(GPtrArray) children = extend(search, draft,
                                         (LwProposalRequest){
                                             .level = level,
                                             .failure = search->bench->request->verdict,
                                             .scope = LW_PROPOSE_EVERY_CELL,
                                             .room = smallest_size(search) - size - 1,
                                         });
  queue_siblings(search, children);
}

static int compare_prices_downward(gconstpointer a, gconstpointer b, gpointer bench) {
  return lw_workbench_price(bench, *(const LwCellChange *)b) -
         lw_workbench_price(bench, *(const LwCellChange *)a);
}

/* Takes back each cell of @finding that a win does not need, the dearest first. */
static void take_back(LwWorkbench *bench, LwFinding *finding) {
  g_autoptr(GArray) order = g_array_copy(finding->changes);
  g_array_sort_with_data(order, compare_prices_downward, bench);

  for (guint i = 0; i < order->len && finding->changes->len > 1 && !bench->budget.exhausted; i++) {
    g_autoptr(GArray) fewer = lw_changes_without(finding->changes, lw_changes_get(order, i));
    g_autoptr(LwLevel) level = lw_workbench_build(bench, fewer);
    g_autoptr(LwSolution) solution = level ? lw_try_level(bench, level, 1) : NULL;
    if (!solution || solution->verdict != LW_VERDICT_WINNABLE)
      continue;

    g_array_unref(finding->changes);
    g_byte_array_unref(finding->win);
    finding->changes = g_steal_pointer(&fewer);
    finding->win = g_byte_array_ref(solution->inputs);
  }
}

static void keep_win(Search *search, const Draft *draft, GByteArray *win) {
  LwFinding finding = {g_array_ref(draft->changes), .win = g_byte_array_ref(win)};
  take_back(search->bench, &finding);
  finding.price = lw_workbench_price_all(search->bench, finding.changes);

  if (finding.changes->len < smallest_size(search))
    search->improved_at = search->bench->budget.spent;
  lw_findings_add(search->findings, &finding);
  g_array_unref(finding.changes);
  g_byte_array_unref(finding.win);
}

/* Deals with a @draft whose @level has failed. Returns the draft to go on with, or NULL. */
static Draft *follow_failure(Search *search, Draft *draft, const LwLevel *level,
                             const LwSolution *failure) {
  guint size = draft->changes->len;
  gboolean is_new = draft->patience == 1;
  if (failure->verdict == LW_VERDICT_UNKNOWN && size > 0 && draft->patience < MOST_PATIENCE) {
    draft->patience *= RETRY_FACTOR;
    guint priority = draft->price + draft->remaining + RETRY_DELAY * draft->patience;
    lw_queue_push(&search->retries, (LwTask){priority, TRY, draft});
    search->retry_credit += is_new;
  }
  if (!is_new || size >= most_cells(search))
    return NULL;

  if (search->scope == LW_PROPOSE_LIKELY)
    queue_task(search, WIDEN, draft, WIDENING_DELAY);
  g_autoptr(GPtrArray) children = extend(search, draft,
                                         (LwProposalRequest){
                                             .level = level,
                                             .failure = failure,
                                             .scope = search->scope,
                                             .room = most_cells(search) - size,
                                         });
  Draft *best = children->len > 0 ? g_ptr_array_steal_index(children, 0) : NULL;
  queue_siblings(search, children);
  return best;
}

static void plunge(Search *search, Draft *draft) {
  while (draft && !search->bench->budget.exhausted && is_worth_trying(search, draft)) {
    g_autoptr(LwLevel) level = lw_workbench_build(search->bench, draft->changes);
    if (!level)
      return;

    g_autoptr(LwSolution) solution = lw_try_level(search->bench, level, draft->patience);
    if (solution->verdict == LW_VERDICT_WINNABLE) {
      keep_win(search, draft, solution->inputs);
      return;
    }
    draft = follow_failure(search, draft, level, solution);
  }
}

static LwTask take_task(Search *search) {
  const Draft *retry = search->retries.length > 0 ? search->retries.tasks[0].node : NULL;
  if (!retry || (search->queue.length > 0 && search->retry_credit < retry->patience / 2))
    return lw_queue_pop(&search->queue);

  if (is_worth_trying(search, retry))
    search->retry_credit -= MIN(search->retry_credit, retry->patience);
  return lw_queue_pop(&search->retries);
}

GArray *lw_search_drafts(LwWorkbench *bench, LwProposalScope scope) {
  g_autoptr(GHashTable) drafts =
      g_hash_table_new_full(lw_changes_hash, lw_changes_equal, NULL, free_draft);
  Search search = {bench, scope, drafts, .findings = lw_findings_new()};

  Draft *untouched = g_new(Draft, 1);
  *untouched = (Draft){lw_changes_new(), .patience = 1};
  g_hash_table_insert(drafts, untouched->changes, untouched);
  plunge(&search, follow_failure(&search, untouched, bench->site.level, bench->request->verdict));

  while (search.queue.length + search.retries.length > 0 && !is_over(&search)) {
    LwTask task = take_task(&search);
    if (task.kind == WIDEN)
      widen(&search, task.node);
    else
      plunge(&search, (Draft *)task.node);
  }

  g_free(search.queue.tasks);
  g_free(search.retries.tasks);
  return search.findings;
}
