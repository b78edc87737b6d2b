/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The running program. It owns the project and the drafts, and opens whatever is asked for. It
 * knows no window: it says in signals what is to be shown, and the window listens. So any widget
 * may call it.
 *
 * Signals, each with the arguments of the function of its name: "show-document", "show-problem",
 * "show-line", "show-artwork", "toast", "inform" and "complain"; "install", with an archive's
 * path; "folder-changed", after another folder has been opened, or none; and "show-folder". */
#pragma once

#include <adwaita.h>

#include "editor/project/folder-model.h"

#define LW_TYPE_APPLICATION (lw_application_get_type())
G_DECLARE_FINAL_TYPE(LwApplication, lw_application, LW, APPLICATION, AdwApplication)

#define LW_APPLICATION_DEFAULT LW_APPLICATION(g_application_get_default())

LwApplication *lw_application_new(void);
LwProject *lw_application_get_project(LwApplication *self);
/* NULL once it has been closed. */
GtkWindow *lw_application_get_window(LwApplication *self);

/* The folder that is open as a project, or NULL. There is one at a time. */
LwFolderModel *lw_application_get_folder(LwApplication *self);
/* Makes it the folder at @path, or with NULL none, and brings no tab to the front. */
void lw_application_set_folder(LwApplication *self, const char *path);
/* Shows the folder at @path: as an artwork set if it is one, and else as the project. */
void lw_application_open_folder(LwApplication *self, const char *path);

/* Shows a level, an adventure, a folder, artwork, a map to import or an archive to install, or
 * complains. Returns the document that has the file open, if there now is one. */
LwDocument *lw_application_open(LwApplication *self, const char *path);
void lw_application_open_file(LwApplication *self, GFile *file);
/* A level opens as a copy without a file. An example that names other files is first unpacked to
 * the user's data folder. */
void lw_application_open_example(LwApplication *self, const char *name);
void lw_application_new_level(LwApplication *self, const LwFormat *format);
/* @text is a valid level in @format. */
void lw_application_new_from_text(LwApplication *self, const LwFormat *format, const char *text);
void lw_application_new_pack(LwApplication *self, const LwFormat *format);
void lw_application_duplicate(LwApplication *self, LwDocument *document);
/* Shows a document that was not open, and keeps a draft of it until it is closed. */
void lw_application_add_document(LwApplication *self, LwDocument *document);
/* Its unsaved changes are given up. */
void lw_application_close_document(LwApplication *self, LwDocument *document);
/* Opens the unsaved work of earlier runs. A draft that cannot be read
 * adds a line to @complaints. */
void lw_application_recover(LwApplication *self, GString *complaints);

GMenuModel *lw_application_get_recent_menu(LwApplication *self);
void lw_application_add_recent(LwApplication *self, const char *path);

/* Each of these brings a tab to the front. */
void lw_application_show_document(LwApplication *self, LwDocument *document);
void lw_application_show_problem(LwApplication *self, LwDocument *document,
                                 const LwProblem *problem);
void lw_application_show_line(LwApplication *self, LwDocument *document, int line, int column);
/* @bitmap is the name of a file in @folder to select, or NULL. */
void lw_application_show_artwork(LwApplication *self, const char *folder, const char *bitmap);

void lw_application_toast(LwApplication *self, const char *text);
/* Shows news that takes longer to read than a toast stays, until the user dismisses it. */
void lw_application_inform(LwApplication *self, const char *title, const char *detail);
/* Tells of an @error about the file at @path, until the user dismisses it. */
void lw_application_complain(LwApplication *self, const char *title, const char *path,
                             const GError *error);
