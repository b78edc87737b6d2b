/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window's insides, for its own files and for its actions. */
#pragma once

#include "editor/page.h"
#include "editor/widgets/compat.h"
#include "editor/window.h"

struct _LwWindow {
  AdwApplicationWindow parent_instance;
  LwProject *project;
  gboolean closing; /* the window goes as soon as its unsaved tabs are dealt with */
  guint untitled_count;
  gboolean discarding; /* a tab is being closed without a question */
  LwDocument *adrift;  /* of a tab that has been dragged out of the bar and has not come back */
  gboolean closed;
  LwWorkspace *last_in_front;  /* weak */
  const LwFileKind *menu_kind; /* what the play menu was made for */
  int menu_stages;

  AdwWindowTitle *title;
  AdwTabView *tabs;
  GtkStack *stack;
  AdwBin *welcome;
  LwBar *bar;
  AdwToastOverlay *toasts;
  GtkWidget *undo;
  GtkWidget *redo;
  GtkMenuButton *history;
  GtkWidget *views;
  GtkButton *main_view;
  GtkWidget *panes;
  GtkWidget *play;
  GtkWidget *stop;
  GMenu *new_menu;
  GMenu *recent_menu;
  GMenu *play_menu;
};

/* The tab in front, or NULL; and what it has, which is NULL if it is not of that kind. */
LwTab *lw_window_get_tab(LwWindow *self);
LwDocument *lw_window_get_document(LwWindow *self);
LwPage *lw_window_get_page(LwWindow *self);
LwWorkspace *lw_window_get_workspace(LwWindow *self);
/* NULL past the last. */
LwTab *lw_window_get_nth_tab(LwWindow *self, int index);
void lw_window_add_tab(LwWindow *self, LwTab *tab);
void lw_window_add_document(LwWindow *self, LwDocument *document);
void lw_window_show_tab(LwWindow *self, LwTab *tab);

void lw_window_fill_recent_menu(LwWindow *self);
void lw_window_toast(LwWindow *self, const char *text);

/* window-actions.c */
void lw_window_add_actions(LwWindow *self);
void lw_window_update_actions(LwWindow *self);

/* window-session.c */
void lw_window_restore_size(LwWindow *self);
void lw_window_remember(LwWindow *self);

/* window-save-as.c. Calls @answered with @tab and the path to save it to, or NULL. */
void lw_window_choose_name(LwWindow *self, LwTab *tab, LwAnswered answered);

/* window-files.c */
void lw_window_complain(LwWindow *self, const char *title, const char *path, const GError *error);
/* The tab that has this file open, or NULL. */
LwTab *lw_window_find_tab(LwWindow *self, const char *path);
void lw_window_new_level(LwWindow *self, const LwFileKind *kind, gboolean as_pack);
void lw_window_duplicate(LwWindow *self, LwDocument *document);
/* Where file choosers start: beside the file in hand, or else the last one used. May be NULL. */
char *lw_window_find_nearby_path(LwWindow *self);
void lw_window_choose_files(LwWindow *self);
void lw_window_save(LwWindow *self, LwTab *tab, gboolean ask_for_name);
gboolean lw_window_confirm_close_tab(LwWindow *self, AdwTabPage *slot);
/* Returns TRUE if the window must stay for now. */
gboolean lw_window_confirm_close(LwWindow *self);
