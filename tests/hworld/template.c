/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading and editing templates and beings. */
#include "formats/hworld/keys.h"
#include "support/levels.h"

#define CAVE "type = cave\n"
#define RAT "monster[0].type = rat\nmonster[0].chance = 5\n"
#define BAT "monster[1].type = bat\nmonster[1].chance = 7\n"
#define SECTION "begin section rat\n  HPmax = %2d4+1\n  smell = bad\nend section\n"

static void edits(const char *text, const char *path, const char *value, const char *expected) {
  g_autoptr(LwSource) source = lw_test_source(text);
  lw_test_set(source, path, value);
  g_assert_cmpstr(source->text->str, ==, expected);
}

static void refuses(const char *path, const char *value) {
  g_autoptr(LwSource) source = lw_test_source(CAVE);
  g_autoptr(LwCommand) command = lw_command_new("");
  g_autoptr(GError) error = NULL;
  lw_command_set(command, path, value);
  g_assert_null(lw_source_run(source, 0, command, &error));
  g_assert_nonnull(error);
}

LW_TEST(defaults_are_filled_in_and_unknown_properties_kept) {
  g_autoptr(LwSource) source =
      lw_test_source("TYPE=Cave\r\n# a note\r\nilevel = 4 \r\nmusic = slow drip");
  g_assert_cmpint(lw_hw_template(lw_test_level(source))->type, ==, LW_HW_CAVE);
  g_assert_cmpfloat(lw_test_value(source, "ILevel")->number, ==, 4);
  g_assert_cmpfloat(lw_test_value(source, "density")->number, ==, 8000);
  g_assert_cmpstr(lw_test_value(source, "music")->string, ==, "slow drip");
}

LW_TEST(entries_past_the_count_are_not_used) {
  g_autoptr(LwSource) source = lw_test_source(CAVE "monsters = 1\n" RAT BAT);
  g_assert_cmpuint(lw_hw_template(lw_test_level(source))->monsters->len, ==, 1);
}

LW_TEST(values_are_patched_in_the_style_of_the_file) {
  edits("type=cave\r\nFLOOR=1 \r\n", "floor", "2", "type=cave\r\nFLOOR=2 \r\n");
  edits("type=cave\r\nfloor=1", "unseen", "2", "type=cave\r\nfloor=1\r\nunseen=2");
  edits("type    = cave\n", "floor", "2", "type    = cave\nfloor   = 2\n");
  edits(CAVE "title =\n", "title", "Deep", CAVE "title = Deep\n");
  edits(CAVE "floor = 1\nfloor = 2\n", "floor", NULL, CAVE);
}

#define FIXED "type = file\n"
#define THREE_EXITS \
  "exits = 3\nexit[0].level = a\nexit[0].image = 110\nexit[1].level = b\nexit[2].level = c\n"

LW_TEST(exits_that_a_layout_draws_keep_their_numbers) {
  edits(FIXED THREE_EXITS, "exit[0]", NULL,
        FIXED "exits = 3\nexit[0].level = \nexit[1].level = b\nexit[2].level = c\n");
  edits("type = house\nchamber = a.lvl\nexits = 2\nexit[0].level = a\nexit[1].level = b\n",
        "exit[0].level", NULL,
        "type = house\nchamber = a.lvl\nexits = 2\nexit[0].level = \nexit[1].level = b\n");
  edits(FIXED "exits = 1\nexit[1].level = b\n", "exits", "2",
        FIXED "exits = 2\nexit[0].level =\nexit[1].level = b\n");
  edits(CAVE THREE_EXITS, "exit[0]", NULL,
        CAVE "exits = 2\nexit[0].level = b\nexit[1].level = c\n");
}

LW_TEST(vacant_exits_go_with_the_last_exit) {
  edits(FIXED "exits = 3\nexit[0].level = a\nexit[1].level =\nexit[2].level = c\n", "exit[2]", NULL,
        FIXED "exits = 1\nexit[0].level = a\n");
}

LW_TEST(lists_stay_counted_and_numbered) {
  edits(CAVE, "exit[0].level", "a.props", CAVE "exits = 1\nexit[0].level = a.props\n");
  edits(CAVE "monsters = 1\n" RAT "floor = 1\n", "monster[1].type", "bat",
        CAVE "monsters = 2\n" RAT "monster[1].type = bat\nfloor = 1\n");
  edits(CAVE "monsters = 2\n" RAT BAT, "monster[0]", NULL,
        CAVE "monsters = 1\nmonster[0].type = bat\nmonster[0].chance = 7\n");
  edits(CAVE "images = 2\nimage[0] = a\nimage[1] = b\n", "image[0]", NULL,
        CAVE "images = 1\nimage[0] = b\n");
  edits(CAVE "monsters = 2\n" RAT BAT, "monsters", "1", CAVE "monsters = 1\n" RAT);
  edits(CAVE "monsters = 1\n" RAT, "monsters", "2",
        CAVE "monsters = 2\n" RAT "monster[1].type =\nmonster[1].chance = 0\n");
  edits(CAVE "monsters = 2\n" RAT BAT, "monsters", NULL, CAVE);
}

LW_TEST(bad_edits_are_refused) {
  refuses("type", "maze");
  refuses("width", "3");
  refuses("exit[2].level", "a.props");
  refuses("exits", "2000000000");
  refuses("title", "two\nlines");
  refuses("two words", "1");
}

LW_TEST(beings_are_read) {
  g_autoptr(LwSource) source = lw_test_source(SECTION);
  const LwHwBeing *rat = lw_hw_find_being(lw_hw_sections(lw_test_level(source)), "rat");
  g_assert_cmpmem(&rat->hp, sizeof rat->hp, (&(LwHwDice){2, 4, 1}), sizeof(LwHwDice));
  g_assert_cmpstr(lw_test_value(source, "rat.smell")->string, ==, "bad");
}

LW_TEST(beings_are_edited) {
  edits(SECTION, "rat.hpmax", "3", "begin section rat\n  HPmax = 3\n  smell = bad\nend section\n");
  edits(SECTION, "rat.alive", "1",
        "begin section rat\n  HPmax = %2d4+1\n  smell = bad\n  alive = 1\nend section\n");
  edits(SECTION, "bat.alive", "1", SECTION "\nbegin section bat\nalive = 1\nend section\n");
  edits("begin section bat\nend section\n" SECTION, "bat", NULL, SECTION);
}
