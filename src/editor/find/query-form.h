/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The fields that say what to find and what to put there: patterns with their rules, or text.
 *
 * Signals: "changed", when what is sought has; "replacement-changed". */
#pragma once

#include "editor/find/project-search.h"
#include "editor/tab/tab.h"
#include "editor/workspace/painters.h"

#define LW_TYPE_QUERY_FORM (lw_query_form_get_type())
G_DECLARE_FINAL_TYPE(LwQueryForm, lw_query_form, LW, QUERY_FORM, GtkBox)

/* The objects on offer are those of the level in front of @tabs, and of the samples of @search. All
 * three must outlive the form. */
LwQueryForm *lw_query_form_new(AdwTabView *tabs, LwProjectSearch *search, LwPainters *painters);

/* The query lasts until the next call. Its texts may be empty. */
const LwQuery *lw_query_form_read(LwQueryForm *self);
void lw_query_form_show_text(LwQueryForm *self, gboolean is_text);
/* Seeks the selection of the level in front, if there is one. */
gboolean lw_query_form_take_selection(LwQueryForm *self);
