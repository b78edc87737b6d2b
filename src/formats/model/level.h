/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one model for every game: grids of symbols and a tree of properties, all of which know
 * where in the text they came from.
 *
 * A level is derived from its source's text and is read-only to everyone else. A reference to one
 * is a snapshot that any thread may read: the source copies a shared level, and a shared row,
 * before it changes them. */
#pragma once

#include "formats/model/statement.h"

#define LW_MAX_GRIDS 4

/* One character. Those beyond the Basic Multilingual Plane all read as U+FFFD. */
typedef guint16 LwSymbol;

typedef struct {
  char text[4];
} LwSymbolText;

LwSymbolText lw_symbol_text(LwSymbol symbol);
LwSymbol lw_symbol_from_character(gunichar character);

/* A bit for each ASCII symbol; all others share bit 0. It can tell that a symbol is absent. */
typedef struct {
  guint64 bits[2];
} LwSymbolSet;

static inline void lw_symbol_set_add(LwSymbolSet *set, LwSymbol symbol) {
  guint bit = symbol < 128 ? symbol : 0;
  set->bits[bit / 64] |= (guint64)1 << bit % 64;
}

static inline gboolean lw_symbol_set_has(const LwSymbolSet *set, LwSymbol symbol) {
  guint bit = symbol < 128 ? symbol : 0;
  return (set->bits[bit / 64] >> bit % 64 & 1) != 0;
}

static inline gboolean lw_symbol_sets_meet(const LwSymbolSet *a, const LwSymbolSet *b) {
  return (a->bits[0] & b->bits[0]) || (a->bits[1] & b->bits[1]);
}

/* Where a cell starts, from the start of its row. */
typedef struct {
  guint32 bytes;
  guint32 columns;
} LwCellPlace;

/* A row as it is written, which may be shorter or longer than the level is wide. */
typedef struct {
  gatomicrefcount references;
  int length;
  LwSpan span;
  LwCellPlace *places; /* length + 1 of them; NULL when every cell is one byte */
  gboolean needs_gap;  /* it is empty, and nothing parts it from the keyword before it */
  LwSymbolSet symbols; /* those in it, so that a search of a huge level can pass most rows by */
  LwSymbol cells[];
} LwRow;

/* Makes the row for @span of @text, in which every character stands for itself. */
LwRow *lw_row_read(const GString *text, LwSpan span);
/* Whoever fills in or changes a row's cells then calls lw_row_note_symbols(). */
LwRow *lw_row_new(int length, LwSpan span);
void lw_row_note_symbols(LwRow *row);
/* The text of cell @x; past the row's end, the empty span there. */
LwSpan lw_row_cell_span(const LwRow *row, int x);

/* In some formats one character can fill two cells, of which the second has no text. This is the
 * other one if cell @x is either, and else -1. */
static inline int lw_row_other_half(const LwRow *row, int x) {
  if (!row->places || x >= row->length)
    return -1;
  if (row->places[x].bytes == row->places[x + 1].bytes)
    return x - 1;
  return x + 1 < row->length && row->places[x + 1].bytes == row->places[x + 2].bytes ? x + 1 : -1;
}

typedef struct {
  const char *name; /* static */
  LwSymbol blank;
  GPtrArray *rows; /* LwRow, as many as are written */
} LwGrid;

typedef struct {
  gatomicrefcount references;
  char *id;
  char *title; /* for people; may be empty */
  LwSpan span;
  int width;
  int height;
  int n_grids;
  LwGrid grids[LW_MAX_GRIDS];
  LwValue *properties; /* as they play: typed, with defaults filled in */
  GArray *statements;  /* LwStatement: as they are written, in formats that are made of lines */
  char **silenced;     /* the rules that a comment asks not to be told about, or NULL */
  LwValue *syntax;     /* the same for JSON: the level's object, without the strings of its rows */
  LwValue *pack;       /* the levels of its file, by id, if that can hold several; or NULL */
  gpointer model;      /* whatever else its format has read: a GAtomicRcBox, or NULL */
  GDestroyNotify clear_model;
  gpointer links; /* what its game has found in the files that it names; the same, or NULL */
  GDestroyNotify clear_links;
  char **linked_paths;      /* all those that were looked at or for, or NULL */
  int difficulty;           /* that it is built for, from 1; 0 in a format that has none */
  const char *artwork;      /* interned: the set that its design chooses, or NULL */
  gboolean byte_order_mark; /* its file starts with one */
  GError *refusal; /* why it could not be built, though the rest of its file could; or NULL */
} LwLevel;

LwLevel *lw_level_new(const char *id);
/* Makes the one level of a file, which spans all of @text. */
LwLevel *lw_level_new_whole(const GString *text);
LwLevel *lw_level_ref(const LwLevel *level);
void lw_level_unref(LwLevel *level);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwLevel, lw_level_unref)

/* A copy of @level that has these. It takes @links and @paths. */
LwLevel *lw_level_link(const LwLevel *level, gpointer links, GDestroyNotify clear, char **paths);

/* Gives *@level the set called @name, which may mean replacing it with a copy. */
void lw_level_set_artwork(LwLevel **level, const char *name);

LwGrid *lw_level_add_grid(LwLevel *level, const char *name, LwSymbol blank);
gboolean lw_level_silences(const LwLevel *level, const char *rule);
/* The grid's index, or -1. */
int lw_level_find_grid(const LwLevel *level, const char *name);

/* Returns a row that no snapshot can see, which may mean replacing *@level with a copy. Only the
 * source may call this. */
LwRow *lw_level_unshare_row(LwLevel **level, int grid, int y);

static inline gboolean lw_level_contains(const LwLevel *level, int x, int y) {
  return x >= 0 && y >= 0 && x < level->width && y < level->height;
}

static inline const LwRow *lw_grid_row(const LwGrid *grid, int y) {
  return (guint)y < grid->rows->len ? grid->rows->pdata[y] : NULL;
}

/* Cells that are not written are blank. */
static inline LwSymbol lw_grid_get(const LwGrid *grid, int x, int y) {
  const LwRow *row = lw_grid_row(grid, y);
  return row && (guint)x < (guint)row->length ? row->cells[x] : grid->blank;
}

/* Row @y, padded or cut to @width. */
char *lw_grid_row_text(const LwGrid *grid, int y, int width);
