/* SPDX-License-Identifier: GPL-3.0-or-later */
/* DunGen's rules. A state holds no map: each depth's map follows from the seed, and the world keeps
 * the one that was last asked for. A world therefore belongs to one thread. */
#pragma once

#include <glib/gi18n.h>
#include <string.h>

#include "engine/games/dungen/trial.h"
#include "engine/generate/sight.h"
#include "engine/play/random.h"

/* What each depth adds to the one before. */
#define LW_DG_DEEPER_MAX_HP 5
#define LW_DG_DEEPER_MANA 5
#define LW_DG_DEEPER_MONSTER_HP 2

#define LW_DG_KEPT_EVENTS 32
#define LW_DG_KEPT_STRIKES 160
#define LW_DG_ERROR_BYTES 240

/* The inputs. From '!' to '~' an input is that key. Any other key is spelt out in LW_DG_KEY_DIGITs,
 * the highest first, and then pressed with LW_DG_SPELT_KEY. */
enum {
  LW_DG_WAIT,
  LW_DG_WALK,                                  /* plus an LwDgDirection */
  LW_DG_AIM = LW_DG_WALK + LW_DG_N_DIRECTIONS, /* the same; for the next key, which will not ask */
  LW_DG_CANCEL = LW_DG_AIM + LW_DG_N_DIRECTIONS,
  LW_DG_SPELT_KEY,
  LW_DG_KEY_DIGIT = 128, /* plus a digit of LW_DG_DIGIT_BITS */
  LW_DG_NTH_SPELL = 144, /* plus an index into the spells */
};
#define LW_DG_DIGIT_BITS 4

typedef enum {
  LW_DG_ARRIVED, /* at depth `amount` */
  LW_DG_STRUCK,  /* these three are about a type of monster */
  LW_DG_KILLED,
  LW_DG_WOUNDED_BY,
  LW_DG_CAST, /* and these two about a spell */
  LW_DG_TOO_COSTLY,
  LW_DG_HIT_SELF,
  LW_DG_ATE,
  LW_DG_DIED,
  LW_DG_STOPPED, /* at line `amount` */
} LwDgEventKind;

typedef struct {
  LwDgEventKind kind;
  guint subject;
  int amount;
} LwDgEvent;

typedef enum { LW_DG_GONE, LW_DG_ALIVE, LW_DG_CORPSE } LwDgCondition;

typedef struct {
  LwPoint place;
  guint type;
  int hp;
  LwDgCondition condition;
} LwDgMonster;

typedef struct {
  LwRandom random;
  int turns;
  int depth;
  LwPoint player;
  LwDgVitals vitals;
  gboolean dead;
  guint asking; /* one more than the spell that waits for its direction, or 0 */
  guint aim;    /* one more than the direction that the next key has, or 0 */
  gunichar spelt;

  LwEvents step_events; /* this and the strikes are of the last input */
  guint n_strikes;
  LwPoint strikes[LW_DG_KEPT_STRIKES];
  guint n_events; /* ever; the latest are kept, in a ring */
  LwDgEvent events[LW_DG_KEPT_EVENTS];
  int error_line;
  char error[LW_DG_ERROR_BYTES];

  guint n_monsters;
  LwDgMonster monsters[]; /* the oldest first; then the planes */
} LwDgState;

/* A bit for each square. */
typedef enum { LW_DG_REMEMBERED, LW_DG_OCCUPIED, LW_DG_N_PLANES } LwDgPlane;

/* What follows from a state's depth and its player's place. */
typedef struct {
  int depth;
  LwMap *map;
  LwPoint eye;
  LwSight sight;
} LwDgScene;

typedef struct {
  LwLevel *level;
  const LwDgSpec *spec;
  LwSetup setup; /* without its rules */
  guint most_monsters;
  gsize plane_bytes;
  LwDgScene *scene;
  const LwScriptHost *host; /* lw_dg_host, unless a trial listens in */
  gpointer listener;
} LwDgWorld;

/* Whoever runs a script; a host's data. */
typedef struct {
  const LwDgWorld *world;
  LwDgState *state;
  LwDgMonster *monster;    /* NULL for the player, with a spell */
  LwDgDirection direction; /* of a spell */
} LwDgActor;

/* world.c */

/* @first is the map of depth 1. */
LwDgWorld *lw_dg_world_new(const LwLevel *level, const LwMap *first, const LwSetup *setup);
void lw_dg_world_free(LwDgWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwDgWorld, lw_dg_world_free)
gsize lw_dg_state_size(const LwDgWorld *world);
void lw_dg_start(const LwDgWorld *world, LwDgState *state);
void lw_dg_go_deeper(const LwDgWorld *world, LwDgState *state);
/* Both last until they are asked for with another depth or place. */
const LwMap *lw_dg_map(const LwDgWorld *world, const LwDgState *state);
const LwSight *lw_dg_sight(const LwDgWorld *world, const LwDgState *state);
void lw_dg_remember_sight(const LwDgWorld *world, LwDgState *state);
/* @square must be on the map. */
gboolean lw_dg_marked(const LwDgWorld *world, const LwDgState *state, LwDgPlane plane,
                      LwPoint square);
void lw_dg_mark(const LwDgWorld *world, LwDgState *state, LwDgPlane plane, LwPoint square,
                gboolean on);

static inline const LwDgCreature *lw_dg_type(const LwDgSpec *spec, guint type) {
  return &g_array_index(spec->monsters, LwDgCreature, type);
}

static inline const LwDgSpell *lw_dg_spell(const LwDgSpec *spec, guint spell) {
  return &g_array_index(spec->spells, LwDgSpell, spell);
}

static inline int lw_dg_full_hp(const LwDgWorld *world, const LwDgState *state, guint type) {
  return lw_dg_type(world->spec, type)->hp + LW_DG_DEEPER_MONSTER_HP * (state->depth - 1);
}

/* rules.c */

void lw_dg_step(const LwDgWorld *world, LwDgState *state, LwInput input);
/* The player's half of a turn. Walking is FALSE against a wall. */
gboolean lw_dg_walk(const LwDgWorld *world, LwDgState *state, LwDgDirection direction);
gboolean lw_dg_cast(const LwDgWorld *world, LwDgState *state, guint spell, LwDgDirection direction,
                    GError **error);
gboolean lw_dg_behave(const LwDgWorld *world, LwDgState *state, LwDgMonster *monster,
                      guint behaviour, GError **error);
/* The index of the spell on @key in either case, or -1. */
int lw_dg_find_spell(const LwDgSpec *spec, gunichar key);

/* actions.c */

extern const LwScriptHost lw_dg_host;
/* The square that a spell means by its first two @arguments; FALSE if that is off the map. */
gboolean lw_dg_target(const LwDgActor *actor, const gint64 *arguments, LwPoint *square);
/* The living monster on @square, which is on the map; or NULL. */
LwDgMonster *lw_dg_monster_at(const LwDgWorld *world, LwDgState *state, LwPoint square);
void lw_dg_attack_monster(const LwDgWorld *world, LwDgState *state, LwDgMonster *monster);

/* log.c */

void lw_dg_log(LwDgState *state, LwDgEventKind kind, guint subject, int amount);
char *lw_dg_read_log(const LwDgWorld *world, const LwDgState *state);

/* picture.c */

void lw_dg_draw_state(const LwDgWorld *world, const LwDgState *state, LwDrawing *drawing);
void lw_dg_draw_health(const LwDgWorld *world, const LwDgState *state, LwDrawing *drawing);
