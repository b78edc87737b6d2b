/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a designer keeps beside a level, where no game trips over it: the intent, the areas to keep,
 * notes, and the name of an artwork set. It is stored in NAME.design (see design-file.h).
 *
 * A source carries the designs of its levels. Those of an LwLevelFile, of an adventure's entries
 * and of a document have them already, and so has any copy, such as a snapshot's. A design is
 * changed only while it is a fresh copy; once it is shared, any thread may read it. */
#pragma once

#include "engine/play/geometry.h"
#include "formats/model/source.h"

#define LW_DESIGN_MAX_PLACE 4096 /* No cell of a design lies this far from the origin. */
#define LW_NOTE_MAX_CHARACTERS 2000

typedef struct {
  LwPoint cell;
  char *text;
} LwNote;

/* Cells, areas and notes are in reading order. If another program has shrunk the level, some may
 * lie outside it. */
typedef struct {
  GArray *cells;        /* LwPoint: those that are part of the solution. */
  GPtrArray *mechanics; /* The names of those that are part of the solution, sorted. */
  GArray *kept;         /* LwRect: the areas that mending keeps off. They do not overlap. */
  GArray *notes;        /* LwNote, at most one for a cell. */
  char *artwork;        /* The name of a set, for a game whose files cannot say; or NULL. */
} LwDesign;

LwDesign *lw_design_new(void);
LwDesign *lw_design_copy(const LwDesign *design);
LwDesign *lw_design_ref(const LwDesign *design);
void lw_design_unref(LwDesign *design);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwDesign, lw_design_unref)

gboolean lw_design_is_empty(const LwDesign *design);
gboolean lw_design_equal(const LwDesign *a, const LwDesign *b);
gboolean lw_design_has_intent(const LwDesign *design);
gboolean lw_design_marks_cell(const LwDesign *design, LwPoint cell);
gboolean lw_design_marks_mechanic(const LwDesign *design, const char *name);
/* The text of the note on @cell, or NULL. */
const char *lw_design_get_note(const LwDesign *design, LwPoint cell);
/* A short text that differs whenever the intent or the areas to keep do. */
char *lw_design_sum_demands(const LwDesign *design);

void lw_design_set_cell_marked(LwDesign *design, LwPoint cell, gboolean marked);
void lw_design_set_mechanic_marked(LwDesign *design, const char *name, gboolean marked);
/* @areas is an array of LwRect, which may overlap. */
void lw_design_set_kept(LwDesign *design, const GArray *areas, gboolean kept);
/* A @text that is NULL or empty removes the note. */
void lw_design_set_note(LwDesign *design, LwPoint cell, const char *text);
void lw_design_set_artwork(LwDesign *design, const char *name);

/* Moves all that @design pins to cells by @shift, and drops what then lies outside @width by
 * @height cells. */
void lw_design_shift(LwDesign *design, LwPoint shift, int width, int height);

/* These read "X,Y" and "X,Y,WxH", as the file and the command line spell them. */
gboolean lw_design_parse_cell(const char *text, LwPoint *cell);
gboolean lw_design_parse_area(const char *text, LwRect *area);

/* The design of one level of a file. */
typedef struct {
  char *id;
  LwDesign *design;
} LwLevelDesign;

/* The designs of one level file. Like a design, it is changed only before it is shared. */
typedef struct {
  GArray *levels; /* LwLevelDesign, in the order of the source's levels; or none at all. */
  GArray *strays; /* LwLevelDesign, of levels that another program has taken out of the file. */
  GError *fault;  /* Why NAME.design could not be read, with that name in front; or NULL. */
} LwDesigns;

LwDesigns *lw_designs_new(void);
LwDesigns *lw_designs_ref(const LwDesigns *designs);
void lw_designs_unref(LwDesigns *designs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwDesigns, lw_designs_unref)

/* Appends to @list, which is the `levels` or the `strays`, a reference to @design. */
void lw_designs_append(GArray *list, const char *id, const LwDesign *design);
/* The design of level @index, which may be empty but is never NULL. */
const LwDesign *lw_designs_get(const LwDesigns *designs, guint index);
gboolean lw_designs_are_empty(const LwDesigns *designs);
/* Fails if they have a fault, since a change could not be saved. */
gboolean lw_designs_check_changeable(const LwDesigns *designs, GError **error);

/* New designs for the levels of @source, which get those of @list in turn. They have the fault of
 * @old, and those of its strays whose ids no level has. */
LwDesigns *lw_designs_rearrange(const LwDesigns *old, const LwSource *source,
                                const GPtrArray *list);
/* The same, where each level gets the design that @old has under its id. The rest become strays. */
LwDesigns *lw_designs_assign(const LwDesigns *old, const LwSource *source);

/* Never NULL. A source that has been given no designs has empty ones. */
const LwDesigns *lw_source_get_designs(const LwSource *source);
void lw_source_set_designs(LwSource *source, const LwDesigns *designs);
/* The design of @level, which is one of those of @source or is made from one. Never NULL. */
const LwDesign *lw_source_find_design(const LwSource *source, const LwLevel *level);
/* Gives level @index of @source another design. Copies of the source keep the one they have. */
void lw_source_set_design(LwSource *source, guint index, const LwDesign *design);
