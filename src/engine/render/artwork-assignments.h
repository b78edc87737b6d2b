/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The small text file in which a set says which of its bitmaps is which picture:
 *
 *   levelwright-artwork 1
 *   brick Wall 2.bmp
 *   gold built-in
 */
#pragma once

#include <glib.h>

#define LW_ASSIGNMENTS_FILE "levelwright-artwork.txt"
#define LW_ASSIGN_BUILT_IN "built-in"

typedef struct {
  char *picture;
  char *file;
  int line;
} LwAssignment;

/* LwAssignments, in the order written; none if @folder has no such file. A bad line sets @error,
 * and the others still count. */
GArray *lw_assignments_read(const char *folder, GError **error);

/* Changes that picture's line alone, or if @file is NULL removes it. */
gboolean lw_assignments_write(const char *folder, const char *picture, const char *file,
                              GError **error);
