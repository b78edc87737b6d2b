/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A search that stays up to date: it runs again whenever a file that it has read changes, on disk
 * or in a tab. It has no widgets. Anyone may read the first group of fields.
 *
 * Signal: "changed", when a search has begun or ended. */
#pragma once

#include "editor/find/results.h"
#include "editor/project/job.h"
#include "editor/project/project.h"

#define LW_TYPE_PROJECT_SEARCH (lw_project_search_get_type())
G_DECLARE_FINAL_TYPE(LwProjectSearch, lw_project_search, LW, PROJECT_SEARCH, GObject)

struct _LwProjectSearch {
  GObject parent_instance;
  LwProject *project;
  char *path;           /* of the folder or the adventure to search, or NULL */
  LwDocument *document; /* to search otherwise, or NULL */
  LwResults *results;   /* of the last search that has ended, or NULL */

  LwQuery query;
  LwJob *job;
  LwWatch *watch;
};

LwProjectSearch *lw_project_search_new(LwProject *project);
/* One of the two is set; with neither, the search rests. */
void lw_project_search_set_scope(LwProjectSearch *self, const char *path, LwDocument *document);
/* Copies @query, without its replacement. What it seeks may be empty. */
void lw_project_search_set_query(LwProjectSearch *self, const LwQuery *query);
/* Whether `results` are about to be replaced. */
gboolean lw_project_search_is_busy(LwProjectSearch *self);
