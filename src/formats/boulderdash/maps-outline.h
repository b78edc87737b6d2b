/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where the parts of a `maps` level are written, and what its commands may say: for the format's
 * own writer, and for the checks. */
#pragma once

#include "formats/boulderdash/maps.h"

#define LW_MAPS_MIN_SIDE 3
#define LW_MAPS_MAX_WIDTH 64
#define LW_MAPS_MAX_HEIGHT 48
#define LW_MAPS_USUAL_WIDTH 40
#define LW_MAPS_USUAL_HEIGHT 22
#define LW_MAPS_WALL 'W'

/* The lines that frame a level. One that is missing is written by LW_EDIT_INSERT, with its keyword
 * for the path. */
typedef enum {
  LW_MAPS_LEVEL,
  LW_MAPS_MAPSTART,
  LW_MAPS_MAPEND,
  LW_MAPS_END,
  LW_MAPS_N_MARKERS,
} LwMapsMarker;

extern const char *const lw_maps_markers[LW_MAPS_N_MARKERS];

typedef struct {
  LwSpan markers[LW_MAPS_N_MARKERS]; /* their keywords; only the last level can have END */
  gboolean is_last;
  LwSpan after_end;    /* the first LEVEL that END hides */
  GArray *strays;      /* LwSpan: the keywords of lines near it that are in no level */
  int map_width;       /* of its longest row */
  gboolean rows_agree; /* in length */
  LwCaveLook look;
} LwMapsOutline;

static inline const LwMapsOutline *lw_maps_outline(const LwLevel *level) {
  return level->model;
}

/* maps-values.c */

/* Every command that takes a value. The format's `properties` are the last few. */
extern const LwProperty lw_maps_commands[];
#define LW_MAPS_FIRST_PLAIN_COMMAND 8

/* The typed value of @text, in the one spelling; or an error that says what is allowed. A width or
 * height may be any whole number. */
LwValue *lw_maps_parse(const LwProperty *command, const char *text, GError **error);
/* Fills in @level's properties and size, and @outline's look, from the statements and the rows. */
void lw_maps_interpret(LwLevel *level, LwMapsOutline *outline);
/* @value, which is from lw_maps_parse(), in the manner of @model: the text of a value of its kind.
 */
char *lw_maps_respell(const LwProperty *command, const LwValue *value, const char *model);
/* Whether the values of two commands are spelled alike. */
gboolean lw_maps_same_kind(const LwProperty *a, const LwProperty *b);

/* maps-commands.c */

/* Puts @lines, which each end in "\n", at @offset: the start of a line, or the end of the text. */
void lw_maps_insert_lines(LwPatch *patch, const GString *text, gsize offset, const char *lines);
gsize lw_maps_next_line(const GString *text, gsize offset);
/* @keyword in the letter case that @level uses. */
char *lw_maps_spell_keyword(const GString *text, const LwLevel *level, const char *keyword);
/* Changes the command's line, or adds one before MAPSTART. */
void lw_maps_write_command(const LwSource *source, const LwLevel *level, const LwProperty *command,
                           const LwValue *value, LwPatch *patch);

/* maps-rows.c */

/* For a cave of either format. The wall moves to the new edge, and the ground that is gained is
 * dirt. What is set into a side that stays, such as an exit, is kept. */
LwSymbol lw_cave_cell_after_resize(const LwLevel *level, const LwEdit *edit, int x, int y);
void lw_maps_add_rows(const GString *text, const LwLevel *level, LwPatch *patch);
gboolean lw_maps_resize(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                        LwPatch *patch, GError **error);

/* maps-write.c */
char *lw_maps_create(void);
char *lw_maps_extract(const LwSource *source, const LwLevel *level);
char *lw_maps_bundle(const char *const *ids, const char *const *levels);
gboolean lw_maps_compile(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                         LwPatch *patch, GError **error);
