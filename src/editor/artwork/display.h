/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the parts of the artwork page show. The page owns it, and they borrow it while they update.
 */
#pragma once

#include "editor/artwork/bitmap-view.h"
#include "engine/flaws/flaws.h"

enum { LW_SIDE_OWN, LW_SIDE_OTHER, LW_N_SIDES };

typedef struct {
  LwArtwork *sides[LW_N_SIDES]; /* the other is NULL unless two sets are being compared */
  LwBackdrop backdrop;
  GPtrArray *problems; /* LwProblem, of the page's own set */
  GPtrArray *flaws;    /* LwFlaw: those of the problems that are in its pixels */
} LwDisplay;
