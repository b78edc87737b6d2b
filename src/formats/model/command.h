/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A change to a level in the level's own terms: cells and properties, not text. Tools, quick fixes,
 * the inspector and the command line all make commands, and a source compiles them to splices. */
#pragma once

#include "formats/model/level.h"

typedef struct {
  int x;
  int y;
  guint16 grid;
  LwSymbol symbol;
} LwCellEdit;

typedef enum {
  LW_EDIT_CELLS,        /* cells; of two for one cell, the later counts */
  LW_EDIT_SET,          /* path, text; the index just past a list's end appends */
  LW_EDIT_INSERT,       /* path, text: a new entry of a listing, before this one or at the end */
  LW_EDIT_INSERT_AFTER, /* path, text */
  LW_EDIT_REMOVE,       /* path */
  LW_EDIT_REMOVE_LINE,  /* line */
  LW_EDIT_REPLACE,      /* span, text: in the text itself */
  LW_EDIT_ADD_ROWS,     /* grid, height: blank rows, until that many are written */
  LW_EDIT_RESIZE,       /* width, height, shift: also pads and cuts every row to size */
  LW_EDIT_NARROW,       /* plain characters in the place of those that fill two cells */
  LW_EDIT_MAKE_MAP,     /* written cells in the place of what draws them; see LwEditing */
  LW_EDIT_SILENCE,      /* text: a rule */
  LW_EDIT_ADD_LEVEL,    /* path (its id), text: after this one, in a pack, as are the rest */
  LW_EDIT_COPY_LEVEL,   /* path */
  LW_EDIT_RENAME_LEVEL, /* path */
  LW_EDIT_REMOVE_LEVEL,
  LW_EDIT_SWAP_LEVELS, /* this one and the next */
} LwEditKind;

typedef struct {
  LwEditKind kind;
  GArray *cells; /* LwCellEdit */
  char *path;
  char *text;
  int line;
  LwSpan span;
  int grid;
  int width;
  int height;
  int shift_x; /* where the old top left cell goes */
  int shift_y;
} LwEdit;

/* Its edits run in order, each on the level that the one before left. */
typedef struct {
  char *name; /* for the undo history and for buttons */
  GArray *edits;
} LwCommand;

LwCommand *lw_command_new(const char *name);
void lw_command_free(LwCommand *command);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwCommand, lw_command_free)

/* Takes what @edit points to. */
void lw_command_add(LwCommand *command, LwEdit edit);
void lw_command_set_cell(LwCommand *command, int grid, int x, int y, LwSymbol symbol);
gboolean lw_command_sets_cell(const LwCommand *command, int grid, int x, int y);
void lw_command_set(LwCommand *command, const char *path, const char *text);
void lw_command_set_number(LwCommand *command, const char *path, int number);
void lw_command_remove(LwCommand *command, const char *path);
/* @anchor is the part of @level that stays put: 0 to 8, in reading order from the top left. */
LwEdit lw_resize_edit(const LwLevel *level, int width, int height, int anchor);
void lw_command_resize(LwCommand *command, const LwLevel *level, int width, int height, int anchor);
/* Whether @resize leaves out a column or a row that @level has now. Either may be NAN for none. */
gboolean lw_resize_cuts_place(const LwEdit *resize, const LwLevel *level, double x, double y);
