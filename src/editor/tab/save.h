/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Saving a tab's document. What goes wrong is told in the tab's bar. */
#pragma once

#include "editor/tab/tab.h"

/* Called once it is known whether the document was @saved, which may be after some dialogs. */
typedef void (*LwSaved)(LwTab *tab, gboolean saved);

/* A document that has no file yet asks for a name. @done may be NULL. */
void lw_tab_save(LwTab *tab, LwSaved done);
void lw_tab_save_as(LwTab *tab, LwSaved done);
/* Has the text field that is being typed in commit its text, so that it is saved too. */
void lw_tab_finish_typing(LwTab *tab);
