/* SPDX-License-Identifier: GPL-3.0-or-later */
/* `levelwright-cli info` */
#include "support/cli.h"

LW_TEST(json_has_rows_padded_and_cut_and_defaults_filled_in) {
  lw_test_write("a.lev", "map @$\n"
                         "map ########################################%%%\n");
  g_autoptr(LwTestOutput) output = lw_test_cli("info a.lev --json");
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  g_assert_cmpint(output->status, ==, 0);
  lw_assert_json(json, "format", "'pyrunner'");
  lw_assert_json(json, "levels[0].id", "'1'");
  lw_assert_json(json, "levels[0].width", "40");
  lw_assert_json(json, "levels[0].height", "22");
  lw_assert_json(json, "levels[0].grids.map[0]", "'@$......................................'");
  lw_assert_json(json, "levels[0].grids.map[1]", "'########################################'");
  lw_assert_json(json, "levels[0].grids.map[21]", "'........................................'");
  lw_assert_json(json, "levels[0].grids.map[22]", NULL);
  lw_assert_json(json, "levels[0].options",
                 "{'meta':'','artwork':'','numstages':1,'diglimit':99,'exitattop':true,"
                 "'flipgates':false,'horizwrap':false,'vertwrap':false,'hint':[]}");
  lw_assert_json(json, "levels[1]", NULL);
}

LW_TEST(json_has_typed_options_in_utf8_whatever_the_file_and_locale) {
  lw_test_write("a.lev", "META Caf\xe9\nartwork ice\nnumstages 2\ndiglimit 2147483647\n"
                         "exitattop 0\nflipgates yes\nhorizwrap ON\nvertwrap 1\nhint A\nhint B\n");
  g_autoptr(LwTestOutput) output = lw_test_cli("info --json --level 1 a.lev");
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  lw_assert_json(json, "levels[0].options",
                 "{'meta':'Café','artwork':'ice','numstages':2,'diglimit':2147483647,"
                 "'exitattop':false,'flipgates':true,'horizwrap':true,'vertwrap':true,"
                 "'hint':['A','B']}");
}

LW_TEST(a_file_name_that_is_not_utf8_still_gives_valid_json) {
  lw_test_write("caf\xe9.lev", "map @\n");
  g_autoptr(LwTestOutput) output = lw_test_cli("info --json caf\xe9.lev");
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  lw_assert_json(json, "format", "'pyrunner'");
}

LW_TEST(plain_text_shows_the_format_the_options_and_the_map) {
  lw_test_write("a.lev", "diglimit 7\nmap @$\n");
  lw_assert_cli("info a.lev", 0, "a.lev: pyrunner");
  lw_assert_cli("info a.lev", 0, "diglimit = 7\n");
  lw_assert_cli("info a.lev", 0, "@$......................................\n");
}
