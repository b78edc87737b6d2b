/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A DunGen specification. Reading one hardly ever fails: whatever is wrong is listed among its
 * faults and has its default instead, so that all can be told at once and the rest still plays.
 *
 * Its level has no grid. The properties have the keys of the file: those of the first block, then
 * `player.hp`, `monster.orc.hp`, `spell.x.cost` and so on. */
#pragma once

#include "formats/dungen/script.h"
#include "formats/format.h"

#define LW_DG_N_COLOURS 36
#define LW_DG_NOT_GIVEN (-1)

extern const LwFormat lw_dungen_format;

typedef struct {
  const char *name;
  guint32 rgb;
} LwDgColour;

extern const LwDgColour lw_dg_colours[LW_DG_N_COLOURS];

typedef struct {
  gunichar glyph;
  int colour; /* into lw_dg_colours */
} LwDgLook;

/* The player, or a type of monster. */
typedef struct {
  char *name;
  LwSpan span; /* of its `define` line; zero if it has none */
  LwDgLook look;
  int hp;
  int attack;
  int defence;
  int mana;        /* the player's */
  int count;       /* a monster's, on each map */
  guint behaviour; /* a monster's, into the behaviours */
} LwDgCreature;

typedef struct {
  char *name;
  LwSpan span;
  LwScript *script; /* NULL if it has errors; it then does nothing */
} LwDgBehaviour;

typedef struct {
  gunichar key; /* in lower case */
  char *name;
  LwSpan span;
  int cost;
  gboolean directional;
  LwScript *script; /* the same */
} LwDgSpell;

typedef enum { LW_DG_SMALL, LW_DG_MEDIUM, LW_DG_LARGE, LW_DG_N_SIZES } LwDgSize;

typedef struct {
  int count; /* or LW_DG_NOT_GIVEN */
  int min_side;
  int max_side;
} LwDgRooms;

typedef struct {
  char *name;
  int map_type;
  int fov;
  int health_boost;
  LwDgLook wall;
  LwDgLook floor;
  LwDgLook obstacle;
  int rooms; /* or LW_DG_NOT_GIVEN */
  LwDgRooms sizes[LW_DG_N_SIZES];
  LwDgCreature player;
  GArray *monsters;   /* LwDgCreature; the built-in `monster` is among them */
  GArray *behaviours; /* LwDgBehaviour; so are the three built-in ones */
  GArray *spells;     /* LwDgSpell */
  GArray *faults;     /* LwFault */
} LwDgSpec;

static inline const LwDgSpec *lw_dg_spec(const LwLevel *level) {
  return level->model;
}
