/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of a kind of file whose levels can be mended. A game only proposes changes that might
 * help. engine/mend makes them, has the solver judge each result, and takes back what is not
 * needed, so a proposal may be wrong in any way. All of it may run on any thread. */
#pragma once

#include "engine/play/object.h"
#include "engine/search/solver.h"

/* The price of changing one cell. Oddness is added to it, and so decides only among equals. */
#define LW_CELL_PRICE 16
#define LW_MOST_ODDNESS 7

/* A cell gets another object. */
typedef struct {
  guint16 x;
  guint16 y;
  guint16 grid;
  gint16 object; /* An index into the site's objects, or LW_NO_OBJECT to leave the cell blank. */
} LwCellChange;

#define LW_NO_OBJECT (-1)

/* The level that is being mended, and what may be changed in it. */
typedef struct {
  const LwLevel *level; /* It has none of the changes. */
  const LwObjects *objects;
  LwRect area;         /* Nothing outside it is changed. */
  const GArray *kept;  /* The LwRects that stay as they are, or NULL. */
  guint locked_layers; /* It has a bit for each. */
} LwMendSite;

gboolean lw_site_allows(const LwMendSite *site, LwCellChange change);
/* The change that puts @symbol, or else a blank, at @cell of @grid. */
LwCellChange lw_site_change(const LwMendSite *site, int grid, LwPoint cell, LwSymbol symbol);
/* What @change puts in its cell, and what the site's level has there. NULL is a blank. */
const LwObject *lw_site_new_object(const LwMendSite *site, LwCellChange change);
const LwObject *lw_site_old_object(const LwMendSite *site, LwCellChange change);

/* A set of changes is an array in reading order, with at most one for each cell of each grid. */
GArray *lw_changes_new(void);
/* Adds @change to the set, in the place of any other for its cell. */
void lw_changes_put(GArray *changes, LwCellChange change);
/* Returns a copy of the set that leaves the cell of @change alone. */
GArray *lw_changes_without(const GArray *changes, LwCellChange change);
guint lw_changes_hash(gconstpointer changes);
gboolean lw_changes_equal(gconstpointer a, gconstpointer b);

static inline LwCellChange lw_changes_get(const GArray *changes, guint index) {
  return g_array_index(changes, LwCellChange, index);
}

static inline LwPoint lw_change_cell(LwCellChange change) {
  return (LwPoint){change.x, change.y};
}

typedef struct {
  GArray *changes;
  int remaining;        /* A guess at the price of what would be left to do. */
  gboolean falls_short; /* The level is known to need more than this. */
} LwProposal;

typedef enum {
  LW_PROPOSE_LIKELY,     /* Terrain that deals with the failure. */
  LW_PROPOSE_EVERY_CELL, /* Every change of one cell's terrain that could make a difference. */
  LW_PROPOSE_OBJECTS,    /* Moving, adding or removing what is to be taken, a start or an exit. */
} LwProposalScope;

typedef struct {
  const LwMendSite *site;
  const LwLevel *level;      /* It has the changes made so far. */
  const LwSolution *failure; /* What the solver said of that level. */
  guint32 seed;
  LwProposalScope scope;
  guint room;        /* A proposal of more cells than this is of no use. */
  LwBudget *budget;  /* It is charged for the work, in the solver's nodes. */
  GArray *proposals; /* The LwProposals, which are added by lw_propose(). */
} LwProposalRequest;

/* Takes the changes of @proposal. It is dropped if the site or the room rules it out. */
void lw_propose(const LwProposalRequest *request, LwProposal proposal);
/* Proposes @change alone. */
void lw_propose_one(const LwProposalRequest *request, LwCellChange change, int remaining);

/* An option that might be all that is wrong. Its value is moved from `now` towards `furthest`, and
 * no further than a win needs. */
typedef struct {
  const char *key; /* This and `words` are static. */
  gboolean is_switch;
  int now;
  int furthest;
  const char *words; /* It is translated, and has a %d for the value unless this is a switch. */
} LwOptionRange;

struct LwMending {
  /* The solver's nodes for a first look at a proposal: enough to win most levels that can be. */
  guint64 trial_nodes;
  void (*propose)(const LwProposalRequest *request);
  /* From 0 to LW_MOST_ODDNESS: how little @change continues what the site's level has there. */
  int (*oddness)(const LwMendSite *site, LwCellChange change);
  /* Returns an order, such as "Extend the ladder at @place". It stands for @change and any like it
   * in the cells beside it. @place names them all. */
  char *(*describe)(const LwMendSite *site, LwCellChange change, const char *place);
  /* Optional: the part of @level that may be changed, if that is not all of it. */
  LwRect (*find_area)(const LwLevel *level);
  /* Optional: appends LwOptionRanges. */
  void (*list_options)(const LwLevel *level, GArray *options);
  /* Proposes changes of terrain that might stop a player from passing through @cell. */
  void (*obstruct)(const LwProposalRequest *request, LwPoint cell);
};
