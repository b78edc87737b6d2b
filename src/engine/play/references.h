/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of a format whose files name other files by their paths. It says how such a path is
 * read and how it may be written, so that it can follow a file that is moved. Every path that the
 * table is given or returns is absolute, unless it is called written. */
#pragma once

#include "engine/play/game.h"
#include "formats/model/source.h"

/* A file that names others, where it is or where it is going to be. */
typedef struct {
  const LwSource *source;
  const char *folder; /* that holds it */
  const char *root;   /* See `find_root`. It is NULL if no path can start from there. */
} LwReferrer;

struct LwReferences {
  /* Adds to @written, by the key of its property, each path that @source has. The table takes both
   * strings. */
  void (*list)(const LwSource *source, GHashTable *written);
  /* Optional: a folder besides its own from which the paths of the file at @path may start. */
  char *(*find_root)(const LwSource *source, const char *path);
  /* With that: a sentence on what the file called @name loses by leaving @root, or NULL. */
  char *(*describe_uprooting)(const char *root, const char *name);
  /* The files that @written may mean, in the order in which they are tried. */
  GStrv (*list_meanings)(const LwReferrer *referrer, const char *written);
  /* Ways to write @target, those that are most @like an earlier path first. */
  GStrv (*list_spellings)(const LwReferrer *referrer, const char *like, const char *target);
};
