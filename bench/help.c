/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Of the levels that have no win without their enemies, how many are won with their help, how many
 * cannot be, and how many stay open. Usage: bench-help SECONDS FILE… */
#include <stdio.h>

#include "engine/analysis/standing.h"
#include "engine/catalogue/catalogue.h"
#include "processor-time.h"

/* Returns NULL, after saying why, if the file cannot be read. */
static LwAnalysis *analyse(const char *path, double seconds) {
  g_autoptr(GError) error = NULL;
  g_autofree char *text = NULL;
  g_autoptr(LwSource) source = g_file_get_contents(path, &text, NULL, &error)
                                   ? lw_catalogue_read(text, -1, path, &error)
                                   : NULL;
  if (!source) {
    g_printerr("%s: %s\n", path, error->message);
    return NULL;
  }

  g_autoptr(LwAnalysisRequest) request =
      lw_analysis_request_new(source, lw_source_level(source, 0), (LwLevelHome){0});
  LwSearchOptions options = LW_USUAL_SEARCH;
  options.budget.seconds = seconds;
  lw_analysis_request_search(request, source, LW_DEPTH_HELP, options);
  return lw_analyse(request);
}

int main(int argc, char **argv) {
  double seconds = argc > 2 ? g_ascii_strtod(argv[1], NULL) : 0;
  if (seconds <= 0) {
    g_printerr("Usage: bench-help SECONDS FILE...\n");
    return 2;
  }

  int counts[LW_STANDING_UNWINNABLE + 1] = {0};
  for (int i = 2; i < argc; i++) {
    gint64 start = lw_processor_time();
    g_autoptr(LwAnalysis) analysis = analyse(argv[i], seconds);
    if (!analysis)
      return 2;
    if (!analysis->refuted)
      continue;

    counts[lw_analysis_get_standing(analysis)]++;
    g_autofree char *name = g_path_get_basename(argv[i]);
    g_autofree char *standing = lw_analysis_describe_standing(analysis);
    printf("%-16s %6.2f s  %s\n", name, (double)(lw_processor_time() - start) / G_USEC_PER_SEC,
           standing);
    (void)fflush(stdout);
  }

  printf("needs the enemies: %d\n", counts[LW_STANDING_NEEDS_ENEMIES]);
  printf("no win without the enemies: %d\n", counts[LW_STANDING_NO_PLAIN_WIN]);
  printf("unwinnable: %d\n", counts[LW_STANDING_UNWINNABLE]);
  return 0;
}
