/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/play-time.h"

#define SECONDS_A_MINUTE 60
/* Ten ticks of 0.1 s add up to a little less than a second. */
#define ROUNDING_ERROR 1e-6

int lw_whole_play_seconds(double seconds) {
  return seconds > 0 ? MAX((int)(seconds + ROUNDING_ERROR), 1) : 0;
}

char *lw_format_play_time(double seconds) {
  int whole = lw_whole_play_seconds(seconds);
  return g_strdup_printf("%d:%02d", whole / SECONDS_A_MINUTE, whole % SECONDS_A_MINUTE);
}
