/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/mend/findings.h"

#include "formats/text/array.h"

/* The same object this near, or any object next door, is the same idea. */
#define SAME_OBJECT_DISTANCE 4
#define ANY_OBJECT_DISTANCE 1

static void clear_finding(gpointer data) {
  LwFinding *finding = data;
  g_array_unref(finding->changes);
  g_byte_array_unref(finding->win);
}

GArray *lw_findings_new(void) {
  return lw_array_new(sizeof(LwFinding), clear_finding);
}

static gboolean has_like(const GArray *changes, LwCellChange wanted) {
  for (guint i = 0; i < changes->len; i++) {
    LwCellChange change = lw_changes_get(changes, i);
    int distance = lw_point_distance(lw_change_cell(change), lw_change_cell(wanted));
    if (distance <= (change.object == wanted.object ? SAME_OBJECT_DISTANCE : ANY_OBJECT_DISTANCE))
      return TRUE;
  }
  return FALSE;
}

/* Whether @other does, more or less, all that @changes does. */
static gboolean is_echoed_by(const GArray *changes, const GArray *other) {
  for (guint i = 0; i < changes->len; i++)
    if (!has_like(other, lw_changes_get(changes, i)))
      return FALSE;
  return TRUE;
}

static gboolean is_better(const LwFinding *finding, const LwFinding *other) {
  return finding->changes->len != other->changes->len ? finding->changes->len < other->changes->len
                                                      : finding->price < other->price;
}

gboolean lw_findings_cover(const GArray *findings, const LwFinding *finding) {
  for (guint i = 0; i < findings->len; i++) {
    const LwFinding *known = lw_findings_get(findings, i);
    if (!is_better(finding, known) && is_echoed_by(known->changes, finding->changes))
      return TRUE;
  }
  return FALSE;
}

void lw_findings_add(GArray *findings, const LwFinding *finding) {
  if (lw_findings_cover(findings, finding))
    return;

  guint at = 0;
  while (at < findings->len && !is_better(finding, lw_findings_get(findings, at)))
    at++;
  for (guint i = findings->len; i > at; i--)
    if (is_echoed_by(finding->changes, lw_findings_get(findings, i - 1)->changes))
      g_array_remove_index(findings, i - 1);

  LwFinding kept = {g_array_ref(finding->changes), finding->price, g_byte_array_ref(finding->win)};
  g_array_insert_val(findings, at, kept);
}
