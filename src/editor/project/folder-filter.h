/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Which of a folder's items are shown, and in what order. A pack passes if any of its levels does.
 */
#pragma once

#include "editor/project/folder-item.h"

typedef enum {
  LW_SHOW_ALL,
  LW_SHOW_WINNABLE,
  LW_SHOW_NEEDING_ENEMIES, /* There is no win without them. */
  LW_SHOW_UNWINNABLE,
  LW_SHOW_UNKNOWN,
  LW_SHOW_WITH_PROBLEMS,
} LwVerdictFilter;

typedef enum { LW_BY_NAME, LW_BY_VERDICT, LW_BY_MEASURE } LwFolderOrder;

typedef struct {
  const char *text; /* Each of its words must be in the path or in a title. It may be NULL. */
  LwVerdictFilter verdict;
  const char *object; /* an interned name, or NULL */
  LwFolderOrder order;
  LwMeasure measure;
  gboolean is_reversed;
} LwFolderFilter;

/* Returns a new array of those of @items that pass. By verdict the worst come first, and by a
 * measure the least. Those of which that is not known come last, either way round. */
GPtrArray *lw_folder_filter_apply(const LwFolderFilter *filter, const GPtrArray *items);

/* Whether @text has each word of @query, in any letter case. */
gboolean lw_text_has_words(const char *text, const char *query);
