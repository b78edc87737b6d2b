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

/* The file's @old bytes with that picture's line changed, or if @file is NULL removed. @old is NULL
 * for a set that has no such file yet. */
GBytes *lw_assignments_change(GBytes *old, const char *picture, const char *file, GError **error);
