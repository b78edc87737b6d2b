/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes something to export of several selected levels. They are put together in memory, as an
 * adventure or as a pack, so that every target that takes one of those takes them too. */
#pragma once

#include "editor/export/export-plan.h"
#include "editor/project/chosen.h"

/* It drops from @chosen what is no level, unless that is all there is. */
LwExportSubject *lw_export_subject_new_for_chosen(LwChosen *chosen, GError **error);
