/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Usage: bench-mend planted|as-found [--every N] [--seed N] [--budget SECONDS] FILE…
 *
 * `planted` breaks each winnable level in one to four places at random, and counts how often the
 * first mend is terrain only and no larger than the damage. `as-found` mends the levels that are
 * not winnable as they are, and gives the sizes. All times are the processor's. */
#include "engine/mend/mend.h"

#include <stdio.h>
#include <stdlib.h>

#include "engine/analysis/solving.h"
#include "engine/analysis/story.h"
#include "engine/catalogue/catalogue.h"
#include "formats/text/array.h"
#include "processor-time.h"

#define MOST_PLACES 4
#define MOST_TRIES 300

/* Damage puts one of `symbols` on, beside or under the winning route, in the place of one of
 * `replaces`. */
typedef struct {
  const char *format;
  const char *symbols;
  const char *replaces;
  double seconds;       /* That the solver has to win a damaged level. */
  gboolean each_breaks; /* Each place breaks the level by itself, or else only all together. */
  gboolean needs_proof; /* Only a refutation counts as broken. */
  gboolean clusters; /* The places lie round one cell, since scattered walls seldom stop anyone. */
} Vandal;

static const Vandal vandals[] = {
    {"pyrunner", ".#%", ".#%=-", 0.05, TRUE, TRUE, FALSE},
    {"anemone", "#", ".", 0.3, FALSE, FALSE, FALSE},
    {NULL, "wW", " .r", 0.0001, FALSE, TRUE, TRUE},
};

typedef struct {
  gboolean plants;
  int every;
  double seconds;
  GRand *random;
  int n_levels;
  int n_good;
  GArray *milliseconds;
  GArray *sizes;
} Run;

static LwSolution *solve(const LwSource *source, guint index, double seconds) {
  return lw_solve(lw_kind_for_format(source->format), lw_source_level(source, index), 1,
                  (LwBudget){.seconds = seconds, .own_time = TRUE});
}

static const Vandal *vandal_for(const LwSource *source) {
  const Vandal *vandal = vandals;
  while (vandal->format && !g_str_equal(vandal->format, source->format->name))
    vandal++;
  return vandal;
}

static gboolean breaks(const LwSource *source, guint index, const LwCommand *command) {
  const Vandal *vandal = vandal_for(source);
  g_autoptr(LwSource) copy = lw_source_copy(source);
  g_autoptr(GPtrArray) undo = lw_source_run(copy, index, command, NULL);
  g_autoptr(LwSolution) solution = solve(copy, index, vandal->seconds);
  return undo && (vandal->needs_proof ? solution->verdict == LW_VERDICT_UNWINNABLE
                                      : solution->verdict != LW_VERDICT_WINNABLE);
}

static LwPoint pick_on_route(Run *run, const LwStory *route) {
  return lw_story_step(route, g_rand_int_range(run->random, 0, (int)route->steps->len))->cell;
}

/* Adds damage at or beside @cell to @command. Returns FALSE if the place that it drew takes none.
 */
static gboolean add_damage(Run *run, const LwSource *source, guint index, LwPoint cell,
                           LwCommand *command) {
  const Vandal *vandal = vandal_for(source);
  const LwLevel *level = lw_source_level(source, index);
  int direction = g_rand_int_range(run->random, 0, (vandal->clusters ? 1 : 2) * LW_N_DIRECTIONS);
  cell = direction < LW_N_DIRECTIONS ? lw_point_beside(cell, direction) : cell;

  LwSymbol old = lw_grid_get(&level->grids[0], cell.x, cell.y);
  LwSymbol new =
      (guchar)vandal->symbols[g_rand_int_range(run->random, 0, (int)strlen(vandal->symbols))];
  if (!lw_level_contains(level, cell.x, cell.y) || old == new || !strchr(vandal->replaces, old) ||
      lw_command_sets_cell(command, 0, cell.x, cell.y))
    return FALSE;
  lw_command_set_cell(command, 0, cell.x, cell.y, new);
  return TRUE;
}

/* A cluster is as likely to lie round either end of the route as round any other part of it. */
static LwPoint pick_centre(Run *run, const LwStory *route) {
  int choice = g_rand_int_range(run->random, 0, 3);
  if (choice == 0)
    return pick_on_route(run, route);
  return choice == 1 ? lw_story_step(route, 0)->cell : lw_story_end(route)->cell;
}

/* Adds @places cells to @damage that together break the level. Returns FALSE if none are found. */
static gboolean add_break(Run *run, const LwSource *source, guint index, const LwStory *route,
                          int places, LwCommand *damage) {
  gboolean clusters = vandal_for(source)->clusters;
  for (int i = 0; i < (clusters ? MOST_TRIES / 10 : MOST_TRIES); i++) {
    g_autoptr(LwCommand) command = lw_command_new("");
    LwPoint centre = pick_centre(run, route);
    int added = 0;
    for (int draws = 0; added < places && draws < MOST_TRIES; draws++)
      added +=
          add_damage(run, source, index, clusters ? centre : pick_on_route(run, route), command);
    if (added == 0 || !breaks(source, index, command))
      continue;

    const GArray *cells = g_array_index(command->edits, LwEdit, 0).cells;
    for (guint j = 0; j < cells->len; j++) {
      const LwCellEdit *cell = &g_array_index(cells, LwCellEdit, j);
      lw_command_set_cell(damage, 0, cell->x, cell->y, cell->symbol);
    }
    return TRUE;
  }
  return FALSE;
}

/* Breaks the level, and returns in how many places; 0 if it could not. */
static int plant_damage(Run *run, LwSource *source, guint index, const LwSolution *win) {
  const LwFileKind *kind = lw_kind_for_format(source->format);
  g_autoptr(LwValue) rules = lw_kind_plain_rules(kind);
  g_autoptr(LwStory) route = lw_story_new(kind, lw_source_level(source, index),
                                          &(LwSetup){1, .rules = rules}, win->inputs, NULL);

  int places = g_rand_int_range(run->random, 1, MOST_PLACES + 1);
  int at_once = vandal_for(source)->each_breaks ? 1 : places;
  g_autoptr(LwCommand) damage = lw_command_new("");
  for (int planted = 0; planted < places; planted += at_once)
    if (!add_break(run, source, index, route, at_once, damage))
      return 0;
  if (!breaks(source, index, damage))
    return 0;

  g_ptr_array_unref(lw_source_run(source, index, damage, NULL));
  const GArray *cells = g_array_index(damage->edits, LwEdit, 0).cells;
  for (guint i = 0; i < cells->len; i++) {
    const LwCellEdit *cell = &g_array_index(cells, LwCellEdit, i);
    printf("%d,%d=%c ", cell->x, cell->y, cell->symbol);
  }
  return (int)cells->len;
}

/* Mends the level, and counts it as good if it has a mend of terrain with at most @most cells. */
static void mend(Run *run, const LwSource *source, guint index, const char *path, guint most) {
  gint64 started = lw_processor_time();
  g_autoptr(LwAnalysisRequest) asked =
      lw_analysis_request_new(source, lw_source_level(source, index), (LwLevelHome){0});
  LwBudget budget = {.seconds = run->seconds * LW_MEND_VERDICT_SHARE, .own_time = TRUE};
  lw_analysis_request_search(asked, source, LW_DEPTH_VERDICT,
                             (LwSearchOptions){budget, 1, .plain_only = TRUE});
  g_autoptr(LwAnalysis) analysis = lw_analyse(asked);
  g_autoptr(LwMendRequest) request =
      lw_needs_mending(analysis) ? lw_mend_request_new(source, index, analysis, NULL, NULL) : NULL;
  if (!request)
    return;

  request->budget.seconds = run->seconds - (double)(lw_processor_time() - started) / G_USEC_PER_SEC;
  g_autoptr(GPtrArray) mends = lw_find_mends(request);
  int milliseconds = (int)((lw_processor_time() - started) / 1000);

  const LwMend *first = mends->len > 0 ? mends->pdata[0] : NULL;
  int size = first && first->kind == LW_MEND_TERRAIN ? (int)first->cells->len : 0;
  gboolean is_good = size > 0 && (guint)size <= most;
  printf("%s %s: %s, %d cells, %u mends, %d ms: %s\n", path, lw_source_level(source, index)->id,
         is_good ? "good" : "MISSED", size, mends->len, milliseconds, first ? first->words : "");
  (void)fflush(stdout);

  run->n_good += is_good;
  g_array_append_val(run->milliseconds, milliseconds);
  if (size > 0)
    g_array_append_val(run->sizes, size);
}

static void measure_file(Run *run, const char *path) {
  g_autoptr(LwSource) source = lw_catalogue_load(path, NULL);
  for (guint i = 0; source && i < source->levels->len; i++) {
    if (run->n_levels++ % run->every != 0 || lw_source_level(source, i)->refusal)
      continue;
    if (!run->plants) {
      mend(run, source, i, path, G_MAXUINT);
      continue;
    }

    g_autoptr(LwSolution) win = solve(source, i, LW_USUAL_SEARCH_SECONDS);
    int places = win->verdict == LW_VERDICT_WINNABLE ? plant_damage(run, source, i, win) : 0;
    if (places > 0)
      mend(run, source, i, path, places);
  }
}

static void print_spread(const char *title, GArray *values) {
  g_array_sort(values, lw_compare_ints);
  const int *sorted = (const int *)values->data;
  if (values->len > 0)
    printf("%s: median %d, three in four %d, nine in ten %d, most %d\n", title,
           sorted[values->len / 2], sorted[values->len * 3 / 4], sorted[values->len * 9 / 10],
           sorted[values->len - 1]);
}

int main(int argc, char **argv) {
  Run run = {.every = 1, .seconds = LW_USUAL_MEND_SECONDS};
  int seed = 1;
  const GOptionEntry entries[] = {
      {"every", 0, 0, G_OPTION_ARG_INT, &run.every, "Take one level in so many", "N"},
      {"seed", 0, 0, G_OPTION_ARG_INT, &seed, "The seed of the damage", "N"},
      {"budget", 0, 0, G_OPTION_ARG_DOUBLE, &run.seconds, "Time for each level", "SECONDS"},
      {NULL},
  };
  g_autoptr(GOptionContext) context = g_option_context_new("planted|as-found FILE…");
  g_option_context_add_main_entries(context, entries, NULL);
  if (!g_option_context_parse(context, &argc, &argv, NULL) || argc < 3 || run.every < 1) {
    g_printerr("Usage: bench-mend planted|as-found [OPTION…] FILE…\n");
    return EXIT_FAILURE;
  }

  g_autoptr(GRand) random = run.random = g_rand_new_with_seed(seed);
  g_autoptr(GArray) milliseconds = run.milliseconds = g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(GArray) sizes = run.sizes = g_array_new(FALSE, FALSE, sizeof(int));
  run.plants = g_str_equal(argv[1], "planted");
  for (int i = 2; i < argc; i++)
    measure_file(&run, argv[i]);

  printf("%d of %u are good\n", run.n_good, milliseconds->len);
  print_spread("Milliseconds", milliseconds);
  print_spread("Cells", sizes);
  return EXIT_SUCCESS;
}
