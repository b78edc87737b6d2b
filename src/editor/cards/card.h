/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The face of a level wherever many are shown: its picture, its name, its verdict and a count of
 * its problems. It knows nothing of where the level is listed. */
#pragma once

#include <adwaita.h>

#include "editor/workspace/painters.h"

typedef enum {
  LW_CARD_TILE, /* A large picture over three lines. Whatever holds it has the style "level-card".
                 */
  LW_CARD_ROW,  /* A small picture beside the title, for a sidebar. */
} LwCardShape;

/* The card copies what it needs. Whatever is not known is left zero. */
typedef struct {
  guint number; /* from 1 */
  const char *title;
  const char *path;
  const GError *error;
  gboolean is_missing; /* The error is that there is no such file. */

  const LwFileKind *kind;
  const LwLevel *level;
  LwLevelHome home;
  cairo_surface_t *picture; /* Shown if there is no level. */

  gboolean has_verdict; /* It has one, or will have. */
  const LwAnalysis *analysis;
  const char *words; /* In place of those of the verdict. */
  guint n_problems;
  const LwProblem *gravest;
} LwCardFacts;

#define LW_TYPE_CARD (lw_card_get_type())
G_DECLARE_FINAL_TYPE(LwCard, lw_card, LW, CARD, GtkBox)

LwCard *lw_card_new(LwCardShape shape, LwPainters *painters);
void lw_card_show(LwCard *self, const LwCardFacts *facts);
/* Its title and verdict, for a screen reader. */
char *lw_card_describe(LwCard *self);
GtkWidget *lw_card_get_thumbnail(LwCard *self);
