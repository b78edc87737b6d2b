/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/hworld/diagram.h"

#include <glib/gi18n.h>
#include <math.h>

#include "formats/text/paths.h"

#define UNPLACED (-1)
#define LEAST_LOOSE_COLUMNS 3

/* The templates that are joined, whichever way, are drawn as a tree of their shortest routes. */
typedef struct {
  const LwHwWorld *world;
  LwHwDiagram *diagram;
  guint count;
  guint *order;   /* of the nodes */
  guint8 *leads;  /* count × count */
  guint *parents; /* in the tree; G_MAXUINT for none */
} Planner;

int lw_hw_find_exit(const LwHwWorld *world, guint from, guint to) {
  const GArray *targets = lw_hw_node(world, from)->targets;
  for (guint i = 0; i < targets->len; i++)
    if (g_array_index(targets, guint, i) == to)
      return (int)i;
  return -1;
}

char *lw_hw_name_node(const LwHwNode *node) {
  const LwHwFile *file = &node->template;
  if (file->level && file->level->title && *file->level->title)
    return g_strdup(file->level->title);
  g_autofree char *name = file->path ? g_filename_display_name(file->path) : NULL;
  return name ? lw_path_stem(name) : g_strdup(_("Untitled"));
}

static int depth_of(const LwHwNode *node) {
  return node->template.level ? lw_hw_template(node->template.level)->item_level : G_MAXINT;
}

/* A world most likely starts where its items are poorest. */
static int compare_nodes(gconstpointer a, gconstpointer b, gpointer world) {
  const LwHwNode *one = lw_hw_node(world, *(const guint *)a);
  const LwHwNode *other = lw_hw_node(world, *(const guint *)b);
  if (depth_of(one) != depth_of(other))
    return depth_of(one) < depth_of(other) ? -1 : 1;
  return g_strcmp0(one->template.path, other->template.path);
}

static guint8 *leads(const Planner *planner, guint from, guint to) {
  return &planner->leads[(gsize)from * planner->count + to];
}

static gboolean are_joined(const Planner *planner, guint a, guint b) {
  return a != b && (*leads(planner, a, b) || *leads(planner, b, a));
}

static void note_exits(Planner *planner, guint from) {
  const GArray *targets = lw_hw_node(planner->world, from)->targets;
  for (guint i = 0; i < targets->len; i++) {
    guint to = g_array_index(targets, guint, i);
    if (to >= planner->count)
      continue;
    *leads(planner, from, to) = TRUE;
    lw_hw_place(planner->diagram, to)->unreached &= to == from;
  }
}

static void add_ways(Planner *planner, guint from) {
  for (guint to = 0; to < planner->count; to++) {
    gboolean back = *leads(planner, to, from);
    LwHwWay way = {from, to, back ? LW_HW_TWO_WAY : LW_HW_ONE_WAY};
    if (!lw_hw_node(planner->world, to)->template.level)
      way.kind = LW_HW_BROKEN;
    if (*leads(planner, from, to) && (!back || from <= to))
      g_array_append_val(planner->diagram->ways, way);
  }
}

/* Returns how many nodes the tree has. */
static guint grow_tree(Planner *planner, guint root) {
  g_autofree guint *queue = g_new(guint, planner->count);
  guint length = 0;
  queue[length++] = root;
  lw_hw_place(planner->diagram, root)->row = 0;

  for (guint next = 0; next < length; next++) {
    for (guint i = 0; i < planner->count; i++) {
      guint node = planner->order[i];
      LwHwPlace *place = lw_hw_place(planner->diagram, node);
      if (place->row != UNPLACED || !are_joined(planner, queue[next], node))
        continue;
      place->row = lw_hw_place(planner->diagram, queue[next])->row + 1;
      planner->parents[node] = queue[next];
      queue[length++] = node;
    }
  }
  return length;
}

/* Each leaf takes a new column, and a parent stands over the middle of its children. */
static double spread(Planner *planner, guint node) {
  double first = UNPLACED;
  double last = UNPLACED;
  for (guint i = 0; i < planner->count; i++) {
    if (planner->parents[planner->order[i]] != node)
      continue;
    last = spread(planner, planner->order[i]);
    first = first < 0 ? last : first;
  }
  LwHwPlace *place = lw_hw_place(planner->diagram, node);
  place->column = first < 0 ? planner->diagram->columns++ : (first + last) / 2;
  planner->diagram->rows = MAX(planner->diagram->rows, place->row + 1);
  return place->column;
}

/* Puts the @loose templates, which are joined to nothing, in rows of their own at the bottom. */
static void shelve(LwHwDiagram *diagram, const guint *loose, int count) {
  int across = MAX(MAX(diagram->columns, LEAST_LOOSE_COLUMNS), (int)ceil(sqrt(count)));
  int top = diagram->rows;
  for (int i = 0; i < count; i++) {
    lw_hw_place(diagram, loose[i])->column = i % across;
    lw_hw_place(diagram, loose[i])->row = top + i / across;
    diagram->columns = MAX(diagram->columns, i % across + 1);
    diagram->rows = top + i / across + 1;
  }
}

static void place_all(Planner *planner) {
  g_autofree guint *loose = g_new(guint, planner->count);
  int n_loose = 0;
  for (guint i = 0; i < planner->count; i++) {
    guint root = planner->order[i];
    if (lw_hw_place(planner->diagram, root)->row != UNPLACED)
      continue;
    if (grow_tree(planner, root) > 1)
      spread(planner, root);
    else
      loose[n_loose++] = root;
  }
  shelve(planner->diagram, loose, n_loose);
}

LwHwDiagram *lw_hw_diagram_new(const LwHwWorld *world) {
  guint count = MIN(world->nodes->len, LW_HW_MAX_TEMPLATES + 1);
  g_autofree guint *order = g_new(guint, count);
  g_autofree guint *parents = g_new(guint, count);
  g_autofree guint8 *table = g_malloc0_n(count, count);
  LwHwDiagram *diagram = g_new0(LwHwDiagram, 1);
  diagram->places = g_array_new(FALSE, FALSE, sizeof(LwHwPlace));
  diagram->ways = g_array_new(FALSE, FALSE, sizeof(LwHwWay));

  Planner planner = {world, diagram, count, order, table, parents};
  for (guint i = 0; i < count; i++) {
    LwHwPlace place = {0, UNPLACED, count > 1};
    g_array_append_val(diagram->places, place);
    order[i] = i;
    parents[i] = G_MAXUINT;
  }

  g_qsort_with_data(order, (int)count, sizeof *order, compare_nodes, (gpointer)world);
  for (guint i = 0; i < count; i++)
    note_exits(&planner, i);
  for (guint i = 0; i < count; i++)
    add_ways(&planner, i);
  place_all(&planner);
  return diagram;
}

void lw_hw_diagram_free(LwHwDiagram *diagram) {
  g_array_unref(diagram->places);
  g_array_unref(diagram->ways);
  g_free(diagram);
}
