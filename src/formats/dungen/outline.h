/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A specification as it is written: its blocks, their `key : value` lines and their code. */
#pragma once

#include "formats/model/property.h"
#include "formats/model/statement.h"

typedef enum {
  LW_DG_BLOCK_MAP, /* the first, which has no `define` line */
  LW_DG_BLOCK_PLAYER,
  LW_DG_BLOCK_MONSTER,
  LW_DG_BLOCK_BEHAVIOUR,
  LW_DG_BLOCK_SPELL,
  LW_DG_BLOCK_UNKNOWN,
} LwDgBlockKind;

/* What follows `define`, by kind; from LW_DG_BLOCK_PLAYER on it is a NULL-terminated list. */
extern const char *const lw_dg_block_words[];

typedef struct {
  LwDgBlockKind kind;
  char *name;    /* in lower case; may be empty */
  LwSpan header; /* the `define` line */
  LwSpan kind_span;
  LwSpan name_span;
  /* LwStatement, with its keyword in lower case, and a NULL value if the line has no colon. A
   * spell's may lie inside its code, where they do not belong. */
  GArray *entries;
  LwSpan code; /* empty, at the block's end, if it has none */
  gsize end;   /* of its last line that is not blank */
} LwDgBlock;

/* The LwDgBlocks of @text. The first is the map's, even if nothing is in it. */
GPtrArray *lw_dg_outline(const GString *text);
gboolean lw_dg_recognise(const GString *text);

/* This search and the next return the first match, or NULL. */
const LwDgBlock *lw_dg_find_block(const GPtrArray *blocks, LwDgBlockKind kind, const char *name);
const LwStatement *lw_dg_find_entry(const LwDgBlock *block, const char *key);

/* The keys of a kind of block; a behaviour's table is empty. */
const LwProperty *lw_dg_block_properties(LwDgBlockKind kind);
