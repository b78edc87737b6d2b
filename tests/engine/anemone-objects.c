/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding a legend character for an object, and turning objects. */
#include <math.h>

#include "engine/play/editing.h"
#include "support/anemone.h"

static LwSymbol symbol_for(const LwSource *source, LwSeaEntry entry, LwCommand *command) {
  g_autoptr(LwObject) object = lw_sea_object_new(lw_sea_grid_for(entry.kind), &entry);
  return lw_sea_symbol_for(lw_test_level(source), object, command);
}

static LwSymbol allocate(LwSource *source, LwSeaEntry entry) {
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  LwSymbol symbol = symbol_for(source, entry, command);
  lw_test_apply(source, command);
  return symbol;
}

static LwSeaEntry current(double dx) {
  return (LwSeaEntry){LW_SEA_CURRENT, .dx = dx};
}

static LwSeaEntry fish(LwSymbol symbol) {
  return (LwSeaEntry){LW_SEA_FISH, symbol, .harmful = TRUE};
}

LW_TEST(a_meaning_that_the_legend_has_is_found_however_it_is_spelled) {
  g_autoptr(LwSource) source = lw_test_sea("SE\n");
  lw_test_set_json(source, "currentsLegend.q", "{'dy': -0.0, 'dx': 5e0}");
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  g_assert_cmpint(symbol_for(source, current(5), command), ==, 'q');
  g_assert_cmpuint(command->edits->len, ==, 0);
}

LW_TEST(a_character_that_lies_undefined_in_the_layer_is_never_taken) {
  g_autoptr(LwSource) source = lw_test_sea("SE a.b\n"
                                           "-  c\n");
  g_assert_cmpint(allocate(source, current(1)), ==, 'd');
  g_assert_cmpfloat(lw_test_value(source, "currentsLegend.d.dx")->number, ==, 1);
  g_assert_cmpint(allocate(source, (LwSeaEntry){.kind = LW_SEA_SPIKE}), ==, 'a');
}

LW_TEST(one_command_gives_each_meaning_one_character) {
  g_autoptr(LwSource) source = lw_test_json("{'layers': {}, 'currentsLegend': null}");
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  g_assert_cmpint(symbol_for(source, current(1), command), ==, 'a');
  g_assert_cmpint(symbol_for(source, current(2), command), ==, 'b');
  g_assert_cmpint(symbol_for(source, current(1), command), ==, 'a');
  lw_test_apply(source, command);
  g_assert_cmpuint(lw_value_count(lw_test_value(source, "currentsLegend")), ==, 2);
}

LW_TEST(characters_go_on_beyond_ascii) {
  g_autoptr(LwSource) source = lw_test_sea("SE\n");
  LwSymbol last = 0;
  for (int dx = 1; dx <= 100; dx++)
    last = allocate(source, current(dx));
  g_assert_cmpint(last, >, 127);
  g_assert_cmpuint(lw_value_count(lw_test_value(source, "currentsLegend")), ==, 100);
  g_assert_cmpint(allocate(source, current(100)), ==, last);
}

LW_TEST(a_new_fish_gets_a_fresh_character_and_an_old_one_keeps_its_own) {
  g_autoptr(LwSource) source = lw_test_sea("S.E ... ... F..\n");
  g_assert_cmpint(allocate(source, fish(0)), ==, 'a');
  g_assert_cmpint(allocate(source, fish(0)), ==, 'b');
  g_assert_cmpint(allocate(source, fish('a')), ==, 'a');
}

LW_TEST(fish_from_another_level_stay_apart) {
  g_autoptr(LwSource) source = lw_test_sea("S.E ... ... F..\n");
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  g_assert_cmpint(symbol_for(source, fish('G'), command), ==, 'G');
  g_assert_cmpint(symbol_for(source, fish('H'), command), ==, 'H');
  g_assert_cmpint(symbol_for(source, fish('G'), command), ==, 'G');
}

static void assert_turns(LwSeaGrid grid, const char *json, LwTurn turn, const char *result) {
  g_autoptr(LwSource) source = lw_test_sea("SE\n");
  g_autofree char *path = lw_sea_entry_path(grid, "x", NULL);
  lw_test_set_json(source, path, json);
  g_autoptr(LwObjects) objects = lw_kind_objects(&lw_anemone_file_kind, lw_test_level(source));
  g_autoptr(LwObject) turned = lw_sea_transform(objects, lw_objects_find(objects, grid, 'x'), turn);
  lw_test_text_is(LW_HERE, turned->definition, result);
}

static const LwTurn clockwise = {0, -1, 1, 0};
static const LwTurn mirror = {-1, 0, 0, 1};

LW_TEST(a_current_turns_and_keeps_its_other_fields) {
  assert_turns(LW_SEA_CURRENTS, "{'dx': 1.234, 'dy': 2, 'own': [1]}", clockwise,
               "{'dx':-2,'dy':1.234,'style':'current','params':{},'own':[1]}");
  assert_turns(LW_SEA_CURRENTS, "{'dx': 5, 'dy': 0, 'style': 'jet'}", mirror,
               "{'dx':-5,'dy':0,'style':'jet','params':{}}");
  assert_turns(LW_SEA_CURRENTS, "{'dx': 8, 'dy': 0}", (LwTurn){sqrt(0.75), -0.5, 0.5, sqrt(0.75)},
               "{'dx':6.93,'dy':4,'style':'current','params':{}}");
}

LW_TEST(spikes_and_grass_turn_and_fish_do_not) {
  assert_turns(LW_SEA_HAZARDS, "{'type': 'spike'}", clockwise,
               "{'type':'spike','direction':'right'}");
  assert_turns(LW_SEA_HAZARDS, "{'type': 'spike', 'direction': 'down'}", mirror,
               "{'type':'spike','direction':'down'}");
  assert_turns(LW_SEA_ENTITIES, "{'type': 'grass', 'direction': 'right', 'count': 3}", mirror,
               "{'type':'grass','direction':'left','count':3}");
  assert_turns(LW_SEA_ENTITIES, "{'type': 'pathFollower'}", clockwise,
               "{'type':'pathFollower','hazard':false}");
}
