/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A flat world is one block of memory that starts with this header. It has no pointers and only
 * fields of a fixed width, so its bytes can be copied to a browser and played there. Whatever
 * varies in length follows the game's own struct, which tells where it is. */
#pragma once

#include "engine/play/status.h"

/* The last four fields may be changed in a finished world, which must then be prepared again. */
typedef struct {
  uint32_t size; /* of the whole block, in bytes */
  /* Preparing sets this if the level is built by chance, and fails to be with this seed. */
  uint32_t is_unplayable;

  uint32_t seed;
  uint32_t switches; /* a bit for each of the game's switches that is on, in their order */
  int32_t stage;     /* how many stages count as finished already */
  LwCarried carried;
} LwWorldHeader;

/* An array in a flat world. A text is one of bytes, which ends with a zero. */
typedef struct {
  uint32_t offset; /* from the start of the world, in bytes */
  uint32_t count;
} LwWorldArray;

/* The result may be written to only by whoever is building or preparing the world. */
static inline void *lw_world_items(const void *world, LwWorldArray array) {
  return (char *)world + array.offset;
}
