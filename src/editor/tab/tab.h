/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one kind of tab. It owns what every open thing has: the bars that tell of its file, the
 * source view, the list of problems with their fixes, and the playtest. An LwPage fills the rest.
 *
 * Signal: "changed", when anything that an action depends on may have. */
#pragma once

#include "editor/panes/file-notice.h"
#include "editor/panes/problem-pane.h"
#include "editor/panes/source-view.h"
#include "editor/playtest/playtest.h"
#include "editor/tab/page.h"
#include "editor/tab/tab-state.h"
#include "editor/widgets/bar.h"

#define LW_TYPE_TAB (lw_tab_get_type())
G_DECLARE_FINAL_TYPE(LwTab, lw_tab, LW, TAB, AdwBin)

/* Either is of no use until it has been given a page. */
LwTab *lw_tab_new(LwDocument *document);
LwTab *lw_tab_new_for_folder(const char *folder);

/* Both are NULL if there is no such tab. */
LwTab *lw_tabs_get_front(AdwTabView *tabs);
LwTab *lw_tabs_get_nth(AdwTabView *tabs, int index);

/* These return NULL if the tab has no such thing, or if @self is NULL. */
LwPage *lw_tab_get_page(LwTab *self);
LwDocument *lw_tab_get_document(LwTab *self);
const LwFileKind *lw_tab_get_kind(LwTab *self);
const char *lw_tab_get_path(LwTab *self);
LwWorkspace *lw_tab_get_workspace(LwTab *self);
LwPlaytest *lw_tab_get_playtest(LwTab *self);
/* Where file choosers start: beside the tab's file, or else the last one used. */
char *lw_tab_find_nearby_path(LwTab *self);

LwTabState *lw_tab_get_state(LwTab *self);
LwFileNotice *lw_tab_get_notice(LwTab *self);
/* The bar is for what has gone wrong with this tab alone. */
LwBar *lw_tab_get_bar(LwTab *self);

/* These pass a request on to the page, if that has an answer to it. */
void lw_tab_finish_edit(LwTab *self);
gboolean lw_tab_take_file(LwTab *self, const char *path);
void lw_tab_select_file(LwTab *self, const char *name);
gboolean lw_tab_can_play(LwTab *self);
void lw_tab_play(LwTab *self, const LwSetup *setup);
/* Plays any run by itself, with a timeline, until the designer takes over. */
void lw_tab_watch(LwTab *self, const LwWatching *watching);

void lw_tab_stop(LwTab *self);
gboolean lw_tab_shows_source(LwTab *self);
void lw_tab_show_source(LwTab *self, gboolean shown);
void lw_tab_go_to_line(LwTab *self, int line, int column);
void lw_tab_show_problem(LwTab *self, const LwProblem *problem);

/* The rest is for pages. */

/* Where in a page the tab's own parts go. The stacks have one child already, and only a page that
 * has a source, or can be played, needs them. */
typedef struct {
  GtkPaned *problems; /* The list of problems becomes its end child. */
  GtkStack *source;
  GtkStack *playtest;
} LwPageSlots;

/* The page never outlasts the tab. */
void lw_tab_set_page(LwTab *self, LwPage *page, const LwPageSlots *slots);
/* NULL until the source has been shown. */
LwSourceView *lw_tab_get_source_view(LwTab *self);
LwProblemPane *lw_tab_get_problem_pane(LwTab *self);
/* Lists all of @listed, and marks in the source those that are @in_source. */
void lw_tab_set_problems(LwTab *self, GPtrArray *listed, GPtrArray *in_source);
/* Takes @run, and plays it with @painter, which is borrowed from @artwork. The playtest is drawn
 * again whenever that emits "changed". */
void lw_tab_show_run(LwTab *self, LwRun *run, const LwLevel *level, LwPainter *painter,
                     gpointer artwork);
/* Brings the tab's state up to date, and emits "changed". */
void lw_tab_update(LwTab *self);
