/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/sounds.h"

static const LwSound sound_of[LW_N_EVENT_KINDS] = {
    [LW_EVENT_DUG] = LW_SOUND_DIG,         [LW_EVENT_TOOK] = LW_SOUND_PICK_UP,
    [LW_EVENT_SWITCHED] = LW_SOUND_SWITCH, [LW_EVENT_LET_GO] = LW_SOUND_SWITCH,
    [LW_EVENT_CAST] = LW_SOUND_SWITCH,     [LW_EVENT_ATTACKED] = LW_SOUND_DIG,
    [LW_EVENT_HURT] = LW_SOUND_TRAP,       [LW_EVENT_TRAPPED] = LW_SOUND_TRAP,
    [LW_EVENT_KILLED] = LW_SOUND_KILL,     [LW_EVENT_EXPLODED] = LW_SOUND_KILL,
    [LW_EVENT_ADVANCED] = LW_SOUND_STAGE,
};

uint32_t lw_status_sounds(const LwStatus *status) {
  uint32_t sounds = 0;
  for (int i = 0; i < status->events.count; i++)
    sounds |= 1U << sound_of[status->events.list[i].kind];

  if (status->outcome == LW_OUTCOME_WON)
    sounds |= 1U << LW_SOUND_WIN;
  if (status->outcome == LW_OUTCOME_DIED)
    sounds |= 1U << LW_SOUND_DEATH;
  return sounds;
}
