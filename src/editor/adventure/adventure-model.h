/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that an adventure's tab knows, without a widget: the levels that its document lists, and a
 * report on each. While it is active it follows the files, and fills the reports in. Anyone may
 * read the fields; only these functions change them.
 *
 * Signals: "changed", after the list or a level has; "reported", with the LwReport that has grown.
 */
#pragma once

#include "editor/project/job.h"
#include "editor/project/level-report.h"
#include "editor/project/project.h"
#include "engine/project/adventure.h"

/* What is known of one level of the adventure. */
typedef struct {
  LwLevel *level;
  char *path;
  char *stamp;          /* of the text and the proofs that it is about */
  gboolean is_outdated; /* something round the level has changed, such as its artwork */
  LwLevelReport known;
} LwReport;

#define LW_TYPE_ADVENTURE_MODEL (lw_adventure_model_get_type())
G_DECLARE_FINAL_TYPE(LwAdventureModel, lw_adventure_model, LW, ADVENTURE_MODEL, GObject)

struct _LwAdventureModel {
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

LwAdventureModel *lw_adventure_model_new(LwProject *project, LwDocument *document);
void lw_adventure_model_set_active(LwAdventureModel *self, gboolean active);
/* For when the files round the levels have changed. */
void lw_adventure_model_check_again(LwAdventureModel *self);
/* A snapshot of its own for the caller, with what is unsaved. */
LwAdventure *lw_adventure_model_read(LwAdventureModel *self);

static inline guint lw_adventure_model_count(const LwAdventureModel *self) {
  return self->reports->len;
}

/* Whether every level has its verdict, and every one with a plain win its measures. */
gboolean lw_adventure_model_is_measured(const LwAdventureModel *self);

/* The list's problems, then each level's, which say whose they are and have `elsewhere` set. */
GPtrArray *lw_adventure_model_list_problems(LwAdventureModel *self);
