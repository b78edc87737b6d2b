/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A level's properties: a tree of typed values that know where they are written. A tree is built
 * once, by a reader, and never changes after that, so threads can share it by reference.
 *
 * A path names a value: `numstages`, `hint[1]`, `currentsLegend.a.dx`. Lists count from 0, and a
 * backslash makes the next character part of the key. A key of the root may also be a whole path.
 */
#pragma once

#include "formats/text/text.h"

typedef enum {
  LW_VALUE_NULL,
  LW_VALUE_BOOLEAN,
  LW_VALUE_NUMBER,
  LW_VALUE_STRING,
  LW_VALUE_LIST,
  LW_VALUE_RECORD,
} LwValueType;

typedef struct {
  LwValueType type;
  char *key;           /* in its record, or NULL */
  char *string;        /* of a string */
  double number;       /* of a number; 0 or 1 for a boolean */
  GPtrArray *children; /* of a list or record */
  LwSpan span;
  LwSpan key_span;
} LwValue;

LwValue *lw_value_new(LwValueType type);
/* Takes @string. */
LwValue *lw_value_new_string(char *string);
/* @type is that of a number or of a boolean. */
LwValue *lw_value_new_numeric(LwValueType type, double number);
LwValue *lw_value_ref(const LwValue *value);
void lw_value_unref(LwValue *value);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwValue, lw_value_unref)

/* Takes @child and returns it. @key is NULL in a list. */
LwValue *lw_value_add(LwValue *parent, const char *key, LwValue *child);

/* These accept NULL, or a value of another type, as one with nothing in it. Of a key that is
 * repeated, the last counts. */
guint lw_value_count(const LwValue *value);
const LwValue *lw_value_at(const LwValue *value, guint index);
const LwValue *lw_value_get(const LwValue *record, const char *key);
const LwValue *lw_value_find(const LwValue *root, const char *path);
const char *lw_value_string(const LwValue *value, const char *fallback);
double lw_value_number(const LwValue *value, double fallback);

typedef struct {
  char *key; /* NULL for a step into a list */
  guint index;
} LwPathStep;

/* An array of LwPathStep, never empty. */
GArray *lw_path_parse(const char *path, GError **error);
const LwValue *lw_value_step(const LwValue *value, const LwPathStep *step);
