/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making a cave, and the letters that its elements are written with. */
#pragma once

#include "formats/boulderdash/built-cave.h"
#include "formats/model/level.h"

/* The two formats spell some elements with other letters. */
typedef enum { LW_DIALECT_MAPS, LW_DIALECT_BDCFF } LwDialect;

/* Returns the element for @symbol, or -1 if it means nothing in a starting grid. */
int lw_element_for_symbol(LwDialect dialect, LwSymbol symbol);
/* Returns the letter for @element, or 0 if the dialect's files cannot hold it. */
char lw_element_symbol(LwDialect dialect, LwElement element);

/* Returns a cave that is all zero but for its size and `random`. Free it with g_free(). */
LwCave *lw_cave_new(int width, int height, guint32 seed);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCave, g_free)

/* How many cells hold an element from @first to @last. */
int lw_cave_count(const LwCave *cave, LwElement first, LwElement last);
/* Appends the cave's rows as @dialect spells them, each with a "\n". */
void lw_cave_append_rows(GString *text, const LwCave *cave, LwDialect dialect);
