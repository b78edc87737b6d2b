/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All that an adventure's tab knows, without a widget: the levels that its document lists, and a
 * report on each. While it is active it follows the files, and fills the reports in. Anyone may
 * read the fields; only these functions change them.
 *
 * Signals: "changed", after the list or a level has; "reported", with the LwReport that has grown.
 */
#pragma once

#include "editor/adventure/report.h"
#include "editor/document/document.h"
#include "engine/project/adventure.h"

#define LW_TYPE_ROSTER (lw_roster_get_type())
G_DECLARE_FINAL_TYPE(LwRoster, lw_roster, LW, ROSTER, GObject)

struct _LwRoster {
  GObject parent_instance;
  LwDocument *document;
  LwAdventure *adventure;
  GPtrArray *problems; /* of the list itself */
  GPtrArray *reports;  /* for each entry an LwReport, or NULL if its file cannot be read */

  LwUnsavedLookup lookup;
  gpointer lookup_data;
  gboolean active;
  GHashTable *monitors; /* by folder */
  GHashTable *made;     /* see roster-edits.h: the GBytes of each new file, by its path */
  guint refresh_soon;
  guint checking;
  GCancellable *search;
};

/* @lookup, which may be NULL, is asked only while it is active. */
LwRoster *lw_roster_new(LwDocument *document, LwUnsavedLookup lookup, gpointer data);
void lw_roster_set_active(LwRoster *self, gboolean active);
/* Reads the files again. Levels that have not changed keep their verdicts. */
void lw_roster_refresh(LwRoster *self);
/* For when the files round the levels have changed. */
void lw_roster_check_again(LwRoster *self);
/* A snapshot of its own for the caller, with what is unsaved. */
LwAdventure *lw_roster_read(LwRoster *self);

static inline guint lw_roster_count(const LwRoster *self) {
  return self->reports->len;
}

/* The list's problems, then each level's, which say whose they are and have `elsewhere` set. */
GPtrArray *lw_roster_list_problems(LwRoster *self);
