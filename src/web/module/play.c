/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The calls that set a world up, play it and tell of its state. */
#include "engine/play/sounds.h"
#include "engine/play/world.h"
#include "web/module/module.h"

LW_IMPORT("progress")
void tell_progress(LwOutcome outcome, int ticks, int score, bool game_over, double tick_seconds);
LW_IMPORT("place") void tell_place(double x, double y);
LW_IMPORT("texts") void tell_texts(const char *message, const char *prompt, const char *cause);
LW_IMPORT("counter") void tell_counter(const char *key, const char *title, int value);
LW_IMPORT("carried") void tell_carried(int score, int lives, int lives_earned);

LW_EXPORT("carry") void carry(LwWorldHeader *world, int score, int lives, int lives_earned) {
  world->carried = (LwCarried){score, lives, lives_earned};
}

/* Returns the size of a state, or 0 if the world cannot be played with @seed. */
LW_EXPORT("prepare")
size_t prepare(LwWorldHeader *world, uint32_t seed, uint32_t switches, int stage) {
  world->seed = seed;
  world->switches = switches;
  world->stage = stage;
  LW_MECHANICS.prepare(world);
  return world->is_unplayable ? 0 : LW_MECHANICS.state_size(world);
}

LW_EXPORT("start") void start(const void *world, void *state, const void *before) {
  LW_MECHANICS.start(world, state, before);
}

LW_EXPORT("step") void step(const void *world, void *state, LwInput input) {
  LW_MECHANICS.step(world, state, input);
}

LW_EXPORT("hasEffect") bool has_effect(const void *world, const void *state, LwInput input) {
  return !LW_MECHANICS.has_effect || LW_MECHANICS.has_effect(world, state, input);
}

/* Returns the sounds of the last step, a bit for each. */
LW_EXPORT("tellStatus") uint32_t tell_status(const void *world, const void *state) {
  LwStatus status = {0};
  LW_MECHANICS.status(world, state, &status);

  tell_progress(status.outcome, status.ticks, status.score, status.game_over, status.tick_seconds);
  tell_place(status.x, status.y);
  tell_texts(status.message, status.prompt, status.cause);
  tell_carried(status.carried.score, status.carried.lives, status.carried.lives_earned);
  for (int i = 0; i < LW_MAX_COUNTERS; i++) {
    const LwCounter *counter = &status.counters[i];
    if (counter->key || counter->title)
      tell_counter(counter->key, counter->title, counter->value);
  }
  return lw_status_sounds(&status);
}

/* Returns the input that @word stands for, or -1; or -2 if the game has only its tokens. */
LW_EXPORT("readWord") int read_word(const char *word) {
  return LW_MECHANICS.read_word ? LW_MECHANICS.read_word(word) : -2;
}
