/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the layout format's files share. */
#pragma once

#include "formats/hworld/layout.h"

#define LW_LAYOUT_LEGEND_PATH "legend."

/* The lines that open and close a section; line 0 if there are none. */
typedef struct {
  LwSpan begin;
  LwSpan end;
} LwLayoutSection;

/* A layout's model. */
typedef struct {
  LwHwLayout layout;
  LwLayoutSection description;
  LwLayoutSection legend;
  LwLayoutSection map;
  GArray *legend_lines;       /* LwStatement */
  GHashTable *chain_indexes;  /* by name, plus 1 */
  GHashTable *legend_indexes; /* by symbol, plus 1 */
} LwLayoutModel;

/* The parts of a name such as `chest-0.ident`. */
typedef struct {
  gsize name_length;
  int number;
  const char *field; /* empty if it ends with the number */
} LwChainKey;

extern const LwProperty lw_layout_sides[2];

gboolean lw_layout_split_key(const char *key, LwChainKey *parts);
/* The typed value that @text is for the property @key. */
LwValue *lw_layout_parse_value(const char *key, const char *text, GError **error);
gboolean lw_layout_check_legend_symbol(const char *text, GError **error);
/* Makes the properties, the chains and the legend out of the lines that have been read. */
void lw_layout_interpret(LwLevel *level);
void lw_layout_model_clear(gpointer data);
LwLayoutModel *lw_layout_model_new(void);

gboolean lw_layout_compile(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                           LwPatch *patch, GError **error);
