/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What each kind of edit does to the text. Every edit here is also undone and redone. */
#include "support/pyrunner.h"

#include "engine/catalogue/catalogue.h"

#define EMPTY_ROW "map  ........................................"

static void assert_paints(const char *before, int x, int y, LwSymbol symbol, const char *after) {
  g_autoptr(LwSource) source = lw_test_source(before);
  lw_test_set_cell(source, x, y, symbol);
  g_assert_cmpstr(source->text->str, ==, after);
}

static void assert_sets(const char *before, const char *path, const char *text, const char *after) {
  g_autoptr(LwSource) source = lw_test_source(before);
  lw_test_set(source, path, text);
  g_assert_cmpstr(source->text->str, ==, after);
}

/* Frees @command. */
static void assert_changes_nothing(LwCommand *command, const char *cause) {
  static const char text[] = "hint One\nmap @.\n";
  g_autoptr(LwSource) source = lw_test_source(text);
  g_autofree char *before = lw_test_describe(lw_test_level(source));
  g_autoptr(GError) error = NULL;
  g_assert_null(lw_source_run(source, 0, command, &error));
  lw_assert_refused(error, cause);
  g_autofree char *after = lw_test_describe(lw_test_level(source));
  g_assert_cmpstr(source->text->str, ==, text);
  g_assert_cmpstr(after, ==, before);
  lw_command_free(command);
}

static LwCommand *painting(int x, int y, LwSymbol symbol) {
  LwCommand *command = lw_command_new("Paint");
  lw_command_set_cell(command, 0, x, y, symbol);
  return command;
}

static LwCommand *setting(const char *path, const char *text) {
  LwCommand *command = lw_command_new("Set");
  lw_command_set(command, path, text);
  return command;
}

LW_TEST(every_symbol_can_be_painted) {
  for (const char *symbol = LW_TEST_LEV_SYMBOLS; *symbol; symbol++) {
    g_autofree char *after = g_strdup_printf("map #%c#", *symbol);
    assert_paints("map #Q#", 1, 0, *symbol, after);
  }
}

LW_TEST(a_short_row_grows_only_as_far_as_it_must) {
  assert_paints("map @\nmap #\n", 3, 0, '$', "map @..$\nmap #\n");
  assert_paints("map @ \t\n", 1, 0, '$', "map @$ \t\n");
  assert_paints("map\n", 1, 0, '$', "map  .$\n");
  assert_paints("map \n", 0, 0, '$', "map $\n");
}

LW_TEST(missing_rows_are_added_after_the_last) {
  assert_paints("map @\n; end\n", 0, 2, '#',
                "map @\n" EMPTY_ROW "\nmap  #.......................................\n; end\n");
  assert_paints("map @", 0, 1, '#', "map @\nmap  #.......................................");
}

LW_TEST(erasing_what_is_not_written_writes_nothing) {
  assert_paints("map @\n", 9, 0, '.', "map @\n");
  assert_paints("map @\n", 9, 9, '.', "map @\n");
}

LW_TEST(cells_count_characters_and_not_bytes) {
  assert_paints("map é😀€.\n", 3, 0, '#', "map é😀€#\n");
  assert_paints("map é😀€.\n", 1, 0, '#', "map é#€.\n");
}

LW_TEST(of_two_edits_to_one_cell_the_later_counts) {
  g_autoptr(LwSource) source = lw_test_source("map ...\nmap ...\n");
  g_autoptr(LwCommand) command = painting(2, 1, '#');
  lw_command_set_cell(command, 0, 5, 0, '$');
  lw_command_set_cell(command, 0, 0, 0, '=');
  lw_command_set_cell(command, 0, 2, 1, '%');
  lw_command_set_cell(command, 0, 0, 0, '.');
  lw_test_apply(source, command);
  g_assert_cmpstr(source->text->str, ==, "map .....$\nmap ..%\n");
}

LW_TEST(a_command_that_changes_nothing_leaves_nothing_to_undo) {
  g_autoptr(LwSource) source = lw_test_source("diglimit 3\nmap @\n");
  g_autoptr(LwCommand) command = painting(0, 0, '@');
  lw_command_set(command, "diglimit", "3");
  lw_command_remove(command, "artwork");
  g_autoptr(GPtrArray) undo = lw_source_run(source, 0, command, NULL);
  g_assert_cmpuint(undo->len, ==, 0);
}

LW_TEST(setting_an_option_changes_only_its_value) {
  assert_sets(" DigLimit\t3  \nmap @\n", "diglimit", "12", " DigLimit\t12  \nmap @\n");
  assert_sets("diglimit 1\nmap @\ndiglimit x", "diglimit", "3", "diglimit 1\nmap @\ndiglimit 3");
  assert_sets("meta\nmap @\n", "meta", "Mine", "meta Mine\nmap @\n");
}

LW_TEST(a_new_option_joins_the_others) {
  assert_sets("meta A\n\nmap @\n", "vertwrap", "on", "meta A\nvertwrap on\n\nmap @\n");
  assert_sets("; Mine\rmap @\r", "numstages", "2", "; Mine\rnumstages 2\rmap @\r");
}

LW_TEST(removing_an_option_removes_each_of_its_lines) {
  assert_sets("diglimit 1\r\nmap @\r\n  DIGLIMIT 2\r\n", "diglimit", NULL, "map @\r\n");
}

LW_TEST(artwork_is_written_only_when_set) {
  assert_sets("artwork ice\nmap @\n", "artwork", "", "map @\n");
  assert_sets("map @\n", "artwork", "", "map @\n");
}

LW_TEST(hints_are_an_ordered_list) {
  const char *text = "hint A\nhint B\nmeta M\nmap @\n";
  assert_sets(text, "hint[1]", "C", "hint A\nhint C\nmeta M\nmap @\n");
  assert_sets(text, "hint[2]", "C", "hint A\nhint B\nhint C\nmeta M\nmap @\n");
  assert_sets(text, "hint[0]", NULL, "hint B\nmeta M\nmap @\n");
  assert_sets(text, "hint", NULL, "meta M\nmap @\n");
}

LW_TEST(each_edit_sees_what_the_one_before_left) {
  g_autoptr(LwSource) source = lw_test_source("map @\n");
  g_autoptr(LwCommand) command = setting("hint[0]", "A");
  lw_command_set_cell(command, 0, 1, 0, '$');
  lw_command_set(command, "hint[1]", "B");
  lw_command_remove(command, "hint[0]");
  lw_test_apply(source, command);
  g_assert_cmpstr(source->text->str, ==, "hint B\nmap @$\n");
}

LW_TEST(a_level_of_options_alone_gains_rows) {
  g_autoptr(LwSource) source = lw_catalogue_read("meta A", -1, "a.lev", NULL);
  lw_test_set_cell(source, 0, 0, '@');
  g_assert_cmpstr(source->text->str, ==, "meta A\nmap  @.......................................");
}

LW_TEST(impossible_edits_are_refused_with_their_cause) {
  assert_changes_nothing(painting(40, 0, '#'), "40,0 is outside");
  assert_changes_nothing(painting(0, 22, '#'), "0,22 is outside");
  assert_changes_nothing(painting(-1, 0, '#'), "outside");
  assert_changes_nothing(painting(0, 5, 'Q'), "“Q” is not a symbol");
  assert_changes_nothing(painting(0, 0, '\n'), "not a symbol");
  assert_changes_nothing(setting("numstages", "3"), "from 0 to 2");
  assert_changes_nothing(setting("vertwrap", "maybe"), "true or false");
  assert_changes_nothing(setting("colour", "red"), "no option “colour”");
  assert_changes_nothing(setting("meta[0]", "A"), "no option");
  assert_changes_nothing(setting("hint[2]", "A"), "hint[1]");
  assert_changes_nothing(setting("meta", "A\nmap #"), "one line");
  assert_changes_nothing(setting("meta", "\xff"), "UTF-8");
}

LW_TEST(a_command_runs_whole_or_not_at_all) {
  LwCommand *command = painting(1, 3, '#');
  lw_command_set(command, "meta", "Mine");
  lw_command_set(command, "numstages", "9");
  assert_changes_nothing(command, "numstages");
}
