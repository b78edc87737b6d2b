/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a document's editing and its dealings with the disk share. */
#pragma once

#include "editor/document/document.h"

struct _LwDocument {
  GObject parent_instance;
  LwSource *source;
  LwHistory history;
  gconstpointer gesture;
  guint level; /* that is on show */
  char *path;
  char *name;
  char *adventure;

  char *disk_sum; /* of the file's bytes, as they were last read, written or set aside */
  LwDiskState disk_state;

  char *recovery_failure;
};

void lw_document_announce_file(LwDocument *self);
