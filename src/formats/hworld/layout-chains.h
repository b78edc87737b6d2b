/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Whole chains of a layout, as commands and as text for the clipboard. */
#pragma once

#include "formats/hworld/layout.h"

/* Returns the path of a chain's entry, such as `chest-0.ident`, or `chest-0` if @field is NULL. */
char *lw_layout_entry_path(const char *chain, int number, const char *field);
void lw_layout_add_entry(LwCommand *command, const char *chain, int number, const char *ident,
                         int chance);
/* JSON, such as {"chest":[["gold",50]]}. */
char *lw_layout_define_chain(const LwHwChain *chain);
/* Parses a @definition that lw_layout_define_chain() wrote, or returns NULL for any other text.
 * The result's only child is the chain. */
LwValue *lw_layout_parse_chain(const char *definition);
/* Adds the chain, under another name or symbol if its own is taken. Returns the symbol, or 0 if
 * there is none left. */
LwSymbol lw_layout_add_chain(LwCommand *command, const LwLevel *level, LwSymbol wanted,
                             const char *definition);
gboolean lw_layout_rename_chain(LwCommand *command, const LwLevel *level, const LwHwChain *chain,
                                const char *name, GError **error);
/* Adds to @command the edits that remove @chain and turn its squares into floor. */
void lw_layout_remove_chain(LwCommand *command, const LwLevel *level, const LwHwChain *chain);
