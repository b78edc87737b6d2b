/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How the time of a win is written. Whatever shows one asks here, so that all show the same. */
#pragma once

#include <glib.h>

/* The whole seconds that the playtest's clock shows after @seconds, but one for less than that. */
int lw_whole_play_seconds(double seconds);
/* Returns minutes and seconds, such as "0:04". Only no time at all is "0:00". */
char *lw_format_play_time(double seconds);
