/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading and editing specifications. */
#include "formats/dungen/spec.h"

#include "engine/catalogue/catalogue.h"
#include "support/anemone.h"

static void edit_gives(const char *text, const char *path, const char *value,
                       const char *expected) {
  g_autoptr(LwSource) source = lw_test_source(text);
  lw_test_set(source, path, value);
  g_assert_cmpstr(source->text->str, ==, expected);
}

static void edit_fails(const char *path, const char *value, const char *part) {
  g_autoptr(LwSource) source = lw_test_source("rooms: 3\n");
  g_autoptr(LwCommand) command = lw_command_new("Set");
  lw_command_set(command, path, value);
  lw_assert_fails(source, command, part);
}

LW_TEST(what_is_not_written_has_its_default) {
  g_autoptr(LwSource) source = lw_test_source("rooms: 3");
  const LwDgSpec *spec = lw_dg_spec(lw_test_level(source));
  g_assert_cmpstr(spec->name, ==, "DunGen");
  g_assert_cmpint(spec->sizes[LW_DG_LARGE].count, ==, LW_DG_NOT_GIVEN);
  g_assert_cmpint(spec->sizes[LW_DG_LARGE].max_side, ==, 16);
  g_assert_cmpint(spec->obstacle.glyph, ==, '8');
  g_assert_cmpint(spec->player.mana, ==, 5);
  const LwDgCreature *monster = &g_array_index(spec->monsters, LwDgCreature, 0);
  g_assert_cmphex(lw_dg_colours[monster->look.colour].rgb, ==, 0x00ff00);
  g_assert_cmpstr(g_array_index(spec->behaviours, LwDgBehaviour, monster->behaviour).name, ==,
                  "basic");
  g_assert_cmpfloat(lw_test_value(source, "player.hp")->number, ==, 20);
}

LW_TEST(keys_ignore_case_and_may_refer_forwards) {
  g_autoptr(LwSource) source =
      lw_test_source("ROOMS\t: 3 \r\nOrc:4\r\nmonster:2\r\nwall_char : :\r\n\r\nDEFINE Monster "
                     "ORC\r\nHP :  9\r\nbehav: shy\r\ndefine behav Shy\r\nflee();\r\ndefine spell "
                     "X\r\ndirn: Y\r\nhit(x, y, 1);");
  const LwDgSpec *spec = lw_dg_spec(lw_test_level(source));
  g_assert_cmpuint(spec->faults->len, ==, 0);
  g_assert_cmpint(spec->wall.glyph, ==, ':');
  g_assert_cmpint(g_array_index(spec->monsters, LwDgCreature, 1).count, ==, 4);
  g_assert_cmpint(g_array_index(spec->spells, LwDgSpell, 0).key, ==, 'x');
  g_assert_true(g_array_index(spec->spells, LwDgSpell, 0).directional);
  g_assert_cmpfloat(lw_test_value(source, "monster")->number, ==, 2);
  const LwValue *hp = lw_test_value(source, "monster.orc.hp");
  g_assert_cmpfloat(hp->number, ==, 9);
  g_assert_cmpint(hp->span.line, ==, 7);
  g_assert_cmpint(hp->span.column, ==, 7);
}

LW_TEST(other_text_files_are_not_taken) {
  g_autoptr(GError) error = NULL;
  g_assert_null(lw_catalogue_read("Shopping\nname: me\neggs: 6\n", -1, "list.txt", &error));
  lw_assert_refused(error, "not a level");
}

LW_TEST(a_value_changes_in_place) {
  edit_gives("Rooms  :\t3 \r\nfov:2", "rooms", "12", "Rooms  :\t12 \r\nfov:2");
  edit_gives("rooms: 3\nplayer: Al\n", "player", "Bo", "rooms: 3\nplayer: Bo\n");
  edit_gives("rooms: 3\nname:\n", "name", "Pit", "rooms: 3\nname: Pit\n");
}

LW_TEST(a_new_line_is_laid_out_like_the_one_above) {
  edit_gives("rooms   : 3\r\n\r\ndefine player", "fov", "4",
             "rooms   : 3\r\nfov     : 4\r\n\r\ndefine player");
  edit_gives("rooms:3", "monster", "4", "rooms:3\nmonster:4");
  edit_gives("define player\n", "rooms", "4", "rooms : 4\ndefine player\n");
  edit_gives("define spell .\nmana = 9;\n", "spell...cost", "2",
             "define spell .\ncost : 2\nmana = 9;\n");
}

LW_TEST(a_missing_block_is_added) {
  edit_gives("rooms: 3\r\n", "player.hp", "7", "rooms: 3\r\n\r\ndefine player\r\nhp : 7\r\n");
  edit_gives("rooms: 3", "monster.Orc.hp", "7",
             "rooms: 3\n\ndefine monster orc\nhp : 7\nbehav : basic");
  edit_gives("rooms: 3\n", "behav.shy", "flee();", "rooms: 3\n\ndefine behav shy\nflee();\n");
}

LW_TEST(a_monster_is_removed_with_its_count) {
  const char *text = "rooms: 3\norc: 2\n\ndefine monster orc\nhp: 3\n\ndefine player\n";
  edit_gives(text, "monster.orc", NULL, "rooms: 3\n\ndefine player\n");
  edit_gives(text, "monster.orc.hp", NULL,
             "rooms: 3\norc: 2\n\ndefine monster orc\n\ndefine player\n");
}

LW_TEST(bad_values_are_refused) {
  edit_fails("map_type", "3", "from 1 to 2");
  edit_fails("wall_colour", "pink", "36 colours");
  edit_fails("player.char", "ab", "one character");
  edit_fails("player.behav", "brave", "There is no setting");
  edit_fails("monster.orc.behav", "shy", "No behaviour");
  edit_fails("monster.fov.hp", "3", "give the monster another name");
  edit_fails("spell.fire.cost", "3", "one key");
  edit_fails("orc", "3", "no monster or setting");
  edit_fails("name", "a\nb", "one line");
}

LW_TEST(values_are_written_as_dungen_reads_them) {
  edit_gives("rooms: 3\n", "wall_colour", "Light_Red", "rooms: 3\nwall_colour: light_red\n");
  edit_gives("rooms: 3\n", "large_max", "18", "rooms: 3\nlarge_max: 18\nsmall_max: 10\n");
  edit_gives("rooms: 3\n", "spell.f.dirn", "Yes",
             "rooms: 3\n\ndefine spell f\ndirn : yes\nhealth = health;\n");
  edit_gives("rooms: 3\n", "monster.orc.behav", "Brave",
             "rooms: 3\n\ndefine monster orc\nbehav : brave\n");
}

LW_TEST(what_dungen_fails_on_is_not_written) {
  edit_fails("fov", "0", "at least 1");
  edit_fails("name", "Café", "special characters");
  edit_fails("player", "Undefined", "“define”");
  edit_fails("small_min", "5", "under 6");
  edit_fails("large_max", "45", "40 high");
  edit_fails("behav.brave", "flee();", "defined again");
  edit_fails("behav.shy", "flee();;", "ends no statement");
}

LW_TEST(a_failure_that_is_there_already_blocks_no_edit) {
  edit_gives("rooms: 3\nfov: 0\n", "rooms", "4", "rooms: 4\nfov: 0\n");
}

LW_TEST(a_new_specification_has_no_problem) {
  g_autoptr(LwSource) source = lw_source_create(&lw_dungen_format);
  g_autofree char *problems = lw_test_list_problems(source);
  g_assert_cmpstr(problems, ==, "");
}
