/* SPDX-License-Identifier: GPL-3.0-or-later */
/* JSON with places. The scanner gives every value its span and every error its cause; the writers
 * make splices that look like the text round them. Nothing here ever reprints a user's file. */
#pragma once

#include "formats/text/value.h"

/* @text is valid UTF-8 and ends with a zero. */
LwValue *lw_json_parse(const char *text, GError **error);

/* The character at *@at in a string that has parsed, escaped or not; moves past it. */
gunichar lw_json_next_character(const char **at);

/* Appends to @text what stands for @character inside a string, in ASCII. */
void lw_json_append_character(GString *text, gunichar character);
void lw_json_append_string(GString *text, const char *string);
void lw_json_append_number(GString *text, double number);
/* Without any white space. */
void lw_json_append_value(GString *text, const LwValue *value);

typedef struct {
  const char *line_end; /* NULL to keep to one line */
  const char *margin;   /* what the value's first line is indented by */
  const char *indent;
  const char *space; /* after a colon, and after a comma within a line */
} LwJsonStyle;

/* Appends @length bytes of valid @json with new white space, and every token spelled as it was. */
void lw_json_append_reflowed(GString *text, const char *json, gsize length,
                             const LwJsonStyle *style);

/* What goes between two children of @container, comma included. */
char *lw_json_separator(const GString *text, const LwValue *container);
/* Adds @json to @container after its child @after, or at the end if that is NULL. @key is NULL in a
 * list. It is laid out like its neighbour. */
void lw_json_insert(LwPatch *patch, const GString *text, const LwValue *container,
                    const LwValue *after, const char *key, const char *json);
void lw_json_replace(LwPatch *patch, const GString *text, const LwValue *old, const char *json);
void lw_json_remove(LwPatch *patch, const LwValue *container, const LwValue *child);
/* Also removes the members that repeat its key, one of which would otherwise take its place. */
void lw_json_remove_with_repeats(LwPatch *patch, const LwValue *container, const LwValue *child);
/* From its key, if it has one, to its end. */
LwSpan lw_json_member_span(const LwValue *value);
