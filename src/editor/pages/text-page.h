/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The page of a plain text, such as a README. It is nothing but the tab's source view. */
#pragma once

#include "editor/tab/tab.h"

#define LW_TYPE_TEXT_PAGE (lw_text_page_get_type())
G_DECLARE_FINAL_TYPE(LwTextPage, lw_text_page, LW, TEXT_PAGE, AdwBin)

LwTextPage *lw_text_page_new(LwTab *tab);
