/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A template with all that it leads to: the templates behind its exits, their layouts and images,
 * and the module's beings. It is a read-only snapshot, which linking hangs on a level. */
#pragma once

#include "engine/play/game.h"
#include "formats/hworld/layout.h"
#include "formats/hworld/template.h"

#define LW_HW_MAX_TEMPLATES 500 /* in one world; exits to any more are broken */
#define LW_HW_BEINGS_FILE "beings.sects"

/* A file that a template names. All of it is NULL if it names none. */
typedef struct {
  char *path;        /* absolute */
  LwLevel *level;    /* NULL if it cannot be read, or is of the wrong kind */
  GError *error;     /* why */
  LwSource *unsaved; /* the text that `level` is from, if that is newer than the file */
} LwHwFile;

typedef struct {
  LwHwFile template;
  LwHwFile layout; /* its `file` */
  LwHwFile chamber;
  GArray *targets;   /* for each exit, the guint index of its node; G_MAXUINT if it names none */
  GPtrArray *images; /* for each `image[n]`, a cairo surface, or NULL if it cannot be had */
} LwHwNode;

/* A template, by its absolute path and by the name that it is shown under. */
typedef struct {
  char *path;
  char *name;
} LwHwLink;

/* A template that uses a layout, as its whole map or as its chamber. */
typedef struct {
  LwHwLink template;
  LwHwLink exits[LW_LAYOUT_EXITS]; /* where each digit leads; NULLs if it is only floor there */
} LwHwUser;

typedef struct {
  GPtrArray *nodes;           /* LwHwNode, each file once; the first is the level's own */
  const LwHwSections *beings; /* NULL if the module has no beings.sects */
  LwHwFile beings_file;
  char *path;       /* of the level itself, or NULL */
  char *module;     /* the folder that `[module]` and `./` mean; NULL for a level without a file */
  GError *excess;   /* the first of a world's limits that it went past, or NULL */
  GPtrArray *users; /* LwHwUser, for a layout that has a file; otherwise NULL */
} LwHwWorld;

/* The games' `link`. A layout's world has its beings and its users, and no nodes. */
LwLevel *lw_hw_link(const LwLevel *level, const char *path, LwSnapshot *snapshot);

/* Links @level to the templates that it leads to, and after those nodes to the module's other
 * templates. Folders are among the result's paths, with a slash at the end. */
LwLevel *lw_hw_link_module(const LwLevel *level, const char *path, LwSnapshot *snapshot);

/* The template of the node @index, linked to as much of @world as its own checks look at: what it
 * names itself, and the beings. No file is read for it. */
LwLevel *lw_hw_link_node(const LwHwWorld *world, guint index);

/* The layout or the chamber that the type of @node uses, if that has been read; or NULL. */
const LwHwFile *lw_hw_node_layout(const LwHwNode *node);
/* A @layout that one of the nodes names, linked to the beings of @world for its checks. */
LwLevel *lw_hw_link_layout(const LwHwWorld *world, const LwLevel *layout);

/* A new reference to @level's world; for a template that was never linked, a world of it alone. */
LwHwWorld *lw_hw_world_of(const LwLevel *level);
void lw_hw_world_unref(LwHwWorld *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwHwWorld, lw_hw_world_unref)

static inline const LwHwNode *lw_hw_node(const LwHwWorld *world, guint index) {
  return world->nodes->pdata[index];
}
