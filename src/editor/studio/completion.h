/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows a game's suggestions under the word that is being typed. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "editor/document/document.h"
#include "editor/studio/suggestion.h"

/* @view shows @document, which must outlive it. */
void lw_offer_completion(GtkSourceView *view, LwDocument *document, LwComplete complete);
