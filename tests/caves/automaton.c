/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The rules of a cave. The corpus checks the classic ones against recorded games. */
#include "support/caves.h"

#include "engine/games/boulderdash/boulderdash.h"
#include "engine/games/boulderdash/rules/scan.h"
#include "engine/play/moves.h"

typedef struct {
  LwCaveWorld *world;
  LwCaveState *state;
  LwTwister twister;
} Game;

static void game_free(Game *game) {
  g_free(game->world);
  g_free(game->state);
  g_free(game);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC(Game, game_free)

/* Takes @cave. */
static Game *game_new(LwCave *cave) {
  Game *game = g_new(Game, 1);
  *game = (Game){.twister = cave->random};
  game->world = lw_cave_world_new(cave);
  game->state = g_malloc0(game->world->state_size);
  lw_cave_start(game->world, game->state);
  return game;
}

static void play(Game *game, const char *moves) {
  g_autoptr(GByteArray) inputs = lw_moves_parse(&lw_maps_file_kind, moves, NULL);
  for (guint i = 0; i < inputs->len; i++)
    lw_cave_tick(game->world, game->state, &(LwCaveDice){.twister = &game->twister},
                 inputs->data[i], NULL);
}

static char *picture_of(const Game *game) {
  g_autofree char *letters = lw_test_cave_letters(game->world, game->state);
  const LwCave *cave = &game->world->cave;
  GString *picture = g_string_new(NULL);
  for (gsize row = cave->width; row + cave->width < strlen(letters); row += cave->width)
    g_string_append_printf(picture, "%.*s\n", cave->width - 2, letters + row + 1);
  return g_strdelimit(g_string_free(picture, FALSE), " ", '_');
}

static char *frame_of(const char *film, guint index) {
  g_auto(GStrv) rows = g_strsplit(film, "\n", -1);
  GString *frame = g_string_new(NULL);
  for (char **row = rows; **row; row++) {
    g_auto(GStrv) parts = g_strsplit(*row, " ", -1);
    g_assert_cmpuint(index, <, g_strv_length(parts));
    g_string_append_printf(frame, "%s\n", parts[index]);
  }
  return g_string_free(frame, FALSE);
}

/* @film is a cave and, beside it, how it looks after each word of @moves. */
static void plays(LwTestPlace place, void (*adjust)(LwCaveRules *), const char *moves,
                  const char *film) {
  g_autofree char *first = frame_of(film, 0);
  LwCave *cave = lw_test_cave(first);
  if (adjust)
    adjust(&cave->rules);
  g_autoptr(Game) game = game_new(cave);
  g_auto(GStrv) words = g_strsplit(moves, " ", -1);
  for (guint i = 0; words[i]; i++) {
    play(game, words[i]);
    g_autofree char *expected = frame_of(film, i + 1);
    g_autofree char *found = picture_of(game);
    if (!g_str_equal(found, expected))
      lw_test_fail(place, "after word %u the cave is\n%sand not\n%s", i + 1, found, expected);
  }
}

#define assert_plays(moves, film) plays(LW_HERE, NULL, moves, film)
#define assert_plays_if(adjust, moves, film) plays(LW_HERE, adjust, moves, film)

static void chance_is_certain(LwCaveRules *rules) {
  rules->push_chance = rules->slime_chance = rules->amoeba_slow_chance = LW_CERTAIN;
}

LW_TEST(a_rock_falls_and_rolls_left_first) {
  assert_plays(". . . .", "_r_ ___ ___ ___ ___\n"
                          "___ _R_ R__ ___ ___\n"
                          "_w_ _w_ _w_ Rw_ rw_\n");
}

LW_TEST(a_rock_that_has_just_moved_is_not_rounded) {
  assert_plays(". .", "r_ r_ _R\n"
                      "R_ r_ r_\n");

  /* Only over the edge does a scan come to a rock after the one that it lies on has been pushed. */
  LwCave *cave = lw_test_cave("..\n");
  chance_is_certain(&cave->rules);
  memcpy(cave->cells, (guint8[]){LW_BD_EMPTY, LW_BD_EMPTY, LW_BD_ROCK, LW_BD_PLAYER}, 4);
  memcpy(cave->cells + 8, (guint8[]){LW_BD_EMPTY, LW_BD_ROCK}, 2);
  g_autoptr(Game) game = game_new(cave);
  play(game, "l");
  g_assert_cmpint(game->state->cells[1], ==, LW_BD_ROCK);
  g_assert_cmpint(game->state->cells[9], ==, LW_BD_ROCK);
}

LW_TEST(a_monolith_falls_rolls_and_crushes_but_survives) {
  assert_plays(". . .", "_i_ I__ ___ ___\n"
                        "_w_ _w_ Iw_ I2_\n"
                        "@.. @.. @.. 22.\n");
}

LW_TEST(a_monolith_is_neither_pushed_nor_rounded) {
  assert_plays_if(chance_is_certain, "r3",
                  "_r_ _r_\n"
                  "@i_ @i_\n");
}

LW_TEST(tnt_is_pushed_and_is_rounded) {
  assert_plays_if(chance_is_certain, "r", "@t_ _@t\n");
  assert_plays(".", "r_ _R\n"
                    "t_ t_\n");
}

LW_TEST(tnt_explodes_when_something_lands_on_it_but_not_when_it_lands) {
  assert_plays(". . .4", ".d.t ._._ ._._ ._._\n"
                         "._._ .D.T 222t ___t\n"
                         ".t.. .t.. 222. ___.\n"
                         ".... .... 222. ___.\n");
}

LW_TEST(tnt_goes_off_in_a_chain_and_wipes_out_a_butterflys_diamonds) {
  assert_plays(". .4", "@c.... 722222 d_____\n"
                       "..tt.t 722222 d_____\n"
                       "....t. .22222 ._____\n");
}

LW_TEST(limbo_and_blackness_block_survive_and_are_not_rounded) {
  assert_plays("r l", "r__r__ r__r__ r__r__\n"
                      "-_./@- -_./@- -_./@-\n");
  assert_plays(".", "-w/ -2/\n"
                    "@o- 22-\n");
}

LW_TEST(monolith_and_tnt_rest_on_a_magic_wall_and_on_slime) {
  assert_plays_if(chance_is_certain, ".3",
                  "ITit itit\n"
                  "MMss MMss\n"
                  "____ ____\n");
}

LW_TEST(a_wall_grows_one_side_a_tick) {
  assert_plays(". . .", "__x__ _xx__ xxxx_ xxxxx\n");
}

static void magic_is_brief(LwCaveRules *rules) {
  rules->magic_wall_time = 0;
}

LW_TEST(a_magic_wall_exchanges_rocks_and_diamonds_until_it_expires) {
  assert_plays_if(magic_is_brief, ". .",
                  "__r ___ ___\n"
                  "RD_ __R ___\n"
                  "MMM MMM MMM\n"
                  "___ DR_ dr_\n");
}

static void slime_is_masked(LwCaveRules *rules) {
  rules->slime_is_random = FALSE;
  rules->slime_mask = 0xff;
}

LW_TEST(slime_lets_resting_rocks_and_diamonds_through_when_it_is_open) {
  assert_plays_if(chance_is_certain, ".",
                  "rdr __r\n"
                  "sss sss\n"
                  "__. RD.\n");
  /* From 0, the C64 generator gives 0 and then 137. */
  assert_plays_if(slime_is_masked, ".",
                  "rr _r\n"
                  "ss ss\n"
                  "__ R_\n");
}

LW_TEST(slime_draws_once_a_tick_even_without_a_load) {
  g_autoptr(Game) game = game_new(lw_test_cave("s.s\n"));
  play(game, ".5");
  g_assert_cmpuint(game->state->draws, ==, 10);
}

static void amoeba_is_small(LwCaveRules *rules) {
  rules->amoeba_limit = 2;
  rules->amoeba_slow_chance = 0;
}

LW_TEST(an_amoeba_turns_to_rocks_when_too_big_and_to_diamonds_when_enclosed) {
  assert_plays_if(amoeba_is_small, ". .", "aa. aa. rr.\n");
  assert_plays_if(amoeba_is_small, "l . .", "a_@ a@_ a@_ d@_\n");
  assert_plays(".9", "a a\n");
}

LW_TEST(timers_of_no_length_still_wait_for_the_start_signal) {
  LwCave *cave = lw_test_cave("RP.a\nMWWW\n");
  cave->rules.amoeba_time = cave->rules.magic_wall_time = 0;
  cave->rules.amoeba_waits = cave->rules.magic_wall_waits = TRUE;
  cave->rules.amoeba_timer_at_once = FALSE;
  cave->rules.amoeba_slow_chance = 0;
  cave->rules.amoeba_fast_chance = LW_CERTAIN;
  g_autoptr(Game) game = game_new(cave);
  int dirt = game->world->cave.width + 3;

  play(game, ".21");
  g_assert_cmpint(game->state->cells[dirt], ==, LW_BD_DIRT);
  g_assert_cmpint(game->state->magic, ==, LW_MAGIC_ACTIVE);
  play(game, ".40");
  g_assert_cmpint(game->state->magic, ==, LW_MAGIC_EXPIRED);
  g_assert_cmpint(game->state->cells[dirt], !=, LW_BD_DIRT);
}

LW_TEST(a_diagonal_is_its_sideways_part_and_a_capital_grabs) {
  assert_plays("ur L Fd", "... ... ... ...\n"
                          "d@. d_@ d_@ d_@\n"
                          "... ... ... .._\n");
}

LW_TEST(several_starts_take_turns_and_suicide_takes_the_first) {
  assert_plays(".21 . . . .3 k", "P.P P.P (.P |.P ).( @.@ 2.@\n");
}

LW_TEST(edges_wrap_with_or_without_line_shift) {
  for (int shift = 0; shift < 2; shift++) {
    LwCave *cave = lw_test_cave("@\n");
    memset(cave->cells, LW_BD_DIRT, 4);
    cave->rules.line_shift = shift;
    cave->cells[5] = LW_BD_DIRT;
    g_autoptr(Game) game = game_new(cave);
    play(game, "l2");
    g_assert_cmpint(game->state->player, ==, shift ? 2 : 5);
  }
}

/* The work is 10 rocks, a fly and a player: 1976; and the fly's animation 2600. */
LW_TEST(each_scheduling_has_its_tick_length) {
  static const struct {
    LwScheduling scheduling;
    gboolean intermission;
    int delay;
    int ms;
  } cases[] = {
      {LW_SCHEDULING_MS, FALSE, 9, 150},       {LW_SCHEDULING_BD1, FALSE, 12, 135},
      {LW_SCHEDULING_BD1, TRUE, 12, 107},      {LW_SCHEDULING_BD2, FALSE, 3, 64},
      {LW_SCHEDULING_BD2, FALSE, 9, 180},      {LW_SCHEDULING_PLCK, FALSE, 3, 66},
      {LW_SCHEDULING_BD2_ATARI, FALSE, 0, 41}, {LW_SCHEDULING_CRDR7, FALSE, 6, 131},
      {LW_SCHEDULING_CRDR7, FALSE, 7, 140},    {LW_SCHEDULING_BD1_ATARI, FALSE, 3, 84},
      {LW_SCHEDULING_BD1_ATARI, TRUE, 3, 74},
  };
  for (gsize i = 0; i < G_N_ELEMENTS(cases); i++) {
    LwCave *cave = lw_test_cave("o.@rrrrrrrrrr\n");
    cave->rules.scheduling = cases[i].scheduling;
    cave->rules.intermission = cases[i].intermission;
    cave->rules.cave_delay = cases[i].delay;
    g_autoptr(Game) game = game_new(cave);
    play(game, ".3");
    g_assert_cmpint(game->state->tick_ms, ==, cases[i].ms);
  }
}

/* Waking is only a saving: with every cell woken before each tick, nothing may differ. */
LW_TEST(sleeping_stones_miss_nothing) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (int round = 0; round < 300; round++) {
    LwCave *cave = lw_test_cave("........\n........\n........\n........\n........\n");
    gsize count = (gsize)cave->width * cave->height;
    for (gsize cell = 0; cell < count; cell++) {
      int any = g_rand_int_range(random, 0, LW_BD_N_ELEMENTS);
      int common[] = {LW_BD_EMPTY, LW_BD_EMPTY, LW_BD_ROCK, LW_BD_DIAMOND, LW_BD_DIRT, any};
      cave->cells[cell] = (guint8)common[g_rand_int_range(random, 0, G_N_ELEMENTS(common))];
    }
    cave->cells[count / 2] = LW_BD_PLAYER;
    cave->rules.line_shift = round % 2;
    cave->rules.scans_border = round % 3 > 0;
    g_autoptr(Game) restless = game_new(g_memdup2(cave, sizeof *cave + count));
    g_autoptr(Game) game = game_new(cave);
    for (int tick = 0; tick < 40; tick++) {
      const char *move = lw_maps_file_kind.rules->moves[g_rand_int_range(random, 0, 9)].token;
      lw_cave_wake_all(restless->world, restless->state);
      play(restless, move);
      play(game, move);
      g_autofree char *found = lw_test_cave_letters(game->world, game->state);
      g_autofree char *expected = lw_test_cave_letters(restless->world, restless->state);
      g_assert_cmpstr(found, ==, expected);
      g_assert_cmpint(game->state->work, ==, restless->state->work);
    }
  }
}

LW_TEST(a_game_is_scored_and_the_gate_snaps_open) {
  g_autoptr(LwSource) source = lw_test_maps("REQUIRE 1\nTIME 10", "PddX\n");
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.carried.score = 100});
  lw_test_play(run, "r25");
  g_assert_cmpfloat(run->status.x, ==, 1);
  g_assert_cmpstr(run->status.message, ==, "Drawn");
  lw_test_play(run, "r");
  g_assert_cmpuint(lw_status_sounds(&run->status), ==,
                   1U << LW_SOUND_STAGE | 1U << LW_SOUND_PICK_UP);
  lw_test_play(run, "r2");
  g_assert_cmpint(run->status.outcome, ==, LW_OUTCOME_WON);
  g_assert_cmpint(lw_test_counter(run, "diamonds"), ==, 2);
  g_assert_cmpint(run->status.carried.score, ==, 100 + 10 + 15 + 9);
  lw_test_play(run, "restart");
  g_assert_cmpint(run->status.score, ==, 100);
}

static void assert_lost(const char *commands, const char *drawing, const char *moves,
                        const char *cause) {
  g_autoptr(LwSource) source = lw_test_maps(commands, drawing);
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){0});
  lw_test_play(run, moves);
  g_assert_cmpint(run->status.outcome, ==, LW_OUTCOME_DIED);
  g_assert_cmpstr(run->status.cause, ==, cause);
}

LW_TEST(a_cave_is_lost_sixteen_scans_after_the_player_or_with_the_clock) {
  assert_lost("", "r\nP\n.\n", ".25 d .17", "Crushed by a rock");
  assert_lost("", "P.c\n", ".25 r .16", "Caught by a butterfly");
  assert_lost("", "P\n", ".25 k .15", "Gave up");
  assert_lost("TIME 1", "P.X\n", ".26 r2", "Out of time");
}

LW_TEST(play_starts_from_a_cell_and_a_picture_needs_no_start) {
  g_autoptr(LwSource) source = lw_test_maps("", "..X\n");
  g_autoptr(GError) error = NULL;
  g_assert_null(lw_maps_file_kind.rules->world_new(lw_test_level(source), &(LwSetup){0}, &error));
  lw_assert_refused(error, "no player start");
  g_autoptr(LwTestRun) watched = lw_test_run_new(source, (LwSetup){.picture_only = TRUE});
  lw_test_play(watched, ".60");
  g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.from_cell = TRUE, .cell = {2, 1}});
  lw_test_play(run, ".25 r");
  g_assert_cmpint(run->status.outcome, ==, LW_OUTCOME_WON);
}

LW_TEST(moves_are_bdcffs_words) {
  g_autoptr(GByteArray) inputs = lw_moves_parse(&lw_bdcff_file_kind, "3 dl2 UR F rk uF", NULL);
  g_autofree char *text = lw_moves_to_text(&lw_bdcff_file_kind, inputs->data, inputs->len);
  g_assert_cmpstr(text, ==, ".3 l2 R . rk U");
  g_autoptr(GError) error = NULL;
  g_assert_null(lw_moves_parse(&lw_bdcff_file_kind, "r z", &error));
  lw_assert_refused(error, "“z” is not a move");
  g_assert_null(lw_moves_parse(&lw_bdcff_file_kind, "r99999999999999999999999", NULL));
}

static void walls_are_swapped(LwCaveRules *rules) {
  rules->growing_walls_swapped = TRUE;
}

LW_TEST(a_vertical_wall_grows_up_first_and_a_two_way_wall_everywhere_at_once) {
  assert_plays(". .", "___ _v_ _v_\n"
                      "_v_ _v_ _v_\n"
                      "___ ___ _v_\n");
  assert_plays_if(walls_are_swapped, ". .",
                  "___x ___x ___x\n"
                  "_v__ vv_x vvvx\n");
  assert_plays(". .", "___ _e_ eee\n"
                      "_e_ eee eee\n"
                      "_._ _._ e.e\n");
  assert_plays(". r", "@_ @_ v@\n"
                      "v. v. v.\n");
}

static void voodoo_is_tough(LwCaveRules *rules) {
  rules->voodoo_collects = rules->voodoo_is_crushed = TRUE;
}

LW_TEST(a_voodoo_doll_bears_collects_or_is_crushed) {
  assert_plays(".", "RD rd\n"
                    "FF FF\n");
  assert_plays_if(voodoo_is_tough, ". . . .",
                  "R.D jj_ kk_ ll_ mm_\n"
                  "F.F GjF GkF GlF GmF\n");
}

/* A BDCFF cave with the lines of @keys, whose player can move from tick 6. */
static LwTestRun *run_bdcff(const char *keys, const char *map) {
  g_autofree char *text = g_strdup_printf("[BDCFF]\nVersion=0.5\n[cave]\nSize=7 5\nCaveTime=100\n"
                                          "HatchingDelay=1\nDiamondsRequired=1\n%s\n"
                                          "[map]\nWWWWWWW\n%s[/map]\n[/cave]\n",
                                          keys, map);
  g_autoptr(LwSource) source = lw_test_source(text);
  return lw_test_run_new(source, (LwSetup){0});
}

LW_TEST(a_fly_that_touches_a_voodoo_doll_kills_the_player_a_tick_later) {
  g_autoptr(LwTestRun) run = run_bdcff("", "WPW.FQW\nWWWWWWW\n");
  lw_test_play(run, ".");
  g_assert_cmpint(run->status.outcome, ==, LW_OUTCOME_PLAYING);
  lw_test_play(run, ".");
  g_assert_cmpstr(run->status.cause, ==, "The voodoo doll was hurt");
}

LW_TEST(a_blast_on_a_voodoo_doll_follows_the_caves_settings) {
  const char *map = "WPW.RFW\nWWWWqWW\n";
  g_autoptr(LwTestRun) plain = run_bdcff("", map);
  g_autoptr(LwTestRun) costly = run_bdcff("DummyProperties.destructable=false\nPenaltyTime=7", map);
  g_autoptr(LwTestRun) fatal = run_bdcff("DummyProperties.alwayskillsplayer=true", map);
  lw_test_play(plain, ".2");
  lw_test_play(costly, ".2");
  lw_test_play(fatal, ".2");

  g_assert_cmpint(plain->status.counters[2].value, ==, 100);
  g_assert_cmpint(costly->status.counters[2].value, ==, 93);
  g_assert_cmpint(costly->status.outcome, ==, LW_OUTCOME_PLAYING);
  g_assert_cmpint(fatal->status.outcome, ==, LW_OUTCOME_DIED);
}

LW_TEST(a_diamond_that_a_doll_collects_opens_a_hidden_exit) {
  g_autoptr(LwTestRun) run =
      run_bdcff("DummyProperties.diamondcollector=true", "WPHWWDW\nWWWWWFW\n");
  lw_test_play(run, ".8 r");
  g_assert_cmpint(run->status.outcome, ==, LW_OUTCOME_WON);
}
