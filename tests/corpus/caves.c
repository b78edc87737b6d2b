/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Games that people played in GDash, with the grid of every tick. */
#include "support/caves.h"

#include "engine/analysis/solving.h"
#include "engine/games/boulderdash/boulderdash.h"
#include "support/cli.h"
#include "support/sample.h"

#define CASES 219
#define SOLVER_NODES 200000
#define SUM_DIGITS 8
#define CLI_SHARE 8 /* starting a program costs more than playing a game */

static const char *text_of(const cJSON *game, const char *key) {
  return cJSON_GetStringValue(cJSON_GetObjectItem(game, key));
}

static int number_of(const cJSON *game, const char *key) {
  return (int)cJSON_GetNumberValue(cJSON_GetObjectItem(game, key));
}

static void for_each_case(int step, void (*test)(const char *path, const cJSON *game)) {
  g_autoptr(GPtrArray) paths = lw_test_corpus("boulderdash", "cases.jsonl");
  if (!paths)
    return;
  g_autofree char *folder = g_path_get_dirname(paths->pdata[0]);
  g_autoptr(GString) text = lw_test_read(paths->pdata[0]);
  g_auto(GStrv) lines = g_strsplit(g_strchomp(text->str), "\n", -1);
  g_assert_cmpuint(g_strv_length(lines), ==, CASES);
  for (int i = 0; i < CASES; i += step) {
    g_autoptr(cJSON) game = cJSON_Parse(lines[i]);
    g_autofree char *path = g_build_filename(folder, text_of(game, "file"), NULL);
    test(path, game);
  }
}

static guint32 adler32(const char *letters) {
  const guint32 modulus = 65521;
  guint64 sum = 1;
  guint64 sum_of_sums = 0;
  for (; *letters; letters++) {
    sum += (guchar)*letters;
    sum_of_sums += sum;
  }
  return (guint32)(sum_of_sums % modulus << 16 | sum % modulus);
}

static void play_in_the_engine(const char *path, const cJSON *game) {
  g_autoptr(LwSource) source = lw_test_load(path);
  int cave = number_of(game, "cave");
  g_autoptr(GArray) recordings =
      lw_kind_recordings(&lw_bdcff_file_kind, lw_source_level(source, cave - 1));
  const LwRecording *recording =
      &g_array_index(recordings, LwRecording, number_of(game, "replay") - 1);
  lw_source_set_difficulty(source, recording->difficulty);
  g_autoptr(LwCaveWorld) world = lw_bdcff_file_kind.rules->world_new(
      lw_source_level(source, cave - 1), &(LwSetup){.seed = recording->seed}, NULL);
  g_autofree LwCaveState *state = g_malloc0(lw_bdcff_file_kind.rules->mechanics->state_size(world));
  lw_bdcff_file_kind.rules->mechanics->start(world, state, NULL);
  for (const char *trace = text_of(game, "trace"); *trace; trace += SUM_DIGITS) {
    g_assert_cmpint(state->outcome, ==, LW_OUTCOME_PLAYING);
    lw_bdcff_file_kind.rules->mechanics->step(world, state, recording->inputs->data[state->ticks]);
    g_autofree char *letters = lw_test_cave_letters(world, state);
    g_autofree char *sum = g_strndup(trace, SUM_DIGITS);
    if (adler32(letters) != g_ascii_strtoull(sum, NULL, 16))
      lw_test_fail(LW_HERE, "%s, cave %d, “%s” differs at tick %d", path, cave, recording->title,
                   state->ticks);
  }
  g_assert_cmpint(state->outcome, ==, LW_OUTCOME_WON);
  g_assert_cmpint(state->ticks, ==, number_of(game, "ticks"));
  g_assert_cmpint(state->diamonds, ==, number_of(game, "diamonds"));
  g_assert_cmpint(state->score, ==, number_of(game, "score"));
}

LW_TEST(every_recorded_game_matches_on_every_tick) {
  for_each_case(THINNING, play_in_the_engine);
}

static void play_in_the_cli(const char *path, const cJSON *game) {
  g_autofree char *quoted = g_shell_quote(path);
  g_autoptr(LwTestOutput) output = lw_test_cli("play %s --level %d --recorded %d --json", quoted,
                                               number_of(game, "cave"), number_of(game, "replay"));
  g_autoptr(cJSON) end = lw_test_json_line(output, 0);
  g_assert_cmpstr(text_of(end, "outcome"), ==, "won");
  g_assert_cmpint(number_of(end, "ticks"), ==, number_of(game, "ticks"));
  g_assert_cmpint(number_of(end, "diamonds"), ==, number_of(game, "diamonds"));
  g_assert_cmpint(number_of(end, "score"), ==, number_of(game, "score"));
}

LW_TEST(recorded_games_end_alike_in_the_cli) {
  for_each_case(CLI_SHARE * THINNING, play_in_the_cli);
}

/* They are all from the half that the solver is tuned on; bench/solve-caves.c has the rest. */
LW_TEST(caves_that_need_long_work_are_solved_the_same_way_each_time) {
  static const struct {
    const char *file;
    int number;
  } caves[] = {
      {"expert1.bd", 8}, {"challenges1.bd", 9}, {"challenges1.bd", 20}, {"expert2.bd", 12}};
  const LwBudget budget = {.nodes = SOLVER_NODES};

  for (gsize i = 0; i < G_N_ELEMENTS(caves); i += THINNING) {
    g_autoptr(GPtrArray) paths = lw_test_corpus("boulderdash", caves[i].file);
    if (!paths)
      return;
    g_autoptr(LwSource) source = lw_test_load(paths->pdata[0]);
    const LwLevel *level = lw_source_level(source, caves[i].number - 1);
    g_autoptr(LwSolution) first = lw_solve(&lw_bdcff_file_kind, level, 1, budget);
    if (first->verdict != LW_VERDICT_WINNABLE)
      lw_test_fail(LW_HERE, "%s, cave %d: %s", caves[i].file, caves[i].number, first->reason);

    g_autoptr(LwSolution) second = lw_solve(&lw_bdcff_file_kind, level, 1, budget);
    g_assert_cmpmem(first->inputs->data, first->inputs->len, second->inputs->data,
                    second->inputs->len);
  }
}
