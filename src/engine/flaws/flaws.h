/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What an artist would see to be wrong with a set's pixels, and the fix for each such flaw. */
#pragma once

#include "engine/flaws/alike.h"
#include "engine/render/artwork-change.h"

typedef enum {
  LW_FLAW_OPAQUE,
  LW_FLAW_FRINGE,
  LW_FLAW_SEAM,
  LW_FLAW_ALIKE,
  LW_N_FLAW_KINDS,
} LwFlawKind;

typedef struct {
  const char *rule;
  LwSeverity severity;
  const char *fix; /* marked for translation */
} LwFlawRule;

extern const LwFlawRule lw_flaw_rules[LW_N_FLAW_KINDS];

typedef struct {
  LwFlawKind kind;
  const LwSetPicture *picture; /* the first that uses the bitmap; it belongs to the set */
  char *cause;                 /* a sentence that does not name the bitmap */
  guint8 *marks;               /* a byte for each pixel, set for those at fault; NULL if alike */
  const char *twin;            /* the picture that it is alike to, or NULL */
  LwVision vision;             /* in which it is */
} LwFlaw;

/* The LwFlaws of the bitmaps in use. They last no longer than @set. */
GPtrArray *lw_artwork_set_find_flaws(const LwArtworkSet *set);
/* The flaw of that @rule in @picture, or NULL. A NULL @rule stands for any. */
const LwFlaw *lw_flaws_find(const GPtrArray *flaws, const char *picture, const char *rule);
/* Adds a problem for each flaw, and sorts them. A fix is a command whose one edit has the picture
 * as its path and the rule as its text. */
void lw_flaws_add_problems(const GPtrArray *flaws, const LwArtworkSet *set, GPtrArray *problems);

/* The change that fixes @flaws, which are some of those of @set. */
LwSetChange *lw_flaws_fix(const GPtrArray *flaws, const LwArtworkSet *set, GError **error);
