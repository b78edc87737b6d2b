/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/document/shapes.h"

#include <math.h>

GArray *lw_cells_new(void) {
  return g_array_new(FALSE, FALSE, sizeof(LwPoint));
}

void lw_shape_line(GArray *cells, LwPoint from, LwPoint to) {
  int steps = MAX(ABS(to.x - from.x), ABS(to.y - from.y));
  for (int i = 0; i <= steps; i++) {
    double along = steps ? (double)i / steps : 0;
    LwPoint cell = {from.x + (int)lround((to.x - from.x) * along),
                    from.y + (int)lround((to.y - from.y) * along)};
    g_array_append_val(cells, cell);
  }
}
