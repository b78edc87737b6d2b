/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An edit changes only the bytes that it is about, and new text looks like the text round it. */
#include "support/anemone.h"
#include "support/files.h"

/* Irregular in every harmless way. `|` ends a line, `>` indents and `_` is an optional space. */
static const char odd_level[] =
    "{|>'zeta':_[1.50,_-0,_1E+2,_null],|>'currentsLegend':_{|>>'a':_{'dy':_0.0,_'dx':_5e0},|"
    ">>'unused':_{}|>},|>'layers':_{|>>'extra':_['x'],|>>'currents':_[|>>>'a?'|>>],|"
    ">>'layout':_[|>>>'\\u0053é.E',|>>>'#?',|>>>'\\/.@...'|>>]|>},|>'name':_'caf\\u00e9'|}|";

typedef struct {
  const char *line_end;
  const char *indent;
  const char *space;
  const char *mark;
  const char *encoding;
} Style;

static const Style styles[] = {
    {"\n", "  ", " ", "", "UTF-8"},
    {"\n", "    ", " ", "", "UTF-8"},
    {"\n", "\t", " ", "", "UTF-8"},
    {"\n", "", " ", "", "UTF-8"},
    {"", "", "", "", "UTF-8"},
    {"\r\n", "  ", " ", "", "UTF-8"},
    {"\n", "  ", " ", "\uFEFF", "UTF-8"},
    {"\r\n", "\t", " ", "\uFEFF", "UTF-16LE"},
    {"\n", "  ", " ", "\uFEFF", "UTF-16BE"},
    {"\r\n", "  ", " ", "", "WINDOWS-1252"},
};

static char *write_in(const Style *style, const char *from, const char *to, gsize *length) {
  g_autofree char *json = lw_test_quotes(odd_level);
  g_autofree char *old = lw_test_quotes(from);
  g_autofree char *new = lw_test_quotes(to);
  g_autoptr(GString) text = g_string_new(json);
  g_assert_cmpuint(g_string_replace(text, old, new, 0), ==, 1);
  g_string_replace(text, "|", style->line_end, 0);
  g_string_replace(text, ">", style->indent, 0);
  g_string_replace(text, "_", style->space, 0);
  g_string_prepend(text, style->mark);
  return g_convert(text->str, -1, style->encoding, "UTF-8", NULL, length, NULL);
}

/* In every style, @command changes @from in the saved file to @to, and no other byte. */
static void changes(LwTestPlace place, const LwCommand *command, const char *from, const char *to) {
  for (guint i = 0; i < G_N_ELEMENTS(styles); i++) {
    gsize length = 0;
    g_autofree char *before = write_in(&styles[i], from, from, &length);
    lw_test_write_bytes("level.json", before, length);
    g_autoptr(LwSource) source = lw_test_load("level.json");
    lw_test_apply(source, command);
    g_assert_true(lw_source_save(source, "saved.json", NULL));
    g_autofree char *after = write_in(&styles[i], from, to, &length);
    lw_test_file_holds(place, "saved.json", after, length);
  }
}

static void paints(LwTestPlace place, LwCellEdit cell, const char *from, const char *to) {
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_command_set_cell(command, cell.grid, cell.x, cell.y, cell.symbol);
  changes(place, command, from, to);
}
#define assert_paints(grid, x, y, symbol, from, to) \
  paints(LW_HERE, (LwCellEdit){x, y, grid, symbol}, from, to)

static LwCommand *setting(const char *path, const char *json) {
  LwCommand *command = lw_command_new(NULL);
  g_autofree char *text = json ? lw_test_quotes(json) : NULL;
  if (text)
    lw_command_set(command, path, text);
  else
    lw_command_remove(command, path);
  return command;
}

static void assert_sets(const char *path, const char *json, const char *from, const char *to) {
  g_autoptr(LwCommand) command = setting(path, json);
  changes(LW_HERE, command, from, to);
}

static void assert_cannot_set(const char *level, const char *path, const char *json,
                              const char *part) {
  g_autoptr(LwSource) source = lw_test_json(level);
  g_autoptr(LwCommand) command = setting(path, json);
  lw_assert_fails(source, command, part);
}

LW_TEST(open_and_save_gives_the_same_bytes) {
  g_autoptr(LwCommand) nothing = lw_command_new(NULL);
  changes(LW_HERE, nothing, "zeta", "zeta");
}

LW_TEST(one_cell_changes_one_character) {
  assert_paints(LW_SEA_LAYOUT, 0, 1, '.', "#?", ".?");
  assert_paints(LW_SEA_LAYOUT, 2, 0, '#', "é.E", "é#E");
  assert_paints(LW_SEA_LAYOUT, 2, 2, '#', "@", "#");
  assert_paints(LW_SEA_LAYOUT, 0, 0, '#', "\\u0053", "#");
  assert_paints(LW_SEA_CURRENTS, 1, 0, 'a', "a?", "aa");
}

LW_TEST(painting_what_is_there_keeps_its_spelling) {
  assert_paints(LW_SEA_LAYOUT, 0, 0, 'S', "\\u0053", "\\u0053");
}

LW_TEST(symbols_are_escaped) {
  assert_paints(LW_SEA_LAYOUT, 1, 1, '"', "#?", "#\\'");
  assert_paints(LW_SEA_LAYOUT, 1, 1, 0x3a9, "#?", "#\\u03a9");
}

LW_TEST(short_rows_and_layers_grow_only_as_far_as_needed) {
  assert_paints(LW_SEA_LAYOUT, 3, 1, '#', "#?", "#?.#");
  assert_paints(LW_SEA_CURRENTS, 1, 1, 'a', "'a?'", "'a?',|>>>'.a..'");
  assert_paints(LW_SEA_HAZARDS, 0, 0, 'x', "@...'|>>]",
                "@...'|>>],|>>'hazards':_[|>>>'x...',|>>>'....',|>>>'....'|>>]");
}

LW_TEST(a_value_is_replaced_in_place) {
  assert_sets("currentsLegend.a.dx", "-2.50", "5e0", "-2.50");
  assert_sets("zeta[1]", "true", "-0", "true");
  assert_sets("name", "12", "caf\\u00e9", "12");
  assert_sets("name", "a 'b'", "caf\\u00e9", "a \\'b\\'");
}

LW_TEST(a_new_value_is_laid_out_like_its_neighbour) {
  assert_sets("tileSize", "32", "u00e9'", "u00e9',|>'tileSize':_32");
  assert_sets("zeta[4]", "7", "null", "null,_7");
  assert_sets("currentsLegend.a.style", "calm", "5e0", "5e0,_'style':_'calm'");
  assert_sets("currentsLegend.unused.dx", "1", "{}", "{|>>>'dx':_1|>>}");
  assert_sets("hazardLegend.x.type", "spike", "u00e9'",
              "u00e9',|>'hazardLegend':_{|>>'x':_{|>>>'type':_'spike'|>>}|>}");
}

LW_TEST(a_removed_value_takes_its_comma_along) {
  assert_sets("zeta", NULL, "'zeta':_[1.50,_-0,_1E+2,_null],|>", "");
  assert_sets("zeta[1]", NULL, "-0,_", "");
  assert_sets("name", NULL, ",|>'name':_'caf\\u00e9'", "");
  assert_sets("layers.currents[0]", NULL, "[|>>>'a?'|>>]", "[]");
}

LW_TEST(removing_a_repeated_key_leaves_none_behind) {
  g_autoptr(LwSource) source =
      lw_test_json("{'a': 1, 'a': 2, 'layers': {'b': 1, 'b': 2}, 'a': 3, 'a': 4, 'c': 5}");
  lw_test_set(source, "a", NULL);
  lw_test_set(source, "layers.b", NULL);
  lw_assert_text(source, "{'layers': {}, 'c': 5}");
}

LW_TEST(impossible_changes_are_refused) {
  const char *level = "{'layers': {'layout': ['SE']}, 'n': 1, 'list': []}";
  assert_cannot_set(level, "n", "fast", "n must be a number");
  assert_cannot_set(level, "n.deeper", "1", "no such place");
  assert_cannot_set(level, "list[1]", "1", "no such place");
  assert_cannot_set(level, "other", NULL, "There is no other");
  assert_cannot_set(level, "layers.layout", "5", "must be a list of rows");
}

LW_TEST(no_removal_makes_a_level_vanish_from_its_pack) {
  assert_cannot_set("{'a': {'layers': {}}, 'b': {'layers': {}}}", "layers", NULL, "not be a level");
  assert_cannot_set("{'a': {'hazardLegend': {}}, 'b': {'layers': {}}}", "hazardLegend", NULL,
                    "not be a level");
}

static void resize(LwSource *source, int width, int height, int anchor) {
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_command_resize(command, lw_test_level(source), width, height, anchor);
  lw_test_apply(source, command);
}

LW_TEST(the_anchor_stays_put_in_every_layer) {
  static const char *const grown[] = {"x.. ... ...", ".x. ... ...", "..x ... ...",
                                      "... x.. ...", "... .x. ...", "... ..x ...",
                                      "... ... x..", "... ... .x.", "... ... ..x"};
  for (int anchor = 0; anchor < 9; anchor++) {
    g_autoptr(LwSource) small = lw_test_sea("x x x x\n");
    resize(small, 3, 3, anchor);
    for (int grid = 0; grid < LW_SEA_N_GRIDS; grid++)
      lw_assert_rows(small, grid, grown[anchor]);
    g_autoptr(LwSource) big = lw_test_sea("012\n345\n678\n");
    resize(big, 1, 1, anchor);
    lw_assert_rows(big, LW_SEA_LAYOUT, lw_symbol_text('0' + anchor).text);
  }
}

LW_TEST(resizing_keeps_spelling_and_other_layers) {
  g_autoptr(LwSource) source = lw_test_json(
      "{'layers': {'hazards': [], 'own': ['x'], 'layout': ['\\u0053é', '#', '...E']}}");
  resize(source, 3, 2, 2);
  lw_assert_text(source, "{'layers': {'hazards': ['...', '...'], 'own': ['x'], "
                         "'layout': ['.\\u0053é', '.#.']}}");
}

LW_TEST(a_size_must_be_within_the_limits) {
  g_autoptr(LwSource) source = lw_test_sea("SE\n");
  for (int width = 0; width <= 4097; width += 4097) {
    g_autoptr(LwCommand) command = lw_command_new(NULL);
    lw_command_resize(command, lw_test_level(source), width, 1, 0);
    lw_assert_fails(source, command, "from 1 to 4096");
  }
}
