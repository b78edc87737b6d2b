/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A clock that other programs' work does not move. */
#pragma once

#include <glib.h>
#include <time.h>

/* In microseconds, over all threads. */
static inline gint64 lw_processor_time(void) {
  return (gint64)clock() * G_USEC_PER_SEC / CLOCKS_PER_SEC;
}
