/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a step of play sounds like, in every game. */
#pragma once

#include "engine/play/status.h"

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

/* A bit for each LwSound that the step which led to @status makes. */
uint32_t lw_status_sounds(const LwStatus *status);
