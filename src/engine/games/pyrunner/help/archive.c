/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A game to resume is chosen in two steps. First comes the group: the one that is nearest to a win,
 * with a handicap that grows each time that it is chosen, so that the search backs out of dead
 * ends. Two queues take turns at this, of which one takes gold that is out of reach seriously and
 * the other trusts that help will come. Then comes the game, among a few of the group's at random:
 * the one whose feature is rarest, or at other times the one whose feature is nearest to some gold.
 */
#include "engine/games/pyrunner/help/archive.h"

#include <string.h>

#include "engine/games/pyrunner/rules/chase.h"
#include "engine/search/queue.h"
#include "engine/search/solution.h"

#define MOST_BYTES (LW_SOLVER_MAX_BYTES / 3)
#define HANDICAP_A_DOUBLING 8
#define HANDICAP_A_VISIT_TO_EACH 4
#define MOST_HOPEFUL_DOUBT 4
#define FINENESS 16 /* steps of priority to one of cost */
#define N_CANDIDATES 4
#define N_FOCUSED_CANDIDATES 12
#define FOCUSED_PERCENT 40
#define VISITS_BEFORE_REPLACING 2
#define SIGHTINGS_A_VISIT 8

typedef enum { HOPEFUL, WARY, N_QUEUES } Temper;

/* Some inputs, and the stretch that came before them. The first stretch is empty. */
typedef struct {
  guint32 before;
  guint32 end; /* in the archive's inputs; it starts where the one before it in the array ends */
} Stretch;

typedef struct {
  guint64 key;
  int cell; /* of its feature */
  guint32 seed;
  guint32 history;
  guint sightings;
  guint visits;
  guint replace_at; /* a number of visits */
  LwPyState *state;
} Entry;

struct LwPyGroup {
  guint64 key;
  int costs[N_QUEUES];
  guint visits;
  GPtrArray *entries;
};

struct LwPyArchive {
  const LwPyWorld *world;
  gsize state_size;
  LwRandom *random;
  GHashTable *groups;
  GHashTable *entries;
  LwQueue queues[N_QUEUES];
  guint turn;
  GArray *stretches;
  GByteArray *inputs;
};

static void free_group(gpointer data) {
  LwPyGroup *group = data;
  g_ptr_array_unref(group->entries);
  g_free(group);
}

static void free_entry(gpointer data) {
  Entry *entry = data;
  g_free(entry->state);
  g_free(entry);
}

LwPyArchive *lw_py_archive_new(const LwPyWorld *world, LwRandom *random) {
  LwPyArchive *archive = g_new0(LwPyArchive, 1);
  archive->world = world;
  archive->state_size = lw_py_state_size(world);
  archive->random = random;
  archive->groups = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_group);
  archive->entries = g_hash_table_new_full(g_int64_hash, g_int64_equal, NULL, free_entry);
  archive->stretches = g_array_set_size(g_array_new(FALSE, TRUE, sizeof(Stretch)), 1);
  archive->inputs = g_byte_array_new();
  return archive;
}

void lw_py_archive_free(LwPyArchive *archive) {
  g_hash_table_unref(archive->groups);
  g_hash_table_unref(archive->entries);
  for (int temper = 0; temper < N_QUEUES; temper++)
    g_free(archive->queues[temper].tasks);
  g_array_unref(archive->stretches);
  g_byte_array_unref(archive->inputs);
  g_free(archive);
}

gboolean lw_py_archive_is_full(const LwPyArchive *archive) {
  gsize games = g_hash_table_size(archive->entries) * (sizeof(Entry) + archive->state_size);
  return games + archive->stretches->len * sizeof(Stretch) + archive->inputs->len > MOST_BYTES;
}

LwPyGroup *lw_py_archive_find_group(LwPyArchive *archive, LwPyOutlook outlook) {
  guint64 key = lw_mix((guint64)outlook.work << 32 | (guint)outlook.doubt);
  LwPyGroup *group = g_hash_table_lookup(archive->groups, &key);
  if (group)
    return group;

  group = g_new(LwPyGroup, 1);
  *group = (LwPyGroup){key,
                       {[HOPEFUL] = outlook.work + MIN(outlook.doubt, MOST_HOPEFUL_DOUBT),
                        [WARY] = outlook.work + outlook.doubt},
                       .entries = g_ptr_array_new()};
  g_hash_table_insert(archive->groups, &group->key, group);
  return group;
}

guint lw_py_group_count_visits(const LwPyGroup *group) {
  return group->visits;
}

/* A logarithm to base 2, in whole numbers so that it is the same on every machine. */
static guint count_fine_doublings(guint64 number) {
  guint doublings = g_bit_storage(number) - 1;
  return doublings * FINENESS + (guint)(number * FINENESS >> doublings) - FINENESS;
}

/* A group with few games, such as those of a runner in a pit, is soon used up. */
static void enqueue(LwPyArchive *archive, LwPyGroup *group, Temper temper) {
  guint64 visits_to_each = (guint64)group->visits * FINENESS / MAX(group->entries->len, 1);
  guint priority = group->costs[temper] * FINENESS +
                   count_fine_doublings(group->visits + 1) * HANDICAP_A_DOUBLING +
                   (guint)visits_to_each * HANDICAP_A_VISIT_TO_EACH;
  lw_queue_push(&archive->queues[temper], (LwTask){priority, .node = group});
}

static void keep(LwPyArchive *archive, Entry *entry, LwPyGame *game) {
  if (game->inputs->len > 0) {
    g_byte_array_append(archive->inputs, game->inputs->data, game->inputs->len);
    g_byte_array_set_size(game->inputs, 0);
    Stretch stretch = {game->history, archive->inputs->len};
    game->history = archive->stretches->len;
    g_array_append_val(archive->stretches, stretch);
  }
  entry->seed = game->seed;
  entry->history = game->history;
  entry->replace_at = entry->visits + VISITS_BEFORE_REPLACING;
  memcpy(entry->state, game->state, archive->state_size);
}

void lw_py_archive_offer(LwPyArchive *archive, LwPyGroup *group, LwPyFeature feature,
                         LwPyGame *game) {
  guint64 key = lw_mix((feature.detail * (LW_PY_CELLS + 1) + feature.cell) ^ group->key);
  Entry *entry = g_hash_table_lookup(archive->entries, &key);
  if (!entry) {
    entry = g_new(Entry, 1);
    *entry = (Entry){key, feature.cell, .state = g_malloc(archive->state_size)};
    g_hash_table_insert(archive->entries, &entry->key, entry);
    for (int temper = 0; temper < N_QUEUES && group->entries->len == 0; temper++)
      enqueue(archive, group, temper);
    g_ptr_array_add(group->entries, entry);
  }

  entry->sightings++;
  if (entry->visits >= entry->replace_at)
    keep(archive, entry, game);
}

static Entry *draw_entry(const LwPyArchive *archive, const LwPyGroup *group) {
  return group->entries->pdata[lw_random_below(archive->random, (int)group->entries->len)];
}

/* The cell of some gold that is left in @group, or LW_PY_OUTSIDE. */
static int draw_focus(const LwPyArchive *archive, const LwPyGroup *group) {
  LwPyGoldList gold;
  lw_py_list_gold(draw_entry(archive, group)->state, &gold);
  return gold.count > 0 ? gold.cells[lw_random_below(archive->random, gold.count)] : LW_PY_OUTSIDE;
}

/* The lower it is, the more there is to gain by playing on from @entry. */
static guint64 rate(const LwPyArchive *archive, const Entry *entry, int focus) {
  guint64 familiarity = entry->sightings + (guint64)entry->visits * SIGHTINGS_A_VISIT;
  if (focus == LW_PY_OUTSIDE)
    return familiarity;
  guint64 distance = lw_py_distance_between(archive->world, entry->cell, focus) + 2;
  return (entry->visits + 1) * distance * distance;
}

static Entry *choose_entry(const LwPyArchive *archive, const LwPyGroup *group) {
  gboolean is_focused = lw_random_below(archive->random, 100) < FOCUSED_PERCENT;
  int focus = is_focused ? draw_focus(archive, group) : LW_PY_OUTSIDE;
  Entry *best = draw_entry(archive, group);
  for (int i = 1; i < (is_focused ? N_FOCUSED_CANDIDATES : N_CANDIDATES); i++) {
    Entry *entry = draw_entry(archive, group);
    if (rate(archive, entry, focus) < rate(archive, best, focus))
      best = entry;
  }
  return best;
}

void lw_py_archive_resume(LwPyArchive *archive, LwPyGame *game) {
  Temper temper = archive->turn++ % N_QUEUES;
  LwPyGroup *group = (LwPyGroup *)lw_queue_pop(&archive->queues[temper]).node;
  group->visits++;
  enqueue(archive, group, temper);

  Entry *entry = choose_entry(archive, group);
  entry->visits++;
  memcpy(game->state, entry->state, archive->state_size);
  game->seed = entry->seed;
  game->history = entry->history;
  g_byte_array_set_size(game->inputs, 0);
}

void lw_py_archive_read_inputs(const LwPyArchive *archive, const LwPyGame *game,
                               GByteArray *inputs) {
  const Stretch *stretches = (const Stretch *)archive->stretches->data;
  g_byte_array_set_size(inputs, 0);
  g_byte_array_append(inputs, game->inputs->data, game->inputs->len);
  for (guint32 at = game->history; at > 0; at = stretches[at].before) {
    guint32 start = stretches[at - 1].end;
    g_byte_array_prepend(inputs, archive->inputs->data + start, stretches[at].end - start);
  }
}
