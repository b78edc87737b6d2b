/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The levels of a pack, and levels taken out of their files. */
#include "formats/model/export.h"
#include "support/anemone.h"

#define A "{'layers': {'layout': ['S\\u0045']}, 'n': 1.0}"
#define B "{ 'layers':{'layout':['ES']} }"
#define PACK "{\n\t'a': " A ",\n\t'version': 2,\n\t'b': " B "\n}\n"

static LwCommand *command_for(LwEditKind kind, const char *id, const char *json) {
  LwCommand *command = lw_command_new(NULL);
  lw_command_add(command,
                 (LwEdit){kind, .path = g_strdup(id), .text = json ? lw_test_quotes(json) : NULL});
  return command;
}

static void assert_gives(LwEditKind kind, const char *id, const char *json, const char *result) {
  g_autoptr(LwSource) source = lw_test_json(PACK);
  g_autoptr(LwCommand) command = command_for(kind, id, json);
  lw_test_apply(source, command);
  lw_assert_text(source, result);
}

static void assert_refused(const char *file, LwEditKind kind, const char *id, const char *json,
                           const char *part) {
  g_autoptr(LwSource) source = lw_test_json(file);
  g_autoptr(LwCommand) command = command_for(kind, id, json);
  lw_assert_fails(source, command, part);
}

LW_TEST(members_that_are_no_levels_are_passed_over) {
  g_autoptr(LwSource) source = lw_test_json(PACK);
  g_assert_cmpuint(source->levels->len, ==, 2);
  g_assert_cmpstr(lw_source_level(source, 1)->id, ==, "b");
}

LW_TEST(add) {
  assert_gives(LW_EDIT_ADD_LEVEL, "c", "{\n'layers':{}}",
               "{\n\t'a': " A ",\n\t'c': {'layers': {}},\n\t'version': 2,\n\t'b': " B "\n}\n");
}

LW_TEST(copy) {
  assert_gives(LW_EDIT_COPY_LEVEL, "c", NULL,
               "{\n\t'a': " A ",\n\t'c': " A ",\n\t'version': 2,\n\t'b': " B "\n}\n");
}

LW_TEST(rename) {
  assert_gives(LW_EDIT_RENAME_LEVEL, "é\"", NULL,
               "{\n\t'é\\'': " A ",\n\t'version': 2,\n\t'b': " B "\n}\n");
  assert_gives(LW_EDIT_RENAME_LEVEL, "a", NULL, PACK);
}

LW_TEST(remove) {
  assert_gives(LW_EDIT_REMOVE_LEVEL, NULL, NULL, "{\n\t'version': 2,\n\t'b': " B "\n}\n");
}

LW_TEST(swap) {
  assert_gives(LW_EDIT_SWAP_LEVELS, NULL, NULL,
               "{\n\t'b': " B ",\n\t'version': 2,\n\t'a': " A "\n}\n");
}

LW_TEST(impossible_changes_are_refused) {
  assert_refused(PACK, LW_EDIT_RENAME_LEVEL, "b", NULL, "“b” already");
  assert_refused(PACK, LW_EDIT_COPY_LEVEL, "", NULL, "cannot be empty");
  assert_refused(PACK, LW_EDIT_ADD_LEVEL, "c", "{'layers", "not closed");
  assert_refused(PACK, LW_EDIT_ADD_LEVEL, "c", "{}", "Only a level");
  assert_refused("{'a': " A "}", LW_EDIT_REMOVE_LEVEL, NULL, NULL, "at least one level");
  assert_refused(A, LW_EDIT_COPY_LEVEL, "c", NULL, "not a pack");
}

static void assert_complete(const LwLevel *level) {
  for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++) {
    g_assert_nonnull(lw_sea_layer(level, grid));
    const LwValue *legend = lw_sea_legend(level, grid);
    g_assert_true(grid == LW_SEA_LAYOUT || (legend->span.line && legend->type == LW_VALUE_RECORD));
  }
}

static LwSource *extract(const char *json) {
  g_autoptr(LwSource) source = lw_test_json(json);
  g_autofree char *text = lw_export_levels(&(LwPickedLevel){source, 0, "x.json"}, 1, FALSE, NULL);
  return lw_test_source(text);
}

LW_TEST(a_new_level_is_complete_and_has_no_problem) {
  g_autoptr(LwSource) source = lw_source_create(&lw_anemone_format);
  assert_complete(lw_test_level(source));
  g_autofree char *problems = lw_test_list_problems(source);
  g_assert_cmpstr(problems, ==, "");
}

LW_TEST(an_extracted_level_is_complete_whatever_it_lacked) {
  static const char *const files[] = {
      A, PACK, "{'a': {'hazardLegend': {}}}",
      "{'layers': {'layout': ['S'], 'hazards': null}, 'hazardLegend': null, 'entityLegend': []}"};
  for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
    g_autoptr(LwSource) source = extract(files[i]);
    g_assert_null(lw_test_level(source)->pack);
    assert_complete(lw_test_level(source));
  }
}

LW_TEST(an_extracted_level_keeps_its_spelling) {
  g_autoptr(LwSource) source = extract(PACK);
  lw_assert_contains(source->text->str, "\n      \"S\\u0045\"\n");
  lw_assert_contains(source->text->str, "\n  \"n\": 1.0,\n");
}

LW_TEST(a_level_at_the_depth_limit_can_be_extracted) {
  g_autofree char *opening = g_strnfill(199, '[');
  g_autofree char *closing = g_strnfill(199, ']');
  g_autofree char *json = g_strconcat("{'layers': {}, 'deep': ", opening, closing, "}", NULL);
  g_autoptr(LwSource) source = extract(json);
  assert_complete(lw_test_level(source));
}

LW_TEST(a_bundle_takes_ids_from_packs_and_file_names) {
  g_autoptr(LwSource) pack = lw_test_json(PACK);
  g_autoptr(LwSource) single = lw_test_json(A);
  const LwPickedLevel picked[] = {{pack, 1, "p.json"}, {single, 0, "in/b.json"}, {pack, 1, "p"}};
  g_autofree char *text = lw_export_levels(picked, 3, TRUE, NULL);
  g_autoptr(LwSource) bundle = lw_test_source(text);
  static const char *const ids[] = {"b", "b-2", "b-3"};
  g_assert_cmpuint(bundle->levels->len, ==, 3);
  for (guint i = 0; i < 3; i++) {
    g_assert_cmpstr(lw_source_level(bundle, i)->id, ==, ids[i]);
    assert_complete(lw_source_level(bundle, i));
  }
}
