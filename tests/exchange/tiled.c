/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Levels to Tiled's maps and back, also through Tiled itself. */
#include <unistd.h>

#include <glib/gstdio.h>

#include "engine/publish/exchange/exchange.h"
#include "support/cli.h"

#define MINE                                                                                   \
  "; by me\r\nMETA <b>\"Tom\" & 'Zoë' %s\r\nhint One\r\nhint Two\tcolumns\r\nnumstages 2\r\n" \
  "map @.$T=^X\r\nmap ##+%<%%\r\n"
#define COVE                                                                                    \
  "{\"name\":\"Two\\nlines\",\"year\":\"1999\",\"depth\":0.123456789,\"tags\":[1],\"layers\":{" \
  "\"layout\":[\"S..E\",\"####\"],\"currents\":[\"é[..\"],\"hazards\":[\".^..\"]},"            \
  "\"currentsLegend\":{\"é\":{\"dx\":1.25,\"dy\":0},\"[\":{\"dx\":0,\"dy\":-3}},"              \
  "\"hazardLegend\":{\"^\":{\"type\":\"spike\",\"direction\":\"up\"}}}"

static void replace_in(const char *path, const char *old, const char *new) {
  g_autoptr(GString) text = lw_test_read(path);
  g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
  lw_test_write(path, text->str);
}

static void export(const char *level, const char *text, const char *map) {
  lw_test_write(level, text);
  g_autofree char *call = g_strdup_printf("convert %s %s", level, map);
  lw_assert_cli(call, 0, "");
}

static void assert_same_level(const char *first, const char *second) {
  g_autoptr(LwTestOutput) output = lw_test_cli("info %s %s --json", first, second);
  g_assert_cmpstr(output->err, ==, "");
  g_autoptr(cJSON) a = lw_test_json_line(output, 0);
  g_autoptr(cJSON) b = lw_test_json_line(output, 1);
  if (!cJSON_Compare(cJSON_GetObjectItem(a, "levels"), cJSON_GetObjectItem(b, "levels"), TRUE))
    lw_test_fail(LW_HERE, "These differ:\n%s", output->out);
}

static void run_tiled(const char *format, const char *from, const char *to) {
  g_autofree char *here = g_get_current_dir();
  g_autofree char *home = g_strconcat("HOME=", here, NULL);
  const char *environment[] = {"QT_QPA_PLATFORM=offscreen", "LANG=C.UTF-8", home, NULL};
  const char *call[] = {"tiled", "--export-map", format, from, to, NULL};
  int status = 0;
  g_autofree char *complaints = NULL;
  g_assert_true(g_spawn_sync(NULL, (char **)call, (char **)environment, G_SPAWN_SEARCH_PATH, NULL,
                             NULL, NULL, &complaints, &status, NULL));
  if (status != 0)
    lw_test_fail(LW_HERE, "tiled failed: %s", complaints);
}

LW_TEST(levels_survive_the_real_tiled) {
  g_autofree char *tiled = g_find_program_in_path("tiled");
  if (!tiled) {
    g_test_skip("Tiled is not installed");
    return;
  }
  export("mine.lev", MINE, "mine.tmx");
  run_tiled("json", "mine.tmx", "tiled.tmj");
  lw_assert_cli("convert tiled.tmj back.lev", 0, "");
  lw_assert_file("back.lev", MINE);
  export("cove.json", COVE, "cove.tmj");
  run_tiled("tmx", "cove.tmj", "tiled.tmx");
  lw_assert_cli("convert tiled.tmx back.json", 0, "");
  lw_assert_file("back.json", COVE);

  /* Tiled writes an infinite map in chunks. */
  replace_in("mine.tmx", "infinite=\"0\"", "infinite=\"1\"");
  run_tiled("tmx", "mine.tmx", "chunks.tmx");
  run_tiled("json", "mine.tmx", "chunks.tmj");
  g_autoptr(GString) chunks = lw_test_read("chunks.tmx");
  lw_assert_contains(chunks->str, "<chunk ");
  assert_same_level("mine.lev", "chunks.tmx");
  assert_same_level("mine.lev", "chunks.tmj");

  /* The layers and properties are enough by themselves. */
  replace_in("tiled.tmj", "levelwright:original", "levelwright:unused");
  assert_same_level("mine.lev", "tiled.tmj");
  replace_in("tiled.tmx", "levelwright:original", "levelwright:unused");
  assert_same_level("cove.json", "tiled.tmx");
}

LW_TEST(edits_come_back_and_the_rest_of_the_text_stays) {
  export("mine.lev", MINE, "mine.tmx");
  replace_in("mine.tmx", "type=\"int\" value=\"2\"", "type=\"int\" value=\"1\"");
  replace_in("mine.tmx", "name=\"hint[0]\"", "name=\"hint[10]\"");
  replace_in("mine.tmx", "\n1,1,", "\n1,3,");
  lw_assert_cli("convert mine.tmx back.lev", 0, "");
  lw_assert_file("back.lev", "; by me\r\nMETA <b>\"Tom\" & 'Zoë' %s\r\nnumstages 1\r\n"
                             "hint Two\tcolumns\r\nhint One\r\nmap @.$T=^X\r\nmap #=+%<%%\r\n");
}

LW_TEST(a_flipped_gate_points_the_other_way) {
  export("a.lev", "map <\n", "a.tmx");
  replace_in("a.tmx", "\n6,", "\n2147483654,");
  lw_assert_cli("convert a.tmx b.lev", 0, "");
  lw_assert_file("b.lev", "map >\n");
}

LW_TEST(other_commands_read_maps_but_do_not_change_them) {
  export("a.lev", "numstages 0\nexitattop no\nmap @.0\nmap ###\n", "a.tmj");
  g_assert_cmpint(g_rename("a.tmj", "a.json"), ==, 0);
  lw_assert_cli("check a.json --json", 0, "\"format\":\"tmj\"");
  lw_assert_cli("play a.json --moves r30", 0, "won");
  lw_assert_cli("solve a.json", 0, "winnable");
  lw_assert_cli("render a.json -o a.png --tile 1 --json", 0, "\"width\":40");
  lw_assert_cli("edit a.json --option numstages=1", 2, "convert it");
}

LW_TEST(a_large_level_is_compressed) {
  lw_test_write("big.json", COVE);
  lw_assert_cli("edit big.json --resize 300x220:bottom-right", 0, "");
  lw_assert_cli("convert big.json big.tmj", 0, "");
  replace_in("big.tmj", "levelwright:original", "levelwright:unused");
  g_autoptr(GString) map = lw_test_read("big.tmj");
  lw_assert_contains(map->str, "zlib");
  assert_same_level("big.json", "big.tmj");
}

/* A map of 3 by 1 cells with a tileset of its own: 1 is a wall, 2 the start, 3 the goal and 4
 * a spike that points up. */
static void write_map(const char *attributes, const char *layers) {
  lw_test_write(
      "sea.tsx",
      "<tileset name='Sea'><properties><property name='levelwright:format' "
      "value='anemone'/></properties>"
      "<tile id='0'><properties><property name='symbol' value='#'/></properties></tile>"
      "<tile id='1'><properties><property name='symbol' value='S'/></properties></tile>"
      "<tile id='2'><properties><property name='symbol' value='E'/></properties></tile>"
      "<tile id='3'><properties><property name='grid' value='hazards'/>"
      "<property name='definition'>{\"type\":\"spike\"}</property></properties></tile></tileset>");
  g_autofree char *text = g_strdup_printf(
      "<map width='3' height='1' %s><tileset firstgid='1' source='sea.tsx'/>%s</map>", attributes,
      layers);
  lw_test_write("a.tmx", text);
}

#define LAYER(name, data) "<layer name='" name "'>" data "</layer>"
#define CSV(cells) "<data encoding='csv'>" cells "</data>"
#define CHUNKS(chunks) LAYER("A", CSV(chunks))
#define CHUNK(x, y, cells) "<chunk x='" #x "' y='" #y "' width='2' height='1'>" cells "</chunk>"

LW_TEST(every_way_of_writing_cells_is_read) {
  static const char *const layers[] = {
      LAYER("A", CSV("2,1,3")),
      LAYER("A", "<data><tile gid='2'/> <tile gid='1'/><tile gid='3'/></data>"),
      LAYER("A", "<data encoding='base64'>\n AgAAAAEAAAADAAAA\n</data>"),
      LAYER("A", "<data encoding='base64' compression='zlib'>eJxjYmBgYARiZiAGAAA4AAc=</data>"),
      LAYER("A", "<data encoding='base64' "
                 "compression='gzip'>H4sIAAAAAAACA2NiYGBgBGJmIAYAgPfxSQwAAAA=</data>"),
      LAYER("A", "<data encoding='base64' compression='zstd'>KLUv/SAMYQAAAgAAAAEAAAADAAAA</data>"),
      "<tileset firstgid='9' source=':/automap-tiles.tsx'/>" LAYER("A", CSV("2,1,3")),
      "<group>" LAYER("A", CSV("2,0,0")) "</group><objectgroup/>" LAYER("B", CSV("0,1,3")),
  };
  for (guint i = 0; i < G_N_ELEMENTS(layers); i++) {
    write_map("", layers[i]);
    lw_assert_cli("info a.tmx --json", 0, "\"layout\":[\"S#E\"]");
  }
}

LW_TEST(a_map_behind_a_link_finds_its_tileset) {
  write_map("", LAYER("A", CSV("2,1,3")));
  g_assert_no_errno(g_mkdir("links", 0700));
  g_assert_no_errno(symlink("../a.tmx", "links/a.tmx"));
  lw_assert_cli("info links/a.tmx --json", 0, "\"layout\":[\"S#E\"]");
}

LW_TEST(a_turned_spike_gets_an_entry_of_its_own) {
  write_map("", LAYER("A", CSV("4,2684354564,1073741828")));
  g_autoptr(LwTestOutput) output = lw_test_cli("info a.tmx --json");
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  lw_assert_json(json, "levels[0].grids.hazards", "['abc']");
  lw_assert_json(json, "levels[0].options.hazardLegend.a.direction", "'up'");
  lw_assert_json(json, "levels[0].options.hazardLegend.b.direction", "'right'");
  lw_assert_json(json, "levels[0].options.hazardLegend.c.direction", "'down'");
}

LW_TEST(an_unused_tileset_does_not_name_the_game) {
  write_map("", LAYER("A", CSV("2,1,3")));
  replace_in("a.tmx", "<tileset",
             "<tileset firstgid='50'><properties><property name='levelwright:format' "
             "value='pyrunner'/></properties></tileset><tileset");
  lw_assert_cli("info a.tmx --json", 0, "\"layout\":[\"S#E\"]");
}

LW_TEST(properties_of_every_type_are_read) {
  write_map("", "<properties><property name='currentsLegend.z' type='class'>\n <properties>\n"
                "<property name='dx' type='float' value='2.5'/>"
                "<property name='dy' type='int' value='-1'/></properties>\n</property>"
                "<property name='notes' type='class'><properties>"
                "<property name='year' value='1999'/><property name='text'>a\nb</property>"
                "<property name='done' type='bool' value='true'/>"
                "<property name='tint' type='color' value='#ff102030'/>"
                "<property name='inner' type='class'>\n</property></properties></property>"
                "<property name='tags' type='list'>\n<item type='int' value='1'/>"
                "<item value='1'/></property></properties>" LAYER("A", CSV("2,1,3")));
  g_autoptr(LwTestOutput) output = lw_test_cli("info a.tmx --json");
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  lw_assert_json(json, "levels[0].options.currentsLegend.z", "{'dx':2.5,'dy':-1}");
  lw_assert_json(json, "levels[0].options.notes",
                 "{'year':'1999','text':'a\\nb','done':true,'tint':'#ff102030','inner':{}}");
  lw_assert_json(json, "levels[0].options.tags", "[1,'1']");
}

LW_TEST(a_new_infinite_map_is_as_large_as_its_tiles) {
  write_map("infinite='1'", CHUNKS(CHUNK(-2, -7, "0,2") CHUNK(0, -6, "3,0") CHUNK(90, 90, "0,0")));
  lw_assert_cli("info a.tmx --json", 0, "\"layout\":[\"S.\",\".E\"]");
}

LW_TEST(an_exported_map_that_became_infinite_keeps_its_empty_edges) {
  static const char *const cases[][2] = {
      {CHUNKS(CHUNK(0, 0, "0,2")), "[\".S.\"]"},
      {CHUNKS(CHUNK(-1, 0, "1,2")), "[\"#S..\"]"},
      {CHUNKS(CHUNK(-9, 4, "2,1") CHUNK(-7, 4, "3,0")), "[\"S#E\"]"},
      {"", "[\"...\"]"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    write_map("infinite='1'", cases[i][0]);
    replace_in("a.tmx", "<tileset",
               "<properties><property name='levelwright:format' value='anemone'/></properties>"
               "<tileset");
    g_autofree char *layout = g_strconcat("\"layout\":", cases[i][1], NULL);
    lw_assert_cli("info a.tmx --json", 0, layout);
  }
}

LW_TEST(of_two_tiles_in_a_cell_the_upper_is_taken) {
  write_map("", LAYER("A", CSV("1,1,1")) LAYER("B", CSV("2,1,3")));
  g_autoptr(LwTestOutput) read = lw_test_cli("info a.tmx --json");
  g_assert_cmpint(read->status, ==, 0);
  lw_assert_contains(read->out, "\"layout\":[\"S#E\"]");
  lw_assert_contains(read->err, "a.tmx: Left out: 2 × Wall under other tiles, first at 0,0");
  lw_assert_cli("convert a.tmx a.json --json", 0,
                "\"lost\":[{\"what\":\"Wall under other tiles, first at 0,0\",\"count\":2}]");
}

LW_TEST(what_cannot_be_mapped_is_refused_by_name) {
  static const char *const cases[][3] = {
      {"orientation='isometric'", "", "“isometric”"},
      {"infinite='1'", CHUNKS(CHUNK(0, 0, "1,1") CHUNK(-5000, 0, "1,1")), "span 5002 × 1 cells"},
      {"infinite='1'", CHUNKS(CHUNK(16, 32, "1")), "Chunk at 16,32: It should have 2 × 1 cells"},
      {"infinite='1'", CHUNKS(CHUNK(2147483647, 0, "1,1")), "x and y must be"},
      {"infinite='1'", CHUNKS("<chunk x='0' y='0' width='99999' height='9'/>"), "from 1 to 4096"},
      {"", "<objectgroup name='Doors'><object/></objectgroup>", "Layer “Doors”: It holds objects"},
      {"", "<imagelayer name='Sky'/>", "Layer “Sky”"},
      {"", LAYER("A", "<data encoding='base64' compression='lzma'>AA==</data>"), "“lzma”"},
      {"", LAYER("A", "<data encoding='base64' compression='zstd'>KLUv/SAMYQAAAgAAAAEA</data>"),
       "cut short"},
      {"",
       LAYER("A", "<data encoding='base64' "
                  "compression='zstd'>KLUv/SAQgQAAAgAAAAEAAAADAAAAAQAAAA==</data>"),
       "more than it should"},
      {"", LAYER("A", "<data encoding='base64' compression='zlib'>eJxj</data>"), "cut short"},
      {"", LAYER("A", CSV("1,2")), "3 × 1 cells, but this layer has 2"},
      {"", LAYER("A", CSV("1,x,2")), "entry 2"},
      {"", LAYER("A", CSV("0,9,0")), "cell 1,0: Tile 8 of the tileset “Sea”"},
      {"", "<tileset firstgid='9' source='gone.tsx'/>" LAYER("A", CSV("1,9,1")), "gone.tsx"},
      {"", "<layer>", "XML cannot be read"},
      {"", "<properties><property name='levelwright:version' value='2'/></properties>", "up to 1"},
      {"", "<properties><property name='levelwright:format' value='pong'/></properties>",
       "which game"},
      {"", "<properties><property name='levelwright:format' value='pyrunner'/></properties>",
       "40 by 22"},
      {"", "<properties><property name='levelwright:original' value='AA'/></properties>",
       "damaged"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    write_map(cases[i][0], cases[i][1]);
    g_autoptr(GError) error = NULL;
    g_assert_null(lw_exchange_import("a.tmx", &error));
    lw_assert_refused(error, cases[i][2]);
  }
}
