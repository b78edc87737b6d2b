/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The things that a designer can put in a level, as its game describes them. Palette, tools and
 * canvas know a game's symbols only through these. */
#pragma once

#include "engine/render/sprite.h"
#include "formats/level.h"

/* Objects are shared by reference and do not change once they are in a set. */
typedef struct {
  int grid;
  LwSymbol symbol;
  int layer;        /* into the game's layers */
  int variant;      /* into the game's variants */
  char *name;       /* translated, as are the next two */
  char *short_name; /* without the variant, for where that is already plain */
  char *help;
  LwSprite sprite;
  gboolean unique; /* a level has only one: placing another moves it */
} LwObject;

LwObject *lw_object_new(void);
LwObject *lw_object_ref(const LwObject *object);
void lw_object_unref(LwObject *object);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwObject, lw_object_unref)

typedef struct {
  GPtrArray *all; /* in the palette's order */
  const LwObject *ascii[LW_MAX_GRIDS][128];
} LwObjects;

LwObjects *lw_objects_new(void);
void lw_objects_free(LwObjects *objects);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwObjects, lw_objects_free)

/* Takes @object. */
void lw_objects_add(LwObjects *objects, LwObject *object);
/* NULL for a blank or unknown symbol. */
const LwObject *lw_objects_find(const LwObjects *objects, int grid, LwSymbol symbol);
