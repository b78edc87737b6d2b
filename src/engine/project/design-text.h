/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The text of a NAME.design: JSON, with cells and areas spelled as on the command line. */
#pragma once

#include "engine/project/design.h"
#include "formats/text/json.h"

#define LW_DESIGN_VERSION 1
#define LW_DESIGN_MAX_BYTES ((gsize)4 << 20)
#define LW_DESIGN_MAX_ITEMS 10000 /* Of each kind, in one level. */
#define LW_DESIGN_MAX_MECHANICS 100

typedef struct {
  char *extension; /* Of the level file, in small letters and without the dot. */
  char *id;
  LwDesign *design;
} LwDesignEntry;

/* An array of LwDesignEntry. */
GArray *lw_design_entries_new(void);
void lw_design_entries_add(GArray *entries, const char *extension, const char *id,
                           const LwDesign *design);

GArray *lw_design_entries_parse(const char *text, GError **error);
char *lw_design_entries_print(const GArray *entries);

/* Fails if @design is past a limit, so that it could not be read again. */
gboolean lw_design_check_limits(const LwDesign *design, GError **error);
/* Adds to @object a member for each part that @design has. */
void lw_design_add_to_json(const LwDesign *design, cJSON *object);
