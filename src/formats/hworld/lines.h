/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The `name = value` lines that templates and sections are made of. */
#pragma once

#include "formats/model/format.h"
#include "formats/text/fault.h"

#define LW_HW_SILENCE "# levelwright: ignore"

/* Steps to the next line that is neither blank nor a comment, and trims its span. */
gboolean lw_hw_next_line(const GString *text, LwLine *line);
/* Reads @line as "name = value", or returns FALSE. The caller owns the statement's strings. */
gboolean lw_hw_read_statement(const GString *text, LwSpan line, LwStatement *statement);
void lw_hw_add_line_fault(GArray *faults, LwSpan line);
void lw_hw_add_repeat_fault(GArray *faults, const LwStatement *earlier, const LwStatement *later);
/* Whether @line starts with @words, in any case and spacing. @rest, unless NULL, is what follows.
 */
gboolean lw_hw_line_starts(const GString *text, LwSpan line, const char *words, LwSpan *rest);
/* A level of all of @text, with nothing in it yet. */
LwLevel *lw_hw_level_new(const GString *text);

/* Refuses all but setting and removing, and what could not be written on one line. */
gboolean lw_hw_check_edit(const LwEdit *edit, GError **error);
gboolean lw_hw_check_name(const char *name, GError **error);
/* Indented and spaced as @model is, unless that is NULL. */
char *lw_hw_spell_line(const GString *text, const LwStatement *model, const char *name,
                       const char *value);
void lw_hw_patch_value(LwPatch *patch, const GString *text, const LwStatement *statement,
                       const char *value);

gboolean lw_hw_compile_template_edit(const LwSource *source, const LwLevel *level,
                                     const LwEdit *edit, LwPatch *patch, GError **error);
gboolean lw_hw_compile_sections_edit(const LwSource *source, const LwLevel *level,
                                     const LwEdit *edit, LwPatch *patch, GError **error);
