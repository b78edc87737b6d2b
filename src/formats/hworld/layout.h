/* SPDX-License-Identifier: GPL-3.0-or-later */
/* H-World's layouts (`.lvl`): fixed levels and room templates. The level has one grid, `map`. One
 * whose body is not Levelwright's legend and map has a refusal that says so. */
#pragma once

#include "formats/model/fault.h"
#include "formats/model/format.h"

/* A digit is that exit, and a legend's character a floor square on which its chain is rolled. */
#define LW_LAYOUT_WALL '#'
#define LW_LAYOUT_FLOOR '.'
#define LW_LAYOUT_DOOR '+'
#define LW_LAYOUT_START '@'
#define LW_LAYOUT_EXITS 10

#define LW_LAYOUT_MAX_SIDE 2048
#define LW_LAYOUT_CERTAIN 100 /* a chance, in percent */

/* Properties are set by their names in the description, such as `chest-0.chance`, and the legend's
 * lines as `legend.c`. Removing `chest-0` removes that entry and numbers the later ones anew. */
extern const LwFormat lw_layout_format;

typedef struct {
  char *ident;
  LwSpan span;
  int chance; /* percent */
  int number; /* in its properties' names */
} LwHwChainEntry;

typedef struct {
  char *name;
  GArray *entries; /* LwHwChainEntry; they are rolled in order, and the first success is placed */
} LwHwChain;

typedef struct {
  LwSymbol symbol;
  int chain;   /* or -1 if there is none of its name */
  LwSpan span; /* of that name */
} LwHwLegendEntry;

typedef struct {
  GArray *chains; /* LwHwChain */
  GArray *legend; /* LwHwLegendEntry */
  GArray *faults; /* LwFault */
} LwHwLayout;

static inline const LwHwLayout *lw_hw_layout(const LwLevel *level) {
  return level->model;
}

static inline gboolean lw_layout_is_exit(LwSymbol symbol) {
  return symbol >= '0' && symbol <= '9';
}

/* Whether @symbol means the same in every layout. */
static inline gboolean lw_layout_is_fixed(LwSymbol symbol) {
  return symbol == LW_LAYOUT_WALL || symbol == LW_LAYOUT_FLOOR || symbol == LW_LAYOUT_DOOR ||
         symbol == LW_LAYOUT_START || lw_layout_is_exit(symbol);
}

/* Returns the chain called @name, or NULL if there is none. */
const LwHwChain *lw_hw_layout_find_chain(const LwHwLayout *layout, const char *name);
/* The share of its squares, from 0 to 1, on which entry @index is the one that is placed. */
double lw_hw_chain_share(const LwHwChain *chain, guint index);

/* Returns the chain that @symbol stands for, or NULL if there is none. */
const LwHwChain *lw_hw_layout_chain(const LwHwLayout *layout, LwSymbol symbol);
