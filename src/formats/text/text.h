/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Places in decoded text, its lines, and the splices that are the only way to change it. */
#pragma once

#include <glib.h>

/* A stretch of the text. Lines and columns count characters from 1; line 0 means "not written". */
typedef struct {
  gsize offset;
  gsize length;
  int line;
  int column;
} LwSpan;

static inline gsize lw_span_end(LwSpan span) {
  return span.offset + span.length;
}

/* Start with a zeroed LwLine and call lw_text_next_line() until it returns FALSE. */
typedef struct {
  LwSpan span; /* without the line end */
  gsize next;  /* where the following line starts */
} LwLine;

gboolean lw_text_next_line(const GString *text, LwLine *line);

/* Steps to the next line that is neither blank nor starts with @comment, and trims its span. In a
 * format without comments, @comment is 0. */
gboolean lw_text_next_content(const GString *text, LwLine *line, char comment);
/* Returns where the line that holds @offset starts. */
gsize lw_text_line_start(const GString *text, gsize offset);

/* The line end that new lines should have: the first one in use. */
const char *lw_text_line_end(const GString *text);

char *lw_text_copy(const GString *text, LwSpan span);
/* Whether @span holds @word and nothing else, in any letter case. */
gboolean lw_text_is_word(const GString *text, LwSpan span, const char *word);
/* @span without the white space at its ends. */
LwSpan lw_text_trim(const GString *text, LwSpan span);
/* Returns what is left of @span after its first @bytes, trimmed. */
LwSpan lw_text_skip(const GString *text, LwSpan span, gsize bytes);
/* Returns the word that *@rest starts with, and leaves in *@rest what follows it, trimmed. */
LwSpan lw_text_take_word(const GString *text, LwSpan *rest);

/* Splices that are made together. They are added in the order of the text, do not overlap, and
 * give their offsets in the text as it is before any of them. */
typedef struct {
  gsize offset;
  gsize removed;
  gsize inserted_at; /* into the patch's `inserted` */
  gsize inserted;
} LwSplice;

typedef struct {
  GArray *splices;
  GString *inserted;
} LwPatch;

LwPatch *lw_patch_new(void);
void lw_patch_free(LwPatch *patch);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwPatch, lw_patch_free)

/* @length may be -1. A splice that touches the one before it is merged with it. */
void lw_patch_add(LwPatch *patch, gsize offset, gsize removed, const char *inserted, gssize length);

/* Removes the whole line that holds @offset, with its line end. */
void lw_patch_remove_line(LwPatch *patch, const GString *text, gsize offset);

/* Puts @lines (separated by "\n") after the line that holds @offset, with the text's line ends. */
void lw_patch_add_lines_after(LwPatch *patch, const GString *text, gsize offset, const char *lines);
/* Does the same before that line. */
void lw_patch_add_lines_before(LwPatch *patch, const GString *text, gsize offset,
                               const char *lines);
/* Does the same at the end of the text, which keeps its last line end or its lack of one. */
void lw_patch_append_lines(LwPatch *patch, const GString *text, const char *lines);

/* The one splice that turns @from into @to, on whole characters; it inserts from @to's `offset`. */
LwSplice lw_text_difference(const char *from, const char *to);

/* Changes @text and returns the patch that changes it back. */
LwPatch *lw_patch_apply(const LwPatch *patch, GString *text);
