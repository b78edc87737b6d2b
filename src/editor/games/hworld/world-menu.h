/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The menu of a box on the world map. Its actions are those of the world view, and their targets
 * are nodes. */
#pragma once

#include <gio/gio.h>

#include "engine/games/hworld/world.h"

/* @problems are those of the node, or NULL if they are not known. */
GMenuModel *lw_world_menu_new(const LwHwWorld *world, guint node, const GPtrArray *problems);
