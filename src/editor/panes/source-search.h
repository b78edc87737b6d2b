/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The bar that finds and replaces in a document's source view. Each replacement, and Replace All,
 * is one step of the document's history. */
#pragma once

#include <adwaita.h>
#include <gtksourceview/gtksource.h>

#include "editor/document/document.h"

#define LW_TYPE_SOURCE_SEARCH (lw_source_search_get_type())
G_DECLARE_FINAL_TYPE(LwSourceSearch, lw_source_search, LW, SOURCE_SEARCH, GtkBox)

typedef enum { LW_TO_FIND, LW_TO_REPLACE } LwSearchPurpose;

/* @view shows the text of @document. */
LwSourceSearch *lw_source_search_new(LwDocument *document, GtkSourceView *view);
/* Shows the bar, with the selected text in it. It hides itself. */
void lw_source_search_start(LwSourceSearch *self, LwSearchPurpose purpose);
