/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a `.lev` file means, by PyRunner's editing guide. */
#include "support/pyrunner.h"

#include "engine/catalogue/catalogue.h"
#include "engine/play/editing.h"

static double number(const char *text, const char *key) {
  g_autofree char *file = g_strconcat(text, "\nmap  @\n", NULL);
  g_autoptr(LwSource) source = lw_test_source(file);
  return lw_value_number(lw_test_value(source, key), -1);
}

static void assert_row(const LwSource *source, int y, const char *start) {
  g_autofree char *row = lw_grid_row_text(&lw_test_level(source)->grids[0], y, (int)strlen(start));
  g_assert_cmpstr(row, ==, start);
}

LW_TEST(each_symbol_is_the_object_that_the_guide_names) {
  static const struct {
    LwLevKind kind;
    const char *real_false_after1_after2;
  } guide[] = {
      {LW_LEV_EMPTY, ".   "},     {LW_LEV_BRICK, "#+Ff"},      {LW_LEV_STONE, "%*Mm"},
      {LW_LEV_LADDER, "=\"Ll"},   {LW_LEV_BAR, "-'Bb"},        {LW_LEV_POLE, "|:Pp"},
      {LW_LEV_GATE_LEFT, "< [("}, {LW_LEV_GATE_RIGHT, "> ])"}, {LW_LEV_SWITCH, "/\\Ww"},
      {LW_LEV_SPIKES, "^&Ss"},    {LW_LEV_GOLD, "$~Tt"},       {LW_LEV_PLAYER, "@   "},
      {LW_LEV_ENEMY, "! Ee"},     {LW_LEV_REGEN, "? Rr"},      {LW_LEV_EXIT, "0_Xx"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(guide); i++) {
    for (int variant = 0; variant < LW_LEV_N_VARIANTS; variant++) {
      LwSymbol symbol = (guchar)guide[i].real_false_after1_after2[variant];
      g_assert_cmpint(lw_lev_symbol(guide[i].kind, variant), ==, symbol == ' ' ? 0 : symbol);
      if (symbol == ' ')
        continue;
      g_assert_cmpint(lw_lev_thing(symbol).kind, ==, guide[i].kind);
      g_assert_cmpint(lw_lev_thing(symbol).variant, ==, variant);
    }
  }
}

LW_TEST(there_are_fifty_symbols_and_the_rest_are_empty_space) {
  g_assert_cmpuint(strlen(LW_TEST_LEV_SYMBOLS), ==, 50);
  for (int symbol = 1; symbol <= G_MAXUINT16; symbol++) {
    gboolean listed = symbol < 128 && strchr(LW_TEST_LEV_SYMBOLS, symbol);
    g_assert_cmpint(lw_lev_thing(symbol).known, ==, listed);
    g_assert_true(listed || lw_lev_thing(symbol).kind == LW_LEV_EMPTY);
  }
}

LW_TEST(the_palette_has_every_symbol_but_empty_space) {
  g_autoptr(LwSource) source = lw_test_source("map @");
  g_autoptr(LwObjects) objects =
      lw_kind_objects(lw_kind_for_format(source->format), lw_test_level(source));
  g_autoptr(GHashTable) names = g_hash_table_new(g_str_hash, g_str_equal);
  g_assert_cmpuint(objects->all->len, ==, 49);
  for (const char *symbol = &LW_TEST_LEV_SYMBOLS[1]; *symbol; symbol++) {
    const LwObject *object = lw_objects_find(objects, 0, *symbol);
    g_assert_nonnull(object);
    g_assert_cmpint(object->unique, ==, *symbol == '@');
    g_assert_true(g_hash_table_add(names, object->name));
  }
}

LW_TEST(options_have_the_defaults_of_the_guide) {
  g_autoptr(LwSource) source = lw_test_source("map @");
  g_assert_cmpuint(lw_value_count(lw_test_level(source)->properties), ==, 9);
  g_assert_cmpstr(lw_test_value(source, "meta")->string, ==, "");
  g_assert_cmpstr(lw_test_value(source, "artwork")->string, ==, "");
  g_assert_cmpuint(lw_value_count(lw_test_value(source, "hint")), ==, 0);
  g_assert_cmpfloat(number("", "numstages"), ==, 1);
  g_assert_cmpfloat(number("", "diglimit"), ==, 99);
  g_assert_cmpfloat(number("", "exitattop"), ==, TRUE);
  g_assert_cmpfloat(number("", "flipgates"), ==, FALSE);
  g_assert_cmpfloat(number("", "horizwrap"), ==, FALSE);
  g_assert_cmpfloat(number("", "vertwrap"), ==, FALSE);
}

LW_TEST(texts_run_to_the_end_of_the_line_and_hints_keep_their_order) {
  g_autoptr(LwSource) source = lw_test_source("hint Dig; then wait\n"
                                              "meta The  Mine ; by Ann \n"
                                              "map @\n"
                                              "artwork ice caves\n"
                                              "hint Look up\n");
  g_assert_cmpstr(lw_test_level(source)->title, ==, "The  Mine ; by Ann");
  g_assert_cmpstr(lw_test_value(source, "artwork")->string, ==, "ice caves");
  g_assert_cmpstr(lw_test_value(source, "hint[0]")->string, ==, "Dig; then wait");
  g_assert_cmpstr(lw_test_value(source, "hint[1]")->string, ==, "Look up");
  g_assert_null(lw_test_value(source, "hint[2]"));
}

LW_TEST(four_words_are_true_and_anything_else_is_false) {
  g_assert_cmpfloat(number("flipgates true", "flipgates"), ==, TRUE);
  g_assert_cmpfloat(number("horizwrap YES", "horizwrap"), ==, TRUE);
  g_assert_cmpfloat(number("vertwrap 1", "vertwrap"), ==, TRUE);
  g_assert_cmpfloat(number("vertwrap oN", "vertwrap"), ==, TRUE);
  g_assert_cmpfloat(number("exitattop no", "exitattop"), ==, FALSE);
  g_assert_cmpfloat(number("exitattop y", "exitattop"), ==, FALSE);
  g_assert_cmpfloat(number("exitattop 2", "exitattop"), ==, FALSE);
  g_assert_cmpfloat(number("exitattop", "exitattop"), ==, FALSE);
  g_assert_cmpfloat(number("exitattop true ; no comments here", "exitattop"), ==, FALSE);
}

LW_TEST(a_bad_number_plays_as_the_default) {
  g_assert_cmpfloat(number("numstages 0", "numstages"), ==, 0);
  g_assert_cmpfloat(number("numstages 2", "numstages"), ==, 2);
  g_assert_cmpfloat(number("numstages 3", "numstages"), ==, 1);
  g_assert_cmpfloat(number("numstages two", "numstages"), ==, 1);
  g_assert_cmpfloat(number("diglimit 0", "diglimit"), ==, 0);
  g_assert_cmpfloat(number("diglimit 010", "diglimit"), ==, 10);
  g_assert_cmpfloat(number("diglimit -1", "diglimit"), ==, 99);
  g_assert_cmpfloat(number("diglimit 2.5", "diglimit"), ==, 99);
  g_assert_cmpfloat(number("diglimit 99999999999999999999", "diglimit"), ==, 99);
}

LW_TEST(of_a_repeated_option_the_last_counts) {
  g_assert_cmpfloat(number("diglimit 3\nDIGLIMIT 4", "diglimit"), ==, 4);
  g_assert_cmpfloat(number("diglimit 3\ndiglimit many", "diglimit"), ==, 99);
}

LW_TEST(keywords_take_any_case_indentation_and_separator) {
  g_assert_cmpfloat(number(" \tNumStages\t \t2 ", "numstages"), ==, 2);
  g_autoptr(LwSource) source = lw_test_source("MAP\tLl\n"
                                              "   Map      #.#\n");
  assert_row(source, 0, "Ll.");
  assert_row(source, 1, "#.#");
}

LW_TEST(comments_and_blank_lines_are_not_rows) {
  g_autoptr(LwSource) source = lw_test_source("map #\n"
                                              ";map %\n"
                                              "\n"
                                              "; diglimit 3\n"
                                              "map =\n");
  assert_row(source, 1, "=");
  g_assert_cmpfloat(lw_test_value(source, "diglimit")->number, ==, 99);
}

LW_TEST(the_map_is_always_40_by_22) {
  g_autoptr(LwSource) source = lw_test_source("map ########################################%%%\n"
                                              "map\n"
                                              "map $ $\n");
  const LwLevel *level = lw_test_level(source);
  g_assert_cmpint(level->width, ==, 40);
  g_assert_cmpint(level->height, ==, 22);
  assert_row(source, 1, "........................................");
  assert_row(source, 2, "$ $.....................................");
  assert_row(source, 21, "........................................");
}

LW_TEST(values_and_cells_know_their_line_and_column) {
  g_autoptr(LwSource) source = lw_test_source("; é\r\n"
                                              "  diglimit   7\r"
                                              "map é€#\n");
  g_assert_cmpint(lw_test_value(source, "diglimit")->span.line, ==, 2);
  g_assert_cmpint(lw_test_value(source, "diglimit")->span.column, ==, 14);
  LwSpan cell = lw_row_cell_span(lw_grid_row(&lw_test_level(source)->grids[0], 0), 2);
  g_assert_cmpint(cell.line, ==, 3);
  g_assert_cmpint(cell.column, ==, 7);
  g_assert_cmpint(source->text->str[cell.offset], ==, '#');
}

LW_TEST(the_content_tells_the_format_and_the_name_is_a_hint) {
  g_autoptr(LwSource) by_content = lw_catalogue_read("map @\n", -1, "notes.txt", NULL);
  g_assert_cmpstr(by_content->format->name, ==, "pyrunner");
  g_autoptr(LwSource) by_name = lw_catalogue_read("numstages 0\n", -1, "A.LEV", NULL);
  g_assert_cmpstr(by_name->format->name, ==, "pyrunner");

  g_autoptr(GError) error = NULL;
  g_assert_null(lw_catalogue_read("Dear Ann,\n", -1, "letter.lev", &error));
  lw_assert_refused(error, "not a PyRunner level");
}

LW_TEST(a_new_level_is_written_complete) {
  g_autoptr(LwSource) source = lw_source_create(&lw_lev_format);
  const char *text = source->text->str;
  g_assert_true(g_str_has_prefix(text, "meta "));
  lw_assert_contains(text, "\nnumstages 1\ndiglimit 99\nexitattop true\nflipgates false\n"
                           "horizwrap false\nvertwrap false\n");
  g_assert_null(strstr(text, "artwork"));
  g_assert_null(strstr(text, "hint"));

  g_auto(GStrv) around_rows = g_regex_split_simple("^map  \\S{40}$", text, G_REGEX_MULTILINE, 0);
  g_assert_cmpuint(g_strv_length(around_rows), ==, 22 + 1);
  const char *index = around_rows[22];
  g_assert_false(g_regex_match_simple("^[^;\\n]", index, G_REGEX_MULTILINE, 0));
  for (const char *symbol = LW_TEST_LEV_SYMBOLS; *symbol; symbol++)
    g_assert_true(strstr(index, (char[]){' ', *symbol, ' ', 0}) ||
                  strstr(index, (char[]){' ', *symbol, '\n', 0}));

  g_autoptr(GPtrArray) problems = lw_test_check(source);
  g_assert_cmpuint(lw_problems_count(problems, LW_SEVERITY_ERROR), ==, 0);
}
