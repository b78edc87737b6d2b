/* SPDX-License-Identifier: GPL-3.0-or-later */
/* `levelwright-cli edit` */
#include "support/cli.h"

#define LEVEL "; Caf\xe9\r\nhint One\r\nmap  @...\r\n"

LW_TEST(cells_and_options_change_in_place) {
  lw_test_write("a.lev", LEVEL);
  lw_assert_cli("edit a.lev --cell map:1,0== --cell map:2,0=: --cell 'map:3,0=\\' "
                "--option 'hint[1]=Zoë: a=b' --option numstages=0",
                0, "");
  lw_assert_file("a.lev", "; Caf\xe9\r\nhint One\r\nhint Zo\xeb: a=b\r\nnumstages 0\r\n"
                          "map  @=:\\\r\n");
}

LW_TEST(an_output_file_leaves_the_input_alone) {
  lw_test_write("a.lev", LEVEL);
  lw_assert_cli("edit a.lev --unset hint -o b.lev", 0, "");
  lw_assert_file("a.lev", LEVEL);
  lw_assert_file("b.lev", "; Caf\xe9\r\nmap  @...\r\n");
}

LW_TEST(no_edit_makes_an_exact_copy) {
  lw_test_write("a.lev", LEVEL);
  lw_assert_cli("edit a.lev -o b.lev --json", 0, "\"changed\":false");
  lw_assert_file("b.lev", LEVEL);
}

LW_TEST(errors_in_the_level_do_not_block_an_edit) {
  lw_test_write("a.lev", "numstages 7\nmap @!.\n");
  lw_assert_cli("edit a.lev --cell map:2,0=@", 0, "");
  lw_assert_file("a.lev", "numstages 7\nmap @!@\n");
}

LW_TEST(one_bad_edit_stops_them_all) {
  lw_test_write("a.lev", LEVEL);
  lw_assert_cli("edit a.lev --option meta=A --cell map:40,0=#", 2, "outside");
  lw_assert_cli("edit a.lev --cell map:1,0=# --cell map:0,0=Q", 2, "“Q”");
  lw_assert_cli("edit a.lev --cell layout:0,0=#", 2, "no grid “layout”");
  lw_assert_cli("edit a.lev --cell map:0,0=##", 2, "GRID:X,Y=SYMBOL");
  lw_assert_cli("edit a.lev --cell 0,0=#", 2, "GRID:X,Y=SYMBOL");
  lw_assert_cli("edit a.lev --option numstages", 2, "KEY=VALUE");
  lw_assert_cli("edit a.lev --option ''", 2, "KEY=VALUE");
  lw_assert_cli("edit a.lev --option numstages=3", 2, "from 0 to 2");
  lw_assert_cli("edit a.lev --option colour=red", 2, "colour");
  lw_assert_cli("edit a.lev --option meta=鉱", 2, "Latin-1");
  lw_assert_cli("edit a.lev --cell map:1,0=# -o nowhere/b.lev", 2, "nowhere/b.lev");
  lw_assert_file("a.lev", LEVEL);
}

LW_TEST(a_copy_does_not_get_the_name_of_another_format) {
  lw_test_write("own.lev", "map @.$\n");
  lw_assert_cli("edit own.lev -o copy.tmx", 2, "does not change the format");
  lw_assert_cli("edit own.lev -o own.proof", 2, "does not change the format");
  g_assert_false(g_file_test("copy.tmx", G_FILE_TEST_EXISTS));
  lw_assert_cli("edit own.lev -o copy.txt", 0, "");
  lw_assert_cli("edit own.lev -o copy.tmx --force", 0, "");
}

#define POOL "{\"layers\": {\"layout\": [\".E..\", \"....\", \"....\", \".S..\"]}}"

static void assert_design(const char *file, const char *expected) {
  g_autoptr(LwTestOutput) output = lw_test_cli("info %s --json", file);
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  lw_assert_json(json, "levels[0].design", expected);
}

LW_TEST(notes_and_marks_are_kept_beside_the_level_while_there_are_any) {
  lw_test_write("a.lev", LEVEL);
  lw_test_write("a.json", POOL);
  lw_assert_cli("edit a.lev --mark 3,0 --mark dig --keep 0,0,4x2 --note '1,0=a=b <é>' --json", 0,
                "\"changed\":true");
  lw_assert_cli("edit a.json --note 0,0=Other", 0, "");
  lw_assert_cli("edit a.lev --release 2,0,9x9 --mark dig", 0, "");
  lw_assert_file("a.lev", LEVEL);
  assert_design(
      "a.lev",
      "{'cells':['3,0'],'mechanics':['dig'],'keep':['0,0,2x2'],'notes':{'1,0':'a=b <é>'}}");
  lw_assert_cli("info a.lev", 0, "Note at 1,0: \"a=b <é>\"");

  lw_assert_cli("edit a.lev --mark 40,0", 2, "not inside");
  lw_assert_cli("edit a.lev --cell map:1,0=# --mark swim", 2, "dig");
  lw_assert_cli("edit a.lev --keep 1,1", 2, "X,Y,WxH");
  lw_assert_cli("edit a.lev --note -1,0=Text", 2, "X,Y=TEXT");
  lw_assert_file("a.lev", LEVEL);

  lw_assert_cli("edit a.lev --unmark 3,0 --unmark dig --release 0,0,2x2 --note 1,0=", 0, "");
  assert_design("a.lev", NULL);
  assert_design("a.json", "{'notes':{'0,0':'Other'}}");
  lw_assert_cli("edit a.json --note 0,0=", 0, "");
  g_assert_false(g_file_test("a.design", G_FILE_TEST_EXISTS));
}

LW_TEST(notes_and_marks_follow_a_resize_and_a_copy) {
  lw_test_write("a.json", POOL);
  lw_assert_cli("edit a.json --mark 1,1 --keep 2,0,2x2 --note 3,3=Edge", 0, "");
  lw_assert_cli("edit a.json --resize 6x5:bottom-right -o a.bak", 0, "");
  assert_design("a.bak", "{'cells':['3,2'],'keep':['4,1,2x2'],'notes':{'5,4':'Edge'}}");
  assert_design("a.json", "{'cells':['1,1'],'keep':['2,0,2x2'],'notes':{'3,3':'Edge'}}");

  lw_assert_cli("edit a.json -o b.json", 0, "");
  g_autoptr(LwTestOutput) output = lw_test_cli("edit b.json --resize 3x4");
  lw_assert_contains(output->err, "cut off: 1 note");
  assert_design("b.json", "{'cells':['1,1'],'keep':['2,0,1x2']}");

  lw_test_write("b.json", POOL);
  lw_assert_cli("edit a.json -o b.json", 2, "b.design");
}

LW_TEST(a_design_file_that_cannot_be_read_is_reported_and_left_alone) {
  const char *const cases[][2] = {
      {"{\"levelwright-design\": 2}", "newer version"},
      {"{\"levelwright-design\": 1,\n\"levels\": [{", "a.design:2:"},
      {"{\"levelwright-design\": 1, \"levels\": [{\"note\": {}}]}", "“note” has no meaning"},
  };
  lw_test_write("b.json", POOL);
  lw_assert_cli("edit b.json --mark 0,0", 0, "");
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    lw_test_write("a.json", POOL);
    lw_test_write("a.design", cases[i][0]);
    lw_assert_cli("edit a.json --mark 0,0", 2, cases[i][1]);
    lw_assert_cli("edit b.json -o a.json --overwrite", 2, cases[i][1]);

    g_autoptr(LwTestOutput) checked = lw_test_cli("check a.json");
    lw_assert_contains(checked->out, cases[i][1]);
    g_autoptr(LwTestOutput) resized = lw_test_cli("edit a.json --resize 5x5");
    g_assert_cmpint(resized->status, ==, 0);
    lw_assert_contains(resized->err, cases[i][1]);
    lw_assert_file("a.design", cases[i][0]);
  }
}
