/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/proof.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/moves.h"
#include "engine/solver.h"
#include "formats/encoding.h"
#include "formats/error.h"
#include "formats/file.h"
#include "formats/json.h"

#define MAX_BYTES ((gsize)64 << 20)
#define VERSION_KEY "levelwright-proof"

LwProof *lw_proof_copy(const LwProof *proof) {
  LwProof *copy = g_memdup2(proof, sizeof *proof);
  copy->format = g_strdup(proof->format);
  copy->level = g_strdup(proof->level);
  copy->moves = g_strdup(proof->moves);
  return copy;
}

/* Each difficulty of a level has a proof of its own. */
static char *key_of(const LwLevel *level) {
  return level->difficulty > 1 ? g_strdup_printf("%s@%d", level->id, level->difficulty)
                               : g_strdup(level->id);
}

LwProof *lw_proof_new(const LwGame *game, const LwLevel *level, const GByteArray *inputs,
                      guint32 seed, gboolean plain, gboolean played) {
  g_autofree char *moves = lw_moves_to_text(game, inputs->data, inputs->len);
  g_return_val_if_fail(moves, NULL);
  g_autofree char *key = key_of(level);
  return lw_proof_copy(&(LwProof){(char *)game->format->name, key, moves, seed, plain, played});
}

void lw_proof_free(LwProof *proof) {
  g_free(proof->format);
  g_free(proof->level);
  g_free(proof->moves);
  g_free(proof);
}

GByteArray *lw_proof_replay(const LwProof *proof, const LwGame *game, const LwLevel *level,
                            gboolean plain) {
  g_autoptr(GByteArray) inputs = lw_moves_parse(game, proof->moves, NULL);
  g_autoptr(LwValue) rules = plain ? lw_game_plain_rules(game) : NULL;
  return inputs &&
                 lw_inputs_win(game, level, &(LwSetup){.seed = proof->seed, .rules = rules}, inputs)
             ? g_steal_pointer(&inputs)
             : NULL;
}

GPtrArray *lw_proofs_new(void) {
  return g_ptr_array_new_with_free_func((GDestroyNotify)lw_proof_free);
}

static guint index_of(const GPtrArray *proofs, const char *format, const char *level) {
  guint index = 0;
  for (const LwProof *proof; index < proofs->len && (proof = proofs->pdata[index]); index++)
    if (g_str_equal(proof->level, level) && g_str_equal(proof->format, format))
      break;
  return index;
}

const LwProof *lw_proofs_find(const GPtrArray *proofs, const LwGame *game, const LwLevel *level) {
  g_autofree char *key = key_of(level);
  guint index = index_of(proofs, game->format->name, key);
  return index < proofs->len ? proofs->pdata[index] : NULL;
}

void lw_proofs_put(GPtrArray *proofs, LwProof *proof) {
  guint index = index_of(proofs, proof->format, proof->level);
  if (index < proofs->len)
    g_ptr_array_remove_index(proofs, index);
  g_ptr_array_insert(proofs, (int)index, proof);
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
  };
  double seed = lw_value_number(lw_value_get(entry, "seed"), -1);
  if (!proof.format || !proof.level || !proof.moves || seed < 0 || seed > G_MAXUINT32) {
    lw_fail_at(error, LW_ERROR_SYNTAX, entry->span.line, entry->span.column,
               _("A proof needs a “format”, a “level”, a “seed” and “moves”"));
    return NULL;
  }
  proof.seed = (guint32)seed;
  return lw_proof_copy(&proof);
}

GPtrArray *lw_proofs_parse(const char *text, GError **error) {
  g_autoptr(LwValue) root = lw_json_parse(text, error);
  if (!root)
    return NULL;
  double version = lw_value_number(lw_value_get(root, VERSION_KEY), 0);
  if (version != LW_PROOF_VERSION) {
    lw_fail(error, LW_ERROR_UNREADABLE, "%s",
            version > LW_PROOF_VERSION ? _("These proofs are from a newer version of Levelwright")
                                       : _("This is not a file of Levelwright’s proofs"));
    return NULL;
  }
  g_autoptr(GPtrArray) proofs = lw_proofs_new();
  const LwValue *entries = lw_value_get(root, "proofs");
  for (guint i = 0; i < lw_value_count(entries); i++) {
    LwProof *proof = read_proof(lw_value_at(entries, i), error);
    if (!proof)
      return NULL;
    lw_proofs_put(proofs, proof);
  }
  return g_steal_pointer(&proofs);
}

GPtrArray *lw_proofs_load(const char *path, GError **error) {
  if (!g_file_test(path, G_FILE_TEST_EXISTS))
    return lw_proofs_new();
  GString *bytes = lw_file_read(path, MAX_BYTES, error);
  LwEncoding encoding;
  g_autoptr(GString) text = bytes ? lw_decode(bytes, &encoding, error) : NULL;
  return text ? lw_proofs_parse(text->str, error) : NULL;
}

gboolean lw_proofs_save(const char *path, const GPtrArray *proofs, GError **error) {
  g_autoptr(GPtrArray) all = lw_proofs_load(path, error);
  if (!all)
    return FALSE;
  for (guint i = 0; i < proofs->len; i++)
    lw_proofs_put(all, lw_proof_copy(proofs->pdata[i]));

  GString *text = g_string_new(NULL);
  g_string_printf(text, "{\n  \"" VERSION_KEY "\": %d,\n  \"proofs\": [", LW_PROOF_VERSION);
  for (guint i = 0; i < all->len; i++) {
    const LwProof *proof = all->pdata[i];
    lw_json_append_string(g_string_append(text, i ? ",\n    {\"level\": " : "\n    {\"level\": "),
                          proof->level);
    lw_json_append_string(g_string_append(text, ", \"format\": "), proof->format);
    g_string_append_printf(text, ", \"by\": \"%s\", \"rules\": \"%s\", \"seed\": %u, \"moves\": ",
                           proof->played ? "player" : "solver", proof->plain ? "plain" : "real",
                           proof->seed);
    lw_json_append_string(text, proof->moves);
    g_string_append_c(text, '}');
  }
  g_autoptr(GBytes) bytes = g_string_free_to_bytes(g_string_append(text, "\n  ]\n}\n"));
  return lw_file_write(path, bytes, error);
}
