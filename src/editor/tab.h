/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the window knows of a tab, whether it shows a level, an adventure or a set of bitmaps. One
 * that has a document tells of its file in bars above its content.
 *
 * Signal: "changed", when anything that the window shows of it may have. */
#pragma once

#include "editor/panes/file-notice.h"
#include "editor/panes/source-view.h"
#include "editor/playtest/playtest.h"
#include "editor/widgets/bar.h"

#define LW_TYPE_TAB (lw_tab_get_type())
G_DECLARE_DERIVABLE_TYPE(LwTab, lw_tab, LW, TAB, AdwBin)

struct _LwTabClass {
  AdwBinClass parent_class;
  const char *view_name;          /* of its main view, beside "Source"; marked for translation */
  char *(*describe)(LwTab *self); /* for the window's subtitle */

  /* For a tab without a document: the absolute path of what it shows. */
  const char *(*get_path)(LwTab *self);
  /* For one with a document, which can be played. */
  void (*play)(LwTab *self, const LwSetup *setup);
  /* The rest are optional. */
  void (*settle)(LwTab *self); /* brings an edit under way to its end */
  void (*source_shown)(LwTab *self, gboolean shown);
  /* The playtest is about to go, or to be replaced. */
  void (*play_ending)(LwTab *self, LwRun *run);
  void (*play_changed)(LwTab *self, LwRun *run); /* or has gone, and @run is NULL */
};

/* Both NULL if it has none. */
LwDocument *lw_tab_get_document(LwTab *self);
const LwFileKind *lw_tab_get_kind(LwTab *self);
/* NULL for a document that has no file yet. */
const char *lw_tab_get_path(LwTab *self);
gboolean lw_tab_is_at(LwTab *self, const char *path);
gboolean lw_tab_is_modified(LwTab *self);
char *lw_tab_get_title(LwTab *self);
LwFileNotice *lw_tab_get_notice(LwTab *self);
/* For what has gone wrong with this tab alone. */
LwBar *lw_tab_get_bar(LwTab *self);
void lw_tab_settle(LwTab *self);

/* NULL unless it is being played. */
LwPlaytest *lw_tab_get_playtest(LwTab *self);
void lw_tab_stop(LwTab *self);
gboolean lw_tab_shows_source(LwTab *self);
void lw_tab_show_source(LwTab *self, gboolean shown);
void lw_tab_go_to_line(LwTab *self, int line, int column);

/* The rest are for subclasses. */
void lw_tab_set_content(LwTab *self, GtkWidget *content);
/* The source joins @views, and a playtest @stage; each has one child already. @focus is what takes
 * the keyboard when neither is on show. */
void lw_tab_set_document(LwTab *self, LwDocument *document, GtkStack *views, GtkStack *stage,
                         GtkWidget *focus);
/* NULL until the source has been shown. */
LwSourceView *lw_tab_get_source_view(LwTab *self);
/* Those to mark in the source. */
void lw_tab_set_problems(LwTab *self, GPtrArray *problems);
void lw_tab_show_playtest(LwTab *self, LwPlaytest *playtest);
void lw_tab_announce(LwTab *self);
