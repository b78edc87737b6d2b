/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The game's own high scores for an adventure, which go into its bundle only when asked for. */
#pragma once

#include "engine/publish/bundle/bundle.h"

/* The path of those of @file, or NULL if it has none or is no adventure. */
char *lw_bundle_find_scores(const LwLevelFile *file);
/* Adds them to the bundle of @file, beside the adventure. */
gboolean lw_bundle_add_scores(LwBundle *bundle, const LwLevelFile *file, GError **error);
