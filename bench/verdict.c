/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The time from the end of a stroke until the display has the frame with its verdict, in the real
 * window. It takes a sample of the levels in the files that it is given, and prints a line for each
 * stroke: the game, and the milliseconds by the clock and of the processor. verdict.py runs it. */
#include <stdio.h>

#include "editor/window/window-private.h"
#include "editor/workspace/stroke.h"
#include "engine/catalogue/catalogue.h"
#include "processor-time.h"

#define LEVELS_TO_A_SAMPLE 16
#define STROKES_A_LEVEL 4
#define STROKE_CELLS 3
#define PATIENCE_MS 250 /* A verdict that takes more processor time is given as infinite. */
#define PAUSE_MS 60     /* The next stroke then interrupts the work that follows a verdict. */

typedef struct {
  LwWindow *window;
  LwWorkspace *workspace;
  GRand *random;
  gboolean is_shown; /* The last frame was painted with the verdict in. */
} Bench;

static gboolean has_verdict(const Bench *bench) {
  const LwWorkspace *workspace = bench->workspace;
  return workspace && workspace->findings.analysis && !workspace->findings.searching;
}

static void on_painted(Bench *bench) {
  bench->is_shown = has_verdict(bench);
}

static gboolean wake(gpointer unused) {
  return G_SOURCE_CONTINUE;
}

static void pause_briefly(void) {
  gint64 end = g_get_monotonic_time() + PAUSE_MS * G_TIME_SPAN_MILLISECOND;
  while (g_get_monotonic_time() < end)
    g_main_context_iteration(NULL, TRUE);
}

static void wait_until_shown(Bench *bench) {
  gint64 end = lw_processor_time() + PATIENCE_MS * G_TIME_SPAN_MILLISECOND;
  bench->is_shown = FALSE;
  while (!bench->is_shown && lw_processor_time() < end) {
    /* A verdict that changes nothing on the screen would bring no frame. */
    if (has_verdict(bench))
      gdk_frame_clock_request_phase(gtk_widget_get_frame_clock(GTK_WIDGET(bench->window)),
                                    GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
    g_main_context_iteration(NULL, TRUE);
  }
  gdk_display_sync(gdk_display_get_default());
}

/* Half of the strokes begin on the route, since the last win is no help after most of those. */
static LwPoint choose_cell(Bench *bench, int number) {
  const LwLevel *level = lw_workspace_level(bench->workspace);
  const LwStory *route = bench->workspace->findings.route;
  if (route && number % 2 == 0) {
    int step = g_rand_int_range(bench->random, 0, (int)route->steps->len);
    return g_array_index(route->steps, LwStoryStep, step).cell;
  }

  int x = g_rand_int_range(bench->random, 0, level->width);
  return (LwPoint){x, g_rand_int_range(bench->random, 0, level->height)};
}

/* The stroke takes no time, so the search has no head start as it has under a real hand. */
static void measure_stroke(Bench *bench, int number) {
  LwPoint cell = choose_cell(bench, number);
  LwStroke stroke = {.workspace = bench->workspace};
  gint64 start = g_get_monotonic_time();
  gint64 processor_start = lw_processor_time();

  lw_stroke_begin(&stroke, cell, number < STROKES_A_LEVEL / 2 ? LW_STROKE_ERASES : 0);
  lw_stroke_move(&stroke, (LwPoint){cell.x + STROKE_CELLS - 1, cell.y});
  lw_stroke_end(&stroke);
  if (!bench->workspace->findings.searching)
    return;

  wait_until_shown(bench);
  if (bench->is_shown)
    printf("%s\t%.1f\t%.1f\n", bench->workspace->kind->game->title,
           (double)(g_get_monotonic_time() - start) / 1000,
           (double)(lw_processor_time() - processor_start) / 1000);
  else
    printf("%s\tinf\tinf\n", bench->workspace->kind->game->title);
  pause_briefly();
}

static void measure_level(Bench *bench, const char *path, guint index) {
  lw_application_open(bench->window->application, path);
  AdwTabView *tabs = bench->window->tabs;
  bench->workspace = lw_tab_get_workspace(lw_tabs_get_front(tabs));
  lw_workspace_show_level(bench->workspace, index);

  /* The tab before goes only now, so that the welcome page never comes between them. */
  if (adw_tab_view_get_n_pages(tabs) > 1) {
    lw_application_close_document(bench->window->application,
                                  lw_tab_get_document(lw_tabs_get_nth(tabs, 0)));
    adw_tab_view_close_page(tabs, adw_tab_view_get_nth_page(tabs, 0));
  }

  wait_until_shown(bench);
  pause_briefly();
  for (int number = 0; number < STROKES_A_LEVEL; number++)
    measure_stroke(bench, number);
}

int main(int argc, char **argv) {
  g_autoptr(LwApplication) application = lw_application_new();
  if (!g_application_register(G_APPLICATION(application), NULL, NULL))
    return EXIT_FAILURE;

  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  Bench bench = {lw_window_new(application, LW_START_WITH_DRAFTS), .random = random};
  gtk_window_present(GTK_WINDOW(bench.window));
  g_signal_connect_data(gtk_widget_get_frame_clock(GTK_WIDGET(bench.window)), "after-paint",
                        G_CALLBACK(on_painted), &bench, NULL, G_CONNECT_SWAPPED | G_CONNECT_AFTER);

  g_timeout_add(PAUSE_MS / 4, wake, NULL);

  guint count = 0;
  for (int file = 1; file < argc; file++) {
    g_autoptr(LwSource) source = lw_catalogue_load(argv[file], NULL);
    for (guint index = 0; source && index < source->levels->len; index++)
      if (count++ % LEVELS_TO_A_SAMPLE == 0)
        measure_level(&bench, argv[file], index);
  }
  return EXIT_SUCCESS;
}
