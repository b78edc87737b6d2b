/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How long each of H-World's generators takes, and how that grows with a hundred times the area. */
#include <glib/gstdio.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "engine/catalogue/catalogue.h"
#include "engine/games/hworld/hworld.h"
#include "formats/model/source.h"

#define SIDE 64
#define ROUNDS 11
#define SMALL_EACH_ROUND 20

static const char *const types[] = {"forest", "house", "cave", "rooms", "file"};

static void write_layout(const char *path, int side) {
  g_autoptr(GString) text = g_string_new(NULL);
  g_string_printf(text,
                  "section description\nwidth = %d\nheight = %d\nchest-0.ident = coin\n"
                  "chest-0.chance = 50\nend section\nsection legend\nc = chest\nend section\n"
                  "section map\n",
                  side, side);
  for (int y = 0; y < side; y++) {
    for (int x = 0; x < side; x++)
      g_string_append_c(text, (y % 8 ? "#...c..." : "####+###")[y % 8 == 3 ? 1 : x % 8]);
    g_string_append_c(text, '\n');
  }
  g_string_append(text, "end section\n");
  g_file_set_contents(path, text->str, -1, NULL);
}

/* The towns and the rooms grow with the area. */
static LwLevel *make_template(const char *folder, const char *type, int scale) {
  g_autofree char *layout = g_build_filename(folder, "hall.lvl", NULL);
  g_autofree char *path = g_build_filename(folder, "bench.props", NULL);
  g_autofree char *text = g_strdup_printf(
      "type = %s\nwidth = %d\nheight = %d\ntowns = %d\nrooms = %d\nfile = hall.lvl\n"
      "exits = 1\nexit[0].level = bench.props\nmagic.max = 3\nmagic.chance = 30\n"
      "monsters = 1\nmonster[0].type = rat\nmonster[0].chance = 1000\n"
      "items = 1\nitem[0].type = key\nitem[0].chance = 1000\n"
      "traps = 1\ntrap[0].type = 0\ntrap[0].chance = 50\n",
      type, SIDE * scale, SIDE * scale, scale * scale, 12 * scale * scale);
  write_layout(layout, SIDE * scale);
  g_autoptr(LwSource) source = lw_catalogue_read(text, -1, path, NULL);
  g_autoptr(LwSnapshot) disk = lw_snapshot_new();
  LwLevel *level = lw_hw_link(lw_source_level(source, 0), path, disk);
  g_remove(layout);
  return level;
}

/* In microseconds of the processor's time, which other work on the machine does not add to. */
static int time_seed(const LwLevel *level, guint32 seed) {
  g_autoptr(GError) error = NULL;
  clock_t start = clock();
  g_autoptr(LwMap) map = lw_hw_generate(level, seed, &error);
  if (!map)
    g_error("%s", error->message);
  return (int)((clock() - start) * G_USEC_PER_SEC / CLOCKS_PER_SEC);
}

static int compare_times(const void *a, const void *b) {
  return *(const int *)a - *(const int *)b;
}

static double median_ms(int *times, int count) {
  qsort(times, count, sizeof *times, compare_times);
  int median = times[count / 2];
  return median / 1e3;
}

static void measure(const char *folder, const char *type) {
  g_autoptr(LwLevel) small = make_template(folder, type, 1);
  g_autoptr(LwLevel) large = make_template(folder, type, 10);
  int small_times[ROUNDS * SMALL_EACH_ROUND];
  int large_times[ROUNDS];
  for (int i = 0; i < ROUNDS * SMALL_EACH_ROUND; i++) {
    small_times[i] = time_seed(small, i + 1);
    if (i % SMALL_EACH_ROUND == 0)
      large_times[i / SMALL_EACH_ROUND] = time_seed(large, i + 1);
  }
  double small_ms = median_ms(small_times, G_N_ELEMENTS(small_times));
  double large_ms = median_ms(large_times, G_N_ELEMENTS(large_times));
  printf("%-6s  64 x 64: %.2f ms  640 x 640: %5.1f ms, %3.0f times as long\n", type, small_ms,
         large_ms, large_ms / small_ms);
}

int main(void) {
  g_autofree char *folder = g_dir_make_tmp("levelwright-bench-XXXXXX", NULL);
  if (!folder)
    return EXIT_FAILURE;
  for (guint i = 0; i < G_N_ELEMENTS(types); i++)
    measure(folder, types[i]);
  return g_rmdir(folder) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
