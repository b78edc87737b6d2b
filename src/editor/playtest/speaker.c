/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/playtest/speaker.h"

#include <SDL.h>
#include <math.h>

#include "engine/play/random.h"
#include "engine/play/rules.h"
#include "engine/play/tunes.h"

#define RATE 44100
#define REST_AFTER_SECONDS 2

struct LwSpeaker {
  SDL_AudioDeviceID device;
  guint rest_timer;
  gboolean called; /* since the timer last looked */
  gboolean resting;
  guint playing;              /* these three belong to the audio thread, under SDL's lock */
  int positions[LW_N_SOUNDS]; /* in samples */
  LwRandom random;
};

static double next_sample(LwSpeaker *speaker, LwSound sound) {
  const LwTune *tune = &lw_tunes[sound];
  double notes = speaker->positions[sound]++ / (tune->note_seconds * RATE);
  double pitch = tune->pitches[(int)notes];
  if (pitch == 0) {
    speaker->playing &= ~(1U << sound);
    return 0;
  }
  double along = notes - floor(notes);
  double angle = 2 * G_PI * pitch * along * tune->note_seconds;
  double tone = sin(angle) + sin(3 * angle) / 4;
  double hiss = lw_random_below(&speaker->random, 2001) / 1000.0 - 1;
  return tune->volume * MIN(along * 30, 1) * (1 - along) * (tone + tune->noise * (hiss - tone));
}

static void mix(void *data, Uint8 *stream, int bytes) {
  LwSpeaker *speaker = data;
  for (gsize i = 0; i < bytes / sizeof(float); i++) {
    double sum = 0;
    for (int sound = 0; sound < LW_N_SOUNDS; sound++)
      if (speaker->playing & 1U << sound)
        sum += next_sample(speaker, sound);
    ((float *)stream)[i] = (float)CLAMP(sum, -1, 1);
  }
}

/* An open device is fed silence all the time, so it is closed while a game waits for a turn. */
static gboolean rest_if_unused(gpointer data) {
  LwSpeaker *speaker = data;
  if (speaker->called) {
    speaker->called = FALSE;
    return G_SOURCE_CONTINUE;
  }
  SDL_CloseAudioDevice(speaker->device);
  *speaker = (LwSpeaker){.resting = TRUE};
  return G_SOURCE_REMOVE;
}

static void open_device(LwSpeaker *speaker) {
  speaker->resting = FALSE;
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_APP_NAME, "Levelwright");
  SDL_AudioSpec wanted = {.freq = RATE,
                          .format = AUDIO_F32SYS,
                          .channels = 1,
                          .samples = 512,
                          .callback = mix,
                          .userdata = speaker};
  /* A machine without sound is asked once, since finding that out can be slow. */
  static int result = 1;
  if (result > 0)
    result = SDL_InitSubSystem(SDL_INIT_AUDIO);
  if (result == 0)
    speaker->device = SDL_OpenAudioDevice(NULL, SDL_FALSE, &wanted, NULL, 0);
  if (!speaker->device)
    return;
  SDL_PauseAudioDevice(speaker->device, SDL_FALSE);
  speaker->rest_timer = g_timeout_add_seconds(REST_AFTER_SECONDS, rest_if_unused, speaker);
}

LwSpeaker *lw_speaker_new(void) {
  LwSpeaker *speaker = g_new0(LwSpeaker, 1);
  open_device(speaker);
  return speaker;
}

void lw_speaker_free(LwSpeaker *speaker) {
  g_clear_handle_id(&speaker->rest_timer, g_source_remove);
  if (speaker->device)
    SDL_CloseAudioDevice(speaker->device);
  g_free(speaker);
}

void lw_speaker_play(LwSpeaker *speaker, guint sounds) {
  speaker->called = TRUE;
  if (speaker->resting && sounds != 0)
    open_device(speaker);
  if (!speaker->device || sounds == 0)
    return;
  SDL_LockAudioDevice(speaker->device);
  speaker->playing |= sounds;
  for (int sound = 0; sound < LW_N_SOUNDS; sound++)
    if (sounds & 1U << sound)
      speaker->positions[sound] = 0;
  SDL_UnlockAudioDevice(speaker->device);
}
