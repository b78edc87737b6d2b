/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How long a DunGen map takes to generate, and whether all of its floor can be reached. */
#include <stdio.h>
#include <stdlib.h>

#include "engine/catalogue/catalogue.h"
#include "engine/games/dungen/dungen.h"
#include "engine/generate/flood-fill.h"
#include "formats/model/source.h"
#include "processor-time.h"

static const struct {
  int type;
  int rooms;
  int seeds;
} cases[] = {{1, 25, 1000}, {1, 30, 1000},  {1, 78, 100},
             {2, 100, 100}, {2, 1000, 100}, {2, 10000, 5}};

static int compare_times(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

static gboolean measure(int type, int rooms, int seeds) {
  g_autofree char *text =
      g_strdup_printf("rooms: %d\nmap_type: %d\nmonster: %d\n", rooms, type, 2 * rooms);
  g_autoptr(LwSource) source = lw_catalogue_read(text, -1, "bench.txt", NULL);
  g_autofree int *times = g_new0(int, seeds);
  int connected = 0;
  for (int i = 0; source && i < seeds; i++) {
    gint64 start = lw_processor_time();
    g_autoptr(LwMap) map = lw_dg_generate(lw_source_level(source, 0), i + 1, NULL);
    times[i] = (int)(lw_processor_time() - start);
    connected += map && (int)map->rooms->len == rooms && lw_map_count_sealed(map, map->start) == 0;
  }
  qsort(times, seeds, sizeof *times, compare_times);
  int median = times[seeds / 2];
  printf("type %d, %5d rooms: %4d of %4d connected, median %.2f ms, longest %.2f ms\n", type, rooms,
         connected, seeds, median / 1e3, times[seeds - 1] / 1e3);
  return connected == seeds;
}

int main(void) {
  gboolean sound = TRUE;
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++)
    sound &= measure(cases[i].type, cases[i].rooms, cases[i].seeds);
  return sound ? EXIT_SUCCESS : EXIT_FAILURE;
}
