/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The story of a run, and making a win shorter. */
#include "engine/analysis/shorten.h"
#include "engine/analysis/solving.h"
#include "engine/catalogue/catalogue.h"
#include "engine/play/moves.h"
#include "support/anemone.h"
#include "support/caves.h"
#include "support/pyrunner.h"

static LwStory *tell(const LwSource *source, const char *moves) {
  const LwFileKind *kind = lw_kind_for_format(source->format);
  g_autoptr(GByteArray) inputs = lw_moves_parse(kind, moves, NULL);
  return lw_story_new(kind, lw_test_level(source), &(LwSetup){.seed = 1}, inputs, NULL);
}

/* Shortens @moves under the plain rules, as the rest of @request says, and returns the result. */
static char *shorten(const LwSource *source, const char *moves, LwShortening request) {
  request.kind = lw_kind_for_format(source->format);
  request.level = lw_test_level(source);
  g_autoptr(LwValue) rules = lw_kind_plain_rules(request.kind);
  g_autoptr(GByteArray) win = lw_moves_parse(request.kind, moves, NULL);
  request.setup = (LwSetup){.seed = 1, .rules = rules};
  request.win = win;
  request.budget.nodes = request.budget.nodes ? request.budget.nodes : 100000;

  g_autoptr(GByteArray) best = lw_shorten_win(&request);
  if (!best)
    return NULL;
  g_assert_true(lw_inputs_win(request.kind, request.level, &request.setup, best));
  return lw_moves_to_text(request.kind, best->data, best->len);
}

#define assert_shortens(source, moves, expected, ...)                                 \
  G_STMT_START {                                                                      \
    g_autofree char *shortened = shorten(source, moves, (LwShortening){__VA_ARGS__}); \
    g_assert_cmpstr(shortened, ==, expected);                                         \
  }                                                                                   \
  G_STMT_END

LW_TEST(a_story_has_the_events_the_waits_and_the_end) {
  g_autoptr(LwSource) source = lw_test_lev("", "@$/$.^\n######\n");
  g_autoptr(LwStory) story = tell(source, "r .2 u hint r2 z r9");

  g_assert_cmpint(story->outcome, ==, LW_OUTCOME_DIED);
  g_assert_cmpstr(story->cause, ==, "Killed by spikes");
  g_assert_cmpint(lw_story_end(story)->tick, ==, 9);
  g_assert_true(lw_point_equal(lw_story_end(story)->cell, (LwPoint){5, 0}));
  g_assert_cmpint(lw_story_count_events(story, LW_EVENT_SWITCHED), ==, 1);

  const LwStoryEvent *gold = &g_array_index(story->events, LwStoryEvent, 2);
  g_assert_cmpint(gold->kind, ==, LW_EVENT_TOOK);
  g_assert_cmpint(gold->number, ==, 2);
  g_assert_cmpint(gold->tick, ==, 6);
  g_assert_cmpint(gold->step, ==, 7);

  /* A move that does nothing is a wait too. */
  const LwStoryWait *wait = &g_array_index(story->waits, LwStoryWait, 0);
  g_assert_cmpint(wait->tick, ==, 1);
  g_assert_cmpint(wait->ticks, ==, 3);
  g_assert_cmpint(wait->cell.x, ==, 1);
}

LW_TEST(pauses_and_detours_are_cut_but_not_the_way_to_gold) {
  g_autoptr(LwSource) source = lw_test_lev("", "$.@..0\n%%%%%%\n");
  assert_shortens(source, ".9 r2 l4 .3 r l r5", "l2 r5", 0);
  assert_shortens(source, "r3", NULL, 0);
}

#define TWO_LADDERS \
  "0=....=\n"       \
  "%=%%%%=\n"       \
  "@=....=\n"       \
  "%%%%%%%\n"

static gboolean avoids_near_ladder(const GByteArray *inputs, const LwStory *story, gpointer data) {
  return !lw_story_enters(story, (LwPoint){1, 1});
}

LW_TEST(a_quicker_way_is_taken_if_it_passes_the_test) {
  g_autoptr(LwSource) source = lw_test_lev("", TWO_LADDERS);
  assert_shortens(source, "r6 .4 u2 l6", "r u2 l", 0);
  assert_shortens(source, "r6 .4 u2 l6", "r6 u2 l6", .accepts = avoids_near_ladder);
  assert_shortens(source, "r6 .4 u2 l6", "r6 .4 u2 l6", .budget.nodes = 1);
}

LW_TEST(a_cave_is_won_without_its_spare_diamond) {
  g_autoptr(LwSource) source = lw_test_maps("REQUIRE 1", "d.Pd...X\n");
  g_autofree char *best = shorten(source, ".40 r l3 r7", (LwShortening){0});
  g_assert_true(g_str_has_suffix(best, " r5"));
  g_assert_null(strchr(best, 'l'));
}

LW_TEST(the_anemone_does_not_dawdle_and_the_answer_is_always_the_same) {
  g_autoptr(LwSource) source = lw_test_sea("#####\n#.S.#\n#...#\n#...#\n#.E.#\n#####\n");
  g_autofree char *best = shorten(source, ".200 d900", (LwShortening){0});
  g_assert_true(best[0] == 'd');
  assert_shortens(source, ".200 d900", best, 0);
}
