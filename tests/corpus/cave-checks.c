/* SPDX-License-Identifier: GPL-3.0-or-later */
/* No cave that someone has won is said to be beyond winning. */
#include "engine/games/boulderdash/boulderdash.h"
#include "formats/boulderdash/bdcff.h"
#include "formats/text/json.h"
#include "support/files.h"
#include "support/levels.h"

#define CASES 219

static void assert_cleared(const LwLevel *easiest, guint replay_index, const char *file) {
  const LwCaveReplay *replay =
      &g_array_index(lw_bdcff_replays(easiest), LwCaveReplay, replay_index);
  g_autoptr(LwLevel) level = lw_bdcff_format.vary(easiest, replay->difficulty);
  g_autoptr(GPtrArray) problems = lw_kind_check(&lw_bdcff_file_kind, level);
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    if (problem->severity == LW_SEVERITY_ERROR || g_str_equal(problem->rule, "too-little-time"))
      lw_test_fail(LW_HERE, "%s, cave %s: %s", file, level->id, problem->message);
  }
  g_autoptr(LwCave) cave = lw_cave_build(level, replay->seed, NULL);
  g_autoptr(LwSolution) solution = lw_solution_new();
  g_assert_false(lw_cave_refute(cave, solution));
}

LW_TEST(a_cave_with_a_winning_replay_has_no_error) {
  g_autoptr(GPtrArray) paths = lw_test_corpus("boulderdash", "cases.jsonl");
  if (!paths)
    return;
  g_autofree char *folder = g_path_get_dirname(paths->pdata[0]);
  g_autoptr(GString) text = lw_test_read(paths->pdata[0]);
  g_auto(GStrv) lines = g_strsplit(g_strchomp(text->str), "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), ==, CASES);
  g_autoptr(GHashTable) sources =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)lw_source_free);
  for (char **line = lines; *line; line++) {
    g_autoptr(LwValue) won = lw_json_parse(*line, NULL);
    const char *file = lw_value_get(won, "file")->string;
    g_autofree char *path = g_build_filename(folder, file, NULL);
    if (!g_hash_table_contains(sources, file))
      g_hash_table_insert(sources, g_strdup(file), lw_test_load(path));
    assert_cleared(lw_source_level(g_hash_table_lookup(sources, file),
                                   (guint)lw_value_get(won, "cave")->number - 1),
                   (guint)lw_value_get(won, "replay")->number - 1, file);
  }
}
