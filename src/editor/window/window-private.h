/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the window's files share. window.c calls the others, and they do not call it. */
#pragma once

#include "editor/find/find-pane.h"
#include "editor/folder/folder-sidebar.h"
#include "editor/manual/guide-bar.h"
#include "editor/tab/sides.h"
#include "editor/tab/tab.h"
#include "editor/window/window.h"

struct _LwWindow {
  AdwApplicationWindow parent_instance;
  LwApplication *application;
  LwProject *project;
  gboolean closing; /* The window goes as soon as its unsaved tabs are dealt with. */
  gboolean closed;
  GBindingGroup *header; /* Its source is the state of the tab in front, or else `no_tab`. */
  LwTabState *no_tab;
  LwWorkspace *last_in_front;  /* A weak pointer. */
  const LwFileKind *menu_kind; /* The play menu was made for this kind, and this many stages. */
  int menu_stages;
  gboolean is_changing_folder;
  GtkWidget *side_pane;     /* It holds the tabs, and the sidebar. */
  LwFolderSidebar *sidebar; /* NULL while there is no folder, or it is hidden. */

  LwFindPane *find_pane; /* It is made when it is first asked for. */

  AdwWindowTitle *title;
  AdwSplitButton *open;
  AdwTabView *tabs; /* The left side, which is mostly the only one. */
  AdwTabView *right_tabs;
  GtkWidget *tab_bar;
  GtkStack *stack;
  AdwBin *welcome;
  LwBar *bar;
  LwGuideBar *guide;
  AdwToastOverlay *toasts;
  GtkMenuButton *history;
  GtkWidget *sidebar_button;
  GtkWidget *undo;
  GtkWidget *redo;
  GtkWidget *views;
  GtkWidget *main_view;
  GtkWidget *panes;
  GtkWidget *play;
  GtkWidget *stop;
  GtkWidget *plus;
  GtkWidget *main;
  GMenuModel *plus_menu;
  GMenuModel *main_menu;
  GMenuModel *ways_to_play;
  GMenu *new_menu;
  GMenu *play_menu;
  GMenu *other_games_menu;
};

/* window-actions.c */
void lw_window_add_actions(LwWindow *self);
void lw_window_update_actions(LwWindow *self);

/* window-close.c. Both return TRUE if what was to close must stay for now. */
gboolean lw_window_confirm_close_tab(LwWindow *self, AdwTabPage *slot);
gboolean lw_window_confirm_close(LwWindow *self);

/* window-folder.c */
/* NULL if the open folder has no tab. */
LwTab *lw_window_find_folder_tab(LwWindow *self);
/* Returns @content with a place for the sidebar. */
GtkWidget *lw_window_new_side_pane(GtkWidget *content);
void lw_window_update_sidebar(LwWindow *self);
void lw_window_toggle_sidebar(LwWindow *self);
/* Answers the application's "folder-changed". */
void lw_window_change_folder(LwWindow *self);
void lw_window_close_unused_folder(LwWindow *self);

/* window-moves.c */
void lw_window_follow_moves(LwWindow *self);

/* window-split.c */
void lw_window_set_up_split(LwWindow *self);
void lw_window_update_split(LwWindow *self);

/* window-session.c */
void lw_window_restore_size(LwWindow *self);
void lw_window_resume(LwWindow *self, LwStartWith start);
/* Stores the size and the tabs, unless the window is still being set up or is on its way out. */
void lw_window_remember(LwWindow *self);
