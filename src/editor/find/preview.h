/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What replacing some matches would do: each level that would change, with its verdict before and
 * after. It has no widgets, and does its work on another thread. Anyone may read the first group of
 * fields.
 *
 * Signals: "ready", once `levels` or `error` is set; "judged", after each further verdict. */
#pragma once

#include "editor/find/project-search.h"
#include "editor/project/batch.h"

typedef struct {
  const LwFoundFile *found;
  LwLevelFile *files[2]; /* by LwSide, as are the analyses */
  int level;             /* as in LwOccurrence */
  guint count;
  LwRect cells;            /* of its first match */
  LwAnalysis *analyses[2]; /* NULL until they are known, and where there is no solver */
} LwPreviewedLevel;

#define LW_TYPE_REPLACE_PREVIEW (lw_replace_preview_get_type())
G_DECLARE_FINAL_TYPE(LwReplacePreview, lw_replace_preview, LW, REPLACE_PREVIEW, GObject)

struct _LwReplacePreview {
  GObject parent_instance;
  GPtrArray *levels; /* LwPreviewedLevel */
  GError *error;
  LwDocument *document; /* It is set if only this document was searched. */

  LwProject *project;
  GPtrArray *rewrites;
  LwJob *rewriter;
  LwJob *judge;
  LwDepth depth; /* All levels get their verdicts before any is searched for the enemies' help. */
  guint judged;  /* at that depth; each level counts twice */
};

/* Previews @replacement for the hit @only of @search, or with NULL for all its hits. */
LwReplacePreview *lw_replace_preview_new(LwProjectSearch *search, const LwHit *only,
                                         const char *replacement);
gboolean lw_previewed_level_has_verdicts(const LwPreviewedLevel *level);
gboolean lw_replace_preview_is_judging(LwReplacePreview *self);
/* Gives up on the verdicts that are still to come. */
void lw_replace_preview_stop(LwReplacePreview *self);

/* Makes the change as one undo step: of the one document, or else of the project. @origin is as for
 * lw_batches_apply(). */
gboolean lw_replace_preview_apply(LwReplacePreview *self, LwDocument *origin, GError **error);
