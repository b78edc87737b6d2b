/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/editing.h"

LwObjects *lw_kind_objects(const LwFileKind *kind, const LwLevel *level) {
  LwObjects *objects = lw_objects_new();
  if (kind->editing)
    kind->editing->objects(level, objects);
  return objects;
}

int lw_kind_first_layer(const LwFileKind *kind, int grid) {
  int layer = 0;
  while (kind->editing->layers[layer].grid != grid)
    layer++;
  return layer;
}

int lw_kind_count_stages(const LwFileKind *kind, const LwLevel *level) {
  return kind->editing && kind->editing->count_stages ? kind->editing->count_stages(level) : 0;
}
