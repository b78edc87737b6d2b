/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A DunGen specification. Reading one hardly ever fails: whatever is wrong is listed among its
 * faults and has its default instead, so that all can be told at once and the rest still plays.
 *
 * Its level has no grid. The properties are one flat record, whose keys are whole paths in lower
 * case: `rooms`, `player` (a name), `monster` and `orc` (counts), `player.hp`, `monster.orc.hp`,
 * `spell.x.cost`. Read them with lw_value_get() or lw_value_find(). One that is not written has
 * its default and a span on line 0; a count of rooms is then null.
 *
 * Setting a path adds its line, and its block, if they are absent. Setting `behav.NAME` or
 * `spell.KEY` defines a new one with that code. Removing `monster.orc`, `behav.NAME` or `spell.KEY`
 * removes the block, and a monster's count. The tables of keys are in keys.h. */
#pragma once

#include "formats/dungen/keys.h"
#include "formats/dungen/outline.h"
#include "formats/dungen/script.h"
#include "formats/model/format.h"

#define LW_DG_NOT_GIVEN (-1)
#define LW_DG_MAP_WIDTH 80 /* of type 1 */
#define LW_DG_MAP_HEIGHT 40

extern const LwFormat lw_dungen_format;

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
  GArray *failures;   /* LwFault: what DunGen 1.00 fails on, but for a script's syntax */
  GPtrArray *blocks;  /* LwDgBlock: as they are written */
} LwDgSpec;

/* Into the behaviours, or -1. Ignores letter case. */
int lw_dg_find_behaviour(const LwDgSpec *spec, const char *name);
/* Whether a map can have rooms of @size. */
gboolean lw_dg_has_size(const LwDgSpec *spec, LwDgSize size);
/* Whether a `define` block of @kind may be called @name. */
gboolean lw_dg_check_name(LwDgBlockKind kind, const char *name, GError **error);

static inline const LwDgSpec *lw_dg_spec(const LwLevel *level) {
  return level->model;
}
