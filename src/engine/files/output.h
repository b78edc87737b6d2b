/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files that a command is about to write, and the one rule on what they may replace.
 *
 * Without the user's consent, a file is replaced only if nothing is lost by that: it is empty, it
 * would get the same bytes, it is the file being edited, or it is a picture or an archive that the
 * user has named and is making again. */
#pragma once

#include <glib.h>

typedef enum {
  LW_OUTPUT_NAMED,    /* The user gave its name. It is someone's work, such as a level. */
  LW_OUTPUT_DERIVED,  /* The user gave its name, and it can be made again: a picture or an archive.
                       */
  LW_OUTPUT_UNNAMED,  /* The name is of our choosing, as that of a map's tileset is. */
  LW_OUTPUT_IN_PLACE, /* It is the old file, with the changes that the user asked for. */
} LwOutputRole;

typedef struct {
  char *path;
  GBytes *bytes;
  LwOutputRole role;
  /* Optional, for a derived file of a kind that people also write themselves: a static text near
   * its start. An old file is of the same kind only if it has that too. */
  const char *mark;
  /* Optional: a static, translated sentence on what replacing it loses, for the clash. */
  const char *loss;
} LwOutputFile;

/* What the user has agreed to replace. */
typedef enum {
  LW_CONSENT_NONE,
  LW_CONSENT_NAMED, /* A file chooser has asked about the main file. */
  LW_CONSENT_ALL,
} LwConsent;

typedef struct {
  GArray *files;          /* LwOutputFile; the main one is first. */
  GPtrArray *inputs;      /* The paths of the files that they were made from. */
  gboolean makes_folders; /* The folders of the files are made, if they are not there. */
} LwOutputs;

/* A file that stands in the way. Both strings last as long as the outputs do. */
typedef struct {
  const char *path;
  const char *reason; /* A translated sentence that does not name the file. */
} LwClash;

LwOutputs *lw_outputs_new(void);
void lw_outputs_free(LwOutputs *outputs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwOutputs, lw_outputs_free)

/* Takes @bytes. */
void lw_outputs_add(LwOutputs *outputs, const char *path, GBytes *bytes, LwOutputRole role);
/* @path may be NULL, for a level that has no file yet. */
void lw_outputs_add_input(LwOutputs *outputs, const char *path);

static inline LwOutputFile *lw_outputs_get(const LwOutputs *outputs, guint index) {
  return &g_array_index(outputs->files, LwOutputFile, index);
}

/* The LwClashes that @consent does not cover. */
GArray *lw_outputs_list_clashes(const LwOutputs *outputs, LwConsent consent);

/* Writes all of the files or none. A clash fails it with LW_ERROR_EXISTS. */
gboolean lw_outputs_write(const LwOutputs *outputs, LwConsent consent, GError **error);
/* The same where no file is the main one, and all may be replaced. An error starts with the path of
 * the file that failed. */
gboolean lw_outputs_write_many(const LwOutputs *outputs, GError **error);

/* Puts @path in front of the message of *@error, and returns FALSE. */
gboolean lw_blame_path(const char *path, GError **error);
/* Makes the folders on the way to the file at @path, and adds their paths to @made. A failure shows
 * when the file is written. */
void lw_make_folders(const char *path, GPtrArray *made);
