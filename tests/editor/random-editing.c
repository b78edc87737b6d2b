/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Thousands of random commands, undos, redos and saves lose nothing, in any format. */
#include "support/editing.h"

#include "editor/workspace/pack.h"
#include "editor/workspace/selection.h"
#include "engine/play/editing.h"
#include "support/files.h"

#define ACTIONS 3000

static int pick(GRand *random, guint count) {
  return g_rand_int_range(random, 0, (int)count);
}

static LwPoint any_cell(LwWorkspace *workspace, GRand *random) {
  LwRect level = lw_workspace_bounds(workspace);
  return (LwPoint){pick(random, level.width + 4) - 2, pick(random, level.height + 4) - 2};
}

static void draw(LwWorkspace *workspace, GRand *random) {
  lw_workspace_set_brush(
      workspace, workspace->objects->all->pdata[pick(random, workspace->objects->all->len)]);
  lw_workspace_set_tool(workspace, pick(random, LW_N_TOOLS));
  lw_workspace_set_options(workspace, (LwToolOptions){pick(random, 2), !pick(random, 4),
                                                      !pick(random, 4), pick(random, 2), 20});
  LwStroke stroke = {.workspace = workspace};
  lw_stroke_begin(&stroke, any_cell(workspace, random), pick(random, 2) ? 0 : pick(random, 16));
  for (int moves = pick(random, 3); moves > 0; moves--)
    lw_stroke_move(&stroke, any_cell(workspace, random));
  if (pick(random, 8) == 0)
    lw_stroke_cancel(&stroke);
  lw_stroke_end(&stroke);
}

static void change_selection(LwWorkspace *workspace, GRand *random) {
  int choice = workspace->selection ? pick(random, 6) : 0;
  g_autoptr(LwPiece) piece = lw_selection_copy(workspace);
  g_autofree char *text = piece ? lw_piece_to_text(piece, lw_workspace_level(workspace)) : NULL;
  g_autoptr(LwPiece) pasted =
      text ? lw_piece_from_text(text, workspace->kind, lw_workspace_level(workspace),
                                workspace->objects, 0, NULL)
           : NULL;
  g_assert_true(!text || pasted);
  if (choice == 0)
    lw_shift_level(workspace, (LwPoint){pick(random, 3) - 1, pick(random, 3) - 1});
  else if (choice == 1)
    lw_selection_move_by(workspace, (LwPoint){pick(random, 5) - 2, pick(random, 5) - 2});
  else if (choice == 2)
    lw_selection_turn(workspace, pick(random, 2) ? LW_ROTATE : LW_FLIP_X);
  else if (choice == 3)
    lw_selection_paste(workspace, pasted);
  else if (choice == 4 && workspace->kind->editing->n_variants > 0)
    lw_selection_set_variant(workspace, pick(random, workspace->kind->editing->n_variants));
  else
    lw_selection_erase(workspace);
}

static void change_level(LwWorkspace *workspace, GRand *random) {
  static const char *const settings[][2] = {
      {"meta", "é \"x\""}, {"hint", "Look"}, {"hint[0]", NULL},       {"numstages", "2"},
      {"vertwrap", "yes"}, {"name", "a\\b"}, {"extra.deep", "[1.0]"}, {"extra", NULL}};
  const char *const *setting = settings[pick(random, G_N_ELEMENTS(settings))];
  guint count = lw_document_get_source(workspace->document)->levels->len;
  g_autoptr(LwCommand) resize = lw_command_new("resize");
  lw_command_resize(resize, lw_workspace_level(workspace), 3 + pick(random, 12),
                    3 + pick(random, 8), pick(random, 9));
  g_autoptr(GPtrArray) problems = g_ptr_array_ref(workspace->problems);
  const LwProblem *problem = problems->len ? problems->pdata[pick(random, problems->len)] : NULL;
  switch (pick(random, 7)) {
  case 0:
    lw_workspace_run(workspace, resize, NULL);
    break;
  case 1:
    (count < 4 ? lw_pack_duplicate_level : lw_pack_remove_level)(workspace);
    break;
  case 2:
    lw_pack_move_level(workspace, pick(random, count));
    break;
  case 3:
    if (problem && problem->fix)
      lw_workspace_run(workspace, problem->fix, NULL);
    break;
  default:
    lw_workspace_set_property(workspace, "option", setting[0], setting[1], NULL);
  }
}

static void type_in_source(LwWorkspace *workspace, GRand *random) {
  const GString *text = lw_document_get_source(workspace->document)->text;
  gsize offset =
      g_utf8_offset_to_pointer(text->str, pick(random, g_utf8_strlen(text->str, -1))) - text->str;
  lw_document_splice(workspace->document, "type", offset, 0, pick(random, 2) ? "," : "#", 1, NULL);
  if (lw_document_get_source(workspace->document)->fault) {
    draw(workspace, random);
    lw_document_undo(workspace->document);
  }
}

static void save_and_compare(LwWorkspace *workspace, const char *path) {
  g_autoptr(GError) error = NULL;
  lw_document_save(workspace->document, NULL, &error);
  g_assert_no_error(error);
  g_autoptr(LwSource) reloaded = lw_test_load(path);
  const LwSource *source = lw_document_get_source(workspace->document);
  g_assert_cmpuint(reloaded->levels->len, ==, source->levels->len);
  for (guint i = 0; i < source->levels->len; i++) {
    g_autofree char *ours = lw_test_describe(lw_source_level(source, i));
    g_autofree char *theirs = lw_test_describe(lw_source_level(reloaded, i));
    g_assert_cmpstr(ours, ==, theirs);
  }
}

static void edit_at_random(const char *path, const char *bytes, guint32 seed) {
  lw_test_write(path, bytes);
  g_autoptr(LwDocument) document = lw_document_open(path, NULL);
  g_autoptr(LwWorkspace) workspace = lw_test_show(document);
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  for (int i = 0; i < ACTIONS; i++) {
    int choice = pick(random, 100);
    if (choice < 45)
      draw(workspace, random);
    else if (choice < 60)
      change_selection(workspace, random);
    else if (choice < 72)
      change_level(workspace, random);
    else if (choice < 74)
      type_in_source(workspace, random);
    else if (choice < 90)
      lw_document_undo(document);
    else if (choice < 98)
      lw_document_redo(document);
    else if (!lw_document_get_source(document)->fault)
      save_and_compare(workspace, path);
  }
  g_assert_cmpuint(lw_document_get_history(document)->steps->len, >, ACTIONS / 10);
  lw_document_go_to(document, 0);
  save_and_compare(workspace, path);
  lw_assert_file(path, bytes);
}

LW_TEST(a_ragged_latin_1_lev_file) {
  edit_at_random("a.lev",
                 "; caf\xe9\r\nMETA\tOld  \r\n  map @.\xb5 $\r\nmap\rodd line\nmap "
                 "####################################################\r\nnumstages x",
                 1);
}

LW_TEST(a_json_level_with_odd_spelling) {
  edit_at_random("a.json",
                 "\xef\xbb\xbf{\r\n\t\"layers\" : {\r\n\t\t\"layout\": "
                 "[\r\n\t\t\t\"S\\u002e..\\\"\",\r\n\t\t\t\"..\",\r\n\t\t\t\"..é..E\"\r\n\t\t],"
                 "\r\n\t\t\"currents\": [], \"notes\": 1e0\r\n\t},\r\n\t\"currentsLegend\": "
                 "{\"\\\\\": {\"dx\": 1.50, \"dy\": -0}}\r\n}",
                 2);
}

LW_TEST(a_minified_pack) {
  edit_at_random("a.json",
                 "{\"a\":{\"layers\":{\"layout\":[\"S....\",\".....\",\"....E\"]}},\"version\":3,"
                 "\"b\":{\"layers\":{\"layout\":[\"###\",\"S.E\"]}}}",
                 3);
}
