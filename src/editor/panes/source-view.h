/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A document's text. The buffer is only a mirror, which is filled while it can be seen: what is
 * typed goes to the document as a splice, and undo is the document's. */
#pragma once

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

#include "editor/panes/source-search.h"

#define LW_TYPE_SOURCE_VIEW (lw_source_view_get_type())
G_DECLARE_FINAL_TYPE(LwSourceView, lw_source_view, LW, SOURCE_VIEW, AdwBin)

/* @document must outlive it. */
LwSourceView *lw_source_view_new(LwDocument *document);
GtkSourceView *lw_source_view_get_text_view(LwSourceView *self);
/* The LwProblems to mark in the margin and underline. */
void lw_source_view_set_problems(LwSourceView *self, GPtrArray *problems);
void lw_source_view_go_to(LwSourceView *self, int line, int column);
/* Shows the search bar, unless the text is too large to show. */
void lw_source_view_search(LwSourceView *self, LwSearchPurpose purpose);
