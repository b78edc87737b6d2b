/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What can be written in a template: for the source view's completion, and for the form. */
#pragma once

#include "editor/studio/suggestion.h"

/* The types, beings or paths that the property @name of the linked @level could be set to. */
GStrv lw_hw_list_values(const LwLevel *level, const char *name);
/* The monsters and items of the module that @level is in. */
GStrv lw_hw_list_beings(const LwLevel *level);
void lw_hw_complete(const LwLevel *level, const GString *text, gsize offset, LwSuggest suggest,
                    gpointer data);
