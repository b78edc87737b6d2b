/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that an adventure's tab knows, without a widget: the levels that its document lists, and a
 * report on each. While it is active it follows the files, and fills the reports in. Anyone may
 * read the fields; only these functions change them.
 *
 * Signals: "changed", after the list or a level has; "reported", with the LwReport that has grown.
 */
#pragma once

#include "editor/project/job.h"
#include "editor/project/project.h"
#include "engine/project/adventure.h"

/* What is known of one level of the adventure. */
typedef struct {
  LwLevel *level;
  char *path;
  char *stamp;          /* of the text and the proofs that it is about */
  LwAnalysis *analysis; /* NULL until it has been checked; deeper ones then take its place */
  gboolean is_outdated; /* something round the level has changed, such as its artwork */
} LwReport;

#define LW_TYPE_ROSTER (lw_roster_get_type())
G_DECLARE_FINAL_TYPE(LwRoster, lw_roster, LW, ROSTER, GObject)

struct _LwRoster {
  GObject parent_instance;
  LwProject *project;
  LwDocument *document;
  LwAdventure *adventure;
  GPtrArray *problems; /* of the list itself */
  GPtrArray *reports;  /* for each entry an LwReport, or NULL if its file cannot be read */

  gboolean active;
  GHashTable *made; /* see made-files.h */
  LwWatch *watch;
  LwJob *job;
  LwReport *analysed; /* the report that the job is for, while it is pending */
};

LwRoster *lw_roster_new(LwProject *project, LwDocument *document);
void lw_roster_set_active(LwRoster *self, gboolean active);
/* For when the files round the levels have changed. */
void lw_roster_check_again(LwRoster *self);
/* A snapshot of its own for the caller, with what is unsaved. */
LwAdventure *lw_roster_read(LwRoster *self);

static inline guint lw_roster_count(const LwRoster *self) {
  return self->reports->len;
}

/* The list's problems, then each level's, which say whose they are and have `elsewhere` set. */
GPtrArray *lw_roster_list_problems(LwRoster *self);
