/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading and changing `maps` files. */
#include "formats/boulderdash/maps.h"

#include "support/levels.h"

#define MAP "MAPSTART\nWWWWW\nWPdXW\nWWWWW\nMAPEND\n"
#define CAVE(name) "LEVEL\nNAME " name "\n" MAP
#define GREYS "000 111 222 333 444 555 666 777 888 999 aaa bbb ccc ddd eee"

static void assert_rows(const LwLevel *level, const char *expected) {
  g_autoptr(GString) rows = g_string_new(NULL);
  for (int y = 0; y < level->height; y++) {
    g_autofree char *row = lw_grid_row_text(&level->grids[0], y, level->width);
    g_string_append_printf(rows, "%s|", row);
  }
  g_assert_cmpstr(rows->str, ==, expected);
}

static void edit(LwSource *source, LwEdit change) {
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_command_add(command, change);
  lw_test_apply(source, command);
}

static void resize(LwSource *source, int width, int height, int anchor) {
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_command_resize(command, lw_test_level(source), width, height, anchor);
  lw_test_apply(source, command);
}

LW_TEST(every_command_is_read_in_any_spelling_and_none_carries_over) {
  g_autoptr(LwSource) source = lw_test_source(
      "# Two caves\n level\nName  Deep # down \nBFCOLOR " GREYS " $F80\nbfmode DOWN 4\n"
      "DICOLOR\t" GREYS " 0xABC\nDIMODE 2 stop\nDIRTCOLOR 0X123\nWIDTH 5\nHEIGHT 3\nDIAMOND 9\n"
      "TIME 40\nREQUIRE 1\n" MAP CAVE("Plain") "end\n");
  g_autoptr(LwCave) cave = lw_maps_build(lw_test_level(source), 1);
  g_assert_cmpstr(lw_test_level(source)->title, ==, "Deep # down");
  g_assert_cmpstr(lw_test_value(source, "dicolor")->string, ==, GREYS " abc");
  g_assert_cmpstr(lw_test_value(source, "bfmode")->string, ==, "4 down");
  g_assert_cmphex(cave->look.butterflies.colours[15], ==, 0xf80);
  g_assert_cmpint(cave->look.diamonds.direction, ==, LW_CYCLE_STOP);
  g_assert_cmphex(cave->look.dirt, ==, 0x123);
  g_assert_cmpint(cave->look.diamond_picture, ==, 9);
  g_assert_cmpint(cave->rules.time, ==, 40);

  g_autoptr(LwCave) plain = lw_maps_build(lw_source_level(source, 1), 1);
  g_assert_cmpstr(lw_source_level(source, 1)->id, ==, "2");
  g_assert_cmpint(plain->width, ==, 5);
  g_assert_cmpint(plain->rules.time, ==, 150);
  g_assert_cmpint(plain->rules.diamonds_required, ==, 0);
  g_assert_cmphex(plain->look.dirt, ==, lw_usual_look.dirt);
}

LW_TEST(in_a_map_spaces_are_a_row_but_comments_and_empty_lines_are_not) {
  g_autoptr(LwSource) source =
      lw_test_source("LEVEL\nMAPSTART\nWWW\n# note\n\n  \n #\nmaPstart\n  MAPEND \nEND\n");
  assert_rows(lw_test_level(source), "WWW     |        | #      |maPstart|");
}

LW_TEST(a_cell_changes_only_its_own_line) {
  g_autoptr(LwSource) source =
      lw_test_source("LEVEL\r\nWIDTH 4\r\nMAPSTART\r\nWWWW  \r\n#\r\nr\r\nW\r\nMAPEND\r\nEND");
  lw_test_set_cell(source, 1, 0, 't');
  lw_test_set_cell(source, 0, 1, ' ');
  lw_test_set_cell(source, 3, 2, '/');
  g_assert_cmpstr(source->text->str, ==,
                  "LEVEL\r\nWIDTH 4\r\nMAPSTART\r\nWtWW  \r\n#\r\n \r\nW  /\r\nMAPEND\r\nEND");
}

LW_TEST(painting_writes_the_rows_and_the_map_that_are_missing) {
  g_autoptr(LwSource) source = lw_test_source("level\nwidth 3\nheight 2");
  lw_test_set_cell(source, 1, 0, 'P');
  g_assert_cmpstr(source->text->str, ==, "level\nwidth 3\nheight 2\nmapstart\n P \n   \nmapend\n");
}

LW_TEST(options_are_written_in_the_files_own_style) {
  g_autoptr(LwSource) source =
      lw_test_source("Level\n  Name      A \n  DirtColor $A50\n  DiMode    UP  8\n\n" MAP);
  lw_test_set(source, "NAME", "B");
  lw_test_set(source, "dirtcolor", "0xfc0");
  lw_test_set(source, "dimode", "16 down");
  lw_test_set(source, "bfmode", "stop 1");
  lw_test_set(source, "time", "20");
  g_assert_cmpstr(source->text->str, ==,
                  "Level\n  Name      B \n  DirtColor $FC0\n  DiMode    DOWN  16\n"
                  "  Bfmode    STOP  1\n  Time      20\n\n" MAP);
}

LW_TEST(changing_one_colour_leaves_the_others_as_they_are_written) {
  g_autoptr(LwSource) source = lw_test_source("LEVEL\nDICOLOR $FFF   " GREYS "\n" MAP);
  lw_test_set(source, "dicolor", "f80 " GREYS);
  g_assert_cmpstr(source->text->str, ==, "LEVEL\nDICOLOR $F80   " GREYS "\n" MAP);
}

LW_TEST(a_bad_option_is_refused_with_what_is_allowed) {
  static const char *const cases[][3] = {
      {"dicolor", "fff", "16 colours, not 1"}, {"dirtcolor", "brown", "three hex digits"},
      {"bfmode", "3 up", "1, 2, 4, 8 or 16"},  {"width", "65", "3 to 64"},
      {"name", "a\nEND", "one line"},          {"speed", "1", "time, require"}};
  g_autoptr(LwSource) source = lw_test_source(CAVE("A"));
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    g_autoptr(LwCommand) command = lw_command_new(NULL);
    g_autoptr(GError) error = NULL;
    lw_command_set(command, cases[i][0], cases[i][1]);
    g_assert_null(lw_source_run(source, 0, command, &error));
    lw_assert_refused(error, cases[i][2]);
  }
}

LW_TEST(resizing_moves_the_wall_and_keeps_comments_and_sizes) {
  g_autoptr(LwSource) source =
      lw_test_source("LEVEL\nHEIGHT 3\nWIDTH 5\nMAPSTART\nWWWWW\n# here\nWPdXW\nWWWWW\nMAPEND\n");
  resize(source, 7, 5, 4);
  g_assert_cmpstr(source->text->str, ==,
                  "LEVEL\nHEIGHT 5\nWIDTH 7\nMAPSTART\nWWWWWWW\nW.....W\n# here\nW.PdX.W\n"
                  "W.....W\nWWWWWWW\nMAPEND\n");
  resize(source, 5, 4, 8);
  assert_rows(lw_test_level(source), "WWWWW|WdX.W|W...W|WWWWW|");
  lw_test_set(source, "width", "4");
  assert_rows(lw_test_level(source), "WWWW|WdXW|W..W|WWWW|");
}

LW_TEST(levels_are_copied_moved_and_removed_with_their_comments) {
  g_autoptr(LwSource) source =
      lw_test_source("# Mine\n" CAVE("A") "\n# About B\n" CAVE("B") "\nEND\n");
  edit(source, (LwEdit){.kind = LW_EDIT_SWAP_LEVELS});
  g_assert_cmpstr(source->text->str, ==, "# Mine\n# About B\n" CAVE("B") "\n" CAVE("A") "\nEND\n");
  edit(source, (LwEdit){.kind = LW_EDIT_COPY_LEVEL});
  edit(source, (LwEdit){LW_EDIT_ADD_LEVEL, .text = g_strdup(CAVE("C") "END\n")});
  edit(source, (LwEdit){.kind = LW_EDIT_REMOVE_LEVEL});
  g_assert_cmpstr(source->text->str, ==,
                  "# Mine\n# About B\n" CAVE("C") "\n" CAVE("B") "\n" CAVE("A") "\nEND\n");
}

LW_TEST(a_silenced_rule_belongs_to_one_level) {
  g_autoptr(LwSource) source = lw_test_source(CAVE("A") CAVE("B"));
  edit(source, (LwEdit){LW_EDIT_SILENCE, .text = g_strdup("short-row")});
  g_assert_true(lw_level_silences(lw_source_level(source, 0), "short-row"));
  g_assert_false(lw_level_silences(lw_source_level(source, 1), "short-row"));
}

LW_TEST(levels_can_be_taken_out_and_put_together) {
  g_autoptr(LwSource) source = lw_test_source(CAVE("A") "NAME B\n" MAP "END\n");
  g_autofree char *second = lw_maps_format.extract(source, lw_source_level(source, 1));
  g_autofree char *both = lw_maps_format.bundle((const char *[]){"1", "2", NULL},
                                                (const char *[]){second, second, NULL});
  g_assert_cmpstr(both, ==, CAVE("B") "\n" CAVE("B") "\nEND\n");
}
