/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a check found, where it is, and how to mend it when that is obvious. */
#pragma once

#include "engine/play/geometry.h"
#include "formats/model/fault.h"
#include "formats/model/format.h"
#include "formats/model/property.h"

typedef struct {
  LwSeverity severity;
  const char *rule; /* static */
  char *message;
  int line; /* in the text, from 1 */
  int column;
  GArray *cells;      /* LwPoint, often none; the first is the problem's place */
  guint n_mend_cells; /* So many of the first cells are only where a mend would go. */
  char *property;     /* the key of the option that it is about, or NULL */
  LwCommand *fix;     /* or NULL */
  char *elsewhere;    /* the path of the file that it is in, if that is not the one checked */
} LwProblem;

/* An array that holds a reference to each of its problems. */
GPtrArray *lw_problems_new(void);
/* Returns a list whose one problem is @fault, as an error of the rule `syntax`. */
GPtrArray *lw_problems_from_fault(const GError *fault);
/* A GCopyFunc. */
gpointer lw_problem_ref(gconstpointer problem, gpointer unused);
LwProblem *lw_problems_add(GPtrArray *problems, LwSeverity severity, const char *rule, LwSpan place,
                           const char *format, ...) G_GNUC_PRINTF(5, 6);
/* Adds a problem for each LwFault in @faults, with its replacement or its fix. */
void lw_problems_add_faults(GPtrArray *problems, const GArray *faults);
void lw_problems_drop_silenced(GPtrArray *problems, const LwLevel *level);
/* The gravest first, then in the order of the text. */
void lw_problems_sort(GPtrArray *problems);
/* A new array with the problems of both, sorted. */
GPtrArray *lw_problems_merge(const GPtrArray *first, const GPtrArray *second);
guint lw_problems_count(const GPtrArray *problems, LwSeverity severity);
gboolean lw_problems_have(const GPtrArray *problems, const char *rule);

/* Whether @problem is about something written that cannot be used, and has been replaced by a
 * default. */
gboolean lw_problem_is_bad_value(const LwProblem *problem);

/* The first cell added also moves the problem's line and column to that cell's text. */
void lw_problem_add_cell(LwProblem *problem, const LwLevel *level, int grid, LwPoint cell);
void lw_problem_move_to(LwProblem *problem, LwSpan place);
/* Returns the problem's new, empty fix. */
LwCommand *lw_problem_offer_fix(LwProblem *problem, const char *name);

void lw_problem_offer_line_removal(LwProblem *problem, const char *name, int line);
/* For a problem whose cells are those of one object: a fix that puts @ground in all but the last.
 */
void lw_problem_offer_to_keep_one(LwProblem *problem, const char *name, LwSymbol ground);

const char *lw_severity_name(LwSeverity severity);
/* Returns words for @symbol that can start a sentence: the symbol in quotes, or a name for it if
 * it cannot be seen. */
char *lw_describe_symbol(LwSymbol symbol);

/* Reports unknown, repeated, bad and overlong options, in a format made of `keyword value`
 * lines. */
void lw_check_statements(const LwLevel *level, const LwProperty *options, GPtrArray *problems);

/* Reports each symbol of the level's one grid that @format cannot spell, and offers to erase it. */
void lw_check_symbols(const LwLevel *level, const LwFormat *format, LwSeverity severity,
                      GPtrArray *problems);

/* Whether @cell is among @cells, which are LwPoints as in a problem. */
gboolean lw_cells_have(const GArray *cells, LwPoint cell);
