/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What there is to open without a file chooser: the examples, and the files used lately. */
#pragma once

#include "formats/model/source.h"

/* The examples' paths among the examples. Only that of a world has folders in it. */
GStrv lw_list_examples(void);
LwSource *lw_load_example(const char *name, GError **error);

/* Copies an adventure or a world, with the folder of its name, to the user's data folder, and
 * returns its path. Files that are there already may have been worked on, and stay as they are. */
char *lw_unpack_example(const char *name, GError **error);

/* Paths of files that still exist, the latest first. */
GStrv lw_list_recent_files(void);
void lw_add_recent_file(const char *path);
/* Returns a file beside which the user would find a new one again, or NULL. That is @path, unless
 * it is NULL or in the hidden folder of our copies, and otherwise the latest such file. */
char *lw_find_visible_neighbour(const char *path);
/* The folder of @path, for showing, with the home folder as ~. */
char *lw_describe_folder(const char *path);
