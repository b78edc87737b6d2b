/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/project/folder-filter.h"

#include <math.h>
#include <string.h>

typedef struct {
  LwFolderItem *item;
  double key;
} Ranked;

static GStrv split_words(const char *query) {
  g_autofree char *folded = g_utf8_casefold(query ? query : "", -1);
  return g_strsplit(folded, " ", -1);
}

static gboolean has_all(const char *folded_text, char **words) {
  for (; *words; words++)
    if (!strstr(folded_text, *words))
      return FALSE;
  return TRUE;
}

gboolean lw_text_has_words(const char *text, const char *query) {
  g_autofree char *folded = g_utf8_casefold(text, -1);
  g_auto(GStrv) words = split_words(query);
  return has_all(folded, words);
}

static gboolean has_standing(const LwFolderItem *item, LwStanding standing) {
  return lw_folder_item_count_standing(item, standing) > 0;
}

static gboolean passes_verdict(const LwFolderItem *item, LwVerdictFilter verdict) {
  const LwProblem *gravest = NULL;
  switch (verdict) {
  case LW_SHOW_WINNABLE:
    return has_standing(item, LW_STANDING_WINNABLE);
  case LW_SHOW_NEEDING_ENEMIES:
    return has_standing(item, LW_STANDING_NEEDS_ENEMIES) ||
           has_standing(item, LW_STANDING_NO_PLAIN_WIN);
  case LW_SHOW_UNWINNABLE:
    return has_standing(item, LW_STANDING_UNWINNABLE);
  case LW_SHOW_UNKNOWN:
    return has_standing(item, LW_STANDING_UNKNOWN);
  case LW_SHOW_WITH_PROBLEMS:
    return lw_folder_item_count_problems(item, &gravest) > 0 || (item->facts && item->facts->error);
  default:
    return TRUE;
  }
}

static gboolean has_object(const LwFolderItem *item, const char *name) {
  return !name || (item->facts && g_ptr_array_find(item->facts->objects, name, NULL));
}

static double rank_verdict(const LwFolderItem *item) {
  static const LwStanding worst_first[] = {LW_STANDING_UNWINNABLE, LW_STANDING_NO_PLAIN_WIN,
                                           LW_STANDING_UNKNOWN, LW_STANDING_NEEDS_ENEMIES,
                                           LW_STANDING_WINNABLE};
  if (item->facts && item->facts->error)
    return -1;
  for (guint i = 0; i < G_N_ELEMENTS(worst_first); i++)
    if (has_standing(item, worst_first[i]))
      return i;
  return NAN;
}

static int compare_ranked(gconstpointer a, gconstpointer b) {
  double first = ((const Ranked *)a)->key;
  double second = ((const Ranked *)b)->key;
  return (first > second) - (first < second);
}

GPtrArray *lw_folder_filter_apply(const LwFolderFilter *filter, const GPtrArray *items) {
  g_auto(GStrv) words = split_words(filter->text);
  g_autoptr(GArray) ranked = g_array_new(FALSE, FALSE, sizeof(Ranked));
  for (guint i = 0; i < items->len; i++) {
    LwFolderItem *item = items->pdata[i];
    if (!has_all(item->search_text, words) || !has_object(item, filter->object) ||
        !passes_verdict(item, filter->verdict))
      continue;

    double key = i;
    if (filter->order == LW_BY_VERDICT)
      key = rank_verdict(item);
    else if (filter->order == LW_BY_MEASURE)
      key = lw_folder_item_get_measure(item, filter->measure);

    key = filter->is_reversed ? -key : key;
    g_array_append_val(ranked, ((Ranked){item, isnan(key) ? INFINITY : key}));
  }

  /* The sort is stable, so equals stay in the order of their names. */
  g_array_sort(ranked, compare_ranked);
  GPtrArray *shown = g_ptr_array_new_full(ranked->len, lw_folder_item_unref);
  for (guint i = 0; i < ranked->len; i++)
    g_ptr_array_add(shown, lw_folder_item_ref(g_array_index(ranked, Ranked, i).item));
  return shown;
}
