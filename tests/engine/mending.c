/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The smallest edits that make a level winnable, in each game. */
#include "engine/catalogue/catalogue.h"
#include "engine/mend/mend.h"
#include "support/anemone.h"
#include "support/caves.h"
#include "support/pyrunner.h"

#define NODES 3000000

/* Each drawing is sunk in stone, so that the level has nothing else to offer. */
static LwSource *sunk_level(const char *options, const char *drawing) {
  g_auto(GStrv) rows = g_strsplit(drawing, "\n", -1);
  g_autoptr(GString) map = g_string_new(NULL);
  for (guint y = 0; y < LW_LEV_HEIGHT; y++) {
    const char *row = y < g_strv_length(rows) ? rows[y] : "";
    g_autofree char *stone = g_strnfill(LW_LEV_WIDTH - strlen(row), '%');
    g_string_append_printf(map, "%s%s\n", row, stone);
  }
  return lw_test_lev(options, map->str);
}

static LwAnalysis *analyse(const LwSource *source, guint64 nodes) {
  g_autoptr(LwAnalysisRequest) asked =
      lw_analysis_request_new(source, lw_test_level(source), (LwLevelHome){0});
  lw_analysis_request_search(asked, source, LW_DEPTH_RELIABILITY,
                             (LwSearchOptions){{.nodes = nodes}, 1, .plain_only = TRUE});
  return lw_analyse(asked);
}

static LwMendRequest *ask(const LwSource *source, const GPtrArray *runs) {
  g_autoptr(LwAnalysis) analysis = analyse(source, 50000);
  g_assert_true(lw_needs_mending(analysis));
  LwMendRequest *request = lw_mend_request_new(source, 0, analysis, runs, NULL);
  request->budget = (LwBudget){.nodes = source->format == &lw_lev_format ? NODES : NODES / 30};
  return request;
}

/* Finds the mends, and checks that each one's command gives a level that its run wins. */
static GPtrArray *mend(const LwMendRequest *request) {
  GPtrArray *mends = lw_find_mends(request);
  for (guint i = 0; i < mends->len; i++) {
    const LwMend *found = mends->pdata[i];
    g_autoptr(LwSource) copy = lw_source_copy(request->source);
    lw_test_apply(copy, found->command);
    g_assert_true(lw_proof_wins(found->proof, request->kind, lw_test_level(copy)));
  }
  return mends;
}

static char *list_words(const LwMendRequest *request) {
  g_autoptr(GPtrArray) mends = mend(request);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < mends->len; i++) {
    const LwMend *found = mends->pdata[i];
    g_string_append_printf(text, "%s: %s\n", lw_mend_kind_name(found->kind), found->words);
  }
  return g_string_free(text, FALSE);
}

static void first_mend_is(LwTestPlace place, const LwMendRequest *request, const char *expected) {
  g_autofree char *words = list_words(request);
  if (strcspn(words, "\n") != strlen(expected) || !g_str_has_prefix(words, expected))
    lw_test_fail(place, "The first mend should be “%s”, but they are:\n%s", expected, words);
}

#define assert_first_mend(made, expected)                 \
  G_STMT_START {                                          \
    g_autoptr(LwSource) source_ = (made);                 \
    g_autoptr(LwMendRequest) asked_ = ask(source_, NULL); \
    first_mend_is(LW_HERE, asked_, expected);             \
  }                                                       \
  G_STMT_END

#define BROKEN_LADDER \
  "$....0\n"          \
  "###=##\n"          \
  "......\n"          \
  "...=..\n"          \
  "@..=..\n"

LW_TEST(a_missing_rung_is_put_back) {
  assert_first_mend(sunk_level("", BROKEN_LADDER), "terrain: Extend the ladder at 3,2");
}

LW_TEST(a_gate_is_turned) {
  assert_first_mend(sunk_level("", "@.$<.0\n"), "terrain: Turn the gate at 3,0");
}

LW_TEST(a_long_way_is_built_and_a_late_ladder_is_hidden) {
  g_autoptr(LwSource) source =
      sunk_level("exitattop true\n", "%%.\n%%.\n%%.\n%%.\n%%.\n%%.\n@$L\n");
  g_autoptr(LwMendRequest) request = ask(source, NULL);
  g_autoptr(GPtrArray) mends = mend(request);
  const LwMend *first = mends->pdata[0];
  g_assert_cmpstr(first->words, ==, "Extend the ladder at 2,1 to 2,5");
  g_assert_cmpint(g_array_index(first->cells, LwCellEdit, 0).symbol, ==, 'L');
}

LW_TEST(gold_in_two_pits_gets_a_way_out_of_one) {
  assert_first_mend(sunk_level("", "..@..\n$%%%$\n%%%%0\n"), "terrain: Add a ladder at 1,1");
}

LW_TEST(of_equal_mends_the_one_near_the_last_edit_is_first_and_all_differ) {
  g_autoptr(LwSource) source = sunk_level("", "@...................\n"
                                              "%%%%%%%%%%%%%%%%%%%%\n"
                                              "$..................0\n");
  g_autoptr(LwMendRequest) request = ask(source, NULL);
  request->has_last_edit = TRUE;
  request->last_edit = (LwPoint){12, 1};
  g_autoptr(GPtrArray) mends = mend(request);

  g_assert_cmpuint(mends->len, ==, 4);
  g_assert_true(g_str_has_suffix(((const LwMend *)mends->pdata[0])->words, "12,1"));
  for (guint i = 0; i < mends->len; i++)
    for (guint j = 0; j < i; j++) {
      int x = g_array_index(((const LwMend *)mends->pdata[i])->cells, LwCellEdit, 0).x;
      int other = g_array_index(((const LwMend *)mends->pdata[j])->cells, LwCellEdit, 0).x;
      g_assert_cmpint(ABS(x - other), >, 1);
    }
}

LW_TEST(kept_areas_and_locked_layers_lead_to_an_option_and_then_to_objects) {
  g_autoptr(LwSource) source = sunk_level("diglimit 0\n", "@....\n#####\n$...0\n");
  g_autoptr(LwMendRequest) request = ask(source, NULL);
  g_array_append_vals(request->kept, &(LwRect){0, 0, 40, 22}, 1);
  first_mend_is(LW_HERE, request, "option: Raise the dig limit to 1");

  g_autoptr(LwSource) walled = sunk_level("", "@..0%$\n");
  g_autoptr(LwMendRequest) locked = ask(walled, NULL);
  locked->locked_layers = 1;
  g_autofree char *words = list_words(locked);
  lw_assert_contains(words, "object: Remove the gold at 5,0\n");
  g_assert_null(strstr(words, "terrain"));
}

LW_TEST(a_gap_is_filled_with_the_floor_beside_it) {
  g_autoptr(LwSource) source = sunk_level("", "@.$.0\n%%%.%\n%%%^%\n");
  g_autoptr(LwMendRequest) request = ask(source, NULL);
  g_autoptr(GPtrArray) mends = mend(request);
  const LwMend *first = mends->pdata[0];
  g_assert_cmpstr(first->words, ==, "Extend the floor at 3,1");
  g_assert_cmpint(g_array_index(first->cells, LwCellEdit, 0).symbol, ==, '%');
}

LW_TEST(a_level_for_another_game_is_mended_within_its_frame) {
  g_autoptr(LwSource) source =
      sunk_level("; levelwright: target scavenger\n", "0......................@\n"
                                                      "%%%%%%%%%%%%%%%%%%%%%%%%\n"
                                                      "%%%%%%%%%%%%%%%%%%%%%%%$\n");
  g_autoptr(LwMendRequest) request = ask(source, NULL);
  g_array_append_vals(request->kept, &(LwRect){0, 0, 24, 15}, 1);
  g_autofree char *words = list_words(request);
  g_assert_cmpstr(words, ==, "");
}

LW_TEST(a_level_without_a_start_or_an_exit_gets_one) {
  assert_first_mend(sunk_level("", "%%%%\n.$.0\n"), "object: Put the start at 0,1");
  assert_first_mend(sunk_level("", "%%%%\n@$..\n"), "object: Add an exit at 3,1");
}

LW_TEST(many_like_changes_are_told_as_one) {
  g_autoptr(LwSource) walls = lw_test_maps("REQUIRE 1", "PdW.W.W.X\n");
  g_autoptr(LwMendRequest) request = ask(walls, NULL);
  request->count = 1;
  first_mend_is(LW_HERE, request, "terrain: Open the wall at 3 cells from 3,1 to 7,1");
}

LW_TEST(json_levels_get_an_opening_or_a_current) {
  assert_first_mend(lw_test_sea("#S#\n#.#\n###\n#.#\n#.#\n#E#\n"), "terrain: Open the wall at 1,2");

  g_autoptr(LwSource) still = lw_test_sea("S...E\n");
  g_autoptr(LwMendRequest) request = ask(still, NULL);
  g_autofree char *words = list_words(request);
  g_assert_true(g_str_has_prefix(words, "terrain: Let a current flow right at 0,0"));
}

LW_TEST(caves_get_an_opening_more_time_or_an_easier_target) {
  assert_first_mend(lw_test_maps("REQUIRE 1", "P.dW.X\n"), "terrain: Open the wall at 4,1");
  assert_first_mend(lw_test_maps("TIME 1", "P...................X\n"),
                    "option: Raise the time to 4 s");
  assert_first_mend(lw_test_maps("REQUIRE 5", "P.dd.X\n"),
                    "option: Lower the diamonds needed to 2");
}

LW_TEST(a_shortcut_is_closed_and_the_designers_run_still_wins) {
  g_autoptr(LwSource) source = sunk_level("", "=...$=0\n"
                                              "=%%%%=%\n"
                                              "=%%%%=%\n"
                                              "=./@.=%\n");
  g_autoptr(LwDesign) design = lw_design_new();
  lw_design_set_cell_marked(design, (LwPoint){2, 3}, TRUE);
  lw_source_set_design(source, 0, design);

  LwProof own = {"pyrunner", "1", "l3 u3 r6", 1, .played = TRUE};
  g_autoptr(GPtrArray) runs = lw_proof_list_new();
  g_ptr_array_add(runs, lw_proof_copy(&own));
  g_autoptr(LwMendRequest) request = ask(source, runs);
  g_autoptr(GPtrArray) mends = mend(request);

  const LwMend *first = mends->pdata[0];
  g_assert_cmpuint(first->cells->len, ==, 1);
  g_assert_cmpstr(first->proof->moves, ==, own.moves);
  lw_test_apply(source, first->command);
  g_autoptr(LwAnalysis) after = analyse(source, 50000);
  g_assert_false(lw_needs_mending(after));
}

LW_TEST(a_shortcut_is_closed_by_taking_its_floor_away) {
  g_autoptr(LwSource) source = sunk_level("", "@..$0\n%%%%=\n%...=\n");
  g_autoptr(LwDesign) design = lw_design_new();
  lw_design_set_mechanic_marked(design, "ladder", TRUE);
  lw_source_set_design(source, 0, design);

  g_autoptr(LwMendRequest) request = ask(source, NULL);
  g_autofree char *words = list_words(request);
  g_assert_true(g_str_has_prefix(words, "terrain: Make an opening at "));
}

#define WIDTH 5
#define HEIGHT 4
#define TERRAIN ".#%=-|<>"

static LwSource *random_level(GRand *random) {
  static const char cells[] = "......###%%%==-^<>";
  char drawing[HEIGHT * (WIDTH + 1) + 1] = {0};
  for (gsize i = 0; i + 1 < sizeof drawing; i++)
    drawing[i] =
        (char)(i % (WIDTH + 1) == WIDTH ? '\n'
                                        : cells[g_rand_int_range(random, 0, (int)strlen(cells))]);

  for (const char *object = "@$$0"; *object;) {
    char *cell = &drawing[g_rand_int_range(random, 0, sizeof drawing - 1)];
    if (strchr(cells, *cell))
      *cell = *object++;
  }
  return sunk_level("", drawing);
}

/* Whether changing at most @changes cells of terrain, from cell @first on, makes it winnable. */
static gboolean can_be_mended(LwSource *source, int first, int changes) {
  if (changes == 0) {
    g_autoptr(LwSolution) solution = lw_solve(lw_kind_for_format(source->format),
                                              lw_test_level(source), 1, (LwBudget){.nodes = NODES});
    return solution->verdict == LW_VERDICT_WINNABLE;
  }

  gboolean found = FALSE;
  for (int cell = first; cell < WIDTH * HEIGHT && !found; cell++) {
    if (strchr("@$0", lw_grid_get(&lw_test_level(source)->grids[0], cell % WIDTH, cell / WIDTH)))
      continue;
    for (const char *symbol = TERRAIN; *symbol && !found; symbol++) {
      g_autoptr(LwCommand) command = lw_command_new("");
      lw_command_set_cell(command, 0, cell % WIDTH, cell / WIDTH, (guchar)*symbol);
      g_autoptr(GPtrArray) undo = lw_source_run(source, 0, command, NULL);
      found = can_be_mended(source, cell + 1, changes - 1);
      lw_source_revert(source, undo);
    }
  }
  return found;
}

LW_TEST(no_smaller_edit_mends_a_small_random_level) {
  g_autoptr(GRand) random = g_rand_new_with_seed(19);
  int by_size[4] = {0};
  for (int i = 0; i < (g_test_thorough() ? 600 : 40); i++) {
    g_autoptr(LwSource) source = random_level(random);
    if (can_be_mended(source, 0, 0))
      continue;

    g_autoptr(LwMendRequest) request = ask(source, NULL);
    g_array_append_vals(request->kept, &(LwRect){WIDTH, 0, 40, 22}, 1);
    g_array_append_vals(request->kept, &(LwRect){0, HEIGHT, 40, 22}, 1);
    request->count = 1;
    g_autoptr(GPtrArray) mends = mend(request);

    const LwMend *first = mends->len > 0 ? mends->pdata[0] : NULL;
    int size = first && first->kind == LW_MEND_TERRAIN ? (int)MIN(first->cells->len, 3) : 3;
    if (can_be_mended(source, 0, size - 1))
      lw_test_fail(LW_HERE, "Fewer than %d cells mend:\n%s", size, source->text->str);
    by_size[size]++;
  }
  g_assert_true(by_size[1] > 0 && by_size[2] > 0 && by_size[3] > 0);
}
