/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What there is to open without a file chooser: the examples, and the files used lately. */
#pragma once

#include "formats/source.h"

/* The examples' file names. */
GStrv lw_list_examples(void);
LwSource *lw_load_example(const char *name, GError **error);

/* Paths of files that still exist, the latest first. */
GStrv lw_list_recent_files(void);
void lw_add_recent_file(const char *path);
/* The folder of @path, for showing, with the home folder as ~. */
char *lw_describe_folder(const char *path);
