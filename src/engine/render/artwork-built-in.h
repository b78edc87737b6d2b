/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sets that are linked into the programs: each folder of data/artwork/. Those that have the
 * same picture names can stand in for each other, so a new folder needs no entry anywhere. */
#pragma once

#include <glib.h>

/* Both are sorted. The first includes @set itself. */
GStrv lw_built_in_sets_like(const char *set);
GStrv lw_built_in_pictures(const char *set);

/* The set like @set that is called @name in any letter case, as an interned string, or NULL. */
const char *lw_built_in_set_named(const char *set, const char *name);

GBytes *lw_built_in_bitmap(const char *set, const char *picture);
