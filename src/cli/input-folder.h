/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lets a folder on the command line stand for the files under it. */
#pragma once

#include "cli/cli.h"

/* What a subcommand takes from a folder. */
typedef enum {
  LW_FOLDER_LEVELS,     /* the files that hold levels */
  LW_FOLDER_EVERYTHING, /* also the games' other files, and adventures without their levels */
} LwFolderUse;

/* Replaces each folder among the files of @call by the files under it, each of them once. It
 * reports what cannot be looked into, and then returns LW_EXIT_BAD_CALL; the other files are still
 * there to be done. lw_input_file_open() gives such a level the adventure that lists it. */
LwExit lw_call_expand_folders(LwCall *call, LwFolderUse use);
