/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The notes of each sound, which the editor and a web page both play. */
#pragma once

#include "engine/play/sounds.h"

#define LW_MOST_NOTES 6

/* Notes of equal length, each dying away. */
typedef struct {
  const char *name;
  double note_seconds;
  double volume;
  double noise;                      /* how much of it is hiss */
  double pitches[LW_MOST_NOTES + 1]; /* in hertz, up to a 0 */
} LwTune;

extern const LwTune lw_tunes[LW_N_SOUNDS];
