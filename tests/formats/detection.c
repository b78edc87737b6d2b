/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Telling a file's format from its name and its lines. */
#include "engine/catalogue/catalogue.h"
#include "engine/publish/exchange/tiled.h"
#include "formats/tiled/map.h"
#include "support/files.h"
#include "support/levels.h"

#define LEV "meta Mine\nmap @.$\nmap ###\n"
#define MAPS "LEVEL\nMAPSTART\nWWWW\nWPXW\nWWWW\nMAPEND\nEND\n"
#define BDCFF "[BDCFF]\n[game]\n[cave]\n[/cave]\n[/game]\n"
#define JSON "{\n\"layers\": {\n\"layout\": [\"SE\"]\n}\n}\n"
#define PROPS "type = cave\nunseen = 0\nfloor = 10\n"
#define SECTS "begin section rat\nend section\nbegin section bat\nend section\n"
#define LAYOUT "section description\nend section\nsection map\n@\nend section\n"
#define SPEC "rooms : 4\nmonster : 2\ndefine player\n"
#define GAM "one.lev\ntwo.lev\n"

static const struct {
  const char *name;
  const char *text;
} files[] = {
    {"a.lev", LEV},     {"a.maps", MAPS},  {"a.bd", BDCFF}, {"a.json", JSON}, {"a.props", PROPS},
    {"a.sects", SECTS}, {"a.lvl", LAYOUT}, {"a.txt", SPEC}, {"a.gam", GAM},
};

static void assert_detects(const char *text, const char *name, const char *like) {
  g_autoptr(GString) string = g_string_new(text);
  const LwFormat *format = lw_format_detect(string, name);
  const LwFormat *expected = lw_format_for_name(like);
  g_autofree char *found = g_strconcat(name, ": ", text, format ? format->extension : "", NULL);
  g_autofree char *wanted =
      g_strconcat(name, ": ", text, expected ? expected->extension : "", NULL);
  g_assert_cmpstr(found, ==, wanted);
}

LW_TEST(one_line_does_not_outvote_the_name_and_the_rest) {
  static const char *const titles[] = {"Map pack one", "Map #1",   "{The best}",  "[Game] of mine",
                                       "Level",        "MAPSTART", "Rooms: many", "exits = 2"};
  for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
    for (guint j = 0; j < G_N_ELEMENTS(titles); j++) {
      g_autofree char *text = g_strconcat(titles[j], "\n", files[i].text, NULL);
      assert_detects(text, files[i].name, files[i].name);
    }
  }
  assert_detects("My adventure\nMap 1.lev\n", "a.gam", "a.gam");
  assert_detects("My adventure\nMap 1.lev\nMap 2.lev\n", "a.old", "a.gam");
  assert_detects("Map of the mine\nfirst\nsecond\n", "a.gam", "a.gam");
  assert_detects("Notes\nMap #1 is too hard\nSo is the next\n", "notes.txt", NULL);
  assert_detects("rooms: 3\n" LEV, "a.txt", "a.lev");
  assert_detects("map = old\n" PROPS, "a.old", "a.props");
}

LW_TEST(a_whole_text_outvotes_a_wrong_name) {
  for (guint i = 0; i < G_N_ELEMENTS(files); i++) {
    assert_detects(files[i].text, "a.old", files[i].name);
    for (guint j = 0; j < G_N_ELEMENTS(files); j++)
      assert_detects(files[i].text, files[j].name, files[i].name);
  }
  assert_detects("; A comment\nmap @.$\n", "a.json", "a.lev");
  assert_detects("{\"layers\": {}}", "a.lev", "a.json");
}

LW_TEST(a_title_in_angle_brackets_makes_no_tiled_map) {
  lw_test_write("a.gam", "<map pack>\n" GAM);
  g_assert_cmpint(lw_tiled_detect("a.gam"), ==, LW_TILED_NOT_A_MAP);
  lw_test_write("a.lev", "<map width=\"1\">\n</map>\n");
  g_assert_cmpint(lw_tiled_detect("a.lev"), ==, LW_TILED_TMX);
}
