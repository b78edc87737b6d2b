/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is read from a JSON level, and what is said about text that is none. */
#include "engine/catalogue/catalogue.h"
#include "formats/text/error.h"
#include "support/anemone.h"

static void refused(LwTestPlace place, const char *json, const char *part) {
  g_autofree char *text = g_strdelimit(lw_test_quotes(json), "~", '\'');
  g_autoptr(GError) error = NULL;
  g_autoptr(LwSource) source = lw_catalogue_read(text, -1, "a.json", &error);
  if (source)
    lw_test_fail(place, "it was read");
  g_autofree char *message = lw_error_describe(error, "a.json");
  lw_test_contains(place, message, part);
}
/* In @json, ~ stands for a single quote. */
#define assert_unreadable(json, part) refused(LW_HERE, json, part)

LW_TEST(the_first_layout_row_gives_the_width) {
  g_autoptr(LwSource) source = lw_test_json("{'name': 'Cove', 'layers': {'layout': ['S.E', '#']}}");
  g_assert_cmpint(lw_test_level(source)->width, ==, 3);
  g_assert_cmpint(lw_test_level(source)->height, ==, 2);
  g_assert_cmpstr(lw_test_level(source)->title, ==, "Cove");
}

LW_TEST(an_escape_is_one_cell_and_a_wide_character_two) {
  g_autoptr(LwSource) source =
      lw_test_json("{'layers': {'layout': ['\\u0053\\/é\\\\', '\\ud83d\\udc1f🐟E']}}");
  lw_assert_rows(source, LW_SEA_LAYOUT, "S/é\\ \uFFFD\uFFFD\uFFFD\uFFFDE");
}

LW_TEST(of_a_repeated_key_the_last_counts) {
  g_autoptr(LwSource) source = lw_test_json("{'layers': {'layout': ['#'], 'layout': ['SE']}}");
  lw_assert_rows(source, LW_SEA_LAYOUT, "SE");
}

LW_TEST(a_layer_or_a_level_may_be_called_layers) {
  g_autoptr(LwSource) level = lw_test_json("{'layers': {'layout': ['SE'], 'layers': ['..']}}");
  g_assert_null(lw_test_level(level)->pack);
  g_autoptr(LwSource) pack = lw_test_json("{'layers': {'layers': {'layout': ['SE']}}}");
  g_assert_cmpstr(lw_test_level(pack)->id, ==, "layers");
  g_autoptr(LwSource) bare = lw_test_json("{'layers': {'hazardLegend': {}}}");
  g_assert_cmpstr(lw_test_level(bare)->id, ==, "layers");
}

LW_TEST(common_mistakes_are_named) {
  assert_unreadable("{'a': 1,\n}", ":1:8: A trailing comma");
  assert_unreadable("{'a': [1,\n 2, ]}", ":2:3: A trailing comma");
  assert_unreadable("{\n  // note\n}", ":2:3: A comment");
  assert_unreadable("{'a': 1 /* note */}", ":1:9: A comment");
  assert_unreadable("{~a~: 1}", ":1:2: JSON needs straight double quotes");
  assert_unreadable("{'a': “b”}", ":1:7: JSON needs straight double quotes");
  assert_unreadable("```json\n{}\n```", ":1:1: A Markdown code fence");
  assert_unreadable("{'a': 1,5}", ":1:9: A number in JSON has a decimal point");
  assert_unreadable("{}\x1a\n", ":1:3: A Ctrl-Z");
  assert_unreadable("{'a': 01}", ":1:7: A number in JSON cannot have a leading zero");
  assert_unreadable("{'a': 'b\n}", ":1:7: This string is not closed");
  assert_unreadable("{'a': 'b\\x'}", ":1:9: This backslash starts no escape");
  assert_unreadable("{'a': '\\u12'}", ":1:8: This backslash starts no escape");
  assert_unreadable("{'a': 'b\t'}", ":1:9: A tab");
}

LW_TEST(other_errors_say_what_was_expected_and_found) {
  assert_unreadable("{'a': NaN}", ":1:7: Expected a value, but found “NaN”");
  assert_unreadable("{'a': True}", ":1:7: Expected a value, but found “True”");
  assert_unreadable("{name: 1}", ":1:2: Expected a key in double quotes, but found “name”");
  assert_unreadable("{'a' 1}", ":1:6: Expected a colon");
  assert_unreadable("{'a': 1.}", ":1:9: Expected a digit");
  assert_unreadable("{'a': ['b'\n'c']}", ":2:1: Expected a comma or “]”");
  assert_unreadable("{'a': [", ":1:8: The text ends too early");
  assert_unreadable("{} {}", ":1:4: Expected the end of the text");
}

LW_TEST(places_count_characters_and_any_line_end) {
  assert_unreadable("{'é🐟': ?}", ":1:8: ");
  assert_unreadable("{\r\n'a':\r\n ?}", ":3:2: ");
  assert_unreadable("{\r'a':\r ?}", ":3:2: ");
}

LW_TEST(json_that_is_no_level_says_what_is_missing) {
  assert_unreadable("{}", "“layers”, with its “layout”, is missing");
  assert_unreadable("[{'layers': {}}]", "not a level");
  assert_unreadable("{'name': 'x', 'scripts': {'a': 1}}", "not a level");
  assert_unreadable("{'layers': []}", ":1:12: This JSON is not a level: “layers” must be");
  assert_unreadable("{'layers': {'layout': 'SE'}}", ":1:23: The layer “layout” must be a list");
  assert_unreadable("{'layers': {'hazards': [1]}}", ":1:25: Each row of the layer “hazards”");
}

static char *repeat(const char *before, const char *part, int times, const char *after) {
  GString *text = g_string_new(before);
  for (int i = 0; i < times; i++)
    g_string_append(text, part);
  return g_string_free(g_string_append(text, after), FALSE);
}

LW_TEST(a_side_may_have_4096_cells) {
  g_autofree char *widest = repeat("{'layers': {'layout': ['", ".", 4096, "']}}");
  g_autoptr(LwSource) source = lw_test_json(widest);
  g_assert_cmpint(lw_test_level(source)->width, ==, 4096);
  g_autofree char *wide = repeat("{'layers': {'layout': ['", ".", 4097, "']}}");
  assert_unreadable(wide, "4097 × 1 cells, and the limit is 4096");
  g_autofree char *high = repeat("{'layers': {'layout': [", "'.',", 4096, "'.']}}");
  assert_unreadable(high, "1 × 4097 cells");
}

LW_TEST(depth_and_values_are_limited) {
  g_autofree char *deep = repeat("{'a': ", "[", 100000, "");
  assert_unreadable(deep, "nested more than 200 deep");
  g_autofree char *many = repeat("{'a': [", "0,", 2000000, "0]}");
  assert_unreadable(many, "more than 2000000 values");
}
