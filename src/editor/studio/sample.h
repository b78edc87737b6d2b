/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One seed's map, kept up with its level on another thread. Only the answer to the latest request
 * is told.
 *
 * Signal: "changed", when it has a new map or a new reason for having none. */
#pragma once

#include "editor/project/job.h"
#include "engine/generate/map.h"
#include "engine/play/game.h"

#define LW_TYPE_SAMPLE (lw_sample_get_type())
G_DECLARE_FINAL_TYPE(LwSample, lw_sample, LW, SAMPLE, GObject)

/* Anyone may read these. */
struct _LwSample {
  GObject parent_instance;
  const LwFileKind *kind;
  LwMap *map;     /* the last that could be made, or NULL */
  LwLevel *level; /* that it was made from, and must be drawn with */
  char *failure;  /* why the last request gave none, or NULL */
  LwLevel *wanted_level;
  guint32 wanted_seed;
  LwJob *job;
};

LwSample *lw_sample_new(const LwFileKind *kind);
void lw_sample_request(LwSample *self, const LwLevel *level, guint32 seed);
