/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What an artwork page has to say about sheets: that one cannot be cut, that a bitmap and its cell
 * have both changed, or that an image in the set's folder could be cut. */
#pragma once

#include "editor/widgets/bar.h"
#include "editor/workspace/live-set.h"

/* A bar that keeps itself up to date. */
GtkWidget *lw_sheet_notice_new(LwLiveSet *set);
