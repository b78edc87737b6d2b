/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Editing BDCFF files in place. */
#include "engine/games/boulderdash/boulderdash.h"
#include "engine/games/boulderdash/replays.h"
#include "engine/play/moves.h"
#include "formats/boulderdash/bdcff.h"
#include "support/cli.h"
#include "support/levels.h"

#define HEAD "[BDCFF]\nVersion=0.5\n[game]\n"
#define TAIL "[/game]\n[/BDCFF]\n"
#define CAVE(lines) "[cave]\n" lines "[/cave]\n"
#define FILE_OF(lines) HEAD CAVE(lines) TAIL
#define MAP(row) "Size=7 3\n[map]\nWWWWWWW\n" row "\nWWWWWWW\n[/map]\n"
#define OBJECTS(lines) "[objects]\n" lines "[/objects]\n"
#define SCATTERED "Size=9 6\nRandomFill=BOULDER 120 SLIME 40\n"

#define assert_text(source, expected) g_assert_cmpstr((source)->text->str, ==, expected)

static void apply(LwSource *source, LwEdit edit) {
  g_autoptr(LwCommand) command = lw_command_new("Edit");
  lw_command_add(command, edit);
  lw_test_apply(source, command);
}

static void paint_row(LwSource *source, int x, int y, const char *symbols) {
  g_autoptr(LwCommand) command = lw_command_new("Paint");
  for (int i = 0; symbols[i]; i++)
    lw_command_set_cell(command, 0, x + i, y, (guchar)symbols[i]);
  lw_test_apply(source, command);
}

static LwCave *build(const LwSource *source, int difficulty, guint32 seed) {
  g_autoptr(LwLevel) level = lw_bdcff_format.vary(lw_test_level(source), difficulty);
  LwCave *cave = lw_bdcff_build(level, seed, NULL);
  g_assert_nonnull(cave);
  return cave;
}

LW_TEST(a_map_is_painted_in_the_letters_of_its_file) {
#define CODES HEAD "[mapcodes]\nd=DIRT\né=DIAMOND\nr=WALL\n[/mapcodes]\n"
  g_autoptr(LwSource) source = lw_test_source(CODES CAVE(MAP("WéP")));
  lw_test_set_cell(source, 5, 1, 'd');
  assert_text(source, CODES CAVE(MAP("WéPWWé")));

  /* The codes have left no letter for a rock. */
  lw_test_set_cell(source, 1, 1, 'r');
  assert_text(source, CODES CAVE(MAP("WéPWWé") "\n" OBJECTS("Point=1 1 BOULDER\n")));
}

LW_TEST(what_an_object_covers_or_looks_at_is_not_painted_in_the_map) {
  g_autoptr(LwSource) source =
      lw_test_source(FILE_OF(MAP("WP...XW") OBJECTS("[Level=4]\nPoint=2 1 WALL\n")));
  paint_row(source, 2, 1, "dd");
  assert_text(source, FILE_OF(MAP("WP.d.XW") OBJECTS("[Level=4]\nPoint=2 1 WALL\n[/Level]\n"
                                                     "Point=2 1 DIAMOND\n")));

  g_autoptr(LwSource) joined =
      lw_test_source(FILE_OF(MAP("WP...XW") OBJECTS("Add=1 0 DIAMOND WALL\n")));
  lw_test_set_cell(joined, 2, 1, 'd');
  assert_text(joined, FILE_OF(MAP("WP...XW") OBJECTS("Add=1 0 DIAMOND WALL\nPoint=2 1 DIAMOND\n")));
}

LW_TEST(painting_again_does_not_pile_up_objects) {
#define PLAIN(objects) FILE_OF("Size=9 4\n" OBJECTS("Point=1 1 INBOX\n" objects))
  g_autoptr(LwSource) source = lw_test_source(PLAIN(""));
  lw_test_set_cell(source, 3, 1, 'r');
  lw_test_set_cell(source, 3, 1, 'Q');
  assert_text(source, PLAIN("Point=3 1 FIREFLYl\n"));
  lw_test_set_cell(source, 3, 1, '.');
  assert_text(source, PLAIN(""));

  paint_row(source, 1, 2, "wwww");
  paint_row(source, 1, 2, "ddddd");
  assert_text(source, PLAIN("Line=1 2 5 2 DIAMOND\n"));
  paint_row(source, 1, 2, "......");
  assert_text(source, PLAIN(""));
}

static void assert_only_painted(const LwSource *before, const LwSource *after, LwPoint first,
                                const char *symbols) {
  for (int difficulty = 1; difficulty <= LW_BDCFF_DIFFICULTIES; difficulty++) {
    g_autoptr(LwCave) expected = build(before, difficulty, 7 * difficulty);
    g_autoptr(LwCave) found = build(after, difficulty, 7 * difficulty);
    for (int i = 0; symbols[i]; i++)
      expected->cells[first.y * expected->width + first.x + i] =
          (guint8)lw_element_for_symbol(LW_DIALECT_BDCFF, (guchar)symbols[i]);
    gsize size = sizeof *found + (gsize)found->width * found->height;
    g_assert_cmpmem(found, size, expected, size);
  }
}

LW_TEST(a_stroke_holds_at_every_difficulty_and_seed_and_changes_nothing_else) {
  static const char *const files[] = {
      FILE_OF(SCATTERED),
      FILE_OF(SCATTERED "RandSeed=-1 3\n" OBJECTS("Point=2 2 WALL\nAdd=0 1 BOULDER DIAMOND\n")),
      FILE_OF("Size=9 6\n[map]\nWWWWWWWWW\nW.r\nW..w..r.W\n[/map]\n" OBJECTS(
          "[Level=2]\nRandomFill=1 1 4 3 -1 -1 -1 -1 -1 DIRT WALL 128\n[/Level]\nLine=3 2 6 2 "
          "WALL\n")),
      HEAD "[cave]\r\nSize=9 6\n[objects]\nFloodFill=1 1 SPACE DIRT\n[Level=1,5]\nPoint=3 3 WALL",
  };
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autoptr(LwSource) source = lw_test_source(files[i]);
    for (int stroke = 0; stroke < 60; stroke++) {
      LwPoint first = {g_rand_int_range(random, 0, 6), g_rand_int_range(random, 1, 5)};
      g_autofree char *symbols =
          g_strnfill(g_rand_int_range(random, 2, 5), ".rw "[g_rand_int_range(random, 0, 4)]);
      g_autoptr(LwSource) before = lw_source_copy(source);
      paint_row(source, first.x, first.y, symbols);
      assert_only_painted(before, source, first, symbols);
    }
  }
}

LW_TEST(a_cave_that_cannot_be_played_is_drawn_and_can_be_mended) {
  g_autoptr(LwSource) source = lw_test_source(FILE_OF(MAP("WP.g.XW")));
  g_autofree char *row = lw_grid_row_text(&lw_test_level(source)->grids[0], 1, 7);
  g_assert_cmpstr(row, ==, "WP.?.XW");

  apply(source, lw_resize_edit(lw_test_level(source), 8, 3, 2));
  lw_assert_contains(source->text->str, "\nW.P.g.XW\n");
  lw_test_set_cell(source, 4, 1, 'd');
  g_assert_no_error(lw_test_level(source)->refusal);
}

LW_TEST(an_option_changes_one_difficulty_or_all_five) {
  g_autoptr(LwSource) source = lw_test_source(FILE_OF(" cavetime = 50 040 \nDiamondValue=5\n"));
  lw_source_set_difficulty(source, 4);
  lw_test_set(source, "time", "9");
  lw_test_set(source, "extrapoints", "7");
  lw_test_set(source, "timepoints", "4");
  lw_test_set(source, "require", "1 2 3 4 5");
  lw_test_set(source, "amoebafastchance", "12.5%");
  lw_test_set(source, "points", NULL);
  assert_text(source, FILE_OF(" cavetime = 50 040 40 9 40 \nDiamondValue=0 7\n"
                              "DiamondsRequired=1 2 3 4 5\nAmoebaGrowthProb=0.03125 0.125\n"));
}

static const char *other_value(const LwProperty *property, const LwValue *value) {
  static const char *const texts[][2] = {{"scheduling", "crdr7"},
                                         {"fill", "SPACE"},
                                         {"border", "WALL"},
                                         {"randomfill", "BOULDER 9"},
                                         {"colors", "Red #102030 Blue"}};
  for (guint i = 0; i < G_N_ELEMENTS(texts); i++)
    if (g_str_equal(property->key, texts[i][0]))
      return texts[i][1];
  if (value->type == LW_VALUE_BOOLEAN)
    return value->number != 0 ? "false" : "true";
  return property->type == LW_PROPERTY_INTEGER ? "17" : "0.5";
}

static gboolean are_alike(const LwValue *a, const LwValue *b) {
  return a->number == b->number && g_strcmp0(a->string, b->string) == 0;
}

/* Some keys imply a timing. Only the slime's two values are meant to choose their own kind. */
LW_TEST(every_option_can_be_set_and_changes_no_other) {
  static const char *const files[] = {FILE_OF(""), FILE_OF("Engine=BD1\nSlimePermeability=0.25\n"),
                                      "[cave]\nCaveDelay=3\nBD1Scheduling=true"};
  for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
    for (const LwProperty *property = lw_bdcff_format.properties; property->key; property++) {
      g_autofree char *file = g_strconcat(i == 2 ? "[BDCFF]\nVersion=0.5\n" : "", files[i], NULL);
      g_autoptr(LwSource) source = lw_test_source(file);
      g_autoptr(LwValue) before = lw_value_ref(lw_test_level(source)->properties);
      lw_test_set(source, property->key,
                  other_value(property, lw_value_get(before, property->key)));

      for (guint j = 0; j < lw_value_count(before); j++) {
        const LwValue *old = lw_value_at(before, j);
        if (g_str_equal(old->key, "randomslime") && g_str_has_prefix(property->key, "slime"))
          continue;
        if (are_alike(old, lw_test_value(source, old->key)) == g_str_equal(old->key, property->key))
          lw_test_fail(LW_HERE, "Setting %s, see %s:\n%s", property->key, old->key,
                       source->text->str);
      }
    }
  }
}

LW_TEST(a_story_keeps_its_line_breaks) {
  g_autoptr(LwSource) source = lw_test_source(FILE_OF("Story=Dig.\\n\\nRun.\n"));
  lw_test_set(source, "story", "Dig.  Run \"é\".");
  assert_text(source, FILE_OF("Story=Dig.\\n\\nRun \\\"\\303\\251\\\".\n"));
}

LW_TEST(a_bad_value_is_refused_with_what_is_allowed) {
  lw_test_write("a.bd", FILE_OF(MAP("WP...XW")));
  lw_assert_cli("edit a.bd --option 'time=1 2'", 2, "one value, or five");
  lw_assert_cli("edit a.bd --option time=-1", 2, "from 0 to 1000000");
  lw_assert_cli("edit a.bd --option amoebalimit=22", 2, "from 0 to 21");
  lw_assert_cli("edit a.bd --option pushchance=2", 2, "from 0 to 1");
  lw_assert_cli("edit a.bd --option scheduling=fast", 2, "one of ms, bd1");
  lw_assert_cli("edit a.bd --option 'colors=Red Red'", 2, "3, 5 or 7");
  lw_assert_cli("edit a.bd --option fill=MUD", 2, "“MUD” is not an element");
  lw_assert_cli("edit a.bd --cell map:1,1=t", 2, "“t” is not a symbol");
  lw_assert_cli("edit a.bd --cell map:7,1=d", 2, "outside the level");
  lw_assert_cli("edit a.bd --resize 4x3", 2, "Exit at 5,1");
  lw_assert_cli("edit a.bd --remove-level", 2, "at least one cave");
  lw_assert_file("a.bd", FILE_OF(MAP("WP...XW")));
}

LW_TEST(a_map_takes_the_place_of_objects_and_plays_the_same) {
  g_autoptr(LwSource) source =
      lw_test_source(FILE_OF(SCATTERED OBJECTS("; The way in\n[Level=2]\nPoint=1 1 INBOX\n")));
  lw_source_set_difficulty(source, 2);
  g_auto(GStrv) losses = lw_bdcff_list_map_losses(lw_test_level(source));
  g_assert_cmpstr(
      losses[0], ==,
      "Difficulties 1, 3, 4, 5 have other layouts, and get that of difficulty 2 instead.");

  g_autoptr(LwSource) before = lw_source_copy(source);
  apply(source, (LwEdit){.kind = LW_EDIT_MAKE_MAP});
  g_assert_null(lw_bdcff_list_map_losses(lw_test_level(source)));
  lw_assert_contains(source->text->str, "[/map]\n; The way in\n[/cave]");
  g_autoptr(LwCave) drawn = build(before, 2, 1);
  g_autoptr(LwCave) mapped = build(source, 2, 1);
  g_assert_cmpmem(mapped, sizeof *mapped + 54, drawn, sizeof *drawn + 54);
}

LW_TEST(a_resize_turns_a_cave_into_a_map_unasked_only_if_nothing_is_lost) {
  lw_test_write("a.bd", FILE_OF(SCATTERED "RandSeed=-1\n"));
  lw_assert_cli("edit a.bd --resize 12x8", 2, "filled anew for each game");
  g_autoptr(LwTestOutput) asked = lw_test_cli("edit a.bd --to-map --resize 12x8 --json");
  lw_assert_contains(asked->out, "\"lost\":[\"The cave is filled");

  lw_test_write("b.bd", FILE_OF("Size=4 3\nAmoebaThreshold=0.5\n" OBJECTS("Point=1 1 INBOX\n")));
  g_autoptr(LwTestOutput) unasked = lw_test_cli("edit b.bd --resize 5x4:right");
  lw_assert_contains(unasked->err, "now a map");
  lw_assert_file("b.bd", FILE_OF("Size=5 4 0 0 4 3\nAmoebaThreshold=0.3 0.3 0.3 0.3 0.3\n"
                                 "[map]\nWWWWW\nW.P.W\nW...W\nWWWWW\n[/map]\n"));
}

LW_TEST(caves_are_added_copied_moved_and_removed) {
  g_autoptr(LwSource) source =
      lw_test_source("[game]\r\nCaves=2\r\n[cave]\r\nName=A\r\n[cave]\r\nName=B\r\n[/game]");
  apply(source, (LwEdit){.kind = LW_EDIT_SWAP_LEVELS});
  apply(source, (LwEdit){.kind = LW_EDIT_COPY_LEVEL});
  assert_text(source, "[game]\r\nCaves=3\r\n[cave]\r\nName=B\r\n[/cave]\r\n\r\n[cave]\r\nName=B\r\n"
                      "[/cave]\r\n[cave]\r\nName=A\r\n[/cave]\r\n[/game]");

  g_autoptr(LwSource) coded =
      lw_test_source(HEAD "[mapcodes]\n.=WALL\n:=DIRT\n[/mapcodes]\n[cave]");
  apply(coded, (LwEdit){LW_EDIT_ADD_LEVEL, .text = lw_bdcff_format.create()});
  apply(coded, (LwEdit){.kind = LW_EDIT_REMOVE_LEVEL});
  lw_assert_contains(coded->text->str, "\nWP:::");
  g_autofree char *problems = lw_test_list_problems(coded);
  g_assert_cmpstr(problems, ==, "");
}

static void fix(LwSource *source, const char *rule) {
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    if (g_str_equal(problem->rule, rule) && problem->fix) {
      lw_test_apply(source, problem->fix);
      return;
    }
  }
  lw_test_fail(LW_HERE, "There is no fix for %s in:\n%s", rule, source->text->str);
}

LW_TEST(quick_fixes_mend_a_cave_of_objects) {
  g_autoptr(LwSource) source = lw_test_source(
      FILE_OF("Size=30 5\nCaveTime=1\n" OBJECTS("FillRect=9 0 11 2 STEELWALL DIAMOND\n")));
  fix(source, "player-start");
  fix(source, "no-exit");
  fix(source, "too-few-diamonds");
  fix(source, "too-little-time");
  g_autofree char *summary = lw_cave_summarise(lw_test_level(source));
  lw_assert_contains(summary, "1 diamond, 0 needed");

  lw_test_set_cell(source, 2, 1, 'd');
  lw_test_set(source, "require", "-2");
  fix(source, "no-diamonds-needed");
  g_autofree char *problems = lw_test_list_problems(source);
  g_assert_cmpstr(problems, ==, "");
}

static gboolean record(LwSource *source, const char *moves) {
  g_autoptr(GByteArray) inputs = lw_moves_parse(&lw_bdcff_file_kind, moves, NULL);
  g_autoptr(LwCommand) command = lw_command_new("Record");
  gboolean wins =
      lw_cave_record(lw_test_level(source), &(LwRecording){NULL, inputs, G_MAXUINT32, 2}, command);
  if (command->edits->len > 0)
    lw_test_apply(source, command);
  return wins;
}

#define WINNABLE(row) "DiamondsRequired=1\nCaveTime=9\n" MAP(row) "[demo]\nr\n[/demo]\n"
#define REPLAY(checksum)                                                                         \
  "\n[replay]\nLevel=2\nRandomSeed=-1\nPlayer=Levelwright\nRecordedWith=Levelwright\nScore=16\n" \
  "Duration=4\nSuccess=true\nCheckSum=" checksum "\nMovements=r29\n[/replay]\n"

LW_TEST(a_win_is_recorded_once_and_watched_as_the_cave_changes) {
  g_autoptr(LwSource) source = lw_test_source(FILE_OF(WINNABLE("WPd..XW")));
  g_assert_false(record(source, "l50"));
  g_assert_true(record(source, "r50"));
  g_assert_true(record(source, "r60"));
  assert_text(source, FILE_OF(WINNABLE("WPd..XW") REPLAY("1266878169")));

  lw_test_set_cell(source, 3, 1, ' ');
  fix(source, "stale-replay");
  assert_text(source, FILE_OF(WINNABLE("WPd .XW") REPLAY("1256785611")));
  lw_test_set_cell(source, 3, 1, 'w');
  fix(source, "stale-replay");
  assert_text(source, FILE_OF(WINNABLE("WPdw.XW")));
}

LW_TEST(a_death_names_the_creature_as_the_palette_does) {
  lw_test_write("a.bd", HEAD CAVE(WINNABLE("WP.QWXW")) TAIL);
  lw_test_write("a.maps", "LEVEL\nNAME A\nMAPSTART\nWWWWWWW\nWP.qWXW\nWWWWWWW\nMAPEND\nEND\n");
  lw_assert_cli("play a.bd --moves '.40 r .20'", 0, "Caught by a firefly");
  lw_assert_cli("play a.maps --moves '.40 r .20'", 0, "Caught by a box");
}

LW_TEST(a_kept_win_is_a_replay_that_goes_with_its_cave) {
  lw_test_write("a.bd", HEAD CAVE(WINNABLE("WPd..XW")) CAVE(WINNABLE("WX..dPW")) TAIL);
  lw_assert_cli("solve a.bd --rule difficulty=3 --nodes 2000 --save-proof", 0, "winnable");
  lw_assert_cli("play a.bd --level 2 --recorded 1", 0, "won");
  g_autoptr(GString) once = lw_test_read("a.bd");
  lw_assert_contains(once->str, "[replay]\nLevel=3\n");
  lw_assert_cli("solve a.bd --rule difficulty=3 --nodes 2000 --save-proof", 0, "winnable");
  lw_assert_file("a.bd", once->str);

  lw_assert_cli("edit a.bd --level 2 --note 1,1=Out", 0, "");
  lw_assert_cli("edit a.bd --level 2 --move-to 1", 0, "");
  lw_assert_cli("edit a.bd --level 1 --copy-level", 0, "");
  lw_assert_cli("edit a.bd --add-level", 0, "");
  lw_assert_cli("edit a.bd --remove-level", 2, "--level");
  lw_assert_cli("edit a.bd --level 1 --remove-level", 0, "");
  lw_assert_cli("info a.bd --level 1", 0, "Out");
  lw_assert_cli("play a.bd --level 1 --rule difficulty=3 --replay a.proof", 0, "won");
  lw_assert_cli("play a.bd --level 2 --rule difficulty=3 --replay a.proof", 0, "won");
  lw_assert_cli("play a.bd --level 3 --rule difficulty=3 --replay a.proof", 2, "no saved run");
}

LW_TEST(the_saved_wins_of_a_maps_file_are_exported_as_replays) {
  lw_test_write("a.maps", "LEVEL\nNAME A\nMAPSTART\nWWWWWW\nWPr XW\nW....W\nWWWWWW\nMAPEND\n"
                          "LEVEL\nNAME B\nMAPSTART\nWWWW\nWXPW\nWWWW\nMAPEND\nEND\n");
  lw_assert_cli("solve a.maps --nodes 2000 --save-proof", 0, "winnable");
  lw_assert_cli("convert a.maps b.bd", 0, "2 × Exit that needs no diamonds");
  lw_assert_cli("play b.bd --level 1 --recorded 1", 0, "won");
  lw_assert_cli("play b.bd --level 2 --recorded 1", 0, "won");
  lw_assert_cli("check b.bd --strict", 0, "");
}
