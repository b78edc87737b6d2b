/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the changes for a mend are tried. They are made by a command on a private copy of the
 * source, so what is judged here is exactly what a designer would get. */
#pragma once

#include "engine/mend/mend.h"
#include "engine/search/mending.h"

typedef struct {
  const LwMendRequest *request;
  const LwMending *mending;
  LwMendSite site;
  LwSource *source;
  LwObjects *objects;
  LwBudget budget;     /* For the part of the work that is under way. */
  GPtrArray *wins;     /* The GByteArrays that have won any changed level, the latest last. */
  guint64 trial_nodes; /* It grows if wins turn out to be hard to find. */
} LwWorkbench;

LwWorkbench *lw_workbench_new(const LwMendRequest *request);
void lw_workbench_free(LwWorkbench *bench);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwWorkbench, lw_workbench_free)

/* Returns NULL if the level has no symbol to spare for one of @changes. */
LwCommand *lw_workbench_compile(const LwWorkbench *bench, const GArray *changes);

/* These return the level with a command or with changes, or NULL if its format refuses them. */
LwLevel *lw_workbench_run(LwWorkbench *bench, const LwCommand *command);
LwLevel *lw_workbench_build(LwWorkbench *bench, const GArray *changes);

/* What @change costs: a cell, its oddness, and a little for being far from the last edit. */
int lw_workbench_price(const LwWorkbench *bench, LwCellChange change);
int lw_workbench_price_all(const LwWorkbench *bench, const GArray *changes);
