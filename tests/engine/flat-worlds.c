/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A flat world is only bytes, and its header alone decides the seed, switches, stage and score. */
#include "support/anemone.h"

#include "engine/play/world.h"
#include "support/files.h"

#define SCATTERED_CAVE                                                       \
  "[BDCFF]\n[game]\n[cave]\nSize=9 5\nRandSeed=-1\nRandomFill=BOULDER 128\n" \
  "[objects]\nPoint=1 1 INBOX\n[/objects]\n[/cave]\n[/game]\n[/BDCFF]\n"

static LwSource *load_example(const char *name) {
  g_autofree char *path = g_build_filename("data/examples", name, NULL);
  g_autofree char *full = lw_test_project_path(path);
  return lw_test_load(full);
}

/* A copy of one world, given the header of another, becomes that other in every byte. As both are
 * alive at once, they would differ if they held a pointer. */
static void assert_header_decides(const char *example, LwSetup setup) {
  g_autoptr(LwSource) source = load_example(example);
  g_autoptr(LwTestRun) usual = lw_test_run_new(source, (LwSetup){.seed = 1});
  g_autoptr(LwTestRun) other = lw_test_run_new(source, setup);
  const LwWorldHeader *wanted = other->world;
  g_assert_false(wanted->seed_is_built_in);

  g_autofree LwWorldHeader *copy = g_memdup2(usual->world, ((LwWorldHeader *)usual->world)->size);
  g_assert_cmpuint(copy->size, ==, wanted->size);
  *copy = *wanted;
  usual->kind->rules->mechanics->prepare(copy);
  g_assert_cmpmem(copy, copy->size, wanted, wanted->size);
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

LW_TEST(a_cave_that_is_filled_by_chance_keeps_its_seed) {
  g_autoptr(LwSource) source = lw_test_source(SCATTERED_CAVE);
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = 7});
  const LwWorldHeader *built = run->world;
  g_assert_true(built->seed_is_built_in);

  g_autofree LwWorldHeader *copy = g_memdup2(built, built->size);
  run->kind->rules->mechanics->prepare(copy);
  g_assert_cmpmem(copy, copy->size, built, built->size);
}
