/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The words that make sense at a place in a DunGen specification. */
#pragma once

#include "editor/studio/suggestion.h"

/* An LwComplete. */
void lw_dg_complete(const LwLevel *level, const GString *text, gsize offset, LwSuggest suggest,
                    gpointer data);
