/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the formats that are made of lines share: statements, and the comments that silence rules.
 */
#pragma once

#include "formats/text/value.h"

/* A comment that starts so silences the rules named after it. */
#define LW_SILENCE "levelwright: ignore"

/* A line that gives a keyword a value, whether or not the keyword means anything. */
typedef struct {
  char *keyword;
  char *value;
  LwSpan keyword_span;
  LwSpan value_span;
} LwStatement;

LwStatement lw_statement_read(const GString *text, LwSpan keyword, LwSpan value);
/* Reads the two sides of @sign, which points to one byte of @line, such as a colon. */
LwStatement lw_statement_split(const GString *text, LwSpan line, const char *sign);
void lw_statement_clear(LwStatement *statement);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwStatement, lw_statement_clear)
/* Notes that @value is written in @statement, and returns it. */
LwValue *lw_statement_place_value(const LwStatement *statement, LwValue *value);

/* Returns an empty array of LwStatements that frees their strings. */
GArray *lw_statements_new(void);
/* Returns the last that has @keyword in any letter case, or NULL. */
const LwStatement *lw_statements_find(const GArray *statements, const char *keyword);
/* Removes the line of each that has @keyword in any letter case. */
void lw_patch_remove_statements(LwPatch *patch, const GString *text, const GArray *statements,
                                const char *keyword);

/* Adds to @rules those that the comment on @line silences. @marks may come before its words. */
void lw_read_silence(const GString *text, LwSpan line, const char *marks, GStrvBuilder *rules);
