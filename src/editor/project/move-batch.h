/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A move of files (engine/publish/move/move.h) as one change to the project, open documents and
 * all. */
#pragma once

#include "editor/project/batch.h"
#include "engine/publish/move/move.h"

typedef LwMovePlan *LwMovePlanFunc(const LwMoveRequest *request, GError **error);

/* Has @make_plan plan @request with the unsaved texts of @project. The open documents may follow
 * too, wherever they are. */
LwMovePlan *lw_project_plan_move(LwProject *project, LwMovePlanFunc *make_plan,
                                 LwMoveRequest request, GError **error);
/* @plan must be fresh. */
LwBatch *lw_batch_new_for_move(LwProject *project, const char *name, const LwMovePlan *plan);
