/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making the world that a cave's rules play in. Free one with g_free(). */
#pragma once

#include "engine/games/boulderdash/rules/automaton.h"
#include "engine/play/rules.h"
#include "formats/boulderdash/cave.h"

/* A level of either format, as @seed builds it. */
LwCave *lw_cave_build(const LwLevel *level, guint32 seed, GError **error);
LwDialect lw_cave_dialect(const LwLevel *level);
/* Whether building drew on the main generator: another seed may then give another grid. */
gboolean lw_cave_varies_with_seed(const LwCave *cave);

/* Takes @cave. The world has no title, and keeps the cave's generators as they are. */
LwCaveWorld *lw_cave_world_new(LwCave *cave);
/* An LwCaveWorld, as the game's table makes it. */
gpointer lw_cave_world_for_level(const LwLevel *level, const LwSetup *setup, GError **error);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCaveWorld, g_free)
