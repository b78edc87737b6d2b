/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The things that a designer can put in a level, as its game describes them. Palette, tools and
 * canvas know a game's symbols only through these. */
#pragma once

#include "engine/play/geometry.h"
#include "engine/play/sprite.h"
#include "formats/model/level.h"

/* Objects are shared by reference and do not change once they are in a set. */
typedef struct {
  int grid;
  LwSymbol symbol;  /* 0 for one that the level has no symbol for yet */
  char *definition; /* in games with legends: its meaning, equal for objects that mean the same */
  int layer;        /* into the game's layers */
  int variant;      /* into the game's variants */
  char *name;       /* translated, as are the next two */
  char *short_name; /* without the variant, for where that is already plain */
  char *help;
  LwSprite sprite;
  gboolean unique;       /* a level has only one: placing another moves it */
  gboolean individual;   /* all its cells are one creature, which the game's overlay draws */
  gboolean follows_drag; /* as a brush it turns the way it is dragged; it points at sprite.angle */
  gboolean is_exit;      /* one of several ways out; a level's only goal is `unique` instead */
  gboolean has_place;    /* it plays at the next two, whichever cell it is written in */
  double x;              /* either is NAN if the cell's own column or row counts */
  double y;
  const LwEdges *edges;
} LwObject;

LwObject *lw_object_new(void);
LwObject *lw_object_ref(const LwObject *object);
void lw_object_unref(LwObject *object);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwObject, lw_object_unref)

typedef struct {
  GPtrArray *all; /* in the palette's order */
  const LwObject *ascii[LW_MAX_GRIDS][128];
  GHashTable *others; /* by grid and symbol */
} LwObjects;

LwObjects *lw_objects_new(void);
void lw_objects_free(LwObjects *objects);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwObjects, lw_objects_free)

/* Takes @object. */
void lw_objects_add(LwObjects *objects, LwObject *object);
/* The first that means what @like does, or NULL. */
const LwObject *lw_objects_find_like(const LwObjects *objects, const LwObject *like);
/* Returns the same kind of thing as @object in another @variant, or NULL. */
const LwObject *lw_objects_find_variant(const LwObjects *objects, const LwObject *object,
                                        int variant);
/* Returns the object for @symbol in @grid, or NULL for a blank or unknown symbol. */
const LwObject *lw_objects_find(const LwObjects *objects, int grid, LwSymbol symbol);
