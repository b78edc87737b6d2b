/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pictures of a set as an artist draws them: each alone, or as the frames of one strip. */
#pragma once

#include "engine/render/artwork-set.h"

typedef struct {
  char *name;          /* such as "ladder", or "runner-run" for its four frames */
  GPtrArray *pictures; /* their interned names, in the order in which they are shown */
} LwStrip;

/* LwStrips, which have each picture of @set once. A name can be that of a lone picture and of an
 * animation too. */
GPtrArray *lw_strips_list(const LwArtworkSet *set);
