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
