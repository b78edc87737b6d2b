/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A study in a designer's words, as the three columns of its pane. */
#pragma once

#include "editor/workspace/workspace.h"

typedef enum { LW_COLUMN_WIN, LW_COLUMN_NEEDS, LW_COLUMN_IDLE, LW_N_COLUMNS } LwStudyColumn;

typedef struct {
  char *title;
  char *value;
  const char *style;          /* The CSS class of the value. */
  GByteArray *win;            /* A run that shows it, or NULL. */
  char *win_title;            /* What that run is called. */
  GArray *cells;              /* The LwPoints that it is about, or NULL. */
  const LwMechanic *mechanic; /* That it is about, or NULL. */
} LwStudyLine;

/* Returns the LwStudyLines of @column, as far as the workspace's study has got. */
GPtrArray *lw_list_study_lines(LwWorkspace *workspace, LwStudyColumn column);
/* What @column says while it has no lines. */
const char *lw_describe_empty_column(LwWorkspace *workspace, LwStudyColumn column);
