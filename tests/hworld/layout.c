/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <string.h>

#include "engine/analysis/solving.h"
#include "engine/catalogue/catalogue.h"
#include "engine/games/hworld/hworld.h"
#include "engine/generate/generator.h"
#include "engine/play/editing.h"
#include "formats/hworld/layout-chains.h"
#include "formats/model/source.h"

#define DESCRIPTION                                                                              \
  "section description\nwidth = 6\nheight = 2\n"                                                 \
  "chest-0.ident = gold\nchest-0.chance = 50\nchest-1.ident = sword\nchest-1.chance = 100\nend " \
  "section\n"
#define VAULT \
  DESCRIPTION "section legend\nc = chest\nend section\nsection map\n######\n@c+.0#\nend section\n"

static LwSource *read_text(const char *text) {
  LwSource *source = lw_catalogue_read(text, -1, NULL, NULL);
  g_assert_true(source && source->format == &lw_layout_format);
  return source;
}

static void run(LwSource *source, LwCommand *command) {
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) undo = lw_source_run(source, 0, command, &error);
  g_assert_no_error(error);
  g_array_set_size(command->edits, 0);
}

static void assert_only_problem(const char *old, const char *new, const char *rule) {
  g_autoptr(GString) text = g_string_new(VAULT);
  g_string_replace(text, old, new, 1);
  g_autoptr(LwSource) source = read_text(text->str);
  g_autoptr(GPtrArray) problems = lw_kind_check(&lw_layout_file_kind, lw_source_level(source, 0));
  g_assert_cmpuint(problems->len, ==, 1);
  g_assert_cmpstr(((LwProblem *)problems->pdata[0])->rule, ==, rule);
}

static void test_checks(void) {
  assert_only_problem("width = 6", "width = 7", "map-size");
  assert_only_problem("+.", "+?", "unknown-symbol");
  assert_only_problem("= 50", "= 101", "bad-option");
  assert_only_problem("= chest", "= box", "unknown-chain");
  assert_only_problem("+", "#", "unreachable-exit");
  assert_only_problem("section map", "grid", "unsupported");
}

static void test_edits(void) {
  g_autoptr(LwSource) source = read_text(VAULT);
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  const LwLevel *level = lw_source_level(source, 0);
  g_assert_true(lw_layout_rename_chain(command, level, lw_hw_layout_chain(lw_hw_layout(level), 'c'),
                                       "box", NULL));
  lw_command_remove(command, "box-0");
  lw_command_resize(command, level, 5, 3, 0);
  lw_command_set_cell(command, 0, 0, 2, '#');
  run(source, command);
  g_assert_cmpstr(
      source->text->str, ==,
      "section description\nwidth = 5\nheight = 3\nbox-0.ident = sword\nbox-0.chance = 100\nend "
      "section\n"
      "section legend\nc = box\nend section\nsection map\n#####\n@c+.0\n#....\nend section\n");
}

static void test_pasted_chain_keeps_its_meaning(void) {
  g_autoptr(LwSource) source = read_text(VAULT);
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  g_autoptr(LwObject) other =
      lw_layout_file_kind.editing->define(0, 'c', "{\"chest\":[[\"rat\",5]]}");
  g_assert_cmpint(
      lw_layout_file_kind.editing->symbol_for(lw_source_level(source, 0), other, command), ==, 'a');
  run(source, command);
  g_assert_nonnull(strstr(source->text->str, "chest2-0.ident = rat\nchest2-0.chance = 5\n"));
  g_assert_cmpint(
      lw_layout_file_kind.editing->symbol_for(lw_source_level(source, 0), other, command), ==, 'a');
  g_assert_cmpuint(command->edits->len, ==, 0);
}

static void test_foreign_body_is_kept(void) {
  g_autoptr(LwSource) source = read_text(DESCRIPTION "1 2 3\n");
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_command_set(command, "width", "3");
  run(source, command);
  g_assert_nonnull(lw_source_level(source, 0)->refusal);
  g_assert_cmpint(lw_source_level(source, 0)->width, ==, 3);
  g_assert_true(g_str_has_suffix(source->text->str, "end section\n1 2 3\n"));
}

static void test_walk(void) {
  g_autoptr(LwSource) source = read_text(VAULT);
  const LwLevel *level = lw_source_level(source, 0);
  g_autoptr(LwMap) map = lw_layout_file_kind.generator->generate(level, 1, NULL);
  g_assert_cmpuint(map->placed[LW_PLACED_ITEM]->len + map->placed[LW_PLACED_MONSTER]->len, ==, 1);
  g_autoptr(LwSolution) solution = lw_solve(&lw_layout_file_kind, level, 1, (LwBudget){0});
  g_assert_cmpint(solution->verdict, ==, LW_VERDICT_WINNABLE);
}

int main(int argc, char **argv) {
  g_test_init(&argc, &argv, NULL);
  g_test_add_func("/layout/checks", test_checks);
  g_test_add_func("/layout/edits", test_edits);
  g_test_add_func("/layout/pasted-chain-keeps-its-meaning", test_pasted_chain_keeps_its_meaning);
  g_test_add_func("/layout/foreign-body-is-kept", test_foreign_body_is_kept);
  g_test_add_func("/layout/walk", test_walk);
  return g_test_run();
}
