/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The state of a page for a game whose levels are generated. It has no widgets.
 *
 * Signals: "changed", with the LwStudioChange bits; "go-to", with a line and a column to show. */
#pragma once

#include "editor/document/document.h"
#include "editor/studio/sample.h"
#include "editor/workspace/painters.h"

typedef enum {
  LW_STUDIO_LEVEL = 1 << 0, /* and with it the problems */
  LW_STUDIO_SEED = 1 << 1,  /* or the pin */
  LW_STUDIO_MAP = 1 << 2,   /* or the reason for there being no new one */
  LW_STUDIO_ARTWORK = 1 << 3,
  LW_STUDIO_EVERYTHING = (1 << 4) - 1,
} LwStudioChange;

#define LW_TYPE_STUDIO (lw_studio_get_type())
G_DECLARE_FINAL_TYPE(LwStudio, lw_studio, LW, STUDIO, GObject)

/* Anyone may read these. */
struct _LwStudio {
  GObject parent_instance;
  LwProject *project;
  LwDocument *document;
  const LwFileKind *kind;
  LwLevel *level;    /* linked */
  char *linked_from; /* the path that the document had then */
  LwWatch *watch;    /* follows the files that the level names */
  LwPainters *painters;
  GPtrArray *problems;
  guint32 seed; /* on show */
  gboolean pinned;
  guint32 pinned_seed;
  LwSample *sample; /* of `seed`; its map follows a moment after the level */
};

LwStudio *lw_studio_new(LwProject *project, LwDocument *document);
/* Calls `void changed(gpointer object, LwStudioChange changes)` now, with every bit, and then on
 * each change for as long as @object lives. */
void lw_studio_watch(LwStudio *self, GCallback changed, gpointer object);

/* Lasts until the text next changes; take a reference to keep it. */
const LwLevel *lw_studio_level(LwStudio *self);
/* Shared by the page's views: begin and finish a picture in one go. */
LwPainter *lw_studio_painter(LwStudio *self);

void lw_studio_set_seed(LwStudio *self, guint32 seed);
/* Pins the seed on show, or lets it go if it is the pinned one. */
void lw_studio_toggle_pin(LwStudio *self);
/* The pinned seed, or else the one on show. */
guint32 lw_studio_seed_to_play(LwStudio *self);

/* One undo step, called after @title; a NULL @text removes the property. For @gesture see
 * lw_document_run(). */
gboolean lw_studio_set_property(LwStudio *self, const char *title, const char *path,
                                const char *text, gconstpointer gesture, GError **error);
/* Both count from 1. */
void lw_studio_go_to_line(LwStudio *self, int line, int column);
