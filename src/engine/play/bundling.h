/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of a kind of file whose levels name other files. Such a level is bundled with all that
 * it leads to, and the files keep their places relative to each other, so no path has to change. */
#pragma once

#include "engine/play/game.h"
#include "formats/model/source.h"

/* What a game tells of those files, one call at a time. Paths are absolute. */
typedef struct LwCollector LwCollector;

struct LwCollector {
  /* This comes first, with the folder that the level's paths start from, and its own file. */
  void (*start)(LwCollector *collector, const char *folder, const char *path);
  /* @unsaved is a text that is newer than the file, or NULL. It must last as long as the level. */
  void (*add_file)(LwCollector *collector, const char *path, const LwSource *unsaved);
  /* A file that is named but could not be read. @path, where it was looked for, may be NULL. */
  void (*leave_out)(LwCollector *collector, const char *name, const char *path);
  /* @level is the id of the level in that file, or NULL. */
  void (*add_problems)(LwCollector *collector, const GPtrArray *problems, const char *path,
                       const char *level);
};

/* Exactly one member is set. */
struct LwBundling {
  /* Tells @collector of the file of @level, which is linked, and of all that it leads to. */
  gboolean (*collect)(const LwLevel *level, LwCollector *collector, GError **error);
  /* For a kind that is only bundled as a part of another: what to tell whoever tries it alone. */
  const char *part_message;
};

static inline gboolean lw_kind_leads_bundle(const LwFileKind *kind) {
  return kind->bundling && kind->bundling->collect;
}
