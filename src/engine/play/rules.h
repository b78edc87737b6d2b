/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of a kind of file whose levels can be played: its mechanics, and all about them that
 * needs a library or is only for the editor and the command line. */
#pragma once

#include "engine/play/game.h"
#include "engine/play/mechanics.h"

#define LW_DIFFICULTY_RULE "difficulty"

/* What a player can press, whatever the device. */
typedef enum {
  LW_CONTROL_NONE,
  LW_CONTROL_LEFT,
  LW_CONTROL_RIGHT,
  LW_CONTROL_UP,
  LW_CONTROL_DOWN,
  LW_CONTROL_GRAB_LEFT, /* a direction with Ctrl or the button; in the same order as those */
  LW_CONTROL_GRAB_RIGHT,
  LW_CONTROL_GRAB_UP,
  LW_CONTROL_GRAB_DOWN,
  LW_CONTROL_ACT_LEFT,
  LW_CONTROL_ACT_RIGHT,
  LW_CONTROL_BUTTON,
  LW_CONTROL_HINT,
  LW_N_CONTROLS,
} LwControl;

typedef struct {
  const char *token;
  LwControl control;
  gboolean instant; /* takes no game time, and happens once for each press */
} LwMove;

/* The moves of a game that is played in turns on a map: a wait, and then a step in each direction
 * of lw_point_beside(). */
extern const LwMove lw_walking_moves[];

/* Moves to play from the cell under the cursor, to show where they would lead. */
typedef struct {
  const char *title;
  const char *moves;
} LwPreview;

/* Something that the player can do with a key of its own, such as a spell. */
typedef struct {
  gunichar key;
  const char *name; /* belongs to the world */
  int cost;
  gboolean directional;
  gboolean affordable;
} LwAbility;

typedef struct {
  guint32 seed;
  const LwValue *rules; /* a record of those of the game's rules that are set, or NULL */
  int stage;            /* how many stages count as finished already */
  gboolean from_cell;   /* the player starts at `cell` */
  LwPoint cell;
  gboolean picture_only; /* nothing will be played, so a level without a start will do */
  LwRect in_view;        /* unless it is empty, such a picture shows only these cells */
  LwCarried carried;
} LwSetup;

/* A game that a level's file holds. */
typedef struct {
  char *title;        /* for a list of them */
  GByteArray *inputs; /* LwInput */
  guint32 seed;
  int difficulty;
} LwRecording;

/* What only a game that is played in turns has. Each member is optional. */
typedef struct {
  /* The input that the key of @character stands for now, or 0. It wins over the
   * playtest's own keys. */
  LwInput (*input_for_key)(gconstpointer world, gconstpointer state, gunichar character);
  /* Appends the player's LwAbilities, which are the same ones all through a game. */
  void (*list_abilities)(gconstpointer world, gconstpointer state, GArray *abilities);
  /* The latest things to have happened, a line each, the newest last. */
  char *(*read_log)(gconstpointer world, gconstpointer state);
} LwTurns;

struct LwRules {
  const LwMove *moves; /* ends with a NULL token */
  /* Optional, if a move is more than a token and a count: appends the inputs that @word stands for,
   * unless that would make more than LW_MAX_MOVES. */
  gboolean (*read_move)(const char *word, GByteArray *inputs, GError **error);
  /* Optional; ends with a NULL key. It has LW_DIFFICULTY_RULE if the format has difficulties. */
  const LwProperty *switches;
  const char *plain_rule; /* the switch that, set against its default, takes chance out of play */
  const LwPreview *previews; /* optional; ends with a NULL title */
  const char *keys_help;

  /* This is 0 for a game played in turns: then each press is an input, and a tick is a turn. */
  double tick_seconds;
  const LwTurns *turns;       /* optional */
  gboolean ticks_vary;        /* in length, as the status tells */
  gboolean seeds_each_play;   /* the playtest draws a new seed each time */
  gboolean plays_in_sequence; /* a win leads on to the file's next level */
  int settle_ticks;           /* without input, for the picture of a level come to rest; or 0 */
  int least_play_tile;        /* in pixels: rather than go below it, the view follows the player */
  double cell_centre; /* add this to the player's position to get the middle of his picture */

  gpointer (*world_new)(const LwLevel *level, const LwSetup *setup, GError **error);
  void (*world_free)(gpointer world);
  const LwMechanics *mechanics;

  /* Optional, if levels hold recorded games: adds to @command the edits that put @win in @level,
   * unless it is there. It returns FALSE if @win does not win. The title of @win is not used. */
  gboolean (*record)(const LwLevel *level, const LwRecording *win, LwCommand *command);
};

/* Fails, with the reason, if @kind has no rules. */
gboolean lw_kind_check_plays(const LwFileKind *kind, GError **error);
/* The switches of its rules; the list is empty if @kind has no rules. */
const LwProperty *lw_kind_switches(const LwFileKind *kind);

/* Empty if it has none. */
GArray *lw_kind_recordings(const LwFileKind *kind, const LwLevel *level);
GArray *lw_recordings_new(void);

/* A record for LwSetup's rules under which nothing is left to chance. */
LwValue *lw_kind_plain_rules(const LwFileKind *kind);
gboolean lw_kind_rules_are_plain(const LwFileKind *kind, const LwValue *rules);

const char *lw_outcome_name(LwOutcome outcome);
