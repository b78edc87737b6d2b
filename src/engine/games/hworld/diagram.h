/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The plan of a world map: where each template stands, and which ways run between them. It is the
 * same whichever template the world was linked from, and a way never spans more than one row. */
#pragma once

#include "engine/games/hworld/world.h"

typedef struct {
  double column; /* boxes in a row are at least 1 apart */
  int row;
  gboolean unreached; /* no other template leads to it */
} LwHwPlace;

typedef enum { LW_HW_TWO_WAY, LW_HW_ONE_WAY, LW_HW_BROKEN } LwHwWayKind;

/* One for all the exits between two nodes. */
typedef struct {
  guint from;
  guint to;
  LwHwWayKind kind;
} LwHwWay;

typedef struct {
  GArray *places; /* LwHwPlace, one for each node */
  GArray *ways;   /* LwHwWay */
  int columns;
  int rows;
} LwHwDiagram;

LwHwDiagram *lw_hw_diagram_new(const LwHwWorld *world);
void lw_hw_diagram_free(LwHwDiagram *diagram);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwHwDiagram, lw_hw_diagram_free)

static inline LwHwPlace *lw_hw_place(const LwHwDiagram *diagram, guint node) {
  return &g_array_index(diagram->places, LwHwPlace, node);
}

/* The first exit of @from that leads to @to, or -1. */
int lw_hw_find_exit(const LwHwWorld *world, guint from, guint to);
/* The template's title, or else its file's name without the extension. */
char *lw_hw_name_node(const LwHwNode *node);
