/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Wins that are kept beside a level, in NAME.proof. A proof is only ever replayed, never trusted.
 * A level can have several; proof-file.h decides which of them are kept. */
#pragma once

#include "engine/analysis/story.h"

/* Version 2 has no names or paths, and version 1 only one proof for each level as well. */
#define LW_PROOF_VERSION 3
#define LW_PROOF_MAX_BYTES ((gsize)64 << 20)

typedef struct {
  char *format; /* with `level`, what it is a proof of: a.lev and a.json share one file */
  char *level;  /* see lw_proof_key() */
  char *moves;
  guint32 seed;
  gboolean plain;  /* it is played under the game's plain rules */
  gboolean played; /* by a person, not found by the solver */
  char *name;      /* that the designer has given it, or NULL */
  char *path;      /* the way that it went when it won (see run-path.h), or NULL */
} LwProof;

/* How a win came about. The fields mean what they do in an LwProof. */
typedef struct {
  guint32 seed;
  gboolean plain;
  gboolean played;
} LwProofOrigin;

LwProof *lw_proof_new(const LwFileKind *kind, const LwLevel *level, const GByteArray *inputs,
                      LwProofOrigin origin);
LwProof *lw_proof_copy(const LwProof *proof);
/* Whether the two are one run, whichever levels they are filed under. */
gboolean lw_proof_is_same_run(const LwProof *a, const LwProof *b);
void lw_proof_free(LwProof *proof);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwProof, lw_proof_free)

typedef enum { LW_UNDER_OWN_RULES, LW_UNDER_PLAIN_RULES } LwReplayRules;

/* Returns the inputs up to the win, or NULL if @proof does not win @level under those rules. */
GByteArray *lw_proof_replay(const LwProof *proof, const LwFileKind *kind, const LwLevel *level,
                            LwReplayRules under);

/* Plays @proof under its own rules, to whatever end. NULL if it cannot be played at all. */
LwStory *lw_proof_tell_story(const LwProof *proof, const LwFileKind *kind, const LwLevel *level);
/* Notes the way that @proof goes in @story. */
void lw_proof_set_path(LwProof *proof, const LwStory *story);
/* An empty or NULL @name takes the name away. */
void lw_proof_set_name(LwProof *proof, const char *name);

/* Whether @proof wins @level under its own rules or under the plain ones. */
gboolean lw_proof_wins(const LwProof *proof, const LwFileKind *kind, const LwLevel *level);

/* What proofs of the level @id are filed under. Each difficulty has proofs of its own. */
char *lw_proof_key(const char *id, int difficulty);
/* The difficulty that @proof is filed under, from 1. */
int lw_proof_difficulty(const LwProof *proof, const LwFileKind *kind);

/* A list is an array that owns its proofs, the oldest first. */
GPtrArray *lw_proof_list_new(void);
gboolean lw_proof_list_has(const GPtrArray *list, const LwProof *proof);
/* Gives any copy of @proof in @list its name, and its path if the copy has none. */
void lw_proof_list_rename(GPtrArray *list, const LwProof *proof);

typedef enum {
  LW_PROOF_FOR_VERDICT,  /* one that wins under the plain rules is best, as it saves a search */
  LW_PROOF_FOR_WATCHING, /* the designer's own is best */
} LwProofUse;

/* The best of @list that wins @level, or else a stale one. NULL only if @list is NULL or empty. */
const LwProof *lw_proof_list_choose(const GPtrArray *list, const LwFileKind *kind,
                                    const LwLevel *level, LwProofUse use);

/* All the proofs of one file: a list for each level. */
typedef struct LwProofs LwProofs;

LwProofs *lw_proofs_new(void);
void lw_proofs_free(LwProofs *proofs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwProofs, lw_proofs_free)

/* The list of one level, which may be empty and which the caller may change. */
GPtrArray *lw_proofs_list(LwProofs *proofs, const LwFileKind *kind, const char *id, int difficulty);
/* Adds a copy of @proof under its own format and level, unless that run is there. */
void lw_proofs_add(LwProofs *proofs, const LwProof *proof);
/* Takes out the proofs of all levels in the format called @format, and returns them as a list. */
GPtrArray *lw_proofs_take_format(LwProofs *proofs, const char *format);
/* What lw_proof_list_choose() picks from the list of @level. */
const LwProof *lw_proofs_find(LwProofs *proofs, const LwFileKind *kind, const LwLevel *level,
                              LwProofUse use);

char *lw_proof_path(const char *level_path);
LwProofs *lw_proofs_parse(const char *text, GError **error);
/* A file that does not exist, or is empty, holds none. */
LwProofs *lw_proofs_load(const char *path, GError **error);
/* Whether the file was never one of proofs. One that is damaged or too new may still hold runs. */
gboolean lw_proofs_are_of_other_kind(const char *path);
GBytes *lw_proofs_encode(const LwProofs *proofs);
