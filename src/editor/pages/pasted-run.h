/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A run that a player of the web page has sent back, played on the level that it was made in. */
#pragma once

#include "editor/tab/tab.h"

/* Whether @tab, which may be NULL, is that of a level or an adventure. */
gboolean lw_tab_takes_runs(LwTab *tab);
/* Plays the run in @text, or says why it cannot. An adventure opens the run's level for that. */
void lw_tab_paste_run(LwTab *tab, const char *text);
