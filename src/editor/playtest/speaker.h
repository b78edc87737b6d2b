/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sound effects, synthesised as they play. Without a sound device all of this does nothing. */
#pragma once

#include <glib.h>

#include "engine/play/sounds.h"

typedef struct LwSpeaker LwSpeaker;

LwSpeaker *lw_speaker_new(void);
void lw_speaker_free(LwSpeaker *speaker);

/* @sounds has a bit for each LwSound. */
void lw_speaker_play(LwSpeaker *speaker, guint sounds);
