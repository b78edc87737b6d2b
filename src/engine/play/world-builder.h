/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Laying out a flat world. A game fills in its own struct, reserves each array that is to follow
 * it, makes the block, and then writes the arrays into that. */
#pragma once

#include "engine/play/rules.h"
#include "engine/play/world.h"

/* The header for a struct of @size bytes, in a game that has @switches, which may be NULL. */
LwWorldHeader lw_world_header(gsize size, const LwSetup *setup, const LwProperty *switches);

/* Adds room for @count items to the size in @header. */
LwWorldArray lw_world_reserve(LwWorldHeader *header, gsize count, gsize item_size);
LwWorldArray lw_world_reserve_text(LwWorldHeader *header, const char *text);

/* A block of the size that its header asks for, which is zero after the @size bytes of @start. Free
 * it with g_free(). */
gpointer lw_world_allocate(gconstpointer start, gsize size);

/* Copies @items into @array. */
void lw_world_write(gpointer world, LwWorldArray array, gconstpointer items, gsize item_size);
