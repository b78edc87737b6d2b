/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How many blows a fight takes. */
#include "engine/games/dungen/balance.h"
#include "support/levels.h"

static LwDgDuel duel_with(const LwLevel *level, const char *name) {
  guint type = 0;
  while (!g_str_equal(g_array_index(lw_dg_spec(level)->monsters, LwDgCreature, type).name, name))
    type++;
  return lw_dg_duel(level, type);
}

static const char cast[] = "rooms: 2\n"
                           "define monster orc\nhp: 20\ndefence: 15\nattack: 14\n"
                           "define monster golem\ndefence: 21\nbehav: scaredycat\n"
                           "define monster imp\nbehav: sting\n"
                           "define behav sting\nattack(health * 2);\n";

LW_TEST(fights_grow_longer_with_depth) {
  g_autoptr(LwSource) source = lw_test_source(cast);
  const LwLevel *level = lw_test_level(source);
  LwDgDuel orc = duel_with(level, "orc");
  LwDgHits kill = lw_dg_hits_to_kill(level, orc, 1);
  g_assert_true(kill.usual == 4 && kill.fewest == 4 && kill.most == 5);
  g_assert_cmpint(lw_dg_hits_to_kill(level, orc, 4).usual, ==, 6);
  g_assert_cmpint(lw_dg_hits_to_die(level, orc, 1).usual, ==, 5);
  g_assert_cmpint(lw_dg_hits_to_die(level, orc, 5).usual, ==, 10);
}

LW_TEST(an_even_match_is_won_by_luck_and_a_worse_one_never) {
  g_autoptr(LwSource) source = lw_test_source(cast);
  const LwLevel *level = lw_test_level(source);
  LwDgHits even = lw_dg_hits_to_die(level, duel_with(level, "monster"), 1);
  g_assert_true(even.usual == 60 && even.fewest == 20 && even.most == LW_DG_NEVER);
  g_assert_cmpint(lw_dg_hits_to_kill(level, duel_with(level, "golem"), 1).usual, ==, LW_DG_NEVER);
  g_assert_cmpint(lw_dg_hits_to_die(level, duel_with(level, "golem"), 1).usual, ==, LW_DG_NEVER);
}

LW_TEST(damage_that_a_behaviour_works_out_is_found_by_running_it) {
  g_autoptr(LwSource) source = lw_test_source(cast);
  LwDgDuel imp = duel_with(lw_test_level(source), "imp");
  g_assert_true(imp.is_scripted);
  g_assert_cmpint(imp.taken, ==, 10);
}
