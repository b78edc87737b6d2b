/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/input-run.h"

#include "engine/analysis/named-runs.h"
#include "engine/play/moves.h"
#include "formats/text/error.h"
#include "formats/text/file.h"

#define MAX_REPLAY_BYTES ((gsize)16 << 20)

static char *read_text(LwRunOptions options, GError **error) {
  if (options.moves)
    return g_strdup(options.moves);

  GString *text = lw_file_read_text(options.replay, MAX_REPLAY_BYTES, error);
  return text ? g_strchug(g_string_free(text, FALSE)) : NULL;
}

/* Of a rule that is set twice the last counts, so the call's go after the run's own. */
static void override_rules(LwReplay *replay, const LwValue *rules) {
  for (guint i = 0; i < lw_value_count(rules); i++) {
    const LwValue *rule = lw_value_at(rules, i);
    lw_value_add(replay->rules, rule->key, lw_value_new(rule->type))->number = rule->number;
  }
}

/* Reads a run from the web page, and turns @file to its level and its difficulty. */
static LwReplay *read_page_run(LwInputFile *file, const LwCall *call, const char *text,
                               GError **error) {
  g_autoptr(LwReplay) replay = lw_replay_parse(file->kind, text, error);
  if (!replay)
    return NULL;

  override_rules(replay, file->rules);
  const LwValue *difficulty = lw_value_get(replay->rules, LW_DIFFICULTY_RULE);
  if (difficulty)
    lw_source_set_difficulty(file->levels->source, (int)difficulty->number);

  int index = call->levels ? (int)file->first : lw_replay_find_level(replay, file->levels, error);
  if (index < 0)
    return NULL;
  file->first = index;
  file->end = index + 1;
  return g_steal_pointer(&replay);
}

/* Returns the one of @proofs that @wanted names, or else whose number from 1 it is. */
static const LwProof *find_named(const GPtrArray *proofs, const LwFileKind *kind,
                                 const LwLevel *level, const char *wanted, GError **error) {
  g_autoptr(GPtrArray) runs = lw_replay_runs(proofs, kind, level);
  g_autoptr(GString) names = g_string_new(NULL);
  for (guint i = 0; i < runs->len; i++) {
    const char *name = ((const LwNamedRun *)runs->pdata[i])->name;
    if (g_str_equal(name, wanted))
      return proofs->pdata[i];
    g_string_append_printf(names, "%s“%s”", i ? ", " : "", name);
  }

  guint64 number = 0;
  if (g_ascii_string_to_unsigned(wanted, 10, 1, proofs->len, &number, NULL))
    return proofs->pdata[number - 1];
  lw_fail(error, LW_ERROR_INVALID, _("Level “%s” has no run “%s”; it has %s"), level->id, wanted,
          names->str);
  return NULL;
}

static LwReplay *read_proof(const LwInputFile *file, const LwLevel *level, const char *text,
                            const char *name, GError **error) {
  g_autoptr(LwProofs) proofs = lw_proofs_parse(text, error);
  if (!proofs)
    return NULL;
  const LwProof *proof = lw_proofs_find(proofs, file->kind, level, LW_PROOF_FOR_WATCHING);
  if (!proof) {
    lw_fail(error, LW_ERROR_INVALID, _("There is no saved run here for level “%s”"), level->id);
    return NULL;
  }

  if (name)
    proof = find_named(lw_proofs_list(proofs, file->kind, level->id, level->difficulty), file->kind,
                       level, name, error);
  if (!proof)
    return NULL;

  /* Any rule that the call sets takes the place of all the proof's. */
  LwReplay *replay = lw_replay_new_for_proof(proof, file->kind, error);
  if (replay && lw_value_count(file->rules) > 0) {
    lw_value_unref(replay->rules);
    replay->rules = lw_value_ref(file->rules);
  }
  return replay;
}

static LwReplay *read_moves(const LwInputFile *file, const char *text, GError **error) {
  GByteArray *inputs = lw_moves_parse(file->kind, text, error);
  return inputs ? lw_replay_new(inputs, 1, file->rules) : NULL;
}

static LwReplay *complain_about(const char *path, const GError *error) {
  lw_complain_about(path, error);
  return NULL;
}

LwReplay *lw_input_run_open(LwInputFile *file, LwFiledLevel *level, const LwCall *call,
                            LwRunOptions options) {
  g_autoptr(GError) error = NULL;
  gint64 seed = 1;
  if (!lw_input_file_open(file, call, call->files[0], &error) ||
      !lw_kind_check_plays(file->kind, &error) ||
      !lw_parse_number("seed", options.seed, 0, G_MAXUINT32, &seed, &error))
    return complain_about(call->files[0], error);

  const char *source = options.moves ? "--moves" : options.replay;
  g_autofree char *text = read_text(options, &error);
  if (!text)
    return complain_about(source, error);

  /* A run from the page names its level, whereas it takes the level to find its proof. */
  gboolean is_proof = options.replay && text[0] == '{';
  if (options.run && !is_proof) {
    lw_complain(LW_RUN_NEEDS_PROOFS);
    return NULL;
  }

  g_autoptr(LwReplay) replay = NULL;
  if (!is_proof && lw_text_holds_replay(text) &&
      !(replay = read_page_run(file, call, text, &error)))
    return complain_about(source, error);
  if (!lw_input_level_pick(file, level, call))
    return NULL;
  if (!replay)
    replay = is_proof ? read_proof(file, lw_filed_level(*level), text, options.run, &error)
                      : read_moves(file, text, &error);
  if (!replay)
    return complain_about(source, error);

  if (options.seed)
    replay->seed = (guint32)seed;
  return g_steal_pointer(&replay);
}
