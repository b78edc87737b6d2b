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

typedef struct LwLaunch LwLaunch;

typedef void LwLaunchEnded(LwLaunch *launch, gpointer data);

struct LwLaunch {
  GSubprocess *process;
  LwConversion *conversion; /* which tells what a game could not take; NULL for a command */

  /* The rest is private. */
  char *folder; /* It is removed when the launch is freed. May be NULL. */
  int lifeline; /* A pipe that closes when a game that has detached ends, or -1. */
  GPid group;   /* of such a game's processes */
  LwLaunchEnded *ended;
  gpointer data;
};

/* Calls @ended from the main loop once the program has ended, unless it returns NULL. */
LwLaunch *lw_launch_start(const LwLaunchRequest *request, LwLaunchEnded *ended, gpointer data,
                          GError **error);
/* Asks the program to end. */
void lw_launch_stop(const LwLaunch *launch);
/* Call this once the program has ended. */
void lw_launch_free(LwLaunch *launch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwLaunch, lw_launch_free)

/* Returns the arguments that @command stands for, with @path for the file. */
GStrv lw_expand_command(const char *command, const char *path, GError **error);
