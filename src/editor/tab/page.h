/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a tab needs from the widget that fills it: the page of a level, of an adventure, of a
 * generated level or of a folder of artwork. Only `describe` is needed of every page. */
#pragma once

#include <adwaita.h>

#include "editor/playtest/run.h"
#include "editor/workspace/workspace.h"

#define LW_TYPE_PAGE (lw_page_get_type())
G_DECLARE_INTERFACE(LwPage, lw_page, LW, PAGE, GtkWidget)

struct _LwPageInterface {
  GTypeInterface parent_interface;
  /* What the page is called beside "Source", marked for translation. */
  const char *name;
  /* The page has no view but the source, and needs no name. */
  gboolean is_only_source;
  /* Returns the window's subtitle. */
  char *(*describe)(LwPage *self);
  LwWorkspace *(*get_workspace)(LwPage *self);

  /* Brings an edit under way to its end. */
  void (*finish_edit)(LwPage *self);
  void (*source_shown)(LwPage *self, gboolean shown);
  /* Returns FALSE to have the problem's line shown in the source instead. */
  gboolean (*show_problem)(LwPage *self, const LwProblem *problem);
  /* Without this, a fix is run on the document's first level. */
  void (*run_fix)(LwPage *self, const LwCommand *command);
  /* Returns FALSE to have a dropped file opened instead. */
  gboolean (*take_file)(LwPage *self, const char *path);
  /* For the page of a folder: @name is that of a file in it. */
  void (*select_file)(LwPage *self, const char *name);

  /* Every page with a document can be played. It answers with lw_tab_show_run(). */
  void (*play)(LwPage *self, const LwSetup *setup);
  /* The same for a run that plays by itself. */
  void (*watch)(LwPage *self, const LwWatching *watching);
  /* @run is NULL once the playtest has gone. */
  void (*run_changed)(LwPage *self, LwRun *run);
  /* The player has seen how the run ended, and wants to go on. */
  void (*run_over)(LwPage *self, LwRun *run);
  /* The playtest is about to go, or to be replaced. */
  void (*run_leaving)(LwPage *self, LwRun *run);
};
