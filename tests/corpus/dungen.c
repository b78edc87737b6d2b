/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The specifications that come with DunGen. */
#include "engine/games/dungen/dungen.h"

#include "engine/play/moves.h"
#include "support/files.h"
#include "support/run.h"

#define TURNS 5000
#define SPELL_ODDS 5

static void for_each_specification(void (*test)(const char *path, const LwSource *source)) {
  g_autoptr(GPtrArray) paths = lw_test_corpus("dungen", ".txt");
  if (!paths)
    return;
  g_assert_cmpuint(paths->len, >=, 3);
  for (guint i = 0; i < paths->len; i++) {
    g_test_message("%s", (char *)paths->pdata[i]);
    g_autoptr(LwSource) source = lw_test_load(paths->pdata[i]);
    test(paths->pdata[i], source);
  }
}

static void load_and_save(const char *path, const LwSource *source) {
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  g_assert_cmpuint(lw_problems_count(problems, LW_SEVERITY_ERROR), ==, 0);
  g_autoptr(GString) original = lw_test_read(path);
  g_assert_true(lw_source_save(source, "saved.txt", NULL));
  lw_assert_file_bytes("saved.txt", original->str, original->len);
}

LW_TEST(each_loads_without_an_error_and_saves_unchanged) {
  for_each_specification(load_and_save);
}

static char *random_move(const LwDgSpec *spec, GRand *random) {
  char direction = "lrud"[g_rand_int_range(random, 0, 4)];
  if (spec->spells->len == 0 || g_rand_int_range(random, 0, SPELL_ODDS) > 0)
    return g_strdup_printf("%c", direction);
  int index = g_rand_int_range(random, 0, (int)spec->spells->len);
  return g_strdup_printf("!%c:%c", (char)g_array_index(spec->spells, LwDgSpell, index).key,
                         direction);
}

/* Each life is in another dungeon. */
static void play_at_random(const char *path, const LwSource *source) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (guint32 seed = 1, turns = 0; turns < TURNS; seed++) {
    g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = seed});
    while (run->status.outcome == LW_OUTCOME_PLAYING && turns + run->status.ticks < TURNS) {
      g_autofree char *move = random_move(lw_dg_spec(lw_test_level(source)), random);
      lw_test_play(run, move);
      g_assert_null(run->status.error);
    }
    turns += run->status.ticks;
  }
}

LW_TEST(each_survives_random_moves_and_spells) {
  for_each_specification(play_at_random);
}
