/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The properties of a template: those of every type, each type's own, and those of its lists. */
#pragma once

#include "formats/hworld/template.h"

#define LW_HW_MAX_ENTRIES 1000 /* of a list */

/* As files spell them, by LwHwType; NULL-terminated. */
extern const char *const lw_hw_type_names[];
/* Ignores letter case. */
LwHwType lw_hw_find_type(const char *name);

extern const LwProperty lw_hw_common_properties[];
const LwProperty *lw_hw_type_properties(LwHwType type);

typedef enum {
  LW_HW_EXITS,
  LW_HW_MONSTERS,
  LW_HW_ITEMS,
  LW_HW_TRAPS,
  LW_HW_IMAGES,
  LW_HW_N_LISTS,
} LwHwListKind;

typedef struct {
  LwProperty count;
  const char *entry;        /* the word before the index */
  const LwProperty *fields; /* their keys are what follows the index, such as ".level" */
} LwHwList;

extern const LwHwList lw_hw_lists[LW_HW_N_LISTS];

/* What a name stands for. */
typedef struct {
  const LwProperty *property; /* NULL if it is not known */
  const LwHwList *list;       /* that it is the count of, or part of an entry of; or NULL */
  int index;                  /* of the entry, or -1 */
  const char *field;          /* in the name: what follows the index */
} LwHwKey;

LwHwKey lw_hw_parse_key(const char *name);
/* The name as the manual spells it; an unknown one stays as it is. */
char *lw_hw_spell_key(const char *name);
char *lw_hw_entry_key(const LwHwList *list, int index, const char *field);

/* The typed value of @text for the known property @name, in a template of @type. */
LwValue *lw_hw_parse_value(const char *name, const char *text, LwHwType type, GError **error);

/* The int indexes of the entries that are written, in order, each once. */
GArray *lw_hw_written_entries(const LwLevel *level, const LwHwList *list);
/* The index of a new entry: the one after the last that is written, whatever the count says. */
int lw_hw_next_entry(const LwLevel *level, const LwHwList *list);
/* Lists what lw_hw_written_entries() does, but keeps the gaps whose closing would shift a
 * layout's digits. */
GArray *lw_hw_numbered_entries(const LwLevel *level, const LwHwList *list);
