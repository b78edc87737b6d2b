/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The level's runs, behind a small button beside the verdict. The button says so when an edit has
 * broken one of the designer's own. Pointing at a run draws its route.
 *
 * Signals, each with an LwNamedRun: "chosen", to watch it; "named", also with the name that the
 * designer has given it, which is empty to take a name away. "deleted" has the LwProof of a run
 * that the designer has agreed to lose. */
#pragma once

#include <adwaita.h>

#include "editor/workspace/workspace.h"

#define LW_TYPE_RUN_LIST (lw_run_list_get_type())
G_DECLARE_FINAL_TYPE(LwRunList, lw_run_list, LW, RUN_LIST, AdwBin)

LwRunList *lw_run_list_new(LwWorkspace *workspace);
void lw_run_list_open(LwRunList *self);
