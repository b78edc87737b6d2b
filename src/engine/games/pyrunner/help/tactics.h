/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A runner who plays by rules of thumb and by chance. He is quick and often wrong, which suits a
 * search that keeps only what turns out well. */
#pragma once

#include "engine/games/pyrunner/help/outlook.h"

typedef struct LwPyTactics LwPyTactics;

/* It borrows both. */
LwPyTactics *lw_py_tactics_new(const LwPyJointReach *joint, LwRandom *random);
void lw_py_tactics_free(LwPyTactics *tactics);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPyTactics, lw_py_tactics_free)

/* Drops the plan under way, because another game is to be played. */
void lw_py_tactics_reset(LwPyTactics *tactics);
/* Whether the plan under way is a long one that comes to nothing if it is cut short. */
gboolean lw_py_tactics_is_busy(const LwPyTactics *tactics);
/* The next input for @state, whose gold is @gold. */
LwInput lw_py_tactics_choose(LwPyTactics *tactics, const LwPyState *state,
                             const LwPyGoldList *gold);
