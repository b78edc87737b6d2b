/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An adventure's README, folded away on the adventure's page. It is saved as it is typed. If that
 * fails, the text moves to a tab of its own, where it is unsaved work like any other.
 *
 * Signal: "changed", when it has been edited, or has gained or lost the keyboard. */
#pragma once

#include <adwaita.h>

#include "editor/adventure/adventure-model.h"

#define LW_TYPE_README_PANE (lw_readme_pane_get_type())
G_DECLARE_FINAL_TYPE(LwReadmePane, lw_readme_pane, LW, README_PANE, AdwBin)

GtkWidget *lw_readme_pane_new(LwAdventureModel *model);
/* The README that has the keyboard in the window of @widget, or NULL. */
LwDocument *lw_readme_pane_find_focused(GtkWidget *widget);
