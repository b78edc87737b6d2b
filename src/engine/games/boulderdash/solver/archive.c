/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/solver/archive.h"

/* The inputs of one tactic, and the trail that came before them. */
typedef struct {
  int before;
  guint first_input;
  guint n_inputs;
} Trail;

void lw_cave_archive_init(LwCaveArchive *archive, LwCaveSearch *search, int visit_cost,
                          int breadth) {
  *archive = (LwCaveArchive){
      .search = search,
      .visit_cost = visit_cost,
      .breadth = breadth,
      .niches = g_hash_table_new_full(g_int64_hash, g_int64_equal, g_free, NULL),
      .ranks = g_ptr_array_new_with_free_func((GDestroyNotify)g_sequence_free),
      .trails = g_array_new(FALSE, FALSE, sizeof(Trail)),
      .inputs = g_byte_array_new(),
  };
}

void lw_cave_archive_clear(LwCaveArchive *archive) {
  g_hash_table_unref(archive->niches);
  g_ptr_array_unref(archive->ranks);
  g_array_unref(archive->trails);
  g_byte_array_unref(archive->inputs);
}

gboolean lw_cave_archive_is_full(const LwCaveArchive *archive) {
  gsize niche_size = sizeof(LwCaveNiche) + archive->search->world->state_size;
  return g_hash_table_size(archive->niches) * niche_size + archive->trails->len * sizeof(Trail) +
             archive->inputs->len >=
         LW_CAVE_SEARCH_BYTES;
}

int lw_cave_archive_extend_trail(LwCaveArchive *archive, int before, const GByteArray *inputs) {
  Trail trail = {before, archive->inputs->len, inputs->len};
  g_byte_array_append(archive->inputs, inputs->data, inputs->len);
  g_array_append_val(archive->trails, trail);
  return (int)archive->trails->len - 1;
}

void lw_cave_archive_read_trail(const LwCaveArchive *archive, int trail, guint ticks,
                                GByteArray *inputs) {
  g_byte_array_set_size(inputs, ticks);
  while (trail >= 0) {
    const Trail *last = &g_array_index(archive->trails, Trail, trail);
    ticks -= last->n_inputs;
    if (last->n_inputs > 0)
      memcpy(inputs->data + ticks, archive->inputs->data + last->first_input, last->n_inputs);
    trail = last->before;
  }
  memset(inputs->data, LW_BD_WAIT, ticks);
}

static int promise_of(const LwCaveArchive *archive, const LwCaveNiche *niche) {
  return niche->cost + archive->visit_cost * niche->visits;
}

/* Of two that promise as much, the newer comes first. */
static int compare_niches(gconstpointer a, gconstpointer b, gpointer archive) {
  const LwCaveNiche *first = a;
  const LwCaveNiche *second = b;
  int difference = promise_of(archive, first) - promise_of(archive, second);
  return difference ? difference : second->trail - first->trail;
}

const LwCaveNiche *lw_cave_archive_find(const LwCaveArchive *archive, gint64 key) {
  return g_hash_table_lookup(archive->niches, &key);
}

const LwCaveNiche *lw_cave_archive_first(const LwCaveArchive *archive, guint rank) {
  if (rank >= archive->ranks->len || g_sequence_is_empty(archive->ranks->pdata[rank]))
    return NULL;
  return g_sequence_get(g_sequence_get_begin_iter(archive->ranks->pdata[rank]));
}

/* Returns the niche that has to go if @rank is to take another, or NULL. */
static LwCaveNiche *find_surplus(const LwCaveArchive *archive, guint rank) {
  if (rank >= archive->ranks->len ||
      g_sequence_get_length(archive->ranks->pdata[rank]) < archive->breadth)
    return NULL;
  return g_sequence_get(g_sequence_iter_prev(g_sequence_get_end_iter(archive->ranks->pdata[rank])));
}

int lw_cave_archive_entry_cost(const LwCaveArchive *archive, guint rank) {
  const LwCaveNiche *surplus = find_surplus(archive, rank);
  return surplus ? promise_of(archive, surplus) : G_MAXINT;
}

void lw_cave_archive_keep(LwCaveArchive *archive, const LwCaveNiche *entry,
                          const LwCaveState *state) {
  LwCaveNiche *niche = g_hash_table_lookup(archive->niches, &entry->key);
  int visits = 0;
  if (niche)
    visits = entry->cost < niche->cost ? niche->visits / 2 : niche->visits;
  else
    niche = find_surplus(archive, entry->rank);

  if (niche) {
    g_sequence_remove(niche->place);
    g_hash_table_steal(archive->niches, niche);
  } else {
    niche = g_malloc(sizeof *niche + archive->search->world->state_size);
  }

  *niche = *entry;
  niche->visits = visits;
  niche->own_visits = 0;
  niche->state = (LwCaveState *)(niche + 1);
  lw_cave_search_copy(archive->search, niche->state, state);

  while (archive->ranks->len <= niche->rank)
    g_ptr_array_add(archive->ranks, g_sequence_new(NULL));
  g_hash_table_add(archive->niches, niche);
  niche->place =
      g_sequence_insert_sorted(archive->ranks->pdata[niche->rank], niche, compare_niches, archive);
}

const LwCaveNiche *lw_cave_archive_visit(LwCaveArchive *archive, guint rank) {
  LwCaveNiche *niche = g_sequence_get(g_sequence_get_begin_iter(archive->ranks->pdata[rank]));
  niche->visits++;
  niche->own_visits++;
  g_sequence_sort_changed(niche->place, compare_niches, archive);
  return niche;
}
