/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How long the editor works between a stroke and its result, without the toolkit's own share.
 * With a path as its argument, it writes its big level there instead. */
#include <stdio.h>
#include <stdlib.h>

#include "editor/canvas/marks.h"
#include "editor/workspace/stroke.h"
#include "engine/catalogue/catalogue.h"
#include "formats/anemone/anemone.h"
#include "processor-time.h"

#define SIDE 1024
#define VIEW_WIDTH 1280
#define VIEW_HEIGHT 704
#define ROUNDS 101

/* Runs of wall and of currents over a third of the cells each, with spikes, grass and fish. */
static LwSource *make_big_level(void) {
  static const struct {
    const char *symbols;
    double share;
    int run;
  } layers[LW_SEA_N_GRIDS] = {{"#", 0.33, 12}, {"abcd", 0.33, 12}, {"s", 0.05, 2}, {"g", 0.05, 2}};
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(GString) text = g_string_new("{\"layers\": {");
  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++) {
    g_string_append_printf(text, "%s\n\"%s\": [", grid ? "," : "", lw_sea_grid_name(grid));
    char symbol = '.';
    for (int y = 0; y < SIDE; y++) {
      g_string_append(text, y ? ",\n\"" : "\n\"");
      for (int x = 0; x < SIDE; x++) {
        if (g_rand_int_range(random, 0, layers[grid].run) == 0)
          symbol = (char)(g_rand_double(random) < layers[grid].share
                              ? layers[grid].symbols[g_rand_int_range(
                                    random, 0, (int)strlen(layers[grid].symbols))]
                              : '.');
        const char *corner = grid == LW_SEA_LAYOUT     ? "S......E"
                             : grid == LW_SEA_ENTITIES ? "...F..F."
                                                       : "........";
        g_string_append_c(text, x < 8 && y < 4 ? corner[y == 2 ? x : 1] : symbol);
      }
      g_string_append_c(text, '"');
    }
    g_string_append_c(text, ']');
  }
  g_string_append(
      text,
      "},\n\"currentsLegend\": {\"a\": {\"dx\": 5, \"dy\": 0}, \"b\": {\"dx\": -5, \"dy\": 0}, "
      "\"c\": {\"dx\": 0, \"dy\": 3}, \"d\": {\"dx\": 4, \"dy\": -4}},\n"
      "\"hazardLegend\": {\"s\": {\"type\": \"spike\"}},\n"
      "\"entityLegend\": {\"g\": {\"type\": \"grass\"}, \"F\": {\"type\": \"pathFollower\"}}}\n");
  return lw_catalogue_read(text->str, (gssize)text->len, NULL, NULL);
}

static void paint_a_cell(LwWorkspace *workspace, int round) {
  LwStroke stroke = {.workspace = workspace};
  lw_stroke_begin(&stroke, (LwPoint){10, 10}, round % 2 ? LW_STROKE_ERASES : 0);
  lw_stroke_end(&stroke);
  while (lw_job_is_pending(workspace->checking))
    g_main_context_iteration(NULL, TRUE);
}

static void redraw(LwWorkspace *workspace, double tile, int shift) {
  const LwLevel *level = lw_workspace_level(workspace);
  lw_painter_begin(workspace->painter, (int)MIN(VIEW_WIDTH, level->width * tile),
                   (int)MIN(VIEW_HEIGHT, level->height * tile), tile, (LwPoint){-shift, -shift});
  lw_draw_level(workspace->painter, workspace->kind, level, workspace->objects, &workspace->view);
  lw_draw_marks(workspace, TRUE);
  cairo_surface_destroy(lw_painter_finish(workspace->painter));
}

static int compare_times(const void *a, const void *b) {
  return (int)(*(const gint64 *)a - *(const gint64 *)b);
}

/* A @tile of 0 leaves out the redraw. */
static void measure(const char *what, LwWorkspace *workspace, gboolean paints, double tile) {
  gint64 times[ROUNDS];
  for (int round = 0; round < ROUNDS; round++) {
    gint64 start = lw_processor_time();
    if (paints)
      paint_a_cell(workspace, round);
    if (tile > 0)
      redraw(workspace, tile, paints || tile < 1 ? 0 : round);
    times[round] = lw_processor_time() - start;
  }
  qsort(times, ROUNDS, sizeof *times, compare_times);
  int median = ROUNDS / 2;
  int high = ROUNDS * 95 / 100;
  printf("%-44s %6g %8.2f %8.2f\n", what, tile, (double)times[median] / 1000,
         (double)times[high] / 1000);
}

static LwWorkspace *open_source(LwProject *project, LwSource *source) {
  g_autoptr(LwDocument) document = lw_document_new(source, "bench");
  lw_project_add(project, document);
  return lw_workspace_new(project, document);
}

int main(int argc, char **argv) {
  g_autoptr(LwProject) project = lw_project_new();
  g_autoptr(LwWorkspace) big = open_source(project, make_big_level());
  if (argc > 1)
    return !lw_document_save(big->document, argv[1], NULL);

  printf("%-44s %6s %8s %8s\n", "milliseconds", "tile", "median", "95%");
  g_autoptr(LwWorkspace) small = open_source(project, lw_catalogue_load(LW_EXAMPLE, NULL));
  measure("40x22: stroke and checks", small, TRUE, 0);
  measure("1024x1024x4: stroke and checks", big, TRUE, 0);
  const double tiles[] = {0.6875, 2, 6, 8, 12, 16, 32, 64};
  for (guint i = 0; i < G_N_ELEMENTS(tiles); i++)
    measure("1024x1024x4: pan", big, FALSE, tiles[i]);
  for (guint i = 0; i < G_N_ELEMENTS(tiles); i++)
    measure("1024x1024x4: stroke, checks and redraw", big, TRUE, tiles[i]);
  return 0;
}
