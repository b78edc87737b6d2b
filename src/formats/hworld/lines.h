/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The `name = value` lines that templates and sections are made of. */
#pragma once

#include "formats/model/fault.h"
#include "formats/model/format.h"

#define LW_HW_COMMENT '#'
#define LW_HW_SILENCE "# " LW_SILENCE

/* Reads @line as "name = value", or returns FALSE. The caller owns the statement's strings. */
gboolean lw_hw_read_statement(const GString *text, LwSpan line, LwStatement *statement);
void lw_hw_add_line_fault(GArray *faults, LwSpan line);
/* Of the @statements from index @first on, returns those that count: the last for each name, which
 * @spell makes of a keyword. Each repeat is added to @faults. */
GPtrArray *lw_hw_pick_latest(const GArray *statements, guint first,
                             char *(*spell)(const char *keyword), GArray *faults);
/* Whether @line starts with @words, in any case and spacing. @rest, unless NULL, is what follows.
 */
gboolean lw_hw_line_starts(const GString *text, LwSpan line, const char *words, LwSpan *rest);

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
