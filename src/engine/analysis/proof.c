/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/proof.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/analysis/run-path.h"
#include "engine/analysis/solving.h"
#include "engine/play/moves.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/json.h"

#define VERSION_KEY "levelwright-proof"

struct LwProofs {
  GPtrArray *lists;     /* in the order of the file */
  GHashTable *by_level; /* the same lists, by format and key */
};

LwProof *lw_proof_copy(const LwProof *proof) {
  LwProof *copy = g_memdup2(proof, sizeof *proof);
  copy->format = g_strdup(proof->format);
  copy->level = g_strdup(proof->level);
  copy->moves = g_strdup(proof->moves);
  copy->name = g_strdup(proof->name);
  copy->path = g_strdup(proof->path);
  return copy;
}

gboolean lw_proof_is_same_run(const LwProof *a, const LwProof *b) {
  return a->seed == b->seed && a->plain == b->plain && a->played == b->played &&
         g_str_equal(a->moves, b->moves);
}

char *lw_proof_key(const char *id, int difficulty) {
  return difficulty > 1 ? g_strdup_printf("%s@%d", id, difficulty) : g_strdup(id);
}

int lw_proof_difficulty(const LwProof *proof, const LwFileKind *kind) {
  const char *mark = kind->format->difficulties > 0 ? strrchr(proof->level, '@') : NULL;
  return mark ? (int)g_ascii_strtoll(mark + 1, NULL, 10) : 1;
}

LwProof *lw_proof_new(const LwFileKind *kind, const LwLevel *level, const GByteArray *inputs,
                      LwProofOrigin origin) {
  g_autofree char *moves = lw_moves_to_text(kind, inputs->data, inputs->len);
  g_return_val_if_fail(moves, NULL);
  g_autofree char *key = lw_proof_key(level->id, level->difficulty);
  return lw_proof_copy(&(LwProof){(char *)kind->format->name, key, moves, origin.seed, origin.plain,
                                  .played = origin.played});
}

void lw_proof_free(LwProof *proof) {
  g_free(proof->format);
  g_free(proof->level);
  g_free(proof->moves);
  g_free(proof->name);
  g_free(proof->path);
  g_free(proof);
}

GByteArray *lw_proof_replay(const LwProof *proof, const LwFileKind *kind, const LwLevel *level,
                            LwReplayRules under) {
  g_autoptr(GByteArray) inputs = lw_moves_parse(kind, proof->moves, NULL);
  gboolean plain = proof->plain || under == LW_UNDER_PLAIN_RULES;
  g_autoptr(LwValue) rules = plain ? lw_kind_plain_rules(kind) : NULL;
  LwSetup setup = {.seed = proof->seed, .rules = rules};
  return inputs && lw_inputs_win(kind, level, &setup, inputs) ? g_steal_pointer(&inputs) : NULL;
}

LwStory *lw_proof_tell_story(const LwProof *proof, const LwFileKind *kind, const LwLevel *level) {
  g_autoptr(GByteArray) inputs = lw_moves_parse(kind, proof->moves, NULL);
  g_autoptr(LwValue) rules = proof->plain ? lw_kind_plain_rules(kind) : NULL;
  LwSetup setup = {.seed = proof->seed, .rules = rules};
  return inputs ? lw_story_new(kind, level, &setup, inputs, NULL) : NULL;
}

void lw_proof_set_path(LwProof *proof, const LwStory *story) {
  g_free(proof->path);
  proof->path = lw_run_path_write(story);
}

void lw_proof_set_name(LwProof *proof, const char *name) {
  char *valid = name && *name ? g_utf8_make_valid(name, -1) : NULL;
  g_free(proof->name);
  proof->name = valid;
}

static gboolean wins_under(const LwProof *proof, const LwFileKind *kind, const LwLevel *level,
                           LwReplayRules under) {
  g_autoptr(GByteArray) inputs = lw_proof_replay(proof, kind, level, under);
  return inputs != NULL;
}

gboolean lw_proof_wins(const LwProof *proof, const LwFileKind *kind, const LwLevel *level) {
  return wins_under(proof, kind, level, LW_UNDER_PLAIN_RULES) ||
         (!proof->plain && wins_under(proof, kind, level, LW_UNDER_OWN_RULES));
}

GPtrArray *lw_proof_list_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)lw_proof_free);
}

gboolean lw_proof_list_has(const GPtrArray *list, const LwProof *proof) {
  return g_ptr_array_find_with_equal_func((GPtrArray *)list, proof,
                                          (GEqualFunc)lw_proof_is_same_run, NULL);
}

void lw_proof_list_rename(GPtrArray *list, const LwProof *proof) {
  for (guint i = 0; i < list->len; i++) {
    LwProof *copy = list->pdata[i];
    if (!lw_proof_is_same_run(copy, proof))
      continue;
    lw_proof_set_name(copy, proof->name);
    if (!copy->path)
      copy->path = g_strdup(proof->path);
  }
}

typedef enum { RANK_PLAYED, RANK_PLAIN, RANK_OF_SEED, N_RANKS } Rank;

static Rank rank_of(const LwProof *proof) {
  if (proof->played)
    return RANK_PLAYED;
  return proof->plain ? RANK_PLAIN : RANK_OF_SEED;
}

/* The newest proof that wins, of the first rank that has one. */
static const LwProof *find_winner(const GPtrArray *list, const LwFileKind *kind,
                                  const LwLevel *level, LwReplayRules under) {
  for (Rank rank = 0; rank < N_RANKS; rank++) {
    for (guint i = list->len; i-- > 0;) {
      const LwProof *proof = list->pdata[i];
      if (rank_of(proof) == rank && wins_under(proof, kind, level, under))
        return proof;
    }
  }
  return NULL;
}

const LwProof *lw_proof_list_choose(const GPtrArray *list, const LwFileKind *kind,
                                    const LwLevel *level, LwProofUse use) {
  if (!list || list->len == 0)
    return NULL;

  const LwProof *best = NULL;
  if (list->len > 1 && use == LW_PROOF_FOR_VERDICT)
    best = find_winner(list, kind, level, LW_UNDER_PLAIN_RULES);
  if (list->len > 1 && !best)
    best = find_winner(list, kind, level, LW_UNDER_OWN_RULES);
  return best ? best : list->pdata[list->len - 1];
}

LwProofs *lw_proofs_new(void) {
  LwProofs *proofs = g_new(LwProofs, 1);
  proofs->lists = g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
  proofs->by_level = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return proofs;
}

void lw_proofs_free(LwProofs *proofs) {
  g_ptr_array_unref(proofs->lists);
  g_hash_table_unref(proofs->by_level);
  g_free(proofs);
}

static GPtrArray *list_of(LwProofs *proofs, const char *format, const char *key) {
  g_autofree char *name = g_strconcat(format, "\n", key, NULL);
  GPtrArray *list = g_hash_table_lookup(proofs->by_level, name);
  if (list)
    return list;

  list = lw_proof_list_new();
  g_ptr_array_add(proofs->lists, list);
  g_hash_table_insert(proofs->by_level, g_steal_pointer(&name), list);
  return list;
}

GPtrArray *lw_proofs_list(LwProofs *proofs, const LwFileKind *kind, const char *id,
                          int difficulty) {
  g_autofree char *key = lw_proof_key(id, difficulty);
  return list_of(proofs, kind->format->name, key);
}

void lw_proofs_add(LwProofs *proofs, const LwProof *proof) {
  GPtrArray *list = list_of(proofs, proof->format, proof->level);
  if (!lw_proof_list_has(list, proof))
    g_ptr_array_add(list, lw_proof_copy(proof));
}

GPtrArray *lw_proofs_take_format(LwProofs *proofs, const char *format) {
  GPtrArray *taken = lw_proof_list_new();
  for (guint i = 0; i < proofs->lists->len; i++) {
    GPtrArray *list = proofs->lists->pdata[i];
    while (list->len > 0 && g_str_equal(((const LwProof *)list->pdata[0])->format, format))
      g_ptr_array_add(taken, g_ptr_array_steal_index(list, 0));
  }
  return taken;
}

const LwProof *lw_proofs_find(LwProofs *proofs, const LwFileKind *kind, const LwLevel *level,
                              LwProofUse use) {
  return lw_proof_list_choose(lw_proofs_list(proofs, kind, level->id, level->difficulty), kind,
                              level, use);
}

char *lw_proof_path(const char *level_path) {
  const char *slash = strrchr(level_path, '/');
  const char *name = slash ? slash + 1 : level_path;
  const char *dot = strrchr(name, '.');
  gsize length = dot && dot != name && !g_str_equal(dot, ".proof") ? (gsize)(dot - level_path)
                                                                   : strlen(level_path);
  return g_strdup_printf("%.*s.proof", (int)length, level_path);
}

static LwProof *read_proof(const LwValue *entry, GError **error) {
  LwProof proof = {
      .format = (char *)lw_value_string(lw_value_get(entry, "format"), NULL),
      .level = (char *)lw_value_string(lw_value_get(entry, "level"), NULL),
      .moves = (char *)lw_value_string(lw_value_get(entry, "moves"), NULL),
      .plain = g_str_equal(lw_value_string(lw_value_get(entry, "rules"), ""), "plain"),
      .played = g_str_equal(lw_value_string(lw_value_get(entry, "by"), ""), "player"),
      .path = (char *)lw_value_string(lw_value_get(entry, "path"), NULL),
  };
  double seed = lw_value_number(lw_value_get(entry, "seed"), -1);
  if (!proof.format || !proof.level || !proof.moves || seed < 0 || seed > G_MAXUINT32) {
    lw_fail_at(error, LW_ERROR_SYNTAX, entry->span.line, entry->span.column,
               _("A saved run needs a “format”, a “level”, a “seed” and “moves”"));
    return NULL;
  }
  proof.seed = (guint32)seed;

  LwProof *copy = lw_proof_copy(&proof);
  lw_proof_set_name(copy, lw_value_string(lw_value_get(entry, "name"), NULL));
  return copy;
}

LwProofs *lw_proofs_parse(const char *text, GError **error) {
  g_autoptr(LwValue) root = lw_json_parse(text, error);
  if (!root)
    return NULL;
  double version = lw_value_number(lw_value_get(root, VERSION_KEY), 0);
  const LwValue *entries = lw_value_get(root, "proofs");
  gboolean is_known_version = version == 1 || version == 2 || version == LW_PROOF_VERSION;
  if (!is_known_version || !entries || entries->type != LW_VALUE_LIST) {
    lw_fail(error, LW_ERROR_UNREADABLE, "%s",
            version > LW_PROOF_VERSION
                ? _("These saved runs are from a newer version of Levelwright")
                : _("This is not a file of Levelwright’s saved runs"));
    return NULL;
  }

  g_autoptr(LwProofs) proofs = lw_proofs_new();
  for (guint i = 0; i < lw_value_count(entries); i++) {
    LwProof *proof = read_proof(lw_value_at(entries, i), error);
    if (!proof)
      return NULL;
    g_ptr_array_add(list_of(proofs, proof->format, proof->level), proof);
  }
  return g_steal_pointer(&proofs);
}

LwProofs *lw_proofs_load(const char *path, GError **error) {
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return lw_proofs_new();

  g_autoptr(GString) text = lw_file_read_text(path, LW_PROOF_MAX_BYTES, error);
  if (!text)
    return NULL;
  return text->len > 0 ? lw_proofs_parse(text->str, error) : lw_proofs_new();
}

gboolean lw_proofs_are_of_other_kind(const char *path) {
  g_autoptr(GString) text = lw_file_read_text(path, LW_PROOF_MAX_BYTES, NULL);
  return text && !strstr(text->str, VERSION_KEY) && !strstr(text->str, "\"moves\"");
}

/* Each proof has a line to itself, so that a change to one is one line of a diff. */
static void append_proof(GString *text, const LwProof *proof) {
  cJSON *json = cJSON_CreateObject();
  cJSON_AddStringToObject(json, "level", proof->level);
  cJSON_AddStringToObject(json, "format", proof->format);
  if (proof->name)
    cJSON_AddStringToObject(json, "name", proof->name);
  cJSON_AddStringToObject(json, "by", proof->played ? "player" : "solver");
  cJSON_AddStringToObject(json, "rules", proof->plain ? "plain" : "real");
  cJSON_AddNumberToObject(json, "seed", proof->seed);
  cJSON_AddStringToObject(json, "moves", proof->moves);
  if (proof->path)
    cJSON_AddStringToObject(json, "path", proof->path);
  lw_json_append(text, json, &(LwJsonStyle){.space = " "});
}

GBytes *lw_proofs_encode(const LwProofs *proofs) {
  GString *text = g_string_new(NULL);
  g_string_printf(text, "{\n  \"" VERSION_KEY "\": %d,\n  \"proofs\": [", LW_PROOF_VERSION);

  const char *separator = "\n    ";
  for (guint i = 0; i < proofs->lists->len; i++) {
    const GPtrArray *list = proofs->lists->pdata[i];
    for (guint j = 0; j < list->len; j++) {
      append_proof(g_string_append(text, separator), list->pdata[j]);
      separator = ",\n    ";
    }
  }
  return g_string_free_to_bytes(g_string_append(text, "\n  ]\n}\n"));
}
