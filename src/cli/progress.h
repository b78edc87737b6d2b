/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One line on a terminal's standard error that tells how far a long run has come. */
#pragma once

#include <glib.h>
#include <stdio.h>

/* Shows nothing in a pipe or a file, nor in the run's first moments. */
void lw_progress_show(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Erases the line. Call it before printing on @stream, which may be the same terminal. */
void lw_progress_clear(FILE *stream);
