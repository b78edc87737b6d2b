/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The examples in docs/checks.md. Each is a `lev` block that starts with `; fails RULE` or
 * `; passes RULE`, and shows the bottom left corner of a level. */
#include "engine/analysis/standing.h"
#include "engine/games/pyrunner/pyrunner.h"
#include "support/files.h"
#include "support/pyrunner.h"

#define NODES 100000

static LwSource *complete(const char *example) {
  g_autoptr(GString) options = g_string_new(NULL);
  g_autoptr(GString) drawing = g_string_new(NULL);
  g_auto(GStrv) lines = g_strsplit(example, "\n", -1);
  LwPoint origin = {0, LW_LEV_HEIGHT};
  for (char **line = lines; *line; line++) {
    if (g_str_has_prefix(*line, "map  ")) {
      g_string_append_printf(drawing, "%s\n", *line + strlen("map  "));
      origin.y--;
    } else {
      g_string_append_printf(options, "%s\n", *line);
    }
  }
  g_autofree char *text = lw_test_lev_text(origin, options->str, drawing->str);
  return lw_test_source(text);
}

/* The rules that `check` and `solve` report, apart from a lack of hints unless that is @topic. */
static char *list_rules(const LwSource *source, const char *topic) {
  g_autoptr(LwAnalysisRequest) request =
      lw_analysis_request_new(source, lw_test_level(source), (LwLevelHome){0});
  lw_analysis_request_search(request, source, LW_DEPTH_RELIABILITY,
                             (LwSearchOptions){.budget.nodes = NODES, .seed = 1});
  g_autoptr(LwAnalysis) analysis = lw_analyse(request);
  g_assert_true((lw_analysis_get_win(analysis) != NULL) ==
                (lw_problems_count(analysis->checked, LW_SEVERITY_ERROR) == 0));

  g_autoptr(GPtrArray) problems = lw_analysis_list_problems(analysis);
  GString *rules = g_string_new(NULL);
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    if (!g_str_equal(problem->rule, "no-hints") || g_str_equal(topic, "no-hints"))
      g_string_append_printf(rules, "%s%s", rules->len ? " " : "", problem->rule);
  }
  return g_string_free(rules, FALSE);
}

static GString *read_page(void) {
  g_autofree char *path = lw_test_project_path("docs/checks.md");
  return lw_test_read(path);
}

LW_TEST(each_example_breaks_its_own_rule_or_none) {
  g_autoptr(GString) page = read_page();
  g_auto(GStrv) blocks = g_strsplit(page->str, "```lev\n", -1);
  g_assert_nonnull(blocks[1]);
  for (char **block = blocks + 1; *block; block++) {
    *strstr(*block, "```") = 0;
    g_auto(GStrv) words = g_strsplit_set(*block, " \n", 4);
    g_autoptr(LwSource) source = complete(*block);
    g_autofree char *rules = list_rules(source, words[2]);
    if (!g_str_equal(rules, g_str_equal(words[1], "fails") ? words[2] : ""))
      lw_test_fail(LW_HERE, "found “%s” in\n%s", rules, *block);
  }
}

LW_TEST(each_section_has_a_failing_and_a_passing_example) {
  g_autoptr(GString) page = read_page();
  g_auto(GStrv) sections = g_strsplit(page->str, "### `", -1);
  g_assert_cmpuint(g_strv_length(sections), >, 11);
  for (char **section = sections + 1; *section; section++) {
    g_autofree char *rule = g_strndup(*section, strcspn(*section, "`"));
    g_autofree char *failing = g_strdup_printf("```lev\n; fails %s\n", rule);
    g_autofree char *passing = g_strdup_printf("```lev\n; passes %s\n", rule);
    lw_assert_contains(*section, failing);
    lw_assert_contains(*section, passing);
  }
}
