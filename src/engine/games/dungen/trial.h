/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Trying a spell or a behaviour by the real rules, in an empty room with a wall round it. */
#pragma once

#include "engine/games/dungen/dungen.h"
#include "engine/play/rules.h"
#include "engine/render/painter.h"

/* The side of the room in which spells are tried, with its walls. The player is in the middle. */
#define LW_DG_CAST_SIDE 25

typedef enum { LW_DG_LEFT, LW_DG_RIGHT, LW_DG_UP, LW_DG_DOWN, LW_DG_N_DIRECTIONS } LwDgDirection;

typedef struct {
  int hp;
  int max_hp;
  int mana;
} LwDgVitals;

typedef struct {
  int hits[LW_DG_CAST_SIDE][LW_DG_CAST_SIDE];   /* by y and x: how often each square was hit */
  int damage[LW_DG_CAST_SIDE][LW_DG_CAST_SIDE]; /* and for how much in all */
  int hits_outside;                             /* the room */
  LwDgVitals before;                            /* the player's, with enough mana for the spell */
  LwDgVitals after;
  GError *error; /* why the script was stopped, with its place; or NULL */
} LwDgCast;

/* Casts @spell in the middle of the room. If @crowded, a monster stands on every free square. */
LwDgCast *lw_dg_try_spell(const LwLevel *level, guint spell, LwDgDirection direction,
                          gboolean crowded);
void lw_dg_cast_free(LwDgCast *cast);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwDgCast, lw_dg_cast_free)

/* The most notes that are kept of one turn. */
#define LW_DG_MAX_NOTES 200

/* Something that a behaviour did: it gave a variable a value, or took an action. */
typedef struct {
  int line;
  char *variable; /* NULL for an action */
  gint64 value;   /* of the variable */
  LwScriptCall call;
  gint64 arguments[3];
  LwPoint moved; /* by how much the action moved the monster */
  int damage;    /* and what it took from the player */
} LwDgNote;

/* One monster and the player. Places and hp may be changed between turns. */
typedef struct {
  LwLevel *level;
  LwMap *map;
  guint type;      /* into the specification's monsters */
  guint behaviour; /* at first the type's own; may be changed */
  LwPoint player;
  LwPoint monster;
  int player_hp;
  int monster_hp;
  int turns;
  guint64 random;
  /* Of the last turn. */
  gboolean acted; /* the monster was alive and in sight */
  GArray *notes;  /* LwDgNote */
  guint notes_dropped;
  GError *error;
} LwDgSandbox;

/* The room is @width by @height with its walls, and at least 5 by 3. */
LwDgSandbox *lw_dg_sandbox_new(const LwLevel *level, guint type, int width, int height);
void lw_dg_sandbox_free(LwDgSandbox *sandbox);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwDgSandbox, lw_dg_sandbox_free)
/* The player waits, walks or attacks, for no control or a direction; then the monster acts. FALSE
 * if that took no turn: he walked into a wall, or is dead. */
gboolean lw_dg_sandbox_step(LwDgSandbox *sandbox, LwControl control);

/* picture.c. A drawing for these needs no artwork: lw_painter_new(NULL). */

/* Walls round a floor, on the dark ground. */
void lw_dg_draw_room(const LwLevel *level, int width, int height, LwPainter *painter);
/* Covers the square with the ground and the glyph. */
void lw_dg_draw_look(LwPainter *painter, LwDgLook look, int x, int y);
/* What is left of a dead monster. */
void lw_dg_draw_corpse(LwPainter *painter, int x, int y);
