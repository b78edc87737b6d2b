/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The parts that DunGen's row of the format table is made of. */
#pragma once

#include "formats/dungen/spec.h"

/* spec-values.c. A record with every key of @table. What is wrong in @block, which may be NULL, is
 * added to @faults. */
LwValue *lw_dg_read_values(const LwDgBlock *block, const LwProperty *table, GArray *faults);
/* lw_fault_suggest(), until there are so many faults that nobody would read the answer. */
void lw_dg_suggest(const GArray *faults, LwFault *fault, const char *written,
                   const char *const *words);

/* spec-edit.c */
gboolean lw_dg_compile_edit(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                            LwPatch *patch, GError **error);

/* failures.c. The failures of @level, which is complete but for them, as LwFaults. @text is its
 * source's. */
GArray *lw_dg_find_failures(const LwLevel *level, const GString *text);
gboolean lw_dg_accepts(const LwLevel *before, const LwLevel *after, GError **error);
/* The spelling of a valid value that DunGen 1.00 reads. */
char *lw_dg_spell_value(const LwProperty *property, const char *text);

/* spec.c */
gboolean lw_dg_is_built_in_behaviour(const char *name);
