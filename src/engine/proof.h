/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Wins that are kept beside a level, in NAME.proof. A proof is only ever replayed, never trusted.
 */
#pragma once

#include "engine/game.h"

#define LW_PROOF_VERSION 1

typedef struct {
  char *format; /* with `level`, what it is a proof of: a.lev and a.json share one file */
  char *level;
  char *moves;
  guint32 seed;
  gboolean plain;  /* it is played under the game's plain rules */
  gboolean played; /* by a person, not found by the solver */
} LwProof;

LwProof *lw_proof_new(const LwGame *game, const LwLevel *level, const GByteArray *inputs,
                      guint32 seed, gboolean plain, gboolean played);
LwProof *lw_proof_copy(const LwProof *proof);
void lw_proof_free(LwProof *proof);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwProof, lw_proof_free)

/* The inputs up to the win, or NULL if the proof is stale. @plain may ask for other rules than its
 * own. */
GByteArray *lw_proof_replay(const LwProof *proof, const LwGame *game, const LwLevel *level,
                            gboolean plain);

/* Sets of proofs are arrays that own them. */
GPtrArray *lw_proofs_new(void);
const LwProof *lw_proofs_find(const GPtrArray *proofs, const LwGame *game, const LwLevel *level);
/* Takes @proof, in place of any for the same level. */
void lw_proofs_put(GPtrArray *proofs, LwProof *proof);

char *lw_proof_path(const char *level_path);
GPtrArray *lw_proofs_parse(const char *text, GError **error);
/* A file that does not exist holds none. */
GPtrArray *lw_proofs_load(const char *path, GError **error);
/* Adds @proofs to those in the file. A file that cannot be read is left alone. */
gboolean lw_proofs_save(const char *path, const GPtrArray *proofs, GError **error);
