/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Kept wins on their way into a level whose format holds recorded games, so that the game itself
 * can play them. */
#pragma once

#include "engine/analysis/proof.h"

gboolean lw_kind_records_runs(const LwFileKind *kind);

/* Adds to @command the edits that record @proof in @level, at the level's difficulty. It returns
 * FALSE if @proof does not win there. */
gboolean lw_record_run(const LwFileKind *kind, const LwLevel *level, const LwProof *proof,
                       LwCommand *command);
