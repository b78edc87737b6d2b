/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The problems of specifications, and their quick fixes. */
#include "support/levels.h"

#define ORC "rooms: 3\norc: 1\ndefine monster orc\n"
#define SHY ORC "behav: shy\ndefine behav shy\n"
#define SPELL "rooms: 3\ndefine spell f\n"

static void finds(const char *text, const char *expected) {
  g_autoptr(LwSource) source = lw_test_source(text);
  g_autofree char *problems = lw_test_list_problems(source);
  g_assert_cmpstr(g_strchomp(problems), ==, expected);
}

static void mends(const char *text, const char *expected) {
  g_autoptr(LwSource) source = lw_test_source(text);
  g_autoptr(GPtrArray) problems = lw_test_check(source);
  g_assert_cmpuint(problems->len, >, 0);
  lw_test_apply(source, ((const LwProblem *)problems->pdata[0])->fix);
  g_assert_cmpstr(source->text->str, ==, expected);
  finds(expected, "");
}

LW_TEST(all_errors_are_told_at_once) {
  finds("rooms: 3\nsky: blue\nwall_colour: pink\ntroll: 2\nfov: far\nrooms: 4\nhello\n"
        "define monster monster\nbehav: shy\nmana: 2\ndefine item\ndefine spell a\nmana = "
        "z;\ncost: 1\n",
        "error unknown-key 2:1\nerror unknown-colour 3:14\nerror unknown-monster 4:1\n"
        "error bad-option 5:6\nerror bad-option 6:1\nerror syntax 7:1\n"
        "error unknown-behaviour 9:8\nerror unknown-key 10:1\nerror syntax 11:8\n"
        "error undeclared-variable 13:8\nerror syntax 14:1\nwarning unused-definition 8:1");
}

LW_TEST(near_misses_are_mended) {
  mends("rooms: 3\nwall_color: red\n", "rooms: 3\nwall_colour: red\n");
  mends("rooms: 3\nwall_colour: gray\n", "rooms: 3\nwall_colour: grey\n");
  mends("rooms: 3\nmonsters: 2\n", "rooms: 3\nmonster: 2\n");
  mends("rooms: 3\nfov = 2\n", "rooms: 3\nfov : 2\n");
  mends(ORC "behav: barve\n", ORC "behav: brave\n");
}

LW_TEST(warnings_about_the_game_are_mended) {
  mends(ORC "behav: basic\nattack: 2\n", ORC "behav: basic\nattack: 11\n");
  mends(ORC "behav: basic\ndefence: 30\n", ORC "behav: basic\ndefence: 19\n");
  mends(SPELL "cost: 9\nhit(x, y, 1);\n", SPELL "cost: 5\nhit(x, y, 1);\n");
  mends("rooms: 3\n\ndefine behav shy\nflee();\n", "rooms: 3\n");
  mends(ORC "behav: basic\ndefine monster orc\nhp: 3\n", ORC "behav: basic\n\n");
}

LW_TEST(rooms_must_add_up) {
  finds("monster: 3\n", "error room-count 1:1");
  finds("rooms: many\n", "error bad-option 1:8");
  finds("rooms: 3\nsmall_min: 11\n", "error bad-option 2:12");
  finds("rooms: 1\nmonster: 999\n", "error too-many-monsters 2:10");
  mends("rooms: 3\nsmall: 2\nlarge: 2\n", "rooms: 4\nsmall: 2\nlarge: 2\n");
}

LW_TEST(of_repeated_blocks_the_first_counts) {
  finds("rooms: 3\ndefine player\ndefine player\n", "error syntax 3:1");
  finds(ORC "behav: brave\ndefine monster orc\n", "warning unused-definition 5:1");
}

LW_TEST(unused_definitions) {
  finds("rooms: 3\ndefine behav shy\nflee();\n", "warning unused-definition 2:1");
  mends("rooms: 3\ndefine monster orc\nbehav: brave\n", ORC "behav: brave\n");
}

LW_TEST(fights_that_one_side_cannot_win) {
  finds(ORC "behav: brave\nattack: 9\n", "warning harmless-monster 3:1");
  finds(ORC "behav: brave\nattack: 10\ndefence: 20\n", "");
  finds(ORC "behav: sting\nattack: 0\ndefine behav sting\nattack(2);\n", "");
  finds(ORC "behav: brave\ndefence: 21\n", "warning invincible-monster 3:1");
  finds(ORC "behav: brave\ndefence: 21\ndefine spell a\nhit(x + 1, y, 1);\n", "");
}

LW_TEST(a_spell_must_be_affordable) {
  finds("rooms: 3\ndefine spell a\ncost: 6\nhealth = 9;\n", "warning unaffordable-spell 2:1");
  finds("rooms: 3\ndefine spell a\ncost: 6\nhealth = 9;\ndefine spell m\nmana = mana + 1;\n", "");
}

LW_TEST(what_dungen_itself_trips_over) {
  finds("\xef\xbb\xbfrooms: 3\n", "warning dungen-compatibility 1:1");
  finds("rooms: 3\nname: Undefined\n", "warning dungen-compatibility 2:7");
  mends("rooms: 3\nsmall_min: 5\n", "rooms: 3\nsmall_min: 6\n");
  mends("rooms: 3\nsmall_max: 9\n", "rooms: 3\nsmall_max: 9\nlarge_max: 16\n");
  mends("rooms: 26\n", "rooms: 26\nmap_type: 2\n");
  mends(ORC, ORC "behav : basic\n");
  mends(ORC "behav: Brave\n", ORC "behav: brave\n");
}

LW_TEST(spellings_on_which_dungen_exits) {
  mends("rooms: 3\nwall_colour: Red\n", "rooms: 3\nwall_colour: red\n");
  mends("rooms: 3\ndefine player\ncolour: GOLD\n", "rooms: 3\ndefine player\ncolour: gold\n");
  mends("rooms: 3\nDefine player\n", "rooms: 3\ndefine player\n");
  mends(SPELL "dirn: Yes\nmana = 1;\n", SPELL "dirn: yes\nmana = 1;\n");
  mends("rooms: 3\nfov: 0\n", "rooms: 3\nfov: 1\n");
  mends("rooms: 3\nname: Café\n", "rooms: 3\nname: Cafe\n");
  mends("rooms: 3\nplayer: Undefined\n", "rooms: 3\nplayer: Unde-fined\n");
  mends("rooms: 3\nörc: 1\ndefine monster örc\nbehav: brave\n", ORC "behav: brave\n");
}

LW_TEST(a_built_in_behaviour_that_is_defined_again_gets_its_own_name) {
  mends(ORC "behav: brave\ndefine behav brave\nflee();\n",
        ORC "behav: my_brave\ndefine behav my_brave\nflee();\n");
  mends("rooms: 3\nmonster: 1\ndefine behav basic\nflee();\n",
        "rooms: 3\nmonster: 1\ndefine behav my_basic\nflee();\n\ndefine monster monster\n"
        "behav : my_basic\n");
}

LW_TEST(code_on_which_dungen_exits_or_crashes) {
  mends(SHY "if {1} {flee();};\n", SHY "if {1} {flee();}\n");
  mends(SHY "flee();;\n", SHY "flee();\n");
  mends(SHY "if {1} {}\n", SHY "if {1} {health = health;}\n");
  mends(SHY "var strength = 3;\nattack(strength);\n",
        SHY "var my_strength = 3;\nattack(my_strength);\n");
  finds(SHY "if {1} {flee()}\n", "");
  mends(SPELL "if {1} {mana = 1}\n", SPELL "if {1} {mana = 1;}\n");
  mends(SPELL "name: a\n", SPELL "name: a\nhealth = health;\n");
}

LW_TEST(maps_that_dungen_cannot_make) {
  mends("rooms: 3\nmap_type: 2\nmedium_max: 20\n",
        "rooms: 3\nmap_type: 2\nmedium_max: 20\nlarge_max: 20\nsmall_max: 10\n");
  finds("small: 3\nmap_type: 2\nmedium_max: 20\n", "");
  mends("rooms: 3\nsmall_max: 9\nlarge_max: 45\n", "rooms: 3\nsmall_max: 9\nlarge_max: 38\n");
  mends("rooms: 10\nmonster: 300\n", "rooms: 10\nmonster: 217\n");
}
