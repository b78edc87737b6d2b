/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeping designs with their levels, and marks and notes with their cells, through a command. */
#pragma once

#include "engine/project/design.h"

/* To be called once @command has run on level @index of @source, which was @before until then. It
 * follows resizes, and levels that were added, copied, renamed, moved or removed. It returns FALSE,
 * and changes nothing, if the command does not account for the levels that there are now. */
gboolean lw_designs_follow_command(LwSource *source, guint index, const LwCommand *command,
                                   const LwLevel *before);

/* Words for the notes and marks that @before has and @after lacks, such as "2 notes; 1 mark"; or
 * NULL if there are as many. */
char *lw_design_describe_loss(const LwDesign *before, const LwDesign *after);
