/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The widgets that newer GTK and libadwaita have replaced. The files compat-*.c use the newest kind
 * that the libraries have when Levelwright is built, and no other file knows which that is. */
#pragma once

#include <adwaita.h>

#include "formats/model/format.h"

/* @content with @pane at one side, which folds away when there is too little room for both. */
GtkWidget *lw_side_pane_new(GtkWidget *content, GtkWidget *pane, GtkPackType side);
/* Replaces the pane. With NULL there is none, and the content has all the room. */
void lw_side_pane_set_pane(GtkWidget *side_pane, GtkWidget *pane);
/* From now on the pane folds away as soon as the content would lack its natural width. */
void lw_side_pane_yield(GtkWidget *side_pane);
gboolean lw_side_pane_is_shown(GtkWidget *side_pane);
void lw_side_pane_set_shown(GtkWidget *side_pane, gboolean shown);

typedef struct {
  const char *id;
  const char *label;
  AdwResponseAppearance appearance;
} LwAnswer;

/* @answer is an LwAnswer's id, or a path; NULL when a file chooser is dismissed. */
typedef void (*LwAnswered)(gpointer object, const char *answer);

/* @answers ends with a NULL id; the first is Escape's, the last Enter's unless it is destructive.
 * @extra may be NULL. All of these keep a reference to @object until they have called @answered. */
void lw_ask(GtkWidget *parent, const char *heading, const char *body, GtkWidget *extra,
            const LwAnswer *answers, LwAnswered answered, gpointer object);

/* These concern the open question that shows @part, which is its @extra or lies within that. */
void lw_question_set_body(GtkWidget *part, const char *body);
/* Gives the answer of the same id a new label and appearance. */
void lw_question_change_answer(GtkWidget *part, const LwAnswer *answer);
gboolean lw_question_allows(GtkWidget *part, const char *id);
void lw_question_allow(GtkWidget *part, const char *id, gboolean allowed);
/* Moves the focus to Enter's answer. */
void lw_question_focus_default(GtkWidget *part);

void lw_show_about(GtkWidget *parent);

/* The parent type for a dialog of AdwPreferencesPages. Its template must not name that parent. */
#if ADW_CHECK_VERSION(1, 7, 0)
typedef AdwPreferencesDialog LwPagedDialog;
typedef AdwPreferencesDialogClass LwPagedDialogClass;
#else
typedef AdwPreferencesWindow LwPagedDialog;
typedef AdwPreferencesWindowClass LwPagedDialogClass;
#endif
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPagedDialog, g_object_unref)
GType lw_paged_dialog_get_type(void);
void lw_paged_dialog_present(LwPagedDialog *dialog, GtkWidget *parent);

/* Calls @answered for each file chosen. */
void lw_choose_files_to_open(GtkWidget *parent, const char *near, LwAnswered answered,
                             gpointer object);
/* The same for files of one @format. */
void lw_choose_files_of(GtkWidget *parent, const char *title, const LwFormat *format,
                        const char *near, LwAnswered answered, gpointer object);
/* The same for images that can be cut as sheets. */
void lw_choose_images(GtkWidget *parent, const char *title, const char *near, LwAnswered answered,
                      gpointer object);
/* Each chooser starts in the folder that holds @near, which may be NULL. */
void lw_choose_folder(GtkWidget *parent, const char *title, const char *near, LwAnswered answered,
                      gpointer object);
void lw_choose_file_to_save(GtkWidget *parent, const char *title, const char *near,
                            const char *name, LwAnswered answered, gpointer object);
