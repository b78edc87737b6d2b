/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/progress.h"

#include <unistd.h>

#define INTERVAL (G_USEC_PER_SEC / 5)
#define ERASE_LINE "\r\033[K"

static gint64 due; /* 0 until the first call */
static gboolean showing;

void lw_progress_show(const char *format, ...) {
  gint64 now = g_get_monotonic_time();
  if (due == 0)
    due = isatty(STDERR_FILENO) ? now + INTERVAL : G_MAXINT64;
  if (now < due)
    return;

  va_list arguments;
  va_start(arguments, format);
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  (void)fflush(stdout);
  (void)fprintf(stderr, ERASE_LINE "%s", text);
  showing = TRUE;
  due = now + INTERVAL;
}

void lw_progress_clear(FILE *stream) {
  if (!showing || !isatty(fileno(stream)))
    return;
  (void)fputs(ERASE_LINE, stderr);
  showing = FALSE;
}
