/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a game says about one of its options or rules: enough to read it, check it, and build a
 * control for it. Tables of these are constant, and end with a NULL key. */
#pragma once

#include "formats/text/value.h"

typedef enum {
  LW_PROPERTY_BOOLEAN,
  LW_PROPERTY_INTEGER,
  LW_PROPERTY_TEXT,
  LW_PROPERTY_TEXT_LIST,
} LwPropertyType;

typedef struct {
  const char *key;
  LwPropertyType type;
  const char *fallback; /* the default, as a file would spell it */
  const char *title;    /* the texts are marked for translation, and not yet translated */
  const char *help;
  int min; /* of an integer */
  int max;
  int length_limit;       /* of a text, in characters; 0 for none */
  gboolean only_when_set; /* an empty text is left out of the file */
} LwProperty;

/* Ignores letter case. */
const LwProperty *lw_property_find(const LwProperty *table, const char *key);

/* The typed value of @text (for a list, of one entry), or an error that says what is allowed. */
LwValue *lw_property_parse(const LwProperty *property, const char *text, GError **error);

/* "a, b, c" */
char *lw_property_list_keys(const LwProperty *table);
