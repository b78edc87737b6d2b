/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A run as a looping GIF: the level as its player sees it, from the start to the run's end. */
#pragma once

#include <gio/gio.h>

#include "engine/analysis/replay.h"
#include "engine/render/painter.h"

#define LW_ANIMATION_MAX_TILE 48
#define LW_ANIMATION_MIN_SPEED 0.25
#define LW_ANIMATION_MAX_SPEED 16

/* All of it is borrowed. */
typedef struct {
  const LwFileKind *kind;
  const LwLevel *level;
  const LwReplay *replay;
  LwPainter *painter;

  /* The rest may be left zero. */
  int stage;         /* How many stages count as finished at the start. */
  int tile;          /* The size of a cell, in pixels. */
  double speed;      /* 1 is the game's own. */
  const char *title; /* To write above the level. */
  GCancellable *cancellable;
} LwAnimationRequest;

typedef struct {
  GBytes *gif; /* The caller frees it. */
  int width;
  int height;
  double seconds; /* Of one loop, with its pauses. */
  LwOutcome outcome;
} LwAnimation;

gboolean lw_animate(const LwAnimationRequest *request, LwAnimation *animation, GError **error);
