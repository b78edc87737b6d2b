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

  char *design_sum;     /* the same for its levels' entries in NAME.design; see lw_designs_sum() */
  GError *design_fault; /* why that file cannot be read now, or NULL */
  GPtrArray *gone;      /* see document-designs.c; may be NULL */

  char *recovery_failure;
};

void lw_document_announce_file(LwDocument *self);
/* Announces it if that is news. @fault may be NULL. */
void lw_document_set_design_fault(LwDocument *self, const GError *fault);

/* What becomes of the design of a level that has left the text. */
typedef enum {
  LW_LEFT_OVER_GOES,  /* the designer has removed the level */
  LW_LEFT_OVER_STAYS, /* another program has, so the design stays in NAME.design */
} LwLeftOver;

/* A change to the whole document, as one undo step. */
typedef struct {
  const char *name;
  const char *text;         /* NULL to keep the text */
  const LwDesigns *designs; /* NULL to have the document's own follow their levels */
  const GPtrArray *levels;  /* the LwLevels that `designs` are about; NULL to go by their ids */
  LwLeftOver left_over;
} LwReplacement;

void lw_document_replace(LwDocument *self, const LwReplacement *replacement);

/* Gives the source's levels the @designs of those @levels that they have come from. */
void lw_document_match_designs(LwDocument *self, const GPtrArray *levels, const LwDesigns *designs,
                               LwLeftOver left_over);
