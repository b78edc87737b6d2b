/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A flat world is only bytes, and its header alone decides the seed, switches, stage and score. */
#include "support/anemone.h"

#include "engine/play/world.h"
#include "support/files.h"

#define CAVE(lines) "[BDCFF]\n[game]\n[cave]\nSize=9 5\n" lines "[/cave]\n[/game]\n[/BDCFF]\n"

static LwSource *load_example(const char *name) {
  g_autofree char *path = g_build_filename("data/examples", name, NULL);
  g_autofree char *full = lw_test_project_path(path);
  return lw_test_load(full);
}

/* A copy of one world, given the header of another, becomes that other in every byte. As both are
 * alive at once, they would differ if they held a pointer. */
static void assert_header_decides_in(LwSource *source, LwSetup setup) {
  g_autoptr(LwTestRun) usual = lw_test_run_new(source, (LwSetup){.seed = 1});
  g_autoptr(LwTestRun) other = lw_test_run_new(source, setup);
  const LwWorldHeader *wanted = other->world;

  g_autofree LwWorldHeader *copy = g_memdup2(usual->world, ((LwWorldHeader *)usual->world)->size);
  g_assert_cmpuint(copy->size, ==, wanted->size);
  *copy = *wanted;
  usual->kind->rules->mechanics->prepare(copy);
  g_assert_cmpmem(copy, copy->size, wanted, wanted->size);
}

static void assert_header_decides(const char *example, LwSetup setup) {
  g_autoptr(LwSource) source = load_example(example);
  assert_header_decides_in(source, setup);
}

LW_TEST(a_header_sets_the_enemies_the_stage_and_what_is_carried) {
  g_autoptr(LwValue) rules = lw_test_rule("enemies", FALSE);
  assert_header_decides("ascent/08-the-sky-foundry.lev",
                        (LwSetup){7, rules, .stage = 1, .carried = {900, 2, 0}});
}

LW_TEST(a_header_sets_the_ambient_flow) {
  assert_header_decides("pearl-grotto.json", (LwSetup){.seed = 7});
}

LW_TEST(a_header_calms_the_water) {
  g_autoptr(LwSource) source = load_example("pearl-grotto.json");
  g_autoptr(LwTestRun) calm = lw_test_sea_play(source, "d9");
  g_autoptr(LwTestRun) calmed = lw_test_run_new(source, (LwSetup){0});
  ((LwWorldHeader *)calmed->world)->switches = ((LwWorldHeader *)calm->world)->switches;
  calmed->kind->rules->mechanics->prepare(calmed->world);

  lw_test_play(calmed, "d9");
  g_assert_cmpfloat(calmed->status.x, ==, calm->status.x);
  g_assert_cmpfloat(calmed->status.y, ==, calm->status.y);
}

LW_TEST(a_header_seeds_a_cave) {
  assert_header_decides("three-caves.maps", (LwSetup){.seed = 7, .carried.score = 900});
}

LW_TEST(a_header_draws_a_cave_that_is_filled_by_chance_anew) {
  static const char *const caves[] = {
      CAVE("RandSeed=-1\nRandomFill=BOULDER 128 FIREFLYl 4\n[objects]\n"
           "Add=1 0 BOULDER DIAMOND\nFloodFill=4 2 SPACE DIRT\nCopyPaste=1 1 3 3 5 1 mirror\n"
           "Point=1 1 INBOX\n[/objects]\n"),
      CAVE("[map]\nWWWWWWWWW\nWP..s...W\nW.w.w.w.W\nW.......W\nWWWWWWWWW\n[/map]\n[objects]\n"
           "RandomFill=1 1 7 3 -1 -1 -1 -1 -1 SPACE AMOEBA 20 DIRT\n[/objects]\n"),
  };
  for (guint i = 0; i < G_N_ELEMENTS(caves); i++) {
    g_autoptr(LwSource) source = lw_test_source(caves[i]);
    for (guint32 seed = 0; seed < 20; seed++)
      assert_header_decides_in(source, (LwSetup){.seed = seed});
  }
}

LW_TEST(a_header_tells_of_a_seed_that_builds_no_cave) {
  g_autoptr(LwSource) source = lw_test_source(CAVE("RandSeed=-1\nRandomFill=INBOX 40 GHOST 2\n"));
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = 1});
  const LwRules *rules = run->kind->rules;
  LwWorldHeader *header = run->world;

  guint failures = 0;
  for (header->seed = 0; header->seed < 50; header->seed++) {
    rules->mechanics->prepare(header);
    g_autofree gpointer built =
        rules->world_new(lw_source_level(source, 0), &(LwSetup){.seed = header->seed}, NULL);
    g_assert_cmpint(header->is_unplayable, ==, built == NULL);
    failures += !built;
  }
  g_assert_cmpuint(failures, >, 0);
}
