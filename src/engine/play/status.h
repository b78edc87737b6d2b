/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a game tells of a state. Its texts are constant, or belong to the world or the state. */
#pragma once

#include "engine/play/events.h"

#define LW_MAX_COUNTERS 6

typedef enum { LW_OUTCOME_PLAYING, LW_OUTCOME_WON, LW_OUTCOME_DIED } LwOutcome;

typedef struct {
  const char *key;   /* in the command line's JSON, or NULL */
  const char *title; /* on the status line and marked for translation, or NULL */
  int value;
} LwCounter;

/* What a player takes from one level to the next. All zero is a new game. */
typedef struct {
  int32_t score;
  int32_t lives;
  int32_t lives_earned;
} LwCarried;

typedef struct {
  LwOutcome outcome;
  int ticks;
  double seconds;      /* played so far; this and the next are only for a game whose ticks vary */
  double tick_seconds; /* of the last tick */
  double x;            /* the player's position, as the game counts it */
  double y;
  int score;
  const char *message; /* the level's own words: its title, or a hint */
  const char *prompt;  /* to show in their place, marked for translation; or NULL */
  const char *cause;   /* of a death, marked for translation */
  const char *error;   /* why a script was stopped, with its line; or NULL */
  int error_line;
  int width; /* of the map being played, if that is generated */
  int height;
  const char *place;     /* the file that the player has walked into, if exits lead to others */
  const char *place_key; /* what the command line's JSON calls that */
  int health;            /* shown as a gauge, if the player can have any */
  int full_health;
  const char *aiming; /* the name of the ability that waits for a direction, or NULL */
  bool game_over;     /* the last life is lost */
  LwCounter counters[LW_MAX_COUNTERS]; /* up to the first with neither key nor title */
  LwCarried carried;
  LwEvents events; /* of the last step */
} LwStatus;
