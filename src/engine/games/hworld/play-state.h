/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a walk is made of. A level is generated when it is first entered, and a state holds only
 * notes of how squares have come to differ from their maps, so a large world costs nothing to
 * start. A play keeps the maps, and therefore belongs to one thread. */
#pragma once

#include "engine/games/hworld/play.h"
#include "engine/generate/chance.h"
#include "engine/generate/sight.h"

#define LW_HW_KEPT_EVENTS 32
#define LW_HW_SIGHT_RADIUS 9

typedef enum {
  LW_HW_SEEN,    /* a bit for each square of a block */
  LW_HW_SPENT,   /* a bit for each square of a block: its door is open, item taken, trap sprung */
  LW_HW_MONSTER, /* who is on a square: an LwHwMonster, or nobody */
} LwHwNoteKind;

typedef struct {
  guint64 key; /* the node, the kind and the square or block, from the highest bits down */
  guint64 value;
} LwHwNote;

typedef struct {
  int index; /* among the map's monsters */
  int hp;    /* 0 if there is no monster */
} LwHwMonster;

typedef enum { LW_HW_KEEN, LW_HW_SURE, LW_HW_HARDY, LW_HW_N_ATTRIBUTES } LwHwAttribute;

typedef enum {
  LW_HW_ARRIVED,
  LW_HW_STRUCK, /* the subject of this and the next five is something placed on the node's map */
  LW_HW_KILLED,
  LW_HW_WOUNDED_BY,
  LW_HW_PICKED_UP,
  LW_HW_SPRANG,
  LW_HW_BARRED,
  LW_HW_OPENED,
  LW_HW_DIED,
  LW_HW_LEFT,
} LwHwEventKind;

typedef struct {
  LwHwEventKind kind;
  guint node;
  int subject;
  int amount; /* of damage; below 0 for a miss */
} LwHwEvent;

typedef struct {
  LwRandom random;
  LwOutcome outcome;
  int turns;
  guint node;
  LwPoint player;
  gboolean faces_left;
  int hp;
  int max_hp;
  int score;
  int items;
  int attributes[LW_HW_N_ATTRIBUTES]; /* how many of each the items have brought */

  LwEvents step_events; /* these three are of the last turn */
  gboolean has_struck;
  LwPoint struck;
  guint n_events; /* ever; the latest are kept, in a ring */
  LwHwEvent events[LW_HW_KEPT_EVENTS];

  guint n_notes;
  LwHwNote notes[]; /* in the order of their keys */
} LwHwState;

/* A node as it was generated. */
typedef struct {
  char *file_name; /* NULL if it has no file */
  char *title;
  LwMap *map;
  GError *error; /* why there is no map */
  GHashTable
      *placed[LW_N_PLACED_KINDS]; /* for a square, one more than the index of what is on it */
} LwHwScene;

typedef struct {
  LwLevel *level;
  LwHwWorld *world;
  LwSetup setup; /* without its rules */
  guint most_notes;
  guint n_scenes;
  LwHwScene *scenes; /* for each node, and at least one; zeroed until it is asked for */
} LwHwPlay;

/* The squares round the player, with the doors as they are now. */
typedef struct {
  LwRect bounds;
  LwMap *map;    /* its 0,0 is the corner of the bounds; a shut door blocks */
  LwSight sight; /* in the level's own coordinates */
} LwHwSurroundings;

/* play-scenes.c */

const LwHwScene *lw_hw_scene(const LwHwPlay *play, guint node);
/* The index of what was placed on @square of the player's level, or -1. */
int lw_hw_placed_at(const LwHwPlay *play, const LwHwState *state, LwPlacedKind kind,
                    LwPoint square);
/* The node that the @exit'th exit placed on @node's map leads to, or G_MAXUINT. */
guint lw_hw_exit_target(const LwHwPlay *play, guint node, int exit);
void lw_hw_look_around(const LwHwPlay *play, const LwHwState *state, LwHwSurroundings *around);
void lw_hw_surroundings_clear(LwHwSurroundings *around);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwHwSurroundings, lw_hw_surroundings_clear)

static inline const LwMap *lw_hw_current_map(const LwHwPlay *play, const LwHwState *state) {
  return play->scenes[state->node].map;
}

/* play-notes.c: all of the player's level. */

gboolean lw_hw_is_marked(const LwHwState *state, LwHwNoteKind kind, LwPoint square);
void lw_hw_mark(const LwHwPlay *play, LwHwState *state, LwHwNoteKind kind, LwPoint square);
LwHwMonster lw_hw_monster_at(const LwHwPlay *play, const LwHwState *state, LwPoint square);
void lw_hw_put_monster(const LwHwPlay *play, LwHwState *state, LwPoint square, LwHwMonster monster);
/* Whether the monster on @square has ever seen the player. */
gboolean lw_hw_is_roused(const LwHwState *state, LwPoint square);

/* play-combat.c */

int lw_hw_roll(LwRandom *random, LwHwDice dice);
int lw_hw_full_hp(const LwHwPlay *play, const LwHwState *state, int monster);
LwHwAttribute lw_hw_nth_attribute(const LwMap *map, const LwPlaced *item, int n);
void lw_hw_hurt(LwHwState *state, LwHwEventKind kind, int subject, int damage);
void lw_hw_attack(const LwHwPlay *play, LwHwState *state, LwPoint square);
void lw_hw_run_monsters(const LwHwPlay *play, LwHwState *state, const LwHwSurroundings *around);

/* play-log.c */

void lw_hw_log(LwHwState *state, LwHwEventKind kind, int subject, int amount);
