/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows a game's suggestions under the word that is being typed. */
#pragma once

#include <gtksourceview/gtksource.h>

#include "editor/studio/studio.h"
#include "editor/studio/suggestion.h"

/* @view shows the text of @studio, which must outlive it. */
void lw_offer_completion(GtkSourceView *view, LwStudio *studio, LwComplete complete);
