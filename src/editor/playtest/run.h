/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A playtest without its widgets: a session, driven by real time and by what is pressed. */
#pragma once

#include "editor/playtest/controls.h"
#include "engine/analysis/story.h"

typedef enum {
  LW_SCRIPT_OF_SEARCH, /* or a saved run */
  LW_SCRIPT_RECORDED,  /* in the level's file */
  LW_SCRIPT_PASTED,    /* from a player of the web page */
} LwScriptSource;

/* A run to watch. It borrows its members. */
typedef struct {
  GByteArray *inputs; /* LwInput */
  LwSetup setup;
  const LwLevel *level; /* Optional: another than that on show, such as a proposed version of it. */
  const char *title;    /* Optional. */
  guint stray_step;     /* As in an LwRoute. */
  LwScriptSource source;
} LwWatching;

typedef struct {
  const LwFileKind *kind;
  LwSession *session;
  LwControls controls;
  guint32 seed;
  gboolean plain;     /* it has the game's plain rules */
  GByteArray *script; /* inputs that play by themselves until a control is pressed; or NULL */
  LwScriptSource script_source;
  char *title;            /* of the script, or NULL */
  LwRoute route;          /* of the script */
  gboolean waits_for_key; /* without a script, nothing moves until a control is pressed */
  gboolean scrubbed;      /* it is paused only because the timeline was moved */
  double blend;           /* how far the picture has come through the last tick */
  gboolean paused;
  gboolean slow;
  gboolean rewinding;
  gboolean shows_hit_boxes;
  gboolean assisted; /* it has been rewound, slowed or stepped */
  guint place;       /* in a series of levels, from 1; or 0 */
  guint series_length;
  gboolean over; /* in a series: it is time for what comes next */
  double seconds_ended;
  guint sounds;   /* not yet heard: a bit for each LwSound */
  GArray *deaths; /* LwTrailPoint; rewinding does not take these back */
} LwRun;

LwRun *lw_run_new(const LwFileKind *kind, const LwLevel *level, const LwSetup *setup,
                  GError **error);
/* A run that plays @watching on @level by itself, until a control is pressed. */
LwRun *lw_run_new_watched(const LwFileKind *kind, const LwLevel *level, const LwWatching *watching,
                          GError **error);
void lw_run_free(LwRun *run);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwRun, lw_run_free)

/* A win or the last death then makes it `over`, in place of starting it again. */
void lw_run_join_series(LwRun *run, guint place, guint length);

/* Lets @seconds of real time pass. Returns whether there is anything new to draw. */
gboolean lw_run_advance(LwRun *run, double seconds);
void lw_run_press(LwRun *run, guint source, LwControl control);

/* In turns no time passes: each input is played at once, and going back takes a whole turn. */
static inline gboolean lw_run_is_in_turns(const LwRun *run) {
  return run->kind->rules->tick_seconds <= 0;
}
void lw_run_take_turn(LwRun *run, LwInput input);
void lw_run_take_back_turn(LwRun *run);

/* Whether it is playing a pasted run, which the designer has not taken over. */
static inline gboolean lw_run_is_pasted(const LwRun *run) {
  return run->script && run->script_source == LW_SCRIPT_PASTED;
}
/* Pauses a run that has a script just after @step of its inputs, which may lie ahead. */
void lw_run_seek(LwRun *run, guint step);
/* Plays at once what is left of its script. */
void lw_run_skip_to_end(LwRun *run);

/* Pauses, and plays one tick. */
void lw_run_step(LwRun *run);
void lw_run_restart(LwRun *run);

/* The inputs of the last life, without hints, if the player has had a hand in a win; else NULL. */
GByteArray *lw_run_get_own_win(const LwRun *run);

/* LwTrailPoints: the way the run went, then every death on it, also those that were rewound. */
GArray *lw_run_make_trail(const LwRun *run);
