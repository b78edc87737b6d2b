/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a pattern can be taken from: the selection, an object or a stamp. */
#pragma once

#include "editor/workspace/workspace.h"

/* It is shared by reference. */
typedef struct {
  char *title;
  const LwFileKind *kind;
  LwLevel *level; /* whose symbols it has */
  LwPiece *piece;
  gboolean is_object; /* or the lack of one */
  LwPainter *painter; /* borrowed from whoever listed it */
} LwPatternChoice;

LwPatternChoice *lw_pattern_choice_ref(const LwPatternChoice *choice);
void lw_pattern_choice_unref(LwPatternChoice *choice);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPatternChoice, lw_pattern_choice_unref)

/* A level to take objects from, and a painter with its artwork. */
typedef struct {
  const LwFileKind *kind;
  const LwLevel *level;
  LwPainter *painter;
} LwSampleLevel;

/* NULL if nothing is selected. */
LwPatternChoice *lw_pattern_choice_for_selection(LwWorkspace *workspace, LwPainter *painter);
/* Appends the stamps, an empty cell and the objects. */
void lw_pattern_choices_add(GPtrArray *choices, LwSampleLevel sample);

/* The text of @choice as the replacement for the pattern @sought. It takes the place of what that
 * has on other layers too, and an object goes into each of that pattern's cells that has one. */
char *lw_pattern_choice_to_replacement(const LwPatternChoice *choice, const char *sought);
