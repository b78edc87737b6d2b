/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Wins as the replays of a BDCFF cave. GDash rejects a replay once the cave's starting grid has
 * changed, so those that Levelwright wrote are watched. Other people's are never touched. */
#pragma once

#include "engine/play/rules.h"

/* As LwRules' `record`. An empty @command also gets the edits that mend stale replays. */
gboolean lw_cave_record(const LwLevel *level, const LwRecording *win, LwCommand *command);
void lw_cave_check_replays(const LwLevel *level, GPtrArray *problems);
