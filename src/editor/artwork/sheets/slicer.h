/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The window in which cells of sheets are given to a set's pictures. Nothing is written until all
 * of it is, as one undo step. */
#pragma once

#include <adwaita.h>

#include "editor/artwork/picture-card.h"
#include "editor/artwork/set-history.h"

#define LW_TYPE_SLICER (lw_slicer_get_type())
G_DECLARE_FINAL_TYPE(LwSlicer, lw_slicer, LW, SLICER, AdwWindow)

/* Adds the sheet at @path to the slicer that is open over @page, or else opens one. If the sheet
 * cannot be read, it says why. @card is the one that the sheet was dropped on, or NULL. */
void lw_slicer_show_sheet(GtkWidget *page, LwSetHistory *history, const char *path,
                          LwPictureCard *card);
