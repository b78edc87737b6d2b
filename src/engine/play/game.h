/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The game table. A game is constant data and a few pure functions; the editor and the command
 * line are built from these and name no game. Its texts are marked for translation.
 *
 * Play is a function of the level, the setup and one input a tick. A game keeps what is fixed in a
 * "world", and all that changes, its random numbers too, in a "state": one block of memory without
 * pointers, so that copying and hashing one is the same for every game. */
#pragma once

#include "engine/generate/map.h"
#include "engine/play/object.h"
#include "engine/play/problem.h"
#include "engine/play/view.h"
#include "engine/render/painter.h"
#include "engine/search/solution.h"
#include "formats/model/format.h"

#define LW_MAX_COUNTERS 6
#define LW_DIFFICULTY_RULE "difficulty"

/* What the layer pane lists, from the back to the front. Several may be views of one grid. */
typedef struct {
  const char *title;
  int grid;
} LwLayer;

/* A second way of sorting objects, across the layers: real, false, after a stage. */
typedef struct {
  const char *title;
  const char *help;
  char badge; /* drawn on its objects in the editor, unless 0 */
} LwVariant;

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

/* An index into a game's moves. Move 0 is what happens when nothing is pressed. */
typedef guint8 LwInput;
#define LW_INPUT_RESTART G_MAXUINT8

typedef struct {
  const char *token;
  LwControl control;
  gboolean instant; /* takes no game time, and happens once for each press */
} LwMove;

/* Moves to play from the cell under the cursor, to show where they would lead. */
typedef struct {
  const char *title;
  const char *moves;
} LwPreview;

typedef enum { LW_OUTCOME_PLAYING, LW_OUTCOME_WON, LW_OUTCOME_DIED } LwOutcome;

/* What can be heard. Winning and dying are told by the outcome. */
typedef enum {
  LW_SOUND_PICK_UP,
  LW_SOUND_DIG,
  LW_SOUND_SWITCH,
  LW_SOUND_TRAP,
  LW_SOUND_KILL,
  LW_SOUND_STAGE,
  LW_SOUND_WIN,
  LW_SOUND_DEATH,
  LW_N_SOUNDS,
} LwSound;

typedef struct {
  const char *key;   /* in the command line's JSON, or NULL */
  const char *title; /* on the status line, or NULL */
  int value;
} LwCounter;

/* Something that the player can do with a key of its own, such as a spell. */
typedef struct {
  gunichar key;
  const char *name; /* belongs to the world */
  int cost;
  gboolean directional;
  gboolean affordable;
} LwAbility;

/* What a player takes from one level to the next. All zero is a new game. */
typedef struct {
  int score;
  int lives;
  int lives_earned;
} LwCarried;

typedef struct {
  LwOutcome outcome;
  int ticks;
  double seconds;      /* played so far; this and the next are only for a game whose ticks vary */
  double tick_seconds; /* of the last tick */
  double x;            /* the player's position, as the game counts it */
  double y;
  int score;
  guint sounds;        /* of the last tick: a bit for each LwSound */
  const char *message; /* the level's own words: its title, or a hint */
  const char *cause;   /* of a death */
  const char *error;   /* why a script was stopped, with its line; or NULL */
  int error_line;
  int width; /* of the map being played, if that is generated */
  int height;
  const char *place;     /* the file that the player has walked into, if exits lead to others */
  const char *place_key; /* what the command line's JSON calls that */
  int health;            /* shown as a gauge, if the player can have any */
  int full_health;
  const char *aiming; /* the name of the ability that waits for a direction, or NULL */
  gboolean game_over; /* the last life is lost */
  LwCounter counters[LW_MAX_COUNTERS]; /* up to the first with neither key nor title */
  LwCarried carried;
} LwStatus;

typedef struct {
  guint32 seed;
  const LwValue *rules; /* a record of those of the game's rules that are set, or NULL */
  int stage;            /* how many stages count as finished already */
  gboolean from_cell;   /* the player starts at `cell` */
  LwPoint cell;
  gboolean picture_only; /* nothing will be played, so a level without a start will do */
  LwCarried carried;
} LwSetup;

/* A game that a level's file holds. */
typedef struct {
  char *title;        /* for a list of them */
  GByteArray *inputs; /* LwInput */
  guint32 seed;
  int difficulty;
} LwRecording;

/* Gives a level that is newer than its file, or NULL to have the file read. */
typedef LwSource *(*LwUnsavedLookup)(const char *path, gpointer data);

typedef struct LwGame LwGame;

struct LwGame {
  const char *title;
  const char *summary;
  const char *new_title; /* for a sibling whose files can be made new: what the menu calls that */
  const LwFormat *format;
  const LwGame *sibling;  /* optional: the same game for another of its formats, and so on */
  const char *artwork;    /* the built-in set, or NULL if it draws without bitmaps */
  const char *background; /* the picture behind every cell */

  LwLayer layers[LW_MAX_LAYERS];
  int n_layers;
  const LwVariant *variants;
  int n_variants;
  LwSymbol ground; /* what fills a new level, if not blank cells; scattering treats it as free */

  /* Optional, if its levels name other files: lw_level_link() of @level with what those hold. The
   * other functions take linked levels, and make do with those that are not. @path may be NULL. */
  LwLevel *(*link)(const LwLevel *level, const char *path, LwUnsavedLookup lookup, gpointer data);
  void (*objects)(const LwLevel *level, LwObjects *objects);
  /* Optional, for objects with a definition: the symbol that means @object in @level, with what
   * that needs added to @command; 0 if there can be none. */
  LwSymbol (*symbol_for)(const LwLevel *level, const LwObject *object, LwCommand *command);
  /* And the object that @definition means in @grid, or NULL; @symbol is the one it would like. */
  LwObject *(*define)(int grid, LwSymbol symbol, const char *definition);
  /* Optional: a new reference to what @object becomes when it is turned or flipped. */
  LwObject *(*transform)(const LwObjects *objects, const LwObject *object, LwTurn turn);
  /* Optional: draws, in the designer's view, the individuals and what joins their cells. */
  void (*draw_overlay)(const LwLevel *level, const LwView *view, LwPainter *painter);
  void (*check)(const LwLevel *level, GPtrArray *problems);
  /* Optional: the level in a few words for the status bar, and how many stages it has. */
  char *(*summarise)(const LwLevel *level);
  int (*count_stages)(const LwLevel *level);
  int max_stages;
  /* For a game that has adventures: the score for collecting all and finishing. */
  int (*count_points)(const LwLevel *level);
  int points_a_life;
  /* Optional: whether the left and right edges join, or if @vertically the top and bottom. */
  gboolean (*wraps)(const LwLevel *level, gboolean vertically);

  /* For a game whose levels are generated. It has no objects, layers or solver. */
  LwMap *(*generate)(const LwLevel *level, guint32 seed, GError **error);
  void (*draw_map)(const LwLevel *level, const LwMap *map, LwPainter *painter);
  /* Optional: what is on a square, in a few words. */
  char *(*describe_square)(const LwLevel *level, const LwMap *map, LwPoint square);

  const LwMove *moves; /* ends with a NULL token */
  /* Optional, if a move is more than a token and a count: appends the inputs that @word stands for,
   * unless that would make more than LW_MAX_MOVES. */
  gboolean (*read_move)(const char *word, GByteArray *inputs, GError **error);
  /* Optional: the LwRecordings of @level, in an array that frees them. */
  GArray *(*recordings)(const LwLevel *level);
  const LwProperty *rules; /* switches, and LW_DIFFICULTY_RULE if the format has difficulties */
  const char *plain_rule;  /* the switch that, set against its default, takes chance out of play */
  const LwPreview *previews; /* optional; ends with a NULL title */
  const char *keys_help;
  double
      tick_seconds; /* 0 if it is played in turns: then each press is an input, and a tick a turn */
  gboolean ticks_vary;        /* in length, as the status tells */
  gboolean seeds_each_play;   /* the playtest draws a new seed each time */
  gboolean plays_in_sequence; /* a win leads on to the file's next level */
  int settle_ticks;           /* without input, for the picture of a level come to rest; or 0 */
  int least_play_tile;        /* in pixels: rather than go below it, the view follows the player */
  double cell_centre; /* add this to the player's position to get the middle of his picture */

  gpointer (*world_new)(const LwLevel *level, const LwSetup *setup, GError **error);
  void (*world_free)(gpointer world);
  gsize (*state_size)(gconstpointer world);
  /* Fills in a zeroed @state. On a restart @before is the state that was left, and else NULL. */
  void (*start)(gconstpointer world, gpointer state, gconstpointer before);
  void (*step)(gconstpointer world, gpointer state, LwInput input);
  void (*status)(gconstpointer world, gconstpointer state, LwStatus *status);
  /* Optional: whether @input would do anything now. It picks among keys that are held together. */
  gboolean (*has_effect)(gconstpointer world, gconstpointer state, LwInput input);
  /* Optional: the input that the key of @character stands for now, or 0. It wins over the
   * playtest's own keys. */
  LwInput (*input_for_key)(gconstpointer world, gconstpointer state, gunichar character);
  /* Optional: appends the player's LwAbilities, which are the same ones all through a game. */
  void (*list_abilities)(gconstpointer world, gconstpointer state, GArray *abilities);
  /* Optional: the latest things to have happened, a line each, the newest last. */
  char *(*read_log)(gconstpointer world, gconstpointer state);
  /* @blend runs from 0, the picture before the last tick, to 1, exactly the state. */
  void (*draw)(gconstpointer world, gconstpointer state, double blend, LwPainter *painter);
  /* Optional, for a game whose collisions are not simply its cells. In turns: the monsters' health.
   */
  void (*draw_hit_boxes)(gconstpointer world, gconstpointer state, LwPainter *painter);

  /* Looks for a win in @world, which has the plain rules, or for a proof that there is none. It
   * must be safe on any thread, and end soon after @budget does. See solver.h. */
  void (*solve)(const LwLevel *level, gconstpointer world, LwBudget *budget, LwSolution *solution);
  /* Optional: whether the real rules leave anything in @level to chance, and if so a search for a
   * win in a @world that has them. If it fails, its inputs lead to where it came to grief. */
  gboolean (*has_chance)(const LwLevel *level);
  void (*survive)(const LwLevel *level, gconstpointer world, const GByteArray *plain_win,
                  LwBudget *budget, LwSolution *solution);
  const char *plain_title;  /* ends a sentence: "without enemies" */
  const char *chance_title; /* starts one: "With the enemies on" */
  /* Optional: fills in @survey, without searching. */
  void (*survey)(const LwLevel *level, LwSurvey *survey);
  gboolean surveys_one_ways;
};

/* NULL-terminated. */
const LwGame *const *lw_games(void);
/* For a listing, the game of the levels that it lists. */
const LwGame *lw_game_for_format(const LwFormat *format);

/* Fails for a game whose levels are drawn. */
gboolean lw_game_check_generates(const LwGame *game, GError **error);

/* A new reference: @level linked, if its game does that. @lookup may be NULL. */
LwLevel *lw_game_link(const LwGame *game, const LwLevel *level, const char *path,
                      LwUnsavedLookup lookup, gpointer data);
LwObjects *lw_game_objects(const LwGame *game, const LwLevel *level);
/* The level's problems, sorted, without those that it silences. */
GPtrArray *lw_game_check(const LwGame *game, const LwLevel *level);
/* The layer that a symbol of @grid counts as part of if it means nothing. */
int lw_game_first_layer(const LwGame *game, int grid);
int lw_game_count_stages(const LwGame *game, const LwLevel *level);

/* Empty if it has none. */
GArray *lw_game_recordings(const LwGame *game, const LwLevel *level);
GArray *lw_recordings_new(void);

/* A record for LwSetup's rules under which nothing is left to chance. */
LwValue *lw_game_plain_rules(const LwGame *game);
gboolean lw_game_rules_are_plain(const LwGame *game, const LwValue *rules);

const char *lw_outcome_name(LwOutcome outcome);
