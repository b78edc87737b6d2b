/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Playing levels in another program. They are written, as they are in memory, to a private folder,
 * so they need not be saved and the program can change nothing of the user's. */
#pragma once

#include <gio/gio.h>

#include "engine/publish/exchange/foreign-levels.h"

typedef struct {
  const LwFileKind *kind;
  const LwFiledLevel *levels;
  guint n_levels;

  const LwForeignGame *game; /* or else the next */
  /* A program and its arguments, quoted as for a shell, which is never run. "%f" stands for the
   * file, and "%%" for "%". Without "%f" the file is the last argument. */
  const char *command;

  /* These are for a command. It is given the whole file, or a copy of an adventure. */
  const char *name;       /* of that file */
  const char *saved_path; /* Where the file is on disk with just this text, or NULL. */
} LwLaunchRequest;

typedef struct {
  GSubprocess *process;
  char *folder;             /* It is removed when the launch is freed. May be NULL. */
  LwConversion *conversion; /* which tells what a game could not take; NULL for a command */
} LwLaunch;

LwLaunch *lw_launch_start(const LwLaunchRequest *request, GError **error);
/* Call this once the process has ended. */
void lw_launch_free(LwLaunch *launch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwLaunch, lw_launch_free)

/* Returns the arguments that @command stands for, with @path for the file. */
GStrv lw_expand_command(const char *command, const char *path, GError **error);
