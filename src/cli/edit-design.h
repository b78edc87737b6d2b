/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The options of `edit` that change what is kept beside a level. */
#pragma once

#include "engine/project/design.h"

/* As they were typed. Any of them may be NULL. */
typedef struct {
  GStrv marks;
  GStrv unmarks;
  GStrv keeps;
  GStrv releases;
  GStrv notes;
  char *artwork; /* It is empty for the game's own set. */
} LwDesignOptions;

void lw_design_options_clear(LwDesignOptions *options);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwDesignOptions, lw_design_options_clear)

/* Moves what --option and --unset say of the artwork into @options. A list that this empties
 * becomes NULL. */
void lw_design_options_take_artwork(LwDesignOptions *options, GStrv *settings, GStrv *removals);
gboolean lw_design_options_any(const LwDesignOptions *options);
/* Applies all of them to level @index of @source, or none. */
gboolean lw_design_options_apply(const LwDesignOptions *options, LwSource *source, guint index,
                                 GError **error);
