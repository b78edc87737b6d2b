/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Commands that change legends, field by field, so that the rest keeps its spelling. */
#pragma once

#include "formats/anemone/legend.h"

/* Sets those fields of @old, an entry of the level, in which @edited differs from it. */
void lw_sea_change_entry(LwCommand *command, LwSeaGrid grid, const LwSeaEntry *old,
                         const LwSeaEntry *edited);

/* An entry's other parameters as a JSON object, and the command that makes them @json. */
char *lw_sea_entry_extras(const LwSeaEntry *entry);
gboolean lw_sea_change_extras(LwCommand *command, LwSeaGrid grid, const LwSeaEntry *old,
                              const char *json, GError **error);

/* Adds the removal of every entry that no cell uses. */
void lw_sea_remove_unused(LwCommand *command, const LwLevel *level);
