/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The sets of changes that are known to work. Of any that a designer would take for the same idea,
 * only the best is kept. */
#pragma once

#include "engine/search/mending.h"

typedef struct {
  GArray *changes;
  int price;
  GByteArray *win;
} LwFinding;

/* An array of LwFindings: the smallest first, and of equals the cheapest. */
GArray *lw_findings_new(void);

static inline const LwFinding *lw_findings_get(const GArray *findings, guint index) {
  return &g_array_index(findings, LwFinding, index);
}

/* Whether one of @findings is like @finding, and at least as good. */
gboolean lw_findings_cover(const GArray *findings, const LwFinding *finding);
/* Adds references to the parts of @finding, unless it is covered. */
void lw_findings_add(GArray *findings, const LwFinding *finding);
