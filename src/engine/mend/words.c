/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Like changes in a row or a column are one stroke, which the game puts into words. */
#include "engine/mend/words.h"

#include <glib/gi18n.h>

#define MOST_STROKES_TOLD 3

/* Takes the change at @cell out of @changes if it is like @like, and returns whether it did. */
static gboolean take_like(const LwMendSite *site, GArray *changes, LwCellChange like,
                          LwPoint cell) {
  for (guint i = 0; i < changes->len; i++) {
    LwCellChange change = lw_changes_get(changes, i);
    gboolean removes_the_same = lw_site_old_object(site, change) == lw_site_old_object(site, like);
    if (!lw_point_equal(lw_change_cell(change), cell) || change.grid != like.grid ||
        change.object != like.object || (like.object == LW_NO_OBJECT && !removes_the_same))
      continue;

    g_array_remove_index(changes, i);
    return TRUE;
  }
  return FALSE;
}

/* Takes the first stroke out of @changes, and returns the words for it. */
static char *take_stroke(const LwWorkbench *bench, GArray *changes) {
  LwCellChange first = lw_changes_get(changes, 0);
  LwCellChange most_natural = first;
  g_array_remove_index(changes, 0);

  LwCellChange last = first;
  while (take_like(&bench->site, changes, first, (LwPoint){last.x, last.y + 1}))
    last.y++;
  while (last.y == first.y &&
         take_like(&bench->site, changes, first, (LwPoint){last.x + 1, last.y}))
    last.x++;

  /* A stroke is named for the end at which it continues something. */
  if (bench->mending->oddness(&bench->site, last) < bench->mending->oddness(&bench->site, first))
    most_natural = last;

  gboolean is_one_cell = last.x == first.x && last.y == first.y;
  g_autofree char *place =
      is_one_cell ? g_strdup_printf("%d,%d", first.x, first.y)
                  /* Translators: a row or a column of cells, as in "Add a ladder at 3,5 to 3,8". */
                  : g_strdup_printf(_("%d,%d to %d,%d"), first.x, first.y, last.x, last.y);
  return bench->mending->describe(&bench->site, most_natural, place);
}

char *lw_describe_changes(const LwWorkbench *bench, const GArray *changes) {
  g_autoptr(GArray) left = g_array_copy((GArray *)changes);
  GString *words = g_string_new(NULL);
  for (int told = 0; told < MOST_STROKES_TOLD && left->len > 0; told++) {
    g_autofree char *stroke = take_stroke(bench, left);
    g_string_append_printf(words, "%s%s", told > 0 ? " · " : "", stroke);
  }

  if (left->len > 0) {
    g_string_append(words, " · ");
    g_string_append_printf(
        words, ngettext("Change %u more cell", "Change %u more cells", left->len), left->len);
  }
  return g_string_free(words, FALSE);
}
