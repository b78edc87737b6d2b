/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What has happened in one step of play, and where. */
#pragma once

#include "engine/play/geometry.h"

typedef enum {
  LW_EVENT_DUG,
  LW_EVENT_TOOK,     /* gold, a diamond or an item */
  LW_EVENT_SWITCHED, /* a switch was thrown, a magic wall set going or a door opened */
  LW_EVENT_LET_GO,   /* the player left the place where he was pinned */
  LW_EVENT_CAST,
  LW_EVENT_ATTACKED, /* the player struck at a monster */
  LW_EVENT_HURT,     /* the player lost health */
  LW_EVENT_TRAPPED,  /* an enemy fell into a hole */
  LW_EVENT_KILLED,   /* an enemy or a monster died */
  LW_EVENT_EXPLODED,
  LW_EVENT_ADVANCED, /* a stage ended, the exit opened or the player went on to another map */
  LW_N_EVENT_KINDS,
} LwEventKind;

/* The list always has room for the first event of each kind, and for this many more. */
#define LW_MAX_REPEATED_EVENTS 8

typedef struct {
  uint16_t kind; /* LwEventKind */
  int16_t x;
  int16_t y;
} LwEvent;

/* It has no pointers, so it can be part of a state. */
typedef struct {
  uint16_t kinds; /* a bit for each that is in the list */
  uint8_t count;
  uint8_t n_repeated;
  LwEvent list[LW_N_EVENT_KINDS + LW_MAX_REPEATED_EVENTS]; /* the earliest first */
} LwEvents;

static inline void lw_events_clear(LwEvents *events) {
  events->kinds = events->count = events->n_repeated = 0;
}

static inline bool lw_events_have(const LwEvents *events, LwEventKind kind) {
  return events->kinds >> kind & 1;
}

static inline void lw_events_add(LwEvents *events, LwEventKind kind, LwPoint cell) {
  bool is_repeat = lw_events_have(events, kind);
  if (is_repeat && events->n_repeated == LW_MAX_REPEATED_EVENTS)
    return;

  events->n_repeated += is_repeat;
  events->kinds |= 1U << kind;
  events->list[events->count++] = (LwEvent){kind, (int16_t)cell.x, (int16_t)cell.y};
}
