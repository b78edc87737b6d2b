/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/document/kept-runs.h"

#include "editor/document/level-match.h"
#include "engine/analysis/proof-file.h"
#include "engine/catalogue/catalogue.h"

/* Where one change rewrites several levels, it is a guess which is which, and each is offered the
 * runs of all. That costs the square of their number in replays. */
#define MOST_GUESSES 32

/* One level, through all its changes. Its runs are those of every difficulty. */
typedef struct {
  LwLevel *level;    /* as it was last seen */
  guint64 digest;    /* of that level, or 0 if it has not been needed yet */
  gboolean gone;     /* from the document */
  char *filed_as;    /* the id under which the file has its runs, or NULL if the level is new */
  GPtrArray *filed;  /* the runs that the file had under that id */
  GPtrArray *spare;  /* other runs, which are written once they win the saved level */
  GPtrArray *named;  /* runs whose new names the file has yet to get */
  GPtrArray *doomed; /* runs that the designer has deleted, and the file has yet to lose */
  guint expects_win; /* a bit for each difficulty for which the designer has kept a run */
} Track;

struct LwKeptRuns {
  LwDocument *document;
  const LwFileKind *kind;
  char *level_path;  /* of the file that the tracks are filed for, or NULL */
  GPtrArray *tracks; /* one for each level of the document, and then those that are gone */
  guint count;       /* of the former */
  int difficulty;    /* that the tracks' levels are built for */
  gboolean waiting;
};

static Track *new_track(const LwLevel *level) {
  Track *track = g_new0(Track, 1);
  track->level = lw_level_ref(level);
  track->filed = lw_proof_list_new();
  track->spare = lw_proof_list_new();
  track->named = lw_proof_list_new();
  track->doomed = lw_proof_list_new();
  return track;
}

static void free_track(gpointer data) {
  Track *track = data;
  lw_level_unref(track->level);
  g_free(track->filed_as);
  g_ptr_array_unref(track->filed);
  g_ptr_array_unref(track->spare);
  g_ptr_array_unref(track->named);
  g_ptr_array_unref(track->doomed);
  g_free(track);
}

static void set_level(Track *track, const LwLevel *level, guint64 digest) {
  G_GNUC_UNUSED g_autoptr(LwLevel) old = track->level;
  track->level = lw_level_ref(level);
  track->digest = digest;
}

static gboolean is_same(const LwKeptRuns *self, const LwProof *first, const LwProof *second) {
  return lw_proof_is_same_run(first, second) &&
         lw_proof_difficulty(first, self->kind) == lw_proof_difficulty(second, self->kind);
}

static gboolean holds(const LwKeptRuns *self, const GPtrArray *list, const LwProof *run) {
  for (guint i = 0; i < list->len; i++)
    if (is_same(self, list->pdata[i], run))
      return TRUE;
  return FALSE;
}

static void add_run(const LwKeptRuns *self, GPtrArray *list, const LwProof *run) {
  if (!holds(self, list, run))
    g_ptr_array_add(list, lw_proof_copy(run));
}

static void remove_run(const LwKeptRuns *self, GPtrArray *list, const LwProof *run) {
  for (guint i = list->len; i-- > 0;)
    if (is_same(self, list->pdata[i], run))
      g_ptr_array_remove_index(list, i);
}

static void add_runs(const LwKeptRuns *self, GPtrArray *list, const GPtrArray *runs) {
  for (guint i = 0; i < runs->len; i++)
    add_run(self, list, runs->pdata[i]);
}

static void offer_runs(const LwKeptRuns *self, const Track *from, Track *to) {
  add_runs(self, to->spare, from->filed);
  add_runs(self, to->spare, from->spare);
}

/* Following the levels. */

static GArray *trace_tracks(LwKeptRuns *self) {
  GArray *traces = g_array_new(FALSE, FALSE, sizeof(LwLevelTrace));
  for (guint i = 0; i < self->tracks->len; i++) {
    Track *track = self->tracks->pdata[i];
    if (!track->digest)
      track->digest = lw_level_digest(track->level);
    LwLevelTrace trace = {.id = track->level->id, .digest = track->digest, .gone = track->gone};
    g_array_append_val(traces, trace);
  }
  return traces;
}

/* A copy of a level gets the runs of its original, and the one that stays of two equal levels gets
 * those of the other. Any other level that is new or rewritten may be one that seems to be gone. */
static void share_runs(LwKeptRuns *self, const GArray *before, const GArray *after,
                       GPtrArray *tracks) {
  g_autoptr(GHashTable) earlier = g_hash_table_new(g_int64_hash, g_int64_equal);
  g_autoptr(GHashTable) later = g_hash_table_new(g_int64_hash, g_int64_equal);
  for (guint i = before->len; i-- > 0;)
    g_hash_table_insert(earlier, &g_array_index(before, LwLevelTrace, i).digest,
                        self->tracks->pdata[i]);
  for (guint i = after->len; i-- > 0;)
    g_hash_table_insert(later, &g_array_index(after, LwLevelTrace, i).digest, tracks->pdata[i]);

  g_autoptr(GPtrArray) lost = g_ptr_array_new();
  for (guint i = 0; i < before->len; i++) {
    const LwLevelTrace *trace = &g_array_index(before, LwLevelTrace, i);
    Track *twin = g_hash_table_lookup(later, &trace->digest);
    if (!twin)
      g_ptr_array_add(lost, self->tracks->pdata[i]);
    else if (trace->match < 0)
      offer_runs(self, self->tracks->pdata[i], twin);
  }

  g_autoptr(GPtrArray) unknown = g_ptr_array_new();
  gboolean is_guess = FALSE;
  for (guint i = 0; i < after->len; i++) {
    const LwLevelTrace *trace = &g_array_index(after, LwLevelTrace, i);
    const Track *original = g_hash_table_lookup(earlier, &trace->digest);
    if (!original)
      g_ptr_array_add(unknown, tracks->pdata[i]);
    else if (trace->match < 0)
      offer_runs(self, original, tracks->pdata[i]);
    is_guess |= !original && (trace->match < 0 || unknown->len > 1);
  }

  for (guint i = 0; is_guess && i < MIN(unknown->len, MOST_GUESSES); i++)
    for (guint j = 0; j < MIN(lost->len, MOST_GUESSES); j++)
      if (lost->pdata[j] != unknown->pdata[i])
        offer_runs(self, lost->pdata[j], unknown->pdata[i]);
}

static void match_tracks(LwKeptRuns *self, const LwSource *source) {
  g_autoptr(GArray) before = trace_tracks(self);
  g_autoptr(GArray) after = lw_trace_levels(source->levels);
  lw_match_levels(before, after, source->format->numbers_levels);

  GPtrArray *tracks = g_ptr_array_new_with_free_func(free_track);
  for (guint i = 0; i < after->len; i++) {
    const LwLevelTrace *trace = &g_array_index(after, LwLevelTrace, i);
    const LwLevel *level = lw_source_level(source, i);
    Track *track = trace->match >= 0 ? self->tracks->pdata[trace->match] : new_track(level);
    set_level(track, level, trace->digest);
    track->gone = FALSE;
    g_ptr_array_add(tracks, track);
  }
  share_runs(self, before, after, tracks);

  for (guint i = 0; i < before->len; i++) {
    Track *track = self->tracks->pdata[i];
    if (g_array_index(before, LwLevelTrace, i).match >= 0)
      continue;
    track->gone = TRUE;
    if (track->filed_as || track->spare->len > 0)
      g_ptr_array_add(tracks, track);
    else
      free_track(track);
  }

  g_ptr_array_set_free_func(self->tracks, NULL);
  g_ptr_array_unref(self->tracks);
  self->tracks = tracks;
  self->count = after->len;
}

/* This is so after a brush stroke, which must stay cheap, and after a change of difficulty. */
static gboolean levels_keep_their_places(const LwKeptRuns *self, const LwSource *source) {
  if (source->levels->len != self->count)
    return FALSE;
  if (self->tracks->len == 1 || source->difficulty != self->difficulty)
    return TRUE;

  /* Reading the text again makes every level anew, so one that is shared shows that it was not. */
  for (guint i = 0; i < self->count; i++)
    if (((const Track *)self->tracks->pdata[i])->level->properties ==
        lw_source_level(source, i)->properties)
      return TRUE;
  return FALSE;
}

void lw_kept_runs_follow(LwKeptRuns *self) {
  const LwSource *source = lw_document_get_source(self->document);
  if (!levels_keep_their_places(self, source))
    match_tracks(self, source);

  self->difficulty = source->difficulty;
  for (guint i = 0; i < self->count; i++) {
    Track *track = self->tracks->pdata[i];
    if (track->level != lw_source_level(source, i))
      set_level(track, lw_source_level(source, i), 0);
  }
}

/* Keeping the file up with them. */

static GPtrArray *read_runs(const LwKeptRuns *self, LwProofFile *file, const char *id) {
  GPtrArray *runs = lw_proof_list_new();
  for (int difficulty = 1; difficulty <= MAX(self->kind->format->difficulties, 1); difficulty++) {
    const GPtrArray *list = lw_proof_file_list(file, id, difficulty);
    for (guint i = 0; i < list->len; i++)
      g_ptr_array_add(runs, lw_proof_copy(list->pdata[i]));
  }
  return runs;
}

/* Notes what @file has for the level now. Whatever it lacks becomes spare. */
static void note_filed(const LwKeptRuns *self, LwProofFile *file, Track *track) {
  g_autoptr(GPtrArray) known = g_steal_pointer(&track->filed);
  g_ptr_array_extend_and_steal(known, g_steal_pointer(&track->spare));

  g_ptr_array_set_size(track->named, 0);
  g_ptr_array_set_size(track->doomed, 0);
  g_free(track->filed_as);
  track->filed_as = track->gone ? NULL : g_strdup(track->level->id);
  track->filed = track->gone ? lw_proof_list_new() : read_runs(self, file, track->filed_as);
  track->spare = lw_proof_list_new();
  for (guint i = 0; i < known->len; i++)
    if (!holds(self, track->filed, known->pdata[i]))
      add_run(self, track->spare, known->pdata[i]);
}

/* The document's levels at each difficulty, which are built when they are first asked for. */
typedef struct {
  const LwSource *source;
  GHashTable *varied; /* LwSource, by difficulty */
} Levels;

static const LwLevel *level_for(const LwKeptRuns *self, Levels *levels, guint index,
                                const LwProof *run) {
  int difficulty = lw_proof_difficulty(run, self->kind);
  if (difficulty == MAX(levels->source->difficulty, 1))
    return lw_source_level(levels->source, index);

  LwSource *varied = g_hash_table_lookup(levels->varied, GINT_TO_POINTER(difficulty));
  if (!varied) {
    varied = lw_source_copy(levels->source);
    lw_source_set_difficulty(varied, difficulty);
    g_hash_table_insert(levels->varied, GINT_TO_POINTER(difficulty), varied);
  }
  return lw_source_level(varied, index);
}

/* The runs that go with level @index when it leaves the id that it is filed under in @file. One
 * that another program has put there since may be about another order of the levels, so it goes
 * along only if it wins. */
static GPtrArray *list_moving_runs(const LwKeptRuns *self, LwProofFile *file, Levels *levels,
                                   guint index) {
  const Track *track = self->tracks->pdata[index];
  GPtrArray *runs = read_runs(self, file, track->filed_as);
  for (guint i = runs->len; i-- > 0;) {
    const LwProof *run = runs->pdata[i];
    gboolean is_its_own =
        holds(self, track->filed, run) || holds(self, track->doomed, run) ||
        (!track->gone && lw_proof_wins(run, self->kind, level_for(self, levels, index, run)));
    if (!is_its_own)
      g_ptr_array_remove_index(runs, i);
  }
  return runs;
}

/* Files the runs under the ids that their levels have now. @from is another file than @to after
 * Save As, and then stays as it is. */
static void move_runs(LwKeptRuns *self, LwProofFile *from, LwProofFile *to, Levels *levels) {
  g_autoptr(GPtrArray) moving = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < self->tracks->len; i++) {
    Track *track = self->tracks->pdata[i];
    gboolean stays =
        from == to && !track->gone && g_strcmp0(track->filed_as, track->level->id) == 0;
    GPtrArray *runs =
        track->filed_as && !stays ? list_moving_runs(self, from, levels, i) : lw_proof_list_new();
    g_ptr_array_add(moving, runs);
    for (guint j = 0; from == to && j < runs->len; j++)
      lw_proof_file_remove(to, track->filed_as, runs->pdata[j]);
  }

  /* All have left their old places before any takes a new one, as two levels may have swapped. */
  for (guint i = 0; i < self->count; i++) {
    const Track *track = self->tracks->pdata[i];
    const GPtrArray *runs = moving->pdata[i];
    for (guint j = 0; j < runs->len; j++)
      lw_proof_file_put(to, track->level->id, runs->pdata[j]);
  }
}

static void add_wins(const LwKeptRuns *self, LwProofFile *file, Levels *levels, guint index,
                     const GPtrArray *runs) {
  const char *id = lw_source_level(levels->source, index)->id;
  for (guint i = 0; i < runs->len; i++) {
    const LwProof *run = runs->pdata[i];
    if (lw_proof_list_has(lw_proof_file_list(file, id, lw_proof_difficulty(run, self->kind)), run))
      continue;
    const LwLevel *level = level_for(self, levels, index, run);
    if (lw_proof_wins(run, self->kind, level))
      lw_proof_file_add_win(file, level, run);
  }
}

gboolean lw_kept_runs_write(LwKeptRuns *self, GError **error) {
  const char *path = lw_document_get_path(self->document);
  if (!path || lw_document_is_modified(self->document))
    return TRUE;
  g_autoptr(LwProofFile) file = lw_proof_file_open(path, self->kind, error);
  if (!file)
    return FALSE;

  g_autoptr(GHashTable) varied =
      g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)lw_source_free);
  Levels levels = {lw_document_get_source(self->document), varied};
  gboolean is_same_file = g_strcmp0(self->level_path, path) == 0;
  g_autoptr(LwProofFile) old_file = self->level_path && !is_same_file
                                        ? lw_proof_file_open(self->level_path, self->kind, NULL)
                                        : NULL;
  if (old_file || is_same_file)
    move_runs(self, old_file ? old_file : file, file, &levels);

  for (guint i = 0; i < self->count; i++) {
    const Track *track = self->tracks->pdata[i];
    for (guint j = 0; j < track->doomed->len; j++)
      lw_proof_file_remove(file, track->level->id, track->doomed->pdata[j]);
    for (guint j = 0; j < track->named->len; j++)
      lw_proof_file_rename(file, track->level->id, track->named->pdata[j]);
    add_wins(self, file, &levels, i, track->filed);
    add_wins(self, file, &levels, i, track->spare);
  }
  if (!lw_proof_file_save(file, error))
    return FALSE;

  for (guint i = 0; i < self->tracks->len; i++)
    note_filed(self, file, self->tracks->pdata[i]);
  g_free(self->level_path);
  self->level_path = g_strdup(path);
  self->waiting = FALSE;
  return TRUE;
}

LwKeptRuns *lw_kept_runs_new(LwDocument *document) {
  const char *path = lw_document_get_path(document);
  const LwSource *source = lw_document_get_source(document);
  LwKeptRuns *self = g_new0(LwKeptRuns, 1);
  self->document = document;
  self->kind = lw_kind_for_format(source->format);
  self->level_path = g_strdup(path);
  self->tracks = g_ptr_array_new_with_free_func(free_track);

  /* Recovered changes may have moved the levels already, while the runs are those of the file. */
  g_autoptr(LwSource) on_disk =
      path && lw_document_is_modified(document) ? lw_catalogue_load(path, NULL) : NULL;
  if (on_disk && on_disk->format == source->format)
    source = on_disk;

  g_autoptr(LwProofFile) file = path ? lw_proof_file_open(path, self->kind, NULL) : NULL;
  for (guint i = 0; i < source->levels->len; i++) {
    Track *track = new_track(lw_source_level(source, i));
    g_ptr_array_add(self->tracks, track);
    if (file)
      note_filed(self, file, track);
    else if (path)
      track->filed_as = g_strdup(track->level->id);
  }
  self->count = source->levels->len;
  self->difficulty = source->difficulty;
  lw_kept_runs_follow(self);
  return self;
}

void lw_kept_runs_free(LwKeptRuns *self) {
  g_ptr_array_unref(self->tracks);
  g_free(self->level_path);
  g_free(self);
}

static void copy_runs_at(const LwKeptRuns *self, int difficulty, const GPtrArray *from,
                         GPtrArray *to) {
  for (guint i = 0; i < from->len; i++)
    if (lw_proof_difficulty(from->pdata[i], self->kind) == difficulty)
      g_ptr_array_add(to, lw_proof_copy(from->pdata[i]));
}

GPtrArray *lw_kept_runs_list(LwKeptRuns *self, guint index, gboolean *expects_win) {
  const Track *track = self->tracks->pdata[index];
  int difficulty = MAX(self->difficulty, 1);
  GPtrArray *runs = lw_proof_list_new();

  copy_runs_at(self, difficulty, track->filed, runs);
  *expects_win = runs->len > 0 || track->expects_win & 1U << difficulty;
  copy_runs_at(self, difficulty, track->spare, runs);
  return runs;
}

guint lw_kept_runs_count_filed(LwKeptRuns *self, guint index) {
  const GPtrArray *filed = ((const Track *)self->tracks->pdata[index])->filed;
  guint count = 0;
  for (guint i = 0; i < filed->len; i++)
    count += lw_proof_difficulty(filed->pdata[i], self->kind) == MAX(self->difficulty, 1);
  return count;
}

void lw_kept_runs_add(LwKeptRuns *self, guint index, const LwProof *proof) {
  Track *track = self->tracks->pdata[index];
  remove_run(self, track->doomed, proof);
  if (!holds(self, track->filed, proof))
    add_run(self, track->spare, proof);
  track->expects_win |= 1U << lw_proof_difficulty(proof, self->kind);
  self->waiting = TRUE;
}

void lw_kept_runs_name(LwKeptRuns *self, guint index, const LwProof *proof) {
  Track *track = self->tracks->pdata[index];
  lw_kept_runs_add(self, index, proof);
  lw_proof_list_rename(track->filed, proof);
  lw_proof_list_rename(track->spare, proof);
  g_ptr_array_add(track->named, lw_proof_copy(proof));
}

void lw_kept_runs_delete(LwKeptRuns *self, guint index, const LwProof *proof) {
  Track *track = self->tracks->pdata[index];
  add_run(self, track->doomed, proof);
  remove_run(self, track->filed, proof);
  remove_run(self, track->spare, proof);
  track->expects_win &= ~(1U << lw_proof_difficulty(proof, self->kind));
  self->waiting = TRUE;
}

void lw_kept_runs_copy(LwKeptRuns *self, const LwKeptRuns *original) {
  for (guint i = 0; i < MIN(self->count, original->count); i++)
    offer_runs(self, original->tracks->pdata[i], self->tracks->pdata[i]);
}

gboolean lw_kept_runs_are_waiting(const LwKeptRuns *self) {
  return self->waiting;
}
