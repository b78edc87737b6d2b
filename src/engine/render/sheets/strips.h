/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pictures of a set as an artist draws them: each alone, or as the frames of one strip. */
#pragma once

#include "engine/render/artwork-set.h"

typedef struct {
  char *name;          /* such as "ladder", or "runner-run" for its four frames */
  GPtrArray *pictures; /* their interned names, in the order in which they are shown */
  gboolean is_loop;    /* It can be given extra frames. */
} LwStrip;

/* LwStrips, which have each picture of @set once. A name can be that of a lone picture and of an
 * animation too. */
GPtrArray *lw_strips_list(const LwArtworkSet *set);

/* The name of a frame, counting from 0, which for a loop may be one that the set does not have yet.
 * Returns NULL if there can be no such frame. */
const char *lw_strip_get_frame(const LwStrip *strip, int index);
