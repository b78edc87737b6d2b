/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changing the NAME.proof of a level file. Whatever writes proofs does it here, under one rule: a
 * run that still wins is never dropped. Only a new win takes the place of stale runs, and the
 * solver's never takes the place of the designer's, nor any that of a run with a name. The proofs
 * of other levels stay as they are. */
#pragma once

#include "engine/analysis/proof.h"
#include "formats/model/source.h"

typedef struct LwProofFile LwProofFile;

/* The proofs of the level file at @level_path. A file that exists but cannot be read is an error,
 * so that it is never replaced. */
LwProofFile *lw_proof_file_open(const char *level_path, const LwFileKind *kind, GError **error);
/* Works like lw_proof_file_open(), but starts afresh in the place of a file that is of another
 * kind altogether. */
LwProofFile *lw_proof_file_open_over_other_kind(const char *level_path, const LwFileKind *kind,
                                                GError **error);
void lw_proof_file_free(LwProofFile *file);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwProofFile, lw_proof_file_free)

const GPtrArray *lw_proof_file_list(LwProofFile *file, const char *id, int difficulty);

/* Adds a copy of @proof, which wins @level as that is on disk, unless the file has that win. */
void lw_proof_file_add_win(LwProofFile *file, const LwLevel *level, const LwProof *proof);

/* Gives the file's copy of @proof, if it has one, the name of @proof. */
void lw_proof_file_rename(LwProofFile *file, const char *id, const LwProof *proof);

/* These two move a proof along with its level, whether or not it wins. */
void lw_proof_file_put(LwProofFile *file, const char *id, const LwProof *proof);
void lw_proof_file_remove(LwProofFile *file, const char *id, const LwProof *proof);

/* Writes nothing if nothing has changed. */
gboolean lw_proof_file_save(LwProofFile *file, GError **error);

/* Gives the level file @to, a copy of @from, the proofs that @from has for the levels of @source.
 * If those cannot be read, there are none to give. An error is about the NAME.proof of @to. */
gboolean lw_proof_file_copy(const LwSource *source, const char *from, const char *to,
                            GError **error);
