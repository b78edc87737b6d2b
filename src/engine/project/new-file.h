/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes a new file for a level to name, and the change to the level that names it. It works in
 * memory, for a kind that has an LwWorldBuilding. */
#pragma once

#include "engine/convert/tally.h"
#include "engine/files/output.h"
#include "engine/generate/generator.h"
#include "formats/model/source.h"

typedef enum {
  LW_NEW_LINKED_LEVEL, /* A level with an exit from this one, and an exit back. */
  LW_NEW_LAYOUT,       /* The map of one seed, which the level uses from then on. */
} LwNewFilePurpose;

/* All of it is borrowed. */
typedef struct {
  LwNewFilePurpose purpose;
  const LwFileKind *kind;
  const LwSource *source;
  const char *path; /* of the source's file */
  LwSnapshot *snapshot;
  const char *new_path;
  guint32 seed;

  LwOutputs *outputs; /* The new file is added to these, */
  LwTally *losses;    /* and to these what a layout cannot hold. */
} LwNewFileRequest;

/* Returns the source as it is to be. */
LwSource *lw_add_new_file(const LwNewFileRequest *request, GError **error);
