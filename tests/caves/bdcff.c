/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The BDCFF import. Drawings of grids have `|` between their rows. */
#include "formats/boulderdash/bdcff.h"

#include "engine/catalogue/catalogue.h"
#include "formats/text/error.h"
#include "support/levels.h"

#define EMPTY_5_BY_4 "Size=5 4\nInitialBorder=DIRT\n"
#define WRAPPING "BorderProperties.objectwraparound=true\n"
#define SHIFTING WRAPPING "BorderProperties.lineshift=true\n"

static LwSource *read_game(const char *game, const char *cave) {
  g_autofree char *text = g_strdup_printf(
      "[BDCFF]\nVersion=0.5\n[game]\n%s\n[cave]\n%s\n[/cave]\n[/game]\n[/BDCFF]\n", game, cave);
  return lw_test_source(text);
}

static LwCave *build(const char *game, const char *cave, int difficulty, guint32 seed) {
  g_autoptr(LwSource) source = read_game(game, cave);
  g_autoptr(GError) error = NULL;
  lw_source_set_difficulty(source, difficulty);
  LwCave *built = lw_bdcff_build(lw_test_level(source), seed, &error);
  g_assert_no_error(error);
  return built;
}

static LwCaveRules rules_of(const char *game, const char *cave, int difficulty) {
  g_autoptr(LwCave) built = build(game, cave, difficulty, 1);
  return built->rules;
}

static void shows(LwTestPlace place, const LwLevel *level, const char *drawing) {
  g_autoptr(GString) rows = g_string_new(NULL);
  for (int y = 0; y < level->height; y++) {
    g_autofree char *row = lw_grid_row_text(&level->grids[0], y, level->width);
    g_string_append_printf(rows, "%s%s", y ? "|" : "", row);
  }
  if (level->refusal || !g_str_equal(rows->str, drawing))
    lw_test_fail(place, "%s", level->refusal ? level->refusal->message : rows->str);
}

static void draws(LwTestPlace place, const char *keys, const char *objects, const char *drawing) {
  g_autofree char *cave =
      g_strdup_printf(EMPTY_5_BY_4 "%s\n[objects]\n%s\n[/objects]", keys, objects);
  g_autoptr(LwSource) source = read_game("", cave);
  shows(place, lw_test_level(source), drawing);
}

#define assert_draws(objects, drawing) draws(LW_HERE, "", objects, drawing)
#define assert_draws_with(keys, objects, drawing) draws(LW_HERE, keys, objects, drawing)

static void refuses(LwTestPlace place, const char *cave, const char *part) {
  g_autoptr(LwSource) source = read_game("", cave);
  const GError *refusal = lw_test_level(source)->refusal;
  lw_test_contains(place, refusal ? refusal->message : "accepted", part);
}

#define assert_refuses(cave, part) refuses(LW_HERE, cave, part)
#define assert_accepts(cave) refuses(LW_HERE, cave, "accepted")

LW_TEST(a_map_is_cut_or_padded_with_the_border) {
  g_autoptr(LwSource) source =
      read_game("[mapcodes]\nLength=1\n#=falling_boulder\n==WALL\nd=DIRT\n;=SLIME\n[/mapcodes]",
                "size=4 4\nInitialBorder=MAGICWALL\n[MAP]\nP#=dXXX\r\n\r\n  \nx\rD\n[/map]");
  shows(LW_HERE, lw_test_level(source), "PRw.|  MM|xDMM|MMMM");
  LwSpan cell = lw_row_cell_span(lw_grid_row(&lw_test_level(source)->grids[0], 0), 1);
  g_assert_cmpint(source->text->str[cell.offset], ==, '#');
}

LW_TEST(a_story_loses_its_escapes) {
  g_autoptr(LwSource) source = read_game("", "Story=It\\342\\200\\231s \\\"deep\\\".\\nDig\\");
  g_assert_cmpstr(lw_value_get(lw_test_level(source)->properties, "story")->string, ==,
                  "It’s \"deep\". Dig");
}

LW_TEST(lines_and_boxes) {
  assert_draws("Point=1 2 boulder\nPoint=1 2 NONE\nPoint=5 0 WALL", ".....|.....|.r...|.....");
  assert_draws("Line=4 0 0 2 WALL", "...ww|.ww..|w....|.....");
  assert_draws("Line=1 3 0 0 WALL\nLine=4 1 4 1 DIAMOND", "w....|w...d|.w...|.w...");
  assert_draws("Rectangle=3 2 0 0 WALL", "wwww.|w..w.|wwww.|.....");
  assert_draws("FillRect=0 0 3 2 WALL SPACE", "wwww.|w  w.|wwww.|.....");
  assert_draws("FillRect=2 1 2000000000 2000000000 WALL", ".....|..www|..www|..www");
  assert_draws("Raster=0 1 3 2 2 2 DIAMOND", ".....|d.d.d|.....|d.d.d");
  assert_draws("Raster=4 0 2 3 -2 0 DIAMOND", "..ddd|.....|.....|.....");
}

LW_TEST(add_sees_its_own_writes) {
  assert_draws("Point=1 0 WALL\nAdd=1 0 WALL WALL", ".wwww|.....|.....|.....");
  assert_draws("Point=1 0 WALL\nAddBackward=1 0 WALL WALL", ".ww..|.....|.....|.....");
  assert_draws("Point=1 0 GHOST\nPoint=3 0 BOMB\nJoin=0 1 ghost DIAMOND\nLine=0 0 4 0 DIRT",
               ".....|.d...|.....|.....");
}

LW_TEST(fills_start_anywhere_and_do_not_wrap) {
  assert_draws_with(SHIFTING, "Line=2 0 2 3 WALL\nPoint=0 0 SLIME\nFloodFill=0 0 SPACE DIRT",
                    "  w..|  w..|  w..|  w..");
  assert_draws("Point=0 0 WALL\nFloodFill=0 0 DIRT DIRT\nFloodFill=5 0 WALL DIRT",
               "w....|.....|.....|.....");
  assert_draws("Line=2 0 2 3 WALL\nPoint=3 1 DIAMOND\nBoundaryFill=4 3 DIAMOND WALL",
               "..wdd|..wdd|..wdd|..wdd");
  assert_draws("BoundaryFill=0 0 NONE WALL", ".....|.....|.....|.....");
}

LW_TEST(a_copy_is_read_before_it_is_written) {
#define CORNER "Point=0 0 WALL\nPoint=1 0 DIAMOND\n"
  assert_draws(CORNER "CopyPaste=0 0 2 0 1 0", "wwd..|.....|.....|.....");
  assert_draws(CORNER "CopyPaste=1 1 0 0 3 2 mirror flip", "wd...|.....|.....|...dw");
  assert_draws(CORNER "CopyPaste=5 4 6 4 0 2 nomirror noflip", "wd...|.....|wd...|.....");
}

LW_TEST(writes_wrap_only_if_asked_to) {
  assert_draws_with(WRAPPING, "Point=5 0 WALL\nPoint=-1 -1 DIAMOND", "w....|.....|.....|....d");
  assert_draws_with(SHIFTING, "Point=5 0 WALL\nPoint=5 3 DIAMOND", ".....|w....|.....|.....");
}

LW_TEST(a_random_fill_draws_for_every_cell) {
  g_autoptr(LwCave) cave =
      build("",
            EMPTY_5_BY_4 "[objects]\nLine=0 0 4 0 WALL\n"
                         "RandomFill=0 0 4 3 1 -1 1 1 1 SPACE BOULDER 200 DIAMOND 80 DIRT",
            2, 7);
  g_autoptr(GRand) main = g_rand_new_with_seed(7);
  g_autoptr(GRand) own = g_rand_new_with_seed(g_rand_int(main));
  for (int i = 0; i < 20; i++) {
    guint byte = g_rand_int(own) % 256;
    int chosen = byte < 80 ? LW_BD_DIAMOND : byte < 200 ? LW_BD_ROCK : LW_BD_EMPTY;
    g_assert_cmpint(cave->cells[i], ==, i < 5 ? LW_BD_BRICK : chosen);
  }
  g_assert_cmpuint(lw_twister_next(&cave->random), ==, g_rand_int(main));
}

LW_TEST(a_negative_seed_fills_from_the_main_generator) {
  g_autoptr(LwCave) cave = build("", "Size=9 3\nRandSeed=-1\nRandomFill=BOULDER 128", 1, 5);
  g_autoptr(GRand) main = g_rand_new_with_seed(5);
  g_assert_cmpint(cave->slime_random.b, ==, g_rand_int(main) % 256);
  g_assert_cmpint(cave->slime_random.a, ==, g_rand_int(main) % 256);
  for (int x = 0; x < 9; x++) {
    int chosen = g_rand_int(main) % 256 < 128 ? LW_BD_ROCK : LW_BD_DIRT;
    g_assert_cmpint(cave->cells[9 + x], ==, x % 8 == 0 ? LW_BD_STEEL : chosen);
  }
}

LW_TEST(slime_starts_from_the_map_or_its_own_seed) {
  g_autoptr(LwCave) mapped = build("", "[map]\nW", 1, 1);
  g_autoptr(LwCave) seeded = build("", "SlimePredictableC64.seed=-1 513", 3, 1);
  g_assert_true(mapped->slime_random.a == 0 && mapped->slime_random.b == 30);
  g_assert_true(seeded->slime_random.a == 2 && seeded->slime_random.b == 1);
}

LW_TEST(an_old_intermission_fills_a_corner) {
  g_autoptr(LwSource) old = lw_test_source("[BDCFF]\n[game]\n[cave]\nIntermission=on\nSize=20 12");
  const LwGrid *grid = &lw_test_level(old)->grids[0];
  g_assert_true(lw_test_level(old)->width == 40 && lw_test_level(old)->height == 22);
  g_assert_cmpint(lw_grid_get(grid, 18, 10), ==, '.');
  g_assert_true(lw_grid_get(grid, 19, 10) == 'W' && lw_grid_get(grid, 18, 11) == 'W');
  g_autoptr(LwCave) new = build("", "Intermission=on\nSize=20 12", 1, 1);
  g_assert_cmpint(new->width, ==, 20);
}

LW_TEST(keys_apply_in_their_order) {
  g_assert_cmpint(rules_of("", "CaveTime=50 40", 5).time, ==, 40);
  g_assert_cmpint(rules_of("DiamondValue=5 7", "DiamondValue=6", 1).extra_diamond_points, ==, 7);
  g_assert_cmpint(rules_of("", "AmoebaThreshold=0.255\nSize=10 5", 1).amoeba_limit, ==, 13);
  g_assert_cmpint(rules_of("CaveDelay=4\nEngine=BD1", "", 1).cave_delay, ==, 4);
  g_assert_cmpint(rules_of("CaveDelay=4", "Engine=bd2", 2).cave_delay, ==, 8);
  g_assert_false(rules_of("", "PALTiming=no\nEngine=BD1", 1).pal_timing);
  LwCaveRules both = rules_of("Engine=BD1", "Engine=PLCK", 2);
  g_assert_true(both.cave_delay == 6 && both.magic_wall_breaks_scan && !both.scans_border);
  g_assert_true(both.line_shift && !both.amoeba_timer_at_once && !both.first_player_is_active);
}

LW_TEST(keys_imply_a_scheduling_and_a_slime) {
  g_assert_cmpint(rules_of("CaveDelay=3", "", 1).scheduling, ==, LW_SCHEDULING_MS);
  g_assert_cmpint(rules_of("", "CaveDelay=3", 1).scheduling, ==, LW_SCHEDULING_PLCK);
  g_assert_cmpint(rules_of("", "BD1Scheduling=true\nCaveDelay=3", 1).scheduling, ==,
                  LW_SCHEDULING_BD1);
  g_assert_cmpint(rules_of("Engine=BD2", "FrameTime=90\nCaveDelay=3", 1).scheduling, ==,
                  LW_SCHEDULING_MS);
  g_assert_cmpint(rules_of("", "CaveScheduling=bd2ckatari\nFrameTime=90", 1).scheduling, ==,
                  LW_SCHEDULING_BD2_ATARI);
  g_assert_true(rules_of("", "SlimePermeability=0.5", 1).slime_is_random);
  g_assert_false(rules_of("", "SlimePermeabilityC64=3\nSlimePermeability=0.5", 1).slime_is_random);
}

LW_TEST(a_bad_value_is_warned_of_and_changes_nothing) {
  g_autoptr(LwSource) source = read_game("", "CaveTime=soon\nPushingBoulderProb=1.5\nPALTiming=\n"
                                             "[highscore]\nCaveTime=3\n[/highscore]");
  g_autoptr(LwCave) cave = lw_bdcff_build(lw_test_level(source), 1, NULL);
  const GArray *warnings = lw_bdcff_warnings(lw_test_level(source));
  g_assert_true(cave->rules.time == 999 && cave->rules.push_chance == 250000);
  g_assert_cmpuint(warnings->len, ==, 3);
  lw_assert_contains(g_array_index(warnings, LwFault, 1).message, "“1.5”");
  g_assert_cmpint(g_array_index(warnings, LwFault, 1).span.line, ==, 7);
}

LW_TEST(a_refusal_names_all_that_is_at_fault) {
  assert_refuses("Name=Odd\nEngine=CrLi\n[map]\nE?\n[/map]\n[objects]\nMaze=1\nPoint=1 WALL",
                 "Cave 1, “Odd”, is skipped, since it uses what Levelwright does not have: the "
                 "object Maze, the object Point with values that cannot be read, the element "
                 "STEELWALLDESTRUCTABLE, the element “?”, the setting Engine=CrLi");
  assert_refuses("Effect=BOUNCING_BOULDER DIAMOND", "Effect=BOUNCING_BOULDER DIAMOND");
  assert_accepts("Effect=BOUNCING_BOULDER DIAMOND\nEffect=BOULDERbouncingeffect boulder");
  assert_accepts("Effect=BOULDERfallingeffect FALLING_BOULDER\nGravitation=sideways");
  assert_accepts("AmoebaProperties=WALL\nSlimeProperties=DIAMOND DIAMONDf\n[map]\ns");
  assert_refuses("AmoebaProperties=WALL\n[map]\na", "AmoebaProperties=WALL");
  assert_refuses("[objects]\nRandomFillC64=0 0 1 1 -1 0 0 0 0 WALL", "seed of -1");
}

LW_TEST(a_scanned_element_in_a_setting_is_the_element_itself) {
  assert_accepts("Effect=BOULDERbouncingeffect SCANN_BOULDER\n"
                 "Effect=DIAMONDfallingeffect scann_DIAMONDf\nFireflyExplodeTo=SCANN_EXPLOSION1");
  assert_accepts("MagicWallProperties=SCANN_BOULDERf SCANN_FALLING_DIAMOND\n[map]\nM");
  assert_refuses("Effect=BOULDERbouncingeffect SCANN_DIAMOND", "SCANN_DIAMOND");
}

LW_TEST(what_is_too_big_is_refused_at_once) {
  assert_refuses("Size=2000000000 2000000000", "the limit is 256");
  assert_refuses("[objects]\nLine=-2000000000 0 2000000000 9 WALL", "too many cells");
  assert_refuses("[objects]\nRaster=0 0 9999999 9999999 9999999 9999999 WALL", "too many cells");
  assert_refuses("[objects]\nCopyPaste=0 0 2000000000 2000000000 0 0", "too many cells");
}

LW_TEST(a_refusal_is_for_one_cave_and_one_difficulty) {
  g_autoptr(LwSource) source =
      read_game("Size=3 3", "[objects]\n[Level=1,3]\nMaze=\n[Level=2]\nPoint=1 1 INBOX\n[/Level]\n"
                            "Point=0 0 OUTBOX\n[/objects]\n[/cave]\n[cave]");
  g_assert_error(lw_test_level(source)->refusal, LW_ERROR, LW_ERROR_UNSUPPORTED);
  g_assert_cmpint(lw_error_place(lw_test_level(source)->refusal).line, ==, 8);
  shows(LW_HERE, lw_source_level(source, 1), "WWW|W.W|WWW");
  lw_source_set_difficulty(source, 2);
  shows(LW_HERE, lw_test_level(source), "XWW|WPW|WWW");
}

LW_TEST(long_mapcodes_refuse_the_file) {
  g_autoptr(GError) error = NULL;
  g_assert_null(
      lw_catalogue_read("[BDCFF]\n[mapcodes]\nLength=2\n[/mapcodes]\n[cave]", -1, NULL, &error));
  lw_assert_refused(error, "must be 1");
}

LW_TEST(demos_count_after_replays) {
  g_autoptr(LwSource) source = read_game(
      "", "[demo]\nr3\n; aside\nd\n[/demo]\n[replay]\nLevel=4\nRandomSeed=-2\nPlayer=Ann\n"
          "Movements=.9 u\nl2\nScore=70\nMovements=R\n[/replay]");
  const GArray *replays = lw_bdcff_replays(lw_test_level(source));
  g_assert_cmpuint(replays->len, ==, 2);
  const LwCaveReplay *replay = &g_array_index(replays, LwCaveReplay, 0);
  g_assert_cmpstr(replay->movements, ==, ".9 u l2 R");
  g_assert_true(replay->difficulty == 4 && replay->seed == G_MAXUINT32 - 1 && replay->score == 70);
  g_assert_cmpstr(replay[1].movements, ==, "r3 d");
  g_assert_true(replay[1].difficulty == 1 && replay[1].seed == 0);
}
