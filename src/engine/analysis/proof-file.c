/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/proof-file.h"

#include "engine/catalogue/catalogue.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

struct LwProofFile {
  char *level_path;
  char *path;
  const LwFileKind *kind;
  LwProofs *proofs;
  GBytes *as_read;      /* the encoding of the proofs before any change */
  GPtrArray *namesakes; /* LwSource; NULL until they are needed */
};

/* Takes @proofs. */
static LwProofFile *new_file(const char *level_path, const LwFileKind *kind, LwProofs *proofs) {
  LwProofFile *file = g_new(LwProofFile, 1);
  *file = (LwProofFile){.level_path = g_strdup(level_path),
                        .path = lw_proof_path(level_path),
                        .kind = kind,
                        .proofs = proofs,
                        .as_read = lw_proofs_encode(proofs)};
  return file;
}

LwProofFile *lw_proof_file_open(const char *level_path, const LwFileKind *kind, GError **error) {
  g_autofree char *path = lw_proof_path(level_path);
  LwProofs *proofs = lw_proofs_load(path, error);
  return proofs ? new_file(level_path, kind, proofs) : NULL;
}

LwProofFile *lw_proof_file_open_over_other_kind(const char *level_path, const LwFileKind *kind,
                                                GError **error) {
  g_autofree char *path = lw_proof_path(level_path);
  return lw_proofs_are_of_other_kind(path) ? new_file(level_path, kind, lw_proofs_new())
                                           : lw_proof_file_open(level_path, kind, error);
}

void lw_proof_file_free(LwProofFile *file) {
  g_free(file->level_path);
  g_free(file->path);
  lw_proofs_free(file->proofs);
  g_bytes_unref(file->as_read);
  g_clear_pointer(&file->namesakes, g_ptr_array_unref);
  g_free(file);
}

const GPtrArray *lw_proof_file_list(LwProofFile *file, const char *id, int difficulty) {
  return lw_proofs_list(file->proofs, file->kind, id, difficulty);
}

/* Files of one game with one stem, such as a.lev and a.bak, share their entries in a.proof. */
static GPtrArray *load_namesakes(const LwProofFile *file) {
  GPtrArray *sources = g_ptr_array_new_with_free_func((GDestroyNotify)lw_source_free);
  g_autofree char *folder = g_path_get_dirname(file->level_path);
  g_autofree char *own_name = g_path_get_basename(file->level_path);
  g_autofree char *proof_name = g_path_get_basename(file->path);
  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);

  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    g_autofree char *its_proof_name = lw_proof_path(name);
    if (!g_str_equal(its_proof_name, proof_name) || g_str_equal(name, own_name))
      continue;

    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autoptr(LwSource) source = lw_catalogue_load(path, NULL);
    if (source && source->format == file->kind->format && !lw_paths_meet(path, file->level_path))
      g_ptr_array_add(sources, g_steal_pointer(&source));
  }
  return sources;
}

static gboolean wins_a_namesake(LwProofFile *file, const char *id, const LwProof *proof) {
  if (!file->namesakes)
    file->namesakes = load_namesakes(file);

  int difficulty = lw_proof_difficulty(proof, file->kind);
  for (guint i = 0; i < file->namesakes->len; i++) {
    LwSource *source = file->namesakes->pdata[i];
    if (difficulty != MAX(source->difficulty, 1))
      lw_source_set_difficulty(source, difficulty);
    int index = lw_source_find_level(source, id, NULL);
    if (index >= 0 && lw_proof_wins(proof, file->kind, lw_source_level(source, index)))
      return TRUE;
  }
  return FALSE;
}

static GPtrArray *list_for(LwProofFile *file, const char *id, const LwProof *proof) {
  return lw_proofs_list(file->proofs, file->kind, id, lw_proof_difficulty(proof, file->kind));
}

void lw_proof_file_put(LwProofFile *file, const char *id, const LwProof *proof) {
  GPtrArray *list = list_for(file, id, proof);
  if (lw_proof_list_has(list, proof))
    return;

  LwProof *copy = lw_proof_copy(proof);
  g_free(copy->level);
  copy->level = lw_proof_key(id, lw_proof_difficulty(proof, file->kind));
  g_ptr_array_add(list, copy);
}

void lw_proof_file_remove(LwProofFile *file, const char *id, const LwProof *proof) {
  GPtrArray *list = list_for(file, id, proof);
  guint index = 0;
  if (g_ptr_array_find_with_equal_func(list, proof, (GEqualFunc)lw_proof_is_same_run, &index) &&
      !wins_a_namesake(file, id, proof))
    g_ptr_array_remove_index(list, index);
}

/* A verdict restates the kept run that it rests on: cut at the win, and under the plain rules if
 * it wins under those too. That is no new run. */
static gboolean restates(const LwProof *proof, const LwProof *kept, const LwFileKind *kind,
                         const LwLevel *level) {
  if (proof->played != kept->played || proof->seed != kept->seed || (kept->plain && !proof->plain))
    return FALSE;

  LwReplayRules under = proof->plain ? LW_UNDER_PLAIN_RULES : LW_UNDER_OWN_RULES;
  g_autoptr(GByteArray) inputs = lw_proof_replay(kept, kind, level, under);
  g_autoptr(GByteArray) own =
      inputs ? lw_proof_replay(kept, kind, level, LW_UNDER_OWN_RULES) : NULL;
  g_autoptr(LwProof) restated =
      own ? lw_proof_new(kind, level, inputs,
                         (LwProofOrigin){kept->seed, proof->plain, kept->played})
          : NULL;
  return restated && lw_proof_is_same_run(restated, proof);
}

/* The run of a seed is there only for the sake of the real rules. */
static gboolean is_stale(const LwProof *proof, const LwFileKind *kind, const LwLevel *level) {
  if (proof->played)
    return !lw_proof_wins(proof, kind, level);
  g_autoptr(GByteArray) inputs = lw_proof_replay(proof, kind, level, LW_UNDER_OWN_RULES);
  return inputs == NULL;
}

void lw_proof_file_add_win(LwProofFile *file, const LwLevel *level, const LwProof *proof) {
  GPtrArray *list = list_for(file, level->id, proof);
  if (lw_proof_list_has(list, proof))
    return;
  for (guint i = 0; i < list->len; i++)
    if (!proof->name && restates(proof, list->pdata[i], file->kind, level))
      return;

  for (guint i = list->len; i-- > 0;) {
    const LwProof *old = list->pdata[i];
    gboolean may_replace = !old->name && (proof->played || !old->played);
    if (may_replace && is_stale(old, file->kind, level))
      lw_proof_file_remove(file, level->id, old);
  }

  g_autoptr(LwProof) traced = lw_proof_copy(proof);
  g_autoptr(LwStory) story = lw_proof_tell_story(proof, file->kind, level);
  if (story && story->outcome == LW_OUTCOME_WON)
    lw_proof_set_path(traced, story);
  lw_proof_file_put(file, level->id, traced);
}

void lw_proof_file_rename(LwProofFile *file, const char *id, const LwProof *proof) {
  lw_proof_list_rename(list_for(file, id, proof), proof);
}

gboolean lw_proof_file_save(LwProofFile *file, GError **error) {
  g_autoptr(GBytes) bytes = lw_proofs_encode(file->proofs);
  if (g_bytes_equal(bytes, file->as_read))
    return TRUE;

  /* A file over the limit could never be read again. */
  return lw_file_check_size(g_bytes_get_size(bytes), LW_PROOF_MAX_BYTES, error) &&
         lw_file_write(file->path, bytes, error);
}

gboolean lw_proof_file_copy(const LwSource *source, const char *from, const char *to,
                            GError **error) {
  const LwFileKind *kind = lw_kind_for_format(source->format);
  g_autoptr(LwProofFile) original = lw_proof_file_open(from, kind, NULL);
  g_autoptr(LwProofFile) copy = NULL;

  for (guint i = 0; original && i < source->levels->len; i++) {
    const char *id = lw_source_level(source, i)->id;
    for (int difficulty = 1; difficulty <= MAX(source->format->difficulties, 1); difficulty++) {
      const GPtrArray *list = lw_proof_file_list(original, id, difficulty);
      if (list->len > 0 && !copy && !(copy = lw_proof_file_open(to, kind, error)))
        return FALSE;
      for (guint j = 0; j < list->len; j++)
        lw_proof_file_put(copy, id, list->pdata[j]);
    }
  }
  return !copy || lw_proof_file_save(copy, error);
}
