/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An export that has been worked out in memory, so that it can be shown before it is written. */
#pragma once

#include "editor/project/project.h"
#include "engine/publish/bundle/bundle.h"
#include "engine/publish/exchange/exchange.h"

extern const LwTarget lw_bundle_target;

/* A snapshot of what can be exported. Once it is filled it is only read, by any thread. */
typedef struct {
  char *name;            /* of the file or folder in front */
  char *path;            /* or NULL */
  char *adventure;       /* that a level in front was opened from, or NULL */
  GPtrArray *files;      /* LwLevelFile: the one in front, then others. None for a set of bitmaps */
  GArray *levels;        /* LwFiledLevel, of all those files */
  GPtrArray *labels;     /* one for each level */
  guint own_levels;      /* how many of them are the first file's */
  GPtrArray *runs;       /* for each of those, a list of its saved LwProofs */
  gboolean is_selection; /* They were all picked already, and so are all ticked. */
  guint32 seed;          /* on show, for a level that is generated */
  LwSearchOptions search;
} LwExportSubject;

LwExportSubject *lw_export_subject_new(LwProject *project, const char *name, const char *path,
                                       const char *adventure);
/* Takes @file. */
void lw_export_subject_add(LwExportSubject *subject, LwLevelFile *file, const char *name);
void lw_export_subject_unref(LwExportSubject *subject);
/* Whether @target takes only one of its several levels. Such targets are listed last. */
gboolean lw_export_subject_needs_pick(const LwExportSubject *subject, const LwTarget *target);
GPtrArray *lw_export_subject_list_targets(const LwExportSubject *subject);
/* The index among @targets of the one that such a file was last exported to, or else 0. */
guint lw_export_subject_find_last_target(const LwExportSubject *subject, const GPtrArray *targets);
void lw_export_subject_remember_target(const LwExportSubject *subject, const LwTarget *target);
/* Whether @target is the format that the levels are in already. */
gboolean lw_export_subject_is_in(const LwExportSubject *subject, const LwTarget *target);

/* What the author has chosen. All zero is the command line's defaults. */
typedef struct {
  const LwProof *run; /* One of the subject's, to animate instead of a win. */
  gboolean as_player;
  int tile;
  double speed;
  char *title; /* The plan frees this and the next. */
  char *author;
  gboolean with_wins;
  gboolean as_zip;
  gboolean with_scores;
} LwExportChoices;

typedef struct {
  LwExportSubject *subject;
  const LwTarget *target;
  GArray *levels; /* LwFiledLevel: those picked. A bundle takes the whole of the first file */
  gboolean as_pack;
  LwExportChoices choices;
  char *output;
  gboolean is_preview; /* It is only shown, so a bundle need not be compressed. */

  /* Once it is worked out, one of these three is set. */
  LwBundle *bundle;
  LwConversion *conversion;
  GError *error;
  LwOutputs *zip;   /* of the bundle */
  LwReview *review; /* of a conversion's levels */
} LwExportPlan;

LwExportPlan *lw_export_plan_new(LwExportSubject *subject, const LwTarget *target);
/* Whether it turns levels of an alternative format into those of their game's own. */
gboolean lw_export_plan_makes_own_format(const LwExportPlan *plan);
void lw_export_plan_unref(LwExportPlan *plan);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwExportPlan, lw_export_plan_unref)

/* NULL for a set of bitmaps. */
const LwFileKind *lw_export_plan_get_kind(const LwExportPlan *plan);
/* The LwProofs of the plan's first level, which belong to the subject; or NULL. */
GPtrArray *lw_export_plan_get_saved_runs(const LwExportPlan *plan);
/* Whether it is the bundle of an adventure that has high scores in its game. */
gboolean lw_export_plan_can_take_scores(const LwExportPlan *plan);

char *lw_export_plan_suggest_name(const LwExportPlan *plan);
/* The `work` of an LwJobKind whose task is an LwExportPlan. */
void lw_export_plan_work_out(gpointer data, GCancellable *cancellable);

const LwReview *lw_export_plan_get_review(const LwExportPlan *plan);
/* Only for a plan that has no error, and is no preview. */
const LwOutputs *lw_export_plan_get_outputs(const LwExportPlan *plan);
