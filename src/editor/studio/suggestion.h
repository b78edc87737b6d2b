/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a game offers to finish the word that is being typed. */
#pragma once

#include "formats/model/level.h"

/* @after, unless NULL, is inserted with @word, and the cursor goes where it has a `|`. @detail may
 * be NULL. */
typedef void (*LwSuggest)(gpointer data, const char *word, const char *after, const char *detail);

/* Calls @suggest with every word that could start at byte @offset of @text. */
typedef void (*LwComplete)(const LwLevel *level, const GString *text, gsize offset,
                           LwSuggest suggest, gpointer data);
