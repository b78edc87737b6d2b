/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Solves each cave that a cases.jsonl names, on one core, counting processor time. In the order of
 * file and number, the caves go by turns to the half that the solver is tuned on and to the half
 * that is held out. Only the first half's caves are named, so that nobody learns from the other. */
#include <cJSON.h>
#include <stdio.h>
#include <sys/resource.h>

#include "engine/analysis/solving.h"
#include "engine/catalogue/catalogue.h"
#include "formats/text/array.h"
#include "processor-time.h"

typedef struct {
  const char *file; /* interned */
  int number;
} Cave;

typedef struct {
  const char *title;
  int n_caves;
  GArray *win_ms;    /* int */
  int n_with_chance; /* of the caves that were won */
  int n_always_won;
  int seeds_won;
  int seeds_undecided;
} Half;

static int compare_caves(gconstpointer a, gconstpointer b) {
  const Cave *first = a;
  const Cave *second = b;
  int order = strcmp(first->file, second->file);
  return order ? order : first->number - second->number;
}

/* The list has a cave once for each of its games. */
static GArray *list_caves(const char *cases) {
  GArray *caves = g_array_new(FALSE, FALSE, sizeof(Cave));
  g_auto(GStrv) lines = g_strsplit(cases, "\n", -1);
  for (int i = 0; lines[i]; i++) {
    cJSON *game = cJSON_Parse(lines[i]);
    const char *file = cJSON_GetStringValue(cJSON_GetObjectItem(game, "file"));
    const cJSON *number = cJSON_GetObjectItem(game, "cave");
    if (file && cJSON_IsNumber(number))
      g_array_append_vals(caves, &(Cave){g_intern_string(file), number->valueint}, 1);
    cJSON_Delete(game);
  }
  g_array_sort(caves, compare_caves);
  return caves;
}

static void try_seeds(const LwFileKind *kind, const LwLevel *level, const GByteArray *win,
                      Half *half) {
  const LwBudget budget = {.seconds = 2, .own_time = TRUE};
  g_autoptr(LwReliability) reliability = lw_try_seeds(kind, level, win, 1, budget);
  if (!reliability)
    return;

  half->n_with_chance++;
  half->n_always_won += reliability->won == reliability->tried;
  half->seeds_won += reliability->won;
  half->seeds_undecided += reliability->undecided;
}

/* Returns whether the cave was won. */
static gboolean solve(const LwSource *source, int number, double seconds, Half *half) {
  const LwFileKind *kind = lw_kind_for_format(source->format);
  const LwLevel *level = lw_source_level(source, number - 1);
  gint64 start = lw_processor_time();
  g_autoptr(LwSolution) solution =
      lw_solve(kind, level, 1, (LwBudget){.seconds = seconds, .own_time = TRUE});
  int ms = (int)((lw_processor_time() - start) / 1000);

  half->n_caves++;
  if (solution->verdict != LW_VERDICT_WINNABLE)
    return FALSE;
  g_array_append_val(half->win_ms, ms);
  try_seeds(kind, level, solution->inputs, half);
  return TRUE;
}

static void report(const Half *half) {
  GArray *times = half->win_ms;
  g_array_sort(times, lw_compare_ints);
  printf("%s: %u of %d won", half->title, times->len, half->n_caves);
  if (times->len > 0)
    printf(", median %d ms, longest %d ms", g_array_index(times, int, times->len / 2),
           g_array_index(times, int, times->len - 1));
  printf("\n  %d with chance: %d won with every seed; of %d seeds, %d won and %d undecided\n",
         half->n_with_chance, half->n_always_won, half->n_with_chance * LW_RELIABILITY_SEEDS,
         half->seeds_won, half->seeds_undecided);
  g_array_unref(times);
}

int main(int argc, char **argv) {
  double seconds = argc == 3 ? g_ascii_strtod(argv[2], NULL) : 5;
  g_autofree char *list = argc > 1 ? g_build_filename(argv[1], "cases.jsonl", NULL) : NULL;
  g_autofree char *cases = NULL;
  if (!list || argc > 3 || seconds <= 0 || !g_file_get_contents(list, &cases, NULL, NULL)) {
    g_printerr("Usage: %s FOLDER [SECONDS]\nThe folder has a cases.jsonl and its caves.\n",
               argv[0]);
    return 2;
  }

  g_autoptr(GArray) caves = list_caves(cases);
  Half halves[] = {{"tuned on", .win_ms = g_array_new(FALSE, FALSE, sizeof(int))},
                   {"held out", .win_ms = g_array_new(FALSE, FALSE, sizeof(int))}};
  for (guint i = 0, count = 0; i < caves->len; i++) {
    const Cave *cave = &g_array_index(caves, Cave, i);
    if (i > 0 && compare_caves(cave - 1, cave) == 0)
      continue;

    g_autofree char *path = g_build_filename(argv[1], cave->file, NULL);
    g_autoptr(LwSource) source = lw_catalogue_load(path, NULL);
    if (!source || cave->number < 1 || cave->number > (int)source->levels->len) {
      g_printerr("Cave %d of %s cannot be read\n", cave->number, path);
      return 2;
    }

    Half *half = &halves[count++ % 2];
    if (!solve(source, cave->number, seconds, half) && half == &halves[0])
      printf("not won: %s %d\n", cave->file, cave->number);
  }

  report(&halves[0]);
  report(&halves[1]);
  struct rusage usage;
  getrusage(RUSAGE_SELF, &usage);
  printf("peak memory: %ld MB\n", usage.ru_maxrss / 1024);
  return 0;
}
