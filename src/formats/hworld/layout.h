/* SPDX-License-Identifier: GPL-3.0-or-later */
/* H-World's layouts (`.lvl`): fixed levels and room templates. The level has one grid, `map`. One
 * whose body is not Levelwright's legend and map has a refusal that says so. */
#pragma once

#include "formats/fault.h"
#include "formats/format.h"

/* A digit is that exit, and a legend's character a floor square on which its chain is rolled. */
#define LW_LAYOUT_WALL '#'
#define LW_LAYOUT_FLOOR '.'
#define LW_LAYOUT_DOOR '+'
#define LW_LAYOUT_START '@'

extern const LwFormat lw_layout_format;

typedef struct {
  char *ident;
  LwSpan span;
  int chance; /* percent */
} LwHwChainEntry;

typedef struct {
  char *name;
  GArray *entries; /* LwHwChainEntry; they are rolled in order, and the first success is placed */
} LwHwChain;

typedef struct {
  LwSymbol symbol;
  int chain; /* or -1 if there is none of its name */
} LwHwLegendEntry;

typedef struct {
  GArray *chains; /* LwHwChain */
  GArray *legend; /* LwHwLegendEntry */
  GArray *faults; /* LwFault */
} LwHwLayout;

static inline const LwHwLayout *lw_hw_layout(const LwLevel *level) {
  return level->model;
}

/* NULL if @symbol stands for no chain. */
const LwHwChain *lw_hw_layout_chain(const LwHwLayout *layout, LwSymbol symbol);
