/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finds the sections of the manual that have some words. */
#pragma once

#include <gtk/gtk.h>

typedef struct {
  const char *place; /* the section if its title matches, and otherwise the passage that does */
  const char *title;
  char *excerpt;
  PangoAttrList *emphasis; /* of the words in the excerpt */
  int rank;                /* The lowest is the best. */
} LwManualMatch;

/* Returns an array of LwManualMatch, with one for each section at most. */
GPtrArray *lw_manual_search(const char *typed);
