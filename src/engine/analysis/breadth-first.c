/* SPDX-License-Identifier: GPL-3.0-or-later */
/* It plays every input in every state, a tick at a time. States count their ticks, so only those of
 * one tick can be equal, and only the latest tick's are kept. They are compared byte for byte. */
#include "engine/analysis/breadth-first.h"

#define MOST_STATES_A_TICK 30000
#define MOST_BYTES_A_TICK ((gsize)48 << 20)
#define BYTES_A_NODE 512

/* How a state was reached. The first link is that of the start. */
typedef struct {
  guint parent;
  LwInput input;
} Link;

typedef struct {
  const LwSubject *subject;
  LwBudget *budget;
  gsize state_size;
  GArray *links;
  GPtrArray *states; /* GBytes: those of the latest tick, which have the last links */
} Search;

typedef enum { GOES_ON, WINS, TOO_MANY } Progress;

static GPtrArray *states_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref);
}

/* Adds the state that @link makes of @before, unless it is lost or has been @seen. */
static Progress try_input(Search *search, GBytes *before, Link link, GHashTable *seen) {
  const LwMechanics *play = search->subject->kind->rules->mechanics;
  gpointer state = g_memdup2(g_bytes_get_data(before, NULL), search->state_size);
  g_autoptr(GBytes) after = g_bytes_new_take(state, search->state_size);
  LwStatus status = {0};
  play->step(search->subject->world, state, link.input);
  play->status(search->subject->world, state, &status);

  if (status.outcome != LW_OUTCOME_DIED && !g_hash_table_contains(seen, after)) {
    g_hash_table_add(seen, after);
    g_ptr_array_add(search->states, g_steal_pointer(&after));
    g_array_append_val(search->links, link);
  }
  if (status.outcome == LW_OUTCOME_WON)
    return WINS;

  gboolean has_room = search->states->len < MOST_STATES_A_TICK &&
                      search->states->len * search->state_size < MOST_BYTES_A_TICK;
  return has_room && lw_budget_spend(search->budget, 1 + search->state_size / BYTES_A_NODE)
             ? GOES_ON
             : TOO_MANY;
}

static Progress play_tick(Search *search) {
  const LwMove *moves = search->subject->kind->rules->moves;
  g_autoptr(GPtrArray) before = search->states;
  g_autoptr(GHashTable) seen = g_hash_table_new(g_bytes_hash, g_bytes_equal);
  guint first_link = search->links->len - before->len;
  search->states = states_new();

  Progress progress = GOES_ON;
  for (guint i = 0; i < before->len && progress == GOES_ON; i++)
    for (int input = 0; moves[input].token && progress == GOES_ON; input++)
      progress = try_input(search, before->pdata[i], (Link){first_link + i, input}, seen);
  return progress;
}

gboolean lw_try_all_shorter_runs(const LwSubject *subject, LwBudget *budget, GByteArray *win) {
  const LwMechanics *play = subject->kind->rules->mechanics;
  g_autoptr(GArray) links = g_array_new(FALSE, TRUE, sizeof(Link));
  Search search = {subject, budget, play->state_size(subject->world), links, states_new()};
  gpointer start = g_malloc0(search.state_size);
  play->start(subject->world, start, NULL);
  g_ptr_array_add(search.states, g_bytes_new_take(start, search.state_size));
  g_array_set_size(links, 1);

  Progress progress = GOES_ON;
  guint ticks = 0;
  for (; ticks + 1 < win->len && progress == GOES_ON; ticks++)
    progress = play_tick(&search);
  g_ptr_array_unref(search.states);

  if (progress == WINS) {
    g_byte_array_set_size(win, ticks);
    for (guint at = links->len - 1; at > 0; at = g_array_index(links, Link, at).parent)
      win->data[--ticks] = g_array_index(links, Link, at).input;
  }
  return progress != TOO_MANY;
}
