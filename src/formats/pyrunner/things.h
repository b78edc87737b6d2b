/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a PyRunner map is made of. The game's rules include this, so it needs no library. */
#pragma once

#include <stdint.h>

#define LW_LEV_WIDTH 40
#define LW_LEV_HEIGHT 22

typedef enum {
  LW_LEV_EMPTY,
  LW_LEV_BRICK, /* diggable floor */
  LW_LEV_STONE, /* permanent floor */
  LW_LEV_LADDER,
  LW_LEV_BAR,
  LW_LEV_POLE,
  LW_LEV_GATE_LEFT,
  LW_LEV_GATE_RIGHT,
  LW_LEV_SWITCH,
  LW_LEV_SPIKES,
  LW_LEV_GOLD,
  LW_LEV_PLAYER,
  LW_LEV_ENEMY,
  LW_LEV_REGEN,
  LW_LEV_EXIT,
  LW_LEV_N_KINDS,
} LwLevKind;

typedef enum {
  LW_LEV_REAL,
  LW_LEV_FALSE,
  LW_LEV_AFTER_1,
  LW_LEV_AFTER_2,
  LW_LEV_N_VARIANTS,
} LwLevVariant;

typedef struct {
  uint8_t kind;    /* LwLevKind */
  uint8_t variant; /* LwLevVariant */
  uint8_t known;   /* an unknown symbol is real empty space with this false */
} LwLevThing;

/* The stage whose end brings the thing: 0 for what is there from the start. */
static inline int lw_lev_appears_after(LwLevThing thing) {
  return thing.variant >= LW_LEV_AFTER_1 ? thing.variant - LW_LEV_FALSE : 0;
}
