/* SPDX-License-Identifier: GPL-3.0-or-later */
/* JSON with places. The scanner gives every value its span and every error its cause; new JSON is
 * built with cJSON, and goes into a file as splices that look like the text round them. Nothing
 * here ever reprints a user's file. */
#pragma once

#include <cJSON.h>

#include "formats/text/value.h"

/* @text is valid UTF-8 and ends with a zero. */
LwValue *lw_json_parse(const char *text, GError **error);

/* The character at *@at in a string that has parsed, escaped or not; moves past it. */
gunichar lw_json_next_character(const char **at);

/* Appends to @text what stands for @character inside a string, in ASCII. */
void lw_json_append_character(GString *text, gunichar character);

/* A number with every digit that it needs, which cJSON promises only for whole ones. */
cJSON *lw_json_number(double number);
cJSON *lw_json_from_value(const LwValue *value);
/* Takes @json, and returns it as text without any white space. */
char *lw_json_print(cJSON *json);

typedef struct {
  const char *line_end; /* NULL to keep to one line */
  const char *margin;   /* what the value's first line is indented by */
  const char *indent;
  const char *space; /* after a colon, and after a comma within a line */
} LwJsonStyle;

/* Takes @json, and appends it in @style. */
void lw_json_append(GString *text, cJSON *json, const LwJsonStyle *style);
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
/* Removes @child, and the members that repeat its key, one of which would otherwise take its
 * place. */
void lw_json_remove_with_repeats(LwPatch *patch, const LwValue *container, const LwValue *child);
/* Returns the span from the key of @value, if it has one, to the value's end. */
LwSpan lw_json_member_span(const LwValue *value);
