/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Titled lists that tell what an export or an archive holds. Their text is never markup. */
#pragma once

#include <adwaita.h>

#include "editor/export/export-plan.h"
#include "editor/widgets/item-list.h"

/* A boxed list under @title, appended to @page. */
LwItemList *lw_report_add_list(GtkBox *page, const char *title);
/* All but @text may be NULL. */
void lw_report_add_row(LwItemList *list, const char *icon, const char *text, const char *detail,
                       const char *figure);
/* The files at the top of an archive, and a row for each of its folders. */
void lw_report_add_contents(GtkBox *page, const GPtrArray *names);

/* All that there is to say of a plan that has been worked out. */
GtkWidget *lw_export_report_new(const LwExportPlan *plan);
