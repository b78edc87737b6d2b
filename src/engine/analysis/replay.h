/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A run, won or lost, with all that is needed to play it again. It owns its members.
 *
 * The web page writes a run as `level=2&id=b.lev&seed=1&moves=r12+z&rules=enemies:false`, alone or
 * after the # of a link. This is the one reader of that text outside the page. */
#pragma once

#include "engine/analysis/proof.h"
#include "engine/play/rules.h"
#include "engine/project/level-file.h"

typedef struct {
  GByteArray *inputs; /* LwInput */
  guint32 seed;
  LwValue *rules;    /* A record of the rules that it sets. */
  guint level;       /* The position from 1 of the level that it names, or 0. */
  char *level_id;    /* NULL if it does not say. */
  char *level_title; /* The page gives it only if the id is a mere number; otherwise NULL. */
} LwReplay;

/* Takes @inputs. @rules may be NULL. */
LwReplay *lw_replay_new(GByteArray *inputs, guint32 seed, const LwValue *rules);
LwReplay *lw_replay_new_for_proof(const LwProof *proof, const LwFileKind *kind, GError **error);
LwReplay *lw_replay_copy(const LwReplay *replay);
void lw_replay_free(LwReplay *replay);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwReplay, lw_replay_free)

static inline LwSetup lw_replay_setup(const LwReplay *replay) {
  return (LwSetup){.seed = replay->seed, .rules = replay->rules};
}

/* Whether something in @text is meant as a run, even a damaged one. */
gboolean lw_text_holds_replay(const char *text);
/* Reads the first run in @text, which may have any other text round it. */
LwReplay *lw_replay_parse(const LwFileKind *kind, const char *text, GError **error);

/* The index in @file of the level that @replay names, or -1 if there is no such level. Its position
 * on the page decides only if the run has no id, or between levels that fit equally well. */
int lw_replay_find_level(const LwReplay *replay, const LwLevelFile *file, GError **error);
