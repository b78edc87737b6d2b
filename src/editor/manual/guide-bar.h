/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The guide to a first level, one step at a time, in a strip that leaves the editor in sight. */
#pragma once

#include <adwaita.h>

#define LW_TYPE_GUIDE_BAR (lw_guide_bar_get_type())
G_DECLARE_FINAL_TYPE(LwGuideBar, lw_guide_bar, LW, GUIDE_BAR, AdwBin)

/* Shows the first step. The bar is hidden, and empty, until then. */
void lw_guide_bar_start(LwGuideBar *self);
