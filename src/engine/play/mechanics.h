/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The functions that play a game. This header and those that it includes need no library, so that
 * a game's rules can be compiled for a browser as they are.
 *
 * Play is a function of the level, the setup and one input a tick. A game keeps what is fixed in a
 * "world", and all that changes, its random numbers too, in a "state": one block of memory without
 * pointers, so that copying and hashing one is the same for every game. */
#pragma once

#include "engine/play/drawing.h"
#include "engine/play/status.h"

/* An index into a game's moves. Move 0 is what happens when nothing is pressed. */
typedef uint8_t LwInput;
#define LW_INPUT_RESTART UINT8_MAX

typedef struct {
  /* This is for a game whose world is flat (see world.h), and NULL for any other. It works out the
   * parts of @world that follow from its header, and is called again if the header is changed. */
  void (*prepare)(void *world);
  size_t (*state_size)(const void *world);
  /* Fills in a zeroed @state. On a restart @before is the state that was left, and else NULL. */
  void (*start)(const void *world, void *state, const void *before);
  void (*step)(const void *world, void *state, LwInput input);
  void (*status)(const void *world, const void *state, LwStatus *status);
  /* Optional: whether @input would do anything now. It picks among keys that are held together. */
  bool (*has_effect)(const void *world, const void *state, LwInput input);
  /* Optional, if a move is more than a token and a count: the input that @word stands for, or -1.
   * The word's first number is its count. */
  int (*read_word)(const char *word);
  /* @blend runs from 0, the picture before the last tick, to 1, exactly the state. */
  void (*draw)(const void *world, const void *state, double blend, LwDrawing *drawing);
  /* Optional: what collides, if that is not simply the cells. In turns: the monsters' health. */
  void (*draw_hit_boxes)(const void *world, const void *state, LwDrawing *drawing);
} LwMechanics;
