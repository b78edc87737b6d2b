/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the parts that edit a BDCFF file share. One edit may change lines all over its cave, in any
 * order, so the changes are gathered first and become a patch at the end. */
#pragma once

#include "formats/boulderdash/bdcff-private.h"

#define LW_BDCFF_MIN_SIDE 3

/* The changes of one edit to one cave. All that it points to is borrowed, but for the splices. */
typedef struct {
  const GString *text;
  const LwLevel *level;
  const LwBdcffModel *model;
  const LwBdcffCave *cave;
  GArray *splices;
} LwBdcffChanges;

/* bdcff-lines.c. New lines are separated by "\n". Of those that go to one place, the first that is
 * given comes first. */
LwBdcffChanges lw_bdcff_changes_new(const LwSource *source, const LwLevel *level);
void lw_bdcff_changes_clear(LwBdcffChanges *changes);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwBdcffChanges, lw_bdcff_changes_clear)
void lw_bdcff_changes_to_patch(LwBdcffChanges *changes, LwPatch *patch);

/* Puts @text, exactly as it is, in the place of @span. */
void lw_bdcff_replace(LwBdcffChanges *changes, LwSpan span, const char *text);
void lw_bdcff_insert_before(LwBdcffChanges *changes, LwSpan lines, const char *added);
void lw_bdcff_insert_after(LwBdcffChanges *changes, LwSpan lines, const char *added);
/* Adds a section at the end of the cave, after a blank line. */
void lw_bdcff_add_section(LwBdcffChanges *changes, const char *added);
void lw_bdcff_remove_lines(LwBdcffChanges *changes, LwSpan lines);
/* Does the same, and takes a blank line above them too. */
void lw_bdcff_remove_section(LwBdcffChanges *changes, LwSpan lines);

/* Changes what follows the `=` of @line, and nothing else. */
void lw_bdcff_write_value(LwBdcffChanges *changes, const LwBdcffLine *line, const char *value);
/* Changes the cave's last line with @key, or adds one after its other keys. */
void lw_bdcff_write_key(LwBdcffChanges *changes, const char *key, const char *value);
/* Removes those of @lines that have @key. */
void lw_bdcff_remove_key(LwBdcffChanges *changes, const GPtrArray *lines, const char *key);

/* bdcff-set.c. A NULL @text removes the option. */
gboolean lw_bdcff_set_option(LwBdcffChanges *changes, const char *option, const char *text,
                             GError **error);

/* bdcff-paint.c */
gboolean lw_bdcff_paint(LwBdcffChanges *changes, const GArray *cells, GError **error);

/* bdcff-map.c */

/* The letter that means @element in the maps of @file, or 0 if its mapcodes leave none. */
gunichar lw_bdcff_letter_for(const LwBdcffFile *file, int element);
/* Appends that letter for the element that @symbol stands for, or fails. */
gboolean lw_bdcff_append_letter(GString *row, const LwBdcffFile *file, LwSymbol symbol,
                                GError **error);
gboolean lw_bdcff_make_map(LwBdcffChanges *changes, GError **error);
gboolean lw_bdcff_resize(LwBdcffChanges *changes, const LwEdit *edit, GError **error);
/* Fails, with the cave's refusal, if it is too large to have been drawn. */
gboolean lw_bdcff_check_drawn(const LwLevel *level, GError **error);

/* bdcff-edit.c */
char *lw_bdcff_create(void);
gboolean lw_bdcff_compile(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                          LwPatch *patch, GError **error);
