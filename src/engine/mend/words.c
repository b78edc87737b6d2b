/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Like changes in a row or a column are one stroke, which the game puts into words. Many strokes
 * that would be told alike, such as the steps of a stair, are told as one. */
#include "engine/mend/words.h"

#include <glib/gi18n.h>

#define MOST_STROKES_TOLD 3
#define FEWEST_STROKES_JOINED 3

typedef struct {
  LwCellChange named_for;
  LwPoint first;
  LwPoint last;
  guint n_cells;
  gboolean is_scattered; /* It stands for several strokes. */
} Stroke;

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

/* Takes the first stroke out of @changes. */
static Stroke take_stroke(const LwWorkbench *bench, GArray *changes) {
  LwCellChange first = lw_changes_get(changes, 0);
  guint n_before = changes->len;
  g_array_remove_index(changes, 0);

  LwCellChange last = first;
  while (take_like(&bench->site, changes, first, (LwPoint){last.x, last.y + 1}))
    last.y++;
  while (last.y == first.y &&
         take_like(&bench->site, changes, first, (LwPoint){last.x + 1, last.y}))
    last.x++;

  /* A stroke is named for the end at which it continues something. */
  gboolean continues_at_last =
      bench->mending->oddness(&bench->site, last) < bench->mending->oddness(&bench->site, first);
  return (Stroke){.named_for = continues_at_last ? last : first,
                  .first = lw_change_cell(first),
                  .last = lw_change_cell(last),
                  .n_cells = n_before - changes->len};
}

static gboolean are_told_alike(const LwWorkbench *bench, const Stroke *one, const Stroke *other) {
  g_autofree char *words = bench->mending->describe(&bench->site, one->named_for, "");
  g_autofree char *other_words = bench->mending->describe(&bench->site, other->named_for, "");
  return g_str_equal(words, other_words);
}

/* Makes the strokes that are told like the one at @index a part of it, if there are enough. */
static void join_like(const LwWorkbench *bench, GArray *strokes, guint index) {
  Stroke joined = g_array_index(strokes, Stroke, index);
  g_autoptr(GArray) others = g_array_new(FALSE, FALSE, sizeof(Stroke));
  for (guint i = index + 1; i < strokes->len; i++) {
    Stroke stroke = g_array_index(strokes, Stroke, i);
    if (are_told_alike(bench, &joined, &stroke)) {
      joined.last = stroke.last;
      joined.n_cells += stroke.n_cells;
    } else {
      g_array_append_val(others, stroke);
    }
  }
  if (strokes->len - index - others->len < FEWEST_STROKES_JOINED)
    return;

  joined.is_scattered = TRUE;
  g_array_set_size(strokes, index);
  g_array_append_val(strokes, joined);
  g_array_append_vals(strokes, others->data, others->len);
}

static char *describe_place(const Stroke *stroke) {
  LwPoint first = stroke->first;
  LwPoint last = stroke->last;
  if (stroke->is_scattered)
    /* Translators: as in "Add a ladder at 14 cells from 25,7 to 17,20". */
    return g_strdup_printf(
        ngettext("%u cell from %d,%d to %d,%d", "%u cells from %d,%d to %d,%d", stroke->n_cells),
        stroke->n_cells, first.x, first.y, last.x, last.y);
  if (stroke->n_cells == 1)
    return g_strdup_printf("%d,%d", first.x, first.y);

  /* Translators: a row or a column of cells, as in "Add a ladder at 3,5 to 3,8". */
  return g_strdup_printf(_("%d,%d to %d,%d"), first.x, first.y, last.x, last.y);
}

static GArray *list_strokes(const LwWorkbench *bench, const GArray *changes) {
  g_autoptr(GArray) left = g_array_copy((GArray *)changes);
  GArray *strokes = g_array_new(FALSE, FALSE, sizeof(Stroke));
  while (left->len > 0) {
    Stroke stroke = take_stroke(bench, left);
    g_array_append_val(strokes, stroke);
  }

  for (guint i = 0; i < MIN(strokes->len, MOST_STROKES_TOLD); i++)
    join_like(bench, strokes, i);
  return strokes;
}

char *lw_describe_changes(const LwWorkbench *bench, const GArray *changes) {
  g_autoptr(GArray) strokes = list_strokes(bench, changes);
  GString *words = g_string_new(NULL);
  guint n_untold = changes->len;
  for (guint i = 0; i < MIN(strokes->len, MOST_STROKES_TOLD); i++) {
    const Stroke *stroke = &g_array_index(strokes, Stroke, i);
    g_autofree char *place = describe_place(stroke);
    g_autofree char *order = bench->mending->describe(&bench->site, stroke->named_for, place);
    g_string_append_printf(words, "%s%s", i > 0 ? " · " : "", order);
    n_untold -= stroke->n_cells;
  }

  if (n_untold > 0) {
    g_string_append(words, " · ");
    g_string_append_printf(words, ngettext("Change %u more cell", "Change %u more cells", n_untold),
                           n_untold);
  }
  return g_string_free(words, FALSE);
}
